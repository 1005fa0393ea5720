"""Making things: by a recipe, by a blueprint or by feel."""

from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Refusal, Text, Value, dotted, say
from rules.engine.scene import clock
from rules.engine.steps.choices import Irrelevant, Option, Step, Sure
from rules.engine.steps.prompts import tried
from rules.farlands.camp import shifts, sites
from rules.farlands.character.conditions import DowntimeAction
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import which_living
from rules.farlands.crafts import bench
from rules.farlands.gear import hands, wear
from rules.farlands.gear.items import Gear
from rules.farlands.homebrew import lookups
from rules.farlands.presets import Blueprint
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Knowledge

Method = Literal["recipe", "feel", "blueprint", "mastered"]
#: What working with no blueprint adds to the difficulty.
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
    if blueprint.recipe:
        return "recipe"
    known = fighter.blueprints.get(key, "sample")
    if known != "sample":
        return known
    return "blueprint" if any(item.drawing == key for item in fighter.items) else "feel"


def _drawing(sight: GameSight, key: str, of: Text) -> Gear:
    """The blueprint as a thing, which whoever carries it can follow."""
    sheet = hands.listed(sight, "blueprint")
    return sheet.but(drawing=key, name=Text(ru=f"{sheet.name.ru} «{of.ru}»", en=f"{sheet.name.en} “{of.en}”"))


class _Attempt(NamedTuple):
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


def _job(profile: Profile, key: str, blueprint: Blueprint) -> _Attempt:
    sight, me, trade = profile.sight, profile.fighter, blueprint.trade
    if trade != "cook":
        sites.need_unwearied(sight, me)
    bench.need_rank(profile, trade, blueprint.rank)
    if trade == "medicine":
        tool = _herbalist_kit(profile, product(sight, blueprint))
    else:
        tool = wear.tool_for(profile, trade)
    bench.need_place(sight, me, blueprint.place)
    bench.need_materials(sight, me, blueprint.materials)
    # A long job needs only to be begun today.
    sites.need_time(sight, me, min(blueprint.minutes, clock.HOUR))
    is_short_aside = me.shelved and blueprint.minutes <= sites.time_left(sight, me)
    if me.making and not is_short_aside and not profile.waives("repeat"):
        raise Refusal("farlands-still-making", item=me.making.name).waivable("repeat")
    how = method(me, key, blueprint)
    difficulty = blueprint.difficulty + (_BY_FEEL if how == "feel" else 0)
    return _Attempt(how, tool, None if how == "mastered" else difficulty)


def _hint(profile: Profile, key: str, blueprint: Blueprint) -> Value:
    job = _job(profile, key, blueprint)
    how = "" if job.method == "recipe" else say(f"farlands-method-{job.method}")
    check = bench.terms(profile, blueprint.trade, job.difficulty, blueprint.minutes, job.tool)
    return dotted(how, check)


def _blueprints(sight: GameSight, given: str | None) -> dict[str, Blueprint]:
    return {given: blueprint_of(sight, given)} if given else lookups.blueprints(sight)


def which_blueprint(profile: Profile, given: str | None = None) -> Step:
    listed = _blueprints(profile.sight, given).items()
    options = [tried(Option(key, b.name, names=(key,)), partial(_hint, profile, key, b)) for key, b in listed]
    return Step("blueprint", say("farlands-ask-blueprint"), options)


def _learn(play: GamePlay, fighter: Fighter, key: str, knowledge: Knowledge) -> None:
    play.change(fighter, blueprints={**play.fresh(fighter).blueprints, key: knowledge})


class Craft(bench.Job, type="craft"):
    """Make, cook or brew something. A failure costs only time, but a natural 1 costs the materials too."""

    blueprint: str

    icon = "hammer"
    commands = ("craft",)

    def probe(self, sight: GameSight, actor: Fighter) -> None:
        # A lone character goes on to the list even with nothing open, since that says what each thing lacks.
        if actor.permit or sum(sight.viewer.controls(c.id) for c in sites.party(sight)) == 1:
            return
        profile, carried = Profile(sight, actor), {item.key for item in actor.items}
        for key, blueprint in lookups.blueprints(sight).items():
            # Most things fail for want of materials, which is far quicker to see than to word.
            if all(name in carried for name, count in blueprint.materials.items() if count):
                with suppress(Refusal):
                    _job(profile, key, blueprint)
                    return
        raise Refusal("farlands-nothing-to-make", who=actor.name).waivable("supply")

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        key = yield which_blueprint(Profile(sight, actor), getattr(self, "blueprint", None))
        yield from shifts.ask_if_risky(sight, actor, blueprint_of(sight, key).minutes)
        return partial(_make, actor, key)


