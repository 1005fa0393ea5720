"""The GM's pages of homebrew: `brew`, `brew/KIND`, `brew/KIND/NUMBER/PATH` or `brew/KIND/=KEY`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from rules.engine.display.pages import MAPS, Block, Button, Page, PageLink, Row
from rules.engine.language.phrases import Text, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button
from rules.features.homebrew import wording
from rules.features.homebrew.actions import DeleteEntry, NewEntry, RestoreEntry
from rules.features.homebrew.editor import EntryEditor
from rules.features.homebrew.entries import HomebrewEntry, entries_of
from rules.features.homebrew.imports import ApplyImport, DiscardImport, PendingImport
from rules.features.homebrew.kinds import Kind, kinds_of

T = TypeVar("T")

KEY = "brew"
PREVIEW = f"{KEY}/file"
_PAGE_SIZE = 50


def preview_of(pending: PendingImport) -> str:
    """The key of the page that shows the file."""
    return f"{MAPS}/file" if pending.map else PREVIEW


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    if pending := sight.record(PendingImport):
        yield PageLink(preview_of(pending), say("pack-waits"), "file-up", pending.file, waiting=True)
    summary = say("brew-counted", count=len(sight.ruleset.own_entries))
    yield PageLink(KEY, say("page-brew"), "flask-conical", summary)


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    name, which, path = (*path.split("/", 2), "", "")[:3]
    if name == "file" and (pending := sight.record(PendingImport)) and not pending.map:
        return _preview(sight, pending, which)
    if name in ("", "file"):
        return _front(sight)
    kind = next((kind for kind in kinds_of(sight.ruleset) if kind.name == name), None)
    if kind is None:
        return None
    if which.startswith("="):
        return _built_in(sight, kind, which[1:])
    own = [entry for entry in entries_of(sight.world) if entry.sort == name]
    entry = next((entry for entry in own if str(entry.number) == which), None)
    return _entry_page(sight, kind, entry, path) if entry else _list(sight, kind, own, which)


def _front(sight: AnySight) -> Page:
    counts = Counter(sort for sort, _ in sight.ruleset.own_entries)
    kinds = [
        Row(k.word("kinds"), counts[k.name] or "", page=f"{KEY}/{k.name}") for k in kinds_of(sight.ruleset)
    ]
    # Items and creatures are what a GM comes for; the ruleset lists kinds in the order that they are built.
    kinds.sort(key=lambda row: row.page not in (f"{KEY}/item", f"{KEY}/creature"))
    files = [Row(say("pack-upload"), note=say("pack-upload-about"), upload="packs")]
    if pending := sight.record(PendingImport):
        files.insert(0, Row(pending.file, note=say("pack-waits"), page=preview_of(pending)))
    # By its type, since the action is the table's, which the rules cannot import.
    template = Button(say("action-pack-template"), {"type": "pack_template"})
    blocks = [Block(parts=kinds), Block(say("pack-files"), files, buttons=[template])]
    return Page(say("page-brew"), blocks, say("brew-lead"))


def _next_page(sight: AnySight, kind: Kind) -> str:
    """The page that the next new entry will have."""
    return f"{KEY}/{kind.name}/{1 + max((entry.number for entry in sight.records(HomebrewEntry)), default=0)}"


def _one_page(everything: Sequence[T], key: str, asked: str) -> tuple[Sequence[T], list[Row]]:
    """One page of a long list, and the way to the next. `asked` reads `+START`."""
    start = int(asked[1:]) if asked[:1] == "+" and asked[1:7].isdecimal() and len(asked) < 8 else 0
    left = len(everything) - start - _PAGE_SIZE
    further = [Row(say("brew-further", count=left), page=f"{key}/+{start + _PAGE_SIZE}")] if left > 0 else []
    return everything[start : start + _PAGE_SIZE], further


def _summary(sight: AnySight, kind: Kind, entry: HomebrewEntry) -> Value:
    if entry.id in sight.ruleset.unreadable_entries:
        return say("brew-unreadable")
    return wording.summary(sight, kind, entry.entry, entry.filled)


def _list(sight: AnySight, kind: Kind, own: list[HomebrewEntry], asked: str) -> Page:
    base, printed = f"{KEY}/{kind.name}", sight.ruleset.printed
    shown, further = _one_page([entry for entry in reversed(own) if not entry.deleted], base, asked)
    rows = [
        Row(
            entry.name,
            say("brew-secret") if entry.hidden and kind.secrecy == "optional" else "",
            _summary(sight, kind, entry),
            page=f"{base}/{entry.number}",
        )
        for entry in shown
    ]
    built_in = [
        Row(title, note=kind.summary(sight, key), page=f"{base}/={key}")
        for key, title in kind.copyable(printed).items()
        if (kind.name, key) not in sight.ruleset.own_entries
    ]
    for key, data in kind.made_up(sight).items():
        if (kind.name, key) not in sight.ruleset.own_entries:
            name = Text.model_validate(data["name"])
            rows.append(Row(name, buttons=[_copy_button(sight, kind, key, "brew-replace", name=name.ru)]))
    new = button(NewEntry, kind=kind.name, primary=True, opens=_next_page(sight, kind))
    blocks = [Block(buttons=[new]), Block(say("brew-built-in"), built_in, say("brew-built-in-about"))]
    if rows:
        blocks.insert(1, Block(say("brew-own"), [*rows, *further]))
    return Page(kind.word("kinds"), blocks)


def _copy_button(sight: AnySight, kind: Kind, key: str, label: str, **fields: str) -> Button:
    draft = NewEntry.draft(kind=kind.name, copying=True, like=key, **fields)
    return Button(say(label), draft, primary=not fields, opens=_next_page(sight, kind))


def _built_in(sight: AnySight, kind: Kind, key: str) -> Page | None:
    printed = sight.ruleset.printed
    title = kind.copyable(printed).get(key)
    if title is None:
        return None
    if own := sight.ruleset.own_entries.get((kind.name, key)):
        return _entry_page(sight, kind, own, "")
    data = kind.data_of(printed, key)
    buttons = [_copy_button(sight, kind, key, "brew-copy")]
    if kind.replaceable:
        buttons.append(_copy_button(sight, kind, key, "brew-replace", name=title.ru))
    facts = [Row(fact) for fact in wording.facts(sight, kind, data)]
    lead = joined(kind.summary(sight, key), Text.model_validate(data.get("about", "")), separator="\n")
    return Page(title, [Block(buttons=buttons), Block(parts=facts)], lead)


def _entry_page(sight: AnySight, kind: Kind, entry: HomebrewEntry, path: str) -> Page:
    if entry.deleted:
        back = button(RestoreEntry, entry=entry.id)
        return Page(entry.name, [Block(buttons=[back])], say("brew-is-deleted"))
    label = say("brew-put-back" if kind.has_original(sight, entry.entry) else "action-brew-delete")
    delete = button(DeleteEntry, label, entry=entry.id)
    if entry.id in sight.ruleset.unreadable_entries:
        return Page(entry.name, [Block(buttons=[delete])], say("brew-unreadable"))
    copy = replace(_copy_button(sight, kind, entry.entry, "brew-copy"), primary=False)
    buttons = [*kind.uses(sight.ruleset, entry.entry), copy, delete]
    return EntryEditor(sight, entry, f"{KEY}/{kind.name}/{entry.number}").page(path, buttons)


def effect_of(pending: PendingImport, entry: HomebrewEntry, built_in: bool) -> Value:
    if any(old.id == entry.id for old in pending.replaced):
        return say("pack-changes")
    return say("pack-replaces") if built_in else say("pack-adds")


def _preview(sight: AnySight, pending: PendingImport, asked: str) -> Page:
    buttons = [
        button(ApplyImport, token=pending.token, primary=True),
        button(DiscardImport, token=pending.token),
    ]
    shown, further = _one_page(list(zip(pending.entries, pending.summaries, strict=False)), PREVIEW, asked)
    blocks = [Block(parts=[Row(warning) for warning in pending.warnings], buttons=buttons)]
    for kind in kinds_of(sight.ruleset):
        built_in = kind.listed(sight.ruleset.printed)
        rows = [
            Row(entry.name, effect_of(pending, entry, entry.entry in built_in), summary)
            for entry, summary in shown
            if entry.sort == kind.name
        ]
        if rows:
            blocks.append(Block(kind.word("kinds"), rows))
    if further:
        blocks.append(Block(parts=further))
    return Page(pending.file, blocks, say("pack-lead", count=len(pending.entries)))
