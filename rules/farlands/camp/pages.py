"""The camp's page: the evening for each player, and the night for the GM."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Button, FormField, Page, PageLink, Row
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Value, joined, say
from rules.engine.scene import clock
from rules.farlands.camp import chores, gm_actions, night, sites
from rules.farlands.camp.sites import CHORES, Camp
from rules.farlands.character import checks, harm
from rules.farlands.character.profile import Profile
from rules.farlands.display.buttons import button, choosing, filled, plain
from rules.farlands.display.tokens import dotted
from rules.farlands.state import NEEDS, Fighter, GameSight
from rules.farlands.survival import actions

_TITLE = say("farlands-page-camp")


def _awake(sight: GameSight, camp: Camp) -> list[Fighter]:
    return [c for c in sites.party(sight) if c.hero and c.health and not camp.camper(c).ready]


def link(sight: GameSight) -> PageLink:
    camp, viewer = sites.camp_of(sight), sight.viewer
    if camp is None:
        return PageLink("camp", _TITLE, "tent", clock.show_moment(sight.scene.clock))
    awake = _awake(sight, camp)
    summary = (
        say("farlands-camp-awake", who=joined(*(c.name for c in awake)))
        if awake
        else say("farlands-camp-asleep")
    )
    waits = any(c.id in viewer.creatures for c in awake) or (viewer.gm and not awake)
    return PageLink("camp", _TITLE, "tent", summary, waits and not sight.in_fight)


def _needs(profile: Profile) -> Iterator[Row]:
    me = profile.fighter
    for need in NEEDS:
        name = profile.sight.book.statuses[need].name
        if condition := profile.conditions.get(need):
            yield Row(condition.title, note=condition.rule.about)
        elif me.hero and profile.sight.options.needs:
            gone = me.unmet.get(need, 0)
            yield Row(name, say("farlands-need-in", span=clock.show_span(clock.DAY - gone)))


def _care(sight: GameSight, me: Fighter) -> list[Button]:
    offered = [button(sight, "eat", "eat", actor=me.id), button(sight, "treat", "treat", actor=me.id)]
    unwanted = ("nothing-to-choose", "not-an-option")
    return [b for b in offered if not (b.refusal and b.refusal.code in unwanted)]


def _road(sight: GameSight, me: Fighter | None) -> Page:
    gm = [button(sight, "camp", "camp", primary=True), button(sight, "time", "time")] * sight.viewer.gm
    own = Block(me.name, list(_needs(Profile(sight, me))), buttons=_care(sight, me)) if me else Block()
    lead = dotted(clock.show_moment(sight.scene.clock), say("farlands-no-camp"))
    return Page(_TITLE, filled(Block(buttons=gm), own), lead)


def _site(sight: GameSight, camp: Camp, me: Fighter | None) -> Row:
    name = say("farlands-campsite")
    if camp.good is not None:
        return Row(
            name, note=say("farlands-site-good" if camp.good else "farlands-site-poor"), done=camp.good
        )
    if me is None:
        return Row(name, note=say("farlands-site-unchosen"), done=False)
    profile = Profile(sight, me)
    bonus = joined(
        profile.checks["survival"].name, checks.signed(profile.bonus("survival").total), separator=" "
    )
    return Row(name, note=bonus, buttons=[button(sight, "pitch", "pitch", actor=me.id)], done=False)


def _evening(sight: GameSight, camp: Camp, me: Fighter) -> Block:
    step, done = chores.which_chore(Profile(sight, me)), camp.camper(me).chores
    rows = [
        Row(
            dotted(option.label, chores.duration(chore)),
            note=option.refusal or joined(option.hint, say(f"farlands-chore-{chore}-about"), separator="\n"),
            buttons=[] if option.refusal else [choosing("do", "chore", step, option, actor=me.id)],
        )
        for chore, option in zip(CHORES, step.options, strict=True)
        if chore not in done and "hunt" not in done
    ]
    crafts = Row(say("farlands-camp-crafts"), page="workshop")
    return Block(dotted(say("farlands-evening"), me.name), [crafts, *rows], buttons=_care(sight, me))


def _company(sight: GameSight, camp: Camp) -> Iterator[Row]:
    bedless = night.bedless(sight, camp)
    for member in sites.party(sight):
        camper = camp.camper(member)
        note = joined(say("farlands-no-bed") if member in bedless else "", *camper.deeds, separator="; ")
        yield Row(member.name, harm.health_of(Profile(sight, member)), note, done=camper.ready)


def _watches(sight: GameSight, camp: Camp, me: Fighter | None) -> Row:
    watchers = night.watchers(sight, camp)
    order: Value = joined(*(c.name for c in watchers), separator=" → ")
    note = (
        order
        if len(watchers) > 1
        else dotted(order, say("farlands-watch-alone" if watchers else "farlands-watch-empty"))
    )
    if me is None:
        return Row(say("farlands-watches"), note=note)
    places = (
        ["last"] if me.id not in camp.watches else ["none"] if camp.watches[0] == me.id else ["first", "none"]
    )
    return Row(
        say("farlands-watches"),
        note=note,
        buttons=[plain(f"watch-{p}", "watch", actor=me.id, place=p) for p in places],
    )


def surroundings(sight: GameSight) -> Page | None:
    camp = sites.camp_of(sight)
    if camp is None:
        return None
    blanks = [
        FormField(
            gm_actions.setting_name(field),
            {"type": "adjust_camp", "field": field},
            value,
            choices=gm_actions.setting_choices(sight, field),
            long=field == "report",
            optional=field == "report",
        )
        for field, value in gm_actions.settings(camp).items()
    ]
    return Page(say("farlands-page-surroundings"), [Block(parts=blanks)], say("farlands-surroundings-about"))


def page(sight: GameSight, me: Fighter | None) -> Page:
    camp = sites.camp_of(sight)
    if camp is None:
        return _road(sight, me)
    blocks = [Block(parts=[_site(sight, camp, me), _watches(sight, camp, me)])]
    pinned = []
    if me:
        ready = camp.camper(me).ready
        toggle = button(
            sight,
            "stay-up" if ready else "turn-in",
            "turn_in",
            primary=not ready,
            actor=me.id,
            ready=not ready,
        )
        blocks += [Block(buttons=[toggle])] if ready else [_evening(sight, camp, me), Block(buttons=[toggle])]
        pinned.append(Stat(say("farlands-time-free"), clock.show_span(sites.time_left(sight, me))))
    company = Block(say("farlands-by-the-fire"), list(_company(sight, camp)))
    blocks.insert(1 if sight.viewer.gm else len(blocks), company)
    if sight.viewer.gm:
        buttons = [
            button(sight, "night", "night", primary=True),
            button(sight, "alarm", "alarm"),
            button(sight, "break-camp", "break_camp"),
        ]
        around = [Row(say("farlands-page-surroundings"), page="surroundings")] * sight.viewer.knows_secrets
        blocks.insert(0, Block(parts=around, note=actions.warning(sight), buttons=buttons))
    lead = dotted(
        clock.show_moment(sight.scene.clock),
        say("farlands-water-near" if camp.water else "farlands-water-none"),
    )
    return Page(_TITLE, blocks, lead, pinned)
