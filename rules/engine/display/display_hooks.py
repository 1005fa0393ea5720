"""What the chat and the app ask a game in order to show its creatures, items and maps."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import ceil
from typing import Any, cast

from rules.engine.display.inventory import Container, Inventory
from rules.engine.display.pages import Atlas, Button
from rules.engine.display.sheet import (
    Article,
    Floater,
    Mark,
    Meter,
    Section,
    Sheet,
    Stat,
    TokenSummary,
    TurnBudget,
)
from rules.engine.feature import Hooks
from rules.engine.language.phrases import Phrase, Value, say
from rules.engine.referee import rolls
from rules.engine.sight import AnySight
from rules.engine.state.emblems import Emblem
from rules.engine.state.items import PLACES


class DisplayHooks(Hooks):
    def sheet(self, sight: AnySight, creature: Any) -> Sheet:
        """Shown only to those who may know the creature's numbers."""
        health, *others = self.ruleset.fields(sight, creature)
        meter = Meter(health.key, health.label, cast("int", health.value), health.maximum)
        numbers = Section(say("section-numbers"), [Stat(f.label, f.value, field=f.key) for f in others])
        return Sheet("", [meter], [numbers, rolls.section(creature)])

    def lore(self, sight: AnySight, creature: Any) -> Sequence[Section]:
        """What the creature has been taught that its sheet leaves to a page, such as recipes."""
        return ()

    def token_summary(self, sight: AnySight, creature: Any) -> TokenSummary:
        """The GM and the players share one summary, so what only the GM may read goes in a `Secret`."""
        health = self.ruleset.fields(sight, creature)[0]
        left = cast("int", health.value)
        grade = 4 if left >= health.maximum else max(1, ceil(3 * left / health.maximum))
        return TokenSummary(0 if self.ruleset.is_out(creature) else grade, f"{left}/{health.maximum}")

    @cached_property
    def emblem_bearers(self) -> Mapping[str, Any]:
        """The bestiary's entries that have an emblem, by Russian name. Of namesakes the first counts."""
        entries = reversed(list(self.ruleset.bestiary.values()))
        return {entry.name.ru: entry for entry in entries if entry.emblem}

    def emblem(self, creature: Any) -> Emblem:
        """The emblem of a creature that has none of its own. Everyone sees it, so it must bare no secret."""
        return "user-round" if creature.side == "party" else "swords"

    def floater(self, event: Phrase) -> Floater | None:
        """What the event shows over a token. It may hold only what every hearer of the event is told."""
        return None

    def token_inputs(self, sight: AnySight, creature: Any) -> object:
        """All that the token's summary reads besides the creature and the options. A change redraws it."""
        return sight.world

    def turn_budget(self, sight: AnySight, creature: Any) -> TurnBudget:
        """What the creature that is up has left to spend. The GM and the players see the same."""
        return TurnBudget(())

    def describe_item(self, item: Any) -> Value:
        """An item's numbers on one line."""
        return ""

    def describe_weight(self, item: Any) -> Value:
        """What the whole stack adds to its bearer's load, or nothing if it adds none."""
        return ""

    def describe_load(self, sight: AnySight, creature: Any) -> Value:
        """How much the creature carries, on one line."""
        return ""

    def inventory(self, sight: AnySight, creature: Any) -> Inventory:
        """Read the items from `creature`, which lacks those that the viewer may not know."""
        kept = {place: [item for item in creature.items if item.place == place] for place in PLACES}
        return Inventory([Container(say(f"place-{place}"), items) for place, items in kept.items() if items])

    def item_icon(self, item: Any) -> str:
        """The name of a Lucide icon."""
        return "package"

    def atlas(self, sight: AnySight) -> Atlas | None:
        """The world map, if the game has one."""
        return None

    def atlas_buttons(self, sight: AnySight) -> Sequence[Button]:
        """What the viewer may do on the world map. Asked only if there is one."""
        return ()

    def whereabouts(self, sight: AnySight) -> Value:
        """Where on the world map this group is."""
        return ""

    def marks(self, sight: AnySight) -> Sequence[Mark]:
        """What lies on the battle map's cells besides terrain, creatures and loot."""
        return ()

    def articles(self) -> Sequence[Article]:
        """What `/rule` can explain."""
        return ()
