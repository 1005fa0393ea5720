"""The present as it would be had an old entry been right.

The entry is decided afresh at its own moment, and each later one is laid on the result. One that concerns
what now differs is decided afresh too, with its own dice, so that wounds add up as they would have. Where
that would change what it did to anyone else, or the rules refuse it, its stored changes are merged instead.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from backend.store.campaign.log import Kept
from backend.store.campaign.requests import Request
from backend.table.corrections import guesses, positions, scope
from backend.table.corrections.past import Moment, Past, moments, restored
from backend.table.corrections.positions import position
from backend.table.corrections.replay import Hold, Replayer
from backend.table.history.undo import earliest
from rules.engine import decision
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay, Event
from rules.engine.referee.referee import Referee
from rules.engine.sight import Viewer
from rules.engine.state.world import World
from rules.features.fight.actions import Reply
from rules.features.overruling import merges

#: By a group's scene: the world in which its turn stands where later play needs it to be.
Targets = Mapping[str, World[Any, Any]]


class Timeline:
    """Builds the corrected world entry by entry, beside the real worlds that `moments` holds."""

    def __init__(self, correction: AnyPlay, past: Past, request: Request) -> None:
        self.ruleset, self.past = past.ruleset, past
        entries, self.corrected = scope.of(past, request)
        self.moments = moments(past.ruleset, past.now, entries)
        standing = (kept for kept in entries if not kept.undone_by)
        self._undone = [kept for kept in entries if kept.undone_by]
        self.replayer = Replayer(past.ruleset, standing, correction)
        #: The corrected world, as far as `run` has got.
        self.world = self.moments[0].before
        #: After `run`: the corrected entry as it is now played.
        self.own = correction
        #: After `run`: what has newly come of the other entries, and the ids of those worked through.
        self.news: list[Event] = []
        self.passed: list[str] = []

    def run(self) -> World[Any, Any]:
        targets = self._targets([moment for moment in self.moments if self._counts(moment.kept)])
        for moment in self.moments:
            if moment.id in targets:
                self.world = self._aligned(self.world, moment.before)
                self._step(moment, targets[moment.id])
            elif not moment.kept.entry.undone_by:
                self._make_room(moment, moment.before)
        self._make_room(self.moments[-1], self.past.now)
        now = self.past.now
        due = self._aligned(self.world, now)
        # In the order that the present has them, which lists on the screen follow.
        return now.with_entities({key: due.entity(key) for key in now.keys_unlike(due)})

    def _aligned(self, world: World[Any, Any], real: World[Any, Any]) -> World[Any, Any]:
        return positions.aligned(world, real, self.replayer.new_id)

    def _make_room(self, moment: Moment, real: World[Any, Any]) -> None:
        """Move a creature that should never have fallen, if another has stepped onto its cell since."""
        play, is_out, referee = self._idle(moment), self.ruleset.is_out, self.ruleset.hooks(Referee)
        first = self.moments[0].before.creatures
        for name, was in real.creatures.items():
            now = play.find(name)
            if now is None or is_out(now) or not is_out(was):
                continue
            with merges.in_group_of(play, now):
                there = (other for other in play.at(now.cell) if other.id != name and not is_out(other))
                if any(other.id not in first or first[other.id].cell != now.cell for other in there):
                    free = (cell for cell in play.map.cells() if referee.is_free(play, cell))
                    referee.displace(play, now, min(free, key=now.cell.distance, default=now.cell))
        self.world = play.world

    def _counts(self, kept: Kept) -> bool:
        """What is undone never happened, and a correction counts at the entry that it corrects."""
        return not kept.entry.undone_by and not (kept.request and kept.request.amends in self.corrected)

    def _targets(self, counted: Sequence[Moment]) -> dict[str, Targets]:
        """By entry. Until someone has played on from a turn, it goes wherever the right number takes it."""
        found: dict[str, Targets] = {}
        later: Targets = {}
        for moment in reversed(counted):
            found[moment.id] = later
            if not self._undone_by(moment):
                scenes = positions.scenes_played_in(self.ruleset, moment)
                later = {**later, **dict.fromkeys(scenes, moment.before)}
        return found

    def _undone_by(self, moment: Moment) -> list[Kept]:
        return [kept for kept in self._undone if kept.undone_by == moment.id]

    def _step(self, moment: Moment, targets: Targets) -> None:
        """Lay one entry on the corrected world, and note what is new about it."""
        before, rolled = self.world, self._new_dice()
        differing = _differing(before, moment.before)
        play = self._played(moment, targets, differing)
        _keep_pace(play, targets)
        # What has come out as it really did becomes that very object, so no later step compares it.
        real = {key: moment.after.entity(key) for key in moment.kept.replaced}
        self.world = play.world.with_entities({k: e for k, e in real.items() if play.world.entity(k) == e})
        if moment.id == self.past.entry.id:
            self.own = play
            return
        if moment.id in self.corrected or not differing.isdisjoint(moment.kept.replaced):
            self.passed.append(moment.id)
        has_ended_fight = position(before, moment.scene) and not position(play.world, moment.scene)
        if rolled != self._new_dice() or has_ended_fight:
            self.news += self.unheard(play, moment.kept)

    def _played(self, moment: Moment, targets: Targets, differing: set[str]) -> AnyPlay:
        if request := self.corrected.get(moment.id):
            return self._corrected(moment, request, targets)
        if undone := self._undone_by(moment):
            # The undone entries were skipped, so only what the undo did besides is carried over.
            return self._merged(moment, restored(self.ruleset, moment.before, earliest(undone)), moment.after)
        if _is_moot(self.world, moment):
            return self._idle(moment)
        if differing and _concerns(moment, differing) and (play := self._afresh(moment, targets, differing)):
            return play
        return self._merged(moment, moment.before, moment.after)

    def unheard(self, play: AnyPlay, kept: Kept, retold: Sequence[str] = ()) -> list[Event]:
        """What has come of an entry that did not before, such as a roll against fainting.

        An event with a `retold` code is news whenever its words have changed.
        """
        heard = {event.phrase.code for event in kept.entry.events}.difference(retold) | {"turn-began"}
        corrections = (m.kept.entry for m in self.moments if m.kept.request and m.kept.request.amends)
        told = [event for entry in corrections if not entry.undone_by for event in entry.events]
        old = [event.phrase for event in kept.entry.events]
        unheard = (event for event in play.events if event.phrase.code not in heard)
        return [event for event in unheard if event not in told and event.phrase not in old]

    def _new_dice(self) -> int:
        return len(self.replayer.correction.dice) if self.replayer.correction else 0

    def _idle(self, moment: Moment, world: World[Any, Any] | None = None) -> AnyPlay:
        """A play of the corrected world in which nothing has happened."""
        return self.replayer.begin(moment.id, _no_action(moment), world or self.world)

    def _merged(self, moment: Moment, was: World[Any, Any], due: World[Any, Any]) -> AnyPlay:
        """The corrected world, with the difference between `was` and `due` carried onto it."""
        play = self._idle(moment)
        if was is not due:
            merges.carry(play, was, due)
        return play

    def _afresh(self, moment: Moment, targets: Targets, differing: set[str]) -> AnyPlay | None:
        """A later entry decided again. None if it cannot be, or if others would notice the difference."""
        request = guesses.request_of(self.replayer, moment)
        if request.amends or not self._can_replay(moment, request):
            return None
        try:
            play = self.replayer.play(moment.id, request, self.world, _hold(moment, targets))
            _keep_pace(play, targets)
        except Refusal:
            return None
        old_rolls = [(roll.key, roll.about) for roll in request.casts]
        has_new_blow = any(roll.tier and (roll.key, roll.about) not in old_rolls for roll in play.rolls)
        if has_new_blow or _awaited(play.world) != _awaited(moment.after):
            return None
        # The end of a fight touches everyone.
        if bool(position(play.world, moment.scene)) != bool(position(moment.after, moment.scene)):
            return play
        running = ("money", *self.ruleset.hooks(Referee).running_attributes)
        for name, real in moment.after.creatures.items():
            now = play.world.creatures.get(name, real)
            has_other_total = any(getattr(now, field) != getattr(real, field) for field in running)
            if now.cell != real.cell or (has_other_total and f"creature:{name}" not in differing):
                return None
        return play

    def _can_replay(self, moment: Moment, request: Request) -> bool:
        """Whether everyone stands where they stood, and today's rules give the result that the log has."""
        if positions.owed(self.world, moment.scene) != positions.owed(moment.before, moment.scene):
            return False
        for name, was in moment.before.creatures.items():
            is_moved = self.world.creatures.get(name, was).cell != was.cell
            if is_moved and f"creature:{name}" in moment.kept.replaced:
                return False
        control = self.replayer.tried(moment.id, request, moment.before) if request.action else None
        return bool(control and positions.is_same(control.world, moment.after))

    def _corrected(self, moment: Moment, request: Request, targets: Targets) -> AnyPlay:
        """An entry played with its corrected request."""
        if request.cancelled:
            return self._idle(moment)
        if request.after:
            return self._merged(moment, moment.before, restored(self.ruleset, moment.after, request.after))
        original, hold, play = guesses.request_of(self.replayer, moment), _hold(moment, targets), None
        if self._can_replay(moment, original):
            with suppress(Refusal):
                play = self.replayer.play(moment.id, request, self.world, hold)
        play = play or self._at_its_moment(moment, original, request, hold)
        for key, right in request.changes.items():
            self._correct_change(play, moment, key, right)
        return play

    def _at_its_moment(self, moment: Moment, original: Request, request: Request, hold: Hold) -> AnyPlay:
        """Decide the corrected request in the real world of its time, and merge the result."""
        if not request.action:
            return self._merged(moment, moment.before, moment.after)
        try:
            right = self.replayer.play(moment.id, request, moment.before, hold)
        except Refusal as refusal:
            raise merges.Outdated(say("outdated-rules", why=refusal.phrase)) from None
        due = right.world
        wrong = self.replayer.tried(moment.id, original, moment.before)
        # If today's rules differ from the log, only the correction's own effect is added to what the log has.
        if wrong and not positions.is_same(wrong.world, moment.after):
            there = self._idle(moment, moment.after)
            merges.carry(there, self._aligned(wrong.world, moment.after), self._aligned(due, moment.after))
            due = there.world
        play = self._merged(moment, moment.before, due)
        play.events[:0], play.rolls[:0] = right.events, right.rolls
        return play

    def _correct_change(self, play: AnyPlay, moment: Moment, key: str, right: int) -> None:
        """Correct a number that the rules came to by no single blow, such as a day's fatigue."""
        start, (name, field) = self.world, key.split(":", 1)
        if name not in start.creatures or name not in play.world.creatures:
            return
        old, new = (merges.numbers(play, world, name).get(field) for world in (start, play.world))
        if old is None or new is None or (made := merges.change(old, new)) == right:
            return

        def shifted(replayer: Replayer, amount: int) -> AnyPlay:
            alone = replayer.begin(moment.id, _no_action(moment), start)
            if amount:
                merges.shift(alone, start.creatures[name], field, amount)
            return alone

        # Made alone, the wrong change shows what followed from it, and so what must go with it.
        if field in self.ruleset.hooks(Referee).running_fields(play, start.creatures[name]):
            for extra in range(guesses.MOST_EXTRA + 1):
                wrong = shifted(self.replayer.dry(), made + extra)
                if merges.numbers(play, wrong.world, name)[field].value == new.value:
                    due = shifted(self.replayer, right)
                    was, now = (self._aligned(each.world, play.world) for each in (wrong, due))
                    merges.carry(play, was, now)
                    play.events += due.events
                    return
        merges.shift(play, play.world.creatures[name], field, right - made)


