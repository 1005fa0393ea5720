"""The rules reference, from the same content that the engine plays."""

from collections.abc import Iterator
from itertools import groupby

from rules.engine.display.sheet import Article, RuleSource
from rules.engine.language.phrases import Text, Value, joined, say
from rules.features.travel.world_map import UNKNOWN
from rules.trepet.book import Body, Book, Combination

_NAMED_COMBINATIONS = 8
#: Rules that are code and not content. Each has the messages `trepet-rule-KEY` and `trepet-rule-KEY-text`.
_TOPICS: dict[str, tuple[Value, ...]] = {
    "dice": ("удачные значения", "lucky faces", "пул", "pool"),
    "reroll": (),
    "check": (),
    "initiative": ("засада", "ambush"),
    "waiting": ("подождать", "wait"),
    "group": (),
    "movement": ("МП", "MP", "мувпоинты", "поворот", "facing"),
    "zone": ("внеочередная атака", "reaction"),
    "cover": (),
    "armour": ("доспехи", "тип урона", "damage type"),
    "heft": (),
    "quality": (),
    "wear": (),
    "wounds": ("ОР", "WP", "Ушиб", "Перелом", "Травма", "Bruise", "Fracture", "Trauma"),
    "pain": ("Муки", "Agony", "потеря сознания", "fainting"),
    "death": ("пощада", "mercy"),
    "energy": ("МЭ", "ME", "медитация", "meditation", "место силы", "place of power"),
    "inventory": ("рюкзак", "backpack", "хранилище", "storage", "контейнеры", "containers"),
    "traits": ("благословение", "blessing", "проклятие", "curse"),
    "points": ("состояния", "states", "сон", "sleep", "еда", "food"),
    "ailments": ("кровотечение", "bleeding", "яд", "poison", "болезнь", "disease"),
    "regeneration": (),
    "things": ("снаряжение", "gear"),
    "foes": ("монстры", "monsters"),
    "travel": ("карта мира", "world map", "лагерь", "camp"),
    "crafting": ("крафт", "производство", "рецепт", "recipe"),
    "talk": ("интонация", "intonation"),
    "experience": ("ОО", "XP"),
    "voices": ("Ego", "Ratio"),
    "setting": ("сеттинг", "мир", "setting", "Ashlands"),
    "holes": ("мастеру", "loopholes"),
}


#: The topics that the book gives in full. The others, and the states, have gaps that Kostyor has filled.
_AS_PRINTED = ("dice", "check", "traits", "talk", "voices", "setting")
#: The effects that the book gives in full. Knocking down it never defines at all.
_PLAIN_EFFECTS = (
    "damage",
    "slow",
    "haste",
    "weakening",
    "empowerment",
    "fortification",
    "erosion",
    "shatter",
)


def articles(book: Book) -> Iterator[Article]:
    for key, combination in book.combinations.items():
        spelling = book.spellings[key]
        yield Article(spelling.full, _explained(book, combination), spelling.names[1:])
    by_size = groupby(book.combinations.values(), key=lambda combination: combination.size)
    rows = (joined(*(book.spellings[c.key].short for c in combinations)) for _, combinations in by_size)
    unlisted = tuple(
        name for spelling in book.false_starts.values() for name in (spelling.short.ru, spelling.full)
    )
    text = _lines(say("trepet-rule-list-text"), *rows)
    yield Article(say("trepet-rule-list"), text, ("комбинации", "combinations", *unlisted))
    for key, effect in book.effects.items():
        using = [book.label(c) for c in book.combinations.values() if key in c.levels]
        listed = joined(*using[:_NAMED_COMBINATIONS], "…" if using[_NAMED_COMBINATIONS:] else "")
        found_in = say("trepet-rule-found-in", combinations=listed) if using else ""
        source: RuleSource = "book" if key in _PLAIN_EFFECTS else "settled"
        if key == "knockdown":
            source = "ours"
        # «Защита» is a die too, and the single combination of that name has the article.
        if effect.name not in (die.name for die in book.dice.values()):
            yield Article(effect.name, _lines(effect.about, found_in), effect.names, source)
    for track in book.states.values():
        grades = dict.fromkeys(grade.name for grade in track.grades if grade.name)
        yield Article(track.name, track.about, tuple(grades), "settled")
    parts = dict.fromkeys(part.name for shape in book.bodies.values() for part in shape.parts.values())
    for key, names in (_TOPICS | {"wounds": (*_TOPICS["wounds"], *parts)}).items():
        source = "book" if key in _AS_PRINTED else "settled"
        yield Article(say(f"trepet-rule-{key}"), say(f"trepet-rule-{key}-text"), names, source)
    human = book.bodies["human"]
    places = tuple(location.name for location in human.locations.values())
    yield Article(say("trepet-rule-places"), _lines(*_places(book, human)), places, "settled")
    for symbol, land in book.lands.items():
        if symbol != UNKNOWN:
            text = say("trepet-rule-land", speed=land.speed, drift=book.show_points(land.drift))
            yield Article(land.name, text, source="settled")
    for calling in book.classes.values():
        dice = joined(*(book.dice[kind].name for kind in calling.dice))
        text = say("trepet-rule-class", dice=dice, mana=calling.mana, toughness=calling.toughness)
        yield Article(calling.name, text)


def _lines(*lines: Value) -> Value:
    return joined(*lines, separator="\n")


def _explained(book: Book, combination: Combination) -> Value:
    effects = (book.effects[key] for key in combination.levels)
    return _lines(
        say("trepet-rule-combination", size=combination.size, effects=book.listed(combination.effects)),
        *(_entry(effect.name, effect.about) for effect in effects),
    )


def _places(book: Book, shape: Body) -> Iterator[Value]:
    for at in shape.locations.values():
        notes: list[Value] = [say("trepet-quarter", quarter=quarter) for quarter in at.quarters]
        if at.least:
            notes.append(say("trepet-rule-least", least=at.least))
        if at.bonus:
            notes.append(say("trepet-rule-bonus", bonus=at.bonus))
        if at.injury:
            injury = book.effects[at.injury.effect].name
            notes.append(say("trepet-rule-injury", least=at.injury.level, injury=injury))
        yield _entry(at.name, joined(*notes))


def _entry(name: Text, text: Value) -> Value:
    return joined(name, text, separator=" — ")
