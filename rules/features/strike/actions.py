"""The action that shows the courses against an enemy, and plays the chosen one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, Literal

from pydantic import Field

from rules.engine import decision
from rules.engine.action import Steps, TurnAction
from rules.engine.combat import owed_turns
from rules.engine.language.phrases import Refusal, Value, dotted, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.standard import Attack
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Irrelevant, Option, Step, creature_option
from rules.engine.steps.offers import perform, walk
from rules.features.strike import courses
from rules.features.strike.courses import Course, Deed, warnings_of
from rules.features.strike.hooks import StrikeHooks
from rules.features.tactics.targets import TARGET, standing_enemies
from rules.features.tactics.wishes import first_open


class Strike(TurnAction, type="strike"):
    """Come at an enemy in the best way, and attack it for as long as the turn has attacks and it stands.

    It stops at any question, and does not end the turn.
    """

    target: str
    way: Literal["blows", "spell", "improve", "approach"] | None = Field(
        None,
        description="By default `blows`, unless a `spell` is better. "
        "`improve` is a reroll, and `approach` is for one out of reach.",
    )

    icon = "sword"
    menu = "main"
    menu_rank = -1
    shortcut = "on_token"
    emphasis = "primary"
    commands = ("strike",)
    plans_as = Attack.type_name()
    takes_long = True

    def steps(self, sight: AnySight) -> Steps:
        # Not `ask`: each action of the course settles for itself whether it is secret or uses a permit.
        actor = yield from self.pick_actor(sight)
        if not (standing := standing_enemies(sight, actor)):
            raise Irrelevant("strike-nobody")
        if not sight.hooks(StrikeHooks).has_blows(sight, actor):
            raise Irrelevant("strike-spent", who=actor.name)
        name = yield Step(TARGET, say("strike-ask-target"), [*map(creature_option, standing)])
        target = sight.creature(name)
        step, ways = sight.once(("strike", name), lambda: _ways(sight, target))
        return partial(_play, target, ways[(yield step)])


def _ways(sight: AnySight, target: Creature) -> tuple[Step, dict[str, Course]]:
    blows, better = courses.striking(sight, target), courses.improving(sight, target)
    if spell := courses.casting(sight, target, blows):
        return _ways_with_spell(spell, blows)
    ways = {"blows": blows, "improve": better}
    if not blows:
        ways["approach"] = courses.approaching(sight, target)
    ways = {key: course for key, course in ways.items() if course}
    if not ways:
        raise _why_not(sight, target)
    options = [_option(key, course) for key, course in ways.items()]
    shown = blows or ways.get("approach", ())
    lines = [*_lines(shown), *warnings_of(shown)]
    if not blows:
        lines.insert(0, say("strike-not-yet" if better else "strike-not-this-turn"))
    # A typed command spends no move and no reroll in place of the blow that it asked for.
    default = "blows" if blows else None
    return Step("way", joined(*lines, separator="\n"), options, default=default, is_consent=not blows), ways


def _ways_with_spell(spell: Course, blows: Course) -> tuple[Step, dict[str, Course]]:
    """The step has no default, so that nothing scarce is spent before its price is seen."""
    sight, cast = spell[-1]
    price = sight.hooks(StrikeHooks).price(sight, sight.current, cast)
    _, chosen = cast.made[0]
    options = [replace(_option("spell", spell), label=say("strike-spell", spell=chosen.label), hint=price)]
    lines = [*_lines(spell), price, *warnings_of(spell)]
    if blows:
        # The card's lines and the map's path are the spell's, so the button tells of the blows.
        *_, blow = _lines(blows)
        hint = dotted(*warnings_of(blows), say("strike-for-free"), blow)
        options.append(replace(_option("blows", blows), path=(), hint=hint))
    step = Step("way", joined(*lines, separator="\n"), options, is_consent=True)
    return step, {"spell": spell, "blows": blows}


def _why_not(sight: AnySight, target: Creature) -> Refusal:
    try:
        walk(sight, sight.ruleset.actions[Attack.type_name()], {TARGET: target.id})
    except Refusal as refusal:
        return Refusal.of(refusal.phrase)
    return Refusal("strike-not-this-turn")


def _option(key: str, course: Course) -> Option:
    if key == "improve":
        ((_, progress),) = course
        _, chosen = progress.made[0]
        return Option(key, dotted(say(progress.action_type.label), chosen.label), chosen.hint, stays=True)
    path, warnings = courses.path_of(course), warnings_of(course)
    label = say("strike-approach" if key == "approach" else "strike-walk-up" if path else "strike-now")
    warning = joined(*warnings, separator=" ") if warnings else ""
    dice = [die for deed in course for die in _dice(deed)]
    return Option(key, label, names=(key,), path=path, risky=bool(warnings), warning=warning, dice=dice)


def _dice(deed: Deed) -> Sequence[str]:
    """A later choice, such as the weapon, overrides an earlier one."""
    return next((option.dice for _, option in reversed(deed.progress.made) if option.dice), ())


def _lines(course: Course) -> Iterator[Value]:
    """A line for each action, and one for a run of equal blows."""
    for line, alike in groupby(map(_line, course)):
        count = len([*alike])
        actor = course[0].sight.creature(course[0].sight.fight.current)
        yield actor.guard(say("strike-repeated", blow=line, count=count), line) if count > 1 else line


def _line(deed: Deed) -> Value:
    sight, progress = deed
    label = say(progress.action_type.label)
    if deed.is_blow:
        what = sight.hooks(StrikeHooks).foretell(sight, sight.current, progress)
        return say("strike-line", action=label, what=what)
    if not progress.made:
        return label
    _, chosen = progress.made[0]
    return say("strike-line", action=label, what=dotted(chosen.label, chosen.hint))


def _play(target: Any, course: Course, play: AnyPlay) -> None:
    """Plays just what was shown, for as long as the real dice leave it possible."""
    turn, (first, *rest) = play.fight.turn, course
    decision.conclude(play, partial(perform, action=first.progress.action_type.read(first.progress.action)))
    for deed in rest:
        owed_turns.step_in_again(play, turn)
        if not play.in_fight or play.fight.turn != turn or play.blocking_question:
            break
        known = play.known()
        foe = known.find(target.id)
        if foe is None or foe.hidden or play.ruleset.is_out(foe):
            break
        with known.discreetly():
            if (action := first_open(known, [deed.wish])) is None:
                break
            decision.conclude(play, partial(perform, action=action, known=known))
    decision.join_actions(play)
