"""Food and drink, and treatments that take their time."""

from rules.engine.language.phrases import Sum, Value
from rules.farlands.book import StatusRule
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.profile import rule_of
from rules.farlands.gear.items import Food, Gear
from rules.farlands.perils import hazards
from rules.farlands.presets import Remedy
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Need, Status

#: In minutes.
_A_FEW, _DRUNK = 5, 120


def food_of(sight: GameSight, item: Gear) -> Food | None:
    """As `hands.with_traits` gives it, without a copy: each meal looks through all the party's things."""
    return item.food or getattr(sight.ruleset.items.get(item.key), "food", None)


def needs_met_by(food: Food) -> list[Need]:
    kinds: dict[Need, bool] = {"hunger": food.feeds, "thirst": food.waters}
    return [need for need, meets in kinds.items() if meets]


def satisfy(play: GamePlay, fighter: Fighter, *needs: Need, meal: int = 0) -> None:
    fighter = statuses.lift(play, fighter, *needs)
    unmet = {need: minutes for need, minutes in fighter.unmet.items() if need not in needs}
    play.change(fighter, unmet=unmet, meal=max(meal, fighter.meal))


def administer(play: GamePlay, patient: Fighter, item: Gear, remedy: Remedy) -> None:
    """A remedy works in a few minutes, but a tincture's alcohol works at once."""
    rule = StatusRule(name=item.shown().name, internal=True)
    if earlier := play.fresh(patient).status(f"remedy:{item.key}"):
        # The GM has allowed a second dose, which must not take the place of the first.
        run_out(play, patient, earlier)
    working = Status(key=f"remedy:{item.key}", rule=rule, minutes=_A_FEW, remedy=remedy)
    statuses.inflict(play, patient, working, quietly=True)
    if item.food:
        satisfy(play, patient, *needs_met_by(item.food))
    if remedy.form == "tincture":
        _drink(play, play.fresh(patient), item.name)


def _drink(play: GamePlay, fighter: Fighter, name: Value) -> None:
    hooked = bool(fighter.status("addicted") or fighter.status("withdrawal"))
    if not checks.check(play, fighter, "fortitude", USUAL_DIFFICULTY, name):
        hooked = hooked or bool(fighter.status("drunk"))
        statuses.inflict(play, fighter, Status(key="drunk", minutes=_DRUNK))
    if hooked:
        statuses.lift(play, fighter, "withdrawal")
        statuses.inflict(play, fighter, Status(key="addicted"))


def run_out(play: GamePlay, fighter: Fighter, status: Status) -> None:
    """End a status whose minutes have run out, and apply the healing or remedy that it held back."""
    remedy = status.remedy
    if not (status.heals or remedy):
        statuses.expire(play, fighter, (status,))
        return
    statuses.lift(play, fighter, status.key, quietly=True)
    name = rule_of(play, status).name
    if remedy is None:
        harm.heal(play, fighter, Sum.of(status.heals, name))
        return
    play.tell("farlands-remedy-works", who=fighter, item=name)
    take_effect(play, fighter, remedy)


def take_effect(play: GamePlay, fighter: Fighter, remedy: Remedy) -> None:
    if remedy.health != "0":
        harm.heal(play, fighter, checks.throw(play, fighter, "healing", checks.read_dice(remedy.health)))
    if remedy.mana != "0":
        mana = checks.throw(play, fighter, "healing", checks.read_dice(remedy.mana))
        harm.restore_mana(play, fighter, mana)
    statuses.lift(play, fighter, *remedy.cures)
    if remedy.hazard:
        hazards.apply(play, fighter, play.book.hazards[remedy.hazard])
