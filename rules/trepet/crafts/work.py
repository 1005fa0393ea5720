"""Making a thing: each stage adds up free dice to land in a range, and each miss costs a quality point."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.language.phrases import Phrase, Value, dotted, say
from rules.engine.referee import rolls
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body, traits
from rules.trepet.character.personal_state import Work
from rules.trepet.crafts import bench, skill
from rules.trepet.display import inventory
from rules.trepet.gear.items import Gear
from rules.trepet.house_rules import house_numbers
from rules.trepet.requests import triggers
from rules.trepet.state import Fighter
from rules.trepet.survival import will
from rules.trepet.tables import Recipe

#: How much a stage's range narrows at either end without its tool.
_BARE_HANDED = 2


@lru_cache(maxsize=1024)
def chance(faces: int, low: int, high: int) -> Fraction:
    """The chance that a running total lands in the range, for one who stops as soon as it does."""
    from_total = [Fraction(total >= low and total <= high) for total in range(max(low, 0) + faces + 1)]
    for total in reversed(range(low)):
        from_total[total] = sum(from_total[total + 1 : total + faces + 1], Fraction()) / faces
    return from_total[0]


def percent(share: Fraction) -> str:
    """Only a certainty reads as 0% or 100%."""
    return f"{round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))}%"


def bounds(sight: GameSight, hero: Fighter, work: Work, number: int | None = None) -> tuple[int, int]:
    """A stage's range with this hero's tools and traits. It never narrows to nothing."""
    stage = work.stages[work.stage if number is None else number]
    wider = traits.bonus(sight, hero, "range")
    if found := stage.tool and bench.tool(sight, hero, stage.tool):
        wider += found[1]
    elif stage.tool and not (work.makeshift or is_waived(hero, "supply")):
        wider -= _BARE_HANDED
    wider = max(wider, -((stage.high - stage.low) // 2))
    return max(1, stage.low - wider), stage.high + wider


def odds(sight: GameSight, hero: Fighter, work: Work) -> Value:
    (low, high), faces = bounds(sight, hero, work), skill.die(sight, hero, work.craft)
    totals = range(work.total + 1, work.total + faces + 1)
    lands, overshoots = sum(low <= n <= high for n in totals), sum(n > high for n in totals)
    overall = say("trepet-odds-stage", odds=percent(chance(faces, low - work.total, high - work.total)))
    if not (lands or overshoots) or work.total >= low:
        return overall
    following = say(
        "trepet-odds-next", lands=percent(Fraction(lands, faces)), over=percent(Fraction(overshoots, faces))
    )
    return dotted(overall, following)


def hindrance(sight: GameSight, hero: Fighter, work: Work) -> Phrase | None:
    """Why the hero cannot roll for the present stage."""
    if not body.has_hands(sight, hero):
        return say("trepet-no-hands", who=hero.name).waivable("status")
    key = work.stages[work.stage].tool
    if key and (ban := body.banned(sight, hero, "weapons")):
        return say("trepet-no-tools-now", cause=ban).waivable("status")
    return None


def begin(play: GamePlay, hero: Fighter, recipe: Recipe, stock: Gear | None) -> None:
    needs = Counter(recipe.materials)
    if stock and recipe.stock:
        needs[stock.key] += recipe.stock[1]
    cost = bench.use_up(play, hero, needs) // recipe.count
    product = _product(play, recipe, stock).but(cost=cost)
    play.tell("trepet-work-timed", who=hero, item=product.name, span=clock.show_span(recipe.span))
    clock.spend(play, recipe.span)
    if not recipe.craft:
        _deliver(play, hero, product)
        return
    work = Work(
        id=play.chance.new_id(),
        craft=recipe.craft,
        stages=recipe.stages,
        product=product,
        points=recipe.points,
        flaw=recipe.flaw,
        makeshift=is_waived(hero, "supply"),
    )
    _announce(play, play.change(hero, work=work), work)


def _product(sight: GameSight, recipe: Recipe, stock: Gear | None) -> Gear:
    item = bench.thing(sight, recipe.makes)
    item = item.but(count=recipe.count, quality=recipe.quality or item.quality)
    if not (stock and stock.temper):
        return item
    return item.but(
        quality=min(6, max(1, item.quality + stock.temper.quality)),
        edge=item.edge + (stock.temper.damage if item.damage else 0),
        armour=max(0, item.armour + (stock.temper.armour if item.covers else 0)),
        weight=round(item.weight * stock.temper.weight, 2),
        note=stock.name,
    )


def flawed(work: Work, lost: int) -> Gear:
    item = work.product
    if work.flaw == "damage":
        return item.but(edge=item.edge - lost)
    if work.flaw == "armour":
        # Once the base armour is gone, the loss comes off the armour against each type of damage.
        rest = max(0, lost - item.armour)
        against = {kind: n - rest for kind, n in item.against.items() if n > rest}
        return item.but(armour=max(0, item.armour - lost), against=against)
    return item.but(**{work.flaw: max(1, getattr(item, work.flaw) - lost)})


def roll(play: GamePlay, hero: Fighter, work: Work, until_there: bool = False) -> None:
    (low, high), faces = bounds(play, hero, work), skill.die(play, hero, work.craft)
    rolled, work = len(work.rolls), work.but(makeshift=work.makeshift or is_waived(hero, "supply"))
    while len(work.rolls) == rolled or (until_there and work.total < low):
        work = work.but(rolls=(*work.rolls, rolls.amount(play, hero, "craft", faces)))
    hero = play.change(hero, work=work, failed_check=(), mishap=None)
    working = " + ".join(map(str, work.rolls)) + (f" = {work.total}" if work.rolls[1:] else "")
    play.tell(
        "trepet-work-rolled", who=hero, stage=work.stage_name, faces=faces, total=working, low=low, high=high
    )
    if work.total > high and hero.experience >= house_numbers.price(play, "reroll"):
        play.tell("trepet-work-overshot", who=hero)
    elif until_there or work.total > high:
        stop(play, hero, work)


def reroll(play: GamePlay, hero: Fighter, work: Work, every: bool) -> None:
    """Rolls the stage's last die again, or the whole stage."""
    roll(play, hero, work.but(rolls=() if every else work.rolls[:-1]), until_there=every)


