"""A player plans a character's class, origin and ranks, and confirms them."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.display.pages import FormField
from rules.engine.language.names import clean_name, fold
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.steps.choices import Irrelevant, Option, Step, Sure, confirmation, insist
from rules.engine.steps.prompts import keyed_options
from rules.farlands.character.conditions import a_hero, alive
from rules.farlands.experience import points
from rules.farlands.experience.points import Build
from rules.farlands.state import Fighter, GamePlay, GameSight, Plan
from rules.features.character_import import forms

BLANK = "blank"
#: Size costs no points, so the rest are the GM's to give.
_HERO_SIZES = ("small", "medium", "large")
#: The book's one race with night vision, as people write it.
_DWARVES = {"гном", "гномка", "гномиха", "дворф", "дварф", "dwarf", "gnome"}


class _BuildAction(CreatureAction):
    menu = "page"
    actor_prompt = "ask-whose-sheet"
    actor_conditions = (alive, a_hero)


def _replan(play: GamePlay, fighter: Fighter, plan: Plan, change: Value) -> None:
    """A changed build has to be handed in again."""
    play.change(fighter, plan=plan, stage="approved" if fighter.stage == "approved" else "draft")
    with play.privately(fighter):
        play.tell("farlands-planned", who=fighter, change=change)


class Train(_BuildAction, type="train"):
    """Place points on a parameter, a proficiency or a skill, or take them back, until `confirm_build`."""

    trait: str = Field(description="The key of a parameter, a proficiency or a skill.")
    ranks: int = Field(1, ge=-points.HIGHEST_RANK, le=points.HIGHEST_RANK, description="Ranks up or down.")

    icon = "arrow-big-up-dash"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if actor.stage == "approved" and not (any(actor.points.values()) or actor.permit):
            raise Irrelevant("farlands-no-points").waivable("price")
        build = Build(sight, actor)
        # A trait that can go neither down nor up is refused for the way that was asked: by default, up.
        options = [
            Option(k, t.name, build.planned(k), refusal=build.why_not(k, -1) and build.why_not(k, self.ranks))
            for k, t in build.traits.items()
            if getattr(self, "trait", None) in (None, k)
        ]
        key = yield Step("trait", say("farlands-ask-trait"), options)
        ways = [Option(by, sign, refusal=build.why_not(key, by)) for by, sign in ((1, "+1"), (-1, "−1"))]
        by = yield Step("ranks", build.traits[key].name, ways, "number", default=1)
        if not by:
            raise Refusal("not-an-option")
        insist(build.why_not(key, by))

        def change(play: GamePlay) -> None:
            whole = Build(play, actor)
            ranks = {trait: whole.planned(trait) for trait in whole.traits}
            ranks[key] += by
            told = joined(whole.traits[key].name, ranks[key], separator=" → ")
            _replan(play, actor, whole.plan_for(ranks, actor.plan.calling), told)

        return change


def _is_own_work(build: Build) -> bool:
    """Whether the player has placed the ranks: they are not all 0, a class's, or a new character's."""
    stock = Build(build.sight, build.sight.ruleset.plain_creature(build.fighter.name, hero=True))
    ready = [{}, {key: stock.rank(key) for key in stock.traits}]
    ready += [dict(calling.ranks) for calling in build.sight.book.classes.values()]
    return not any(all(build.planned(key) == ranks.get(key, 0) for key in build.traits) for ranks in ready)


class ChooseCalling(_BuildAction, type="calling"):
    """Plan a new character as a class's ready-made build, or with `blank` put every rank back to 0."""

    calling: str
    sure: Sure = True

    icon = "users"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if actor.stage == "approved":
            raise Irrelevant("farlands-build-approved")
        options = [Option(key, calling.name) for key, calling in sight.book.classes.items()]
        options.append(Option(BLANK, say("farlands-button-blank")))
        key = yield Step("calling", say("farlands-field-class"), options)
        if not self.is_request and _is_own_work(Build(sight, actor)):
            yield confirmation(say("farlands-ask-sure-replace-build"))

        def change(play: GamePlay) -> None:
            build = Build(play, actor)
            if key == BLANK:
                _replan(play, actor, build.plan_for({}, actor.plan.calling), say("farlands-button-blank"))
            else:
                calling = play.book.classes[key]
                _replan(play, actor, build.plan_for(calling.ranks, key), calling.name)

        return change


def _origin_choices(field: str) -> list[Option]:
    if field == "night_vision":
        return [Option(word, say(f"farlands-{word}")) for word in ("no", "yes")]
    return keyed_options("farlands-size", _HERO_SIZES) if field == "size" else []


def _is_dwarf(race: str) -> bool:
    return not _DWARVES.isdisjoint(fold(race).replace("-", " ").split())


