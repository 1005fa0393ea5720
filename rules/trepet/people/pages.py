"""The list of people, and each one's card."""

from collections.abc import Iterator
from typing import get_args

from rules.engine.display.pages import Block, BlockPart, Button, Counter, FormField, Page, PageLink, Row
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.steps.buttons import button
from rules.engine.steps.choices import Draft
from rules.engine.steps.prompts import keyed_options
from rules.trepet.book import GameSight, signed
from rules.trepet.display.hero_pages import own_hero
from rules.trepet.people import cards, gm_actions
from rules.trepet.people.cards import TONES, WARMEST, Folk, Person
from rules.trepet.people.talks import EndTalk, Note, Talk
from rules.trepet.state import Fighter
from rules.trepet.voices import anchors, line_pages


def links(sight: GameSight, creature: Fighter | None) -> Iterator[PageLink]:
    if sight.viewer.knows_secrets or cards.everyone(sight):
        yield PageLink("people", say("trepet-page-people"), "users")


def page(sight: GameSight, creature: Fighter | None, name: str) -> Page | None:
    gm, hero = sight.viewer.knows_secrets, own_hero(sight, creature)
    if name:
        person = sight.record(Person, name)
        if person is None:
            return None
        return _for_the_gm(sight, person) if gm else _for_the_party(sight, person, hero)
    rows = []
    for person in cards.everyone(sight):
        attitude = cards.attitude(person.attitude) if person.met else say("trepet-unmet")
        note = _talks(sight, person) or person.about
        rows.append(Row(person.name, attitude, note, page=f"people/{person.id}"))
    add = [button(gm_actions.AddPerson, primary=True)] if gm else []
    return Page(say("trepet-page-people"), [Block("", rows, "" if rows else say("trepet-no-people"), add)])


def _talks(sight: GameSight, person: Person) -> Value:
    talking = [
        joined(hero.name, say(f"trepet-tone-{tone}"), separator=": ")
        for name, tone in person.talks.items()
        if (hero := sight.find(name))
    ]
    return say("trepet-talking", talks=joined(*talking)) if talking else ""


def _for_the_party(sight: GameSight, person: Person, hero: Fighter | None) -> Page:
    # The group chat is shown only what everyone knows.
    reader = hero if hero and sight.viewer.is_privy_to(hero.id) else None
    warmth = (person.attitude + WARMEST, 2 * WARMEST)
    rows = [Row(say("trepet-card-attitude"), cards.attitude(person.attitude), progress=warmth)]
    if stereotype := cards.stereotype_for(sight, person, reader):
        rows.append(Row(say("trepet-card-stereotype"), note=stereotype))
    facts = [
        Row(fact.text, note=say(f"trepet-card-{fact.kind}"))
        for fact in cards.facts_for(sight, person, reader)
    ]
    talk, note = [], []
    if hero:
        note = [button(Note, actor=hero.id, person=person.id)]
        if hero.id not in person.talks:
            talk = [button(Talk, actor=hero.id, person=person.id, primary=True)]
    blocks = [
        Block("", rows, _talks(sight, person), talk),
        Block(say("trepet-learned"), facts, "" if facts else say("trepet-nothing-yet"), note),
    ]
    return Page(person.name, blocks, dotted(say(f"trepet-folk-{person.folk}"), person.about))


def _for_the_gm(sight: GameSight, person: Person) -> Page:
    def edit(field: str, **more: str) -> Draft:
        return gm_actions.EditPerson.draft(person=person.id, field=field, **more)

    facts = []
    for fact in person.facts:
        reveal = [] if fact.known else [Button(say("trepet-card-reveal"), edit("reveal", value=fact.id))]
        facts.append(Row(fact.text, note=say(f"trepet-card-{fact.kind}"), buttons=reveal, done=fact.known))

    attitude = Counter(
        say("trepet-card-attitude"),
        signed(person.attitude),
        Button("−", edit("attitude", value="-1")),
        Button("+", edit("attitude", value="1")),
        cards.attitude(person.attitude),
    )
    buttons = [
        Button(say("trepet-unmeet" if person.met else "trepet-card-met"), edit("met"), primary=not person.met)
    ]
    if person.talks:
        buttons.insert(0, button(EndTalk, person=person.id, primary=True))
    texts: list[BlockPart] = [
        FormField(
            say(f"trepet-card-{key}"),
            edit(key),
            getattr(person, key),
            hint=cards.readers_of(sight, person) if key == "about" else "",
            long=key != "name",
            optional=key != "name",
        )
        for key in gm_actions.TEXTS
    ]
    folks = keyed_options("trepet-folk", get_args(Folk))
    texts.append(FormField(say("trepet-card-folk"), edit("folk"), person.folk, choices=folks))
    tones = []
    for tone in TONES:
        now = str(person.reactions.get(tone, 0))
        tones.append(FormField(say(f"trepet-tone-{tone}"), edit(tone), now, choices=gm_actions.reactions()))
    adding = [Button(say(f"trepet-new-{kind}"), edit(kind)) for kind in ("trait", "lever")]
    if person.facts:
        adding.append(Button(say("trepet-remove"), edit("forget")))
    blocks = [
        Block("", [attitude], _talks(sight, person), buttons),
        Block(say("trepet-form-nature"), facts, buttons=adding),
        Block(say("trepet-reactions"), tones),
        Block("", [Row(say("trepet-page-lines"), page=f"{line_pages.KEY}/{anchors.of_person(person.id)}")]),
        Block("", texts, buttons=[Button(say("trepet-card-remove"), edit("remove"))]),
    ]
    return Page(person.name, blocks)
