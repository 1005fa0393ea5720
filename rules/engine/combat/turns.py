"""Initiative, rounds and whose turn it is."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from rules.engine.combat import bands, owed_turns
from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.language.phrases import Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee import permits, rolls
from rules.engine.scene import fog
from rules.engine.sight import AnySight
from rules.engine.state.posted_scenes import PostedScene
from rules.engine.state.world import Creature, Side

# Entered dice can tie for ever; after this many roll-offs, arrival decides.
_ROLL_OFFS = 5
#: Under fog this many cells from the party, a creature lies in ambush. Farther off, it is elsewhere.
_AMBUSH_CELLS = 6


def at_hand(sight: AnySight) -> list[Creature]:
    """The creatures that a fight would start with: all but those far off in the fog."""
    party = [creature.cell for creature in sight.companions]
    return [
        creature
        for creature in sight.creatures
        if not creature.fogged or any(creature.cell.distance(cell) <= _AMBUSH_CELLS for cell in party)
    ]


def start_fight(play: AnyPlay, surprised: Side | None = None, chosen: Sequence[Creature] = ()) -> None:
    """Starts a fight, by default of those `at_hand`. The others join when they come into view."""
    present = chosen or at_hand(play)
    combatants = [creature for creature in present if not play.ruleset.is_dead(creature)]
    ids = bands.together(play, (creature.id for creature in combatants))
    play.change_scene(fight=play.ruleset.fight_type(order=ids, surprised=surprised), hold=None)
    play.tell("fight-started")
    if posted_scene := play.record(PostedScene, play.scene_id):
        play.discard(posted_scene)
    if surprised:
        play.tell("side-surprised", side=surprised)
    # Whoever is heard in the dark must not begin as a lurker.
    fog.uncover(play)
    for creature in combatants:
        _enter(play, creature)
    next_turn(play)


def enlist(play: AnyPlay, creature: Creature) -> None:
    """Add a latecomer. It acts in this round only if its place has not gone by."""
    play.change_fight(order=(*play.fight.order, creature.id))
    _enter(play, creature)
    if play.fight.round >= play.hooks(TurnHooks).initiative_round(play):
        ranks = play.fight.ranks
        shared = [ranks[c.id] for c in play.combatants if c.id in ranks and bands.are_mates(c, creature)]
        _arrange(play, {**ranks, creature.id: shared[0] if shared else _rank(play, creature)})
    else:
        play.change_fight(order=bands.together(play, play.fight.order))
    fight = play.fight
    place, up = fight.order.index, (fight.interrupted or fight.up).creature
    if up in fight.order and up not in fight.waited and place(creature.id) > place(up):
        queue = sorted((*fight.queue, creature.id), key=lambda name: (name in fight.waited, place(name)))
        play.change_fight(queue=tuple(queue))


def close_ranks(play: AnyPlay, band: Sequence[Creature]) -> None:
    """A band made in a fight takes the place of its first member in view. Nobody gains or loses a turn."""
    fight, ids = play.fight, {creature.id for creature in band}
    if not (fighting := [creature for creature in play.combatants if creature.id in ids]):
        return
    first = bands.leader(fighting)

    def gathered(names: tuple[str, ...], at: int) -> tuple[str, ...]:
        ahead = [name for name in names[:at] if name not in ids]
        behind = [name for name in names[at:] if name not in ids]
        return (*ahead, *(name for name in names if name in ids), *behind)

    ranks = dict(fight.ranks)
    if first.id in ranks:
        ranks |= {creature.id: ranks[first.id] for creature in fighting}
    due = [name for name in fight.queue if name in ids and not play.creature(name).hidden]
    at = fight.queue.index(due[0]) if due and fight.current not in ids else 0
    queue = gathered(fight.queue, at)
    play.change_fight(ranks=ranks, order=gathered(fight.order, fight.order.index(first.id)), queue=queue)


def enlist_unfogged(play: AnyPlay, before: Mapping[str, Creature]) -> None:
    """Whoever has come out of the fog since `before` joins the fight."""
    if not play.in_fight:
        return
    for name, was in before.items():
        now = play.find(name) if was.fogged and name not in play.fight.order else None
        if now and not now.hidden and now.scene == play.scene_id and not play.ruleset.is_dead(now):
            play.tell("creature-enlisted", who=now)
            enlist(play, now)


def dismiss(play: AnyPlay, creature: Creature) -> None:
    """Take a creature out of the order. If it was up, `settle` passes the turn."""
    fight = play.fight
    play.change_fight(
        order=tuple(name for name in fight.order if name != creature.id),
        queue=tuple(name for name in fight.queue if name != creature.id),
        ranks={name: rank for name, rank in fight.ranks.items() if name != creature.id},
        ambushers=tuple(name for name in fight.ambushers if name != creature.id),
    )


def end_turn(play: AnyPlay) -> None:
    if permits.close_turn(play):
        return
    creature, is_behind = play.current, _is_behind(play)
    _close_turn(play, creature)
    if is_behind:
        play.change_fight(turn=play.chance.new_id())
    if not (is_behind and _begin_turn(play, play.current)):
        next_turn(play)


def postpone_turn(play: AnyPlay) -> None:
    """Whoever is up acts last in this round instead, through `TurnHooks.resume_turn`."""
    if permits.close_turn(play):
        return
    fight = play.fight
    # A turn that was owed may have outlasted its round, and then waits for the creature's place in this one.
    queue = fight.queue if fight.current in fight.queue else (*fight.queue, fight.current)
    play.change_fight(queue=queue, waited=(*fight.waited, fight.current))
    _drop_ambusher(play, fight.current)
    next_turn(play)


def cut_in(play: AnyPlay, creature: Creature) -> None:
    """Gives the creature a turn now. The turn that it interrupts goes on afterwards."""
    owed_turns.step_back(play)
    fight = play.fight
    if not (creature.hidden or fight.interrupted):
        both = (creature.id, fight.current)
        play.change_fight(queue=(*both, *fight.queue), waited=(*fight.waited, *both))
        next_turn(play)
        return
    if fight.interrupted:
        play.change_fight(owed=(fight.up, *fight.owed))
        owed_turns.resume(play)
    owed_turns.owe(play, creature)


def next_turn(play: AnyPlay) -> None:
    """Gives the turn to the next who can act, or stops after a whole round in which nobody could."""
    with play.secretly(False):
        opened = False
        while play.kept_up or not _is_decided(play):
            if play.fight.interrupted:
                _resume(play)
                return
            if play.fight.queue:
                if _open_turn(play):
                    return
            elif opened:
                play.change_fight(current=None, turn=play.chance.new_id())
                play.turn_starts_at = len(play.events)
                play.tell("nobody-can-act")
                return
            else:
                _open_round(play)
                opened = not _is_surprise_round(play)
        finish_fight(play)


def finish_fight(play: AnyPlay) -> None:
    with play.secretly(False):
        standing = _standing_sides(play)
        winner = standing.pop() if _is_decided(play) and standing else "none"
        play.tell("fight-ended", winner=winner, rounds=play.fight.round)
        if left := [c.name for c in play.combatants if lurks(play, c) and not play.ruleset.is_out(c)]:
            with play.secretly():
                play.tell("lurkers-left", who=joined(*left))
        play.withdraw(*(question for question in play.scene.questions if question.blocking))
        for creature in play.combatants:
            with play.secretly(creature.hidden):
                permits.lapse(play, play.fresh(creature))
                play.hooks(TurnHooks).leave_fight(play, play.fresh(creature))
        play.change_scene(fight=None)
        play.turn_starts_at = None


def settle(play: AnyPlay) -> None:
    """After any action: end a fight that is decided, and pass a turn that nobody can take."""
    permits.settle(play)
    if play.in_fight and play.fight.lurkers:
        _notice_lurkers(play)
    if play.in_fight and not play.blocking_question and not play.holds_turn:
        _move_on(play)
    if play.in_fight and (play.fight.owed or play.fight.interrupted):
        _settle_owed(play)
    for after_action in play.ruleset.after_action:
        after_action(play)


def lurks(sight: AnySight, creature: Creature) -> bool:
    return creature.hidden and creature.id in sight.fight.lurkers


def _notice_lurkers(play: AnyPlay) -> None:
    """A lurker that has come into view counts for its side from now on, even if it fell in doing so."""
    lurkers = play.fight.lurkers
    if seen := [c for c in play.combatants if c.id in lurkers and not c.hidden]:
        sides = _standing_sides(play) | {creature.side for creature in seen}
        left = tuple(c.id for c in play.combatants if lurks(play, c))
        play.change_fight(lurkers=left, contested=play.fight.contested or len(sides) > 1)


def _settle_owed(play: AnyPlay) -> None:
    owed_turns.step_back(play)
    for turn in play.fight.owed:
        creature = play.find(turn.creature or "")
        if creature is None or creature.id not in play.fight.order:
            owed_turns.drop(play, turn.creature)
        elif not (turn.lender or play.hooks(TurnHooks).can_act(play, creature)):
            owed_turns.drop(play, turn.creature)
            _close_turn(play, creature)
    if play.blocking_question or play.holds_turn or play.fight.interrupted:
        return
    _move_on(play)
    if play.in_fight:
        owed_turns.interrupt(play)


def _resume(play: AnyPlay) -> None:
    """Returns to the open turn, once an owed turn has ended."""
    was_seen = bool(play.current and not play.current.hidden)
    owed_turns.resume(play)
    if not owed_turns.interrupt(play) and play.current:
        play.turn_starts_at = len(play.events) if was_seen else None
        with play.secretly(not was_seen):
            play.tell("turn-returned", who=play.current)
    if not play.blocking_question:
        _move_on(play)


def _move_on(play: AnyPlay) -> None:
    if play.fight.lender and play.fight.current not in play.fight.order:
        permits.close_turn(play)
    current = play.fight.current
    if _is_decided(play):
        finish_fight(play)
    elif current and current not in play.fight.order:
        next_turn(play)
    elif (
        current
        and not play.hooks(TurnHooks).can_act(play, play.current)
        and not _is_lent_despite_status(play)
    ):
        end_turn(play)
    elif current and play.creature(current).hidden and not play.fight.interrupted:
        _pass_over_vanished(play)


def _pass_over_vanished(play: AnyPlay) -> None:
    """Whoever is up has vanished. The rest of that turn is owed, so the party cannot tell its length."""
    _owe_open_turn(play, first=True)
    if lender := play.fight.lender:
        play.change_fight(current=lender, lender=None, turn=play.chance.new_id())
        if play.current:
            play.tell("turn-returned", who=play.current)
        _move_on(play)
    else:
        next_turn(play)


def _owe_open_turn(play: AnyPlay, *, first: bool = False) -> None:
    fight = play.fight
    play.change_fight(owed=(fight.up, *fight.owed) if first else (*fight.owed, fight.up))
    if _is_surprise_round(play) and not fight.lender:
        play.change_fight(ambushers=(*fight.ambushers, fight.current))


def _is_surprise_round(sight: AnySight) -> bool:
    """Whether this round comes before initiative. The surprised sit it out, so nobody seen may be up."""
    return bool(sight.fight.round < sight.hooks(TurnHooks).initiative_round(sight))


def _is_behind(sight: AnySight) -> bool:
    """Whether whoever is up is still on last round's turn, and their place in this round has gone by."""
    fight = sight.fight
    return (
        fight.current in fight.ambushers
        and fight.current not in fight.queue
        and not _is_surprise_round(sight)
    )


