"""Checks and stores a picture that is uploaded from the app or the chat."""

import secrets
from pathlib import Path

from backend import worker
from backend.pictures import codec
from backend.store.campaign import campaigns, pictures, shares
from backend.store.campaign.shares import MIB
from backend.store.database import Database
from rules.engine.language.phrases import Refusal
from rules.engine.state.pictures import picture_id

#: A phone's photo of 50 megapixels is often over 10 MiB. Telegram lets a bot fetch no more than this.
LARGEST_MIB = 20
MOST_IN_CAMPAIGN = 1000
CAMPAIGN_MIB = 300
MOST_OF_USER = 500
#: A user's uploads that no action has used, in all campaigns together.
MOST_UNUSED = 30


def check_size(size: int) -> None:
    if size > LARGEST_MIB * MIB:
        raise codec.TooLarge("picture-too-large", limit=LARGEST_MIB)


def check_room(db: Database, campaign_id: str, user_id: int) -> None:
    with db.transaction():
        pictures.forget_unused(db)
    usage = pictures.usage(db, campaign_id, user_id)
    if usage.pictures >= MOST_IN_CAMPAIGN or usage.size >= CAMPAIGN_MIB * MIB:
        raise Refusal("pictures-campaign-full", limit=MOST_IN_CAMPAIGN, size=CAMPAIGN_MIB)
    if usage.own >= MOST_OF_USER:
        raise Refusal("pictures-user-full", limit=MOST_OF_USER)
    if usage.own_unused >= MOST_UNUSED:
        raise Refusal("pictures-unused", limit=MOST_UNUSED)
    shares.need_campaign_room(db, campaign_id, LARGEST_MIB * MIB)
    shares.need_room(db, campaign_id, LARGEST_MIB * MIB)


async def add(db: Database, campaign_id: str, user_id: int, raw: bytes) -> str:
    """Gives the stored picture's id."""
    check_size(len(raw))
    async with worker.as_file(raw) as path:
        return await add_file(db, campaign_id, user_id, path)


async def add_file(db: Database, campaign_id: str, user_id: int, path: Path) -> str:
    """As `add`, for a file whose size has been checked."""
    check_room(db, campaign_id, user_id)
    body, width, height = await worker.PICTURES.run(codec.reencode, path)
    name = picture_id(secrets.token_hex(8), width, height)
    store(db, campaign_id, user_id, name, body)
    return name


def store(db: Database, campaign_id: str, user_id: int, name: str, body: bytes) -> None:
    with db.transaction():
        # Meanwhile the campaign may have been deleted, and other uploads may have come in.
        if campaigns.find(db, campaign_id) is None:
            raise Refusal("campaign-unknown")
        check_room(db, campaign_id, user_id)
        pictures.add(db, campaign_id, user_id, name, body)
