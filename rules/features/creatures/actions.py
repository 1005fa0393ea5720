"""The GM adds, moves, hides and removes creatures, and gives them things."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, TypeVar

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.combat import turns
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.counts import MONEY, money_names
from rules.engine.language.names import clean_name, exactly, fold
from rules.engine.language.phrases import Refusal, Text, Value, say
from rules.engine.play import AnyPlay
from rules.engine.scene import fog, placement
from rules.engine.scene.item_hooks import ItemHooks
from rules.engine.sight import AnySight, Sight
from rules.engine.state.grid import Cell
from rules.engine.state.items import LONGEST_STACK, MOST_MONEY, Item, with_item
from rules.engine.state.world import Creature, Side
from rules.engine.steps import causes
from rules.engine.steps.choices import (
    Cells,
    Option,
    Step,
    Steps,
    Sure,
    confirmation,
)
from rules.engine.steps.prompts import which_creature
from rules.features.gear import market
from rules.features.gear.transfers import need_room

_HIDDEN = ("hidden", "скрыт", "скрытно")
_MOST_REMEMBERED = 256
_VITALS: dict[tuple[object, ...], Mapping[str, Value]] = {}
Listed = TypeVar("Listed", Item, Creature)


def sides(sight: AnySight) -> dict[Side, list[Creature]]:
    """The living of each side that has any."""
    found: dict[Side, list[Creature]] = {}
    for creature in sight.creatures:
        if not sight.ruleset.is_dead(creature):
            found.setdefault(creature.side, []).append(creature)
    return {side: found[side] for side in ("party", "enemy") if side in found}


def side_option(side: Side) -> Option:
    return Option(side, say(f"each-{side}"), names=(side, say(f"side-{side}")))


def _look_up(name: str, entries: Mapping[str, Listed]) -> Listed | None:
    return next(iter(exactly(name, [(e, (key, e.name.ru, e.name.en)) for key, e in entries.items()])), None)


def listed_items(sight: AnySight) -> list[Option]:
    ruleset = sight.ruleset
    return [
        Option(key, item.name, ruleset.hooks(DisplayHooks).describe_item(item))
        for key, item in ruleset.items.items()
    ]


def item_named(sight: AnySight, typed: str) -> Item:
    """From the game's list, or else a plain one."""
    name = clean_name(typed)
    return _look_up(name, sight.ruleset.items) or sight.ruleset.item_type(name=Text.of(name))


def counted_item(play: AnyPlay, name: str, count: int | None) -> Item:
    """A new stack: with no count, one piece or one listed bundle."""
    item = item_named(play, name)
    if count is not None and not 1 <= count <= LONGEST_STACK:
        raise Refusal("number-outside", field=item.name, least=1, most=LONGEST_STACK)
    return item.but(id=play.chance.new_id(), count=count or item.count)


def money_option(sight: AnySight) -> Option:
    label = say("field-money")
    return Option(MONEY, label, names=(label, *money_names(market.of(sight).currency)))


def ask_count(sight: AnySight, name: str) -> Step:
    if name == MONEY:
        return Step("count", say("ask-count"), [Option(n, n) for n in (5, 10, 25, 50, 100)], "number")
    usual = item_named(sight, name).count
    counts = [Option(usual * n, usual * n) for n in (1, 2, 3, 5)]
    return Step("count", say("ask-count"), counts, "number", usual)


