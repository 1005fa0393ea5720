"""Gaining and losing statuses, защита and МЭ."""

from collections.abc import Iterable

from rules.engine.language.phrases import Sum, Value, joined, say
from rules.engine.state.effects import Moment, tick
from rules.features.bestiary import facts
from rules.trepet.book import GamePlay, GameSight, change_bout, noted
from rules.trepet.character import body, numbers
from rules.trepet.combat import pool
from rules.trepet.state import Fighter, Layer, Status
from rules.trepet.survival import ailments

HARMFUL = ("harm", "injury", "strike")
_MOST_LEVELS = 20


def timed(sight: GameSight, key: str, level: int, giver: Fighter, bearer: Fighter) -> Status:
    """A status that ends as its last turn starts if the bearer gave it, and else as that turn ends."""
    turns = None if sight.book.effects[key].endless else level
    return Status(key=key, level=level, turns=turns, ends="start" if giver.id == bearer.id else "end")


def add(play: GamePlay, fighter: Fighter, new: Status, working: Sum | None = None) -> None:
    """Give a status. Of two of one effect, the longer time holds, and the higher level or else their sum."""
    if facts.wards_off(play, fighter, new.key, play.book.effects[new.key].name):
        return
    fighter = play.fresh(fighter)
    if old := fighter.status(new.key, new.part):
        longer = max(old, new, key=lambda s: (s.turns is None, s.turns, s.ends == "end"))
        dice = new.dice if new.level >= old.level else old.dice
        level = max(old.level, new.level)
        if play.options.stacking and play.book.effects[new.key].levelled:
            level, dice = min(_MOST_LEVELS, old.level + new.level), tuple(dict.fromkeys(old.dice + new.dice))
        new = new.but(level=level, turns=longer.turns, ends=longer.ends, dice=dice)
        new = new.but(rounds=tuple(sorted({*old.rounds, *new.rounds})))
    fighter = play.change(fighter, statuses=(*(s for s in fighter.statuses if s != old), new))
    scaled = say("trepet-bracketed", text=working) if working and len(working.terms) > 1 else ""
    code = "trepet-harmed" if play.book.effects[new.key].kind in HARMFUL else "trepet-boosted"
    play.tell(code, who=fighter, status=joined(shown(play, fighter, new), scaled, separator=" "))
    if new.key == "concentration" and play.current == fighter and fighter.bout.pool:
        thrown = {throw.die for throw in fighter.bout.pool}
        gained = [die for die in pool.focus_dice(play, fighter) if die.id not in thrown]
        pool.add_to_pool(play, fighter, gained)


def add_boon(play: GamePlay, giver: Fighter, bearer: Fighter, key: str, level: int) -> None:
    scaled = numbers.boon_level(play, play.fresh(bearer), level)
    if scaled.total:
        add(play, bearer, timed(play, key, scaled.total, giver, bearer), scaled)
    else:
        tell_no_effect(play, bearer, key, scaled)


def tell_no_effect(play: GamePlay, bearer: Fighter, key: str, level: Sum) -> None:
    play.tell("trepet-no-effect", who=bearer, effect=play.book.effects[key].name, level=level)


def shown(sight: GameSight, fighter: Fighter, status: Status) -> Value:
    part = body.body_of(sight, fighter).parts.get(status.part or "")
    source = sight.find(status.source or "")
    dice = pool.dice_of(sight, fighter) if status.dice else []
    stolen = [die.name for die in dice if die.id in status.dice]
    rounds = say("trepet-rounds", rounds=status.turns) if status.turns and not stolen else ""
    notes = [note for note in (part and part.name, source and source.called, *stolen, rounds) if note]
    title = sight.book.dosed(status.key, status.level)
    return noted(title, joined(*notes)) if notes else title


def remove(play: GamePlay, fighter: Fighter, gone: Iterable[Status]) -> None:
    fighter, gone = play.fresh(fighter), tuple(gone)
    if gone:
        play.change(fighter, statuses=tuple(status for status in fighter.statuses if status not in gone))
        names = joined(*(play.book.effects[status.key].name for status in gone))
        play.tell("trepet-expired", who=fighter, effects=names)


def count_down(play: GamePlay, fighter: Fighter, moment: Moment) -> None:
    fighter = play.fresh(fighter)
    if fighter.statuses:
        lasting, expired = tick(fighter.statuses, moment)
        remove(play, play.change(fighter, statuses=(*lasting, *expired)), expired)


def cleanse(play: GamePlay, fighter: Fighter, amount: int) -> None:
    fighter = play.fresh(fighter)
    harms = [status for status in fighter.statuses if play.book.effects[status.key].kind in HARMFUL]
    ailing = fighter.ailments
    if not harms and not ailing:
        play.tell("trepet-nothing-to-cleanse", who=fighter)
    ailments.lift(play, fighter, (ailment for ailment in ailing if ailment.loss <= amount))
    for ailment in (ailment for ailment in ailing if ailment.loss > amount):
        eased = ailment.but(loss=ailment.loss - amount)
        play.change(
            fighter, ailments=tuple(eased if a == ailment else a for a in play.fresh(fighter).ailments)
        )
        left = joined(ailments.title(play, fighter, eased), fighter.guard(ailments.toll(eased)))
        play.tell("trepet-eased", who=fighter, status=left)
    # The turn in progress has been counted already, and is one more to lose.
    in_progress = play.current == fighter
    for old in harms:
        if old.level <= amount or (old.turns is not None and old.turns + in_progress <= amount):
            remove(play, fighter, [old])
            continue
        level, turns = old.level - amount, None if old.turns is None else old.turns - amount
        new = old.but(level=level, turns=turns, dice=old.dice[:level])
        play.change(fighter, statuses=tuple(new if s == old else s for s in play.fresh(fighter).statuses))
        play.tell("trepet-eased", who=fighter, status=shown(play, fighter, new))


def gain_defence(play: GamePlay, giver: Fighter, fighter: Fighter, base: Sum) -> None:
    fighter = play.fresh(fighter)
    gain = numbers.defence_gain(play, fighter, base)
    if gain.total:
        layer = Layer(amount=gain.total, giver=giver.id)
        fighter = change_bout(play, fighter, defence=(*fighter.bout.defence, layer))
    play.tell(
        "trepet-defended", who=fighter, gain=fighter.guard(gain, numbers.folded(gain)), total=fighter.defence
    )


def drain_defence(play: GamePlay, fighter: Fighter, amount: int) -> Fighter:
    layers = []
    for layer in play.fresh(fighter).bout.defence:
        if layer.amount > amount:
            layers.append(layer.but(amount=layer.amount - amount))
        amount = max(0, amount - layer.amount)
    return change_bout(play, fighter, defence=tuple(layers))


def gain_mana(play: GamePlay, fighter: Fighter, gain: Sum) -> None:
    fighter = play.fresh(fighter)
    most = numbers.most_mana(play, fighter).total
    fighter = play.change(fighter, mana=min(most, fighter.mana + gain.total))
    with play.secretly(fighter.side != "party"):
        play.tell("trepet-mana-gained", who=fighter, gain=gain, mana=fighter.mana, most=most)


def lacks_mana(sight: GameSight, fighter: Fighter) -> bool:
    return fighter.alive and fighter.mana < numbers.most_mana(sight, fighter).total


def mana_line(sight: GameSight, fighter: Fighter) -> Value:
    most = numbers.most_mana(sight, fighter).total
    return say("trepet-meter", name=say("trepet-mana"), value=fighter.mana, most=most) if most else ""
