"""Any page of a game, the desk or the table as a chat message: its rows as text, its buttons as buttons."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from backend.bot.incoming.context import ChatContext
from backend.bot.menus.keyboards import BARRED, Menus, press_button, shortened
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
from backend.table.input import edit_conflicts
from backend.table.input.edit_conflicts import Rewritten
from backend.table.member_sight import MemberSight
from content import markup
from rules.engine.display.pages import Block, BlockPart, Counter, FormField, Interview, Page, Row
from rules.engine.display.pages import Button as PageButton
from rules.engine.language.phrases import Value, say
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Draft, Stale
from rules.features.overruling import waivers

#: The key of the list of pages.
INDEX = ""
_SCREEN_TEXT, _SCREEN_BUTTONS = 2200, 30
_MOST_CREATURES = 12
#: In an address, this and the index of an interview's blank stand in place of the screen.
_BLANK = "q"

#: Lines with the buttons that belong to them.
Piece = tuple[list[str], list[Button]]


def address(key: str, creature_id: str = "", screen: int = 0) -> str:
    return f"{screen}:{creature_id}:{key}"


def show(
    context: ChatContext, campaign: Campaign, home: str, menu_version: int = 0, story: Iterable[str] = ()
) -> None:
    """`home` is an `address`. A page that is gone gives way to the list."""
    _PageMessage(context, campaign, home, menu_version).show(story)


def go_on(
    context: ChatContext, campaign: Campaign, home: str, menu_version: int, story: Iterable[str]
) -> None:
    """After an action: the page that it began on, or in an interview the next question."""
    show(context, campaign, _PageMessage(context, campaign, home, menu_version).onward(), menu_version, story)


def show_barred(context: ChatContext, campaign: Campaign, home: str, menu_version: int) -> None:
    """The page's greyed buttons that the GM might allow."""
    message = _PageMessage(context, campaign, home, menu_version)
    menus, page = message.menus, message.find()
    buttons = [menus.locked(text, draft) for text, draft in message.barred(page)] if page else []
    lines = [plain(menus.read.say("ask-barred"))]
    context.answer(lines, [*in_rows(buttons), [menus.back(to_turn=False)]])


def send_picture(context: ChatContext, campaign: Campaign, picture: str) -> None:
    """The button may be old, so the picture must still be one that this chat may see."""
    records = context.sight(campaign).world.records.values()
    if not picture or not any(picture in record.shown_pictures for record in records):
        raise Stale("button-stale")
    context.send(OutgoingMessage(photo=picture))


def find_form_field(context: ChatContext, menus: Menus, draft_id: str) -> FormField:
    message = _PageMessage(context, menus.campaign, menus.home, menus.menu_version)
    wanted = {name: value for name, value in menus.fields(draft_id).items() if name != "seen"}
    field = menus.stored(draft_id).get("@field")
    for part in _form_fields(message.find()):
        if (part.draft, part.field) == (wanted, field):
            return part
    raise Stale("button-stale")


def ask_form_field(context: ChatContext, menus: Menus, draft_id: str) -> None:
    lines, buttons = _question(menus, find_form_field(context, menus, draft_id))
    context.answer(lines, [*in_rows(buttons), [menus.back(to_turn=False)]])


def _form_fields(page: Page | None) -> Iterator[FormField]:
    parts = (part for block in (page.blocks if page else ()) for part in block.parts)
    return (part for part in parts if isinstance(part, FormField))