def _is_lent_despite_status(play: AnyPlay) -> bool:
    """Whether the GM has lent the turn to a creature that is in no state to take it."""
    up: Any = play.current
    return bool(play.fight.lender) and permits.is_waived(up, "status")


def _enter(play: AnyPlay, creature: Creature) -> None:
    lurkers = [c.id for c in play.combatants if c.hidden and (c.id == creature.id or not play.fight.round)]
    play.change_fight(lurkers=tuple(dict.fromkeys((*play.fight.lurkers, *lurkers))))
    play.change_fight(contested=play.fight.contested or len(_standing_sides(play)) > 1)
    with play.secretly(creature.hidden):
        play.hooks(TurnHooks).enter_fight(play, play.fresh(creature))


def _rank(play: AnyPlay, creature: Creature) -> tuple[int, ...]:
    with play.secretly(creature.hidden):
        return play.hooks(TurnHooks).roll_initiative(play, play.fresh(creature))


def _roll_initiative(play: AnyPlay) -> None:
    for creature in play.combatants:
        if play.ruleset.is_dead(creature):
            dismiss(play, creature)
    by_leader = {bands.leader(band).id: band for band in bands.grouped(play.combatants)}
    ranks = {name: _rank(play, play.creature(name)) for name in by_leader}
    for _ in range(_ROLL_OFFS):
        shared = Counter(ranks.values())
        in_view = Counter(rank for name, rank in ranks.items() if not play.creature(name).hidden)
        for name in [name for name, rank in ranks.items() if shared[rank] > 1]:
            with play.secretly(in_view[ranks[name]] < 2):
                ranks[name] += (rolls.amount(play, play.creature(name), "tie", 20),)
    _arrange(play, {member.id: ranks[name] for name, band in by_leader.items() for member in band})
    in_order = bands.grouped(creature for creature in play.combatants if not creature.hidden)
    shown = [
        say("initiative-place", who=_title(band), score=play.fight.ranks[band[0].id][0]) for band in in_order
    ]
    play.tell("initiative-order", order=joined(*shown, separator=" → "))


