"""What ranks cost, what a character has to spend on them, and how the journal's quests earn it more."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from rules.engine.display.pages import Block, Row
from rules.engine.language.phrases import Phrase, Value, joined, say
from rules.engine.referee.permits import is_waived
from rules.farlands.book import PARAMETERS
from rules.farlands.character import harm
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import living_heroes
from rules.farlands.homebrew import lookups
from rules.farlands.presets import POOLS, Calling, Pool
from rules.farlands.state import Fighter, GamePlay, GameSight, Plan
from rules.features.journal.hooks import JournalHooks

HIGHEST_RANK, HIGHEST_LEVEL = 20, 30
_PARAMETER_POINTS = 3


class Trait(NamedTuple):
    """A parameter, a proficiency or a skill."""

    pool: Pool
    name: Value


def traits(profile: Profile) -> dict[str, Trait]:
    skills = [(key, check) for key, check in profile.checks.items() if check.kind == "skill"]
    return {
        **{key: Trait("parameters", say(f"farlands-{key}")) for key in PARAMETERS},
        **{key: Trait("proficiencies", name) for key, name in lookups.proficiencies(profile.sight).items()},
        **{key: Trait("skills", c.name) for key, c in skills if "variant" not in c.tags},
    }


def price(rank: int) -> int:
    """The points that it costs to go from this rank to the next."""
    return max(1, rank)


def worth(rank: int) -> int:
    return sum(price(lower) for lower in range(rank))


def ranked(profile: Profile, ranks: Mapping[str, int]) -> Fighter:
    """The fighter with these ranks. It keeps its own copy of a skill that was made up for another."""
    me, known = profile.fighter, traits(profile)
    pools = {pool: dict(getattr(me, pool)) for pool in POOLS}
    for key, rank in ranks.items():
        pools[known[key].pool][key] = rank
    borrowed = {key: skill for key, skill in lookups.made_up_skills(profile.sight).items() if key in ranks}
    return me.but(**pools, own_skills={**borrowed, **me.own_skills})


def per_level(calling: Calling) -> dict[Pool, int]:
    return {
        "parameters": _PARAMETER_POINTS,
        "proficiencies": calling.proficiency_points,
        "skills": calling.skill_points,
    }


class Build:
    """A character's planned ranks, with the points that they leave and the limits on them."""

    def __init__(self, sight: GameSight, fighter: Fighter) -> None:
        self.sight, self.fighter = sight, fighter
        self.profile = Profile(sight, fighter)
        self.traits = traits(self.profile)
        self.is_new = fighter.stage != "approved"
        self.calling_key = (self.is_new and fighter.plan.calling) or fighter.calling
        self.calling = lookups.calling(sight, self.calling_key)

    def rank(self, key: str) -> int:
        return int(getattr(self.fighter, self.traits[key].pool).get(key, 0))

    def planned(self, key: str) -> int:
        return max(0, min(HIGHEST_RANK, self.rank(key) + self.fighter.plan.changes.get(key, 0)))

    @property
    def cap(self) -> int:
        is_capped = self.is_new and self.fighter.level == 1 and not is_waived(self.fighter, "skill")
        return self.sight.options.creation_cap if is_capped else HIGHEST_RANK

    def _budget(self, pool: Pool) -> int:
        if not self.is_new:
            spent = sum(worth(self.rank(key)) for key, trait in self.traits.items() if trait.pool == pool)
            return spent + self.fighter.points.get(pool, 0)
        gain = per_level(self.calling)[pool]
        first = self.sight.options.creation_points if pool == "parameters" else 2 * gain
        return first + gain * (self.fighter.level - 1)

    @cached_property
    def left(self) -> dict[Pool, int]:
        left = {pool: self._budget(pool) for pool in POOLS}
        for key, trait in self.traits.items():
            left[trait.pool] -= worth(self.planned(key))
        return left

    def why_not(self, key: str, by: int) -> Phrase | None:
        """What forbids this change of the plan."""
        (pool, name), now = self.traits[key], self.planned(key)
        if by < 0:
            floor = 0 if self.is_new or is_waived(self.fighter, "skill") else self.rank(key)
            if now + by < floor:
                return say("farlands-rank-floor", name=name, rank=floor).waivable("skill")
            return None
        if now + by > self.cap:
            return say("farlands-rank-cap", name=name, rank=self.cap).waivable("skill")
        if (cost := worth(now + by) - worth(now)) > self.left[pool] and not is_waived(self.fighter, "price"):
            left = max(0, self.left[pool])
            return say("farlands-too-few-points", name=name, cost=cost, left=left).waivable("price")
        return None

    @property
    def fault(self) -> Phrase | None:
        """What forbids confirming the plan."""
        for pool, left in self.left.items():
            if left < 0 and not is_waived(self.fighter, "price"):
                name = say(f"farlands-points-{pool}")
                return say("farlands-overspent", pool=name, over=-left).waivable("price")
        high = next((t.name for key, t in self.traits.items() if self.planned(key) > self.cap), None)
        return say("farlands-rank-cap", name=high, rank=self.cap).waivable("skill") if high else None

    def plan_for(self, ranks: Mapping[str, int], calling: str) -> Plan:
        changes = {key: ranks.get(key, 0) - self.rank(key) for key in self.traits}
        return Plan(calling=calling, changes={key: by for key, by in changes.items() if by})

    @property
    def changed(self) -> dict[str, int]:
        return {key: self.planned(key) for key in self.traits if self.planned(key) != self.rank(key)}

    @cached_property
    def result(self) -> Fighter:
        """The character with the plan carried out. A new one's class brings its cards."""
        me = ranked(self.profile, self.changed).but(calling=self.calling_key, plan=Plan())
        if not self.is_new:
            return me.but(points={pool: max(0, left) for pool, left in self.left.items()}, levelled=False)
        others = {*lookups.calling(self.sight, self.fighter.calling).cards, *self.calling.cards}
        own = (self.sight.book.cards[key] for key in self.calling.cards)
        return me.but(cards=(*(card for card in me.cards if card.key not in others), *own))


