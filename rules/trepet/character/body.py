"""What follows from a body's wounds and states: health, pain, and the gear that it can use."""

from rules.engine.language.phrases import Phrase, Sum, Text, say
from rules.engine.referee.permits import is_waived_now
from rules.engine.referee.pins import pinned
from rules.engine.scene.clock import DAY
from rules.trepet.book import Body, GameSight
from rules.trepet.character import traits
from rules.trepet.character.grades import Ban, Grade, Track
from rules.trepet.gear.items import DamageType, Gear
from rules.trepet.state import Fighter

TRAUMA = 3
AGONY, FAINTING_PAIN, DEADLY_PAIN = 6, 8, 10
#: So many ОР lost beside the worst wound add a level of pain.
_OTHER_WOUNDS = 4
_HUMAN_TORSO = 10


def body_of(sight: GameSight, fighter: Fighter) -> Body:
    return sight.book.bodies[fighter.body]


def parts_of(sight: GameSight, fighter: Fighter, kind: str) -> list[str]:
    return [key for key, part in body_of(sight, fighter).parts.items() if part.kind == kind]


def most_health(sight: GameSight, fighter: Fighter, part: str) -> int:
    trained = sight.book.classes[fighter.calling].toughness if fighter.calling else 0
    own = fighter.toughness.get(part, 0) + traits.bonus(sight, fighter, "health", part)
    return max(1, body_of(sight, fighter).parts[part].health + trained + own)


def health(sight: GameSight, fighter: Fighter, part: str) -> int:
    return max(0, most_health(sight, fighter, part) - fighter.wounds.get(part, 0))


def scarred_health(sight: GameSight, fighter: Fighter, part: str) -> int:
    """The maximum as it stands. With lasting wounds, each lost ОР has taken a half from it."""
    scarred = (fighter.scars.get(part, 0) + 1) // 2 if sight.options.lasting_wounds else 0
    return max(health(sight, fighter, part), most_health(sight, fighter, part) - scarred)


def health_line(sight: GameSight, fighter: Fighter, part: str) -> Phrase:
    name = body_of(sight, fighter).parts[part].name
    most = scarred_health(sight, fighter, part)
    return say("trepet-meter", name=name, value=health(sight, fighter, part), most=most)


