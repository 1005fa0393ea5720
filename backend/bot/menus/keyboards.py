"""Offers and their steps as inline keyboards."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

import orjson

from backend.bot.menus.keypad import Key, keypad
from backend.bot.outgoing.messages import Button, Keyboard, Style, bold, in_rows, plain
from backend.store.chat import drafts
from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.table.history.actions import Undo
from backend.table.input import lone_steps, long_steps, terms
from backend.table.input.answers import LEADING_SIGNS
from backend.table.views import desk, glossary, scenes
from content.wording import Reader
from rules.engine.action import Action, DeskSection, GmAction, Menu, TurnAction
from rules.engine.language.prose import Prose, Span
from rules.engine.sight import AnySight, Viewer
from rules.engine.steps import gm_notes
from rules.engine.steps.choices import Option, Stale, Step
from rules.engine.steps.offers import Offer, Progress
from rules.features.fight.actions import NextRound
from rules.features.overruling import waivers
from rules.features.plans.actions import MakePlan

PAGE = 24
ON_CARD = "*"
#: In a page's or a list's name: what the rules refuse, and the GM might allow.
BARRED = "x"
#: Begins the name of a list that is one group of the GM's tools.
GROUP = "group-"
_LONGEST_BUTTON = 64
MOST_PICKED = 60
#: Of the creatures that get a button each on the turn's card.
_MOST_AT_HAND = 4


def press_button(
    text: str, operation: str, campaign_id: str = "", *arguments: str | int, style: Style = None
) -> Button:
    return Button(text=text, data=":".join((operation, campaign_id, *map(str, arguments))), style=style)


def digest(*things: Any) -> str:
    """A button names its choice by content and not by position, so a stale one never picks another."""
    return hashlib.blake2s(orjson.dumps(things, option=orjson.OPT_SORT_KEYS), digest_size=6).hexdigest()


def shortened(text: str, longest: int = _LONGEST_BUTTON) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def keep(db: Database, campaign_id: str, fields: Mapping[str, Any]) -> str:
    """Store what a button stands for, and give the id that its data can hold."""
    drafts.keep(db, draft_id := digest(campaign_id, fields), campaign_id, dict(fields))
    return draft_id


def mark(user_id: int) -> str:
    return digest(user_id)[:6]


def offer_digest(offer: Offer) -> str:
    return digest(offer.progress.action_type.type_name(), dict(offer.start))


def option_digest(option: Option) -> str:
    return digest(option.value, dict(option.also))


def belongs_to_turn(action_type: type[Action]) -> bool:
    return issubclass(action_type, TurnAction) or action_type.plays_turn or action_type.menu == "question"


@dataclass(frozen=True)
class Menus:
    """The keyboards of one message, for one viewer."""

    db: Database
    campaign: Campaign
    viewer: Viewer
    read: Reader
    #: `ON_CARD`, or the `mark` of the person who asked for this menu.
    owner: str
    #: Goes up with each action pressed on the message, so that a second press of one keyboard is refused.
    menu_version: int = 0
    #: The address of the page that the action was started from, and that it returns to.
    home: str = ""

    @property
    def sight(self) -> AnySight:
        return self.campaign.sight(self.viewer)

    def store(self, fields: Mapping[str, Any]) -> str:
        """A name that begins with `@` is the menu's own, and no field of the action."""
        return keep(self.db, self.campaign.id, {**fields, "@home": self.home} if self.home else fields)

    def keep(self, progress: Progress, picked: Sequence[str] = ()) -> str:
        fields = {"type": progress.action_type.type_name(), **progress.draft}
        fields |= terms.of_step(progress.step, self.read)
        return self.store({**fields, "@picked": list(picked)} if picked else fields)

    def stored(self, draft_id: str) -> dict[str, Any]:
        if (fields := drafts.find(self.db, draft_id, self.campaign.id)) is None:
            raise Stale("button-stale")
        return fields

    def fields(self, draft_id: str) -> dict[str, Any]:
        return {name: value for name, value in self.stored(draft_id).items() if not name.startswith("@")}

    def picked(self, draft_id: str) -> list[str]:
        """What has been tapped so far in a step that takes several."""
        return list(self.stored(draft_id).get("@picked", ()))

    def resume(self, draft_id: str, option: Option | None = None) -> Progress:
        """A kept draft, taken one option further if one is given."""
        fields = self.fields(draft_id)
        sight, action_type = self.sight, self.campaign.action_type(fields.pop("type", ""))
        progress = long_steps.walked(sight, action_type, fields)
        if option is None or progress.step is None:
            return progress
        fields = {**option.also, **progress.draft, progress.step.field: option.value}
        return long_steps.walked(sight, action_type, fields)

    def reviewed(self, progress: Progress) -> Progress:
        return terms.reviewed(self.sight, progress, self.read)

    def onward(self, progress: Progress) -> Progress:
        """The walk at the next step that is worth asking."""
        return self.reviewed(lone_steps.skipped(self.sight, progress))

    def offered(self, *menus: Menu) -> list[Offer]:
        return [offer for offer in self.campaign.offers(self.viewer, *menus) if not offer.refusal]

    def turn(self) -> list[list[Button]]:
        """The answers to open questions, and the main actions of whoever is up."""
        rows: list[list[Button]] = []
        for offer in self.offered("question"):
            if step := offer.progress.step:
                rows += self._page(step, step.open_options, self.keep(offer.progress), 0)
        buttons = []
        for offer in self.offered("main"):
            if offer.progress.action_type.shortcut == "on_token":
                each = self._for_each_creature(offer)
                rows += [each[start : start + 2] for start in range(0, len(each), 2)]
            else:
                buttons.append(self._offer(offer))
        if any("turn" in offer.start for offer in self.offered("main")):
            buttons[-1:-1] = self._advised_reroll()
            buttons.insert(-1, self.button(self.read.say("button-more"), "list", "more"))
        buttons += [self._offer(o) for o in self.campaign.offers_of(self.viewer, NextRound)]
        return rows + [buttons[start : start + 2] for start in range(0, len(buttons), 2)]

    def _advised_reroll(self) -> list[Button]:
        """While the card advises a reroll, its button is not left under «More»."""
        fight = scenes.scene(self.campaign, self.viewer, self.read.language)["fight"]
        advised = [die for die in fight["dice"] if die["advised"]] if fight else []
        if not advised:
            return []
        offers = self.campaign.offers_of(self.viewer, self.campaign.action_type(advised[0]["reroll"]["type"]))
        return [self._offer(offer) for offer in offers if not offer.refusal]

    def _for_each_creature(self, offer: Offer) -> list[Button]:
        """Buttons that answer the offer's first step too. With many creatures, the last one lists all."""
        options = offer.progress.step.open_options if offer.progress.step else []
        label = self.read.say(offer.progress.action_type.label)
        shown = options if len(options) <= _MOST_AT_HAND else options[: _MOST_AT_HAND - 1]
        # Two buttons in a row have room only for the action's sign beside a name.
        lead = f"{label}:" if len(options) == 1 else label.split()[0]
        buttons = [
            self.button(f"{lead} {self.read(o.label)}", "offer", offer_digest(offer), option_digest(o))
            for o in shown
        ]
        if len(shown) < len(options):
            buttons.append(self.button(f"{label}…", "offer", offer_digest(offer)))
        return buttons

    def to_plans(self) -> list[Button]:
        """In a fight, the button that opens the presser's own plan."""
        if not (self.sight.in_fight and self.campaign.has_action(MakePlan)):
            return []
        return [press_button(self.read.say(MakePlan.label), "plan", self.campaign.id)]

    def listing(self, name: str) -> Keyboard:
        """`more`: the turn's other actions. `desk`: all that needs no turn. Either may end in `BARRED`.

        The GM's desk is in groups, and the name of each begins with `GROUP`.
        """
        in_turn = name.startswith("more")
        if name.endswith(BARRED):
            locked = self._barred(("main", "more") if in_turn else ("sheet",))
            return [*in_rows(locked), [self.back(to_turn=in_turn)]]
        if name.startswith(GROUP):
            buttons = [self._offer(offer) for offer in self._groups().get(name.removeprefix(GROUP), ())]
            return [*in_rows(buttons), [self.button(self.read.say("button-back"), "list", "desk")]]
        if self.viewer.gm and not in_turn:
            rows = self._desk()
        else:
            offers = self.offered("more") if in_turn else [*self._exploring(), *self.offered("sheet", "gm")]
            rows = in_rows([self._offer(offer) for offer in offers])
        barred = self.button(self.read.say("button-barred"), "list", name + BARRED)
        return [*rows, [barred, self.back(to_turn=in_turn)]]

    def _desk(self) -> list[list[Button]]:
        """Undo and the tools that fit the moment, as on the app's desk, and then the groups."""
        tools = {offer.progress.action_type: offer for offer in self.offered("gm")}
        first = [
            tools[each] for each in (Undo, *desk.at_hand(desk.moment(self.sight), tools)) if each in tools
        ]
        groups = [
            self.button(f"📂 {self.read.say(f'app-shelf-{key}')}", "list", GROUP + key)
            for key, offers in self._groups().items()
            if any(offers)
        ]
        return [*in_rows([self._offer(offer) for offer in first]), *in_rows(groups)]

    def _groups(self) -> Mapping[str, Iterable[Offer]]:
        groups: dict[str, list[Offer]] = {shelf: [] for shelf in get_args(DeskSection)}
        for offer in self.offered("gm"):
            if offer.progress.action_type is not Undo:
                groups[offer.progress.action_type.shelf].append(offer)
        return {**groups, "sheet": self._for_creatures()}

    def _for_creatures(self) -> Iterator[Offer]:
        """One at a time: each may try every creature, and the group's button needs only the first."""
        yield from self._exploring()
        for each in (each for each in self.campaign.offered_types if each.menu == "sheet"):
            yield from (offer for offer in self.campaign.offers_of(self.viewer, each) if not offer.refusal)

    def _exploring(self) -> list[Offer]:
        """What a fight lists among a turn's actions needs no turn outside one, such as opening a door."""
        if self.sight.in_fight:
            return []
        listed = (each for each in self.campaign.offered_types if each.menu == "more")
        types = (each for each in listed if each.explores or each.stands_for)
        return [o for each in types for o in self.campaign.offers_of(self.viewer, each) if not o.refusal]

    def _barred(self, menus: Sequence[Menu]) -> list[Button]:
        """Buttons for the refused actions that the GM might allow, and one to lift any other limit."""
        listed = (action for action in self.campaign.ruleset.actions.values() if action.menu in menus)
        buttons = [
            self.locked(self.read.say(action.label), action.draft(**draft))
            for action, draft in waivers.barred(self.sight, listed)
        ]
        asking = waivers.Allow if self.viewer.gm and self.owner != ON_CARD else waivers.Plead
        return [*buttons, self.anew(self.read.say(asking.label), asking.draft())]

    def anew(self, text: str, draft: Mapping[str, Any]) -> Button:
        """A button that begins an action in a message of its own."""
        return press_button(text, "amend", self.campaign.id, self.store(draft))

    def locked(self, text: str, draft: Mapping[str, Any]) -> Button:
        return self.button(f"🔒 {LEADING_SIGNS.sub('', text)}", "draft", self.store(draft))

    def step(self, progress: Progress, draft_id: str, page: str = "") -> tuple[list[str], Keyboard]:
        """The question of the next step, and its buttons."""
        step, action_type = long_steps.listed(self.sight, self.reviewed(progress)).step, progress.action_type
        if step is None:
            raise Stale("button-stale")
        if step.field == "note_from" and self.viewer.in_public:
            step = self._without_spoilers(step, progress.draft)
        lines = [bold(self.title(progress)), plain(self.read(step.prompt), 1200)]
        # What is typed in the group is read by the group, whatever the action does with it.
        if step.readers and not self.viewer.in_public:
            lines.append(bold(self.read(step.readers)))
        barred = [o for o in step.options if waivers.may_be_waived(action_type, o.refusal)]
        if barred and page.startswith(BARRED):
            number = page.removeprefix(BARRED)
            locked = [replace(option, hint="🔒") for option in barred]
            rows = self._page(step, locked, draft_id, int(number) if number.isdigit() else 0, prefix=BARRED)
            back = self.button(self.read.say("button-back"), "page", draft_id, "")
            return [lines[0], plain(self.read.say("ask-barred"))], [*rows, [back]]
        picked = self.picked(draft_id) if step.many else []
        if step.accepts == "cell":
            featured = [option for option in step.open_options if option.featured][:8]
            rows = self._options(step, draft_id, featured)
            # A step that lists doors has no use for cells.
            if not (step.edges and step.options):
                rows += self._keypad(progress, step, draft_id, page, picked)
        else:
            rows = self._page(step, step.open_options, draft_id, int(page) if page.isdigit() else 0, picked)
        lines += self._legend(rows)
        if step.many:
            lines.append(plain(self.read.say("pick-several")))
        if picked:
            text = self.read.say("button-confirm", count=len(picked))
            rows.append([self.button(text, "confirm", draft_id, style="success")])
        last = [self.back(to_turn=belongs_to_turn(action_type))]
        if barred:
            last.insert(0, self.button(self.read.say("button-barred"), "page", draft_id, BARRED))
        # The keypad shows a few cells of the map, and the GM's tools reach all of it.
        is_any_cell = step.accepts == "cell" and issubclass(action_type, GmAction)
        if is_any_cell or step.accepts in ("text", "number", "picture"):
            how = "or" if is_any_cell or step.open_options else "type"
            if step.accepts == "picture":
                how = "photo"
            lines.append(f"<i>{plain(self.read.say(f'{how}-by-reply'))}</i>")
            # A reply quotes the message with its buttons, and this one tells which draft it answers.
            last.insert(0, self.button(self.read.say("button-type"), "type", draft_id))
        return lines, [*rows, last]

    def _legend(self, rows: Keyboard) -> list[str]:
        """A line that spells out the abbreviations on these buttons."""
        text = "\n".join(button.text for row in rows for button in row)
        used = glossary.used_in(self.campaign.row.ruleset, text, self.read.language)
        meanings = [self.read.say(entry.code) for entry in used if entry.is_abbreviation]
        return [f"<i>{plain(' · '.join(meanings))}</i>"] if meanings else []

    def _without_spoilers(self, step: Step, draft: Mapping[str, Any]) -> Step:
        """The question about a note quotes the text, of which an action's steps see no formatting."""
        prose = Prose.of(draft.get("text", ""), map(Span.model_validate, draft.get("spans", ())))
        masked = next(gm_notes.ask(prose, by_gm=self.viewer.gm), step)
        # Plain strings get no stamp of terms, which would not fit the action's own wording.
        options = [replace(option, label=self.read(option.label)) for option in masked.options]
        return replace(masked, prompt=self.read(masked.prompt), options=options)

    def readings(self, question: Progress) -> tuple[list[str], Keyboard]:
        """The question of a `Doubt`. Its step is none of the action's, so each button holds a draft."""
        step, buttons = question.step, []
        assert step
        for option in step.options:
            draft = {"type": question.action_type.type_name(), **option.also, **question.draft}
            draft[step.field] = option.value
            buttons.append(self.button(self._text(option), "draft", self.store(draft)))
        lines = [bold(self.title(question)), plain(self.read(step.prompt))]
        return lines, [*in_rows(buttons), [self.back(to_turn=False)]]

    def _text(self, option: Option) -> str:
        return " · ".join(part for part in (self.read(option.label), self.read(option.hint)) if part)

    def page_of(self, step: Step, option: Option) -> str:
        return str(step.open_options.index(option) // PAGE) if option in step.open_options else ""

    def title(self, progress: Progress) -> str:
        chosen = [
            self.read(option.label)
            for step, option in progress.made
            if not (step.typed_only or step.long or step.accepts == "picture")
        ]
        return " · ".join(text for text in (self.read.say(progress.action_type.label), *chosen) if text)[:300]

    def _page(
        self,
        step: Step,
        options: Sequence[Option],
        draft_id: str,
        number: int,
        picked: Sequence[str] = (),
        prefix: str = "",
    ) -> list[list[Button]]:
        last = max(0, len(options) - 1) // PAGE
        number = min(number, last)
        rows = self._options(step, draft_id, options[number * PAGE : (number + 1) * PAGE], picked)
        turns = [(text, to) for text, to in (("◀", number - 1), ("▶", number + 1)) if 0 <= to <= last]
        starts: dict[str, int] = {}
        for place, option in enumerate(options):
            starts.setdefault(self.read(option.group), place // PAGE)
        groups = [(f"📂 {group}", to) for group, to in starts.items() if group and to != number]
        for ways in (turns, groups):
            rows += in_rows([self.button(text, "page", draft_id, f"{prefix}{to}") for text, to in ways])
        return rows

    def _keypad(
        self, progress: Progress, step: Step, draft_id: str, page: str, picked: Sequence[str]
    ) -> list[list[Button]]:
        actor = self.sight.find(str(progress.draft.get("actor", "")))
        mover = self.sight.current if belongs_to_turn(progress.action_type) else actor
        rows, arrows = keypad(self.sight, step, mover, page, picked)
        # While several are being picked, each key remembers where the window stands.
        window = [page] if step.many and page else []

        def key_button(key: Key) -> Button:
            style: Style = "danger" if key.risky else None
            return self.button(key.text, "cell", draft_id, key.cell, *window, style=style)

        keys = [[key_button(key) for key in row] for row in rows]
        return keys + in_rows([self.button(arrow.text, "page", draft_id, arrow.cell) for arrow in arrows])

    def _options(
        self, step: Step, draft_id: str, options: Sequence[Option], picked: Sequence[str] = ()
    ) -> list[list[Button]]:
        buttons = []
        for option in options:
            tick = "✅ " if str(option.value) in picked else ""
            text = tick + (self._text(option) or str(option.value))
            if terms.is_asked_in(step):
                agreed = {**self.fields(draft_id), step.field: option.value}
                button = self.button(text, "draft", self.store(agreed))
            else:
                stamps = terms.of_option(step, option, self.read).values()
                button = self.button(text, "option", draft_id, option_digest(option), *map(str, stamps))
            buttons.append(button.but(style="danger") if option.risky else button)
        return in_rows(buttons)

    def _offer(self, offer: Offer) -> Button:
        return self.button(self.read.say(offer.progress.action_type.label), "offer", offer_digest(offer))

    def back(self, *, to_turn: bool) -> Button:
        if self.home:
            return self.button(self.read.say("button-back"), "open", self.store({}))
        if to_turn:
            return self.button(self.read.say("button-back"), "list", "turn")
        return self.button(self.read.say("button-cancel"), "cancel")

    def button(self, text: str, operation: str, *arguments: str | int, style: Style = None) -> Button:
        menu = (self.campaign.id, self.owner, self.menu_version)
        return press_button(shortened(text), operation, *menu, *arguments, style=style)
