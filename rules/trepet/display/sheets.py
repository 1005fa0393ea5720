"""A fighter as the chat and the app show it: the sheet, the token, and what is left of its turn."""

from collections.abc import Iterator, Mapping, Sequence

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.inventory import Inventory
from rules.engine.display.pages import Atlas, Button
from rules.engine.display.retelling import found_in
from rules.engine.display.sheet import (
    Article,
    Floater,
    Mark,
    Meter,
    PoolDie,
    Section,
    Sheet,
    Stat,
    TokenSummary,
    TurnBudget,
)
from rules.engine.language.fractions import show_fraction
from rules.engine.language.phrases import Phrase, Sum, Value, dotted, joined, say
from rules.engine.referee import rolls
from rules.engine.referee.pins import marked
from rules.engine.referee.referee import Referee
from rules.engine.scene import clock
from rules.engine.state.emblems import Emblem
from rules.features.travel.atlas import atlas, atlas_buttons, whereabouts
from rules.trepet.book import GameSight, noted, with_level
from rules.trepet.character import body, numbers, statuses, traits, wounds
from rules.trepet.character.actions.checks import Check
from rules.trepet.character.grades import TOP_LEVEL
from rules.trepet.combat import formations, ground, pool
from rules.trepet.combat.actions.combinations import Reroll
from rules.trepet.combat.attempts import arsenal_of, promise
from rules.trepet.display import inventory
from rules.trepet.display.articles import articles
from rules.trepet.display.gist import damage_told
from rules.trepet.gear.items import DAMAGE_TYPES, Gear
from rules.trepet.state import Fighter
from rules.trepet.survival import ailments

_EMBLEMS: Mapping[str, Emblem] = {
    "walker": "compass",
    "alchemist": "flask-conical",
    "beast": "paw-print",
    "vine": "sprout",
}
_DIE_ICONS = {
    "attack": "sword",
    "defence": "shield",
    "physical": "biceps-flexed",
    "mental": "brain",
    "social": "message-circle",
    "magic": "sparkles",
}


