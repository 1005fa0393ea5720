"""An action is one class. Its fields are its schema, and its `steps` ask, check and give its change."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, ClassVar, Literal, Self, TypeAlias, cast

from pydantic import ConfigDict, Field, ValidationError

from rules.engine.language import field_errors
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.places import Emphasis, Moment, Ranks, Shortcut
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.engine.steps.choices import (
    Asking,
    Draft,
    Forbidden,
    Irrelevant,
    Option,
    Scalar,
    Stale,
    Step,
    Tried,
    creature_option,
    insist,
)

#: Where an action is offered: always in view, behind «Ещё», on the character's sheet, on the GM's desk,
#: with the question that it answers, or by the buttons of a page.
Menu = Literal["main", "more", "sheet", "gm", "question", "page"]
#: The groups on the GM's desk, in order. `maps` are whole maps, and `map` is the ground of the open one.
DeskSection = Literal["fight", "party", "maps", "map", "things", "world", "story", "table"]
#: The change that an action makes. Its steps saw only what the actor knows, so it takes each
#: creature and record afresh from the play before it changes them.
Mutation: TypeAlias = Callable[[AnyPlay], object]
Steps: TypeAlias = Asking[Mutation]
#: Refuses an action whatever would be chosen. See `steps/conditions.py`.
Condition: TypeAlias = Callable[[AnySight], None]
#: Refuses an actor. Whatever it returns is ignored.
ActorCondition: TypeAlias = Callable[[AnySight, Any], object]


class Action(Frozen):
    """A subclass names its type, as in `class Rest(Action, type="rest")`. The API shows its docstring."""

    # There are hundreds of actions, and each takes under a millisecond to build when it is first used.
    model_config = ConfigDict(str_max_length=1000, defer_build=True)

    type: str = ""
    seen: Mapping[str, str] = Field(
        default_factory=dict,
        exclude=True,
        description="From `choices`: stamps of the terms on offer. A change of those refuses it.",
    )
    #: The message id of the action's button. Unless the class itself sets one, it follows from the type:
    #: `action-sell-loot`, or in a game's folder `GAME-action-sell-loot`.
    label: ClassVar[str]
    #: The name of a Lucide icon.
    icon: ClassVar[str] = ""
    menu: ClassVar[Menu] = "more"
    shelf: ClassVar[DeskSection] = "party"
    #: The moments at which the desk has the action at hand, the most fitting first.
    moments: ClassVar[tuple[Moment, ...]] = ()
    #: Within a menu, a higher rank stands later.
    menu_rank: ClassVar[int] = 0
    #: Where else the action is shown, and how. See `places.py`.
    shortcut: ClassVar[Shortcut] = ""
    emphasis: ClassVar[Emphasis] = ""
    listed: ClassVar[Ranks] = Ranks()
    #: The action's chat commands. The messages `LABEL-help` and `LABEL-usage` describe the first.
    commands: ClassVar[tuple[str, ...]] = ()
    #: Outside a fight, a command or a request of that type means this action.
    stands_for: ClassVar[str] = ""
    #: What must hold for the action to be offered or done at all.
    conditions: ClassVar[tuple[Condition, ...]] = ()
    #: Fields that name a creature. When the party is split, the action is played in that one's group.
    aimed_by: ClassVar[tuple[str, ...]] = ("actor", "creature")
    #: Out of turn, the action begins a plan with this intent, if not with its own type.
    plans_as: ClassVar[str] = ""
    #: The field that names who receives an item or money. A command's only name goes there.
    recipient: ClassVar[str] = ""
    #: The field, if the action has it, that takes a count typed beside a name.
    counted_by: ClassVar[str] = "count"
    #: The fields whose count or span the GM can correct. Each has a message `amend-quantity-FIELD`.
    quantities: ClassVar[tuple[str, ...]] = ()
    #: A field whose typed number may be followed by its unit, and which unit: «5 урона».
    number_unit: ClassVar[tuple[str, Literal["health", "rounds", "metres"]] | None] = None
    #: Typed with «всем», the action means the party even when enemies are about.
    meant_for_party: ClassVar[bool] = False
    #: The action leaves its `item` where the party sees it, so a secret one is asked about.
    exposes_item: ClassVar[bool] = False
    #: The action is someone's own words. No page shows them, and a hidden player is warned of the group.
    is_speech: ClassVar[bool] = False
    #: Outside a fight, the group reads a run of such actions in one message, with a button to walk on.
    explores: ClassVar[bool] = False
    #: Deciding the action may take long, as days of time do, so the server does it off the event loop.
    takes_long: ClassVar[bool] = False
    #: The action is a free roll. Its command takes several lines, and its result has a button to roll again.
    is_free_roll: ClassVar[bool] = False
    #: The action may change whom the table waits for, or until when, so the turn's cards are drawn again.
    alters_pace: ClassVar[bool] = False
    #: The action is the GM's preparation, of which the group chat is not told: ever, or out of a fight.
    preparation: ClassVar[Literal["", "always", "between-fights"]] = ""
    #: The rules alone settle the action. One that needs the GM's word is left out of any automatic play.
    by_the_book: ClassVar[bool] = True
    #: The action is no `TurnAction`, but the turn's card tells of it as of one.
    plays_turn: ClassVar[bool] = False
    #: A creature does the action, so the GM can waive what refuses it.
    in_play: ClassVar[bool] = False

    def __init_subclass__(cls, **keywords: Any) -> None:
        """Declares the field `type` as the keyword's literal. Pydantic collects the fields after this."""
        if name := keywords.pop("type", ""):
            cls.__annotations__ = {"type": Literal[name], **cls.__annotations__}
            cls.type = name
        super().__init_subclass__(**keywords)

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        if (name := cls.model_fields["type"].default) and "label" not in vars(cls):
            game = re.match(r"rules\.(?!engine\.|features\.)(\w+)", cls.__module__)
            prefix = f"{game[1]}-" if game else ""
            cls.label = f"{prefix}action-{name.replace('_', '-')}"

    @classmethod
    def read(cls, fields: Mapping[str, Any]) -> Self:
        """Validates an action that is nested in another, or refuses it and names the faulty field."""
        try:
            return cls.model_validate(fields)
        except ValidationError as invalid:
            refusal = Refusal("request-field-invalid", problem=field_errors.problem(invalid))
            raise refusal.at(field_errors.path(invalid)) from None

    @classmethod
    def blank(cls) -> Self:
        """The action with only its defaults, whose steps an offer walks."""
        made: Self = _blank(cls)
        return made

    @classmethod
    def type_name(cls) -> str:
        return _type_name(cls)

    @classmethod
    def draft(cls, /, **fields: Scalar) -> Draft:
        """Some of the action's fields, for a button or a form. A field that it lacks is an error."""
        if cls.model_config.get("extra") != "allow":
            cls.check_names(name.partition(".")[0] for name in fields)
        return {"type": cls.type_name(), **fields}

    @classmethod
    def count_field(cls) -> str:
        return cls.counted_by if cls.counted_by in cls.model_fields else ""

    @property
    def is_request(self) -> bool:
        """False in an offer. A request has chosen already, so its steps need not work out hints."""
        return self is not _blank(type(self))

    @property
    def receipt(self) -> Phrase:
        """The answer to a command in the group that the group is not told of. Anyone there may read it."""
        return say("done")

    @property
    def picture_ids(self) -> list[str]:
        """The uploads that the action names, in a field called `picture` or `pictures`."""
        return [name for name in (getattr(self, "picture", ""), *getattr(self, "pictures", ())) if name]

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        """Refuse a viewer who may not use the action now, whatever they would choose."""
        cls.check_viewer(sight)
        if sight.scene.off_stage and (cls.is_speech or cls.shelf in ("world", "story")):
            raise Irrelevant("not-off-stage")
        for condition in cls.conditions:
            condition(sight)

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        """Refuse a viewer in the wrong role. Each base class below has its own rule."""

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        """The fields that each offer of the action starts with."""
        return [{}]

    def steps(self, sight: AnySight) -> Steps:
        """Yield each choice, refuse what may not be done, and return the change to make.

        Offers and requests walk the same steps, so nothing is checked again. Use the answer that a step
        is sent, not the field: an offer's `self` has only defaults. The change may read from `self` the
        fields that no step asks for.
        """
        raise NotImplementedError


