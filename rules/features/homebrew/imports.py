"""The entries read from a GM's file, which wait until the GM adds or discards them."""

from typing import Self

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Record
from rules.engine.steps.choices import Gone, Option, Stale, Step
from rules.features.homebrew import storage
from rules.features.homebrew.actions import HomebrewAction
from rules.features.homebrew.entries import HomebrewEntry, entries_of


class PendingImport(Record):
    """The file that was read last. A campaign has one at most."""

    kind = "parcel"
    #: Tells this file from the one before, whose buttons may still be in the chat.
    token: str
    file: str
    entries: tuple[HomebrewEntry, ...]
    #: Each entry on one line, in the game's words.
    summaries: tuple[Value, ...]
    #: The entries that the file changes, as they were when it was read.
    replaced: tuple[HomebrewEntry, ...] = ()
    warnings: tuple[Value, ...] = ()

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return None


class HoldImport(HomebrewAction, type="pack_read"):
    """Keep what the server has read from a file. No game lists this action, so no request can start it."""

    parcel: PendingImport

    def steps(self, sight: AnySight) -> Steps:
        yield from ()
        return self._hold

    def _hold(self, play: AnyPlay) -> None:
        play.keep(self.parcel)
        with play.secretly():
            play.tell("pack-read", file=self.parcel.file, count=len(self.parcel.entries))


class _OnImport(HomebrewAction):
    token: str = Field(description="As the upload or the first step gave it.")

    def conclude(self, play: AnyPlay, pending: PendingImport) -> None:
        raise NotImplementedError

    def steps(self, sight: AnySight) -> Steps:
        pending = sight.record(PendingImport)
        if pending is None:
            raise Gone("pack-gone")
        options = [Option(pending.token, pending.file)]
        yield Step("token", say("pack-ask"), options, obvious=True, if_unlisted=Stale("pack-gone"))

        def change(play: AnyPlay) -> None:
            play.discard(pending)
            self.conclude(play, pending)

        return change


class ApplyImport(_OnImport, type="pack_apply"):
    """Add all the entries of the file that was read last, or none."""

    icon = "check"

    def conclude(self, play: AnyPlay, pending: PendingImport) -> None:
        ledger = storage.ledger_of(play)
        old = {entry.id: entry for entry in pending.replaced}
        keys = {(entry.sort, entry.entry): entry.id for entry in ledger.entries.values()}
        number, kept = max((entry.number for entry in entries_of(play.world)), default=0), []
        for entry in pending.entries:
            has_changed = ledger.entries.get(entry.id) != old.get(entry.id)
            if has_changed or keys.get((entry.sort, entry.entry), entry.id) != entry.id:
                raise Refusal("pack-outdated", name=entry.name)
            if entry.id not in old:
                number += 1
            was = old.get(entry.id) or entry.but(number=number)
            kept.append(ledger.put(was, entry.but(number=was.number)))
        storage.keep(play, ledger, kept)
        with play.secretly():
            play.tell("pack-applied", file=pending.file, added=len(kept) - len(old), changed=len(old))


class DiscardImport(_OnImport, type="pack_discard"):
    """Forget the file that was read last."""

    icon = "x"

    def conclude(self, play: AnyPlay, pending: PendingImport) -> None:
        with play.secretly():
            play.tell("pack-discarded", file=pending.file)