class TrepetDisplayHooks(DisplayHooks):
    def sheet(self, sight: GameSight, fighter: Fighter) -> Sheet:
        shape = body.body_of(sight, fighter)
        meters = []
        for key, part in shape.parts.items():
            left, most = body.health(sight, fighter, key), body.scarred_health(sight, fighter, key)
            meters.append(Meter(key, part.name, left, most, wounds.severity(sight, fighter, key)))
        if most := numbers.most_mana(sight, fighter).total:
            meters.append(Meter("mana", say("trepet-mana"), fighter.mana, most, kind="mana"))
        order = Stat(say("trepet-zone"), say(f"trepet-reaction-{fighter.zone_order}"))
        sections = [
            Section(say("trepet-section-battle"), list(_battle(sight, fighter))),
            rolls.section(fighter),
            Section(say("trepet-section-dice"), list(_dice(sight, fighter)), "dice"),
            Section(say("trepet-section-effects"), list(_effects(sight, fighter)), "lines"),
            Section(say("trepet-section-armour"), list(_armour(sight, fighter))),
            Section(say("trepet-section-states"), list(_states(sight, fighter)), "tracks"),
            Section(say("trepet-section-traits"), list(_traits(sight, fighter)), "lines"),
            Section(say("trepet-section-orders"), [order], "lines"),
        ]
        kind: Value = sight.book.classes[fighter.calling].name if fighter.calling else shape.name
        if fighter.wished_calling and fighter.wished_calling != fighter.calling:
            kind = say("trepet-class-unapproved", calling=sight.book.classes[fighter.wished_calling].name)
        subtitle = dotted(kind, "" if fighter.awake else wounds.life_name(fighter.life))
        return Sheet(subtitle, meters, [section for section in sections if section.stats])

    def token_summary(self, sight: GameSight, fighter: Fighter) -> TokenSummary:
        parts = body.body_of(sight, fighter).parts
        shown = [key for key, part in parts.items() if part.vital or key in fighter.wounds]
        vitals = joined(
            *(body.health_line(sight, fighter, key) for key in shown), statuses.mana_line(sight, fighter)
        )
        if not fighter.awake:
            return TokenSummary(0, vitals, [wounds.life_name(fighter.life)])
        # A limb counts for a tier less than a vital part.
        worst = max(body.tier(sight, fighter, key) - (not part.vital) for key, part in parts.items())
        marks: list[Value] = [sight.book.dosed("defence", fighter.defence)] if fighter.defence else []
        marks += [statuses.shown(sight, fighter, status) for status in fighter.statuses]
        marks += [sight.book.dosed(f.key, f.level) for f in formations.working(sight, fighter)]
        for key, part in parts.items():
            if severity := wounds.severity(sight, fighter, key):
                marks.append(noted(part.name, severity))
        marks += [ailments.title(sight, fighter, ailment) for ailment in fighter.ailments]
        if fighter.control != "player":
            marks.append(say(f"trepet-control-{fighter.control}"))
        if body.pain(sight, fighter) >= body.AGONY:
            marks.append(say("trepet-agony"))
        marks += [g.name for _, g in body.grades(sight, fighter) if g.name and (g.modifiers or g.bans)]
        return TokenSummary(max(1, 3 - worst) if fighter.wounds else 4, vitals, marks)

    def emblem(self, fighter: Fighter) -> Emblem:
        calling = fighter.calling if fighter.hero else None
        return _EMBLEMS.get(calling or fighter.body) or super().emblem(fighter)

    def floater(self, event: Phrase) -> Floater | None:
        values = event.values
        if event.code in ("trepet-hit", "trepet-stopped", "trepet-hurt"):
            return Floater.of_damage(values["target"], damage_told(values["damage"]))
        if event.code == "trepet-healed":
            gained = found_in(values["part"], "trepet-gained")
            return Floater(values["who"], f"+{gained.values['amount']}" if gained else "+", "healing")
        return None

    def turn_budget(self, sight: GameSight, fighter: Fighter) -> TurnBudget:
        arsenal, left = arsenal_of(sight, fighter), pool.rerolls_left(sight, fighter)
        mp_left, most = numbers.mp_left(sight, fighter), numbers.mp(sight, fighter).total
        mp = say("trepet-meter", name=say("trepet-mp"), value=mp_left, most=most)
        stock = dotted(
            fighter.guard(dotted(mp, statuses.mana_line(sight, fighter))),
            sight.book.dosed("defence", fighter.defence) if fighter.defence else "",
            say("trepet-facing-now", way=say(f"facing-{fighter.facing}")),
        )
        lines: list[Value] = [stock]
        hopeful = [rolled for rolled in arsenal.hand if left.allow(rolled.die)]
        openings = [(rolled, opened) for rolled in hopeful if (opened := arsenal.opened_by(rolled))]
        # The reroll's own step lists them all; here are the two dice that promise the most.
        openings.sort(key=lambda opening: promise(opening[1][0]), reverse=True)
        best = [rolled for rolled, _ in openings[:2]]
        for ally, saved in arsenal.saved:
            if len(ready := [rolled.die.name for rolled in saved if rolled.ready]) > 1:
                lines.append(say("trepet-saved", who=ally.name, dice=joined(*ready)))
        return TurnBudget(lines, [_pool_die(sight, fighter, r, left, r in best) for r in arsenal.hand])

    def whereabouts(self, sight: GameSight) -> Value:
        return whereabouts(sight)

    def atlas(self, sight: GameSight) -> Atlas | None:
        return atlas(sight)

    def atlas_buttons(self, sight: GameSight) -> Sequence[Button]:
        return list(atlas_buttons(sight))

    def lore(self, sight: GameSight, fighter: Fighter) -> Sequence[Section]:
        recipes = sight.book.recipes
        taught = [Stat(recipes[key].name) for key in fighter.recipes if key in recipes]
        return [Section(say("history-recipe"), taught)]

    def token_inputs(self, sight: GameSight, fighter: Fighter) -> object:
        sources = [sight.find(status.source) for status in fighter.statuses if status.source]
        return sight.in_fight, formations.working(sight, fighter), sources

    def describe_item(self, item: Gear) -> Value:
        return inventory.describe(self.ruleset.book, item)

    def describe_weight(self, item: Gear) -> Value:
        weight = item.weight * item.count
        return joined(show_fraction(weight), say("trepet-kg"), separator=" ") if weight else ""

    def describe_load(self, sight: GameSight, fighter: Fighter) -> Value:
        return inventory.describe_load(sight, fighter)

    def inventory(self, sight: GameSight, fighter: Fighter) -> Inventory:
        return inventory.inventory(sight, fighter)

    def item_icon(self, item: Gear) -> str:
        return inventory.icon(item)

    def marks(self, sight: GameSight) -> Sequence[Mark]:
        name = self.ruleset.book.effects["shield"].name
        return [Mark(cell, "barrier", name) for barrier in ground.barriers(sight) for cell in barrier.cells]

    def articles(self) -> Sequence[Article]:
        return list(articles(self.ruleset.book))


def _pool_die(
    sight: GameSight, fighter: Fighter, rolled: pool.Rolled, left: pool.Rerolls, advised: bool
) -> PoolDie:
    die = rolled.die
    rerolls = 0 if rolled.spent else left.of(die)
    return PoolDie(
        id=die.id,
        label=die.name,
        short=die.name if die.item else sight.book.dice[die.kind].clipped,
        icon=_DIE_ICONS[die.kind],
        face=rolled.face,
        state="spent" if rolled.spent else "lucky" if rolled.lucky else "unlucky",
        needs=fighter.guard(pool.show_faces(die.faces)),
        reroll=Reroll.draft(die=die.id),
        rerolls=fighter.guard(rerolls) if rerolls else "",
        advised=advised,
    )


