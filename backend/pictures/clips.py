"""Checks and stores a post's sound or video. It is kept as it came, in the room that pictures have."""

import secrets
from pathlib import Path

from backend.pictures import codec, uploads
from backend.store.campaign.shares import MIB
from backend.store.database import Database
from rules.engine.language.phrases import Refusal

#: About 40 minutes of voice. At the size of the largest picture, a few videos would fill a campaign.
LARGEST_MIB = 10


def check_size(size: int) -> None:
    if size > LARGEST_MIB * MIB:
        raise Refusal("picture-too-large", limit=LARGEST_MIB)


def add_file(db: Database, campaign_id: str, user_id: int, path: Path) -> str:
    """Waits for nothing, so only one clip is in memory at a time."""
    check_size(path.stat().st_size)
    return add(db, campaign_id, user_id, path.read_bytes())


def add(db: Database, campaign_id: str, user_id: int, body: bytes) -> str:
    """Gives the stored clip's id."""
    check_size(len(body))
    if not (form := codec.clip_format(body)):
        raise Refusal("clip-unreadable")
    name = f"{secrets.token_hex(8)}.{form}"
    uploads.store(db, campaign_id, user_id, name, body)
    return name
