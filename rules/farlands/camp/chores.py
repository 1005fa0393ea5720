"""What each player does in camp, in their own time."""

from functools import partial
from typing import Literal, get_args

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.referee.rolls import signed
from rules.engine.steps.choices import Irrelevant, Option, Step, Sure
from rules.engine.steps.prompts import need_any, tried
from rules.farlands.camp import shifts, sites
from rules.farlands.camp.sites import CHORES, Camp, Chore, in_camp, open_camp
from rules.farlands.character import checks
from rules.farlands.character.conditions import DowntimeAction, free_to_act, in_downtime
from rules.farlands.character.profile import Profile
from rules.farlands.gear import hands, wear
from rules.farlands.gear.items import Gear
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.survival import sleep
from rules.features.requests import gm_requests

MINUTES: dict[Chore, int] = {
    "hunt": 180,
    "snare": 60,
    "fence": 60,
    "scout": 120,
    "forage": 60,
    "bed": 30,
    "meditate": 60,
}
_KIT_HOLDS = 3
Herbs = Literal["healing", "poison"]


def roll_for(play: GamePlay, fighter: Fighter, key: str, why: Value, tool: Gear | None = None) -> bool:
    """A check against the camp's difficulty, which only the GM knows."""
    difficulty, rolled = open_camp(play).difficulty, wear.check_with(play, fighter, key, tool)
    passed = checks.tell_check(play, fighter, rolled, difficulty, checks.secret(difficulty), why)
    wear.blunt(play, fighter, tool, rolled)
    return passed


def choose_site(play: GamePlay, fighter: Fighter) -> None:
    good = roll_for(play, fighter, "survival", say("farlands-campsite"))
    play.keep(open_camp(play).but(good=good))


def bring_in(play: GamePlay, fighter: Fighter, chore: Chore, herbs: Herbs = "healing") -> Value:
    """Give the fighter what the camp lists for this chore, and name it."""
    find = open_camp(play).finds.get(chore)
    if not (find and find.count):
        return ""
    key = "poison_herb" if (find.item, herbs) == ("healing_herb", "poison") else find.item
    return hands.gain(play, fighter, hands.listed(play, key, find.count))


class _CampAction(DowntimeAction):
    conditions = (in_downtime, in_camp)


class Pitch(_CampAction, type="pitch"):
    """Roll Survival for the whole party's campsite. A poor one halves the night's recovery."""

    icon = "tent"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if open_camp(sight).good is not None and not is_waived(actor, "repeat"):
            raise Irrelevant("farlands-site-chosen").waivable("repeat")
        free_to_act(sight, actor)
        yield from ()
        return lambda play: choose_site(play, actor)


def _check_of(camp: Camp, chore: Chore) -> str:
    if chore == "scout":
        return camp.scouting
    return "meditation" if chore == "meditate" else "survival"


def _allow(profile: Profile, chore: Chore) -> Value:
    """Refuse a chore that cannot be done now, or give its check as a hint."""
    sight, me, camp = profile.sight, profile.fighter, open_camp(profile.sight)
    if chore in camp.camper(me).chores and not is_waived(me, "repeat"):
        raise Refusal("farlands-chore-done").waivable("repeat")
    profile.forbid("no_actions", "paralysed")
    sites.need_unwearied(sight, me)
    if chore in ("snare", "fence"):
        wear.need(sight, me, "snares")
    if chore == "scout":
        gm_requests.need_room(sight, me)
    sites.need_time(sight, me, MINUTES[chore])
    return check_hint(profile, _check_of(camp, chore))


def check_hint(profile: Profile, key: str) -> Value:
    return joined(profile.checks[key].name, signed(profile.bonus(key).total), separator=" ")


def which_chore(profile: Profile, given: Chore | None = None) -> Step:
    options = [
        tried(Option(chore, say(f"farlands-chore-{chore}"), names=(chore,)), partial(_allow, profile, chore))
        for chore in CHORES
        if given in (None, chore)
    ]
    return Step("chore", say("farlands-ask-chore"), options)


def _restock(play: GamePlay, fighter: Fighter) -> Value:
    kit = wear.best(play.fresh(fighter), "herbalist_kit")
    if kit is None or min(kit.portions.values(), default=_KIT_HOLDS) >= _KIT_HOLDS:
        return ""
    portions = {form: min(_KIT_HOLDS, left + 1) for form, left in kit.portions.items()}
    hands.alter(play, fighter, kit, kit.but(portions=portions))
    return say("farlands-kit-restocked")


