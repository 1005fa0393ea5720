"""What can be done with one entry of the log. The steps are its menu, in the app and in the chat."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, TypeAlias

from pydantic import Field

from backend.store.campaign import log
from backend.store.campaign.log import Kept
from backend.store.campaign.requests import Request
from backend.table.corrections import correction, rollback
from backend.table.corrections.numbers import EVERYONE, Number, Numbers, whose
from backend.table.corrections.past import Past
from backend.table.history.actions import Undo
from backend.table.history.undo import Reversal, gist, listed, with_dependants
from backend.table.table_action import TableAction, TableEdit, TableSight, TableSteps
from rules.engine import decision
from rules.engine.action import GmAction
from rules.engine.language.phrases import UNTOLD, Refusal, Value, joined, say
from rules.engine.play import AnyPlay, Play
from rules.engine.referee import rolls
from rules.engine.referee.referee import Referee
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.state.rulings import Bonus
from rules.engine.steps.choices import Asking, Draft, Forbidden, Irrelevant, Option, Stale, Step
from rules.features.overruling import bonuses

#: Changes the present, and returns the old entry's request as it now stands corrected.
Correction: TypeAlias = Callable[[AnyPlay], Request]

_CORRECTIONS = ("correct", "tier", "bonus", "cancel")
_REASONS = ("sum", "rule", "call")
_HOURS = (1, 2, 4, 8, 12, 24)
_LONGEST_REASON, _LARGEST, _MOST_BONUSES = 200, 999_999, 8


class Amend(TableAction, GmAction, type="amend"):
    """Undo, correct or overrule a log entry, or roll back to it. `choices` lists what it allows."""

    entry: str
    how: Literal["undo", "correct", "tier", "bonus", "cancel", "rollback"]
    number: str | None = Field(
        None,
        description="For `correct`: `CREATURE:FIELD`, `all` for one number that several shared, or the"
        " action's own `count`, `rounds`, `level` or `span`.",
    )
    cast: int | None = Field(None, description="For `tier` and `bonus`: which of its rolls, from 0.")
    amount: int | None = Field(None, description="A bonus, or what the number should have been.")
    value: int | str | None = Field(
        None,
        description="In place of `amount`: the value that a field should have been set to, or the right span."
        " There `amount` is the size of the change, or minutes.",
    )
    tier: str | None = None
    name: str = Field("", description="Of the bonus.")
    reason: str | None = None
    dice: Literal["keep", "drop"] | None = Field(None, description="For `rollback`, which it confirms.")
    until: str | None = Field(
        None, description="The newest entry that a preview showed. Any newer refuses it."
    )
    with_later: bool | None = Field(None, description="For `undo`: also the entries that depend on it.")

    icon = "pencil-line"
    edits_log = True

    def ask(self, sight: TableSight) -> TableSteps:
        past = sight.recall((yield Step("entry", "", (), "text", typed_only=True)))
        if not (past.entry.is_public or sight.viewer.knows_secrets):
            raise Stale("secret-in-public")
        ways, numbers = past.at_length((_ways, sight.viewer), partial(_ways, sight, past))
        how = yield Step("how", gist(past.entry), ways)
        if how in ("undo", "rollback"):
            reversal = yield from (_undo if how == "undo" else _rollback)(sight, past)
            return partial(self._reverse, reversal)
        if numbers and how == "correct":
            by_size = self.value is None and self.amount is not None
            correct = yield from _correct(sight, numbers, by_size=by_size)
        else:
            correct = yield from {"tier": _tier, "bonus": _bonus, "cancel": _cancel}[how](sight, past)
        return partial(_play_correction, sight, past, correct)

    def _reverse(self, reversal: Reversal, edit: TableEdit) -> None:
        if self.until not in (None, reversal.entries[0].id):
            raise Stale("preview-outdated")
        edit.name = Undo.type_name()
        edit.undo(reversal)


def _play_correction(sight: AnySight, past: Past, correct: Correction, edit: TableEdit) -> None:
    now = edit.play

    def decide() -> tuple[AnyPlay, Request]:
        play = Play(now.ruleset, now.world, replace(sight.viewer, scene=past.scene), now.chance)
        corrected: list[Request] = []
        with sight.discreetly():
            decision.conclude(play, lambda concluding: corrected.append(correct(concluding)))
        return play, corrected[-1]

    edit.play, edit.correction = past.at_length(_play_correction, decide)


def _is_a_player(sight: AnySight) -> None:
    if sight.viewer.gm:
        raise Irrelevant("gm-undoes")
    if not sight.viewer.creatures:
        raise Forbidden("no-character")


class TakeBack(TableAction, type="take_back"):
    """Take back one's own last action, if it rolled and revealed nothing and nobody has built on it."""

    entry: str | None = Field(None, description="If given, it must be that last action.")

    icon = "undo-2"
    commands = ("oops",)
    conditions = (_is_a_player,)
    edits_log = True

    def ask(self, sight: TableSight) -> TableSteps:
        def change(edit: TableEdit) -> None:
            viewer = sight.viewer
            name = self.entry or log.last_of(edit.db, edit.row, edit.user_id, in_public=viewer.in_public)
            if not name:
                raise Refusal("take-back-nothing")
            past = sight.recall(name)
            edit.undo(past.at_length(TakeBack, partial(rollback.take_back, past, edit.me, viewer)))

        yield from ()
        return change


