"""The GM drafts scenes ahead, and posts each from their page when its time comes."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from pydantic import Field

from rules.engine.action import GmAction, Menu, Steps
from rules.engine.display.pages import Block, Button, Page, PageLink, Row
from rules.engine.language.phrases import Refusal, Value, dotted, say
from rules.engine.language.prose import Prose
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import gm_notes, readers
from rules.engine.steps.buttons import button, checked
from rules.engine.steps.choices import Option, Stale, Step, Sure, confirmation
from rules.engine.steps.gm_notes import LONGEST_POST, NoteFrom
from rules.features.story import post_text, prepared_scenes, scenes
from rules.features.story.attached import Writing
from rules.features.story.post_text import Note, formatted
from rules.features.story.prepared_scenes import WRITING, PreparedScene
from rules.features.story.scenes import PostScene
from rules.features.story.whispers import not_in_the_group_chat

PAGE = "drafts"
MOST_DRAFTS = 50
_LONGEST_TITLE = 60
#: What an edit keeps unless it gives another: a reply in the chat holds only the words.
_KEPT = ("note", "pictures", "attachments", "blurred")


class DraftScene(GmAction, Writing, type="draft_scene"):
    """Write a scene to post later, or rewrite one. Only GMs see it until then."""

    prepared: str = Field("", description="The id of the draft to rewrite.")
    text: str = Field(max_length=LONGEST_POST)
    note: Note = ""
    note_from: NoteFrom = None

    icon = "notebook-pen"
    menu: ClassVar[Menu] = "page"
    commands = ("draft",)
    conditions = (not_in_the_group_chat,)

    def steps(self, sight: AnySight) -> Steps:
        text = yield Step("text", say("ask-scene"), accepts="text", long=True, readers=readers.THE_GM_FOR_NOW)
        if not self.is_request:
            yield from gm_notes.ask(text, by_gm=True)
        return partial(self._draft, text)

    def _draft(self, typed: str, play: AnyPlay) -> None:
        drafts = prepared_scenes.listed(play, drafts=True)
        old = next((draft for draft in drafts if draft.id == self.prepared), None)
        if self.prepared and old is None:
            raise Stale("draft-gone")
        if old is None and len(drafts) >= MOST_DRAFTS:
            raise Refusal("drafts-full", limit=MOST_DRAFTS)
        # A fault is told now, while the GM has time to mend it.
        script = scenes.read_script(formatted(typed, self.spans), self.note_from)
        scenes.verify_choices(script)
        story = post_text.parts(script.text).story
        if not story:
            raise Refusal("post-empty")
        written = {name: getattr(self, name) for name in WRITING}
        if old:
            written |= {name: getattr(old, name) for name in _KEPT if name not in self.model_fields_set}
        title = story.masked.partition("\n")[0]
        if len(title) > _LONGEST_TITLE:
            title = title[:_LONGEST_TITLE].rsplit(" ", 1)[0] + "…"
        number = old.number if old else 1 + max((draft.number for draft in drafts), default=0)
        name = old.id if old else play.chance.new_id()
        play.keep(PreparedScene(id=name, number=number, title=title, text=typed, is_draft=True, **written))
        with play.secretly():
            play.tell("scene-drafted", title=title)


class DropDraft(GmAction, type="drop_draft"):
    """Delete a scene that was drafted ahead."""

    prepared: str
    sure: Sure = True

    icon = "trash-2"
    menu: ClassVar[Menu] = "page"
    conditions = (not_in_the_group_chat,)

    def steps(self, sight: AnySight) -> Steps:
        drafts = {draft.id: draft for draft in prepared_scenes.listed(sight, drafts=True)}
        options = [Option(draft.id, draft.title) for draft in drafts.values()]
        chosen = yield Step("prepared", say("ask-draft"), options, if_unlisted=Stale("draft-gone"))
        yield confirmation(say("ask-drop-draft", title=drafts[chosen].title))

        def drop(play: AnyPlay) -> None:
            play.discard(drafts[chosen])
            with play.secretly():
                play.tell("draft-dropped", title=drafts[chosen].title)

        return drop


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    drafts = prepared_scenes.listed(sight, drafts=True)
    summary = say("drafts-next", title=drafts[0].title) if drafts else ""
    yield PageLink(PAGE, say("page-drafts"), DraftScene.icon, summary)


def page(sight: AnySight, creature: Creature | None, chosen: str) -> Page:
    """One draft, or all of them. A draft's page becomes the list once it has been posted or deleted."""
    drafts = prepared_scenes.listed(sight, drafts=True)
    if draft := next((draft for draft in drafts if draft.id == chosen), None):
        return _draft_page(sight, draft)
    rows = [Row(draft.title, note=_contents(draft), page=f"{PAGE}/{draft.id}") for draft in drafts]
    block = Block(parts=rows, buttons=[button(DraftScene, primary=True)])
    return Page(say("page-drafts"), [block], say("drafts-lead"))


def _contents(draft: PreparedScene) -> Value:
    script = scenes.read_script(Prose.of(draft.text), draft.note_from)
    files = len(draft.pictures) + len(draft.attachments)
    return dotted(
        say("draft-choices", count=len(script.choices)) if script.choices else "",
        say("scene-roll", check=script.check) if script.check else "",
        say("draft-files", count=files) if files else "",
    )


def _draft_page(sight: AnySight, draft: PreparedScene) -> Page:
    blocks = [
        Block(note=Prose.of(draft.text, draft.spans).value),
        *(Block(picture=picture) for picture in draft.pictures),
    ]
    if draft.note:
        blocks.append(Block(say("draft-note"), note=draft.note))
    changes = [
        button(DraftScene, say("draft-edit"), prepared=draft.id),
        button(DropDraft, prepared=draft.id),
    ]
    return Page(say("page-drafts"), [Block(buttons=[_post_button(sight, draft), *changes]), *blocks])


def _post_button(sight: AnySight, draft: PreparedScene) -> Button:
    post = partial(button, PostScene, say("draft-post"), hint=readers.here(sight), primary=True)
    return checked(sight, post(prepared=draft.id, text=draft.text, note_from=draft.note_from or 0))
