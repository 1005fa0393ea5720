"""Whom the table is waiting for, and the timers that go with each wait."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from backend.store.campaign import timers
from backend.store.campaign.campaigns import Member
from backend.store.campaign.timers import Timer
from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.table.deadlines.hours import Hours
from backend.table.faults import contained
from rules.engine.combat import due, sides
from rules.engine.language.phrases import Secret, Value, joined, say
from rules.engine.scene import groups
from rules.engine.sight import AnySight, Viewer
from rules.engine.state.world import Creature
from rules.features.plans import readiness
from rules.features.plans.actions import MakePlan
from rules.features.story.posted_scenes import posted_scene_of, yet_to_answer

GM = Viewer(gm=True)
#: Time to answer after waking up, after the server's downtime, and after the GM's undo.
GRACE = 3600
#: Time to finish a turn that one has begun.
_MID_TURN = 900
#: Even an absent player's turn stays on the screen for a moment.
_AWAY_DELAY = 60


@dataclass(frozen=True)
class Wait:
    key: str
    kind: Literal["turn", "question", "scene", "gm", "plan"]
    what: Value
    #: None if the table waits for a GM.
    player: Member | None = None
    creature: str = ""
    #: The id of the turn or the question, or the token of the scene.
    subject: str = ""
    #: An ally's turn has begun and must end first, so nobody is late.
    is_held: bool = False

    def people(self, campaign: Campaign) -> list[Member]:
        return [self.player] if self.player else campaign.gms


def of(campaign: Campaign, viewer: Viewer = GM) -> list[Wait]:
    """The waits of this viewer's group, as far as they know."""
    if not campaign.row.is_open:
        return []
    # Viewers who know the same share one world. It is kept with the list, so that no other gets its id.
    sight = campaign.sight(viewer)
    key = ("waits", id(sight.world), sight.scene_id)
    return campaign.once(key, lambda: (sight.world, _list(campaign, sight)))[1]


def everywhere(campaign: Campaign, viewer: Viewer = GM) -> list[Wait]:
    """The waits of every group that this viewer knows of."""

    def gather() -> list[Wait]:
        known = groups.each(campaign.sight(viewer))
        return [wait for group in known for wait in of(campaign, replace(viewer, scene=group.group))]

    return campaign.once(("waits everywhere", viewer), gather)


def timed(campaign: Campaign) -> list[Wait]:
    """Every wait that has a timer. Plans hold up nobody yet, so they have one only for their reminder."""
    found = everywhere(campaign)
    if not campaign.row.settings.remind_after:
        return found
    # A hidden creature's turn must not change whom the group sees reminded.
    creatures = campaign.world.creatures
    turns = (w for w in found if w.kind == "turn" and w.creature and not creatures[w.creature].hidden)
    called = {(creatures[wait.creature].scene, wait.player) for wait in turns}
    lacking = ((scene, wait) for scene in campaign.world.scenes for wait in for_plans(campaign, scene))
    return [*found, *(wait for scene, wait in lacking if (scene, wait.player) not in called)]


def for_plans(campaign: Campaign, scene_id: str) -> list[Wait]:
    """One wait for each player, and one for the GMs, whose plans this group's round still lacks."""
    whole = campaign.whole(scene_id)
    if not (campaign.row.is_open and campaign.has_action(MakePlan)):
        return []
    late: dict[Member | None, list[Creature]] = {}
    for creature in readiness.unplanned(whole):
        late.setdefault(campaign.player_of(creature.id), []).append(creature)
    return [
        Wait(
            f"plan:{scene_id}:{whole.fight.round}:{player.user_id if player else 0}",
            "plan",
            say("wait-plan", round=whole.fight.round, who=joined(*(creature.name for creature in own))),
            player,
            own[0].id,
        )
        for player, own in late.items()
    ]


def due_in(campaign: Campaign) -> dict[str, due.Due]:
    """What is about to play itself, by its turn or question. Nobody is waited for on those."""
    if not campaign.row.is_open or campaign.row.settings.paused or campaign.is_sealed:
        return {}
    whole = campaign.whole(campaign.world.settings.scene)
    return campaign.once("due", lambda: contained("due", lambda: due.everywhere(whole), dict))


