"""The game's answers to what the engine and the shared features ask."""

from collections.abc import Mapping, Sequence

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.inventory import Inventory
from rules.engine.display.pages import Block
from rules.engine.display.sheet import Article, Mark, Section, Sheet, Stat, TokenSummary, TurnBudget
from rules.engine.language.phrases import Value, say
from rules.engine.referee.permits import waives
from rules.farlands.character.profile import Profile
from rules.farlands.combat import ground, tiers
from rules.farlands.display import item_labels, sheets, tokens
from rules.farlands.experience import character_import, class_points, points, quests
from rules.farlands.gear import containers
from rules.farlands.gear.items import Gear
from rules.farlands.homebrew import lookups
from rules.farlands.homebrew.kinds import KINDS
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.features.character_import.forms import Form
from rules.features.character_import.hooks import ImportHooks
from rules.features.homebrew.hooks import HomebrewHooks
from rules.features.house_rules.hooks import HouseRuleHooks
from rules.features.journal.hooks import JournalHooks


class FarlandsJournalHooks(JournalHooks):
    def reward_quest(self, play: GamePlay, heroes: Sequence[Fighter], amount: int) -> None:
        for hero in heroes:
            points.credit(play, hero)

    def quest_progress(self, sight: GameSight) -> Block:
        return quests.progress(sight)


class FarlandsImportHooks(ImportHooks):
    def skip_creation(self, play: GamePlay, hero: Fighter, *, is_new: bool) -> None:
        character_import.skip_creation(play, hero, is_new=is_new)

    def form(self, sight: GameSight, hero: Fighter) -> Form:
        return character_import.form(sight, hero)


class FarlandsDisplayHooks(DisplayHooks):
    def sheet(self, sight: GameSight, creature: Fighter) -> Sheet:
        return sheets.sheet(Profile(sight, creature))

    def lore(self, sight: GameSight, creature: Fighter) -> Sequence[Section]:
        listed = lookups.blueprints(sight)
        known = [(listed[key].name, how) for key, how in creature.blueprints.items() if key in listed]
        return [
            Section(say("history-sample"), [Stat(name) for name, how in known if how == "sample"]),
            Section(say("history-blueprint"), [Stat(name) for name, how in known if how != "sample"]),
        ]

    def token_summary(self, sight: GameSight, creature: Fighter) -> TokenSummary:
        return tokens.glance(Profile(sight, creature))

    def token_inputs(self, sight: GameSight, creature: Fighter) -> object:
        return sight.in_fight, ground.light_on(sight, creature.cell), waives(sight, creature, "status")

    def turn_budget(self, sight: GameSight, creature: Fighter) -> TurnBudget:
        return tokens.tray(Profile(sight, creature))

    def describe_item(self, item: Gear) -> Value:
        return item_labels.describe(self.ruleset.book, item)

    def describe_load(self, sight: GameSight, creature: Fighter) -> Value:
        return tokens.describe_load(Profile(sight, creature))

    def inventory(self, sight: GameSight, creature: Fighter) -> Inventory:
        return containers.inventory(Profile(sight, creature))

    def item_icon(self, item: Gear) -> str:
        return containers.icon(item)

    def marks(self, sight: GameSight) -> Sequence[Mark]:
        return list(tokens.marks(sight))

    def articles(self) -> Sequence[Article]:
        return list(tokens.articles(self.ruleset.book))


class FarlandsHouseRuleHooks(HouseRuleHooks):
    def house_numbers(self, sight: GameSight) -> Sequence[Block]:
        return [class_points.block(sight)]

    def amend_options(
        self, changed: Mapping[str, bool | int | str], key: str
    ) -> Mapping[str, bool | int | str]:
        return tiers.amended(changed, key)


class FarlandsHomebrewHooks(HomebrewHooks):
    kind_types = KINDS


HOOKS = (
    FarlandsHomebrewHooks,
    FarlandsJournalHooks,
    FarlandsImportHooks,
    FarlandsDisplayHooks,
    FarlandsHouseRuleHooks,
)
