"""Actions that others can interrupt, as a list of tasks that can wait in a question and go on later."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from rules.engine.language.phrases import Value, say
from rules.engine.scene import footsteps
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell
from rules.engine.state.world import Answer, Question
from rules.farlands.book import Card
from rules.farlands.character import checks, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import assault, ground, instants, strikes
from rules.farlands.combat.blows import Blow, Edge, Exchange, lost_to_ambush, shown_defence
from rules.farlands.combat.paths import Gait, Paths, can_strike_back
from rules.farlands.combat.strikes import Hit
from rules.farlands.gear import hands
from rules.farlands.magic import spells
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, Reaction, is_ambushed
from rules.farlands.stealth import sneaks


class _ActorTask(Frozen):
    actor: str


class Walk(_ActorTask):
    do: Literal["walk"] = "walk"
    start: Cell
    cells: tuple[Cell, ...]
    gait: Gait = "walk"
    #: A fall ends the walk, unless it began as a crawl.
    crawling: bool = False
    #: The enemies who have had their chance to react, as `REACTION:ID`.
    offered: tuple[str, ...] = ()


class React(_ActorTask):
    do: Literal["react"] = "react"
    reaction: Reaction
    against: str
    exposed: bool = False
    edges: tuple[Edge, ...] = ()
    #: For a dodge: the total of the ram, and whether the ram is meant for the one who dodges.
    total: int = 0
    rammed: bool = False
    #: For an Instant action: the card that meets the blow.
    card: Card | None = None


class Ram(_ActorTask):
    do: Literal["ram"] = "ram"
    target: str
    #: Enemies whose cells the run went through.
    through: tuple[str, ...] = ()


class Drink(_ActorTask):
    do: Literal["drink"] = "drink"
    item: str


class Invoke(_ActorTask):
    do: Literal["invoke"] = "invoke"
    card: Card
    target: str


Task: TypeAlias = Blow | Hit | Walk | React | Ram | Drink | Invoke
_TASKS = TypeAdapter(list[Annotated[Task, Field(discriminator="do")]])


def run(play: GamePlay, *tasks: Task) -> None:
    waiting = list(tasks)
    while waiting:
        task = waiting.pop(0)
        if isinstance(task, Blow):
            if strikes.possible(play, task) and (hit := strikes.attempt(play, task)):
                waiting[:0] = _before_damage(play, hit)
        elif isinstance(task, Hit):
            _conclude(play, task)
        elif (actor := play.find(task.actor)) is None:
            continue
        elif not isinstance(task, React):
            waiting[:0] = _do(play, Profile(play, actor), task)
        elif (order := actor.order(task.reaction)) == "ask" and _can_react(play, task):
            _ask(play, task, waiting)
            return
        else:
            waiting[:0] = _react(play, task, taken=order == "always")


def resume(play: GamePlay, question: Question, taken: bool) -> None:
    asked, *rest = _TASKS.validate_python(question.data["tasks"])
    if not taken:
        play.tell("farlands-reaction-declined", who=play.creature(question.creature))
    run(play, *(_react(play, asked, taken) if isinstance(asked, React) else ()), *rest)


def openings(play: GamePlay, profile: Profile, exposed: bool = False) -> list[Task]:
    """The reactions that enemies get before a fighter shoots, drinks or reads."""
    me = profile.fighter
    near = (
        React(actor=foe.id, reaction="opening", against=me.id, exposed=exposed) for foe in profile.engaged_by
    )
    return [*awaited(play, me, "act", exposed), *near]


def awaited(play: GamePlay, me: Fighter, trigger: str, exposed: bool = False) -> Iterator[React]:
    """The enemies' held actions that a trigger sets off, hidden enemies' too."""
    if me.unnoticed or not any(other.status("waiting") for other in play.creatures):
        return
    for foe in Profile(play, me).foes:
        if (held := foe.status("waiting")) and held.trigger == trigger:
            yield React(actor=foe.id, reaction="held", against=me.id, exposed=exposed)


def _before_damage(play: GamePlay, hit: Hit) -> list[Task]:
    """The target's Instant action comes between the roll and the damage, if it would help."""
    if (card := instants.answer_to(play, hit)) is None:
        return [hit]
    react = React(actor=hit.blow.target, reaction="instant", against=hit.blow.attacker, card=card)
    return [react, hit.but(met=Exchange(play, hit.blow).bare_defence.total)]


