"""Starting, joining and closing a campaign. These are logged, but never undone."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from backend.store import campaigns
from backend.store.campaigns import CampaignRow, Member
from backend.table import games
from backend.table.campaign import PARTY, Campaign
from backend.table.table import Change, Table
from content.wording import Reader
from rules.core import engine, staging
from rules.core.actions.fight import Enlist
from rules.core.choices import Forbidden
from rules.core.names import by_prefix, clean_name, exactly
from rules.core.phrases import Language, Refusal, Text, joined, say
from rules.core.play import Event, Play
from rules.core.sight import Viewer
from rules.core.world import Creature, by_name

_GM = Viewer(gm=True)


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    language: Language


def start(table: Table, gm: Person, chat_id: int, thread_id: int, game: str, *, demo: bool) -> Campaign:
    if campaigns.open_in_chat(table.db, chat_id, thread_id):
        raise Refusal("campaign-already-open")
    ruleset = games.ruleset(game)
    world = engine.new_world(
        ruleset, Text(ru=Reader("ru").say(game), en=Reader("en").say(game)), table.chance
    )
    play = Play(ruleset, world, _GM, table.chance)
    play.tell("campaign-started", game=say(game), gm=gm.name)
    if demo:
        engine.conclude(play, staging.stage_demo)
    title = play.scene.title.read(gm.language)
    row = CampaignRow(table.chance.new_id(), game, title, gm.language, chat_id, thread_id, True, time.time())
    member = Member(gm.id, gm.name, "gm")
    campaign = Campaign(row, {gm.id: member}, play.world)
    with table.db.transaction():
        campaigns.add(table.db, row)
        campaigns.put_member(table.db, row.id, member)
        campaigns.put_entities(table.db, row.id, dict(play.world.entities()))
        entry = table.new_entry(member, "newgame", play.events)
        return table.commit(Change(campaign, campaign, entry, "group-command")).after


def unclaimed(campaign: Campaign) -> list[Creature]:
    return [c for c in campaign.sight(PARTY).creatures if c.hero and not campaign.player_of(c.id)]


def join_as(table: Table, campaign: Campaign, person: Person, typed: str) -> Campaign:
    """Take the unclaimed character of that name, or make a new one."""
    name = clean_name(typed)
    present = campaign.sight(PARTY).creatures
    same = exactly(name, by_name(present))
    found = same or by_prefix(name, by_name(unclaimed(campaign)))
    if len(found) > 1:
        raise Refusal("word-ambiguous", text=name, choices=joined(*(creature.name for creature in found)))
    if found:
        return take(table, campaign, person, found[0].id)
    play = Play(campaign.ruleset, campaign.world, _GM, table.chance)
    hero = staging.add_hero(play, name)
    with table.db.transaction():
        campaign = _seat(table, campaign, replace(campaign, world=play.world), person, hero, play.events)
        if play.in_fight:
            # An entry of its own, since the turn order can be undone and membership cannot.
            play = engine.decide(
                campaign.ruleset, campaign.world, _GM, Enlist(creature=hero.id), table.chance
            )
            campaign = table.commit_play(campaign, person.id, "enlist", play, "group-command").after
    return campaign


def take(table: Table, campaign: Campaign, person: Person, creature_id: str) -> Campaign:
    hero = campaign.sight(PARTY).creature(creature_id)
    if not hero.hero:
        raise Refusal("name-taken", name=hero.name)
    if player := campaign.player_of(hero.id):
        raise Refusal("character-taken", who=hero.name, player=player.name)
    return _seat(table, campaign, campaign, person, hero)


def close(table: Table, campaign: Campaign, user_id: int) -> None:
    if not campaign.viewer(user_id).gm:
        raise Forbidden("gm-only")
    after = replace(campaign, row=replace(campaign.row, is_open=False))
    entry = table.new_entry(campaign.members[user_id], "endgame", [Event(phrase=say("campaign-ended"))])
    with table.db.transaction():
        campaigns.close(table.db, campaign.id)
        table.commit(Change(campaign, after, entry, "group-button"))


def _seat(
    table: Table,
    before: Campaign,
    after: Campaign,
    person: Person,
    hero: Creature,
    events: Sequence[Event] = (),
) -> Campaign:
    member = before.members.get(person.id) or Member(person.id, person.name, "player")
    member = replace(member, name=person.name, creatures=member.creatures | {hero.id})
    entry = table.new_entry(
        member, "join", [Event(phrase=say("joined", player=person.name, who=hero.name)), *events]
    )
    after = replace(after, members={**after.members, person.id: member})
    with table.db.transaction():
        campaigns.put_member(table.db, after.id, member)
        return table.commit(Change(before, after, entry, "group-command")).after
