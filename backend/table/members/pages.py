"""The table's own pages: what it waits for, its seats and pace, and each member's habits."""

from backend.store.campaign import timers
from backend.store.campaign.campaigns import Member
from backend.store.campaign.settings import KINDS
from backend.table.campaign import Campaign
from backend.table.deadlines import hours, waits, zones
from backend.table.deadlines.actions import SETTINGS, choices, shown
from backend.table.deadlines.hours import Hours
from backend.table.integrity.actions import title
from backend.table.members import member_actions, seat_actions
from backend.table.members.seats import players
from backend.table.table import Table
from rules.engine.display.pages import Block, Button, Counter, FormField, Page, PageLink, Part, Row
from rules.engine.language.phrases import Value, joined, say
from rules.engine.sight import Viewer
from rules.engine.steps.choices import Draft
from rules.features.story import scenes
from rules.features.story.posted_scenes import PostedScene, asked, cue_of
from rules.features.story.posts import Say

SCENE, SEATS, PACE, AWAY, ALERTS = (f"table-{name}" for name in ("scene", "seats", "pace", "away", "alerts"))
DAMAGE = "table-damage"
#: Nobody else's business, so the chat shows them in private only.
PERSONAL = (AWAY, ALERTS)


def page_links(table: Table, campaign: Campaign, user_id: int, *, in_public: bool = False) -> list[PageLink]:
    member, customs, now = campaign.members[user_id], campaign.row.customs, table.clock()
    awaited = waits.of(campaign, campaign.viewer(user_id, in_public=in_public))
    people = dict.fromkeys(person.name for wait in awaited for person in wait.people(campaign))
    is_mine = any(member in wait.people(campaign) for wait in awaited if wait.kind in ("scene", "gm"))
    applied = member.role == "gm" and any(other.habits.wish for other in campaign.members.values())
    waiting = say("page-waiting-for", people=joined(*people)) if people else ""
    deadline = joined(say("pace-deadline"), shown(customs, "deadline"), separator=": ")
    away = _away(member, now) or say(f"own-order-{member.habits.order}")
    is_damaged = campaign.damaged and member.role == "gm" and not in_public
    return [
        *(
            [PageLink(DAMAGE, say("page-damage"), "wrench", len(campaign.damaged), True)]
            if is_damaged
            else []
        ),
        PageLink(SCENE, say("page-scene"), "scroll-text", waiting, is_mine),
        PageLink(SEATS, say("page-seats"), "armchair", _taken(campaign), applied),
        PageLink(PACE, say("page-pace"), "alarm-clock", say("pace-paused") if customs.paused else deadline),
        PageLink(AWAY, say("page-away"), "moon", "" if in_public else away),
        PageLink(ALERTS, say("page-alerts"), "bell", "" if in_public else zones.show(member.habits.zone)),
    ]


def page(table: Table, campaign: Campaign, user_id: int, key: str, *, in_public: bool = False) -> Page | None:
    member, viewer = campaign.members[user_id], campaign.viewer(user_id, in_public=in_public)
    if key == SCENE:
        return _scene_page(table, campaign, member, viewer)
    if key == SEATS:
        return _seats_page(campaign, member, viewer, table.clock())
    if key == PACE:
        return _pace_page(campaign, viewer)
    if key == DAMAGE and viewer.knows_secrets:
        return _damage_page(campaign)
    if key == AWAY and not in_public:
        return _away_page(campaign, member, table.clock())
    if key == ALERTS and not in_public:
        return _alerts_page(campaign, member, table.clock())
    return None


def answer_of(cue: PostedScene, creature_id: str) -> Value:
    """With a check, half an answer names the half that is missing."""
    answer, roll = cue.answers.get(creature_id, ""), cue.rolls.get(creature_id, "")
    passed = say("cue-pass")
    if answer == roll:
        return answer
    if not cue.is_answered_by(creature_id):
        answer, roll = answer or say("cue-to-choose"), roll or say("cue-to-roll")
    elif cue.check and answer == passed:
        answer = ""
    elif answer and roll == passed:
        roll = say("cue-not-rolled")
    return joined(answer, roll, separator=" · ")


