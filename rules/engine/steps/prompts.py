"""Steps that many actions ask, and options that are tried before they are listed."""

from collections.abc import Callable, Collection, Iterable, Iterator, Set
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias, TypeVar

from rules.engine.language.names import visible
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Side
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, Tried, creature_option, insist

T = TypeVar("T")


class Prospect(NamedTuple):
    """What choosing an option would do: its hint, the mark on its token, its warning and its path."""

    hint: Value
    odds: Value = ""
    warning: Value = ""
    path: tuple[str, ...] = ()


Hint: TypeAlias = Value | Prospect | None


def tried(option: Option, hint: Callable[[], Hint]) -> Option:
    """The option with its hint, or with the refusal that working out the hint ran into."""
    try:
        found = hint()
    except Refusal as refusal:
        return replace(option, refusal=refusal.phrase, unlisted=isinstance(refusal, Irrelevant))
    if isinstance(found, Prospect):
        return replace(option, **found._asdict(), risky=bool(found.warning))
    return replace(option, hint=found or option.hint)


def need_a_choice(step: Step | None) -> None:
    """Refuse a choice that would lead to a step with every option closed."""
    if step and step.options and not step.some_open(1):
        insist(step.options[0].refusal)


def need_any(choices: Iterable[T], allow: Callable[[T], object]) -> None:
    """Refuse unless `allow` passes one of the choices. Cheaper than `need_a_choice`: no step is built."""
    reason = None
    for choice in choices:
        try:
            allow(choice)
        except Refusal as refusal:
            reason = reason or refusal.phrase
        else:
            return
    insist(reason)
    raise Irrelevant("nothing-to-choose")


def keyed_options(prefix: str, keys: Iterable[str]) -> list[Option]:
    """An option for each key, worded by the message `PREFIX-KEY`."""
    return [Option(key, say(f"{prefix}-{key}"), names=(key,)) for key in keys]


def which_creature(sight: AnySight, prompt: Value, heroes: bool = True) -> Step:
    """The prompt follows the action's label, whose verb decides its case: «Кому?», «Кого?», «У кого?»."""
    if not (options := sight.derived(_creature_options, heroes)):
        raise Irrelevant("no-creatures")
    return Step("creature", prompt, options)


def _creature_options(sight: AnySight, heroes: bool) -> tuple[Option, ...]:
    return tuple(creature_option(creature) for creature in sight.creatures if heroes or not creature.hero)


def ask_number(
    field: str, prompt: Value, usual: Iterable[int], least: int, most: int, default: int | None = None
) -> Asking[int]:
    """The `usual` numbers get buttons, and any other within the limits may be typed."""
    number: int = yield Step(field, prompt, [Option(n, str(n)) for n in usual], "number", default)
    if not least <= number <= most:
        raise Refusal("number-out-of-range", least=least, most=most).at(field)
    return number


def ask_text(field: str, prompt: Value, readers: Value, longest: int = 1000) -> Asking[str]:
    text = clean_text((yield Step(field, prompt, accepts="text", long=True, readers=readers)), longest)
    if not text:
        raise Refusal("text-needed").at(field)
    return text


def clean_text(typed: str, longest: int = 1000) -> str:
    """Typed lines as they will be stored: with no invisible character, and perhaps empty."""
    text = "\n".join(map(visible, typed.splitlines())).strip()
    if len(text) > longest:
        raise Refusal("text-over-limit", limit=longest)
    return text


def side_option(side: Side) -> Option:
    return Option(side, say(f"each-{side}"), names=(side, say(f"side-{side}")))


def ask_cell(sight: AnySight, prompt: Value, taken: Set[Cell], *, is_request: bool) -> Asking[Cell]:
    """Offers the open cells but those `taken`. Any other cell of the map may be typed."""
    ground = sight.map
    options = () if is_request else Tried(_FreeCells(ground, taken), lambda label: Option(label, label))
    return ground.cell((yield Step("cell", prompt, options, "cell")))


@dataclass(frozen=True)
class _FreeCells(Collection[str]):
    """Their labels. A map has thousands, and a button needs only the first."""

    ground: BattleMap
    taken: Set[Cell]

    def _is_free(self, cell: Cell) -> bool:
        return self.ground.is_open(cell) and cell not in self.taken

    def __iter__(self) -> Iterator[str]:
        return (cell.label for cell in self.ground.cells() if self._is_free(cell))

    def __len__(self) -> int:
        return sum(map(self._is_free, self.ground.cells()))

    def __contains__(self, label: object) -> bool:
        try:
            cell = self.ground.cell(str(label))
        except Refusal:
            return False
        return cell.label == label and self._is_free(cell)
