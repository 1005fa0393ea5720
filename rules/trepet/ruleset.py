"""The answers of «Трепет» to the questions that shared code asks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from rules.engine.dice.values import LazyValues
from rules.engine.display.inventory import Inventory
from rules.engine.display.pages import Atlas, Block, Button, Page, PageLink
from rules.engine.display.sheet import Article, Field, Mark, Section, Sheet, Stat, TokenSummary, TurnBudget
from rules.engine.language.phrases import Text, Value, say
from rules.engine.ruleset import Ruleset
from rules.engine.scene.clock import HOUR
from rules.engine.state.grid import STRAIGHT
from rules.engine.state.items import Item
from rules.engine.state.world import Question
from rules.features.character_import.forms import Form
from rules.features.tactics.suggestion import SuggestedTurn
from rules.features.tactics.wishes import Wish
from rules.trepet import records
from rules.trepet.book import Book, GamePlay, GameSight
from rules.trepet.character import body, calls, fields, numbers, wounds
from rules.trepet.combat import formations, ground, movement, reactions, resolution, rounds, tactics
from rules.trepet.display import inventory, pages, sheets
from rules.trepet.display.articles import articles
from rules.trepet.experience import awards
from rules.trepet.features import ACTIONS
from rules.trepet.gear import transfers
from rules.trepet.gear.items import Gear
from rules.trepet.homebrew.kinds import KINDS
from rules.trepet.house_rules.pages import blocks
from rules.trepet.origin import character_import
from rules.trepet.people import cards
from rules.trepet.referee import TrepetReferee
from rules.trepet.state import Battle, Fighter, Options
from rules.trepet.survival import days
from rules.trepet.topics import TOPICS
from rules.trepet.travel import journey, world_map
from rules.trepet.travel.atlas import atlas


class Trepet(Ruleset[Fighter, Battle, Options, Book]):
    name = "trepet"
    own_actions = (SuggestedTurn, *ACTIONS)
    referee = TrepetReferee()
    record_types = records.RECORDS
    kind_types = KINDS
    request_topics = TOPICS
    facings = STRAIGHT
    people_page = "people"

    creature_type = Fighter
    fight_type = Battle
    item_type = Gear
    options_type = Options

    def __init__(self, content: Mapping[str, Any]) -> None:
        super().__init__(content)
        for key, fighter in (self.bestiary | self.heroes).items():
            if fighter.body not in self.book.bodies or fighter.calling not in (None, *self.book.classes):
                raise ValueError(f"{key}: unknown body or class")
            self.book.check(key, modifiers=[m for trait in fighter.traits for m in trait.modifiers])
        self._demo_records = records.of_the_demo(content["world"])

    def stage_demo(self, play: GamePlay) -> None:
        for record in self._demo_records:
            play.keep(record)
        world_map.look(play)

    def read_book(self, content: Mapping[str, Any]) -> Book:
        return Book.read(content)

    def plain_creature(self, name: Text, hero: bool) -> Fighter:
        return Fighter(name=name, calling="alchemist" if hero else None)

    def is_dead(self, creature: Fighter) -> bool:
        return creature.life == "dead"

    def is_out(self, creature: Fighter) -> bool:
        return not creature.awake

    def fields(self, sight: GameSight, creature: Fighter) -> Sequence[Field]:
        return list(fields.fields(sight, creature))

    def set_field(self, play: GamePlay, creature: Fighter, key: str, value: int | str) -> None:
        fields.overrule(play, creature, key, value)

    def shift_field(self, play: GamePlay, creature: Fighter, key: str, amount: int) -> None:
        fields.shift(play, creature, key, amount)

    def pass_time(self, play: GamePlay, minutes: int) -> None:
        days.pass_time(play, minutes)
        journey.rest(play, minutes)
        if minutes >= HOUR:
            cards.end_talks(play)

    def quest_rewards(self) -> Mapping[int, Value]:
        return {amount: say("trepet-quest-reward", amount=amount) for amount in awards.AMOUNTS}

    def reward_quest(self, play: GamePlay, heroes: Sequence[Fighter], amount: int) -> None:
        awards.award(play, "quest", amount, heroes)

    def skip_creation(self, play: GamePlay, hero: Fighter, *, is_new: bool) -> None:
        character_import.skip_creation(play, hero, is_new=is_new)

    def veteran_form(self, sight: GameSight, hero: Fighter) -> Form:
        return character_import.form(sight, hero)

    def exploring(self, sight: GameSight) -> Sequence[Button]:
        return character_import.exploring(sight)

    def whereabouts(self, sight: GameSight) -> Value:
        land = sight.record(world_map.Realm)
        return world_map.where(sight, land.party) if land else ""

    def receive(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        transfers.receive(play, creature, Gear.model_validate(item))

    def remove_item(self, play: GamePlay, creature: Fighter, item: Gear, count: int) -> Item:
        return transfers.remove_item(play, creature, item, count)

    def pick_up_item(self, play: GamePlay, creature: Fighter, item: Item) -> None:
        transfers.pick_up_item(play, creature, Gear.model_validate(item))

    def handle(self, play: GamePlay, creature: Fighter, item: Gear) -> None:
        # It is free: `remove_item` and `pick_up_item` refuse whatever needs the backpack opened first.
        wounds.need_awake(creature)

    def tactics(self, sight: GameSight, creature: Fighter) -> Iterable[Wish]:
        return tactics.wishes(sight, creature)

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

    def answer(self, play: GamePlay, question: Question, value: str) -> None:
        fighter = play.creature(question.creature)
        if question.kind == "death":
            wounds.set_life(play, fighter, "dead" if value == "confirm" else "unconscious")
        elif question.kind == "call":
            calls.answer(play, fighter, calls.Call.model_validate(question.data), value)
        else:
            move = reactions.Interruption.model_validate(question.data)
            if not reactions.answer(play, fighter, move, value):
                movement.resume(play, move)

    def settle(self, play: GamePlay) -> None:
        for fighter in play.creatures:
            if fighter.mana and fighter.mana > (most := numbers.most_mana(play, fighter).total):
                play.change(fighter, mana=most)
        if play.in_fight:
            formations.note_positions(play)
        else:
            world_map.look(play)
        records.drop_orphans(play)
        calls.settle(play)

    def page_links(self, sight: GameSight, creature: Fighter | None) -> Sequence[PageLink]:
        return sorted(pages.links(sight, creature), key=lambda link: not link.waiting)

    def page(self, sight: GameSight, creature: Fighter | None, key: str) -> Page | None:
        return pages.page(sight, creature, key)

    def house_numbers(self, sight: GameSight) -> Sequence[Block]:
        return blocks(sight)

    def atlas(self, sight: GameSight) -> Atlas | None:
        return atlas(sight)

    def sheet(self, sight: GameSight, creature: Fighter) -> Sheet:
        return sheets.sheet(sight, creature)

    def lore(self, sight: GameSight, creature: Fighter) -> Sequence[Section]:
        recipes = sight.book.recipes
        taught = [Stat(recipes[key].name) for key in creature.recipes if key in recipes]
        return [Section(say("history-recipe"), taught)]

    def glance(self, sight: GameSight, creature: Fighter) -> TokenSummary:
        return sheets.glance(sight, creature)

    def surroundings(self, sight: GameSight, creature: Fighter) -> object:
        sources = [sight.find(status.source) for status in creature.statuses if status.source]
        return sight.in_fight, formations.working(sight, creature), sources

    def tray(self, sight: GameSight, creature: Fighter) -> TurnBudget:
        return sheets.tray(sight, creature)

    def describe_item(self, item: Gear) -> Value:
        return inventory.describe(self.book, item)

    def describe_load(self, sight: GameSight, creature: Fighter) -> Value:
        return inventory.describe_load(sight, creature)

    def inventory(self, sight: GameSight, creature: Fighter) -> Inventory:
        return inventory.inventory(sight, creature)

    def item_icon(self, item: Gear) -> str:
        return inventory.icon(item)

    def marks(self, sight: GameSight) -> Sequence[Mark]:
        name = self.book.effects["shield"].name
        return [Mark(cell, "barrier", name) for barrier in ground.barriers(sight) for cell in barrier.cells]

    def roll_values(self, sight: GameSight, creature: Fighter) -> Mapping[str, int]:
        values: dict[tuple[str, str], Callable[[], int]] = {
            ("МП", "MP"): lambda: numbers.mp(sight, creature).total,
            ("МЭ", "ME"): lambda: creature.mana,
            ("Боль", "Pain"): lambda: body.pain(sight, creature),
        }
        for key, track in self.book.states.items() if creature.hero else ():
            values[track.name.ru, track.name.en] = partial(body.state_level, sight, creature, key)
        return LazyValues({name: names for names in values for name in names}, lambda names: values[names]())

    def articles(self) -> Sequence[Article]:
        return list(articles(self.book))
