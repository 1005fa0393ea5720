"""What the GM can set on a sheet, by overruling it or through the rules."""

from collections.abc import Iterator
from typing import cast, get_args

from rules.engine.display.sheet import SheetField
from rules.engine.language.phrases import Refusal, Sum, Value, say
from rules.engine.steps.choices import Option
from rules.engine.steps.prompts import keyed_options
from rules.trepet.book import GamePlay, GameSight, change_bout
from rules.trepet.character import body, numbers, statuses, wounds
from rules.trepet.character.grades import TOP_LEVEL
from rules.trepet.character.personal_state import Control
from rules.trepet.combat import ground
from rules.trepet.crafts import skill
from rules.trepet.gear.items import DIE_KINDS
from rules.trepet.state import Fighter, Layer, Life
from rules.trepet.survival import tracks

_MOST, _DICE, _CRAFT = "most_", "dice_", "craft_"


def fields(sight: GameSight, fighter: Fighter) -> Iterator[SheetField]:
    book, parts = sight.book, body.body_of(sight, fighter).parts
    for key, part in parts.items():
        most = body.most_health(sight, fighter, key)
        yield SheetField(
            key, part.name, body.health(sight, fighter, key), part.names, maximum=most, group="body"
        )
    most_mana = numbers.most_mana(sight, fighter).total
    yield SheetField("mana", say("trepet-mana"), fighter.mana, ("мана",), maximum=most_mana)
    if sight.in_fight:
        yield SheetField("defence", book.effects["defence"].name, fighter.defence)
    if fighter.feels_pain:
        yield SheetField("pain", say("trepet-pain"), body.pain(sight, fighter), maximum=body.DEADLY_PAIN)
    for key, track in book.states.items():
        level = body.state_level(sight, fighter, key)
        yield SheetField(key, track.name, level, minimum=track.least, maximum=TOP_LEVEL, group="states")
    lives: tuple[Life, ...] = ("awake", "unconscious", "dead")
    choices = [Option(life, wounds.life_name(life), names=(life,)) for life in lives]
    life = wounds.life_name(fighter.life)
    yield SheetField("life", say("trepet-field-life"), life, choices=choices, speaks_for_itself=True)
    classes = [Option(key, calling.name, names=(key,)) for key, calling in book.classes.items()]
    calling: Value = book.classes[fighter.calling].name if fighter.calling else "—"
    yield SheetField("class", say("trepet-field-class"), calling, choices=classes)
    facings = [Option(way, label, names=names) for way, (label, names) in ground.FACING_NAMES.items()]
    yield SheetField(
        "facing", say("trepet-field-facing"), say(f"facing-{fighter.facing}"), choices=facings, public=True
    )
    yield SheetField("base_mp", say("trepet-field-base_mp"), numbers.base_mp(sight, fighter), maximum=30)
    for key in ("personal_rerolls", "item_rerolls"):
        yield SheetField(key, say(f"trepet-field-{key}"), getattr(fighter, key), maximum=9)
    yield SheetField("most_mana", say("trepet-field-most", name=say("trepet-mana")), fighter.most_mana)
    for key, part in parts.items():
        most = body.most_health(sight, fighter, key)
        yield SheetField(_MOST + key, say("trepet-field-most", name=part.name), most, minimum=1, group="body")
    for kind, die in book.dice.items():
        yield SheetField(
            _DICE + kind,
            say("trepet-field-dice", name=die.name),
            fighter.dice.count(kind),
            maximum=3,
            group="dice",
        )
    yield SheetField("regeneration", say("trepet-number-regeneration"), fighter.regeneration)
    if fighter.hero:
        yield from _of_a_hero(sight, fighter)


