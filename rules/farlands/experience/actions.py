"""A player spends points, and the GM approves a new character."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import GmAction, Menu
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import holds
from rules.engine.steps import readers
from rules.engine.steps.choices import (
    Irrelevant,
    Option,
    Step,
    Steps,
    Sure,
    confirmation,
    creature_option,
    insist,
)
from rules.farlands.character.profile import Profile
from rules.farlands.experience import points
from rules.farlands.experience.points import Build
from rules.farlands.gear import hands
from rules.farlands.homebrew import lookups
from rules.farlands.prompts import AnytimeAction, clean_words, living, named
from rules.farlands.state import Fighter, GamePlay, GameSight, Plan
from rules.features.character_import import forms

BLANK = "blank"
#: Size costs no points, so the rest are the GM's to give.
_HERO_SIZES = ("small", "medium", "large")


class _Building(AnytimeAction):
    menu: ClassVar[Menu] = "page"
    #: It is closed once the build is approved.
    new_only: ClassVar[bool] = False

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        if not actor.hero:
            raise Irrelevant("farlands-heroes-only")
        if cls.new_only and actor.stage == "approved":
            raise Irrelevant("farlands-build-approved")


def _replan(play: GamePlay, fighter: Fighter, plan: Plan, change: Value) -> None:
    """A changed build has to be handed in again."""
    play.change(fighter, plan=plan, stage="approved" if fighter.stage == "approved" else "draft")
    with play.privately(fighter):
        play.tell("farlands-planned", who=fighter, change=change)


class Train(_Building):
    """Place points on a parameter, a proficiency or a skill, or take them back, until `confirm_build`."""

    type: Literal["train"] = "train"
    trait: str = Field(description="The key of a parameter, a proficiency or a skill.")
    ranks: int = Field(1, ge=-points.HIGHEST_RANK, le=points.HIGHEST_RANK, description="Ranks up or down.")

    label = "farlands-action-train"
    icon = "arrow-big-up-dash"

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        super().check(sight, actor)
        if actor.stage == "approved" and not (any(actor.points.values()) or actor.permit):
            raise Irrelevant("farlands-no-points").waivable("price")

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        build = Build(sight, actor)
        options = [
            Option(
                key, trait.name, build.planned(key), refusal=build.why_not(key, -1) and build.why_not(key, 1)
            )
            for key, trait in build.traits.items()
        ]
        key = yield Step("trait", say("farlands-ask-trait"), options)
        ways = [Option(by, sign, refusal=build.why_not(key, by)) for by, sign in ((1, "+1"), (-1, "−1"))]
        yield Step("ranks", build.traits[key].name, ways, "number", default=1)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, build = profile.fighter, Build(play, profile.fighter)
        if self.trait not in build.traits or not self.ranks:
            raise Refusal("not-an-option")
        insist(build.why_not(self.trait, self.ranks))
        ranks = {key: build.planned(key) for key in build.traits}
        ranks[self.trait] += self.ranks
        change = joined(build.traits[self.trait].name, ranks[self.trait], separator=" → ")
        _replan(play, me, build.plan_for(ranks, me.plan.calling), change)


def _is_own_work(build: Build) -> bool:
    """The ranks are not blank, ready-made for a class, or those that a new character comes with."""
    stock = Build(build.sight, build.sight.ruleset.plain_creature(build.fighter.name, hero=True))
    ready = [{}, {key: stock.rank(key) for key in stock.traits}]
    ready += [dict(calling.ranks) for calling in build.sight.book.classes.values()]
    return not any(all(build.planned(key) == ranks.get(key, 0) for key in build.traits) for ranks in ready)


class ChooseCalling(_Building):
    """Plan a new character as a class's ready-made build, or with `blank` put every rank back to 0."""

    type: Literal["calling"] = "calling"
    calling: str
    sure: Sure = True

    label = "farlands-action-calling"
    icon = "users"
    new_only = True

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        options = [Option(key, calling.name) for key, calling in sight.book.classes.items()]
        yield Step(
            "calling", say("farlands-field-class"), [*options, Option(BLANK, say("farlands-button-blank"))]
        )
        if _is_own_work(Build(sight, actor)):
            yield confirmation(say("farlands-ask-sure-replace-build"))

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, build = profile.fighter, Build(play, profile.fighter)
        if self.calling == BLANK:
            _replan(play, me, build.plan_for({}, me.plan.calling), say("farlands-button-blank"))
        elif calling := play.book.classes.get(self.calling):
            _replan(play, me, build.plan_for(calling.ranks, self.calling), calling.name)
        else:
            raise Refusal("not-an-option")


def origin_choices(field: str) -> list[Option]:
    if field == "night_vision":
        return [Option(word, say(f"farlands-{word}")) for word in ("no", "yes")]
    return named("size", _HERO_SIZES) if field == "size" else []


class SetOrigin(_Building):
    """Name a character's deity, or before its approval its race, size and night vision."""

    type: Literal["origin"] = "origin"
    field: Literal["race", "size", "night_vision", "deity"]
    value: str

    label = "farlands-action-origin"
    icon = "id-card"

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        is_settled = actor.stage == "approved" and not forms.is_open(sight, actor)
        fields = ("deity",) if is_settled else ("race", "size", "night_vision", "deity")
        field = yield Step("field", say("ask-field"), named("field", fields), obvious=True)
        choices = origin_choices(field)
        yield Step("value", say(f"farlands-field-{field}"), choices, "option" if choices else "text")

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, choices = profile.fighter, {o.value: o.label for o in origin_choices(self.field)}
        if self.field != "deity" and me.stage == "approved" and not forms.is_open(play, me):
            raise Refusal("farlands-build-approved")
        if choices and self.value not in choices:
            raise Refusal("not-an-option")
        text = self.value.strip() and clean_name(self.value)
        me = play.change(me, **{self.field: text == "yes" if self.field == "night_vision" else text})
        with play.privately(me):
            change = joined(
                say(f"farlands-field-{self.field}"), choices.get(text, text or "—"), separator=": "
            )
            play.tell("farlands-planned", who=me, change=change)


