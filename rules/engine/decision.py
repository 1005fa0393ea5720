"""The rules' entry point: state, action, dice and content go in; new state and events come out."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rules.engine.action import Action, TurnAction
from rules.engine.combat import due, owed_turns, turns
from rules.engine.gear import secret_items, supplies
from rules.engine.language.phrases import Text
from rules.engine.play import AnyPlay, Chance
from rules.engine.ruleset import AnyRuleset
from rules.engine.scene import footsteps, groups, off_stage
from rules.engine.sight import AnySight, Sight
from rules.engine.state.maps import BattleMap
from rules.engine.state.rulings import seen_dice
from rules.engine.state.world import Scene, Settings, World
from rules.engine.steps.offers import perform

BLANK_MAP = ("." * 12,) * 12


def new_world(ruleset: AnyRuleset, title: Text, chance: Chance) -> World[Any, Any]:
    scene = chance.new_id()
    blank = BattleMap(rows=BLANK_MAP, legend=ruleset.terrain)
    return World(Settings(scene=scene), {scene: Scene(title=title)}, {scene: blank})


def play_out(play: AnyPlay, action: Action, known: AnySight | None = None) -> AnyPlay:
    """Plays one action and all that follows from it, or raises a `Refusal`.

    `known` is the actor's `Sight.of` the play, if the caller has one cached.
    """
    if play.has_other_scenes:
        play = play.turned_to(play.scene_named(dict(action), action.aimed_by))
    before = Sight(play.ruleset, play.world, play.viewer) if play.viewer.by_itself else None
    owed = owed_turns.step_in(play) if play.viewer.knows_secrets and _is_for_hidden(play, action) else None
    # A GM's sight has a world of its own while a turn is owed.
    if (
        known is None
        or play.has_other_scenes
        or (play.viewer.knows_secrets and known.world is not play.world)
    ):
        known = play.known()
    if isinstance(action, TurnAction):
        action.check_turn(known)
    with known.discreetly():
        action.authorise(known)
        conclude(play, partial(perform, action=action, known=known))
    if owed and play.in_fight:
        # Nothing has been settled if the action changed nothing.
        owed_turns.step_back(play)
        if play.fight.turn == owed:
            # The hidden creature has come into view, so for the party its turn begins with this action.
            play.turn_starts_at = 0
    if before:
        due.follow(play, before)
    return play


def _is_for_hidden(play: AnyPlay, action: Action) -> bool:
    """Whether the GM may mean the action for a hidden creature's turn (see `owed_turns`)."""
    if play.viewer.by_itself and isinstance(action, TurnAction) and action.turn == play.fight.turn:
        return False
    named = (play.find(str(getattr(action, field, ""))) for field in action.aimed_by)
    return isinstance(action, TurnAction) or any(creature and creature.hidden for creature in named)


def conclude(play: AnyPlay, change: Callable[[AnyPlay], None]) -> AnyPlay:
    before = play.world
    change(play)
    for line in filter(None, (*supplies.account(play), play.upkeep.stop)):
        play.tell(line.code, **line.values)
    # What changed nothing, such as a free roll, leaves nothing to settle.
    if play.world is not before:
        groups.settle(play)
        turns.enlist_unfogged(play, before.creatures)
        footsteps.meet_unfogged(play, before.creatures)
        if play.has_other_scenes:
            groups.sync_records(play, before)
        if play.scene.off_stage:
            off_stage.check(play, before)
    _keep_secret_items(play, before)
    if any(die.entered for die in play.dice):
        unseen = not any(die.entered for die in seen_dice(play.dice, play.rolls))
        with play.secretly(unseen or all(event.gm_only for event in play.events)):
            play.tell("rolled-kept-dice" if play.used_kept_dice else "rolled-entered-dice")
    play.place_events()
    return play


def join_actions(play: AnyPlay) -> None:
    """After several actions in one entry. Each has said that it used entered dice, and the entry will too."""
    play.events[:] = [event for event in play.events if event.phrase.code != "rolled-entered-dice"]


def _keep_secret_items(play: AnyPlay, before: World[Any, Any]) -> None:
    """Tells events that name a secret item to its owner alone. An item held or worn is no secret."""
    shown: set[str] = set()
    changed = [c for name, c in play.world.creatures.items() if c is not before.creatures.get(name)]
    for creature in changed:
        if out := [item for item in creature.secret_items if not item.is_concealed]:
            shown |= secret_items.names_of(out)
            play.change(creature, items=tuple(i.shown() if i in out else i for i in creature.items))
    for creature in (*before.creatures.values(), *changed):
        concealed = [item for item in creature.secret_items if item.is_concealed]
        if concealed and (names := secret_items.names_of(concealed) - shown):
            for place, event in enumerate(play.events):
                if (event.aside or not event.gm_only) and secret_items.mentions(event.phrase, names):
                    play.events[place] = event.but(gm_only=True, to=(creature.id,), aside=False)
