"""The pages that every game has: saved rolls, house rules, and for the GM saved encounters and homebrew."""

from rules.engine.display.pages import Block, Button, Page, PageLink, Row
from rules.engine.language.phrases import joined, say
from rules.engine.sight import AnySight
from rules.features.adventure import pages as prepared_page
from rules.features.character_import import pages as veterans
from rules.features.encounters import encounters
from rules.features.homebrew import pages as homebrew
from rules.features.house_rules import pages as house_rules
from rules.features.journal import pages as journal
from rules.features.rolls.saved_rolls import SavedRolls, kept_for, own_character
from rules.features.split_party import pages as groups
from rules.features.trade import pages as trade

ENCOUNTERS, ROLLS = "encounters", "rolls"


def page_links(sight: AnySight) -> list[PageLink]:
    links = [*groups.links(sight), *trade.links(sight), *journal.links(sight), *veterans.links(sight)]
    links += prepared_page.page_links(sight)
    if sight.viewer.knows_secrets:
        summary = say("encounters-counted", count=len(encounters.saved(sight)))
        links.append(PageLink(ENCOUNTERS, say("page-encounters"), "folder-open", summary))
        links.append(homebrew.link(sight))
    links.append(house_rules.link(sight))
    if saved := kept_for(sight, own_character(sight)):
        links.append(PageLink(ROLLS, say("page-rolls"), "bookmark", joined(*saved.formulas)))
    return links


def page(sight: AnySight, key: str) -> Page | None:
    for draw in (groups.page, trade.page, journal.page, veterans.page):
        if found := draw(sight, key):
            return found
    if adventure := prepared_page.page(sight, key):
        return adventure
    if key.partition("/")[0] == homebrew.KEY and sight.viewer.knows_secrets:
        return homebrew.page(sight, key)
    if key not in (link.key for link in page_links(sight)):
        return None
    if key == ROLLS and (saved := kept_for(sight, own_character(sight))):
        return _rolls(saved)
    if key == ENCOUNTERS:
        return _encounters(sight)
    return house_rules.page(sight)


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
