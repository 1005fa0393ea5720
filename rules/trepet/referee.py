"""What «Трепет» answers when the GM improvises, overrules or corrects."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from rules.engine.display.sheet import SheetField
from rules.engine.language.phrases import Value, joined, say
from rules.engine.referee.referee import Referee
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Asking, Draft, Option, Step, insist
from rules.trepet.book import GamePlay, GameSight, change_bout
from rules.trepet.character import body, checks, numbers
from rules.trepet.combat import blows, ground, pool, resolution
from rules.trepet.gear import containers
from rules.trepet.state import Fighter

_ALL_DICE, _MP = "dice", "mp"
_SPENT = ("mp_spent", "personal_rerolls_used", "item_rerolls_used", "acted", "waiting")


class TrepetReferee(Referee):
    main_roll_kinds = ("check", "pool", "initiative", "craft")
    secondary_roll_kinds = ("damage", "faint", "disease", "seizure", "will", "table")
    turn_roll_kinds = ("pool", "initiative", "tie")
    tiers: ClassVar[Mapping[str, Value]] = {tier: say(f"trepet-blow-{tier}") for tier in blows.TIERS}
    # A blow shows how thick the armour is, and a walk that stops short shows that someone stands there.
    revealing_events = ("trepet-hit", "trepet-stopped", "trepet-halted")
    damage_events = ("trepet-hit", "trepet-hurt", "trepet-wounded")
    running_attributes = ("wounds", "scars", "life", "mana", "states", "points", "today")
    turn_attributes = ("bout", "failed_check", "mishap")

    def costs(self, sight: GameSight, actor: Fighter) -> Sequence[Option]:
        ready = [rolled.die for rolled in pool.hand(sight, actor) if rolled.ready]
        options = [Option(die.id, say("trepet-cost-die", die=die.name)) for die in ready]
        if len(ready) > 1:
            options.append(Option(_ALL_DICE, say("trepet-cost-dice")))
        left = numbers.mp_left(sight, actor)
        options += [Option(f"{_MP}{n}", say("trepet-cost", cost=n)) for n in (1, 2) if n < left]
        if left:
            options.append(Option(_MP, say("trepet-cost-mp")))
        return options

    def pay(self, play: GamePlay, actor: Fighter, cost: str) -> None:
        ready = [rolled.die for rolled in pool.hand(play, actor) if rolled.ready]
        if dice := [die for die in ready if cost in (die.id, _ALL_DICE)]:
            pool.spend(play, change_bout(play, actor, acted=True), dice)
        elif cost.startswith(_MP):
            spent = int(cost.removeprefix(_MP) or numbers.mp_left(play, actor))
            change_bout(play, actor, mp_spent=actor.bout.mp_spent + spent, acted=True)
        elif cost == "turn":
            change_bout(play, actor, pool=())

    def ask_check(self, sight: GameSight, actor: Fighter, none: Option) -> Asking[None]:
        known = checks.dice_of(sight, actor)
        usual = checks.options(sight, actor, [die for die in known if not die.item])
        typed = yield Step("check", say("ask-improvised-check"), [none, *usual], "text")
        if typed != none.value:
            for die in checks.read(typed, known):
                insist(checks.hindrance(sight, actor, die))

    def roll_check(self, play: GamePlay, actor: Fighter, check: str, difficulty: int | None) -> bool:
        actor = play.fresh(actor)
        return checks.roll(play, actor, checks.read(check, checks.dice_of(play, actor)), called=True)

    def adapt_outcome_step(self, action: str, step: Step) -> Step | None:
        if action == "hurt" and step.field == "part":
            return replace(step, many=True)
        return None if step.field == "radius" else step

    def split_outcome(self, sight: GameSight, action: str, target: Fighter, fields: Draft) -> Sequence[Draft]:
        if action != "hurt":
            return [fields]
        named, own = str(fields["part"]).split(), body.body_of(sight, target).parts
        parts = ["all"] if "all" in named else [part if part in own else "torso" for part in named]
        return [{**fields, "part": part} for part in dict.fromkeys(parts)]

    def is_free(self, sight: GameSight, cell: Cell) -> bool:
        return sight.map.is_open(cell) and cell not in ground.taken_cells(sight)

    def displace(self, play: GamePlay, creature: Fighter, cell: Cell) -> None:
        resolution.displace(play, creature, cell)

    def lend_budget(self, play: GamePlay, creature: Fighter) -> Mapping[str, Any]:
        bout = creature.bout
        fresh = tuple(throw.but(spent=False) for throw in bout.pool)
        # Twice the МП, since a walk may be refused at the very start of a turn.
        extra = numbers.mp(play, creature).total
        change_bout(
            play,
            creature,
            pool=fresh,
            acted=False,
            mp_spent=-extra,
            personal_rerolls_used=0,
            item_rerolls_used=0,
        )
        if not fresh:
            pool.add_to_pool(play, creature, pool.dice_of(play, creature))
        return {name: getattr(bout, name) for name in _SPENT} | {"pool": {t.die: t.spent for t in bout.pool}}

    def restore_budget(self, play: GamePlay, creature: Fighter, spent: Mapping[str, Any]) -> None:
        was = spent["pool"]
        throws = tuple(throw.but(spent=was[throw.die]) for throw in creature.bout.pool if throw.die in was)
        change_bout(play, creature, pool=throws, **{name: spent[name] for name in _SPENT})

    def pinnable_fields(self, sight: GameSight, creature: Fighter) -> Sequence[SheetField]:
        found = [SheetField("mp", say("trepet-mp"), numbers.mp(sight, creature).total, maximum=30)]
        if creature.feels_pain:
            label = say("pin-total", name=say("trepet-pain"))
            found.append(
                SheetField("felt_pain", label, body.pain(sight, creature), maximum=body.DEADLY_PAIN - 1)
            )
        rate, load = numbers.mana_rate(sight, creature).total, containers.limits(sight, creature)[0]
        found.append(SheetField("mana_rate", say("trepet-number-mana_rate"), rate))
        found.append(SheetField("load", say("trepet-comfortable-load"), load, minimum=1, maximum=999))
        for key, part in body.body_of(sight, creature).parts.items():
            label = say("trepet-pin-armour", part=part.name)
            typed = joined(say("trepet-armour"), part.name, separator=" ")
            found.append(SheetField(f"armour_{key}", label, body.armour(sight, creature, key, ()), (typed,)))
        return found

    def running_fields(self, sight: GameSight, creature: Fighter) -> Sequence[str]:
        return (*body.body_of(sight, creature).parts, "mana", *(sight.book.states if creature.hero else ()))

    def shift_running_field(self, play: GamePlay, creature: Fighter, field: SheetField, amount: int) -> None:
        # A higher state is worse, so it is a rise that must go through the rules: it may bring a crisis.
        if field.key in play.book.states:
            play.ruleset.shift_field(play, creature, field.key, amount)
        else:
            super().shift_running_field(play, creature, field, amount)
