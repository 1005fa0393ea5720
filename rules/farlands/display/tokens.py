"""A token's summary, the turn's budget, and words for piles, statuses and cards."""

from collections.abc import Iterable

from rules.engine.display.sheet import TokenSummary, TurnBudget
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.referee.rolls import signed
from rules.engine.state.modifiers import Modifier
from rules.farlands.book import PARAMETERS, Book, Card
from rules.farlands.character import harm, statuses
from rules.farlands.character.profile import Condition, Profile
from rules.farlands.combat import assault, budget
from rules.farlands.combat.blows import defence_is_known
from rules.farlands.display.item_labels import container_name
from rules.farlands.state import Pile


def card_price(card: Card) -> Value:
    return dotted(budget.cost_name(card.action), say("farlands-mana-of", mana=card.mana) if card.mana else "")


def summary(profile: Profile) -> TokenSummary:
    me = profile.fighter
    if me.dead:
        return TokenSummary(0, harm.health_of(profile), [say("farlands-dead")])
    defence = say("farlands-defence-of", defence=profile.defence().total)
    implied = {key for _, rule in profile.conditions.values() for key in rule.implies}
    if me.health == 0:
        implied |= {"wounded", "prone"}
    shown = [statuses.described(c) for key, c in profile.conditions.items() if key not in implied]
    if me.side != "party" and defence_is_known(profile.sight, me):
        shown.append(defence)
    return TokenSummary(harm.condition_of(profile), dotted(harm.health_of(profile), defence), shown)


def turn_budget(profile: Profile) -> TurnBudget:
    me, turn = profile.fighter, profile.fighter.turn
    left = {"main": budget.has_main(profile, turn), "extra": budget.has_extra(profile, turn)}
    lamps = (joined("🟢" if has else "⚪", budget.cost_name(c), separator=" ") for c, has in left.items())
    now, at_most = assault.attacks_left(profile)
    attacks = say("farlands-attacks-left", now=now, most=at_most, more="yes" if at_most > now else "no")
    speed = profile.speed.total
    paid = 0 if turn.stopped else max(0, turn.moves * speed - turn.metres)
    metres = say("farlands-metres-left", metres=paid) if turn.moves else say("farlands-speed-of", speed=speed)
    small = say("farlands-small-left", free=budget.on_move_left(profile, turn), quick=profile.reactions_left)
    actions = say("farlands-actions-left", actions=dotted(*lamps))
    return TurnBudget([actions, me.guard(dotted(attacks, metres)), me.guard(small)])


def pile_name(pile: Pile) -> Value:
    return container_name(pile.items[0].container) if pile.bag else pile.items[0].name


def number_name(number: str) -> Value:
    return say(f"farlands-{number}" if number in PARAMETERS else f"farlands-number-{number}")


def _changes(modifiers: Iterable[Modifier]) -> Value:
    each = (joined(joined(*map(number_name, m.of)), signed(m.add), separator=" ") for m in modifiers)
    return joined(*each, separator="; ")


def about_status(book: Book, condition: Condition) -> Value:
    """The book's words, and then whatever the GM has added."""
    rule, printed = condition.rule, book.statuses.get(condition.status.key)
    if rule.about.ru and not rule.varies:
        return rule.about
    added = (m for m in rule.modifiers if not (printed and m in printed.modifiers))
    return joined(rule.about, _changes(added), separator=" ")


def about_card(book: Book, card: Card) -> Value:
    """A made-up card has no description, so its numbers speak for it."""
    if card.about.ru:
        return card.about
    parts: list[Value] = []
    if card.target != "self":
        parts.append(say("farlands-metres", metres=card.metres))
    if card.save:
        parts.append(book.checks[card.save].name)
    if faces := card.damage or card.healing:
        what = say("farlands-number-damage" if card.damage else "farlands-kind-healing")
        parts.append(joined(what, say("farlands-spell-dice", level=card.level, faces=faces), separator=" "))
    parts.append(_changes(card.modifiers))
    if card.modifiers and card.action != "passive":
        parts.append(say("farlands-rounds-left", rounds=card.rounds))
    return dotted(*parts)
