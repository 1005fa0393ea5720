"""The table and its web server in a thread, with no bot, so that a browser test starts at once."""

import asyncio
import json
import threading
import time
from urllib.parse import quote, urlencode

from aiohttp import web

from backend.sandbox.telegram.launch import sign_launch
from backend.store.database import Database
from backend.table.members import membership
from backend.table.table import Table
from backend.web.app import create_app
from rules.engine.sight import Viewer
from tests.backend.club import SeededChance
from tests.browser.handset import Handset
from tests.browser.laptop import Laptop

TOKEN = "1:browser"
NAMES = {
    "ru": {"gm": "Мастер", "anya": "Аня", "boris": "Борис"},
    "en": {"gm": "Morgan", "anya": "Anya", "boris": "Boris"},
}
IDS = {"gm": 11, "anya": 12, "boris": 13}
# Telegram's own day and night colours.
THEMES = {
    "light": {
        "bg_color": "#ffffff",
        "secondary_bg_color": "#efeff3",
        "text_color": "#000000",
        "hint_color": "#999999",
    },
    "dark": {
        "bg_color": "#17212b",
        "secondary_bg_color": "#0e1621",
        "text_color": "#f5f5f5",
        "hint_color": "#708499",
    },
}


class User:
    def __init__(self, who, language):
        self.id, self.first_name, self.language_code = IDS[who], NAMES[language][who], language

    @property
    def person(self):
        return membership.Person(self.id, self.first_name, self.language_code)


class Venue:
    """People are "gm", "anya" and "boris". `dice.script` holds the faces that the next dice show."""

    def __init__(self, browser, path):
        self.browser, self.language = browser, "ru"
        self.dice = SeededChance(seed=7)
        self.phones = []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self.wait(self._serve(path))

    async def _serve(self, path):
        self.table = Table(Database(path), self.dice)
        self._runner = web.AppRunner(create_app(self.table, TOKEN), shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"http://127.0.0.1:{self._runner.addresses[0][1]}/"

    def close(self):
        for phone in self.phones:
            phone.page.context.close()
        self.wait(self._runner.cleanup())
        self.do(self.table.db.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(30)

    def do(self, work):
        """Runs on the server's thread, which owns the database."""

        async def run():
            return work()

        return self.wait(run())

    def start(self, game, language="ru", *, demo=True, chat=-1):
        self.language = language
        gm = User("gm", language).person
        self.id = self.do(lambda: membership.start(self.table, gm, chat, 0, game, demo=demo)).id

    def join(self, who, name=None):
        """Takes the first unclaimed character, or makes one of that name. Gives its id."""
        campaign, person = self.campaign, User(who, self.language).person
        name = name or membership.unclaimed(campaign)[0].name.ru
        self.do(lambda: membership.join_as(self.table, campaign, person, name))
        return self.creature(name).id

    @property
    def campaign(self):
        return self.do(lambda: self.table.campaign(self.id))

    @property
    def sight(self):
        return self.campaign.sight(Viewer(gm=True))

    def gather(self, game, language="ru"):
        """The demo, with both characters taken. Gives their ids."""
        self.start(game, language)
        return self.join("anya"), self.join("boris")

    def creature(self, name):
        """By its id, or its name in either language."""
        return next(c for c in self.campaign.world.creatures.values() if name in (c.id, c.name.ru, c.name.en))

    def act(self, who, kind, /, **fields):
        """An action sent past the phones, which are then given time to show it."""
        self.do(lambda: self.table.act(self.table.campaign(self.id), IDS[who], {"type": kind, **fields}))
        self.settle()

    def logged(self, who):
        """The types of the actions that this person has in the log since they sat down, oldest first."""
        sql = "SELECT action FROM entries WHERE user_id = ? AND action != 'join' ORDER BY seq"
        return self.do(lambda: [action for (action,) in self.table.db.run(sql, IDS[who])])

    def give_turn_to(self, creature_id):
        """Starts the fight if need be, and passes the turns of everyone before."""
        if not self.sight.in_fight:
            self.act("gm", "fight")
        while self.sight.current.id != creature_id:
            self.act("gm", "end")

    def face_an_enemy(self, game):
        """The demo at the turn of Anya's character, on E6 beside the bandit. Gives that character's id."""
        hero, _ = self.gather(game)
        self.act("gm", "place", creature=hero, cell="E6")
        self.act("gm", "place", creature=self.creature("Разбойник").id, cell="E5")
        self.give_turn_to(hero)
        return hero

    def settle(self):
        members = self.campaign.members
        for phone in self.phones:
            if phone.is_live and phone.user_id in members:
                phone.await_revision(members[phone.user_id].revision)

    def link(self, who, theme="light", age=0):
        """The address at which Telegram would open the app."""
        data = sign_launch(TOKEN, User(who, self.language), int(time.time()) - age, self.id)
        launch = {"tgWebAppData": data, "tgWebAppVersion": "8.0", "tgWebAppPlatform": "weba"}
        launch["tgWebAppThemeParams"] = json.dumps(THEMES[theme])
        return f"{self.address}#{urlencode(launch, quote_via=quote)}"

    def blank_phone(self, who="anya"):
        self.phones.append(Handset(self.browser, IDS[who]))
        return self.phones[-1]

    def laptop(self, who, theme="light"):
        self.phones.append(Laptop(self.browser, IDS[who]))
        return self.phones[-1].open(self.link(who, theme))

    def phone(self, who, theme="light"):
        return self.blank_phone(who).open(self.link(who, theme))
