"""The campaigns that are in memory, and reading one that is not."""

from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from backend.store import campaigns
from backend.store.database import Database
from backend.table import games
from backend.table.campaign import Campaign, NotFound
from rules.core.frozen import Frozen, made_of
from rules.core.items import Item
from rules.core.world import World

#: About a tenth of a megabyte each.
MOST = 1500
#: So many of the latest keep their offers and views too, which weigh as much again.
MOST_BUSY = 30
IDLE_SECONDS = 600

_PLAIN = frozenset((int, bool, float, type(None)))
_LONGEST_KEY = 30


class Recent:
    def __init__(self, db: Database, clock: Callable[[], float]) -> None:
        self._db, self._clock = db, clock
        #: Each with when it was last used, the oldest first.
        self._all: OrderedDict[str, tuple[Campaign, float]] = OrderedDict()
        self._busy: OrderedDict[str, None] = OrderedDict()

    def get(self, campaign_id: str) -> Campaign:
        kept = self._all.get(campaign_id)
        self.put(campaign := kept[0] if kept else _read(self._db, campaign_id))
        return campaign

    def put(self, campaign: Campaign) -> None:
        name = campaign.id
        self._all[name], self._busy[name] = (campaign, self._clock()), None
        self._all.move_to_end(name)
        self._busy.move_to_end(name)
        if len(self._all) > MOST:
            self._all.popitem(last=False)
        if len(self._busy) > MOST_BUSY and (quiet := self._all.get(self._busy.popitem(last=False)[0])):
            quiet[0].forget_views()

    def forget(self, campaign_id: str) -> None:
        self._all.pop(campaign_id, None)

    def forget_idle(self) -> None:
        while self._all and abs(self._clock() - next(iter(self._all.values()))[1]) > IDLE_SECONDS:
            self._all.popitem(last=False)


def _read(db: Database, campaign_id: str) -> Campaign:
    row = campaigns.find(db, campaign_id)
    if row is None:
        raise NotFound("campaign-unknown")
    ruleset, stored = games.ruleset(row.ruleset), campaigns.entities(db, row).items()
    entities = {
        key: ruleset.entity_type(key).model_validate(data) for key, data in stored if data is not None
    }
    members = {
        user_id: replace(member, habits=_slimmed(member.habits))
        for user_id, member in campaigns.members(db, campaign_id).items()
    }
    return Campaign(row, members, World.of({key: _slimmed(entity) for key, entity in entities.items()}), db)


def _slimmed(value: Any) -> Any:
    """An equal value that shares its parts with others: every sword is stored whole, but one copy will do."""
    if type(value) is str:
        return _shared_text(value) if len(value) < _LONGEST_KEY else value
    if type(value) is tuple:
        return tuple(map(_slimmed, value))
    if type(value) is dict:
        # Typed, since 1 equals True. What is nested is left alone: a form's copy would keep the sharing.
        with suppress(TypeError):
            return _shared_mapping(*value, *value.values())
    if not hasattr(value, "unchecked"):
        return value
    if "id" not in vars(value):
        with suppress(TypeError):
            return _shared_model(value)
    slim = _rebuilt(value)
    return slim.concealed() if isinstance(slim, Item) and slim.secret else slim


def _rebuilt(model: Frozen) -> Frozen:
    fields = {name: part if type(part) in _PLAIN else _slimmed(part) for name, part in vars(model).items()}
    return made_of(type(model), fields)


_shared_model = lru_cache(maxsize=2048)(_rebuilt)


@lru_cache(maxsize=2048, typed=True)
def _shared_mapping(*keys_then_values: Any) -> dict[Any, Any]:
    half = len(keys_then_values) // 2
    return dict(zip(keys_then_values[:half], map(_slimmed, keys_then_values[half:]), strict=True))


@lru_cache(maxsize=2048)
def _shared_text(text: str) -> str:
    return text
