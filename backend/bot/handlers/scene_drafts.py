"""`/draft`: the GM's message is kept as a scene to post later."""

from backend.bot.handlers import post_content
from backend.bot.incoming.context import ChatContext
from backend.bot.menus import pages
from rules.features.story import drafts
from rules.features.story.drafts import DraftScene


def draft(context: ChatContext, words: list[str]) -> None:
    """With no text, the command lists the drafts."""
    campaign, incoming = context.campaign(), context.incoming
    DraftScene.authorise(context.sight(campaign))
    if not post_content.has_content(incoming):
        pages.show(context, campaign, pages.address(drafts.PAGE))
        return
    text = incoming.body
    fields = {**DraftScene.draft(text=text), **post_content.contents(context, campaign, incoming, text)}
    if not post_content.asks_first(context, campaign, incoming, fields):
        context.act(campaign, fields)
