"""The topics of requests to the GM."""

from typing import Any

from rules.engine.display.pages import Row
from rules.engine.language.phrases import Value, joined, say
from rules.farlands.camp import gm_actions
from rules.farlands.crafts import inventions, remedies, upgrades
from rules.farlands.display.tokens import dotted
from rules.farlands.homebrew import lookups
from rules.farlands.magic import miracles, spellbook
from rules.farlands.state import Fighter, GameSight
from rules.features.requests.actions import Decision, Decline
from rules.features.requests.records import GmRequest
from rules.features.requests.topics import Readers, Topic, Watchlist


def _unapproved(sight: GameSight) -> list[Fighter]:
    return [c for c in sight.creatures if c.hero and not c.dead and c.stage != "approved"]


def _builds(sight: GameSight) -> list[Row]:
    return [
        Row(
            joined(hero.name, lookups.calling(sight, hero.calling).name),
            note=say(f"farlands-stage-{hero.stage}"),
            page=f"build/{hero.id}",
        )
        for hero in _unapproved(sight)
    ]


def _submitted(sight: GameSight) -> list[Value]:
    return [say("farlands-topic-build") for hero in _unapproved(sight) if hero.stage == "submitted"]


def _faith(sight: GameSight, request: GmRequest) -> Value:
    asker = sight.creature(request.creature)
    return dotted(asker.deity, miracles.last_granted(sight, asker))


def _topic(key: str, decision: type[Decision], readers: Readers = "everyone", **traits: Any) -> Topic:
    return Topic(key, say(f"farlands-topic-{key}"), (decision, Decline), readers, needs_life=True, **traits)


TOPICS = (
    _topic("miracle", miracles.GrantMiracle, note=_faith),
    _topic("spell", spellbook.Teach),
    _topic("upgrade", upgrades.SetTerms),
    _topic("invention", inventions.AllowInvention),
    _topic("report", gm_actions.Report),
    _topic("poisoning", remedies.AllowPoisoning, readers="asker"),
    Watchlist(say("farlands-new-characters"), _builds, _submitted),
)
