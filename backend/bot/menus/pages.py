"""Any page of a game, the desk or the table as a chat message: its rows as text, its buttons as buttons."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from backend.bot.incoming.context import ChatContext
from backend.bot.menus import page_questions
from backend.bot.menus.keyboards import BARRED, press_button, shortened
from backend.bot.menus.page_addresses import Address, PageFinder, button_to
from backend.bot.menus.page_questions import Interviewer
from backend.bot.outgoing import quotes
from backend.bot.outgoing.messages import (
    Button,
    OutgoingMessage,
    Style,
    bold,
    excerpt,
    in_rows,
    length,
    paragraphs,
    plain,
)
from backend.table import pages, views
from backend.table.campaign import Campaign
from content import markup
from rules.engine.display.pages import Block, BlockPart, Counter, FormField, Page, Row
from rules.engine.display.pages import Button as PageButton
from rules.engine.language.phrases import Value, say
from rules.engine.steps.choices import Draft, Stale
from rules.features.overruling import waivers

#: The key of the list of pages.
INDEX = ""
_SCREEN_TEXT, _SCREEN_BUTTONS = 2200, 30
#: A GM's list of pages has over 30 buttons, and is of most use in one piece.
_INDEX_BUTTONS = 40
_MOST_CREATURES = 12

#: Lines with the buttons that belong to them.
Piece = tuple[list[str], list[Button]]


def address(key: str) -> str:
    return str(Address(key))


def show(
    context: ChatContext, campaign: Campaign, home: str, menu_version: int = 0, story: Iterable[str] = ()
) -> None:
    """`home` is an `address`. A page that is gone gives way to the list."""
    _PageMessage(context, campaign, home, menu_version).show(story)


def go_on(
    context: ChatContext, campaign: Campaign, home: str, menu_version: int, story: Iterable[str]
) -> None:
    """After an action: the page that it began on, or in an interview the next question."""
    onward = page_questions.onward(context, replace(context.menus(campaign, menu_version), home=home))
    show(context, campaign, str(onward), menu_version, story)


def show_barred(context: ChatContext, campaign: Campaign, home: str, menu_version: int) -> None:
    """The page's greyed buttons that the GM might allow."""
    message = _PageMessage(context, campaign, home, menu_version)
    menus, page = message.menus, message.finder.page()
    buttons = [menus.locked(text, draft) for text, draft in message.barred(page)] if page else []
    lines = [plain(menus.read.say("ask-barred"))]
    context.answer(lines, [*in_rows(buttons), [menus.back(to_turn=False)]])


def send_picture(context: ChatContext, campaign: Campaign, picture: str) -> None:
    """The button may be old, so the picture must still be one that this chat may see."""
    records = context.sight(campaign).world.records.values()
    if not picture or not any(picture in record.shown_pictures for record in records):
        raise Stale("button-stale")
    context.send(OutgoingMessage(photo=picture))


