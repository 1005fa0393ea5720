"""«Трепет» as the engine knows it: its features, and its answers to what every game is asked."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from rules.engine.dice.values import LazyValues
from rules.engine.display.sheet import SheetField
from rules.engine.language.phrases import Text
from rules.engine.ruleset import Ruleset
from rules.engine.state.grid import STRAIGHT
from rules.engine.state.optics import BLIND, Eyes
from rules.engine.state.world import Question
from rules.features.requests.gm_requests import GmRequest
from rules.features.travel.feature import ATLAS_EDITOR, TRAVEL
from rules.shared_features import SHARED_FEATURES
from rules.trepet.book import Book, GamePlay, GameSight
from rules.trepet.character import body, calls, fields, numbers, wounds
from rules.trepet.combat import formations, movement, reactions
from rules.trepet.combat.feature import COMBAT
from rules.trepet.crafts.feature import CRAFTS
from rules.trepet.display.feature import DISPLAY
from rules.trepet.experience.feature import EXPERIENCE
from rules.trepet.gear.items import Gear
from rules.trepet.homebrew.feature import HOMEBREW_KINDS
from rules.trepet.house_rules.feature import HOUSE_NUMBERS
from rules.trepet.origin.feature import ORIGIN
from rules.trepet.origin.questionnaire import Profile
from rules.trepet.people.feature import PEOPLE
from rules.trepet.requests.feature import DECISIONS
from rules.trepet.state import Battle, Fighter, Options
from rules.trepet.survival import days
from rules.trepet.survival.feature import SURVIVAL
from rules.trepet.travel.feature import ROAD
from rules.trepet.travel.hooks import radius
from rules.trepet.voices.feature import VOICES
from rules.trepet.voices.journal import Journal


class Trepet(Ruleset[Fighter, Battle, Options, Book]):
    name = "trepet"
    features = (
        *SHARED_FEATURES,
        # The game's own chapters, in the order of the menus.
        COMBAT,
        DISPLAY,
        HOMEBREW_KINDS,
        DECISIONS,
        TRAVEL,
        ROAD,
        SURVIVAL,
        ATLAS_EDITOR,
        ORIGIN,
        CRAFTS,
        PEOPLE,
        EXPERIENCE,
        VOICES,
        HOUSE_NUMBERS,
    )
    facings = STRAIGHT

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

    def read_book(self, content: Mapping[str, Any]) -> Book:
        return Book.read(content)

    def plain_creature(self, name: Text, hero: bool) -> Fighter:
        if not hero:
            return Fighter(name=name)
        provisions = (self.items[key].but(count=count) for key, count in days.PROVISIONS.items())
        return Fighter(name=name, calling="alchemist", items=tuple(provisions))

    def is_dead(self, creature: Fighter) -> bool:
        return creature.life == "dead"

    def is_out(self, creature: Fighter) -> bool:
        return not creature.awake

    def eyes(self, sight: GameSight, creature: Fighter) -> Eyes:
        """The book measures sight only on the world map. Its radius in the dark serves here too."""
        if body.banned(sight, creature, "sight"):
            return BLIND
        return Eyes(in_dark=radius(sight, creature, "dark"))

    def shines(self, creature: Fighter) -> bool:
        # A torch that was stored before items gave light has only its key.
        return any(item.place == "held" and (item.light or item.key == "torch") for item in creature.items)

    def fields(self, sight: GameSight, creature: Fighter) -> Sequence[SheetField]:
        return list(fields.fields(sight, creature))

    def set_field(self, play: GamePlay, creature: Fighter, key: str, value: int | str) -> None:
        fields.overrule(play, creature, key, value)

    def shift_field(self, play: GamePlay, creature: Fighter, key: str, amount: int) -> None:
        fields.shift(play, creature, key, amount)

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
        _drop_orphans(play)
        calls.settle(play)

    def roll_values(self, sight: GameSight, creature: Fighter) -> Mapping[str, int]:
        values: dict[tuple[str, str], Callable[[], int]] = {
            ("МП", "MP"): lambda: numbers.mp(sight, creature).total,
            ("МЭ", "ME"): lambda: creature.mana,
            ("Боль", "Pain"): lambda: body.pain(sight, creature),
        }
        if creature.hero:
            for key, track in self.book.states.items():
                values[track.name.ru, track.name.en] = partial(body.state_level, sight, creature, key)
        return LazyValues({name: names for names in values for name in names}, lambda names: values[names]())


def _drop_orphans(play: GamePlay) -> None:
    """A removed creature's records go in the same log entry, so that one undo brings back both."""
    for record in tuple(play.world.records.values()):
        owner = ""
        if isinstance(record, GmRequest):
            owner = record.creature
        elif isinstance(record, Profile | Journal):
            owner = record.id
        if owner and not play.find(owner):
            play.discard(record)
