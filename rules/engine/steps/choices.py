"""The choices that an action offers, a step at a time. The chat and the app draw them alike."""

import dataclasses
from collections.abc import Callable, Collection, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar

from pydantic import Field

from rules.engine.language.phrases import Phrase, Refusal, Value, say
from rules.engine.state.world import Creature

Scalar: TypeAlias = str | int | bool
#: An action's fields so far. A dotted name such as `parts.ID` fills one key of a mapping.
Draft: TypeAlias = Mapping[str, Scalar]
#: The value of a `many` step of cells, for `grid.read_cells`.
Cells: TypeAlias = Annotated[str, Field(max_length=20_000, description='Such as "A1 C2-F9".')]
#: The `sure` field of an action that has a `confirmation` among its steps.
Sure: TypeAlias = Annotated[Literal[True], Field(description="Answers the step that asks before it is done.")]
#: For an action that a counter's button sends with the next number: the one that the counter showed.
Was: TypeAlias = Annotated[
    int | None, Field(description="The number before. If it has changed since, `value` moves by as much.")
]


class Irrelevant(Refusal):
    """A refusal too obvious to list, such as reloading a sword. The offer is left out, not greyed."""


class Stale(Refusal):
    """The turn or question that an offer belonged to has passed."""


class Gone(Stale, Irrelevant):
    """Nothing is left for a step to list. The offer is left out, and a request has come too late."""


class Forbidden(Refusal):
    """This person may not do that, though someone else might."""


def insist(reason: Phrase | None) -> None:
    if reason:
        raise Refusal.of(reason)


# Not frozen only because that makes it slow to build.
@dataclass(slots=True)
class Option:
    value: Scalar
    #: Short enough for a button. People may type it, in either language.
    label: Value
    #: What choosing the option would do: cost, odds, damage.
    hint: Value = ""
    #: Other ways to type the option.
    names: Sequence[Value] = ()
    #: Why this near miss cannot be chosen.
    refusal: Phrase | None = None
    #: A refused option that is too far a miss to show. Typing it still gives its refusal.
    unlisted: bool = False
    #: Answers that the option gives to later steps as well.
    also: Draft = dataclasses.field(default_factory=dict)
    #: The creature whose token picks this option on the grid.
    creature: str | None = None
    #: For a cell: the previous cell of the path to it.
    via: str | None = None
    #: For a cell: a short cut with a label of its own, such as «к Разбойнику».
    featured: bool = False
    #: Drawn as a warning, for instance because it provokes an attack.
    risky: bool = False
    #: The harm that the option may bring. Whoever reaches it by typing, or past its step, is asked first.
    warning: Value = ""
    #: For a creature: a few characters to write on its token, such as «65%».
    odds: Value = ""
    #: For terrain or land: its look, drawn as a swatch.
    look: str = ""
    #: The cells that choosing it leads through, from where the actor stands. The app draws them.
    path: Sequence[str] = ()
    #: It only prepares the real choice, as a reroll does. Once the action is done, its step is shown again.
    stays: bool = False
    #: The heading that it goes under in a long list. A group's options stand together.
    group: Value = ""
    #: The ids of the dice of the turn's pool that it would spend. The app draws them.
    dice: Sequence[str] = ()


def creature_option(creature: Creature, hint: Value = "", refusal: Phrase | None = None) -> Option:
    return Option(creature.id, creature.name, hint, refusal=refusal, creature=creature.id)


class Promised(Sequence[Option]):
    """Options of which at least one is open. That is all a button needs, so they are listed only when read.

    Not for an `obvious` step, nor for items, of which the only open one may be a secret.
    """

    _listed: Sequence[Option] | None = None

    def __init__(self, work_out: Callable[[], Sequence[Option]]) -> None:
        self._work_out = work_out

    # No `cached_property`: in Python 3.11 it locks all instances, and these nest with `Tried` in threads.
    @property
    def _options(self) -> Sequence[Option]:
        if self._listed is None:
            self._listed = self._list()
        return self._listed

    def _list(self) -> Sequence[Option]:
        return self._work_out()

    def __getitem__(self, index: Any) -> Any:
        return self._options[index]

    def __iter__(self) -> Iterator[Option]:
        return iter(self._options)

    def __len__(self) -> int:
        return len(self._options)


def promised(work_out: Callable[[], Sequence[Option]], *, one_is_open: bool) -> Sequence[Option]:
    """`one_is_open` is a quick test. If it finds none, the options themselves must say why."""
    return Promised(work_out) if one_is_open else work_out()


class Band(NamedTuple):
    """Cells that a move would reach alike."""

    hint: Value
    warning: Value
    #: For each cell: its label, and that of the cell before it on its path.
    cells: list[tuple[str, str]]


def _cell_option(band: Band, cell: str, via: str) -> Option:
    return Option(cell, cell, band.hint, via=via, risky=bool(band.warning), warning=band.warning)


#: A move's short cuts, and all its cells.
Reached: TypeAlias = tuple[Sequence[Option], Sequence[Band]]


