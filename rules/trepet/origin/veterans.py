"""The form of a finished hero, and where it goes beyond its class."""

from collections.abc import Iterator

from rules.core.pages import Block, Button, Row
from rules.core.phrases import Value, say
from rules.core.veterans.forms import Form
from rules.trepet import body, fields, numbers, sheets
from rules.trepet.book import Act, View
from rules.trepet.origin import library
from rules.trepet.state import Fighter
from rules.trepet.travel.realm import Realm


def take_as_finished(play: Act, hero: Fighter, *, is_new: bool) -> None:
    """It needs no questionnaire, whose approval is also what gives a hero its class's dice and mana."""
    finished = play.change(hero, ready_made=True)
    if is_new and hero.calling:
        fields.overrule(play, play.change(finished, calling=None), "class", hero.calling)


def form(sight: View, hero: Fighter) -> Form:
    book, parts = sight.book, body.body_of(sight, hero).parts
    sections = [
        (say("form-who"), ["class", "experience", "will_tokens"]),
        (say("trepet-veteran-wounds"), [*parts, "mana"]),
        (say("trepet-veteran-states"), list(book.states)),
        (say("trepet-veteran-crafts"), [f"craft_{craft}" for craft in book.crafts]),
        (
            say("trepet-veteran-dice"),
            [*(f"dice_{kind}" for kind in book.dice), "personal_rerolls", "item_rerolls"],
        ),
        (say("trepet-veteran-limits"), [*(f"most_{part}" for part in parts), "most_mana", "base_mp", "life"]),
    ]
    hints = {part: say("form-of-most", most=body.most_health(sight, hero, part)) for part in parts}
    hints["mana"] = say("form-of-most", most=numbers.most_mana(sight, hero).total)
    return Form(sections, _blocks(sight, hero), list(_warnings(sight, hero)), hints=hints)


def _warnings(sight: View, hero: Fighter) -> Iterator[Value]:
    if hero.calling is None:
        return
    calling = sight.book.classes[hero.calling]
    if len(hero.dice) > len(calling.dice):
        yield say(
            "trepet-veteran-over",
            what=say("trepet-veteran-dice-count"),
            has=len(hero.dice),
            usual=len(calling.dice),
        )
    if hero.most_mana > calling.mana:
        yield say("trepet-veteran-over", what=say("trepet-mana"), has=hero.most_mana, usual=calling.mana)
    for key, part in body.body_of(sight, hero).parts.items():
        if (extra := hero.toughness.get(key, 0)) > 0:
            most = body.most_health(sight, hero, key)
            yield say("trepet-veteran-over", what=part.name, has=most, usual=most - extra)


def _buttons(sight: View, *kinds: str, **draft: str) -> list[Button]:
    return [Button(say(sight.ruleset.actions[kind].label), {"type": kind, **draft}) for kind in kinds]


def _blocks(sight: View, hero: Fighter) -> list[Block]:
    gm, note = sight.viewer.gm, "" if sight.viewer.gm else say("form-by-the-gm")
    traits = [Row(trait.name, note=library.summary(sight, trait)) for trait in hero.traits]
    statuses = [Row(status) for status in sheets.glance(sight, hero).statuses]
    giving = _buttons(sight, "trait", *["untrait"] * bool(traits), creature=hero.id)
    return [
        Block(say("trepet-veteran-traits"), traits, note, giving * gm),
        Block(say("form-statuses"), statuses, note, _buttons(sight, "status", "ail", creature=hero.id) * gm),
    ]


def exploring(sight: View) -> list[Button]:
    if not sight.viewer.knows_secrets:
        return []
    if sight.record(Realm) is None:
        return _buttons(sight, "atlas")
    seen = Button(say("trepet-veteran-explored"), {"type": "atlas_reveal", "change": "show"})
    return [seen, *_buttons(sight, "atlas_party", "atlas_place", "atlas_paint")]
