"""What is stored: fighters, the battle and the campaign's options."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, get_args

from pydantic import Field

from rules.engine.play import Play
from rules.engine.sight import Sight
from rules.engine.state.effects import Effect
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature, Fight
from rules.farlands.book import Book, Card, Check, Parameter, StatusRule
from rules.farlands.gear.items import Gear
from rules.farlands.presets import Pool, Remedy, Workplace

Size = Literal["minute", "tiny", "small", "medium", "large", "huge", "colossal"]
SIZES: tuple[Size, ...] = get_args(Size)
Reaction = Literal["fleeing", "first_strike", "opening", "dodge", "held", "instant"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)
Order = Literal["always", "never", "ask"]
USUAL_DIFFICULTY = 12
#: The most characters in a prayer, a report or a remark.
LONGEST_WORDS = 500
#: In six-second rounds.
MINUTE, HOUR, DAY = 10, 600, 14400
Need = Literal["hunger", "thirst", "sleepy"]
NEEDS: tuple[Need, ...] = get_args(Need)
#: How a crafter knows an item: made by feel, from its blueprint, or so well that no check is needed.
Knowledge = Literal["sample", "blueprint", "mastered"]


class Status(Effect):
    #: The other creature involved: who holds the bearer, whom the bearer guards or aims at.
    other: str = ""
    #: What a held action waits for.
    trigger: str = ""
    #: The id of the weapon that a hold is kept with. Empty for a bare hand.
    means: str = ""
    #: A poison's own difficulty.
    difficulty: int | None = None
    #: The rounds between the times that a poison works, and those gone by since the last.
    interval: int = 1
    elapsed: int = 0
    #: Stands in for the book's entry: a made-up status, a card's effect, a particular poison.
    rule: StatusRule | None = None
    #: How many more times a poison works, if that is limited.
    bouts: int | None = None
    #: The time left by the game clock.
    minutes: int | None = None
    #: The minutes that the status has lasted: in all, of unbroken rest, and of activity.
    age: int = 0
    idle: int = 0
    active: int = 0
    #: What takes effect when the minutes run out: health that is already rolled, or a remedy.
    heals: int = 0
    remedy: Remedy | None = None


class Casting(Frozen):
    card: Card
    target: str


class Turn(Frozen):
    """What has been spent in the fighter's latest turn."""

    main: bool = False
    extra: bool = False
    #: Both actions were spent as a Full one, which rules out quick actions.
    full: bool = False
    quick: bool = False
    on_move: int = 0
    #: Speeds paid for with actions, and the metres used of them.
    moves: int = 0
    metres: int = 0
    shifted: int = 0
    #: No move may follow: after a charge, or a shift that spared the fighter something.
    stopped: bool = False
    #: Enemies whose zones no longer bind the fighter.
    slipped: tuple[str, ...] = ()
    #: Main-hand attacks made, and the longest weapon that made one.
    attacks: int = 0
    length: int = 1
    #: A weapon has made one of them, so fists no longer strike in pairs.
    armed: bool = False
    spell_attack: bool = False
    paired: bool = False
    off_hand_struck: bool = False
    #: The next attack comes from hiding.
    unseen: bool = False
    sneaked: bool = False
    #: Broken limbs, and whether each bears being used in this turn.
    braced: Mapping[str, bool] = Field(default_factory=dict)
    #: A spell that lands as the turn ends.
    casting: Casting | None = None
    #: A held action being taken in someone else's turn.
    borrowed: bool = False


class Round(Frozen):
    """What has happened to a fighter in this round."""

    parried: bool = False
    damage: int = 0
    shock_tested: bool = False


class Plan(Frozen):
    """Points that are placed but not yet confirmed."""

    calling: str = ""
    #: Ranks gained or given up, by their keys.
    changes: Mapping[str, int] = Field(default_factory=dict)


def full_health(level: int, parameters: Mapping[Parameter, int]) -> int:
    body = parameters.get("build", 0) + parameters.get("vitality", 0)
    return 2 * (5 + body) + 2 * (level - 1) * (2 + body)


def full_mana(level: int, parameters: Mapping[Parameter, int]) -> int:
    return (level + 1) * (2 + parameters.get("resolve", 0))


def _starting_health(given: dict[str, Any]) -> int:
    return full_health(given["level"], given["parameters"]) + int(given["extra_health"])


