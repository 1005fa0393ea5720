"""An item's numbers, in words."""

from collections.abc import Iterator

from rules.engine.language.phrases import Value, joined, say
from rules.engine.referee.rolls import signed
from rules.engine.scene.clock import DAY, show_span
from rules.farlands.book import Book
from rules.farlands.gear.items import BACKPACK, CONTAINERS, Gear, Weapon
from rules.farlands.presets import Remedy


def container_name(container: str) -> Value:
    return say(f"farlands-container-{container}") if container in CONTAINERS else container


def _weapon(weapon: Weapon) -> Iterator[Value]:
    by_build = say("farlands-dice-by-build", faces=weapon.faces)
    yield say("farlands-deals", dice=f"{weapon.dice}d{weapon.faces}" if weapon.dice else by_build)
    yield say(f"farlands-length-{weapon.length}")
    if weapon.two_handed:
        yield say("farlands-two-handed")
    if weapon.shoots or weapon.throwable:
        yield say("farlands-shoots-to" if weapon.shoots else "farlands-thrown-to", metres=weapon.metres)
    if weapon.pierce:
        yield say("farlands-pierce-of", pierce=weapon.pierce)
    if weapon.parry:
        yield joined(say("farlands-parry"), signed(weapon.parry), separator=" ")
    if weapon.accuracy:
        yield say("farlands-attack-of", bonus=signed(weapon.accuracy))
    if weapon.magic:
        yield say("farlands-magic-weapon")


def _remedy(book: Book, remedy: Remedy) -> Iterator[Value]:
    if remedy.health != "0":
        yield say("farlands-plus-health", amount=remedy.health)
    if remedy.mana != "0":
        yield say("farlands-plus-mana", amount=remedy.mana)
    if remedy.form == "smoke":
        yield say("farlands-for-the-party")
    if remedy.cures:
        cured = joined(*(book.statuses[key].name for key in remedy.cures))
        yield say("farlands-remedy-cures", statuses=cured)
    if remedy.hazard:
        yield say("farlands-remedy-coats" if remedy.form == "oil" else "farlands-remedy-harms")
    if remedy.form == "tincture":
        yield say("farlands-remedy-heady")


def _travel_gear(item: Gear) -> Iterator[Value]:
    if attire := item.attire:
        yield say("farlands-speed-of", speed=signed(attire.speed)) if attire.speed else ""
        yield say("farlands-stealth-of", bonus=signed(attire.stealth)) if attire.stealth else ""
    if food := item.food:
        yield say("farlands-food-feeds") if food.feeds else ""
        yield say("farlands-food-waters") if food.waters else ""
        yield say("farlands-food-rest", amount=food.rest) if food.rest else ""
    if item.sleeps:
        yield say("farlands-sleeps", count=item.sleeps)
    for form, left in item.portions.items():
        yield joined(say(f"farlands-form-{form}"), left, separator=" ")
    if item.burns:
        yield say("farlands-burns", span=show_span(item.burns - item.burnt))
    if item.keeps:
        whole_days = item.keeps // DAY * DAY
        yield say("farlands-keeps", span=show_span(whole_days if item.keeps > 2 * DAY else item.keeps))


def describe(book: Book, item: Gear) -> Value:
    parts = list(_weapon(item.weapon)) if item.weapon else []
    parts += [say(f"element-{element}") for element in item.elements]
    if armour := item.armour:
        parts.append(say("farlands-armour-of", absorption=armour.absorption, penalty=armour.penalty))
    if item.shield:
        parts.append(say("farlands-shield-of", absorption=item.shield.absorption))
    if item.ammunition and item.ammunition.pierce:
        parts.append(say("farlands-pierce-of", pierce=item.ammunition.pierce))
    if potion := item.potion:
        parts.append(say("farlands-potion-health", dice=potion.health) if potion.health else "")
        parts.append(say("farlands-potion-mana", dice=potion.mana) if potion.mana else "")
        parts.append(say("farlands-potion-antidote") if potion.antidote else "")
    if item.scroll:
        parts.append(item.scroll.about)
    if item.remedy:
        parts += _remedy(book, item.remedy)
    parts += _travel_gear(item)
    states = {
        "light": item.lit,
        "coated": bool(item.coating),
        "unloaded": item.unloaded,
        "regripped": item.regripped,
        "off-hand": item.off_hand,
    }
    parts += [say(f"farlands-item-{state}") for state, holds in states.items() if holds]
    if item.wear:
        parts.append(say("farlands-wear-of", wear=item.wear, most=item.durability))
    if item.wear_penalty:
        parts.append(say("farlands-wear-penalty", penalty=item.wear_penalty))
    parts += [say("farlands-upgraded", name=name) for name in item.upgrades]
    if item.guise:
        parts.append(say("farlands-in-guise", name=item.guise.true_name, span=show_span(item.guise.minutes)))
    if item.container != BACKPACK:
        parts.append(say("farlands-packed-in", container=container_name(item.container)))
    return joined(*parts)
