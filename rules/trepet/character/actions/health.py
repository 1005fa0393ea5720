"""The GM sets and lifts effects, heals, and deals damage that no creature dealt."""

from typing import Annotated, Literal

from pydantic import Field

from rules.engine import standard
from rules.engine.action import Mutation, Steps
from rules.engine.language.phrases import Phrase, Refusal, Sum, say
from rules.engine.state.facts import ELEMENTS, Element
from rules.engine.steps.choices import Asking, Option, Step, creature_option
from rules.engine.steps.offers import answered
from rules.engine.steps.prompts import which_creature
from rules.trepet.book import EffectRule, GamePlay, GameSight, Location
from rules.trepet.character import body, statuses, wounds
from rules.trepet.character.heroes import ask_creature
from rules.trepet.combat import blows, formations, ground, pool
from rules.trepet.gear.items import DAMAGE_TYPES, DamageType
from rules.trepet.state import Fighter, Status

_LASTING = ("boon", "harm", "stance", "formation", "injury", "blessing")
_MOST = 99
WHOLE_BODY, _WORST = "all", "worst"
#: The kinds of part that `/hurt` can strike together.
_GROUPS = {"arms": ("arm",), "legs": ("leg",), "upper": ("head", "torso", "arm")}
_SHAPES = ("cone", "line")
_AMOUNTS = tuple(Option(n, n) for n in range(1, 11))
_DamageChoice = DamageType | Literal["none"]
Count = Annotated[int, Field(ge=1, le=_MOST)]


class SetStatus(standard.SetStatus):
    """Put an effect on a creature just as given, or lift it. A formation goes to the creature's side."""

    effect: str = Field(description="An effect's key, such as `slow`.")
    rounds: Count | Literal["on", "off"] = Field("on", description="`on` has no time limit; `off` lifts it.")
    level: Count | None = Field(None, description="By default as many as the rounds, or 1.")
    part: str | None = Field(None, description="The limb, for an injury.")
    source: str | None = Field(None, description="The taunter's id, for a taunt.")

    icon = "tags"

    def steps(self, sight: GameSight) -> Steps:
        bearer = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        borne = {status.key for status in bearer.statuses}
        borne |= {formation.key for formation in formations.of_side(sight, bearer)}
        options = [
            Option(
                key, rule.name, "✓" if key in borne else "", (key, *rule.names), _unfit(sight, bearer, key)
            )
            for key, rule in sight.book.effects.items()
            if rule.kind in _LASTING or key == "knockdown"
        ]
        options.sort(key=lambda option: not option.hint)
        key = yield Step("effect", say("trepet-ask-effect"), options)
        rule = sight.book.effects[key]
        rounds = yield from _rounds(bearer, key, rule, key in borne)
        if rounds == "off":
            return lambda play: _set_status(play, bearer, key, None)
        status = Status(key=key, turns=None if rounds == "on" else rounds)
        if rule.levelled:
            levels = [Option(level, level) for level in range(1, 7)]
            level = yield Step("level", say("trepet-ask-level"), levels, "number", default=status.turns or 1)
            status = status.but(level=level)
        if rule.kind == "injury":
            parts = body.body_of(sight, bearer).parts
            limbs = [Option(part, parts[part].name) for part in _limbs(sight, bearer, key)]
            status = status.but(part=(yield Step("part", say("trepet-ask-part"), limbs, obvious=True)))
        elif key == "taunt":
            taunters = [creature_option(enemy) for enemy in ground.enemies(sight, bearer)]
            source = yield Step("source", say("trepet-ask-taunter"), taunters, obvious=True)
            status = status.but(source=source)
        elif key == "theft":
            status = status.but(dice=tuple(die.id for die in pool.dice_of(sight, bearer))[: status.level])
        return lambda play: _set_status(play, bearer, key, status)


