"""Damage and healing: wounds, pain shock, unconsciousness and death."""

from collections.abc import Iterable
from math import ceil

from rules.engine.language.phrases import Sum, Value, joined, say
from rules.engine.referee import amounts
from rules.engine.referee.permits import is_waived_now
from rules.engine.state.world import Answer, Question
from rules.farlands.book import Drain
from rules.farlands.character import checks, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, Status
from rules.features.bestiary import facts

_PAIN_DIFFICULTY = 13
#: The rounds from choking to death.
_LAST_ROUNDS = 3
_FIRE = facts.Cause(frozenset({"fire"}))


def health_of(profile: Profile) -> Value:
    return say("farlands-health-of", health=profile.fighter.health, most=profile.max_health)


def condition_of(profile: Profile) -> int:
    """A fighter's health as a grade: 4 is unhurt, 3 to 1 are its thirds, and 0 is down."""
    health, most = profile.fighter.health, profile.max_health
    if health <= 0 or profile.fighter.dead:
        return 0
    return 4 if health >= most else ceil(3 * health / most)


def death_threshold(fighter: Fighter) -> int:
    return 5 + (fighter.rank("build") + fighter.rank("vitality")) * fighter.level


def _tell_health(play: GamePlay, code: str, fighter: Fighter, amount: int, working: Value) -> None:
    profile = Profile(play, fighter)
    left = fighter.guard(health_of(profile), say(f"health-{condition_of(profile)}"))
    below = joined("↳", working, separator=" ") if working else ""
    play.tell(code, who=fighter, amount=amount, health=left, working=below)


def hurt(play: GamePlay, fighter: Fighter, amount: int, working: Value = "", shock: bool = True) -> int:
    """Gives the damage dealt. Without `shock`, the caller tests for pain shock after the wound's effects."""
    before = play.fresh(fighter)
    if before.dead:
        return amount
    if (right := amounts.taken(play, fighter, "health", amount)) != amount:
        amount, working = right, say("correction-term")
    excess = max(0, amount - before.health)
    counted = excess if before.health == 0 or play.options.death == "tally" else 0
    fighter = play.change(before, health=max(0, before.health - amount), overkill=before.overkill + counted)
    if play.in_fight:
        play.change(fighter, round=fighter.round.but(damage=fighter.round.damage + amount))
    _tell_health(play, "farlands-hurt", fighter, amount, working)
    if not amount:
        return 0
    statuses.cure(play, fighter, "damage")
    felled_for_good = before.health > 0 and 2 * excess > Profile(play, fighter).max_health
    is_crushed = felled_for_good and play.options.death != "tally"
    fatal = is_crushed or fighter.overkill >= death_threshold(fighter)
    # A hero falls before the GM is asked; anyone else just dies.
    if fighter.hero or not fatal:
        notice(play, before)
    if fatal:
        kill(play, fighter)
    if shock:
        risk_pain_shock(play, fighter, amount)
    return amount


def hurt_by(play: GamePlay, fighter: Fighter, damage: Sum, tags: Iterable[str]) -> None:
    """Damage that is no attack, such as a blast's. `tags` are what it counts as for the fighter's facts."""
    answering = facts.answering(play, fighter, facts.Cause(frozenset(tags))) if damage.total > 0 else {}
    damage = facts.changed(damage, answering.values())
    dealt = hurt(play, fighter, damage.total, damage)
    facts.set_off(play, fighter, answering, is_wounded=dealt > 0)


def notice(play: GamePlay, before: Fighter) -> None:
    """Tell what a change of health has brought about."""
    now = play.fresh(before)
    if now.health == 0:
        statuses.knock_down(play, now, quietly=True)
        if before.health > 0 and not now.dead:
            play.tell("farlands-fell", who=now)
        return
    if before.health == 0:
        play.change(now, overkill=0, dead=False)
        play.withdraw(*death_questions(play, now))
        play.tell("farlands-came-round", who=now)
    was, wounded = (Profile(play, fighter).has("wounded") for fighter in (before, now))
    if was != wounded:
        code = "farlands-status-set" if wounded else "farlands-status-lifted"
        play.tell(code, who=now, status=play.book.statuses["wounded"].name)


