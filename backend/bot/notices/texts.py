"""Views as lines of a chat message."""

from collections.abc import Iterable

from backend.bot.menus.keypad import creature_emoji
from backend.bot.notices.moments import moment
from backend.bot.outgoing import quotes
from backend.bot.outgoing.messages import bold, excerpt, plain
from backend.store.campaign import log, timers
from backend.store.campaign.campaigns import Member
from backend.table import views
from backend.table.campaign import PARTY, Campaign
from backend.table.deadlines import waits
from backend.table.deadlines.hours import Hours, show_seconds
from backend.table.table import Table
from backend.table.views import roll_call
from backend.view_types.log import EntryView
from backend.view_types.scene import CreatureView, PoolDieView
from backend.view_types.sheet import SheetView
from content.wording import Reader
from rules.engine.combat import sides
from rules.engine.language.phrases import Value, joined
from rules.engine.play import Event
from rules.engine.sight import Viewer

_ROSTER = 16
_LONGEST_PLAN = 60
_NAMED = 6


def mentions(members: Iterable[Member]) -> str:
    return ", ".join(
        f'<a href="tg://user?id={m.user_id}">{plain(m.name)}</a>' for m in dict.fromkeys(members)
    )


def creature_line(creature: CreatureView, *, up: bool = False) -> str:
    sign = creature_emoji(creature["side"], down=not creature["health"], dead=creature["dead"])
    mark = "⭐" if up else sign
    facts = _dotted(creature["name"], creature["cell"], creature["vitals"], *creature["statuses"])
    return f"{mark} {plain(facts, 200)}" + (" 👁" if creature["hidden"] else "")


def standing(
    table: Table, campaign: Campaign, viewer: Viewer, read: Reader, me: Member | None = None
) -> list[str]:
    """Who stands where, what the creature that is up has left, and whom the table waits for."""
    return [
        *roster(campaign, viewer, read),
        "",
        *means(campaign, viewer, read),
        *questions(campaign, viewer, read),
        *waiting(table, campaign, viewer, read, me),
    ]


def roster(campaign: Campaign, viewer: Viewer, read: Reader) -> list[str]:
    scene = views.scene(campaign, viewer, read.language)
    if not (fight := scene["fight"]):
        return []
    creatures = {creature["id"]: creature for creature in scene["creatures"]}
    order, current = fight["order"], fight["current"]
    first = max(0, min(order.index(current) if current in order else 0, len(order) - _ROSTER))
    lines = []
    for name in order[first : first + _ROSTER]:
        plan = fight["plans"].get(name)
        line = creature_line(creatures[name], up=name == current)
        lines.append(f"{line} · 📝 {plain(plan, _LONGEST_PLAN)}" if plan else line)
    if len(order) > _ROSTER:
        lines.append(plain(read.say("and-more", count=len(order) - _ROSTER)))
    return lines


def who_is_ready(campaign: Campaign, viewer: Viewer, read: Reader) -> list[str]:
    """Who has planned, once anyone has."""
    line = read(roll_call.line(campaign, viewer))
    return [plain(line, 300)] if line else []


def means(campaign: Campaign, viewer: Viewer, read: Reader) -> list[str]:
    """What the creature that is up has left, apart from what its line in the roster says."""
    scene = views.scene(campaign, viewer, read.language)
    if not (fight := scene["fight"]):
        return []
    lines = []
    if lucky := [die["label"] for die in fight["dice"] if die["state"] == "lucky"]:
        lines.append(plain(read.say("dice-left", dice=", ".join(lucky)), 300))
    if advised := [_wanted(die, read) for die in fight["dice"] if die["advised"]]:
        lines.append(plain(read.say("dice-advised", dice=", ".join(advised)), 300))
    up = next((creature for creature in scene["creatures"] if creature["id"] == fight["current"]), None)
    said = {*up["vitals"].split(", "), *up["statuses"]} if up else set()
    for line in fight["tray"]:
        if facts := [fact for fact in line.split(" · ") if fact not in said]:
            lines.append(plain(_dotted(*facts), 300))
    if not campaign.sight(viewer).fight.turn:
        lines.append(plain(read.say("gm-plays-in-private")))
    return lines


def _wanted(die: PoolDieView, read: Reader) -> str:
    return f"{die['label']} ({read.say('die-needs', faces=die['needs'])})" if die["needs"] else die["label"]


def questions(campaign: Campaign, viewer: Viewer, read: Reader) -> list[str]:
    asked = views.scene(campaign, viewer, read.language)["questions"]
    return [f"❓ {plain(question['prompt'], 300)}" for question in asked]