def _ways(sight: AnySight, past: Past) -> tuple[list[Option], Numbers | None]:
    """What can be done with the entry, and its numbers unless it can have no correction."""

    def is_alone(going: Sequence[Kept]) -> bool:
        return not any(kept.entry.is_public or sight.viewer.knows_secrets for kept in going[1:])

    # These would do no more than a plain undo.
    needless = {
        "cancel": is_alone(with_dependants(past.standing)),
        "rollback": is_alone(past.onward) and not past.kept.dice,
    }
    barred = _why_uncorrectable(sight, past)
    numbers = None if barred else Numbers(sight, past)
    obstacles = _obstacles(sight, numbers) if numbers else dict.fromkeys(_CORRECTIONS, barred)
    options = []
    for how in (*_CORRECTIONS, "undo", "rollback"):
        code = obstacles.get(how, "")
        unlisted = needless.get(how, False) or code not in ("", "amend-too-old", "secret-in-public")
        label, about = say(f"amend-{how}"), say(f"amend-{how}-about")
        options.append(Option(how, label, about, refusal=say(code) if code else None, unlisted=unlisted))
    return options, numbers


def _why_uncorrectable(sight: AnySight, past: Past) -> str:
    if past.is_correction or past.request.cancelled:
        return "amend-is-correction"
    # Even a refusal would say what has become of that group.
    return "secret-in-public" if not sight.viewer.knows_secrets and past.reaches_hidden_group else ""


def _obstacles(sight: AnySight, numbers: Numbers) -> dict[str, str]:
    """For each kind of correction, the message that says why this entry cannot have it, or ""."""
    past = numbers.past
    too_old = "amend-too-old" if past.entry.retractable is None else ""
    return {
        "correct": "" if numbers.known() else "amend-no-numbers",
        "tier": "" if _rolls(sight, past, blows=True) else too_old or "amend-no-blows",
        "bonus": "" if _rolls(sight, past, blows=False) else too_old or "amend-no-rolls",
        "cancel": "" if past.kept.replaced.keys() - {"dice"} else "nothing-changes",
    }


def _undo(sight: AnySight, past: Past) -> Asking[Reversal]:
    going = with_dependants(past.standing)
    later = [kept.entry for kept in going[1:] if kept.entry.is_public or sight.viewer.knows_secrets]
    # The group is always asked, or the question itself would betray a secret entry.
    if later or not sight.viewer.knows_secrets:
        prompt = say("undo-takes-later", count=len(later), later=listed(later)) if later else say("ask-undo")
        label = say("amend-undo-all" if later else "amend-undo")
        agree = Option(True, label, also=_until(going), risky=True)
        yield Step("with_later", prompt, [agree], is_consent=True)
    return Reversal.of(going, past.now.entered)


def _rollback(sight: AnySight, past: Past) -> Asking[Reversal]:
    seen = _until(past.onward)
    ways = [Option(w, say(f"rollback-{w}"), say(f"rollback-{w}-about"), also=seen) for w in ("keep", "drop")]
    # In the group, the choice must not betray a secret roll.
    if sight.viewer.knows_secrets and not rollback.dice_since(past):
        ways = [Option("keep", say("rollback-plain"), also=seen, risky=True)]
    way = yield Step("dice", rollback.preview(past), ways, is_consent=True)
    return rollback.rollback(past, keep_dice=way == "keep")


def _until(going: Sequence[Kept]) -> Draft:
    return {"until": going[-1].entry.id}


def _correct(sight: AnySight, numbers: Numbers, *, by_size: bool) -> Asking[Correction]:
    known = {number.key: number for number in numbers.known()}
    options = []
    for key, each in known.items():
        creature = sight.find(each.creature)
        was = _signed(each, each.size) if each.value is None else each.value
        options.append(Option(key, whose(creature, each), each.told(creature, was)))
    usually = EVERYONE if EVERYONE in known else None
    number = known[(yield Step("number", say("ask-amend-number"), options, default=usually, obvious=True))]
    if by_size or (number.value is None and not number.is_span):
        size = yield from _size(sight, number)
    else:
        size = yield from _value(sight, number)
    is_same = number.shown(size) == number.shown() and number.key != EVERYONE
    if is_same or numbers.corrected(number, size) == numbers.request:
        raise Refusal("nothing-changes")
    reason = yield from _reason()
    return lambda play: correction.renumber(play, numbers, number, size, reason)