def tier(sight: GameSight, fighter: Fighter, part: str) -> int:
    """1 Ушиб, 2 Перелом, 3 Травма: one for each full quarter lost."""
    lost = fighter.wounds.get(part, 0)
    return min(TRAUMA, 4 * lost // most_health(sight, fighter, part)) if lost else 0


def worst_tier(sight: GameSight, fighter: Fighter, kind: str) -> int:
    return max((tier(sight, fighter, part) for part in parts_of(sight, fighter, kind)), default=0)


def tier_name(level: int) -> Phrase:
    return say("trepet-tier", tier=level)


def _ache(sight: GameSight, fighter: Fighter, part: str) -> int:
    """The lost ОР that still hurt. A stump hurts one less with each day."""
    lost = fighter.wounds[part]
    if health(sight, fighter, part) or body_of(sight, fighter).parts[part].vital:
        return lost
    # A limb lost before the time was kept, or by another campaign's clock, has healed over.
    since = sight.scene.clock - fighter.maimed_at.get(part, -lost * DAY)
    return max(0, lost - since // DAY) if since >= 0 else 0


def _wound_pain(sight: GameSight, fighter: Fighter) -> int:
    """A torso larger than a human's, other than by class or trait, feels each wound less in proportion."""
    shape = body_of(sight, fighter)
    bulk = shape.parts["torso"].health + fighter.toughness.get("torso", 0)

    def felt(lost: int) -> int:
        return lost * _HUMAN_TORSO // max(_HUMAN_TORSO, bulk)

    aches = {part: _ache(sight, fighter, part) for part in fighter.wounds}
    total, worst = sum(aches.values()), max(aches.values(), default=0)
    if sight.options.summed_pain:
        return felt(total)
    # Only a wound to a vital part hurts enough to kill.
    gravest = max((ache for part, ache in aches.items() if shape.parts[part].vital), default=0)
    return max(felt(gravest), min(DEADLY_PAIN - 1, felt(worst + (total - worst) // _OTHER_WOUNDS)))


def full_pain(sight: GameSight, fighter: Fighter) -> Sum:
    if not fighter.feels_pain:
        return Sum.of(0)
    felt = Sum.of(_wound_pain(sight, fighter), say("trepet-from-wounds"))
    return pinned(fighter, "felt_pain", felt.plus(fighter.added_pain, say("trepet-from-gm")).at_least(0))


def pain(sight: GameSight, fighter: Fighter) -> int:
    """The pain in force. A living fighter's stays below the deadly level, in case it was spared."""
    if "felt_pain" in fighter.pins:
        return fighter.pins["felt_pain"]
    if not fighter.wounds and not fighter.added_pain:
        return 0
    return min(full_pain(sight, fighter).total, DEADLY_PAIN - fighter.alive)


def state_level(sight: GameSight, fighter: Fighter, key: str) -> int:
    return fighter.states.get(key, sight.book.states[key].start_level(sight.options.calm_start))


def grades(sight: GameSight, fighter: Fighter) -> tuple[tuple[Track, Grade], ...]:
    """What the states now do. A creature that is no hero has only those that the GM has set."""
    if fighter.hero:
        return sight.book.grades_at(tuple(fighter.states.items()), sight.options.calm_start)
    levels = ((sight.book.states[key], level) for key, level in fighter.states.items())
    return tuple((track, grade) for track, level in levels for grade in track.by_level[level])


def banned(sight: GameSight, fighter: Fighter, what: Ban) -> Text | None:
    """The name of a status or state that has this ban, if there is one."""
    if fighter.permit and is_waived_now(sight, fighter, "status"):
        return None
    effects = (sight.book.effects[status.key] for status in fighter.statuses)
    names = [effect.name for effect in effects if what in effect.bans]
    names += [grade.name or track.name for track, grade in grades(sight, fighter) if what in grade.bans]
    return names[0] if names else None


def arms_holding(sight: GameSight, fighter: Fighter, item: Gear) -> list[str]:
    if item.place != "held":
        return []
    arms = parts_of(sight, fighter, "arm")
    return arms if item.hands == 2 else [arm for arm in arms if arm == item.arm]


def is_arm_usable(sight: GameSight, fighter: Fighter, arm: str) -> bool:
    works = health(sight, fighter, arm) > 0 and not fighter.status("numb_arm", arm)
    return works or is_waived_now(sight, fighter, "status")


def has_hands(sight: GameSight, fighter: Fighter) -> bool:
    """False only for a body that had arms and has lost them all."""
    arms = parts_of(sight, fighter, "arm")
    return not arms or any(health(sight, fighter, a) for a in arms) or is_waived_now(sight, fighter, "status")


def is_usable(sight: GameSight, fighter: Fighter, item: Gear) -> bool:
    if item.category in ("weapon", "tool") and banned(sight, fighter, "weapons"):
        return False
    return all(is_arm_usable(sight, fighter, arm) for arm in arms_holding(sight, fighter, item))


def is_in_use(sight: GameSight, fighter: Fighter, item: Gear) -> bool:
    return item.place in ("held", "worn") and is_usable(sight, fighter, item)


def weapons(sight: GameSight, fighter: Fighter) -> list[Gear]:
    return [item for item in fighter.items if item.damage and is_in_use(sight, fighter, item)]


def armour(sight: GameSight, fighter: Fighter, part: str, types: tuple[DamageType, ...]) -> int:
    """The best piece on the part, against whichever of the types it stops worst."""
    if fighter.pins and (key := f"armour_{part}") in fighter.pins:
        return fighter.pins[key]
    pieces = [item for item in fighter.items if part in item.covers and is_in_use(sight, fighter, item)]
    base = max((piece.armour for piece in pieces), default=0)
    by_type = (max((p.armour + p.against.get(kind, 0) for p in pieces), default=0) for kind in types)
    return min(by_type, default=base)
