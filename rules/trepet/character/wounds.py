"""Losing and regaining ОР, and what follows: worse wounds, pain, fainting and death."""

from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.referee import amounts
from rules.engine.referee.permits import is_waived
from rules.engine.state.world import Answer, Question
from rules.trepet.book import GamePlay, GameSight, noted, with_level
from rules.trepet.character import body, mishaps
from rules.trepet.combat import ground, pool
from rules.trepet.state import Bout, Fighter, Life

FAINT_FROM = 4


def wound(play: GamePlay, fighter: Fighter, part: str, amount: int) -> None:
    suffer(play, fighter, part, amounts.taken(play, fighter, part, amount, seen=False))


def suffer(play: GamePlay, fighter: Fighter, part: str, amount: int, *, was_awake: bool = False) -> None:
    """Lose ОР, for an amount that `amounts` has already recorded for the GM's corrections.

    `was_awake`: this very blow has felled the fighter at another part, so Mercy still holds.
    """
    fighter = play.fresh(fighter)
    left, rule = body.health(play, fighter, part), body.body_of(play, fighter).parts[part]
    if not (fighter.alive and left and amount):
        return
    tier = body.tier(play, fighter, part)
    hurt = _lose(play, fighter, part, min(amount, left))
    extra = 0
    if play.options.extra_loss and rule.kind in ("head", "torso") and amount < left:
        # The extra loss may itself reach a worse tier, which has its price too.
        while extra < min(body.tier(play, hurt, part) - tier, left - amount - 1):
            hurt, extra = _lose(play, hurt, part, 1), extra + 1
    deadly = (rule.vital and amount >= left) or body.full_pain(play, hurt).total >= body.DEADLY_PAIN
    spared = deadly and play.options.mercy and hurt.hero and (hurt.awake or was_awake)
    if spared and amount >= left:
        hurt = set_health(play, hurt, part, 1)
    _tell_wound(play, hurt, part, tier, extra)
    if spared:
        if hurt.awake:
            play.tell("trepet-spared", who=hurt)
        set_life(play, hurt, "unconscious")
    elif deadly:
        kill(play, hurt)
    elif body.pain(play, hurt) >= body.FAINTING_PAIN:
        check_faint(play, hurt, say("trepet-pain"))


def _lose(play: GamePlay, fighter: Fighter, part: str, amount: int) -> Fighter:
    scars = fighter.scars
    if play.options.lasting_wounds:
        scars = {**scars, part: scars.get(part, 0) + amount}
    wounds = {**fighter.wounds, part: fighter.wounds.get(part, 0) + amount}
    return _note_stump(play, play.change(fighter, wounds=wounds, scars=scars), part)


def _note_stump(play: GamePlay, fighter: Fighter, part: str) -> Fighter:
    if body.health(play, fighter, part) or body.body_of(play, fighter).parts[part].vital:
        return fighter
    return play.change(fighter, maimed_at={**fighter.maimed_at, part: play.scene.clock})


def _tell_wound(play: GamePlay, fighter: Fighter, part: str, old_tier: int, extra: int) -> None:
    tier, pain = body.tier(play, fighter, part), body.pain(play, fighter)
    changed = tier > old_tier or not body.health(play, fighter, part)
    seen = severity(play, fighter, part) if changed else ""
    numbers = joined(
        body.health_line(play, fighter, part),
        seen,
        say("trepet-extra-loss", amount=extra) if extra else "",
        with_level(say("trepet-pain"), pain) if pain else "",
    )
    plainly = noted(body.body_of(play, fighter).parts[part].name, seen)
    with play.secretly(fighter.side != "party" and not changed):
        play.tell("trepet-wounded", who=fighter, wound=fighter.guard(numbers, plainly))


def severity(sight: GameSight, fighter: Fighter, part: str) -> Value:
    if not body.health(sight, fighter, part):
        return say("trepet-part-lost")
    tier = body.tier(sight, fighter, part)
    return body.tier_name(tier) if tier else ""


def set_health(play: GamePlay, fighter: Fighter, part: str, value: int) -> Fighter:
    fighter = play.fresh(fighter)
    lost = body.most_health(play, fighter, part) - value
    wounds = {key: n for key, n in {**fighter.wounds, part: lost}.items() if n}
    scars = {key: min(n, 2 * wounds[key]) for key, n in fighter.scars.items() if key in wounds}
    return _note_stump(play, play.change(fighter, wounds=wounds, scars=scars), part)


