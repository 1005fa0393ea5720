"""A campaign as it stood after one commit."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import Any, TypeVar

from pydantic import ValidationError

from backend.store.campaign.campaigns import CampaignRow, Member
from backend.store.database import Database
from backend.table import feature, games
from backend.table.corrections.past import Past
from backend.table.faults import contained
from backend.table.table_action import TableSight
from content.wording import Reader
from rules.engine.action import Action, Menu
from rules.engine.language import field_errors
from rules.engine.language.phrases import Language, Refusal, joined, say
from rules.engine.memo import Memo
from rules.engine.ruleset import AnyRuleset
from rules.engine.sight import AnySight, Sight, Viewer
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import World
from rules.engine.steps.choices import Forbidden
from rules.engine.steps.offers import Offer, Progress, offers
from rules.features.homebrew.entries import ruleset_of

T = TypeVar("T")

#: What the group chat may be shown.
PARTY = Viewer()
# The keys of a `Memo` name creatures, which come and go, so its size needs a limit.
_MOST_KEPT = 2000
CROWD = 32
_stamps = count()
_UNBUILT: Any = object()


class NotFound(Refusal):
    """What was asked for does not exist, or the caller may not know that it does."""


@cache
def action_types(game: str) -> Mapping[str, type[Action]]:
    return {action.type_name(): action for action in feature.actions_of(games.ruleset(game))}


@cache
def _in_menus(game: str, menus: tuple[Menu, ...]) -> list[type[Action]]:
    return [action for action in action_types(game).values() if not menus or action.menu in menus]


@cache
def _stand_ins(game: str) -> Mapping[str, str]:
    return {action.stands_for: name for name, action in action_types(game).items() if action.stands_for}


@dataclass
class _Derived:
    """What has been worked out from a snapshot."""

    built: dict[Hashable, Any] = field(default_factory=dict)
    stamp: int = field(default_factory=_stamps.__next__)


@dataclass(frozen=True)
class Campaign:
    row: CampaignRow
    members: Mapping[int, Member]
    world: World[Any, Any]
    #: For `recall`. A campaign has it from its first commit on.
    db: Database | None = field(default=None, compare=False, repr=False)
    #: The keys of the entities that could not be read, each with its last copy in the log if there is one.
    damaged: Mapping[str, Frozen | None] = field(default_factory=dict)
    #: The campaign could not be opened without its damaged entities, so `world` is an empty one.
    is_sealed: bool = False
    _derived: _Derived = field(default_factory=_Derived, init=False, compare=False, repr=False)
    #: Handed on from each snapshot to the next.
    _lasting: Memo[Any] = field(default_factory=lambda: Memo(_MOST_KEPT), compare=False, repr=False)

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def stamp(self) -> int:
        """Snapshots with the same stamp differ only in their members' revisions."""
        return self._derived.stamp

    @property
    def ruleset(self) -> AnyRuleset:
        """The game, with the campaign's homebrew entries in its lists."""
        return self.once("ruleset", lambda: ruleset_of(games.ruleset(self.row.ruleset), self.world))

    @property
    def is_crowded(self) -> bool:
        """Whether any change is long work: rules weigh every creature, and each member is shown them all."""
        return len(self.world.creatures) > CROWD

    @property
    def group_reader(self) -> Reader:
        return Reader(self.row.language)

    def once(self, key: Hashable, build: Callable[[], T]) -> T:
        """Whatever is derived from this snapshot is built once, however many phones ask."""
        built: T = self._derived.built.get(key, _UNBUILT)
        if built is _UNBUILT:
            built = self._derived.built[key] = build()
        return built

    def lasting(self, key: Hashable, inputs: object, build: Callable[[], T]) -> T:
        """Built again only when its inputs differ from the last ones under this key."""
        built: T = self._lasting.get(key, (self.ruleset, inputs), build)
        return built

    def inherit(self, before: "Campaign") -> None:
        """Only revisions and the log have changed since `before`, so all but its `recall` still holds."""
        if recalled := before._derived.built.get("recall"):
            recalled.cache_clear()
        self._derived.built, self._derived.stamp = before._derived.built, before.stamp

    def forget_views(self) -> None:
        """Free what `once` has built. What is `lasting` stays."""
        self._derived.built.clear()

    def viewer(self, user_id: int, *, in_public: bool = False) -> Viewer:
        return self.once(("viewer", user_id, in_public), lambda: self._viewer(user_id, in_public))

    def _viewer(self, user_id: int, in_public: bool) -> Viewer:
        member = self.members.get(user_id)
        if member is None:
            raise NotFound("not-a-member")
        scene = member.settings.group if len(self.world.scenes) > 1 else ""
        own = frozenset(filter(self._is_playable, member.creatures))
        return Viewer(member.role == "gm", own, in_public, scene)

    def need_gm(self, user_id: int) -> None:
        if not self.viewer(user_id).gm:
            raise Forbidden("gm-only")

    @property
    def gms(self) -> list[Member]:
        """Empty if every GM has left the group."""
        return [member for member in self.members.values() if member.role == "gm"]

    def language_of(self, member: Member) -> Language:
        return member.settings.language or self.row.language

    def reader(self, user_id: int, language: Language) -> Reader:
        """A member reading in private."""
        viewer = self.viewer(user_id)
        return Reader(language, viewer.knows_secrets, viewer.confidants)

    def sight(self, viewer: Viewer) -> TableSight:
        def build() -> TableSight:
            known = self.whole(self.world.settings.scene).known_to(viewer)
            return TableSight(known, self.members, self.row.settings, self.recall, self.damaged)

        return self.once(("sight", viewer), build)

    def whole(self, scene_id: str) -> AnySight:
        """One group as it is, with nothing hidden and no owed turn put up. It is nobody's view."""
        return self.once(
            ("whole", scene_id), lambda: Sight(self.ruleset, self.world, Viewer(True, scene=scene_id))
        )

    @property
    def recall(self) -> Callable[[str], Past]:
        """Not a method: sights keep it, and a snapshot in a cycle would wait for the collector."""
        db, row, ruleset, world = self.db, self.row, self.ruleset, self.world

        def past(entry_id: str) -> Past:
            if db is None:
                raise NotFound("campaign-unknown")
            return Past.of(db, row, ruleset, world, entry_id)

        return self.once("recall", lambda: cache(past))

    @property
    def offered_types(self) -> Iterable[type[Action]]:
        return action_types(self.row.ruleset).values() if self.row.is_open else ()

    def offers(self, viewer: Viewer, *menus: Menu) -> list[Offer]:
        """The offers in these menus, or in all. An action's are built once, and only when asked for."""
        types = _in_menus(self.row.ruleset, menus) if self.row.is_open else ()
        return [offer for each in types for offer in self.offers_of(viewer, each)]

    def offers_of(self, viewer: Viewer, action_type: type[Action]) -> list[Offer]:
        def build() -> list[Offer]:
            sight = self.sight(viewer)
            return contained(
                action_type.__name__,
                lambda: list(offers(sight, [action_type])),
                lambda: [Offer({}, Progress(action_type, {}, None), say("offer-failed"))],
            )

        return self.once(("offers", viewer, action_type), build)

    def player_of(self, creature_id: str) -> Member | None:
        seated = (member for member in self.members.values() if creature_id in member.creatures)
        return next(seated, None) if self._is_playable(creature_id) else None

    def _is_playable(self, creature_id: str) -> bool:
        """A seat outlives its creature's removal, hiding or change of side, all of which can be undone."""
        creature = self.world.creatures.get(creature_id)
        return creature is not None and (creature.hero or (creature.side == "party" and not creature.hidden))

    def has_action(self, action_type: type[Action]) -> bool:
        """False if the action belongs to a feature that this game does not list."""
        return action_type.type_name() in action_types(self.row.ruleset)

    def action_type(self, name: object) -> type[Action]:
        known = action_types(self.row.ruleset)
        if not isinstance(name, str) or name not in known:
            raise Refusal("action-unknown", text=str(name)[:40], known=joined(*known))
        return known[name]

    def meant_by(self, name: object, viewer: Viewer) -> object:
        """The type that a command or request means: outside a fight a `move` is a walk."""
        stand_in = _stand_ins(self.row.ruleset).get(str(name))
        return stand_in if stand_in and not self.sight(viewer).in_fight else name

    def read_action(self, fields: Mapping[str, Any]) -> Action:
        try:
            return self.action_type(fields.get("type")).model_validate(fields)
        except ValidationError as invalid:
            raise field_errors.refusal(invalid) from None