def _set_status(play: GamePlay, bearer: Fighter, key: str, status: Status | None) -> None:
    """With no status, the effect is lifted."""
    bearer = play.fresh(bearer)
    with play.secretly(bearer.hidden):
        if play.book.effects[key].kind == "formation":
            formations.appoint(play, bearer, key, status.level if status else 0)
        elif status:
            others = tuple(s for s in bearer.statuses if (s.key, s.part) != (key, status.part))
            statuses.add(play, play.change(bearer, statuses=others), status)
        else:
            statuses.remove(play, bearer, (old for old in bearer.statuses if old.key == key))


def _unfit(sight: GameSight, bearer: Fighter, key: str) -> Phrase | None:
    kind = sight.book.effects[key].kind
    if kind == "formation" and not (sight.in_fight and (sight.viewer.gm or bearer.id in sight.fight.order)):
        return say("trepet-fight-only")
    if kind == "injury" and not _limbs(sight, bearer, key):
        return say("trepet-no-such-limb", who=bearer.name)
    if key == "taunt" and not bearer.status(key) and not ground.enemies(sight, bearer):
        return say("trepet-no-enemies").waivable("target")
    return None


def _limbs(sight: GameSight, bearer: Fighter, key: str) -> list[str]:
    locations = body.body_of(sight, bearer).locations.values()
    return list(dict.fromkeys(at.part for at in locations if at.injury and at.injury.effect == key))


def _rounds(bearer: Fighter, key: str, rule: EffectRule, borne: bool) -> Asking[int | str]:
    absent = None if borne else say("trepet-no-such-status", who=bearer.name, effect=rule.name)
    options = [
        Option("off", say("trepet-lift"), names=("off", "нет", "выкл"), refusal=absent),
        Option("on", say("trepet-until-lifted"), names=("on",)),
    ]
    # A formation lasts the battle, and a knockdown until the bearer gets up.
    if rule.kind == "formation" or key == "knockdown":
        step = Step("rounds", say("trepet-ask-rounds"), options, default="on", obvious=True)
    else:
        options += [Option(n, n) for n in range(1, 7)]
        step = Step("rounds", say("trepet-ask-rounds"), options, "number", "on")
    rounds: int | str = yield step
    if isinstance(rounds, int) and not 1 <= rounds <= _MOST:
        raise Refusal("number-outside", field=rule.name, least=1, most=_MOST)
    return rounds


class Heal(standard.Heal):
    """Give back ОР as Healing does: a lost part does not regrow."""

    amount: Count
    part: str = Field(_WORST, description="A body part, `worst`, or `all` for each of them.")

    def steps(self, sight: GameSight) -> Steps:
        creature = yield from ask_creature(sight, say("ask-whom"), (c for c in sight.creatures if c.alive))
        amount = yield Step("amount", say("trepet-ask-healing"), _AMOUNTS, "number")
        options = [Option(_WORST, say("trepet-worst-part"), names=(_WORST,)), *_parts(sight, creature)]
        chosen = yield Step("part", say("trepet-ask-part"), options, default=_WORST)

        def change(play: GamePlay) -> None:
            patient = play.fresh(creature)
            wounded = [p for p in wounds.worst_first(play, patient) if wounds.healable(play, patient, p)]
            parts = wounded[:1] if chosen == _WORST else [p for p in wounded if chosen in (p, WHOLE_BODY)]
            # Not a refusal, so that one who is unhurt does not stop the healing of a whole party.
            if not parts:
                play.tell("trepet-not-healed", who=patient)
            for part in parts:
                wounds.heal(play, patient, part, amount)

        return change


def _parts(sight: GameSight, creature: Fighter) -> list[Option]:
    parts = [Option(key, p.name, names=p.names) for key, p in body.body_of(sight, creature).parts.items()]
    return [*parts, Option(WHOLE_BODY, say("trepet-every-part"), names=(WHOLE_BODY,))]


