"""A fight for some of a group. The rest go on as a group of their own, and come back when it is over."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import CreatureAction, Menu
from rules.engine.combat import turns
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import holds
from rules.engine.scene import groups
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Irrelevant, Step, Steps, creature_option, insist
from rules.features.fight.actions import StartFight
from rules.features.split_party.actions import chosen, need_room_for_group


def _able(sight: AnySight) -> list[Creature]:
    return [creature for creature in sight.creatures if not sight.ruleset.is_dead(creature)]


class StartSkirmish(StartFight):
    """Start a fight with chosen creatures. The rest of the party keep posting, and may join it later.

    If none of the GM's creatures is chosen, all take part but those far off in the fog.
    """

    type: Literal["skirmish"] = "skirmish"  # type: ignore[assignment]
    creatures: str = Field(description="Ids with spaces between.")

    label = "action-skirmish"
    icon = "sword"
    commands: ClassVar[tuple[str, ...]] = ()

    def steps(self, sight: AnySight) -> Steps:
        if len(able := _able(sight)) < 2:
            raise Irrelevant("nobody-to-fight")
        self._fighters(
            sight, (yield Step("creatures", say("ask-fighters"), [*map(creature_option, able)], many=True))
        )
        yield from super().steps(sight)

    @staticmethod
    def _fighters(sight: AnySight, ids: str) -> list[Creature]:
        fighters = chosen(_able(sight), ids)
        if not any(fighter in sight.companions for fighter in fighters):
            raise Refusal("skirmish-needs-party")
        return fighters

    def perform(self, play: AnyPlay) -> None:
        ids = {fighter.id for fighter in self._fighters(play.known(), self.creatures)}
        insist(groups.busy(play))
        ours = {creature.id for creature in play.companions}
        if ids <= ours:
            ids |= {c.id for c in turns.at_hand(play) if c.id not in ours}
        fighters = [creature for creature in play.creatures if creature.id in ids]
        if all(play.ruleset.is_out(fighter) for fighter in fighters):
            raise Refusal("nobody-to-fight")
        if rest := [c for c in play.companions if c.id not in ids and not play.ruleset.is_dead(c)]:
            need_room_for_group(play)
            here, apart = play.scene_id, groups.part(play, rest, hidden=play.scene.hidden)
            groups.move_cue(play, here, apart)
            with play.within(apart):
                play.change_scene(sits_out=here)
            play.tell("group-sits-out", who=groups.names(rest))
        turns.start_fight(play, None if self.surprised == "none" else self.surprised, fighters)


def fight_nearby(sight: AnySight) -> AnySight | None:
    """The fight that this group is sitting out, while it can still be reached."""
    there = sight.world.scenes.get(sight.scene.sits_out)
    if there is None or there.fight is None or sight.in_fight or not groups.is_near(sight):
        return None
    return sight.turned_to(sight.scene.sits_out)


class JoinFight(CreatureAction):
    """Join the fight that one has been sitting out."""

    type: Literal["join_fight"] = "join_fight"

    label = "action-join-fight"
    icon = "log-in"
    menu: ClassVar[Menu] = "page"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        if not fight_nearby(sight) or actor not in sight.companions:
            raise Irrelevant("no-fight-nearby")
        if sight.ruleset.is_out(actor) and not holds(actor, "status"):
            raise Refusal("cannot-join-fight", who=actor.name).waivable("status")
        yield from ()

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        next(self.ask(play.known(), actor), None)
        groups.move(play, [actor], play.scene.sits_out)
