"""Repair and salvage."""

from functools import partial
from typing import Literal, NamedTuple

from pydantic import Field

from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.scene import clock
from rules.engine.state import recipes
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps
from rules.farlands.camp import sites
from rules.farlands.character.profile import Profile
from rules.farlands.crafts import bench
from rules.farlands.crafts.bench import Job
from rules.farlands.gear import hands, wear
from rules.farlands.gear.items import Gear
from rules.farlands.prompts import need_any, owned, which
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
        return joined(check, bench.show_materials(profile.sight, self.materials), separator=" · ")

    def attempt(self, play: GamePlay, fighter: Fighter, why: Value) -> bool:
        return bench.attempt(play, fighter, self.trade, self.difficulty, self.minutes, self.tool, why)[0]


def _repair(profile: Profile, item: Gear) -> _Work:
    """Each unit of material mends a quarter, in an hour. It does as much as materials and time allow."""
    sight, me = profile.sight, profile.fighter
    trade = wear.trade_of(sight, item)
    if trade is None or not (item.wear and item.durability):
        raise Refusal("farlands-nothing-to-repair", item=item.name)
    sites.need_unwearied(sight, me)
    if (
        2 * item.wear >= item.durability
        and sites.workplace(sight) != "workshop"
        and not profile.waives("supply")
    ):
        raise Refusal("farlands-repair-needs-workshop", item=item.name).waivable("supply")
    tool, material = wear.tool_for(profile, trade), wear.main_material(sight, item)
    bench.need_materials(sight, me, {material: 1})
    sites.need_time(sight, me, clock.HOUR)
    quarters = -(-4 * item.wear // item.durability)
    stock = quarters if profile.waives("supply") else recipes.owned(me.items, material)
    hours = quarters if profile.waives("repeat") else sites.time_left(sight, me) // clock.HOUR
    units = min(quarters, stock, hours)
    return _Work(trade, tool, USUAL_DIFFICULTY, units * clock.HOUR, {material: units})


def which_to_repair(profile: Profile) -> Step:
    worn = [item for _, item in bench.party_gear(profile.sight, profile.fighter).values() if item.wear]
    if not worn:
        raise Irrelevant("farlands-all-sound")
    step = which(worn, lambda item: _repair(profile, item).hint(profile))
    return bench.with_owners(profile.sight, profile.fighter, step)


class Repair(Job):
    """Mend one's own item or a companion's. From half its durability, that takes a workshop."""

    type: Literal["repair"] = "repair"
    item: str

    label = "farlands-action-repair"
    icon = "wrench"
    commands = ("repair",)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield which_to_repair(Profile(sight, actor))

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, found = profile.fighter, bench.party_gear(profile.sight, profile.fighter).get(self.item)
        if found is None:
            raise Refusal("farlands-item-unknown")
        owner, item = found
        work = _repair(profile, item)
        if not work.attempt(play, me, item.name):
            bench.tell(play, me, "unmended", item=item.name)
            return
        bench.consume(play, me, work.materials)
        # A tool can be blunted to pieces while it mends itself.
        if (now := play.fresh(owner).item(item.id)) and now.durability:
            left = max(0, now.wear - sum(work.materials.values()) * now.durability // 4)
            hands.alter(play, owner, now, now.but(wear=left))
            spent = bench.show_materials(play, work.materials)
            bench.tell(play, me, "mended", item=item.name, wear=left, most=now.durability, spent=spent)


def _salvage(profile: Profile, item: Gear) -> _Work:
    """Anyone with a knife can cut up leather and cloth. The rest takes the trade and its tools."""
    sight, me = profile.sight, profile.fighter
    trade = wear.trade_of(sight, item)
    if trade is None:
        raise Refusal("farlands-nothing-to-salvage", item=item.name)
    sites.need_unwearied(sight, me)
    materials = wear.materials_of(sight, item)
    plated = materials.get("metal", 0) >= _PLATED
    bench.need_place(sight, me, "workshop" if plated else "field")
    tool = wear.best(me, "knife") if _SOFT.issuperset(materials) else None
    if tool is None:
        if not (me.skills.get(trade) or profile.waives("skill")):
            raise Refusal("farlands-trade-too-low", trade=profile.checks[trade].name, rank=1).waivable(
                "skill"
            )
        tool = wear.tool_for(profile, trade)
    sites.need_time(sight, me, _SALVAGE_MINUTES)
    halves = {key: count // 2 for key, count in materials.items() if count > 1}
    gained = halves or {wear.main_material(sight, item): 1}
    return _Work(trade, tool, _HARD if plated else USUAL_DIFFICULTY, _SALVAGE_MINUTES, gained)


def _salvage_hint(profile: Profile, item: Gear) -> Value:
    return _salvage(profile, item).hint(profile)


class Salvage(Job):
    """Take an item apart for half of its materials. It is destroyed even if the check fails."""

    type: Literal["salvage"] = "salvage"
    item: str
    sure: Literal[True] = Field(True, description="Buttons ask once more before the item is lost.")

    label = "farlands-action-salvage"
    icon = "recycle"

    def probe(self, sight: GameSight, actor: Fighter) -> None:
        fit = (item for item in actor.items if wear.trade_of(sight, item))
        need_any(fit, partial(_salvage, Profile(sight, actor)))

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        fit = (item for item in actor.items if wear.trade_of(sight, item))
        profile = Profile(sight, actor)
        item = owned(actor, (yield which(fit, partial(_salvage_hint, profile))))
        yes = Option(True, say("farlands-button-salvage"), _salvage_hint(profile, item), risky=True)
        yield Step("sure", say("farlands-ask-salvage", item=item.name), [yes], default=True)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        work = _salvage(profile, item)
        passed = work.attempt(play, me, item.name)
        hands.take(play, me, play.fresh(me).item(item.id) or item)
        scrap = {"scrap": work.materials["metal"]} if "metal" in work.materials else {}
        gained = [
            hands.gain(play, me, hands.listed(play, *pair))
            for pair in (work.materials if passed else scrap).items()
        ]
        bench.tell(
            play,
            me,
            "salvaged" if passed else "ruined",
            item=item.name,
            gained=joined(*gained) if gained else say("farlands-nothing-found"),
        )
