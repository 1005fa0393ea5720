"""Using things up: food, drink, potions and medicine."""

from dataclasses import replace
from functools import partial

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.language.phrases import Phrase, Refusal, Value, dotted, joined, say
from rules.engine.steps.choices import Asking, Option, Step, creature_option
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body, checks, mishaps, statuses, wounds
from rules.trepet.character.conditions import need_control
from rules.trepet.character.personal_state import Treatment
from rules.trepet.combat import ground, plans, pool, resolution
from rules.trepet.display import inventory
from rules.trepet.gear import containers, transfers
from rules.trepet.gear.actions.storage import item_at_hand
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter
from rules.trepet.survival import ailments, care, tracks

#: A thing that is put to its proper use has «a very high chance», whatever its Качество.
_LEAST_QUALITY = 5


class Use(CreatureAction, type="use"):
    """Eat, drink or apply something. Medicine goes to one part, and a helpless ally can be fed."""

    item: str
    heal: str | None = Field(
        None, description="The part to treat, as `ID:torso`. A second disease is `ID:torso:NAME`."
    )

    whom: str | None = Field(None, description="An unconscious or armless ally who takes it instead.")

    icon = "flask-round"
    commands = ("use",)
    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if not body.has_hands(sight, actor) and not sight.viewer.gm:
            raise Refusal("trepet-no-hands", who=actor.name).waivable("status")
        usable = [item for item in containers.known_items(sight, actor) if item.is_consumable]
        futility, hint = partial(_futility, sight, actor), partial(_hint, sight, actor)
        item = yield from item_at_hand(sight, actor, usable, futility, hint)
        if not (options := _treatments(sight, actor, item)):
            taker = yield from _ask_taker(sight, actor, item)
            return lambda play: _use(play, actor, item, taker, "")
        prompt = say("trepet-ask-cure", amount=_healing(item)) if _healing(item) else say("trepet-ask-treat")
        # Buttons always show who is treated. A typed command goes on unasked only to the actor's one wound.
        usual = options[0].value if len(options) == 1 and _is_own(actor, options[0]) else None
        patient, _, site = (yield Step("heal", prompt, options, default=usual)).partition(":")
        return lambda play: _use(play, actor, item, play.creature(patient), site)


def _helpless(sight: GameSight, actor: Fighter) -> list[Fighter]:
    others = (ally for ally in plans.patients(sight, actor) if ally.id != actor.id and ally.alive)
    return [ally for ally in others if not (ally.awake and body.has_hands(sight, ally))]


def _ask_taker(sight: GameSight, actor: Fighter, item: Gear) -> Asking[Fighter]:
    helpless = _helpless(sight, actor)
    if not (helpless and (item.routines or item.shifts or item.grants)):
        return actor
    options = [creature_option(taker) for taker in (actor, *helpless)]
    return sight.creature((yield Step("whom", say("ask-to-whom"), options, default=actor.id)))


def _works(play: GamePlay, actor: Fighter, treatment: Treatment) -> bool:
    """A potion or a medicine rolls its die, unless that cannot fail."""
    item = treatment.item
    faces = range(item.wear, max(item.quality, _LEAST_QUALITY) + 1)
    if item.category not in ("potion", "medicine") or len(faces) == 6:
        return True
    die = checks.throw(pool.begin(play, actor, "check"), item.name, faces)
    shown = pool.show_face(die.name, die.face, die.passed)
    play.tell("trepet-remedy-worked" if die.passed else "trepet-remedy-failed", who=actor, dice=shown)
    if not (die.passed or item.is_concealed):
        mishaps.keep(play, actor, "remedy", die, treatment=treatment)
    return die.passed


def _use(play: GamePlay, actor: Fighter, item: Gear, taker: Fighter, site: str) -> None:
    transfers.spend(play, actor, item)
    if taker.id != actor.id and not site:
        play.tell("trepet-fed", who=actor, taker=taker, item=item.name)
    else:
        play.tell("trepet-ate" if item.category == "provisions" else "trepet-used", who=actor, item=item.name)
    treatment = Treatment(item=item, taker=taker.id, site=site)
    if _works(play, actor, treatment):
        take_effect(play, actor, treatment)


def take_effect(play: GamePlay, actor: Fighter, treatment: Treatment) -> None:
    item, taker, site = treatment.item, play.creature(treatment.taker), treatment.site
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
