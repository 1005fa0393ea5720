"""Which log entries are posts, and a post's text for its author to edit."""

from backend.store.campaign.log import Entry
from content.wording import Reader, covered_like, woven
from rules.engine.language.phrases import Joined, Phrase, Value
from rules.engine.language.prose import Prose
from rules.features.story import post_text
from rules.features.story.posts import Say
from rules.features.story.scenes import PostScene

POSTS = (Say.type_name(), PostScene.type_name())


def source(entry: Entry, read: Reader) -> Prose:
    """A post as it might have been typed, for its author to edit."""

    def typed(text: Value) -> Prose:
        if isinstance(text, Joined):
            return woven(text, typed)
        if isinstance(text, Phrase):
            return covered_like(text, Prose.of(f"[[{read(text.values['formula'])}]]"))
        return read.prose(text)

    around = {"post-aside": ("((", "))"), "post-note": (read.say("post-note-opening") + " ", "")}
    lines = []
    for phrase in (event.phrase for event in entry.events if event.phrase.code in post_text.WRITTEN):
        before, after = around.get(phrase.code, ("", ""))
        lines.append(before + typed(phrase.values["text"]) + after)
    return Prose.join(lines, "\n")
