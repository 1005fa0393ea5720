"""What the GM does about an entity whose row is damaged."""

from typing import Literal, cast

from pydantic import Field

from backend.table.integrity import placeholders, stored_entities
from backend.table.integrity.unknown_keys import Trial
from backend.table.table_action import SecretHouseAction, TableEdit, TableSight
from rules.engine.language.phrases import Refusal, Text, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import World
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps
from rules.features.creatures.actions import Remove

_KINDS = ("creature", "scene", "map", "settings", "dice", "brew", "encounter", "heap", "shop", "note")


class Mend(SecretHouseAction):
    """Settle a damaged row of the campaign. Its own bytes stay in the database either way."""

    type: Literal["mend_row"] = "mend_row"
    key: str
    restore: bool = Field(description="Take the log's last copy. Otherwise play goes on as it is now.")

    label = "action-mend-row"
    icon = "wrench"

    def steps(self, sight: AnySight) -> Steps:
        if not (damaged := cast("TableSight", sight).damaged):
            raise Irrelevant("nothing-to-choose")
        key = yield Step("key", say("ask-damaged-row"), [Option(k, title(k, c)) for k, c in damaged.items()])
        restore = Option(True, say("damage-restore"), refusal=None if damaged[key] else say("damage-no-copy"))
        ways = [restore, Option(False, say("damage-give-up"), risky=True)]
        yield Step("restore", say("ask-mend-row", what=title(key, damaged[key])), ways)

    def arrange(self, edit: TableEdit) -> None:
        if self.key not in edit.damaged:
            raise Refusal("not-an-option")
        play, copy = edit.play, edit.damaged.pop(self.key)
        if self.restore:
            if copy is None:
                raise Refusal("damage-no-copy")
            is_fit = Trial(play.ruleset, play.world).passes({self.key: copy.model_dump(mode="json")})
            play.world = World.of({**dict(play.world.entities()), self.key: copy})
            if not is_fit or self.key in stored_entities.misfits(play.world):
                raise Refusal("damage-copy-unfit")
        elif placeholders.is_marker(play.world.creatures.get(name := self.key.removeprefix("creature:"))):
            edit.then.append(Remove(creature=name))
        with play.secretly():
            play.tell("damage-restored" if self.restore else "damage-given-up", what=title(self.key, copy))


def title(key: str, copy: Frozen | None) -> Value:
    kind, name = key.partition(":")[0], getattr(copy, "name", "")
    word = say(f"damage-of-{kind if kind in _KINDS else 'other'}")
    return joined(word, name if name and isinstance(name, Text | str) else f"({key})", separator=" ")
