"""«Дальние края. Разведка»: the answers to the questions that shared code asks a game."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import mean
from typing import Any

from rules.engine.dice.values import LazyValues
from rules.engine.display.inventory import Inventory
from rules.engine.display.pages import Block, Page, PageLink
from rules.engine.display.sheet import Article, Field, Mark, Section, Sheet, Stat, TokenSummary, TurnBudget
from rules.engine.language.phrases import Text, Value, say
from rules.engine.referee.permits import waives
from rules.engine.ruleset import Ruleset
from rules.engine.state.adventure import with_gear
from rules.engine.state.items import Item
from rules.engine.state.world import Question
from rules.farlands import journey
from rules.farlands.book import PARAMETERS, Book
from rules.farlands.character import fields, harm
from rules.farlands.character.actions import checks
from rules.farlands.character.profile import Profile
from rules.farlands.combat import ground, rounds, sequence, tactics, tiers
from rules.farlands.combat.actions import stances
from rules.farlands.display import item_labels, pages, sheets, tokens
from rules.farlands.experience import character_import, class_points, points, quests
from rules.farlands.features import ACTIONS
from rules.farlands.gear import containers, hands
from rules.farlands.gear.items import Gear
from rules.farlands.homebrew import lookups
from rules.farlands.homebrew.kinds import KINDS
from rules.farlands.referee import FarlandsReferee
from rules.farlands.state import Battle, Fighter, GamePlay, GameSight, Options
from rules.farlands.survival.actions import pass_time
from rules.farlands.topics import TOPICS
from rules.features.character_import.forms import Form
from rules.features.journal import notes
from rules.features.journal.notes import Note
from rules.features.tactics.suggestion import SuggestedTurn
from rules.features.tactics.wishes import Wish


class Farlands(Ruleset[Fighter, Battle, Options, Book]):
    name = "farlands"
    own_actions = (SuggestedTurn, *ACTIONS, *journey.ACTIONS)
    referee = FarlandsReferee()
    record_types = journey.RECORDS
    kind_types = KINDS
    request_topics = TOPICS
    creature_type = Fighter
    fight_type = Battle
    item_type = Gear
    options_type = Options

    def __init__(self, content: Mapping[str, Any]) -> None:
        # Scrolls and creatures name their cards by key, and each keeps a whole copy.
        cards = {key: {**card, "key": key} for key, card in content["cards"].items()}
        items = {
            k: i | {"scroll": cards[i["scroll"]]} if "scroll" in i else i for k, i in content["items"].items()
        }
        dealt = {
            group: {
                k: c | {"cards": [cards[key] for key in c.get("cards", ())]}
                for k, c in content[group].items()
            }
            for group in ("heroes", "bestiary")
        }
        blueprints = {
            k: b if "name" in b and "item" in b else {"item": k, "name": items[k]["name"], **b}
            for k, b in content["blueprints"].items()
        }
        super().__init__({**content, **dealt, "cards": cards, "items": items, "blueprints": blueprints})
        self.content = content
        self._plain = {kind: with_gear(entry, items) for kind, entry in content["plain"].items()}
        self._demo_quests = [Text.model_validate(title) for title in content["quests"].values()]
        self._formula_names: Mapping[str, Sequence[str]] = content["formulas"]

    def read_book(self, content: Mapping[str, Any]) -> Book:
        return Book.model_validate({table: content[table] for table in Book.model_fields})

    def stage_demo(self, play: GamePlay) -> None:
        for title in self._demo_quests:
            notes.add(play, Note(topic="quest", title=title, shown=True))

    def plain_creature(self, name: Text, hero: bool) -> Fighter:
        return Fighter.model_validate({**self._plain["hero" if hero else "creature"], "name": name})

    def is_dead(self, creature: Fighter) -> bool:
        return creature.dead

    def is_out(self, creature: Fighter) -> bool:
        lasting = (s.rule or self.book.statuses[s.key] for s in creature.statuses if s.turns is None)
        flags = {flag for rule in lasting for flag in rule.flags}
        disabled = "disabling" in flags or ("paralysed" in flags and not creature.has_spells)
        return creature.dead or creature.health <= 0 or disabled

    def fields(self, sight: GameSight, creature: Fighter) -> Sequence[Field]:
        return list(fields.fields_of(Profile(sight, creature)))

    def set_field(self, play: GamePlay, creature: Fighter, key: str, value: int | str) -> None:
        fields.overrule(play, creature, key, value)

    def shift_field(self, play: GamePlay, creature: Fighter, key: str, amount: int) -> None:
        fields.shift(play, creature, key, amount)

    def pass_time(self, play: GamePlay, minutes: int) -> None:
        pass_time(play, minutes)

    def reward_quest(self, play: GamePlay, heroes: Sequence[Fighter], amount: int) -> None:
        for hero in heroes:
            points.credit(play, hero)

    def quest_progress(self, sight: GameSight) -> Block:
        return quests.progress(sight)

    def skip_creation(self, play: GamePlay, hero: Fighter, *, is_new: bool) -> None:
        character_import.skip_creation(play, hero, is_new=is_new)

    def veteran_form(self, sight: GameSight, hero: Fighter) -> Form:
        return character_import.form(sight, hero)

    def receive(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        if isinstance(item, Gear):
            hands.receive(play, creature, item)

    def remove_item(self, play: GamePlay, creature: Fighter, item: Gear, count: int) -> Item:
        return containers.remove_item(play, creature, item, count)

    def pick_up_item(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        if isinstance(item, Gear):
            containers.pick_up_item(play, creature, item)

    def handle(self, play: GamePlay, creature: Fighter, item: Gear) -> None:
        containers.handle(play, play.fresh(creature), item)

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

    def tactics(self, sight: GameSight, creature: Fighter) -> Iterable[Wish]:
        return tactics.wishes(sight, creature)

    def defend(self, play: GamePlay, creature: Fighter) -> None:
        stances.stand_guard(play, creature)

    def can_act(self, sight: GameSight, creature: Fighter) -> bool:
        return Profile(sight, creature).takes_turns

    def leave_fight(self, play: GamePlay, creature: Fighter) -> None:
        rounds.leave_fight(play, creature)

    def answer(self, play: GamePlay, question: Question, value: str) -> None:
        if question.kind == "reaction":
            sequence.resume(play, question, taken=value == "yes")
        elif question.kind == "death":
            harm.rule_on_death(play, play.creature(question.creature), dies=value == "dies")
        else:
            checks.answer_call(play, question)

    def settle(self, play: GamePlay) -> None:
        rounds.settle(play)

    def sheet(self, sight: GameSight, creature: Fighter) -> Sheet:
        return sheets.sheet(Profile(sight, creature))

    def lore(self, sight: GameSight, creature: Fighter) -> Sequence[Section]:
        listed = lookups.blueprints(sight)
        known = [(listed[key].name, how) for key, how in creature.blueprints.items() if key in listed]
        return [
            Section(say("history-sample"), [Stat(name) for name, how in known if how == "sample"]),
            Section(say("history-blueprint"), [Stat(name) for name, how in known if how != "sample"]),
        ]

    def glance(self, sight: GameSight, creature: Fighter) -> TokenSummary:
        return tokens.glance(Profile(sight, creature))

    def surroundings(self, sight: GameSight, creature: Fighter) -> object:
        return sight.in_fight, ground.light_on(sight, creature.cell), waives(sight, creature, "status")

    def tray(self, sight: GameSight, creature: Fighter) -> TurnBudget:
        return tokens.tray(Profile(sight, creature))

    def describe_item(self, item: Gear) -> Value:
        return item_labels.describe(self.book, item)

    def describe_load(self, sight: GameSight, creature: Fighter) -> Value:
        return tokens.describe_load(Profile(sight, creature))

    def inventory(self, sight: GameSight, creature: Fighter) -> Inventory:
        return containers.inventory(Profile(sight, creature))

    def item_icon(self, item: Gear) -> str:
        return containers.icon(item)

    def page_links(self, sight: GameSight, creature: Fighter | None) -> Sequence[PageLink]:
        return list(pages.links(sight, creature))

    def page(self, sight: GameSight, creature: Fighter | None, key: str) -> Page | None:
        return pages.page(sight, creature, key)

    def house_numbers(self, sight: GameSight) -> Sequence[Block]:
        return [class_points.block(sight)]

    def amend_options(
        self, changed: Mapping[str, bool | int | str], key: str
    ) -> Mapping[str, bool | int | str]:
        return tiers.amended(changed, key)

    def marks(self, sight: GameSight) -> Sequence[Mark]:
        return list(tokens.marks(sight))

    def roll_values(self, sight: GameSight, creature: Fighter) -> Mapping[str, int]:
        profile = Profile(sight, creature)
        numbers: dict[str, int] = {key: profile.parameter(key) for key in PARAMETERS}
        numbers["level"] = creature.level
        keys = {name: key for key, names in self._formula_names.items() for name in names}
        for key, check in profile.checks.items():
            if check.parameters and "variant" not in check.tags:
                keys[check.name.ru] = keys[check.name.en] = f"total_{key}"
        return LazyValues(
            keys,
            lambda key: numbers[key] if key in numbers else profile.bonus(key.removeprefix("total_")).total,
        )

    def articles(self) -> Sequence[Article]:
        return list(tokens.articles(self.book))