def _no_action(moment: Moment) -> Request:
    return Request(viewer=Viewer(gm=True, scene=moment.scene))


def _differing(world: World[Any, Any], real: World[Any, Any]) -> set[str]:
    """The keys of the entities that the correction has made different so far."""
    return set(world.keys_unlike(real)) - {"dice"}


def _keep_pace(play: AnyPlay, targets: Targets) -> None:
    """A turn that has gone by stays gone, and a fight that others have played on from stays as it was."""
    for name, due in targets.items():
        if name not in play.world.scenes or position(play.world, name) == position(due, name):
            continue
        with play.within(name):
            decision.conclude(play, partial(positions.catch_up, due))
        if position(play.world, name) != position(due, name):
            raise merges.Outdated(say("outdated-order"))


def _awaited(world: World[Any, Any]) -> list[str]:
    """The creatures for whose answers play has stopped."""
    return [q.creature for scene in world.scenes.values() for q in scene.questions if q.blocking]


def _hold(moment: Moment, targets: Targets) -> Hold:
    return lambda play: positions.hold(play, targets.get(moment.scene), moment.scene)


def _concerns(moment: Moment, differing: set[str]) -> bool:
    """Whether the entry might have gone otherwise, now that these entities differ."""
    if not differing.isdisjoint((*moment.kept.replaced, f"scene:{moment.scene}")):
        return True
    asked = str(moment.kept.request and moment.kept.request.action)
    is_named = any(key.partition(":")[2] in asked for key in differing if key.startswith("creature:"))
    # The turn may have passed over someone who should have had it.
    return is_named or position(moment.before, moment.scene) != position(moment.after, moment.scene)


def _is_moot(world: World[Any, Any], moment: Moment) -> bool:
    """Whether the entry answered a question that would not have been asked, such as whether a hero dies."""

    def asked(there: World[Any, Any]) -> set[str]:
        return {q.id for scene in there.scenes.values() for q in scene.questions if not q.blocking}

    answered = asked(moment.before) - asked(moment.after)
    is_reply = moment.kept.entry.action == Reply.type_name()
    return is_reply and bool(answered) and answered.isdisjoint(asked(world))
