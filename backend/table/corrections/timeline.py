"""The present as it would be had an old entry been right.

The entry is decided afresh at its own moment, and each later one is laid on the result. One that concerns
what now differs is decided afresh too, with its own dice, so that wounds add up as they would have. Where
that would change what it did to anyone else, or the rules refuse it, its stored changes are merged instead.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from backend.store.campaign.log import Kept
from backend.store.campaign.requests import Request
from backend.table.corrections import guesses, positions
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
from rules.features.overruling import merges

#: By group: a world in which its turn stands where later play needs it.
Wanted = Mapping[str, World[Any, Any]]


class Timeline:
    def __init__(self, correction: AnyPlay, past: Past, request: Request) -> None:
        self.ruleset, self.past = past.ruleset, past
        entries, self.corrected = _related(past, request)
        self.moments = moments(past.ruleset, past.now, entries)
        standing = (kept for kept in entries if not kept.entry.undone_by)
        self.replayer = Replayer(past.ruleset, standing, correction)
        self.world = self.moments[0].before
        #: Once it has run: the entry itself as it is now played, and what has newly come of later ones.
        self.own = correction
        self.news: list[Event] = []
        self.passed: list[str] = []

    def run(self) -> World[Any, Any]:
        steps = [moment for moment in self.moments if self._counts(moment.kept)]
        wanted = dict(zip((moment.id for moment in steps), self._wanted(steps), strict=True))
        for moment in self.moments:
            if moment.id in wanted:
                self.world = positions.aligned(self.world, moment.before, self.replayer.new_id)
                self._step(moment, wanted[moment.id])
            elif not moment.kept.entry.undone_by:
                self._make_room(moment, moment.before)
        self._make_room(self.moments[-1], self.past.now)
        due = dict(positions.aligned(self.world, self.past.now, self.replayer.new_id).entities())
        # In the order that the present has them, which lists on the screen follow.
        return World.of({key: due[key] for key in dict(self.past.now.entities()) | due if key in due})

    def _make_room(self, moment: Moment, real: World[Any, Any]) -> None:
        """One who should never have fallen gives way to whoever has stepped over them since."""
        play, is_out, referee = self._idle(moment), self.ruleset.is_out, self.ruleset.hooks(Referee)
        first = self.moments[0].before.creatures
        for name, was in real.creatures.items():
            now = play.find(name)
            if now is None or is_out(now) or not is_out(was):
                continue
            with merges.among_its_own(play, now):
                there = (other for other in play.at(now.cell) if other.id != name and not is_out(other))
                if any(other.id not in first or first[other.id].cell != now.cell for other in there):
                    free = (cell for cell in play.map.cells() if referee.is_free(play, cell))
                    referee.displace(play, now, min(free, key=now.cell.distance, default=now.cell))
        self.world = play.world

    def _counts(self, kept: Kept) -> bool:
        """What is undone never happened, and a correction counts at the entry that it corrects."""
        return not kept.entry.undone_by and not (kept.request and kept.request.amends in self.corrected)

    def _wanted(self, steps: Sequence[Moment]) -> list[Wanted]:
        """Until someone has played on from it, the turn is free to go where the right number takes it."""
        wanted: list[Wanted] = [{}]
        for moment in reversed(steps[1:]):
            scenes = () if self._undone_by(moment) else positions.scenes_played_in(self.ruleset, moment)
            wanted.append({**wanted[-1], **dict.fromkeys(scenes, moment.before)})
        return wanted[::-1]

    def _undone_by(self, moment: Moment) -> list[Kept]:
        return [other.kept for other in self.moments if other.kept.entry.undone_by == moment.id]

    def _step(self, moment: Moment, wanted: Wanted) -> None:
        ours, theirs = dict(self.world.entities()), dict(moment.before.entities())
        differing = {
            k for k in ours | theirs if ours.get(k) is not theirs.get(k) and ours.get(k) != theirs.get(k)
        }
        differing.discard("dice")
        rolled, found = self._rolled(), self.world
        if request := self.corrected.get(moment.id):
            play = self._corrected(moment, request, wanted)
        elif undone := self._undone_by(moment):
            was = restored(self.ruleset, moment.before, earliest(undone))
            play = self._merged(moment, was, moment.after)
        elif _is_moot(self.world, moment):
            play = self._idle(moment)
        elif differing and _concerns(moment, differing):
            play = self._afresh(moment, wanted, differing) or self._merged(
                moment, moment.before, moment.after
            )
        else:
            play = self._merged(moment, moment.before, moment.after)
        self._keep_pace(play, moment, wanted)
        self.world = play.world
        if moment.id == self.past.entry.id:
            self.own = play
            return
        if request or not differing.isdisjoint(moment.kept.replaced):
            self.passed.append(moment.id)
        has_ended = position(found, moment.scene) and not position(play.world, moment.scene)
        if rolled != self._rolled() or has_ended:
            self.news += self.unheard(play, moment.kept)

    def unheard(self, play: AnyPlay, kept: Kept, retold: Sequence[str] = ()) -> list[Event]:
        """What has come of an entry that did not before, such as a roll against fainting.

        An event with a `retold` code is news whenever its words have changed.
        """
        heard = {event.phrase.code for event in kept.entry.events}.difference(retold) | {"turn-began"}
        corrections = (m.kept.entry for m in self.moments if m.kept.request and m.kept.request.amends)
        told = [event for entry in corrections if not entry.undone_by for event in entry.events]
        old = [event.phrase for event in kept.entry.events]
        return [
            event
            for event in play.events
            if event.phrase.code not in heard and event not in told and event.phrase not in old
        ]

    def _rolled(self) -> int:
        return len(self.replayer.correction.dice) if self.replayer.correction else 0

    def _idle(self, moment: Moment, world: World[Any, Any] | None = None) -> AnyPlay:
        request = Request(viewer=Viewer(gm=True, scene=moment.scene))
        return self.replayer.begin(moment.id, request, world or self.world)

    def _merged(self, moment: Moment, was: World[Any, Any], due: World[Any, Any]) -> AnyPlay:
        play = self._idle(moment)
        if was is not due:
            merges.carry(play, was, due)
        return play

    def _afresh(self, moment: Moment, wanted: Wanted, differing: set[str]) -> AnyPlay | None:
        request = guesses.request_of(self.replayer, moment)
        if request.amends or not self._can_replay(moment, request):
            return None
        try:
            play = self.replayer.play(moment.id, request, self.world, _hold(moment, wanted))
            self._keep_pace(play, moment, wanted)
        except Refusal:
            return None
        struck = [(cast.key, cast.about) for cast in request.casts]
        if any(cast.tier and (cast.key, cast.about) not in struck for cast in play.rolls):
            return None
        if _stops(play.world) != _stops(moment.after):
            return None
        # The end of a fight touches everyone.
        if bool(position(play.world, moment.scene)) != bool(position(moment.after, moment.scene)):
            return play
        kept = ("money", *self.ruleset.hooks(Referee).tallied)
        for name, due in moment.after.creatures.items():
            now = play.world.creatures.get(name, due)
            is_other = any(getattr(now, field) != getattr(due, field) for field in kept)
            if now.cell != due.cell or (is_other and f"creature:{name}" not in differing):
                return None
        return play

    def _can_replay(self, moment: Moment, request: Request) -> bool:
        """Everyone stands where they stood, and today's rules make of it just what the log has."""
        if positions.owed(self.world, moment.scene) != positions.owed(moment.before, moment.scene):
            return False
        for name, was in moment.before.creatures.items():
            is_moved = self.world.creatures.get(name, was).cell != was.cell
            if is_moved and f"creature:{name}" in moment.kept.replaced:
                return False
        control = self.replayer.tried(moment.id, request, moment.before) if request.action else None
        return bool(control and positions.is_same(control.world, moment.after))

    def _corrected(self, moment: Moment, request: Request, wanted: Wanted) -> AnyPlay:
        if request.cancelled:
            return self._idle(moment)
        if request.after:
            return self._merged(moment, moment.before, restored(self.ruleset, moment.after, request.after))
        first, hold, start = guesses.request_of(self.replayer, moment), _hold(moment, wanted), self.world
        play = None
        if self._can_replay(moment, first):
            try:
                play = self.replayer.play(moment.id, request, self.world, hold)
            except Refusal:
                play = None
        if play is None:
            play = self._at_its_moment(moment, first, request, hold)
        for key, change in request.changes.items():
            self._change(play, moment, start, key, change)
        return play

    def _at_its_moment(self, moment: Moment, first: Request, request: Request, hold: Hold) -> AnyPlay:
        """Only what the correction makes of it there is added to what the log has."""
        if not request.action:
            return self._merged(moment, moment.before, moment.after)
        try:
            right = self.replayer.play(moment.id, request, moment.before, hold)
        except Refusal as refusal:
            raise merges.Outdated(say("outdated-rules", why=refusal.phrase)) from None
        due = right.world
        wrong = self.replayer.tried(moment.id, first, moment.before)
        if wrong and not positions.is_same(wrong.world, moment.after):
            there = self._idle(moment, moment.after)
            was, due = (
                positions.aligned(w, moment.after, self.replayer.new_id) for w in (wrong.world, right.world)
            )
            merges.carry(there, was, due)
            due = there.world
        play = self._merged(moment, moment.before, due)
        play.events[:0], play.rolls[:0] = right.events, right.rolls
        return play

    def _change(self, play: AnyPlay, moment: Moment, start: World[Any, Any], key: str, right: int) -> None:
        """For a number that the rules came to by no single blow, such as a day's fatigue."""
        name, field = key.split(":", 1)
        if name not in start.creatures or name not in play.world.creatures:
            return
        old, new = (merges.numbers(play, world, name).get(field) for world in (start, play.world))
        if old is None or new is None or (made := merges.change(old, new)) == right:
            return

        def shifted(replayer: Replayer, amount: int) -> AnyPlay:
            alone = replayer.begin(moment.id, Request(viewer=Viewer(gm=True, scene=moment.scene)), start)
            if amount:
                merges.shift(alone, start.creatures[name], field, amount)
            return alone

        # Made alone, the wrong change shows what followed from it, and so what must go with it.
        if field in self.ruleset.hooks(Referee).tallies(play, start.creatures[name]):
            for extra in range(guesses.MOST_EXTRA + 1):
                wrong = shifted(self.replayer.dry(), made + extra)
                if merges.numbers(play, wrong.world, name)[field].value == new.value:
                    due = shifted(self.replayer, right)
                    merges.carry(
                        play,
                        *(positions.aligned(p.world, play.world, self.replayer.new_id) for p in (wrong, due)),
                    )
                    play.events += due.events
                    return
        merges.shift(play, play.world.creatures[name], field, right - made)

    def _keep_pace(self, play: AnyPlay, moment: Moment, wanted: Wanted) -> None:
        """A turn that has gone by stays gone, and a fight that others have played on from stays as it was."""
        for name, due in wanted.items():
            if name not in play.world.scenes or position(play.world, name) == position(due, name):
                continue
            with play.within(name):
                decision.conclude(play, partial(positions.catch_up, due))
            if position(play.world, name) != position(due, name):
                raise merges.Outdated(say("outdated-order"))


