"""Medicine, in a fight and out of one."""

from dataclasses import replace
from functools import partial

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.referee.permits import is_waived_for_viewer
from rules.engine.scene import clock
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.prompts import need_a_choice, tried
from rules.farlands.camp import sites
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.conditions import PeacetimeAction, alive, free_to_act
from rules.farlands.character.profile import Condition, Profile
from rules.farlands.character.targets import companions_who, which_target
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.gear import hands
from rules.farlands.state import HOUR, USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Status

HEALTH = "health"
_GRAVE, _HEALS_FROM = 18, 10


def _ailments(sight: GameSight, patient: Fighter) -> dict[str, Condition | None]:
    """What can be treated, with None for lost health. A fight leaves time only for bleeding and poison."""
    profile = Profile(sight, patient)
    treatable = {key: c for key, c in profile.conditions.items() if c.rule.treatment}
    if sight.in_fight and not is_waived_for_viewer(sight, "moment"):
        return {key: condition for key, condition in treatable.items() if condition.rule.drain}
    return {**treatable, HEALTH: None} if patient.health < profile.max_health else {**treatable}


def _is_urgent(sight: GameSight, ailment: Condition | None) -> bool:
    """A patient is treated once an hour, but first aid neither waits for that hour nor starts it."""
    hurried = sight.in_fight and not is_waived_for_viewer(sight, "moment")
    return hurried or bool(ailment and ailment.rule.drain and ailment.status.interval < HOUR)


def _need_hour(sight: GameSight, patient: Fighter, ailment: Condition | None) -> None:
    dressed = patient.status("bandaged")
    if dressed and not (_is_urgent(sight, ailment) or is_waived_for_viewer(sight, "repeat")):
        span = clock.show_span(dressed.minutes or 0)
        raise Refusal("farlands-treated-lately", who=patient.name, span=span).waivable("repeat")


def _which_ailment(sight: GameSight, patient: Fighter) -> Step:
    options = []
    for key, ailment in _ailments(sight, patient).items():
        option = Option(key, ailment.title if ailment else say("farlands-ailment-health"), names=(key,))
        options.append(tried(option, partial(_need_hour, sight, patient, ailment)))
    return Step("status", say("farlands-ask-ailment"), options, obvious=True)


def _ails(patient: Profile) -> bool:
    return bool(_ailments(patient.sight, patient.fighter))


def _patients(sight: GameSight, medic: Fighter) -> list[Fighter]:
    patients = companions_who(Profile(sight, medic), _ails)
    if not patients:
        raise Irrelevant("farlands-nothing-to-treat").waivable("range")
    Profile(sight, medic).forbid("no_focus")
    return patients


def _ask_treatment(sight: GameSight, medic: Fighter) -> Steps:
    def hint(patient: Fighter) -> Value:
        need_a_choice(_which_ailment(sight, patient))
        return patient.guard(harm.health_of(Profile(sight, patient)))

    unfit = Refusal("farlands-nothing-to-treat").waivable("range")
    patient_id = yield replace(
        which_target(_patients(sight, medic), hint, prompt=say("farlands-ask-patient")), if_unlisted=unfit
    )
    key = yield replace(_which_ailment(sight, sight.creature(patient_id)), if_unlisted=unfit)
    return partial(_treat, medic.id, patient_id, key)


def _treat(medic_id: str, patient_id: str, key: str, play: GamePlay) -> None:
    me, patient = play.creature(medic_id), play.creature(patient_id)
    ailments = _ailments(play, patient)
    ailment = ailments[key]
    own = ailment and ailment.status.difficulty
    difficulty = (own or ailment.rule.treatment or USUAL_DIFFICULTY) if ailment else _HEALS_FROM
    kit = next((i for i in me.items if i.first_aid and (i.place != "packed" or not play.in_fight)), None)
    edges = []
    if kit:
        hands.take(play, me, kit)
    else:
        grave = difficulty >= _GRAVE or patient.health == 0
        edges.append((-4 if grave else -2, say("farlands-edge-no-kit")))
    if not play.in_fight and sites.workplace(play) != "field":
        edges.append((4, say("farlands-edge-sheltered")))
    rolled = checks.roll_check(play, me, "medicine", edges=edges)
    shown = checks.secret(difficulty) if own else difficulty
    why = ailment.rule.name if ailment else patient.called
    if checks.tell_check(play, me, rolled, difficulty, shown, why) and ailment:
        statuses.lift(play, patient, key)
    elif ailment and not play.in_fight and _is_urgent(play, ailment):
        # Between fights no turn passes, so a failure is paid for with the ailment's next bout.
        harm.suffer(play, patient.but(statuses=(ailment.status,)), ailment.status.interval)
    if not _is_urgent(play, ailment):
        _dress(play, me, patient, checks.dice_for(rolled) if HEALTH in ailments else 0)


def _dress(play: GamePlay, medic: Fighter, patient: Fighter, count: int) -> None:
    """Whatever the hour's one treatment was for, its roll restores health."""
    dice = checks.throw(play, medic, "healing", checks.Dice(count, 6))
    bandage = Status(key="bandaged", minutes=clock.HOUR, heals=dice.total)
    statuses.inflict(play, patient, bandage, quietly=True)
    if count:
        play.tell("farlands-dressed", who=patient, amount=dice.total, dice=dice)


class FirstAid(PaidAction, type="first_aid"):
    """Stop bleeding or draw out poison with Medicine, for oneself or an adjacent ally."""

    target: str
    status: str

    icon = "bandage"
    reveals = True
    cost = "main"
    actor_conditions = (_patients,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        return _ask_treatment(sight, actor)


class Treat(PeacetimeAction, type="treat"):
    """Out of a fight, treat lost health, bleeding, poison, a wound or a fracture with Medicine."""

    target: str
    status: str = Field(HEALTH, description="The key of a status, or `health`.")

    icon = "stethoscope"
    reveals = True
    commands = ("treat",)
    actor_conditions = (alive, free_to_act, sites.need_unwearied)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        return _ask_treatment(sight, actor)
