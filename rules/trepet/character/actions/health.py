"""The GM sets and lifts effects, heals, and deals damage that no creature dealt."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.phrases import Phrase, Refusal, Sum, say
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, creature_option
from rules.engine.steps.prompts import which_creature
from rules.trepet.book import EffectRule, GamePlay, GameSight, Location
from rules.trepet.character import body, statuses, wounds
from rules.trepet.combat import blows, formations, ground, plans, pool
from rules.trepet.combat.plans import Asking
from rules.trepet.gear.items import DAMAGE_TYPES, DamageType
from rules.trepet.state import Fighter, Status

_LASTING = ("boon", "harm", "stance", "formation", "injury", "blessing")
_MOST = 99
_WHOLE_BODY, _WORST = "all", "worst"
Count = Annotated[int, Field(ge=1, le=_MOST)]


class _Change(NamedTuple):
    bearer: Fighter
    key: str
    #: None lifts it.
    status: Status | None


class SetStatus(GmAction):
    """Put an effect on a creature just as given, or lift it. A formation goes to the creature's side."""

    type: Literal["status"] = "status"
    creature: str
    effect: str = Field(description="An effect's key, such as `slow`.")
    rounds: Count | Literal["on", "off"] = Field("on", description="`on` has no time limit; `off` lifts it.")
    level: Count | None = Field(None, description="By default as many as the rounds, or 1.")
    part: str | None = Field(None, description="The limb, for an injury.")
    source: str | None = Field(None, description="The taunter's id, for a taunt.")

    label = "trepet-action-status"
    icon = "tags"
    shelf = "party"
    subject = "creature"
    commands = ("status",)

    def steps(self, sight: GameSight) -> Steps:
        yield from _change(sight)

    def perform(self, play: GamePlay) -> None:
        bearer, key, status = plans.follow(_change(play.known()), dict(self))
        with play.secretly(bearer.hidden):
            if play.book.effects[key].kind == "formation":
                formations.appoint(play, bearer, key, status.level if status else 0)
            elif status:
                others = tuple(s for s in bearer.statuses if (s.key, s.part) != (key, status.part))
                statuses.add(play, play.change(bearer, statuses=others), status)
            else:
                statuses.remove(play, bearer, (old for old in bearer.statuses if old.key == key))


def _change(sight: GameSight) -> Asking[_Change]:
    bearer = sight.creature((yield which_creature(sight)))
    borne = {status.key for status in bearer.statuses} | {f.key for f in formations.of_side(sight, bearer)}
    options = [
        Option(key, rule.name, "✓" if key in borne else "", (key, *rule.names), _unfit(sight, bearer, key))
        for key, rule in sight.book.effects.items()
        if rule.kind in _LASTING or key == "knockdown"
    ]
    key = yield Step("effect", say("trepet-ask-effect"), sorted(options, key=lambda option: not option.hint))
    rule = sight.book.effects[key]
    rounds = yield from _rounds(bearer, key, rule, key in borne)
    if rounds == "off":
        return _Change(bearer, key, None)
    status = Status(key=key, turns=None if rounds == "on" else rounds)
    if rule.levelled:
        levels = [Option(level, level) for level in range(1, 7)]
        level = yield Step("level", say("trepet-ask-level"), levels, "number", default=status.turns or 1)
        status = status.but(level=level)
    if rule.kind == "injury":
        limbs = [
            Option(part, body.body_of(sight, bearer).parts[part].name) for part in _limbs(sight, bearer, key)
        ]
        status = status.but(part=(yield Step("part", say("trepet-ask-part"), limbs, obvious=True)))
    elif key == "taunt":
        taunters = [creature_option(enemy) for enemy in ground.enemies(sight, bearer)]
        status = status.but(source=(yield Step("source", say("trepet-ask-taunter"), taunters, obvious=True)))
    elif key == "theft":
        status = status.but(dice=tuple(die.id for die in pool.dice_of(sight, bearer))[: status.level])
    return _Change(bearer, key, status)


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
        step = Step(
            "rounds", say("trepet-ask-rounds"), options + [Option(n, n) for n in range(1, 7)], "number", "on"
        )
    rounds: int | str = yield step
    if isinstance(rounds, int) and not 1 <= rounds <= _MOST:
        raise Refusal("number-outside", field=rule.name, least=1, most=_MOST)
    return rounds