def _title(band: Sequence[Creature]) -> Value:
    return say("band-title", who=band[0].name) if band[1:] else band[0].name


def _arrange(play: AnyPlay, ranks: dict[str, tuple[int, ...]]) -> None:
    order = bands.together(play, sorted(play.fight.order, key=lambda name: ranks[name], reverse=True))
    play.change_fight(ranks=ranks, order=order)
    play.change_fight(order=play.hooks(TurnHooks).turn_order(play))


def _open_round(play: AnyPlay) -> None:
    if play.fight.round:
        play.hooks(TurnHooks).end_round(play)
    if not _is_surprise_round(play):
        # A postponed turn is the round's last, so the GM has had no time to play a hidden creature's.
        owed = (turn.creature for turn in play.fight.owed if not turn.lender)
        play.change_fight(ambushers=tuple(name for name in owed if name in play.fight.waited))
    play.change_fight(round=play.fight.round + 1, waited=(), aside=(), taken=())
    play.hooks(TurnHooks).start_round(play)
    if play.fight.round == play.hooks(TurnHooks).initiative_round(play):
        _roll_initiative(play)
    queue = play.fight.order
    if play.fight.surprised == "party" and play.fight.round == 1:
        # Hidden ambushers go first, so that the GM is called to their turns before any player is up.
        queue = tuple(sorted(queue, key=lambda name: not play.creature(name).hidden))
    play.change_fight(queue=queue)


