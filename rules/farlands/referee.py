"""What «Дальние края» answers when the GM improvises, overrules or corrects."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from rules.engine.display.sheet import SheetField
from rules.engine.language.phrases import LIMITS, Value, say
from rules.engine.referee.referee import Referee
from rules.engine.referee.rolls import signed
from rules.engine.steps.choices import Asking, Option, Step
from rules.engine.steps.prompts import tried
from rules.farlands.book import Cost
from rules.farlands.character import checks, harm
from rules.farlands.character.actions.checks import how_hard
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget
from rules.farlands.combat.blows import parry_bonus, weapon_bonus
from rules.farlands.combat.tiers import TIERS
from rules.farlands.gear import hands
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Turn

_COSTS: tuple[Cost, ...] = ("main", "extra", "full", "on_move", "quick")
#: The fields of `Turn` that count what is spent. The GM's waiver of the budget resets them.
_PAID = {
    *("main", "extra", "full", "quick", "on_move", "moves", "metres", "shifted", "stopped"),
    *("attacks", "length", "spell_attack", "paired", "off_hand_struck"),
}


class FarlandsReferee(Referee):
    secondary_roll_kinds = ("damage", "healing", "harm", "force", "duration", "blind", "scatter", "table")
    tiers: ClassVar[Mapping[str, Value]] = {tier: say(f"farlands-hit-{tier}") for tier in TIERS}
    limits = tuple(limit for limit in LIMITS if limit != "dice")
    revealing_events = ("farlands-studied", "farlands-halted", "farlands-way-barred")
    running_attributes = ("health", "overkill", "dead", "mana")
    turn_attributes = ("turn", "round", "reactions_used", "reloading", "studied")
    checks_in_secret = True

    def costs(self, sight: GameSight, actor: Fighter) -> Sequence[Option]:
        profile = Profile(sight, actor)

        def check(cost: Cost) -> None:
            budget.after(profile, cost)

        return [tried(Option(cost, budget.cost_name(cost)), partial(check, cost)) for cost in _COSTS]

    def pay(self, play: GamePlay, actor: Fighter, cost: str) -> None:
        if cost in _COSTS:
            budget.pay(play, actor, cost)

    def ask_check(self, sight: GameSight, actor: Fighter, none: Option) -> Asking[None]:
        profile = Profile(sight, actor)
        options = [
            Option(key, check.name, actor.guard(signed(profile.bonus(key).total)), (key,))
            for key, check in profile.checks.items()
            if check.parameters
        ]
        if (yield Step("check", say("ask-improvised-check"), [none, *options])) != none.value:
            yield how_hard()

    def roll_check(self, play: GamePlay, actor: Fighter, check: str, difficulty: int | None) -> bool:
        return checks.check(play, actor, check, difficulty or USUAL_DIFFICULTY)

    def adapt_outcome_step(self, action: str, step: Step) -> Step | None:
        """An improvised action's outcome sets a status, so the choice of lifting one is left out."""
        options = [option for option in step.options if not option.refusal]
        return replace(step, options=options) if step.field == "rounds" else step

    def lend_budget(self, play: GamePlay, creature: Fighter) -> Mapping[str, Any]:
        play.change(creature, turn=creature.turn.but(**Turn().model_dump(include=_PAID)), reactions_used=0)
        return {"turn": creature.turn.model_dump(include=_PAID), "reactions_used": creature.reactions_used}

    def restore_budget(self, play: GamePlay, creature: Fighter, spent: Mapping[str, Any]) -> None:
        play.change(creature, turn=creature.turn.but(**spent["turn"]), reactions_used=spent["reactions_used"])

    def pinnable_fields(self, sight: GameSight, creature: Fighter) -> Sequence[SheetField]:
        return list(_derived(Profile(sight, creature)))

    def repin(self, play: GamePlay, creature: Fighter, pins: Mapping[str, int]) -> None:
        play.change(creature, pins=pins)
        harm.follow_maxima(play, creature)

    def running_fields(self, sight: GameSight, creature: Fighter) -> Sequence[str]:
        return "health", "mana"

    def shift_running_field(self, play: GamePlay, creature: Fighter, field: SheetField, amount: int) -> None:
        if field.key == "health" and amount < 0:
            # The blow has had its test for pain shock.
            harm.hurt(play, creature, -amount, shock=False)
        else:
            super().shift_running_field(play, creature, field, amount)

    def revive(self, play: GamePlay, creature: Fighter) -> None:
        play.change(creature, dead=False, overkill=0)


def _derived(profile: Profile) -> Iterator[SheetField]:
    number = partial(SheetField, minimum=-30)
    yield SheetField("defence", say("farlands-defence-short"), profile.defence().total)
    yield SheetField("absorption", say("farlands-absorption-short"), profile.absorption.total)
    yield SheetField("speed", say("farlands-speed"), profile.speed.total, maximum=200)
    yield number("initiative", say("farlands-initiative"), profile.initiative.total)
    arm = hands.melee_arm(profile) or hands.BARE
    attack = profile.attack(weapon_bonus(profile, arm.weapon, "melee"))
    yield number("attack", say("farlands-pin-attack"), attack.total)
    yield number("parry", say("farlands-parry-title"), parry_bonus(profile) or 0)
    for key, most, least in (("health", profile.max_health, 1), ("mana", profile.max_mana, 0)):
        label = say("farlands-pin-most", name=say(f"farlands-{key}-short"))
        yield SheetField(f"max_{key}", label, most, minimum=least, maximum=9999)
    yield SheetField("load", say("farlands-number-load"), profile.load_limit.total, minimum=1, maximum=9999)
    for key, check in profile.checks.items():
        if check.parameters and "variant" not in check.tags:
            name = check.name if check.kind == "save" else say("pin-total", name=check.name)
            yield number(f"total_{key}", name, profile.bonus(key).total)
