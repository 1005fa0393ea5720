"""Potions in a fight."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.steps.choices import Option, Step, Steps
from rules.engine.steps.prompts import Prospect, need_a_choice, tried
from rules.farlands.book import Cost
from rules.farlands.character import checks
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget, sequence
from rules.farlands.combat.paid_action import PaidAction, provoking
from rules.farlands.display import item_labels
from rules.farlands.gear.belongings import which_item, within_reach
from rules.farlands.gear.items import Gear
from rules.farlands.state import USUAL_DIFFICULTY, GamePlay


class Drink(PaidAction):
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
        def hint(item: Gear) -> Prospect:
            within_reach(profile.fighter, item.id)
            need_a_choice(cls._costs(profile))
            return provoking(profile, Prospect(item_labels.describe(profile.sight.book, item)))

        yield which_item((item for item in profile.fighter.items if item.potion), hint)
        yield cls._costs(profile)

    def do(self, play: GamePlay, profile: Profile) -> None:
        item = within_reach(profile.fighter, self.item)
        if item.potion is None:
            raise Refusal("not-an-option")
        me = budget.pay(play, profile.fighter, self.action)
        if self.action == "extra" or checks.check(play, me, "acrobatics", USUAL_DIFFICULTY, item.name):
            sequence.run(
                play,
                *sequence.openings(play, profile, exposed=True),
                sequence.Drink(actor=me.id, item=item.id),
            )