def _conclude(play: GamePlay, hit: Hit) -> None:
    blow = hit.blow
    me, foe = play.find(blow.attacker), play.find(blow.target)
    # While a question waited, the GM may have taken away either of the two, or the weapon.
    if me is None or foe is None or (blow.weapon and me.item(blow.weapon) is None):
        return
    tier = strikes.conclude(play, hit)
    if blow.spell:
        spells.after_hit(play, me, blow.spell, foe, tier)


def _do(play: GamePlay, profile: Profile, task: Walk | Ram | Drink | Invoke) -> list[Task]:
    me = profile.fighter
    if isinstance(task, Walk):
        return _step(play, profile, task)
    if isinstance(task, Ram):
        return _ram(play, profile, task)
    if isinstance(task, Invoke):
        if not task.card.attack:
            spells.take_effect(play, me, task.card, task.target)
        elif target := spells.target_now(play, me, task.card, task.target):
            return [spells.spell_blow(me, task.card, target)]
    elif profile.can_act and (item := me.item(task.item)) and item.potion:
        hands.take(play, me, item)
        play.tell("farlands-drank", who=me, item=item.name)
        spells.swallow(play, me, item.potion)
    return []


def _step(play: GamePlay, profile: Profile, walk: Walk) -> list[Task]:
    if not walk.cells:
        return []
    me, paths, cell = profile.fighter, Paths(profile), walk.cells[0]
    has_fallen = profile.has("prone") and not walk.crawling
    hindered = not profile.can_act or "no_move" in profile.flags or has_fallen
    if hindered or me.cell != walk.start or paths.cost([cell], walk.gait) is None:
        play.tell("farlands-halted", who=me, cell=me.cell.label)
        return []
    reactions = {
        f"{kind}:{foe.fighter.id}": React(actor=foe.fighter.id, reaction=kind, against=me.id)
        for kind, foe in paths.provoked(me.cell, cell, walk.gait)
        if f"{kind}:{foe.fighter.id}" not in walk.offered
        and (kind != "fleeing" or not _outruns(profile, foe, cell))
    }
    if leaving := {key: task for key, task in reactions.items() if task.reaction == "fleeing"}:
        return [*leaving.values(), walk.but(offered=(*walk.offered, *leaving))]
    facing = me.facing if walk.gait in ("back", "shift") else ground.towards(me.cell, cell, me.facing)
    must_stop = footsteps.arrive(play, play.change(me, facing=facing), cell)
    moved = play.fresh(me)
    if must_stop and walk.cells[1:]:
        play.tell("farlands-halted", who=me, cell=cell.label)
        walk = walk.but(cells=(cell,))
    held = {f"held:{task.actor}": task for task in awaited(play, moved, "move")}
    reactions |= {
        key: task for key, task in held.items() if key not in walk.offered and _can_react(play, task)
    }
    rest = walk.but(start=cell, cells=walk.cells[1:], offered=(*walk.offered, *reactions))
    return [*reactions.values(), rest]


def _outruns(runner: Profile, foe: Profile, cell: Cell) -> bool:
    """Speed saves one who flees from a parting blow, but not one who steps through the enemy's own cell."""
    return cell != foe.fighter.cell and runner.speed.total > foe.speed.total + hands.reach(foe)


def _ram(play: GamePlay, profile: Profile, ram: Ram) -> list[Task]:
    me, foe = profile.fighter, play.find(ram.target)
    if foe is None or not profile.can_act or profile.has("prone") or not ground.adjacent(play, me, foe):
        return []
    exchange = Exchange(play, Blow(attacker=me.id, target=foe.id))
    defence = exchange.target.defence(exchange.tags, lost_to_ambush(play, foe))
    rolled = checks.roll_check(play, me, "athletics", {"manoeuvre"})
    hit = rolled.reaches(defence.total) and "incorporeal" not in exchange.target.flags
    shown, outcome = shown_defence(play, foe, defence), "success" if hit else "failure"
    play.tell("farlands-rammed", who=me, target=foe, roll=rolled.shown, defence=shown, outcome=outcome)
    dodge = React(actor=foe.id, reaction="dodge", against=me.id, total=rolled.total or 0)
    passed = (other for name in ram.through if (other := play.find(name)))
    swept = [
        dodge.but(actor=o.id) for o in passed if rolled.reaches(Profile(play, o).defence(exchange.tags).total)
    ]
    return [*swept, *([dodge.but(rammed=True)] if hit else _stumble(play, me, foe))]


