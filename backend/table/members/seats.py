"""Who sits at the table and plays whom."""

from collections.abc import Iterable
from dataclasses import replace

from backend.store.campaign.campaigns import Member
from backend.table.table_action import TableEdit
from rules.engine.language.names import by_prefix, clean_name, exactly
from rules.engine.language.phrases import Refusal, joined
from rules.engine.sight import Sight, Viewer
from rules.engine.state.world import Creature, by_name
from rules.features.adventure.demo import add_hero
from rules.features.fight.actions import Enlist

#: How many characters a player may take unaided. The GM may hand over more.
MOST_CHARACTERS = 8


def players(members: Iterable[Member]) -> list[Member]:
    return [member for member in members if member.role == "player"]


def is_full(edit: TableEdit) -> bool:
    return 0 < edit.settings.seats <= len(players(edit.members.values()))


def wished(edit: TableEdit, member: Member, typed: str) -> Creature | None:
    """The free character of that name, or None if it is a name for a new one."""
    name, play = clean_name(typed), edit.play
    known = Sight.of(play.ruleset, play.world, Viewer())
    present = [c for c in known.world.creatures.values() if c.hero or c.scene == known.scene_id]
    unseen: list[Creature] = [c for c in play.world.creatures.values() if c.hero and not known.find(c.id)]
    if apart := exactly(name, by_name(unseen)):
        if apart[0].hidden or _obstacle(edit, member, apart[0]):
            raise Refusal("name-taken", name=apart[0].name)
        return apart[0]
    free = [c for c in present if c.hero and not _obstacle(edit, member, c)]
    found = exactly(name, by_name(present)) or by_prefix(name, by_name(free))
    if len(found) > 1:
        raise Refusal("word-ambiguous", text=name, choices=joined(*(creature.name for creature in found)))
    if found and (obstacle := _obstacle(edit, member, found[0])):
        raise obstacle
    return found[0] if found else None


def check_character_limit(edit: TableEdit, member: Member, typed: str) -> None:
    """Refuse one character too many. Those kept for a leaver count, or leaving would get round the limit."""
    kept = {name for name, user_id in edit.settings.kept.items() if user_id == member.user_id}
    own = (member.creatures | kept) & edit.play.world.creatures.keys()
    hero = wished(edit, member, typed)
    if member.role != "gm" and len(own) >= MOST_CHARACTERS and not (hero and hero.id in own):
        raise Refusal("too-many-characters", limit=MOST_CHARACTERS)


def needs_approval(edit: TableEdit, member: Member, typed: str) -> bool:
    """Whoever took a character in a hidden group would be told all that it does, so the GM decides."""
    play, hero = edit.play, wished(edit, member, typed)
    known = Sight.of(play.ruleset, play.world, Viewer())
    return hero is not None and member.role != "gm" and not known.find(hero.id)


def claim(edit: TableEdit, member: Member, typed: str) -> None:
    """Take the free character of that name, or make a new one."""
    play, hero = edit.play, wished(edit, member, typed)
    first = len(play.events)
    if hero is None:
        hero = add_hero(play, clean_name(typed))
        if play.in_fight:
            edit.then.append(Enlist(creature=hero.id))
    seat(edit, member, hero)
    play.events.insert(first, play.events.pop())


def seat(edit: TableEdit, member: Member, creature: Creature) -> None:
    vacate(edit, creature.id)
    member = edit.members[member.user_id]
    role = "gm" if member.role == "gm" else "player"
    creatures = member.creatures | {creature.id}
    edit.change(member, role=role, creatures=creatures, settings=member.settings.but(wish=""))
    edit.play.tell("joined", player=member.name, who=creature.name)


def vacate(edit: TableEdit, creature_id: str) -> None:
    for member in list(edit.members.values()):
        edit.change(member, creatures=member.creatures - {creature_id})
    kept = {name: user_id for name, user_id in edit.settings.kept.items() if name != creature_id}
    _set_kept(edit, kept)


def keep(edit: TableEdit, creature: Creature, for_user: int = 0) -> None:
    """The creature passes to the GM, and no newcomer can take it."""
    vacate(edit, creature.id)
    _set_kept(edit, {**edit.settings.kept, creature.id: for_user})
    edit.play.tell("seat-kept", who=creature)


def _set_kept(edit: TableEdit, kept: dict[str, int]) -> None:
    edit.row = replace(edit.row, settings=edit.settings.but(kept=kept))


def unseat(edit: TableEdit, member: Member, *, removed: bool = False) -> None:
    play = edit.play
    play.tell("member-removed" if removed else "member-left", player=member.name)
    for creature_id in sorted(member.creatures):
        if creature := play.find(creature_id):
            keep(edit, creature, 0 if removed else member.user_id)
    del edit.members[member.user_id]
    if member.role == "gm" and not any(other.role == "gm" for other in edit.members.values()):
        play.tell("no-gm-left")


def _obstacle(edit: TableEdit, member: Member, creature: Creature) -> Refusal | None:
    if not creature.hero:
        return Refusal("name-taken", name=creature.name)
    if player := next((m for m in edit.members.values() if creature.id in m.creatures), None):
        return Refusal("character-taken", who=creature.name, player=player.name)
    if member.role != "gm" and edit.settings.kept.get(creature.id, member.user_id) != member.user_id:
        return Refusal("character-kept", who=creature.name)
    return None
