"""Campaigns to measure, written straight into a database before the program starts."""

import itertools
import random
from dataclasses import dataclass

from backend.table.members import membership
from backend.table.members.membership import Person
from rules.engine.scene import placement
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap

SEATS = 6
_numbers = itertools.count(1)


@dataclass
class Stocked:
    id: str
    game: str
    chat: int
    #: The GM, four players with a character each, and one who only watches the fight.
    users: list[int]


def battle(table, game, *, a_side=4, size=20, chat=None, murky=False):
    """Two ranks face each other, a cell apart, among scattered trees. `murky` adds fog and darkness."""
    number = next(_numbers)
    users = [number * 10 + seat for seat in range(SEATS)]
    people = [Person(user, f"Игрок {user}", "ru") for user in users]
    chat = chat or -number
    with table.db.transaction():
        campaign = membership.start(table, people[0], chat, 0, game, demo=False)

        def change(edit):
            _stage(edit.play, random.Random(number), a_side, size, murky)

        campaign = table.edit(campaign, users[0], "stage", change, "app").after
        for person, hero in zip(people[1:5], membership.unclaimed(campaign), strict=False):
            campaign = membership.take(table, campaign, person, hero.id)
        campaign = table.edit(campaign, users[0], "stage", lambda edit: _seat(edit, people[5]), "app").after
        if murky:
            campaign = table.act(
                campaign, users[0], {"type": "fog", "mode": "cover", "cells": _far_third(size)}
            ).after
        table.act(campaign, users[0], {"type": "fight"})
    return Stocked(campaign.id, game, chat, users)


def _seat(edit, person):
    edit.members[person.id] = membership.Member(person.id, person.name, "watcher")
    edit.play.tell("narration", text="…")


def _far_third(size):
    return f"A1-{Cell(size - 1, size // 3).label}"


def _stage(play, rng, a_side, size, murky):
    ruleset, middle, left = play.ruleset, size // 2, (size - a_side) // 2
    ground = "." * 30 + "To,*" if murky else "." * 30 + "To,"
    rows = [
        "".join("." if abs(y - middle) < 2 else rng.choice(ground) for _ in range(size)) for y in range(size)
    ]
    play.put_map(BattleMap(rows=tuple(rows), legend=ruleset.terrain, light="dim" if murky else "bright"))
    heroes = itertools.cycle(ruleset.heroes.values())
    for x in range(left, left + a_side):
        placement.spawn(play, next(heroes).but(facing="n"), Cell(x, middle + 1))
        placement.spawn(play, ruleset.bestiary["bandit"].but(facing="s"), Cell(x, middle))
    play.tell("narration", text="…")
