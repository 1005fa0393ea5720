"""Where a page's message stands, as its buttons remember it, and the page that is found there."""

from dataclasses import replace
from typing import NamedTuple

from backend.bot.incoming.context import ChatContext
from backend.bot.menus.keyboards import Menus
from backend.bot.outgoing.messages import Button, Style
from backend.table import pages
from backend.table.member_sight import MemberSight
from rules.engine.display.pages import Page
from rules.engine.state.world import Creature

#: In an address, this and the index of an interview's blank stand in place of the screen.
_BLANK = "q"


class Address(NamedTuple):
    key: str
    creature_id: str = ""
    screen: int = 0
    #: The index of the interview's blank that is being asked.
    blank: int | None = None

    @classmethod
    def read(cls, home: str) -> "Address":
        screen, creature_id, key = home.split(":", 2)
        if screen.startswith(_BLANK):
            return cls(key, creature_id, blank=int(screen.removeprefix(_BLANK)))
        return cls(key, creature_id, int(screen))

    def __str__(self) -> str:
        screen = self.screen if self.blank is None else f"{_BLANK}{self.blank}"
        return f"{screen}:{self.creature_id}:{self.key}"


class PageFinder:
    """Finds the page at the menus' `home`, as the person in this chat may see it."""

    def __init__(self, context: ChatContext, menus: Menus) -> None:
        self.context, self.menus = context, menus
        self.address = Address.read(menus.home)

    def page(self, *, in_private: bool = False) -> Page | None:
        sight, creature = self.sight(in_private=in_private), self.creature()
        return pages.page(sight, creature and sight.find(creature.id), self.address.key, self.menus.read)

    def sight(self, *, in_private: bool = False) -> MemberSight:
        table, in_public = self.context.table, self.menus.viewer.in_public and not in_private
        return pages.sight_of(table, self.menus.campaign, self.context.person.id, in_public=in_public)

    def controlled(self) -> list[Creature]:
        own = (
            c for c in self.menus.sight.creatures if self.menus.viewer.controls(c.id) and c.side == "party"
        )
        return sorted(own, key=lambda c: not c.hero)

    def creature(self) -> Creature | None:
        controlled = self.controlled()
        own = (c for c in controlled if c.id in self.menus.viewer.creatures)
        return next((c for c in controlled if c.id == self.address.creature_id), next(own, None))


def button_to(menus: Menus, text: str, address: Address, style: Style = None) -> Button:
    return menus.button(text, "open", replace(menus, home=str(address)).store({}), style=style)
