"""Rolls for life and health that have gone badly, kept so that ОО can mend them."""

from typing import Literal

from rules.engine.language.phrases import Text
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.personal_state import Ailment, CheckDie, Mishap
from rules.trepet.state import Fighter

_NAMES = {
    "seizure": Text(ru="Приступ", en="Seizure"),
    "faint": Text(ru="Обморок", en="Faint"),
    "disease": Text(ru="Болезнь", en="Disease"),
}


def note(
    play: GamePlay,
    before: Fighter,
    kind: Literal["seizure", "faint", "disease"],
    roll: tuple[int, int],
    disease: Ailment | None = None,
) -> None:
    """`roll` is the face, and the face from which it goes badly. A secret roll is not kept."""
    face, least = roll
    if before.hero and not play.is_secret:
        die = CheckDie(name=_NAMES[kind], lucky=tuple(range(1, least)), face=face)
        mishap = Mishap(kind=kind, die=die, at=play.scene.clock, was_awake=before.awake, disease=disease)
        play.change(before, mishap=mishap)


def open_to(sight: GameSight, hero: Fighter) -> Mishap | None:
    """A seizure can be mended until the GM rules on the death, and the others until the clock moves."""
    mishap = hero.mishap
    if not mishap or mishap.kind == "seizure":
        return mishap
    lasts = mishap.disease in hero.ailments if mishap.disease else hero.life == "unconscious"
    return mishap if lasts and mishap.at == sight.scene.clock else None
