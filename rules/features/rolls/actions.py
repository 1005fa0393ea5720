"""Free rolls, and dice thrown on a real table."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from pydantic import Field

from rules.engine import dice
from rules.engine.action import Action, GmAction, Steps
from rules.engine.dice.parser import read
from rules.engine.dice.spellings import unbracketed
from rules.engine.language.names import clean_name, fold
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay
from rules.engine.referee import rolls
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import checks
from rules.engine.steps.choices import Draft, Forbidden, Option, Step, Sure, confirmation
from rules.features.rolls.saved_rolls import GM, MOST_SAVED, SavedRolls, kept_for, own_character, own_rolls

USUAL_ROLLS = ("d4", "d6", "d8", "d10", "d12", "d20", "2d6", "d100")
_USUAL = [Option(formula, formula) for formula in USUAL_ROLLS]
MOST_ENTERED = 100
_CLEAR = "off"
_ACTOR = "Whose sheet and saved rolls to use; by default the caller's character."
_NO_FORMULA = ("dice-no-formula", "dice-unknown-name", "dice-no-dice", "dice-advantage-needs-d20")
_NAMING = re.compile(r"([^=<>#+*/\n]{1,60})=\s*(.*)", re.DOTALL)


def roll_freely(
    play: AnyPlay, actor: Creature | None, typed: str, known: AnySight | None = None
) -> tuple[dice.Rolled, Phrase] | None:
    """Roll what was typed, and word the result. A check that is named instead logs itself, and gives None.

    `known` is `play.known()`, for a caller that has it already.
    """
    saved = kept_for(play, actor) or SavedRolls(id="")
    known, words = known or play.known(), saved.spelt_out(unbracketed(typed))
    if actor and checks.is_named(known, actor, words):
        checks.roll(play, actor, words)
        return None
    roll, values = rolls.begin(play, actor, "free"), _values(known, actor)
    checks.refuse_bare_value(words, values)
    try:
        rolled = dice.roll(typed, roll.die, values, roll.shift, saved.formulas)
    except Refusal as refusal:
        if refusal.code in _NO_FORMULA:
            checks.refuse_unrollable(known, actor, words)
        raise
    return rolled, rolled.told(*map(rolls.shown, roll.bonuses))


def _which_formula(sight: AnySight) -> Step:
    saved = own_rolls(sight) or SavedRolls(id="")
    options = [Option(name, name, formula) for name, formula in saved.formulas.items()]
    return Step("expression", say("ask-expression"), [*options, *_USUAL], "text")


class Roll(Action, type="roll"):
    """Roll a saved roll, a check by its name, or dice formulas, which may have labels and name sheet values.

    `NAME = FORMULA` saves a roll instead, and `NAME =` forgets it.
    """

    expression: str
    actor: str | None = Field(None, description=_ACTOR)

    icon = "dices"
    menu = "sheet"
    commands = ("roll", "r")
    shortcut = "button"
    listed = Ranks(help_first=60, no_campaign=20, everyday=30)
    is_free_roll = True

    def steps(self, sight: AnySight) -> Steps:
        # The step refuses nothing, so a request, which is a hot path, skips it.
        typed = self.expression if self.is_request else (yield _which_formula(sight))
        actor = _roller(sight, self.actor)
        naming = _NAMING.fullmatch(typed)
        if naming and not _is_formula(naming[1], _values(sight, actor)):
            name, formula = naming.groups()
            return partial(_save, actor, name, formula) if formula else partial(_forget, actor, name)

        def change(play: AnyPlay) -> None:
            thrown = roll_freely(play, actor, typed, sight)
            if thrown and actor:
                play.tell("creature-rolled", who=actor, roll=thrown[1])
            elif thrown:
                play.tell("rolled", roll=thrown[1])

        return change


def _may_save_rolls(sight: AnySight) -> None:
    own = (creature for creature in sight.creatures if creature.id in sight.viewer.creatures)
    if not any(kept_for(sight, owner) for owner in (None, *own)):
        raise Forbidden("no-character")


class SaveRoll(Action, type="save_roll"):
    """Keep a formula under a name, for `roll`. A name that is taken is overwritten."""

    expression: str
    name: str
    actor: str | None = Field(None, description=_ACTOR)
    sure: Sure = True

    icon = "bookmark-plus"
    menu = "page"
    conditions = (_may_save_rolls,)

    def steps(self, sight: AnySight) -> Steps:
        formula = yield Step("expression", say("ask-saved-formula"), _USUAL, "text")
        name = yield Step("name", say("ask-saved-name"), (), "text")
        actor = _roller(sight, self.actor)
        if (saved := kept_for(sight, actor)) and (old := saved.named(name)):
            yield confirmation(say("ask-sure-replace-roll", name=old, formula=saved.formulas[old]))
        return partial(_save, actor, name, formula)


def _save(actor: Creature | None, name: str, formula: str, play: AnyPlay) -> None:
    name, formula, known = clean_name(name), formula.strip(), play.known()
    saved, values = _saved(play, actor), _values(known, actor)
    if "=" in name or _is_formula(name, values):
        raise Refusal("roll-name-is-formula", name=name)
    if not (actor and checks.is_named(known, actor, formula)):
        read(formula, values)
    old = saved.named(name)
    others = {other: kept for other, kept in saved.formulas.items() if other != old}
    if len(others) >= MOST_SAVED:
        raise Refusal("too-many-saved-rolls", limit=MOST_SAVED)
    play.keep(saved.but(formulas={**others, name: formula}))
    with play.secretly(saved.id == GM):
        if old:
            play.tell("roll-replaced", name=name, formula=formula, old=saved.formulas[old])
        else:
            play.tell("roll-saved", name=name, formula=formula)


class ForgetRoll(Action, type="forget_roll"):
    """Forget a saved roll."""

    name: str
    actor: str | None = Field(None, description=_ACTOR)
    sure: Sure = True

    icon = "bookmark-x"
    menu = "page"
    conditions = (_may_save_rolls,)

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        saved = own_rolls(sight)
        return [{}] if saved and saved.formulas else []

    def steps(self, sight: AnySight) -> Steps:
        actor = _roller(sight, self.actor)
        saved = kept_for(sight, actor) or SavedRolls(id="")
        name = yield Step("name", say("ask-forget-roll"), [Option(n, n) for n in saved.formulas], "text")
        if known := saved.named(name):
            yield confirmation(say("ask-sure-remove", name=known))
        return partial(_forget, actor, name)


def _forget(actor: Creature | None, typed: str, play: AnyPlay) -> None:
    # Checked here, since the steps do not see the GM's rolls in the group chat.
    saved = _saved(play, actor)
    if (name := saved.named(typed)) is None:
        raise Refusal("saved-roll-unknown", name=typed[:48])
    play.keep(saved.but(formulas={other: kept for other, kept in saved.formulas.items() if other != name}))
    with play.secretly(saved.id == GM):
        play.tell("roll-forgotten", name=name)


def _roller(sight: AnySight, name: str | None) -> Creature | None:
    return sight.controlled(name) if name else own_character(sight)


def _values(sight: AnySight, actor: Creature | None) -> Mapping[str, int]:
    return sight.ruleset.roll_values(sight, actor) if actor else {}


def _saved(play: AnyPlay, actor: Creature | None) -> SavedRolls:
    if (saved := kept_for(play, actor)) is None:
        raise Forbidden("no-character")
    return saved


def _is_formula(text: str, values: Mapping[str, int]) -> bool:
    """A mistyped formula counts too: it must be refused as a roll, not kept as a name."""
    if re.match(r"\W*(?:[0-9]|[dдк][0-9%])", fold(text)):
        return True
    try:
        return not read(text, values)[0].label
    except Refusal:
        return False


class EnterDice(GmAction, type="dice"):
    """Make the next dice show these faces. An empty list goes back to rolling.

    Only faces entered in the group chat are announced.
    """

    faces: tuple[int, ...] | str = Field(description='A list, or text such as "14 3 6" or "off".')

    icon = "dice-5"
    shelf = "table"
    commands = ("dice",)
    listed = Ranks(gm_rare=30)

    def steps(self, sight: AnySight) -> Steps:
        waiting = sight.world.entered.of(sight.scene_id) or sight.world.entered.kept
        # The group must not learn from the button that some have been entered in private.
        clear = [Option(_CLEAR, say("entered-dice-clear"))] if waiting or sight.viewer.in_public else []
        faces = _read_faces((yield Step("faces", say("ask-faces"), clear, "text")))

        def change(play: AnyPlay) -> None:
            group, scenes = play.scene_id if play.has_other_scenes else "", play.world.scenes
            entered = play.world.entered.entering(group, faces).within(scenes)
            if entered.kept_for not in scenes.keys() - {play.scene_id}:
                entered = entered.but(kept=(), kept_for="")
            play.world = replace(play.world, entered=entered)
            with play.secretly(play.viewer.knows_secrets):
                if faces:
                    play.tell("entered-dice-set", faces=" ".join(map(str, faces)))
                else:
                    play.tell("entered-dice-cleared")

        return change


def _read_faces(given: tuple[int, ...] | str) -> tuple[int, ...]:
    text = given if isinstance(given, str) else " ".join(map(str, given))
    words = [] if fold(text) in (_CLEAR, "сброс", "нет") else re.findall(r"[^\s,;]+", text)
    if len(words) > MOST_ENTERED:
        raise Refusal("too-many-entered", limit=MOST_ENTERED)
    for word in words:
        if not re.fullmatch(r"[1-9][0-9]{0,2}|1000", word):
            raise Refusal("entered-face-unreadable", text=word[:20])
    return tuple(map(int, words))
