"""The table's own pages: what it waits for, its seats and pace, and each member's settings."""

from dataclasses import replace

from backend.store.campaign import timers
from backend.store.campaign.campaigns import Member
from backend.store.campaign.settings import KINDS
from backend.table.deadlines import hours, waits, zones
from backend.table.deadlines.actions import SETTINGS, Pause, SetPace, choices, shown
from backend.table.deadlines.hours import Hours
from backend.table.integrity.actions import Mend, title
from backend.table.member_sight import MemberSight, member_route
from backend.table.members import member_actions, seat_actions
from backend.table.members.member_actions import Away, Mute, SetQuietHours, SetZone, StandingOrder
from backend.table.members.seat_actions import Admit, HandOver, Leave, RemoveMember, Seat, SetJoining, SetRole
from backend.table.members.seats import players
from rules.engine.display.pages import Block, BlockPart, Button, Counter, FormField, Page, PageLink, Row
from rules.engine.display.tasks import SCENE
from rules.engine.language.phrases import Value, joined, say
from rules.engine.state.posted_scenes import PostedScene
from rules.engine.steps.buttons import button
from rules.features.story import scenes
from rules.features.story.orders import PlayOrder
from rules.features.story.posted_scenes import asked, posted_scene_of
from rules.features.story.posts import Say
from rules.features.story.scenes import CloseScene, PostScene, Respond
from rules.features.story.whispers import BlindRoll, GmRoll, Whisper

SEATS, PACE, DAMAGE = "table-seats", "table-pace", "table-damage"
AWAY, ALERTS = "table-away", "table-alerts"
#: `AWAY` and `ALERTS` as one page, for the chat's `/me`.
ME = "table-me"


def answer_of(scene: PostedScene, creature_id: str) -> Value:
    """A creature's answer to a posted scene. With a check, half an answer names the half that is missing."""
    answer, roll = scene.answers.get(creature_id, ""), scene.rolls.get(creature_id, "")
    passed = say("cue-pass")
    if answer == roll:
        return answer
    if not scene.is_answered_by(creature_id):
        answer, roll = answer or say("cue-to-choose"), roll or say("cue-to-roll")
    elif scene.check and answer == passed:
        answer = ""
    elif answer and roll == passed:
        roll = say("cue-not-rolled")
    return joined(answer, roll, separator=" · ")


def _scene_link(sight: MemberSight) -> PageLink:
    campaign = sight.campaign
    awaited = waits.of(campaign, sight.viewer)
    people = dict.fromkeys(person.name for wait in awaited for person in wait.people(campaign))
    is_mine = any(sight.member in wait.people(campaign) for wait in awaited if wait.kind in ("scene", "gm"))
    waiting = say("page-waiting-for", people=joined(*people)) if people else ""
    return PageLink(SCENE, say("page-scene"), "scroll-text", waiting, is_mine)


def _scene_page(sight: MemberSight) -> Page:
    campaign, posted = sight.campaign, posted_scene_of(sight)
    buttons = [
        button(action, primary=action is Say)
        for action in (Say, PostScene, CloseScene, Whisper, GmRoll, BlindRoll)
        if campaign.has_action(action) and campaign.offers_of(sight.viewer, action)
    ]
    blocks = [_waits(sight), Block(buttons=buttons)]
    if posted is None:
        return Page(say("page-scene"), blocks)
    return Page(say("page-scene"), [_answers(sight, posted), *blocks], posted.text)


def _answers(sight: MemberSight, posted: PostedScene) -> Block:
    rows = [
        Row(hero.name, answer_of(posted, hero.id), player.name, done=posted.is_answered_by(hero.id))
        for hero in asked(sight)
        if (player := sight.campaign.player_of(hero.id))
    ]
    buttons = [button(Respond, o.label, scene=posted.token, answer=o.value) for o in scenes.answers(posted)]
    return Block(say("page-answers"), rows, buttons=buttons if sight.viewer.creatures else ())


