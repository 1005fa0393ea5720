"""Random play over planted secrets, with a search of all that the players and the group were sent.

Every secret is a word that occurs nowhere else. So is any text that anyone types on the way, which covers an
action as soon as it is offered.
"""

import itertools
import json
import random
import re
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial

from backend.bot.handlers import help_command
from backend.store.campaign import log
from backend.table.campaign import PARTY, action_types
from backend.table.members import membership
from backend.table.search import key_of
from backend.table.views import pages
from content.wording import Reader
from rules.engine.language.phrases import Refusal
from rules.engine.steps.choices import Option
from rules.engine.steps.offers import walk
from rules.features.homebrew.entries import entries_of
from rules.features.plans.hooks import PlanHooks
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.process.arranging import UNSEATING
from tests.backend.random_play import dicts_in

WORD = re.compile(r"тайна\d+я")
#: A hidden Сл, and an enemy's purse. Ids and times are made of digits too, hence the edges.
DIFFICULTY, PURSE = 59, 777_131
_DIFFICULTY = re.compile(rf"(?:Сл|DC)\W{{0,3}}{DIFFICULTY}\b")
_PURSE = re.compile(r"(?<![\w.])777\W?131\b")
_LOOKING = ("turn", "sheet", "inv", "log", "catchup", "pages", "menu", "seats", "rule тайна", "map")
_ABOUT_A_CREATURE = ("/screens/creatures/{}", "/creatures/{}/history")
_PLAYERS = (ANYA, BORIS)
_NOTES = ("Иду. Мастеру: {}", "Иду.\nDM : {}", "Иду (для мастера: {})", "Иду.\nGM - {}", "Иду, to GM: {}")


