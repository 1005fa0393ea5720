"""The page's three people and their group, in the page's language."""

from backend.sandbox.telegram.chats import Chat, Person
from backend.sandbox.telegram.stand_in import StandIn
from content.wording import Reader
from rules.engine.language.phrases import Language

SEATS = {"gm": 1001, "player1": 1002, "player2": 1003}


class People:
    """All its state is in the stand-in, so a test may make one to play the same people as the page."""

    def __init__(self, stand_in: StandIn) -> None:
        self._stand_in = stand_in
        self._storage = stand_in.storage

    @property
    def chosen_language(self) -> Language | None:
        language: Language | None = self._storage.get("setting", "language")
        return language

    @property
    def reader(self) -> Reader:
        return Reader(self.chosen_language or "ru")

    @property
    def group(self) -> Chat:
        chats = self._stand_in.chats
        if not (group := chats.by_id.get(self._storage.get("setting", "group"))):
            with self._storage.atomic():
                group = chats.add_group(
                    self.reader.say("sandbox-group-title"), supergroup=False, owner=SEATS["gm"]
                )
                # As the guide to going live advises.
                group.bot_is_admin = group.bot_may_pin = True
                chats.save(group)
                self._storage.put("setting", "group", group.id)
        return chats.by_id[group.migrated_to or group.id]

    def person(self, seat: str) -> Person:
        reader = self.reader
        return Person(SEATS[seat], reader.say(f"sandbox-name-{seat}"), reader.language)

    def speak(self, language: Language) -> None:
        if language == self.chosen_language:
            return
        with self._storage.atomic():
            self._storage.put("setting", "language", language)
            group = self.group
            group.title = self.reader.say("sandbox-group-title")
            self._stand_in.chats.save(group)
        self._stand_in.tell("chats")
