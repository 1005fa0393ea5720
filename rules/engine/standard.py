"""The standard actions, which shared code may start in any game.

A game subclasses each one, adding its own steps and further fields, or else keeps the plain version
of `rules.features.standard`.
"""

from typing import ClassVar

from rules.engine.action import CreatureAction, GmAction, Menu, TurnAction
from rules.engine.places import Ranks


class Check(CreatureAction, type="check"):
    """The first step names the check. A scene, a post and `/roll` answer that step from typed words, and
    also the steps `modifier` and `difficulty` if there are any."""

    icon = "dices"
    commands = ("check",)
    listed = Ranks(everyday=40)


class Move(TurnAction, type="move"):
    """The first step lists the cells that the actor can reach, and the app shows them on the grid."""

    cell: str

    icon = "footprints"
    menu: ClassVar[Menu] = "main"
    commands = ("move",)


class Attack(TurnAction, type="attack"):
    """The first step lists the targets. In the app, a tap on a token answers it."""

    target: str

    icon = "swords"
    menu: ClassVar[Menu] = "main"
    commands = ("attack",)
    reveals = True


class _OnCreature(GmAction):
    """The first step asks for the creature, so the action can also be done to several, or as the outcome of
    an improvised action."""

    creature: str

    subject = "creature"


class Hurt(_OnCreature, type="hurt"):
    """The step `amount` takes the damage, which the GM can correct later."""

    icon = "heart-crack"
    commands = ("hurt",)
    listed = Ranks(desk_bar=10, gm_everyday=80)
    number_unit = ("amount", "health")


class Heal(_OnCreature, type="heal"):
    """The step `amount` takes the healing, which the GM can correct later."""

    icon = "heart-plus"
    commands = ("heal",)
    listed = Ranks(desk_bar=20, gm_everyday=90)
    number_unit = ("amount", "health")
    meant_for_party = True


class SetStatus(_OnCreature, type="status"):
    """Sets a status or lifts it. A step `rounds`, if there is one, says for how long."""

    icon = "activity"
    commands = ("status",)
    listed = Ranks(desk_bar=30, gm_everyday=100)
    number_unit = ("rounds", "rounds")
    quantities = ("rounds", "level")


class Call(_OnCreature, type="call"):
    """The GM calls for a creature's check."""

    icon = "dices"
    commands = ("call",)
    listed = Ranks(desk_bar=50, gm_everyday=20)
    meant_for_party = True
