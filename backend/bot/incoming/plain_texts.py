"""Only posts, scenes and whispers keep formatting. Any other text must not bare a spoiler or lose a link."""

from backend.bot.incoming.messages import IncomingMessage
from rules.engine.language.phrases import Refusal


def refuse_spoiler(incoming: IncomingMessage) -> None:
    if incoming.prose.part(incoming.body).has_spoiler:
        raise Refusal("spoiler-in-plain-text")


def with_addresses(incoming: IncomingMessage, words: str) -> str:
    """These words of the message, with each link's address written out after the link."""
    spans = incoming.prose.part(words).spans
    for span in reversed(spans):
        if span.url and span.url != words[span.start : span.end]:
            words = f"{words[: span.end]} ({span.url}){words[span.end :]}"
    return words