def _battle(sight: GameSight, fighter: Fighter) -> Iterator[Stat]:
    mp, left = numbers.mp(sight, fighter), pool.rerolls_left(sight, fighter)
    weapon = next(iter(body.weapons(sight, fighter)), None)
    # A combination of middling strength shows halvings as well as additions.
    sample = say(
        "trepet-pain-detail",
        pain=body.full_pain(sight, fighter),
        damage=numbers.force(sight, fighter, Sum.of(6), weapon),
        defence=numbers.defence_gain(sight, fighter, Sum.of(5)),
    )
    yield marked(fighter, "mp", Stat(say("trepet-mp"), mp.total, mp, term=say("trepet-rule-movement")))
    yield Stat(
        sight.book.effects["defence"].name, fighter.defence, field="defence" if sight.in_fight else None
    )
    pain = body.pain(sight, fighter)
    agony = say("trepet-agony") if pain >= body.AGONY else ""
    yield marked(
        fighter, "felt_pain", Stat(say("trepet-pain"), pain, sample, "pain", note=agony, alarming=pain > 0)
    )
    yield Stat(
        say("trepet-rerolls"), sum(left), _rerolls(left), "personal_rerolls", term=say("trepet-rule-reroll")
    )
    # The rate of МЭ and the load have no tile of their own until they are pinned.
    if fighter.pins:
        for field in sight.hooks(Referee).pinnable_fields(sight, fighter):
            if field.key in fighter.pins and field.key in ("mana_rate", "load"):
                yield marked(fighter, field.key, Stat(field.label, field.value))


def _rerolls(left: pool.Rerolls) -> Value:
    return joined(*(say(f"trepet-rerolls-{sort}", count=n) for sort, n in left._asdict().items() if n))


def _dice(sight: GameSight, fighter: Fighter) -> Iterator[Stat]:
    for die in pool.dice_of(sight, fighter):
        faces = pool.show_faces(die.faces)
        roll = None if die.id.startswith("focus") else Check.draft(actor=fighter.id, die_names=die.id)
        detail = say("trepet-die-detail", kind=sight.book.dice[die.kind].name, faces=faces)
        term = say("trepet-rule-quality" if die.item else "trepet-rule-dice")
        yield Stat(die.name, faces, detail, roll=roll, faces=sorted(die.faces), term=term)


def _effects(sight: GameSight, fighter: Fighter) -> Iterator[Stat]:
    effects, working = sight.book.effects, formations.working(sight, fighter)
    for status in fighter.statuses:
        rule = effects[status.key]
        yield Stat(
            statuses.shown(sight, fighter, status.but(turns=None)),
            detail=rule.about,
            note=say("trepet-rounds", rounds=status.turns) if status.turns else "",
            alarming=rule.kind in statuses.HARMFUL,
            term=rule.name,
        )
    for ailment in fighter.ailments:
        title = ailments.title(sight, fighter, ailment)
        yield Stat(title, note=ailments.toll(ailment), alarming=True, term=say("trepet-rule-ailments"))
    will = sight.book.states["will"].name
    if fighter.will_tokens:
        yield Stat(say("trepet-will-tokens"), fighter.will_tokens, field="will_tokens", term=will)
    if fighter.control != "player":
        control = say(f"trepet-control-{fighter.control}")
        yield Stat(say("trepet-control"), control, field="control", alarming=True, term=will)
    for formation in formations.of_side(sight, fighter):
        holds = say("trepet-formation-holds" if formation in working else "trepet-formation-broken")
        rule = effects[formation.key]
        yield Stat(
            sight.book.dosed(formation.key, formation.level), detail=rule.about, note=holds, term=rule.name
        )


def _traits(sight: GameSight, fighter: Fighter) -> Iterator[Stat]:
    for trait in fighter.traits:
        yield Stat(
            trait.name,
            traits.describe(sight.book, traits.felt(sight, fighter, trait)),
            say(f"trepet-trait-{trait.kind}"),
            note=clock.show_span(trait.lasts) if trait.lasts else "",
            alarming=trait.kind in ("bad", "curse"),
            term=say("trepet-rule-traits"),
        )


def _armour(sight: GameSight, fighter: Fighter) -> Iterator[Stat]:
    for key, part in body.body_of(sight, fighter).parts.items():
        by_type = {kind: body.armour(sight, fighter, key, (kind,)) for kind in DAMAGE_TYPES}
        if any(by_type.values()) or f"armour_{key}" in fighter.pins:
            lines = (with_level(say(f"trepet-type-{k}"), n) for k, n in by_type.items())
            base = body.armour(sight, fighter, key, ())
            stat = Stat(part.name, base, joined(*lines), term=say("trepet-rule-armour"))
            yield marked(fighter, f"armour_{key}", stat)


def _states(sight: GameSight, fighter: Fighter) -> Iterator[Stat]:
    if not fighter.hero:
        return
    for key, track in sight.book.states.items():
        level = body.state_level(sight, fighter, key)
        grade = track.grade_name(level) or ""
        yield Stat(
            track.name, level, track.about, key, levels=TOP_LEVEL, note=grade, alarming=track.harms(level)
        )