def _button(label: str, kind: str, /, *, primary: bool = False, **fields: str | int | bool) -> Button:
    return Button(say(label), {"type": kind, **fields}, primary=primary)


def _scene_page(table: Table, campaign: Campaign, member: Member, viewer: Viewer) -> Page:
    sight, blocks = campaign.sight(viewer), []
    own_hours = Hours.of(None if viewer.in_public else member, campaign.members.values())
    if cue := cue_of(sight):
        rows = [
            Row(hero.name, answer_of(cue, hero.id), player.name, done=cue.is_answered_by(hero.id))
            for hero in asked(sight)
            if (player := campaign.player_of(hero.id))
        ]
        start: Draft = {"type": "respond", "scene": cue.token}
        answers = [Button(option.label, {**start, "answer": option.value}) for option in scenes.answers(cue)]
        blocks.append(Block(say("page-answers"), rows, buttons=answers if viewer.creatures else ()))
    running, rows = timers.of_campaign(table.db, campaign.id), []
    for wait in waits.of(campaign, viewer):
        timer = running.get(wait.key)
        since = say("wait-since", moment=own_hours.show(timer.since)) if timer else ""
        due = say("wait-due", moment=own_hours.show(timer.due_at)) if timer and timer.due_at else ""
        hurry = [_button("action-play-order", "play_order", creature=wait.creature, only=wait.subject)]
        people = joined(*(person.name for person in wait.people(campaign)))
        rows.append(Row(wait.what, people, joined(since, due), hurry if viewer.gm and wait.player else ()))
    blocks.append(Block(say("page-waits"), rows, "" if rows else say("wait-for-scene")))
    story = map(campaign.action_type, ("say", "scene", "close_scene", "whisper", "gmroll", "blind"))
    buttons = [
        _button(each.label, each.type_name(), primary=each is Say)
        for each in story
        if campaign.offers_of(viewer, each)
    ]
    return Page(say("page-scene"), [*blocks, Block(buttons=buttons)], cue.text if cue else "")


def _seats_page(campaign: Campaign, me: Member, viewer: Viewer, now: float) -> Page:
    customs, sight = campaign.row.customs, campaign.sight(viewer)

    def row(member: Member) -> Row:
        played = [c.name for c in sight.world.creatures.values() if campaign.player_of(c.id) == member]
        wish = say("seats-wish", who=member.habits.wish) if member.habits.wish else ""
        buttons = [
            _button("action-admit", "admit", primary=True, member=member.user_id),
            _button("seats-decline", "role", member=member.user_id, role="watcher"),
        ]
        note = joined(*played, wish, _away(member, now))
        return Row(member.name, say(f"role-{member.role}"), note, buttons if viewer.gm and wish else ())

    members = sorted(campaign.members.values(), key=lambda member: (member.role, member.name))
    manage = [
        _button(f"action-{kind.replace('_', '-')}", kind)
        for kind in ("seat", "role", "handover", "remove_member")
        if viewer.gm
    ]
    joining, count = say(f"joining-{customs.joining}"), seat_actions.seat_count(customs.seats)
    terms: list[Part] = [Row(say("seats-joining"), joining), Row(say("seats-count"), count)]
    if viewer.gm:
        draft: Draft = {"type": "seat_count", "was": customs.seats}
        less, more = (
            Button(sign, {**draft, "value": n}, refusal=say("nothing-changes") if off else None)
            for sign, n in (("−", customs.seats - 1), ("+", customs.seats + 1))
            for off in [not 0 <= n <= seat_actions.MOST_SEATS]
        )
        terms = [
            FormField(say("seats-joining"), {"type": "joining"}, joining, choices=seat_actions.joinings()),
            Counter(
                say("seats-count"), count if customs.seats else "∞", less, more, say("seats-count-about")
            ),
        ]
    leave = [] if campaign.gms == [me] else [_button("action-leave-table", "leave_table")]
    blocks = [Block("", [*map(row, members)], buttons=manage), Block(say("page-newcomers"), terms)]
    if viewer.gm:
        blocks.append(Block(buttons=[_button("action-rename-campaign", "rename_campaign")]))
    return Page(say("page-seats"), [*blocks, Block(buttons=leave)] if leave else blocks, _taken(campaign))


