"""What has been read from a GM's file and waits for their word."""

from typing import Literal, Self

from pydantic import Field

from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Record
from rules.engine.steps.choices import Irrelevant, Option, Stale, Step, Steps
from rules.features.homebrew import storage
from rules.features.homebrew.actions import Brewing
from rules.features.homebrew.entries import HomebrewEntry, brews_of


class PendingImport(Record):
    """A campaign has one at most."""

    kind = "parcel"
    #: Tells it from the file that it replaced, whose buttons may still be in the chat.
    token: str
    file: str
    entries: tuple[HomebrewEntry, ...]
    #: Each entry on one line, in the game's words.
    summaries: tuple[Value, ...]
    #: The entries that it changes, as they were when it was read.
    replaced: tuple[HomebrewEntry, ...] = ()
    warnings: tuple[Value, ...] = ()

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return None


class HoldParcel(Brewing):
    """Only the server starts it, with what its own reader gave, so no ruleset lists it."""

    type: Literal["pack_read"] = "pack_read"
    parcel: PendingImport

    label = "action-pack-read"

    def perform(self, play: AnyPlay) -> None:
        play.keep(self.parcel)
        with play.secretly():
            play.tell("pack-read", file=self.parcel.file, count=len(self.parcel.entries))


class _OnParcel(Brewing):
    token: str = Field(description="As the upload or the first step gave it.")

    def steps(self, sight: AnySight) -> Steps:
        parcel = sight.record(PendingImport)
        if parcel is None:
            raise Irrelevant("pack-gone")
        yield Step("token", say("pack-ask"), [Option(parcel.token, parcel.file)], obvious=True)

    def taken(self, play: AnyPlay) -> PendingImport:
        parcel = play.record(PendingImport)
        if parcel is None or parcel.token != self.token:
            raise Stale("pack-gone")
        play.discard(parcel)
        return parcel


class ApplyParcel(_OnParcel):
    """Add all the entries of the file that was read last, or none."""

    type: Literal["pack_apply"] = "pack_apply"

    label = "action-pack-apply"
    icon = "check"

    def perform(self, play: AnyPlay) -> None:
        parcel, ledger = self.taken(play), storage.ledger_of(play)
        old = {brew.id: brew for brew in parcel.replaced}
        keys = {(brew.sort, brew.entry): brew.id for brew in ledger.brews.values()}
        number, kept = max((brew.number for brew in brews_of(play.world)), default=0), []
        for brew in parcel.entries:
            if (
                ledger.brews.get(brew.id) != old.get(brew.id)
                or keys.get((brew.sort, brew.entry), brew.id) != brew.id
            ):
                raise Refusal("pack-outdated", name=brew.name)
            number += brew.id not in old
            was = old.get(brew.id) or brew.but(number=number)
            kept.append(ledger.put(was, brew.but(number=was.number)))
        storage.keep(play, ledger, kept)
        with play.secretly():
            play.tell("pack-applied", file=parcel.file, added=len(kept) - len(old), changed=len(old))


class DiscardParcel(_OnParcel):
    """Forget the file that was read last."""

    type: Literal["pack_discard"] = "pack_discard"

    label = "action-pack-discard"
    icon = "x"

    def perform(self, play: AnyPlay) -> None:
        with play.secretly():
            play.tell("pack-discarded", file=self.taken(play).file)
