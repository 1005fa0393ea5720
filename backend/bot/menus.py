"""Offers and their steps as inline keyboards."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import orjson

from backend.bot.letters import Button, Keyboard, bold, in_rows, plain
from backend.store import drafts
from backend.store.database import Database
from backend.table.campaign import Campaign
from content.wording import Reader
from rules.core.action import Action, Menu, TurnAction
from rules.core.choices import Option, Stale, Step
from rules.core.grid import Cell, Facing
from rules.core.offers import Offer, Progress, walk
from rules.core.phrases import Refusal
from rules.core.sight import Viewer

PAGE = 24
ON_CARD = "*"
_LONGEST_BUTTON = 64
# Telegram allows eight buttons to a row; seven put the mover in the middle.
_KEYPAD = 7
_TERRAIN = {"wall": "⬛", "tree": "🌲", "low": "🪨", "fire": "🔥"}
_ARROWS: dict[Facing, str] = {"w": "⬅️", "n": "⬆️", "s": "⬇️", "e": "➡️"}


def press_data(operation: str, campaign_id: str = "", *arguments: str | int) -> str:
    return ":".join((operation, campaign_id, *map(str, arguments)))


def digest(*things: Any) -> str:
    """A button names its choice by content and not by position, so a stale one never picks another."""
    return hashlib.blake2s(orjson.dumps(things, option=orjson.OPT_SORT_KEYS), digest_size=6).hexdigest()


def mark(user_id: int) -> str:
    return digest(user_id)[:6]


def offer_digest(offer: Offer) -> str:
    return digest(offer.progress.action_type.type_name(), dict(offer.start))


def option_digest(option: Option) -> str:
    return digest(option.value, dict(option.also))


def belongs_to_turn(action_type: type[Action]) -> bool:
    return issubclass(action_type, TurnAction) or action_type.menu == "question"


@dataclass(frozen=True)
class Menus:
    """The keyboards of one message, for one viewer."""

    db: Database
    campaign: Campaign
    viewer: Viewer
    read: Reader
    #: `ON_CARD`, or the `mark` of the person who asked for this menu.
    owner: str
    #: Each action uses up one beat of the message that it was pressed on.
    beat: int = 0

    def keep(self, progress: Progress) -> str:
        fields = {"type": progress.action_type.type_name(), **progress.draft}
        drafts.keep(self.db, draft_id := digest(self.campaign.id, fields), self.campaign.id, fields)
        return draft_id

    def resume(self, draft_id: str, option: Option | None = None) -> Progress:
        """A kept draft, taken one option further if one is given."""
        fields = drafts.find(self.db, draft_id, self.campaign.id)
        if fields is None:
            raise Stale("button-stale")
        sight, action_type = self.campaign.sight(self.viewer), self.campaign.action_type(fields.pop("type"))
        progress = walk(sight, action_type, fields)
        if option is None or progress.step is None:
            return progress
        return walk(sight, action_type, {**option.also, **progress.draft, progress.step.field: option.value})

    def offered(self, *menus: Menu) -> list[Offer]:
        return [
            o
            for o in self.campaign.offers(self.viewer)
            if o.progress.action_type.menu in menus and not o.refusal
        ]

    def turn(self) -> list[list[Button]]:
        """The answers to open questions, and the main actions of whoever is up."""
        rows: list[list[Button]] = []
        for offer in self.offered("question"):
            step = offer.progress.step
            rows += self._page(step.open_options if step else (), self.keep(offer.progress), 0)
        buttons = [self._offer(offer) for offer in self.offered("main")]
        if self.offered("more"):
            buttons.insert(
                max(0, len(buttons) - 1), self._button(self.read.say("button-more"), "list", "more")
            )
        buttons += [self._offer(o) for o in self.offered("gm") if o.progress.action["type"] == "next_round"]
        return rows + [buttons[start : start + 2] for start in range(0, len(buttons), 2)]

    def listing(self, name: str) -> Keyboard:
        """`more`: the turn's other actions. `desk`: all that needs no turn."""
        offers = self.offered("more") if name == "more" else self.offered("sheet", "gm")
        return [*in_rows([self._offer(offer) for offer in offers[:90]]), [self.back(to_turn=name == "more")]]

    def step(self, progress: Progress, draft_id: str, page: str = "") -> tuple[list[str], Keyboard]:
        """The question of the next step, and its buttons."""
        step, action_type = progress.step, progress.action_type
        if step is None:
            raise Stale("button-stale")
        lines = [bold(self.title(progress)), plain(self.read(step.prompt), 1200)]
        if step.accepts in ("text", "number"):
            usage = action_type.commands and self.read.say(f"{action_type.label}-usage")
            lines.append(
                plain(self.read.say("type-it", usage=usage) if usage else self.read.say("type-it-in-app"))
            )
        if step.accepts == "cell":
            featured = [option for option in step.open_options if option.featured][:8]
            rows = [*self._options(draft_id, featured), *self._keypad(progress, step, draft_id, page)]
        else:
            rows = self._page(step.open_options, draft_id, int(page) if page.isdigit() else 0)
        return lines, [*rows, [self.back(to_turn=belongs_to_turn(progress.action_type))]]

    def title(self, progress: Progress) -> str:
        chosen = [self.read(option.label) for step, option in progress.made if not step.typed_only]
        return " · ".join(text for text in (self.read.say(progress.action_type.label), *chosen) if text)[:300]

    def _page(self, options: Sequence[Option], draft_id: str, number: int) -> list[list[Button]]:
        last = max(0, len(options) - 1) // PAGE
        number = min(number, last)
        rows = self._options(draft_id, options[number * PAGE : (number + 1) * PAGE])
        turns = [(text, to) for text, to in (("◀", number - 1), ("▶", number + 1)) if 0 <= to <= last]
        return rows + in_rows([self._button(text, "page", draft_id, to) for text, to in turns])

    def _keypad(self, progress: Progress, step: Step, draft_id: str, page: str) -> list[list[Button]]:
        """A window of the map in which each cell is a button."""
        sight = self.campaign.sight(self.viewer)
        ground, mover = sight.map, sight.current if belongs_to_turn(progress.action_type) else None
        try:
            middle = Cell.parse(page)
        except Refusal:
            middle = mover.cell if mover else Cell(ground.width // 2, ground.height // 2)
        left = max(0, min(middle.x - _KEYPAD // 2, ground.width - _KEYPAD))
        top = max(0, min(middle.y - _KEYPAD // 2, ground.height - _KEYPAD))
        xs, ys = range(left, min(left + _KEYPAD, ground.width)), range(top, min(top + _KEYPAD, ground.height))
        reachable = {Cell.parse(str(o.value)): o for o in step.open_options if not o.featured}
        tokens = {
            c.cell: "⭐" if c is mover else "🔵" if c.side == "party" else "🔴" for c in sight.creatures
        }

        def key(cell: Cell) -> Button:
            option = reachable.get(cell)
            text = tokens.get(cell) or (
                cell.label if option else _TERRAIN.get(ground.terrain(cell).look, "·")
            )
            button = self._button(text, "cell", draft_id, cell.label)
            return button.but(style="danger") if option and option.risky else button

        beyond = {
            "w": any(cell.x < xs[0] for cell in reachable),
            "n": any(cell.y < ys[0] for cell in reachable),
            "s": any(cell.y > ys[-1] for cell in reachable),
            "e": any(cell.x > xs[-1] for cell in reachable),
        }
        middle = Cell(left + _KEYPAD // 2, top + _KEYPAD // 2)
        pans = [
            self._button(_ARROWS[way], "page", draft_id, Cell(max(0, to.x), max(0, to.y)).label)
            for way in _ARROWS
            if beyond[way] and (to := middle.step(way, _KEYPAD - 2))
        ]
        return [[key(Cell(x, y)) for x in xs] for y in ys] + in_rows(pans)

    def _options(self, draft_id: str, options: Sequence[Option]) -> list[list[Button]]:
        buttons = []
        for option in options:
            text = " · ".join(part for part in (self.read(option.label), self.read(option.hint)) if part)
            button = self._button(text or str(option.value), "option", draft_id, option_digest(option))
            buttons.append(button.but(style="danger") if option.risky else button)
        return in_rows(buttons)

    def _offer(self, offer: Offer) -> Button:
        return self._button(self.read.say(offer.progress.action_type.label), "offer", offer_digest(offer))

    def back(self, *, to_turn: bool) -> Button:
        if to_turn:
            return self._button(self.read.say("button-back"), "list", "turn")
        return self._button(self.read.say("button-cancel"), "cancel")

    def _button(self, text: str, operation: str, *arguments: str | int) -> Button:
        text = text if len(text) <= _LONGEST_BUTTON else text[: _LONGEST_BUTTON - 1] + "…"
        return Button(
            text=text, data=press_data(operation, self.campaign.id, self.owner, self.beat, *arguments)
        )