@cache
def _type_name(action_type: type[Action]) -> str:
    name: str = action_type.model_fields["type"].default
    if not name:
        raise TypeError(f"{action_type.__name__} has no `type`. A standard action must be its first base.")
    return name


@cache
def _blank(action_type: type[Action]) -> Any:
    return cast("Any", action_type).model_construct()


class GmAction(Action):
    menu: ClassVar[Menu] = "gm"
    #: The field of the first step, if that names the creature to whom the action is done. With one, the GM
    #: can do it to several at once, or in secret.
    subject: ClassVar[str] = ""
    #: Where such an action goes on a creature's card that has too many to show them all. "" stays in view.
    drawer: ClassVar[Literal["", "body", "sheet"]] = "body"

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        if not sight.viewer.gm:
            raise Forbidden("gm-only")

    def victims(self, play: AnyPlay) -> list[Any]:
        """Everyone whom the action reaches: its subject, and for an action with an area those around."""
        return [play.known().creature(getattr(self, self.subject))]

    def change_for(self, victim: Any) -> Mutation | None:
        """What an action with an area does to one of its `victims` alone."""
        return None


class ActorAction(Action):
    """What a creature does. The two subclasses differ in how the actor is picked."""

    in_play = True
    #: A hidden creature comes into view by doing the action. Otherwise it acts in secret.
    reveals: ClassVar[bool] = False
    #: What must hold of a creature for it to be the actor.
    actor_conditions: ClassVar[tuple[ActorCondition, ...]] = ()

    def pick_actor(self, sight: AnySight) -> Asking[Any]:
        raise NotImplementedError

    def ask(self, sight: AnySight, actor: Any) -> Steps:
        """As `steps`, once it is known who acts."""
        raise NotImplementedError

    def steps(self, sight: AnySight) -> Steps:
        actor = yield from self.pick_actor(sight)
        self.check_actor(sight, actor)
        change = yield from self.ask(sight, actor)
        return partial(self._as_actor, actor, change)

    def check_actor(self, sight: AnySight, actor: Any) -> None:
        for condition in self.actor_conditions:
            condition(sight, actor)

    def _as_actor(self, actor: Any, change: Mutation, play: AnyPlay) -> None:
        if self.reveals:
            actor = play.reveal(actor)
        with play.secretly(actor.hidden):
            change(play)
        if actor.permit and self.by_the_book:
            play.use_permit(actor)


