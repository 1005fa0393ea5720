"""Potions and Medicine."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.core.choices import Irrelevant, Option, Step, Steps
from rules.core.phrases import Refusal, Value, joined, say
from rules.farlands import budget, hands, rolls, sequence, showing, statuses
from rules.farlands.actions.choosing import (
    Deed,
    Errand,
    companions,
    need_a_choice,
    out_of_fight,
    tried,
    which,
    whom,
    within_reach,
)
from rules.farlands.book import Cost
from rules.farlands.gear import Gear
from rules.farlands.profile import Condition, Profile
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, Table, View

_GRAVE = 18


class Drink(Deed):
    """Drink a potion that is within reach. Adjacent enemies may strike first, at a lowered Defence."""

    type: Literal["drink"] = "drink"
    item: str
    action: Literal["extra", "on_move"] = Field(
        "extra", description="`on_move` is on the move, and takes Acrobatics."
    )

    label = "farlands-action-drink"
    icon = "flask-round"
    commands = ("drink",)

    @classmethod
    def _costs(cls, profile: Profile) -> Step:
        def hint(cost: Cost) -> Value:
            budget.after(profile, cost)
            return profile.sight.book.checks["acrobatics"].name if cost == "on_move" else ""

        costs: tuple[Cost, ...] = ("extra", "on_move")
        options = [tried(Option(c, budget.cost_name(c), names=(c,)), partial(hint, c)) for c in costs]
        return Step("action", say("farlands-ask-how"), options, default="extra")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        def hint(item: Gear) -> Value:
            within_reach(profile.fighter, item.id)
            need_a_choice(cls._costs(profile))
            return joined(showing.describe(item), say("farlands-provokes") if profile.engaged_by else "")

        yield which((item for item in profile.fighter.items if item.potion), hint)
        yield cls._costs(profile)

    def do(self, play: Table, profile: Profile) -> None:
        item = within_reach(profile.fighter, self.item)
        if item.potion is None:
            raise Refusal("not-an-option")
        me = budget.pay(play, profile.fighter, self.action)
        if self.action == "extra" or rolls.check(play, me, "acrobatics", USUAL_DIFFICULTY, item.name):
            sequence.run(
                play,
                *sequence.openings(play, profile, exposed=True),
                sequence.Drink(actor=me.id, item=item.id),
            )


def _ailments(sight: View, patient: Fighter) -> list[Condition]:
    """In a fight there is time only for what is draining the patient."""
    treatable = (c for c in Profile(sight, patient).conditions.values() if c.rule.treatment)
    return [condition for condition in treatable if condition.rule.drain or not sight.in_fight]


def _treatments(profile: Profile) -> Steps:
    sight = profile.sight
    patient = yield whom((c for c in companions(profile) if _ailments(sight, c)), lambda _: None)
    options = [Option(c.status.key, c.title) for c in _ailments(sight, sight.creature(patient))]
    yield Step("status", say("farlands-ask-ailment"), options, obvious=True)


def _treat(play: Table, profile: Profile, patient_id: str, key: str) -> None:
    me, patient = profile.fighter, profile.sight.creature(patient_id)
    ailment = next((c for c in _ailments(play, patient) if c.status.key == key), None)
    if ailment is None or patient not in companions(profile):
        raise Refusal("farlands-nothing-to-treat")
    difficulty = ailment.status.difficulty or ailment.rule.treatment or USUAL_DIFFICULTY
    kit = next((i for i in me.items if i.first_aid and (i.place != "packed" or not play.in_fight)), None)
    if kit:
        hands.take(play, me, kit)
    rolled = rolls.roll_check(play, me, "medicine", extra=0 if kit else -4 if difficulty >= _GRAVE else -2)
    shown = rolls.secret(difficulty) if ailment.status.difficulty else difficulty
    if rolls.tell_check(play, me, rolled, difficulty, shown, ailment.rule.name):
        statuses.lift(play, patient, key)


class FirstAid(Deed):
    """Stop bleeding or draw out poison with Medicine, for oneself or an adjacent ally."""

    type: Literal["first_aid"] = "first_aid"
    target: str
    status: str

    label = "farlands-action-first-aid"
    icon = "bandage"
    reveals = True
    cost = "main"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not any(_ailments(profile.sight, patient) for patient in companions(profile)):
            raise Irrelevant("farlands-nothing-to-treat")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield from _treatments(profile)

    def do(self, play: Table, profile: Profile) -> None:
        _treat(play, profile, self.target, self.status)


class Treat(Errand):
    """Out of a fight, treat bleeding, poison, a wound or a fracture with Medicine."""

    type: Literal["treat"] = "treat"
    target: str
    status: str

    label = "farlands-action-treat"
    icon = "stethoscope"
    reveals = True
    commands = ("treat",)

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        out_of_fight(sight)
        Profile(sight, actor).forbid("no_actions", "paralysed")

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        yield from _treatments(Profile(sight, actor))

    def do(self, play: Table, profile: Profile) -> None:
        _treat(play, profile, self.target, self.status)
