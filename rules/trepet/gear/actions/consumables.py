"""Using things up: food, drink, potions and medicine."""

from dataclasses import replace
from functools import partial

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.language.phrases import Phrase, Value, dotted, joined, say
from rules.engine.steps.choices import Option, Step
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body, statuses, wounds
from rules.trepet.character.conditions import need_control
from rules.trepet.combat import ground, plans, resolution
from rules.trepet.display import inventory
from rules.trepet.gear import containers, transfers
from rules.trepet.gear.actions.storage import item_at_hand
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter
from rules.trepet.survival import ailments, care, tracks


class Use(CreatureAction, type="use"):
    """Eat, drink or apply something. Medicine goes to one part: one's own, or an ally's within reach."""

    item: str
    heal: str | None = Field(
        None, description="The part to treat, as `ID:torso`. A second disease is `ID:torso:NAME`."
    )

    icon = "flask-round"
    commands = ("use",)
    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        usable = [item for item in containers.known_items(sight, actor) if item.is_consumable]
        futility, hint = partial(_futility, sight, actor), partial(_hint, sight, actor)
        item = yield from item_at_hand(sight, actor, usable, futility, hint)
        if not (options := _treatments(sight, actor, item)):
            return lambda play: _use(play, actor, item, actor, "")
        prompt = say("trepet-ask-cure", amount=_healing(item)) if _healing(item) else say("trepet-ask-treat")
        # Buttons always show who is treated. A typed command goes on unasked only to the actor's one wound.
        usual = options[0].value if len(options) == 1 and _is_own(actor, options[0]) else None
        patient, _, site = (yield Step("heal", prompt, options, default=usual)).partition(":")
        return lambda play: _use(play, actor, item, play.creature(patient), site)


def _use(play: GamePlay, actor: Fighter, item: Gear, taker: Fighter, site: str) -> None:
    """`site` is where the taker is treated, or empty if nothing is."""
    transfers.spend(play, actor, item)
    play.tell("trepet-ate" if item.category == "provisions" else "trepet-used", who=actor, item=item.name)
    for dose in item.use:
        if dose.effect != "healing":
            resolution.benefit(play, actor, actor, dose)
    if site:
        with play.secretly(taker.hidden):
            ailments.lift(play, taker, ailments.by_site(taker, item.cures).get(site, ()))
            wounds.heal(play, taker, site.partition(":")[0], _healing(item))
    if (points := care.take(play, taker, item)) and taker.hero:
        tracks.report(play, taker, care.liking_name(play, taker, item) or item.name, points)


def _futility(sight: GameSight, actor: Fighter, item: Gear) -> Phrase | None:
    """Why using the item now would do nothing."""
    effects = {dose.effect for dose in item.use} - {"healing"}
    if item.routines or item.shifts or item.grants or _treatments(sight, actor, item):
        return None
    if not effects:
        return say("trepet-nothing-to-heal")
    if effects == {"restoration"}:
        return None if statuses.lacks_mana(sight, actor) else say("trepet-mana-full")
    return None if ground.is_fighting(sight, actor) else say("trepet-fight-only")


def _hint(sight: GameSight, actor: Fighter, item: Gear) -> Value:
    return dotted(care.liking_name(sight, actor, item), inventory.describe(sight.book, item))


def _healing(item: Gear) -> int:
    return sum(dose.level for dose in item.use if dose.effect == "healing")


def _treatments(sight: GameSight, actor: Fighter, item: Gear) -> list[Option]:
    """The parts that it would cure, then those that it would only heal."""
    options = {}
    for patient in (patient for patient in plans.patients(sight, actor) if patient.alive):
        for site, cured in ailments.by_site(patient, item.cures).items():
            titles = joined(*(ailments.title(sight, patient, ailment) for ailment in cured))
            label = joined("" if patient == actor else patient.name, titles, separator=" ")
            names = (body.body_of(sight, patient).parts[cured[0].part].name,) if patient == actor else ()
            options[f"{patient.id}:{site}"] = Option(f"{patient.id}:{site}", label, names=names)
    healed = plans.cure_options(sight, actor, {}) if _healing(item) else []
    found = [*options.values(), *(option for option in healed if option.value not in options)]
    return [_naming(actor, option) if _is_own(actor, option) else option for option in found]


def _is_own(actor: Fighter, treatment: Option) -> bool:
    return str(treatment.value).partition(":")[0] == actor.id


def _naming(actor: Fighter, own: Option) -> Option:
    """The option with the actor's name in its label, as an ally's has. The part's name still picks it."""
    return replace(own, label=joined(actor.name, own.label, separator=" "), names=(own.label, *own.names))
