"""Playing a planned combination: мана first, then each effect in its order, and the retreat last."""

from rules.engine.language.phrases import Sum, joined
from rules.engine.scene import footsteps
from rules.engine.state.grid import Cell
from rules.trepet.book import GamePlay, change_bout
from rules.trepet.character import body, numbers, statuses, wounds
from rules.trepet.combat import blows, formations, ground, pool
from rules.trepet.combat.attempts import Arsenal
from rules.trepet.combat.plans import Plan
from rules.trepet.gear import missiles
from rules.trepet.gear.items import Dose, Gear
from rules.trepet.state import Barrier, Fighter, Status


def play_from_pool(play: GamePlay, actor: Fighter, plan: Plan) -> None:
    attempt = plan.attempt
    pool.spend(play, change_bout(play, actor, acted=True), attempt.dice)
    if attempt.partner:
        pool.spend(play, attempt.partner, attempt.partner_dice)
    resolve(play, actor, plan)


def resolve(play: GamePlay, actor: Fighter, plan: Plan) -> None:
    attempt, book = plan.attempt, play.book
    actor = play.change(actor, mana=max(0, actor.mana - attempt.level("mana")))
    play.tell(
        "trepet-combination",
        who=joined(actor.name, attempt.partner.name if attempt.partner else "", separator=" + "),
        combination=book.label(attempt.combination),
        effects=book.listed(attempt.doses),
    )
    if not plan.targets and any(map(book.is_hostile, attempt.doses)):
        play.tell("trepet-nobody-reached")
    for dose in attempt.doses:
        if play.fresh(actor).awake:
            _apply(play, play.fresh(actor), plan, dose)
    if attempt.weapon:
        _let_fly(play, actor, attempt.weapon, plan)
    actor = play.fresh(actor)
    line = list(ground.free_line(play, actor.cell, plan.way_back, plan.retreat))
    if line and actor.awake:
        play.tell("trepet-retreated", who=actor, cell=line[-1].label)
        displace(play, actor, line[-1])


def _let_fly(play: GamePlay, actor: Fighter, weapon: Gear, plan: Plan) -> None:
    """The actor and the plan's targets still stand where they did when the combination began."""
    for target in plan.targets:
        if weapon.shoots:
            missiles.shoot(play, actor, weapon)
        elif plan.attempt.is_throw(actor, target):
            missiles.throw(play, actor, weapon, target.cell)


def _heal(play: GamePlay, patient: Fighter, part: str, dose: Dose) -> None:
    level = numbers.boon_level(play, play.fresh(patient), dose.level)
    if level.total:
        wounds.heal(play, patient, part, level.total)
    else:
        statuses.tell_no_effect(play, patient, dose.effect, level)


def _apply(play: GamePlay, actor: Fighter, plan: Plan, dose: Dose) -> None:
    kind = play.book.effects[dose.effect].kind
    if dose.effect == "damage":
        _strike(play, actor, plan)
    elif dose.effect == "taunt":
        for enemy in ground.enemies(play, actor):
            if ground.is_within(play, actor.cell, enemy.cell, dose.level):
                _harm(play, actor, plan, enemy, dose)
    elif dose.effect == "healing" and plan.cures:
        _heal(play, *plan.cures.pop(0), dose)
    elif dose.effect == "shield" and plan.shield:
        barrier = Barrier(cells=tuple(plan.shield), caster=actor.id, turns=dose.level)
        play.change_fight(barriers=(*play.fight.barriers, barrier))
        play.tell("trepet-shield-raised", cells=joined(*(c.label for c in plan.shield)), rounds=dose.level)
    elif kind == "formation":
        formations.form(play, actor, dose.effect, dose.level)
    elif kind in ("strike", "harm"):
        for target in map(play.fresh, plan.targets):
            if target.alive:
                _hinder(play, play.fresh(actor), plan, target, dose)
    elif kind in ("help", "boon", "stance"):
        for friend in plan.friends:
            benefit(play, actor, friend, dose)


def _strike(play: GamePlay, actor: Fighter, plan: Plan) -> None:
    # A multiattack is one swing, so every blow is weighed before the first lands.
    arsenal = Arsenal(play, actor, ())
    aimed = [(target, arsenal.blow(plan.attempt, target)) for target in plan.targets]
    for target, blow in aimed:
        locations = body.body_of(play, target).locations
        struck = (plan.places[target.id], *plan.swept[target.id])
        blows.land_on_each(play, actor, blow, target, (locations[place] for place in struck))
    if aimed:
        change_bout(play, actor, charging=False, straight_steps=0)


def _hinder(play: GamePlay, actor: Fighter, plan: Plan, target: Fighter, dose: Dose) -> None:
    if dose.effect == "push":
        if line := list(ground.free_line(play, target.cell, ground.away_from(actor, target), dose.level)):
            play.tell("trepet-pushed", who=target, cell=line[-1].label)
            displace(play, target, line[-1])
        else:
            play.tell("trepet-not-pushed", who=target)
    elif dose.effect == "swap" and actor.cell.distance(target.cell) > 1:
        play.tell("trepet-not-swapped", who=actor, target=target)
    elif dose.effect == "swap":
        # Someone may stand over a fallen target.
        if target.awake or target.cell not in ground.taken_cells(play):
            displace(play, target, actor.cell)
            play.change(displace(play, actor, target.cell), facing=ground.opposite(actor.facing))
            play.tell("trepet-swapped", who=actor, target=target, cell=target.cell.label)
    elif dose.effect == "knockdown":
        statuses.add(play, target, Status(key="knockdown"))
    else:
        _harm(play, actor, plan, target, dose)


def _harm(play: GamePlay, actor: Fighter, plan: Plan, target: Fighter, dose: Dose) -> None:
    level = numbers.harm_level(play, actor, plan.attempt.weapon, target, dose.level)
    if not level.total:
        statuses.tell_no_effect(play, target, dose.effect, level)
        return
    status = statuses.timed(play, dose.effect, level.total, actor, target)
    if dose.effect == "taunt":
        status = status.but(source=actor.id)
    elif dose.effect == "theft":
        status = status.but(turns=None, dice=plan.stolen[target.id], rounds=(play.fight.round + 1,))
    statuses.add(play, target, status, level)


def benefit(play: GamePlay, giver: Fighter, friend: Fighter, dose: Dose) -> None:
    if dose.effect == "defence":
        statuses.gain_defence(play, giver, friend, Sum.of(dose.level))
    elif dose.effect == "restoration":
        statuses.gain_mana(play, friend, numbers.boon_level(play, play.fresh(friend), dose.level))
    elif dose.effect == "cleansing":
        level = numbers.boon_level(play, play.fresh(friend), dose.level)
        if level.total:
            statuses.cleanse(play, friend, level.total)
        else:
            statuses.tell_no_effect(play, friend, dose.effect, level)
    else:
        statuses.add_boon(play, giver, friend, dose.effect, dose.level)


def displace(play: GamePlay, fighter: Fighter, cell: Cell) -> Fighter:
    """Move without a step: no МП are spent and nothing is provoked."""
    footsteps.arrive(play, change_bout(play, fighter, moved=True, straight_steps=0, provoked=()), cell)
    return play.fresh(fighter)
