"""The camp's page: the evening for each player, and the night for the GM."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Button, FormField, Page, PageLink, Row, filled
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.scene import clock
from rules.engine.steps.buttons import button, checked
from rules.farlands.camp import chores, gm_actions, night, sites
from rules.farlands.camp.chores import DoChore, KeepWatch, Pitch, TurnIn
from rules.farlands.camp.gm_actions import AdjustCamp, BreakCamp, MakeCamp, PassNight, RaiseAlarm
from rules.farlands.camp.sites import CHORES, Camp
from rules.farlands.character import harm
from rules.farlands.character.actions.medicine import Treat
from rules.farlands.character.profile import Profile
from rules.farlands.state import NEEDS, Fighter, GameSight
from rules.farlands.survival import sleep
from rules.farlands.survival.actions import Eat
from rules.features.game_time.actions import PassTime

_TITLE = say("farlands-page-camp")
#: The refusals which mean that there is nothing to eat or nobody to treat.
_NOTHING_TO_DO = ("farlands-item-unknown", "farlands-nothing-to-treat")


def links(sight: GameSight, creature: Fighter | None) -> list[PageLink]:
    camp, viewer = sites.camp_of(sight), sight.viewer
    if camp is None:
        return [PageLink("camp", _TITLE, "tent", clock.show_moment(sight.scene.clock))]
    awake = [c for c in sites.party(sight) if c.hero and c.health and not camp.camper(c).ready]
    summary = say("farlands-camp-asleep")
    if awake:
        summary = say("farlands-camp-awake", who=joined(*(c.name for c in awake)))
    waits = any(c.id in viewer.creatures for c in awake) or (viewer.gm and not awake)
    return [PageLink("camp", _TITLE, "tent", summary, waits and not sight.in_fight)]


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
    eat = checked(sight, button(Eat, say("farlands-button-eat"), actor=me.id))
    treat = checked(sight, button(Treat, say("farlands-button-treat"), actor=me.id))
    return [b for b in (eat, treat) if not (b.refusal and b.refusal.code in _NOTHING_TO_DO)]


def _road(sight: GameSight, me: Fighter | None) -> Page:
    gm = []
    if sight.viewer.gm:
        gm.append(checked(sight, button(MakeCamp, say("farlands-button-camp"), primary=True)))
        gm.append(checked(sight, button(PassTime, say("farlands-button-time"))))
    own = Block(me.name, list(_needs(Profile(sight, me))), buttons=_care(sight, me)) if me else Block()
    lead = dotted(clock.show_moment(sight.scene.clock), say("farlands-no-camp"))
    return Page(_TITLE, filled(Block(buttons=gm), own), lead)


def _site(sight: GameSight, camp: Camp, me: Fighter | None) -> Row:
    name = say("farlands-campsite")
    if camp.good is not None:
        note = say("farlands-site-good" if camp.good else "farlands-site-poor")
        return Row(name, note=note, done=camp.good)
    if me is None:
        return Row(name, note=say("farlands-site-unchosen"), done=False)
    pitch = checked(sight, button(Pitch, say("farlands-button-pitch"), actor=me.id))
    return Row(name, note=chores.check_hint(Profile(sight, me), "survival"), buttons=[pitch], done=False)


def _evening(sight: GameSight, camp: Camp, me: Fighter) -> Block:
    step, done = chores.which_chore(Profile(sight, me)), camp.camper(me).chores
    rows = [Row(say("farlands-camp-crafts"), page="workshop")]
    for chore, option in zip(CHORES, step.options, strict=True):
        if chore not in done and "hunt" not in done:
            title = dotted(option.label, clock.show_span(chores.MINUTES[chore]))
            about = joined(option.hint, say(f"farlands-chore-{chore}-about"), separator="\n")
            do = button(DoChore, say("farlands-button-do"), actor=me.id, chore=chore)
            rows.append(Row(title, note=option.refusal or about, buttons=[] if option.refusal else [do]))
    return Block(dotted(say("farlands-evening"), me.name), rows, buttons=_care(sight, me))


def _company(sight: GameSight, camp: Camp) -> Iterator[Row]:
    bedless = sleep.bedless(sight)
    for member in sites.party(sight):
        camper = camp.camper(member)
        note = joined(say("farlands-no-bed") if member in bedless else "", *camper.deeds, separator="; ")
        yield Row(member.name, harm.health_of(Profile(sight, member)), note, done=camper.ready)


def _watches(sight: GameSight, camp: Camp, me: Fighter | None) -> Row:
    watchers = night.watchers(sight, camp)
    order: Value = joined(*(c.name for c in watchers), separator=" → ")
    if len(watchers) < 2:
        order = dotted(order, say("farlands-watch-alone" if watchers else "farlands-watch-empty"))
    if me is None:
        return Row(say("farlands-watches"), note=order)
    places = ["last"]
    if me.id in camp.watches:
        places = ["none"] if camp.watches[0] == me.id else ["first", "none"]
    buttons = [button(KeepWatch, say(f"farlands-button-watch-{p}"), actor=me.id, place=p) for p in places]
    return Row(say("farlands-watches"), note=order, buttons=buttons)


def surroundings(sight: GameSight, creature: Fighter | None, path: str) -> Page | None:
    camp = sites.camp_of(sight)
    if camp is None:
        return None
    fields = [
        FormField(
            gm_actions.setting_name(field),
            AdjustCamp.draft(field=field),
            value,
            choices=gm_actions.setting_choices(sight, field),
            long=field == "report",
            optional=field == "report",
        )
        for field, value in gm_actions.settings(camp).items()
    ]
    return Page(say("farlands-page-surroundings"), [Block(parts=fields)], say("farlands-surroundings-about"))


def _night(sight: GameSight) -> Block:
    rows = []
    if sight.viewer.knows_secrets:
        rows.append(Row(say("farlands-page-surroundings"), page="surroundings"))
    buttons = [
        button(PassNight, say("farlands-button-night"), primary=True),
        button(RaiseAlarm, say("farlands-button-alarm")),
        button(BreakCamp, say("farlands-button-break-camp")),
    ]
    return Block(parts=rows, buttons=[checked(sight, b) for b in buttons])


def page(sight: GameSight, creature: Fighter | None, path: str) -> Page:
    me, camp = sites.in_party(creature), sites.camp_of(sight)
    if camp is None:
        return _road(sight, me)
    blocks = [Block(parts=[_site(sight, camp, me), _watches(sight, camp, me)])]
    pinned = []
    if me:
        ready = camp.camper(me).ready
        if not ready:
            blocks.append(_evening(sight, camp, me))
        label = say("farlands-button-stay-up" if ready else "farlands-button-turn-in")
        toggle = button(TurnIn, label, primary=not ready, actor=me.id, ready=not ready)
        blocks.append(Block(buttons=[checked(sight, toggle)]))
        pinned.append(Stat(say("farlands-time-free"), clock.show_span(sites.time_left(sight, me))))
    company = Block(say("farlands-by-the-fire"), list(_company(sight, camp)))
    if sight.viewer.gm:
        blocks = [_night(sight), blocks[0], company, *blocks[1:]]
    else:
        blocks.append(company)
    water = say("farlands-water-near" if camp.water else "farlands-water-none")
    return Page(_TITLE, blocks, dotted(clock.show_moment(sight.scene.clock), water), pinned)
