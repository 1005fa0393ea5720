"""Sneaking, the GM's ruling on who has noticed, and the ambush."""

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.combat import turns
from rules.engine.language.phrases import Refusal, dotted, say
from rules.engine.referee.rolls import signed
from rules.engine.scene import clock
from rules.engine.state.world import Side
from rules.engine.steps.choices import Forbidden, Irrelevant, Option, Step, Sure, creature_option
from rules.engine.steps.conditions import between_fights, on_stage
from rules.engine.steps.fight_prompts import ask_if_outside
from rules.farlands.camp import sites
from rules.farlands.character.actions.checks import Circumstances, circumstances
from rules.farlands.character.conditions import LivingAction, alive, free_to_act
from rules.farlands.character.profile import Profile
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.stealth import sneaks, stealth_rolls
from rules.farlands.stealth.sneaks import PACES, PENALTIES, Pace, Prowl, Trail
from rules.features.fight.hostilities import HostilityHooks

#: The minutes after which a player may roll Stealth again outside a fight.
_NEW_ROLL = 10


def _need_time_since_last_roll(profile: Profile) -> None:
    sight = profile.sight
    trail = sight.record(Trail, profile.fighter.id)
    if trail is None or sight.viewer.gm or profile.waives("repeat"):
        return
    if 0 < (left := trail.rolled_at + _NEW_ROLL - sight.scene.clock) <= _NEW_ROLL:
        raise Refusal("farlands-sneaked-lately", span=clock.show_span(left)).waivable("repeat")


def _in_own_turn(sight: GameSight, actor: Fighter) -> None:
    if sight.in_fight and (sight.fight.current != actor.id or sight.blocking_question):
        raise Irrelevant("own-turn-only").waivable("turn")


def _which_pace(profile: Profile) -> Step:
    me = profile.fighter
    bonus = profile.bonus("stealth").total + stealth_rolls.size_edge(me)[0]
    bonus += stealth_rolls.noise_edge(profile.sight)[0]
    hints = {pace: me.guard(signed(bonus + PENALTIES[pace])) for pace in PACES}
    paces = [Option(p, say(f"farlands-pace-{p}-button"), hints[p], names=(p,)) for p in PACES]
    return Step("pace", say("farlands-ask-pace"), paces, default="slow")


class Sneak(CreatureAction, type="sneak"):
    """Roll Stealth once against everyone who might notice. Only the GM learns who has."""

    pace: Pace = Field("slow", description="In a fight the turn's movement decides instead.")
    modifier: Circumstances = 0
    distracted: bool = Field(False, description="For the GM: those who are watching have been distracted.")

    icon = "eye-off"
    commands = ("sneak",)
    actor_conditions = (alive, _in_own_turn, free_to_act)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        if sight.in_fight:
            pace = stealth_rolls.pace_so_far(profile)
            if actor.turn.sneaked and not profile.waives("repeat"):
                raise Refusal("farlands-sneaked-already").waivable("repeat")
        else:
            _need_time_since_last_roll(profile)
            pace = yield _which_pace(profile)
        modifier = yield circumstances()
        if modifier > 0 and not sight.viewer.gm:
            raise Refusal("farlands-plus-is-the-gms")

        def change(play: GamePlay) -> None:
            if self.distracted and not play.viewer.gm:
                raise Forbidden("gm-only")
            if play.in_fight:
                play.change(actor, turn=actor.turn.but(sneaked=True))
            stealth_rolls.sneak(play, play.fresh(actor), pace, modifier, self.distracted)

        return change


class ComeOut(LivingAction, type="come_out"):
    """Stop hiding."""

    icon = "eye"
    menu = "page"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if sight.record(Prowl, actor.id) is None:
            raise Irrelevant("farlands-not-hiding")
        yield from ()

        def change(play: GamePlay) -> None:
            sneaks.end(play, actor)
            play.reveal(actor)

        return change


