"""Making things: by a recipe, by a blueprint or by feel."""

from contextlib import suppress
from functools import partial
from typing import ClassVar, Literal, NamedTuple

from rules.engine.action import GmAction, Menu
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.scene import clock
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, creature_option
from rules.farlands.camp import sites
from rules.farlands.character.profile import Profile
from rules.farlands.crafts import bench
from rules.farlands.crafts.bench import Job
from rules.farlands.gear import hands, wear
from rules.farlands.gear.items import Gear
from rules.farlands.homebrew import lookups
from rules.farlands.presets import Blueprint
from rules.farlands.prompts import DowntimeAction, living, tried, which_living
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Knowledge
from rules.features.requests import records as requests

Method = Literal["recipe", "feel", "blueprint", "mastered"]
_BY_FEEL = 6


def blueprint_of(sight: GameSight, key: str) -> Blueprint:
    found = lookups.blueprints(sight).get(key)
    if found is None:
        raise Refusal("farlands-blueprint-unknown")
    return found


def product(sight: GameSight, blueprint: Blueprint) -> Gear:
    if blueprint.item:
        return hands.listed(sight, blueprint.item, blueprint.count).but(name=blueprint.name)
    # Each piece of a batch holds only its share, or salvage would give back more than went in.
    share = {key: n // blueprint.count for key, n in blueprint.materials.items() if n >= blueprint.count}
    trade = blueprint.trade if share else None
    return Gear(name=blueprint.name, count=blueprint.count, weight=0.5, trade=trade, materials=share)


def method(fighter: Fighter, key: str, blueprint: Blueprint) -> Method:
    known = fighter.blueprints.get(key, "sample")
    return "recipe" if blueprint.recipe else "feel" if known == "sample" else known


class _Making(NamedTuple):
    method: Method
    tool: Gear | None
    #: None once the blueprint is mastered.
    difficulty: int | None


def _herbalist_kit(profile: Profile, made: Gear) -> Gear | None:
    any_kit = wear.need(profile.sight, profile.fighter, "herbalist_kit")
    if made.remedy is None:
        return any_kit
    for kit in profile.fighter.items:
        if kit.portions.get(made.remedy.form):
            return kit
    if profile.waives("supply"):
        return any_kit
    raise Refusal("farlands-kit-spent", form=say(f"farlands-form-{made.remedy.form}")).waivable("supply")


def _plan(profile: Profile, key: str, blueprint: Blueprint) -> _Making:
    sight, me, trade = profile.sight, profile.fighter, blueprint.trade
    if trade != "cook":
        sites.need_unwearied(sight, me)
    if me.skills.get(trade, 0) < blueprint.rank and not profile.waives("skill"):
        raise Refusal(
            "farlands-trade-too-low", trade=profile.checks[trade].name, rank=blueprint.rank
        ).waivable("skill")
    tool = (
        _herbalist_kit(profile, product(sight, blueprint))
        if trade == "medicine"
        else wear.tool_for(profile, trade)
    )
    bench.need_place(sight, me, blueprint.place)
    bench.need_materials(sight, me, blueprint.materials)
    # A long job needs only to be begun today.
    sites.need_time(sight, me, min(blueprint.minutes, clock.HOUR))
    if me.making and not profile.waives("repeat"):
        raise Refusal("farlands-still-making", item=me.making.name).waivable("repeat")
    how = method(me, key, blueprint)
    return _Making(
        how, tool, None if how == "mastered" else blueprint.difficulty + _BY_FEEL * (how == "feel")
    )


def _hint(profile: Profile, key: str, blueprint: Blueprint) -> Value:
    plan = _plan(profile, key, blueprint)
    check = bench.terms(profile, blueprint.trade, plan.difficulty, blueprint.minutes, plan.tool)
    return joined(
        "" if plan.method == "recipe" else say(f"farlands-method-{plan.method}"), check, separator=" · "
    )


def which_blueprint(profile: Profile) -> Step:
    listed = lookups.blueprints(profile.sight).items()
    options = [tried(Option(key, b.name, names=(key,)), partial(_hint, profile, key, b)) for key, b in listed]
    return Step("blueprint", say("farlands-ask-blueprint"), options)


def _learn(play: GamePlay, fighter: Fighter, key: str, knowledge: Knowledge) -> None:
    play.change(fighter, blueprints={**play.fresh(fighter).blueprints, key: knowledge})


class Craft(Job):
    """Make, cook or brew something. A failure costs only time, but a natural 1 costs the materials too."""

    type: Literal["craft"] = "craft"
    blueprint: str

    label = "farlands-action-craft"
    icon = "hammer"
    commands = ("craft",)

    def steps(self, sight: GameSight) -> Steps:
        # A lone character goes on to the list even with nothing open, since that says what each thing lacks.
        party = [c for c in sites.party(sight) if sight.viewer.controls(c.id)]
        if not party:
            raise Irrelevant("farlands-party-only")
        options = [
            tried(creature_option(c), partial(self._need_work, sight, c, len(party) > 1)) for c in party
        ]
        actor = yield Step("actor", say("ask-actor"), options, obvious=True)
        yield which_blueprint(Profile(sight, sight.creature(actor)))

    @classmethod
    def _need_work(cls, sight: GameSight, actor: Fighter, among_several: bool) -> None:
        cls.check(sight, actor)
        if not among_several or actor.permit:
            return
        profile = Profile(sight, actor)
        carried = {item.key for item in actor.items}
        for key, blueprint in lookups.blueprints(sight).items():
            # Most things fail for want of materials, which is far quicker to see than to word.
            if all(name in carried for name, count in blueprint.materials.items() if count):
                with suppress(Refusal):
                    _plan(profile, key, blueprint)
                    return
        raise Refusal("farlands-nothing-to-make", who=actor.name).waivable("supply")

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, blueprint = profile.fighter, blueprint_of(play, self.blueprint)
        plan, made, left = (
            _plan(profile, self.blueprint, blueprint),
            product(play, blueprint),
            sites.time_left(play, me),
        )
        passed, face = True, 0
        if plan.difficulty is None:
            sites.spend_time(play, me, blueprint.minutes)
        else:
            passed, face = bench.attempt(
                play, me, blueprint.trade, plan.difficulty, blueprint.minutes, plan.tool, made.name
            )
        if not passed and face != 1:
            bench.tell(play, me, "unmade", item=made.name)
            return
        bench.consume(play, me, blueprint.materials)
        if made.remedy and plan.tool and (kit := play.fresh(me).item(plan.tool.id)) and kit.portions:
            form = made.remedy.form
            hands.alter(
                play, me, kit, kit.but(portions={**kit.portions, form: max(0, kit.portions.get(form, 0) - 1)})
            )
        if face == 1:
            strange = hands.gain(play, me, hands.listed(play, "strange_brew")) if made.remedy else ""
            bench.tell(play, me, "strange" if strange else "botched", item=strange or made.name)
            return
        if plan.method in ("feel", "blueprint"):
            _learn(play, me, self.blueprint, "sample" if plan.method == "feel" else "mastered")
        if (busy := play.fresh(me).busy) - me.busy > left and not me.making:
            play.change(me, making=made)
            bench.tell(play, me, "begun", item=made.counted, span=clock.show_span(busy))
        else:
            bench.tell(play, me, "made", item=hands.gain(play, me, made))


def samples(sight: GameSight, fighter: Fighter) -> dict[str, Blueprint]:
    return {k: b for k, b in lookups.blueprints(sight).items() if fighter.blueprints.get(k) == "sample"}


class DrawBlueprint(Job):
    """Draw the blueprint of something made by feel. With it, no more checks are needed."""

    type: Literal["draw_blueprint"] = "draw_blueprint"
    blueprint: str

    label = "farlands-action-draw-blueprint"
    icon = "drafting-compass"

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        if not samples(sight, actor):
            raise Irrelevant("farlands-no-sample")
        super().check(sight, actor)
        sites.need_unwearied(sight, actor)
        sites.need_time(sight, actor, clock.HOUR)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        options = [Option(key, blueprint.name) for key, blueprint in samples(sight, actor).items()]
        yield Step("blueprint", say("farlands-ask-blueprint"), options)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, blueprint = profile.fighter, samples(play, profile.fighter).get(self.blueprint)
        if blueprint is None:
            raise Refusal("farlands-no-sample")
        passed, _ = bench.attempt(
            play, me, blueprint.trade, USUAL_DIFFICULTY, clock.HOUR, None, blueprint.name
        )
        if passed:
            _learn(play, me, self.blueprint, "mastered")
        bench.tell(play, me, "drawn" if passed else "undrawn", item=blueprint.name)


class GiveBlueprint(GmAction):
    """Give someone a blueprint. It takes one successful check, and none after that."""

    type: Literal["give_blueprint"] = "give_blueprint"
    creature: str
    blueprint: str

    label = "farlands-action-give-blueprint"
    icon = "drafting-compass"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_living(sight)))
        listed = lookups.blueprints(sight).items()
        options = [Option(key, b.name) for key, b in listed if method(fighter, key, b) == "feel"]
        yield Step("blueprint", say("farlands-ask-blueprint"), options)

    def perform(self, play: GamePlay) -> None:
        fighter, blueprint = living(play, self.creature), blueprint_of(play, self.blueprint)
        if method(fighter, self.blueprint, blueprint) != "feel":
            raise Refusal("nothing-changes")
        _learn(play, fighter, self.blueprint, "blueprint")
        play.tell("farlands-blueprint-given", who=fighter, item=blueprint.name)


class Invent(DowntimeAction):
    """Propose making something that no list has. The GM answers by adding it to the list."""

    type: Literal["invent"] = "invent"
    name: str

    label = "farlands-action-invent"
    icon = "lightbulb"

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        requests.need_room(sight, actor)
        yield Step("name", say("farlands-ask-invention"), accepts="text")

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, name = profile.fighter, clean_name(self.name)
        requests.file(play, "invention", me, name, detail=name)
        play.tell("farlands-requested", who=me, topic=say("farlands-topic-invention"), about=name)