def _question(menus: Menus, form_field: FormField) -> Piece:
    read = menus.read
    lines = [bold(read(form_field.label))]
    if form_field.hint:
        lines.append(plain(read(form_field.hint), 1000))
    if problem := read(form_field.problem):
        lines.append(f"⚠️ {plain(problem, 1000)}")
    buttons = []
    if form_field.choices:
        for choice in form_field.choices:
            if not choice.refusal:
                tick = "✔ " if form_field.value in (choice.value, choice.label) else ""
                chosen = menus.store({**form_field.draft, form_field.field: choice.value})
                buttons.append(menus.button(tick + read(choice.label), "do", chosen))
    else:
        lines += [f"<code>{plain(text, 1500)}</code>"] if (text := read(form_field.value)) else []
        lines.append(plain(read.say("type-by-reply")))
        edit = {**form_field.draft, **edit_conflicts.of_field(form_field)}
        awaited = menus.store({**edit, "@field": form_field.field, "@title": read(form_field.label)})
        buttons.append(menus.button(read.say("button-type"), "type", awaited))
        if form_field.optional and text:
            cleared = menus.store({**edit, form_field.field: ""})
            buttons.append(menus.button(read.say("blank-clear"), "do", cleared))
    return lines, buttons


def offer_to_replace(context: ChatContext, menus: Menus, refusal: Rewritten, edit: Mapping[str, Any]) -> None:
    """Ask before replacing a text that someone else has changed. The button keeps what was typed."""
    again = menus.store({**edit, "seen": refusal.seen})
    buttons = [menus.button(menus.read.say("button-replace-text"), "do", again), menus.back(to_turn=False)]
    context.answer(paragraphs(menus.read(refusal.phrase)), [buttons], anew=True)


