"""Steps that ask which item, and how many of it."""

from collections.abc import Sequence
from functools import lru_cache

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.gear import market, sorting
from rules.engine.gear.belongings import need_count
from rules.engine.language.counts import ALL, MONEY, money_names
from rules.engine.language.phrases import Value, say
from rules.engine.ruleset import AnyRuleset
from rules.engine.sight import AnySight
from rules.engine.state.items import Item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Asking, Irrelevant, Option, Stale, Step, Tried


def listed_items(sight: AnySight, *first: Option) -> Tried:
    ahead, listed = {str(each.value): each for each in first}, _list_of(sight.ruleset)
    return Tried(dict.fromkeys((*ahead, *listed.values)), lambda key: ahead.get(key) or listed.to(key)[0])


@lru_cache(maxsize=8)
def _list_of(ruleset: AnyRuleset) -> Tried:
    describe = ruleset.hooks(DisplayHooks).describe_item
    groups = sorting.grouped(ruleset.items.items(), lambda entry: entry[1])
    listed = {key: (item, title) for title, each in groups for key, item in each}

    def option(key: str) -> Option:
        item, title = listed[key]
        return Option(key, item.name, describe(item), group=title)

    return Tried(listed, option)


def money_option(sight: AnySight) -> Option:
    label = say("field-money")
    return Option(MONEY, label, names=(label, *money_names(market.of(sight).currency)))


def how_many(most: int, field: str = "count", usual: int | None = 1) -> Step:
    """The step that asks for a count up to `most`. With no `usual`, even a typed command asks."""
    counts = sorted({count for count in (1, 2, 5, 10, most // 2, most) if 0 < count <= most})
    options = [Option(count, count, names=ALL if count == most else ()) for count in counts]
    if most == 1:
        return Step(field, say("ask-count"), options, "number", 1, typed_only=True)
    return Step(field, say("ask-count-of", most=most), options, "number", usual)


def ask_how_many(most: int, what: Value, usual: int = 1) -> Asking[int]:
    count: int = yield how_many(most, usual=usual)
    need_count(count, most, what)
    return count


def ask_own_item(actor: Creature, items: Sequence[Item], *, to_part_with: bool = False) -> Asking[Item]:
    if not items:
        raise Irrelevant("nothing-to-choose")
    if to_part_with and all(item.lent for item in items):
        raise Irrelevant("item-is-lent")
    options = [
        Option(i.id, i.counted, say(f"place-{i.place}"), (i.name,), i.why_kept if to_part_with else None)
        for i in items
    ]
    chosen = yield Step("item", say("ask-item"), options, if_unlisted=Stale("item-not-owned", who=actor.name))
    return next(item for item in items if item.id == chosen)
