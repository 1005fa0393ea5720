"""A table for «Трепет», on which a test says which dice are lucky and not what each one shows."""

from content.books import read_content
from content.wording import Reader
from rules.engine.language.phrases import Text
from rules.engine.sight import Viewer
from rules.trepet import Trepet
from rules.trepet.character import body, numbers
from rules.trepet.combat import pool
from rules.trepet.state import Fighter, Layer, Status, Throw
from tests.rules.harness import Dice, Game

RULES = Trepet(read_content("trepet"))
KINDS = {"А": "attack", "З": "defence", "Ф": "physical", "М": "mental", "С": "social", "Маг": "magic"}
PARTS = ("head", "torso", "right_arm", "left_arm", "right_leg", "left_leg")

NEWCOMER = Fighter(name=Text.of("Ира"), hero=True, side="party", calling="alchemist")
#: At Воля 4 no blow or check calls for another die.
ALCHEMIST = NEWCOMER.but(states={"will": 4})
WALKER = ALCHEMIST.but(
    name=Text.of("Ян"), calling="walker", dice=tuple(KINDS.values()), mana=10, most_mana=10
)
BANDIT = Fighter(name=Text.of("Разбойник"), facing="s", zone_order="never")
#: Too tough to reach a wound tier and numb to pain, so that its wounds are just the damage dealt.
DUMMY = BANDIT.but(name=Text.of("Чучело"), toughness=dict.fromkeys(PARTS, 200), feels_pain=False)

read = Reader("ru", knows_secrets=True)
read_as_player = Reader("ru")


def key(combination):
    """`attack+physical` for «А+Ф»."""
    return "&".join("+".join(KINDS[die] for die in half.split("+")) for half in combination.split(" и "))


def item(name, place="held", **changes):
    return RULES.items[name].but(place=place, **changes)


BOW = (item("bow"), item("arrows", "ready"))


def player(creature_id):
    return Viewer(creatures=frozenset({creature_id}))


class _Sixes(Dice):
    """While the test only passes time, every unscripted die is an unlucky 6."""

    idle = False

    def roll(self, faces):
        return 6 if self.idle and not self.script else super().roll(faces)


class Arena(Game):
    def __init__(self, rows=None, **options):
        super().__init__(RULES, rows or ["." * 20] * 20, **options)
        ids, self.dice = self.dice.ids, _Sixes()
        self.dice.ids = ids

    def idly(self, kind, /, **given):
        self.dice.idle = True
        self.act(kind, **given)
        self.dice.idle = False
        return self

    def begin(self, **given):
        """Start a fight in which everyone acts in the order of arrival."""
        present = zip(self.sight().creatures, (6, 4, 3, 2, 1), strict=False)
        dice = [face for c, face in present for _ in pool.personal_dice(self.sight(), c)]
        return self.idly("fight", dice=dice, **given)

    @property
    def up(self):
        return self.sight().fight.current

    def until(self, creature_id):
        """End turns until this creature's next one begins."""
        for _ in range(10):
            if self.idly("end").up == creature_id:
                return self
        raise AssertionError("its turn never came")

    def lucky(self, dice):
        """Give whoever is up a pool in which just these dice are lucky: «А+Ф», or an item's key."""
        wanted, throws = dice.replace("+", " ").split(), []
        for die in pool.dice_of(self.sight(), self[self.up]):
            name = die.item.key if die.item else die.short.ru
            throws.append(Throw(die=die.id, face=min(die.faces) if name in wanted else 6))
            if name in wanted:
                wanted.remove(name)
        assert not wanted, f"no such dice: {wanted}"
        self.change(self.up, bout=self[self.up].bout.but(pool=tuple(throws)))
        return self

    def combo(self, combination, **given):
        """Roll just the dice for a combination, and play it."""
        return self.lucky(combination).act("combo", combination=key(combination), **given)

    def no_combo(self, combination, **given):
        return self.lucky(combination).refused("combo", combination=key(combination), **given)

    def hit(self, combination, target, place="torso", **given):
        """The ОР that a combination takes from the target."""
        before = sum(self[target].wounds.values())
        self.combo(combination, target=target, place=place, **given)
        return sum(self[target].wounds.values()) - before

    def gained(self, combination, **given):
        """The защита that a combination gives its user."""
        before = self[self.up].defence
        return self.combo(combination, **given)[self.up].defence - before

    def afflict(self, creature_id, effect, level=1):
        self.change(creature_id, statuses=(*self[creature_id].statuses, Status(key=effect, level=level)))

    def protect(self, creature_id, amount):
        layers = (Layer(amount=amount, giver=creature_id),)
        self.change(creature_id, bout=self[creature_id].bout.but(defence=layers))

    def set(self, creature_id, field, value, **given):
        return self.act("set", creature=creature_id, field=field, value=value, **given)

    def health(self, creature_id, part="torso"):
        return body.health(self.sight(), self[creature_id], part)

    def pain(self, creature_id):
        return body.pain(self.sight(), self[creature_id])

    def mp(self, creature_id):
        return numbers.mp_left(self.sight(), self[creature_id])

    def where(self, creature_id):
        return self[creature_id].cell.label

    def levels(self, creature_id):
        return {status.key: status.level for status in self[creature_id].statuses}

    def gear(self, creature_id, name):
        return next(gear for gear in self[creature_id].items if gear.key == name)

    def choices(self, kind, /, **draft):
        """The open options of the next step, by label, each with its hint."""
        return {read(option.label): read(option.hint) for option in self.step(kind, **draft).open_options}

    def ready(self, creature_id):
        hand = pool.hand(self.sight(), self[creature_id])
        return [rolled.die.short.ru for rolled in hand if rolled.ready]

    def answer(self, value, **given):
        (question,) = self.sight().scene.questions
        return self.act("answer", question=question.id, answer=value, **given)


def duel(hero=ALCHEMIST, foe=DUMMY, at="E4", rows=None, **options):
    """The hero is up, at E5 and facing north; by default the foe stands right ahead and faces back."""
    game = Arena(rows, **options)
    ids = game.add(hero, "E5"), game.add(foe, at)
    return game.begin(), *ids


def pair(first="E5", second="F5", foe="E4", rows=None, heroes=(ALCHEMIST, WALKER), **options):
    """Two heroes facing north, who act in this order, and then a dummy."""
    game = Arena(rows, **options)
    ids = game.add(heroes[0], first), game.add(heroes[1], second), game.add(DUMMY, foe)
    return game.begin(), *ids
