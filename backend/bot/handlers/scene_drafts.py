"""`/draft`: the GM's message is kept as a scene to post later, and so is the rest of it if it was cut."""

from dataclasses import replace
from typing import Any

from backend.bot.handlers import cut_texts, post_content
from backend.bot.incoming.context import ChatContext
from backend.bot.menus import pages
from backend.bot.menus.keyboards import digest
from backend.table.campaign import Campaign
from rules.engine.language.prose import Prose, Span
from rules.features.story import drafts, prepared_scenes
from rules.features.story.drafts import DraftScene

#: A cut text that is addressed so goes to a draft. A digest of the draft's text follows.
_TO_DRAFT = "@"


def draft(context: ChatContext, words: list[str]) -> None:
    """With no text, the command lists the drafts."""
    campaign, incoming = context.campaign(), context.incoming
    DraftScene.authorise(context.sight(campaign))
    if incoming.has_content:
        contents = post_content.contents(context, campaign, incoming, incoming.body)
        _save(context, campaign, {**DraftScene.draft(text=incoming.body), **contents})
    else:
        pages.show(context, campaign, pages.address(drafts.PAGE))


def expect_rest(context: ChatContext, text: str) -> None:
    """Whatever follows this text at once belongs to its draft, and must not be taken for a post."""
    cut_texts.note(context, context.incoming, context.campaign().id, in_note=False, to=_address(text))


def _address(text: str) -> str:
    return f"{_TO_DRAFT}{digest(text)}"


def record_rest(context: ChatContext) -> bool:
    """Gives whether the message was the rest of a draft."""
    cut = cut_texts.continued(context)
    if cut is None or not cut.to.startswith(_TO_DRAFT):
        return False
    context = replace(context, campaign_id=cut.campaign_id)
    campaign, incoming = context.campaign(), context.incoming
    spans = post_content.formatting(incoming, incoming.body).get("spans", [])
    whole = Prose.of(incoming.body, map(Span.model_validate, spans))
    saved = reversed(prepared_scenes.listed(context.sight(campaign), drafts=True))
    # The first part may still wait for an answer about its note. The rest is then a draft of its own.
    begun = next((each for each in saved if _address(each.text) == cut.to), None)
    if begun:
        whole = Prose.of(begun.text, begun.spans) + "\n\n" + whole
    _save(
        context,
        campaign,
        {**DraftScene.draft(prepared=begun.id if begun else ""), **whole.model_dump(mode="json")},
    )
    return True


def _save(context: ChatContext, campaign: Campaign, fields: dict[str, Any]) -> None:
    if not post_content.asks_first(context, campaign, context.incoming, fields):
        context.act(campaign, fields)
    expect_rest(context, fields["text"])
