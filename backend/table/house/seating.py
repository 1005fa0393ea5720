"""Who sits at the table and plays whom."""

from collections.abc import Iterable

from backend.store.campaigns import Member
from backend.table.house.sitting import Sitting
from rules.core import staging
from rules.core.actions.fight import Enlist
from rules.core.names import by_prefix, clean_name, exactly
from rules.core.phrases import Refusal, joined
from rules.core.sight import Sight, Viewer
from rules.core.world import Creature, by_name

#: That a player takes unaided. The GM may hand over more.
MOST_CHARACTERS = 8


def players(members: Iterable[Member]) -> list[Member]:
    return [member for member in members if member.role == "player"]


def is_full(sitting: Sitting) -> bool:
    return 0 < sitting.customs.seats <= len(players(sitting.members.values()))


def wished(sitting: Sitting, member: Member, typed: str) -> Creature | None:
    """The free character of that name, or None if it is a name for a new one."""
    name, play = clean_name(typed), sitting.play
    known = Sight.of(play.ruleset, play.world, Viewer())
    present = [c for c in known.world.creatures.values() if c.hero or c.scene == known.scene_id]
    unseen: list[Creature] = [c for c in play.world.creatures.values() if c.hero and not known.find(c.id)]
    if apart := exactly(name, by_name(unseen)):
        if apart[0].hidden or _obstacle(sitting, member, apart[0]):
            raise Refusal("name-taken", name=apart[0].name)
        return apart[0]
    free = [c for c in present if c.hero and not _obstacle(sitting, member, c)]
    found = exactly(name, by_name(present)) or by_prefix(name, by_name(free))
    if len(found) > 1:
        raise Refusal("word-ambiguous", text=name, choices=joined(*(creature.name for creature in found)))
    if found and (obstacle := _obstacle(sitting, member, found[0])):
        raise obstacle
    return found[0] if found else None


def need_share(sitting: Sitting, member: Member, typed: str) -> None:
    """Those kept for someone who left count too, or leaving and coming back would get round it."""
    kept = {name for name, user_id in sitting.customs.kept.items() if user_id == member.user_id}
    own = (member.creatures | kept) & sitting.play.world.creatures.keys()
    hero = wished(sitting, member, typed)
    if member.role != "gm" and len(own) >= MOST_CHARACTERS and not (hero and hero.id in own):
        raise Refusal("too-many-characters", limit=MOST_CHARACTERS)


def needs_leave(sitting: Sitting, member: Member, typed: str) -> bool:
    """Whoever took a character in a hidden group would be told all that it does, so the GM decides."""
    play, hero = sitting.play, wished(sitting, member, typed)
    known = Sight.of(play.ruleset, play.world, Viewer())
    return hero is not None and member.role != "gm" and not known.find(hero.id)


def claim(sitting: Sitting, member: Member, typed: str) -> None:
    """Take the free character of that name, or make a new one."""
    play, hero = sitting.play, wished(sitting, member, typed)
    first = len(play.events)
    if hero is None:
        hero = staging.add_hero(play, clean_name(typed))
        if play.in_fight:
            sitting.then.append(Enlist(creature=hero.id))
    seat(sitting, member, hero)
    play.events.insert(first, play.events.pop())


def seat(sitting: Sitting, member: Member, creature: Creature) -> None:
    vacate(sitting, creature.id)
    member = sitting.members[member.user_id]
    sitting.change(
        member,
        role="gm" if member.role == "gm" else "player",
        creatures=member.creatures | {creature.id},
        habits=member.habits.but(wish=""),
    )
    sitting.play.tell("joined", player=member.name, who=creature.name)


def vacate(sitting: Sitting, creature_id: str) -> None:
    for member in list(sitting.members.values()):
        sitting.change(member, creatures=member.creatures - {creature_id})
    kept = {name: user_id for name, user_id in sitting.customs.kept.items() if name != creature_id}
    sitting.customs = sitting.customs.but(kept=kept)


def keep(sitting: Sitting, creature: Creature, for_user: int = 0) -> None:
    """It passes to the GM, and no newcomer can take it."""
    vacate(sitting, creature.id)
    sitting.customs = sitting.customs.but(kept={**sitting.customs.kept, creature.id: for_user})
    sitting.play.tell("seat-kept", who=creature)


def unseat(sitting: Sitting, member: Member, *, removed: bool = False) -> None:
    play = sitting.play
    play.tell("member-removed" if removed else "member-left", player=member.name)
    for creature_id in sorted(member.creatures):
        if creature := play.find(creature_id):
            keep(sitting, creature, 0 if removed else member.user_id)
    del sitting.members[member.user_id]
    if member.role == "gm" and not any(other.role == "gm" for other in sitting.members.values()):
        play.tell("no-gm-left")


def _obstacle(sitting: Sitting, member: Member, creature: Creature) -> Refusal | None:
    if not creature.hero:
        return Refusal("name-taken", name=creature.name)
    if player := next((m for m in sitting.members.values() if creature.id in m.creatures), None):
        return Refusal("character-taken", who=creature.name, player=player.name)
    if member.role != "gm" and sitting.customs.kept.get(creature.id, member.user_id) != member.user_id:
        return Refusal("character-kept", who=creature.name)
    return None
