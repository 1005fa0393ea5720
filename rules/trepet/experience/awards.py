"""The GM awards ОО to the whole party."""

from collections.abc import Sequence
from typing import ClassVar, Literal, get_args

from rules.engine.action import Menu
from rules.engine.language.phrases import joined, say
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.features.requests import records as requests
from rules.features.requests.records import GmRequest
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.combat.plans import Asking
from rules.trepet.prompts import Deed, GmGuided, ask_number, party, worded
from rules.trepet.state import Fighter

Feat = Literal[
    "clearing", "quest", "battle", "craft", "reputation", "friend", "foe", "find", "achievement", "discovery"
]
AMOUNTS = range(1, 6)


class Award(GmGuided):
    """Give every living hero 1 to 5 ОО for a deed."""

    type: Literal["award"] = "award"
    deed: Feat
    amount: int

    label = "trepet-action-award"
    icon = "award"
    menu: ClassVar[Menu] = "gm"
    shelf = "party"

    @classmethod
    def plan(cls, sight: GameSight) -> Asking[Deed]:
        if not party(sight):
            raise Irrelevant("trepet-no-heroes")
        feat = yield Step("deed", say("trepet-ask-deed"), worded("deed", get_args(Feat)))
        amount = yield from ask_number("amount", say("trepet-ask-award"), AMOUNTS, 1, AMOUNTS[-1])

        def deed(play: GamePlay) -> None:
            award(play, feat, amount)
            # It answers the oldest reminder of such a deed.
            requests.close(play, *[r for r in requests.waiting(play, "deed") if r.subject == feat][:1])

        return deed


def award(play: GamePlay, feat: str, amount: int, chosen: Sequence[Fighter] = ()) -> None:
    heroes = [play.change(hero, experience=hero.experience + amount) for hero in chosen or party(play)]
    totals = joined(*(say("trepet-dose", effect=hero.name, level=hero.experience) for hero in heroes))
    play.tell("trepet-awarded", deed=say(f"trepet-deed-{feat}"), amount=amount, totals=totals)


def judge(sight: GameSight, request: GmRequest) -> Asking[Deed]:
    options = [*(Option(str(n), f"+{n}") for n in AMOUNTS), Option("0", say("trepet-verdict-no"))]
    amount = int((yield Step("verdict", request.prompt, options)))
    return lambda play: award(play, request.subject, amount) if amount else None
