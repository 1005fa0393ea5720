"""Lines that the GM prepares for a voice. Each hero hears one once, on arriving or meeting."""

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.state.world import Creature, Record
from rules.engine.steps import readers
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step
from rules.engine.steps.conditions import in_private
from rules.engine.steps.prompts import clean_text
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.heroes import party
from rules.trepet.state import Fighter
from rules.trepet.voices import anchors, speech
from rules.trepet.voices.anchors import Anchor
from rules.trepet.voices.speech import VOICES, Voice

MOST_LINES = 400
_ANCHOR = Field(description="A place, a pin or a person, as the first step offers them.")


class Line(Record):
    kind = "voice_line"
    anchor: str
    voice: Voice
    words: str
    heard: tuple[str, ...] = ()
    #: The heroes who were there when the line was written. It waits until they come again.
    lingering: tuple[str, ...] = ()
    #: The person had been introduced by then, so the line waits for a conversation.
    after_introduction: bool = False

    def known_to(self, creatures: frozenset[str]) -> None:
        return None


def line_of(sight: GameSight, anchor: str, voice: Voice) -> Line | None:
    return sight.record(Line, f"{anchor}-{voice}")


def _listeners(sight: GameSight, line: Line) -> list[Fighter]:
    return [hero for hero in party(sight) if hero.awake and hero.id not in line.heard]


def _say(play: GamePlay, line: Line, anchor: Anchor, heroes: list[Fighter]) -> None:
    for hero in heroes:
        speech.speak(play, hero, line.voice, anchor.name, line.words)
    play.keep(line.but(heard=(*line.heard, *(hero.id for hero in heroes))))


def say_due(play: GamePlay) -> None:
    lines = [line for line in play.records(Line) if _listeners(play, line)]
    at_hand = anchors.listed(play) if lines else {}
    for line in sorted(lines, key=lambda line: line.id):
        if anchor := at_hand.get(line.anchor):
            is_met = anchor.is_introduced and not line.after_introduction
            there = [hero for hero in _listeners(play, line) if is_met or anchor.is_reached(hero)]
            gone = {hero.id for hero in party(play) if not anchor.is_reached(hero)}
            now = line.but(lingering=tuple(name for name in line.lingering if name not in gone))
            due = [hero for hero in there if hero.id not in now.lingering]
            if due or now != line:
                # An introduction is heard by those who were at it. The rest hear the line when they talk.
                _say(play, now.but(after_introduction=anchor.is_introduced), anchor, due)


def on_step(play: GamePlay, creature: Creature) -> bool:
    """A hero who only walks through a room hears its lines too."""
    if creature.hero:
        say_due(play)
    return False


class _OnLine(GmAction):
    anchor: str = _ANCHOR
    voice: Voice

    menu = "page"
    conditions = (in_private,)
    preparation = "always"

    def ask_which(self, sight: GameSight) -> Asking[tuple[Anchor, Voice]]:
        listed = anchors.listed(sight)
        if not listed:
            raise Irrelevant("trepet-lines-nowhere")
        options = [Option(anchor.key, anchor.label) for anchor in listed.values()]
        anchor = listed[(yield Step("anchor", say("trepet-ask-anchor"), options))]
        voices = [Option(voice, speech.name_of(voice), names=(voice,)) for voice in VOICES]
        return anchor, (yield Step("voice", say("trepet-ask-voice"), voices))


class PrepareLine(_OnLine, type="voice_line"):
    """Write what Ego or Ratio says to each hero who arrives at a place, pin or room, or meets a person."""

    value: str = Field(description="An empty text takes the line away.")

    icon = "brain"

    def steps(self, sight: GameSight) -> Steps:
        anchor, voice = yield from self.ask_which(sight)
        old = line_of(sight, anchor.key, voice)
        prompt = say(f"trepet-voice-{voice}")
        words = clean_text(
            (yield Step("value", prompt, (), "text", long=True, readers=readers.THE_GM_FOR_NOW))
        )
        if words == (old.words if old else ""):
            raise Refusal("nothing-changes")
        if not old and len(sight.records(Line)) >= MOST_LINES:
            raise Refusal("trepet-list-full", limit=MOST_LINES)

        def change(play: GamePlay) -> None:
            if words:
                line = Line(id=f"{anchor.key}-{voice}", anchor=anchor.key, voice=voice, words=words)
                there = tuple(hero.id for hero in party(play) if anchor.is_reached(hero))
                play.keep(line.but(lingering=there, after_introduction=anchor.is_introduced))
            elif old:
                play.discard(old)
            with play.secretly():
                code = "trepet-line-saved" if words else "trepet-line-dropped"
                play.tell(code, voice=speech.name_of(voice), where=anchor.label)

        return change


class SayLine(_OnLine, type="voice_say"):
    """Have a prepared line said now, to each hero here who has not heard it."""

    icon = "megaphone"

    def steps(self, sight: GameSight) -> Steps:
        anchor, voice = yield from self.ask_which(sight)
        line = line_of(sight, anchor.key, voice)
        if line is None or not (heroes := _listeners(sight, line)):
            raise Refusal("trepet-line-heard-by-all")
        # The heroes may not know yet what the line was meant for.
        return lambda play: _say(play, line, anchor._replace(name=""), heroes)
