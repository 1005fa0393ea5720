"""Upgrades: a player proposes one, the GM sets its terms, and the player works until it succeeds."""

from functools import partial
from math import ceil
from typing import Annotated, Literal

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.fractions import show_fraction
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, dotted, joined, say
from rules.engine.scene import clock
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.prompts import ask_number, need_any
from rules.farlands.camp import shifts, sites
from rules.farlands.character.actions.checks import Difficulty, how_hard
from rules.farlands.character.conditions import DowntimeAction
from rules.farlands.character.profile import Profile
from rules.farlands.crafts import bench
from rules.farlands.gear import hands, item_fields, wear
from rules.farlands.gear.belongings import which_item
from rules.farlands.gear.items import Gear, Project
from rules.farlands.requests import propose
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight
from rules.features.requests import gm_requests
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest

_MOST_UPGRADES = 5
_UNFIT = ("wear", "count", "length", "magic", "dice", "health", "mana")


def _need_upgradable(sight: GameSight, item: Gear) -> None:
    if not (item.durability and wear.trade_of(sight, item)):
        raise Refusal("farlands-not-upgradable", item=item.name)
    if item.is_concealed:
        raise Refusal("secret-in-public")
    if len(item.upgrades) >= _MOST_UPGRADES:
        raise Refusal("farlands-too-many", who=item.name, limit=_MOST_UPGRADES)


class ProposeUpgrade(DowntimeAction, type="propose_upgrade"):
    """Propose an upgrade to one's own item or a companion's. The GM says what it does and takes."""

    item: str
    name: str

    icon = "sparkle"

    def probe(self, sight: GameSight, actor: Fighter) -> None:
        gm_requests.need_room(sight, actor)
        need_any(bench.party_items(sight, actor, lambda i: i.durability), partial(_need_upgradable, sight))

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        # A request that repeats an earlier one needs no room, and `file` refuses any other.
        if not self.is_request:
            gm_requests.need_room(sight, actor)
        items = bench.party_items(sight, actor, lambda i: i.durability, getattr(self, "item", None))
        step = bench.with_owners(sight, actor, which_item(items, partial(_need_upgradable, sight)))
        _, item = bench.party_item(sight, actor, (yield step))
        name = clean_name((yield Step("name", say("farlands-ask-upgrade"), accepts="text")))
        about = joined(item.name, name, separator=" — ")
        return lambda play: propose(play, "upgrade", actor, about, detail=name, subject=item.id)


class SetTerms(Decision, type="upgrade_terms"):
    """Allow an upgrade: which number it changes, and its check, time and materials."""

    request: str
    field: str = Field(description="A number of the item, as the action `item` names it.")
    amount: Annotated[int, Field(ge=-99, le=99)] | str = Field(description='For a weight, also "-0.5".')
    difficulty: Difficulty = USUAL_DIFFICULTY
    hours: int = Field(2, ge=1, le=8, description="More than 4 take a workshop.")
    units: int = Field(
        0, ge=0, le=99, description="Of material; never less than a quarter of the item's own."
    )

    icon = "sparkle"
    button = "gm-request-allow"

    def ask(self, sight: GameSight, request: GmRequest) -> Steps:
        asker = sight.creature(request.creature)
        owner, item = bench.party_item(sight, asker, request.subject)
        _need_upgradable(sight, item)
        numbers = [
            Option(k, item_fields.label(k), show_fraction(item_fields.value_of(item, k)))
            for k in item_fields.numbers_of(item)
            if k not in _UNFIT
        ]
        prompt = joined(request.prompt, say("farlands-ask-changes"), separator="\n")
        key = yield Step("field", prompt, numbers)
        amounts = item_fields.shift_options(item, key, (1, 2, -1, -2))
        accepts: Literal["text", "number"] = "text" if item_fields.NUMBERS[key].fractional else "number"
        typed = yield Step("amount", say("farlands-ask-amount"), amounts, accepts)
        amount, _ = item_fields.read(key, typed)
        if not amount:
            raise Refusal("not-an-option")
        item_fields.need_shiftable(item, key, amount)
        difficulty = yield how_hard()
        hours = yield from ask_number("hours", say("farlands-ask-hours"), (1, 2, 3, 4), 1, 8, default=2)
        least = ceil(sum(wear.materials_of(sight, item).values()) / 4)
        usual = range(least, least + 3)
        units = yield from ask_number("units", say("farlands-ask-units"), usual, 0, 99, default=least)
        project = Project(
            name=request.detail,
            number=key,
            amount=amount,
            difficulty=difficulty,
            minutes=hours * clock.HOUR,
            units=max(least, units),
        )

        def change(play: GamePlay) -> None:
            hands.alter(play, owner, item, item.but(project=project))
            terms = describe(play, item, project)
            play.tell("farlands-upgrade-allowed", who=asker, item=item.name, terms=terms)

        return change


