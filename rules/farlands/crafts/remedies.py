"""Using what a herbalist has prepared."""

from dataclasses import replace
from functools import partial

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import is_waived_for_viewer
from rules.engine.steps.choices import Step
from rules.engine.steps.prompts import need_a_choice
from rules.farlands.character.conditions import PeacetimeAction
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import companions, which_target
from rules.farlands.display import item_labels
from rules.farlands.gear import hands
from rules.farlands.gear.belongings import ask_item, owned, which_item
from rules.farlands.gear.items import Gear
from rules.farlands.presets import Remedy
from rules.farlands.requests import propose
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.survival import care
from rules.features.requests import gm_requests
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest


def _remedy(item: Gear) -> Remedy:
    if item.remedy is None:
        raise Refusal("not-an-option").at("item")
    return item.remedy


def _coats(remedy: Remedy) -> bool:
    return remedy.form == "oil" and bool(remedy.hazard)


def _patients(profile: Profile, remedy: Remedy) -> list[Fighter]:
    return [c for c in profile.sight.creatures if not c.dead] if remedy.hazard else companions(profile)


def _needs_gm(me: Fighter, patient: Fighter, remedy: Remedy) -> bool:
    """Slipping poison to someone else needs the GM's consent."""
    return bool(remedy.hazard) and patient.id != me.id


def _which_weapon(fighter: Fighter, given: str) -> Step:
    items = [owned(fighter, given)] if given else fighter.items
    found = [item for item in items if item.weapon and not item.natural and not item.coating]
    if not found:
        raise Refusal("farlands-nothing-to-coat")
    return Step("weapon", say("farlands-ask-coat"), which_item(found).options, obvious=True)


def _which_patient(profile: Profile, item: Gear, given: str | None) -> Step:
    sight, me, patients = profile.sight, profile.fighter, _patients(profile, _remedy(item))
    fit = {patient.id for patient in patients}

    def allow(patient: Fighter) -> None:
        if patient.id not in fit:
            raise Refusal("farlands-wrong-target", who=patient.name).waivable("target")
        if patient.status(f"remedy:{item.key}") and not is_waived_for_viewer(sight, "repeat"):
            raise Refusal("farlands-remedy-working", who=patient.name, item=item.name).waivable("repeat")
        if _needs_gm(me, patient, _remedy(item)):
            gm_requests.need_room(sight, me)

    listed = patients
    if given:
        listed = [sight.creature(given)]
    elif _remedy(item).form == "smoke":
        # Smoke reaches everyone, so there is nobody to choose.
        listed = [me]
    step = which_target(listed, allow, prompt=say("ask-to-whom"))
    return replace(step, default=me.id, obvious=[option.value for option in step.some_open(2)] == [me.id])


def _coat(me: Fighter, item: Gear, weapon: Gear, play: GamePlay) -> None:
    hands.take(play, me, item)
    hands.alter(play, me, weapon, weapon.but(coating=_remedy(item).hazard))
    play.tell("farlands-coated", who=me, item=me.guard(weapon.name, say("something")))


def _ask_to_poison(me: Fighter, item: Gear, victim: Fighter, play: GamePlay) -> None:
    about = joined(item.shown().name, victim.name, separator=" → ")
    with play.privately(me):
        propose(play, "poisoning", me, about, subject=item.id, detail=victim.id)


def _give(giver: Fighter, item: Gear, patients: list[Fighter], play: GamePlay) -> None:
    hands.take(play, giver, item)
    play.tell("farlands-dosed", who=giver, item=item.name, whom=joined(*(c.called for c in patients)))
    for patient in patients:
        care.administer(play, patient, item, _remedy(item))


class Dose(PeacetimeAction, type="dose"):
    """Out of a fight, use a preparation of herbs. It works in a few minutes; venom oil coats a weapon."""

    item: str
    target: str | None = Field(None, description="A creature's id; by default the actor.")
    weapon: str = ""

    icon = "leaf"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile, remedies = Profile(sight, actor), [item for item in actor.items if item.remedy]
        if remedies:
            profile.forbid("no_actions", "paralysed")

        def next_step(item: Gear) -> Step:
            if _coats(_remedy(item)):
                return _which_weapon(actor, self.weapon)
            return _which_patient(profile, item, self.target)

        def hint(item: Gear) -> Value:
            need_a_choice(next_step(item))
            return item_labels.describe(sight.book, item)

        item = yield from ask_item(self, actor, remedies, hint)
        remedy, chosen = _remedy(item), (yield next_step(item))
        if _coats(remedy):
            return partial(_coat, actor, item, owned(actor, chosen))
        patient = sight.creature(chosen)
        if _needs_gm(actor, patient, remedy):
            return partial(_ask_to_poison, actor, item, patient)
        return partial(_give, actor, item, companions(profile) if remedy.form == "smoke" else [patient])


class AllowPoisoning(Decision, type="allow_poisoning"):
    """Rule that the poison has been swallowed and now takes hold. Only the GM sees the save."""

    request: str

    icon = "skull"
    button = "gm-request-allow"

    def ask(self, sight: GameSight, request: GmRequest) -> Steps:
        asker, victim = sight.creature(request.creature), sight.creature(request.detail)
        item = owned(asker, request.subject)
        if victim.dead:
            raise Refusal("farlands-target-dead", who=victim.name).waivable("target", "status")
        yield from ()

        def change(play: GamePlay) -> None:
            hands.take(play, asker, item)
            with play.privately(asker):
                play.tell("farlands-slipped", who=asker, item=item.name, whom=victim.called)
            # A status that counted its minutes would name the poison to everyone.
            with play.secretly():
                care.take_effect(play, victim, _remedy(item))

        return change