class Reach(Promised):
    """A move's options, all open. There are hundreds, so they are made only if somebody lists them."""

    def __init__(self, search: Callable[[], Reached]) -> None:
        self._search = search
        self._found: Reached | None = None

    @property
    def _reached(self) -> Reached:
        if self._found is None:
            self._found = self._search()
        return self._found

    @property
    def featured(self) -> Sequence[Option]:
        return self._reached[0]

    @property
    def bands(self) -> Sequence[Band]:
        return self._reached[1]

    def _list(self) -> list[Option]:
        plain = (_cell_option(band, cell, via) for band in self.bands for cell, via in band.cells)
        return [*self.featured, *plain]

    def to(self, cell: Scalar) -> list[Option]:
        """The options of one cell, without making the rest."""
        plain = [_cell_option(band, *pair) for band in self.bands for pair in band.cells if pair[0] == cell]
        return [option for option in self.featured if option.value == cell] + plain

    def __len__(self) -> int:
        return len(self.featured) + sum(len(band.cells) for band in self.bands)


class Tried(Sequence[Option]):
    """Options that each take a trial of the rules, so each is made only when it is wanted.

    `make` gives a value's option, and `order` sorts them once all are listed.
    """

    def __init__(
        self,
        values: Collection[str],
        make: Callable[[str], Option],
        order: Callable[[Option], Any] | None = None,
    ) -> None:
        self.values, self._make, self._order = values, make, order
        self._made: dict[str, Option] = {}

    def _option(self, value: str) -> Option:
        if value not in self._made:
            self._made[value] = self._make(value)
        return self._made[value]

    @cached_property
    def _options(self) -> list[Option]:
        return sorted(self.one_by_one(), key=self._order) if self._order else list(self.one_by_one())

    def each_as(self, change: Callable[[Option], Option]) -> "Tried":
        return Tried(self.values, lambda value: change(self._option(value)), self._order)

    def one_by_one(self) -> Iterator[Option]:
        return map(self._option, self.values)

    def to(self, value: Scalar) -> list[Option]:
        """The option of one value, without making the rest."""
        return [self._option(value)] if isinstance(value, str) and value in self.values else []

    def __getitem__(self, index: Any) -> Any:
        return self._options[index]

    def __iter__(self) -> Iterator[Option]:
        return iter(self._options)

    def __len__(self) -> int:
        return len(self.values)

    def __bool__(self) -> bool:
        """Counting a map's free cells would try them all."""
        return any(True for _ in self.values)


@dataclass(frozen=True)
class Step:
    field: str
    prompt: Value
    options: Sequence[Option] = ()
    #: Anything but "option" also takes a value that is not listed; the action then checks it.
    accepts: Literal["option", "cell", "text", "number", "picture"] = "option"
    #: What a typed command means when it stops short of this step. Buttons still ask.
    default: Scalar | None = None
    #: Buttons do not ask either, and the default holds.
    typed_only: bool = False
    #: Nor do a command's words answer it: only a draft or a request that has the field does.
    preset: bool = False
    #: The step is skipped when only one option is open.
    obvious: bool = False
    #: The answer is a consent, so a request must state it even when only one option is open.
    is_consent: bool = False
    #: Several options or cells may be chosen at once. The value is then theirs, with spaces between.
    #: Such a step of cells that lists no options allows every cell.
    many: bool = False
    #: A cell that is not listed may be picked too.
    anywhere: bool = False
    #: A step of cells that takes edges too, such as `E9/F9`.
    edges: bool = False
    #: The grid that the step's cells lie on.
    surface: Literal["map", "atlas"] = "map"
    #: The typed text may run to several lines.
    long: bool = False
    #: A typed command gives this text step all the words that are left. Without it the text is first tried
    #: less its last word, which may answer a later step, and the steps would refuse «1 -» of «1 - 4».
    takes_rest: bool = False
    #: Who will read the typed text, from `readers`. If they change meanwhile, the writer is asked.
    readers: Value = ""
    #: The typed text names an option in any case or number, or else something new of this kind.
    noun: Literal["", "item", "creature", "term"] = ""
    #: How a request is refused whose value is not listed, if not as `not-an-option`.
    if_unlisted: Refusal | None = dataclasses.field(default=None, compare=False, repr=False)
    #: For a step that is slow to word: gives it as it is shown. A whole request never needs it.
    in_full: Callable[[], "Step"] | None = dataclasses.field(default=None, compare=False, repr=False)

    @property
    def open_options(self) -> list[Option]:
        return [option for option in self.options if option.refusal is None]

    def options_for(self, value: Scalar) -> list[Option]:
        """The options with this value, without making the rest. A cell may have a short cut too."""
        if isinstance(self.options, Reach | Tried):
            return self.options.to(value)
        return [option for option in self.options if option.value == value]

    @property
    def values(self) -> Collection[Scalar]:
        """Of the options, in any order, and without making those that take a trial."""
        return self.options.values if isinstance(self.options, Tried) else [o.value for o in self.options]

    def with_each(self, change: Callable[[Option], Option]) -> "Step":
        """The step with every option changed. Those that take a trial are still made only when wanted."""
        options = self.options
        changed = options.each_as(change) if isinstance(options, Tried) else [*map(change, options)]
        return replace(self, options=changed)

    def some_open(self, most: int) -> list[Option]:
        """Up to this many of the open options, without trying the rest."""
        options = self.options.one_by_one() if isinstance(self.options, Tried) else self.options
        return list(islice((option for option in options if option.refusal is None), most))


def confirmation(question: Value, answer: Value = "") -> Step:
    """The last step of an action that destroys or reveals something. A command typed in full skips it."""
    return Step("sure", question, [Option(True, answer or say("yes-sure"), risky=True)], default=True)


T = TypeVar("T")
#: Yields each step, is sent the value chosen for it, and returns what the choices come to.
Asking: TypeAlias = Generator[Step, Any, T]
