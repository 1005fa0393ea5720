"""Bleeding, poison and disease. Each sits in one part, and any of them stops regeneration."""

from collections.abc import Iterable, Sequence

from rules.engine.language.names import fold
from rules.engine.language.phrases import UNTOLD, Refusal, Sum, Value, joined, say
from rules.trepet.book import GamePlay, GameSight, noted
from rules.trepet.character import body, mishaps, numbers, wounds
from rules.trepet.character.personal_state import Ailment, Pace
from rules.trepet.combat import pool
from rules.trepet.state import Fighter

_DISEASE_FROM = 4
MOST_DISEASES = 10


def title(sight: GameSight, fighter: Fighter, ailment: Ailment) -> Value:
    name = ailment.name or say(f"trepet-ailment-{ailment.kind}")
    if ailment.kind == "disease":
        return name
    return noted(name, body.body_of(sight, fighter).parts[ailment.part].name)


def toll(ailment: Ailment) -> Value:
    loss = (
        say(f"trepet-loss-{ailment.pace}", loss=ailment.loss)
        if ailment.loss
        else say("trepet-no-regeneration")
    )
    return joined(loss, say("trepet-times-left", times=ailment.times) if ailment.times else "")


def by_key(fighter: Fighter) -> dict[str, Ailment]:
    """The ailments by `KIND:PART`. Each disease after the first has its name too."""
    keyed: dict[str, Ailment] = {}
    for ailment in fighter.ailments:
        key = f"{ailment.kind}:{ailment.part}"
        keyed[f"{key}:{_name(ailment)}" if key in keyed else key] = ailment
    return keyed


def by_site(fighter: Fighter, kinds: Sequence[str]) -> dict[str, list[Ailment]]:
    """What one dose against these kinds cures, by part. Each disease after the first is `PART:NAME`."""
    sites: dict[str, list[Ailment]] = {}
    for key, ailment in by_key(fighter).items():
        if ailment.kind in kinds:
            sites.setdefault(key.partition(":")[2], []).append(ailment)
    return sites


def _name(ailment: Ailment) -> str:
    return fold(ailment.name.ru) if ailment.kind == "disease" and ailment.name else ""


def _others(fighter: Fighter, new: Ailment) -> list[Ailment]:
    """The ailments that stay beside a new one. It replaces any of its kind, part and, for a disease, name."""
    return [a for a in fighter.ailments if (a.kind, a.part, _name(a)) != (new.kind, new.part, _name(new))]


def inflict(play: GamePlay, fighter: Fighter, new: Ailment) -> None:
    others = _others(play.fresh(fighter), new)
    play.change(fighter, ailments=(*others, new))
    play.tell(
        "trepet-harmed", who=fighter, status=joined(title(play, fighter, new), fighter.guard(toll(new)))
    )


def lift(play: GamePlay, fighter: Fighter, gone: Iterable[Ailment]) -> None:
    if gone := tuple(gone):
        play.change(fighter, ailments=tuple(a for a in play.fresh(fighter).ailments if a not in gone))
        play.tell("trepet-expired", who=fighter, effects=joined(*(title(play, fighter, a) for a in gone)))


def tick(play: GamePlay, fighter: Fighter, *paces: Pace) -> None:
    for old in play.fresh(fighter).ailments:
        if old.pace not in paces or not play.fresh(fighter).alive:
            continue
        if old.loss:
            play.tell("trepet-ailing", who=fighter, ailment=title(play, fighter, old))
            wounds.wound(play, fighter, old.part, old.loss)
        fighter = play.fresh(fighter)
        if old.times == 1 or not body.health(play, fighter, old.part):
            lift(play, fighter, [old])
        elif old.times:
            new = old.but(times=old.times - 1)
            play.change(fighter, ailments=tuple(new if a == old else a for a in fighter.ailments))


def resistance(sight: GameSight, fighter: Fighter) -> Sum:
    """The face of a d6 from which a disease takes hold."""
    return numbers.adjusted(sight, fighter, "disease", _DISEASE_FROM)


def expose(play: GamePlay, fighter: Fighter, disease: Ailment) -> None:
    if sum(other.kind == "disease" for other in _others(play.fresh(fighter), disease)) >= MOST_DISEASES:
        raise Refusal("trepet-too-many-diseases", who=fighter.name, limit=MOST_DISEASES)
    roll = pool.begin(play, fighter, "disease")
    least, face = roll.added(resistance(play, fighter)), roll.die(6)
    play.tell("trepet-disease-check", who=fighter, face=face, least=fighter.guard(least, UNTOLD))
    if face >= least.total:
        inflict(play, fighter, disease)
        mishaps.note(play, fighter, "disease", (face, least.total), disease)
    else:
        play.tell("trepet-holds-on", who=fighter)
