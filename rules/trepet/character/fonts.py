"""A place of power: an object on the map from which a mage draws МЭ. It fills again each day."""

from functools import partial

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.display.sheet import Mark
from rules.engine.display.things import MarkedThing
from rules.engine.gear import heaps
from rules.engine.language.phrases import Refusal, Sum, say
from rules.engine.referee.permits import is_waived, is_waived_now
from rules.engine.scene import approaches
from rules.engine.scene.clock import DAY
from rules.engine.scene.locks import LockHooks
from rules.engine.state.things import standing
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.prompts import ask_number
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import numbers, statuses
from rules.trepet.character.conditions import need_able
from rules.trepet.combat import ground
from rules.trepet.state import Fighter

MOST_FONTS, _MOST_MANA = 30, 99


class Font(MarkedThing):
    kind = "font"
    conserved = ("drawn", "drawn_on")
    #: МЭ a day.
    mana: int
    #: МЭ drawn on the last day on which anyone drew.
    drawn: int = 0
    drawn_on: int = 0

    def left(self, sight: GameSight) -> int:
        return self.mana - self.drawn if self.drawn_on == sight.scene.clock // DAY else self.mana

    def mark(self, sight: GameSight) -> Mark:
        return Mark(self.cell, "power", say("trepet-font-mark", left=self.left(sight), mana=self.mana))


class PlaceFont(GmAction, type="font"):
    """Put on a cell a place of power, from which mages draw МЭ, or with 0 remove it."""

    cell: str
    mana: int = Field(description="МЭ a day.")

    icon = "sparkles"
    shelf = "things"
    preparation = "always"

    def steps(self, sight: GameSight) -> Steps:
        cell = sight.map.cell((yield Step("cell", say("trepet-ask-font-cell"), (), "cell", anywhere=True)))
        fonts = sight.records(Font)
        old = next((font for font in fonts if font.cell == cell), None)
        is_there = bool(old and not old.gone)
        if not old and len(fonts) >= MOST_FONTS:
            raise Refusal("too-many-things", limit=MOST_FONTS)
        usual = (0, 5, 10, 20) if is_there else (5, 10, 20)
        prompt = say("trepet-ask-font-again" if is_there else "trepet-ask-font")
        mana = yield from ask_number("mana", prompt, usual, 0 if is_there else 1, _MOST_MANA)

        def change(play: GamePlay) -> None:
            name = old.id if old else play.chance.new_id()
            font = Font(id=name, scene=play.scene_id, cell=cell, mana=mana, gone=not mana)
            if heaps.is_behind_backs(play, cell):
                play.keep(font.replacing_unseen(old))
            elif font.gone:
                play.discard(font)
            else:
                play.keep(font)
            with play.secretly():
                play.tell("trepet-font-placed" if mana else "trepet-font-removed", cell=cell.label, mana=mana)

        return change


class DrawMana(CreatureAction, type="draw_mana"):
    """Draw МЭ from an adjacent place of power. In a fight it takes 1 МП of one's own turn."""

    cell: str | None = Field(None, description="Needed if there are several.")

    icon = "sparkles"
    menu = "more"
    plays_turn = True
    actor_conditions = (need_able,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        fonts = {font.cell.label: font for font in standing(sight.records(Font))}
        if not (fonts and numbers.most_mana(sight, actor).total):
            raise Irrelevant("trepet-no-font")
        if not statuses.lacks_mana(sight, actor):
            raise Refusal("trepet-mana-full")
        if ground.is_fighting(sight, actor):
            if (sight.current != actor or sight.blocking_question) and not is_waived(actor, "turn"):
                raise Irrelevant("trepet-own-turn-only").waivable("turn")
            sight.hooks(LockHooks).price(sight, actor, "handle")
        spent = say("trepet-font-spent")
        options = [
            Option(label, label, font.mark(sight).label, refusal=None if font.left(sight) else spent)
            for label, font in fonts.items()
        ]
        font = fonts[(yield Step("cell", say("trepet-ask-font-cell"), options, obvious=True))]
        change = partial(_draw, actor, font.id)
        if sight.map.is_beside(actor.cell, font.cell) or is_waived_now(sight, actor, "range"):
            return change
        stands = {near for near in font.cell.around() if sight.map.is_beside(near, font.cell)}
        if walked := approaches.after_walking(sight, actor, stands, change):
            return walked
        raise Refusal("too-far-to-reach", cell=font.cell.label).waivable("range")


def _draw(actor: Fighter, name: str, play: GamePlay) -> None:
    font, actor = play.record(Font, name), play.fresh(actor)
    if not font or font.gone or not font.left(play):
        raise Refusal("trepet-font-spent")
    left = font.left(play)
    amount = min(left, numbers.most_mana(play, actor).total - actor.mana)
    if ground.is_fighting(play, actor):
        play.hooks(LockHooks).pay(play, actor, "handle")
    play.keep(font.but(drawn=font.mana - left + amount, drawn_on=play.scene.clock // DAY))
    play.tell("trepet-font-drawn", who=actor)
    statuses.gain_mana(play, actor, Sum.of(amount))
