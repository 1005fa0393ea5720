"""The GM posts a scene, and each character answers it: with a post, a choice, a roll or a pass."""

import re
from typing import ClassVar, Literal, NamedTuple

from pydantic import Field

from rules.engine.action import Action, DeskSection, GmAction, Menu
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay, Event
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import readers
from rules.engine.steps.choices import (
    Draft,
    Forbidden,
    Irrelevant,
    Option,
    Stale,
    Step,
    Steps,
    creature_option,
)
from rules.features.adventure import prepared
from rules.features.story import checks, gm_notes, post_text
from rules.features.story.gm_notes import NoteFrom
from rules.features.story.post_text import LONGEST_POST, MOST_PICTURES, Note
from rules.features.story.posted_scenes import PostedScene, asked, cue_of, note_answer

MOST_CHOICES = 8
LONGEST_CHOICE = 120
ROLL, PASS = "roll", "pass"

_CHOICE = re.compile(r"\s*(?:[0-9]{1,2}[.)]|[*•])\s+(\S.*)")
_CHECK = re.compile(r"\s*(?:check|roll|проверка|бросок)\s*:\s*(\S.*)", re.IGNORECASE)


class Script(NamedTuple):
    text: str
    choices: tuple[str, ...]
    check: str
    note: str = ""


def read_script(typed: str, note_from: int | None) -> Script:
    """Numbered lines at the end are the choices, and a `check:` line among them asks for a roll."""
    public, note = gm_notes.divide(typed, note_from, by_gm=True)
    script = _read_lines(public)
    if note and any(each.choices or each.check for each in (script, _read_lines(typed))):
        # The lines might be the note's own, and nothing may be announced that was not meant.
        raise Refusal("scene-note-last")
    return script._replace(note=note)


def _read_lines(typed: str) -> Script:
    lines, check = typed.strip().split("\n"), ""
    choices: list[str] = []
    while len(lines) > 1:
        if found := _CHOICE.fullmatch(lines[-1]):
            choices.insert(0, found[1].strip())
        elif not check and (found := _CHECK.fullmatch(lines[-1])):
            check = found[1].strip()
        elif lines[-1].strip():
            break
        lines.pop()
    return Script("\n".join(lines), tuple(choices), check)


class PostScene(GmAction):
    """Post a scene for every character to answer. End the text with numbered lines to offer choices, and
    with a line such as `check: d20+2` to ask for a roll."""

    type: Literal["scene"] = "scene"
    text: str = Field(max_length=LONGEST_POST)
    note: Note = ""
    note_from: NoteFrom = None
    pictures: tuple[str, ...] = Field((), max_length=MOST_PICTURES, description="Ids of uploaded pictures.")

    label = "action-scene"
    icon = "scroll-text"
    shelf: ClassVar[DeskSection] = "story"
    commands = ("scene",)

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if sight.in_fight:
            raise Irrelevant("scene-in-fight")

    def steps(self, sight: AnySight) -> Steps:
        text = yield Step("text", say("ask-scene"), accepts="text", long=True, readers=readers.here(sight))
        yield from gm_notes.ask(text, by_gm=True)

    def perform(self, play: AnyPlay) -> None:
        text, choices, check, note = read_script(self.text, self.note_from)
        if len(choices) > MOST_CHOICES or any(len(line) > LONGEST_CHOICE for line in (*choices, check)):
            raise Refusal("scene-choices-too-long", most=MOST_CHOICES, longest=LONGEST_CHOICE)
        if len(set(map(fold, choices))) < len(choices):
            raise Refusal("scene-choices-alike")
        if check:
            checks.verify(play.known(), check)
        prepared.note_posted(play, self.text)
        first = len(play.events)
        if not post_text.tell(
            play, "scene-posted", post_text.parts(text, note, self.note), self.pictures, "", None
        ):
            raise Refusal("post-empty")
        for number, choice in enumerate(choices, 1):
            play.tell("scene-choice", number=number, text=choice)
        if check:
            play.tell("scene-check", check=check)
        token, story = play.chance.new_id(), play.events[first].phrase.values["text"]
        # The token lets an edit of the entry find its scene.
        play.events[first] = Event(phrase=say("scene-posted", text=story, scene=token))
        play.keep(PostedScene(id=play.scene_id, token=token, text=story, choices=choices, check=check))


