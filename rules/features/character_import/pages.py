"""What the GM brings over, under the key `veterans`, and one character's form, under `veterans/ID`."""

from collections.abc import Iterator

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import NEWEST, Block, Button, FormField, Page, PageLink, Part, Row
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import joined, say
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.features.character_import import forms
from rules.features.character_import.actions import form_fields
from rules.features.character_import.forms import OpenForm
from rules.features.character_import.hooks import ImportHooks
from rules.features.character_import.lists import known_topics
from rules.features.gear.transfers import belongings
from rules.features.journal import notes
from rules.features.journal.pages import KEY as JOURNAL
from rules.features.trade.pages import currency_blank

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
    reopen = [
        Button(say("form-open"), {"type": "bring_over", "name": hero.id}, primary=True)
    ] * sight.viewer.gm
    return Page(hero.name, [Block(buttons=reopen)], say("form-closed", who=hero.name))


def _campaign(sight: AnySight) -> Page:
    heroes = [
        Row(
            hero.name,
            note=say("form-is-open")
            if forms.is_open(sight, hero)
            else sight.hooks(DisplayHooks).sheet(sight, hero).subtitle,
            done=not forms.is_open(sight, hero),
            page=f"{KEY}/{hero.id}",
        )
        for hero in sight.creatures
        if hero.hero
    ]
    day, minute = divmod(sight.scene.clock, clock.DAY)
    world: list[Part] = [
        FormField(say("date-day"), {"type": "date", "field": "day"}, day + 1),
        FormField(
            say("date-time"),
            {"type": "date", "field": "time"},
            "{:02}:{:02}".format(*divmod(minute, clock.HOUR)),
        ),
        currency_blank(sight),
    ]
    known = [
        Row(
            say(f"veterans-known-{topic}"),
            note=joined(*(note.title for note in notes.listed(sight, topic) if note.shown)),
            buttons=[Button(say("action-list-known"), {"type": "list_known", "topic": topic})],
        )
        for topic in known_topics(sight)
    ]
    fog = [
        Button(say("veterans-lift-fog"), {"type": "fog", "mode": "lift"})
        if sight.map.fog
        else Button(say("veterans-cover"), {"type": "fog", "mode": "cover_all"})
    ]
    backdrop = [Button(say("action-backdrop"), {"type": "backdrop"})] * (not sight.in_fight)
    add = Button(say("action-bring-over"), {"type": "bring_over"}, primary=True, opens=f"{KEY}/{NEWEST}")
    blocks = [
        Block(say("veterans-characters"), heroes, say("veterans-how"), [add]),
        Block(say("veterans-world"), world),
        Block(
            say("veterans-explored"),
            [*known, Row(say("page-notes"), note=say("veterans-journal"), page=JOURNAL)],
            buttons=sight.hooks(ImportHooks).explored_map_buttons(sight),
        ),
        Block(say("veterans-map"), note=say("veterans-map-how"), buttons=[*backdrop, *fog]),
    ]
    return Page(say("page-veterans"), blocks)


def _form(sight: AnySight, hero: Creature) -> Page:
    form, fields = sight.hooks(ImportHooks).form(sight, hero), form_fields(sight, hero)

    def blank(key: str) -> FormField:
        field, draft = fields[key], {"type": "fill_form", "actor": hero.id, "field": key}
        return FormField(field.label, draft, field.value, choices=field.choices, hint=form.hints.get(key, ""))

    blocks = [Block(title, [blank(key) for key in keys]) for title, keys in form.fields]
    first, *rest = blocks or [Block()]
    blocks = [Block(first.title, [blank("name"), *first.parts]), *rest]
    gear = [
        Row(
            item.counted,
            note=sight.hooks(DisplayHooks).describe_item(item),
            buttons=[
                Button(say("action-strike-gear"), {"type": "strike_gear", "actor": hero.id, "item": item.id})
            ],
        )
        for item in belongings(sight, hero)
    ]
    listing = Button(say("action-list-gear"), {"type": "list_gear", "actor": hero.id})
    close = Button(
        say("action-close-form"), {"type": "close_form", "creature": hero.id}, primary=True, opens=KEY
    )
    burden = sight.hooks(DisplayHooks).inventory(sight, hero).burden
    doubts = [*form.warnings, *[burden] * bool(burden)]
    warnings = [Row(joined("⚠️", doubt, separator=" ")) for doubt in doubts]
    blocks += [
        *form.blocks,
        Block(
            say("form-gear"),
            [blank("money"), *gear],
            sight.hooks(DisplayHooks).describe_load(sight, hero),
            [listing],
        ),
        Block(
            say("form-verdict"),
            warnings,
            say("form-warns" if warnings else "form-in-order"),
            [close] * sight.viewer.gm,
        ),
    ]
    pinned = [
        *form.budgets,
        *[Stat(say("form-warnings"), len(warnings), joined(*doubts, separator="\n"), alarming=True)]
        * bool(warnings),
    ]
    return Page(hero.name, blocks, say("form-lead"), pinned)
