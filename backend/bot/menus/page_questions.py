"""A page's fields as questions in the chat: one by itself, or an interview's one after another."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from backend.bot.incoming.context import ChatContext
from backend.bot.menus.keyboards import Menus
from backend.bot.menus.page_addresses import Address, PageFinder, button_to
from backend.bot.outgoing.messages import (
    Button,
    Keyboard,
    bold,
    in_rows,
    paragraphs,
    plain,
)
from backend.table.input import edit_conflicts
from backend.table.input.edit_conflicts import Rewritten
from rules.engine.display.pages import Blank, FormField, Interview, Page
from rules.engine.steps.choices import Stale


def find_form_field(context: ChatContext, menus: Menus, draft_id: str) -> FormField:
    wanted = {name: value for name, value in menus.fields(draft_id).items() if name != "seen"}
    field = menus.stored(draft_id).get("@field")
    for part in _form_fields(PageFinder(context, menus).page()):
        if (part.draft, part.field) == (wanted, field):
            return part
    raise Stale("button-stale")


def ask_form_field(context: ChatContext, menus: Menus, draft_id: str) -> None:
    lines, buttons, by_reply = _question(menus, find_form_field(context, menus, draft_id))
    # Every leaf of a long list has the last row.
    context.answer(lines, [*in_rows(buttons), [by_reply, menus.back(to_turn=False)]])


def _form_fields(page: Page | None) -> Iterator[FormField]:
    parts = (part for block in (page.blocks if page else ()) for part in block.parts)
    return (part for part in parts if isinstance(part, FormField))


def _question(menus: Menus, form_field: FormField) -> tuple[list[str], list[Button], Button]:
    """The lines, the answers, and the button that awaits a reply."""
    read = menus.read
    lines = [bold(read(form_field.label))]
    if form_field.hint:
        lines.append(plain(read(form_field.hint), 1000))
    if problem := read(form_field.problem):
        lines.append(f"⚠️ {plain(problem, 1000)}")
    buttons, about = [], {"@field": form_field.field, "@title": read(form_field.label)}
    if form_field.choices:
        for choice in form_field.choices:
            if not choice.refusal:
                tick = "✔ " if form_field.value in (choice.value, choice.label) else ""
                chosen = menus.store({**form_field.draft, form_field.field: choice.value})
                buttons.append(menus.button(tick + read(choice.label), "do", chosen))
        lines.append(f"<i>{plain(read.say('choose-by-reply'))}</i>")
        awaited = menus.store({**form_field.draft, **about, "@is_choice": True})
    else:
        lines += [f"<code>{plain(text, 1500)}</code>"] if (text := read(form_field.value)) else []
        lines.append(plain(read.say("type-by-reply")))
        edit = {**form_field.draft, **edit_conflicts.of_field(form_field)}
        awaited = menus.store({**edit, **about})
        if form_field.optional and text:
            cleared = menus.store({**edit, form_field.field: ""})
            buttons.append(menus.button(read.say("blank-clear"), "do", cleared))
    return lines, buttons, menus.button(read.say("button-type"), "type", awaited)


def offer_to_replace(context: ChatContext, menus: Menus, refusal: Rewritten, edit: Mapping[str, Any]) -> None:
    """Ask before replacing a text that someone else has changed. The button keeps what was typed."""
    again = menus.store({**edit, "seen": refusal.seen})
    buttons = [menus.button(menus.read.say("button-replace-text"), "do", again), menus.back(to_turn=False)]
    context.answer(paragraphs(menus.read(refusal.phrase)), [buttons], anew=True)


def onward(context: ChatContext, menus: Menus) -> Address:
    """The address that follows an answer. A faulty answer is asked for again."""
    finder = PageFinder(context, menus)
    interviewer = None if finder.address.blank is None else Interviewer.of(menus, finder.page())
    if interviewer and (asked := interviewer.asked) and not menus.read(asked.form_field.problem):
        return interviewer.after(asked)
    return finder.address


class Asked(NamedTuple):
    position: int
    blank: Blank
    form_field: FormField


class Interviewer:
    """The interview of the page at the menus' `home`."""

    def __init__(self, menus: Menus, page: Page, interview: Interview) -> None:
        self._menus, self._page, self._interview = menus, page, interview
        self._here = Address.read(menus.home)

    @classmethod
    def of(cls, menus: Menus, page: Page | None) -> "Interviewer | None":
        return cls(menus, page, page.interview) if page and page.interview else None

    @property
    def asked(self) -> Asked | None:
        """The blank that the address names, if the page still has it."""
        position, blanks = self._here.blank, self._interview.blanks
        if position is None or position >= len(blanks):
            return None
        found = (each for each in _form_fields(self._page) if each.draft == blanks[position].draft)
        return next((Asked(position, blanks[position], form_field) for form_field in found), None)

    def question(self, asked: Asked, other_answers: list[Button]) -> tuple[list[str], Keyboard]:
        menus, read, form_field = self._menus, self._menus.read, asked.form_field
        explained = replace(form_field, hint=form_field.hint or asked.blank.about)
        lines, buttons, by_reply = _question(menus, explained)
        count = len(self._interview.blanks)
        place = read.say("interview-place", part=self._page.title, number=asked.position + 1, all=count)
        skip = read.say("interview-keep" if read(form_field.value) else "interview-skip")
        ways = [
            button_to(menus, read.say("interview-list"), Address(self._here.key, self._here.creature_id)),
            button_to(menus, skip, self.after(asked)),
        ]
        return [f"<i>{plain(place)}</i>", *lines], [*in_rows([*buttons, by_reply, *other_answers]), ways]

    def after(self, asked: Asked) -> Address:
        """The address of the next open blank. Skipped ones wait for the interview to be started again."""
        later = (self._at(position) for position in self._open() if position > asked.position)
        return next(later, Address(self._interview.end, self._here.creature_id))

    def start(self) -> list[Button]:
        """The button to the first open blank, of this page if it has one."""
        if not (waiting := [self._at(position) for position in self._open()]):
            return []
        first = next((address for address in waiting if address.key == self._here.key), waiting[0])
        return [button_to(self._menus, self._menus.read.say("interview-start"), first, "primary")]

    def address_of(self, form_field: FormField) -> Address | None:
        blanks = enumerate(self._interview.blanks)
        return next((self._at(at) for at, blank in blanks if blank.draft == form_field.draft), None)

    def _open(self) -> list[int]:
        return [position for position, blank in enumerate(self._interview.blanks) if blank.is_open]

    def _at(self, position: int) -> Address:
        return Address(self._interview.blanks[position].page, self._here.creature_id, blank=position)
