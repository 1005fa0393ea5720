"""Actions whose steps end in the very change that they lead to, so that no check is written twice."""

from collections.abc import Callable, Iterable
from typing import ClassVar, TypeAlias

from rules.engine.action import Action, CreatureAction, GmAction, Menu
from rules.engine.language.phrases import Phrase, Refusal, Value, say
from rules.engine.referee.permits import holds
from rules.engine.steps.choices import Forbidden, Irrelevant, Option, Step, Steps, creature_option
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import wounds
from rules.trepet.combat import plans
from rules.trepet.combat.plans import Asking
from rules.trepet.state import Fighter

#: It is planned from what the actor knows, so it must read records afresh from the play.
Deed: TypeAlias = Callable[[GamePlay], object]


class Guided(Action):
    menu: ClassVar[Menu] = "page"

    @classmethod
    def plan(cls, sight: GameSight) -> Asking[Deed]:
        raise NotImplementedError

    def steps(self, sight: GameSight) -> Steps:
        yield from self.plan(sight)

    def perform(self, play: GamePlay) -> None:
        plans.follow(self.plan(play.known()), dict(self))(play)


class GmGuided(Guided, GmAction):
    menu: ClassVar[Menu] = "page"


class GmSecret(GmGuided):
    """It deals in what only the GM knows, so it is not for the group chat."""

    @classmethod
    def authorise(cls, sight: GameSight) -> None:
        super().authorise(sight)
        if not sight.viewer.knows_secrets:
            raise Refusal("secret-in-public")


class HeroGuided(CreatureAction):
    menu: ClassVar[Menu] = "page"

    @classmethod
    def plan(cls, sight: GameSight, hero: Fighter) -> Asking[Deed]:
        raise NotImplementedError

    def steps(self, sight: GameSight) -> Steps:
        own = [creature_option(c) for c in sight.creatures if c.hero and sight.viewer.controls(c.id)]
        if not own:
            raise Irrelevant("trepet-no-heroes")
        actor = yield Step("actor", say("ask-actor"), own, obvious=True)
        yield from self.plan(sight, sight.creature(actor))

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        if not actor.hero:
            raise Refusal("trepet-heroes-only")
        plans.follow(self.plan(play.known(), actor), dict(self))(play)


def party(sight: GameSight) -> list[Fighter]:
    return [creature for creature in sight.creatures if creature.hero and creature.alive]


def which_hero(sight: GameSight) -> Asking[Fighter]:
    if not (heroes := party(sight)):
        raise Irrelevant("trepet-no-heroes")
    name = yield Step("creature", say("ask-creature"), [creature_option(hero) for hero in heroes])
    return sight.creature(name)


def need_control(sight: GameSight, fighter: Fighter) -> None:
    if fighter.control == "gm" and not sight.viewer.gm:
        raise Forbidden("trepet-gm-has-control", who=fighter.name)


def need_life(hero: Fighter) -> None:
    if hero.life == "dead" and not holds(hero, "status"):
        raise Refusal("trepet-not-awake", who=hero.name).waivable("status")


def need_peace(sight: GameSight) -> None:
    if sight.in_fight:
        raise Irrelevant("not-in-a-fight").waivable("moment")


def need_leisure(sight: GameSight, hero: Fighter) -> None:
    if not holds(hero, "moment"):
        need_peace(sight)
    wounds.need_awake(hero)
    need_control(sight, hero)


def worded(stem: str, keys: Iterable[str]) -> list[Option]:
    """Options whose labels are the messages `trepet-STEM-KEY`."""
    return [Option(key, say(f"trepet-{stem}-{key}"), names=(key,)) for key in keys]


def ask_number(
    field: str, prompt: Phrase, usual: Iterable[int], least: int, most: int, default: int | None = None
) -> Asking[int]:
    number: int = yield Step(field, prompt, [Option(n, n) for n in usual], "number", default)
    if not least <= number <= most:
        raise Refusal("trepet-number-outside", least=least, most=most)
    return number


def ask_text(field: str, prompt: Value, readers: Value) -> Asking[str]:
    text = tidy((yield Step(field, prompt, accepts="text", long=True, readers=readers)))
    if not text:
        raise Refusal("trepet-text-empty")
    return text


def tidy(typed: str) -> str:
    return "".join(c for c in typed if c == "\n" or c.isprintable() or c in "\u200d\u00a0").strip()