class _PageMessage:
    def __init__(self, context: ChatContext, campaign: Campaign, home: str, menu_version: int) -> None:
        self.context = context
        self.menus = replace(context.menus(campaign, menu_version), home=home)
        self.read = self.menus.read
        screen, self.creature_id, self.key = home.split(":", 2)
        self.blank = int(screen.removeprefix(_BLANK)) if screen.startswith(_BLANK) else None
        self.screen = int(screen) if self.blank is None else 0
        self._interview: Interview | None = None
        self._reasons_told: list[object] = []

    def show(self, story: Iterable[str]) -> None:
        read, campaign = self.read, self.menus.campaign
        page = self.find() if self.key != INDEX else None
        in_full = self.find(in_private=True) if self.key != INDEX and not self.context.private else page
        elsewhere = []
        if in_full and (page is None or _differs(page, in_full)):
            target = f"{campaign.id}-{self.menus.store({})}"
            elsewhere = self.context.services.links.to_private_chat(target, read)
        if page is None and in_full:
            self.context.answer([bold(read(in_full.title)), plain(read.say("page-is-private"))], [elsewhere])
            return
        if page and (asked := self._asked(page)):
            self._ask(page, *asked, story)
            return
        self._interview = page.interview if page else None
        screens = _screens(self._pieces(page) if page else self._index())
        screen = min(self.screen, len(screens) - 1)
        turns = [
            self._open(sign, self.key if page else INDEX, screen=to)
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
        rows = [self._start(), *in_rows(buttons), turns, [*up, *elsewhere]]
        self.context.answer([*story, "", *head, *lines], rows)

    def onward(self) -> str:
        """The address that follows an answer. A faulty answer is asked for again."""
        page = None if self.blank is None else self.find()
        if not (page and (asked := self._asked(page))):
            return self.menus.home
        interview, index, form_field = asked
        return self.menus.home if self.read(form_field.problem) else self._after(interview, index)

    def _asked(self, page: Page) -> tuple[Interview, int, FormField] | None:
        """The blank that the address names, if the page still has it."""
        interview, index = page.interview, self.blank
        if interview is None or index is None or index >= len(interview.blanks):
            return None
        found = (each for each in _form_fields(page) if each.draft == interview.blanks[index].draft)
        return next(((interview, index, form_field) for form_field in found), None)

    def _ask(
        self, page: Page, interview: Interview, index: int, form_field: FormField, story: Iterable[str]
    ) -> None:
        read, blank = self.read, interview.blanks[index]
        lines, buttons = _question(self.menus, replace(form_field, hint=form_field.hint or blank.about))
        place = read.say("interview-place", part=page.title, number=index + 1, all=len(interview.blanks))
        skip = read.say("interview-keep" if read(form_field.value) else "interview-skip")
        ways = [
            self._open(read.say("interview-list"), self.key),
            self._go(skip, self._after(interview, index)),
        ]
        rows = [*in_rows([*buttons, *self._buttons(blank.buttons)[1]]), ways]
        self.context.answer([*story, "", f"<i>{plain(place)}</i>", *lines], rows)

    def _after(self, interview: Interview, index: int) -> str:
        """The address of the next open blank. Skipped ones wait for the interview to be started again."""
        later = (at for at, blank in enumerate(interview.blanks) if at > index and blank.is_open)
        following = next(later, None)
        if following is None:
            return address(interview.end, self.creature_id)
        return self._address_of(interview, following)

    def _address_of(self, interview: Interview, index: int) -> str:
        return f"{_BLANK}{index}:{self.creature_id}:{interview.blanks[index].page}"

    def _start(self) -> list[Button]:
        """The button to the first open blank, of this page if it has one."""
        interview = self._interview
        if not (interview and (waiting := [at for at, b in enumerate(interview.blanks) if b.is_open])):
            return []
        first = next((at for at in waiting if interview.blanks[at].page == self.key), waiting[0])
        return [self._go(self.read.say("interview-start"), self._address_of(interview, first), "primary")]

    def find(self, *, in_private: bool = False) -> Page | None:
        sight, creature = self._sight(in_private=in_private), self._creature()
        return pages.page(sight, creature and sight.find(creature.id), self.key, self.read)

    def _sight(self, *, in_private: bool = False) -> MemberSight:
        table, in_public = self.context.table, self.menus.viewer.in_public and not in_private
        return pages.sight_of(table, self.menus.campaign, self.context.person.id, in_public=in_public)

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

    def _controlled(self) -> list[Creature]:
        own = (
            c for c in self.menus.sight.creatures if self.menus.viewer.controls(c.id) and c.side == "party"
        )
        return sorted(own, key=lambda c: not c.hero)

    def _creature(self) -> Creature | None:
        controlled = self._controlled()
        own = (c for c in controlled if c.id in self.menus.viewer.creatures)
        return next((c for c in controlled if c.id == self.creature_id), next(own, None))

    def _index(self) -> Iterator[Piece]:
        read, creature = self.read, self._creature()
        for _, link in pages.links(self._sight(), creature):
            line = self._line("❗" if link.waiting else "•", link.title, link.summary)
            yield [line], [self._open(read(link.title), link.key)]
        others = [c for c in self._controlled() if c != creature][:_MOST_CREATURES]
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
        if interview := self._interview:
            for index, blank in enumerate(interview.blanks):
                if blank.draft == form_field.draft:
                    return self._go(text, self._address_of(interview, index))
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
        return self._go(text, address(key, self.creature_id if creature_id is None else creature_id, screen))

    def _go(self, text: str, home: str, style: Style = None) -> Button:
        return self.menus.button(text, "open", replace(self.menus, home=home).store({}), style=style)


def _differs(page: Page, in_full: Page) -> bool:
    """Whether the pages differ in their text. Buttons do not count: some are offered in private alone."""
    said = [(each.lead, each.pinned, [block.parts for block in each.blocks]) for each in (page, in_full)]
    return said[0] != said[1]


def _screens(pieces: Iterable[Piece]) -> list[Piece]:
    screens: list[Piece] = [([], [])]
    for lines, buttons in pieces:
        held, offered = screens[-1]
        if held and (length(held + lines) > _SCREEN_TEXT or len(offered + buttons) > _SCREEN_BUTTONS):
            screens.append(([], []))
        screens[-1][0].extend(lines)
        screens[-1][1].extend(button for button in buttons if button not in screens[-1][1])
    return screens
