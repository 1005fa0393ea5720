"""The bot as Telegram knows it. It never asks for updates, which would take them from the server."""

import re
from typing import Any

import aiohttp

from backend.checkup.finding import Finding
from backend.settings import Settings

_SETTINGS = "In @BotFather: /mybots, your bot, Bot Settings"
#: A bot that is polling takes each update at once.
_MOST_PENDING = 20


class _Rejected(Exception):
    pass


async def examine(client: aiohttp.ClientSession, settings: Settings, *, is_serving: bool) -> list[Finding]:
    remedy = "Copy it whole from @BotFather (/newbot, or /token) into BOT_TOKEN; it looks like 123456:ABC."
    if not settings.token:
        return [Finding("problem", "Token", "BOT_TOKEN is not set, so only the sandbox can start.", remedy)]
    if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", settings.token):
        return [Finding("problem", "Token", "BOT_TOKEN is not a token.", remedy)]
    try:
        me, webhook = await _ask(client, settings, "getMe"), await _ask(client, settings, "getWebhookInfo")
    except _Rejected:
        return [Finding("problem", "Token", "Telegram rejected BOT_TOKEN.", remedy)]
    except (aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError) as error:
        # Only its kind: its text may quote the address, which holds the token.
        text = f"the Bot API at {settings.telegram_api_url} does not answer ({type(error).__name__})."
        return [Finding("problem", "Token", text, "Check the network and TELEGRAM_API_URL.")]
    return [
        Finding("ok", "Token", f"the bot is @{me.get('username')}."),
        _webhook(webhook, is_serving=is_serving),
        _groups(me),
        *([_mini_app(me, settings)] if settings.public_url else []),
    ]


async def _ask(client: aiohttp.ClientSession, settings: Settings, method: str) -> dict[str, Any]:
    base = str(settings.telegram_api_url).rstrip("/")
    async with client.get(f"{base}/bot{settings.token}/{method}", allow_redirects=False) as response:
        answer = await response.json()
    if response.status in (401, 404):
        raise _Rejected
    return dict(answer["result"])


def _webhook(webhook: dict[str, Any], *, is_serving: bool) -> Finding:
    if webhook.get("url"):
        # Its path is not shown: it often holds the token.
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
