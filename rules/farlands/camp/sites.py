"""Where the party is staying: its camp, its roof, and the time that it has for work."""

from collections.abc import Mapping
from typing import Literal, Self, get_args

from pydantic import Field

from rules.engine.language.phrases import Refusal, Value
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell
from rules.engine.state.world import Record
from rules.engine.steps.choices import Irrelevant
from rules.farlands.presets import WORKPLACES, Workplace
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Need

Chore = Literal["hunt", "snare", "fence", "scout", "forage", "bed", "meditate"]
CHORES: tuple[Chore, ...] = get_args(Chore)
Roof = Literal["none", "shelter", "workshop"]
Noise = Literal["creaking", "hush", "usual", "din", "roar"]
_LASTING: tuple[Chore, ...] = ("snare", "fence", "bed")
_MOST_NOTES = 12


class Find(Frozen):
    item: str
    count: int


class Camper(Frozen):
    #: The chores done this evening, and whether each went well.
    chores: Mapping[Chore, bool] = Field(default_factory=dict)
    #: A few words on each thing done this evening, for the morning's summary.
    deeds: tuple[Value, ...] = ()
    #: The needs that it has eaten or drunk for this evening.
    met: tuple[Need, ...] = ()
    meditated: int = 0
    ready: bool = False


class Camp(Record):
    """An open camp, under its scene's id."""

    kind = "camp"
    difficulty: int = USUAL_DIFFICULTY
    water: bool = True
    #: What each chore brings in if it goes well.
    finds: Mapping[Chore, Find] = Field(default_factory=dict)
    #: The check that scouting takes, and what it learns. With no report, the GM is asked for one.
    scouting: str = "notice"
    report: str = ""
    #: Whether the Survival check found a good place; None until it is rolled.
    good: bool | None = None
    campers: Mapping[str, Camper] = Field(default_factory=dict)
    watches: tuple[str, ...] = ()

    def known_to(self, creatures: frozenset[str]) -> Self:
        return self.but(difficulty=0, finds={}, report="")

    def camper(self, fighter: Fighter) -> Camper:
        return self.campers.get(fighter.id) or Camper()


class Reshaped(Frozen):
    cell: Cell
    was: str
    now: str
    minutes: int
    #: The id of the cell's map. Empty in what was stored before maps had ids.
    map: str = ""


class Site(Record):
    """What is lasting about the place, under its scene's id."""

    kind = "site"
    roof: Roof = "none"
    #: How well the place hides a sneak's steps.
    noise: Noise = "usual"
    #: Cells that a miracle has changed for a time.
    reshaped: tuple[Reshaped, ...] = ()

    def known_to(self, creatures: frozenset[str]) -> Self:
        return self.but(reshaped=())


def party(sight: GameSight) -> list[Fighter]:
    return [c for c in sight.creatures if c.side == "party" and not c.dead and not c.hidden]


def in_party(creature: Fighter | None) -> Fighter | None:
    """The creature, if a page may be about it. An enemy's page would show its numbers in the group chat."""
    return creature if creature and creature.side == "party" and not creature.dead else None


def camp_of(sight: GameSight) -> Camp | None:
    return sight.record(Camp, sight.scene_id)


def open_camp(sight: GameSight) -> Camp:
    camp = camp_of(sight)
    if camp is None:
        raise Irrelevant("farlands-no-camp")
    return camp


def in_camp(sight: GameSight) -> None:
    open_camp(sight)


def site_of(sight: GameSight) -> Site:
    return sight.record(Site, sight.scene_id) or Site(id=sight.scene_id)


def workplace(sight: GameSight) -> Workplace:
    """A field workshop is set up only in camp."""
    roof, camped = site_of(sight).roof, camp_of(sight) is not None
    carried = (i.key for c in party(sight) for i in c.items if not i.is_concealed) if camped else ()
    if roof == "workshop" or "field_workshop" in carried:
        return "workshop"
    return "camp" if camped or roof == "shelter" else "field"


def is_fit_for(sight: GameSight, place: Workplace) -> bool:
    return WORKPLACES.index(workplace(sight)) >= WORKPLACES.index(place)


def time_left(sight: GameSight, fighter: Fighter) -> int:
    """What remains of a stretch of work: an evening, or a day in a workshop."""
    stretch = (8 if site_of(sight).roof == "workshop" else 4) * clock.HOUR
    return max(0, stretch - fighter.worked - fighter.busy)


def need_time(sight: GameSight, fighter: Fighter, minutes: int) -> None:
    if minutes > (left := time_left(sight, fighter)) and not is_waived(fighter, "repeat"):
        needed = clock.show_span(minutes)
        raise Refusal("farlands-no-time", needed=needed, left=clock.show_span(left)).waivable("repeat")


def spend_time(play: GamePlay, fighter: Fighter, minutes: int) -> None:
    """Counts a job's minutes, by which `shifts.work` moves the clock. One that does not fit goes on later."""
    me = play.fresh(fighter)
    if minutes > time_left(play, me):
        begun = me.shift_from if me.busy else play.scene.clock % clock.DAY
        play.change(me, busy=me.busy + minutes, shift_from=begun)
    else:
        play.change(me, worked=me.worked + minutes)


def need_unwearied(sight: GameSight, fighter: Fighter) -> None:
    camp = camp_of(sight)
    if camp and "hunt" in camp.camper(fighter).chores and not is_waived(fighter, "repeat"):
        raise Refusal("farlands-after-the-hunt").waivable("repeat")


def change_camper(play: GamePlay, fighter: Fighter, **changes: object) -> None:
    if camp := camp_of(play):
        play.keep(camp.but(campers={**camp.campers, fighter.id: camp.camper(fighter).but(**changes)}))


def note(play: GamePlay, fighter: Fighter, done: Value) -> None:
    if camp := camp_of(play):
        change_camper(play, fighter, deeds=(*camp.camper(fighter).deeds, done)[-_MOST_NOTES:])


def note_meal(play: GamePlay, fighter: Fighter, *needs: Need) -> None:
    if camp := camp_of(play):
        change_camper(play, fighter, met=tuple(dict.fromkeys((*camp.camper(fighter).met, *needs))))


def start_afresh(play: GamePlay) -> None:
    """A new evening in the same camp. What was built or set still stands."""
    if camp := camp_of(play):
        campers = {
            name: Camper(chores={chore: True for chore in _LASTING if camper.chores.get(chore)})
            for name, camper in camp.campers.items()
        }
        play.keep(camp.but(campers=campers))


def restore_cells(play: GamePlay, minutes: int) -> None:
    """A reshaped cell turns back, unless the GM has since painted over it or someone would be walled in."""
    site = site_of(play)
    if not site.reshaped:
        return
    # A cell of a map that the party has left waits for them to return.
    due = [old for old in site.reshaped if old.minutes <= minutes and old.map in ("", play.map.id)]
    for old in reversed(due):
        ground, cell = play.map, old.cell
        unchanged = ground.holds(cell) and ground.rows[cell.y][cell.x] == old.now and old.was in ground.legend
        if unchanged and not (ground.legend[old.was].blocks and play.at(cell)):
            play.put_map(ground.painted([cell], old.was))
            with play.secretly(cell in ground.fog):
                play.tell("cell-painted", cell=cell.label, terrain=ground.legend[old.was].name)
    lasting = (old.but(minutes=max(0, old.minutes - minutes)) for old in site.reshaped if old not in due)
    play.keep(site.but(reshaped=tuple(lasting)))
