"""Воля: a setback may hand the hero to the GM, and a success may earn a token against strain."""

from rules.engine.language.phrases import Value, joined, say
from rules.trepet.book import GamePlay, change_bout, with_level
from rules.trepet.character import body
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
            triggers.send(play, "control", fighter, joined(prompt, cue, separator=" "))


def success(play: GamePlay, fighter: Fighter) -> None:
    fighter = play.fresh(fighter)
    if not (fighter.hero and fighter.awake):
        return
    for _, grade in body.grades(play, fighter):
        if not grade.steadies:
            continue
        roll = pool.begin(play, fighter, "will")
        if (face := roll.die(6)) >= grade.steadies - roll.shift:
            tokens = min(_MOST_TOKENS, fighter.will_tokens + 1)
            play.change(fighter, will_tokens=tokens)
            play.tell("trepet-will-token", who=fighter, grade=grade.name or "", face=face, tokens=tokens)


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
