"""What the GM does about an entity whose row is damaged."""

from typing import Literal, cast

from pydantic import Field

from backend.table import stand_ins, stored
from backend.table.house.sitting import SecretHouseAction, Sitting, TableSight
from backend.table.trial import Trial
from rules.core.actions.creatures import Remove
from rules.core.choices import Irrelevant, Option, Step, Steps
from rules.core.frozen import Frozen
from rules.core.phrases import Refusal, Text, Value, joined, say
from rules.core.sight import AnySight
from rules.core.world import World

_KINDS = ("creature", "scene", "map", "settings", "dice", "brew", "encounter", "heap", "shop", "note")


class Mend(SecretHouseAction):
    """Settle a damaged row of the campaign. Its own bytes stay in the database either way."""

    type: Literal["mend_row"] = "mend_row"
    key: str
    restore: bool = Field(description="Take the log's last copy. Otherwise play goes on as it is now.")

    label = "action-mend-row"
    icon = "wrench"

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        if not (damaged := cast("TableSight", sight).damaged):
            raise Irrelevant("nothing-to-choose")
        key = yield Step("key", say("ask-damaged-row"), [Option(k, title(k, c)) for k, c in damaged.items()])
        restore = Option(True, say("damage-restore"), refusal=None if damaged[key] else say("damage-no-copy"))
        ways = [restore, Option(False, say("damage-give-up"), risky=True)]
        yield Step("restore", say("ask-mend-row", what=title(key, damaged[key])), ways)

    def arrange(self, sitting: Sitting) -> None:
        if self.key not in sitting.damaged:
            raise Refusal("not-an-option")
        play, copy = sitting.play, sitting.damaged.pop(self.key)
        if self.restore:
            if copy is None:
                raise Refusal("damage-no-copy")
            is_fit = Trial(play.ruleset, play.world).passes({self.key: copy.model_dump(mode="json")})
            play.world = World.of({**dict(play.world.entities()), self.key: copy})
            if not is_fit or self.key in stored.misfits(play.world):
                raise Refusal("damage-copy-unfit")
        elif stand_ins.is_marker(play.world.creatures.get(name := self.key.removeprefix("creature:"))):
            sitting.then.append(Remove(creature=name))
        with play.secretly():
            play.tell("damage-restored" if self.restore else "damage-given-up", what=title(self.key, copy))


def title(key: str, copy: Frozen | None) -> Value:
    kind, name = key.partition(":")[0], getattr(copy, "name", "")
    word = say(f"damage-of-{kind if kind in _KINDS else 'other'}")
    return joined(word, name if name and isinstance(name, Text | str) else f"({key})", separator=" ")
