"""Free rolls, and dice thrown on a real table."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from rules.engine import dice
from rules.engine.action import Action, GmAction, Menu
from rules.engine.dice.parser import read
from rules.engine.dice.spellings import unbracketed
from rules.engine.language.names import clean_name, fold
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee import rolls
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import checks
from rules.engine.steps.choices import Draft, Forbidden, Option, Step, Steps, Sure, confirmation
from rules.engine.steps.offers import perform
from rules.features.rolls.saved_rolls import GM, MOST_SAVED, SavedRolls, kept_for, own_character

USUAL_ROLLS = ("d4", "d6", "d8", "d10", "d12", "d20", "2d6", "d100")
MOST_ENTERED = 100
_CLEAR = "off"
_ACTOR = "Whose sheet and saved rolls to use; by default the caller's character."
_NO_FORMULA = ("dice-no-formula", "dice-unknown-name", "dice-no-dice", "dice-advantage-needs-d20")
_NAMING = re.compile(r"([^=<>#+*/\n]{1,60})=\s*(.*)", re.DOTALL)


def roll_freely(play: AnyPlay, actor: Creature | None, typed: str) -> tuple[dice.Rolled, Phrase] | None:
    """Roll what was typed, and word it. A check that is named instead tells itself, and gives None."""
    saved = kept_for(play, actor) or SavedRolls(id="")
    known, words = play.known(), saved.spelt_out(unbracketed(typed))
    if actor and checks.is_named(known, actor, words):
        checks.roll(play, actor, words)
        return None
    casting = rolls.begin(play, actor, "free")
    values = play.ruleset.roll_values(known, actor) if actor else {}
    checks.refuse_bare_value(words, values)
    try:
        rolled = dice.roll(typed, casting.die, values, casting.shift, saved.formulas)
    except Refusal as refusal:
        if refusal.code in _NO_FORMULA:
            checks.refuse_unrollable(known, actor, words)
        raise
    return rolled, rolled.told(*map(rolls.shown, casting.bonuses))


class Roll(Action):
    """Roll a saved roll, a check by its name, or dice formulas, which may have labels and name sheet values.

    `NAME = FORMULA` saves a roll instead, and `NAME =` forgets it.
    """

    type: Literal["roll"] = "roll"
    expression: str
    actor: str | None = Field(None, description=_ACTOR)

    label = "action-roll"
    icon = "dices"
    menu: ClassVar[Menu] = "sheet"
    commands = ("roll", "r")

    def steps(self, sight: AnySight) -> Steps:
        saved = kept_for(sight, own_character(sight))
        options = [Option(name, name, formula) for name, formula in saved.formulas.items()] if saved else []
        yield Step(
            "expression", say("ask-expression"), [*options, *(Option(e, e) for e in USUAL_ROLLS)], "text"
        )

    def perform(self, play: AnyPlay) -> None:
        actor = _roller(play, self.actor)
        naming = _NAMING.fullmatch(self.expression)
        if naming and not _is_formula(naming[1], _values(play, actor)):
            if naming[2]:
                perform(play, SaveRoll(name=naming[1], expression=naming[2], actor=self.actor))
            else:
                perform(play, ForgetRoll(name=naming[1], actor=self.actor))
            return
        if not (thrown := roll_freely(play, actor, self.expression)):
            return
        _, roll = thrown
        if actor:
            play.tell("creature-rolled", who=actor, roll=roll)
        else:
            play.tell("rolled", roll=roll)


class _SavedRollAction(Action):
    menu: ClassVar[Menu] = "page"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        own = (creature for creature in sight.creatures if creature.id in sight.viewer.creatures)
        if not any(kept_for(sight, owner) for owner in (None, *own)):
            raise Forbidden("no-character")


class SaveRoll(_SavedRollAction):
    """Keep a formula under a name, for `roll`. A name that is taken is overwritten."""

    type: Literal["save_roll"] = "save_roll"
    expression: str
    name: str
    actor: str | None = Field(None, description=_ACTOR)
    sure: Sure = True

    label = "action-save-roll"
    icon = "bookmark-plus"

    def steps(self, sight: AnySight) -> Steps:
        yield Step("expression", say("ask-saved-formula"), [Option(e, e) for e in USUAL_ROLLS], "text")
        name = yield Step("name", say("ask-saved-name"), (), "text")
        saved = kept_for(sight, own_character(sight))
        if saved and (old := saved.named(name)):
            yield confirmation(say("ask-sure-replace-roll", name=old, formula=saved.formulas[old]))

    def perform(self, play: AnyPlay) -> None:
        actor, name, formula = _roller(play, self.actor), clean_name(self.name), self.expression.strip()
        saved, values = _saved(play, actor), _values(play, actor)
        if "=" in name or _is_formula(name, values):
            raise Refusal("roll-name-is-formula", name=name)
        if not (actor and checks.is_named(play.known(), actor, formula)):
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


class ForgetRoll(_SavedRollAction):
    """Forget a saved roll."""

    type: Literal["forget_roll"] = "forget_roll"
    name: str
    actor: str | None = Field(None, description=_ACTOR)
    sure: Sure = True

    label = "action-forget-roll"
    icon = "bookmark-x"

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        saved = kept_for(sight, own_character(sight))
        return [{}] if saved and saved.formulas else []

    def steps(self, sight: AnySight) -> Steps:
        saved = kept_for(sight, own_character(sight))
        options = [Option(name, name) for name in saved.formulas] if saved else []
        name = yield Step("name", say("ask-forget-roll"), options, "text")
        if saved and (known := saved.named(name)):
            yield confirmation(say("ask-sure-remove", name=known))

    def perform(self, play: AnyPlay) -> None:
        saved = _saved(play, _roller(play, self.actor))
        if (name := saved.named(self.name)) is None:
            raise Refusal("saved-roll-unknown", name=self.name[:48])
        play.keep(
            saved.but(formulas={other: kept for other, kept in saved.formulas.items() if other != name})
        )
        with play.secretly(saved.id == GM):
            play.tell("roll-forgotten", name=name)


def _roller(play: AnyPlay, name: str | None) -> Creature | None:
    known = play.known()
    actor = known.creature(name) if name else own_character(known)
    if actor and not play.viewer.controls(actor.id):
        raise Forbidden("not-your-creature", who=actor.name)
    return actor


def _values(play: AnyPlay, actor: Creature | None) -> Mapping[str, int]:
    return play.ruleset.roll_values(play.known(), actor) if actor else {}


def _saved(play: AnyPlay, actor: Creature | None) -> SavedRolls:
    if (saved := kept_for(play, actor)) is None:
        raise Forbidden("no-character")
    return saved


def _is_formula(text: str, values: Mapping[str, int]) -> bool:
    """Even a mistyped one: it must be refused as a roll, not kept as a name."""
    if re.match(r"\W*(?:[0-9]|[dдк][0-9%])", fold(text)):
        return True
    try:
        return not read(text, values)[0].label
    except Refusal:
        return False


class EnterDice(GmAction):
    """Make the next dice show these faces. An empty list goes back to rolling.

    Only those entered in the group chat are announced.
    """

    type: Literal["dice"] = "dice"
    faces: tuple[int, ...] | str = Field(description='A list, or text such as "14 3 6" or "off".')

    label = "action-dice"
    icon = "dice-5"
    shelf = "table"
    commands = ("dice",)

    def steps(self, sight: AnySight) -> Steps:
        waiting = sight.world.entered.of(sight.scene_id) or sight.world.entered.kept
        # The group must not learn from the button that some have been entered in private.
        clear = [Option(_CLEAR, say("entered-dice-clear"))] if waiting or sight.viewer.in_public else []
        yield Step("faces", say("ask-faces"), clear, "text")

    def perform(self, play: AnyPlay) -> None:
        faces = self._read()
        entered = play.world.entered.entering(play.scene_id * play.is_split, faces).within(play.world.scenes)
        if entered.kept_for not in play.world.scenes.keys() - {play.scene_id}:
            entered = entered.but(kept=(), kept_for="")
        play.world = replace(play.world, entered=entered)
        with play.secretly(play.viewer.knows_secrets):
            if faces:
                play.tell("entered-dice-set", faces=" ".join(map(str, faces)))
            else:
                play.tell("entered-dice-cleared")

    def _read(self) -> tuple[int, ...]:
        text = self.faces if isinstance(self.faces, str) else " ".join(map(str, self.faces))
        words = [] if fold(text) in (_CLEAR, "сброс", "нет") else re.findall(r"[^\s,;]+", text)
        if len(words) > MOST_ENTERED:
            raise Refusal("too-many-entered", limit=MOST_ENTERED)
        for word in words:
            if not re.fullmatch(r"[1-9][0-9]{0,2}|1000", word):
                raise Refusal("entered-face-unreadable", text=word[:20])
        return tuple(map(int, words))
