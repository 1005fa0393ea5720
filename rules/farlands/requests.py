"""What the game's requests to the GM have in common."""

from rules.engine.language.phrases import Value, say
from rules.farlands.state import Fighter, GamePlay
from rules.features.requests import gm_requests
from rules.features.requests.actions import Decision, Decline
from rules.features.requests.topics import Readers, Topic


def topic(key: str, answer: type[Decision], readers: Readers = "everyone") -> Topic:
    return Topic(key, say(f"farlands-topic-{key}"), (answer, Decline), readers, needs_life=True)


def propose(play: GamePlay, key: str, asker: Fighter, about: Value, **fields: str) -> None:
    gm_requests.file(play, key, asker, about, **fields)
    play.tell("farlands-requested", who=asker, topic=say(f"farlands-topic-{key}"), about=about)
