"""The GM writes the cards of people."""

from typing import get_args

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Text, say
from rules.engine.steps import gm_notes, readers
from rules.engine.steps.choices import Option, Step, Sure, confirmation
from rules.engine.steps.conditions import in_private
from rules.engine.steps.prompts import ask_text, clean_text, keyed_options
from rules.trepet.book import GamePlay, GameSight, signed
from rules.trepet.people import cards
from rules.trepet.people.cards import MOST_PEOPLE, TONES, Folk, Person
from rules.trepet.people.talks import add_fact

TEXTS = ("name", "about", "stereotype")
_CHANGES = (*TEXTS, "folk", "met", "attitude", "trait", "lever", "reveal", "forget", "remove")


def reactions() -> list[Option]:
    return [Option(str(n), signed(n)) for n in (-1, 0, 1)]


class AddPerson(GmAction, type="person"):
    """Start a card for a person. The party does not see it until they have met."""

    name: str
    folk: Folk = "settler"

    icon = "user-plus"
    shelf = "story"
    menu = "page"
    conditions = (in_private,)

    def steps(self, sight: GameSight) -> Steps:
        if len(sight.records(Person)) >= MOST_PEOPLE:
            raise Refusal("trepet-list-full", limit=MOST_PEOPLE)
        name = Text.of(clean_name((yield Step("name", say("trepet-card-name"), accepts="text"))))
        folk = yield Step("folk", say("trepet-card-folk"), keyed_options("trepet-folk", get_args(Folk)))
        return lambda play: _save(play, Person(id=play.chance.new_id(), name=name, folk=folk))


class EditPerson(GmAction, type="person_edit"):
    """Change a person's card."""

    person: str
    field: str = Field(description=f"An intonation, or one of: {', '.join(_CHANGES)}.")
    value: str | None = Field(None, description="Text, a choice, a signed change, or a fact's id.")
    sure: Sure = True

    icon = "user-pen"
    shelf = "story"
    menu = "page"
    conditions = (in_private,)

    def steps(self, sight: GameSight) -> Steps:
        person = yield from cards.ask(sight, say("trepet-ask-whose-card"))
        options = [*keyed_options("trepet-card", _CHANGES), *keyed_options("trepet-tone", TONES)]
        field = yield Step("field", say("ask-field"), options)
        prompt = say(f"trepet-{'tone' if field in TONES else 'card'}-{field}")
        if field in ("trait", "lever"):
            text = yield from ask_text("value", prompt, readers.THE_GM_FOR_NOW)
            return lambda play: add_fact(play, person, field, text)
        if field in ("reveal", "forget"):
            return (yield from _fact(person, field == "reveal"))
        if field == "attitude":
            change = int(
                (yield Step("value", prompt, [option for option in reactions() if option.value != "0"]))
            )
            return lambda play: cards.warm(play, person, change)
        if field == "remove":
            yield confirmation(say("ask-sure-remove", name=person.name), prompt)
            return lambda play: _remove(play, person)
        if field in TEXTS:
            typed = yield Step(
                "value", prompt, accepts="text", long=field != "name", readers=cards.readers_of(sight, person)
            )
            gm_notes.refuse_in(typed, "note-in-open-part")
            text = clean_name(typed) if field == "name" else clean_text(typed)
            return lambda play: _edit(play, person, **{field: Text.of(text)})
        if field == "folk":
            folk = yield Step("value", prompt, keyed_options("trepet-folk", get_args(Folk)))
            return lambda play: _edit(play, person, folk=folk)
        if field == "met":
            if not person.met:
                yield confirmation(say("ask-sure-reveal-entry", name=person.name))
            return lambda play: _edit(play, person, met=not person.met, talks={})
        reaction = int((yield Step("value", prompt, reactions())))
        return lambda play: _edit(play, person, reactions={**person.reactions, field: reaction})


def _fact(person: Person, reveals: bool) -> Steps:
    facts = {fact.id: fact for fact in person.facts if not (reveals and fact.known)}
    if not facts:
        raise Refusal("nothing-to-choose")
    options = [Option(key, fact.text) for key, fact in facts.items()]
    fact = facts[(yield Step("value", say("trepet-ask-fact"), options))]
    yield confirmation(say("ask-sure-reveal-entry" if reveals else "ask-sure-remove", name=fact.text))

    def change(play: GamePlay) -> None:
        whole = cards.afresh(play, person)
        if reveals:
            play.keep(whole.but(facts=tuple(f.but(known=True) if f == fact else f for f in whole.facts)))
            with play.secretly(not whole.met):
                play.tell("trepet-fact-learnt", person=whole.name, fact=fact.text)
        else:
            _edit(play, whole, facts=tuple(f for f in whole.facts if f != fact))

    return change


def _edit(play: GamePlay, person: Person, **changes: object) -> None:
    _save(play, cards.afresh(play, person).but(**changes), introduced=bool(changes.get("met")))


def _save(play: GamePlay, person: Person, introduced: bool = False) -> None:
    play.keep(person)
    with play.secretly(not introduced):
        play.tell("trepet-person-met" if introduced else "trepet-person-saved", person=person.name)


def _remove(play: GamePlay, person: Person) -> None:
    play.discard(person)
    with play.secretly():
        play.tell("trepet-entry-removed", name=person.name)
