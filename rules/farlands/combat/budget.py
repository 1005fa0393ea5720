"""The actions that a turn can spend. `after` and `after_moving` give the turn once paid, or refuse."""

from functools import cache

from rules.engine.language.phrases import UNTOLD, Phrase, Refusal, say
from rules.farlands.book import Cost
from rules.farlands.character.profile import Profile
from rules.farlands.state import Fighter, GamePlay, Turn

#: Without a Full action, Agility above this gives no more attacks.
_MAIN_AGILITY = 2


@cache
def cost_name(cost: str) -> Phrase:
    return say(f"farlands-cost-{cost}")


def has_main(profile: Profile, turn: Turn) -> bool:
    return not turn.main and not (turn.extra and "one_action" in profile.flags)


def _main_only(profile: Profile, turn: Turn) -> bool:
    return turn.borrowed or "main_only" in profile.flags


def has_extra(profile: Profile, turn: Turn) -> bool:
    return not (turn.extra or _main_only(profile, turn) or (turn.main and "one_action" in profile.flags))


def on_move_left(profile: Profile, turn: Turn) -> int:
    return 0 if _main_only(profile, turn) else max(0, max(1, profile.parameter("agility")) - turn.on_move)


def can_be_full(profile: Profile, turn: Turn) -> bool:
    return not (turn.quick or _main_only(profile, turn) or "one_action" in profile.flags)


def after(profile: Profile, cost: Cost, turn: Turn | None = None) -> Turn:
    """An Extra action is paid with the Main one when nothing else is left."""
    turn = turn or profile.fighter.turn
    profile.forbid("no_actions")
    if cost == "instant":
        return turn
    if cost == "extra" and has_extra(profile, turn):
        return turn.but(extra=True)
    if cost in ("main", "extra") and has_main(profile, turn):
        return turn.but(main=True)
    if cost == "full" and not (turn.main or turn.extra) and can_be_full(profile, turn):
        return turn.but(main=True, extra=True, full=True)
    if cost == "on_move" and on_move_left(profile, turn):
        return turn.but(on_move=turn.on_move + 1)
    if cost == "quick" and profile.reactions_left and not turn.full and not _main_only(profile, turn):
        return turn.but(quick=True)
    if cost != "main":
        profile.forbid("main_only")
    if cost in ("main", "extra", "full") and not (turn.main and turn.extra):
        profile.forbid("one_action")
    if (cost == "quick" and turn.full) or (cost == "full" and turn.quick):
        raise Refusal("farlands-quick-or-full").waivable("budget")
    raise Refusal("farlands-action-spent", cost=cost_name(cost)).waivable("budget")


def commit(play: GamePlay, fighter: Fighter, turn: Turn) -> Fighter:
    """Store a turn that was worked out beforehand. Whatever is paid for breaks off a reload."""
    now = play.fresh(fighter).turn
    if now.braced or now.unseen:
        turn = turn.but(braced=now.braced, unseen=now.unseen)
    return play.change(fighter, turn=turn, reloading=0)


def pay(play: GamePlay, fighter: Fighter, cost: Cost) -> Fighter:
    fighter = play.fresh(fighter)
    turn = after(Profile(play, fighter), cost)
    if cost == "quick":
        play.change(fighter, reactions_used=fighter.reactions_used + 1)
    return fighter if cost == "instant" else commit(play, fighter, turn)


def allowances(profile: Profile, turn: Turn) -> list[tuple[int, Turn]]:
    """The metres still open with no further action, with one more, with two, and at a run."""
    speed = profile.speed.total
    found = [(turn.moves * speed - turn.metres, turn)]
    while not turn.stopped and (has_extra(profile, turn) or has_main(profile, turn)):
        turn = after(profile, "extra", turn).but(moves=turn.moves + 1)
        found.append((turn.moves * speed - turn.metres, turn))
    if turn.moves == 2 and not turn.stopped and can_be_full(profile, turn) and "no_run" not in profile.flags:
        found.append((3 * speed - turn.metres, turn.but(moves=3, full=True)))
    return found


def after_moving(profile: Profile, metres: int, turn: Turn | None = None) -> Turn:
    turn = turn or profile.fighter.turn
    profile.forbid("no_actions", "no_move")
    if turn.stopped:
        raise Refusal("farlands-movement-over").waivable("budget")
    found = allowances(profile, turn)
    for left, paid in found:
        if metres <= left and paid.moves:
            return paid.but(metres=paid.metres + metres)
    guard = profile.fighter.guard
    needed, most = guard(metres, UNTOLD), guard(max(0, found[-1][0]), UNTOLD)
    raise Refusal("farlands-too-few-metres", needed=needed, left=most).waivable("budget", "ground")


def attack_count(profile: Profile, length: int, full: bool) -> int:
    agility = max(0, profile.parameter("agility"))
    return 1 + (agility if full else min(agility, _MAIN_AGILITY)) // length


def spent_between(before: Turn, now: Turn) -> Phrase | None:
    """The name of the actions that were paid between two states of a turn."""
    if now.full and not before.full:
        return cost_name("full")
    main, extra = now.main and not before.main, now.extra and not before.extra
    if main:
        return cost_name("both" if extra else "main")
    return cost_name("extra") if extra else None
