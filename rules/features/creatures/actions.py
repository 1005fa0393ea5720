"""The GM adds, moves, hides and removes creatures."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.combat import turns
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.gear.belongings import look_up
from rules.engine.language.names import clean_name, fold
from rules.engine.language.phrases import Refusal, Text, Value, joined, say
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay
from rules.engine.scene import groups, placement
from rules.engine.sight import AnySight, Sight
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature
from rules.engine.steps import causes
from rules.engine.steps.choices import Asking, Cells, Option, Step, Sure, confirmation, insist, promised
from rules.engine.steps.prompts import ask_cell, side_option, which_creature
from rules.features.creatures import bands

Along = Annotated[str, Field(max_length=4000, description="Ids of others to do it to, with spaces between.")]

_HIDDEN = ("hidden", "скрыт", "скрытно")
_BAND = ("band", "шайка", "шайкой")
_MOST_REMEMBERED = 256
_VITALS: dict[tuple[object, ...], Mapping[str, Value]] = {}


class AddNpc(GmAction, type="npc"):
    """Add a creature from the bestiary, or a plain one under any other name. It joins a fight that is on.

    With `cells`, one appears on each.
    """

    name: str
    count: int = Field(
        1, ge=1, le=placement.MOST_CREATURES, description="Any beyond the `cells` stand nearby."
    )
    number: int | None = Field(None, ge=0, le=9999, description="Goes after the name: `Goblin 7`.")
    hidden: bool = False
    on_cells: bool = Field(False, description="In a draft: ask for `cells`.")
    cells: Cells = ""
    band: bool = Field(False, description="Several make a band, with one initiative.")

    icon = "user-round-plus"
    moments = ("fight", "preparing")
    shelf = "fight"
    commands = ("npc",)
    shortcut = "under_map"
    listed = Ranks(gm_everyday=30)
    preparation = "between-fights"

    def steps(self, sight: AnySight) -> Steps:
        secret = sight.viewer.knows_secrets
        listing = partial(_bestiary_options, sight, with_vitals=secret and not self.is_request)
        bestiary = promised(listing, one_is_open=bool(sight.ruleset.bestiary))
        name = yield Step("name", say("ask-npc"), bestiary, "text", noun="creature")
        count = yield Step("count", say("ask-count"), (), "number", 1, typed_only=True)
        in_public = None if secret else say("secret-in-public")
        options = [
            Option(False, say("npc-in-view")),
            Option(True, say("npc-hidden"), names=_HIDDEN, refusal=in_public),
        ]
        # An announced secret cannot be taken back, so a misplaced «hidden» is asked about.
        usual = None if any(word in fold(name) for word in _HIDDEN) else False
        hidden = yield Step("hidden", say("ask-hidden"), options, default=usual, obvious=True)
        ways = [Option(False, say("npc-anywhere")), Option(True, say("npc-on-cells"))]
        cells = self.cells
        if (yield Step("on_cells", say("ask-npc-where"), ways, default=False, typed_only=True)):
            cells = yield Step("cells", say("ask-npc-cells"), (), "cell", many=True)
        places: Sequence[Cell | None] = _free_cells(sight, cells) if cells else [None]
        kinds = [
            Option(False, say("npc-apart"), say("npc-apart-hint")),
            Option(True, say("npc-as-band"), say("npc-as-band-hint"), names=_BAND),
        ]
        is_alone = max(count, len(places)) < 2
        band = yield Step("band", say("ask-npc-band"), kinds, default=False, typed_only=is_alone)
        if band and is_alone:
            raise Refusal("band-too-small")
        return partial(self._add, clean_name(name), count, hidden, band, places)

    def _add(
        self, name: str, count: int, hidden: bool, band: bool, cells: Sequence[Cell | None], play: AnyPlay
    ) -> None:
        listed = look_up(name, play.ruleset.bestiary)
        template = (listed or play.ruleset.plain_creature(Text.of(name), hero=False)).but(hidden=hidden)
        if band:
            template = template.but(band=play.chance.new_id())
        if self.number is not None:
            numbered = placement.numbered(template.name, self.number)
            # If that number is taken, `spawn` gives a free one, which must not stand after this one.
            if not placement.is_name_taken(numbered, list(play.known().creatures)):
                template = template.but(name=numbered)
        added = [placement.spawn(play, template, cell) for cell in cells]
        while len(added) < count:
            cell = placement.cell_near(play, added[0].cell, hidden=added[0].hidden)
            added.append(placement.spawn(play, template.but(facing=added[0].facing), cell))
        for creature in added:
            play.tell("creature-added", who=creature, cell=creature.cell.label)
        if band:
            bands.tell_formed(play, added)
        if not listed:
            with play.secretly():
                play.tell("creature-is-plain", who=added[0])
        if play.in_fight:
            for creature in added:
                turns.enlist(play, creature)


def _free_cells(sight: AnySight, typed: str) -> list[Cell]:
    cells = sight.map.read_cells(typed)
    taken = {c.cell for c in sight.creatures if not sight.ruleset.is_out(c)}
    free = [cell for cell in cells if sight.map.is_open(cell) and cell not in taken]
    if not free:
        raise causes.no_footing(sight, cells[0])
    return free


def _bestiary_options(sight: AnySight, *, with_vitals: bool) -> list[Option]:
    vitals = _bestiary_vitals(sight) if with_vitals else {}
    return [
        Option(key, creature.name, vitals.get(key, ""), group=say(f"bestiary-group-{group}"))
        for group in ("armed", "beasts", "own")
        for key, creature in sight.ruleset.bestiary.items()
        if _bestiary_group(sight, key) == group
    ]


def _bestiary_group(sight: AnySight, key: str) -> str:
    if ("creature", key) in sight.ruleset.own_entries:
        return "own"
    return "beasts" if all(item.natural for item in sight.ruleset.bestiary[key].items) else "armed"


def _bestiary_vitals(sight: AnySight) -> Mapping[str, Value]:
    """The hints of the bestiary's list. They are cached by the game's options, since each step lists it."""
    ruleset = sight.ruleset
    key = (ruleset, *sight.world.settings.options.items())
    if key not in _VITALS:
        if len(_VITALS) >= _MOST_REMEMBERED:
            _VITALS.clear()
        scenes = {sight.scene_id: sight.scene.but(fight=None, questions=())}
        alone = Sight(ruleset, sight.world.but(creatures={}, scenes=scenes, records={}), sight.viewer)
        _VITALS[key] = {
            name: ruleset.hooks(DisplayHooks).token_summary(alone, c).vitals
            for name, c in ruleset.bestiary.items()
        }
    return _VITALS[key]


class Place(GmAction, type="place"):
    """Put a creature on any open cell, or a whole side on and around it, at no cost."""

    creature: str = Field(description="A creature's id, `party` or `enemy`.")
    cell: str
    along: str = Field("", max_length=4000, description="Ids of others who move as far, with spaces between.")

    icon = "map-pin"
    shelf = "map"
    commands = ("place",)
    shortcut = "button"
    preparation = "between-fights"

    def steps(self, sight: AnySight) -> Steps:
        anyone, sides = which_creature(sight, say("ask-whom")), placement.sides(sight)
        chosen = yield replace(anyone, options=[*anyone.options, *map(side_option, sides)])
        taken = {creature.cell for creature in sight.creatures if creature not in sides.get(chosen, ())}
        aim = yield from ask_cell(sight, say("ask-cell"), taken, is_request=self.is_request)
        moved = sides.get(chosen) or [sight.creature(chosen)]
        if self.along.strip():
            others = [sight.creature(name) for name in self.along.split()]
            return partial(_place_each, _shifted(sight, [*moved, *others], aim))
        placement.need_footing(sight, moved, aim)
        return lambda play: placement.place(play, moved, aim)


def _shifted(sight: AnySight, moved: Sequence[Creature], aim: Cell) -> dict[str, Cell]:
    """Each creature's cell, if the first goes to `aim` and all keep their formation."""
    across, down = aim.x - moved[0].cell.x, aim.y - moved[0].cell.y
    cells = {}
    for creature in moved:
        cell = cells[creature.id] = Cell(creature.cell.x + across, creature.cell.y + down)
        if not sight.map.holds(cell):
            raise Refusal("place-off-map", who=creature.name)
        placement.need_footing(sight, moved, cell)
    return cells


