"""A hero's question to Ego or Ratio, and the GM's answer."""

from rules.engine.action import CreatureAction, Steps
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Step, insist
from rules.engine.steps.prompts import ask_text, clean_text, keyed_options
from rules.features.requests import gm_requests
from rules.features.requests.gm_requests import GmRequest
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.conditions import need_hero, need_life
from rules.trepet.state import Fighter
from rules.trepet.voices import journal, speech

_SILENCE = "…"


def _need_question_left(sight: GameSight, hero: Fighter) -> None:
    if not is_waived(hero, "repeat"):
        insist(journal.already_asked(sight, hero))


class _Voice(CreatureAction):
    question: str

    menu = "page"
    actor_conditions = (need_hero, need_life)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        _need_question_left(sight, hero)
        voice = self.type_name()
        question = yield from ask_text("question", say(f"trepet-ask-{voice}"), readers.only(hero))
        prompt = say("trepet-matter-voice", who=hero.name, voice=say(self.label), question=question)

        def change(play: GamePlay) -> None:
            # In the group chat, the journal was not in sight.
            _need_question_left(play, hero)
            journal.note_question(play, hero)
            gm_requests.file(play, "voice", hero, prompt, subject=voice, detail=question)
            with play.privately(hero):
                play.tell("trepet-requested", request=prompt)

        return change


class AskEgo(_Voice, type="ego"):
    """Put a question to the hero's instinct. One question a post or turn, to either voice."""

    icon = "flame"
    commands = ("ego",)


class AskRatio(_Voice, type="ratio"):
    """Put a question to the hero's reason. One question a post or turn, to either voice."""

    icon = "brain"
    commands = ("ratio",)


def judge(sight: GameSight, request: GmRequest) -> Steps:
    hero = sight.world.creatures[request.creature]
    verdicts = keyed_options("trepet-verdict", ("answer", "silence"))
    # The question itself waits for words, so that a GM who reads it can simply type.
    answer = _SILENCE
    if (yield Step("verdict", request.prompt, verdicts, default="answer", typed_only=True)) == "answer":
        prompt = joined(request.prompt, say(f"trepet-voice-{request.subject}"), separator="\n")
        silence = Option(_SILENCE, say("trepet-verdict-silence"))
        typed = yield Step("text", prompt, [silence], "text", long=True, readers=readers.only(hero))
        if not (answer := clean_text(typed)):
            raise Refusal("text-needed").at("text")
    question = say("trepet-voice-question", question=request.detail)
    return lambda play: speech.speak(play, hero, request.subject, question, answer)
