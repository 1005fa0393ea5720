"""Which log entries are posts, and a post's text for its author to edit."""

from backend.store.campaign.log import Entry
from content.wording import Reader
from rules.engine.language.phrases import Joined, Phrase, Value
from rules.features.story import post_text
from rules.features.story.posts import Say
from rules.features.story.scenes import PostScene

POSTS = (Say.type_name(), PostScene.type_name())


def source(entry: Entry, read: Reader) -> str:
    """A post as it might have been typed, for its author to edit."""

    def typed(text: Value) -> str:
        parts = text.parts if isinstance(text, Joined) else (text,)
        words = (f"[[{read(p.values['formula'])}]]" if isinstance(p, Phrase) else read(p) for p in parts)
        return "".join(words)

    forms = {"post-aside": "(({}))", "post-note": read.say("post-note-opening") + " {}"}
    written = [e.phrase for e in entry.events if e.phrase.code in post_text.WRITTEN]
    return "\n".join(forms.get(phrase.code, "{}").format(typed(phrase.values["text"])) for phrase in written)
