"""Checks of the bot as Telegram knows it. None asks for updates, which would take them from the server."""

from typing import Any

from backend import bot_api
from backend.doctor.finding import Finding
from backend.settings import Settings

_SETTINGS = "In @BotFather: /mybots, your bot, Bot Settings"
#: A bot that is polling takes each update at once.
_MOST_PENDING = 20


async def examine(settings: Settings, *, is_serving: bool) -> list[Finding]:
    try:
        bot_api.check_token(settings)
        async with bot_api.client(settings) as client:
            me = await bot_api.ask(client, settings, "getMe")
            webhook = await bot_api.ask(client, settings, "getWebhookInfo")
    except (bot_api.BadToken, bot_api.Unreachable) as fault:
        return [Finding("problem", "Token", fault.cause, fault.remedy)]
    way = ", reached through TELEGRAM_PROXY" if settings.telegram_proxy else ""
    return [
        Finding("ok", "Token", f"the bot is @{me.get('username')}{way}."),
        _webhook(webhook, is_serving=is_serving),
        _groups(me),
        *([_mini_app(me, settings)] if settings.public_url else []),
    ]


def _webhook(webhook: dict[str, Any], *, is_serving: bool) -> Finding:
    if webhook.get("url"):
        # The webhook's path is not shown: it often holds the token.
        host = "".join(str(webhook["url"]).split("/")[2:3]).rpartition("@")[2]
        remedy = (
            "Stop that program or give it a bot of its own, then restart Kostyor, which removes the webhook."
        )
        return Finding("problem", "Webhook", f"another program has the bot's updates sent to {host}.", remedy)
    if is_serving and (pending := webhook.get("pending_update_count", 0)) > _MOST_PENDING:
        remedy = "Read Kostyor's log. «Conflict» there means that a second program polls with this token."
        return Finding("problem", "Webhook", f"none, but {pending} updates wait unread.", remedy)
    return Finding("ok", "Webhook", "none, so Kostyor can poll.")


def _groups(me: dict[str, Any]) -> Finding:
    if not me.get("can_join_groups"):
        remedy = f"{_SETTINGS}, Allow Groups, Turn groups on."
        return Finding("problem", "Privacy mode", "the bot cannot be added to groups at all.", remedy)
    if me.get("can_read_all_group_messages"):
        return Finding("ok", "Privacy mode", "off, so every command in a group arrives.")
    remedy = (
        f"Make the bot an admin of the group. Or: {_SETTINGS}, Group Privacy, Turn off; then add it again."
    )
    return Finding("note", "Privacy mode", "on, so a bare /command may not reach the bot.", remedy)


def _mini_app(me: dict[str, Any], settings: Settings) -> Finding:
    if settings.mini_app_name:
        link = f"https://t.me/{me.get('username')}/{settings.mini_app_name}"
        remedy = (
            f"Open {link} to try it. Its address under @BotFather's /myapps must be {settings.public_url}"
        )
        return Finding("note", "Mini App", "Telegram does not tell a bot which named apps it has.", remedy)
    if me.get("has_main_web_app"):
        text = f"the bot has a main app. Its address in @BotFather must be {settings.public_url}"
        return Finding("ok", "Mini App", text)
    remedy = f"{_SETTINGS}, Configure Mini App, Enable; send {settings.public_url} and restart Kostyor."
    return Finding("note", "Mini App", "none is set up, so it opens by way of the private chat.", remedy)
