"""Fitting a modification to a weapon or to armour."""

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.steps.choices import Option, Step
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.conditions import need_leisure
from rules.trepet.display import inventory
from rules.trepet.gear import containers, transfers
from rules.trepet.gear.actions.storage import item_at_hand
from rules.trepet.gear.items import DAMAGE_TYPES, Gear
from rules.trepet.state import Fighter


class Modify(CreatureAction, type="modify"):
    """Fit a modification to a weapon or to armour, for good. An item takes one."""

    item: str = Field(description="The modification's id.")
    onto: str = Field(description="The id of the weapon or the armour.")

    icon = "puzzle"
    commands = ("modify",)
    actor_conditions = (need_leisure,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        known = containers.known_items(sight, actor)
        part = yield from item_at_hand(sight, actor, (i for i in known if i.category == "modification"))
        bases = {item.id: item for item in known if _suits(part, item)}
        if not bases:
            raise Refusal("trepet-nothing-to-modify", item=part.name)
        options = []
        for key, item in bases.items():
            outcome = inventory.describe(sight.book, _fitted(part, item))
            options.append(Option(key, item.name, outcome, refusal=_hindrance(sight, actor, item)))
        base = bases[(yield Step("onto", say("trepet-ask-modified"), options))]

        def change(play: GamePlay) -> None:
            transfers.spend(play, actor, part)
            if base.count == 1:
                transfers.update(play, actor, _fitted(part, base))
            else:
                transfers.spend(play, actor, base)
                single = _fitted(part, base).but(id=play.chance.new_id(), count=1)
                play.change(actor, items=(*play.fresh(actor).items, single))
            with play.secretly(actor.side != "party"):
                play.tell("trepet-modified", who=actor, item=base.name, modification=part.name)

        return change


def _suits(part: Gear, item: Gear) -> bool:
    if item.innate or item.secret:
        return False
    arms = (part.edge or part.tags or part.elements) and item.damage
    return bool(arms or ((part.armour or part.against) and item.covers))


def _hindrance(sight: GameSight, actor: Fighter, item: Gear) -> Phrase | None:
    if item.fitted:
        return say("trepet-modified-already", item=item.name, modification=item.fitted)
    return containers.out_of_reach(sight, actor, item)


def _fitted(part: Gear, item: Gear) -> Gear:
    item = item.but(fitted=part.name, weight=round(item.weight + part.weight, 3))
    if item.damage:
        # Of two tags of one effect, the higher level stays.
        tags = {tag.effect: tag for tag in sorted((*item.tags, *part.tags), key=lambda tag: tag.level)}
        item = item.but(edge=item.edge + part.edge, tags=tuple(tags.values()))
        item = item.but(elements=tuple(dict.fromkeys((*item.elements, *part.elements))))
    if item.covers:
        against = {kind: item.against.get(kind, 0) + part.against.get(kind, 0) for kind in DAMAGE_TYPES}
        item = item.but(armour=item.armour + part.armour, against={k: n for k, n in against.items() if n})
    return item
