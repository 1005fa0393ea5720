"""The GM's pages of homebrew: `brew`, `brew/KIND`, `brew/KIND/NUMBER/PATH` or `brew/KIND/=KEY`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar

from rules.engine.display.pages import Block, Button, Page, PageLink, Row
from rules.engine.language.phrases import Text, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Draft
from rules.features.homebrew import wording
from rules.features.homebrew.entries import HomebrewEntry, brews_of
from rules.features.homebrew.forms import Form
from rules.features.homebrew.hooks import HomebrewHooks
from rules.features.homebrew.imports import PendingImport
from rules.features.homebrew.kinds import Kind

T = TypeVar("T")

KEY = "brew"
PREVIEW = f"{KEY}/file"
_LEAF = 50


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    parcel = sight.record(PendingImport)
    summary = (
        say("pack-waits") if parcel else say("brew-counted", count=len(sight.hooks(HomebrewHooks).brews))
    )
    yield PageLink(KEY, say("page-brew"), "flask-conical", summary, waiting=bool(parcel))


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    name, entry, path = (*path.split("/", 2), "", "")[:3]
    if name == "file" and (parcel := sight.record(PendingImport)):
        return _preview(sight, parcel, entry)
    if name in ("", "file"):
        return _front(sight)
    kind = next((kind for kind in sight.hooks(HomebrewHooks).kinds if kind.name == name), None)
    if kind is None:
        return None
    if entry.startswith("="):
        return _built_in(sight, kind, entry[1:])
    own = [brew for brew in brews_of(sight.world) if brew.sort == name]
    brew = next((brew for brew in own if str(brew.number) == entry), None)
    return _entry(sight, kind, brew, path) if brew else _list(sight, kind, own, entry)


def _front(sight: AnySight) -> Page:
    counts = Counter(sort for sort, _ in sight.hooks(HomebrewHooks).brews)
    kinds = [
        Row(k.word("kinds"), counts[k.name] or "", page=f"{KEY}/{k.name}")
        for k in sight.hooks(HomebrewHooks).kinds
    ]
    # Items and creatures are what a GM comes for; the ruleset lists kinds in the order that they are built.
    kinds.sort(key=lambda row: row.page not in (f"{KEY}/item", f"{KEY}/creature"))
    files = [Row(say("pack-upload"), note=say("pack-upload-about"), upload="packs")]
    if parcel := sight.record(PendingImport):
        files.insert(0, Row(parcel.file, note=say("pack-waits"), page=PREVIEW))
    blocks = [
        Block(parts=kinds),
        Block(
            say("pack-files"), files, buttons=[Button(say("action-pack-template"), {"type": "pack_template"})]
        ),
    ]
    return Page(say("page-brew"), blocks, say("brew-lead"))


def _next_page(sight: AnySight, kind: Kind) -> str:
    return f"{KEY}/{kind.name}/{1 + max((brew.number for brew in sight.records(HomebrewEntry)), default=0)}"


def _leaf(everything: Sequence[T], key: str, asked: str) -> tuple[Sequence[T], list[Row]]:
    """One page of a long list, and the way to the next. `asked` reads `+START`."""
    start = int(asked[1:]) if asked[:1] == "+" and asked[1:7].isdecimal() and len(asked) < 8 else 0
    left = len(everything) - start - _LEAF
    further = [Row(say("brew-further", count=left), page=f"{key}/+{start + _LEAF}")] if left > 0 else []
    return everything[start : start + _LEAF], further


def _summary(sight: AnySight, kind: Kind, brew: HomebrewEntry) -> Value:
    if brew.id in sight.hooks(HomebrewHooks).unreadable:
        return say("brew-unreadable")
    return wording.summary(sight, kind, brew.entry, brew.filled)


def _list(sight: AnySight, kind: Kind, own: list[HomebrewEntry], asked: str) -> Page:
    base, printed = f"{KEY}/{kind.name}", sight.ruleset.printed
    shown, further = _leaf([brew for brew in reversed(own) if not brew.deleted], base, asked)
    rows = [
        Row(
            brew.name,
            say("brew-secret") if brew.hidden and kind.secrecy == "optional" else "",
            _summary(sight, kind, brew),
            page=f"{base}/{brew.number}",
        )
        for brew in shown
    ]
    built_in = [
        Row(title, note=kind.summary(sight, key), page=f"{base}/={key}")
        for key, title in kind.copyable(printed).items()
        if (kind.name, key) not in sight.hooks(HomebrewHooks).brews
    ]
    for key, data in kind.made_up(sight).items():
        if (kind.name, key) not in sight.hooks(HomebrewHooks).brews:
            name = Text.model_validate(data["name"])
            rows.append(Row(name, buttons=[_copying(sight, kind, key, "brew-replace", name=name.ru)]))
    new = Button(
        say("action-brew"), {"type": "brew", "kind": kind.name}, primary=True, opens=_next_page(sight, kind)
    )
    blocks = [
        Block(buttons=[new]),
        *([Block(say("brew-own"), [*rows, *further])] if rows else ()),
        Block(say("brew-built-in"), built_in, say("brew-built-in-about")),
    ]
    return Page(kind.word("kinds"), blocks)


def _copying(sight: AnySight, kind: Kind, key: str, label: str, **fields: str) -> Button:
    draft: Draft = {"type": "brew", "kind": kind.name, "copying": True, "like": key, **fields}
    return Button(say(label), draft, primary=not fields, opens=_next_page(sight, kind))


def _built_in(sight: AnySight, kind: Kind, key: str) -> Page | None:
    printed = sight.ruleset.printed
    title = kind.copyable(printed).get(key)
    if title is None:
        return None
    if own := sight.hooks(HomebrewHooks).brews.get((kind.name, key)):
        return _entry(sight, kind, own, "")
    data = kind.data_of(printed, key)
    buttons = [_copying(sight, kind, key, "brew-copy")]
    if kind.replaceable:
        buttons.append(_copying(sight, kind, key, "brew-replace", name=title.ru))
    facts = [Row(fact) for fact in wording.facts(sight, kind, data)]
    lead = joined(kind.summary(sight, key), Text.model_validate(data.get("about", "")), separator="\n")
    return Page(title, [Block(buttons=buttons), Block(parts=facts)], lead)


def _entry(sight: AnySight, kind: Kind, brew: HomebrewEntry, path: str) -> Page:
    if brew.deleted:
        back = Button(say("action-brew-restore"), {"type": "brew_restore", "entry": brew.id})
        return Page(brew.name, [Block(buttons=[back])], say("brew-is-deleted"))
    label = say("brew-put-back" if kind.has_original(sight, brew.entry) else "action-brew-delete")
    delete = Button(label, {"type": "brew_delete", "entry": brew.id})
    if brew.id in sight.hooks(HomebrewHooks).unreadable:
        return Page(brew.name, [Block(buttons=[delete])], say("brew-unreadable"))
    copy = Button(
        say("brew-copy"), _copying(sight, kind, brew.entry, "brew-copy").draft, opens=_next_page(sight, kind)
    )
    buttons = [*kind.uses(brew.entry), copy, delete]
    return Form(sight, brew, f"{KEY}/{kind.name}/{brew.number}").page(path, buttons)


def effect_of(parcel: PendingImport, brew: HomebrewEntry, built_in: bool) -> Value:
    if any(old.id == brew.id for old in parcel.replaced):
        return say("pack-changes")
    return say("pack-replaces") if built_in else say("pack-adds")


def _preview(sight: AnySight, parcel: PendingImport, asked: str) -> Page:
    buttons = [
        Button(say("action-pack-apply"), {"type": "pack_apply", "token": parcel.token}, primary=True),
        Button(say("action-pack-discard"), {"type": "pack_discard", "token": parcel.token}),
    ]
    shown, further = _leaf(list(zip(parcel.entries, parcel.summaries, strict=False)), PREVIEW, asked)
    blocks = [Block(parts=[Row(warning) for warning in parcel.warnings], buttons=buttons)]
    for kind in sight.hooks(HomebrewHooks).kinds:
        built_in = kind.listed(sight.ruleset.printed)
        rows = [
            Row(brew.name, effect_of(parcel, brew, brew.entry in built_in), summary)
            for brew, summary in shown
            if brew.sort == kind.name
        ]
        blocks += [Block(kind.word("kinds"), rows)] if rows else []
    blocks += [Block(parts=further)] if further else []
    return Page(parcel.file, blocks, say("pack-lead", count=len(parcel.entries)))