def _stops(world: World[Any, Any]) -> list[str]:
    """For whose answers play has stopped."""
    return [q.creature for scene in world.scenes.values() for q in scene.questions if q.blocking]


def _hold(moment: Moment, wanted: Wanted) -> Hold:
    return lambda play: positions.hold(play, wanted.get(moment.scene), moment.scene)


def _related(past: Past, request: Request) -> tuple[list[Kept], dict[str, Request]]:
    """The entries to go through, and by entry the corrections that this one may run into.

    Those count from their own entries on, even if these are older than the one being corrected.
    """
    entries = [past.kept, *past.later]
    keys = _reach(past, past.kept)
    while True:
        standing = [kept for kept in entries if not kept.entry.undone_by]
        touched = {kept.entry.id: _reach(past, kept) for kept in standing}
        fixes = [(kept.entry.id, kept.request) for kept in standing if kept.request and kept.request.amends]
        for name, fix in fixes:
            touched[name].update(*(touched.get(other, ()) for other in (fix.amends, *fix.passed)))
        while wider := set().union(*(each for each in touched.values() if each & keys)) - keys:
            keys |= wider
        names = {fix.amends for name, fix in fixes if touched[name] & keys}
        older = (past.since(name) for name in names - touched.keys())
        longer = max(older, key=len, default=[])
        if len(longer) <= len(entries):
            found = {fix.amends: fix for _, fix in fixes if fix.amends in names and fix.amends in touched}
            return entries, {**found, past.entry.id: request}
        entries = longer


def _reach(past: Past, kept: Kept) -> set[str]:
    """What an entry has changed, and the creatures that it was aimed at even if it changed nothing."""
    asked = str(kept.request.action) if kept.request else ""
    return kept.replaced.keys() - {"dice"} | {
        f"creature:{name}" for name in past.now.creatures if name in asked
    }


def _concerns(moment: Moment, differing: set[str]) -> bool:
    if not differing.isdisjoint((*moment.kept.replaced, f"scene:{moment.scene}")):
        return True
    asked = str(moment.kept.request and moment.kept.request.action)
    is_named = any(key.partition(":")[2] in asked for key in differing if key.startswith("creature:"))
    # The turn may have passed over someone who should have had it.
    return is_named or position(moment.before, moment.scene) != position(moment.after, moment.scene)


def _is_moot(world: World[Any, Any], moment: Moment) -> bool:
    """It answered a question that would not have been asked, such as whether a hero dies."""

    def asked(there: World[Any, Any]) -> set[str]:
        return {q.id for scene in there.scenes.values() for q in scene.questions if not q.blocking}

    answered = asked(moment.before) - asked(moment.after)
    return moment.kept.entry.action == "answer" and bool(answered) and answered.isdisjoint(asked(world))
