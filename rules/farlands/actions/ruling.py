"""The GM sets statuses and light, deals cards and lets time pass."""

from collections.abc import Generator
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from rules.core.action import GmAction
from rules.core.actions.creatures import which_creature
from rules.core.actions.fields import read_number
from rules.core.choices import Irrelevant, Option, Step, Steps
from rules.core.maps import Light
from rules.core.modifiers import Modifier
from rules.core.names import by_prefix, clean_name, exactly, fold
from rules.core.phrases import Refusal, Text, joined, say
from rules.farlands import budget, rolls, showing, statuses
from rules.farlands.book import NUMBERS, Card, Cost, Span, StatusRule
from rules.farlands.profile import Profile
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, Status, Table, View

OFF, LASTING, NOTHING = "off", "lasting", "nothing"
_ROLLS = "rolls"
_MOST_ROUNDS, _MOST_STATUSES, _MOST_CARDS, _MOST_MODIFIERS = 999, 60, 40, 12

Amount = Annotated[int, Field(ge=-99, le=99)]
_CHANGES = f"What it changes: `{_ROLLS}` for attacks, skills and saves, or one of {', '.join(NUMBERS)}."


def _numbers(field: str, prompt: str, usual: tuple[int, ...], default: int | None = None) -> Step:
    return Step(field, say(f"farlands-ask-{prompt}"), [Option(n, str(n)) for n in usual], "number", default)


def _effect(prompt: str, default: str | None) -> Generator[Step, Any, None]:
    options = [Option(key, showing.number_name(key), names=(key,)) for key in (NOTHING, _ROLLS, *NUMBERS)]
    if (yield Step("changes", say(f"farlands-ask-{prompt}"), options, default=default)) != NOTHING:
        amounts = [Option(amount, rolls.signed(amount)) for amount in (-5, -4, -2, -1, 1, 2, 4, 5)]
        yield Step("amount", say("farlands-ask-amount"), amounts, "number")


def _modifiers(changes: str | None, amount: int) -> tuple[Modifier, ...]:
    if changes in (None, NOTHING):
        return ()
    if changes not in (_ROLLS, *NUMBERS):
        raise Refusal("not-an-option")
    return (Modifier(of=("attack", "skill", "save") if changes == _ROLLS else (changes,), add=amount),)


def _own_key(name: str) -> str:
    return f"own:{fold(name)}"


def _known_statuses(sight: View, fighter: Fighter) -> dict[str, StatusRule]:
    """The creature's own first, then the book's, then those made up for anyone else."""
    own = {status.key: status.rule or sight.book.statuses[status.key] for status in fighter.statuses}
    listed = {key: rule for key, rule in sight.book.statuses.items() if not rule.internal}
    made_up = {
        s.key: s.rule for c in sight.creatures for s in c.statuses if s.rule and s.key.startswith("own:")
    }
    return own | {key: rule for key, rule in (listed | made_up).items() if key not in own}


def _status_named(known: dict[str, StatusRule], typed: str) -> str:
    """Its key, or nothing for a new name."""
    named = [(key, (key, rule.name.ru, rule.name.en, *rule.names)) for key, rule in known.items()]
    found = exactly(typed, named)[:1] or by_prefix(typed, named)
    if len(found) > 1:
        raise Refusal("farlands-status-ambiguous", choices=joined(*(known[key].name for key in found)))
    return found[0] if found else ""


