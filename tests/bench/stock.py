"""Campaigns to measure, written straight into a database before the program starts."""

import itertools
import random
from dataclasses import dataclass
from functools import partial

from backend.table.members import membership
from backend.table.members.membership import Person
from rules.engine.scene import fog, placement
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap, Lamp

SEATS = 6
#: The row along which a dungeon is walked.
AISLE = 25
_numbers = itertools.count(1)


@dataclass
class Stocked:
    id: str
    game: str
    chat: int
    #: The GM, four players with a character each, and one who only watches the fight.
    users: list[int]


def battle(table, game, *, a_side=4, size=20, chat=None, murky=False, apart=1):
    """Two ranks face each other, `apart` cells off, among scattered trees. `murky` adds fog and darkness."""
    with table.db.transaction():
        stage = partial(_stage, a_side=a_side, size=size, murky=murky, apart=apart)
        stocked, campaign = _seated(table, game, chat, stage)
        gm = stocked.users[0]
        if murky:
            campaign = table.act(
                campaign, gm, {"type": "fog", "mode": "cover", "cells": _far_third(size)}
            ).after
        table.act(campaign, gm, {"type": "fight"})
    return stocked


def dungeon(table, game, *, chat, sight):
    """36 dark rooms on 60×60, with a lamp in every third. With `sight` all but the first is unexplored."""
    with table.db.transaction():
        return _seated(table, game, chat, partial(_dig, sight=sight))[0]


def _seated(table, game, chat, stage):
    number = next(_numbers)
    users = [number * 10 + seat for seat in range(SEATS)]
    people = [Person(user, f"Игрок {user}", "ru") for user in users]
    chat = chat or -number
    campaign = membership.start(table, people[0], chat, 0, game, demo=False)

    def change(edit):
        stage(edit.play, random.Random(number))

    campaign = table.edit(campaign, users[0], "stage", change, "app").after
    for person, hero in zip(people[1:5], membership.unclaimed(campaign), strict=False):
        campaign = membership.take(table, campaign, person, hero.id)
    campaign = table.edit(campaign, users[0], "stage", lambda edit: _seat(edit, people[5]), "app").after
    return Stocked(campaign.id, game, chat, users), campaign


def _dig(play, rng, sight):
    """The first hero stands at the west end of `AISLE`, which runs through six rooms."""

    def symbol(x, y):
        if 5 in (x % 10, y % 10):
            return "."
        return "#" if 0 in (x % 10, y % 10) else rng.choice("." * 30 + "To")

    ruleset, rows = play.ruleset, tuple("".join(symbol(x, y) for x in range(60)) for y in range(60))
    middles = [Cell(x, y) for x in range(5, 60, 10) for y in range(5, 60, 10)]
    lamps = tuple(Lamp(cell=cell, bright=2, dim=4) for cell in middles[::3])
    ground = BattleMap(rows=rows, legend=ruleset.terrain, light="dark", lamps=lamps)
    play.world = play.world.but(settings=play.world.settings.but(sight=sight))
    play.put_map(ground.but(fog=ground.area) if sight else ground)
    torch = ruleset.items["torch"].but(place="held")
    for x, hero in zip(range(4, 0, -1), itertools.cycle(ruleset.heroes.values())):
        placement.spawn(play, hero.but(items=(torch,)), Cell(x, AISLE))
    for cell in middles[5::6]:
        # One that the party has met does not halt the walk.
        placement.spawn(play, ruleset.bestiary["bandit"].but(met=True), cell)
    fog.settle(play)
    play.tell("narration", text="…")


def _seat(edit, person):
    edit.members[person.id] = membership.Member(person.id, person.name, "watcher")
    edit.play.tell("narration", text="…")


def _far_third(size):
    return f"A1-{Cell(size - 1, size // 3).label}"


def _stage(play, rng, a_side, size, murky, apart):
    ruleset, middle, left = play.ruleset, size // 2, (size - a_side) // 2
    front = middle + 1 - apart
    ground = "." * 30 + "To,*" if murky else "." * 30 + "To,"
    rows = [
        "".join("." if front - 2 < y < middle + 2 else rng.choice(ground) for _ in range(size))
        for y in range(size)
    ]
    play.put_map(BattleMap(rows=tuple(rows), legend=ruleset.terrain, light="dim" if murky else "bright"))
    heroes = itertools.cycle(ruleset.heroes.values())
    for x in range(left, left + a_side):
        placement.spawn(play, next(heroes).but(facing="n"), Cell(x, middle + 1))
        placement.spawn(play, ruleset.bestiary["bandit"].but(facing="s"), Cell(x, front))
    play.tell("narration", text="…")