def _place_each(cells: Mapping[str, Cell], play: AnyPlay) -> None:
    for name, cell in cells.items():
        placement.place(play, [play.creature(name)], cell)


class Hide(GmAction, type="hide"):
    """Hide the GM's creatures from the players, or reveal them. Those `along` that already are so stay so."""

    creature: str
    along: Along = ""
    hidden: bool = True
    sure: Sure = True

    icon = "eye-off"
    shelf = "fight"
    commands = ("hide",)
    shortcut = "button"

    def steps(self, sight: AnySight) -> Steps:
        step = which_creature(sight, say("ask-whom"), heroes=False)
        heroes = [
            Option(c.id, c.name, refusal=say("not-for-heroes", who=c.name), unlisted=True)
            for c in sight.creatures
            if c.hero
        ]
        creature = sight.creature((yield replace(step, options=[*step.options, *heroes])))
        named = yield from _with_others(sight, creature)
        if hero := next((each for each in named if each.hero), None):
            raise Refusal("not-for-heroes", who=hero.name)
        # One that only the fog hides can go either way.
        changing = {way: [c for c in named if c.fogged or c.hidden != way] for way in (False, True)}
        ways = [way for way, creatures in changing.items() if creatures]
        either = [Option(False, say("npc-in-view")), Option(True, say("npc-hidden"))]
        options = either if len(ways) > 1 else [Option(ways[0], "")]
        same = Refusal("nothing-changes")
        hidden = yield Step("hidden", say("ask-hidden"), options, obvious=True, if_unlisted=same)
        if not hidden:
            yield confirmation(say("ask-sure-reveal-entry", name=_names(changing[hidden])))
        return partial(_hide_or_reveal, changing[hidden], hidden)