class SetStatus(GmAction):
    """Set or lift a status. A name that no list has makes up a new one, given what it `changes`."""

    type: Literal["status"] = "status"
    creature: str
    status: str
    rounds: int | str = Field(LASTING, description="A number of the bearer's turns, `lasting` or `off`.")
    level: int = Field(1, ge=1, le=statuses.MOST_LEVELS, description="Dice of bleeding, days of hunger.")
    changes: str | None = Field(None, description=_CHANGES)
    amount: Amount = 0
    difficulty: int | None = Field(None, ge=1, le=99, description="Of a poison's save and of its treatment.")

    label = "farlands-action-status"
    commands = ("status",)

    @classmethod
    def steps(cls, sight: View) -> Steps:
        fighter = sight.creature((yield which_creature(sight)))
        known = _known_statuses(sight, fighter)
        options = [
            Option(key, rule.name, "✓" if fighter.status(key) else "", names=(key, *rule.names))
            for key, rule in known.items()
        ]
        key = _status_named(known, (yield Step("status", say("farlands-ask-status"), options, "text")))
        rule = known.get(key)
        absent = None if fighter.status(key) else _absence(sight, fighter, key, rule).phrase
        spans = [Option(OFF, say("farlands-rounds-off"), names=(OFF, "выкл", "нет"), refusal=absent)]
        if not (rule and rule.internal):
            spans += [Option(LASTING, say("farlands-rounds-lasting"), names=(LASTING,))]
            spans += [Option(rounds, str(rounds)) for rounds in (1, 2, 3, 5, 10)]
        if (yield Step("rounds", say("farlands-ask-rounds"), spans, "number", default=LASTING)) == OFF:
            return
        if rule and (rule.stacks or rule.drain):
            yield _numbers("level", "level", (1, 2, 3), default=1)
        if rule and rule.drain and rule.drain.save:
            yield _numbers("difficulty", "difficulty", (8, 12, 15, 18), default=USUAL_DIFFICULTY)
        if rule is None:
            yield from _effect("new-status", None)
        elif rule.varies:
            yield from _effect("changes", NOTHING)

    def perform(self, play: Table) -> None:
        known = play.known()
        fighter = known.creature(self.creature)
        rules = _known_statuses(known, fighter)
        key = _status_named(rules, self.status)
        if self.rounds == OFF:
            if not fighter.status(key):
                raise _absence(play, fighter, key, rules.get(key))
            statuses.lift(play, fighter, key)
            return
        if len(fighter.statuses) >= _MOST_STATUSES:
            raise Refusal("farlands-too-many", who=fighter.name, limit=_MOST_STATUSES)
        key = key or _own_key(clean_name(self.status))
        rule = self._rule(rules.get(key))
        own = None if rule == play.book.statuses.get(key) else rule
        old, turns = fighter.status(key), self._turns()
        status = Status(key=key, turns=turns, level=self.level, difficulty=self.difficulty, rule=own)
        if old:
            # The GM's timer overrules the old one, even if it is shorter.
            play.change(
                fighter, statuses=tuple(s.but(turns=turns) if s == old else s for s in fighter.statuses)
            )
            status = status.but(other=old.other)
        statuses.inflict(play, fighter, status)

    def _turns(self) -> int | None:
        if self.rounds == LASTING:
            return None
        name = say("farlands-rounds")
        rounds, _ = read_number(self.rounds, name)
        if not 1 <= rounds <= _MOST_ROUNDS:
            raise Refusal("number-outside", field=name, least=1, most=_MOST_ROUNDS)
        return rounds

    def _rule(self, known: StatusRule | None) -> StatusRule:
        modifiers = _modifiers(self.changes, self.amount)
        if known is None:
            if self.changes is None:
                raise Refusal("farlands-status-unknown", text=self.status[:40])
            return StatusRule(name=Text.of(clean_name(self.status)), modifiers=modifiers, varies=True)
        if known.internal or (modifiers and not known.varies):
            raise Refusal("farlands-status-fixed", status=known.name)
        return known.but(modifiers=(*known.modifiers, *modifiers)[-_MOST_MODIFIERS:])


def _absence(sight: View, fighter: Fighter, key: str, rule: StatusRule | None) -> Refusal:
    if rule and Profile(sight, fighter).has(key):
        return Refusal("farlands-status-follows", status=rule.name)
    return Refusal("farlands-status-absent", who=fighter.name)


class SetLight(GmAction):
    """Set the light on the map, away from torches and fires."""

    type: Literal["light"] = "light"
    light: Light

    label = "farlands-action-light"
    commands = ("light",)

    @classmethod
    def steps(cls, sight: View) -> Steps:
        options = [Option(light, say(f"farlands-light-{light}"), names=(light,)) for light in get_args(Light)]
        yield Step("light", say("farlands-ask-light"), options)

    def perform(self, play: Table) -> None:
        play.put_map(play.map.but(light=self.light))
        play.tell("farlands-light-set", light=say(f"farlands-light-{self.light}"))


class PassTime(GmAction):
    """Let time pass for the statuses that count hours and days. It restores no health."""

    type: Literal["time"] = "time"
    span: Span

    label = "farlands-action-time"
    commands = ("time",)

    @classmethod
    def authorise(cls, sight: View) -> None:
        super().authorise(sight)
        if sight.in_fight:
            raise Irrelevant("farlands-not-in-a-fight")

    @classmethod
    def steps(cls, sight: View) -> Steps:
        spans = [Option(span, say(f"farlands-span-{span}"), names=(span,)) for span in get_args(Span)]
        yield Step("span", say("farlands-ask-span"), spans)

    def perform(self, play: Table) -> None:
        play.tell("farlands-time-passed", span=say(f"farlands-span-{self.span}"))
        for fighter in play.creatures:
            statuses.let_pass(play, fighter, self.span)


def _deal(play: Table, fighter: Fighter, card: Card) -> None:
    if len(fighter.cards) >= _MOST_CARDS:
        raise Refusal("farlands-too-many", who=fighter.name, limit=_MOST_CARDS)
    play.change(fighter, cards=(*(other for other in fighter.cards if other.key != card.key), card))
    play.tell("farlands-card-given", who=fighter, card=fighter.guard(card.name, say("something")))


