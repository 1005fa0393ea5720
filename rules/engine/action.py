"""An action is one class: its fields are its schema, `steps` its offer and `perform` its effect."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, Self

from pydantic import ConfigDict, Field, ValidationError

from rules.engine.language import field_errors
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.engine.steps.choices import Draft, Forbidden, Irrelevant, Stale, Step, Steps, creature_option

#: Where it is offered: always in view, behind «Ещё», on the character's sheet, on the GM's desk,
#: with the question that it answers, or by the buttons of a page.
Menu = Literal["main", "more", "sheet", "gm", "question", "page"]
#: Its group on the GM's desk.
DeskSection = Literal["party", "fight", "map", "world", "story", "table"]


class Action(Frozen):
    """Subclasses declare `type: Literal["name"] = "name"`. The API description shows their docstring."""

    model_config = ConfigDict(str_max_length=1000)

    type: str
    seen: Mapping[str, str] = Field(
        default_factory=dict,
        exclude=True,
        description="From `choices`: stamps of the terms on offer. A change of those refuses it.",
    )
    #: The message id of its button.
    label: ClassVar[str]
    #: The name of a Lucide icon.
    icon: ClassVar[str] = ""
    menu: ClassVar[Menu] = "more"
    shelf: ClassVar[DeskSection] = "party"
    #: Chat commands that start it. The first is described by the messages `LABEL-help` and `LABEL-usage`.
    commands: ClassVar[tuple[str, ...]] = ()
    #: When the party is split, it is played in the group of the creature that one of these fields names.
    aimed_by: ClassVar[tuple[str, ...]] = ("actor", "creature")
    #: The field that names who gets what the actor parts with. A command's lone name is that one's.
    recipient: ClassVar[str] = ""
    #: The field, if it has it, that takes a count typed beside a name.
    counted_by: ClassVar[str] = "count"
    #: It leaves its `item` where the party sees it, so a secret one is asked about.
    exposes_item: ClassVar[bool] = False
    #: The rules alone settle it. One that needs the GM's word is left out of any automatic play.
    by_the_book: ClassVar[bool] = True
    #: A creature does it, so the GM can waive what refuses it.
    in_play: ClassVar[bool] = False

    @classmethod
    def read(cls, fields: Mapping[str, Any]) -> Self:
        """An action that another one is made of, or a refusal that names the faulty field."""
        try:
            return cls.model_validate(fields)
        except ValidationError as invalid:
            refusal = Refusal("request-field-invalid", problem=field_errors.problem(invalid))
            raise refusal.at(field_errors.path(invalid)) from None

    @classmethod
    def type_name(cls) -> str:
        return str(cls.model_fields["type"].default)

    @classmethod
    def count_field(cls) -> str:
        return cls.counted_by if cls.counted_by in cls.model_fields else ""

    @property
    def picture_ids(self) -> list[str]:
        """The uploads that it names, in a field called `picture` or `pictures`."""
        return [name for name in (getattr(self, "picture", ""), *getattr(self, "pictures", ())) if name]

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        """Refuse a viewer who may not use it now, whatever they would choose."""

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        """The fields that each offer of it starts with."""
        return [{}]

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        """Yield each choice to be made. A refusal before the first says why it cannot be done now."""
        yield from ()

    def perform(self, play: AnyPlay) -> None:
        """Check everything again, since a request need not have come through `steps`, and do it."""
        raise NotImplementedError


class GmAction(Action):
    menu: ClassVar[Menu] = "gm"
    #: The field of its first step, if that names the creature it is done to. With one, the GM can do it to
    #: several at once, or in secret.
    subject: ClassVar[str] = ""
    #: Where such an action goes on a creature's card that has too many to show them all.
    drawer: ClassVar[Literal["body", "sheet"]] = "body"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        if not sight.viewer.gm:
            raise Forbidden("gm-only")

    def victims(self, play: AnyPlay) -> list[Any]:
        """Everyone whom it reaches: its subject, and for an action with an area those around."""
        return [play.known().creature(getattr(self, self.subject))]

    def befall(self, play: AnyPlay, victim: Any) -> None:
        """Do it to one of its `victims` alone."""
        self.perform(play)


class _ActorAction(Action):
    in_play = True
    #: A hidden creature comes into view by doing this. Otherwise it acts in secret.
    reveals: ClassVar[bool] = False

    @classmethod
    def ask(cls, sight: AnySight, actor: Any) -> Steps:
        """As `steps`, once it is known who acts."""
        yield from ()

    def apply(self, play: AnyPlay, actor: Any) -> None:
        """As `perform`, once it is known who acts."""
        raise NotImplementedError

    def _perform_as(self, play: AnyPlay, actor: Any) -> None:
        if self.reveals:
            actor = play.reveal(actor)
        with play.secretly(actor.hidden):
            self.apply(play, actor)
        if actor.permit and self.by_the_book:
            play.use_permit(actor)


class CreatureAction(_ActorAction):
    """Something that a creature may do at any time, in a fight or out of one."""

    menu: ClassVar[Menu] = "sheet"
    actor: str | None = Field(None, description="A creature's id; by default the caller's only character.")

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        if not any(sight.viewer.controls(creature.id) for creature in sight.creatures):
            raise Forbidden("no-creatures" if sight.viewer.gm else "no-character")

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        own = [creature_option(c) for c in sight.creatures if sight.viewer.controls(c.id)]
        actor = yield Step("actor", say("ask-actor"), own, obvious=True)
        yield from cls.ask(sight, sight.creature(actor))

    def perform(self, play: AnyPlay) -> None:
        if not self.actor and len(play.viewer.creatures) != 1:
            raise Refusal("actor-needed")
        actor = play.known().creature(self.actor or next(iter(play.viewer.creatures)))
        if not play.viewer.controls(actor.id):
            raise Forbidden("not-your-creature", who=actor.name)
        self._perform_as(play, actor)


class TurnAction(_ActorAction):
    """Something done in one's own turn. The GM may do it for whoever is up."""

    turn: str | None = Field(
        None, description="The offer's turn. Once that has passed, the action is refused."
    )

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        if not sight.in_fight:
            raise Irrelevant("no-fight")
        actor = sight.current
        if actor is None:
            raise Irrelevant("gm-is-up-in-private" if sight.viewer.gm else "gm-is-up")
        if not sight.viewer.controls(actor.id):
            raise Forbidden("not-your-turn", who=actor.name)
        if question := sight.blocking_question:
            raise Irrelevant("question-first", question=question.prompt)

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        return [{"turn": sight.fight.turn}]

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        yield from cls.ask(sight, sight.current)

    def check_turn(self, sight: AnySight) -> None:
        if self.turn is not None and not (self.turn and sight.in_fight and sight.fight.turn == self.turn):
            raise Stale("turn-passed")

    def perform(self, play: AnyPlay) -> None:
        if play.blocking_question:
            raise Refusal("gm-is-up")
        self._perform_as(play, play.current)
