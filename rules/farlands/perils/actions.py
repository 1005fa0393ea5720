"""The GM applies a hazard or lets its rounds pass, and a victim gets out of a trap or a fire."""

from functools import partial

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Secret, say
from rules.engine.scene import clock
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.conditions import between_fights
from rules.engine.steps.prompts import ask_number
from rules.farlands.character import checks, harm, statuses, targets
from rules.farlands.character.conditions import PeacetimeAction
from rules.farlands.character.profile import Profile
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.perils import hazards
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight

#: The minutes that a try to work free takes.
_STRUGGLE = 10


class ApplyHazard(GmAction, type="hazard"):
    """Apply a fall, fire, poison or any other hazard: its save, its damage and what it leaves behind."""

    creature: str = Field(description="A creature's id, or `party` for every living hero.")
    hazard: str
    metres: int = Field(3, ge=1, le=999, description="The height of a fall.")

    icon = "triangle-alert"
    subject = "creature"
    commands = ("hazard",)
    number_unit = ("metres", "metres")

    def steps(self, sight: GameSight) -> Steps:
        anyone = targets.which_living(sight, say("ask-affected"))
        party = [targets.WHOLE_PARTY] if targets.living_heroes(sight) else []
        whom = yield Step("creature", anyone.prompt, [*anyone.options, *party])
        listed = [
            Option(key, h.name, Secret(secret=hazards.describe(sight, h)), names=(key,))
            for key, h in sight.book.hazards.items()
            if getattr(self, "hazard", None) in (None, key)
        ]
        key, metres = (yield Step("hazard", say("farlands-ask-hazard"), listed)), self.metres
        if sight.book.hazards[key].per_metres:
            usual = (3, 6, 9, 12, 18, 30)
            metres = yield from ask_number("metres", say("farlands-ask-height"), usual, 1, 999)

        def change(play: GamePlay) -> None:
            victims = targets.living_heroes(play) if whom == targets.PARTY else [play.creature(whom)]
            for victim in victims:
                # In the group chat the steps saw the built-in hazard, which the GM may have replaced.
                hazards.apply(play, victim, play.book.hazards[key], metres)

        return change


class PassRounds(GmAction, type="rounds"):
    """Out of a fight, let rounds pass for fire, bleeding, quick poison and held breath."""

    count: int = Field(1, ge=1, le=10)

    icon = "timer"
    menu = "page"
    conditions = (between_fights,)

    def steps(self, sight: GameSight) -> Steps:
        count = yield from ask_number("count", say("farlands-ask-rounds-passing"), (1, 2, 3, 5, 10), 1, 10, 1)

        def change(play: GamePlay) -> None:
            play.tell("farlands-rounds-passed", span=say("farlands-rounds-to-go", rounds=count))
            for fighter in play.creatures:
                for _ in range(count):
                    if not play.fresh(fighter).dead:
                        statuses.count_turn(play, fighter, "start")
                        harm.drain(play, fighter)
                        statuses.count_turn(play, fighter, "end")

        return change


class WorkFree(PeacetimeAction, type="work_free"):
    """Out of a fight, work loose from a trap or a net with Athletics. Each try takes ten minutes."""

    icon = "unlink"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if not actor.status("entangled"):
            raise Irrelevant("farlands-not-held")
        Profile(sight, actor).forbid("no_actions", "bound")
        yield from ()

        def change(play: GamePlay) -> None:
            # The time goes first: were only a failure refused as deadly, the roll would be free to repeat.
            if not play.in_fight:
                play.tell("farlands-struggled", who=actor, span=clock.show_span(_STRUGGLE))
                clock.spend(play, _STRUGGLE)
            me = play.fresh(actor)
            if Profile(play, me).can_act and checks.check(play, me, "athletics", USUAL_DIFFICULTY):
                statuses.lift(play, me, "entangled")

        return change


def _burning(sight: GameSight, actor: Fighter) -> list[Fighter]:
    profile = Profile(sight, actor)
    found = [other for other in targets.companions(profile) if other.status("burning")]
    if not found:
        raise Irrelevant("farlands-nobody-burns")
    profile.forbid("no_actions", "bound")
    return found


def _douse(actor: Fighter, target: Fighter, play: GamePlay) -> bool:
    doused = checks.check(play, actor, "reflex", USUAL_DIFFICULTY, say("farlands-dousing"))
    if doused:
        statuses.cure(play, target, "dousing")
    return doused


class Douse(PaidAction, type="douse"):
    """Put out oneself or an adjacent ally, with a Main action and Reflex."""

    target: str

    icon = "fire-extinguisher"
    cost = "main"
    actor_conditions = (_burning,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        target = sight.creature(
            (yield targets.which_target(_burning(sight, actor), obvious=True, prompt=say("ask-off-whom")))
        )
        return partial(_douse, actor, target)


class Smother(PeacetimeAction, type="smother"):
    """Out of a fight, put out oneself or an ally with Reflex. After a failure the fire burns for a round."""

    target: str

    icon = "fire-extinguisher"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        target = sight.creature(
            (yield targets.which_target(_burning(sight, actor), obvious=True, prompt=say("ask-off-whom")))
        )

        def change(play: GamePlay) -> None:
            if not _douse(actor, target, play):
                harm.suffer(play, play.fresh(target), 1)

        return change