def _list(campaign: Campaign, sight: AnySight) -> list[Wait]:
    found: list[Wait] = []

    def add(kind: Literal["turn", "question", "scene"], name: str, what: Value, creature: str) -> None:
        if name in due_in(campaign):
            return
        if due.is_paused(sight) and name == due.open_turn(sight.fight):
            found.append(Wait(f"pause:{name}", "gm", say("wait-chain-paused")))
            return
        player = campaign.player_of(creature)
        # With the player in the key, the clock starts afresh for whoever is handed the creature.
        key = f"{kind}:{name}:{creature}:{player.user_id if player else 0}"
        if kind == "turn" and creature and sides.is_on(sight) and name == sides.open_turn(sight).id:
            key = _key_in_run(sight, creature, player)
        found.append(Wait(key, kind, what, player, creature, name))

    for question in sight.scene.questions:
        what = say("wait-question", prompt=question.prompt)
        add("question", question.id, what, "" if question.for_gm else question.creature)
    if sight.in_fight and not sight.blocking_question:
        up = sight.current
        open_turn = sight.fight.interrupted if up and up.hidden else None
        code = "wait-owed-turn" if open_turn else "wait-turn"
        what = say(code, who=up.called) if up else say("wait-gm-turn")
        add("turn", sight.fight.turn, what, up.id if up else "")
        if open_turn:
            seen = sight.find(open_turn.creature or "")
            what = say("wait-turn", who=seen.called) if seen else say("wait-gm-turn")
            add("turn", open_turn.id, what, seen.id if seen else "")
    if sides.is_on(sight):
        found += _allies(campaign, sight)
    if (hold := sight.scene.hold) and hold.call:
        why = Secret(secret=hold.call, otherwise=say("wait-hold"))
        found.append(Wait(f"hold:{sight.scene_id}", "gm", why))
    if posted := posted_scene_of(sight):
        late = [hero for m in campaign.members.values() for hero in yet_to_answer(sight, posted, m.creatures)]
        for hero in late:
            add("scene", posted.token, say("wait-scene", who=hero.name), hero.id)
        if not late:
            found.append(Wait(f"scene:{posted.token}", "gm", say("wait-all-answered")))
    return found


def _allies(campaign: Campaign, sight: AnySight) -> Iterator[Wait]:
    """The players who need not wait for whoever is up, and the GM for a turn that was set aside."""
    whole = campaign.whole(sight.scene_id)
    is_held, turn = len(sides.may_act(sight)) < 2, sides.open_turn(sight).id
    for ally in sides.awaited(sight)[1:]:
        player = campaign.player_of(ally.id)
        is_asked = player or ally.id in sight.fight.aside
        if is_asked and (campaign.row.settings.paused or not due.will_play(whole, ally)):
            what = say("wait-side-turn", who=ally.name)
            yield Wait(_key_in_run(sight, ally.id, player), "turn", what, player, ally.id, turn, is_held)


def _key_in_run(sight: AnySight, creature: str, player: Member | None) -> str:
    """One wait lasts while the allies pass the turn among them, so a player has one call and one clock."""
    return f"turn:{sight.fight.round}:{creature}:{player.user_id if player else 0}"


def keep_time(
    db: Database, before: Campaign, after: Campaign, user_id: int, now: float, *, undoing: bool = False
) -> None:
    """Bring the timers in line with a change that this person made."""
    old, wanted = timers.of_campaign(db, after.id), timed(after)
    timers.drop(db, after.id, old.keys() - {wait.key for wait in wanted})
    if due_in(after):
        timers.put(db, after.id, Timer(timers.CHAIN, now, now, due_at=0))
    was, settings = before.row.settings, after.row.settings
    clocks = [(c.paused, c.bot_absent, c.remind_after, c.deadline) for c in (was, settings)]
    held = {wait.key for wait in everywhere(before) if wait.is_held}
    for wait in wanted:
        # What the GM has just taken back is not played again at once.
        timer = old.get(wait.key) or Timer(wait.key, now, now, now + GRACE if undoing else now)
        earlier = before.members.get(wait.player.user_id) if wait.player else None
        came_back = earlier and wait.player and earlier.is_away(now) and not wait.player.is_away(now)
        if clocks[0] != clocks[1] or came_back:
            timer = replace(timer, counts_from=now, stage="waiting")
        if wait.key in held and wait.player and not wait.player.is_away(now):
            timer = replace(timer, not_before=max(timer.not_before, now + GRACE))
        if wait.player and wait.player.user_id == user_id and not wait.player.is_away(now):
            until = now + _MID_TURN if wait.key in old else now
            timer = replace(timer, not_before=max(timer.not_before, until))
        if (timer := planned(after, wait, timer, now)) != old.get(wait.key):
            timers.put(db, after.id, timer)


def hours_of(campaign: Campaign, wait: Wait) -> Hours:
    return Hours.of(next(iter(wait.people(campaign)), None), campaign.members.values())


def planned(campaign: Campaign, wait: Wait, timer: Timer, now: float) -> Timer:
    """The timer with the times of its reminder and its deadline. A GM is reminded, but has no deadline."""
    settings, people = campaign.row.settings, wait.people(campaign)
    timer = replace(timer, remind_at=None, due_at=None)
    if settings.paused or settings.bot_absent or timer.stage == "overdue" or wait.is_held or not people:
        return timer
    has_deadline = wait.kind != "plan"
    if has_deadline and wait.player and wait.player.is_away(now):
        return replace(timer, due_at=max(timer.counts_from + _AWAY_DELAY, timer.not_before))
    hours = hours_of(campaign, wait)
    if has_deadline and settings.deadline and wait.player:
        due = max(timer.counts_from + settings.deadline * 60, timer.not_before)
        timer = replace(timer, due_at=hours.awake(due) + (GRACE if hours.is_quiet(due) else 0))
    if settings.remind_after and timer.stage == "waiting":
        back = min(member.settings.away_until for member in people)
        remind = max(timer.counts_from + settings.remind_after * 60, back)
        if remind < now:
            # Kept in the timer, so that a clock which is put back can be seen to have been ahead.
            remind, timer = now, replace(timer, not_before=max(timer.not_before, now))
        remind = hours.awake(remind)
        if timer.due_at is None or remind < timer.due_at:
            timer = replace(timer, remind_at=remind)
    return timer