def _stumble(play: GamePlay, rammer: Fighter, foe: Fighter) -> list[Task]:
    if checks.check(play, rammer, "reflex", USUAL_DIFFICULTY, say("farlands-balance")):
        return []
    return [React(actor=foe.id, reaction="opening", against=rammer.id, edges=("counter",))]


def _blows(profile: Profile, task: React, foe: Fighter) -> list[Blow]:
    """One main-hand attack, or for a held action all that the Main action gives."""
    held = task.reaction == "held"
    arm, manner = assault.usual_arm(profile, foe) if held else (hands.melee_arm(profile), "melee")
    if arm is None or (arm.in_main_hand and profile.has("broken_arm")):
        return []
    blow = Blow(attacker=task.actor, target=foe.id, manner=manner, weapon=arm.id)
    count = assault.pool(profile, arm, full=False) if held else 1
    return [blow.but(edges=task.edges, exposed=task.exposed)] * count


def _can_react(play: GamePlay, task: React) -> bool:
    me, foe = play.find(task.actor), play.find(task.against)
    if me is None or foe is None or foe.health <= 0 or is_ambushed(play, me):
        return False
    profile = Profile(play, me)
    if task.card:
        return instants.can_use(profile, task.card)
    if task.reaction == "dodge":
        nimble = profile.flags.keys().isdisjoint(("no_reactions", "no_move"))
        return profile.alert and nimble and profile.reactions_left > 0
    if task.reaction == "held":
        ready = profile.has("waiting")
    else:
        ready = can_strike_back(profile) and profile.reactions_left > 0 and not foe.unnoticed
    blows = _blows(profile, task, foe)
    return ready and not sneaks.escapes(play, foe, me) and bool(blows) and strikes.possible(play, blows[0])


def _react(play: GamePlay, task: React, taken: bool) -> list[Task]:
    me, foe = play.find(task.actor), play.find(task.against)
    if me is None or foe is None:
        return []
    taken = taken and _can_react(play, task)
    if task.card:
        if taken:
            spells.spend_mana(play, me, task.card, me)
        return [Invoke(actor=me.id, card=task.card, target=me.id)] if taken else []
    if taken:
        if task.reaction == "held":
            statuses.lift(play, me, "waiting", quietly=True)
            me = play.reveal(play.change(me, turn=me.turn.but(unseen=me.hidden)))
        else:
            play.change(me, reactions_used=me.reactions_used + 1)
        play.tell("farlands-reacted", who=me, reaction=say(f"farlands-reaction-{task.reaction}"))
    if task.reaction != "dodge":
        return [*_blows(Profile(play, me), task, foe)] if taken else []
    if taken and checks.check(play, me, "reflex", task.total, set_by=foe):
        return _stumble(play, foe, me) if task.rammed else []
    save = max(("fortitude", "reflex"), key=lambda key: Profile(play, me).bonus(key).total)
    if not checks.check(play, me, save, task.total, say("farlands-balance"), foe):
        statuses.knock_down(play, me)
    return []


def _ask(play: GamePlay, task: React, rest: list[Task]) -> None:
    me, foe = play.creature(task.actor), play.creature(task.against)
    reaction = say(f"farlands-reaction-{task.reaction}")
    play.tell("farlands-reaction-awaited", who=me, reaction=reaction)
    prompt: Value = say("farlands-ask-reaction", who=me.name, target=foe.called, reaction=reaction)
    if card := task.card:
        prompt = me.guard(say("farlands-ask-instant", who=me.name, card=card.name, mana=card.mana), prompt)
    answers = tuple(Answer(value=value, label=say(f"farlands-react-{value}")) for value in ("yes", "no"))
    data = {"tasks": _TASKS.dump_python([task, *rest], mode="json")}
    play.ask(Question(kind="reaction", creature=me.id, data=data, prompt=prompt, answers=answers))
