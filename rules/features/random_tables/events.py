"""Events on the road and in camp. One halts the party, and waits in the GM's queue."""

from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay, Rehearsal
from rules.engine.referee import rolls
from rules.engine.scene.clock import HOUR, daylight
from rules.engine.sight import AnySight
from rules.features.random_tables import rolling
from rules.features.random_tables.records import is_on, rolled_of, settings_of
from rules.features.random_tables.rolling import Outcome
from rules.features.random_tables.tables import Occasion, tables_of
from rules.features.requests import gm_requests

TOPIC = "event"
_QUIET = 16 * HOUR


def check(play: AnyPlay, occasion: Occasion, terrain: str, ahead: int = 0) -> bool:
    """Rolls for an event on the terrain of this look, `ahead` minutes from now. Gives whether one came.

    A preview has none, since it would tell the players what is coming.
    """
    now, chance = play.scene.clock, settings_of(play).chance(occasion)
    is_quiet = occasion == "camp" and now < rolled_of(play).quiet_until
    if isinstance(play.chance, Rehearsal) or is_quiet or not chance:
        return False
    if not (keys := _fitting(play, occasion, terrain, now + ahead)):
        return False
    with play.secretly():
        die = rolls.begin(play, None, "table", say("table-event-chance")).die
        if die(100) > chance:
            return False
        key = keys[die(len(keys)) - 1] if keys[1:] else keys[0]
    if occasion == "camp":
        play.keep(rolled_of(play).but(quiet_until=now + _QUIET))
    play.tell(f"table-halted-{occasion}")
    put_to_gm(play, rolling.roll(play, key))
    return True


def _fitting(sight: AnySight, occasion: Occasion, terrain: str, moment: int) -> list[str]:
    daytime = "night" if daylight(moment) == "dark" else "day"
    return [
        key
        for key, table in tables_of(sight.ruleset).items()
        if occasion in table.occasions
        and table.daytime in ("any", daytime)
        and (not table.lands or terrain in table.lands)
        and not table.is_empty
        and is_on(sight, key)
    ]


def put_to_gm(play: AnyPlay, outcome: Outcome) -> None:
    play.keep(rolled_of(play).but(event=outcome))
    gm_requests.file(play, TOPIC, None, outcome.said)
    with play.secretly():
        play.tell("table-event", outcome=outcome.said)


def is_waiting(play: AnyPlay) -> bool:
    """A preview looks past the event, to when the GM has dealt with it."""
    return bool(gm_requests.waiting(play, TOPIC)) and not isinstance(play.chance, Rehearsal)


def need_none_waiting(play: AnyPlay) -> None:
    """For the change of an action that moves on or sleeps. A player's steps cannot see the GM's queue."""
    if is_waiting(play):
        raise Refusal("table-event-waits")
