"""«Дальние края. Разведка»: the answers to the questions that shared code asks a game."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import mean
from typing import Any

from rules.core.adventure import with_gear
from rules.core.dice.values import LazyValues
from rules.core.inventory import Inventory
from rules.core.items import Item
from rules.core.journal import notes
from rules.core.journal.notes import Note
from rules.core.overruling.permits import waives
from rules.core.pages import Block, Page, PageLink
from rules.core.phrases import Text, Value, say
from rules.core.ruleset import Ruleset
from rules.core.sheet import Article, Field, Glance, Mark, Section, Sheet, Stat, Tray
from rules.core.tactics.suggestion import SuggestedTurn
from rules.core.tactics.wishes import Wish
from rules.core.veterans.forms import Form
from rules.core.world import Question
from rules.farlands import (
    carrying,
    fields,
    ground,
    hands,
    harm,
    house,
    journey,
    labels,
    pages,
    sequence,
    sheets,
    showing,
    tactics,
    tiers,
    upkeep,
)
from rules.farlands.actions import ACTIONS, checks, stances
from rules.farlands.book import PARAMETERS, Book
from rules.farlands.days.actions import pass_time
from rules.farlands.gear import Gear
from rules.farlands.growth import class_points, points, quests, veterans
from rules.farlands.homebrew import KINDS
from rules.farlands.profile import Profile
from rules.farlands.referee import FarlandsReferee
from rules.farlands.state import Battle, Fighter, Options, Table, View
from rules.farlands.topics import TOPICS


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

    def stage_demo(self, play: Table) -> None:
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

    def fields(self, sight: View, creature: Fighter) -> Sequence[Field]:
        return list(fields.fields_of(Profile(sight, creature)))

    def set_field(self, play: Table, creature: Fighter, key: str, value: int | str) -> None:
        fields.overrule(play, creature, key, value)

    def shift_field(self, play: Table, creature: Fighter, key: str, amount: int) -> None:
        fields.shift(play, creature, key, amount)

    def pass_time(self, play: Table, minutes: int) -> None:
        pass_time(play, minutes)

    def reward_quest(self, play: Table, heroes: Sequence[Fighter], amount: int) -> None:
        for hero in heroes:
            points.credit(play, hero)

    def quest_progress(self, sight: View) -> Block:
        return quests.progress(sight)

    def take_as_finished(self, play: Table, hero: Fighter, *, is_new: bool) -> None:
        veterans.take_as_finished(play, hero, is_new=is_new)

    def veteran_form(self, sight: View, hero: Fighter) -> Form:
        return veterans.form(sight, hero)

    def receive(self, play: Table, creature: Fighter, item: Item) -> None:
        if isinstance(item, Gear):
            hands.receive(play, creature, item)

    def give_up(self, play: Table, creature: Fighter, item: Gear, count: int) -> Item:
        return carrying.give_up(play, creature, item, count)

    def take_in(self, play: Table, creature: Fighter, item: Item) -> None:
        if isinstance(item, Gear):
            carrying.take_in(play, creature, item)

    def handle(self, play: Table, creature: Fighter, item: Gear) -> None:
        carrying.handle(play, play.fresh(creature), item)

    def enter_fight(self, play: Table, creature: Fighter) -> None:
        upkeep.enter_fight(play, creature)

    def initiative_round(self, sight: View) -> int:
        return 2 if sight.fight.surprised else 1

    def roll_initiative(self, play: Table, creature: Fighter) -> tuple[int, ...]:
        return upkeep.roll_initiative(play, creature)

    def turn_order(self, sight: View) -> tuple[str, ...]:
        fight = sight.fight
        if sight.options.turn_order == "each":
            return fight.order

        def of_side(fighter: Fighter) -> tuple[float, bool]:
            scores = (fight.ranks[other.id][0] for other in sight.combatants if other.side == fighter.side)
            return mean(scores), fighter.side == "party"

        return tuple(fighter.id for fighter in sorted(sight.combatants, key=of_side, reverse=True))

    def start_round(self, play: Table) -> None:
        upkeep.start_round(play)

    def start_turn(self, play: Table, creature: Fighter) -> None:
        upkeep.start_turn(play, creature)

    def resume_turn(self, play: Table, creature: Fighter) -> None:
        # A held action and the turn that it broke into each resume once.
        play.change_fight(waited=tuple(name for name in play.fight.waited if name != creature.id))

    def end_turn(self, play: Table, creature: Fighter) -> None:
        upkeep.end_turn(play, creature)

    def tactics(self, sight: View, creature: Fighter) -> Iterable[Wish]:
        return tactics.wishes(sight, creature)

    def defend(self, play: Table, creature: Fighter) -> None:
        stances.stand_guard(play, creature)

    def can_act(self, sight: View, creature: Fighter) -> bool:
        return Profile(sight, creature).takes_turns

    def leave_fight(self, play: Table, creature: Fighter) -> None:
        upkeep.leave_fight(play, creature)

    def answer(self, play: Table, question: Question, value: str) -> None:
        if question.kind == "reaction":
            sequence.resume(play, question, taken=value == "yes")
        elif question.kind == "death":
            harm.rule_on_death(play, play.creature(question.creature), dies=value == "dies")
        else:
            checks.answer_call(play, question)

    def settle(self, play: Table) -> None:
        upkeep.settle(play)

    def sheet(self, sight: View, creature: Fighter) -> Sheet:
        return sheets.sheet(Profile(sight, creature))

    def lore(self, sight: View, creature: Fighter) -> Sequence[Section]:
        listed = house.blueprints(sight)
        known = [(listed[key].name, how) for key, how in creature.blueprints.items() if key in listed]
        return [
            Section(say("history-sample"), [Stat(name) for name, how in known if how == "sample"]),
            Section(say("history-blueprint"), [Stat(name) for name, how in known if how != "sample"]),
        ]

    def glance(self, sight: View, creature: Fighter) -> Glance:
        return showing.glance(Profile(sight, creature))

    def surroundings(self, sight: View, creature: Fighter) -> object:
        return sight.in_fight, ground.light_on(sight, creature.cell), waives(sight, creature, "status")

    def tray(self, sight: View, creature: Fighter) -> Tray:
        return showing.tray(Profile(sight, creature))

    def describe_item(self, item: Gear) -> Value:
        return labels.describe(self.book, item)

    def describe_load(self, sight: View, creature: Fighter) -> Value:
        return showing.describe_load(Profile(sight, creature))

    def inventory(self, sight: View, creature: Fighter) -> Inventory:
        return carrying.inventory(Profile(sight, creature))

    def item_icon(self, item: Gear) -> str:
        return carrying.icon(item)

    def page_links(self, sight: View, creature: Fighter | None) -> Sequence[PageLink]:
        return list(pages.links(sight, creature))

    def page(self, sight: View, creature: Fighter | None, key: str) -> Page | None:
        return pages.page(sight, creature, key)

    def house_numbers(self, sight: View) -> Sequence[Block]:
        return [class_points.block(sight)]

    def amend_options(
        self, changed: Mapping[str, bool | int | str], key: str
    ) -> Mapping[str, bool | int | str]:
        return tiers.amended(changed, key)

    def marks(self, sight: View) -> Sequence[Mark]:
        return list(showing.marks(sight))

    def roll_values(self, sight: View, creature: Fighter) -> Mapping[str, int]:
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
        return list(showing.articles(self.book))
