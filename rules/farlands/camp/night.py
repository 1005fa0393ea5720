"""The night in camp, from supper to the morning's summary."""

from rules.engine.language.phrases import Value, joined, say
from rules.engine.scene import clock
from rules.farlands.camp import chores, sites
from rules.farlands.camp.sites import Camp
from rules.farlands.character.profile import Profile
from rules.farlands.gear import wear
from rules.farlands.state import Fighter, GamePlay, GameSight, Need
from rules.farlands.survival import days, elapsed_time, meals, sleep
from rules.features.travel import interruptions, journey


def watchers(sight: GameSight, camp: Camp) -> list[Fighter]:
    able = {c.id: c for c in sites.party(sight) if Profile(sight, c).can_act}
    return [able[name] for name in camp.watches if name in able]


def _eat_supper(play: GamePlay, camp: Camp, eater: Fighter, minutes: int) -> set[Need]:
    """Gives the needs that are met for the night."""
    met: set[Need] = {*camp.camper(eater).met}
    if eater.status("petrified"):
        return met
    if camp.water:
        met.update(meals.serve(play, eater, "thirst"))
    for need in meals.LACKING:
        me = play.fresh(eater)
        soon = play.options.needs and me.unmet.get(need, 0) + minutes + clock.NIGHT > clock.DAY
        dish = meals.best(play, me, need) if need == "hunger" and not me.meal else None
        if me.status(need) or (soon and need not in met) or (dish and dish[1].rest):
            met.update(meals.serve(play, me, need))
    return met


def _check_snares(play: GamePlay, camp: Camp, trapper: Fighter) -> None:
    if "snare" in camp.camper(trapper).chores and Profile(play, trapper).can_act:
        name = say("farlands-chore-snare")
        if chores.roll_for(play, trapper, "survival", name, wear.best(trapper, "snares")):
            found = chores.bring_in(play, trapper, "snare") or say("farlands-nothing-found")
            play.tell("farlands-camp-told", who=trapper, what=joined(name, found, separator=" — "))


def resolve(play: GamePlay) -> None:
    """The whole night passes, or none of it if a hero would not live to see the morning."""
    minutes = journey.camp_minutes(play)
    if sites.site_of(play).roof == "none" and interruptions.in_camp(play, minutes):
        return

    def night(play: GamePlay) -> None:
        play.tell("farlands-night-passed", now=clock.show_moment(play.scene.clock + minutes))
        clock.advance(play, minutes, "camp")
        camp = sites.open_camp(play)
        for me in sites.party(play):
            _check_snares(play, camp, me)
        play.discard(camp)

    clock.attempt(play, night)


def live(play: GamePlay, minutes: int) -> None:
    """What the minutes of a night in the open camp do."""
    party = sites.party(play)
    able = [profile for c in party if (profile := Profile(play, c)).can_act]
    if sites.open_camp(play).good is None and able:
        chores.choose_site(play, max(able, key=lambda profile: profile.bonus("survival").total).fighter)
    camp = sites.open_camp(play)
    on_watch, unbedded = [c.id for c in watchers(play, camp)], {c.id for c in sleep.bedless(play)}
    if on_watch:
        order = joined(*(play.creature(name).name for name in on_watch), separator=" → ")
        play.tell("farlands-watches-kept", order=order)
    met: dict[str, set[Need]] = {}
    for me in party:
        met[me.id] = _eat_supper(play, camp, me, minutes) if me.hero else set()
        if deeds := camp.camper(me).deeds:
            play.tell("farlands-camp-told", who=me, what=joined(*deeds, separator="; "))
    for fighter in play.creatures:
        sleeps, first = on_watch != [fighter.id], len(play.events)
        with play.secretly(fighter.hidden):
            needs = met.get(fighter.id, set())
            days.live(play, fighter, minutes, idle=True, met=needs | {"sleepy"} if sleeps else needs)
            days.work(play, play.fresh(fighter), minutes)
            if sleeps and not play.fresh(fighter).dead:
                sleep.wake(play, fighter)
            days.condense(play, fighter, first)
        if not sleeps:
            play.tell("farlands-sleepless", who=fighter)
        elif fighter.id in met:
            poorly: Value = ""
            if not camp.good:
                poorly = say("farlands-poor-site")
            elif fighter.id in unbedded:
                poorly = say("farlands-no-bed")
            sleep.restore(play, fighter, poorly, camp.camper(fighter).meditated)
    elapsed_time.age_heaps(play, minutes)
    elapsed_time.apply_to_scene(play, minutes)
