"""The game's answers to what the engine and the shared features ask."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import mean

from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.inventory import Inventory
from rules.engine.display.pages import Block
from rules.engine.display.sheet import Article, Mark, Section, Sheet, Stat, TokenSummary, TurnBudget
from rules.engine.language.phrases import Value, say
from rules.engine.referee.permits import waives
from rules.engine.scene.item_hooks import ItemHooks
from rules.engine.state.items import Item
from rules.farlands.character.profile import Profile
from rules.farlands.combat import ground, rounds, tactics, tiers
from rules.farlands.combat.actions import stances
from rules.farlands.display import item_labels, sheets, tokens
from rules.farlands.experience import character_import, class_points, points, quests
from rules.farlands.gear import containers, hands
from rules.farlands.gear.items import Gear
from rules.farlands.homebrew import lookups
from rules.farlands.homebrew.kinds import KINDS
from rules.farlands.referee import FarlandsReferee
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.features.character_import.forms import Form
from rules.features.character_import.hooks import ImportHooks
from rules.features.homebrew.hooks import HomebrewHooks
from rules.features.house_rules.hooks import HouseRuleHooks
from rules.features.journal.hooks import JournalHooks
from rules.features.tactics.hooks import TacticsHooks
from rules.features.tactics.wishes import Wish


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


class FarlandsItemHooks(ItemHooks):
    def grant_item(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        if isinstance(item, Gear):
            hands.receive(play, creature, item)

    def remove_item(self, play: GamePlay, creature: Fighter, item: Gear, count: int) -> Item:
        return containers.remove_item(play, creature, item, count)

    def pick_up_item(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        if isinstance(item, Gear):
            containers.pick_up_item(play, creature, item)

    def pay_for_handling(self, play: GamePlay, creature: Fighter, item: Gear) -> None:
        containers.handle(play, play.fresh(creature), item)


class FarlandsTurnHooks(TurnHooks):
    def enter_fight(self, play: GamePlay, creature: Fighter) -> None:
        rounds.enter_fight(play, creature)

    def initiative_round(self, sight: GameSight) -> int:
        return 2 if sight.fight.surprised else 1

    def roll_initiative(self, play: GamePlay, creature: Fighter) -> tuple[int, ...]:
        return rounds.roll_initiative(play, creature)

    def turn_order(self, sight: GameSight) -> tuple[str, ...]:
        fight = sight.fight
        if sight.options.turn_order == "each":
            return fight.order

        def of_side(fighter: Fighter) -> tuple[float, bool]:
            scores = (fight.ranks[other.id][0] for other in sight.combatants if other.side == fighter.side)
            return mean(scores), fighter.side == "party"

        return tuple(fighter.id for fighter in sorted(sight.combatants, key=of_side, reverse=True))

    def start_round(self, play: GamePlay) -> None:
        rounds.start_round(play)

    def start_turn(self, play: GamePlay, creature: Fighter) -> None:
        rounds.start_turn(play, creature)

    def resume_turn(self, play: GamePlay, creature: Fighter) -> None:
        # A held action and the turn that it broke into each resume once.
        play.change_fight(waited=tuple(name for name in play.fight.waited if name != creature.id))

    def end_turn(self, play: GamePlay, creature: Fighter) -> None:
        rounds.end_turn(play, creature)

    def defend(self, play: GamePlay, creature: Fighter) -> None:
        stances.stand_guard(play, creature)

    def can_act(self, sight: GameSight, creature: Fighter) -> bool:
        return Profile(sight, creature).takes_turns

    def leave_fight(self, play: GamePlay, creature: Fighter) -> None:
        rounds.leave_fight(play, creature)


class FarlandsTacticsHooks(TacticsHooks):
    def wishes(self, sight: GameSight, creature: Fighter) -> Iterable[Wish]:
        return tactics.wishes(sight, creature)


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
    FarlandsReferee,
    FarlandsHomebrewHooks,
    FarlandsJournalHooks,
    FarlandsImportHooks,
    FarlandsItemHooks,
    FarlandsTurnHooks,
    FarlandsTacticsHooks,
    FarlandsDisplayHooks,
    FarlandsHouseRuleHooks,
)