def stop(play: GamePlay, hero: Fighter, work: Work) -> None:
    low, high = bounds(play, hero, work)
    close_stage(play, hero, work, passed=low <= work.total <= high)


def close_stage(play: GamePlay, hero: Fighter, work: Work, passed: bool) -> None:
    name = work.stage_name
    work = work.but(stage=work.stage + 1, rolls=(), lost=work.lost + (not passed))
    code = "trepet-stage-passed" if passed else "trepet-stage-failed"
    play.tell(code, stage=name, left=work.points - work.lost, points=work.points)
    going_on = work.lost < work.points and work.stage < len(work.stages)
    hero = play.change(hero, work=work if going_on else None)
    if not passed:
        will.setback(play, hero, "check")
    if going_on:
        _announce(play, hero, work)
    elif work.lost >= work.points:
        play.tell("trepet-work-ruined", who=hero, item=work.product.name)
    else:
        _deliver(play, hero, flawed(work, work.lost))
        triggers.suggest_award(
            play, "craft", say("trepet-matter-crafted", who=hero.name, item=work.product.name)
        )


def _announce(play: GamePlay, hero: Fighter, work: Work) -> None:
    low, high = bounds(play, hero, work)
    play.tell("trepet-stage-next", stage=work.stage_name, low=low, high=high, odds=odds(play, hero, work))


def described(sight: GameSight, item: Gear) -> Value:
    return dotted(item.counted, inventory.describe(sight.book, item))


def _deliver(play: GamePlay, hero: Fighter, item: Gear) -> None:
    play.tell("trepet-work-done", who=hero, item=described(play, item))
    play.hooks(ItemHooks).grant_item(play, hero, item.but(id=play.chance.new_id()))