class _PageMessage:
    def __init__(self, context: ChatContext, campaign: Campaign, home: str, menu_version: int) -> None:
        self.context = context
        self.menus = replace(context.menus(campaign, menu_version), home=home)
        self.read = self.menus.read
        self.finder = PageFinder(context, self.menus)
        self.address = self.finder.address
        self._interviewer: Interviewer | None = None
        self._reasons_told: list[object] = []

    def show(self, story: Iterable[str]) -> None:
        read, campaign, key = self.read, self.menus.campaign, self.address.key
        page = self.finder.page() if key != INDEX else None
        in_full = self.finder.page(in_private=True) if key != INDEX and not self.context.private else page
        elsewhere = []
        if in_full and (page is None or _differs(page, in_full)):
            target = f"{campaign.id}-{self.menus.store({})}"
            elsewhere = self.context.services.links.to_private_chat(target, read)
        if page is None and in_full:
            self.context.answer([bold(read(in_full.title)), plain(read.say("page-is-private"))], [elsewhere])
            return
        interviewer = self._interviewer = Interviewer.of(self.menus, page)
        if interviewer and (asked := interviewer.asked):
            lines, rows = interviewer.question(asked, self._buttons(asked.blank.buttons)[1])
            self.context.answer([*story, "", *lines], rows)
            return
        screens = _screens(self._pieces(page)) if page else _screens(self._index(), _INDEX_BUTTONS)
        screen = min(self.address.screen, len(screens) - 1)
        turns = [
            self._open(sign, key if page else INDEX, screen=to)
            for sign, to in (("◀", screen - 1), ("▶", screen + 1))
            if 0 <= to < len(screens)
        ]
        title = read(page.title) if page else read.say("pages-title")
        head = [bold(title + (f" · {screen + 1}/{len(screens)}" if turns else ""))]
        if page and page.pinned:
            head.append(plain(" · ".join(f"{read(s.label)} {read(s.value)}" for s in page.pinned), 300))
        up = [self._open(read.say("button-pages"), INDEX)] if page else []
        if page and any(self.barred(page)):
            up.insert(0, self.menus.button(read.say("button-barred"), "open", self.menus.store({}), BARRED))
        lines, buttons = screens[screen]
        head[0] += quotes.page_marks(self.context.db, campaign, read, [*head, *lines])
        rows = [interviewer.start() if interviewer else [], *in_rows(buttons), turns, [*up, *elsewhere]]
        self.context.answer([*story, "", *head, *lines], rows)

    def barred(self, page: Page) -> Iterator[tuple[str, Draft]]:
        read, sight = self.read, self.menus.sight
        for block in page.blocks:
            offered = [(read(button.label), button) for button in block.buttons]
            for part in block.parts:
                if isinstance(part, Row):
                    offered += [(f"{read(part.title)} · {read(b.label)}", b) for b in part.buttons]
                elif isinstance(part, Counter):
                    offered.append((f"➕ {read(part.label)}", part.more))
            for text, button in offered:
                action = sight.ruleset.actions.get(str(button.draft.get("type")))
                if action and waivers.may_be_waived(action, button.refusal):
                    yield text, button.draft

    def _index(self) -> Iterator[Piece]:
        read, creature = self.read, self.finder.creature()
        for _, link in pages.links(self.finder.sight(), creature):
            line = self._line("❗" if link.waiting else "•", link.title, link.summary)
            yield [line], [self._open(read(link.title), link.key)]
        others = [c for c in self.finder.controlled() if c != creature][:_MOST_CREATURES]
        if others:
            lines = ["", plain(read.say("pages-whose", who=creature.name if creature else say("role-gm")))]
            yield lines, [self._open(f"👤 {read(c.name)}", INDEX, creature_id=c.id) for c in others]

    def _pieces(self, page: Page) -> Iterator[Piece]:
        read = self.read
        if lead := read.prose(page.lead):
            yield from (([line], []) for line in paragraphs(lead))
        for block in page.blocks:
            yield self._heading(block), self._picture(block)
            yield from map(self._part, block.parts)
            for button in block.buttons:
                lines, buttons = self._buttons([button], self._named_action(block, button))
                if buttons and block.title and not (block.parts or block.note):
                    # Buttons stand below the whole text, which would leave their heading over nothing.
                    lines = [self._line("•", button.label, note=button.hint)]
                yield lines, buttons

    def _named_action(self, block: Block, button: PageButton) -> str:
        """The block's title, if that names the button's action and the button only an answer to it."""
        action = self.menus.sight.ruleset.actions.get(str(button.draft.get("type")))
        is_named = action and block.title == say(action.label) != button.label
        return self.read(block.title) if is_named else ""

    def _heading(self, block: Block) -> list[str]:
        title, note = self.read(block.title), self.read.prose(block.note)
        lines = [bold(title)] if title else []
        if note.spans:
            lines.append(excerpt(markup.html(note), 800))
        elif note:
            lines.append(f"<i>{plain(note.text, 800)}</i>")
        return ["", *lines] if lines or block.parts else []

    def _picture(self, block: Block) -> list[Button]:
        if not block.picture:
            return []
        draft_id = self.menus.store({"@picture": block.picture})
        return [self.menus.button(self.read.say("button-picture"), "picture", draft_id)]

    def _part(self, part: BlockPart) -> Piece:
        read = self.read
        if isinstance(part, FormField):
            chosen = next((c.label for c in part.choices if c.value == part.value), part.value)
            mark = "⚠️" if read(part.problem) else "•"
            line = self._line(mark, part.label, read(chosen) or "—", part.problem)
            return [line], [self._edit(part)]
        if isinstance(part, Counter):
            steps = [
                self.menus.button(f"{sign} {read(part.label)}", "draft", self.menus.store(button.draft))
                for sign, button in (("➖", part.less), ("➕", part.more))
                if not button.refusal
            ]
            return [self._line("•", part.label, part.value, part.note)], steps
        return self._row(part)

    def _edit(self, form_field: FormField) -> Button:
        text = f"✏️ {self.read(form_field.label)}"
        if self._interviewer and (asked_at := self._interviewer.address_of(form_field)):
            return button_to(self.menus, text, asked_at)
        draft_id = self.menus.store({**form_field.draft, "@field": form_field.field})
        return self.menus.button(text, "blank", draft_id)

    def _row(self, row: Row) -> Piece:
        read = self.read
        value = read(row.value) or ("{}/{}".format(*row.progress) if row.progress else "")
        mark = {None: "•", True: "✅", False: "◻️"}[row.done]
        refused, buttons = self._buttons(row.buttons, read(row.title))
        if row.value and refused and self._repeats_reasons(row):
            mark, refused = "🚫" if row.done is None and not buttons else mark, []
        if row.page:
            buttons.insert(0, self._open(f"{read(row.title)} ›", row.page))
        creature = self.menus.sight.find(row.creature)
        if creature and views.knows_numbers(self.menus.viewer, creature):
            text = f"👤 {read(creature.name)}"
            buttons.insert(0, press_button(text, "show", self.menus.campaign.id, "sheet", creature.id))
        return [self._line(mark, row.title, value, row.note), *refused], buttons

    def _repeats_reasons(self, row: Row) -> bool:
        """Whether an earlier row was refused alike but for its own value, such as a ware's price."""
        reasons = [
            (b.label, b.refusal.code, [value for value in b.refusal.values.values() if value != row.value])
            for b in row.buttons
            if b.refusal
        ]
        is_told = reasons in self._reasons_told
        if not is_told:
            self._reasons_told.append(reasons)
        return is_told

    def _buttons(self, offered: Sequence[PageButton], of: str = "") -> Piece:
        """Buttons stand below the whole text, apart from their row, so each names its row."""
        read, refused, buttons = self.read, [], []
        for button in offered:
            if button.refusal:
                refused.append(f"🚫 <i>{plain(f'{read(button.label)}: {read(button.refusal)}', 200)}</i>")
            else:
                text = " · ".join(filter(None, (shortened(of, 24), read(button.label), read(button.hint))))
                style: Style = "primary" if button.primary else None
                buttons.append(self.menus.button(text, "draft", self.menus.store(button.draft), style=style))
        return refused[:4], buttons

    def _line(self, mark: str, title: Value, value: Value = "", note: Value = "") -> str:
        title, value, note = map(self.read, (title, value, note))
        line = f"{mark} {plain(title, 300)}" + (f": <b>{plain(value, 400)}</b>" if value else "")
        return line + (f" — <i>{plain(note, 400)}</i>" if note else "")

    def _open(self, text: str, key: str, *, screen: int = 0, creature_id: str | None = None) -> Button:
        whose = self.address.creature_id if creature_id is None else creature_id
        return button_to(self.menus, text, Address(key, whose, screen))


def _differs(page: Page, in_full: Page) -> bool:
    """Whether the pages differ in their text. Buttons do not count: some are offered in private alone."""
    said = [(each.lead, each.pinned, [block.parts for block in each.blocks]) for each in (page, in_full)]
    return said[0] != said[1]


def _screens(pieces: Iterable[Piece], most_buttons: int = _SCREEN_BUTTONS) -> list[Piece]:
    screens: list[Piece] = [([], [])]
    for lines, buttons in pieces:
        held, offered = screens[-1]
        if held and (length(held + lines) > _SCREEN_TEXT or len(offered + buttons) > most_buttons):
            screens.append(([], []))
        screens[-1][0].extend(lines)
        screens[-1][1].extend(button for button in buttons if button not in screens[-1][1])
    return screens