class Respond(Action):
    """Answer the posted scene with one of its choices, its roll, or a pass. A choice can be changed."""

    type: Literal["respond"] = "respond"
    scene: str = Field(description="The offer's scene. Once that has passed, the action is refused.")
    actor: str
    answer: str = Field(description='A choice\'s number, "roll" or "pass".')

    label = "action-respond"
    icon = "reply"
    menu: ClassVar[Menu] = "page"

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        return [{"scene": cue.token}] if (cue := cue_of(sight)) else []

    def steps(self, sight: AnySight) -> Steps:
        cue = _open_cue(sight, (yield Step("scene", "", accepts="text", typed_only=True)))
        heroes = [hero for hero in asked(sight) if sight.viewer.controls(hero.id)]
        if not heroes:
            raise Forbidden("scene-not-yours")
        # The GM is always asked, so that a stray tap never answers for a player.
        options = [creature_option(hero) for hero in heroes]
        yield Step("actor", say("ask-actor"), options, obvious=not sight.viewer.gm)
        yield Step("answer", say("ask-answer"), answers(cue))

    def perform(self, play: AnyPlay) -> None:
        cue, hero = _open_cue(play, self.scene), play.known().creature(self.actor)
        if not play.viewer.controls(hero.id):
            raise Forbidden("not-your-creature", who=hero.name)
        if hero not in asked(play) or self.answer not in (option.value for option in answers(cue)):
            raise Refusal("not-an-option")
        if self.answer == PASS:
            if cue.is_answered_by(hero.id):
                raise Stale("scene-answered", who=hero.name)
            play.tell("scene-passed", who=hero)
            let_pass(play, cue, hero)
        elif self.answer == ROLL:
            if cue.rolls.get(hero.id) not in (None, say("cue-pass")):
                raise Stale("scene-answered", who=hero.name)
            checks.roll(play, hero, cue.check)
            play.keep(cue.but(rolls={**cue.rolls, hero.id: say("cue-rolled")}))
        else:
            choice = cue.choices[int(self.answer) - 1]
            if cue.answers.get(hero.id) == choice:
                raise Stale("scene-answered", who=hero.name)
            play.tell("scene-chosen", who=hero, choice=choice)
            note_answer(play, cue, hero, choice)


class CloseScene(GmAction):
    """Stop waiting for answers to the posted scene. A new scene or a fight does so too."""

    type: Literal["close_scene"] = "close_scene"

    label = "action-close-scene"
    icon = "circle-check"
    shelf: ClassVar[DeskSection] = "story"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if cue_of(sight) is None:
            raise Irrelevant("scene-is-over")

    def perform(self, play: AnyPlay) -> None:
        if cue := cue_of(play):
            play.discard(cue)
        play.tell("scene-closed")


def answers(cue: PostedScene) -> list[Option]:
    options = [Option(str(number), f"{number}. {choice}") for number, choice in enumerate(cue.choices, 1)]
    if cue.check:
        options.append(Option(ROLL, say("scene-roll", check=cue.check)))
    return [*options, Option(PASS, say("scene-pass"))]


def let_pass(play: AnyPlay, cue: PostedScene, hero: Creature) -> None:
    """Whatever it has already chosen or rolled stands."""
    passed = {hero.id: say("cue-pass")}
    rolls = {**passed, **cue.rolls} if cue.check else cue.rolls
    play.keep(cue.but(answers={**passed, **cue.answers}, rolls=rolls))


def _open_cue(sight: AnySight, token: str) -> PostedScene:
    cue = cue_of(sight)
    if cue is None or cue.token != token:
        raise Stale("scene-is-over")
    return cue
