"""Starting, joining, leaving, moving and closing a campaign in its group. These are logged, never undone."""

import logging
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from backend.store.campaign import arrivals, campaigns, log, shares
from backend.store.campaign.campaigns import CampaignRow, Member
from backend.store.campaign.settings import MemberSettings
from backend.store.chat import languages
from backend.store.database import Database, DiskFull
from backend.table import games
from backend.table.campaign import PARTY, Campaign
from backend.table.integrity import salvage
from backend.table.members import seats
from backend.table.table import Change, Table
from backend.table.table_action import TableEdit
from content.wording import language_of, text_of
from rules.engine import decision
from rules.engine.language.names import clean_name, visible
from rules.engine.language.phrases import Language, Refusal, say
from rules.engine.play import Event, Play
from rules.engine.scene import groups
from rules.engine.sight import Viewer
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Forbidden
from rules.features.adventure import prepared
from rules.features.adventure.demo import stage_demo
from rules.features.random_tables.actions import RollTable
from rules.features.random_tables.records import FOR_NEW_CAMPAIGNS

logger = logging.getLogger(__name__)

MOST_MEMBERS = 100


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    language: Language
    #: Telegram often leaves a person's language out.
    is_language_guessed: bool = False

    @classmethod
    def of_telegram(cls, user_id: int, first_name: str, username: str, language_code: str | None) -> "Person":
        """Telegram allows a first name in which nothing shows."""
        name = visible(first_name) or username or f"id{user_id}"
        return cls(user_id, name, language_of(language_code), not language_code)


def with_language(db: Database, person: Person, campaign_id: str | None = None) -> Person:
    """If Telegram named no language: the last that it named, or else this or their current campaign's."""
    if not person.is_language_guessed:
        return person
    if known := languages.find(db, person.id):
        return replace(person, language=known)
    own = (row for row, _ in campaigns.of_user(db, person.id))
    row = campaigns.find(db, campaign_id or "") or next(own, None)
    return replace(person, language=row.language) if row else person


def start(table: Table, gm: Person, chat_id: int, thread_id: int, game: str, *, demo: bool) -> Campaign:
    if campaigns.open_in_chat(table.db, chat_id, thread_id):
        raise Refusal("campaign-already-open")
    shares.need_place(table.db, gm.id)
    ruleset = games.ruleset(game)
    world = decision.new_world(ruleset, text_of(game), table.chance)
    # The field's default is for stored campaigns, which keep their fog by hand until the GM switches.
    world = world.but(settings=world.settings.but(sight=True))
    play = Play(ruleset, world, Viewer(gm=True), table.chance)
    if ruleset.has(RollTable):
        play.keep(FOR_NEW_CAMPAIGNS)
    play.tell("campaign-started", game=say(game), gm=gm.name)
    if demo:
        decision.conclude(play, partial(stage_demo, language=gm.language))
    title = play.scene.title.read(gm.language)
    row = CampaignRow(
        table.chance.new_id(), game, title, gm.language, chat_id, thread_id, True, table.clock(), owner=gm.id
    )
    member = replace(_newcomer(table, gm), role="gm")
    campaign = Campaign(row, {gm.id: member}, play.world)
    with table.db.transaction():
        campaigns.add(table.db, row)
        campaigns.put_member(table.db, row.id, member)
        campaigns.put_entities(table.db, row.id, dict(play.world.entities()))
        entry = table.new_entry(member, "newgame", play.events)
        return table.commit(Change(campaign, campaign, entry, "group-command")).after


def adopt(table: Table, gm: Person, chat_id: int, thread_id: int, code: str) -> Campaign:
    """Go on here with a campaign that has been imported."""
    if campaigns.open_in_chat(table.db, chat_id, thread_id):
        raise Refusal("campaign-already-open")
    with table.db.transaction():
        if not arrivals.is_waiting(table.db, code) or not (row := campaigns.find(table.db, code)):
            raise Refusal("import-code-unknown")
        shares.need_place(table.db, gm.id, code)
        row = replace(
            row, chat_id=chat_id, thread_id=thread_id, is_open=True, owner=gm.id, adopted_at=table.clock()
        )
        arrivals.settle(table.db, row)
        member = replace(_newcomer(table, gm), role="gm")
        campaigns.put_member(table.db, code, member)
        campaign = Campaign(row, {gm.id: member}, table.campaign(code).world)
        told = [Event(phrase=say("campaign-imported", title=row.title, gm=gm.name))]
        entry = table.new_entry(member, "import", told)
        return table.commit(Change(campaign, campaign, entry, "group-command")).after


