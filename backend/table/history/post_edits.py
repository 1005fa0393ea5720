"""Editing a post changes its words in the log, and never its dice."""

from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from backend.store.campaign import log
from backend.store.campaign.campaigns import CampaignRow, Member
from backend.store.campaign.log import Entry
from backend.store.database import Database
from content.wording import Reader
from rules.engine.action import Action, Menu
from rules.engine.language.phrases import Joined, Phrase, Refusal, Value, say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Forbidden, Step, Steps
from rules.features.story import gm_notes, post_text, scenes
from rules.features.story.gm_notes import NoteFrom

POSTS = ("say", "scene")


class Reword(Action):
    """Change the words of one's own post or scene. Its dice, choices and check stay as they were."""

    type: Literal["reword"] = "reword"
    entry: str
    text: str = Field(max_length=post_text.LONGEST_POST)
    note: post_text.Note = ""
    note_from: NoteFrom = None

    label = "action-reword"
    icon = "pencil"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: AnySight) -> Steps:
        yield Step("entry", "", accepts="text", typed_only=True)
        text = yield Step(
            "text", say("ask-post"), accepts="text", long=True, readers=say("readers-as-before")
        )
        yield from gm_notes.ask(text, by_gm=sight.viewer.gm)

    def applied(self, db: Database, campaign: CampaignRow, by: Member) -> Entry:
        entry = log.find(db, campaign, self.entry)
        if entry is None or entry.user_id != by.user_id:
            raise Forbidden("not-your-post")
        if entry.action not in POSTS or entry.undone_by:
            raise Refusal("not-a-post")
        if entry.action == "scene":
            text, _, _, note = scenes.read_script(self.text, self.note_from)
        else:
            text, note = gm_notes.divide(self.text, self.note_from, by_gm=by.role == "gm")
        return replace(entry, events=post_text.reworded(entry.events, post_text.parts(text, note, self.note)))


def source(entry: Entry, read: Reader) -> str:
    """A post as it might have been typed, for its author to edit."""

    def typed(text: Value) -> str:
        parts = text.parts if isinstance(text, Joined) else (text,)
        return "".join(
            f"[[{read(p.values['formula'])}]]" if isinstance(p, Phrase) else read(p) for p in parts
        )

    forms = {"post-aside": "(({}))", "post-note": read.say("post-note-opening") + " {}"}
    written = [e.phrase for e in entry.events if e.phrase.code in post_text.WRITTEN]
    return "\n".join(forms.get(phrase.code, "{}").format(typed(phrase.values["text"])) for phrase in written)
