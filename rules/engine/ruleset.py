"""The named questions that shared code asks a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias, cast, final

from rules.engine.action import Action
from rules.engine.display.inventory import Container, Inventory
from rules.engine.display.pages import Atlas, Block, Button, Page, PageLink
from rules.engine.display.sheet import Article, Field, Mark, Section, Sheet, TokenSummary, TurnBudget
from rules.engine.language.phrases import Text, Value, joined, say
from rules.engine.play import Play
from rules.engine.referee.referee import Referee
from rules.engine.scene.heaps import Heap, lying
from rules.engine.sight import Book, Opts, Sight
from rules.engine.state.adventure import Adventure, with_gear
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import DIRECTIONS, Facing
from rules.engine.state.items import PLACES, Item, replaced, with_item
from rules.engine.state.maps import FOG, BattleMap, Terrain
from rules.engine.state.world import C, EnteredDice, F, Question, Record, Scene, Settings
from rules.features import COMMON_ACTIONS, COMMON_RECORDS
from rules.features.character_import import VETERAN_ACTIONS
from rules.features.character_import.forms import Form, OpenForm
from rules.features.encounters.encounters import Encounter
from rules.features.fight.actions import EndTurn
from rules.features.gear.market import Market
from rules.features.homebrew.entries import HomebrewEntry
from rules.features.homebrew.kinds import Kind
from rules.features.house_rules import OWN_GAME_ACTIONS, OWN_GAME_RECORDS
from rules.features.journal import JOURNAL_ACTIONS
from rules.features.journal.notes import Note
from rules.features.overruling.actions import OVERRULING_ACTIONS, OVERRULING_TOPICS
from rules.features.requests.actions import Topic
from rules.features.requests.pages import Watchlist
from rules.features.requests.records import GmRequest
from rules.features.split_party import PARTY_ACTIONS
from rules.features.story import STORY_ACTIONS, STORY_RECORDS
from rules.features.tactics.wishes import Wish
from rules.features.trade import TRADE_ACTIONS
from rules.features.trade.shops import Shop

_CAMPAIGN_ACTIONS = (*PARTY_ACTIONS, *TRADE_ACTIONS, *JOURNAL_ACTIONS, *VETERAN_ACTIONS)


class Ruleset(ABC, Generic[C, F, Opts, Book]):
    """One game, with its content.

    `content` holds each file of the game's folder by its stem. Shared code reads `terrain`, `items`,
    `prices`, `bestiary`, `heroes` and `demo`; `read_book` takes whatever else the game needs.
    """

    #: Also the game's folder, and the message id of its title.
    name: ClassVar[str]
    own_actions: ClassVar[tuple[type[Action], ...]]
    record_types: ClassVar[tuple[type[Record], ...]] = ()
    #: What can wait for the GM's word, besides an improvised action and a plea.
    request_topics: ClassVar[tuple[Topic | Watchlist, ...]] = ()
    referee: ClassVar[Referee] = Referee()
    #: The key of its own page of people, if it has one. The journal then keeps none.
    people_page: ClassVar[str] = ""
    facings: ClassVar[tuple[Facing, ...]] = tuple(DIRECTIONS)

    creature_type: type[C]
    fight_type: type[F]
    item_type: type[Item]
    #: Each field is a bool, a bounded int or a Literal, with a default. Its messages are
    #: `NAME-option-FIELD`, `NAME-option-FIELD-about`, `NAME-option-FIELD-why` and, for a Literal,
    #: `NAME-option-FIELD-VALUE`.
    options_type: type[Opts]
    #: What a GM can add to its lists, in the order in which the entries are built.
    kind_types: ClassVar[tuple[type[Kind], ...]] = ()

    def __init__(self, content: Mapping[str, Any]) -> None:
        def creatures(entries: Mapping[str, Any], **fixed: Any) -> dict[str, C]:
            whole = {key: with_gear(entry, content["items"]) | fixed for key, entry in entries.items()}
            return {key: self.creature_type.model_validate(entry) for key, entry in whole.items()}

        #: As it was read. A game that works on it before this call puts it back afterwards.
        self.content = content
        #: The game without a campaign's own entries, and as the players know it.
        self.printed: AnyRuleset = self
        self.for_players: AnyRuleset = self
        #: The listed entries that are the campaign's own, by kind and key, and the ids of those left out.
        self.brews: Mapping[tuple[str, str], HomebrewEntry] = {}
        self.unreadable: frozenset[str] = frozenset()
        self._kinds = {kind.name: kind(self.name) for kind in self.kind_types}
        self.book = self.read_book(content)
        # Menus keep this order.
        in_order: tuple[type[Action], ...] = (
            *COMMON_ACTIONS,
            *OVERRULING_ACTIONS,
            *STORY_ACTIONS,
            *_CAMPAIGN_ACTIONS,
            *self.own_actions,
            *OWN_GAME_ACTIONS,
            EndTurn,
        )
        self.actions = {action.type_name(): action for action in in_order}
        self.topics = {t.key: t for t in (*OVERRULING_TOPICS, *self.request_topics) if isinstance(t, Topic)}
        self.terrain = {symbol: Terrain.model_validate(t) for symbol, t in content["terrain"].items()}
        self.fog = self.terrain.pop(FOG)
        self.items = {k: self.item_type.model_validate({**i, "key": k}) for k, i in content["items"].items()}
        self.bestiary = creatures(content["bestiary"])
        self.heroes = creatures(content["heroes"], hero=True, side="party")
        #: Of one piece, by the item's key.
        self.prices: Mapping[str, int] = content.get("prices", {})
        self.demo = Adventure.model_validate(content["demo"])
        self._entity_types: dict[str, type[Frozen]] = {
            "settings": Settings,
            "dice": EnteredDice,
            "scene": cast("type[Frozen]", Scene.__class_getitem__(self.fight_type)),
            "map": BattleMap,
            Encounter.kind: cast(
                "type[Frozen]", Encounter.__class_getitem__((self.creature_type, self.item_type))
            ),
            Heap.kind: cast("type[Frozen]", Heap.__class_getitem__(self.item_type)),
            Shop.kind: cast("type[Frozen]", Shop.__class_getitem__(self.item_type)),
            **{record.kind: record for record in (GmRequest, Market, Note, OpenForm)},
            "creature": self.creature_type,
            **{
                record.kind: record
                for record in (*COMMON_RECORDS, *STORY_RECORDS, *OWN_GAME_RECORDS, *self.record_types)
            },
        }
        self._options: dict[tuple[tuple[str, bool | int | str], ...], Opts] = {}

    def options_from(self, changed: Mapping[str, bool | int | str]) -> Opts:
        key = tuple(changed.items())
        if key not in self._options:
            self._options[key] = self.options_type.model_validate(changed)
        return self._options[key]

    def amend_options(
        self, changed: Mapping[str, bool | int | str], key: str
    ) -> Mapping[str, bool | int | str]:
        """Bring the other options into line with the one that has just been set, or refuse."""
        return changed

    @property
    def kinds(self) -> Collection[Kind]:
        return self.printed._kinds.values()

    def kind(self, name: str) -> Kind:
        return self.printed._kinds[name]

    def entity_type(self, key: str) -> type[Frozen]:
        """The model of an entity, by its key in `World.entities`."""
        return self._entity_types[key.partition(":")[0]]

    @abstractmethod
    def read_book(self, content: Mapping[str, Any]) -> Book:
        """Validate the game's own tables."""

    def stage_demo(self, play: Play[C, F, Opts, Book]) -> None:
        """Add to the starter adventure whatever is not its map and its cast."""
        return

    # Creatures

    @abstractmethod
    def plain_creature(self, name: Text, hero: bool) -> C:
        """A new character, or a creature that no list has. Either can fight at once."""

    @abstractmethod
    def is_dead(self, creature: C) -> bool: ...

    @abstractmethod
    def is_out(self, creature: C) -> bool:
        """Dead, or down with no end in sight. A side is beaten when all of it is out."""

    @abstractmethod
    def fields(self, sight: Sight[C, F, Opts, Book], creature: C) -> Sequence[Field]:
        """What `/set` can change, health first."""

    @abstractmethod
    def set_field(self, play: Play[C, F, Opts, Book], creature: C, key: str, value: int | str) -> None:
        """Overrule a field with a value that is known to be within its limits."""

    @abstractmethod
    def shift_field(self, play: Play[C, F, Opts, Book], creature: C, key: str, amount: int) -> None:
        """Raise or lower a number through the rules, with all that follows from it."""

    def pass_time(self, play: Play[C, F, Opts, Book], minutes: int) -> None:
        """Apply the minutes that start at `scene.clock`. The caller moves the clock afterwards."""
        return

    # Items

    def receive(self, play: Play[C, F, Opts, Book], creature: C, item: Item) -> None:
        """Stow an item that the GM gives."""
        play.change(creature, items=with_item(creature.items, item))

    def remove_item(self, play: Play[C, F, Opts, Book], creature: C, item: Any, count: int) -> Item:
        """Take some of a stack off a creature, with no trace of where it was kept, or refuse."""
        play.change(creature, items=replaced(play.fresh(creature).items, item.but(count=item.count - count)))
        loose: Item = item.but(id=play.chance.new_id(), count=count, place="packed")
        return loose

    def pick_up_item(self, play: Play[C, F, Opts, Book], creature: C, item: Item) -> None:
        """Stow an item from a companion or a heap. Unlike `receive`, it refuses what cannot be carried."""
        self.receive(play, creature, item)

    def handle(self, play: Play[C, F, Opts, Book], creature: C, item: Any) -> None:
        """Charge, or refuse, handing an item over or picking it up in one's own turn of a fight."""
        return

    # The campaign

    def quest_rewards(self) -> Mapping[int, Value]:
        """The amounts that the GM chooses from, with their labels; none if every quest counts alike."""
        return {}

    def reward_quest(self, play: Play[C, F, Opts, Book], heroes: Sequence[C], amount: int) -> None:
        return

    def quest_progress(self, sight: Sight[C, F, Opts, Book]) -> Block:
        """For the journal: what the finished quests add up to."""
        return Block()

    def skip_creation(self, play: Play[C, F, Opts, Book], hero: C, *, is_new: bool) -> None:
        """Let a character that is copied from an old sheet skip the game's way of making one."""
        return

    def veteran_form(self, sight: Sight[C, F, Opts, Book], hero: C) -> Form:
        return Form([("", [field.key for field in self.fields(sight, hero)])])

    def exploring(self, sight: Sight[C, F, Opts, Book]) -> Sequence[Button]:
        """With which the GM marks what a party that is brought over has explored."""
        return ()

    def whereabouts(self, sight: Sight[C, F, Opts, Book]) -> Value:
        """Where on the world map this group is."""
        return ""

    # Fights

    def enter_fight(self, play: Play[C, F, Opts, Book], creature: C) -> None:
        return None

    def initiative_round(self, sight: Sight[C, F, Opts, Book]) -> int:
        """The round that opens with the roll. Until then, creatures act in order of arrival."""
        return 1

    @abstractmethod
    def roll_initiative(self, play: Play[C, F, Opts, Book], creature: C) -> tuple[int, ...]:
        """The score, then whatever breaks ties before a roll-off."""

    def turn_order(self, sight: Sight[C, F, Opts, Book]) -> tuple[str, ...]:
        """Rearrange `fight.order`, which arrives sorted by initiative."""
        return sight.fight.order

    def start_round(self, play: Play[C, F, Opts, Book]) -> None:
        return None

    def end_round(self, play: Play[C, F, Opts, Book]) -> None:
        return None

    @abstractmethod
    def start_turn(self, play: Play[C, F, Opts, Book], creature: C) -> None:
        """Called for everyone alive, even if they cannot act; so is `end_turn`."""

    def resume_turn(self, play: Play[C, F, Opts, Book], creature: C) -> None:
        """Called instead of `start_turn` when a postponed turn comes round."""
        return

    @abstractmethod
    def end_turn(self, play: Play[C, F, Opts, Book], creature: C) -> None: ...

    def defend(self, play: Play[C, F, Opts, Book], creature: C) -> None:
        """Spend an absent player's turn on defence. It never refuses, asks or ends the turn."""
        return

    def tactics(self, sight: Sight[C, F, Opts, Book], creature: C) -> Iterable[Wish]:
        """What whoever is up would do next, best first. With none of it on offer, the turn ends."""
        return ()

    def can_act(self, sight: Sight[C, F, Opts, Book], creature: C) -> bool:
        """Asked of whoever is up, after `start_turn` and after each action. False passes the turn."""
        return not self.is_out(creature)

    @abstractmethod
    def leave_fight(self, play: Play[C, F, Opts, Book], creature: C) -> None:
        """Clear what lasts only as long as a fight."""

    @abstractmethod
    def answer(self, play: Play[C, F, Opts, Book], question: Question, value: str) -> None:
        """Go on from a question that has just been answered and withdrawn."""

    def settle(self, play: Play[C, F, Opts, Book]) -> None:
        """Runs after every action, for whatever follows from the state and not from one rule."""
        return

    # Showing

    @abstractmethod
    def sheet(self, sight: Sight[C, F, Opts, Book], creature: C) -> Sheet:
        """Shown only to those who may know the creature's numbers."""

    def lore(self, sight: Sight[C, F, Opts, Book], creature: C) -> Sequence[Section]:
        """What it has been taught that its sheet leaves to a page, such as recipes."""
        return ()

    @abstractmethod
    def glance(self, sight: Sight[C, F, Opts, Book], creature: C) -> TokenSummary:
        """The GM and the players share one, so what only the GM may read goes in a `Secret`."""

    def surroundings(self, sight: Sight[C, F, Opts, Book], creature: C) -> object:
        """All that its glance reads besides itself and the options. A change of any redraws it."""
        return sight.world

    @abstractmethod
    def tray(self, sight: Sight[C, F, Opts, Book], creature: C) -> TurnBudget:
        """Shared as a glance is."""

    @abstractmethod
    def describe_item(self, item: Any) -> Value:
        """An item's numbers on one line."""

    @abstractmethod
    def describe_load(self, sight: Sight[C, F, Opts, Book], creature: C) -> Value: ...

    def inventory(self, sight: Sight[C, F, Opts, Book], creature: C) -> Inventory:
        """Read the items from `creature`, which lacks those that the viewer may not know."""
        kept = {place: [item for item in creature.items if item.place == place] for place in PLACES}
        return Inventory([Container(say(f"place-{place}"), items) for place, items in kept.items() if items])

    def item_icon(self, item: Any) -> str:
        """The name of a Lucide icon."""
        return "package"

    def page_links(self, sight: Sight[C, F, Opts, Book], creature: C | None) -> Sequence[PageLink]:
        """The pages open to this viewer. `creature` is the chosen character, if they control it."""
        return ()

    def page(self, sight: Sight[C, F, Opts, Book], creature: C | None, key: str) -> Page | None:
        """The key comes from the viewer: give None unless it names a page that they may see."""
        return None

    def house_numbers(self, sight: Sight[C, F, Opts, Book]) -> Sequence[Block]:
        """For the page of house rules: the numbers that a GM can change besides the options."""
        return ()

    def atlas(self, sight: Sight[C, F, Opts, Book]) -> Atlas | None:
        return None

    def marks(self, sight: Sight[C, F, Opts, Book]) -> Sequence[Mark]:
        return ()

    @final
    def known_marks(self, sight: Sight[C, F, Opts, Book]) -> list[Mark]:
        """The game's marks and the heaps, without those under fog that this viewer cannot see through."""
        heaps = [
            Mark(
                heap.cell,
                "item",
                joined(*(item.counted for item in heap.items)) if heap.items else heap.title,
            )
            for heap in lying(sight)
            if heap.cell
        ]
        unseen = frozenset() if sight.viewer.knows_secrets else sight.map.fog
        return [mark for mark in (*self.marks(sight), *heaps) if mark.cell not in unseen]

    @abstractmethod
    def roll_values(self, sight: Sight[C, F, Opts, Book], creature: C) -> Mapping[str, int]:
        """The numbers that a dice formula may name, under their Russian and English names."""

    @abstractmethod
    def articles(self) -> Sequence[Article]:
        """What `/rule` can explain."""


AnyRuleset: TypeAlias = Ruleset[Any, Any, Any, Any]