def _hide_or_reveal(creatures: Sequence[Creature], hidden: bool, play: AnyPlay) -> None:
    insist(groups.why_busy(play))
    # Revealing one may renumber the others.
    for creature in map(play.fresh, creatures):
        if not hidden:
            play.reveal(creature)
        elif creature.fogged:
            play.tell("creature-stays-hidden", who=play.change(creature, fogged=False))
        else:
            play.tell("creature-vanished", who=creature)
            play.change(creature, hidden=True)


def _with_others(sight: AnySight, first: Creature) -> Asking[list[Creature]]:
    along = yield Step("along", "", (), "text", default="", typed_only=True, preset=True)
    return list({each.id: each for each in (first, *map(sight.creature, along.split()))}.values())


def _names(creatures: Sequence[Creature]) -> Value:
    return creatures[0].name if len(creatures) == 1 else joined(*(each.name for each in creatures))


class Remove(GmAction, type="remove"):
    """Take a creature, or a player's character, out of the game."""

    creature: str
    along: Along = ""
    sure: Sure = True

    icon = "user-round-x"
    shelf = "fight"
    commands = ("remove",)
    shortcut = "button"
    preparation = "between-fights"

    def steps(self, sight: AnySight) -> Steps:
        named = yield from _with_others(sight, sight.creature((yield which_creature(sight, say("ask-whom")))))
        question = "ask-sure-remove-creatures" if len(named) > 1 else "ask-sure-remove-creature"
        yield confirmation(say(question, who=_names(named)))
        # Whoever is up goes last, or the turn might pass to one that is about to go too.
        named.sort(key=lambda creature: creature == sight.current)

        def change(play: AnyPlay) -> None:
            insist(groups.why_busy(play))
            for creature in map(play.fresh, named):
                play.tell("creature-removed", who=creature)
                placement.remove(play, creature)

        return change