def _known_cards(sight: View) -> dict[str, Card]:
    dealt = (
        card for c in sight.creatures if c.side == "party" or sight.viewer.knows_secrets for card in c.cards
    )
    return {**{card.key: card for card in dealt}, **sight.book.cards}


class GiveCard(GmAction):
    """Give a creature an ability or a spell, or take one away."""

    type: Literal["card"] = "card"
    creature: str
    card: str
    give: bool = True

    label = "farlands-action-card"
    commands = ("card",)

    @classmethod
    def steps(cls, sight: View) -> Steps:
        fighter = sight.creature((yield which_creature(sight)))
        cards = [
            Option(key, card.name, showing.card_price(card)) for key, card in _known_cards(sight).items()
        ]
        key = yield Step("card", say("farlands-ask-card"), cards)
        has = any(card.key == key for card in fighter.cards)
        absent = None if has else say("farlands-card-unknown")
        ways = [
            Option(True, say("farlands-card-give")),
            Option(False, say("farlands-card-take"), names=(OFF,), refusal=absent),
        ]
        yield Step("give", say("farlands-ask-how"), ways, default=True, obvious=True)

    def perform(self, play: Table) -> None:
        known = play.known()
        fighter, card = known.creature(self.creature), _known_cards(known).get(self.card)
        kept = tuple(other for other in fighter.cards if other.key != self.card)
        if card is None or (not self.give and kept == fighter.cards):
            raise Refusal("farlands-card-unknown")
        if self.give:
            _deal(play, fighter, card)
        else:
            play.change(fighter, cards=kept)
            play.tell("farlands-card-taken", who=fighter, card=fighter.guard(card.name, say("something")))


CardKind = Literal["ability", "blessing", "curse", "attack", "blast", "healing"]


class NewCard(GmAction):
    """Make up an ability, or a spell that blesses, curses, attacks, blasts past a save or heals."""

    type: Literal["new_card"] = "new_card"
    creature: str
    name: str
    kind: CardKind
    action: Cost | Literal["passive"] = "main"
    level: int = Field(1, ge=1, le=20, description="A spell's level.")
    mana: int | None = Field(None, ge=0, le=99, description="By default 2 for each level.")
    save: Literal["fortitude", "reflex", "will", "notice"] = "reflex"
    changes: str | None = Field(None, description=_CHANGES)
    amount: Amount = 0
    rounds: int = Field(1, ge=1, le=_MOST_ROUNDS)
    metres: int = Field(30, ge=2, le=200)

    label = "farlands-action-new-card"
    commands = ("newcard",)

    @classmethod
    def steps(cls, sight: View) -> Steps:
        yield which_creature(sight)
        yield Step("name", say("farlands-ask-card-name"), accepts="text")
        kinds = [Option(kind, say(f"farlands-kind-{kind}"), names=(kind,)) for kind in get_args(CardKind)]
        kind = yield Step("kind", say("farlands-ask-kind"), kinds)
        costs = (*get_args(Cost), *(["passive"] if kind == "ability" else ()))
        actions = [Option(cost, budget.cost_name(cost), names=(cost,)) for cost in costs]
        action = yield Step("action", say("farlands-ask-action"), actions, default="main")
        level = (
            1 if kind == "ability" else (yield _numbers("level", "spell-level", (1, 2, 3, 4, 5), default=1))
        )
        if action != "passive":
            yield _numbers("mana", "mana", (0, level, 2 * level, 3 * level), default=2 * level)
        if kind in ("curse", "blast"):
            saves = get_args(cls.model_fields["save"].annotation)
            yield Step(
                "save", say("farlands-ask-check"), [Option(s, sight.book.checks[s].name) for s in saves]
            )
        if kind in ("ability", "blessing", "curse"):
            yield from _effect("changes", None)
            if action != "passive":
                yield _numbers("rounds", "rounds", (1, 2, 3, 5, 10), default=1)
        if kind != "ability":
            yield _numbers("metres", "range", (2, 10, 30, 60), default=30)

    def perform(self, play: Table) -> None:
        name, kind = clean_name(self.name), self.kind
        if self.action == "passive" and kind != "ability":
            raise Refusal("not-an-option")
        card = Card(
            key=_own_key(name),
            name=Text.of(name),
            level=0 if kind == "ability" else self.level,
            mana=0 if self.action == "passive" else 2 * self.level if self.mana is None else self.mana,
            action=self.action,
            target="self" if kind == "ability" else "ally" if kind in ("blessing", "healing") else "enemy",
            metres=self.metres,
            attack=kind == "attack",
            save=self.save if kind in ("curse", "blast") else None,
            damage=6 if kind in ("attack", "blast") else 0,
            healing=4 if kind == "healing" else 0,
            modifiers=_modifiers(self.changes, self.amount),
            rounds=self.rounds,
        )
        _deal(play, play.known().creature(self.creature), card)
