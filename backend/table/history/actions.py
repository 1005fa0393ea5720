"""Undoing a log entry, and editing a post."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from pydantic import Field

from backend.store.campaign import log
from backend.table.history.post_edits import POSTS
from backend.table.history.undo import Reversal, reversal
from backend.table.table_action import TableAction, TableEdit, TableSight, TableSteps
from rules.engine.action import DeskSection, GmAction, Menu
from rules.engine.language.phrases import Refusal, say
from rules.engine.places import Ranks
from rules.engine.play import Event
from rules.engine.state.posted_scenes import PostedScene
from rules.engine.steps import gm_notes
from rules.engine.steps.choices import Forbidden, Stale, Step
from rules.engine.steps.gm_notes import NoteFrom
from rules.features.story import post_text, scenes
from rules.features.story.attached import Spans

#: For so many seconds after one person's undo, another's that names no entry may be meant for the same.
_RACE = 60


class Undo(TableAction, GmAction, type="undo"):
    """Undo a log entry, by default the newest that is not yet undone.

    For a minute after someone else's undo, the entry must be named.
    """

    entry: str | None = None
    with_later: bool = Field(False, description="Also undo the later entries that depend on it.")

    menu: ClassVar[Menu] = "gm"
    shelf: ClassVar[DeskSection] = "party"
    commands = ("undo",)
    shortcut = "elsewhere"
    listed = Ranks(help_table=50, gm_everyday=60)
    edits_log = True

    def ask(self, sight: TableSight) -> TableSteps:
        yield from ()
        return lambda edit: edit.undo(self._reversal(sight, edit))

    def _reversal(self, sight: TableSight, edit: TableEdit) -> Reversal:
        if not self.entry:
            last = log.newest_move(edit.db, edit.row, public=sight.viewer.in_public)
            is_anothers_undo = last and not last.can_undo and last.user_id != edit.user_id
            if last and is_anothers_undo and abs(edit.now - last.at) < _RACE:
                raise Stale("undo-just-done", who=last.author)
            if sight.viewer.in_public or edit.play.has_other_scenes:
                return _newest_in_sight(sight, edit)
        return reversal(edit.db, edit.row, self.entry, edit.play.world.entered, lambda later: self.with_later)


def _newest_in_sight(sight: TableSight, edit: TableEdit) -> Reversal:
    """What a bare undo takes back: never an entry of another group's.

    In the group chat it is the newest that this chat knows of, since any answer about a secret would betray
    that there is one. Secrets that depend on that entry go with it, and the GM is told of them in private.
    """
    world = edit.play.world
    others = world.scenes.keys() - {sight.scene_id}
    secrets: set[str] = set()
    for place, kept in enumerate(log.undoable(edit.db, edit.row, log.DEPTH)):
        made_this_group = kept.replaced.get(f"scene:{sight.scene_id}", True) is None
        is_here = not kept.entry.is_only_of(others)
        if sight.scene.off_stage:
            # A whole party's events name no group, and are not the GM's work here. A setting that
            # the GM has just changed from here names none either.
            is_own_last = place == 0 and kept.entry.user_id == edit.user_id
            is_from_group = bool(kept.request and kept.request.viewer.in_public)
            is_here = kept.entry.is_only_of({sight.scene_id}) or (is_own_last and not is_from_group)
        if sight.viewer.in_public and not (kept.is_known_in_group or kept.is_damaged):
            secrets.add(kept.entry.id)
        elif made_this_group or is_here:
            going = reversal(edit.db, edit.row, kept.entry.id, world.entered, lambda later: later in secrets)
            if secrets - {entry.id for entry in going.entries}:
                notice = Event(phrase=say("undo-passed-secrets"), gm_only=True)
                return replace(going, events=(*going.events, notice))
            return going
    raise Refusal("nothing-to-undo").because(say("nothing-to-undo-here") if sight.viewer.in_public else None)


class Reword(TableAction, type="reword"):
    """Change the words of one's own post or scene. Its dice, choices and check stay as they were."""

    entry: str
    text: str = Field(max_length=gm_notes.LONGEST_POST)
    spans: Spans = ()
    note: post_text.Note = ""
    note_spans: Spans = ()
    note_from: NoteFrom = None

    icon = "pencil"
    edits_log = True

    def ask(self, sight: TableSight) -> TableSteps:
        entry_id = yield Step("entry", "", accepts="text", typed_only=True)
        readers = say("readers-as-before")
        text = yield Step("text", say("ask-post"), accepts="text", long=True, readers=readers)
        # A request's `note_from` is checked by the change, which knows whether the post is a scene.
        if not self.is_request:
            yield from gm_notes.ask(text, by_gm=sight.viewer.gm)
        return partial(self._reword, entry_id, text)

    def _reword(self, entry_id: str, typed: str, edit: TableEdit) -> None:
        entry, world = log.find(edit.db, edit.row, entry_id), edit.play.world
        if entry is None or entry.user_id != edit.user_id:
            raise Forbidden("not-your-post")
        if entry.action not in POSTS or entry.undone_by:
            raise Refusal("not-a-post")
        prose = post_text.formatted(typed, self.spans)
        apart = post_text.formatted(self.note, self.note_spans, "note_spans")
        if entry.action == scenes.PostScene.type_name():
            text, _, _, note = scenes.read_script(prose, self.note_from)
        else:
            text, note = gm_notes.divide(prose, self.note_from, by_gm=edit.me.role == "gm")
        events = post_text.reworded(entry.events, post_text.parts(text, note, apart))
        edit.reworded, told = replace(entry, events=events), events[0].phrase.values
        for key, posted in world.records.items():
            if isinstance(posted, PostedScene) and posted.token == told.get("scene"):
                edit.play.world = world.but(records={**world.records, key: posted.but(text=told["text"])})