def _waits(sight: MemberSight) -> Block:
    campaign, viewer = sight.campaign, sight.viewer
    own_hours = Hours.of(None if viewer.in_public else sight.member, campaign.members.values())
    running, rows = timers.of_campaign(sight.table.db, campaign.id), []
    for wait in waits.of(campaign, viewer):
        timer = running.get(wait.key)
        since = say("wait-since", moment=own_hours.show(timer.since)) if timer else ""
        due = say("wait-due", moment=own_hours.show(timer.due_at)) if timer and timer.due_at else ""
        buttons = []
        if viewer.gm and wait.player and campaign.has_action(PlayOrder):
            buttons.append(button(PlayOrder, creature=wait.creature, only=wait.subject))
        people = joined(*(person.name for person in wait.people(campaign)))
        rows.append(Row(wait.what, people, joined(since, due), buttons))
    return Block(say("page-waits"), rows) if rows else Block(note=say("wait-for-scene"))


def _seats_link(sight: MemberSight) -> PageLink:
    has_applicants = sight.viewer.gm and any(member.settings.wish for member in sight.members.values())
    return PageLink(SEATS, say("page-seats"), "armchair", _seats_taken(sight), has_applicants)


def _seats_page(sight: MemberSight) -> Page:
    members = sorted(sight.members.values(), key=lambda member: (member.role, member.name))
    manage = [button(action) for action in (Seat, SetRole, HandOver, RemoveMember) if sight.viewer.gm]
    blocks = [
        Block("", [_member_row(sight, member) for member in members], buttons=manage),
        Block(say("page-newcomers"), _joining(sight)),
    ]
    if sight.viewer.gm:
        blocks.append(Block(buttons=[button(seat_actions.RenameCampaign)]))
    if sight.campaign.gms != [sight.member]:
        blocks.append(Block(buttons=[button(Leave)]))
    return Page(say("page-seats"), blocks, _seats_taken(sight))


def _member_row(sight: MemberSight, member: Member) -> Row:
    played = [c.name for c in sight.world.creatures.values() if sight.campaign.player_of(c.id) == member]
    wish = say("seats-wish", who=member.settings.wish) if member.settings.wish else ""
    buttons = []
    if sight.viewer.gm and wish:
        buttons = [
            button(Admit, primary=True, member=member.user_id),
            button(SetRole, say("seats-decline"), member=member.user_id, role="watcher"),
        ]
    note = joined(*played, wish, _absence(member, sight.now))
    return Row(member.name, say(f"role-{member.role}"), note, buttons)


def _joining(sight: MemberSight) -> list[BlockPart]:
    """Who may join, and how many players there is room for."""
    seats, joining = sight.settings.seats, say(f"joining-{sight.settings.joining}")
    if not sight.viewer.gm:
        return [Row(say("seats-joining"), joining), Row(say("seats-count"), seat_actions.seat_count(seats))]

    def set_to(sign: str, count: int) -> Button:
        refusal = None if 0 <= count <= seat_actions.MOST_SEATS else say("nothing-changes")
        return button(seat_actions.SetSeatCount, sign, refusal=refusal, was=seats, value=count)

    less, more = set_to("−", seats - 1), set_to("+", seats + 1)
    return [
        Row(say("seats-invite"), note=say("seats-invite-how")),
        FormField(say("seats-joining"), SetJoining.draft(), joining, choices=seat_actions.joinings()),
        Counter(say("seats-count"), seats or "∞", less, more, say("seats-count-about")),
    ]


def _seats_taken(sight: MemberSight) -> Value:
    count, most = len(players(sight.members.values())), sight.settings.seats
    return say("seats-taken", count=f"{count}/{most}" if most else count)


def _pace_link(sight: MemberSight) -> PageLink:
    deadline = joined(say("pace-deadline"), shown(sight.settings, "deadline"), separator=": ")
    summary = say("pace-paused") if sight.settings.paused else deadline
    return PageLink(PACE, say("page-pace"), "alarm-clock", summary)


def _pace_page(sight: MemberSight) -> Page:
    is_gm, paused = sight.viewer.gm, sight.settings.paused
    parts: list[BlockPart] = []
    for setting in SETTINGS:
        label, about = say(f"pace-{setting}"), say(f"pace-{setting}-about")
        value = shown(sight.settings, setting)
        if not is_gm:
            parts.append(Row(label, value, about))
        elif setting == "order":
            draft = SetPace.draft(setting=setting)
            parts.append(FormField(label, draft, value, hint=about, choices=choices(setting)))
        else:
            parts.append(Row(label, value, about, [button(SetPace, say("page-change"), setting=setting)]))
    pause = button(Pause, say("pace-resume") if paused else "", paused=not paused)
    lead = say("pace-paused") if paused else ""
    return Page(say("page-pace"), [Block("", parts, buttons=[pause] if is_gm else ())], lead)


