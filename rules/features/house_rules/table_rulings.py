"""What this table has ruled, beside the rule that it is about or on its own."""

from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Record
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Step, Steps, Sure, confirmation
from rules.features.homebrew.field_edits import clean_prose

MOST_RULES = 200
_STRIKE = "-"


class TableRule(Record):
    kind = "table_rule"
    #: As the GM typed it. It goes with any article that has this among its names.
    topic: str
    text: str


def in_force(sight: AnySight) -> list[TableRule]:
    return sorted(sight.records(TableRule), key=lambda rule: rule.topic.casefold())


def _on(sight: AnySight, topic: str) -> TableRule | None:
    return next(iter(exactly(topic, [(rule, [rule.topic]) for rule in in_force(sight)])), None)


class RecordRule(GmAction):
    """Record how this table plays a rule, or a rule of its own. `/rule` shows it to everyone."""

    type: Literal["table_rule"] = "table_rule"
    topic: str = Field(description="The name of a rule, or a new one.")
    text: str = Field(description="`-` or nothing strikes the ruling out.")
    sure: Sure = True

    label = "action-table-rule"
    icon = "gavel"
    menu = "page"
    shelf = "table"

    def steps(self, sight: AnySight) -> Steps:
        topics = [Option(rule.topic, rule.topic) for rule in in_force(sight)]
        old = _on(sight, (yield Step("topic", say("ask-table-rule-topic"), topics, "text")))
        strike = [Option(_STRIKE, say("table-rule-strike"))] if old else []
        text = yield Step("text", say("ask-table-rule"), strike, "text", long=True, readers=readers.EVERYONE)
        if old and text == _STRIKE:
            yield confirmation(say("ask-sure-remove", name=old.topic))

    def perform(self, play: AnyPlay) -> None:
        topic, text = clean_name(self.topic), clean_prose(self.text)
        old, struck = _on(play, topic), text in ("", _STRIKE)
        if (old is None and struck) or (old and old.text == text):
            raise Refusal("nothing-changes")
        if old is None and len(play.records(TableRule)) >= MOST_RULES:
            raise Refusal("brew-list-full", limit=MOST_RULES)
        with play.aloud():
            if old and struck:
                play.discard(old)
                play.tell("table-rule-struck", topic=old.topic)
            else:
                play.keep(TableRule(id=old.id if old else play.chance.new_id(), topic=topic, text=text))
                play.tell("table-rule-recorded", topic=topic, text=text)
