"""A fight for some of a group. The rest go on as a group of their own, and come back after it."""

from functools import partial

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.combat import turns
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived
from rules.engine.scene import groups
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Side
from rules.engine.steps.choices import Irrelevant, Sure, insist
from rules.engine.steps.conditions import on_stage
from rules.engine.steps.fight_prompts import Surprised, ask_surprised, no_fight_yet
from rules.features.split_party.actions import ask_creatures, need_room_for_group


class StartSkirmish(GmAction, type="skirmish"):
    """Start a fight with chosen creatures. The rest of the party keep posting, and may join it later.

    If none of the GM's creatures is chosen, all take part but those far off in the fog.
    """

    surprised: Surprised = "none"
    sure: Sure = True
    creatures: str = Field(description="Ids with spaces between.")

    icon = "sword"
    shelf = "fight"
    conditions = (on_stage, no_fight_yet)

    def steps(self, sight: AnySight) -> Steps:
        living = [creature for creature in sight.creatures if not sight.ruleset.is_dead(creature)]
        if len(living) < 2 and not self.is_request:
            raise Irrelevant("nobody-to-fight")
        fighters = yield from ask_creatures(say("ask-fighters"), living)
        if not any(fighter in sight.companions for fighter in fighters):
            raise Refusal("skirmish-needs-party")
        surprised = yield from ask_surprised(sight)
        return partial(_start, {fighter.id for fighter in fighters}, surprised)


def _start(ids: set[str], surprised: Side | None, play: AnyPlay) -> None:
    insist(groups.why_busy(play))
    ours = {creature.id for creature in play.companions}
    if ids <= ours:
        ids = ids | {c.id for c in turns.at_hand(play) if c.id not in ours}
    fighters = [creature for creature in play.creatures if creature.id in ids]
    if all(play.ruleset.is_out(fighter) for fighter in fighters):
        raise Refusal("nobody-to-fight")
    if rest := [c for c in play.companions if c.id not in ids and not play.ruleset.is_dead(c)]:
        need_room_for_group(play)
        here, apart = play.scene_id, groups.split_off(play, rest, hidden=play.scene.hidden)
        groups.move_posted_scene(play, here, apart)
        with play.within(apart):
            play.change_scene(sits_out=here)
        play.tell("group-sits-out", who=groups.names(rest))
    turns.start_fight(play, surprised, fighters)


def fight_nearby(sight: AnySight) -> AnySight | None:
    """The fight that this group is sitting out, while it can still be reached."""
    there = sight.world.scenes.get(sight.scene.sits_out)
    if there is None or there.fight is None or sight.in_fight or not groups.is_near(sight):
        return None
    return sight.turned_to(sight.scene.sits_out)


class JoinFight(CreatureAction, type="join_fight"):
    """Join the fight that one has been sitting out."""

    icon = "log-in"
    menu = "page"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        if not fight_nearby(sight) or actor not in sight.companions:
            raise Irrelevant("no-fight-nearby")
        if sight.ruleset.is_out(actor) and not is_waived(actor, "status"):
            raise Refusal("cannot-join-fight", who=actor.name).waivable("status")
        yield from ()
        return lambda play: groups.move(play, [actor], play.scene.sits_out)
