"""Checks outside the pool: every named die must be lucky."""

import re
from itertools import combinations
from typing import Literal, NamedTuple

from pydantic import Field

from rules.core.choices import Option, Step, Steps
from rules.core.names import by_prefix, exactly
from rules.core.phrases import Phrase, Refusal, Text, joined, say
from rules.trepet import body, gear, planning, pool, wounds
from rules.trepet.actions.able import AbleAction
from rules.trepet.book import Act, View
from rules.trepet.planning import Asking
from rules.trepet.state import Fighter, Gear

_MOST_DICE = 8
#: The best Качество that an item has when used that way.
_USES = {"proper": 6, "makeshift": 3, "unfit": 1}


class _Named(NamedTuple):
    id: str
    name: Text
    short: Text
    faces: frozenset[int]
    item: Gear | None = None


class Check(AbleAction):
    """Roll the named personal or item dice. The check succeeds if all of them are lucky."""

    type: Literal["check"] = "check"
    die_names: str = Field(description="The dice's names or ids, joined by `+`, such as `physical+mental`.")
    use: Literal["proper", "makeshift", "unfit"] = Field(
        "proper", description="How well the items suit the job."
    )

    label = "trepet-action-check"
    commands = ("check",)

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        yield from _which_dice(sight, actor)

    def apply(self, play: Act, actor: Fighter) -> None:
        dice = planning.follow(_which_dice(play.known(), actor), dict(self))
        thrown = [(die, play.roll(6)) for die in dice]
        shown = (pool.show_face(die.name, face, face in die.faces) for die, face in thrown)
        code = (
            "trepet-check-passed" if all(face in die.faces for die, face in thrown) else "trepet-check-failed"
        )
        play.tell(code, who=actor, dice=joined(*shown, separator=" · "))


def _which_dice(sight: View, actor: Fighter) -> Asking[list[_Named]]:
    wounds.need_awake(actor)
    personal = [_Named(d.id, d.name, d.short, d.faces) for d in pool.personal_dice(sight, actor)]
    carried = gear.known_items(sight, actor)
    known = personal + [_Named(i.id, i.name, i.name, pool.item_faces(i), i) for i in carried]
    options = [
        Option(die.id, die.name, actor.guard(_odds(die)), (die.short,), _hindrance(sight, actor, die))
        for die in known
    ]
    for first, second in combinations(
        [die for die in personal if die.id in ("physical", "mental", "social")], 2
    ):
        label = joined(first.short, second.short, separator="+")
        options.append(Option(f"{first.id}+{second.id}", label, actor.guard(_odds(first, second))))
    dice = _read((yield Step("die_names", say("trepet-ask-check"), options, "text")), known)
    for die in dice:
        if reason := _hindrance(sight, actor, die):
            raise planning.refusal_of(reason)
    if not any(die.item for die in dice):
        return dice
    uses = [
        Option(
            use, say(f"trepet-use-{use}"), say("trepet-use-quality", most=most) if most < 6 else "", (use,)
        )
        for use, most in _USES.items()
    ]
    best = _USES[(yield Step("use", say("trepet-ask-use"), uses, default="proper"))]
    return [die._replace(faces=pool.item_faces(die.item, best)) if die.item else die for die in dice]


def _hindrance(sight: View, actor: Fighter, die: _Named) -> Phrase | None:
    if die.item and gear.closed_layers(sight, actor, die.item):
        return say("trepet-packed-away")
    if die.item and not body.is_usable(sight, actor, die.item):
        return say("trepet-item-unusable", item=die.name)
    return None


def _odds(*dice: _Named) -> str:
    chance = 100.0
    for die in dice:
        chance *= len(die.faces) / 6
    return f"{round(chance)}%"


def _read(typed: str, known: list[_Named]) -> list[_Named]:
    named = [(die, (die.id, die.name.ru, die.name.en, die.short.ru, die.short.en)) for die in known]

    def matches(text: str) -> list[_Named]:
        return exactly(text, named)[:1] or by_prefix(text, named)

    dice = []
    for piece in filter(None, map(str.strip, re.split(r"[+,]", typed))):
        for word in [piece] if len(matches(piece)) == 1 else piece.split():
            if len(found := matches(word)) != 1:
                raise Refusal("trepet-die-unknown", text=word[:30], dice=joined(*(die.name for die in known)))
            dice += found
    if not 1 <= len(dice) <= _MOST_DICE:
        raise Refusal("trepet-check-size", most=_MOST_DICE)
    return dice
