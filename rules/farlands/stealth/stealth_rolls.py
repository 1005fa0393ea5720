"""Rolling Stealth against every observer, and what ends it."""

from collections.abc import Mapping, Sequence

from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.state import optics
from rules.engine.state.maps import Light
from rules.farlands.camp import sites
from rules.farlands.character import checks, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import ground
from rules.farlands.combat.blows import Exchange
from rules.farlands.state import SIZES, Fighter, GamePlay, GameSight, Status
from rules.farlands.stealth import sneaks
from rules.farlands.stealth.sneaks import PACES, PENALTIES, Pace, Prowl, Sighting, Trail

_IN_LIGHT: dict[Light, int] = {"bright": 0, "dim": -2, "dark": -5}
_BEHIND: dict[ground.Cover, int] = {"none": 0, "partial": -2, "full": -5}
NOISES: dict[sites.Noise, int] = {"creaking": -5, "hush": -2, "usual": 0, "din": 2, "roar": 5}
#: From so many metres, an attack does not give away where it came from.
_AFAR = 20
_WATCHFUL = 2


def observers(sight: GameSight, hider: Fighter) -> list[Fighter]:
    foes = (c for c in sight.creatures if c.side != hider.side and not c.dead)
    near = (foe for foe in foes if ground.metres(foe.cell, hider.cell) <= ground.SIGHT)
    return [foe for foe in near if "senseless" not in Profile(sight, foe).flags]


def pace_so_far(profile: Profile) -> Pace:
    """The pace in a fight, which follows from the turn's movement."""
    turn = profile.fighter.turn
    if turn.moves == 3:
        raise Refusal("farlands-no-stealth-at-a-run").waivable("budget")
    metres = turn.metres + turn.shifted
    if not metres:
        return "still"
    return "slow" if 2 * metres <= profile.speed.total else "fast"


def size_edge(hider: Fighter) -> tuple[int, Value]:
    return 2 * (SIZES.index("medium") - SIZES.index(hider.size)), say("farlands-edge-size")


def noise_edge(sight: GameSight) -> tuple[int, Value]:
    noise = sites.site_of(sight).noise
    return NOISES[noise], say(f"farlands-noise-{noise}")


def _obscurity(sight: GameSight, hider: Profile, observer: Fighter) -> tuple[int, Value]:
    """Poor light, cover and invisibility all hide from the eye, so only the best of them counts."""
    me = hider.fighter
    light, is_hazy = ground.view_of(sight, observer, me.cell)
    cover = ground.cover(sight.map, observer.cell, me.cell, hider.has("prone"))
    hiding = [
        (_IN_LIGHT[light], say("farlands-edge-haze" if is_hazy else f"farlands-light-{light}")),
        (_BEHIND[cover], say("farlands-cover")),
        (-5 if "invisible" in hider.flags else 0, say("farlands-edge-invisible")),
    ]
    return min(hiding, key=lambda edge: edge[0])


