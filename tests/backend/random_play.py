"""People who tap at random on whatever the API and the pages offer them."""

import random
from collections import Counter

from backend.table.members import membership
from backend.table.views import pages
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.process.arranging import UNSEATING

_TEXTS = ("Ключ", "Ира", "Волк", "1", "3", "0", "12", "-2", "d6", "2d6+1", "C3", "1ч", "8x8", "да")
_LEFT_OUT = (*UNSEATING, "forecast", "chronicle", "pack_template")
_MOST_STEPS = 100


class RandomPlay:
    def __init__(self, club, seed):
        self.club, self.rng = club, random.Random(seed)
        #: By type, the actions that were done.
        self.done = Counter()

    async def open(self, game):
        await self.club.say(GM, f"/newgame {game} demo")
        for player in (ANYA, BORIS):
            await self.club.say(player, f"/join {membership.unclaimed(self.club.campaign)[0].name.ru}")

    async def step(self):
        person = self.rng.choice([GM, GM, ANYA, BORIS])
        find = self.rng.choice([self._offers, self._offers, self._buttons, self._buttons, self._item_offers])
        drafts = [draft for draft in await find(person) if draft["type"] not in _LEFT_OUT]
        if not drafts:
            return
        # The types that have been done least come first, so that a short run meets many.
        draft = min(self.rng.sample(drafts, min(len(drafts), 4)), key=lambda each: self.done[each["type"]])
        if action := await self._walk(person, draft):
            status, body = await self.club.post(person, action)
            self._check(action, status, body)
            self.done[action["type"]] += status == 200

    @staticmethod
    def _check(sent, status, body):
        assert status < 500, sent
        # Nothing has happened since the offer, so its terms must hold.
        assert status == 200 or body["error"]["code"] != "terms-changed", (sent, body)

    async def _offers(self, person):
        offers = [offer for offer in (await self.club.get(person))["actions"] if not offer["refusal"]]
        in_turn = [offer for offer in offers if offer["menu"] in ("main", "question", "more")]
        return [offer["draft"] for offer in (in_turn if in_turn and self.rng.random() < 0.5 else offers)]

    async def _item_offers(self, person):
        viewer = self.club.campaign.viewer(person.id)
        own = [c for c in self.club.campaign.sight(viewer).creatures if viewer.controls(c.id) and c.items]
        if not own:
            return []
        creature = self.rng.choice(own)
        route = f"/screens/creatures/{creature.id}/items/{self.rng.choice(creature.items).id}"
        return [offer["draft"] for offer in await self.club.get(person, route) if not offer["refusal"]]

    async def _buttons(self, person):
        """Of one page, which may lie a few taps deep."""
        table, campaign = self.club.table, self.club.campaign
        heroes = [creature.id for creature in campaign.world.creatures.values() if creature.hero]
        seen = (
            table,
            campaign,
            person.id,
            campaign.reader(person.id, "ru"),
            self.rng.choice([None, *heroes]),
        )
        keys, parts = [link["key"] for link in pages.links(*seen)], []
        while keys and (not parts or self.rng.random() < 0.6):
            parts = list(dicts_in(pages.page(*seen, self.rng.choice(keys))))
            keys = [part["page"] for part in parts if part.get("page")]
        return [self._filled(part) for part in parts if "draft" in part and not part.get("refusal")]

    def _filled(self, part):
        if "field" not in part:
            return part["draft"]
        values = [choice["value"] for choice in part["choices"]] or _TEXTS
        return part["draft"] | {part["field"]: self.rng.choice(values)}

    async def _walk(self, person, draft):
        for _ in range(_MOST_STEPS):
            status, choice = await self.club.request(person, "POST", "/choices", json={"draft": draft})
            self._check(draft, status, choice)
            if status != 200 or (step := choice["step"]) is None:
                return choice.get("action")
            assert "Условия изменились" not in step["prompt"], (draft, step["prompt"])
            if (option := self._pick(step)) is None:
                return None
            draft = {**option.get("also", {}), **choice["draft"], step["field"]: option["value"]}
        raise AssertionError(f"the steps never end: {draft}")

    def _pick(self, step):
        options = [option for option in step["options"] if "refusal" not in option]
        if options and (step["accepts"] in ("option", "cell") or self.rng.random() < 0.7):
            return self.rng.choice(options)
        cell = f"{self.rng.choice('ABCDEFGH')}{self.rng.randint(1, 8)}"
        typed = {"text": self.rng.choice(_TEXTS), "number": self.rng.randint(0, 12), "cell": cell}
        return {"value": typed[step["accepts"]]} if step["accepts"] in typed else None


def dicts_in(view):
    if isinstance(view, dict):
        yield view
    for part in view.values() if isinstance(view, dict) else view if isinstance(view, list) else ():
        yield from dicts_in(part)