def follow_maxima(play: GamePlay, before: Fighter) -> None:
    """Health and mana move as their maxima have, but that alone neither fells nor wakes anyone."""
    now = play.fresh(before)
    was, profile = Profile(play, before), Profile(play, now)
    health = now.health and max(1, now.health + profile.max_health - was.max_health)
    play.change(now, health=health, mana=max(0, now.mana + profile.max_mana - was.max_mana))
    notice(play, before)


def fit_health(play: GamePlay, profile: Profile, had_any: bool = False) -> None:
    """Cut health to a lowered maximum. `had_any` says that the old maximum was above 0."""
    fighter, most = profile.fighter, profile.max_health
    if fighter.health > most:
        play.change(fighter, health=most)
        notice(play, fighter)
    if not most and (fighter.health or had_any):
        kill(play, fighter, ask=True)


def restore_mana(play: GamePlay, fighter: Fighter, amount: Sum) -> None:
    fighter = play.fresh(fighter)
    amount = amounts.shown(amount, amounts.given(play, fighter, "mana", amount.total))
    play.change(fighter, mana=min(Profile(play, fighter).max_mana, fighter.mana + amount.total))
    play.tell("farlands-mana-restored", who=fighter, amount=amount)


def risk_pain_shock(play: GamePlay, fighter: Fighter, blow: int) -> None:
    """A fight counts the round's damage, and outside one the last `blow` counts alone."""
    fighter = play.fresh(fighter)
    profile, this_round = Profile(play, fighter), fighter.round
    standing = fighter.health > 0 and "senseless" not in profile.flags and not profile.has("stunned")
    taken = this_round.damage if play.in_fight else blow
    if standing and not this_round.shock_tested and 2 * taken >= profile.max_health:
        if play.in_fight:
            play.change(fighter, round=this_round.but(shock_tested=True))
        if not checks.check(play, fighter, "fortitude", _PAIN_DIFFICULTY, say("farlands-pain-shock")):
            statuses.inflict(play, fighter, Status(key="stunned", turns=1))


def heal(play: GamePlay, fighter: Fighter, amount: Sum, magic: bool = False) -> None:
    before = play.fresh(fighter)
    if before.dead:
        return
    amount = amounts.shown(amount, amounts.given(play, fighter, "health", amount.total))
    health = min(Profile(play, before).max_health, before.health + amount.total)
    working = amount if any(term.label for term in amount.terms) else ""
    _tell_health(play, "farlands-healed", play.change(before, health=health), amount.total, working)
    means = {"healing", "magic"} if magic else {"healing"}
    statuses.lift_where(play, fighter, lambda rule: not means.isdisjoint(rule.cures))
    notice(play, before)


def death_questions(play: GamePlay, fighter: Fighter) -> list[Question]:
    return [q for q in play.scene.questions if q.kind == "death" and q.creature == fighter.id]


def kill(play: GamePlay, fighter: Fighter, ask: bool = False) -> None:
    """A hero's death waits for the GM's word, and with `ask` so does anyone's."""
    if fighter.hero and play.options.death == "heroes_fall":
        return
    if not (fighter.hero or ask):
        die(play, fighter)
    elif not death_questions(play, fighter):
        play.tell("farlands-at-deaths-door", who=fighter)
        answers = tuple(Answer(value=v, label=say(f"farlands-death-{v}")) for v in ("dies", "lives"))
        prompt = say("farlands-ask-death", who=fighter.name)
        question = Question(kind="death", creature=fighter.id, prompt=prompt, answers=answers)
        play.ask(question.but(for_gm=True, blocking=False))


def die(play: GamePlay, fighter: Fighter) -> None:
    play.withdraw(*(q for q in play.scene.questions if q.creature == fighter.id and not q.blocking))
    play.change(fighter, dead=True, health=0, statuses=(Status(key="prone"),))
    play.tell("farlands-died", who=fighter)


def rule_on_death(play: GamePlay, fighter: Fighter, dies: bool) -> None:
    if dies:
        die(play, fighter)
    else:
        play.tell("farlands-spared", who=play.change(fighter, overkill=0))
        statuses.lift(play, fighter, "asleep")


