"""What the rules say, before it has a language or a reader: message codes with values."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, Self, TypeAlias, cast, get_args

from pydantic import Discriminator, Field, PrivateAttr, Tag, model_validator

from rules.engine.language.prose import Prose
from rules.engine.state.frozen import Frozen, made_of

Language = Literal["ru", "en"]
LANGUAGES: tuple[Language, ...] = ("ru", "en")
#: The kinds of refusal that the GM can waive.
Limit = Literal[
    "budget", "range", "turn", "ground", "target", "dice", "status",
    "moment", "load", "supply", "price", "skill", "repeat",
]  # fmt: skip
LIMITS: tuple[Limit, ...] = get_args(Limit)


class Text(Frozen):
    """A name or description in both languages. A plain string stands for both."""

    ru: str
    en: str

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, given: Any) -> Any:
        return {"ru": given, "en": given} if isinstance(given, str) else given

    @classmethod
    def of(cls, text: str) -> Text:
        return cls(ru=text, en=text)

    def read(self, language: Language) -> str:
        return self.ru if language == "ru" else self.en


class SecretName(Text):
    """The name of an item that is kept secret. It reads, compares and is stored as the plain name does.

    Its text alone would not do as the mark: a companion may openly drink a potion of the same kind.
    """

    _item_id: str = PrivateAttr("")

    @classmethod
    def for_item(cls, name: Text, item_id: str) -> SecretName:
        marked = cls(ru=name.ru, en=name.en)
        marked._item_id = item_id
        return marked

    @property
    def item_id(self) -> str:
        """The id of the item that was made secret. A part split off that stack keeps the same name."""
        return self._item_id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.ru, self.en) == (other.ru, other.en)

    def __hash__(self) -> int:
        return hash(Text(ru=self.ru, en=self.en))


class Phrase(Frozen):
    """A Fluent message id and its variables."""

    code: str
    values: Mapping[str, Value] = Field(default_factory=dict)

    def waivable(self, *limits: Limit) -> Phrase:
        """The phrase as a refusal that the GM may waive. The limits behind it are tried in this order."""
        return say(self.code, **self.values, waiver=" ".join(limits))

    @property
    def limits(self) -> list[Limit]:
        """The limits that `waivable` has named."""
        return cast("list[Limit]", str(self.values.get("waiver", "")).split())


class Secret(Frozen):
    """A value that only the GM reads, and only in private. Everyone else reads `otherwise`."""

    secret: Value
    otherwise: Value = ""

    @classmethod
    def of(cls, secret: Value, otherwise: Value = "") -> Secret:
        return made_of(cls, {"secret": secret, "otherwise": otherwise})


class Joined(Frozen):
    """Several values in a row. Those that read as nothing leave no separator behind."""

    parts: tuple[Value, ...]
    separator: str = ", "


class Term(Frozen):
    """One step of a `Sum`: add, multiply, divide rounding down, or replace the running total."""

    amount: int
    label: Value = ""
    operation: Literal["+", "×", "÷", "→"] = "+"


class Sum(Frozen):
    """A number with its breakdown. It reads «13 = 10 + 1 Ур + 2 Л», worked left to right."""

    terms: tuple[Term, ...]

    @classmethod
    def of(cls, amount: int, label: Value = "") -> Sum:
        return made_of(cls, {"terms": (made_of(Term, {"amount": amount, "label": label, "operation": "+"}),)})

    @property
    def total(self) -> int:
        total = 0
        for term in self.terms:
            match term.operation:
                case "+":
                    total += term.amount
                case "×":
                    total *= term.amount
                case "÷":
                    total //= term.amount
                case "→":
                    total = term.amount
        return total

    def plus(self, amount: int, label: Value = "") -> Sum:
        return self._then("+", amount, label) if amount else self

    def times(self, factor: int, label: Value = "") -> Sum:
        return self._then("×", factor, label) if factor != 1 else self

    def over(self, divisor: int, label: Value = "") -> Sum:
        return self._then("÷", divisor, label) if divisor != 1 else self

    def becomes(self, amount: int, label: Value = "") -> Sum:
        return self._then("→", amount, label)

    def at_least(self, floor: int, label: Value = "") -> Sum:
        return self.becomes(floor, label or say("sum-floor")) if self.total < floor else self

    def _then(self, operation: str, amount: int, label: Value) -> Sum:
        term = made_of(Term, {"amount": int(amount), "label": label, "operation": operation})
        return made_of(Sum, {"terms": (*self.terms, term)})


_MODELS = (Text, Phrase, Secret, Joined, Sum, Prose)
_KIND_BY_TYPE: dict[type, str] = {kind: kind.__name__ for kind in (int, str, *_MODELS)}
#: No two kinds have a field of the same name.
_KIND_BY_FIELD = {field: model.__name__ for model in _MODELS for field in model.model_fields}


def _kind(value: object) -> str | None:
    """Trying each kind in turn would make the log twice as slow to read."""
    if type(value) is dict:
        return _KIND_BY_FIELD.get(next(iter(value), ""))
    return _KIND_BY_TYPE.get(type(value)) or next(
        (name for kind, name in _KIND_BY_TYPE.items() if isinstance(value, kind)), "int"
    )


Value: TypeAlias = Annotated[
    Annotated[int, Tag("int")]
    | Annotated[str, Tag("str")]
    | Annotated[Text, Tag("Text")]
    | Annotated[Phrase, Tag("Phrase")]
    | Annotated[Secret, Tag("Secret")]
    | Annotated[Joined, Tag("Joined")]
    | Annotated[Sum, Tag("Sum")]
    | Annotated[Prose, Tag("Prose")],
    Discriminator(_kind),
]

for _model in (Phrase, Secret, Joined, Term, Sum):
    _model.model_rebuild()


def say(code: str, /, **values: Value) -> Phrase:
    return made_of(Phrase, {"code": code, "values": values}) if values else _bare(code)


@lru_cache(maxsize=4096)
def _bare(code: str) -> Phrase:
    return Phrase(code=code)


#: Stands for a number that the reader may not know.
UNTOLD = say("untold")


def joined(*parts: Value, separator: str = ", ") -> Joined:
    return made_of(Joined, {"parts": parts, "separator": separator})


def dotted(*parts: Value) -> Joined:
    return joined(*parts, separator=" · ")


class Refusal(Exception):
    """Why something may not be done. Raising one leaves the game untouched."""

    #: The key of the request's field that is at fault. Programs are told it, and people never.
    field = ""

    def __init__(self, code: str, /, **values: Value) -> None:
        self.code = code
        self.phrase = made_of(Phrase, {"code": code, "values": values})

    @classmethod
    def of(cls, reason: Phrase) -> Self:
        return cls(reason.code, **reason.values)

    def waivable(self, *limits: Limit) -> Self:
        self.phrase = self.phrase.waivable(*limits)
        return self

    def at(self, field: str) -> Self:
        self.field = field
        return self

    def because(self, cause: Phrase | None) -> Self:
        """The same code for programs, with a nearer cause for people if one is known."""
        self.phrase = cause or self.phrase
        return self
