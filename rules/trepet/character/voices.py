"""What the GM has told one hero alone: the answers of Ego and Ratio, and knowledge bought with ОО."""

from typing import Literal, Self

from rules.engine.display.pages import Block, Button, Page, Row
from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.referee.permits import holds
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Record
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Step
from rules.features.requests import records as requests
from rules.features.requests.records import GmRequest
from rules.features.story.posts import posts_of
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.combat.plans import Asking
from rules.trepet.prompts import Deed, HeroGuided, ask_text, need_life, tidy, worded
from rules.trepet.state import Fighter

#: Older ones stay in the log.
_KEPT = 50
_SILENCE = "…"


class Entry(Frozen):
    source: Value
    question: str
    answer: str


class Journal(Record):
    """Its id is the hero's."""

    kind = "journal"
    entries: tuple[Entry, ...] = ()
    #: How many posts the hero had made at the last question.
    asked_at: int | None = None

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self if self.id in creatures else None


def of(sight: GameSight, hero: Fighter) -> Journal:
    return sight.record(Journal, hero.id) or Journal(id=hero.id)


def write(play: GamePlay, hero: Fighter, source: Value, question: str, answer: str) -> None:
    kept = of(play, hero)
    play.keep(
        kept.but(entries=(*kept.entries, Entry(source=source, question=question, answer=answer))[-_KEPT:])
    )
    with play.privately(hero):
        play.tell("trepet-answered", who=hero, source=source, question=question, answer=answer)


def _already_asked(sight: GameSight, hero: Fighter) -> Phrase | None:
    return (
        say("trepet-one-question").waivable("repeat")
        if of(sight, hero).asked_at == posts_of(sight, hero.id)
        else None
    )


class _Voice(HeroGuided):
    question: str

    @classmethod
    def plan(cls, sight: GameSight, hero: Fighter) -> Asking[Deed]:
        need_life(hero)
        if _already_asked(sight, hero) and not holds(hero, "repeat"):
            raise Refusal("trepet-one-question").waivable("repeat")
        voice = cls.type_name()
        question = yield from ask_text("question", say(f"trepet-ask-{voice}"), readers.only(hero))
        prompt = say("trepet-matter-voice", who=hero.name, voice=say(cls.label), question=question)

        def deed(play: GamePlay) -> None:
            # In the group chat, the journal was not in sight.
            if _already_asked(play, hero) and not holds(hero, "repeat"):
                raise Refusal("trepet-one-question").waivable("repeat")
            play.keep(of(play, hero).but(asked_at=posts_of(play, hero.id)))
            requests.file(play, "voice", hero, prompt, subject=voice, detail=question)
            with play.privately(hero):
                play.tell("trepet-requested", request=prompt)

        return deed


class AskEgo(_Voice):
    """Put a question to the hero's instinct. One question a post, to either voice."""

    type: Literal["ego"] = "ego"

    label = "trepet-action-ego"
    icon = "flame"
    commands = ("ego",)


class AskRatio(_Voice):
    """Put a question to the hero's reason. One question a post, to either voice."""

    type: Literal["ratio"] = "ratio"

    label = "trepet-action-ratio"
    icon = "brain"
    commands = ("ratio",)


def judge(sight: GameSight, request: GmRequest) -> Asking[Deed]:
    hero, voice = sight.world.creatures[request.creature], say(f"trepet-action-{request.subject}")
    verdicts = worded("verdict", ("answer", "silence"))
    # The question itself waits for words, so that a GM who reads it can simply type.
    if (yield Step("verdict", request.prompt, verdicts, default="answer", typed_only=True)) == "answer":
        prompt = joined(request.prompt, say(f"trepet-voice-{request.subject}"), separator="\n")
        silence = Option(_SILENCE, say("trepet-verdict-silence"))
        answer = tidy((yield Step("text", prompt, [silence], "text", long=True, readers=readers.only(hero))))
        if not answer:
            raise Refusal("trepet-text-empty")
    else:
        answer = _SILENCE
    return lambda play: write(play, hero, voice, request.detail, answer)


def page(sight: GameSight, hero: Fighter) -> Page:
    buttons = [
        Button(say(f"trepet-action-{voice}"), {"type": voice, "actor": hero.id}) for voice in ("ego", "ratio")
    ]
    spent = _already_asked(sight, hero)
    asked = [
        Row(r.detail, say(f"trepet-action-{r.subject}"), say("trepet-with-the-gm"))
        for r in requests.waiting(sight, "voice", hero)
    ]
    told = [Row(entry.question, entry.source, entry.answer) for entry in reversed(of(sight, hero).entries)]
    blocks = [*([] if spent else [Block(buttons=buttons)]), Block(parts=[*asked, *told])]
    return Page(say("trepet-page-journal"), blocks, spent or say("trepet-journal-lead"))
