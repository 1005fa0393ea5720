"""«Дальние края. Разведка»: the answers to the questions that shared code asks a game."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.engine.dice.values import LazyValues
from rules.engine.display.sheet import SheetField
from rules.engine.language.phrases import Text
from rules.engine.ruleset import Ruleset
from rules.engine.state.adventure import with_gear
from rules.engine.state.grid import Cell
from rules.engine.state.optics import BLIND, Eyes
from rules.engine.state.world import Question
from rules.farlands.book import PARAMETERS, Book
from rules.farlands.camp.feature import CAMP
from rules.farlands.character import fields, harm
from rules.farlands.character.actions import checks
from rules.farlands.character.profile import Profile
from rules.farlands.combat import ground, rounds, sequence
from rules.farlands.combat.feature import COMBAT
from rules.farlands.crafts.feature import CRAFTS
from rules.farlands.display.feature import DISPLAY
from rules.farlands.experience.feature import EXPERIENCE
from rules.farlands.gear.items import Gear
from rules.farlands.homebrew.feature import HOMEBREW_KINDS
from rules.farlands.magic.feature import MAGIC
from rules.farlands.perils import air_and_water
from rules.farlands.perils.feature import PERILS
from rules.farlands.state import Battle, Fighter, GamePlay, GameSight, Options
from rules.farlands.stealth.feature import STEALTH
from rules.farlands.survival.feature import SURVIVAL
from rules.farlands.travel.feature import ROAD
from rules.features.journal import notes
from rules.features.journal.notes import Note
from rules.features.travel.feature import ATLAS_EDITOR, TRAVEL
from rules.shared_features import SHARED_FEATURES


class Farlands(Ruleset[Fighter, Battle, Options, Book]):
    name = "farlands"
    features = (
        *SHARED_FEATURES,
        COMBAT,
        PERILS,
        STEALTH,
        SURVIVAL,
        EXPERIENCE,
        TRAVEL,
        ROAD,
        CAMP,
        ATLAS_EDITOR,
        CRAFTS,
        MAGIC,
        DISPLAY,
        HOMEBREW_KINDS,
    )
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
        # A blueprint with no name of its own makes the item of the same key.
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

    def eyes(self, sight: GameSight, creature: Fighter) -> Eyes:
        """Night vision makes dim light of darkness, so it reaches as far as any sight."""
        if "blind" in Profile(sight, creature).flags:
            return BLIND
        farthest = ground.SIGHT // ground.CELL
        return Eyes(farthest, farthest if creature.night_vision else 0)

    def shines(self, creature: Fighter) -> bool:
        return any(item.place == "held" and item.lit for item in creature.items) or bool(
            creature.status("glow")
        )

    def dropped_lights(self, sight: GameSight) -> Sequence[Cell]:
        return [pile.cell for pile in ground.piles(sight) if not pile.bag and pile.items[0].lit]

    def fields(self, sight: GameSight, creature: Fighter) -> Sequence[SheetField]:
        return list(fields.fields_of(Profile(sight, creature)))

    def set_field(self, play: GamePlay, creature: Fighter, key: str, value: int | str) -> None:
        fields.overrule(play, creature, key, value)

    def shift_field(self, play: GamePlay, creature: Fighter, key: str, amount: int) -> None:
        fields.shift(play, creature, key, amount)

    def answer(self, play: GamePlay, question: Question, value: str) -> None:
        if question.kind == "reaction":
            sequence.resume(play, question, taken=value == "yes")
        elif question.kind == "death":
            harm.rule_on_death(play, play.creature(question.creature), dies=value == "dies")
        else:
            checks.answer_call(play, question)

    def settle(self, play: GamePlay) -> None:
        air_and_water.sink_and_fall(play)
        rounds.settle(play)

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
