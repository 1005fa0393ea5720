"""Repair and salvage."""

from functools import partial
from typing import Literal, NamedTuple

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, Value, dotted, joined, say
from rules.engine.scene import clock
from rules.engine.state import recipes
from rules.engine.steps.choices import Irrelevant, Option, Step, insist
from rules.engine.steps.prompts import need_any
from rules.farlands.camp import shifts, sites
from rules.farlands.character.profile import Profile
from rules.farlands.crafts import bench
from rules.farlands.gear import hands, wear
from rules.farlands.gear.belongings import ask_item, which_item
from rules.farlands.gear.items import Gear
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight

_SALVAGE_MINUTES, _HARD = 30, 18
#: With this much metal in it, a thing is taken apart only in a workshop.
_PLATED = 6
_SOFT = {"leather", "cloth"}


class _Work(NamedTuple):
    trade: str
    tool: Gear | None
    difficulty: int
    minutes: int
    #: What a repair takes, or what salvage gives.
    materials: dict[str, int]

    def hint(self, profile: Profile) -> Value:
        check = bench.terms(profile, self.trade, self.difficulty, self.minutes, self.tool)
        return dotted(check, bench.show_materials(profile.sight, self.materials))

    def attempt(self, play: GamePlay, fighter: Fighter, why: Value) -> tuple[bool, int]:
        return bench.attempt(play, fighter, self.trade, self.difficulty, self.minutes, self.tool, why)


def _repair(profile: Profile, item: Gear) -> _Work:
    """A unit of material mends a quarter in an hour. A repair goes as far as materials and time allow."""
    sight, me = profile.sight, profile.fighter
    trade = wear.trade_of(sight, item)
    if trade is None or not (item.wear and item.durability):
        raise Refusal("farlands-nothing-to-repair", item=item.name)
    sites.need_unwearied(sight, me)
    is_badly_worn = 2 * item.wear >= item.durability
    if is_badly_worn and sites.workplace(sight) != "workshop" and not profile.waives("supply"):
        raise Refusal("farlands-repair-needs-workshop", item=item.name).waivable("supply")
    tool, material = wear.tool_for(profile, trade), wear.main_material(sight, item)
    bench.need_materials(sight, me, {material: 1})
    sites.need_time(sight, me, clock.HOUR)
    quarters = -(-4 * item.wear // item.durability)
    stock = quarters if profile.waives("supply") else recipes.owned(me.items, material)
    hours = quarters if profile.waives("repeat") else sites.time_left(sight, me) // clock.HOUR
    units = min(quarters, stock, hours)
    return _Work(trade, tool, USUAL_DIFFICULTY, units * clock.HOUR, {material: units})


def which_to_repair(profile: Profile, given: str | None = None) -> Step:
    worn = bench.party_items(profile.sight, profile.fighter, lambda item: item.wear, given)
    if not worn:
        raise Irrelevant("farlands-all-sound")
    step = which_item(worn, lambda item: _repair(profile, item).hint(profile))
    return bench.with_owners(profile.sight, profile.fighter, step)


class Repair(bench.Job, type="repair"):
    """Mend one's own item or a companion's. From half its durability, that takes a workshop."""

    item: str

    icon = "wrench"
    commands = ("repair",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        step = which_to_repair(profile, getattr(self, "item", None))
        owner, item = bench.party_item(sight, actor, (yield step))
        work = _repair(profile, item)
        yield from shifts.ask_if_risky(sight, actor, work.minutes)

        def change(play: GamePlay) -> None:
            passed, face = work.attempt(play, actor, item.name)
            if face == 1:
                wear.wear_down(play, owner, item)
            if not passed:
                bench.tell(play, actor, "unmended", item=item.name)
                return
            bench.consume(play, actor, work.materials)
            # A tool can be blunted to pieces while it mends itself.
            if (now := play.fresh(owner).item(item.id)) and now.durability:
                left = max(0, now.wear - sum(work.materials.values()) * now.durability // 4)
                hands.alter(play, owner, now, now.but(wear=left))
                spent = bench.show_materials(play, work.materials)
                bench.tell(play, actor, "mended", item=item.name, wear=left, most=now.durability, spent=spent)

        return change


def _salvage(profile: Profile, item: Gear) -> _Work:
    """Anyone with a knife can cut up leather and cloth. The rest takes the trade and its tools."""
    sight, me = profile.sight, profile.fighter
    trade = wear.trade_of(sight, item)
    if trade is None:
        raise Refusal("farlands-nothing-to-salvage", item=item.name)
    insist(item.why_kept)
    sites.need_unwearied(sight, me)
    materials = wear.materials_of(sight, item)
    plated = materials.get("metal", 0) >= _PLATED
    bench.need_place(sight, me, "workshop" if plated else "field")
    tool = wear.best(me, "knife") if _SOFT.issuperset(materials) else None
    if tool is None:
        bench.need_rank(profile, trade, 1)
        tool = wear.tool_for(profile, trade)
    sites.need_time(sight, me, _SALVAGE_MINUTES)
    halves = {key: count // 2 for key, count in materials.items() if count > 1}
    gained = halves or {wear.main_material(sight, item): 1}
    return _Work(trade, tool, _HARD if plated else USUAL_DIFFICULTY, _SALVAGE_MINUTES, gained)


class Salvage(bench.Job, type="salvage"):
    """Take an item apart for half of its materials. It is destroyed even if the check fails."""

    item: str
    sure: Literal[True] = Field(True, description="Buttons ask once more before the item is lost.")

    icon = "recycle"

    def probe(self, sight: GameSight, actor: Fighter) -> None:
        fit = (item for item in actor.items if wear.trade_of(sight, item))
        need_any(fit, partial(_salvage, Profile(sight, actor)))

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile, fit = Profile(sight, actor), (item for item in actor.items if wear.trade_of(sight, item))
        item = yield from ask_item(self, actor, fit, lambda item: _salvage(profile, item).hint(profile))
        work = _salvage(profile, item)
        yes = Option(True, say("farlands-button-salvage"), work.hint(profile), risky=True)
        yield Step("sure", say("farlands-ask-salvage", item=item.name), [yes], default=True)

        def change(play: GamePlay) -> None:
            passed, _ = work.attempt(play, actor, item.name)
            hands.take(play, actor, play.fresh(actor).item(item.id) or item)
            scrap = {"scrap": work.materials["metal"]} if "metal" in work.materials else {}
            materials = work.materials if passed else scrap
            gained = [hands.gain(play, actor, hands.listed(play, key, n)) for key, n in materials.items()]
            shown = joined(*gained) if gained else say("farlands-nothing-found")
            bench.tell(play, actor, "salvaged" if passed else "ruined", item=item.name, gained=shown)

        return change
