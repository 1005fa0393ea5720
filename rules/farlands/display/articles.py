"""The articles of the reference, each marked as the book's rule, a settled gap or Kostyor's own."""

from collections.abc import Iterator

from rules.engine.display.sheet import Article, RuleSource
from rules.engine.language.phrases import dotted, joined, say
from rules.farlands.book import Book
from rules.farlands.character.profile import LEVEL, name_of
from rules.farlands.display.tokens import card_price

#: The book has only a heading for these, or nothing at all.
_OURS = {
    *("defence", "tiers", "saves", "persuasion", "stunned", "bandaged"),
    *("burning", "suffocating", "poisoned", "diseased", "addicted", "withdrawal"),
}
#: The book gives these in full. The rest have gaps or contradictions, which Kostyor has settled.
_AS_PRINTED = {
    *("build", "agility", "vitality", "resolve", "intellect", "perception", "regrip", "reload", "defend"),
    *("defending", "petrified", "transfixed", "charmed", "nauseated", "deaf", "entangled", "silenced"),
    *("fatigued", "exhausted", "frightened"),
}


def _source(key: str) -> RuleSource:
    if key in _OURS:
        return "ours"
    return "book" if key in _AS_PRINTED else "settled"


def articles(book: Book) -> Iterator[Article]:
    for key, entry in book.reference.items():
        yield Article(entry.name, entry.about, (key, *entry.names), _source(key))
    for key, check in book.checks.items():
        if "variant" not in check.tags:
            rank = say("farlands-rank") if check.kind == "skill" else ""
            parts = [LEVEL, *map(name_of, check.parameters), rank]
            formula = joined("d20", *parts, separator=" + ") if check.parameters else ""
            yield Article(check.name, joined(check.about, formula, separator="\n"), (key,), _source(key))
    for key, rule in book.statuses.items():
        if key != "softly_stunned":
            yield Article(rule.name, rule.about, (key, *rule.names), _source(key))
    for key, card in book.cards.items():
        level = say("farlands-spell-of-level", level=card.level) if card.is_spell else ""
        text = joined(dotted(level, card_price(card)), card.about, separator="\n")
        yield Article(card.name, text, (key,), "ours")