class SetOrigin(_BuildAction, type="origin"):
    """Name a character's deity, or before its approval its race, size and night vision."""

    field: Literal["race", "size", "night_vision", "deity"]
    value: str

    icon = "id-card"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        fields = keyed_options("farlands-field", ("race", "size", "night_vision"))
        if actor.stage == "approved" and not forms.is_open(sight, actor):
            fields = [replace(o, refusal=say("farlands-build-approved"), unlisted=True) for o in fields]
        fields += keyed_options("farlands-field", ["deity"])
        field = yield Step("field", say("ask-field"), fields, obvious=True)
        label, choices = say(f"farlands-field-{field}"), _origin_choices(field)
        if field == "night_vision" and not (sight.viewer.gm or _is_dwarf(actor.race)):
            no, yes = choices
            choices = [no, replace(yes, refusal=say("farlands-night-vision-is-dwarves"))]
        value = yield Step("value", label, choices, "option" if choices else "text")
        text = clean_name(value) if value.strip() else ""

        def change(play: GamePlay) -> None:
            play.change(actor, **{field: text == "yes" if field == "night_vision" else text})
            if field == "race" and _is_dwarf(text) != _is_dwarf(actor.race):
                play.change(actor, night_vision=_is_dwarf(text))
            shown = next((option.label for option in choices if option.value == text), text or "—")
            with play.privately(actor):
                play.tell("farlands-planned", who=actor, change=joined(label, shown, separator=": "))

        return change


def origin_field(hero: Fighter, field: str) -> FormField:
    value, choices = getattr(hero, field), _origin_choices(field)
    if field == "night_vision":
        value = "yes" if value else "no"
    draft = SetOrigin.draft(actor=hero.id, field=field)
    return FormField(say(f"farlands-field-{field}"), draft, value, choices=choices, optional=not choices)


def _ranks_of(build: Build, keys: list[str]) -> Value:
    return joined(*(joined(build.traits[key].name, build.planned(key), separator=" ") for key in keys))


class ConfirmBuild(_BuildAction, type="confirm_build"):
    """Carry out the planned ranks. A new character plays with them at once, and awaits approval."""

    icon = "check"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if actor.stage == "submitted":
            raise Irrelevant("farlands-build-submitted")
        if actor.stage == "approved" and not (actor.levelled or actor.plan.changes):
            raise Irrelevant("nothing-changes")
        _need_peace(sight, actor)
        insist(Build(sight, actor).fault)
        yield from ()
        return lambda play: _confirm(play, actor)


def _need_peace(sight: GameSight, actor: Fighter) -> None:
    if sight.in_fight and not is_waived(actor, "moment"):
        raise Refusal("not-in-a-fight").waivable("moment")


def _confirm(play: GamePlay, actor: Fighter) -> None:
    build = Build(play, actor)
    if build.is_new:
        ranks = _ranks_of(build, [key for key in build.traits if build.planned(key)])
        play.tell("farlands-build-handed-in", who=actor, calling=build.calling.name, ranks=ranks)
    elif build.changed:
        play.tell("farlands-trained", who=actor, ranks=_ranks_of(build, list(build.changed)))
    else:
        play.tell("farlands-points-kept", who=actor)
    points.carry_out(play, build)
    play.change(actor, stage="submitted" if build.is_new else "approved", remark="")


def quick_callings(build: Build) -> list[Option]:
    """Every class, until the player has placed ranks, which were paid from one class's points."""
    book = build.sight.book
    keys = [build.calling_key] if _is_own_work(build) else list(book.classes)
    return [
        Option(key, calling.name, joined(*(book.cards[card].name for card in calling.cards)))
        for key in keys
        if (calling := book.classes.get(key))
    ]


def _completed(sight: GameSight, actor: Fighter, key: str) -> Plan:
    """The player's own ranks, with the points left spent towards the class's ready-made build."""
    build, wanted = Build(sight, actor), sight.book.classes[key].ranks
    if not _is_own_work(build):
        return build.plan_for(wanted, key)
    ranks = {trait: build.planned(trait) for trait in build.traits}
    for rank in range(max(wanted.values(), default=0)):
        for trait in wanted:
            if ranks.get(trait) == rank < wanted[trait] and not build.why_not(trait, 1):
                ranks[trait] += 1
                build = Build(sight, actor.but(plan=build.plan_for(ranks, key)))
    return build.plan_for(ranks, key)


class QuickStart(_BuildAction, type="quick_start"):
    """Complete a new character from a class's ready-made build, keeping the ranks placed, and hand it in."""

    calling: str

    label = "task-quick-start"
    icon = "zap"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if actor.stage != "draft":
            raise Irrelevant(f"farlands-build-{actor.stage}")
        _need_peace(sight, actor)
        callings = [
            replace(o, refusal=Build(sight, actor.but(plan=_completed(sight, actor, str(o.value)))).fault)
            for o in quick_callings(Build(sight, actor))
        ]
        key = yield Step("calling", say("farlands-field-class"), callings)
        return lambda play: _confirm(play, play.change(actor, plan=_completed(play, actor, key)))
