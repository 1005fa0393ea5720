"""Gear wears out, hinders its user and at last falls to pieces."""

from collections.abc import Mapping
from contextlib import nullcontext

from rules.engine.language.phrases import Refusal, Text, say
from rules.engine.referee.permits import is_waived
from rules.farlands.character import checks
from rules.farlands.character.profile import Profile
from rules.farlands.gear import hands
from rules.farlands.gear.items import Gear
from rules.farlands.presets import Trade
from rules.farlands.state import Fighter, GamePlay, GameSight


def trade_of(sight: GameSight, item: Gear) -> Trade | None:
    if item.natural:
        return None
    if trade := hands.with_traits(sight, item).trade:
        return trade
    if item.weapon:
        return "weaponsmith"
    return "armourer" if item.armour or item.shield else None


def materials_of(sight: GameSight, item: Gear) -> Mapping[str, int]:
    return hands.with_traits(sight, item).materials or {"metal": max(1, round(item.weight))}


def main_material(sight: GameSight, item: Gear) -> str:
    materials = materials_of(sight, item)
    return max(materials, key=materials.__getitem__)


def _wreck(sight: GameSight, item: Gear) -> Gear:
    """What is left of a destroyed item, which is good only for salvage."""
    wreck = hands.listed(sight, "wreck")
    return wreck.but(
        id=item.id,
        name=Text(ru=f"{wreck.name.ru}: {item.name.ru}", en=f"{wreck.name.en}: {item.name.en}"),
        weight=item.weight,
        secret=item.is_concealed,
        trade=trade_of(sight, item),
        materials=materials_of(sight, item),
    )


def damaged(play: GamePlay, owner: Fighter, item: Gear, points: int) -> Gear:
    """Tell of so much damage to an item, and give the item as it is afterwards."""
    wear = item.wear + points
    if wear >= item.durability:
        play.tell("farlands-weapon-broke", who=owner, item=item.name)
        return _wreck(play, item)
    play.tell("farlands-weapon-damaged", who=owner, item=item.name, wear=wear, most=item.durability)
    return item.but(wear=wear)


def damage(play: GamePlay, owner: Fighter, item: Gear, points: int) -> None:
    was_free = not Profile(play, play.fresh(owner)).armour_penalty
    hands.alter(play, owner, item, damaged(play, owner, item, points))
    now = play.fresh(owner)
    if was_free and any(card.is_spell for card in now.cards) and Profile(play, now).armour_penalty:
        with play.secretly() if now.side != "party" else nullcontext():
            play.tell("farlands-wear-stops-spells", who=now, item=item.name)


def is_due(play: GamePlay, item: Gear) -> bool:
    """Whether the item takes ordinary wear now, which it does once in a fight. Notes that it has."""
    if not (play.options.wear and item.durability) or (play.in_fight and item.id in play.fight.worn):
        return False
    if play.in_fight:
        play.change_fight(worn=(*play.fight.worn, item.id))
    return True


def wear_down(play: GamePlay, owner: Fighter, item: Gear | None) -> None:
    item = item and play.fresh(owner).item(item.id)
    if item and is_due(play, item):
        # The group need not hear of every scratch on an enemy's armour.
        quiet = owner.side != "party" and item.wear + 1 < item.durability
        with play.secretly() if quiet else nullcontext():
            damage(play, owner, item, 1)


def best(fighter: Fighter, key: str) -> Gear | None:
    return min((item for item in fighter.items if item.key == key), key=lambda item: item.wear, default=None)


def need(sight: GameSight, fighter: Fighter, key: str) -> Gear | None:
    """The fighter's best tool of a kind, or None if the GM has waived the need for it."""
    tool = best(fighter, key)
    if tool is None and not is_waived(fighter, "supply"):
        raise Refusal("farlands-tool-needed", tool=sight.ruleset.items[key].name).waivable("supply")
    return tool


def tool_for(profile: Profile, check: str) -> Gear | None:
    """The tool that a skill takes, if it takes one. Refuses a fighter who lacks it."""
    key = checks.rollable(profile, check).tool
    return need(profile.sight, profile.fighter, key) if key else None


def check_with(
    play: GamePlay, fighter: Fighter, key: str, tool: Gear | None, extra: int = 0
) -> checks.Rolled:
    """Roll a check at the tool's penalty. The caller tells the roll, and then calls `blunt`."""
    edges = [(-tool.wear_penalty, say("farlands-edge-worn"))] if tool else []
    return checks.roll_check(play, fighter, key, extra=extra, edges=edges)


def blunt(play: GamePlay, fighter: Fighter, tool: Gear | None, rolled: checks.Rolled) -> None:
    if rolled.face == 1:
        wear_down(play, fighter, tool)