class AddNpc(GmAction):
    """Add a creature from the bestiary, or a plain one under any other name. It joins a fight that is on.

    With `cells`, one appears on each.
    """

    type: Literal["npc"] = "npc"
    name: str
    count: int = Field(
        1, ge=1, le=placement.MOST_CREATURES, description="Any beyond the `cells` stand nearby."
    )
    number: int | None = Field(None, ge=0, le=9999, description="Goes after the name: `Goblin 7`.")
    hidden: bool = False
    on_cells: bool = Field(False, description="In a draft: ask for `cells`.")
    cells: Cells = ""

    label = "action-npc"
    icon = "user-round-plus"
    shelf = "fight"
    commands = ("npc",)

    def steps(self, sight: AnySight) -> Steps:
        secret = sight.viewer.knows_secrets
        vitals = _bestiary_vitals(sight) if secret else {}
        bestiary = [Option(key, c.name, vitals.get(key, "")) for key, c in sight.ruleset.bestiary.items()]
        name = yield Step("name", say("ask-npc"), bestiary, "text", noun="creature")
        yield Step("count", say("ask-count"), (), "number", 1, typed_only=True)
        options = [
            Option(False, say("npc-in-view")),
            Option(
                True,
                say("npc-hidden"),
                names=_HIDDEN,
                refusal=None if secret else say("secret-in-public"),
            ),
        ]
        # An announced secret cannot be taken back, so a misplaced «hidden» is asked about.
        doubtful = any(word in fold(name) for word in _HIDDEN)
        yield Step("hidden", say("ask-hidden"), options, default=None if doubtful else False, obvious=True)
        ways = [Option(False, say("npc-anywhere")), Option(True, say("npc-on-cells"))]
        if (yield Step("on_cells", say("ask-npc-where"), ways, default=False, typed_only=True)):
            yield Step("cells", say("ask-npc-cells"), (), "cell", many=True)

    def perform(self, play: AnyPlay) -> None:
        name = clean_name(self.name)
        listed = _look_up(name, play.ruleset.bestiary)
        template = listed or play.ruleset.plain_creature(Text.of(name), hero=False)
        if self.number is not None:
            numbered = placement.numbered(template.name, self.number)
            # One whose number is taken gets a free one, and not a second number after it.
            if not placement.is_name_taken(numbered, list(play.known().creatures)):
                template = template.but(name=numbered)
        added = [placement.spawn(play, template.but(hidden=self.hidden), cell) for cell in self._cells(play)]
        while len(added) < self.count:
            cell = placement.cell_near(play, added[0].cell, hidden=added[0].hidden)
            added.append(
                placement.spawn(play, template.but(hidden=self.hidden, facing=added[0].facing), cell)
            )
        for creature in added:
            play.tell("creature-added", who=creature, cell=creature.cell.label)
        if not listed:
            with play.secretly():
                play.tell("creature-is-plain", who=added[0])
        for creature in added if play.in_fight else ():
            turns.enlist(play, creature)

    def _cells(self, play: AnyPlay) -> list[Cell | None]:
        if not self.cells:
            return [None]
        known, cells = play.known(), play.map.read_cells(self.cells)
        taken = {c.cell for c in known.creatures if not play.ruleset.is_out(c)}
        free: list[Cell | None] = [cell for cell in cells if known.map.is_open(cell) and cell not in taken]
        if not free:
            raise causes.no_footing(known, cells[0])
        return free


def _bestiary_vitals(sight: AnySight) -> Mapping[str, Value]:
    """Worked out once for each game's options, since the list is offered after every change."""
    ruleset = sight.ruleset
    key = (ruleset, *sight.world.settings.options.items())
    if key not in _VITALS:
        if len(_VITALS) >= _MOST_REMEMBERED:
            _VITALS.clear()
        scenes = {sight.scene_id: sight.scene.but(fight=None, questions=())}
        alone = Sight(ruleset, replace(sight.world, creatures={}, scenes=scenes, records={}), sight.viewer)
        _VITALS[key] = {
            name: ruleset.hooks(DisplayHooks).token_summary(alone, c).vitals
            for name, c in ruleset.bestiary.items()
        }
    return _VITALS[key]


class Give(GmAction):
    """Give an item from the game's list, a plain one under any other name, or money."""

    type: Literal["give"] = "give"
    creature: str
    item: str = Field(description=f"A key of the game's list, any other name, or `{MONEY}`.")
    count: int | None = Field(
        None, ge=1, le=MOST_MONEY, description="Pieces; by default one, or one listed bundle."
    )

    label = "action-give"
    icon = "gift"
    subject = "creature"
    commands = ("give",)

    def steps(self, sight: AnySight) -> Steps:
        yield which_creature(sight)
        options = [money_option(sight), *listed_items(sight)]
        yield ask_count(sight, (yield Step("item", say("ask-item"), options, "text", noun="item")))

    def perform(self, play: AnyPlay) -> None:
        creature = play.known().creature(self.creature)
        if self.item == MONEY:
            give_money(play, creature, self.count or 1)
            return
        need_room(creature, items=1)
        item = counted_item(play, self.item, self.count)
        play.tell("item-given", who=creature, item=creature.guard(item.counted, say("something")))
        # What an enemy carries is unknown to the party as it is.
        if play.is_private and creature.side == "party":
            # Into the pack: the game might put it in a hand, for all to see.
            play.change(creature, items=with_item(creature.items, item.concealed().but(place="packed")))
        else:
            play.hooks(ItemHooks).grant_item(play, creature, item)