def need_free_place(table: Table, chat_id: int, thread_id: int) -> None:
    if row := campaigns.find(table.db, campaigns.open_in_chat(table.db, chat_id, thread_id) or ""):
        raise Refusal("place-taken", title=row.title)


def relocate(
    table: Table, campaign: Campaign, gm_id: int, chat_id: int, thread_id: int, chat_title: str
) -> Campaign:
    """Go on in another topic or group, which must be free."""
    row = replace(campaign.row, chat_id=chat_id, thread_id=thread_id, chat_title=visible(chat_title))
    # People may be chatting in the new place, so it is not the story until the GM says so.
    row = replace(row, settings=row.settings.but(story_place=False, mechanics_topic=None))
    told = [Event(phrase=say("campaign-moved", title=row.title))]
    entry = table.new_entry(campaign.members[gm_id], "movehere", told)
    with table.db.transaction():
        campaigns.update(table.db, row, "chat_id", "thread_id", "chat_title")
        return table.commit(Change(campaign, replace(campaign, row=row), entry, "group-button")).after


def unclaimed(campaign: Campaign) -> list[Creature]:
    in_view = (creature for group in groups.each(campaign.sight(PARTY)) for creature in group.creatures)
    heroes = (c for c in in_view if c.hero and c.id not in campaign.row.settings.kept)
    return [*(hero for hero in heroes if not campaign.player_of(hero.id)), *_reserve(campaign)]


def join_as(table: Table, campaign: Campaign, person: Person, typed: str) -> Campaign:
    """Take the free character of that name or make a new one; where the GM decides, ask for it."""

    def change(edit: TableEdit) -> None:
        member = _come_in(table, edit, person)
        seats.check_character_limit(edit, member, typed)
        has_room = edit.settings.joining == "open" and not seats.is_full(edit)
        if (member.role != "watcher" or has_room) and not seats.needs_approval(edit, member, typed):
            seats.claim(edit, member, typed)
            return
        if edit.settings.joining == "closed":
            raise Forbidden("joining-is-closed")
        hero = seats.wished(edit, member, typed)
        wish = hero.name.read(campaign.row.language) if hero else clean_name(typed)
        if wish == member.settings.wish:
            raise Refusal("applied-already")
        edit.change_own_settings(wish=wish)
        code = "applied-at-full-table" if seats.is_full(edit) else "applied"
        edit.play.tell(code, player=member.name, who=wish)

    return table.edit(campaign, person.id, "join", change, "group-command").after


def take(table: Table, campaign: Campaign, person: Person, creature_id: str) -> Campaign:
    waiting = (hero for hero in _reserve(campaign) if hero.id == creature_id)
    hero = next(waiting, None) or campaign.sight(PARTY).find(creature_id)
    if hero is None or not hero.hero:
        raise Refusal("creature-unknown")
    return join_as(table, campaign, person, hero.name.read(campaign.row.language))


def watch(table: Table, campaign: Campaign, person: Person) -> Campaign:
    """Come in with no character, to follow the game or to be made a GM."""

    def change(edit: TableEdit) -> None:
        if person.id in edit.members:
            raise Refusal("member-already")
        edit.play.tell("role-set", player=_come_in(table, edit, person).name, role="watcher")

    return table.edit(campaign, person.id, "join", change, "group-command").after


def left_group(table: Table, campaign: Campaign, user_id: int) -> Campaign:
    if not (member := campaign.members.get(user_id)):
        return campaign
    change = partial(seats.unseat, member=member)
    return table.edit(campaign, user_id, "leave_table", change, "group-button").after