def _report(play: GamePlay, fighter: Fighter) -> Value:
    camp = open_camp(play)
    if camp.report:
        return camp.report
    gm_requests.file(play, "report", fighter, say("farlands-report-asked"))
    return say("farlands-report-awaited")


def _do(play: GamePlay, me: Fighter, chore: Chore, herbs: Herbs) -> tuple[bool, Value]:
    """Whether the chore went well, and what came of it."""
    if chore == "snare":
        return True, say("farlands-snares-set")
    if chore == "meditate":
        mana = sleep.meditate(play, me)
        sites.change_camper(play, me, meditated=mana)
        return mana > 0, say("farlands-plus-mana", amount=mana)
    tool = wear.best(me, "snares") if chore == "fence" else None
    if not roll_for(play, me, _check_of(open_camp(play), chore), say(f"farlands-chore-{chore}"), tool):
        return False, say("farlands-in-vain")
    if chore in ("fence", "bed"):
        return True, say("farlands-went-well")
    more: Value = ""
    if chore == "forage":
        more = _restock(play, me)
    elif chore == "scout":
        more = _report(play, me)
    found = bring_in(play, me, chore, herbs)
    return True, joined(found, more) if found or more else say("farlands-nothing-found")


class DoChore(_CampAction, type="chore"):
    """Hunt, set snares, trap the approaches, scout, gather herbs, make a bed or meditate, once each."""

    chore: Chore
    herbs: Herbs = Field("healing", description="What a gatherer looks for.")
    sure: Sure = True

    icon = "flame-kindling"

    def probe(self, sight: GameSight, actor: Fighter) -> None:
        need_any(CHORES, partial(_allow, Profile(sight, actor)))

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        chore = yield which_chore(Profile(sight, actor), getattr(self, "chore", None))
        herbs: Herbs = "healing"
        if chore == "forage":
            kinds = [Option(kind, sight.ruleset.items[f"{kind}_herb"].name) for kind in get_args(Herbs)]
            herbs = yield Step("herbs", say("farlands-ask-herbs"), kinds, default="healing")
        yield from shifts.ask_if_risky(sight, actor, MINUTES[chore])

        def change(play: GamePlay) -> None:
            sites.spend_time(play, actor, MINUTES[chore])
            # The group hears of the whole evening at once, in the morning.
            with play.privately(actor):
                well, outcome = _do(play, actor, chore, herbs)
                done = joined(say(f"farlands-chore-{chore}"), outcome, separator=" — ")
                play.tell("farlands-camp-told", who=actor, what=done)
            sites.change_camper(play, actor, chores={**open_camp(play).camper(actor).chores, chore: well})
            sites.note(play, actor, done)

        return partial(shifts.work, change, quietly_for=actor)


class KeepWatch(_CampAction, type="watch"):
    """Take the first or the last watch of the night, or none. One who watches alone gets no sleep."""

    place: Literal["first", "last", "none"] = "last"

    icon = "eye"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        places = ["first", "last"]
        if actor.id in open_camp(sight).watches or self.place == "none":
            places.append("none")
        options = [Option(p, say(f"farlands-button-watch-{p}")) for p in places]
        place = yield Step("place", say("farlands-watches"), options)

        def change(play: GamePlay) -> None:
            camp = open_camp(play)
            others = tuple(name for name in camp.watches if name != actor.id)
            orders = {"first": (actor.id, *others), "last": (*others, actor.id), "none": others}
            play.keep(camp.but(watches=orders[place]))
            with play.privately(actor):
                play.tell("farlands-camp-told", who=actor, what=say(f"farlands-watch-{place}"))

        return change


class TurnIn(_CampAction, type="turn_in"):
    """Say that one's evening is over, or that it is not after all."""

    ready: bool = True

    icon = "bed"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()

        def change(play: GamePlay) -> None:
            sites.change_camper(play, actor, ready=self.ready)
            what = say("farlands-turned-in" if self.ready else "farlands-still-up")
            with play.privately(actor):
                play.tell("farlands-camp-told", who=actor, what=what)

        return change
