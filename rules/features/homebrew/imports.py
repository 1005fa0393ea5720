"""The entries or the map read from a GM's file, which wait until the GM adds or discards them."""

from collections.abc import Mapping
from typing import Literal, Self

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, Value, dotted, joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import off_stage, saved_maps
from rules.engine.scene.saved_maps import PackedThing
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Record
from rules.engine.steps.choices import Gone, Option, Stale, Step
from rules.features.homebrew import storage
from rules.features.homebrew.actions import HomebrewAction
from rules.features.homebrew.entries import HomebrewEntry, entries_of


class PendingMap(Frozen):
    name: str
    map: BattleMap
    things: tuple[PackedThing, ...] = ()
    entrances: tuple[Cell, ...] = ()
    #: How many there are of each sort. The message `map-file-SORT` names one.
    counts: Mapping[str, int]
    story: str = ""

    @property
    def summary(self) -> Value:
        counts = (joined(say(f"map-file-{sort}"), str(n), separator=": ") for sort, n in self.counts.items())
        return dotted(f"{self.map.width}×{self.map.height}", *counts)

    def on_picture(self, picture: str) -> Self:
        return self.but(map=self.map.but(picture=picture))


class PendingImport(Record):
    """The file that was read last. A campaign has one at most."""

    kind = "parcel"
    #: Tells this file from the one before, whose buttons may still be in the chat.
    token: str
    file: str
    entries: tuple[HomebrewEntry, ...] = ()
    #: Each entry on one line, in the game's words.
    summaries: tuple[Value, ...] = ()
    #: The entries that the file changes, as they were when it was read.
    replaced: tuple[HomebrewEntry, ...] = ()
    warnings: tuple[Value, ...] = ()
    map: PendingMap | None = None

    @property
    def shown_pictures(self) -> tuple[str, ...]:
        return (self.map.map.picture,) if self.map and self.map.map.picture else ()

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
            if found := self.parcel.map:
                play.tell("map-file-read", file=self.parcel.file, summary=found.summary)
            else:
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


def _cell_under(ground: BattleMap, spot: str) -> Cell:
    across, down = map(float, spot.split())
    left, top, width, height = ground.picture_box
    return Cell(int(left + across * width), int(top + down * height))


class ApplyImport(_OnImport, type="pack_apply"):
    """Add all the entries of the file that was read last, or none. A map joins the saved maps."""

    then: Literal["stay", "prepare", "go"] = Field(
        "stay", description="For a map: also open it off stage, or take the party there."
    )
    spot: str = Field(
        "",
        pattern=r"^(0\.[0-9]{1,6} 0\.[0-9]{1,6})?$",
        description='Where the party enters, as shares of the picture\'s width and height: "0.25 0.5".',
    )

    icon = "check"

    def conclude(self, play: AnyPlay, pending: PendingImport) -> None:
        if pending.map:
            self._add_map(play, pending.map)
        else:
            self._add_entries(play, pending)

    def _add_map(self, play: AnyPlay, found: PendingMap) -> None:
        saved_maps.need_room(play)
        name = saved_maps.free_name(play, found.name)
        entrances = (_cell_under(found.map, self.spot),) if self.spot else found.entrances
        saved = saved_maps.made(play.chance.new_id(), name, found.map, entrances=entrances)
        saved = play.keep(saved.but(things=found.things))
        with play.secretly():
            play.tell("encounter-saved", name=name, summary=saved.summary)
        if self.then == "prepare":
            off_stage.prepare(play, saved)
        elif self.then == "go":
            off_stage.check_party_can_go(play)
            off_stage.take_party(play, saved)

    def _add_entries(self, play: AnyPlay, pending: PendingImport) -> None:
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
