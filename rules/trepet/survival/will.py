"""Воля: a setback may hand the hero to the GM, and a success may earn a token against strain."""

from rules.engine.language.phrases import Value, joined, say
from rules.trepet.book import GamePlay, change_bout, with_level
from rules.trepet.character import body, mishaps
from rules.trepet.character.personal_state import CheckDie
from rules.trepet.combat import pool
from rules.trepet.origin import questionnaire
from rules.trepet.requests import triggers
from rules.trepet.state import Fighter
from rules.trepet.survival import tracks

_MOST_TOKENS = 10


def setback(play: GamePlay, fighter: Fighter, cause: str) -> None:
    fighter = play.fresh(fighter)
    if not (fighter.hero and fighter.awake) or fighter.control == "gm":
        return
    for _, grade in body.grades(play, fighter):
        if not grade.falters:
            continue
        face, least = pool.risk(play, fighter, "will", grade.falters)
        if face >= least:
            why = say(f"trepet-setback-{cause}")
            prompt = say(
                "trepet-matter-faltered", who=fighter.name, cause=why, grade=grade.name or "", face=face
            )
            flaws = questionnaire.answer(play, fighter, "weaknesses")
            cue = say("trepet-matter-weaknesses", weaknesses=flaws[:200]) if flaws else ""
            # The roll is the GM's secret, so it waits in the request until the GM takes control.
            triggers.send(play, "control", fighter, joined(prompt, cue, separator=" "), face)


def note_faltering(play: GamePlay, before: Fighter, face: int) -> None:
    """The GM has taken control after a roll, which ОО may now mend."""
    for _, grade in body.grades(play, before):
        if grade.falters:
            mishaps.note(play, before, "control", (face, grade.falters))


def success(play: GamePlay, fighter: Fighter) -> None:
    fighter = play.fresh(fighter)
    if not (fighter.hero and fighter.awake):
        return
    for _, grade in body.grades(play, fighter):
        if not grade.steadies:
            continue
        roll = pool.begin(play, fighter, "will")
        lucky = tuple(range(max(1, grade.steadies - roll.shift), 7))
        die = CheckDie(name=mishaps.WILL, lucky=lucky, face=roll.die(6))
        if die.passed:
            tokens = add_token(play, fighter)
            play.tell("trepet-will-token", who=fighter, grade=grade.name or "", face=die.face, tokens=tokens)
        elif not mishaps.open_to(play, fighter):
            mishaps.keep(play, fighter, "token", die)


def add_token(play: GamePlay, fighter: Fighter) -> int:
    """Gives how many the hero now has."""
    tokens = min(_MOST_TOKENS, play.fresh(fighter).will_tokens + 1)
    return play.change(fighter, will_tokens=tokens).will_tokens


def after_blow(play: GamePlay, attacker: Fighter | None, target: Fighter, damage: int, blocked: bool) -> None:
    if damage:
        setback(play, target, "wound")
    if not attacker:
        return
    if damage:
        success(play, attacker)
    elif blocked:
        setback(play, attacker, "blocked")
    if target.hero and play.fresh(target).awake and play.fresh(target).bout.assailed != "hurt":
        change_bout(play, target, assailed="hurt" if damage else "held")


def after_round(play: GamePlay, fighter: Fighter) -> None:
    if fighter.bout.assailed != "no":
        change_bout(play, fighter, assailed="no")
    if fighter.bout.assailed == "held":
        success(play, fighter)


def strain(play: GamePlay, fighter: Fighter, *routines: str) -> None:
    """Apply the points of a battle or a taxing check. Each token of Воля eases them, and is spent."""
    fighter = play.fresh(fighter)
    if fighter.hero and fighter.alive:
        points: dict[str, int] = {}
        for routine in routines:
            points |= tracks.undergo(play, fighter, routine, fighter.will_tokens)
        causes: list[Value] = [play.book.routines[routine].name for routine in routines]
        if fighter.will_tokens:
            causes.append(with_level(say("trepet-will-tokens"), fighter.will_tokens))
        play.change(fighter, will_tokens=0)
        tracks.report(play, fighter, joined(*causes), points)