def _make(me: Fighter, key: str, play: GamePlay) -> None:
    # The GM may have replaced the blueprint in secret, and then it takes what the steps could not see.
    blueprint = blueprint_of(play, key)
    job = _job(Profile(play.known(), me), key, blueprint)
    made = product(play, blueprint)
    passed, face = True, 0
    if job.difficulty is None:
        sites.spend_time(play, me, blueprint.minutes)
    else:
        passed, face = bench.attempt(
            play, me, blueprint.trade, job.difficulty, blueprint.minutes, job.tool, made.name
        )
    if not passed and face != 1:
        bench.tell(play, me, "unmade", item=made.name)
        return
    bench.consume(play, me, blueprint.materials)
    if made.remedy and job.tool and (kit := play.fresh(me).item(job.tool.id)) and kit.portions:
        form = made.remedy.form
        portions = {**kit.portions, form: max(0, kit.portions.get(form, 0) - 1)}
        hands.alter(play, me, kit, kit.but(portions=portions))
    if face == 1:
        strange = hands.gain(play, me, hands.listed(play, "strange_brew")) if made.remedy else ""
        bench.tell(play, me, "strange" if strange else "botched", item=strange or made.name)
        return
    if job.method in ("feel", "blueprint"):
        _learn(play, me, key, "sample" if job.method == "feel" else "mastered")
    if (busy := play.fresh(me).busy) > me.busy and not me.making:
        # A place that the GM has waived is not asked for later.
        play.change(
            me, making=made, making_at=blueprint.place if sites.is_fit_for(play, blueprint.place) else "field"
        )
        bench.tell(play, me, "begun", item=made.counted, span=clock.show_span(busy))
    else:
        bench.tell(play, me, "made", item=hands.gain(play, me, made))


class DrawBlueprint(DowntimeAction, type="draw_blueprint"):
    """Draw the blueprint of something made by feel. Its author needs no more checks, and can hand it on."""

    blueprint: str
    sure: Sure = True

    icon = "drafting-compass"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        listed = _blueprints(sight, getattr(self, "blueprint", None))
        samples = [Option(key, b.name) for key, b in listed.items() if actor.blueprints.get(key) == "sample"]
        if not samples:
            raise Irrelevant("farlands-no-sample")
        bench.can_work(sight, actor)
        sites.need_unwearied(sight, actor)
        sites.need_time(sight, actor, clock.HOUR)
        key = yield Step("blueprint", say("farlands-ask-blueprint"), samples)
        yield from shifts.ask_if_risky(sight, actor, clock.HOUR)

        def change(play: GamePlay) -> None:
            trade, name = blueprint_of(play, key).trade, listed[key].name
            passed, _ = bench.attempt(play, actor, trade, USUAL_DIFFICULTY, clock.HOUR, None, name)
            if passed:
                _learn(play, actor, key, "mastered")
                hands.gain(play, actor, _drawing(play, key, name))
            bench.tell(play, actor, "drawn" if passed else "undrawn", item=name)

        return partial(shifts.work, change)


class GiveBlueprint(GmAction, type="give_blueprint"):
    """Give someone a blueprint. It takes one successful check, and none after that."""

    creature: str
    blueprint: str

    icon = "drafting-compass"
    menu = "page"

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_living(sight, say("ask-to-whom"))))
        listed = _blueprints(sight, getattr(self, "blueprint", None))
        options = [Option(key, b.name) for key, b in listed.items() if method(fighter, key, b) == "feel"]
        if not options:
            raise Refusal("nothing-changes")
        key = yield Step("blueprint", say("farlands-ask-blueprint"), options)

        def change(play: GamePlay) -> None:
            hands.gain(play, fighter, _drawing(play, key, listed[key].name))
            play.tell("farlands-blueprint-given", who=fighter, item=listed[key].name)

        return change
