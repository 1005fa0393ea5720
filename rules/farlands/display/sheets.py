"""A fighter's sheet, and the rest of what the chat and the app ask in order to show the game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.inventory import Inventory
from rules.engine.display.pages import Atlas, Button
from rules.engine.display.sheet import (
    Article,
    Floater,
    Mark,
    Meter,
    Section,
    Sheet,
    Stat,
    TokenSummary,
    TurnBudget,
)
from rules.engine.language.fractions import show_fraction
from rules.engine.language.phrases import Phrase, Sum, Value, dotted, joined, say
from rules.engine.referee import rolls
from rules.engine.referee.permits import is_waived_now
from rules.engine.referee.pins import PINNED, marked
from rules.engine.referee.rolls import signed
from rules.engine.state.emblems import Emblem
from rules.farlands.book import PARAMETERS, Card, Parameter
from rules.farlands.character import harm, statuses
from rules.farlands.character.actions.checks import MakeCheck
from rules.farlands.character.profile import Condition, Profile, short, weight_of
from rules.farlands.combat import assault, ground
from rules.farlands.combat.blows import Manner, dice_count, parry_bonus, weapon_bonus
from rules.farlands.display import item_labels, tokens
from rules.farlands.display.articles import articles
from rules.farlands.gear import containers, hands
from rules.farlands.gear.hands import Arm
from rules.farlands.gear.items import Gear
from rules.farlands.homebrew import lookups
from rules.farlands.magic import spells
from rules.farlands.state import REACTIONS, Fighter, GameSight
from rules.features.bestiary import facts
from rules.features.travel.atlas import atlas, atlas_buttons, whereabouts

#: By proficiency or skill. Of equal ranks, the earlier one gives the emblem.
_EMBLEMS: Mapping[str, Emblem] = {
    "magic": "wand-sparkles",
    "bows": "bow-arrow",
    "crossbows": "crosshair",
    "thrown": "crosshair",
    "long": "axe",
    "medium": "sword",
    "unarmed": "hand-fist",
    "stealth": "venetian-mask",
    "short": "sword",
    "medicine": "flask-conical",
    "survival": "compass",
    "persuasion": "flag",
    "meditation": "moon",
    "weaponsmith": "hammer",
    "armourer": "hammer",
    "armour": "shield",
}


class FarlandsDisplayHooks(DisplayHooks):
    def emblem(self, fighter: Fighter) -> Emblem:
        calling = self.ruleset.book.classes.get(fighter.calling) if fighter.hero else None
        if calling is None:
            return super().emblem(fighter)
        # A class with no ready-made ranks is known only by what its hero has learned.
        ranks = calling.ranks or {**fighter.proficiencies, **fighter.skills}
        best = max(_EMBLEMS, key=lambda key: ranks.get(key, 0))
        return calling.emblem or (_EMBLEMS[best] if ranks.get(best) else "shield")

    def floater(self, event: Phrase) -> Floater | None:
        values = event.values
        match event.code, values.get("amount"):
            case "farlands-hurt", int(amount):
                return Floater.of_damage(values["who"], amount)
            case "farlands-healed", int(amount):
                return Floater(values["who"], f"+{amount}", "healing")
            case "farlands-attacked" | "farlands-missed-blindly", _ if values.get("tier", "miss") == "miss":
                return Floater(values["target"], say("floater-miss"), "miss")
        return None

    def atlas(self, sight: GameSight) -> Atlas | None:
        return atlas(sight)

    def atlas_buttons(self, sight: GameSight) -> Sequence[Button]:
        return list(atlas_buttons(sight))

    def whereabouts(self, sight: GameSight) -> Value:
        return whereabouts(sight)

    def sheet(self, sight: GameSight, creature: Fighter) -> Sheet:
        return _sheet(Profile(sight, creature))

    def lore(self, sight: GameSight, creature: Fighter) -> Sequence[Section]:
        listed = lookups.blueprints(sight)
        known = [(listed[key].name, how) for key, how in creature.blueprints.items() if key in listed]
        return [
            Section(say("history-sample"), [Stat(name) for name, how in known if how == "sample"]),
            Section(say("history-blueprint"), [Stat(name) for name, how in known if how != "sample"]),
        ]

    def token_summary(self, sight: GameSight, creature: Fighter) -> TokenSummary:
        return tokens.summary(Profile(sight, creature))

    def token_inputs(self, sight: GameSight, creature: Fighter) -> object:
        light, waived = ground.light_on(sight, creature.cell), is_waived_now(sight, creature, "status")
        return sight.in_fight, light, waived, facts.in_force(sight, creature)

    def turn_budget(self, sight: GameSight, creature: Fighter) -> TurnBudget:
        return tokens.turn_budget(Profile(sight, creature))

    def describe_item(self, item: Gear) -> Value:
        return item_labels.describe(self.ruleset.book, item)

    def describe_weight(self, item: Gear) -> Value:
        weight = weight_of((item,))
        return say("farlands-weighs", weight=show_fraction(weight)) if weight else ""

    def describe_load(self, sight: GameSight, creature: Fighter) -> Value:
        return say(
            "farlands-load",
            weight=show_fraction(weight_of(creature.items)),
            limit=Profile(sight, creature).load_limit.total,
            used=creature.slots - hands.free_slots(creature),
            slots=creature.slots,
        )

    def inventory(self, sight: GameSight, creature: Fighter) -> Inventory:
        return containers.inventory(Profile(sight, creature))

    def item_icon(self, item: Gear) -> str:
        return containers.icon(item)

    def marks(self, sight: GameSight) -> Sequence[Mark]:
        return [Mark(pile.cell, "item", tokens.pile_name(pile)) for pile in ground.piles(sight)]

    def articles(self) -> Sequence[Article]:
        return list(articles(self.ruleset.book))


def _term(profile: Profile, key: str) -> Value:
    return profile.sight.book.reference[key].name


def _sheet(profile: Profile) -> Sheet:
    me, book = profile.fighter, profile.sight.book
    note: Value = ""
    if me.dead:
        note = say("farlands-dead")
    elif me.health == 0:
        note = say("farlands-overkill-of", overkill=me.overkill, most=harm.death_threshold(me))
    meters = [
        Meter("health", say("farlands-health-short"), me.health, profile.max_health, note),
        Meter("mana", say("farlands-mana-short"), me.mana, profile.max_mana, kind="mana"),
    ]
    meters = [replace(m, note=dotted(m.note, PINNED)) if f"max_{m.field}" in me.pins else m for m in meters]
    conditions = [_status(profile, condition) for condition in profile.conditions.values()]
    ranks = [
        Stat(name, me.proficiencies[key], field=key, term=_term(profile, "proficiency"))
        for key, name in lookups.proficiencies(profile.sight).items()
        if me.proficiencies.get(key)
    ]
    orders = []
    for reaction in REACTIONS:
        order = say(f"farlands-order-{me.order(reaction)}")
        orders.append(Stat(say(f"farlands-reaction-{reaction}"), order, term=_term(profile, "reactions")))
    cards = [
        Stat(c.name, tokens.card_price(c), tokens.about_card(book, c), term=_card_term(profile, c))
        for c in me.cards
    ]
    sections = [
        Section(say("farlands-section-battle"), list(_battle(profile))),
        rolls.section(me),
        Section(say("farlands-section-statuses"), conditions, "lines"),
        Section(say("farlands-section-parameters"), [_parameter(profile, p) for p in PARAMETERS]),
        Section(say("farlands-section-attacks"), list(_attacks(profile)), "lines"),
        Section(say("farlands-section-saves"), list(_checks(profile, "save"))),
        Section(say("farlands-section-skills"), list(_checks(profile, "skill"))),
        Section(say("farlands-section-proficiencies"), ranks),
        Section(say("farlands-section-cards"), cards, "lines"),
        Section(say("farlands-section-orders"), orders, "lines"),
    ]
    subtitle = dotted(
        me.race,
        lookups.calling(profile.sight, me.calling).name,
        say("farlands-level-of", level=me.level),
        say("farlands-field-night_vision") if me.night_vision else "",
    )
    return Sheet(subtitle, meters, [section for section in sections if section.stats])


def _status(profile: Profile, condition: Condition) -> Stat:
    book, (status, rule) = profile.sight.book, condition
    return Stat(
        condition.title,
        detail=tokens.about_status(book, condition),
        note=statuses.time_left(profile, condition),
        alarming=rule.harms,
        term=book.statuses[status.key].name if status.key in book.statuses else _term(profile, "statuses"),
    )


def _card_term(profile: Profile, card: Card) -> Value:
    if card.key in profile.sight.book.cards:
        return ""
    return _term(profile, "cast" if card.is_spell else "abilities")


def _parameter(profile: Profile, parameter: Parameter) -> Stat:
    name, own = say(f"farlands-{parameter}"), profile.fighter.rank(parameter)
    rank, now = profile.modify(Sum.of(own), parameter), profile.parameter(parameter)
    detail = joined(name, rank if rank.total == now else rank.becomes(now), separator=" ")
    return Stat(short(parameter), now, detail, parameter, note=name, alarming=now < own, term=name)


def _battle(profile: Profile) -> Iterator[Stat]:
    defence, absorption, speed = profile.defence(), profile.absorption, profile.speed
    me, initiative = profile.fighter, profile.initiative
    for key, number in (("defence", defence), ("absorption", absorption)):
        label, note = say(f"farlands-{key}-short"), say(f"farlands-{key}-note")
        yield marked(me, key, Stat(label, number.total, number, note=note))
    yield marked(me, "speed", Stat(say("farlands-speed"), speed.total, speed, term=_term(profile, "move")))
    yield marked(me, "initiative", Stat(say("farlands-initiative"), signed(initiative.total), initiative))
    if "load" in me.pins:
        limit = profile.load_limit
        yield marked(me, "load", Stat(say("farlands-number-load"), limit.total, limit))
    if (parry := parry_bonus(profile)) is not None:
        yield marked(me, "parry", Stat(say("farlands-parry-title"), signed(parry)))
    left = f"{profile.reactions_left}/{max(0, profile.parameter('agility'))}"
    yield Stat(say("farlands-reactions"), left, term=_term(profile, "reactions"))


def _attacks(profile: Profile) -> Iterator[Stat]:
    me = profile.fighter
    carried = [Arm(item.weapon, item) for item in me.items if item.weapon and item.place != "packed"]
    for arm in (*carried, hands.BARE):
        manner: Manner = "shot" if arm.weapon.shoots else "melee"
        tags = {"melee" if manner == "melee" else "ranged", "weapon"}
        bonus = profile.attack(weapon_bonus(profile, arm.weapon, manner), tags)
        bonus = bonus.plus(-arm.item.wear_penalty if arm.item else 0, say("farlands-edge-worn"))
        dice = f"{dice_count(profile, arm.weapon)}d{arm.weapon.faces}"
        main, full = assault.pool(profile, arm, False), assault.pool(profile, arm, True)
        detail = dotted(bonus, say("farlands-attack-counts", main=main, full=full))
        term = _term(profile, "attack" if manner == "melee" else "shoot")
        yield marked(me, "attack", Stat(arm.name, dotted(signed(bonus.total), dice), detail, term=term))
    for card in me.cards:
        term = _card_term(profile, card)
        if card.attack:
            bonus = profile.attack(profile.magic, {"ranged", "spell"})
            yield Stat(card.name, signed(bonus.total), bonus, term=term)
        elif card.save:
            difficulty = spells.save_difficulty(profile, card)
            shown = say("farlands-difficulty-of", difficulty=difficulty.total)
            yield Stat(card.name, shown, difficulty, term=term)


def _checks(profile: Profile, kind: str) -> Iterator[Stat]:
    me = profile.fighter
    for key, check in profile.checks.items():
        is_unused = "craft" in check.tags and not me.skills.get(key) and f"total_{key}" not in me.pins
        if check.kind != kind or "variant" in check.tags or is_unused:
            continue
        printed = profile.sight.book.checks.get(key)
        term = printed.name if printed else _term(profile, "check")
        field = key if kind == "skill" else None
        if check.parameters:
            bonus = profile.bonus(key)
            roll = MakeCheck.draft(actor=me.id, check=key, difficulty=0)
            stat = Stat(check.name, signed(bonus.total), bonus, field, roll, term=term)
            yield marked(me, f"total_{key}", stat)
        else:
            yield Stat(check.name, me.skills.get(key, 0), field=field, term=term)