class SetNoise(GmAction, type="noise"):
    """Say how noisy the place is, which helps or hinders every Stealth roll made from now on."""

    value: sites.Noise

    icon = "volume-2"
    menu = "page"

    def steps(self, sight: GameSight) -> Steps:
        noise = yield Step("value", say("farlands-noise"), noise_options())

        def change(play: GamePlay) -> None:
            play.keep(sites.site_of(play).but(noise=noise))
            bonus, name = stealth_rolls.noise_edge(play)
            play.tell("farlands-noise-set", noise=name, bonus=signed(bonus))

        return change


def noise_options() -> list[Option]:
    noises = stealth_rolls.NOISES.items()
    return [Option(noise, dotted(say(f"farlands-noise-{noise}"), signed(by))) for noise, by in noises]


class RuleOnSighting(GmAction, type="sighting"):
    """Turn one observer's result round, for a noise, a distraction or anything else."""

    creature: str
    observer: str

    icon = "scan-eye"
    menu = "page"

    def steps(self, sight: GameSight) -> Steps:
        watched = {
            c.id: found for c, found in sneaks.prowling(sight) if any(map(sight.find, found.sightings))
        }
        if not watched:
            raise Irrelevant("farlands-not-hiding")
        hiders = [creature_option(sight.creature(name)) for name in watched]
        not_hiding = Refusal("farlands-not-hiding")
        found = watched[(yield Step("creature", say("farlands-ask-hider"), hiders, if_unlisted=not_hiding))]
        observers = (c for c in sight.creatures if c.id in found.sightings)
        options = [creature_option(c, stealth_rolls.verdict(found, c)) for c in observers]
        observer = sight.creature((yield Step("observer", say("farlands-ask-observer"), options)))

        def change(play: GamePlay) -> None:
            whole = play.record(Prowl, found.id)
            assert whole
            turned = whole.sightings[observer.id].but(ruled=not whole.is_noticed_by(observer.id))
            now = play.keep(whole.but(sightings={**whole.sightings, observer.id: turned}))
            verdict = stealth_rolls.verdict(now, observer)
            with play.secretly():
                play.tell("farlands-sighting", who=observer, verdict=verdict, roll=say("farlands-by-the-gm"))

        return change


def surprised_by(sight: GameSight, side: Side) -> list[Fighter]:
    """The enemies who have noticed none of that side's hiders."""
    hiders = [(hider, found) for hider, found in sneaks.prowling(sight) if hider.side == side]
    foes = stealth_rolls.observers(sight, hiders[0][0]) if hiders else []
    return [foe for foe in foes if not any(found.is_noticed_by(foe.id) for _, found in hiders)]


def sides_hiding(sight: GameSight) -> list[Side]:
    return list(dict.fromkeys(hider.side for hider, _ in sneaks.prowling(sight)))


class Ambush(GmAction, type="ambush"):
    """Start a fight from hiding. Whoever has noticed none of the hiders is surprised."""

    side: Side = Field("party", description="The side that is hiding.")
    sure: Sure = True

    icon = "venetian-mask"
    shelf = "fight"
    conditions = (on_stage, between_fights)

    def steps(self, sight: GameSight) -> Steps:
        sides = [side for side in sides_hiding(sight) if side == self.side or not self.is_request]
        if not sides:
            raise Irrelevant("farlands-not-hiding")
        options = [Option(side, say(f"side-{side}")) for side in sides]
        side = yield Step("side", say("ask-actor"), options, obvious=True)
        yield from ask_if_outside(sight)

        return lambda play: turns.start_fight(play, play.hooks(HostilityHooks).spring_ambush(play, side))


class FarlandsHostilityHooks(HostilityHooks):
    def check_attacker(self, sight: GameSight, creature: Fighter) -> None:
        alive(sight, creature)
        Profile(sight, creature).forbid("no_actions", "no_attack")

    def is_in_ambush(self, sight: GameSight, creature: Fighter) -> bool:
        return sight.record(Prowl, creature.id) is not None

    def spring_ambush(self, play: GamePlay, side: Side) -> Side | None:
        caught = surprised_by(play, side)
        for hider, found in sneaks.prowling(play):
            play.keep(found.but(sprung=hider.side == side))
        return caught[0].side if caught else None
