"""Walking outside a fight: its pace, and who notices whom when the party meets someone."""

from collections.abc import Sequence

from rules.engine.language.phrases import Value, joined, say
from rules.engine.scene import footsteps
from rules.engine.scene.footsteps import WalkHooks
from rules.engine.state.world import Creature
from rules.farlands.character.profile import Profile
from rules.farlands.combat import ground
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.stealth import sneaks, stealth_rolls
from rules.farlands.stealth.sneaks import Prowl


class FarlandsWalkHooks(WalkHooks):
    def check_walker(self, sight: GameSight, creature: Fighter) -> None:
        Profile(sight, creature).forbid("no_actions", "no_move")

    def cells_a_minute(self, sight: GameSight, creature: Fighter) -> int:
        cells, prowl = Profile(sight, creature).speed.total // ground.CELL, sight.record(Prowl, creature.id)
        return cells // 2 if prowl and prowl.pace != "fast" else cells

    def spend(self, play: GamePlay, walkers: Sequence[Fighter], minutes: int) -> None:
        """Passing time ends stealth, but the roll is a part of moving, and so outlasts a walk."""
        prowls = [prowl for _, prowl in sneaks.prowling(play)]
        super().spend(play, walkers, minutes)
        moved = {walker.id for walker in walkers}
        play.keep_all(_on_the_move(prowl) if prowl.id in moved else prowl for prowl in prowls)

    def meet(self, play: GamePlay, strangers: Sequence[Fighter]) -> Value:
        for hider, prowl in sneaks.prowling(play):
            if hider.side == "party":
                stealth_rolls.look_again(play, hider, _on_the_move(prowl), strangers)
        unaware = [each.name for each in strangers if not _notices_party(play, each)]
        return say("farlands-party-unnoticed", who=joined(*unaware)) if unaware else ""


def notice_hiders(play: GamePlay, mover: Creature) -> bool:
    """After a step outside a fight: the party meets each hiding enemy that the walker notices."""
    walker = play.creature(mover.id)
    if play.in_fight or walker.side != "party" or walker.hidden:
        return False
    hiders = [c for c in play.creatures if c.side == "enemy" and c.hidden and not c.fogged]
    noticed = [
        hider
        for hider in hiders
        if not play.ruleset.is_out(hider)
        and stealth_rolls.has_view_of(play, walker, hider)
        and stealth_rolls.spot(play, walker, hider)
    ]
    # One that hid after an earlier meeting halts the party too.
    return footsteps.meet(
        play, [play.change(play.reveal(each, in_sight=True), met=False) for each in noticed]
    )


def _on_the_move(prowl: Prowl) -> Prowl:
    return prowl.but(pace="slow") if prowl.pace == "still" else prowl


def _notices_party(sight: GameSight, stranger: Fighter) -> bool:
    if "senseless" in Profile(sight, stranger).flags:
        return False
    exposed = (c for c in sight.companions if ground.cover(sight.map, stranger.cell, c.cell) != "full")
    return any(not sneaks.escapes(sight, companion, stranger) for companion in exposed)
