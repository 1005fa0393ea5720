"""What the actions share in offering and checking choices."""

from collections.abc import Iterable
from typing import ClassVar

from rules.engine.action import CreatureAction, GmAction, Menu
from rules.engine.language.names import visible
from rules.engine.language.phrases import Refusal, say
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, creature_option
from rules.engine.steps.prompts import (
    Hint,  # noqa: F401
    Prospect,  # noqa: F401
    need_a_choice,
    need_any,  # noqa: F401
    tried,  # noqa: F401
)
from rules.farlands.character.conditions import (
    alive,
    in_downtime,
    out_of_fight,  # noqa: F401
)
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import (
    companions,  # noqa: F401
    foe_of,  # noqa: F401
    living,  # noqa: F401
    which_living,  # noqa: F401
)
from rules.farlands.character.targets import which_target as whom  # noqa: F401
from rules.farlands.combat.paid_action import (
    Hostile,  # noqa: F401
    PaidAction,  # noqa: F401
    provoking,  # noqa: F401
    struck_by,  # noqa: F401
)
from rules.farlands.gear.belongings import (
    need_slot,  # noqa: F401
    owned,  # noqa: F401
    within_reach,  # noqa: F401
)
from rules.farlands.gear.belongings import which_item as which  # noqa: F401
from rules.farlands.state import Fighter, GamePlay, GameSight

LONGEST_WORDS = 500


class AnytimeAction(CreatureAction):
    """Something done at any time, offered only for the creatures that can do it."""

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        """Refuse it, whatever would be chosen."""

    def probe(self, sight: GameSight, actor: Fighter) -> None:
        """Refuse it if its first step has nothing open. One with a costly step answers more cheaply."""
        need_a_choice(next(self.ask(sight, actor), None))

    def steps(self, sight: GameSight) -> Steps:
        able, unfit = [], []
        for actor in sight.creatures:
            if sight.viewer.controls(actor.id):
                try:
                    alive(sight, actor)
                    self.check(sight, actor)
                    self.probe(sight, actor)
                except Irrelevant as refusal:
                    unfit.append(Option(actor.id, actor.name, refusal=refusal.phrase, unlisted=True))
                except Refusal as refusal:
                    able.append(creature_option(actor, refusal=refusal.phrase))
                else:
                    able.append(creature_option(actor))
        if not able:
            why = next((option.refusal for option in unfit if len(unfit) == 1), None) or say(
                "nothing-to-choose"
            )
            raise Irrelevant.of(why)
        actor_id = yield Step("actor", say("ask-actor"), [*able, *unfit], obvious=True)
        yield from self.ask(sight, sight.creature(actor_id))

    def do(self, play: GamePlay, profile: Profile) -> None:
        """`profile` is of the actor, in the world as the actor knows it."""
        raise NotImplementedError

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        known = play.known()
        alive(known, actor)
        self.check(known, actor)
        self.do(play, Profile(known, actor))


class DowntimeAction(AnytimeAction):
    """Something that one of the party does from a page, out of a fight."""

    menu: ClassVar[Menu] = "page"

    @classmethod
    def authorise(cls, sight: GameSight) -> None:
        super().authorise(sight)
        in_downtime(sight)

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        if actor.side != "party" or actor.hidden:
            raise Irrelevant("farlands-party-only")


class GmDowntimeAction(GmAction):
    """Something that the GM does from a page, out of a fight."""

    menu: ClassVar[Menu] = "page"

    @classmethod
    def authorise(cls, sight: GameSight) -> None:
        super().authorise(sight)
        if sight.in_fight:
            raise Irrelevant("not-in-a-fight").waivable("moment")


def ask_number(field: str, prompt: str, usual: Iterable[int], default: int | None = None) -> Step:
    return Step(field, say(f"farlands-ask-{prompt}"), [Option(n, str(n)) for n in usual], "number", default)


def named(prefix: str, keys: Iterable[str]) -> list[Option]:
    """An option for each key, worded by the message `farlands-PREFIX-KEY`."""
    return [Option(key, say(f"farlands-{prefix}-{key}"), names=(key,)) for key in keys]


def clean_words(typed: str, needed: bool = True) -> str:
    """A sentence or two, as they will be stored."""
    words = visible(typed)
    if needed and not words:
        raise Refusal("farlands-words-needed")
    if len(words) > LONGEST_WORDS:
        raise Refusal("farlands-words-too-long", limit=LONGEST_WORDS)
    return words