def _open_turn(play: AnyPlay) -> bool:
    fight = play.fight
    creature = play.creature(fight.queue[0])
    play.change_fight(current=creature.id, queue=fight.queue[1:], turn=play.chance.new_id())
    if _is_behind(play):
        return False
    if fight.owed and owed_turns.drop(play, creature.id):
        play.tell("owed-turn-lapsed", who=creature)
        _close_turn(play, creature)
    return _begin_turn(play, creature)


def _begin_turn(play: AnyPlay, creature: Any) -> bool:
    """Begins the creature's turn. Gives whether the table now waits for it."""
    fight, ruleset, hooks = play.fight, play.ruleset, play.hooks(TurnHooks)
    is_kept_up = creature.id == play.kept_up
    if ruleset.is_dead(creature) and not is_kept_up:
        return False
    starts_at = len(play.events)
    with play.secretly(creature.hidden):
        if not ruleset.is_out(creature):
            play.tell("turn-began", who=creature, round=fight.round)
        begin = hooks.resume_turn if creature.id in (*fight.waited, *fight.aside) else hooks.start_turn
        if creature.id in fight.aside:
            play.change_fight(aside=tuple(name for name in fight.aside if name != creature.id))
        begin(play, play.fresh(creature))
        if is_kept_up or hooks.can_act(play, play.fresh(creature)):
            if play.fresh(creature).hidden:
                _owe_open_turn(play)
                return False
            play.turn_starts_at = starts_at
            return True
        if not ruleset.is_out(play.fresh(creature)):
            play.tell("turn-skipped", who=creature)
    _close_turn(play, play.current)
    return False


def _close_turn(play: AnyPlay, creature: Any) -> None:
    if creature:
        _drop_ambusher(play, creature.id)
    if creature and not play.ruleset.is_dead(creature):
        with play.secretly(creature.hidden):
            play.hooks(TurnHooks).end_turn(play, creature)


def _drop_ambusher(play: AnyPlay, creature_id: str) -> None:
    if creature_id in play.fight.ambushers:
        play.change_fight(ambushers=tuple(name for name in play.fight.ambushers if name != creature_id))


def _standing_sides(sight: AnySight) -> set[str]:
    return {c.side for c in sight.combatants if not (sight.ruleset.is_out(c) or lurks(sight, c))}


def _is_decided(sight: AnySight) -> bool:
    return bool(sight.fight.contested) and len(_standing_sides(sight)) < 2