class Heal(GmAction):
    """Give back ОР as Healing does: a lost part does not regrow."""

    type: Literal["heal"] = "heal"
    creature: str
    amount: Count
    part: str = Field(_WORST, description="A body part, `worst`, or `all` for each of them.")

    label = "trepet-action-heal"
    icon = "heart-plus"
    shelf = "party"
    subject = "creature"
    commands = ("heal",)

    def steps(self, sight: GameSight) -> Steps:
        creature = yield from _living(sight)
        yield Step("amount", say("trepet-ask-healing"), [Option(n, n) for n in range(1, 11)], "number")
        parts = [Option(_WORST, say("trepet-worst-part"), names=(_WORST,)), *_parts(sight, creature)]
        yield Step("part", say("trepet-ask-part"), parts, default=_WORST)

    def perform(self, play: GamePlay) -> None:
        plans.follow(self.steps(play.known()), dict(self))
        creature = play.creature(self.creature)
        hurt = [part for part in wounds.worst_first(play, creature) if wounds.healable(play, creature, part)]
        parts = hurt[:1] if self.part == _WORST else [p for p in hurt if self.part in (p, _WHOLE_BODY)]
        # Not a refusal, so that one who is unhurt does not stop the healing of a whole party.
        if not parts:
            play.tell("trepet-not-healed", who=creature)
        for part in parts:
            wounds.heal(play, creature, part, self.amount)


def _living(sight: GameSight) -> Asking[Fighter]:
    living = [creature_option(creature) for creature in sight.creatures if creature.alive]
    if not living:
        raise Irrelevant("no-creatures")
    return sight.creature((yield Step("creature", say("ask-creature"), living)))


def _parts(sight: GameSight, creature: Fighter) -> list[Option]:
    parts = [Option(key, p.name, names=p.names) for key, p in body.body_of(sight, creature).parts.items()]
    return [*parts, Option(_WHOLE_BODY, say("trepet-every-part"), names=(_WHOLE_BODY,))]


class Hurt(GmAction):
    """Deal damage from a trap, a fall or a blast, through защита and armour."""

    type: Literal["hurt"] = "hurt"
    creature: str
    amount: Count
    part: str = Field("torso", description="A body part, or `all` for each of them.")
    damage_type: DamageType | Literal["none"] = "none"
    radius: int = Field(0, ge=0, le=30, description="Everyone this near to the creature is hurt too.")

    label = "trepet-action-hurt"
    icon = "heart-crack"
    shelf = "party"
    subject = "creature"
    commands = ("hurt",)

    def steps(self, sight: GameSight) -> Steps:
        creature = yield from _living(sight)
        yield Step("amount", say("trepet-ask-damage"), [Option(n, n) for n in range(1, 11)], "number")
        yield Step("part", say("trepet-ask-part"), _parts(sight, creature), default="torso")
        types = [Option(kind, say(f"trepet-type-{kind}")) for kind in DAMAGE_TYPES]
        yield Step(
            "damage_type",
            say("trepet-ask-type"),
            [Option("none", say("trepet-untyped")), *types],
            default="none",
        )
        radii = [
            Option(0, say("trepet-nobody-else")),
            *(Option(n, say("trepet-within", radius=n)) for n in (1, 2, 3)),
        ]
        yield Step("radius", say("trepet-ask-radius"), radii, "number", default=0)

    def perform(self, play: GamePlay) -> None:
        for victim in self.victims(play):
            self.befall(play, victim)

    def victims(self, play: GamePlay) -> list[Fighter]:
        known = play.known()
        plans.follow(self.steps(known), dict(self))
        centre = known.creature(self.creature)
        near = [
            c
            for c in play.creatures
            if self.radius and c != centre and c.cell.distance(centre.cell) <= self.radius
        ]
        return [centre, *near]

    def befall(self, play: GamePlay, victim: Fighter) -> None:
        blow = blows.Blow(Sum.of(self.amount), () if self.damage_type == "none" else (self.damage_type,))
        parts = body.body_of(play, victim).parts
        struck = parts if self.part == _WHOLE_BODY else [self.part if self.part in parts else "torso"]
        for part in struck:
            if play.fresh(victim).alive:
                blows.land(play, None, blow, victim, Location(name=parts[part].name, part=part, quarters=()))
