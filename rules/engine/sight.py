"""The game as one viewer knows it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Self, TypeAlias, TypeVar

from rules.engine.gear import secret_items
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.state import optics
from rules.engine.state.areas import NOWHERE, Area
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap, map_title
from rules.engine.state.optics import Lighting, Outlook
from rules.engine.state.posted_scenes import PostedScene
from rules.engine.state.world import C, F, Question, R, Records, Scene, World
from rules.engine.steps.choices import Forbidden, Irrelevant

if TYPE_CHECKING:
    from rules.engine.feature import Hooks, PageRoute
    from rules.engine.ruleset import Ruleset

Opts = TypeVar("Opts", bound=Frozen)
Book = TypeVar("Book")
H = TypeVar("H", bound="Hooks")
T = TypeVar("T")
#: How many members are named in the title of a group that has no name.
_NAMED = 2


@dataclass(frozen=True)
class Viewer:
    gm: bool = False
    #: The ids of the characters that this person has claimed.
    creatures: frozenset[str] = frozenset()
    #: The whole group will read the result, so even the GM is shown only what the party knows.
    in_public: bool = False
    #: The scene of the group that this person has turned to. Ignored unless it is in `own_scenes`.
    scene: str = ""
    #: Nobody has asked for the action: it was due (see `combat/due.py`).
    by_itself: bool = False

    @property
    def knows_secrets(self) -> bool:
        return self.gm and not self.in_public

    @property
    def confidants(self) -> frozenset[str]:
        """The creatures whose private matters may be shown here."""
        return frozenset() if self.in_public else self.creatures

    def is_privy_to(self, creature_id: str) -> bool:
        return self.knows_secrets or creature_id in self.confidants

    def controls(self, creature_id: str) -> bool:
        return self.gm or creature_id in self.creatures


_ALL_SEEING = Viewer(gm=True)


class Sight(Generic[C, F, Opts, Book]):
    """Read access to one scene. `Sight.of` leaves what is hidden or fogged out of the world altogether."""

    def __init__(self, ruleset: Ruleset[C, F, Opts, Book], world: World[C, F], viewer: Viewer) -> None:
        self.ruleset = ruleset
        self.book = ruleset.book
        self.world = world
        self.viewer = viewer
        self.scene_id = next(iter(world.scenes))
        if len(world.scenes) > 1:
            within_reach = self.own_scenes
            self.scene_id = viewer.scene if viewer.scene in within_reach else within_reach[0]
        self._kept_for: tuple[object, str] = (world, self.scene_id)
        self._kept: dict[object, Any] = {}

    @staticmethod
    def of(ruleset: Ruleset[C, F, Opts, Book], world: World[C, F], viewer: Viewer) -> Sight[C, F, Opts, Book]:
        return Sight(ruleset, world, _ALL_SEEING).known_to(viewer)

    def known_to(self, viewer: Viewer) -> Sight[C, F, Opts, Book]:
        """What the viewer knows of this sight's world. Players who know the same groups share the work."""
        world = self.world
        if viewer.knows_secrets:
            if any(scene.fight and scene.fight.owed for scene in world.scenes.values()):
                world = world.but(scenes={name: s.as_gm_sees_it() for name, s in world.scenes.items()})
            return Sight(self.ruleset, world, viewer)
        public, records = self.derived(_for_players, frozenset(_known_scenes(world, viewer)))
        records = _outside_fog(records.known_to(viewer.confidants), world)
        world = public if records is public.records else public.but(records=records)
        return Sight(self.ruleset.for_players, _without_private_questions(world, viewer), viewer)

    def hooks(self, kind: type[H]) -> H:
        return self.ruleset.hooks(kind)

    @property
    def routes(self) -> Mapping[str, PageRoute]:
        return self.ruleset.routes

    @property
    def is_split(self) -> bool:
        return self.has_other_scenes and sum(not scene.off_stage for scene in self.world.scenes.values()) > 1

    @property
    def has_other_scenes(self) -> bool:
        """The party is split, or a map is open off stage."""
        return len(self.world.scenes) > 1

    @property
    def own_scenes(self) -> list[str]:
        """The groups that the viewer may turn to: a player's own, and anyone else's all that they know."""
        world, viewer = self.world, self.viewer
        known = sorted(
            _known_scenes(world, viewer), key=lambda s: (s != world.settings.scene, world.scenes[s].number)
        )
        own = (world.creatures[name] for name in viewer.creatures & world.creatures.keys() if not viewer.gm)
        played = [c.scene for c in sorted(own, key=lambda c: (not c.hero, c.arrival)) if c.scene in known]
        return list(dict.fromkeys(played)) or known

    def turned_to(self, scene_id: str) -> Self:
        """The same knowledge, from another group that the viewer knows of."""
        turned = object.__new__(type(self))
        vars(turned).update(vars(self))
        turned.scene_id, turned.viewer = scene_id, replace(self.viewer, scene=scene_id)
        return turned

    def scene_named(self, fields: Mapping[str, Any], creature_fields: Iterable[str]) -> str:
        """The group whose turn, question, posted scene or creature an action names, or else this one."""
        named = [self.find(name) for field in creature_fields if isinstance(name := fields.get(field), str)]
        for name in self.own_scenes:
            scene, posted = self.world.scenes[name], self.record(PostedScene, name)
            if (
                (scene.fight and fields.get("turn") and scene.fight.has_turn(fields["turn"]))
                or any(question.id == fields.get("question") for question in scene.questions)
                or (posted and posted.token == fields.get("scene"))
                or any(creature and creature.scene == name for creature in named)
            ):
                return name
        return self.scene_id

    @property
    def group(self) -> str:
        """The `Record.group` of this group's records: empty for the main group."""
        return "" if self.scene_id == self.world.settings.scene else self.scene_id

    @property
    def companions(self) -> list[C]:
        """The party's creatures in this group."""
        return [c for c in self.creatures if (c.hero or c.side == "party") and not c.hidden]

    @property
    def group_name(self) -> Value:
        if self.scene.off_stage:
            return say("off-stage", name=map_title(self.scene.name))
        heroes = [c.name for c in self.companions if c.hero] or [c.name for c in self.companions]
        more = say("group-more", count=len(heroes) - _NAMED) if len(heroes) > _NAMED else ""
        listed = joined(joined(*heroes[:_NAMED]), more, separator=" ")
        return self.scene.name or (listed if heroes else self.scene.title)

    @property
    def options(self) -> Opts:
        return self.ruleset.options_from(self.world.settings.options)

    @property
    def scene(self) -> Scene[F]:
        return self.world.scenes[self.scene_id]

    @property
    def map(self) -> BattleMap:
        return self.world.maps[self.scene_id]

    @property
    def lighting(self) -> Lighting:
        outlook = self.world.outlooks.get(self.scene_id)
        return outlook.lighting if outlook else self.derived(_lighting)

    @property
    def in_sight(self) -> Area | None:
        """The cells that the party sees now. None if the fog is lifted by hand, or there is no party yet."""
        if not self.world.settings.sight:
            return None
        outlook = self.world.outlooks.get(self.scene_id)
        return outlook.seen if outlook else self.derived(_in_sight)

    def eyes(self, creature: C) -> optics.Eyes:
        return optics.BLIND if self.ruleset.is_out(creature) else self.ruleset.eyes(self, creature)

    @property
    def fight(self) -> F:
        if self.scene.fight is None:
            raise Refusal("no-fight")
        return self.scene.fight

    @property
    def in_fight(self) -> bool:
        return self.scene.fight is not None

    @property
    def current(self) -> C | None:
        """Whose turn it is, if there is a fight and the viewer may know."""
        fight = self.scene.fight
        return self.find(fight.current) if fight and fight.current else None

    @property
    def blocking_question(self) -> Question | None:
        return next((question for question in self.scene.questions if question.blocking), None)

    @property
    def creatures(self) -> list[C]:
        """Everyone in the scene, in order of arrival."""
        return list(self.derived(_in_order_of_arrival))

    def derived(self, work_out: Callable[..., T], *given: Hashable) -> T:
        """What follows from the world and the scene alone. It is kept with the world, for all its sights.

        So `work_out` gets a sight with no viewer, and then what is `given`. Its result may hold neither.
        """
        key, kept = (work_out, self.ruleset, self.scene_id, given), self.world.derived
        if key not in kept:
            impersonal = object.__new__(Sight)
            impersonal.ruleset, impersonal.book, impersonal.world = self.ruleset, self.book, self.world
            impersonal.scene_id, impersonal._kept_for = self.scene_id, (None, "")
            kept[key] = work_out(impersonal, *given)
        result: T = kept[key]
        return result

    def once(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Caches `work_out()` for this viewer until the world changes. A result may not hold the sight."""
        if self._kept_for[0] is not self.world or self._kept_for[1] != self.scene_id:
            self._kept_for, self._kept = (self.world, self.scene_id), {}
        if key not in self._kept:
            self._kept[key] = work_out()
        result: T = self._kept[key]
        return result

    def at_length(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """As `once`, for work that may take long. A server's sight has it done off the event loop."""
        return self.once(key, work_out)

    @property
    def combatants(self) -> list[C]:
        return [self.world.creatures[name] for name in self.fight.order]

    def find(self, creature_id: str) -> C | None:
        return self.world.creatures.get(creature_id)

    def creature(self, creature_id: str) -> C:
        creature = self.find(creature_id)
        if creature is None or creature.scene != self.scene_id:
            raise Refusal("creature-unknown")
        return creature

    def controlled(self, creature_id: str) -> C:
        """As `creature`, for one that the viewer must be allowed to play."""
        creature = self.creature(creature_id)
        if not self.viewer.controls(creature_id):
            raise Forbidden("not-your-creature", who=creature.name)
        return creature

    def record(self, kind: type[R], record_id: str = "") -> R | None:
        key, records = f"{kind.kind}:{record_id}", self.world.records
        found = records.get(key)
        if kind.sharing != "common" and self.group:
            found = records.get(f"{key}@{self.group}", found if kind.sharing == "learned" else None)
        return found if isinstance(found, kind) else None

    def records(self, kind: type[R]) -> list[R]:
        """This group's records of one kind. Their order may change, so sort them."""
        found = self.world.records.of_kind(kind)
        if kind.sharing == "common" or not self.has_other_scenes:
            return found
        shared = {r.id: r for r in found if not r.group and kind.sharing == "learned"}
        return list((shared | {r.id: r for r in found if r.group == self.group}).values())

    @cached_property
    def unknown_items(self) -> frozenset[str]:
        """The ids of others' secret items. They stay in the world, so that no action can lose one."""
        others = (c for c in self.derived(_keepers_of_secrets) if not self.viewer.is_privy_to(c.id))
        return frozenset(item.id for c in others for item in c.secret_items if item.is_concealed)

    @cached_property
    def unknown_names(self) -> frozenset[str]:
        """The names of `unknown_items`, as `secret_items` takes them."""
        items = (item for creature in self.world.creatures.values() for item in creature.secret_items)
        return secret_items.names_of(item for item in items if item.id in self.unknown_items)

    @contextmanager
    def discreetly(self) -> Iterator[None]:
        """Keeps secret items' names out of a refusal, and tells a hidden group's player where to play."""
        try:
            yield
        except Refusal as refusal:
            if self.unknown_items:
                refusal.phrase = secret_items.phrase_without(refusal.phrase, self.unknown_names)
            if isinstance(refusal, Forbidden | Irrelevant) and self.is_out_of_sight:
                raise Forbidden("group-is-hidden") from None
            raise

    @property
    def is_out_of_sight(self) -> bool:
        """Whether this is a player in the group chat, all of whose creatures are in a hidden group."""
        own = self.viewer.creatures
        return self.viewer.in_public and not self.viewer.gm and bool(own) and not any(map(self.find, own))

    def at(self, cell: Cell) -> list[C]:
        return [creature for creature in self.creatures if creature.cell == cell]


AnySight: TypeAlias = Sight[Any, Any, Any, Any]


def _in_order_of_arrival(sight: AnySight) -> list[Any]:
    present = (c for c in sight.world.creatures.values() if c.scene == sight.scene_id)
    return sorted(present, key=lambda creature: creature.arrival)


def _keepers_of_secrets(sight: AnySight) -> list[Any]:
    return [creature for creature in sight.world.creatures.values() if creature.secret_items]


def _lighting(sight: AnySight) -> Lighting:
    """One who hides covers their light. One who is merely out of sight does not."""
    is_on = sight.world.settings.sight

    def torches() -> Iterator[Cell]:
        for creature in sight.creatures:
            if (not creature.hidden or (is_on and creature.fogged)) and sight.ruleset.shines(creature):
                yield creature.cell
        yield from sight.ruleset.dropped_lights(sight)

    return optics.lighting_of(sight.map, torches())


def _in_sight(sight: AnySight) -> Area | None:
    ground, seen = sight.map, NOWHERE
    party = [c for c in sight.creatures if c.side == "party" and not c.hidden]
    if not party and not sight.scene.off_stage:
        return None
    for creature in party:
        if not (ground.awaits_party and creature.cell in ground.fog):
            seen |= optics.seen_from(ground, sight.lighting, creature.cell, sight.eyes(creature))
    return seen - ground.veiled


def _for_players(whole: Sight[C, F, Any, Any], known: Set[str]) -> tuple[World[C, F], Records]:
    """The world of all who know these groups, with its questions yet to be filtered, and all its records."""
    world = _without_hidden_groups(whole.world, known)
    if world.settings.sight and not world.outlooks:
        each = {name: Sight(whole.ruleset, whole.world, Viewer(True, scene=name)) for name in world.scenes}
        world = world.but(outlooks={name: seen for name, group in each.items() if (seen := _outlook(group))})
    world = _without_hidden(world)
    if any(ground.fog or ground.doors for ground in world.maps.values()):
        world = world.but(maps={name: each.under_fog(whole.ruleset.fog) for name, each in world.maps.items()})
    # Without facts, a player's world may equal the GM's, and then the two share their caches.
    if any(creature.facts for creature in world.creatures.values()):
        world = world.but(hides_facts=True)
    public = _outside_fog(world.records.known_to(frozenset()), whole.world)
    return world.but(records=public), world.records


def _outlook(group: AnySight) -> Outlook | None:
    """What the group sees. Light counts only there and on known creatures, or it would show what is not."""
    if (seen := group.in_sight) is None:
        return None
    known = optics.obstacles_of(group.map).floor_of(seen) | (c.cell for c in group.creatures if not c.hidden)
    return Outlook(seen, Lighting(group.lighting.bright & known, group.lighting.lit & known))


def _known_scenes(world: World[C, F], viewer: Viewer) -> set[str]:
    own = {world.creatures[name].scene for name in viewer.confidants if name in world.creatures}
    return {name for name, s in world.scenes.items() if not s.hidden or viewer.knows_secrets or name in own}


def _without_hidden_groups(world: World[C, F], known: Set[str]) -> World[C, F]:
    if len(known) == len(world.scenes):
        return world
    creatures = {name: creature for name, creature in world.creatures.items() if creature.scene in known}
    unknown = (world.scenes.keys() - known) | (world.creatures.keys() - creatures.keys())
    theirs = frozenset(key for name in unknown for key in world.records.by_owner.get(name, ()))
    return world.but(
        scenes={name: scene for name, scene in world.scenes.items() if name in known},
        maps={name: ground for name, ground in world.maps.items() if name in known},
        creatures=creatures,
        entered=world.entered.within(known),
        records=world.records.without(theirs),
    )


def _outside_fog(records: Records, world: World[C, F]) -> Records:
    if not any(ground.fog for ground in world.maps.values()):
        return records
    spots = records.spots.items()
    return records.without(frozenset(key for key, (scene, cell) in spots if cell in world.maps[scene].fog))


def _without_private_questions(world: World[C, F], viewer: Viewer) -> World[C, F]:
    for name, scene in world.scenes.items():
        known = tuple(q for q in scene.questions if not q.private or viewer.is_privy_to(q.creature))
        if len(known) < len(scene.questions):
            world = world.but(scenes={**world.scenes, name: scene.but(questions=known)})
    return world


def _without_hidden(world: World[C, F]) -> World[C, F]:
    shown = {name: creature for name, creature in world.creatures.items() if not creature.hidden}
    if len(shown) == len(world.creatures):
        return world

    def only_shown(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if name in shown)

    def strip(scene: Scene[F]) -> Scene[F]:
        fight = scene.fight
        if fight:
            fight = fight.but(order=only_shown(fight.order), queue=only_shown(fight.queue))
            fight = fight.but(owed=(), lurkers=(), ambushers=only_shown(fight.ambushers))
            if fight.current in world.creatures and fight.current not in shown:
                fight = fight.but(current=None, turn="")
        return scene.but(fight=fight, questions=tuple(q for q in scene.questions if q.creature in shown))

    return world.but(creatures=shown, scenes={name: strip(s) for name, s in world.scenes.items()})
