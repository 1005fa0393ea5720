"""What doors, locks and searches cost in «Трепет», and their dice."""

from collections.abc import Sequence
from typing import Literal

from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.referee.permits import is_waived, is_waived_now
from rules.engine.scene.locks import Effort, LockHooks
from rules.engine.state.doors import Difficulty
from rules.trepet.book import GamePlay, GameSight, change_bout
from rules.trepet.character import checks, numbers
from rules.trepet.combat import pool
from rules.trepet.gear import containers
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter

#: These take 1 МП and no check. The other efforts take the rest of the turn.
_QUICK = ("handle", "key")
#: Lucky faces more on the creature's own die.
_SHIFTS = {"easy": 1, "usual": 0, "hard": -1}
_TOOL = "lockpicks"


def _dice(sight: GameSight, actor: Fighter, effort: Effort) -> list[checks.NamedDie]:
    kind: Literal["physical", "mental"] = "physical" if effort == "force" else "mental"
    known = checks.dice_of(sight, actor)
    own = [die for die in known if die.id == kind]
    if not own:
        raise Refusal("trepet-lock-no-die", who=actor.name, die=sight.book.dice[kind].name)
    if effort != "pick":
        return own
    tools = [d for d in known if d.item and d.item.key == _TOOL and not checks.hindrance(sight, actor, d)]
    if not tools and not is_waived(actor, "supply"):
        raise Refusal("trepet-lock-no-picks", who=actor.name).waivable("supply")
    return own + tools[:1]


class TrepetLockHooks(LockHooks):
    def price(self, sight: GameSight, actor: Fighter, effort: Effort) -> Value:
        if numbers.mp_left(sight, actor) < 1:
            raise Refusal("trepet-lock-no-mp").waivable("budget")
        if effort in _QUICK:
            return say("trepet-cost", cost=1)
        if any(throw.spent for throw in actor.bout.pool) and not is_waived_now(sight, actor, "budget"):
            raise Refusal("trepet-lock-dice-spent").waivable("budget")
        return say("trepet-lock-rest-of-turn")

    def pay(self, play: GamePlay, actor: Fighter, effort: Effort) -> None:
        bout = actor.bout
        if effort in _QUICK:
            change_bout(play, actor, mp_spent=bout.mp_spent + 1, acted=True)
        else:
            spent = tuple(throw.but(spent=True) for throw in bout.pool)
            change_bout(
                play, actor, mp_spent=bout.mp_spent + numbers.mp_left(play, actor), pool=spent, acted=True
            )

    def describe(self, sight: GameSight, actor: Fighter, effort: Effort) -> Value:
        return "" if effort in _QUICK else checks.spelt(_dice(sight, actor, effort))

    def succeeds(self, play: GamePlay, actor: Fighter, effort: Effort, difficulty: Difficulty) -> bool:
        own, *tools = _dice(play, actor, effort)
        own = own._replace(faces=frozenset(pool.stretched(set(own.faces), _SHIFTS[difficulty])))
        if effort != "search":
            passed = checks.roll(play, actor, [own, *tools])
            # A check that ОО mend later would open nothing.
            play.change(actor, failed_check=())
            return passed
        die = checks.throw(pool.begin(play, actor, "check"), own.name, own.faces)
        shown = pool.show_face(die.name, die.face, die.passed)
        play.tell("trepet-check-passed" if die.passed else "trepet-check-failed", who=actor, dice=shown)
        return die.passed

    def items_at_hand(self, sight: GameSight, actor: Fighter) -> Sequence[Gear]:
        return [item for item in actor.items if not containers.out_of_reach(sight, actor, item)]
