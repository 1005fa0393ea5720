"""What the GM does about an entity whose row is damaged."""

from functools import partial

from pydantic import Field

from backend.table.integrity import placeholders, stored_entities
from backend.table.integrity.unknown_keys import Trial
from backend.table.table_action import TableAction, TableEdit, TableSight, TableSteps
from rules.engine.action import GmAction
from rules.engine.language.phrases import Refusal, Text, Value, joined, say
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import World
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.conditions import in_private
from rules.features.creatures.actions import Remove

_KINDS = ("creature", "scene", "map", "settings", "dice", "brew", "encounter", "heap", "shop", "note")


class Mend(TableAction, GmAction, type="mend_row"):
    """Settle a damaged row of the campaign. Its own bytes stay in the database either way."""

    key: str
    restore: bool = Field(description="Take the log's last copy. Otherwise play goes on as it is now.")

    icon = "wrench"
    conditions = (in_private,)

    def ask(self, sight: TableSight) -> TableSteps:
        if not (damaged := sight.damaged):
            raise Irrelevant("nothing-to-choose")
        key = yield Step("key", say("ask-damaged-row"), [Option(k, title(k, c)) for k, c in damaged.items()])
        ways = [
            Option(True, say("damage-restore"), refusal=None if damaged[key] else say("damage-no-copy")),
            Option(False, say("damage-give-up"), risky=True),
        ]
        restore = yield Step("restore", say("ask-mend-row", what=title(key, damaged[key])), ways)
        return partial(_mend, key, restore)


def _mend(key: str, restore: bool, edit: TableEdit) -> None:
    play, copy = edit.play, edit.damaged.pop(key)
    if restore and copy:
        is_fit = Trial(play.ruleset, play.world).passes({key: copy.model_dump(mode="json")})
        play.world = World.of({**dict(play.world.entities()), key: copy})
        if not is_fit or key in stored_entities.misfits(play.world):
            raise Refusal("damage-copy-unfit")
    elif placeholders.is_marker(play.find(name := key.removeprefix("creature:"))):
        edit.then.append(Remove(creature=name))
    with play.secretly():
        play.tell("damage-restored" if restore else "damage-given-up", what=title(key, copy))


def title(key: str, copy: Frozen | None) -> Value:
    kind, name = key.partition(":")[0], getattr(copy, "name", "")
    word = say(f"damage-of-{kind if kind in _KINDS else 'other'}")
    return joined(word, name if name and isinstance(name, Text | str) else f"({key})", separator=" ")