def _of_a_hero(sight: GameSight, hero: Fighter) -> Iterator[SheetField]:
    yield SheetField(
        "experience", say("trepet-xp"), hero.experience, (say("trepet-page-experience"),), maximum=999_999
    )
    yield SheetField("will_tokens", say("trepet-will-tokens"), hero.will_tokens)
    controls = keyed_options("trepet-control", get_args(Control))
    yield SheetField(
        "control", say("trepet-control"), say(f"trepet-control-{hero.control}"), choices=controls
    )
    for craft, name in sight.book.crafts.items():
        yield SheetField(
            _CRAFT + craft, name, skill.level(sight, hero, craft), maximum=skill.TOP_LEVEL, group="skills"
        )


def overrule(play: GamePlay, fighter: Fighter, key: str, value: int | str) -> None:
    if isinstance(value, int):
        _set_number(play, fighter, key, value)
    elif key == "life":
        wounds.set_life(play, fighter, cast("Life", value))
    elif key in ("facing", "control"):
        play.change(fighter, **{key: value})
    elif value != fighter.calling:
        calling = play.book.classes[value]
        trained = fighter.but(calling=value, dice=calling.dice, mana=calling.mana, most_mana=calling.mana)
        wounds.keep_parts(play, fighter, trained)


def _set_number(play: GamePlay, fighter: Fighter, key: str, value: int) -> None:
    parts = body.body_of(play, fighter).parts
    if key in parts:
        was_slain = bool(wounds.lost_vitals(play, fighter))
        fighter = wounds.set_health(play, fighter, key, value)
        if wounds.lost_vitals(play, fighter):
            wounds.kill(play, fighter)
        elif was_slain:
            wounds.set_life(play, fighter, "awake")
    elif (part := key.removeprefix(_MOST)) in parts:
        toughness = fighter.toughness.get(part, 0) + value - body.most_health(play, fighter, part)
        wounds.keep_parts(play, fighter, fighter.but(toughness={**fighter.toughness, part: toughness}))
    elif key in play.book.states:
        points = {state: count for state, count in fighter.points.items() if state != key}
        play.change(fighter, states={**fighter.states, key: value}, points=points)
    elif key.startswith(_CRAFT):
        play.change(fighter, crafts={**fighter.crafts, key.removeprefix(_CRAFT): value})
    elif key.startswith(_DICE):
        counts = {kind: value if key == _DICE + kind else fighter.dice.count(kind) for kind in DIE_KINDS}
        play.change(fighter, dice=tuple(kind for kind, count in counts.items() for _ in range(count)))
    elif key == "defence":
        change_bout(play, fighter, defence=(Layer(amount=value, giver=fighter.id),) if value else ())
    elif key == "pain":
        from_wounds = body.full_pain(play, fighter.but(added_pain=0, pins={})).total
        play.change(fighter, added_pain=value - from_wounds)
        if value == body.DEADLY_PAIN:
            wounds.kill(play, fighter)
    else:
        play.change(fighter, **{key: value})


def shift(play: GamePlay, fighter: Fighter, key: str, amount: int) -> None:
    field = next(field for field in fields(play, fighter) if field.key == key)
    if not isinstance(field.value, int):
        raise Refusal("not-an-option")
    value = min(field.maximum, max(field.minimum, field.value + amount))
    if key in body.body_of(play, fighter).parts:
        if amount < 0:
            wounds.wound(play, fighter, key, -amount)
        elif wounds.healable(play, fighter, key):
            wounds.heal(play, fighter, key, amount)
        elif value != field.value:
            raise Refusal("trepet-will-not-heal", part=field.label)
    elif key in play.book.states:
        tracks.shift(play, fighter, key, value)
    elif key == "defence" and amount > 0:
        statuses.gain_defence(play, fighter, fighter, Sum.of(value - field.value))
    elif key == "defence":
        statuses.drain_defence(play, fighter, -amount)
    else:
        _set_number(play, fighter, key, value)
        if key == "pain" and field.value < body.FAINTING_PAIN <= value:
            wounds.check_faint(play, fighter, field.label)
