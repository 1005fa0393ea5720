"""Posts: what a character says and does, and what the GM narrates."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import Action, DeskSection, Menu
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Value, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Record
from rules.engine.steps import readers
from rules.engine.steps.choices import Forbidden, Option, Step, Steps, creature_option
from rules.features.story import gm_notes, post_text
from rules.features.story.gm_notes import NoteFrom
from rules.features.story.post_text import LONGEST_POST, MOST_PICTURES, Note
from rules.features.story.posted_scenes import cue_of, note_answer

NARRATOR = "narrator"


class Voice(Record):
    """How often a creature has posted. Its id is the creature's."""

    kind: ClassVar[str] = "voice"
    posts: int = 0


def posts_of(sight: AnySight, creature_id: str) -> int:
    """A post that spans several messages counts once."""
    voice = sight.record(Voice, creature_id)
    return voice.posts if voice else 0


def own_creatures(sight: AnySight) -> list[Creature]:
    """Characters before their mules."""
    return sorted((c for c in sight.creatures if c.id in sight.viewer.creatures), key=lambda c: not c.hero)


class Say(Action):
    """Post in character. `[[d20+3]]` rolls, `((…))` is an aside, and `GM:` begins a private note."""

    type: Literal["say"] = "say"
    speaker: str = Field(
        "",
        description="A creature's id; by default the caller's character. The GM narrates by default, and "
        "may give any name.",
    )
    text: str = Field("", max_length=LONGEST_POST)
    note: Note = ""
    note_from: NoteFrom = None
    pictures: tuple[str, ...] = Field((), max_length=MOST_PICTURES, description="Ids of uploaded pictures.")
    continues: bool = Field(False, description="It is the rest of this speaker's last post.")

    label = "action-say"
    icon = "message-square-quote"
    menu: ClassVar[Menu] = "page"
    shelf: ClassVar[DeskSection] = "story"
    commands = ("say",)

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        if not sight.viewer.gm and not own_creatures(sight):
            raise Forbidden("no-character")

    def steps(self, sight: AnySight) -> Steps:
        if sight.viewer.gm:
            options = [Option(NARRATOR, say("narrator")), *map(creature_option, sight.creatures)]
            yield Step("speaker", say("ask-speaker"), options, "text")
        else:
            own = [creature_option(creature) for creature in own_creatures(sight)]
            yield Step("speaker", say("ask-speaker"), own, obvious=True)
        text = yield Step("text", say("ask-post"), accepts="text", long=True, readers=readers.here(sight))
        yield from gm_notes.ask(text, by_gm=sight.viewer.gm)

    def perform(self, play: AnyPlay) -> None:
        creature, name = self._speaker(play.known())
        written = post_text.parts(
            *gm_notes.divide(self.text, self.note_from, by_gm=play.viewer.gm), self.note
        )
        # A hidden creature may call out, but its name and its sheet stay unread.
        roller = creature if creature and creature.side == "party" and not creature.hidden else None
        frame = "narration" if not name else "post-continued" if self.continues else "posted"
        spoke = post_text.tell(play, frame, written, self.pictures, name, roller)
        if creature is None or creature.hidden or not spoke:
            return
        if not self.continues:
            play.keep(Voice(id=creature.id, posts=posts_of(play, creature.id) + 1))
        if (
            (cue := cue_of(play))
            and creature.hero
            and cue.answers.get(creature.id) in (None, say("cue-pass"))
        ):
            note_answer(play, cue, creature, say("cue-posted"))

    def _speaker(self, sight: AnySight) -> tuple[Creature | None, Value]:
        own = own_creatures(sight)
        if sight.viewer.gm and not sight.find(self.speaker):
            return None, "" if self.speaker in ("", NARRATOR) else clean_name(self.speaker)
        creature = sight.creature(self.speaker) if self.speaker else own[0]
        if not sight.viewer.controls(creature.id):
            raise Forbidden("not-your-creature", who=creature.name)
        return creature, creature.called
