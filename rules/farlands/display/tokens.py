"""The token, the tray, the marks on the map, and words for statuses and cards."""

from collections.abc import Iterable, Iterator

from rules.engine.display.sheet import Article, Mark, TokenSummary, TurnBudget
from rules.engine.language.fractions import show_fraction
from rules.engine.language.phrases import Joined, Value, joined, say
from rules.engine.state.modifiers import Modifier
from rules.farlands.book import PARAMETERS, Book, Card
from rules.farlands.character import harm, statuses
from rules.farlands.character.checks import signed
from rules.farlands.character.profile import LEVEL, Condition, Profile, short, weight_of
from rules.farlands.combat import assault, budget, ground
from rules.farlands.combat.blows import defence_is_known
from rules.farlands.display.item_labels import container_name
from rules.farlands.display.sources import source
from rules.farlands.gear import hands
from rules.farlands.state import GameSight, Pile


def dotted(*parts: Value) -> Joined:
    return joined(*parts, separator=" · ")


def card_price(card: Card) -> Value:
    return dotted(budget.cost_name(card.action), say("farlands-mana-of", mana=card.mana) if card.mana else "")


def glance(profile: Profile) -> TokenSummary:
    me = profile.fighter
    vitals = dotted(harm.health_of(profile), say("farlands-defence-of", defence=profile.defence().total))
    if me.dead:
        return TokenSummary(0, harm.health_of(profile), [say("farlands-dead")])
    implied = {key for _, rule in profile.conditions.values() for key in rule.implies}
    if me.health == 0:
        implied |= {"wounded", "prone"}
    shown = [statuses.described(c) for key, c in profile.conditions.items() if key not in implied]
    if me.side != "party" and defence_is_known(profile.sight, me):
        shown.append(say("farlands-defence-of", defence=profile.defence().total))
    return TokenSummary(harm.condition_of(profile), vitals, shown)


def tray(profile: Profile) -> TurnBudget:
    me, turn = profile.fighter, profile.fighter.turn
    left = {"main": budget.has_main(profile, turn), "extra": budget.has_extra(profile, turn)}
    actions = dotted(
        *(joined("🟢" if has else "⚪", budget.cost_name(cost), separator=" ") for cost, has in left.items())
    )
    now, at_most = assault.attacks_left(profile)
    paid = max(0, turn.moves * profile.speed.total - turn.metres) * (not turn.stopped)
    pools = dotted(
        say("farlands-attacks-left", now=now, most=at_most, more="yes" if at_most > now else "no"),
        say("farlands-metres-left", metres=paid)
        if turn.moves
        else say("farlands-speed-of", speed=profile.speed.total),
    )
    small = say("farlands-small-left", free=budget.on_move_left(profile, turn), quick=profile.reactions_left)
    return TurnBudget([actions, me.guard(pools), me.guard(small)])


def describe_load(profile: Profile) -> Value:
    me = profile.fighter
    return say(
        "farlands-load",
        weight=show_fraction(weight_of(me.items)),
        limit=profile.load_limit.total,
        used=me.slots - hands.free_slots(me),
        slots=me.slots,
    )


def pile_name(pile: Pile) -> Value:
    return container_name(pile.items[0].container) if pile.bag else pile.items[0].name


def marks(sight: GameSight) -> Iterator[Mark]:
    if sight.map.light != "bright":
        yield from ground.shadows(ground.lighting(sight))
    for pile in ground.piles(sight):
        yield Mark(pile.cell, "item", pile_name(pile))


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
    dice = say("farlands-spell-dice", level=card.level, faces=card.damage or card.healing)
    return dotted(
        say("farlands-metres", metres=card.metres) if card.target != "self" else "",
        book.checks[card.save].name if card.save else "",
        joined(
            say("farlands-number-damage") if card.damage else say("farlands-kind-healing"),
            dice,
            separator=" ",
        )
        if card.damage or card.healing
        else "",
        _changes(card.modifiers),
        say("farlands-rounds-left", rounds=card.rounds)
        if card.modifiers and card.action != "passive"
        else "",
    )


def articles(book: Book) -> Iterator[Article]:
    for key, entry in book.reference.items():
        yield Article(entry.name, entry.about, (key, *entry.names), source(key))
    for key, check in book.checks.items():
        if "variant" not in check.tags:
            parts = [
                LEVEL,
                *map(short, check.parameters),
                say("farlands-rank") if check.kind == "skill" else "",
            ]
            formula = joined("d20", *parts, separator=" + ") if check.parameters else ""
            yield Article(check.name, joined(check.about, formula, separator="\n"), (key,), source(key))
    for key, rule in book.statuses.items():
        if key != "softly_stunned":
            yield Article(rule.name, rule.about, (key, *rule.names), source(key))
    for key, card in book.cards.items():
        level = say("farlands-spell-of-level", level=card.level) if card.is_spell else ""
        yield Article(
            card.name, joined(dotted(level, card_price(card)), card.about, separator="\n"), (key,), "ours"
        )
