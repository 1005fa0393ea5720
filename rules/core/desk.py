"""The pages that every game has: saved rolls, and for the GM saved encounters and the options."""

from rules.core import encounters, options
from rules.core.pages import Blank, Block, Button, Counter, Page, PageLink, Part, Row
from rules.core.phrases import joined, say
from rules.core.saved_rolls import SavedRolls, kept_for, own_character
from rules.core.sight import AnySight

ENCOUNTERS, OPTIONS, ROLLS = "encounters", "options", "rolls"


def page_links(sight: AnySight) -> list[PageLink]:
    links = []
    if sight.viewer.knows_secrets:
        summary = say("encounters-counted", count=len(encounters.saved(sight)))
        links.append(PageLink(ENCOUNTERS, say("page-encounters"), "folder-open", summary))
    if sight.viewer.gm:
        defaults = sight.ruleset.options_from({})
        changed = sum(getattr(sight.options, key) != getattr(defaults, key) for key in options.keys(sight))
        summary = say("options-changed", count=changed)
        links.append(PageLink(OPTIONS, say("page-options"), "sliders-horizontal", summary))
    if saved := kept_for(sight, own_character(sight)):
        links.append(PageLink(ROLLS, say("page-rolls"), "bookmark", joined(*saved.formulas)))
    return links


def page(sight: AnySight, key: str) -> Page | None:
    if key not in (link.key for link in page_links(sight)):
        return None
    if key == ROLLS and (saved := kept_for(sight, own_character(sight))):
        return _rolls(saved)
    if key == ENCOUNTERS:
        return _encounters(sight)
    return Page(say("page-options"), [Block(parts=[_option(sight, name) for name in options.keys(sight)])])


def _rolls(saved: SavedRolls) -> Page:
    rows = [
        Row(
            name,
            formula,
            buttons=[
                Button(say("saved-roll-throw"), {"type": "roll", "expression": name}, primary=True),
                Button(say("saved-roll-forget"), {"type": "forget_roll", "name": name}),
            ],
        )
        for name, formula in saved.formulas.items()
    ]
    save = Button(say("action-save-roll"), {"type": "save_roll"})
    return Page(say("page-rolls"), [Block(parts=rows, buttons=[save])], say("saved-rolls-lead"))


def _encounters(sight: AnySight) -> Page:
    busy = say("not-in-a-fight") if sight.in_fight else None
    rows = [
        Row(
            each.name,
            note=each.summary,
            buttons=[
                Button(say("encounter-load"), {"type": "load_encounter", "encounter": each.id}, refusal=busy),
                Button(say("encounter-delete"), {"type": "delete_encounter", "encounter": each.id}),
            ],
        )
        for each in encounters.saved(sight)
    ]
    save = Button(say("action-save-encounter"), {"type": "save_encounter"}, refusal=busy, primary=True)
    block = Block(parts=rows, note="" if rows else say("no-encounters"), buttons=[save])
    return Page(say("page-encounters"), [block], say("encounters-lead"))


def _option(sight: AnySight, key: str) -> Part:
    draft = {"type": "option", "option": key}
    title, about = options.title(sight, key), options.title(sight, key, "-about")
    if choices := options.choices(sight, key):
        return Blank(title, draft, options.shown(sight, key), hint=about, choices=choices)
    less, more = (
        Button(shift.label, {**draft, "value": shift.value}, refusal=shift.refusal)
        for shift in options.shifts(sight, key)
    )
    return Counter(title, options.shown(sight, key), less, more, about)
