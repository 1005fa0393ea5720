"""Every die is rolled here, so that each roll takes the GM's bonuses and can be overruled later."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.engine.display.sheet import Section, Stat
from rules.engine.language.phrases import Phrase, Sum, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.sight import AnySight
from rules.engine.state.rulings import Bonus, RollRecord
from rules.engine.state.world import Creature


@dataclass(frozen=True)
class RollInProgress:
    """A roll or blow that has begun. Whoever rolls its dice applies its bonuses, and shows them."""

    play: AnyPlay
    #: The roll's index in `Play.rolls`.
    place: int
    bonuses: Sequence[Bonus]

    def die(self, faces: int) -> int:
        return self.play.roll(faces)

    @property
    def shift(self) -> int:
        return total(self.bonuses)

    @property
    def named(self) -> Value:
        return joined(*map(shown, self.bonuses))

    def added(self, base: Sum) -> Sum:
        return added(base, self.bonuses)

    def shifted(self, rolled: int, least: int = 1, most: int | None = None) -> int:
        """Adds the bonuses to a result that shows no sum, and tells them on a line of their own."""
        if not self.bonuses:
            return rolled
        record, result = self.play.rolls[self.place], max(least, rolled + self.shift)
        result = result if most is None else min(most, result)
        creature, roll = self.play.creature(record.creature), record.about or kind_name(record.kind)
        self.play.tell("roll-shifted", who=creature, roll=roll, bonuses=self.named, was=rolled, now=result)
        return result

    def land(self, tier: str) -> str:
        """How the blow lands: in this tier, unless the GM has ruled otherwise."""
        record = self.play.rolls[self.place]
        verdict = self.play.verdicts.get(record.key)
        tier = (verdict and verdict.tier) or tier
        self.play.rolls[self.place] = record.but(tier=tier)
        return tier


def waiting(sight: AnySight, creature: Creature, kind: str) -> list[Bonus]:
    """The creature's bonuses for this kind of roll. One for `any` roll skips the secondary kinds."""
    fitting = (kind, "any") if kind == "free" or kind in sight.hooks(Referee).main_roll_kinds else (kind,)
    return [bonus for bonus in creature.bonuses if bonus.on in fitting]


def begin(play: AnyPlay, creature: Creature | None, kind: str, about: Value = "") -> RollInProgress:
    """Begins a roll, and uses up the bonuses that wait for it. With no creature it is the narrator's."""
    name, due = creature.id if creature else "", []
    number = sum(record.kind == kind and record.creature == name for record in play.rolls)
    secret = play.is_secret or play.is_private or bool(creature and creature.hidden)
    record = RollRecord(
        creature=name, kind=kind, number=number, about=about, first_die=len(play.dice), secret=secret
    )
    play.rolls.append(record)
    # A bonus that left the sheet would tell its player of the secret roll.
    unawares = play.is_secret and creature and creature.side == "party" and not creature.hidden
    if creature and not unawares and (held := play.fresh(creature).bonuses):
        due = waiting(play, play.fresh(creature), kind)
        play.change(creature, bonuses=tuple(bonus for bonus in held if bonus not in due))
    verdict = play.verdicts.get(record.key)
    return RollInProgress(play, len(play.rolls) - 1, [*due, *verdict.bonuses] if verdict else due)


def look_up(play: AnyPlay, creature: Creature, kind: str, rows: int, about: Value = "") -> int:
    """Rolls a row of a table, from 1. A bonus moves it no farther than the table's ends."""
    roll = begin(play, creature, kind, about)
    return roll.shifted(roll.die(rows), most=rows)


def amount(play: AnyPlay, creature: Creature, kind: str, faces: int, about: Value = "") -> int:
    """Rolls one die for a quantity, such as turns or metres. A penalty leaves at least 1."""
    roll = begin(play, creature, kind, about)
    return roll.shifted(roll.die(faces))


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
    """The sheet's section that lists the creature's waiting bonuses."""
    stats = [
        Stat(b.name, signed(b.amount), note=kind_name(b.on), alarming=b.amount < 0) for b in creature.bonuses
    ]
    return Section(say("section-bonuses"), stats, "lines")