class Eavesdropping:
    def __init__(self, hall, game, seed):
        self.hall, self.game, self.rng = hall, game, random.Random(seed)
        self.numbers = itertools.count()
        #: By chat: a player's id, or the group's.
        self.received = defaultdict(list)
        #: What only these chats may ever be told.
        self.only_for = {}
        #: The word and the id of each creature that has never been in view.
        self.lurking = {}
        #: A beaten enemy's purse is loot, which the party sees.
        self.is_looted = False
        #: Words that a later action may give away, and each change since the start, to judge that by.
        self.typed_by, self.changes, self._told = {}, [], defaultdict(set)
        self._judged, self._noted, self.words_heard = Counter(), 0, 0
        self.played, self.buttons = Counter(), defaultdict(list)

    async def run(self, steps, searches):
        hall = self.hall
        await hall.say(GM, f"/newgame {self.game} demo")
        for player in _PLAYERS:
            await hall.say(player, f"/join {membership.unclaimed(hall.campaign)[0].name.ru}")
        for person in (GM, *_PLAYERS):
            await hall.whisper(person, "/start")
        hall.levers.armed, hall.on_settled = True, self._note
        await self._plant_and_take_back()
        await self._plant_in_a_hidden_group()
        await self._plant()
        await self._plant_things()
        await self._plant_facts()
        for search in range(searches):
            await self._plant_band()
            await hall.post(GM, {"type": "fight" if search % 2 else "endfight"})
            await self._plant_plans()
            # One listens to every change, and the other gets the private messages of a closed app.
            socket = await hall.socket(listener := _PLAYERS[search % 2])
            for _ in range(steps):
                await self._step()
            await self._collect(listener, socket)
            self._search()
            await self._plant_creatures()
        await self._plant_off_stage()

    def word(self, person):
        self.typed_by[word := f"тайна{next(self.numbers)}я"] = person.id
        return word

    def secret(self, *hearers):
        self.only_for[word := self.word(GM)] = {person.id for person in hearers}
        return word

    # Planting

    async def _plant_and_take_back(self):
        """Once it is undone, nobody but the GM may be sent it again."""
        hall = self.hall
        (hero,) = hall.campaign.members[ANYA.id].creatures
        earlier = {chat: hall.texts(chat) for chat in (hall.group, ANYA.id, BORIS.id)}
        await hall.act(GM, "quest", title=self.secret())
        await hall.act(GM, "whisper", to=hero, text=self.secret())
        await hall.act(ANYA, "say", text=self.secret())
        await hall.act(GM, "scene", text=f"{self.secret()}\n1. {self.secret()}")
        await hall.say(BORIS, "/log")
        for _ in range(4):
            await hall.act(GM, "undo")
        hall.telegram.calls.clear()
        for chat, texts in earlier.items():
            self.received[chat].append(hall.said_since(texts, chat))

    async def _plant_in_a_hidden_group(self):
        """The GM goes along unasked, and the hidden player forgets which chat is which."""
        hall = self.hall
        (hero,) = hall.campaign.members[BORIS.id].creatures
        main = hall.campaign.world.settings.scene
        await hall.act(GM, "split_party", creatures=hero, secrecy="hidden")
        await hall.whisper(GM, f"/scene {self.secret(BORIS)}")
        for command in ("/log", "/turn", "/catchup"):
            await hall.say(BORIS, command)
        await hall.whisper(BORIS, self.secret(BORIS))
        await hall.whisper(GM, "/say")
        await hall.press(GM, "Рассказчик", hall.keyboard(GM.id))
        await hall.act(GM, "merge_groups", group=hall.campaign.world.creatures[hero].scene, to=main)
        await hall.whisper(GM, self.secret())

    async def _plant(self):
        hall = self.hall
        (hero,) = hall.campaign.members[ANYA.id].creatures
        await self._plant_creatures()
        await self._plant_off_stage()
        await hall.act(GM, "npc", name="Манекен")
        await hall.act(GM, "set", creature=hall.creature("Манекен").id, field="money", value=PURSE)
        await hall.act(GM, "whisper", to=hero, text=self.secret(ANYA))
        for form in _NOTES:
            await hall.whisper(ANYA, "/say " + form.format(self.secret(ANYA)))
            await hall.post(BORIS, {"type": "say", "text": form.format(self.secret(BORIS))})
        await hall.act(ANYA, "say", text="Иду.", note=self.secret(ANYA))
        await hall.act(BORIS, "whisper", text=self.secret(BORIS))
        await hall.act(ANYA, "gmroll", expression=f"d20 {self.secret(ANYA)}")
        await hall.act(GM, "gmroll", expression=f"d20 {self.secret()}")
        await hall.act(GM, "save_encounter", name=self.word(GM))
        await hall.act(GM, "each", action="give", creatures=hero, item=self.word(GM), secret=True)
        for shown in (False, True):
            await hall.act(GM, "note", topic="place", title=(title := "Башня" if shown else self.word(GM)))
            (note,) = (
                r for r in hall.campaign.world.records.values() if r.kind == "note" and r.title.ru == title
            )
            await hall.act(GM, "edit_note", note=note.id, field="secret", value=self.word(GM))
        await hall.act(GM, "reveal_note", note=note.id)
        await hall.act(GM, "shop", name=self.word(GM))
        if self.game == "farlands":
            check = {"creature": hero, "check": "stealth", "difficulty": DIFFICULTY}
            await hall.act(GM, "call", **check, roller="secretly")
            await hall.act(GM, "camp", difficulty=DIFFICULTY)
        else:
            await hall.act(GM, "person", name=self.word(GM))
        await self._plant_places()
        # So far the rules' own idea of who knows what can be checked too.
        for chat in (BORIS.id, hall.group):
            known = {word for word in self.typed_by if self._may_know(chat, word)} - self.only_for.keys()
            assert not known, f"{chat} may know {known}"
        assert len(self.lurking) == 2
        self._read_pages(GM)

    async def _plant_facts(self):
        """Every enemy has a fact that each blow sets off, and one that changes its defence."""
        hall = self.hall
        for field, edit in (("extra", {"value": 1}), ("modifiers", {"value": "defence", "amount": "1"})):
            await hall.act(GM, "brew", kind="fact", name=(word := self.word(GM)))
            (entry,) = (e for e in entries_of(hall.campaign.world) if e.name.ru == word)
            await hall.act(
                GM, "brew_add" if "amount" in edit else "brew_set", entry=entry.id, field=field, **edit
            )
            for creature in hall.campaign.sight(hall.campaign.viewer(GM.id)).creatures:
                if creature.side == "enemy":
                    await hall.act(GM, "give_fact", creature=creature.id, fact=entry.entry)
            assert not self._may_know(hall.group, word)

    async def _plant_places(self):
        """One is hidden. The other is in plain view, but the party has not stopped there."""
        hall = self.hall
        await hall.act(GM, "atlas_place", name=self.word(GM), visibility="hidden", cell="B2")
        await hall.act(GM, "atlas_place", name="Хутор", cell="E5")
        await hall.act(GM, "atlas_reveal", cells="B2 E5")
        for cell, field in itertools.product(("B2", "E5"), ("description", "person", "shop")):
            await hall.act(GM, "edit_place", cell=cell, field=field, value=self.word(GM))

    async def _plant_band(self):
        """The enemies, seen and unseen, make one band, and allies may act in any order."""
        hall = self.hall
        creatures = hall.campaign.sight(hall.campaign.viewer(GM.id)).creatures
        await hall.post(
            GM, {"type": "band", "creatures": " ".join(c.id for c in creatures if c.side == "enemy")}
        )
        await hall.act(GM, "option", option="sides", value=self.rng.random() < 0.7)

    async def _plant_plans(self):
        """In a fight: the GM's plans, and posts that wait for their turns."""
        hall = self.hall
        for creature in hall.campaign.sight(hall.campaign.viewer(GM.id)).creatures:
            if creature.side == "enemy":
                await hall.post(GM, {"type": "plan_post", "actor": creature.id, "text": self.word(GM)})
                await self._plan(GM, creature.id)
            if creature.hidden:
                await hall.post(GM, {"type": "autoplay", "creature": creature.id, "span": "round"})
        await hall.post(ANYA, {"type": "remind"})
        await hall.post(ANYA, {"type": "plan_post", "text": self.word(ANYA)})
        for creature_id in hall.campaign.viewer(ANYA.id).creatures:
            await self._plan(ANYA, creature_id)

    async def _plan(self, person, creature_id):
        """One of the game's foremost intents, with random choices. A player's steps are searched too."""
        hall = self.hall
        intent = self.rng.choice(hall.campaign.ruleset.hooks(PlanHooks).foremost)
        draft = {"type": "plan", "actor": creature_id, "intent": intent}
        while True:
            status, choice = await hall.request(person, "POST", "/choices", json={"draft": draft})
            if person != GM:
                self.received[person.id].append(json.dumps(choice, ensure_ascii=False))
            step = choice.get("step") or {}
            if not (options := [option for option in step.get("options", ()) if not option.get("refusal")]):
                break
            option = self.rng.choice(options)
            draft = {**option.get("also", {}), **choice["draft"], step["field"]: option["value"]}
        is_whole = status == 200 and not step
        await hall.post(
            person, choice["action"] if is_whole else {"type": "plan", "actor": creature_id, "intent": "end"}
        )

    async def _plant_things(self):
        hall = self.hall
        await hall.act(GM, "room", cells="A1-J10", words=f"Поляна.\nGM: {self.word(GM)}")
        await hall.act(GM, "container", cell="B1", state="locked", key=self.word(GM))
        await hall.act(GM, "loot", item=self.word(GM), cell="B1")
        await hall.act(GM, "door", at="A1/A2", state="secret", key=self.word(GM))
        await hall.act(GM, "trap", cell="D1")
        await hall.act(GM, "pin", cell="C1", words=f"Камень.\nGM: {self.word(GM)}")
        await hall.act(GM, "call_pin", cells="E1")
        saved = next(
            r for r in hall.campaign.world.records.values() if r.kind == "encounter" and r.map.width == 9
        )
        await hall.act(GM, "stairs", cell="F1", encounter=saved.id, to_cell="A1")

    async def _plant_off_stage(self):
        """A map with a creature and loot, which stays open while the others play."""
        hall = self.hall
        main = hall.campaign.world.settings.scene
        await hall.act(GM, "new_map_off_stage", size="9", name=self.word(GM), fog=True)
        await hall.act(GM, "npc", name=self.word(GM), cells="I9")
        await hall.act(GM, "loot", item=self.word(GM), cell="I8")
        await hall.act(GM, "turn_to", group=main)

    async def _plant_creatures(self):
        """One is hidden, and one stands in the fog."""
        hall = self.hall
        sight = hall.campaign.sight(hall.campaign.viewer(GM.id))
        taken = {creature.cell for creature in sight.creatures}
        free = [cell for cell in sight.map.cells() if cell not in taken]
        cells = [cell.label for cell in self.rng.sample(free, 4)]
        await hall.post(GM, {"type": "fog", "mode": "cover", "cells": " ".join(cells)})
        # The fog does not stay beside a hero, and some of the cells may be walls.
        fog = hall.campaign.sight(hall.campaign.viewer(GM.id)).map.fog
        cells = [cell.label for cell in free if cell.label in cells and cell in fog]
        for ways in ([{"hidden": True}], [{"cells": cell} for cell in cells]):
            for way in ways:
                word = self.word(GM)
                if (await hall.post(GM, {"type": "npc", "name": word, **way}))[0] == 200:
                    if hall.creature(word).hidden:
                        self.lurking[word] = hall.creature(word).id
                    break

    def _note(self):
        """Reads from the database what has happened since the last look."""
        campaign, db = self.hall.campaign, self.hall.db
        sql = "SELECT seq, id FROM entries WHERE campaign_id = ? AND seq > ? ORDER BY seq"
        rows = db.run(sql, campaign.id, self._noted).fetchall()
        if not rows:
            return
        self._noted = rows[-1]["seq"]
        events = [event for row in rows for event in log.find(db, campaign.row, row["id"]).events]
        self.changes.append((campaign, events))
        dummies = (c for c in campaign.world.creatures.values() if c.money == PURSE)
        self.is_looted |= any(map(campaign.ruleset.is_out, dummies))
        shown = str([e for e in events if e.phrase.code == "creature-revealed" and not e.gm_only])
        for word, name in list(self.lurking.items()):
            creature = campaign.world.creatures.get(name)
            if word in shown or (creature and not creature.hidden):
                del self.lurking[word]

    # Playing

    async def _step(self):
        luck, person = self.rng.random(), self.rng.choice([GM, GM, *_PLAYERS])
        if luck < 0.08:
            await self.hall.post(GM, {"type": "undo"})
        elif luck < 0.25:
            await self._chat(person)
        elif luck < 0.33 and self.lurking:
            # Whoever guesses an id must learn nothing from the refusal.
            name, player = self.rng.choice(list(self.lurking.values())), self.rng.choice(_PLAYERS)
            action = await self._choose(player) or {"type": "attack", "target": ""}
            aimed = action | {f: name for f in ("target", "creature", "to") if f in action}
            answer = await self.hall.post(player, aimed)
            self.received[player.id].append(str(answer).replace(name, ""))
        elif action := await self._choose(person):
            status, body = await self.hall.post(person, action)
            self.received[person.id].append(body)
            self.played[action["type"]] += status == 200

    async def _choose(self, person):
        """An action from any menu or page, by way of its own steps."""
        campaign, rng = self.hall.campaign, self.rng
        viewer, types = campaign.viewer(person.id), action_types(self.game)
        in_turn = [name for name, each in types.items() if each.menu in ("main", "question")]
        for _ in range(30):
            if self.buttons[person] and rng.random() < 0.3:
                draft = dict(rng.choice(self.buttons[person]))
            else:
                name = rng.choice(in_turn if rng.random() < 0.3 else list(types))
                offers = [offer for offer in campaign.offers_of(viewer, types[name]) if not offer.refusal]
                draft = {"type": name, **rng.choice(offers).start} if offers else {}
            if (name := draft.pop("type", UNSEATING[0])) in UNSEATING:
                continue
            progress, drafts = None, [{"type": name, **draft}]
            with suppress(Refusal):
                choose = partial(self._pick_and_note, person, drafts)
                progress = walk(campaign.sight(viewer), types[name], draft, choose)
            # The server shows a player each of these steps, or words its refusal.
            for each in drafts if person != GM else ():
                answer = await self.hall.request(person, "POST", "/choices", json={"draft": each})
                assert answer[0] < 500
                self.received[person.id].append(answer)
            if progress and progress.step is None:
                return progress.action
        return None

    def _pick_and_note(self, person, drafts, step):
        if option := self._pick(step, person):
            drafts.append({**option.also, **drafts[-1], step.field: option.value})
        return option

    def _pick(self, step, person):
        rng = self.rng
        secret = [option for option in step.open_options if option.value in self.lurking.values()]
        if step.open_options and (step.accepts != "text" or rng.random() < 0.6):
            return rng.choice(secret if secret and rng.random() < 0.4 else step.open_options)
        cell = f"{rng.choice('ABCDEFGH')}{rng.randint(1, 8)}"
        value = {"text": self.word(person), "number": rng.randint(1, 9), "cell": cell}.get(step.accepts)
        return value and Option(value, "")

    async def _chat(self, person):
        """What the GM asks for in the group is read by everyone."""
        hall, rng = self.hall, self.rng
        chat = hall.group if person == GM else rng.choice([hall.group, person.id])
        named = [
            name
            for name, each in help_command.by_command([self.game]).items()
            if each.type_name() not in UNSEATING
        ]
        await hall.say(person, "/" + rng.choice(_LOOKING if rng.random() < 0.6 else named), chat)
        for _ in range(3):
            message = hall.bot_messages(chat)[-1]
            if not (buttons := [b for row in message.buttons for b in row if b.data]):
                break
            self.received[person.id].append(await hall.press(person, rng.choice(buttons), message))

    # Searching

    def _read_pages(self, person):
        """Gives every page's key, and remembers the drafts behind its buttons and fields."""
        table, campaign = self.hall.table, self.hall.campaign
        read = campaign.reader(person.id, "ru")
        keys = [link["key"] for link in pages.links(table, campaign, person.id, read, None)]
        self.buttons[person] = []
        for key in keys:
            for part in dicts_in(pages.page(table, campaign, person.id, read, None, key)):
                if "draft" in part and not part.get("refusal"):
                    self.buttons[person].append(part["draft"])
                if part.get("page") and part["page"] not in keys and len(keys) < 30:
                    keys.append(part["page"])
        return keys

    async def _collect(self, listener, socket):
        hall, got = self.hall, self.received[listener.id]
        creatures = [*self.lurking.values(), *self.rng.sample(list(hall.campaign.world.creatures), 2)]
        creatures += [c.id for c in hall.campaign.world.creatures.values() if c.name.ru == "Манекен"]
        # A player also asks for the GM's pages and for creatures that they cannot know of.
        keys = dict.fromkeys([*self._read_pages(listener), *self._read_pages(GM)])
        keys |= dict.fromkeys(key_of(text) for text in ("тайна", "т", "с", "м"))
        asked = [{"all": True}, *({"tab": "page", "page": key} for key in keys)]
        asked += [{"tab": "sheet", "watch": name} for name in creatures]
        revision = hall.campaign.members[listener.id].revision
        while json.loads(frame := await socket.receive_str())["revision"] < revision:
            got.append(frame)
        got.append(frame)
        for request in asked:
            await socket.send_json(request)
            got.append(await socket.receive_str())
        await socket.close()
        routes = ["", "/log", "/log?q=тайна", "/catchup", "/luck", "/rules?q=тайна"]
        routes += ["/story", "/story?q=тайна", "/screens/voices", "/screens/recap"]
        routes += [f"/screens/menu/{name}" for name in ("more", "sheet", "gm", "page")]
        for route in [*routes, "/chronicle?format=html", "/chronicle?format=md"]:
            got.append(await self._fetch(listener, route))
        for route, name in itertools.product(_ABOUT_A_CREATURE, creatures):
            answer = await self._fetch(listener, route.format(name))
            if name in self.lurking.values():
                assert answer.replace(name, "nobody") == await self._fetch(listener, route.format("nobody"))
            else:
                got.append(answer)
        for person, chat in ((GM, hall.group), (listener, listener.id)):
            for command in ("/find тайна", "/export", "/chronicle"):
                await hall.say(person, command, chat)

    async def _fetch(self, person, route):
        async with self.hall.call(person, "GET", route) as response:
            assert response.status < 500
            return await response.text()

    def _search(self):
        hall = self.hall
        for call in hall.telegram.calls:
            # Calls and not messages, so that what an edit has since replaced is searched too.
            files = [value for value in call.params.values() if isinstance(value, bytes)]
            assert call.params.get("chat_id") == GM.id or not any(file.startswith(b"PK") for file in files)
            sent = (
                v.decode(errors="ignore") if isinstance(v, bytes) else str(v) for v in call.params.values()
            )
            self.received[call.params.get("chat_id")].append(" ".join(sent))
        hall.telegram.calls.clear()
        for chat in (ANYA.id, BORIS.id, hall.group):
            for text in map(str, self.received.pop(chat)):
                leaks = [w for w in set(WORD.findall(text)) if not self._may_know(chat, w)]
                leaks += [name for name in self.lurking.values() if name in text] + _DIFFICULTY.findall(text)
                leaks += [] if self.is_looted else _PURSE.findall(text)
                self.words_heard += len(WORD.findall(text))
                at = text.find(leaks[0]) if leaks else 0
                assert not leaks, f"{chat} was sent {leaks}: {text[max(at - 300, 0) : at + 100]}"

    def _may_know(self, chat, word):
        if word in self.only_for:
            return chat in self.only_for[word]
        if word in self.lurking:
            return False
        if self.typed_by.get(word, chat) == chat:
            return True
        # The rest is judged by what the rules gave this viewer, which every view must keep within.
        while word not in self._told[chat] and self._judged[chat] < len(self.changes):
            after, events = self.changes[self._judged[chat]]
            self._judged[chat] += 1
            viewer = after.viewer(chat) if chat > 0 else PARTY
            read = Reader("ru", False, viewer.confidants)
            heard = [read(e.phrase) for e in events if e.is_heard_by(viewer.confidants)]
            self._told[chat].update(WORD.findall(f"{heard}{_known(after.sight(viewer))}"))
        return word in self._told[chat]


def _known(sight):
    """Without what the sight holds only for the rules' sums: another's secret things."""
    known = []
    for key, entity in sight.world.entities():
        if key.startswith("creature:") and not sight.viewer.is_privy_to(entity.id):
            entity = entity.but(items=tuple(i for i in entity.items if not i.secret))
        known.append(entity.model_dump_json())
    return " ".join(known)
