"""The GM leaves creatures to their tactics, for a round or for the fight."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, Literal, Self, get_args

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.combat import bands, due
from rules.engine.combat.due import Due, DueRule
from rules.engine.language.phrases import Phrase, Value, joined, say
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight, Viewer
from rules.engine.state.world import Creature, Question, Record
from rules.engine.steps.choices import Option, Promised, Step, creature_option
from rules.engine.steps.conditions import in_a_fight
from rules.features.fight.actions import Reply
from rules.features.plans.records import Plan, turn_of
from rules.features.tactics.suggestion import SuggestedTurn

Span = Literal["fight", "round", "off"]
ALL, NOBODY = "all", "nobody"
_GM = Viewer(gm=True)


class Autoplay(Record):
    """Who is left to their tactics in the fight of the scene with this id."""

    kind: ClassVar[str] = "autoplay"
    #: Every enemy that `rounds` does not name, latecomers included.
    every_enemy: bool = False
    #: By creature: the last round that it plays by itself, or None for the whole fight.
    rounds: Mapping[str, int | None] = Field(default_factory=dict)

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return None


def coming_round(sight: AnySight, creature: Creature) -> int:
    """The round of the turn that the creature has begun, or else of its next one."""
    fight = sight.fight
    has_place = creature.id in fight.queue
    if turn_of(sight, creature):
        # An owed turn may outlast its round.
        return int(fight.round - (has_place and creature.id not in fight.waited))
    sits_out = fight.round == 1 and fight.surprised == creature.side
    return int(fight.round + (sits_out or not has_place))


def span_of(sight: AnySight, creature: Creature) -> Span:
    """For how long tactics play the creature, counting from its coming turn."""
    last = _last_round(sight, creature)
    if last is None:
        return "fight"
    return "round" if last and coming_round(sight, creature) <= last else "off"


def _last_round(sight: AnySight, creature: Creature) -> int | None:
    record = sight.record(Autoplay, sight.scene_id)
    if record is None or creature.hero or not sight.in_fight:
        return 0
    return record.rounds.get(creature.id, None if record.every_enemy and _is_enemy(creature) else 0)


def _is_enemy(creature: Creature) -> bool:
    """An ally is left to tactics only by name, since a player may have been handed it."""
    return not creature.hero and creature.side != "party"


class SetAutoplay(GmAction, type="autoplay"):
    """Let tactics play the turns and reactions of the GM's creatures, hidden ones included.

    A plan comes first. What the GM must judge, such as a hero's death, still waits.
    """

    creature: str = Field(ALL, description="A creature's id, `all` for every enemy, or `nobody`.")
    span: Span = Field("fight", description="`round` is one turn of each: the open one, or else the next.")

    icon = "bot"
    moments = ("fight",)
    shelf = "fight"
    subject = "creature"
    commands = ("autoplay",)
    shortcut = "under_fight"
    listed = Ranks(gm_everyday=47)
    preparation = "always"
    alters_pace = True
    conditions = (in_a_fight,)

    @property
    def receipt(self) -> Phrase:
        """It names nobody, since a band may have hidden members."""
        return say("autoplay-receipt", span="off" if self.creature == NOBODY else self.span)

    def steps(self, sight: AnySight) -> Steps:
        everyone = Option(ALL, say("each-enemy"), names=(ALL, "все", "всех", "всем", say("side-enemy")))
        nobody = Option(NOBODY, say("autoplay-nobody"), names=_OFF_WORDS)
        options = Promised(lambda: [everyone, *(_option(sight, c) for c in sight.creatures), nobody])
        name = yield Step("creature", say("ask-autoplay-who"), options)
        if name == NOBODY:
            return partial(_set, ALL, "off")
        spans = [Option(span, say(f"autoplay-span-{span}"), names=_WORDS[span]) for span in get_args(Span)]
        span = yield Step("span", say("ask-autoplay-span"), spans, default="fight")
        return partial(_set, name, span)


_OFF_WORDS = ("off", "stop", "выкл", "стоп", "нет")
_WORDS = {"fight": ("fight", "on", "бой", "вкл"), "round": ("round", "раунд"), "off": _OFF_WORDS}


def _option(sight: AnySight, creature: Creature) -> Option:
    span = span_of(sight, creature)
    option = creature_option(creature, "" if span == "off" else say(f"autoplay-span-{span}"))
    if creature.hero:
        option.refusal, option.unlisted = say("auto-not-for-heroes"), True
    return option


def _set(name: str, span: Span, play: AnyPlay) -> None:
    record = play.record(Autoplay, play.scene_id) or Autoplay(id=play.scene_id)
    who: Value
    if name == ALL:
        chosen, who = [*filter(_is_enemy, play.combatants)], say("each-enemy")
        allies = {c.id: record.rounds[c.id] for c in play.companions if c.id in record.rounds}
        record = record.but(every_enemy=span == "fight", rounds={} if span == "off" else allies)
    else:
        chosen = bands.members(play, play.creature(name))
        who = joined(*(creature.name for creature in chosen))
    if name != ALL or span == "round":
        last = {c.id: {"fight": None, "round": coming_round(play, c), "off": 0}[span] for c in chosen}
        record = record.but(rounds={**record.rounds, **last})
    play.keep(record)
    for creature in chosen:
        asked = [question.id for question in play.scene.questions if question.creature == creature.id]
        for subject in (turn_of(play, creature), *asked):
            due.release(play, subject)
    with play.secretly():
        play.tell("autoplay-set", who=who, span=span)


def is_on(whole: AnySight, creature: Creature) -> bool:
    """Whether tactics will play the coming turn. They take over a stopped plan, unless it says to wait."""
    plan = whole.record(Plan, creature.id)
    return span_of(whole, creature) != "off" and not (plan and plan.stopped and plan.if_gone == "wait")


def label(whole: AnySight, creature: Creature) -> Value:
    return say(f"autoplay-on-{span_of(whole, creature)}")


def _turn(whole: AnySight, creature: Creature) -> Due | None:
    return Due(SuggestedTurn(turn=whole.fight.turn, alone=True), _GM) if is_on(whole, creature) else None


def _answer(whole: AnySight, question: Question) -> Due | None:
    creature = whole.find(question.creature)
    if question.for_gm or not question.answers or creature is None:
        return None
    # A round's reactions last until the creature's next turn.
    last = _last_round(whole, creature)
    if last == 0 or (last and coming_round(whole, creature) > last + (not turn_of(whole, creature))):
        return None
    # Games list the boldest answer first.
    return Due(Reply(question=question.id, answer=question.answers[0].value), _GM)


AUTOPLAYED = DueRule(turn=_turn, question=_answer, rank=20)


def end_with_fight(play: AnyPlay) -> None:
    for record in play.records(Autoplay):
        scene = play.world.scenes.get(record.id)
        if scene is None or scene.fight is None:
            play.discard(record)
