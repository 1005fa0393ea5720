"""The requests that the rules themselves make of the GM."""

from rules.engine.language.phrases import Value
from rules.features.requests import gm_requests
from rules.trepet.book import GamePlay
from rules.trepet.state import Fighter


def send(play: GamePlay, topic: str, hero: Fighter, prompt: Value) -> None:
    gm_requests.file(play, topic, hero, prompt)
    with play.secretly():
        play.tell("trepet-matter-raised", matter=prompt)


def suggest_award(play: GamePlay, deed: str, prompt: Value, detail: str = "") -> None:
    gm_requests.file(play, "deed", None, prompt, subject=deed, detail=detail)