class Fighter(Creature):
    items: tuple[Gear, ...] = ()
    level: int = 1
    #: The character's class, by its key.
    calling: str = "fighter"
    parameters: Mapping[Parameter, int] = Field(default_factory=dict)
    skills: Mapping[str, int] = Field(default_factory=dict)
    #: Skills that the GM has made up, by their keys in `skills`.
    own_skills: Mapping[str, Check] = Field(default_factory=dict)
    proficiencies: Mapping[str, int] = Field(default_factory=dict)
    size: Size = "medium"
    night_vision: bool = False
    slots: int = 6
    #: The Absorption of the creature's hide, which adds to armour.
    natural_armour: int = 0
    extra_health: int = 0
    health: int = Field(default_factory=_starting_health)
    mana: int = Field(default_factory=lambda given: full_mana(given["level"], given["parameters"]))
    #: Damage taken while at 0 health.
    overkill: int = 0
    dead: bool = False
    #: The body's hide and fangs have been taken, or spoiled.
    skinned: bool = False
    statuses: tuple[Status, ...] = ()
    cards: tuple[Card, ...] = ()
    #: Standing orders. See `order` for a reaction that is not listed.
    orders: Mapping[Reaction, Order] = Field(default_factory=dict)
    #: A save that the GM calls for in a fight waits for the player. Otherwise it is rolled at once.
    rolls_own_saves: bool = False
    #: The party has learned the creature's Defence.
    studied: bool = False

    race: str = ""
    deity: str = ""
    #: Until its build is approved, a hero can spend all its points afresh.
    stage: Literal["draft", "submitted", "approved"] = "approved"
    #: The keys of the gear that a new hero plays with meanwhile. A class's kit takes its place.
    starting_gear: tuple[str, ...] = ()
    #: Damage and spent mana that a smaller build had no room for. A larger one starts without them.
    health_owed: int = 0
    mana_owed: int = 0
    #: Why the GM has sent the build back.
    remark: str = ""
    plan: Plan = Field(default_factory=Plan)
    #: The points that are unspent, once the build is approved.
    points: Mapping[Pool, int] = Field(default_factory=dict)
    #: The hero has gained a level and confirmed nothing since.
    levelled: bool = False
    #: The quests finished since the last level.
    quests: int = 0
    #: The time of the hero's last miracle, by the game clock.
    last_miracle: int | None = None

    #: The minutes gone without food, water and sleep, until each becomes a status.
    unmet: Mapping[Need, int] = Field(default_factory=dict)
    #: The health that the last cooked dish adds to the next rest.
    meal: int = 0
    #: The minutes until a night can restore the creature again.
    rested: int = 0
    #: The minutes worked at a stretch. Time that passes in any other way takes them off.
    worked: int = 0
    #: The minutes left of a job too long for one stretch, and what will be finished by then.
    busy: int = 0
    making: Gear | None = None
    #: The minute of the day at which its eight hours of work begin.
    shift_from: int = 8 * 60
    #: Where that thing can be worked on, and its minutes that wait for the place or for the worker.
    making_at: Workplace = "field"
    shelved: int = 0
    blueprints: Mapping[str, Knowledge] = Field(default_factory=dict)

    turn: Turn = Field(default_factory=Turn)
    round: Round = Round()
    #: Reactions and quick actions used since the fighter's last turn ended.
    reactions_used: int = 0
    #: Actions put into an unbroken reload.
    reloading: int = 0

    def status(self, key: str) -> Status | None:
        return next((status for status in self.statuses if status.key == key), None)

    def item(self, item_id: str) -> Gear | None:
        return next((item for item in self.items if item.id == item_id), None)

    def order(self, reaction: Reaction) -> Order:
        """An Instant card costs mana, so it is used only once its owner has said so."""
        return self.orders.get(reaction, "never" if reaction == "instant" else "always")

    def rank(self, parameter: Parameter) -> int:
        return self.parameters.get(parameter, 0)

    @property
    def has_spells(self) -> bool:
        return any(card.is_spell and card.mana <= self.mana for card in self.cards)

    @property
    def unnoticed(self) -> bool:
        """Hidden, or only now striking from hiding."""
        return self.hidden or self.turn.unseen

    @property
    def held(self) -> list[Gear]:
        """The main hand's item first."""
        held = [item for item in self.items if item.place == "held"]
        return held if len(held) < 2 else sorted(held, key=lambda item: item.off_hand)


class Pile(Frozen):
    """Something on the ground. Its owner takes it back when the fight ends."""

    id: str
    cell: Cell
    owner: str
    items: tuple[Gear, ...]
    bag: bool = False


class Battle(Fight):
    piles: tuple[Pile, ...] = ()
    #: The ids of the items that have had their one point of ordinary wear.
    worn: tuple[str, ...] = ()
    #: The ids of those surprised in the round before this one.
    caught: tuple[str, ...] = ()


class Options(Frozen):
    hit_bands: Literal["standard", "strict", "custom"] = "standard"
    glancing_from: int = Field(-4, ge=-20, le=20)
    full_from: int = Field(0, ge=-20, le=20)
    superb_from: int = Field(10, ge=-20, le=40)
    defence_base: int = Field(10, ge=0, le=30)
    defence_known: Literal["learned", "always", "never"] = "learned"
    melee_parameter: Literal["agility", "higher"] = "agility"
    limb_penalty: int = Field(2, ge=2, le=4)
    death: Literal["both", "tally", "heroes_fall"] = "both"
    stun: Literal["hard", "soft"] = "hard"
    level_in_skills: bool = True
    turn_order: Literal["each", "sides"] = "each"
    sides: bool = False
    creation_points: int = Field(10, ge=0, le=60)
    creation_cap: int = Field(3, ge=1, le=10)
    rest: Literal["generous", "lean"] = "generous"
    needs: bool = True
    wear: bool = True


GameSight: TypeAlias = Sight[Fighter, Battle, Options, Book]
GamePlay: TypeAlias = Play[Fighter, Battle, Options, Book]


def is_ambushed(sight: GameSight, fighter: Fighter) -> bool:
    """Whether the fighter is still surprised for whoever is up, who plays the surprise round's turn late."""
    fight = sight.scene.fight
    return fight is not None and fight.current in fight.ambushers and fighter.id in fight.caught
