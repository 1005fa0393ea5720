"""What the actions share in offering and checking choices."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, NamedTuple, TypeAlias, TypeVar

from rules.engine.action import CreatureAction, GmAction, Menu, TurnAction
from rules.engine.language.names import visible
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import holds, lifted
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, creature_option, insist
from rules.farlands.book import Cost
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget
from rules.farlands.gear import hands
from rules.farlands.gear.items import Gear
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.stealth import sneaks

LONGEST_WORDS = 500
T = TypeVar("T")


class Prospect(NamedTuple):
    """An option's hint, the few characters for its token, and its warning."""

    hint: Value
    odds: Value = ""
    warning: Value = ""


Hint: TypeAlias = Value | Prospect | None


def tried(option: Option, hint: Callable[[], Hint]) -> Option:
    """The option with its hint, or with the refusal that working out the hint ran into."""
    try:
        found = hint()
    except Refusal as refusal:
        return replace(option, refusal=refusal.phrase, unlisted=isinstance(refusal, Irrelevant))
    if isinstance(found, Prospect):
        return replace(
            option, hint=found.hint, odds=found.odds, warning=found.warning, risky=bool(found.warning)
        )
    return replace(option, hint=found or option.hint)


def provoking(profile: Profile, prospect: Prospect) -> Prospect:
    """The prospect of what lets adjacent enemies strike first."""
    if not (foes := profile.engaged_by):
        return prospect
    hint = joined(prospect.hint, say("farlands-provokes"), separator=" · ")
    return prospect._replace(hint=hint, warning=struck_by(foes))


def struck_by(foes: Sequence[Fighter]) -> Value:
    return say("warning-free-strike", who=joined(*(foe.name for foe in foes))) if foes else ""


def whom(creatures: Iterable[Fighter], hint: Callable[[Fighter], Hint], obvious: bool = False) -> Step:
    options = [tried(creature_option(c), partial(hint, c)) for c in creatures]
    if not options:
        raise Irrelevant("farlands-no-targets")
    return Step("target", say("farlands-ask-target"), options, obvious=obvious)


def which_living(sight: GameSight) -> Step:
    options = [creature_option(creature) for creature in sight.creatures if not creature.dead]
    if not options:
        raise Irrelevant("no-creatures")
    return Step("creature", say("ask-creature"), options)


def living(play: GamePlay, creature_id: str) -> Fighter:
    fighter = play.known().creature(creature_id)
    if fighter.dead:
        raise Refusal("farlands-target-dead", who=fighter.name).waivable("target", "status")
    return fighter


def which(items: Iterable[Gear], hint: Callable[[Gear], Hint]) -> Step:
    options = [tried(Option(i.id, i.counted, names=(i.name,)), partial(hint, i)) for i in items]
    if not options:
        raise Irrelevant("farlands-item-unknown")
    return Step("item", say("ask-item"), options)


def owned(fighter: Fighter, item_id: str) -> Gear:
    item = fighter.item(item_id)
    if item is None:
        raise Refusal("farlands-item-unknown")
    return item


def foe_of(profile: Profile, target_id: str) -> Fighter:
    target = profile.sight.creature(target_id)
    if profile.waives("target") and target in profile.opponents:
        return target
    if target.side == profile.fighter.side:
        raise Refusal("farlands-wrong-target", who=target.name).waivable("target")
    if target.dead:
        raise Refusal("farlands-target-dead", who=target.name).waivable("target", "status")
    return target


class PaidAction(TurnAction):
    """A turn's action with a fixed price, which is checked before its choices and paid before its effect."""

    cost: ClassVar[Cost] = "instant"
    #: Even one who is bound hand and foot can do it.
    while_bound: ClassVar[bool] = False

    @classmethod
    def check(cls, profile: Profile) -> None:
        """Refuse it, whatever would be chosen."""

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield from ()

    def do(self, play: GamePlay, profile: Profile) -> None:
        """`profile` is of the actor before paying, in the world as the actor knows it."""
        raise NotImplementedError

    @classmethod
    def _allow(cls, profile: Profile) -> None:
        cls.check(profile)
        if not cls.while_bound:
            profile.forbid("bound")

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        cls._allow(profile)
        budget.after(profile, cls.cost)
        yield from cls.choices(profile)

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        profile = Profile(play.known(), actor)
        self._allow(profile)
        budget.pay(play, actor, self.cost)
        self.do(play, profile)


class Hostile(PaidAction):
    """An attack of any kind. One made from hiding meets a target that is off its guard."""

    reveals = True
    #: It ends stealth before it is made. Otherwise the blow or the spell decides that as it lands.
    brazen: ClassVar[bool] = True

    def perform(self, play: GamePlay) -> None:
        actor = play.current
        if actor and self.brazen:
            sneaks.end(play, actor)
        if actor and actor.hidden:
            play.change(actor, turn=actor.turn.but(unseen=True))
        super().perform(play)
        if actor and (now := play.fresh(actor)).turn.unseen and not play.blocking_question:
            play.change(now, turn=now.turn.but(unseen=False))


def need_life(actor: Fighter) -> None:
    if actor.dead and not holds(actor, "status"):
        raise Irrelevant("farlands-target-dead", who=actor.name).waivable("target", "status")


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
                    need_life(actor)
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
        need_life(actor)
        self.check(known, actor)
        self.do(play, Profile(known, actor))


class DowntimeAction(AnytimeAction):
    """Something that one of the party does from a page, out of a fight."""

    menu: ClassVar[Menu] = "page"

    @classmethod
    def authorise(cls, sight: GameSight) -> None:
        super().authorise(sight)
        out_of_fight(sight, "not-in-a-fight")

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


def need_a_choice(step: Step | None) -> None:
    """Refuse a choice that would lead to a step with every option closed."""
    if step and step.options and not step.open_options:
        insist(step.options[0].refusal)


def need_any(choices: Iterable[T], allow: Callable[[T], object]) -> None:
    """As `need_a_choice`, but with no step built, and stopping at the first that is allowed."""
    reason = None
    for choice in choices:
        try:
            allow(choice)
        except Refusal as refusal:
            reason = reason or refusal.phrase
        else:
            return
    insist(reason)
    raise Irrelevant("nothing-to-choose")


def out_of_fight(sight: GameSight, code: str = "farlands-not-in-a-fight") -> None:
    if sight.in_fight and not lifted(sight, "moment"):
        raise Irrelevant(code).waivable("moment")


def need_slot(fighter: Fighter, freed: int = 0) -> None:
    if hands.free_slots(fighter) + freed < 1 and not holds(fighter, "load"):
        raise Refusal("farlands-no-free-slot", slots=fighter.slots).waivable("load")


def within_reach(fighter: Fighter, item_id: str) -> Gear:
    item = owned(fighter, item_id)
    if item.place == "packed" and not holds(fighter, "moment"):
        raise Refusal("farlands-item-packed", item=item.name).waivable("moment")
    return item


def companions(profile: Profile) -> list[Fighter]:
    """Whom one can tend: in a fight, only those within reach."""
    me, sight = profile.fighter, profile.sight
    anyone = profile.waives("target")
    fit = (other for other in sight.creatures if anyone or (other.side == me.side and not other.dead))
    return [other for other in fit if not sight.in_fight or profile.reaches(other)]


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
