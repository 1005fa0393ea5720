"""What a creature carries, as each game arranges it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engine.language.phrases import Value
from rules.engine.state.items import Item


@dataclass(frozen=True)
class Gauge:
    """Reads «Вес 12,5/20 кг». The value may pass the maximum."""

    label: Value
    value: float
    maximum: float
    unit: Value = ""


@dataclass(frozen=True)
class Container:
    title: Value
    items: Sequence[Item]
    gauges: Sequence[Gauge] = ()
    #: What the container costs to reach, or why it cannot be reached.
    note: Value = ""


@dataclass(frozen=True)
class Inventory:
    containers: Sequence[Container]
    gauges: Sequence[Gauge] = ()
    #: What the load does to its bearer; nothing while it is light.
    burden: Value = ""
