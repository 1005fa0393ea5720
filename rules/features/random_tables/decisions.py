"""What the GM may do with an event: tell it, reword it, fight it out, roll again or pass it over."""

from functools import partial

from rules.engine.action import Steps
from rules.engine.combat import turns
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.scene import placement
from rules.engine.sight import AnySight
from rules.engine.steps import readers
from rules.engine.steps.choices import Stale, Sure
from rules.engine.steps.conditions import in_private
from rules.engine.steps.fight_prompts import Surprised, ask_surprised
from rules.engine.steps.prompts import ask_text
from rules.features.random_tables import events, rolling
from rules.features.random_tables.records import rolled_of
from rules.features.random_tables.rolling import Outcome
from rules.features.random_tables.tables import tables_of
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest
from rules.features.requests.topics import Topic


def _event(sight: AnySight) -> Outcome:
    if event := rolled_of(sight).event:
        return event
    raise Stale("question-passed")


def _tell(text: Value, play: AnyPlay) -> None:
    play.tell("narration", text=text)


class _OnEvent(Decision):
    request: str

    conditions = (in_private,)


class TellEvent(_OnEvent, type="event_tell"):
    """Tell the party of the event in the table's words. It may then go on."""

    icon = "megaphone"
    button = "action-event-tell"

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        yield from ()
        return partial(_tell, _event(sight).text)


class RewordEvent(_OnEvent, type="event_reword"):
    """Tell the party of the event in other words. It may then go on."""

    text: str

    icon = "pencil"
    button = "action-event-reword"

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        prompt = say("ask-event-words", text=_event(sight).text)
        return partial(_tell, (yield from ask_text("text", prompt, readers.here(sight))))


class FightEvent(_OnEvent, type="event_fight"):
    """Tell the party of the event, and start a fight with the creatures that it names."""

    surprised: Surprised = "none"
    sure: Sure = True

    icon = "swords"
    button = "action-event-fight"

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        event, bestiary = _event(sight), sight.ruleset.bestiary
        foes = {key: count for key, count in event.foes.items() if key in bestiary}
        if not foes:
            raise Refusal("table-no-foes")
        if sight.in_fight:
            raise Refusal("fight-already-on")
        surprised = yield from ask_surprised(sight)

        def change(play: AnyPlay) -> None:
            _tell(event.text, play)
            for key, count in foes.items():
                for _ in range(count):
                    added = placement.spawn(play, bestiary[key])
                    play.tell("creature-added", who=added, cell=added.cell.label)
            turns.start_fight(play, surprised)

        return change


class RerollEvent(_OnEvent, type="event_reroll"):
    """Roll the event's table again. The party still waits."""

    icon = "dices"
    button = "action-event-reroll"

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        yield from ()
        key = _event(sight).table
        table = tables_of(sight.ruleset).get(key)
        if table is None or table.is_empty:
            raise Refusal("brew-gone")
        return lambda play: events.put_to_gm(play, rolling.roll(play, key))


class SkipEvent(_OnEvent, type="event_skip"):
    """Drop the event. The party learns only that it may go on."""

    icon = "x"
    button = "action-event-skip"

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        yield from ()
        return lambda play: play.tell("table-event-skipped")


def foes_note(sight: AnySight, outcome: Outcome | None) -> Value:
    return say("table-foes", foes=rolling.show_foes(sight, outcome.foes)) if outcome and outcome.foes else ""


DECISIONS = (TellEvent, RewordEvent, FightEvent, RerollEvent, SkipEvent)
EVENT = Topic(
    events.TOPIC,
    say("topic-event"),
    DECISIONS,
    note=lambda sight, _: foes_note(sight, rolled_of(sight).event),
)
