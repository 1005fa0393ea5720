"""Locks, for doors and containers alike: a key, picking or force, and what each costs in a fight."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import Field

from rules.engine.feature import Hooks
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, Value, dotted, say
from rules.engine.play import AnyPlay
from rules.engine.referee import rolls
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.state.doors import Difficulty, Lock
from rules.engine.state.items import Item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Asking, Option, Step
from rules.engine.steps.prompts import keyed_options, tried

Method: TypeAlias = Literal["key", "pick", "force"]
#: What a creature does with its hands. `handle` is opening or shutting what is not locked.
Effort: TypeAlias = Literal["handle", "key", "pick", "force", "search"]
KeyName: TypeAlias = Annotated[str, Field(description='The name of the item that opens it, or "-" for none.')]

NO_KEY = "-"
#: The events of a try that has left the lock shut.
HELD_FAST = ("lock-found", "lock-no-key", "lock-pick-failed", "lock-force-failed")
#: Outside a fight.
_MINUTES = {"pick": 5, "force": 1, "search": 10}
_PLAIN_DIFFICULTIES = {"easy": 6, "usual": 11, "hard": 16}


class LockHooks(Hooks):
    """What locks and searches ask a game. By default they cost nothing, and a plain d20 decides."""

    def price(self, sight: AnySight, actor: Any, effort: Effort) -> Value:
        """What the effort costs the creature that is up, in words. Refuse it if that cannot be paid."""
        return ""

    def pay(self, play: AnyPlay, actor: Any, effort: Effort) -> None:
        """Take the price."""

    def describe(self, sight: AnySight, actor: Any, effort: Effort) -> Value:
        """What the creature would roll, if anything. Refuse one that lacks the means."""
        return ""

    def succeeds(self, play: AnyPlay, actor: Any, effort: Effort, difficulty: Difficulty) -> bool:
        """Roll to pick, force or search. A search is secret, and must leave no mark on the sheet."""
        return rolls.look_up(play, actor, "check", 20) >= _PLAIN_DIFFICULTIES[difficulty]

    def items_at_hand(self, sight: AnySight, actor: Any) -> Sequence[Item]:
        return tuple(actor.items)


def price(sight: AnySight, actor: Creature, effort: Effort) -> Value:
    """The effort's check and cost in words. Refuses a creature that cannot make it now."""
    hooks = sight.hooks(LockHooks)
    if sight.ruleset.is_out(actor) and not is_waived(actor, "status"):
        raise Refusal("cannot-handle", who=actor.name).waivable("status")
    if not sight.in_fight:
        span = clock.show_span(_MINUTES[effort]) if effort in _MINUTES else ""
        return dotted(hooks.describe(sight, actor, effort), span)
    if sight.fight.current != actor.id or sight.blocking_question:
        raise Refusal("own-turn-only").waivable("turn")
    return dotted(hooks.describe(sight, actor, effort), hooks.price(sight, actor, effort))


def pay(play: AnyPlay, actor: Creature, effort: Effort) -> None:
    """In a fight an effort costs part of the turn, and outside one it may take minutes."""
    if play.in_fight:
        play.hooks(LockHooks).pay(play, play.fresh(actor), effort)
    elif effort in _MINUTES:
        clock.advance(play, _MINUTES[effort])


def ask_method(sight: AnySight, actor: Creature, lock: Lock | None) -> Asking[Method | None]:
    """`lock` is None unless the viewer knows the thing to be locked. Gives None for just pulling at it."""

    def hint(method: Method) -> Value:
        is_spent = lock and f"{method}:{actor.id}" in lock.failures and not sight.in_fight
        if is_spent and not is_waived(actor, "repeat"):
            raise Refusal("lock-tried-already", who=actor.name).waivable("repeat")
        return price(sight, actor, method)

    options = [
        tried(Option(m, say(f"lock-{m}"), names=(m, say(f"lock-{m}-word"))), partial(hint, m))
        for m in get_args(Method)
    ]
    if lock:
        method: Method = yield Step("method", say("ask-lock-method"), options)
        return method
    plain = tried(Option("handle", say("lock-handle")), partial(price, sight, actor, "handle"))
    chosen = yield Step("method", "", [plain, *options], default="handle", typed_only=True)
    return None if chosen == "handle" else chosen


def attempt(play: AnyPlay, actor: Creature, lock: Lock, method: Method | None, what: Value) -> Lock | None:
    """Pays for a try at a lock and tells of it. Gives None if it opens, and else the lock as it now is."""
    lock = lock.but(tried=lock.tried or not actor.hidden)
    # Outside a fight, whoever has the key uses it unasked.
    if method in (None, "key") and (method or not play.in_fight) and _has_key(play, actor, lock):
        pay(play, actor, "key")
        play.tell("lock-unlocked", who=actor, what=what)
        return None
    if method is None or method == "key":
        pay(play, actor, method or "handle")
        play.tell("lock-no-key" if method else "lock-found", who=actor, what=what)
        return lock
    hooks = play.hooks(LockHooks)
    gives = lock.difficulty != "sealed" and hooks.succeeds(play, play.fresh(actor), method, lock.difficulty)
    play.tell(f"lock-{method}-{'done' if gives else 'failed'}", who=actor, what=what)
    pay(play, actor, method)
    if gives:
        return None
    return lock.but(failures=tuple(dict.fromkeys((*lock.failures, f"{method}:{actor.id}"))))


def _has_key(play: AnyPlay, actor: Creature, lock: Lock) -> bool:
    items = play.hooks(LockHooks).items_at_hand(play, play.fresh(actor))
    return bool(lock.key and exactly(lock.key, [(item, (item.name.ru, item.name.en)) for item in items]))


def ask_lock() -> Asking[Lock]:
    """The GM's steps for a new lock, with the fields `difficulty` and `key`."""
    grades = keyed_options("difficulty", get_args(Difficulty))
    difficulty = yield Step("difficulty", say("ask-lock"), grades, default="usual")
    none = [Option(NO_KEY, say("lock-keyless"))]
    key = yield Step("key", say("ask-lock-key"), none, "text", default=NO_KEY, takes_rest=True)
    return Lock(key="" if key == NO_KEY else clean_name(key), difficulty=difficulty)
