"""Two companions out of battle."""

from content.wording import Reader
from rules.engine.display import router
from rules.engine.sight import Viewer
from rules.features.adventure.demo import add_hero
from tests.rules.farlands.duel import HERO, Duel, gear
from tests.rules.harness import GM, word

RU = Reader("ru", knows_secrets=True)
#: Survival +3, Medicine and every trade +2, Meditation +2, Stealth +3, Notice +4.
WALKER = HERO.but(items=(gear("sword"),), skills={})


def pack(**counts):
    return tuple(gear(key, "packed", count=count) for key, count in counts.items())


def carrying(*items, **counts):
    return WALKER.but(items=(*items, *pack(**counts)))


class Road(Duel):
    """The second creature is a companion, unless it is given as an enemy."""

    def __init__(self, hero=WALKER, friend=WALKER, **options):
        super().__init__(hero, friend, fight=False, **options)
        self.friend = self.bandit

    def do(self, kind, *dice, **fields):
        """As the first hero's player."""
        return self.act(kind, by=self.player, dice=dice, **fields)

    def cannot(self, kind, **fields):
        return self.refused(kind, by=self.player, **fields)

    def newcomer(self):
        """Make a character as joining does, and play it."""
        self.hero = self.arrange(lambda play: add_hero(play, "Ира")).id
        self.player = Viewer(creatures=frozenset({self.hero}))
        return self

    @property
    def me(self):
        return self[self.hero]

    @property
    def passed(self):
        """The minutes since the campaign began, at 08:00."""
        return self.sight().scene.clock - 8 * 60

    def id_of(self, key, name=None):
        return self.item(name or self.hero, key).id

    def count(self, key, name=None):
        return sum(item.count for item in self[name or self.hero].items if item.key == key)

    def statuses(self, name=None):
        return {status.key: status.level for status in self[name or self.hero].statuses}

    def links(self, viewer):
        sight = self.sight(viewer)
        own = sight.find(self.hero) if self.hero in viewer.creatures else None
        return {link.key: link for link in router.links(sight, own, "game")}

    def page(self, key, viewer=GM):
        sight = self.sight(viewer)
        page = router.page(sight, sight.find(self.hero) if viewer.controls(self.hero) else None, key)
        word(page)
        return page

    def rule(self, kind, *dice, **fields):
        """Answer the only request that waits."""
        (request,) = (record for record in self.world.records.values() if record.kind == "request")
        return self.act(kind, request=request.id, dice=dice, **fields)