def keep_parts(play: GamePlay, old: Fighter, new: Fighter) -> None:
    """A new maximum neither destroys a part nor brings one back."""
    kept = {}
    for part, lost in old.wounds.items():
        most = body.most_health(play, new, part)
        kept[part] = min(lost, most - 1) if body.health(play, old, part) else most
    play.put(new.but(wounds={part: lost for part, lost in kept.items() if lost}))


def healable(sight: GameSight, fighter: Fighter, part: str) -> int:
    """How many ОР healing could give back. A lost part does not regrow."""
    if not (fighter.alive and body.health(sight, fighter, part)):
        return 0
    return max(0, body.scarred_health(sight, fighter, part) - body.health(sight, fighter, part))


def worst_first(sight: GameSight, fighter: Fighter) -> list[str]:
    """The wounded parts that are still there, by the share of ОР lost."""
    hurt = (part for part in fighter.wounds if body.health(sight, fighter, part))
    return sorted(hurt, key=lambda part: -fighter.wounds[part] / body.most_health(sight, fighter, part))


def heal(play: GamePlay, fighter: Fighter, part: str, amount: int) -> None:
    fighter = play.fresh(fighter)
    if healable(play, fighter, part):
        amount = amounts.given(play, fighter, part, amount, seen=False)
    if gained := min(amount, healable(play, fighter, part)):
        fighter = set_health(play, fighter, part, body.health(play, fighter, part) + gained)
        numbers = say("trepet-gained", line=body.health_line(play, fighter, part), amount=gained)
        name = body.body_of(play, fighter).parts[part].name
        play.tell("trepet-healed", who=fighter, part=fighter.guard(numbers, name))


def check_faint(play: GamePlay, fighter: Fighter, cause: Value, least: int = FAINT_FROM) -> None:
    if play.fresh(fighter).awake:
        face, least = pool.risk(play, fighter, "faint", least)
        play.tell("trepet-faint-check", who=fighter, cause=cause, face=face, least=least)
        if face >= least:
            set_life(play, fighter, "unconscious")
            mishaps.note(play, fighter, "faint", (face, least))
        else:
            play.tell("trepet-holds-on", who=fighter)


def kill(play: GamePlay, fighter: Fighter) -> None:
    """A hero's death waits for the GM, without holding up the fight."""
    if not play.fresh(fighter).alive:
        return
    set_life(play, fighter, "dying" if fighter.hero else "dead")
    if fighter.hero:
        answers = tuple(Answer(value=way, label=say(f"trepet-death-{way}")) for way in ("spare", "confirm"))
        prompt = say("trepet-ask-death", who=fighter.name)
        asked = Question(
            kind="death", creature=fighter.id, for_gm=True, blocking=False, prompt=prompt, answers=answers
        )
        play.ask(asked)


def lost_vitals(sight: GameSight, fighter: Fighter) -> list[str]:
    parts = body.body_of(sight, fighter).parts
    return [key for key, part in parts.items() if part.vital and not body.health(sight, fighter, key)]


def set_life(play: GamePlay, fighter: Fighter, life: Life) -> None:
    fighter = play.fresh(fighter)
    if life == fighter.life:
        return
    play.withdraw(*(q for q in play.scene.questions if q.kind == "death" and q.creature == fighter.id))
    if life in ("awake", "unconscious"):
        for part in lost_vitals(play, fighter):
            set_health(play, fighter, part, 1)
    with play.secretly(False):
        play.tell(f"trepet-now-{life}", who=fighter)
        if life == "awake":
            _find_room(play, fighter)
        else:
            play.change(fighter, bout=Bout(opened=fighter.bout.opened, baggage=fighter.bout.baggage))
    play.change(fighter, life=life, mishap=None, statuses=() if life == "dead" else fighter.statuses)


def _find_room(play: GamePlay, fighter: Fighter) -> None:
    """Someone may be standing over the one who gets up."""
    taken = ground.taken_cells(play.known())
    if fighter.cell in taken:
        free = (cell for cell in play.map.cells() if play.map.is_open(cell) and cell not in taken)
        cell = play.map.nearest(fighter.cell, free) or fighter.cell
        play.tell("creature-placed", who=play.change(fighter, cell=cell), cell=cell.label)


def need_awake(fighter: Fighter) -> None:
    if not fighter.awake and not is_waived(fighter, "status"):
        raise Refusal("trepet-not-awake", who=fighter.name).waivable("status")


def life_name(life: Life) -> Phrase:
    return say(f"trepet-life-{life}")
