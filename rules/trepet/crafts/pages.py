"""The workshop: the work in hand, or the recipes that a hero knows."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Page, Row
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Value, say
from rules.engine.steps.buttons import button, checked
from rules.trepet.book import GameSight
from rules.trepet.character.personal_state import Work
from rules.trepet.crafts import bench, skill, work
from rules.trepet.crafts.actions import Craft, Teach, moves
from rules.trepet.experience.purchases import Spend
from rules.trepet.state import Fighter


def summary(sight: GameSight, hero: Fighter) -> Value:
    return hero.work.product.name if hero.work else ""


def workshop(sight: GameSight, hero: Fighter) -> Page:
    if hero.work:
        return _in_hand(sight, hero, hero.work)
    return Page(say("trepet-page-craft"), list(_recipes(sight, hero)))


def _recipes(sight: GameSight, hero: Fighter) -> Iterator[Block]:
    ready, unready = [], []
    for key, recipe in skill.known(sight, hero).items():
        die = say("trepet-free-die", faces=skill.die(sight, hero, recipe.craft)) if recipe.craft else ""
        if lacking := bench.hindrance(sight, hero, recipe):
            unready.append(Row(recipe.name, die, lacking.values.get("items", lacking)))
        else:
            start = button(Craft, say("trepet-make"), actor=hero.id, recipe=key, primary=True)
            buttons = [start] if sight.viewer.controls(hero.id) else []
            ready.append(Row(recipe.name, die, bench.prospects(sight, hero, recipe), buttons))
    if ready:
        yield Block(say("trepet-can-make"), ready)
    if unready:
        yield Block(say("trepet-cannot-make"), unready)
    levels = ((name, skill.level(sight, hero, craft)) for craft, name in sight.book.crafts.items())
    rows = [
        Row(name, say("trepet-craft-level", level=level, faces=skill.DICE[level]))
        for name, level in levels
        if level
    ]
    teach = [button(Teach, creature=hero.id)] if sight.viewer.gm else []
    yield Block(say("trepet-crafts"), rows, say("trepet-untrained"), teach)


def _in_hand(sight: GameSight, hero: Fighter, job: Work) -> Page:
    low, high = work.bounds(sight, hero, job)
    buttons = []
    if sight.viewer.controls(hero.id):
        buttons = [
            button(Craft, move.label, actor=hero.id, move=move.value, refusal=move.refusal, primary=at == 0)
            for at, move in enumerate(moves(sight, hero, job))
        ]
        if job.total > high:
            buttons.insert(
                1, checked(sight, button(Spend, say("trepet-buy-reroll"), actor=hero.id, way="reroll"))
            )
    rolls, odds = " + ".join(map(str, job.rolls)), work.odds(sight, hero, job)
    total = Row(job.stage_name, rolls, odds, buttons[:-1], progress=(job.total, low))
    stages = []
    for number, stage in enumerate(job.stages):
        found = bench.tool(sight, hero, stage.tool)
        span = "–".join(map(str, work.bounds(sight, hero, job, number)))
        stages.append(Row(stage.name, span, found[0].name if found else "", done=number < job.stage))
    result = work.described(sight, work.flawed(job, job.lost))
    pinned = [
        Stat(say("trepet-total"), job.total),
        Stat(say("trepet-aim-range"), f"{low}–{high}"),
        Stat(say("trepet-quality-points"), f"{job.points - job.lost}/{job.points}", alarming=bool(job.lost)),
    ]
    blocks = [Block(parts=[total]), Block(say("trepet-stages"), stages, result, buttons[-1:])]
    return Page(job.product.name, blocks, pinned=pinned)
