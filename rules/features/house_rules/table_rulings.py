"""What this table has ruled, beside the rule that it is about or on its own."""

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Record
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Step, Sure, confirmation
from rules.engine.steps.prompts import clean_text

MOST_RULES = 200
_STRIKE = "-"


class TableRule(Record):
    kind = "table_rule"
    #: As the GM typed it. The ruling is shown under any article of the rules that has this name.
    topic: str
    text: str


def in_force(sight: AnySight) -> list[TableRule]:
    return sorted(sight.records(TableRule), key=lambda rule: rule.topic.casefold())


def _on(sight: AnySight, topic: str) -> TableRule | None:
    return next(iter(exactly(topic, [(rule, [rule.topic]) for rule in in_force(sight)])), None)


class RecordRule(GmAction, type="table_rule"):
    """Record how this table plays a rule, or a rule of its own. `/rule` shows it to everyone."""

    topic: str = Field(description="The name of a rule, or a new one.")
    text: str = Field(description="`-` or nothing strikes the ruling out.")
    sure: Sure = True

    icon = "gavel"
    menu = "page"
    shelf = "table"

    def steps(self, sight: AnySight) -> Steps:
        topics = [Option(rule.topic, rule.topic) for rule in in_force(sight)]
        topic = clean_name((yield Step("topic", say("ask-table-rule-topic"), topics, "text")))
        old = _on(sight, topic)
        if old is None and len(topics) >= MOST_RULES:
            raise Refusal("brew-list-full", limit=MOST_RULES)
        strike = [Option(_STRIKE, say("table-rule-strike"))] if old else []
        typed = yield Step("text", say("ask-table-rule"), strike, "text", long=True, readers=readers.EVERYONE)
        if old and typed == _STRIKE:
            yield confirmation(say("ask-sure-remove", name=old.topic))
        text = clean_text(typed)
        struck = text in ("", _STRIKE)
        if (old is None and struck) or (old and old.text == text):
            raise Refusal("nothing-changes")

        def record(play: AnyPlay) -> None:
            with play.aloud():
                if old and struck:
                    play.discard(old)
                    play.tell("table-rule-struck", topic=old.topic)
                else:
                    play.keep(TableRule(id=old.id if old else play.chance.new_id(), topic=topic, text=text))
                    play.tell("table-rule-recorded", topic=topic, text=text)

        return record
