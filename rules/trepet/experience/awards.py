"""The GM awards ОО to the whole party."""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Value, joined, say
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.prompts import ask_number, keyed_options
from rules.features.journal.hooks import JournalHooks
from rules.features.requests import gm_requests
from rules.features.requests.gm_requests import GmRequest
from rules.trepet.book import GamePlay, GameSight, with_level
from rules.trepet.character.conditions import need_party
from rules.trepet.character.heroes import party
from rules.trepet.state import Fighter

Feat = Literal[
    "clearing", "quest", "battle", "craft", "reputation", "friend", "foe", "find", "achievement", "discovery"
]
AMOUNTS = range(1, 6)


class Award(GmAction, type="award"):
    """Give every living hero 1 to 5 ОО for a deed."""

    deed: Feat
    amount: int

    icon = "award"
    moments = ("talk",)

    def steps(self, sight: GameSight) -> Steps:
        need_party(sight)
        feat = yield Step("deed", say("trepet-ask-deed"), keyed_options("trepet-deed", get_args(Feat)))
        amount = yield from ask_number("amount", say("trepet-ask-award"), AMOUNTS, 1, AMOUNTS[-1])

        def change(play: GamePlay) -> None:
            award(play, feat, amount)
            # The award closes the oldest reminder of such a deed.
            gm_requests.close(play, *[r for r in gm_requests.waiting(play, "deed") if r.subject == feat][:1])

        return change


def award(play: GamePlay, feat: str, amount: int, chosen: Sequence[Fighter] = ()) -> None:
    heroes = [play.change(hero, experience=hero.experience + amount) for hero in chosen or party(play)]
    totals = joined(*(with_level(hero.name, hero.experience) for hero in heroes))
    play.tell("trepet-awarded", deed=say(f"trepet-deed-{feat}"), amount=amount, totals=totals)


def judge(sight: GameSight, request: GmRequest) -> Steps:
    options = [*(Option(str(n), f"+{n}") for n in AMOUNTS), Option("0", say("trepet-verdict-no"))]
    amount = int((yield Step("verdict", request.prompt, options)))
    return lambda play: award(play, request.subject, amount) if amount else None


class TrepetJournalHooks(JournalHooks):
    people_page = "people"

    def quest_rewards(self) -> Mapping[int, Value]:
        return {amount: say("trepet-quest-reward", amount=amount) for amount in AMOUNTS}

    def reward_quest(self, play: GamePlay, heroes: Sequence[Fighter], amount: int) -> None:
        award(play, "quest", amount, heroes)
