"""A game opens each roll and blow here, to get the GM's bonuses and to let it be overruled later."""

from collections.abc import Iterable

from rules.core.phrases import Phrase, Sum, Value, say
from rules.core.play import AnyPlay
from rules.core.rulings import Bonus, Cast
from rules.core.sheet import Section, Stat
from rules.core.world import Creature


def waiting(creature: Creature, kind: str) -> list[Bonus]:
    return [bonus for bonus in creature.bonuses if bonus.fits(kind)]


def begin(play: AnyPlay, creature: Creature, kind: str, about: Value = "") -> list[Bonus]:
    """Call it before the dice fall. It gives the bonuses to this roll, and uses them up."""
    creature = play.fresh(creature)
    number = sum((cast.creature, cast.kind) == (creature.id, kind) for cast in play.casts)
    cast = Cast(creature=creature.id, kind=kind, number=number, about=about, first_die=len(play.dice))
    play.casts.append(cast)
    if due := waiting(creature, kind):
        play.change(creature, bonuses=tuple(bonus for bonus in creature.bonuses if not bonus.fits(kind)))
    verdict = play.verdicts.get(cast.key)
    return [*due, *verdict.bonuses] if verdict else due


def land(play: AnyPlay, tier: str) -> str:
    """The tier of the blow just begun: this one, unless the GM has ruled otherwise."""
    verdict = play.verdicts.get(play.casts[-1].key)
    tier = (verdict and verdict.tier) or tier
    play.casts[-1] = play.casts[-1].but(tier=tier)
    return tier


def added(base: Sum, bonuses: Iterable[Bonus]) -> Sum:
    for bonus in bonuses:
        base = base.plus(bonus.amount, bonus.name)
    return base


def total(bonuses: Iterable[Bonus]) -> int:
    return sum(bonus.amount for bonus in bonuses)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def shown(bonus: Bonus) -> Phrase:
    return say("bonus-named", amount=signed(bonus.amount), name=bonus.name)


def kind_name(kind: str) -> Phrase:
    return say(f"roll-kind-{kind}")


def section(creature: Creature) -> Section:
    """For the sheet."""
    stats = [
        Stat(b.name, signed(b.amount), note=kind_name(b.on), alarming=b.amount < 0) for b in creature.bonuses
    ]
    return Section(say("section-bonuses"), stats, "lines")
