"""The GM posts a scene, and each character answers it: with a post, a choice, a roll or a pass."""

import re
from functools import partial
from typing import NamedTuple

from pydantic import Field

from rules.engine import dice
from rules.engine.action import Action, GmAction, Steps
from rules.engine.dice.spellings import first_dice, unbracketed
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, say
from rules.engine.language.prose import Prose
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay, Event
from rules.engine.sight import AnySight
from rules.engine.state.posted_scenes import PostedScene
from rules.engine.state.world import Creature
from rules.engine.steps import checks, gm_notes, readers
from rules.engine.steps.choices import Draft, Forbidden, Irrelevant, Option, Stale, Step, creature_option
from rules.engine.steps.gm_notes import LONGEST_POST, NoteFrom
from rules.engine.steps.offers import perform
from rules.features.rolls.actions import Roll
from rules.features.story import post_text, prepared_scenes
from rules.features.story.attached import Spans, Writing
from rules.features.story.post_text import Note, formatted
from rules.features.story.posted_scenes import asked, note_answer, posted_scene_of
from rules.features.story.prepared_scenes import WRITING, PreparedScene

MOST_CHOICES = 8
LONGEST_CHOICE = 120
ROLL, PASS = "roll", "pass"

_CHOICE = re.compile(r"\s*(?:[0-9]{1,2}[.)]|[*•])\s+(\S.*)")
_CHECK = re.compile(r"\s*(?:check|roll|проверка|бросок)\s*:\s*(\S.*)", re.IGNORECASE)


class Script(NamedTuple):
    text: Prose
    choices: tuple[Prose, ...]
    check: str
    note: Prose = Prose.of()


def read_script(typed: Prose, note_from: int | None, *, is_rest: bool = False) -> Script:
    """Numbered lines at the end are the choices, and a `check:` line among them asks for a roll.

    The first line is always story, unless the text `is_rest` of a scene.
    """
    public, note = gm_notes.divide(typed, note_from, by_gm=True)
    script = _read_lines(public, is_rest)
    if note and any(each.choices or each.check for each in (script, _read_lines(typed, is_rest))):
        # The lines might be the note's own, and nothing may be announced that was not meant.
        raise Refusal("scene-note-last")
    return script._replace(note=note)


def _read_lines(typed: Prose, is_rest: bool) -> Script:
    typed, check = "\n" * is_rest + typed.strip(), ""
    choices: list[Prose] = []
    end = len(typed)
    while start := typed.text.rfind("\n", 0, end) + 1:
        if found := _CHOICE.fullmatch(typed.text, start, end):
            choices.insert(0, typed[found.start(1) : end].strip())
        elif not check and (found := _CHECK.fullmatch(typed.text, start, end)):
            check = found[1].strip()
        elif typed.text[start:end].strip():
            break
        end = start - 1
    return Script(typed[:end], tuple(choices), check)