def _bout(play: GamePlay, fighter: Fighter, status: Status, name: Value, drain: Drain) -> None:
    difficulty = status.difficulty or USUAL_DIFFICULTY
    if not (drain.save and checks.secret_check(play, fighter, drain.save, difficulty, name)):
        dice = checks.throw(play, fighter, "harm", checks.Dice(status.level, drain.faces), name)
        fire = facts.answering(play, fighter, _FIRE) if status.key == "burning" else {}
        dice = facts.changed(dice, fire.values())
        # A round's stun would be lost among the hours that pass outside a fight.
        dealt = hurt(play, fighter, dice.total, joined(name, dice, separator=": "), shock=play.in_fight)
        facts.set_off(play, fighter, fire, is_wounded=dealt > 0)


def suffer(play: GamePlay, fighter: Fighter, rounds: int, least_interval: int = 1) -> None:
    """Bleeding and poison hurt once their interval is over. Only the statuses on `fighter` as given count."""
    if play.fresh(fighter).status("petrified"):
        return
    for status, rule in Profile(play, play.fresh(fighter)).conditions.values():
        if rule.drain is None or fighter.status(status.key) is None or play.fresh(fighter).dead:
            continue
        interval = max(status.interval, least_interval)
        due, elapsed = divmod(min(status.elapsed, interval - 1) + rounds, interval)
        left = status.bouts and status.bouts - bool(due)
        statuses.put(play, fighter, status.but(elapsed=elapsed, bouts=left))
        if due:
            _bout(play, fighter, status, rule.name, rule.drain)
        if left == 0:
            statuses.lift(play, fighter, status.key)


def choke(play: GamePlay, fighter: Fighter) -> None:
    """One round without air: breath runs out, then a save that grows harder is lost, and then life."""
    fighter = play.fresh(fighter)
    status = fighter.status("suffocating")
    if status is None or status.bouts == 0 or fighter.status("petrified"):
        return
    status = status.but(elapsed=status.elapsed + 1)
    if fighter.health == 0:
        status = status.but(bouts=(status.bouts or _LAST_ROUNDS + 1) - 1)
    elif (over := status.elapsed - statuses.breath(fighter)) > 0:
        difficulty = (status.difficulty or USUAL_DIFFICULTY) + over - 1
        name = play.book.statuses[status.key].name
        if not checks.secret_check(play, fighter, "fortitude", difficulty, name):
            status = status.but(bouts=_LAST_ROUNDS)
            play.change(fighter, health=0)
            notice(play, fighter)
    statuses.put(play, fighter, status if play.fresh(fighter).health == 0 else status.but(bouts=None))
    if status.bouts == 0:
        kill(play, fighter)


def drain(play: GamePlay, fighter: Fighter) -> None:
    """Apply whatever takes or gives health as a turn starts."""
    suffer(play, play.fresh(fighter), 1)
    choke(play, fighter)
    recovery = Profile(play, play.fresh(fighter)).modify(Sum(terms=()), "recovery")
    if recovery.total > 0:
        heal(play, fighter, recovery)
    elif recovery.total < 0:
        loss = Sum(terms=tuple(term.but(amount=-term.amount) for term in recovery.terms))
        hurt(play, fighter, loss.total, loss)


def bears(play: GamePlay, fighter: Fighter, limb: str) -> bool:
    """Whether a limb can be used now. A broken one takes a save, once a turn in a fight, and then hurts."""
    fighter = play.fresh(fighter)
    fracture = fighter.status(limb)
    if fracture is None or limb in fighter.turn.braced:
        return fighter.turn.braced.get(limb, True) or is_waived_now(play, fighter, "status")
    name = play.book.statuses[limb].name
    days = fracture.level - 1
    passed = checks.check(play, fighter, "fortitude", 21 - days, name)
    if play.in_fight:
        play.change(fighter, turn=fighter.turn.but(braced={**fighter.turn.braced, limb: passed}))
    if passed:
        dice = checks.throw(play, fighter, "harm", checks.Dice(1, 6), name)
        hurt(play, fighter, dice.total, joined(name, dice, separator=": "))
    return passed and Profile(play, play.fresh(fighter)).can_act
