"""Who may start or import a campaign on this server."""

from collections.abc import Set

from backend.store.chat import usernames
from backend.store.database import Database
from rules.engine.steps.choices import Forbidden


def need_allowance(db: Database, allowed_gms: Set[str], user_id: int) -> None:
    if allowed_gms and allowed_gms.isdisjoint((str(user_id), *usernames.of_user(db, user_id))):
        raise Forbidden("not-an-allowed-gm", id=str(user_id))
