"""The GM adds, moves, hides and removes creatures, and gives them things."""

from collections.abc import Mapping
from typing import Literal, TypeVar

from pydantic import Field

from rules.core import staging, turns
from rules.core.action import GmAction
from rules.core.choices import Irrelevant, Option, Step, Steps, creature_option
from rules.core.items import MOST_ITEMS, Item
from rules.core.names import clean_name, exactly, fold
from rules.core.phrases import Refusal, Text, say
from rules.core.play import AnyPlay
from rules.core.sight import AnySight
from rules.core.world import Creature

_HIDDEN = ("hidden", "скрыто", "скрыт", "скрыта", "скрытый", "скрытая", "скрытое", "скрытые", "скрытно")
Listed = TypeVar("Listed", Item, Creature)


def which_creature(sight: AnySight, heroes: bool = True) -> Step:
    options = [creature_option(creature) for creature in sight.creatures if heroes or not creature.hero]
    if not options:
        raise Irrelevant("no-creatures")
    return Step("creature", say("ask-creature"), options)


def _look_up(name: str, entries: Mapping[str, Listed]) -> Listed | None:
    return next(iter(exactly(name, [(e, (key, e.name.ru, e.name.en)) for key, e in entries.items()])), None)


def listed_items(sight: AnySight) -> list[Option]:
    ruleset = sight.ruleset
    return [Option(key, item.name, ruleset.describe_item(item)) for key, item in ruleset.items.items()]


def item_named(sight: AnySight, typed: str) -> Item:
    """From the game's list, or else a plain one."""
    name = clean_name(typed)
    return _look_up(name, sight.ruleset.items) or sight.ruleset.item_type(name=Text.of(name))


class AddNpc(GmAction):
    """Add a creature from the bestiary, or a plain one under any other name. It joins a fight that is on."""

    type: Literal["npc"] = "npc"
    name: str
    hidden: bool = False

    label = "action-npc"
    commands = ("npc",)

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        bestiary = [Option(key, creature.name) for key, creature in sight.ruleset.bestiary.items()]
        name = yield Step("name", say("ask-npc"), bestiary, "text")
        secret = sight.viewer.knows_secrets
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

    def perform(self, play: AnyPlay) -> None:
        name = clean_name(self.name)
        listed = _look_up(name, play.ruleset.bestiary)
        template = listed or play.ruleset.plain_creature(Text.of(name), hero=False)
        creature = staging.spawn(play, template.but(hidden=self.hidden))
        play.tell("creature-added", who=creature, cell=creature.cell.label)
        if not listed:
            with play.secretly():
                play.tell("creature-is-plain", who=creature)
        if play.in_fight:
            turns.enlist(play, creature)


class Give(GmAction):
    """Give an item from the game's list, or a plain one under any other name."""

    type: Literal["give"] = "give"
    creature: str
    item: str
    count: int | None = Field(
        None, ge=1, le=9999, description="Pieces; by default one, or one listed bundle."
    )

    label = "action-give"
    commands = ("give",)

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        yield which_creature(sight)
        item = item_named(sight, (yield Step("item", say("ask-item"), listed_items(sight), "text")))
        yield Step("count", say("ask-count"), (), "number", item.count, typed_only=True)

    def perform(self, play: AnyPlay) -> None:
        creature = play.known().creature(self.creature)
        if len(creature.items) >= MOST_ITEMS:
            raise Refusal("too-many-items", who=creature.name, limit=MOST_ITEMS)
        item = item_named(play, self.item)
        count = self.count or item.count
        what = creature.guard(say("item-counted", name=item.name, count=count), say("something"))
        play.tell("item-given", who=creature, item=what)
        play.ruleset.receive(play, creature, item.but(id=play.chance.new_id(), count=count))


class Place(GmAction):
    """Put a creature on any open cell, at no cost."""

    type: Literal["place"] = "place"
    creature: str
    cell: str

    label = "action-place"
    commands = ("place",)

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        yield which_creature(sight)
        taken = {creature.cell for creature in sight.creatures}
        free = [cell.label for cell in sight.map.cells() if sight.map.is_open(cell) and cell not in taken]
        yield Step("cell", say("ask-cell"), [Option(label, label) for label in free], "cell")

    def perform(self, play: AnyPlay) -> None:
        known = play.known()
        creature, cell = known.creature(self.creature), play.map.cell(self.cell)
        others = [other for other in known.at(cell) if other != creature and not play.ruleset.is_out(other)]
        if others or not play.map.is_open(cell):
            raise Refusal("cell-taken", cell=cell.label)
        play.tell("creature-placed", who=play.change(creature, cell=cell), cell=cell.label)


class Hide(GmAction):
    """Hide one of the GM's creatures from the players, or reveal it."""

    type: Literal["hide"] = "hide"
    creature: str
    hidden: bool = True

    label = "action-hide"
    commands = ("hide",)

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight, heroes=False)))
        yield Step("hidden", say("ask-hidden"), [Option(not creature.hidden, "")], obvious=True)

    def perform(self, play: AnyPlay) -> None:
        creature = _not_mid_action(play, self.creature)
        if creature.hero:
            raise Refusal("not-for-heroes", who=creature.name)
        if self.hidden == creature.hidden:
            raise Refusal("nothing-changes")
        if self.hidden:
            play.tell("creature-vanished", who=creature)
            play.change(creature, hidden=True)
        else:
            play.reveal(creature)


class Remove(GmAction):
    """Take a creature, or a player's character, out of the game."""

    type: Literal["remove"] = "remove"
    creature: str

    label = "action-remove"
    commands = ("remove",)

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        yield which_creature(sight)

    def perform(self, play: AnyPlay) -> None:
        creature = _not_mid_action(play, self.creature)
        play.tell("creature-removed", who=creature)
        staging.remove(play, creature)


def _not_mid_action(play: AnyPlay, creature_id: str) -> Creature:
    """A waiting reaction names creatures, and must find them when it is answered."""
    creature: Creature = play.known().creature(creature_id)
    if question := play.blocking_question:
        raise Refusal("question-first", question=question.prompt)
    return creature
