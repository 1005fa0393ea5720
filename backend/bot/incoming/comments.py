"""The comments on a channel's post are a place for a campaign, as a topic is.

Their thread is minus the id of the post's copy in the group, and the bot writes there by replying to it.
"""

from backend.store.chat import tracked_messages
from backend.store.database import Database


def thread_of(db: Database, chat_id: int, first_id: int, *, answers_post: bool) -> int:
    """The thread of a chain of replies. Only a direct reply shows that it began with a channel's post."""
    is_post = answers_post or tracked_messages.message(db, chat_id, f"comments:{first_id}")
    return -first_id if is_post else 0


def remember(db: Database, chat_id: int, thread_id: int) -> None:
    if not tracked_messages.message(db, chat_id, key := f"comments:{-thread_id}"):
        tracked_messages.put(db, chat_id, key, -thread_id)
