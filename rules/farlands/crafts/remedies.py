"""Using what a herbalist has prepared."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.steps.choices import Step, Steps
from rules.farlands.character.profile import Profile
from rules.farlands.display import item_labels
from rules.farlands.gear import hands
from rules.farlands.gear.items import Gear
from rules.farlands.presets import Remedy
from rules.farlands.prompts import AnytimeAction, companions, need_a_choice, out_of_fight, owned, which, whom
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.survival import care
from rules.features.requests import records as requests
from rules.features.requests.actions import Decision, Plan
from rules.features.requests.records import GmRequest


def _remedy(item: Gear) -> Remedy:
    if item.remedy is None:
        raise Refusal("not-an-option")
    return item.remedy


def _coats(remedy: Remedy) -> bool:
    return remedy.form == "oil" and bool(remedy.hazard)


def _coatable(fighter: Fighter) -> list[Gear]:
    found = [item for item in fighter.items if item.weapon and not item.natural and not item.coating]
    if not found:
        raise Refusal("farlands-nothing-to-coat")
    return found


def _patients(profile: Profile, remedy: Remedy) -> list[Fighter]:
    return [c for c in profile.sight.creatures if not c.dead] if remedy.hazard else companions(profile)


def _needs_word(me: Fighter, patient: Fighter, remedy: Remedy) -> bool:
    """Slipping poison to someone else takes the GM's word."""
    return bool(remedy.hazard) and patient.id != me.id


def _allow(profile: Profile, item: Gear, patient: Fighter) -> None:
    care.need_unmedicated(profile.sight, patient, item)
    if _needs_word(profile.fighter, patient, _remedy(item)):
        requests.need_room(profile.sight, profile.fighter)


def _next_step(profile: Profile, item: Gear) -> Step | None:
    me, remedy = profile.fighter, _remedy(item)
    if remedy.form == "smoke":
        care.need_unmedicated(profile.sight, me, item)
        return None
    if _coats(remedy):
        weapons = which(_coatable(me), lambda _: None)
        return Step("weapon", say("farlands-ask-coat"), weapons.options, obvious=True)
    anyone = whom(_patients(profile, remedy), partial(_allow, profile, item))
    only_oneself = [option.value for option in anyone.open_options] == [me.id]
    return Step("target", anyone.prompt, anyone.options, obvious=only_oneself)


def _give(play: GamePlay, giver: Fighter, item: Gear, patients: list[Fighter]) -> None:
    hands.take(play, giver, item)
    play.tell("farlands-dosed", who=giver, item=item.name, whom=joined(*(c.called for c in patients)))
    for patient in patients:
        care.administer(play, patient, item, _remedy(item))


class Dose(AnytimeAction):
    """Out of a fight, use a preparation of herbs. It works in a few minutes; venom oil coats a weapon."""

    type: Literal["dose"] = "dose"
    item: str
    target: str | None = Field(None, description="A creature's id; by default the actor.")
    weapon: str = ""

    label = "farlands-action-dose"
    icon = "leaf"

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        out_of_fight(sight)
        if any(item.remedy for item in actor.items):
            Profile(sight, actor).forbid("no_actions", "paralysed")

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        def hint(item: Gear) -> Value:
            need_a_choice(_next_step(Profile(sight, actor), item))
            return item_labels.describe(sight.book, item)

        item = owned(actor, (yield which((item for item in actor.items if item.remedy), hint)))
        if step := _next_step(Profile(sight, actor), item):
            yield step

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        remedy = _remedy(item)
        if _coats(remedy):
            weapon = owned(me, self.weapon)
            if weapon not in _coatable(me):
                raise Refusal("farlands-nothing-to-coat")
            hands.take(play, me, item)
            hands.alter(play, me, weapon, weapon.but(coating=remedy.hazard))
            play.tell("farlands-coated", who=me, item=me.guard(weapon.name, say("something")))
            return
        patient = profile.sight.creature(self.target or me.id)
        if patient not in _patients(profile, remedy):
            raise Refusal("farlands-wrong-target", who=patient.name).waivable("target")
        _allow(profile, item, patient)
        if not _needs_word(me, patient, remedy):
            _give(play, me, item, companions(profile) if remedy.form == "smoke" else [patient])
            return
        about = joined(item.shown().name, patient.name, separator=" → ")
        requests.file(play, "poisoning", me, about, subject=item.id, detail=patient.id)
        with play.privately(me):
            play.tell("farlands-requested", who=me, topic=say("farlands-topic-poisoning"), about=about)


class AllowPoisoning(Decision):
    """Rule that the poison has been swallowed and now takes hold. Only the GM sees the save."""

    type: Literal["allow_poisoning"] = "allow_poisoning"
    request: str

    label = "farlands-action-allow-poisoning"
    icon = "skull"
    button = "gm-request-allow"

    @classmethod
    def plan_for(cls, sight: GameSight, request: GmRequest) -> Plan:
        asker, victim = sight.creature(request.creature), sight.creature(request.detail)
        item = owned(asker, request.subject)
        if victim.dead:
            raise Refusal("farlands-target-dead", who=victim.name).waivable("target", "status")
        yield from ()

        def poison(play: GamePlay) -> None:
            hands.take(play, asker, item)
            with play.privately(asker):
                play.tell("farlands-slipped", who=asker, item=item.name, whom=victim.called)
            # A status that counted its minutes would name the poison to everyone.
            with play.secretly():
                care.take_effect(play, victim, _remedy(item))

        return poison