def _signed(number: Number, size: int) -> Value:
    if number.source == "quantity":
        return number.shown(size)
    return rolls.signed(number.sign * size) if size else "0"


def _size(sight: AnySight, number: Number) -> Asking[int]:
    creature, was = sight.find(number.creature), number.size
    near = sorted({0, was // 2, was - 2, was - 1, was + 1, was + 2, 2 * was} - {was, -1, -2})
    is_known = sight.viewer.knows_secrets or number.told(creature, was) == was
    usual = [Option(n, _signed(number, n)) for n in (near if is_known else range(7))]
    # A blow's number is not what it took away, since armour and a full body stop some of it.
    code = "ask-amend-loss" if number.sign < 0 else "ask-amend-gain"
    code = code if number.source == "change" else "ask-amend-amount"
    size = abs((yield Step("amount", say(code, amount=number.told(creature, was, UNTOLD)), usual, "number")))
    if size > _LARGEST:
        raise Refusal("number-outside", field=number.field.label, least=0, most=_LARGEST)
    return int(size)


def _value(sight: AnySight, number: Number) -> Asking[int]:
    """The GM says again what was typed: a field's value or a span. Gives the size that it comes to."""
    field, creature = number.field, sight.find(number.creature)
    was = number.told(creature, number.shown(), UNTOLD)
    if number.is_span:
        usual = [Option(f"{n}h", number.shown(n * clock.HOUR)) for n in _HOURS]
        return clock.read_span(str((yield Step("value", say("ask-amend-span", was=was), usual, "text"))))
    is_known = sight.viewer.knows_secrets or was == number.value
    middle = (number.value or 0) if is_known else field.minimum
    near = (n for n in range(middle - 3, middle + 4) if field.minimum <= n <= field.maximum)
    usual = [Option(n, n) for n in near if n != middle or not is_known]
    value = yield Step("value", say("ask-amend-value", field=field.label, was=was), usual, "number")
    if not field.minimum <= value <= field.maximum:
        most = number.told(creature, field.maximum, UNTOLD)
        raise Refusal("number-outside", field=field.label, least=field.minimum, most=most)
    return number.size_for(value)


def _cancel(sight: AnySight, past: Past) -> Asking[Correction]:
    reason = yield from _reason()
    return lambda play: correction.cancel(play, past, reason)


def _rolls(sight: AnySight, past: Past, *, blows: bool) -> list[Option]:
    tiers, made, options = sight.hooks(Referee).tiers, past.request.casts, []
    for place, each in enumerate(made):
        if each.secret and not sight.viewer.knows_secrets:
            continue
        creature = sight.find(each.creature)
        if (creature or not each.creature) and (each.tier in tiers or not blows):
            roll = each.about or rolls.kind_name(each.kind)
            label = joined(creature.name if creature else say("narrator"), roll, separator=": ")
            if sum((c.creature, c.kind, c.about) == (each.creature, each.kind, each.about) for c in made) > 1:
                label = joined(label, f"({each.number + 1})", separator=" ")
            options.append(Option(place, label, tiers.get(each.tier, "")))
    return options


def _tier(sight: AnySight, past: Past) -> Asking[Correction]:
    place = yield Step("cast", say("ask-amend-blow"), _rolls(sight, past, blows=True), obvious=True)
    landed = past.request.casts[place].tier
    tiers = [
        Option(tier, name, refusal=say("amend-same-tier") if tier == landed else None)
        for tier, name in sight.hooks(Referee).tiers.items()
    ]
    tier = yield Step("tier", say("ask-amend-tier"), tiers)
    reason = yield from _reason()
    return lambda play: correction.overrule(play, past, place, tier, reason)


def _bonus(sight: AnySight, past: Past) -> Asking[Correction]:
    place = yield Step("cast", say("ask-bonus-roll"), _rolls(sight, past, blows=False), obvious=True)
    verdict = past.request.verdicts.get(past.request.casts[place].key)
    if verdict and len(verdict.bonuses) >= _MOST_BONUSES:
        raise Refusal("too-many-bonuses", who=gist(past.entry), limit=_MOST_BONUSES)
    bonus = Bonus(amount=bonuses.checked((yield bonuses.how_much())), name=(yield from bonuses.ask_name()))
    return lambda play: correction.overrule(play, past, place, bonus, "")


def _reason() -> Asking[Value]:
    usual: dict[str, Value] = {key: say(f"reason-{key}") for key in _REASONS}
    typed = yield Step("reason", say("ask-reason"), [Option(*pair) for pair in usual.items()], "text")
    reason = " ".join(typed.split())
    if not 0 < len(reason) <= _LONGEST_REASON:
        raise Refusal("reason-needed", limit=_LONGEST_REASON)
    return usual.get(reason, reason)
