"""What an aimed or a critical hit does besides damage."""

from rules.engine.language.phrases import dotted, say
from rules.engine.referee.rolls import amount, kind_name, look_up
from rules.farlands.book import Parameter
from rules.farlands.character import checks, harm, statuses
from rules.farlands.combat.blows import Exchange
from rules.farlands.combat.tiers import Tier
from rules.farlands.gear import hands
from rules.farlands.state import Fighter, GamePlay, Status

_STRONG, _TERRIBLE = 11, 19
_HEAD_DIFFICULTY = 14
_OF_THE_HEAD: tuple[Parameter, ...] = ("agility", "intellect", "perception")


def wound(play: GamePlay, exchange: Exchange, tier: Tier, damage: int) -> None:
    """An aimed hit forces its save even if armour stops all the damage. A critical's force needs some."""
    foe, aim = play.fresh(exchange.target.fighter), exchange.blow.aim
    if foe.dead:
        return
    force = look_up(play, exchange.attacker.fighter, "force", 20) if tier == "critical" and damage else 0
    if force:
        play.tell("farlands-critical-force", who=foe, force=force)
    if aim in ("arm", "leg"):
        _limb(play, exchange, tier, force)
    elif aim in ("head", "weak_point"):
        _head(play, foe, tier, force)
    elif force:
        statuses.inflict(play, foe, Status(key="torso_wound"))
        if force >= _TERRIBLE:
            statuses.inflict(play, foe, Status(key="internal_bleeding", level=2))
        elif force >= _STRONG:
            statuses.inflict(play, foe, Status(key="bleeding"))
    if aim == "groin" and tier != "glancing" and foe.health > 0:
        _groin(play, foe)
    if aim == "weak_point" and tier != "glancing":
        harm.kill(play, play.fresh(foe), ask=True)


def _limb(play: GamePlay, exchange: Exchange, tier: Tier, force: int) -> None:
    """A hit on an arm or a leg. One save is compared with the difficulties of both its effects."""
    me, foe, limb = exchange.attacker.fighter, play.fresh(exchange.target.fighter), exchange.blow.aim
    if foe.health > 0:
        slight = 7 + exchange.attacker.parameter("build")
        grave = slight if tier == "glancing" else slight + 3
        rolled = checks.roll_check(play, foe, "fortitude")
        shown = me.guard(f"{slight}/{grave}" if grave > slight else slight, say("farlands-difficulty-untold"))
        checks.tell_check(play, foe, rolled, grave, shown, play.book.statuses[f"{limb}_wound"].name)
        if not rolled.reaches(slight):
            if limb == "arm":
                hands.drop(play, foe, *(item for item in foe.held if not item.off_hand))
            else:
                statuses.knock_down(play, foe)
        if tier != "glancing" and not rolled.reaches(grave):
            if limb == "arm":
                _for_a_while(play, foe, "arm_wound", 6)
            elif force < _STRONG:
                statuses.inflict(play, foe, Status(key="leg_wound"))
    if force >= _STRONG:
        statuses.lift(play, foe, f"broken_{limb}", quietly=True)
        statuses.inflict(play, foe, Status(key=f"broken_{limb}"))


def _for_a_while(play: GamePlay, foe: Fighter, key: str, faces: int) -> None:
    about = dotted(kind_name("duration"), play.book.statuses[key].name)
    statuses.inflict(play, foe, Status(key=key, turns=amount(play, foe, "duration", faces, about)))


def _groin(play: GamePlay, foe: Fighter) -> None:
    if not checks.check(play, foe, "fortitude", _HEAD_DIFFICULTY, say("farlands-aim-groin-button")):
        _for_a_while(play, foe, "disoriented", 4)


def _head(play: GamePlay, foe: Fighter, tier: Tier, force: int) -> None:
    name = play.book.statuses["head_wound"].name
    if foe.health > 0 and not checks.check(play, foe, "fortitude", _HEAD_DIFFICULTY, name):
        if tier == "glancing":
            statuses.inflict(play, foe, Status(key="dazed", turns=1))
        else:
            _for_a_while(play, foe, "stunned", 4)
    if force >= _TERRIBLE:
        lost = _OF_THE_HEAD[look_up(play, foe, "table", 3, say("farlands-roll-loss")) - 1]
        play.change(foe, parameters={**foe.parameters, lost: max(0, foe.rank(lost) - 1)})
        play.tell("farlands-parameter-lost", who=foe, parameter=say(f"farlands-{lost}"))
    elif force:
        statuses.inflict(play, foe, Status(key="head_wound"))
