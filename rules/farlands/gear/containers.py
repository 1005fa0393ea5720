"""The inventory as a whole: its containers, its load, and things changing hands."""

from rules.engine.display.inventory import Container, Gauge, Inventory
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.language.names import exactly
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.state.items import Item
from rules.farlands.book import Cost
from rules.farlands.character.profile import HEAVY, LIGHTEST, Profile, weight_of
from rules.farlands.combat import budget
from rules.farlands.display import item_labels
from rules.farlands.gear import hands
from rules.farlands.gear.items import BACKPACK, Gear
from rules.farlands.state import Fighter, GamePlay, GameSight

_BURDENS = ("overloaded", "heavily_loaded", "lightly_loaded")
_WEAPON_ICONS = {"bows": "bow-arrow", "crossbows": "crosshair", "unarmed": "paw-print"}


def containers(fighter: Fighter) -> dict[str, tuple[Gear, ...]]:
    packed = [item for item in fighter.items if item.place == "packed"]
    return {item.container: tuple(i for i in packed if i.container == item.container) for item in packed}


def inventory(profile: Profile) -> Inventory:
    me, weight = profile.fighter, say("farlands-item-field-weight")
    limit = profile.load_limit.total
    found = [
        Container(say(f"place-{place}"), items, note=say("farlands-reach-ready") if place == "ready" else "")
        for place in ("held", "worn", "ready")
        if (items := [item for item in me.items if item.place == place])
    ]
    for key, packed in containers(me).items():
        name, gauge = item_labels.container_name(key), Gauge(weight, weight_of(packed), limit)
        found.append(Container(name, packed, [gauge], say("farlands-reach-packed")))
    gauges = [
        Gauge(say("farlands-load-title"), weight_of(me.items), limit),
        Gauge(say("farlands-field-slots"), me.slots - hands.free_slots(me), me.slots),
    ]
    rule = next((profile.conditions[key].rule for key in _BURDENS if profile.has(key)), None)
    burden: Value = joined(rule.name, rule.about, separator=". ") if rule else ""
    return Inventory(found, gauges, burden)


def icon(item: Gear) -> str:
    if item.weapon:
        return _WEAPON_ICONS.get(item.weapon.proficiency, "sword")
    kinds = {
        "shirt": item.armour,
        "shield": item.shield,
        "move-up-right": item.ammunition,
        "flask-round": item.potion,
        "scroll": item.scroll,
        "briefcase-medical": item.first_aid,
        "flame": item.light,
        "backpack": item.harness,
        "footprints": item.worn_on == "feet",
        "venetian-mask": item.attire,
        "leaf": item.remedy or item.portions or item.key.endswith("_herb"),
        "drumstick": (item.food and item.food.feeds) or item.key == "meat",
        "droplet": item.food,
        "tent": item.sleeps,
        "hammer": item.tool,
    }
    return next((name for name, fits in kinds.items() if fits), "package")


def lifting_cost(profile: Profile, items: tuple[Gear, ...]) -> Cost:
    """What is neither tiny nor heavy is picked up on the move."""
    handy = items[0].weight >= LIGHTEST and weight_of(items) <= HEAVY
    return "on_move" if handy and budget.on_move_left(profile, profile.fighter.turn) else "extra"


def need_free_hand(fighter: Fighter) -> None:
    # A two-handed weapon can be carried in one hand for a moment.
    are_full = len(fighter.held) > 1 or any(other.natural for other in fighter.held)
    if are_full and not is_waived(fighter, "load"):
        raise Refusal("farlands-no-free-hand").waivable("load")


class FarlandsItemHooks(ItemHooks):
    def grant_item(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        """Also tells a player how to put the gift to use, or that it only looks like a listed item."""
        if not isinstance(item, Gear):
            return
        hands.stow(play, creature, item)
        if not creature.hero:
            return
        if item.holdable or item.worn_on:
            command = "/draw" if play.in_fight and item.holdable else "/equip"
            play.tell("farlands-how-to-equip", command=command, item=item.name)
        elif not item.key:
            listed = [other.name for other in play.ruleset.for_players.items.values()]
            words = [(name, (*name.ru.split(), *name.en.split())) for name in listed]
            if alike := exactly(item.name.ru, words):
                play.tell("farlands-plain-item", item=item.name, alike=joined(*alike))

    def remove_item(self, play: GamePlay, creature: Fighter, item: Gear, count: int) -> Gear:
        if item.natural:
            raise Refusal("farlands-part-of-the-body", item=item.name)
        taken = hands.take(play, creature, item, count)
        return hands.placed(taken, "packed").but(id=play.chance.new_id(), container=BACKPACK)

    def spare_load(self, sight: GameSight, creature: Fighter) -> float:
        if self.ruleset.is_out(creature):
            return 0
        return Profile(sight, creature).load_limit.total - weight_of(creature.items)

    def burden(self, item: Gear) -> float:
        return weight_of((item.but(count=1),))

    def pick_up_item(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        if not isinstance(item, Gear):
            return
        laden = Profile(play, hands.stow(play, creature, item))
        if laden.has("overloaded") and weight_of((item,)) and not laden.waives("load"):
            raise Refusal("farlands-cannot-carry", who=creature.name, item=item.name).waivable("load")

    def pay_for_handling(self, play: GamePlay, creature: Fighter, item: Gear) -> None:
        fighter = play.fresh(creature)
        profile = Profile(play, fighter)
        profile.forbid("bound")
        if fighter.item(item.id) is None:
            need_free_hand(fighter)
            budget.pay(play, fighter, lifting_cost(profile, (item,)))
        elif item.place == "worn" and not is_waived(fighter, "moment"):
            raise Refusal("farlands-worn-in-a-fight", item=item.name).waivable("moment")
        else:
            budget.pay(play, fighter, "full" if item.place == "packed" else "extra")