def describe(sight: GameSight, item: Gear, project: Project) -> Value:
    amount = joined("+" if project.amount > 0 else "", show_fraction(project.amount), separator="")
    effect = joined(item_fields.label(project.number), amount, separator=" ")
    materials = bench.show_materials(sight, {wear.main_material(sight, item): project.units})
    return dotted(joined(project.name, effect, separator=": "), materials)


def _work_on(profile: Profile, item: Gear) -> tuple[Project, str, Gear | None]:
    """The item's project, with the trade and the tool for it. Refuses work that cannot be done now."""
    sight, me = profile.sight, profile.fighter
    project, trade = item.project, wear.trade_of(sight, item)
    if project is None or trade is None:
        raise Refusal("farlands-no-project", item=item.name)
    item_fields.need_shiftable(item, project.number, project.amount)
    sites.need_unwearied(sight, me)
    tool = wear.tool_for(profile, trade)
    bench.need_materials(sight, me, {wear.main_material(sight, item): project.units})
    sites.need_time(sight, me, project.minutes)
    return project, trade, tool


def which_project(profile: Profile, given: str | None = None) -> Step:
    def hint(item: Gear) -> Value:
        project, trade, tool = _work_on(profile, item)
        return bench.terms(profile, trade, project.difficulty, project.minutes, tool)

    begun = bench.party_items(profile.sight, profile.fighter, lambda item: item.project, given)
    if not begun:
        raise Irrelevant("nothing-to-choose")
    return bench.with_owners(profile.sight, profile.fighter, which_item(begun, hint))


class Upgrade(bench.Job, type="upgrade"):
    """Work on an upgrade that the GM has allowed. Each failure adds an hour and a unit of material."""

    item: str

    icon = "anvil"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        step = which_project(profile, getattr(self, "item", None))
        owner, item = bench.party_item(sight, actor, (yield step))
        project, trade, tool = _work_on(profile, item)
        yield from shifts.ask_if_risky(sight, actor, project.minutes)

        def change(play: GamePlay) -> None:
            difficulty, minutes = project.difficulty, project.minutes
            passed, face = bench.attempt(play, actor, trade, difficulty, minutes, tool, project.name)
            if face == 1:
                wear.wear_down(play, owner, item)
            now = play.fresh(owner).item(item.id)
            if now is None or now.project is None:
                return
            if not passed:
                longer = project.but(minutes=clock.HOUR, units=project.units + 1)
                hands.alter(play, owner, now, now.but(project=longer))
                bench.tell(play, actor, "delayed", item=item.name)
                return
            better = item_fields.tuned(now, project.number, project.amount, relative=True)
            hands.alter(play, owner, now, better.but(project=None, upgrades=(*now.upgrades, project.name)))
            bench.consume(play, actor, {wear.main_material(play, item): project.units})
            bench.tell(play, actor, "upgraded", item=item.name, terms=describe(play, item, project))

        return change
