"""The game's pages: who sees which, and the one that lists what waits for the GM."""

from collections.abc import Iterator

from rules.core.pages import Block, Page, PageLink, Row
from rules.core.phrases import joined, say
from rules.farlands import house, requests
from rules.farlands.buttons import button, filled, plain
from rules.farlands.camp import page as camp
from rules.farlands.crafts import page as crafts
from rules.farlands.growth import page as growth
from rules.farlands.magic import miracles, spellbook
from rules.farlands.perils import actions as perils
from rules.farlands.presets import TRADES
from rules.farlands.requests import Request, Topic
from rules.farlands.showing import dotted
from rules.farlands.state import Fighter, View
from rules.farlands.stealth import page as stealth

_RULINGS: dict[Topic, str] = {
    "miracle": "miracle",
    "spell": "teach",
    "upgrade": "upgrade_terms",
    "invention": "allow_invention",
    "report": "report",
    "poisoning": "allow_poisoning",
}


def _unapproved(sight: View) -> list[Fighter]:
    return [c for c in sight.creatures if c.hero and not c.dead and c.stage != "approved" and sight.viewer.gm]


def _asked(sight: View) -> list[Request]:
    return [request for request in requests.waiting(sight) if sight.viewer.controls(request.creature)]


def _waiting_link(sight: View) -> Iterator[PageLink]:
    builds, asked = _unapproved(sight), _asked(sight)
    topics = [
        *[say("farlands-topic-build")] * any(hero.stage == "submitted" for hero in builds),
        *(say(f"farlands-topic-{topic}") for topic in dict.fromkeys(request.topic for request in asked)),
    ]
    if topics or builds:
        summary = joined(*topics) if topics else say("farlands-builds-under-way")
        yield PageLink(
            "waiting", say("farlands-page-waiting"), "inbox", summary, sight.viewer.gm and bool(topics)
        )


def _request_row(sight: View, request: Request) -> Row:
    asker = sight.creature(request.creature)
    faith = dotted(asker.deity, miracles.last_granted(sight, asker)) if request.topic == "miracle" else ""
    buttons = [plain("withdraw", "decline", request=request.id)]
    if sight.viewer.gm:
        label = "answer" if request.topic in ("miracle", "report") else "allow"
        answer = button(sight, label, _RULINGS[request.topic], primary=True, request=request.id)
        buttons = [answer, plain("decline", "decline", request=request.id)]
    title = joined(asker.name, say(f"farlands-topic-{request.topic}"), separator=": ")
    return Row(title, note=joined(request.about, faith, separator="\n"), buttons=buttons)


def _waiting_page(sight: View) -> Page:
    builds = [
        Row(
            joined(hero.name, house.calling(sight, hero.calling).name),
            note=say(f"farlands-stage-{hero.stage}"),
            page=f"build:{hero.id}",
        )
        for hero in _unapproved(sight)
    ]
    blocks = filled(
        Block(say("farlands-new-characters"), builds),
        Block(say("farlands-requests"), [_request_row(sight, request) for request in _asked(sight)]),
    )
    return Page(say("farlands-page-waiting"), blocks, "" if blocks else say("farlands-nothing-waits"))


def _own(creature: Fighter | None) -> Fighter | None:
    """The pages are for the party: an enemy's would show its numbers in the group."""
    return creature if creature and creature.side == "party" and not creature.dead else None


def links(sight: View, creature: Fighter | None) -> Iterator[PageLink]:
    me = _own(creature)
    yield from _waiting_link(sight)
    if me and me.hero:
        yield growth.link(sight, me)
    yield camp.link(sight)
    if me or sight.viewer.gm:
        yield crafts.link(sight, me)
    if me:
        yield spellbook.link(sight, me)
    yield stealth.link(sight)
    if sight.viewer.knows_secrets:
        yield perils.link(sight)


def page(sight: View, creature: Fighter | None, key: str) -> Page | None:
    me, (name, _, rest), secrets = _own(creature), key.partition(":"), sight.viewer.knows_secrets
    match name:
        case "build":
            hero = _own(sight.find(rest))
            return (
                growth.page(sight, hero)
                if hero in sight.creatures and hero and hero.hero and sight.viewer.controls(hero.id)
                else None
            )
        case "waiting":
            return _waiting_page(sight)
        case "camp":
            return camp.page(sight, me)
        case "surroundings" if secrets:
            return camp.surroundings(sight)
        case "workshop":
            return crafts.trade_page(sight, me, rest) if me and rest in TRADES else crafts.page(sight, me)
        case "spellbook" if me:
            return spellbook.page(sight, me)
        case "stealth":
            return stealth.page(sight, me)
        case "hazards" if secrets:
            return perils.page(sight)
    return None