def carry_out(play: GamePlay, build: Build) -> None:
    """Moving a new character's points away and back restores neither health nor mana."""
    before, now = build.fighter, play.put(build.result)
    if not build.is_new:
        harm.follow_maxima(play, before)
        return
    was, profile = Profile(play, before), Profile(play, now)
    health, health_owed = _moved(now.health, profile.max_health - was.max_health, now.health_owed, least=1)
    mana, mana_owed = _moved(now.mana, profile.max_mana - was.max_mana, now.mana_owed, least=0)
    play.change(now, health=now.health and health, health_owed=health_owed, mana=mana, mana_owed=mana_owed)
    harm.notice(play, before)


def _moved(value: int, by: int, owed: int, least: int) -> tuple[int, int]:
    """A number after its maximum has moved, and how much of it is then owed."""
    if by >= 0:
        return value + max(0, by - owed), max(0, owed - by)
    lowered = max(min(least, value), value + by)
    return lowered, owed + lowered - (value + by)


def level_up(play: GamePlay, fighter: Fighter) -> None:
    before = play.fresh(fighter)
    if before.level >= HIGHEST_LEVEL:
        return
    gains = per_level(lookups.calling(play, before.calling))
    points = {pool: before.points.get(pool, 0) + gain for pool, gain in gains.items()}
    now = play.change(before, level=before.level + 1, quests=0, points=points, levelled=True)
    was, profile = Profile(play, before), Profile(play, now)
    health, mana = profile.max_health - was.max_health, profile.max_mana - was.max_mana
    play.tell("farlands-levelled", who=now, level=now.level, health=health, mana=mana, **gains)
    harm.follow_maxima(play, before)


def credit(play: GamePlay, fighter: Fighter) -> None:
    """Leaving a level takes as many quests as that level's number."""
    fighter = play.fresh(fighter)
    if fighter.quests + 1 >= fighter.level:
        level_up(play, fighter)
    else:
        fighter = play.change(fighter, quests=fighter.quests + 1)
        play.tell("farlands-quest-counted", who=fighter, done=fighter.quests, needed=fighter.level)


class FarlandsJournalHooks(JournalHooks):
    def reward_quest(self, play: GamePlay, heroes: Sequence[Fighter], amount: int) -> None:
        for hero in heroes:
            credit(play, hero)

    def quest_progress(self, sight: GameSight) -> Block:
        rows = [
            Row(
                joined(hero.name, say("farlands-level-of", level=hero.level)),
                f"{hero.quests}/{hero.level}",
                progress=(hero.quests, hero.level),
            )
            for hero in living_heroes(sight)
        ]
        return Block(say("farlands-to-next-level"), rows, say("farlands-quests-rule"))
