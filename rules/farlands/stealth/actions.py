"""Sneaking, the GM's ruling on who has noticed, and the ambush."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import GmAction, Menu
from rules.engine.combat import turns
from rules.engine.language.phrases import Refusal, say
from rules.engine.state.world import Side
from rules.engine.steps.choices import Forbidden, Irrelevant, Option, Step, Steps, Sure, creature_option
from rules.farlands.character import checks
from rules.farlands.character.actions.checks import Circumstances, circumstances
from rules.farlands.character.profile import Profile
from rules.farlands.prompts import AnytimeAction, GmDowntimeAction
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.stealth import sneaks, stealth_rolls
from rules.farlands.stealth.sneaks import PACES, PENALTIES, Pace, Prowl
from rules.features.fight.actions import ask_if_outside


class Sneak(AnytimeAction):
    """Roll Stealth once against everyone who might notice. Only the GM learns who has."""

    type: Literal["sneak"] = "sneak"
    pace: Pace = Field("slow", description="In a fight the turn's movement decides instead.")
    modifier: Circumstances = 0
    distracted: bool = Field(False, description="For the GM: those who are watching have been distracted.")

    label = "farlands-action-sneak"
    icon = "eye-off"
    commands = ("sneak",)

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        if sight.in_fight and (sight.fight.current != actor.id or sight.blocking_question):
            raise Irrelevant("own-turn-only").waivable("turn")
        profile = Profile(sight, actor)
        profile.forbid("no_actions", "paralysed")
        if sight.in_fight:
            stealth_rolls.pace_so_far(profile)
            if actor.turn.sneaked and not profile.waives("repeat"):
                raise Refusal("farlands-sneaked-already").waivable("repeat")

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        if not sight.in_fight:
            bonus = Profile(sight, actor).bonus("stealth").total + stealth_rolls.size_edge(actor)[0]
            paces = [
                Option(
                    p,
                    say(f"farlands-pace-{p}-button"),
                    actor.guard(checks.signed(bonus + PENALTIES[p])),
                    names=(p,),
                )
                for p in PACES
            ]
            yield Step("pace", say("farlands-ask-pace"), paces, default="slow")
        yield circumstances()

    def do(self, play: GamePlay, profile: Profile) -> None:
        me = profile.fighter
        if self.distracted and not play.viewer.gm:
            raise Forbidden("gm-only")
        if play.in_fight:
            me = play.change(me, turn=me.turn.but(sneaked=True))
        stealth_rolls.sneak(
            play,
            me,
            stealth_rolls.pace_so_far(profile) if play.in_fight else self.pace,
            self.modifier,
            self.distracted,
        )


class ComeOut(AnytimeAction):
    """Stop hiding."""

    type: Literal["come_out"] = "come_out"

    label = "farlands-action-come-out"
    icon = "eye"
    menu: ClassVar[Menu] = "page"

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        if sight.record(Prowl, actor.id) is None:
            raise Irrelevant("farlands-not-hiding")

    def do(self, play: GamePlay, profile: Profile) -> None:
        sneaks.end(play, profile.fighter)
        play.reveal(profile.fighter)


class RuleOnSighting(GmAction):
    """Turn one observer's result round, for a noise, a distraction or anything else."""

    type: Literal["sighting"] = "sighting"
    creature: str
    observer: str

    label = "farlands-action-sighting"
    icon = "scan-eye"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: GameSight) -> Steps:
        hiders = {
            hider.id: found
            for hider, found in sneaks.prowling(sight)
            if any(map(sight.find, found.sightings))
        }
        if not hiders:
            raise Irrelevant("farlands-not-hiding")
        found = hiders[
            (
                yield Step(
                    "creature",
                    say("ask-creature"),
                    [creature_option(sight.creature(name)) for name in hiders],
                )
            )
        ]
        seeing = [
            creature_option(c, stealth_rolls.verdict(found, c))
            for c in sight.creatures
            if c.id in found.sightings
        ]
        yield Step("observer", say("farlands-ask-observer"), seeing)

    def perform(self, play: GamePlay) -> None:
        found, observer = play.known().record(Prowl, self.creature), play.creature(self.observer)
        if found is None or observer.id not in found.sightings:
            raise Refusal("farlands-not-hiding")
        turned = found.sightings[observer.id].but(ruled=not found.is_noticed_by(observer.id))
        found = play.keep(found.but(sightings={**found.sightings, observer.id: turned}))
        with play.secretly():
            play.tell(
                "farlands-sighting",
                who=observer,
                verdict=stealth_rolls.verdict(found, observer),
                roll=say("farlands-by-the-gm"),
            )


def surprised_by(sight: GameSight, side: Side) -> list[Fighter]:
    """Those who have noticed none of that side's hiders."""
    hiders = [(hider, found) for hider, found in sneaks.prowling(sight) if hider.side == side]
    foes = stealth_rolls.observers(sight, hiders[0][0]) if hiders else []
    return [foe for foe in foes if not any(found.is_noticed_by(foe.id) for _, found in hiders)]


def sides_hiding(sight: GameSight) -> list[Side]:
    return list(dict.fromkeys(hider.side for hider, _ in sneaks.prowling(sight)))


class Ambush(GmDowntimeAction):
    """Start a fight from hiding. Whoever has noticed none of the hiders is surprised."""

    type: Literal["ambush"] = "ambush"
    side: Side = Field("party", description="The side that is hiding.")
    sure: Sure = True

    label = "farlands-action-ambush"
    icon = "venetian-mask"
    menu: ClassVar[Menu] = "gm"
    shelf = "fight"

    def steps(self, sight: GameSight) -> Steps:
        if not (sides := sides_hiding(sight)):
            raise Irrelevant("farlands-not-hiding")
        yield Step(
            "side", say("ask-actor"), [Option(side, say(f"side-{side}")) for side in sides], obvious=True
        )
        yield from ask_if_outside(sight)

    def perform(self, play: GamePlay) -> None:
        if self.side not in sides_hiding(play):
            raise Refusal("farlands-not-hiding")
        caught = surprised_by(play, self.side)
        for hider, found in sneaks.prowling(play):
            play.keep(found.but(sprung=hider.side == self.side))
        turns.start_fight(play, caught[0].side if caught else None)