def verify_choices(script: Script, earlier: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Gives all of the scene's choices, after the `earlier` ones of a scene that came in parts."""
    choices = (*earlier, *(line.text for line in script.choices))
    if len(choices) > MOST_CHOICES or any(len(line) > LONGEST_CHOICE for line in (*choices, script.check)):
        raise Refusal("scene-choices-too-long", most=MOST_CHOICES, longest=LONGEST_CHOICE)
    if len(set(map(fold, choices))) < len(choices):
        raise Refusal("scene-choices-alike")
    if any(line.has_spoiler for line in script.choices):
        raise Refusal("scene-choice-spoiler")
    return choices


def _verify_check(sight: AnySight, words: str) -> None:
    """Refuse what no character could roll."""
    refusals = []
    for hero in asked(sight):
        try:
            _check_action(sight, hero, words)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return
    raise next(iter(refusals), Refusal("scene-check-needs-heroes"))


def _check_action(sight: AnySight, hero: Creature, words: str) -> Action:
    """The roll that a scene asks for: the game's own `check`, or any dice formula."""
    words = unbracketed(words)
    if checks.is_named(sight, hero, words):
        return checks.read(sight, hero, words)
    values = sight.ruleset.roll_values(sight, hero)
    checks.refuse_bare_value(words, values)
    try:
        dice.roll(words, lambda faces: 1 + faces // 3, values)
    except Refusal:
        # A check may end in its difficulty; a digit anywhere else marks a formula, however faulty.
        if first_dice(words) or re.search(r"[0-9][^0-9]|[-+]$", words):
            raise
        return checks.read(sight, hero, words)
    return Roll(expression=words, actor=hero.id)


def _no_fight(sight: AnySight) -> None:
    if sight.in_fight:
        raise Irrelevant("scene-in-fight")


class PostScene(GmAction, Writing, type="scene"):
    """Post a scene for every character to answer. End the text with numbered lines to offer choices, and
    with a line such as `check: d20+2` to ask for a roll."""

    text: str = Field(max_length=LONGEST_POST)
    note: Note = ""
    note_spans: Spans = ()
    note_from: NoteFrom = None
    continues: bool = Field(False, description="The rest of the posted scene, which may add choices.")
    prepared: str = Field("", description="The id of the draft whose text this is, and which has the rest.")

    icon = "scroll-text"
    moments = ("exploring", "road", "talk")
    shelf = "story"
    commands = ("scene",)
    shortcut = "button"
    listed = Ranks(help_table=10, gm_everyday=10)
    conditions = (_no_fight,)

    def steps(self, sight: AnySight) -> Steps:
        text = yield Step("text", say("ask-scene"), accepts="text", long=True, readers=readers.here(sight))
        if not self.is_request:
            yield from gm_notes.ask(text, by_gm=True)
        return partial(self._post_draft if self.prepared else self._post, text)

    def _post_draft(self, typed: str, play: AnyPlay) -> None:
        draft = play.record(PreparedScene, self.prepared)
        if draft is None or not draft.is_draft or draft.text != typed:
            raise Stale("draft-gone")
        play.discard(draft)
        self.but(**{name: getattr(draft, name) for name in WRITING})._post(typed, play)

    def _post(self, typed: str, play: AnyPlay) -> None:
        prose, begun = formatted(typed, self.spans), posted_scene_of(play) if self.continues else None
        text, lines, check, note = script = read_script(prose, self.note_from, is_rest=bool(begun))
        earlier = begun.choices if begun else ()
        choices = verify_choices(script, earlier)
        if check:
            _verify_check(play.known(), check)
        for scene in prepared_scenes.listed(play, drafts=False):
            if scene.text == typed:
                play.keep(scene.but(posted=True))
        first = len(play.events)
        written = post_text.parts(text, note, formatted(self.note, self.note_spans, "note_spans"))
        if begun is None:
            if not post_text.tell(play, "scene-posted", written, self, "", None):
                raise Refusal("post-empty")
        elif any(written) or not (lines or check):
            post_text.tell(play, "narration", written, self, "", None)
        for number, line in enumerate(lines, len(earlier) + 1):
            play.tell("scene-choice", number=number, text=line.value)
        if check:
            play.tell("scene-check", check=check)
        if begun:
            play.keep(begun.but(choices=choices, check=check or begun.check))
            return
        token, story = play.chance.new_id(), play.events[first].phrase.values["text"]
        # The token lets an edit of the entry find its scene.
        play.events[first] = Event(phrase=say("scene-posted", text=story, scene=token))
        play.keep(PostedScene(id=play.scene_id, token=token, text=story, choices=choices, check=check))


class Respond(Action, type="respond"):
    """Answer the posted scene with one of its choices, its roll, or a pass. A choice can be changed."""

    scene: str = Field(description="The offer's scene. Once that has passed, the action is refused.")
    actor: str
    answer: str = Field(description='A choice\'s number, "roll" or "pass".')

    icon = "reply"
    menu = "page"

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        return [{"scene": posted.token}] if (posted := posted_scene_of(sight)) else []

    def steps(self, sight: AnySight) -> Steps:
        token = yield Step("scene", "", accepts="text", typed_only=True)
        posted = posted_scene_of(sight)
        if posted is None or posted.token != token:
            raise Stale("scene-is-over")
        if self.is_request and not sight.viewer.controls(self.actor):
            raise Forbidden("not-your-creature", who=sight.creature(self.actor).name)
        heroes = [creature_option(hero) for hero in asked(sight) if sight.viewer.controls(hero.id)]
        if not heroes:
            raise Forbidden("scene-not-yours")
        # The GM is always asked, so that a stray tap never answers for a player.
        hero = sight.creature((yield Step("actor", say("ask-actor"), heroes, obvious=not sight.viewer.gm)))
        answer = yield Step("answer", say("ask-answer"), answers(posted))
        if answer == PASS:
            is_repeated = posted.is_answered_by(hero.id)
        elif answer == ROLL:
            is_repeated = posted.rolls.get(hero.id) not in (None, say("cue-pass"))
        else:
            is_repeated = posted.answers.get(hero.id) == posted.choices[int(answer) - 1]
        if is_repeated:
            raise Stale("scene-answered", who=hero.name)
        return partial(_respond, hero, answer)


def _respond(hero: Creature, answer: str, play: AnyPlay) -> None:
    posted = posted_scene_of(play)
    assert posted
    if answer == PASS:
        play.tell("scene-passed", who=hero)
        let_pass(play, posted, hero)
    elif answer == ROLL:
        perform(play, _check_action(play.known(), hero, posted.check))
        play.keep(posted.but(rolls={**posted.rolls, hero.id: say("cue-rolled")}))
    else:
        choice = posted.choices[int(answer) - 1]
        play.tell("scene-chosen", who=hero, choice=choice)
        note_answer(play, posted, hero, choice)


class CloseScene(GmAction, type="close_scene"):
    """Stop waiting for answers to the posted scene. A new scene or a fight does so too."""

    icon = "circle-check"
    moments = ("talk",)
    shelf = "story"

    def steps(self, sight: AnySight) -> Steps:
        posted = posted_scene_of(sight)
        if posted is None:
            raise Irrelevant("scene-is-over")
        yield from ()

        def close(play: AnyPlay) -> None:
            play.discard(posted)
            play.tell("scene-closed")

        return close


def answers(posted: PostedScene) -> list[Option]:
    options = [Option(str(number), f"{number}. {choice}") for number, choice in enumerate(posted.choices, 1)]
    if posted.check:
        options.append(Option(ROLL, say("scene-roll", check=posted.check)))
    return [*options, Option(PASS, say("scene-pass"))]


def let_pass(play: AnyPlay, posted: PostedScene, hero: Creature) -> None:
    """Whatever the hero has already chosen or rolled stands."""
    passed = {hero.id: say("cue-pass")}
    rolls = {**passed, **posted.rolls} if posted.check else posted.rolls
    play.keep(posted.but(answers={**passed, **posted.answers}, rolls=rolls))
