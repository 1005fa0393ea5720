"""The topics of requests to the GM."""

from typing import Any

from rules.core.pages import Row
from rules.core.phrases import Value, joined, say
from rules.core.requests.actions import Decision, Decline, Topic
from rules.core.requests.pages import Watchlist
from rules.core.requests.records import GmRequest, Readers
from rules.farlands import house
from rules.farlands.camp import hosting
from rules.farlands.crafts import dosing, inventions, upgrading
from rules.farlands.magic import miracles, spellbook
from rules.farlands.showing import dotted
from rules.farlands.state import Fighter, View


def _unapproved(sight: View) -> list[Fighter]:
    return [c for c in sight.creatures if c.hero and not c.dead and c.stage != "approved"]


def _builds(sight: View) -> list[Row]:
    return [
        Row(
            joined(hero.name, house.calling(sight, hero.calling).name),
            note=say(f"farlands-stage-{hero.stage}"),
            page=f"build:{hero.id}",
        )
        for hero in _unapproved(sight)
    ]


def _submitted(sight: View) -> list[Value]:
    return [say("farlands-topic-build") for hero in _unapproved(sight) if hero.stage == "submitted"]


def _faith(sight: View, request: GmRequest) -> Value:
    asker = sight.creature(request.creature)
    return dotted(asker.deity, miracles.last_granted(sight, asker))


def _topic(key: str, decision: type[Decision], readers: Readers = "everyone", **traits: Any) -> Topic:
    return Topic(key, say(f"farlands-topic-{key}"), (decision, Decline), readers, needs_life=True, **traits)


TOPICS = (
    _topic("miracle", miracles.GrantMiracle, note=_faith),
    _topic("spell", spellbook.Teach),
    _topic("upgrade", upgrading.SetTerms),
    _topic("invention", inventions.AllowInvention),
    _topic("report", hosting.Report),
    _topic("poisoning", dosing.AllowPoisoning, readers="asker"),
    Watchlist(say("farlands-new-characters"), _builds, _submitted),
)
