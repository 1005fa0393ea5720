"""Who makes a request, and of which campaign."""

from dataclasses import replace

from aiohttp import web

from backend.table.campaign import Campaign, NotFound
from backend.table.input.throttle import Throttle
from backend.table.members.membership import Person, with_language
from backend.table.table import Table
from backend.web.replies import READER
from backend.web.sign_in import Unauthorised, signed_in
from content.wording import Reader
from rules.engine.steps.choices import Forbidden

TABLE = web.AppKey("table", Table)
TOKEN = web.AppKey("token", str)
THROTTLE = web.AppKey("throttle", Throttle)
_PERSON = web.RequestKey("person", Person)


def person_of(request: web.Request) -> Person:
    if _PERSON in request:
        return request[_PERSON]
    scheme, _, init_data = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "tma":
        raise Unauthorised("sign-in-needed")
    person = with_language(request.app[TABLE].db, signed_in(init_data.strip(), request.app[TOKEN]))
    request[READER], request[_PERSON] = Reader(person.language), person
    request.app[THROTTLE].spend(person.id)
    return person


def author(request: web.Request) -> tuple[Person, Campaign]:
    """The person who signed in, for a request that changes something."""
    person = person_of(request)
    campaign = request.app[TABLE].campaign_of(request.match_info["id"], person.id)
    request[READER] = campaign.reader(person.id, person.language)
    return person, campaign


def caller(request: web.Request) -> tuple[Person, Campaign]:
    """Whose view a reading request gets: the author's, or with a GM's `?as=USER_ID` that member's."""
    person, campaign = author(request)
    if not (asked := request.query.get("as")):
        return person, campaign
    if not campaign.viewer(person.id).gm:
        raise Forbidden("gm-only")
    member = next((m for m in campaign.members.values() if str(m.user_id) == asked), None)
    if member is None:
        raise NotFound("viewer-unknown")
    request[READER] = campaign.reader(member.user_id, person.language)
    return replace(person, id=member.user_id, name=member.name), campaign
