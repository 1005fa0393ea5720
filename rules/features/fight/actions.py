"""Starting and ending fights and turns, and answering what a fight waits for."""

from pydantic import Field

from rules.engine.action import Action, CreatureAction, GmAction, Steps, TurnAction
from rules.engine.combat import sides, turns
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay
from rules.engine.scene import groups
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import (
    Draft,
    Forbidden,
    Irrelevant,
    Option,
    Stale,
    Step,
    Sure,
    confirmation,
    creature_option,
)
from rules.engine.steps.conditions import in_a_fight, on_stage
from rules.engine.steps.fight_prompts import Surprised, ask_surprised, no_fight_yet


class StartFight(GmAction, type="fight"):
    """Start a fight with everyone present. Those far off in the fog join when they come into view."""

    surprised: Surprised = "none"
    sure: Sure = True

    icon = "swords"
    moments = ("exploring", "talk")
    shelf = "fight"
    commands = ("fight",)
    shortcut = "under_map"
    emphasis = "primary"
    listed = Ranks(gm_everyday=40)
    conditions = (on_stage, no_fight_yet)

    def steps(self, sight: AnySight) -> Steps:
        # Only a GM who reads in private can be told that no enemy lies hidden.
        is_alone = sight.viewer.knows_secrets and all(each.side == "party" for each in sight.creatures)
        surprised = yield from ask_surprised(sight, "ask-surprised-alone" if is_alone else "ask-surprised")
        return lambda play: turns.start_fight(play, surprised)


class EndFight(GmAction, type="endfight"):
    """End the fight, whoever is still standing."""

    sure: Sure = True

    icon = "flag"
    moments = ("fight",)
    shelf = "fight"
    commands = ("endfight",)
    listed = Ranks(gm_everyday=50)
    conditions = (in_a_fight,)

    def steps(self, sight: AnySight) -> Steps:
        yield confirmation(say("ask-sure-end-fight"))
        return turns.finish_fight


def _nobody_is_up(sight: AnySight) -> None:
    if sight.fight.current or not sight.fight.turn:
        raise Irrelevant("someone-is-up")


class NextRound(GmAction, type="next_round"):
    """Go on after a round in which nobody could act."""

    icon = "skip-forward"
    shelf = "fight"
    shortcut = "under_fight"
    emphasis = "primary"
    conditions = (in_a_fight, _nobody_is_up)

    def steps(self, sight: AnySight) -> Steps:
        yield from ()
        return turns.next_turn


class Enlist(GmAction, type="enlist"):
    """Bring into the fight someone who arrived after it began, or who is in another group."""

    creature: str

    icon = "log-in"
    moments = ("fight",)
    shelf = "fight"
    commands = ("enlist",)
    aimed_by = ()
    conditions = (in_a_fight,)

    def steps(self, sight: AnySight) -> Steps:
        others = (group for group in groups.each(sight) if group.scene_id != sight.scene_id)
        known = [*sight.creatures, *(creature for group in others for creature in group.companions)]
        waiting = [c for c in known if c.id not in sight.fight.order and not sight.ruleset.is_dead(c)]
        if not waiting:
            raise Irrelevant("everyone-is-fighting")
        chosen = yield Step("creature", say("ask-whom"), [*map(creature_option, waiting)])

        def change(play: AnyPlay) -> None:
            creature = play.world.creatures[chosen]
            if creature.scene == play.scene_id:
                play.tell("creature-enlisted", who=creature)
                turns.enlist(play, creature)
            else:
                here, play.scene_id = play.scene_id, creature.scene
                groups.move(play, [creature], here)

        return change


class EndTurn(TurnAction, type="end"):
    """End the current turn."""

    menu_rank = 1
    icon = "skip-forward"
    menu = "main"
    commands = ("end",)
    emphasis = "quiet"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        yield from ()
        return turns.end_turn


class TakeTurn(Action, type="take_turn"):
    """Play your turn now, ahead of the ally who is up. It needs the option `sides`."""

    actor: str | None = Field(None, description="A creature's id; by default the caller's only one that may.")

    icon = "play"
    menu = "main"
    commands = ("now",)
    plays_turn = True
    emphasis = "primary"
    conditions = (in_a_fight,)

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        CreatureAction.check_viewer(sight)

    def steps(self, sight: AnySight) -> Steps:
        if self.actor:
            sight.controlled(self.actor)
        if not sides.is_on(sight):
            raise Irrelevant("sides-are-off")
        run = sides.awaited(sight)
        if not (own := [creature for creature in run[1:] if sight.viewer.controls(creature.id)]):
            is_up = bool(run) and sight.viewer.controls(run[0].id)
            raise Irrelevant("turn-is-open", who=run[0].name) if is_up else Forbidden("not-in-the-run")
        if len(able := sides.may_act(sight)) < 2:
            raise Irrelevant("turn-has-begun", who=(able or run)[0].name)
        chosen = yield Step("actor", say("ask-who-goes"), [*map(creature_option, own)], obvious=True)

        def change(play: AnyPlay) -> None:
            # A hidden creature's question stops the fight too, though the steps could not see it.
            if play.blocking_question or play.fight.interrupted:
                raise Refusal("gm-is-up")
            sides.take_turn(play, play.creature(chosen))

        return change


class Reply(Action, type="answer"):
    """Answer an open question, such as whether to take a reaction."""

    question: str
    answer: str

    icon = "message-circle-question-mark"
    menu = "question"

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        return [{"question": question.id} for question in sight.scene.questions if question.answers]

    def steps(self, sight: AnySight) -> Steps:
        name = yield Step("question", "", accepts="text", typed_only=True)
        question = next((question for question in sight.scene.questions if question.id == name), None)
        if question is None:
            raise Stale("question-passed")
        if not (sight.viewer.gm if question.for_gm else sight.viewer.controls(question.creature)):
            raise Forbidden("not-your-question")
        # The answers of several questions stand side by side, so each must say whose it is.
        whose = sight.creature(question.creature).name if len(sight.scene.questions) > 1 else ""
        labels = {answer.value: answer.label for answer in question.answers}
        options = [Option(value, joined(whose, label, separator=": ")) for value, label in labels.items()]
        answer = yield Step("answer", question.prompt, options)

        def change(play: AnyPlay) -> None:
            who = play.creature(question.creature)
            told = [who] if question.private else []
            play.withdraw(question)
            with play.privately(*told):
                play.ruleset.answer(play, question, answer)
                if not play.events:
                    # The answer only led to another question, but an entry of the log must say something.
                    play.tell("answered", who=who, answer=labels[answer])

        return change
