"""The workshop's page: what is damaged, what is being upgraded, and what can be made."""

from collections.abc import Iterator
from contextlib import suppress
from typing import get_args

from rules.engine.display.pages import Block, FormField, Page, PageLink, Row, filled
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.referee.rolls import signed
from rules.engine.scene import clock
from rules.engine.steps.buttons import button, checked
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.prompts import keyed_options
from rules.farlands.camp import sites
from rules.farlands.camp.gm_actions import SetRoof
from rules.farlands.character.profile import Profile
from rules.farlands.crafts import bench, production, repairs, upgrades
from rules.farlands.crafts.inventions import Invent
from rules.farlands.crafts.production import Craft, DrawBlueprint, GiveBlueprint
from rules.farlands.crafts.repairs import Repair, Salvage
from rules.farlands.crafts.upgrades import ProposeUpgrade, Upgrade
from rules.farlands.display import item_labels
from rules.farlands.homebrew import lookups
from rules.farlands.presets import TRADES
from rules.farlands.state import Fighter, GameSight

_TITLE = say("farlands-page-workshop")


def _where(sight: GameSight) -> Value:
    return say(f"farlands-workplace-{sites.workplace(sight)}")


def links(sight: GameSight, creature: Fighter | None) -> list[PageLink]:
    me = sites.in_party(creature)
    if not (me or sight.viewer.gm):
        return []
    worn = [item.name for item in me.items if item.wear_penalty and not item.is_concealed] if me else []
    summary = say("farlands-needs-mending", items=joined(*worn)) if worn else say("farlands-workshop-about")
    return [PageLink("workshop", _TITLE, "anvil", summary)]


def _known(sight: GameSight, step: Step) -> list[Option]:
    return [option for option in step.options if option.value not in sight.unknown_items]


def _repairs(profile: Profile) -> Iterator[Row]:
    me, gear = profile.fighter, bench.party_gear(profile.sight, profile.fighter)
    with suppress(Irrelevant):
        for option in _known(profile.sight, repairs.which_to_repair(profile)):
            owner, item = gear[str(option.value)]
            repair = button(Repair, say("farlands-button-repair"), actor=me.id, item=item.id)
            yield Row(
                dotted(item.name, "" if owner is me else owner.name),
                f"{item.durability - item.wear}/{item.durability}",
                option.refusal or option.hint,
                [] if option.refusal else [repair],
                progress=(item.durability - item.wear, item.durability),
            )


def _projects(profile: Profile) -> Iterator[Row]:
    me, gear = profile.fighter, bench.party_gear(profile.sight, profile.fighter)
    with suppress(Irrelevant):
        for option in _known(profile.sight, upgrades.which_project(profile)):
            _, item = gear[str(option.value)]
            terms = upgrades.describe(profile.sight, item, item.project) if item.project else ""
            work = button(Upgrade, say("farlands-button-do"), actor=me.id, item=item.id)
            buttons = [] if option.refusal else [work]
            yield Row(option.label, note=dotted(terms, option.refusal or option.hint), buttons=buttons)


def _trade_name(profile: Profile, trade: str) -> Value:
    return say("farlands-herbalism") if trade == "medicine" else profile.checks[trade].name


def _trades(profile: Profile) -> Iterator[Row]:
    listed, step = lookups.blueprints(profile.sight), production.which_blueprint(profile)
    for trade in TRADES:
        ready = [option.label for option in step.open_options if listed[str(option.value)].trade == trade]
        note = say("farlands-can-make", items=joined(*ready)) if ready else ""
        bonus = signed(profile.bonus(trade).total)
        yield Row(_trade_name(profile, trade), bonus, note, page=f"workshop/{trade}")


def _pinned(sight: GameSight, me: Fighter) -> list[Stat]:
    return [Stat(say("farlands-time-free"), clock.show_span(sites.time_left(sight, me)))]


def _trade_page(sight: GameSight, me: Fighter, trade: str) -> Page:
    profile, listed = Profile(sight, me), lookups.blueprints(sight)
    step, rows = production.which_blueprint(profile), []
    for option in sorted(step.options, key=lambda option: option.refusal is not None):
        key = str(option.value)
        if (blueprint := listed[key]).trade == trade:
            made = production.product(sight, blueprint)
            buttons = []
            if not option.refusal:
                buttons.append(button(Craft, say("farlands-button-make"), actor=me.id, blueprint=key))
            if me.blueprints.get(key) == "sample":
                draw = button(DrawBlueprint, say("farlands-button-draw"), actor=me.id, blueprint=key)
                buttons.append(checked(sight, draw))
            lines = [item_labels.describe(sight.book, made.but(keeps=0))]
            if any(blueprint.materials.values()):
                materials = bench.show_materials(sight, blueprint.materials)
                lines.append(say("farlands-takes", materials=materials))
            note = joined(*lines, option.refusal or option.hint, separator="\n")
            rows.append(Row(made.counted, note=note, buttons=buttons))
    return Page(_trade_name(profile, trade), [Block(parts=rows)], _where(sight), _pinned(sight, me))


def _gm_block(sight: GameSight) -> Block:
    choices = keyed_options("farlands-roof", get_args(sites.Roof))
    roof = FormField(say("farlands-roof"), SetRoof.draft(), sites.site_of(sight).roof, choices=choices)
    edit = [Row(say("farlands-blueprints-edit"), page="brew/recipe")] if sight.viewer.knows_secrets else []
    return Block(parts=[roof, *edit], buttons=[button(GiveBlueprint, say("farlands-button-give-blueprint"))])


def page(sight: GameSight, creature: Fighter | None, trade: str) -> Page:
    me = sites.in_party(creature)
    if me and trade in TRADES:
        return _trade_page(sight, me, trade)
    gm = _gm_block(sight) if sight.viewer.gm else Block()
    if me is None:
        return Page(_TITLE, filled(gm), _where(sight))
    profile = Profile(sight, me)
    under_way = []
    if me.making:
        left = "farlands-work-left" if me.shelved else "farlands-need-in"
        under_way.append(Row(me.making.counted, say(left, span=clock.show_span(me.shelved or me.busy))))
    ideas = [
        checked(sight, button(Salvage, say("farlands-button-salvage"), actor=me.id)),
        checked(sight, button(ProposeUpgrade, say("farlands-button-propose-upgrade"), actor=me.id)),
        checked(sight, button(Invent, say("farlands-button-invent"), actor=me.id)),
    ]
    blocks = filled(
        gm,
        Block(say("farlands-repairs"), list(_repairs(profile))),
        Block(say("farlands-under-way"), [*under_way, *_projects(profile)]),
        Block(say("farlands-making"), list(_trades(profile)), buttons=ideas),
    )
    return Page(dotted(me.name, _TITLE), blocks, _where(sight), _pinned(sight, me))
