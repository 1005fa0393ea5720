"""The GM's page of the import, under the key `veterans`, and one character's form, under `veterans/ID`."""

from collections.abc import Iterator

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import NEWEST, Block, BlockPart, FormField, Page, PageLink, Row
from rules.engine.display.sheet import Stat
from rules.engine.gear.belongings import belongings
from rules.engine.language.phrases import joined, say
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button
from rules.features.character_import import forms
from rules.features.character_import.actions import (
    CloseForm,
    FillForm,
    ImportCharacter,
    ListGear,
    SetDate,
    StrikeGear,
    form_fields,
)
from rules.features.character_import.forms import OpenForm
from rules.features.character_import.hooks import ImportHooks
from rules.features.character_import.lists import ListKnown, known_topics
from rules.features.journal import notes
from rules.features.map_editor.actions import Backdrop, Fog
from rules.features.trade.pages import currency_field
from rules.features.trade.prices import NameCurrency

KEY = "veterans"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    heroes = forms.fillable(sight) if sight.records(OpenForm) else []
    if sight.viewer.gm:
        yield PageLink(KEY, say("page-veterans"), "import", joined(*(hero.name for hero in heroes)))
        return
    for hero in heroes:
        yield PageLink(f"{KEY}/{hero.id}", say("page-veteran"), "import", hero.name, waiting=True)


def page(sight: AnySight, creature: Creature | None, whose: str) -> Page | None:
    if not whose:
        return _campaign(sight) if sight.viewer.gm else None
    if whose == NEWEST:
        whose = max(sight.records(OpenForm), key=lambda form: form.number, default=OpenForm()).id
    hero = next(
        (c for c in sight.creatures if c.id == whose and c.hero and sight.viewer.controls(c.id)), None
    )
    if hero is None:
        return None
    if forms.is_open(sight, hero):
        return _form(sight, hero)
    reopen = (
        [button(ImportCharacter, say("form-open"), name=hero.id, primary=True)] if sight.viewer.gm else []
    )
    return Page(hero.name, [Block(buttons=reopen)], say("form-closed", who=hero.name))


def _campaign(sight: AnySight) -> Page:
    """The currency, the journal and the map are on it only if the game lists their features."""
    heroes = [_hero(sight, hero) for hero in sight.creatures if hero.hero]
    add = button(ImportCharacter, primary=True, opens=f"{KEY}/{NEWEST}")
    day, minute = divmod(sight.scene.clock, clock.DAY)
    time = "{:02}:{:02}".format(*divmod(minute, clock.HOUR))
    world = [
        FormField(say("date-day"), SetDate.draft(field="day"), day + 1),
        FormField(say("date-time"), SetDate.draft(field="time"), time),
    ]
    if sight.ruleset.has(NameCurrency):
        world.append(currency_field(sight))
    blocks = [
        Block(say("veterans-characters"), heroes, say("veterans-how"), [add]),
        Block(say("veterans-world"), world),
    ]
    known = [
        Row(
            say(f"veterans-known-{topic}"),
            note=joined(*(note.title for note in notes.listed(sight, topic) if note.shown)),
            buttons=[button(ListKnown, topic=topic)],
        )
        for topic in known_topics(sight)
    ]
    if known:
        known.append(Row(say("page-notes"), note=say("veterans-journal"), page=notes.PAGE))
    explored = sight.hooks(ImportHooks).explored_map_buttons(sight)
    if known or explored:
        blocks.append(Block(say("veterans-explored"), known, buttons=explored))
    if sight.ruleset.has(Fog):
        buttons = [] if sight.in_fight else [button(Backdrop)]
        if sight.map.fog:
            buttons.append(button(Fog, say("veterans-lift-fog"), mode="lift"))
        else:
            buttons.append(button(Fog, say("veterans-cover"), mode="cover_all"))
        blocks.append(Block(say("veterans-map"), note=say("veterans-map-how"), buttons=buttons))
    return Page(say("page-veterans"), blocks)


def _hero(sight: AnySight, hero: Creature) -> Row:
    is_open = forms.is_open(sight, hero)
    note = say("form-is-open") if is_open else sight.hooks(DisplayHooks).sheet(sight, hero).subtitle
    return Row(hero.name, note=note, done=not is_open, page=f"{KEY}/{hero.id}")


def _form(sight: AnySight, hero: Creature) -> Page:
    form, fields = sight.hooks(ImportHooks).form(sight, hero), form_fields(sight, hero)
    display = sight.hooks(DisplayHooks)

    def form_field(key: str) -> FormField:
        field, draft = fields[key], FillForm.draft(actor=hero.id, field=key)
        return FormField(field.label, draft, field.value, choices=field.choices, hint=form.hints.get(key, ""))

    first, *rest = [Block(title, [*map(form_field, keys)]) for title, keys in form.fields] or [Block()]
    gear: list[BlockPart] = [form_field("money")]
    for item in belongings(sight, hero):
        strike = button(StrikeGear, actor=hero.id, item=item.id)
        gear.append(Row(item.counted, note=display.describe_item(item), buttons=[strike]))
    doubts, pinned = list(form.warnings), list(form.budgets)
    if burden := display.inventory(sight, hero).burden:
        doubts.append(burden)
    if doubts:
        pinned.append(Stat(say("form-warnings"), len(doubts), joined(*doubts, separator="\n"), alarming=True))
    warnings = [Row(joined("⚠️", doubt, separator=" ")) for doubt in doubts]
    close = [button(CloseForm, creature=hero.id, primary=True, opens=KEY)] if sight.viewer.gm else []
    blocks = [
        Block(first.title, [form_field("name"), *first.parts]),
        *rest,
        *form.blocks,
        Block(say("form-gear"), gear, display.describe_load(sight, hero), [button(ListGear, actor=hero.id)]),
        Block(say("form-verdict"), warnings, say("form-warns" if doubts else "form-in-order"), close),
    ]
    return Page(hero.name, blocks, say("form-lead"), pinned)
