"""The sums under a blow, so that each adds up from what its reader is shown."""

from collections.abc import Callable, Sequence

from rules.engine.language.phrases import Sum, Value, dotted, joined, say
from rules.farlands.combat import tiers
from rules.farlands.combat.blows import Exchange
from rules.farlands.combat.tiers import Tier
from rules.farlands.state import Fighter


def attack(me: Fighter, total: Sum, face: int, tier: Tier) -> Value:
    """A 1 and a 20 decide the tier against the margin, and say so."""
    shown = me.guard(total, say("farlands-bonus-untold", face=face))
    if face == 1:
        return dotted(shown, say("farlands-natural-one"))
    if face == 20 and tier == "glancing":
        return dotted(shown, say("farlands-natural-twenty"))
    return shown


def defence(exchange: Exchange, *, is_known: bool) -> Value:
    """The party sees an enemy's Defence as the number that it has learned, plus this blow's changes."""
    if not is_known:
        return exchange.target.fighter.guard(exchange.defence, say("farlands-defence-untold"))
    usual, bare = exchange.target.defence().total, exchange.bare_defence
    seen = Sum.of(usual).plus(bare.total - usual, say("farlands-circumstances"))
    seen = Sum(terms=(*seen.terms, *exchange.defence.terms[len(bare.terms) :]))
    return exchange.target.fighter.guard(exchange.defence, seen)


def damage(
    foe: Fighter,
    thrown: str,
    dice: Sequence[int],
    tier: Tier,
    *,
    absorption: int,
    pierce: int = 0,
    pierce_shown: Value = "",
    finish: Callable[[Sum], Sum],
) -> tuple[int, Value]:
    """The damage of these dice, and its working. `finish` adds all that comes after the armour."""
    through = tiers.past_armour(dice, tier, absorption, pierce)
    kept = len(tiers.counted(dice, tier, absorption, pierce))
    dropped: Value = ""
    if kept < len(dice):
        code = "farlands-dice-glancing" if tier == "glancing" else "farlands-dice-absorbed"
        dropped = say(code, count=len(dice) - kept, dice=joined(*dice[kept:]))
    armour = joined(
        say("farlands-absorption-of", absorption=absorption) if absorption else "",
        pierce_shown if absorption and pierce and tier != "glancing" else "",
    )
    total = finish(through)
    # The party sees what an enemy's armour has stopped, though not its Absorption.
    plain = tuple(
        term.but(label=say("farlands-armour-stops")) if term.label else term for term in through.terms
    )
    seen = total.but(terms=(*plain, *total.terms[len(plain) :]))
    told = dotted(thrown, foe.guard(armour), dropped)
    return total.total, joined(told, foe.guard(total, seen), separator=" → ")
