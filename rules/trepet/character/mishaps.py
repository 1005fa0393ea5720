"""Single dice that have gone badly, kept so that ОО can mend them."""

from rules.engine.language.phrases import Text
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.personal_state import Ailment, CheckDie, Mishap, MishapKind, Treatment
from rules.trepet.state import Fighter

WILL = Text(ru="Воля", en="Will")
_NAMES = {
    "seizure": Text(ru="Приступ", en="Seizure"),
    "faint": Text(ru="Обморок", en="Faint"),
    "disease": Text(ru="Болезнь", en="Disease"),
    "control": WILL,
}


def note(
    play: GamePlay, before: Fighter, kind: MishapKind, roll: tuple[int, int], disease: Ailment | None = None
) -> None:
    """`roll` is the face, and the face from which it goes badly."""
    face, least = roll
    keep(play, before, kind, CheckDie(name=_NAMES[kind], lucky=tuple(range(1, least)), face=face), disease)


def keep(
    play: GamePlay,
    before: Fighter,
    kind: MishapKind,
    die: CheckDie,
    disease: Ailment | None = None,
    treatment: Treatment | None = None,
) -> None:
    """A secret roll is not kept."""
    if before.hero and not play.is_secret:
        mishap = Mishap(kind=kind, die=die, at=play.scene.clock, disease=disease, treatment=treatment)
        mishap = mishap.but(round=_round(play), was_awake=before.awake, control=before.control)
        play.change(before, mishap=mishap)


def _round(sight: GameSight) -> int:
    return sight.fight.round if sight.in_fight else 0


def open_to(sight: GameSight, hero: Fighter) -> Mishap | None:
    """A seizure can be mended until the GM rules on the death, and the others until the clock moves."""
    mishap = hero.mishap
    if not mishap or mishap.kind == "seizure":
        return mishap
    return mishap if mishap.at == sight.scene.clock and _lasts(sight, hero, mishap) else None


def _lasts(sight: GameSight, hero: Fighter, mishap: Mishap) -> bool:
    if mishap.kind == "faint":
        return hero.life == "unconscious"
    if mishap.kind == "disease":
        return mishap.disease in hero.ailments
    if mishap.kind == "control":
        return hero.control not in ("player", mishap.control)
    if mishap.treatment:
        taker = sight.find(mishap.treatment.taker)
        return bool(taker and taker.alive) and mishap.round == _round(sight)
    # A round withstood is rolled for as it ends.
    return mishap.round <= _round(sight) <= mishap.round + 1