def _damage_link(sight: MemberSight) -> PageLink | None:
    return PageLink(DAMAGE, say("page-damage"), "wrench", len(sight.damaged), True) if sight.damaged else None


def _damage_page(sight: MemberSight) -> Page:
    is_sealed = sight.campaign.is_sealed
    rows = [
        Row(title(key, copy), buttons=[] if is_sealed else [button(Mend, key=key)])
        for key, copy in sight.damaged.items()
    ]
    lead = "damage-about" if rows else "damage-none"
    return Page(say("page-damage"), [Block("", rows)], say("campaign-sealed" if is_sealed else lead))


def _away_link(sight: MemberSight) -> PageLink:
    summary = _absence(sight.member, sight.now) or say(f"own-order-{sight.member.settings.order}")
    return PageLink(AWAY, say("page-away"), "moon", summary)


def _away_page(sight: MemberSight) -> Page:
    away = _absence(sight.member, sight.now)
    toggle = button(Away, say("away-off"), span="off") if away else button(Away)
    table_order = say(f"table-order-{sight.settings.order}")
    order = FormField(
        say(StandingOrder.label),
        StandingOrder.draft(),
        say(f"own-order-{sight.member.settings.order}"),
        hint=joined(say("own-order-about"), say("own-order-table", order=table_order), separator=" "),
        choices=member_actions.orders(),
    )
    here = Row(say("away-now"), away or say("away-not"), say("away-about"), [toggle])
    return Page(say("page-away"), [Block("", [here, order])])


def _absence(member: Member, now: float) -> Value:
    if not member.is_away(now):
        return ""
    until = member.settings.away_until
    span = say("away-on") if until == member_actions.FOR_NOW else hours.show_seconds(until - now)
    return say("away-for", span=span)


def _alerts_link(sight: MemberSight) -> PageLink:
    return PageLink(ALERTS, say("page-alerts"), "bell", zones.show(sight.member.settings.zone))


def _alerts_page(sight: MemberSight) -> Page:
    chosen, kinds = sight.member.settings, []
    for kind in KINDS:
        if kind != "gm" or sight.viewer.gm:
            is_on = kind not in chosen.muted
            toggle = button(Mute, say("alerts-mute" if is_on else "alerts-unmute"), kind=kind, muted=is_on)
            kinds.append(Row(say(f"alerts-{kind}"), buttons=[toggle], done=is_on))
    own_hours = Hours.of(sight.member, sight.members.values())
    start, end = chosen.quiet
    clock = [
        Row(
            say(SetZone.label),
            zones.show(chosen.zone) or say("zone-unset"),
            say("zone-now", moment=own_hours.show(sight.now)) if chosen.zone else say("zone-unset-about"),
            [button(SetZone, say("page-change"))],
        ),
        Row(
            say(SetQuietHours.label),
            f"{start}:00–{end}:00" if start != end else say("quiet-none"),
            say("quiet-about"),
            [button(SetQuietHours, say("page-change"))],
        ),
    ]
    return Page(say("page-alerts"), [Block("", kinds, say("alerts-about")), Block(say("page-hours"), clock)])


def _me_page(sight: MemberSight) -> Page:
    both = (_away_page(sight), _alerts_page(sight))
    blocks = [replace(block, title=block.title or page.title) for page in both for block in page.blocks]
    return Page(say("page-me"), blocks)


TABLE_ROUTES = (
    member_route(DAMAGE, _damage_page, _damage_link, "gm_in_private"),
    member_route(SCENE, _scene_page, _scene_link),
    member_route(SEATS, _seats_page, _seats_link),
    member_route(PACE, _pace_page, _pace_link),
    member_route(AWAY, _away_page, _away_link, "personal"),
    member_route(ALERTS, _alerts_page, _alerts_link, "personal"),
    member_route(ME, _me_page, access="personal"),
)
