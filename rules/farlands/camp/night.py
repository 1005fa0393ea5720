"""The night in camp, from supper to the morning's summary."""

from collections.abc import Iterator

from rules.engine.language.phrases import Value, joined, say
from rules.engine.scene import clock
from rules.farlands.camp import chores, sites
from rules.farlands.camp.sites import Camp
from rules.farlands.character.profile import Profile
from rules.farlands.gear import hands, wear
from rules.farlands.gear.items import Food, Gear
from rules.farlands.state import Fighter, GamePlay, GameSight, Need
from rules.farlands.survival import care, days, elapsed_time, sleep

_MORNING = 8 * clock.HOUR


def length(sight: GameSight) -> int:
    """The minutes until the next morning. Those who lie down after midnight sleep late."""
    return max(sleep.NIGHT, (_MORNING - sight.scene.clock) % clock.DAY or clock.DAY)


def watchers(sight: GameSight, camp: Camp) -> list[Fighter]:
    able = {c.id: c for c in sites.party(sight) if Profile(sight, c).can_act}
    return [able[name] for name in camp.watches if name in able]


def bedless(sight: GameSight, camp: Camp) -> list[Fighter]:
    """Who has no bed. Bedding serves its owner first, and its spare places go to the rest in order."""
    party = sites.party(sight)
    if sites.site_of(sight).roof != "none":
        return []
    places = {
        c.id: camp.camper(c).chores.get("bed", False)
        + sum(hands.with_traits(sight, i).sleeps * i.count for i in c.items if not i.is_concealed)
        for c in party
    }
    spare = sum(max(0, count - 1) for count in places.values())
    return [c for c in party if not places[c.id]][spare:]


def _larder(sight: GameSight, eater: Fighter) -> Iterator[tuple[Fighter, Gear, Food]]:
    """What the eater may have for supper: their own food, and anyone's cooked dishes."""
    for owner in sites.party(sight):
        for item in owner.items:
            food = None if item.remedy else care.food_of(sight, item)
            if food and (owner.id == eater.id or (food.rest and not item.is_concealed)):
                yield owner, item, food


def _eat_supper(play: GamePlay, camp: Camp, eater: Fighter, minutes: int) -> tuple[set[Need], list[Value]]:
    """Eat supper. Gives the needs that are met for the night, and what was eaten."""
    met: set[Need] = {*camp.camper(eater).met}
    eaten: list[Value] = []
    if camp.water:
        met.add("thirst")
        care.satisfy(play, eater, "thirst")
    for need in ("hunger", "thirst"):
        me = play.fresh(eater)
        choices = [found for found in _larder(play, me) if need in care.needs_met_by(found[2])]
        if not choices:
            continue
        # The best dish for hunger, and plain water before any dish for thirst.
        owner, item, food = (max if need == "hunger" else min)(choices, key=lambda found: found[2].rest)
        soon = play.options.needs and me.unmet.get(need, 0) + minutes + sleep.NIGHT > clock.DAY
        if me.status(need) or (soon and need not in met) or (need == "hunger" and food.rest and not me.meal):
            hands.take(play, owner, item)
            care.satisfy(play, me, *care.needs_met_by(food), meal=food.rest)
            met.update(care.needs_met_by(food))
            eaten.append(item.name)
    return met, eaten


def _check_snares(play: GamePlay, camp: Camp, trapper: Fighter) -> None:
    if "snare" in camp.camper(trapper).chores and Profile(play, trapper).can_act:
        name = say("farlands-chore-snare")
        if chores.roll_for(play, trapper, "survival", name, wear.best(trapper, "snares")):
            found = chores.bring_in(play, trapper, "snare") or say("farlands-nothing-found")
            play.tell("farlands-camp-told", who=trapper, what=joined(name, found, separator=" — "))


def resolve(play: GamePlay) -> None:
    minutes, party = length(play), sites.party(play)
    play.tell("farlands-night-passed", now=clock.show_moment(play.scene.clock + minutes))
    able = [profile for c in party if (profile := Profile(play, c)).can_act]
    if sites.open_camp(play).good is None and able:
        chores.choose_site(play, max(able, key=lambda profile: profile.bonus("survival").total).fighter)
    camp = sites.open_camp(play)
    on_watch, unbedded = [c.id for c in watchers(play, camp)], {c.id for c in bedless(play, camp)}
    if on_watch:
        order = joined(*(play.creature(name).name for name in on_watch), separator=" → ")
        play.tell("farlands-watches-kept", order=order)
    met: dict[str, set[Need]] = {}
    for me in party:
        met[me.id], eaten = _eat_supper(play, camp, me, minutes) if me.hero else (set(), [])
        supper = [say("farlands-supper", food=joined(*eaten))] if eaten else []
        if told := [*camp.camper(me).deeds, *supper]:
            play.tell("farlands-camp-told", who=me, what=joined(*told, separator="; "))
    for fighter in play.creatures:
        sleeps = on_watch != [fighter.id]
        with days.condensed(play, fighter):
            needs = met.get(fighter.id, set())
            days.live(play, fighter, minutes, idle=True, met=needs | {"sleepy"} if sleeps else needs)
            if sleeps and not play.fresh(fighter).dead:
                sleep.wake(play, fighter)
        if not sleeps:
            play.tell("farlands-sleepless", who=fighter)
        elif fighter.id in met:
            poorly: Value = ""
            if not camp.good:
                poorly = say("farlands-poor-site")
            elif fighter.id in unbedded:
                poorly = say("farlands-no-bed")
            sleep.restore(play, fighter, poorly, camp.camper(fighter).meditated)
    elapsed_time.apply_to_scene(play, minutes)
    clock.tick(play, minutes)
    for me in sites.party(play):
        _check_snares(play, camp, me)
    play.discard(camp)
