"""The values that the GM can set on a sheet."""

from collections.abc import Iterator

from rules.engine.display.sheet import SheetField
from rules.engine.language.phrases import Refusal, Sum, Value, say
from rules.engine.steps.choices import Option
from rules.farlands.book import PARAMETERS
from rules.farlands.character import harm
from rules.farlands.character.profile import Profile, short
from rules.farlands.experience import points
from rules.farlands.experience.points import HIGHEST_LEVEL, HIGHEST_RANK
from rules.farlands.homebrew import lookups
from rules.farlands.presets import POOLS
from rules.farlands.state import SIZES, Fighter, GamePlay

_POINTS = {f"{pool}_points": pool for pool in POOLS}


def _choice(key: str, value: str, labels: dict[str, Value]) -> SheetField:
    choices = [Option(choice, label, names=(choice,)) for choice, label in labels.items()]
    return SheetField(key, say(f"farlands-field-{key}"), labels.get(value, value), choices=choices)


def _yes_or_no(key: str, value: bool) -> SheetField:
    return _choice(key, "yes" if value else "no", {word: say(f"farlands-{word}") for word in ("yes", "no")})


def fields_of(profile: Profile) -> Iterator[SheetField]:
    me, sight = profile.fighter, profile.sight
    health, mana = say("farlands-health"), say("farlands-mana")
    yield SheetField("health", say("farlands-health-short"), me.health, (health,), maximum=profile.max_health)
    yield SheetField("mana", say("farlands-mana-short"), me.mana, (mana,), maximum=profile.max_mana)
    for key in PARAMETERS:
        yield SheetField(
            key, say(f"farlands-{key}"), me.rank(key), (short(key),), maximum=HIGHEST_RANK, group="parameters"
        )
    short_level = say("farlands-level-short")
    yield SheetField(
        "level", say("farlands-level"), me.level, (short_level,), minimum=1, maximum=HIGHEST_LEVEL
    )
    yield _choice("class", me.calling, {key: calling.name for key, calling in sight.book.classes.items()})
    for kind, name in lookups.proficiencies(sight).items():
        yield SheetField(kind, name, me.proficiencies.get(kind, 0), maximum=HIGHEST_RANK, group="skills")
    for skill, check in profile.checks.items():
        if check.kind == "skill" and "variant" not in check.tags:
            yield SheetField(skill, check.name, me.skills.get(skill, 0), maximum=HIGHEST_RANK, group="skills")
    extra = say("farlands-field-extra_health")
    yield SheetField("extra_health", extra, me.extra_health, minimum=-999, maximum=999)
    yield SheetField("natural_armour", say("farlands-hide"), me.natural_armour, maximum=HIGHEST_RANK)
    yield SheetField("slots", say("farlands-field-slots"), me.slots, maximum=30)
    yield SheetField("overkill", say("farlands-field-overkill"), me.overkill, maximum=9999)
    yield _choice("size", me.size, {size: say(f"farlands-size-{size}") for size in SIZES})
    yield _yes_or_no("night_vision", me.night_vision)
    yield _yes_or_no("studied", me.studied)
    yield _yes_or_no("dead", me.dead)
    if me.hero:
        yield SheetField("quests", say("farlands-field-quests"), me.quests, maximum=HIGHEST_LEVEL)
    if me.hero and me.stage == "approved":
        for field, pool in _POINTS.items():
            yield SheetField(field, say(f"farlands-points-{pool}"), me.points.get(pool, 0))


def overrule(play: GamePlay, fighter: Fighter, key: str, value: int | str) -> None:
    if key == "dead":
        if value == "yes":
            harm.die(play, fighter)
        else:
            play.change(fighter, dead=False, overkill=0)
        return
    if key in points.traits(Profile(play, fighter)):
        play.put(points.ranked(Profile(play, fighter), {key: int(value)}))
    elif pool := _POINTS.get(key):
        play.change(fighter, points={**fighter.points, pool: value})
    elif key in ("night_vision", "studied"):
        play.change(fighter, **{key: value == "yes"})
    else:
        play.change(fighter, **{"calling" if key == "class" else key: value})
    harm.follow_maxima(play, fighter)


def shift(play: GamePlay, fighter: Fighter, key: str, amount: int) -> None:
    if key == "health":
        if fighter.dead:
            raise Refusal("farlands-target-dead", who=fighter.name).waivable("target", "status")
        if amount < 0:
            harm.hurt(play, fighter, -amount)
        elif amount:
            harm.heal(play, fighter, Sum.of(amount))
        return
    if key in ("level", "quests") and fighter.hero and amount > 0:
        for _ in range(min(amount, HIGHEST_LEVEL)):
            (points.level_up if key == "level" else points.credit)(play, fighter)
        return
    field = next(field for field in fields_of(Profile(play, fighter)) if field.key == key)
    if isinstance(field.value, int):
        overrule(play, fighter, key, max(field.minimum, min(field.maximum, field.value + amount)))
