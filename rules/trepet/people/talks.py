"""A conversation: its intonation, the GM's word on how it lands, and what the party notes down."""

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.language.phrases import Refusal, Text, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.steps import gm_notes
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.prompts import ask_text, keyed_options
from rules.features.requests import gm_requests
from rules.features.requests.gm_requests import GmRequest
from rules.trepet.book import GamePlay, GameSight, signed, with_level
from rules.trepet.character import numbers
from rules.trepet.character.conditions import need_able, need_hero
from rules.trepet.character.personal_state import Tone
from rules.trepet.origin import questionnaire
from rules.trepet.people import cards
from rules.trepet.people.cards import MOST_FACTS, TONES, Fact, FactKind, Person
from rules.trepet.state import Fighter

_STANCES = {"positive": 1, "negative": -1}


class Talk(CreatureAction, type="talk"):
    """Start a conversation. Its intonation holds until the GM ends it or an hour passes."""

    person: str
    tone: Tone

    icon = "message-circle"
    commands = ("talk",)
    menu = "page"
    actor_conditions = (need_hero, need_able)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        person = yield from cards.ask(sight, say("trepet-ask-talker"))
        if (held := person.talks.get(hero.id)) and not is_waived(hero, "repeat"):
            raise Refusal("trepet-tone-locked", tone=say(f"trepet-tone-{held}")).waivable("repeat")
        read = cards.glimpsed(sight, person, hero)
        seen = say("trepet-at-a-glance", traits=joined(*(fact.text for fact in read))) if read else ""
        tone = yield Step(
            "tone", joined(say("trepet-ask-tone"), seen, separator="\n"), keyed_options("trepet-tone", TONES)
        )

        def change(play: GamePlay) -> None:
            whole = cards.afresh(play, person)
            facts = tuple(fact.but(known=True) if fact in read else fact for fact in whole.facts)
            play.keep(whole.but(met=True, facts=facts, talks={**whole.talks, hero.id: tone}))
            play.tell("trepet-talk-begun", who=hero, person=person.name, tone=say(f"trepet-tone-{tone}"))
            for fact in read:
                if not fact.known:
                    play.tell("trepet-fact-learnt", person=person.name, fact=fact.text)
            friction = max(0, numbers.granted(play, hero, "conflict").total)
            reaction = whole.reactions.get(tone, 0)
            leanings = _leanings(play, hero, whole, tone)
            shift = reaction - friction + sum(leanings.values())
            soured = with_level(say("trepet-number-conflict"), friction) if friction else ""
            how = joined(
                say(f"trepet-tone-{tone}"),
                soured,
                *(with_level(say(why), signed(n)) for why, n in leanings.items()),
            )
            prompt = say(
                "trepet-matter-talk", who=hero.name, person=person.name, change=signed(shift), how=how
            )
            gm_requests.file(play, "talk", hero, prompt, subject=person.id, amount=shift)

        return change


def _leanings(play: GamePlay, hero: Fighter, person: Person, tone: Tone) -> dict[str, int]:
    """What the hero's character adds to a talk, by the message that names the cause."""
    leanings = {}
    if stance := _STANCES.get(questionnaire.answer(play, hero, f"{person.folk}s")):
        leanings["trepet-talk-stance"] = stance
    if questionnaire.answer(play, hero, "tone") == tone and person.reactions.get(tone, 0) < 0:
        leanings["trepet-talk-own-tone"] = 1
    return leanings


def judge(sight: GameSight, request: GmRequest) -> Steps:
    person = sight.record(Person, request.subject)
    changes = dict.fromkeys((request.amount, 1, 0, -1) if person else (0,))
    options = [Option(str(n), signed(n) if n else say("trepet-attitude-stays")) for n in changes]
    change = int((yield Step("verdict", request.prompt, options)))
    return lambda play: cards.warm(play, person, change) if person and change else None


class EndTalk(GmAction, type="talk_end"):
    """End every conversation with a person, so that the next may take another intonation."""

    person: str

    icon = "message-circle-off"
    shelf = "story"
    menu = "page"

    def steps(self, sight: GameSight) -> Steps:
        if not (talking := {person.id: person for person in cards.everyone(sight) if person.talks}):
            raise Irrelevant("trepet-no-talks")
        options = [Option(key, person.name) for key, person in talking.items()]
        person = talking[(yield Step("person", say("trepet-ask-talker"), options))]

        def change(play: GamePlay) -> None:
            play.keep(cards.afresh(play, person).but(talks={}))
            play.tell("trepet-talk-ended", person=person.name)

        return change


class Note(CreatureAction, type="person_note"):
    """Write down for the whole party something learned about a person."""

    person: str
    text: str

    icon = "pencil"
    menu = "page"
    actor_conditions = (need_hero,)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        person = yield from cards.ask(sight, say("ask-about-whom"))
        text = yield from ask_text("text", say("trepet-ask-note"), cards.readers_of(sight, person))
        gm_notes.refuse_in(text)
        return lambda play: add_fact(play, person, "note", text)


def add_fact(play: GamePlay, person: Person, kind: FactKind, text: str) -> None:
    person = cards.afresh(play, person)
    if sum(fact.kind == kind for fact in person.facts) >= MOST_FACTS:
        raise Refusal("trepet-list-full", limit=MOST_FACTS)
    fact = Fact(id=play.chance.new_id(), kind=kind, text=Text.of(text), known=kind == "note")
    play.keep(person.but(facts=(*person.facts, fact)))
    with play.secretly(not (fact.known and person.met)):
        play.tell("trepet-fact-learnt", person=person.name, fact=text)