def give_money(play: AnyPlay, creature: Creature, amount: int) -> None:
    need_room(creature, money=amount)
    money = creature.guard(market.show_money(play, amount), say("something"))
    play.tell("item-given", who=play.change(creature, money=creature.money + amount), item=money)


class Place(GmAction):
    """Put a creature on any open cell, or a whole side on and around it, at no cost."""

    type: Literal["place"] = "place"
    creature: str = Field(description="A creature's id, `party` or `enemy`.")
    cell: str

    label = "action-place"
    icon = "map-pin"
    shelf = "map"
    commands = ("place",)

    def steps(self, sight: AnySight) -> Steps:
        anyone, present = which_creature(sight), sides(sight)
        whole = [side_option(side) for side in present]
        chosen = yield replace(anyone, options=[*anyone.options, *whole])
        taken = {creature.cell for creature in sight.creatures if creature not in present.get(chosen, ())}
        free = [cell.label for cell in sight.map.cells() if sight.map.is_open(cell) and cell not in taken]
        yield Step("cell", say("ask-cell"), [Option(label, label) for label in free], "cell")

    def perform(self, play: AnyPlay) -> None:
        known = play.known()
        side = next((members for side, members in sides(known).items() if side == self.creature), None)
        moved, aim = side or [known.creature(self.creature)], play.map.cell(self.cell)
        others = [other for other in known.at(aim) if other not in moved and not play.ruleset.is_out(other)]
        if others or not known.map.is_open(aim):
            raise causes.no_footing(known, aim)
        cells = []
        for number, creature in enumerate(moved):
            cell = (
                placement.cell_near(play, aim, hidden=creature.hidden, leaving=moved[number:])
                if number
                else aim
            )
            if fog.covers(play, creature, cell):
                fog.swallow(play, _not_mid_action(play, creature.id))
            play.tell("creature-placed", who=play.change(creature, cell=cell), cell=cell.label)
            if creature.side == "party" and not creature.hidden:
                cells.append(cell)
        # On a map that awaits the party, nothing else would lift it.
        play.lift_fog(cells)


class Hide(GmAction):
    """Hide one of the GM's creatures from the players, or reveal it."""

    type: Literal["hide"] = "hide"
    creature: str
    hidden: bool = True
    sure: Sure = True

    label = "action-hide"
    icon = "eye-off"
    shelf = "fight"
    commands = ("hide",)

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight, heroes=False)))
        either = [Option(False, say("npc-in-view")), Option(True, say("npc-hidden"))]
        options = either if creature.fogged else [Option(not creature.hidden, "")]
        if not (yield Step("hidden", say("ask-hidden"), options, obvious=True)):
            yield confirmation(say("ask-sure-reveal-entry", name=creature.name))

    def perform(self, play: AnyPlay) -> None:
        creature = _not_mid_action(play, self.creature)
        if creature.hero:
            raise Refusal("not-for-heroes", who=creature.name)
        if self.hidden and creature.fogged:
            play.tell("creature-stays-hidden", who=play.change(creature, fogged=False))
        elif self.hidden == creature.hidden:
            raise Refusal("nothing-changes")
        elif self.hidden:
            play.tell("creature-vanished", who=creature)
            play.change(creature, hidden=True)
        else:
            play.reveal(creature)


class Remove(GmAction):
    """Take a creature, or a player's character, out of the game."""

    type: Literal["remove"] = "remove"
    creature: str
    sure: Sure = True

    label = "action-remove"
    icon = "user-round-x"
    shelf = "fight"
    commands = ("remove",)

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight)))
        yield confirmation(say("ask-sure-remove-creature", who=creature.name))

    def perform(self, play: AnyPlay) -> None:
        creature = _not_mid_action(play, self.creature)
        play.tell("creature-removed", who=creature)
        placement.remove(play, creature)


def _not_mid_action(play: AnyPlay, creature_id: str) -> Creature:
    """A waiting reaction names creatures, and must find them when it is answered."""
    creature: Creature = play.known().creature(creature_id)
    if question := play.blocking_question:
        raise Refusal("question-first", question=question.prompt)
    return creature
