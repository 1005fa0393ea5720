"""Potions in a fight."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Value, say
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.prompts import Prospect, need_a_choice, tried
from rules.farlands.book import Cost
from rules.farlands.character import checks
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget, sequence
from rules.farlands.combat.paid_action import PaidAction, provoking
from rules.farlands.display import item_labels
from rules.farlands.gear.belongings import owned, which_item, within_reach
from rules.farlands.gear.items import Gear
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight


class Drink(PaidAction, type="drink"):
    """Drink a potion that is within reach. Adjacent enemies may strike first, at a lowered Defence."""

    item: str
    action: Literal["extra", "on_move"] = Field(
        "extra", description="`on_move` is on the move, and takes Acrobatics."
    )

    icon = "flask-round"
    commands = ("drink",)

    def _costs(self, profile: Profile) -> Step:
        def hint(cost: Cost) -> Value:
            budget.after(profile, cost)
            return profile.sight.book.checks["acrobatics"].name if cost == "on_move" else ""

        costs: tuple[Cost, ...] = ("extra", "on_move")
        options = [tried(Option(c, budget.cost_name(c), names=(c,)), partial(hint, c)) for c in costs]
        return Step("action", say("farlands-ask-how"), options, default="extra")

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        if not (potions := [item for item in actor.items if item.potion]):
            raise Irrelevant("farlands-item-unknown")
        costs = self._costs(profile)

        def hint(item: Gear) -> Prospect:
            within_reach(actor, item.id)
            need_a_choice(costs)
            return provoking(profile, Prospect(item_labels.describe(sight.book, item)))

        item = owned(actor, (yield which_item(potions, hint)))
        cost = yield costs

        def change(play: GamePlay) -> None:
            budget.pay(play, actor, cost)
            if cost == "extra" or checks.check(play, actor, "acrobatics", USUAL_DIFFICULTY, item.name):
                openings = sequence.openings(play, profile, exposed=True)
                sequence.run(play, *openings, sequence.Drink(actor=actor.id, item=item.id))

        return change
