"""The routes of a campaign, and who calls them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from itertools import count
from types import ModuleType
from typing import Self, TypeVar

from aiohttp import web

from backend.table import long_work
from backend.table.campaign import Campaign, NotFound
from backend.table.input.throttle import Throttle
from backend.table.members.membership import Person, with_language
from backend.table.table import Table
from backend.web.replies import READER, reply
from backend.web.sign_in import Unauthorised, signed_in
from content.wording import Reader
from rules.engine.state.frozen import Frozen
from rules.engine.steps.choices import Forbidden

T = TypeVar("T")

TABLE = web.AppKey("table", Table)
TOKEN = web.AppKey("token", str)
THROTTLE = web.AppKey("throttle", Throttle)
ALLOWED_GMS = web.AppKey("allowed_gms", frozenset[str])


class Caller:
    """A request whose sender has signed in. It has a `campaign` once it has entered one."""

    def __init__(self, request: web.Request) -> None:
        scheme, _, init_data = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "tma":
            raise Unauthorised("sign-in-needed")
        self.request, self.query, self.path = request, request.query, request.match_info
        self.table, self.db = request.app[TABLE], request.app[TABLE].db
        self.author = with_language(self.db, signed_in(init_data.strip(), request.app[TOKEN]))
        #: Whose view the request gets: the author's, or with a GM's `?as=USER_ID` that member's.
        self.person = self.author
        self.body = b""
        request[READER] = Reader(self.author.language)
        request.app[THROTTLE].spend(self.author.id)

    def enter(self, view_as: str | None = None) -> None:
        """Refuses anyone who is not in the campaign that the path names."""
        self.campaign: Campaign = self.table.campaign_of(self.path["id"], self.author.id)
        self._view_as = view_as
        self._see_as(self.author)
        if not view_as:
            return
        if not self.viewer.gm:
            raise Forbidden("gm-only")
        member = next((m for m in self.campaign.members.values() if str(m.user_id) == view_as), None)
        if member is None:
            raise NotFound("viewer-unknown")
        self._see_as(replace(self.author, id=member.user_id, name=member.name))

    async def patiently(self, request: Callable[[Self], T]) -> T:
        """Run a request that may meet long work. After each wait the caller enters the campaign anew."""
        runs = count()

        def run() -> T:
            if next(runs):
                self.enter(self._view_as)
            return request(self)

        return await long_work.patiently(run)

    def _see_as(self, person: Person) -> None:
        self.person, self.viewer = person, self.campaign.viewer(person.id)
        self.read = self.request[READER] = self.campaign.reader(person.id, person.language)


@dataclass
class Route:
    """Declares a route under `/api/campaigns`. Its handler's docstring and return type describe it."""

    method: str
    path: str
    #: The names of its query's parameters, with spaces between.
    query: str = "as"
    #: The model of the JSON body, or the content type of a file.
    takes: type[Frozen] | str | None = None
    #: The content types of a response that is a file.
    files: tuple[str, ...] = ()
    members_only: bool = True

    def __call__(self, handler: Callable[[Caller], Awaitable[object]]) -> Self:
        self.handler = handler
        return self

    async def answer(self, request: web.Request) -> web.Response:
        caller = Caller(request)
        # The body comes first, so that nothing can change between a check and its use.
        if self.method == "POST" and not isinstance(self.takes, str):
            caller.body = await request.read()
        await caller.table.cache.warm(caller.path.get("id"))
        if self.members_only:
            caller.enter(request.query.get("as") if "as" in self.query.split() else None)
        answer = await self.handler(caller)
        return answer if isinstance(answer, web.Response) else reply(answer)


def routes_of(*modules: ModuleType) -> list[Route]:
    return [each for module in modules for each in vars(module).values() if isinstance(each, Route)]
