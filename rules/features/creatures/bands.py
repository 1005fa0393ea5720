"""The GM makes a band of minions, and breaks it up."""

from collections.abc import Sequence
from functools import partial

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.combat import bands, turns
from rules.engine.language.names import unnumbered
from rules.engine.language.phrases import Refusal, Text, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Irrelevant, Option, Step, creature_option


class FormBand(GmAction, type="band"):
    """Make a band of the GM's creatures: one initiative, one order and one message for them all.

    One that is in a band already brings its mates along.
    """

    creatures: str = Field(max_length=4000, description="Ids, with spaces between.")

    icon = "users"
    shelf = "fight"
    commands = ("band",)
    preparation = "between-fights"

    def steps(self, sight: AnySight) -> Steps:
        living = [c for c in sight.creatures if not sight.ruleset.is_dead(c)]
        minions = [creature for creature in living if not creature.hero]
        if len(minions) < 2:
            raise Irrelevant("band-too-small")
        options = [*_namesakes(minions), *map(creature_option, minions)]
        options += [
            Option(c.id, c.name, refusal=say("not-for-heroes", who=c.name), unlisted=True)
            for c in living
            if c.hero
        ]
        unknown = Refusal("creature-unknown")
        chosen = yield Step("creatures", say("ask-band"), options, many=True, if_unlisted=unknown)
        named = [sight.creature(name) for name in chosen.split()]
        band = [c for c in minions if any(bands.key(c) == bands.key(other) for other in named)]
        if len(band) < 2:
            raise Refusal("band-too-small")
        if len({creature.side for creature in band}) > 1:
            raise Refusal("band-of-two-sides")
        if len(bands.grouped(band)) == 1:
            raise Refusal("nothing-changes")
        return partial(_form, band)


def _namesakes(minions: Sequence[Creature]) -> list[Option]:
    """A short cut for each kind of which there are several: «Гоблин ×5»."""
    kinds: dict[tuple[Text, str], list[str]] = {}
    for creature in minions:
        kinds.setdefault((unnumbered(creature.name), creature.side), []).append(creature.id)
    return [
        Option(" ".join(ids), joined(kind, f"×{len(ids)}", separator=" "), names=(kind,), featured=True)
        for (kind, _), ids in kinds.items()
        if len(ids) > 1
    ]


def _form(known: Sequence[Creature], play: AnyPlay) -> None:
    # The group chat knows nothing of hidden mates, who come along too.
    keys, name = {bands.key(creature) for creature in known}, play.chance.new_id()
    band = [play.change(creature, band=name) for creature in play.creatures if bands.key(creature) in keys]
    tell_formed(play, [creature for creature in band if not play.ruleset.is_dead(creature)])
    if play.in_fight:
        turns.close_ranks(play, band)


def tell_formed(play: AnyPlay, band: Sequence[Creature]) -> None:
    """The party hears of the members in view, if those are several."""
    in_view = [creature for creature in band if not creature.hidden]
    if len(in_view) > 1:
        play.tell("band-formed", who=joined(*(creature.name for creature in in_view)))
    if len(in_view) < len(band):
        with play.secretly():
            play.tell("band-formed", who=joined(*(creature.name for creature in band)))


class Disband(GmAction, type="disband"):
    """Break up this creature's band, or let it alone leave. All keep their places in the order."""

    creature: str
    whole: bool = True

    icon = "user-round-minus"
    shelf = "fight"
    commands = ("disband",)
    preparation = "between-fights"

    def steps(self, sight: AnySight) -> Steps:
        banded = [creature for creature in sight.creatures if bands.members(sight, creature)[1:]]
        if not banded:
            raise Irrelevant("no-bands")
        unknown = Refusal("not-in-a-band")
        options = [*map(creature_option, banded)]
        creature = sight.creature(
            (yield Step("creature", say("ask-whose-band"), options, if_unlisted=unknown))
        )
        ways = [
            Option(True, say("disband-whole")),
            Option(False, say("disband-alone"), names=("alone", "один", "одного")),
        ]
        whole = yield Step("whole", say("ask-disband"), ways, default=True)

        def change(play: AnyPlay) -> None:
            for member in play.creatures:
                if member.id == creature.id or (whole and bands.are_mates(member, creature)):
                    play.change(member, band="")
            play.tell("band-broken" if whole else "band-left", who=creature)

        return change
