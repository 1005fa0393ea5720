"""The GM advances the clock, and characters eat and drink."""

from dataclasses import replace
from typing import Literal, get_args

from pydantic import Field

from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.scene import clock
from rules.engine.steps.choices import Step, Steps
from rules.farlands.camp import sites
from rules.farlands.character import statuses
from rules.farlands.character.profile import Profile
from rules.farlands.character.statuses import SPANS
from rules.farlands.display import item_labels
from rules.farlands.gear import hands
from rules.farlands.perils.actions import afflictions
from rules.farlands.prompts import AnytimeAction, named, out_of_fight, owned, which
from rules.farlands.state import NEEDS, Fighter, GamePlay, GameSight
from rules.farlands.stealth.sneaks import Prowl
from rules.farlands.survival import care, days, sleep
from rules.features.game_time import actions as time

Manner = Literal["active", "rest", "sleep", "lodging"]
#: Spans that name their own manner.
_NAMED_SPANS: dict[str, Manner] = {
    "rest_hour": "rest",
    "rest_four_hours": "rest",
    "toil": "active",
    "night": "sleep",
    "day": "active",
}
_WORDS = {"1h": (say("farlands-hour"),), "1d": (say("farlands-span-day"),)}


def _lodge(play: GamePlay, fighter: Fighter, minutes: int) -> None:
    """Fed and housed, it has a full night for the first eight hours and for each day after."""
    care.satisfy(play, fighter, "hunger", "thirst")
    while minutes:
        stay = minutes if minutes < clock.DAY + sleep.NIGHT else clock.DAY
        days.live(play, fighter, stay, idle=True, met=frozenset(NEEDS))
        me = play.fresh(fighter)
        if stay >= sleep.NIGHT and not me.dead:
            sleep.wake(play, me)
            drained = me.skills.get("meditation") and me.mana < Profile(play, me).max_mana and not me.rested
            sleep.restore(play, me, meditated=sleep.meditate(play, me) if drained else 0)
        minutes -= stay


def pass_time(play: GamePlay, minutes: int, manner: Manner = "active") -> None:
    """The manner is the party's. The caller moves the clock."""
    for fighter in play.creatures:
        with days.condensed(play, fighter):
            if manner == "lodging" and fighter.side == "party":
                _lodge(play, fighter, minutes)
                continue
            asleep = manner in ("sleep", "lodging")
            days.live(play, fighter, minutes, manner != "active", {"sleepy"} if asleep else frozenset())
            if asleep and minutes >= sleep.NIGHT and not play.fresh(fighter).dead:
                sleep.wake(play, fighter)
    move_on(play, minutes)
    if minutes >= (sleep.NIGHT if manner in ("sleep", "lodging") else clock.DAY):
        sites.start_afresh(play)


def move_on(play: GamePlay, minutes: int) -> None:
    """What time does to the scene itself. Whoever has fallen and can get up does."""
    for fighter in play.creatures:
        if fighter.status("prone") and Profile(play, fighter).can_act:
            statuses.lift(play, fighter, "prone", quietly=True)
    for prowl in play.records(Prowl):
        if (hider := play.find(prowl.id)) is None or hider.scene == play.scene_id:
            play.discard(prowl)
    sites.age(play, minutes)


def warning(sight: GameSight) -> Value:
    """Whom the coming hours will harm."""
    harmed = [
        joined(c.name, condition.title, separator=": ")
        for c, condition in afflictions(sight)
        if c.side == "party"
    ]
    return say("farlands-time-warning", harmed=joined(*harmed, separator="; ")) if harmed else ""


class PassTime(time.PassTime):
    """Advance the game clock. Of its manners, only `lodging` restores health and mana."""

    manner: Manner = Field(
        "active", description="How the party spends it. In `lodging` it is fed and housed."
    )

    def steps(self, sight: GameSight) -> Steps:
        step = next(super().steps(sight))
        span = yield replace(
            step, options=[replace(o, names=_WORDS.get(str(o.value), ())) for o in step.options]
        )
        if span not in _NAMED_SPANS:
            clock.read_span(span)
            prompt = joined(say("farlands-ask-manner"), warning(sight), separator="\n")
            manners = [
                replace(o, hint=say(f"farlands-manner-{o.value}-about"))
                for o in named("manner", get_args(Manner))
            ]
            yield Step("manner", prompt, manners, default="active")

    def perform(self, play: GamePlay) -> None:
        minutes, manner = (
            SPANS.get(self.span) or clock.read_span(self.span),
            _NAMED_SPANS.get(self.span, self.manner),
        )
        span, now = clock.show_span(minutes), clock.show_moment(play.scene.clock + minutes)
        if manner == "active":
            play.tell("time-passed", span=span, now=now)
        else:
            play.tell("farlands-time-spent", span=span, manner=say(f"farlands-spent-{manner}"), now=now)
        pass_time(play, minutes, manner)
        clock.tick(play, minutes)


class Eat(AnytimeAction):
    """Out of a fight, eat or drink. A cooked dish also adds to the next night's recovery."""

    type: Literal["eat"] = "eat"
    item: str

    label = "farlands-action-eat"
    icon = "utensils"
    commands = ("eat",)

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        out_of_fight(sight)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        edible = (item for item in actor.items if care.food_of(sight, item) and not item.remedy)
        yield which(edible, lambda item: item_labels.describe(sight.book, item))

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        food = care.food_of(play, item)
        if food is None or item.remedy:
            raise Refusal("farlands-not-food", item=item.name)
        hands.take(play, me, item)
        play.tell("farlands-ate", who=me, item=item.name, eaten="yes" if food.feeds else "no")
        care.satisfy(play, me, *care.needs_met_by(food), meal=food.rest)
        sites.note_meal(play, me, *care.needs_met_by(food))
