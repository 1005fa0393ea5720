"""The requests that the rules themselves make of the GM."""

from rules.engine.language.phrases import Value
from rules.features.requests import gm_requests
from rules.trepet.book import GamePlay
from rules.trepet.state import Fighter


def send(play: GamePlay, topic: str, hero: Fighter, prompt: Value, face: int = 0) -> None:
    """`face` is that of the die which has called for it, if one has."""
    gm_requests.file(play, topic, hero, prompt, amount=face)
    with play.secretly():
        play.tell("trepet-matter-raised", matter=prompt)


def suggest_award(play: GamePlay, deed: str, prompt: Value, detail: str = "") -> None:
    gm_requests.file(play, "deed", None, prompt, subject=deed, detail=detail)