def _observe(
    play: GamePlay, hider: Profile, observer: Fighter, watching: bool, wary: bool, distracted: bool
) -> Sighting:
    me, blind = hider.fighter, "blind" in Profile(play, observer).flags
    obscurity = (0, "") if blind else _obscurity(play, hider, observer)
    if (grip := me.status("grappled")) and grip.other == observer.id:
        return Sighting(working=say("farlands-sighting-holds"), ruled=True)
    if watching and not (obscurity[0] or blind or distracted):
        return Sighting(working=say("farlands-sighting-watches"), ruled=True)
    alert = observer.status("watchful") or observer.status("alarmed")
    distance = (-(ground.metres(me.cell, observer.cell) // 10), say("farlands-edge-far"))
    edges = [obscurity, distance]
    if wary and not alert:
        edges.append((_WATCHFUL, play.book.statuses["watchful"].name))
    rolled = checks.roll_check(play, observer, "notice", {"opposed", "watching"}, edges=edges)
    return Sighting(total=rolled.total, working=rolled.working, wary=wary)


def has_view_of(sight: GameSight, observer: Fighter, hider: Fighter) -> bool:
    if hider.cell in sight.map.fog:
        return False
    return hider.cell in optics.seen_from(sight.map, sight.lighting, observer.cell, sight.eyes(observer))


def verdict(found: Prowl, observer: Fighter) -> Value:
    noticed = found.is_noticed_by(observer.id)
    return say("farlands-sighting-noticed" if noticed else "farlands-sighting-missed")


def sneak(play: GamePlay, hider: Fighter, pace: Pace, modifier: int = 0, distracted: bool = False) -> None:
    """Whoever has already noticed the hider is watching. In a fight, so is all but a surprised enemy."""
    profile, last = Profile(play, hider), play.record(Prowl, hider.id)
    watchers = trail.watchers if (trail := play.record(Trail, hider.id)) else {}
    edges = [(PENALTIES[pace], say(f"farlands-pace-{pace}")), size_edge(hider), noise_edge(play)]
    rolled = checks.roll_check(play, hider, "stealth", {"opposed"}, modifier, edges)
    sightings = {}
    for observer in observers(play, hider):
        if last and observer.id in last.sightings:
            watching = last.is_noticed_by(observer.id)
            wary = watching or last.sightings[observer.id].wary
        elif observer.id in watchers:
            wary, watching = True, watchers[observer.id]
        else:
            wary = watching = play.in_fight and not hider.hidden and not observer.status("surprised")
        with play.secretly():
            sighting = _observe(play, profile, observer, watching, wary, distracted)
        sightings[observer.id] = sighting.but(in_view=hider.hidden and has_view_of(play, observer, hider))
    if hider.fogged and hider.side == "enemy" and not play.in_fight:
        # A glance no longer finds it: that takes a Notice roll.
        play.change(hider, fogged=False)
    roll, of_party = (rolled.total or 0) - PENALTIES[pace], hider.side == "party"
    found = play.keep(Prowl(id=hider.id, of_party=of_party, roll=roll, pace=pace, sightings=sightings))
    if not play.in_fight:
        play.keep(Trail(id=hider.id, of_party=of_party, rolled_at=play.scene.clock, watchers=watchers))
    with play.secretly(hider.hidden or not found.of_party):
        play.tell("farlands-sneaked", who=hider, roll=rolled.working)
    _tell_sightings(play, found, sightings)


def look_again(play: GamePlay, hider: Fighter, found: Prowl, strangers: Sequence[Fighter]) -> None:
    """Those whom the hider has only now come within sight of answer the standing roll afresh."""
    profile, able = Profile(play, hider), {observer.id for observer in observers(play, hider)}
    with play.secretly():
        sightings = {
            each.id: _observe(play, profile, each, False, False, False)
            for each in strangers
            if each.id in able
        }
    _tell_sightings(play, play.keep(found.but(sightings={**found.sightings, **sightings})), sightings)


def spot(play: GamePlay, observer: Fighter, hider: Fighter) -> bool:
    """The observer's one secret roll on coming into view of a hidden enemy. Gives whether it has noticed.

    An enemy that the GM has hidden with no roll makes its own now, as one that keeps still.
    """
    found = play.record(Prowl, hider.id)
    earlier = found.sightings.get(observer.id) if found else None
    if found and earlier and (earlier.in_view or earlier.ruled is not None):
        return found.is_noticed_by(observer.id)
    with play.secretly():
        if found is None:
            rolled = checks.roll_check(
                play, hider, "stealth", {"opposed"}, edges=[size_edge(hider), noise_edge(play)]
            )
            found = Prowl(id=hider.id, of_party=False, roll=rolled.total or 0)
            play.tell("farlands-sneaked", who=hider, roll=rolled.working)
        sighting = _observe(play, Profile(play, hider), observer, False, False, False).but(in_view=True)
    found = play.keep(found.but(sightings={**found.sightings, observer.id: sighting}))
    _tell_sightings(play, found, {observer.id: sighting})
    return found.is_noticed_by(observer.id)


def _tell_sightings(play: GamePlay, found: Prowl, sightings: Mapping[str, Sighting]) -> None:
    with play.secretly():
        for name, sighting in sightings.items():
            observer = play.creature(name)
            outcome = verdict(found, observer)
            play.tell("farlands-sighting", who=observer, verdict=outcome, roll=sighting.working)


def keep_up(play: GamePlay) -> None:
    """A roll is part of the move: going further worsens it, and running or falling ends it."""
    for hider, found in sneaks.prowling(play):
        profile = Profile(play, hider)
        if hider.dead or "senseless" in profile.flags or (play.in_fight and hider.turn.moves == 3):
            sneaks.end(play, hider)
        elif play.in_fight and PACES.index(pace := pace_so_far(profile)) > PACES.index(found.pace):
            play.keep(found.but(pace=pace))


def after_attack(play: GamePlay, exchange: Exchange) -> None:
    """An attack from cover or from afar only alarms an unsuspecting target. Gunfire alarms everyone."""
    me, foe = exchange.attacker.fighter, play.fresh(exchange.target.fighter)
    if play.record(Prowl, me.id) is None:
        return
    screened = exchange.metres >= _AFAR or ground.cover(play.map, foe.cell, me.cell) != "none"
    revealed = exchange.melee or not screened or foe.status("alarmed") or not sneaks.escapes(play, me, foe)
    if revealed:
        sneaks.end(play, me)
    for other in observers(play, me):
        is_startled = exchange.arm.weapon.shoots == "bullet" or (other.id == foe.id and not revealed)
        if is_startled and not other.status("alarmed"):
            statuses.inflict(play, other, Status(key="alarmed"))


def is_forewarned(sight: GameSight, fighter: Fighter) -> bool:
    """Whether the fighter has noticed one of the ambushers."""
    return any(
        found.is_noticed_by(fighter.id) and any(foe.id == fighter.id for foe in observers(sight, hider))
        for hider, found in sneaks.prowling(sight)
        if found.sprung
    )