def set_bot_absent(table: Table, campaign: Campaign, *, absent: bool) -> Campaign:
    change = partial(TableEdit.change_settings, bot_absent=absent)
    return table.edit(campaign, log.THE_CLOCK, "bot_absent", change, "clock").after


def lose_mechanics_topic(table: Table, campaign: Campaign) -> None:
    """The topic is closed or deleted, so the mechanics return to the story."""

    def change(edit: TableEdit) -> None:
        edit.change_settings(mechanics_topic=None)
        edit.play.tell("mechanics-topic-lost")

    table.edit(campaign, log.THE_CLOCK, "mechanics_topic", change, "clock")


def take_over(table: Table, campaign: Campaign, owner: Person, gone: Collection[int]) -> None:
    """The group's owner becomes the GM, if every GM is among those who are `gone` from the group."""

    def change(edit: TableEdit) -> None:
        if present := [gm for gm in campaign.gms if gm.user_id not in gone]:
            raise Refusal("gm-still-here", gm=present[0].name)
        shares.need_place(table.db, owner.id, campaign.id)
        member = edit.members.setdefault(owner.id, _newcomer(table, owner))
        edit.change(member, role="gm", settings=member.settings.but(wish=""))
        for gm in campaign.gms:
            seats.unseat(edit, gm)
        edit.play.tell("role-set", player=member.name, role="gm")

    table.edit(campaign, owner.id, "takeover", change, "group-button")


def recognise(table: Table, campaign: Campaign, person: Person) -> None:
    """Follow a member's name and language in Telegram, which their private messages are worded in."""
    member = campaign.members.get(person.id)
    if member and (member.name, member.settings.language) != (person.name, person.language):
        changed = replace(member, name=person.name, settings=member.settings.but(language=person.language))
        campaigns.put_member(table.db, campaign.id, changed)
        table.db.after_commit(lambda: table.forget(campaign.id))


def name_chat(table: Table, chat_id: int, title: str) -> None:
    """Follow the group's name, by which lists tell campaigns apart."""
    for campaign_id in campaigns.name_chat(table.db, chat_id, visible(title)):
        table.db.after_commit(partial(table.forget, campaign_id))


def close(table: Table, campaign: Campaign, user_id: int) -> None:
    campaign.need_gm(user_id)
    try:
        _close(table, campaign, user_id)
    except (Refusal, DiskFull):
        raise
    except Exception:
        # The group must be able to start afresh, whatever is wrong with the state.
        logger.exception("Campaign %s is closed without its state", campaign.id)
        _close(table, salvage.sealed(campaign), user_id)


def _close(table: Table, campaign: Campaign, user_id: int) -> None:
    after = replace(campaign, row=replace(campaign.row, is_open=False))
    entry = table.new_entry(campaign.members[user_id], "endgame", [Event(phrase=say("campaign-ended"))])
    with table.db.transaction():
        campaigns.update(table.db, after.row, "is_open")
        table.commit(Change(campaign, after, entry, "group-button"))


def _reserve(campaign: Campaign) -> list[Creature]:
    return prepared.reserve(campaign.sight(Viewer(gm=True)))


def _come_in(table: Table, edit: TableEdit, person: Person) -> Member:
    if person.id not in edit.members:
        if edit.settings.joining == "closed":
            raise Forbidden("joining-is-closed")
        if len(edit.members) >= MOST_MEMBERS:
            raise Refusal("too-many-members", limit=MOST_MEMBERS)
        edit.members[person.id] = _newcomer(table, person)
    return edit.me


def _newcomer(table: Table, person: Person) -> Member:
    """A newcomer keeps the time zone and quiet hours of the campaign that they chose last."""
    known = MemberSettings()
    if others := campaigns.of_user(table.db, person.id):
        known = campaigns.members(table.db, others[0][0].id)[person.id].settings
    settings = MemberSettings(language=person.language, zone=known.zone, quiet=known.quiet)
    return Member(person.id, person.name, "watcher", settings=settings)
