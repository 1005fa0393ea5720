"""The game's answers to what the engine and the shared features ask."""

from collections.abc import Iterable, Mapping, Sequence

from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.inventory import Inventory
from rules.engine.display.pages import Atlas, Block, Button
from rules.engine.display.sheet import Article, Mark, Section, Sheet, Stat, TokenSummary, TurnBudget
from rules.engine.language.phrases import Value, say
from rules.engine.scene.item_hooks import ItemHooks
from rules.engine.state.items import Item
from rules.features.character_import.forms import Form
from rules.features.character_import.hooks import ImportHooks
from rules.features.homebrew.hooks import HomebrewHooks
from rules.features.house_rules.hooks import HouseRuleHooks
from rules.features.journal.hooks import JournalHooks
from rules.features.tactics.hooks import TacticsHooks
from rules.features.tactics.wishes import Wish
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import wounds
from rules.trepet.combat import formations, ground, resolution, rounds, tactics
from rules.trepet.display import inventory, sheets
from rules.trepet.display.articles import articles
from rules.trepet.experience import awards
from rules.trepet.gear import transfers
from rules.trepet.gear.items import Gear
from rules.trepet.homebrew.kinds import KINDS
from rules.trepet.house_rules.pages import blocks
from rules.trepet.origin import character_import
from rules.trepet.referee import TrepetReferee
from rules.trepet.state import Fighter
from rules.trepet.travel import world_map
from rules.trepet.travel.atlas import atlas


class TrepetJournalHooks(JournalHooks):
    people_page = "people"

    def quest_rewards(self) -> Mapping[int, Value]:
        return {amount: say("trepet-quest-reward", amount=amount) for amount in awards.AMOUNTS}

    def reward_quest(self, play: GamePlay, heroes: Sequence[Fighter], amount: int) -> None:
        awards.award(play, "quest", amount, heroes)


class TrepetImportHooks(ImportHooks):
    def skip_creation(self, play: GamePlay, hero: Fighter, *, is_new: bool) -> None:
        character_import.skip_creation(play, hero, is_new=is_new)

    def form(self, sight: GameSight, hero: Fighter) -> Form:
        return character_import.form(sight, hero)

    def explored_map_buttons(self, sight: GameSight) -> Sequence[Button]:
        return character_import.exploring(sight)


class TrepetDisplayHooks(DisplayHooks):
    def whereabouts(self, sight: GameSight) -> Value:
        land = sight.record(world_map.Realm)
        return world_map.where(sight, land.party) if land else ""

    def atlas(self, sight: GameSight) -> Atlas | None:
        return atlas(sight)

    def sheet(self, sight: GameSight, creature: Fighter) -> Sheet:
        return sheets.sheet(sight, creature)

    def lore(self, sight: GameSight, creature: Fighter) -> Sequence[Section]:
        recipes = sight.book.recipes
        taught = [Stat(recipes[key].name) for key in creature.recipes if key in recipes]
        return [Section(say("history-recipe"), taught)]

    def token_summary(self, sight: GameSight, creature: Fighter) -> TokenSummary:
        return sheets.glance(sight, creature)

    def token_inputs(self, sight: GameSight, creature: Fighter) -> object:
        sources = [sight.find(status.source) for status in creature.statuses if status.source]
        return sight.in_fight, formations.working(sight, creature), sources

    def turn_budget(self, sight: GameSight, creature: Fighter) -> TurnBudget:
        return sheets.tray(sight, creature)

    def describe_item(self, item: Gear) -> Value:
        return inventory.describe(self.ruleset.book, item)

    def describe_load(self, sight: GameSight, creature: Fighter) -> Value:
        return inventory.describe_load(sight, creature)

    def inventory(self, sight: GameSight, creature: Fighter) -> Inventory:
        return inventory.inventory(sight, creature)

    def item_icon(self, item: Gear) -> str:
        return inventory.icon(item)

    def marks(self, sight: GameSight) -> Sequence[Mark]:
        name = self.ruleset.book.effects["shield"].name
        return [Mark(cell, "barrier", name) for barrier in ground.barriers(sight) for cell in barrier.cells]

    def articles(self) -> Sequence[Article]:
        return list(articles(self.ruleset.book))


class TrepetItemHooks(ItemHooks):
    def grant_item(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        transfers.receive(play, creature, Gear.model_validate(item))

    def remove_item(self, play: GamePlay, creature: Fighter, item: Gear, count: int) -> Item:
        return transfers.remove_item(play, creature, item, count)

    def pick_up_item(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        transfers.pick_up_item(play, creature, Gear.model_validate(item))

    def pay_for_handling(self, play: GamePlay, creature: Fighter, item: Gear) -> None:
        # It is free: `remove_item` and `pick_up_item` refuse whatever needs the backpack opened first.
        wounds.need_awake(creature)


class TrepetTacticsHooks(TacticsHooks):
    def wishes(self, sight: GameSight, creature: Fighter) -> Iterable[Wish]:
        return tactics.wishes(sight, creature)


class TrepetTurnHooks(TurnHooks):
    def defend(self, play: GamePlay, creature: Fighter) -> None:
        resolution.defend(play, creature)

    def roll_initiative(self, play: GamePlay, creature: Fighter) -> tuple[int, ...]:
        return rounds.roll_initiative(play, creature)

    def turn_order(self, sight: GameSight) -> tuple[str, ...]:
        fight = sight.fight
        return tuple(sorted(fight.order, key=lambda name: sight.creature(name).side == fight.surprised))

    def start_round(self, play: GamePlay) -> None:
        formations.note_positions(play)

    def end_round(self, play: GamePlay) -> None:
        rounds.end_round(play)

    def start_turn(self, play: GamePlay, creature: Fighter) -> None:
        rounds.start_turn(play, creature)

    def resume_turn(self, play: GamePlay, creature: Fighter) -> None:
        rounds.resume_turn(play, creature)

    def end_turn(self, play: GamePlay, creature: Fighter) -> None:
        rounds.end_turn(play, creature)

    def leave_fight(self, play: GamePlay, creature: Fighter) -> None:
        rounds.leave_fight(play, creature)


class TrepetHouseRuleHooks(HouseRuleHooks):
    def house_numbers(self, sight: GameSight) -> Sequence[Block]:
        return blocks(sight)


class TrepetHomebrewHooks(HomebrewHooks):
    kind_types = KINDS


HOOKS = (
    TrepetReferee,
    TrepetHomebrewHooks,
    TrepetJournalHooks,
    TrepetImportHooks,
    TrepetDisplayHooks,
    TrepetItemHooks,
    TrepetTacticsHooks,
    TrepetTurnHooks,
    TrepetHouseRuleHooks,
)
