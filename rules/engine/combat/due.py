"""What plays itself: a turn that has a plan or is left to tactics, or a question that was answered ahead.

A feature lists a `DueRule`. The table plays whatever is due, one entry each, and that run is a chain.
"""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

from rules.engine.action import Action
from rules.engine.combat import sides
from rules.engine.play import AnyPlay
from rules.engine.scene import groups
from rules.engine.sight import AnySight, Sight, Viewer
from rules.engine.state.world import Creature, Fight, Question, Record, World

#: A turn that is still due after this many entries is going round in circles.
_MOST_ENTRIES = 60


class Due(NamedTuple):
    action: Action
    #: Whose knowledge the action may use. The engine turns it to the right group.
    viewer: Viewer
    #: A post that is published first, as an entry of its own in its author's name.
    post: Action | None = None
    #: The creature whose player wrote the post. Empty if the GM did.
    writer: str = ""


@dataclass(frozen=True)
class DueRule:
    """An extension that says what is due. Its functions get a sight that sees everything."""

    #: What plays this creature's turn. It is the sight's `current`, even if it is hidden, or else an ally
    #: who may go ahead of that one.
    turn: Callable[[AnySight, Any], Due | None] | None = None
    question: Callable[[AnySight, Question], Due | None] | None = None
    #: Runs after an undo, with the world before it and the types of the undone actions.
    undone: Callable[[AnyPlay, World[Any, Any], Set[str]], None] | None = None
    #: A lower rank is asked first.
    rank: int = 0


class Chain(Record):
    """The turns that are playing one after another in a scene, whose id it has."""

    kind: ClassVar[str] = "chain"
    #: The turn that the chain has come to. If another is open, a person has played since.
    turn: str
    #: The chain pauses when this round opens.
    last_round: int
    entries: int = 0
    paused: bool = False

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self.but(entries=0) if self.paused else None


class Halt(Record):
    """The turns and questions of a scene, whose id it has, that wait for a person although they are due."""

    kind: ClassVar[str] = "halt"
    subjects: tuple[str, ...]

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return None


def everywhere(sight: AnySight) -> dict[str, Due]:
    """What is due in every group, by the id of its turn or question, in the order to play it."""
    whole = Sight(sight.ruleset, sight.world, Viewer(gm=True))
    return {subject: found for group in groups.each(whole) for subject, found in _here(group)}


def turn_ahead(whole: AnySight, ally: Creature) -> str:
    """Stands for the id of a turn that the ally may take ahead of the open one."""
    return f"{open_turn(whole.fight)}:{ally.id}"


def will_play(whole: AnySight, ally: Creature) -> bool:
    """Whether this ally of whoever is up will take its turn with nobody asked."""
    halted = whole.record(Halt, whole.scene_id)
    if halted and turn_ahead(whole, ally) in halted.subjects:
        return False
    return any(rule.turn and rule.turn(whole, ally) for rule in whole.ruleset.extensions(DueRule))


def is_paused(sight: AnySight) -> bool:
    chain = sight.record(Chain, sight.scene_id)
    return bool(chain and chain.paused and sight.in_fight and chain.turn == open_turn(sight.fight))


def open_turn(fight: Fight) -> str:
    """The id of the turn that the party waits on, although the GM's sight may have put up an owed one."""
    return (fight.interrupted or fight.up).id


def go_on(play: AnyPlay) -> None:
    """Lifts the pause, for one round."""
    play.keep(Chain(id=play.scene_id, turn=open_turn(play.fight), last_round=play.fight.round + 1))


def halt(play: AnyPlay) -> None:
    """Leaves all that is due now, in any group, to a person."""
    for group in groups.each(Sight(play.ruleset, play.world, Viewer(gm=True))):
        if subjects := tuple(subject for subject, _ in _here(group)):
            earlier = group.record(Halt, group.scene_id)
            kept = earlier.subjects[-_MOST_ENTRIES:] if earlier else ()
            play.keep(Halt(id=group.scene_id, subjects=(*kept, *subjects)))


def release(play: AnyPlay, subject: str) -> None:
    """A person has asked for this turn or question to play itself after all."""
    if (halted := play.record(Halt, play.scene_id)) and subject in halted.subjects:
        play.keep(halted.but(subjects=tuple(other for other in halted.subjects if other != subject)))


def after_undo(play: AnyPlay, before: World[Any, Any], actions: Set[str]) -> None:
    """What has been undone does not play itself again."""
    for rule in play.ruleset.extensions(DueRule):
        if rule.undone:
            rule.undone(play, before, actions)
    halt(play)


def follow(play: AnyPlay, before: AnySight) -> None:
    """Notes an entry that played itself. After a whole round of those, the chain pauses."""
    chain = play.record(Chain, play.scene_id)
    turn = open_turn(play.fight) if play.in_fight and before.in_fight else None
    if turn is None or not (coming := dict(_here(play))):
        if chain:
            play.discard(chain)
        return
    began = before.fight
    if chain is None or chain.turn != open_turn(began):
        # A round that someone has played in by hand was seen, so the pause comes after the next.
        gone = (c for c in before.combatants if c.id not in (began.current, *began.queue))
        was_seen = any(not (c.hidden or play.ruleset.is_out(c)) for c in gone)
        chain = Chain(id=play.scene_id, turn=turn, last_round=began.round + 1 + was_seen)
    entries = chain.entries + 1 if chain.turn == turn else 0
    pauses = turn in coming and play.fight.round >= chain.last_round
    play.keep(chain.but(turn=turn, entries=entries, paused=chain.paused or pauses))
    if pauses:
        play.tell("chain-paused")
        play.place_events()
    if entries > _MOST_ENTRIES:
        halt(play)


def _here(sight: AnySight) -> Iterator[tuple[str, Due]]:
    if not (sight.in_fight or sight.scene.questions):
        return
    rules = sorted(sight.ruleset.extensions(DueRule), key=lambda rule: rule.rank)
    halted = sight.record(Halt, sight.scene_id)
    for subject, answers in _asked(
        Sight(sight.ruleset, sight.world, Viewer(True, scene=sight.scene_id)), rules
    ):
        if not (halted and subject in halted.subjects) and (found := next(filter(None, answers), None)):
            yield subject, found._replace(viewer=replace(found.viewer, scene=sight.scene_id, by_itself=True))


def _asked(whole: AnySight, rules: list[DueRule]) -> Iterator[tuple[str, Iterator[Due | None]]]:
    """Each open question and turn, with what the rules say of it. An owed turn comes before the open one."""
    for question in sorted(whole.scene.questions, key=lambda question: not question.blocking):
        yield question.id, (rule.question(whole, question) for rule in rules if rule.question)
    if not whole.in_fight or whole.blocking_question or is_paused(whole):
        return
    owed = [Sight.of(whole.ruleset, whole.world, whole.viewer)] if whole.fight.owed else []
    for sight in (*owed, whole):
        if (up := sight.current) and not sight.fight.lender:
            yield sight.fight.turn, (rule.turn(sight, up) for rule in rules if rule.turn)
    for ally in sides.may_act(whole)[1:]:
        yield turn_ahead(whole, ally), _going_ahead(whole, ally, rules)


def _going_ahead(whole: AnySight, ally: Creature, rules: list[DueRule]) -> Iterator[Due]:
    """An ally whose turn will play itself need not wait for whoever is up. It is due once it has the turn."""
    for rule in rules:
        if rule.turn and (found := rule.turn(whole, ally)):
            yield Due(whole.ruleset.actions["take_turn"].read({"actor": ally.id}), found.viewer)
