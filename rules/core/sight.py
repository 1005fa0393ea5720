"""The game as one viewer knows it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from rules.core import secrets
from rules.core.frozen import Frozen
from rules.core.grid import Cell
from rules.core.maps import BattleMap, Terrain
from rules.core.phrases import Refusal
from rules.core.world import C, F, Question, R, Scene, World

if TYPE_CHECKING:
    from rules.core.ruleset import Ruleset

Opts = TypeVar("Opts", bound=Frozen)
Book = TypeVar("Book")


@dataclass(frozen=True)
class Viewer:
    gm: bool = False
    #: The ids of the characters that this person has claimed.
    creatures: frozenset[str] = frozenset()
    #: The whole group will read the result, so even the GM is shown only what the party knows.
    in_public: bool = False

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


class Sight(Generic[C, F, Opts, Book]):
    """Read access to one scene. `Sight.of` leaves what is hidden or fogged out of the world altogether."""

    def __init__(self, ruleset: Ruleset[C, F, Opts, Book], world: World[C, F], viewer: Viewer) -> None:
        self.ruleset = ruleset
        self.book = ruleset.book
        self.world = world
        self.viewer = viewer
        own = sorted(viewer.creatures & world.creatures.keys())
        self.scene_id = world.creatures[own[0]].scene if own and not viewer.gm else world.settings.scene

    @staticmethod
    def of(ruleset: Ruleset[C, F, Opts, Book], world: World[C, F], viewer: Viewer) -> Sight[C, F, Opts, Book]:
        if not viewer.knows_secrets:
            known = ((key, record.known_to(viewer.confidants)) for key, record in world.records.items())
            world = replace(_without_hidden(world), records={key: record for key, record in known if record})
            world = _without_private_questions(_under_fog(world, ruleset.fog), viewer)
        return Sight(ruleset, world, viewer)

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
        present = (c for c in self.world.creatures.values() if c.scene == self.scene_id)
        return sorted(present, key=lambda creature: creature.arrival)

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

    def record(self, kind: type[R], record_id: str = "") -> R | None:
        found = self.world.records.get(f"{kind.kind}:{record_id}")
        return found if isinstance(found, kind) else None

    def records(self, kind: type[R]) -> list[R]:
        """In no order that lasts: sort them by something of their own."""
        return [record for record in self.world.records.values() if isinstance(record, kind)]

    @cached_property
    def unknown_items(self) -> frozenset[str]:
        """The ids of others' secret items. They stay in the world, so that no action can lose one."""
        others = (c for c in self.world.creatures.values() if not self.viewer.is_privy_to(c.id))
        return frozenset(item.id for creature in others for item in creature.items if item.is_concealed)

    @cached_property
    def unknown_names(self) -> frozenset[int]:
        """Those items' names, for `secrets`."""
        items = (item for creature in self.world.creatures.values() for item in creature.items)
        return secrets.names_of(item for item in items if item.id in self.unknown_items)

    @contextmanager
    def discreetly(self) -> Iterator[None]:
        """Keep those names out of a refusal raised inside."""
        try:
            yield
        except Refusal as refusal:
            if self.unknown_items:
                refusal.phrase = secrets.phrase_without(refusal.phrase, self.unknown_names)
            raise

    def at(self, cell: Cell) -> list[C]:
        return [creature for creature in self.creatures if creature.cell == cell]


AnySight: TypeAlias = Sight[Any, Any, Any, Any]


def _under_fog(world: World[C, F], fog: Terrain) -> World[C, F]:
    if not any(ground.fog for ground in world.maps.values()):
        return world
    spots = {key: record.lies_on() for key, record in world.records.items()}
    covered = {key for key, spot in spots.items() if spot and spot[1] in world.maps[spot[0]].fog}
    return replace(
        world,
        maps={name: ground.under_fog(fog) if ground.fog else ground for name, ground in world.maps.items()},
        records={key: record for key, record in world.records.items() if key not in covered},
    )


def _without_private_questions(world: World[C, F], viewer: Viewer) -> World[C, F]:
    for name, scene in world.scenes.items():
        known = tuple(q for q in scene.questions if not q.private or viewer.is_privy_to(q.creature))
        if len(known) < len(scene.questions):
            world = replace(world, scenes={**world.scenes, name: scene.but(questions=known)})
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
            if fight.current in world.creatures and fight.current not in shown:
                fight = fight.but(current=None, turn="")
        return scene.but(fight=fight, questions=tuple(q for q in scene.questions if q.creature in shown))

    return replace(world, creatures=shown, scenes={name: strip(s) for name, s in world.scenes.items()})
