"""The hero and the bandit of the worked examples, and a fight to put them in."""

from content.books import read_content
from content.wording import Reader
from rules.engine.sight import Viewer
from rules.farlands import Farlands
from rules.farlands.character.profile import Profile
from rules.farlands.state import Round
from tests.rules.harness import GM, Game

RULES = Farlands(read_content("farlands"))
FIELD = ["." * 26] * 9


def gear(key, place="held", **changes):
    return RULES.items[key].but(place=place, **changes)


def off_hand(key):
    return gear(key, off_hand=True)


MAIL, LEATHER = gear("medium_armour", "worn"), gear("light_armour", "worn")
BOW = (gear("bow"), gear("arrows", "ready"))

#: Health 18, Defence 15, sword +6 for 3d8, Absorption 2, Fortitude +5, speed 16.
HERO = RULES.heroes["bran"].but(items=(gear("sword"), MAIL), cards=())
#: Health 16, Defence 13, sword +4 for 3d8, Absorption 1, Fortitude +4, speed 15.
BANDIT = RULES.bestiary["bandit"]
ARCHER = HERO.but(items=BOW, proficiencies={"bows": 3, "crossbows": 3, "thrown": 3})
FAR = ("C5", "H5")
APART = ("A1", "Z9")


def ranked(creature, **parameters):
    return creature.but(parameters={**creature.parameters, **parameters})


class Duel(Game):
    """The hero is up, then the bandit, then any others. Nobody has a free parry left in the first round."""

    def __init__(
        self, hero=HERO, bandit=BANDIT, at=("C5", "D5"), others=(), rows=FIELD, fight=True, **options
    ):
        super().__init__(RULES, rows, **options)
        self.hero, self.bandit = self.add(hero, at[0], facing="e"), self.add(bandit, at[1], facing="w")
        self.others = [self.add(creature, cell) for creature, cell in others]
        self.player = Viewer(creatures=frozenset({self.hero}))
        if fight:
            self.begin()

    def begin(self):
        order = (self.hero, self.bandit, *self.others)
        fight = RULES.fight_type(
            order=order,
            ranks={name: (-place,) for place, name in enumerate(order)},
            queue=order[1:],
            round=1,
            current=self.hero,
            turn="first",
            contested=True,
        )
        self.arrange(lambda play: play.change_scene(fight=fight))
        for name in order:
            self.change(name, round=Round(parried=True))

    def of(self, name):
        return Profile(self.sight(), self[name])

    def has(self, name, status):
        return self.of(name).has(status)

    def afflict(self, name, status, **fields):
        return self.act("status", creature=name, status=status, **fields)

    def attack(self, *dice, **fields):
        """Whoever of the two is up attacks the other."""
        target = self.bandit if self.up == self.hero else self.hero
        return self.act("attack", dice=dice, **{"target": target, **fields})

    def misses(self, kind="attack"):
        """How many more times the hero can attack."""
        count = 0
        while kind in self.offered():
            self.act(kind, target=self.bandit, dice=[1])
            count, kind = count + 1, "attack"
        return count

    def answer(self, answer, dice=(), by=GM):
        return self.act(
            "answer", question=self.sight().scene.questions[0].id, answer=answer, dice=dice, by=by
        )

    def item(self, name, key):
        return next((item for item in self[name].items if item.key == key), None)

    def told(self, code):
        """The values of each such event of the last action."""
        return [event.phrase.values for event in self.events if event.phrase.code == f"farlands-{code}"]

    def last_attack(self):
        """The bonus, the Defence and the tier."""
        values = self.told("attacked")[-1]
        sums = (getattr(values[key], "parts", [values[key]])[0] for key in ("attack", "defence"))
        attack, defence = (getattr(each, "secret", each) for each in sums)
        return attack.total - attack.terms[0].amount, defence.total, values["tier"]

    def hints(self, kind, by=GM, **draft):
        read = Reader("ru", knows_secrets=by.knows_secrets)
        return {option.value: read(option.hint) for option in self.step(kind, by=by, **draft).open_options}

    @property
    def up(self):
        return self.sight().fight.current
