"""A table for life outside battle: a party, a world map and whatever waits for the GM."""

from rules.engine.display import router
from rules.engine.state.grid import Cell
from rules.features.requests import gm_requests
from rules.features.travel import world_map
from rules.trepet.character import body
from tests.rules.harness import GM, word
from tests.rules.trepet.arena import ALCHEMIST, Arena, item, player, read

ANSWERS = {
    "class": "walker",
    "alignment": "good",
    **dict.fromkeys(("age", "orientation", "height", "weight", "build", "hair", "eyes", "marks"), "—"),
    "features": "шрам",
    "picture": "ссылка",
    "strengths": "смелость, ум, верность, упорство, щедрость, юмор",
    "weaknesses": "лень, гордость",
    "calming": "пение, костёр",
    "irritant": "ложь",
    "natives": "positive",
    "settlers": "neutral",
    "money": "negative",
    "valued": "честность, доброта, ум",
    "despised": "трусость, жадность",
    "faith": "deist",
    "loved1": "sweet",
    "loved2": "homely",
    "hated1": "spicy",
    "hated2": "plants",
    "enemies": "respectful",
    "friends": "warm",
    "tone": "friendly",
    **{f"period{n}": f"Событие {n}" for n in range(1, 6)},
}


def packed(**counts):
    return tuple(item(name, "packed", count=count) for name, count in counts.items())


class Road(Arena):
    """`me` is the first hero, and `mine` that hero's player."""

    def __init__(self, hero=ALCHEMIST, land=None, at="A1", **options):
        super().__init__(["." * 6] * 6, **options)
        self.me = self.add(hero, "A1")
        self.mine = player(self.me)
        if land:
            self.arrange(
                lambda play: (
                    play.keep(world_map.unexplored(tuple(land), Cell.parse(at))),
                    world_map.look(play),
                )
            )

    @property
    def hero(self):
        return self[self.me]

    @property
    def land(self):
        return world_map.of(self.sight())

    @property
    def hours(self):
        """Since the game began."""
        return self.sight().scene.clock / 60 - 8

    def do(self, kind, /, **given):
        return self.act(kind, by=self.mine, **given)

    def no(self, kind, /, **given):
        return self.refused(kind, by=self.mine, **given)

    def state(self, key):
        """Its level and its points."""
        return body.state_level(self.sight(), self.hero, key), self.hero.points.get(key, 0)

    def at(self, **levels):
        self.change(self.me, states={**self.hero.states, **levels})
        return self

    def use(self, name, **given):
        return self.do("use", item=self.gear(self.me, name).id, **given)

    def owned(self):
        counts = {}
        for gear in self.hero.items:
            name = gear.key or gear.name.ru
            counts[name] = counts.get(name, 0) + gear.count
        return counts

    def waiting(self):
        return [request.topic for request in gm_requests.waiting(self.sight())]

    def decide(self, verdict, **given):
        """The newest request."""
        return self.act("decide", matter=gm_requests.waiting(self.sight())[-1].id, verdict=verdict, **given)

    def fill(self, **changes):
        for field, value in (ANSWERS | changes).items():
            self.do("form", field=field, value=value)
        return self

    def page(self, key, by=None):
        by = by or self.mine
        own = next((self[name] for name in by.creatures), None)
        drawn = router.page(self.sight(by), own, key)
        word(drawn)
        return drawn

    def text(self, key, by=None):
        """All that a page says in Russian."""
        drawn = self.page(key, by)
        parts = [part for block in drawn.blocks for part in (block, *block.parts)]
        fields = ("title", "label", "value", "note", "problem")
        return "\n".join(read(getattr(part, field, "")) for part in parts for field in fields)

    def flagged(self, by=GM):
        own = next((self[name] for name in by.creatures), None)
        return [link.key for link in router.links(self.sight(by), own, "game") if link.waiting]

    def heard(self, by):
        """The last action's events, as this player reads them."""
        return "\n".join(read(event.phrase) for event in self.events if event.is_heard_by(by.creatures))
