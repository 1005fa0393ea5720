"""What a recipe takes, and whether a hero has it at hand."""

from collections.abc import Mapping

from rules.engine.gear.market import price_of
from rules.engine.language.names import exactly
from rules.engine.language.phrases import Phrase, Text, Value, dotted, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock
from rules.engine.state import recipes
from rules.engine.state.items import replaced
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body
from rules.trepet.gear import containers
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter
from rules.trepet.tables import Recipe

#: A tool with no more lucky faces than this narrows a range.
_POOR_FACES = 2


def thing(sight: GameSight, name: str) -> Gear:
    """The listed item of this key or name, or a plain one."""
    items = sight.ruleset.items
    if name in items:
        return Gear.model_validate(items[name])
    found = exactly(name, [(item, (item.name.ru, item.name.en)) for item in items.values()])
    return Gear.model_validate(found[0]) if found else Gear(name=Text.of(name))


def _stores(sight: GameSight, hero: Fighter) -> tuple[Gear, ...]:
    """Work is done in plain view, so a secret item takes no part in it."""
    shown = (item for item in containers.at_hand(sight, hero) if not item.is_concealed)
    return tuple(item if item.key else item.but(key=item.name.ru.capitalize()) for item in shown)


def tool(sight: GameSight, hero: Fighter, key: str) -> tuple[Gear, int] | None:
    """The hero's best tool for the job, and how much it widens a range at either end."""
    fitting = [(i, _widening(i, key)) for i in _stores(sight, hero) if i.key == key or key in i.replaces]
    return max(fitting, key=lambda pair: pair[1], default=None)


def _widening(item: Gear, key: str) -> int:
    """How well the item suits the job, and how good its die is. A fine tool is not counted fine twice."""
    fit, faces = item.replaces.get(key, 0), item.quality - item.wear + 1
    if faces <= _POOR_FACES:
        return fit - 1
    return fit + 1 if faces == 6 and fit <= 0 else fit


def _lacking_tools(sight: GameSight, hero: Fighter, recipe: Recipe) -> Value:
    """Names the stages' tools that the hero would have to do without."""
    keys = dict.fromkeys(stage.tool for stage in recipe.stages if stage.tool)
    names = [thing(sight, key).name for key in keys if not tool(sight, hero, key)]
    return say("trepet-without-tools", tools=joined(*names)) if names else ""


def stocks(sight: GameSight, hero: Fighter, recipe: Recipe) -> list[Gear]:
    """The materials of the recipe's family of which there is enough."""
    if not recipe.stock:
        return []
    stores, (family, count) = _stores(sight, hero), recipe.stock
    alike = {item.key: item for item in stores if item.temper and item.temper.family == family}
    if is_waived(hero, "supply"):
        return list(alike.values())
    return [
        i for key, i in alike.items() if recipes.owned(stores, key) >= count + recipe.materials.get(key, 0)
    ]


def hindrance(sight: GameSight, hero: Fighter, recipe: Recipe) -> Phrase | None:
    if not body.has_hands(sight, hero):
        return say("trepet-no-hands", who=hero.name).waivable("status")
    if recipe.all_tools and (ban := body.banned(sight, hero, "weapons")):
        return say("trepet-no-tools-now", cause=ban).waivable("status")
    if is_waived(hero, "supply"):
        return None
    stores = _stores(sight, hero)
    missing: list[Value] = [thing(sight, key).name for key in recipe.tools if not tool(sight, hero, key)]
    if recipe.stock and not stocks(sight, hero, recipe):
        missing.append(_stock_name(*recipe.stock))
    if short := recipes.lacking(stores, recipe.materials, sight.ruleset.items):
        missing.append(short.values["items"])
    return say("items-lacking", items=joined(*missing)).waivable("supply") if missing else None


def _worth(play: GamePlay, item: Gear) -> int:
    price = int(price_of(play, item) * item.soundness)
    return price if item.most_worth is None else min(price, item.most_worth)


def use_up(play: GamePlay, hero: Fighter, needs: Mapping[str, int]) -> int:
    """Gives what the materials were worth."""
    stores = _stores(play, hero)
    left, items = {item.id: item.count for item in recipes.consumed(stores, needs)}, hero.items
    for item in hero.items:
        if any(item.id == stored.id for stored in stores):
            items = replaced(items, item.but(count=left.get(item.id, 0)))
    # A recipe may use up a container, whose contents must not vanish with it.
    ids = {item.id for item in items}
    spilt = (i.but(inside=None, place="packed") if i.inside and i.inside not in ids else i for i in items)
    play.change(hero, items=tuple(spilt))
    taken = {item.id: item.count - left.get(item.id, 0) for item in stores}
    return sum(_worth(play, item) * taken.get(item.id, 0) for item in hero.items)


def needs(sight: GameSight, recipe: Recipe) -> Value:
    materials = (thing(sight, key).but(count=count).counted for key, count in recipe.materials.items())
    tools = (thing(sight, key).name for key in recipe.all_tools)
    return dotted(
        joined(_stock_name(*recipe.stock) if recipe.stock else "", *materials),
        joined(*tools),
        clock.show_span(recipe.span),
    )


def prospects(sight: GameSight, hero: Fighter, recipe: Recipe) -> Value:
    return dotted(needs(sight, recipe), _lacking_tools(sight, hero, recipe))


def _stock_name(family: str, count: int) -> Value:
    return say("item-counted", name=say(f"trepet-family-{family}"), count=count)
