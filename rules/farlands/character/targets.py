"""Steps that ask which creature an action is aimed at."""

from collections.abc import Callable, Iterable
from functools import partial

from rules.engine.action import Action
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, Tried, creature_option
from rules.engine.steps.prompts import Hint, tried
from rules.farlands.character.profile import Profile
from rules.farlands.state import Fighter, GameSight

PARTY = "party"
WHOLE_PARTY = Option(PARTY, say("farlands-whole-party"), names=(PARTY, say("side-party")))


def living_heroes(sight: GameSight) -> list[Fighter]:
    return [creature for creature in sight.creatures if creature.hero and not creature.dead]


def in_plain_view(sight: GameSight) -> list[Fighter]:
    """The creatures whose belongings the viewer may read. An enemy's are not for the group."""
    return [c for c in sight.creatures if c.side == "party" or sight.viewer.knows_secrets]


def which_target(
    creatures: Iterable[Fighter],
    hint: Callable[[Fighter], Hint] | None = None,
    obvious: bool = False,
    prompt: Value = "",
) -> Step:
    by_id = {creature.id: creature for creature in creatures}
    if not by_id:
        raise Irrelevant("farlands-no-targets")

    def option(name: str) -> Option:
        plain = creature_option(by_id[name])
        return tried(plain, partial(hint, by_id[name])) if hint else plain

    options = Tried(by_id, option)
    return Step("target", prompt or say("farlands-ask-target"), options, obvious=obvious)


def ask_foe(
    action: Action, profile: Profile, foes: Iterable[Fighter], hint: Callable[[Fighter], Hint] | None = None
) -> Asking[Fighter]:
    """A request may name any opponent, and gets no hint. The caller then checks what `hint` would have."""
    if named := getattr(action, "target", None):
        foes, hint = [foe_of(profile, named)], None
    return profile.sight.creature((yield which_target(foes, hint)))


def which_living(sight: GameSight, prompt: Value, only_heroes: bool = False) -> Step:
    options = [creature_option(c) for c in sight.creatures if not c.dead and (c.hero or not only_heroes)]
    if not options:
        raise Irrelevant("no-creatures")
    return Step("creature", prompt, options)


def foe_of(profile: Profile, target_id: str) -> Fighter:
    target = profile.sight.creature(target_id)
    if profile.waives("target") and target in profile.opponents:
        return target
    if target.side == profile.fighter.side:
        raise Refusal("farlands-wrong-target", who=target.name).waivable("target")
    if target.dead:
        raise Refusal("farlands-target-dead", who=target.name).waivable("target", "status")
    return target


def companions(profile: Profile) -> list[Fighter]:
    """The allies that a fighter can tend, itself included. In a fight they must be within reach."""
    me, sight = profile.fighter, profile.sight
    anyone = profile.waives("target")
    fit = (other for other in sight.creatures if anyone or (other.side == me.side and not other.dead))
    return [other for other in fit if not sight.in_fight or profile.reaches(other)]


def companions_who(profile: Profile, fits: Callable[[Profile], bool]) -> list[Fighter]:
    """The `companions` that pass a test. The GM's list of actors asks for each, so the answers are kept."""
    sight = profile.sight
    known: dict[str, bool] = sight.once(("who fits", fits), dict)
    others = companions(profile)
    known.update({other.id: fits(Profile(sight, other)) for other in others if other.id not in known})
    return [other for other in others if known[other.id]]