def _pace_page(campaign: Campaign, viewer: Viewer) -> Page:
    customs = campaign.row.customs
    parts: list[Part] = [
        FormField(
            say(f"pace-{setting}"),
            {"type": "table_pace", "setting": setting},
            shown(customs, setting),
            hint=say(f"pace-{setting}-about"),
            choices=choices(setting) if setting == "order" else (),
        )
        if viewer.gm and setting == "order"
        else Row(
            say(f"pace-{setting}"),
            shown(customs, setting),
            say(f"pace-{setting}-about"),
            [_button("page-change", "table_pace", setting=setting)] if viewer.gm else (),
        )
        for setting in SETTINGS
    ]
    pause = _button("pace-resume" if customs.paused else "action-pause", "pause", paused=not customs.paused)
    lead = say("pace-paused") if customs.paused else ""
    return Page(say("page-pace"), [Block("", parts, buttons=[pause] if viewer.gm else ())], lead)


def _damage_page(campaign: Campaign) -> Page:
    rows = [
        Row(
            title(key, copy),
            buttons=[] if campaign.is_sealed else [_button("action-mend-row", "mend_row", key=key)],
        )
        for key, copy in campaign.damaged.items()
    ]
    lead = "campaign-sealed" if campaign.is_sealed else "damage-about" if rows else "damage-none"
    return Page(say("page-damage"), [Block("", rows)], say(lead))


def _away_page(campaign: Campaign, member: Member, now: float) -> Page:
    away = _away(member, now)
    toggle = _button("away-off", "away", span="off") if away else _button("action-away", "away")
    table_order = say(f"table-order-{campaign.row.customs.order}")
    order = FormField(
        say("action-standing-order"),
        {"type": "standing_order"},
        say(f"own-order-{member.habits.order}"),
        hint=joined(say("own-order-about"), say("own-order-table", order=table_order), separator=" "),
        choices=member_actions.orders(),
    )
    here = Row(say("away-now"), away or say("away-not"), say("away-about"), [toggle])
    return Page(say("page-away"), [Block("", [here, order])])


def _alerts_page(campaign: Campaign, member: Member, now: float) -> Page:
    chosen = member.habits
    kinds = [
        Row(
            say(f"alerts-{kind}"),
            buttons=[_button("alerts-mute" if on else "alerts-unmute", "mute", kind=kind, muted=on)],
            done=on,
        )
        for kind in KINDS
        if kind != "gm" or member.role == "gm"
        for on in [kind not in chosen.muted]
    ]
    own_hours = Hours.of(member, campaign.members.values())
    start, end = chosen.quiet
    clock = [
        Row(
            say("action-time-zone"),
            zones.show(chosen.zone) or say("zone-unset"),
            say("zone-now", moment=own_hours.show(now)) if chosen.zone else say("zone-unset-about"),
            [_button("page-change", "time_zone")],
        ),
        Row(
            say("action-quiet-hours"),
            f"{start}:00–{end}:00" if start != end else say("quiet-none"),
            say("quiet-about"),
            [_button("page-change", "quiet_hours")],
        ),
    ]
    return Page(say("page-alerts"), [Block("", kinds, say("alerts-about")), Block(say("page-hours"), clock)])


def _taken(campaign: Campaign) -> Value:
    count, most = len(players(campaign.members.values())), campaign.row.customs.seats
    return say("seats-taken", count=f"{count}/{most}" if most else count)


def _away(member: Member, now: float) -> Value:
    if not member.is_away(now):
        return ""
    until = member.habits.away_until
    return say(
        "away-for",
        span=say("away-on") if until == member_actions.FOR_NOW else hours.show_seconds(until - now),
    )