class Hurt(standard.Hurt):
    """Deal damage from a trap, a fall or a blast, through защита and armour."""

    amount: Count
    part: str = Field("torso", description="A body part, `arms`, `legs`, `upper` or `all`.")
    damage_type: _DamageChoice | Element = "none"
    radius: int = Field(0, ge=0, le=30, description="Everyone this near to the creature is hurt too.")
    shape: Literal["around", "cone", "line"] = Field(
        "around", description="A cone or a line runs for `radius` cells ahead of the creature, and spares it."
    )

    def steps(self, sight: GameSight) -> Steps:
        creature = yield from ask_creature(sight, say("ask-to-whom"), (c for c in sight.creatures if c.alive))
        amount = yield Step("amount", say("trepet-ask-damage"), _AMOUNTS, "number")
        kinds = {part.kind for part in body.body_of(sight, creature).parts.values()}
        groups = [key for key, group in _GROUPS.items() if kinds.intersection(group)]
        parts = [*_parts(sight, creature), *(Option(k, say(f"trepet-parts-{k}"), names=(k,)) for k in groups)]
        part = yield Step("part", say("trepet-ask-part"), parts, default="torso")
        types = [Option("none", say("trepet-untyped"))]
        types += [Option(kind, say(f"trepet-type-{kind}")) for kind in DAMAGE_TYPES]
        types += [Option(element, say(f"element-{element}")) for element in ELEMENTS]
        damage_type = yield Step("damage_type", say("trepet-ask-type"), types, default="none")
        radii = [Option(0, say("trepet-nobody-else"))]
        radii += [Option(n, say("trepet-within", radius=n)) for n in (1, 2, 3)]
        radius = yield Step("radius", say("trepet-ask-radius"), radii, "number", default=0)
        shape = "around"
        if radius:
            shapes = [Option("around", say("trepet-shape-around"), names=("around",))]
            for key in _SHAPES:
                hint = say("trepet-shape-from", who=creature.name)
                shapes.append(Option(key, sight.book.effects[key].name, hint, (key,)))
            shape = yield Step("shape", say("trepet-ask-shape"), shapes, default="around")

        def change(play: GamePlay) -> None:
            if not (victims := _within(play, creature, radius, shape)):
                play.tell("trepet-shape-empty", who=creature)
            for victim in victims:
                hurt(play, victim, amount, part, damage_type)

        return change

    def victims(self, play: GamePlay) -> list[Fighter]:
        # `change_for` goes round the steps, so they check the request here.
        known = play.known()
        answered(known, self.steps(known), dict(self))
        return _within(play, known.creature(self.creature), self.radius, self.shape)

    def change_for(self, victim: Fighter) -> Mutation:
        return lambda play: hurt(play, victim, self.amount, self.part, self.damage_type)


def _within(play: GamePlay, centre: Fighter, radius: int, shape: str) -> list[Fighter]:
    """The centre and everyone around it, or else everyone in the shape ahead of it, hidden or not."""
    others = (c for c in play.creatures if c.id != centre.id)
    near = (c for c in others if ground.is_within(play, centre.cell, c.cell, radius))
    if radius and shape in _SHAPES:
        return [other for other in near if ground.is_in_shape(centre, shape, other.cell)]
    return [centre, *near] if radius else [centre]


def hurt(
    play: GamePlay, victim: Fighter, amount: int, part: str, damage_type: _DamageChoice | Element
) -> None:
    types = tuple(kind for kind in DAMAGE_TYPES if kind == damage_type)
    blow = blows.Blow(Sum.of(amount), types, tags=frozenset({damage_type}))
    parts = body.body_of(play, victim).parts
    struck = [part if part in parts else "torso"]
    if part == WHOLE_BODY:
        struck = list(parts)
    elif part in _GROUPS and part not in parts:
        struck = [key for key in parts if parts[key].kind in _GROUPS[part]] or ["torso"]
    locations = (Location(name=parts[key].name, part=key, quarters=()) for key in struck)
    blows.land_on_each(play, None, blow, victim, locations)