def waiting(
    table: Table,
    campaign: Campaign,
    viewer: Viewer,
    read: Reader,
    me: Member | None = None,
    *,
    ages: bool = True,
) -> list[str]:
    """Whom the table waits for and since when, by `me`'s clock. With nothing asked, it waits for the GM."""
    now, running = table.clock(), timers.of_campaign(table.db, campaign.id)
    awaited = waits.of(campaign, viewer)
    if not awaited and waits.due_in(campaign):
        return []
    people = [member for wait in awaited for member in wait.people(campaign)] if awaited else campaign.gms
    if not people:
        return [plain(read.say("no-gm-left"))]
    own = [running[wait.key] for wait in awaited if wait.key in running]
    newest = None if own else log.newest(table.db, campaign.row)
    since = min((timer.since for timer in own), default=newest.at if newest else now)
    hours = Hours.of(me, campaign.members.values())
    facts = [moment(read, "wait-since", since, hours)]
    if ages and now - since >= 60:
        facts[0] += f" ({plain(read(show_seconds(now - since)))})"
    if due := [timer.due_at for timer in own if timer.due_at]:
        facts.append(moment(read, "wait-due", min(due), hours))
    lines = [f"{plain(read.say('waiting-for'))} {mentions(people[:_ROSTER])} 🕓 {_dotted(*facts)}"]
    if campaign.row.settings.paused:
        lines.append(f"⏸ {plain(read.say('pace-paused'))}")
    return [*lines, *who_is_ready(campaign, viewer, read)]


def heading(campaign: Campaign, viewer: Viewer, read: Reader) -> str:
    sight = campaign.sight(viewer)
    if not sight.in_fight:
        return bold(read(sight.scene.title))
    if sight.current is None:
        return bold(read.say("turn-of-gm", round=sight.fight.round))
    if not sight.current.hidden and len(able := sides.may_act(sight)) > 1 and sight.current.side == "party":
        names = joined(*(creature.name for creature in able[:_NAMED]), "…" if able[_NAMED:] else "")
        return bold(read.say("turn-of-side", round=sight.fight.round, who=names))
    return bold(read.say("turn-began", round=sight.fight.round, who=sight.current.name))


def sheet(view: SheetView) -> list[str]:
    lines = [_dotted(bold(view["name"]), plain(view["subtitle"]))]
    meters = [
        f"{m['label']} {m['value']}/{m['maximum']}" + (m["note"] and f" ({m['note']})")
        for m in view["meters"]
    ]
    lines.append(plain(" · ".join(meters)))
    if view["statuses"]:
        lines.append(plain("⚠️ " + ", ".join(view["statuses"])))
    for section in view["sections"]:
        within, between = (" ", " · ") if section["layout"] != "lines" else (": ", "\n")
        stats = [
            within.join(filter(None, (stat["label"], stat["value"])))
            + _aside(stat["note"], is_grade=section["layout"] == "tracks")
            for stat in section["stats"]
        ]
        lines += ["", bold(section["title"]), plain(between.join(stats))]
    return lines


def _aside(note: str, *, is_grade: bool) -> str:
    """Of a stat's note, the chat has room for a pin and for a track's named grade."""
    if "📌" in note:
        return " 📌"
    return f" ({note})" if note and is_grade else ""


def inventory(view: SheetView) -> list[str]:
    lines = [_dotted(f"🎒 {bold(view['name'])}", plain(view["load"])), f"🪙 {plain(view['purse'])}"]
    for place in view["inventory"]:
        lines += ["", bold(place["place"])]
        for item in place["items"]:
            count = f" ×{item['count']}" if item["count"] > 1 else ""
            detail = item["detail"] and f" — <i>{plain(item['detail'])}</i>"
            lines.append(plain(f"• {item['name']}{count}") + detail)
    return lines


def log_entry(entry: EntryView, read: Reader, longest: int = 600) -> str:
    text = excerpt("\n".join(entry["html"]), longest)
    if entry["secret"] and not text.startswith("🤫"):
        text = f"🤫 {text}"
    if entry.get("withdrawable"):
        return quotes.mark(entry["id"], read, text)
    return f"<s>{text}</s>" if entry["undone"] else text


def group_line(campaign: Campaign, viewer: Viewer) -> list[str]:
    """Which group a message is about. With one group in view, that goes without saying."""
    sight = campaign.sight(viewer)
    return _group_line(campaign, sight.group_name) if sight.is_split else []


def group_line_of(campaign: Campaign, events: Iterable[Event]) -> list[str]:
    name = next((event.group for event in events if not event.gm_only), "")
    return _group_line(campaign, name) if name and campaign.sight(PARTY).is_split else []


def _group_line(campaign: Campaign, name: Value) -> list[str]:
    return [f"📍 <i>{plain(campaign.group_reader(name), 120)}</i>"]


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
