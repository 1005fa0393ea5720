"""Posts: what a character says and does, and what the GM narrates."""

from functools import partial
from typing import ClassVar

from pydantic import Field

from rules.engine.action import Action, Steps
from rules.engine.language.names import clean_name, fold
from rules.engine.language.phrases import Value, say
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Record
from rules.engine.steps import gm_notes, readers
from rules.engine.steps.choices import Asking, Forbidden, Option, Step, creature_option
from rules.engine.steps.gm_notes import LONGEST_POST, NoteFrom
from rules.features.story import post_text
from rules.features.story.attached import Spans, Writing
from rules.features.story.post_text import Note, formatted
from rules.features.story.posted_scenes import note_answer, posted_scene_of

NARRATOR = "narrator"
_LAST_ROUND = 10**6


class Voice(Record):
    """How often a creature has posted. The id is the creature's."""

    kind: ClassVar[str] = "voice"
    posts: int = 0


def posts_of(sight: AnySight, creature_id: str) -> int:
    """A post that spans several messages counts once."""
    voice = sight.record(Voice, creature_id)
    return voice.posts if voice else 0


def own_creatures(sight: AnySight) -> list[Creature]:
    """The creatures that the viewer has claimed, heroes first."""
    return sorted((c for c in sight.creatures if c.id in sight.viewer.creatures), key=lambda c: not c.hero)


def _portrait(play: AnyPlay, name: Value) -> str:
    """The face of whoever has this name and is in plain view. The post keeps it when they have gone."""
    for creature in play.creatures:
        is_named = isinstance(name, str) and fold(name) in (fold(creature.name.ru), fold(creature.name.en))
        if not creature.hidden and (creature.name == name or is_named):
            return str(creature.portrait)
    return ""


class SpeakerAction(Action):
    """For the GM, and for any player who has a creature to speak as."""

    menu = "page"
    shelf = "story"

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        if not sight.viewer.gm and not own_creatures(sight):
            raise Forbidden("no-character")


class Say(SpeakerAction, Writing, type="say"):
    """Post in character. `[[d20+3]]` rolls, `((…))` is an aside, and `GM:` begins a private note."""

    speaker: str = Field(
        "",
        description="A creature's id; by default the caller's character. The GM narrates by default, and "
        "may give any name.",
    )
    text: str = Field("", max_length=LONGEST_POST)
    note: Note = ""
    note_spans: Spans = ()
    note_from: NoteFrom = None
    continues: bool = Field(False, description="The text is the rest of this speaker's last post.")
    turn_of: str = Field("", description="The id of the creature whose turn the post describes.")
    turn_round: int = Field(1, ge=0, le=_LAST_ROUND, description="The round of that turn.")

    icon = "message-square-quote"
    commands = ("say",)
    shortcut = "button"
    listed = Ranks(help_first=50, help_story=10, everyday=20)
    is_speech = True

    def steps(self, sight: AnySight) -> Steps:
        creature, name = yield from self._ask_speaker(sight)
        text = yield Step("text", say("ask-post"), accepts="text", long=True, readers=readers.here(sight))
        if not self.is_request:
            yield from gm_notes.ask(text, by_gm=sight.viewer.gm)
        return partial(self._post, creature, name, text)

    def _ask_speaker(self, sight: AnySight) -> Asking[tuple[Creature | None, Value]]:
        """Gives the creature, if one speaks, and the name above the post. The narrator has neither."""
        own = own_creatures(sight)
        if sight.viewer.gm:
            options = [Option(NARRATOR, say("narrator")), *map(creature_option, sight.creatures)]
            speaker = yield Step("speaker", say("ask-speaker"), options, "text")
            if not sight.find(speaker):
                return None, "" if speaker in ("", NARRATOR) else clean_name(speaker)
        elif self.is_request:
            speaker = self.speaker or own[0].id
        else:
            speaker = yield Step("speaker", say("ask-speaker"), [*map(creature_option, own)], obvious=True)
        creature = sight.controlled(speaker)
        return creature, creature.called

    def _post(self, creature: Creature | None, name: Value, text: str, play: AnyPlay) -> None:
        divided = gm_notes.divide(formatted(text, self.spans), self.note_from, by_gm=play.viewer.gm)
        written = post_text.parts(*divided, formatted(self.note, self.note_spans, "note_spans"))
        # A hidden creature may call out, but its name and its sheet stay unread.
        roller = creature if creature and creature.side == "party" and not creature.hidden else None
        frame = "post-continued" if self.continues else "posted"
        first = len(play.events)
        spoke = post_text.tell(play, frame if name else "narration", written, self, name, roller)
        if spoke and name and (portrait := _portrait(play, name)):
            told = play.events[first]
            play.events[first] = told.but(phrase=say(frame, **told.phrase.values, portrait=portrait))
        described = play.known().find(self.turn_of) if self.turn_of and spoke else None
        if described and not described.hidden:
            play.tell("post-turn", who=described, round=self.turn_round)
        if creature is None or creature.hidden or not spoke:
            return
        if not self.continues:
            play.keep(Voice(id=creature.id, posts=posts_of(play, creature.id) + 1))
        posted = posted_scene_of(play)
        if posted and creature.hero and posted.answers.get(creature.id) in (None, say("cue-pass")):
            note_answer(play, posted, creature, say("cue-posted"))
