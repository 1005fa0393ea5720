"""The GM changes lucky faces and the tags of an item."""

import re
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, say
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.prompts import which_creature
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.heroes import ask_creature
from rules.trepet.combat import pool
from rules.trepet.gear import containers, transfers
from rules.trepet.gear.items import DIE_KINDS, DieKind

_HIGHEST = {"wear": 6, "quality": 6, "heft": 7}
_FACES = re.compile(r"([1-6])(?:-([1-6]))?")
_NO_DIE = "none"


class Luck(GmAction, type="luck"):
    """Change the lucky faces of a personal die, as a trait, a blessing or a curse would."""

    creature: str
    die: DieKind | Literal["all"]
    faces: str = Field(description="Such as `1-4` or `1 3 5`; `0` for none. Fatigue and load still apply.")

    icon = "clover"
    drawer = "sheet"
    subject = "creature"
    commands = ("luck",)
    meant_for_party = True

    def steps(self, sight: GameSight) -> Steps:
        creature = sight.creature((yield which_creature(sight, say("ask-at-whom"))))
        options = []
        for kind, rule in sight.book.dice.items():
            now = pool.show_faces(creature.lucky.get(kind, pool.USUAL_FACES))
            options.append(Option(kind, rule.name, creature.guard(now), (rule.short,)))
        options.append(Option("all", say("trepet-every-die")))
        die = yield Step("die", say("trepet-ask-die"), options)
        name = next(option.label for option in options if option.value == die)
        usual = [Option(faces, faces) for faces in ("1", "1-2", "1-3", "1-4", "1-5", "1-6")]
        faces = _read_faces((yield Step("faces", say("trepet-ask-lucky"), usual, "text", takes_rest=True)))

        def change(play: GamePlay) -> None:
            changed = dict.fromkeys(DIE_KINDS if die == "all" else (die,), faces)
            lucky = {**play.fresh(creature).lucky, **changed}
            play.change(creature, lucky={kind: f for kind, f in lucky.items() if f != pool.USUAL_FACES})
            shown = creature.guard(pool.show_faces(faces), "…")
            play.tell("trepet-luck-set", who=creature, die=name, faces=shown)

        return change


def _read_faces(typed: str) -> tuple[int, ...]:
    text = re.sub(r"[ ,]", "", fold(typed))
    if text == "0":
        return ()
    spans = [range(int(first), int(last or first) + 1) for first, last in _FACES.findall(text)]
    if not spans or not all(spans) or _FACES.sub("", text):
        raise Refusal("trepet-faces-unreadable", text=typed[:20])
    return tuple(sorted({face for span in spans for face in span}))


class TagItem(GmAction, type="item"):
    """Change an item's Состояние, Качество or Вес, or the slot that its die fills."""

    creature: str
    item: str
    tag: Literal["wear", "quality", "heft", "die"] = "wear"
    value: int | DieKind | Literal["none"]

    icon = "wrench"
    commands = ("item", "wear")

    def steps(self, sight: GameSight) -> Steps:
        owners = (c for c in sight.creatures if containers.known_items(sight, c))
        creature = yield from ask_creature(sight, say("ask-whose-item"), owners, "trepet-no-items")
        items = {item.id: item for item in containers.known_items(sight, creature)}
        item = items[(yield Step("item", say("ask-item"), [Option(key, i.name) for key, i in items.items()]))]
        tags = [Option(tag, say(f"trepet-tag-{tag}"), creature.guard(getattr(item, tag))) for tag in _HIGHEST]
        tags.append(Option("die", say("trepet-tag-die")))
        tag = yield Step("tag", say("trepet-ask-tag"), tags, default="wear")
        if tag == "die":
            options = [Option(kind, die.name, names=(die.short,)) for kind, die in sight.book.dice.items()]
            options.append(Option(_NO_DIE, say("trepet-no-die")))
        else:
            options = [Option(n, n) for n in range(1, _HIGHEST[tag] + 1)]
        value = yield Step("value", say(f"trepet-tag-{tag}"), options)
        shown = creature.guard(next(option.label for option in options if option.value == value), "…")

        def change(play: GamePlay) -> None:
            transfers.update(play, creature, item.but(**{tag: None if value == _NO_DIE else value}))
            with play.secretly(creature.side != "party" and item.place != "held"):
                name = say(f"trepet-tag-{tag}")
                play.tell("trepet-item-set", who=creature, item=item.name, tag=name, value=shown)

        return change