class CreatureAction(ActorAction):
    """Something that a creature may do at any time, in a fight or out of one."""

    menu: ClassVar[Menu] = "sheet"
    #: The message that asks which creature, for an action that is no deed of its own, such as a portrait.
    actor_prompt: ClassVar[str] = "ask-actor"
    actor: str | None = Field(None, description="A creature's id; by default the caller's only character.")

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        if not any(sight.viewer.controls(creature.id) for creature in sight.creatures):
            raise Forbidden("no-creatures" if sight.viewer.gm else "no-character")

    def pick_actor(self, sight: AnySight) -> Asking[Any]:
        """Lists as open only the creatures that would have something to choose next."""
        own = [creature for creature in sight.creatures if sight.viewer.controls(creature.id)]
        if self.actor:
            own = [sight.controlled(self.actor)]
        # A lone actor needs no trial: its own steps give the same refusal.
        option = creature_option if len(own) == 1 else partial(self._actor_option, sight)
        # If nobody may act, the first gives the reason: a hero's says more than that others are no heroes.
        heroes = {creature.id for creature in own if creature.hero}
        options = Tried(
            [creature.id for creature in own],
            lambda name: option(sight.creature(name)),
            lambda each: (each.unlisted, each.unlisted and each.value not in heroes),
        )
        return sight.creature((yield Step("actor", say(self.actor_prompt), options, obvious=True)))

    def probe(self, sight: AnySight, actor: Any) -> None:
        """Refuse an actor whose first step has nothing open. An action with a costly step can be cheaper."""
        first = next(self.ask(sight, actor), None)
        if first and first.accepts == "option" and first.options and not first.some_open(1):
            insist(first.options[0].refusal)

    def _actor_option(self, sight: AnySight, creature: Any) -> Option:
        try:
            self.check_actor(sight, creature)
            self.probe(sight, creature)
        except Refusal as refusal:
            unlisted = isinstance(refusal, Irrelevant | Forbidden)
            return Option(creature.id, creature.name, refusal=refusal.phrase, unlisted=unlisted)
        return creature_option(creature)


class TurnAction(ActorAction):
    """Something done in one's own turn. The GM may do it for whoever is up."""

    turn: str | None = Field(
        None, description="The offer's turn. Once that has passed, the action is refused."
    )

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        if not sight.in_fight:
            raise Irrelevant("no-fight")
        actor = sight.current
        if actor is None:
            if sight.viewer.gm:
                raise Irrelevant("gm-is-up-in-private")
            raise Irrelevant("gm-is-up").waivable("turn")
        if not sight.viewer.controls(actor.id):
            raise Forbidden("not-your-turn", who=actor.name).waivable("turn")
        if question := sight.blocking_question:
            raise Irrelevant("question-first", question=question.prompt)

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        return [{"turn": sight.fight.turn}]

    def pick_actor(self, sight: AnySight) -> Asking[Any]:
        yield from ()
        return sight.current

    def check_turn(self, sight: AnySight) -> None:
        if self.turn is not None and not (self.turn and sight.in_fight and sight.fight.turn == self.turn):
            raise Stale("turn-passed")

    def _as_actor(self, actor: Any, change: Mutation, play: AnyPlay) -> None:
        # A hidden creature's question stops the turn too, though the steps could not see it.
        if play.blocking_question:
            raise Refusal("gm-is-up").waivable("turn")
        super()._as_actor(actor, change, play)