def _ranks_of(build: Build, keys: list[str]) -> Value:
    return joined(*(joined(build.traits[key].name, build.planned(key), separator=" ") for key in keys))


class ConfirmBuild(_Building):
    """Carry out the planned ranks. A new character plays with them at once, and awaits approval."""

    type: Literal["confirm_build"] = "confirm_build"

    label = "farlands-action-confirm-build"
    icon = "check"

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        super().check(sight, actor)
        if actor.stage == "submitted":
            raise Irrelevant("farlands-build-submitted")
        if actor.stage == "approved" and not (actor.levelled or actor.plan.changes):
            raise Irrelevant("nothing-changes")
        if sight.in_fight and not holds(actor, "moment"):
            raise Refusal("not-in-a-fight").waivable("moment")
        insist(Build(sight, actor).fault)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, build = profile.fighter, Build(play, profile.fighter)
        if build.is_new:
            ranks = _ranks_of(build, [key for key in build.traits if build.planned(key)])
            play.tell("farlands-build-handed-in", who=me, calling=build.calling.name, ranks=ranks)
        elif build.changed:
            play.tell("farlands-trained", who=me, ranks=_ranks_of(build, list(build.changed)))
        else:
            play.tell("farlands-points-kept", who=me)
        points.carry_out(play, build)
        play.change(me, stage="submitted" if build.is_new else "approved", remark="")


def _hand_out_kit(play: GamePlay, hero: Fighter) -> None:
    if not (kit := lookups.calling(play, hero.calling).kit):
        return
    _take_back(play, hero, [key for key in hero.starting_gear if key not in kit])
    had = {item.key for item in hero.items}
    new = [hands.listed(play, key, play.ruleset.items[key].count) for key in kit if key not in had]
    if given := [hands.gain(play, hero, item) for item in new]:
        play.tell("item-given", who=hero, item=joined(*given))
    hero = play.fresh(hero)
    weapons = (item for key in kit for item in hero.items if item.key == key and item.weapon)
    if not hero.held and (weapon := next(weapons, None)):
        hands.add(play, hero, hands.placed(hands.take(play, hero, weapon), "held"))


def _take_back(play: GamePlay, hero: Fighter, keys: list[str]) -> None:
    """One piece of each, unless it has been made the hero's own since."""
    taken = []
    for key in keys:
        plain = (i for i in hero.items if i.key == key and not (i.upgrades or i.project or i.secret))
        if item := next((i for i in plain if i.name == play.ruleset.items[key].name), None):
            taken.append(hands.take(play, hero, item).name)
    if taken:
        play.tell("farlands-gear-replaced", who=hero, items=joined(*taken))


def _need_no_form(sight: GameSight, hero: Fighter) -> None:
    """A veteran's ranks are copied on its form, and not bought with points."""
    if hero.stage == "approved" and forms.is_open(sight, hero):
        raise Refusal("farlands-form-first", who=hero.name)


class ReviewBuild(GmAction):
    """Approve a character's build, with its class's kit or without, or open it for changes again."""

    type: Literal["review_build"] = "review_build"
    creature: str
    verdict: Literal["equip", "approve", "return"]
    remark: str = Field("", description="What the player should change.")

    label = "farlands-action-review-build"
    icon = "stamp"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: GameSight) -> Steps:
        heroes = [creature_option(c) for c in sight.creatures if c.hero and not c.dead]
        if not heroes:
            raise Irrelevant("no-creatures")
        hero = sight.creature((yield Step("creature", say("ask-creature"), heroes)))
        _need_no_form(sight, hero)
        verdicts = ("return",) if hero.stage == "approved" else ("equip", "approve", "return")
        if (yield Step("verdict", say("farlands-ask-how"), named("button", verdicts))) == "return":
            none = [Option("", say("farlands-no-remark"))]
            yield Step("remark", say("farlands-ask-remark"), none, "text", readers=readers.here(sight))

    def perform(self, play: GamePlay) -> None:
        hero = living(play, self.creature)
        if not hero.hero:
            raise Refusal("farlands-heroes-only")
        if self.verdict == "return":
            _need_no_form(play, hero)
            remark = clean_words(self.remark, needed=False)
            play.tell(
                "farlands-build-returned", who=play.change(hero, stage="draft", remark=remark), remark=remark
            )
            return
        if hero.stage == "approved":
            raise Refusal("farlands-build-approved")
        # The GM may approve more than the budget allows.
        build = Build(play, hero)
        left = {pool: max(0, left) for pool, left in build.left.items()}
        play.tell("farlands-build-accepted", who=hero, calling=build.calling.name)
        points.carry_out(play, build)
        hero = play.change(
            hero, stage="approved", remark="", points=left, levelled=hero.levelled and any(left.values())
        )
        if self.verdict == "equip":
            _hand_out_kit(play, hero)
        play.change(hero, starting_gear=())
