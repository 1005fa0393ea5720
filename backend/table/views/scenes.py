"""Views of the scene (its map, creatures and fight) and of the world map."""

from functools import cache, lru_cache

from backend.table.campaign import Campaign
from backend.table.views import emblems, picture_access, reference, roll_call, walls
from backend.view_types.pages import AtlasView, ButtonView
from backend.view_types.scene import CreatureView, FightView, MapView, PoolDieView, SceneView
from content.wording import Reader
from rules.engine.combat import sides
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.marks import known_marks
from rules.engine.display.pages import Button
from rules.engine.display.shades import shades
from rules.engine.display.sheet import PoolDie, TurnBudget
from rules.engine.language.phrases import Language, say
from rules.engine.scene.clock import show_moment
from rules.engine.sight import AnySight, Viewer
from rules.engine.state.areas import ROW, Area
from rules.engine.state.world import Creature

_NO_BUDGET = TurnBudget(lines=())


def own(campaign: Campaign, viewer: Viewer) -> list[Creature]:
    return [creature for creature in campaign.sight(viewer).creatures if creature.id in viewer.creatures]


def acting(sight: AnySight, chosen: str | None) -> Creature | None:
    """The creature that the viewer acts as: the chosen one if they control it, or else their own."""
    controlled = [creature for creature in sight.creatures if sight.viewer.controls(creature.id)]
    return min(controlled, key=lambda creature: (creature.id != chosen, not creature.hero), default=None)


def audience(campaign: Campaign, viewer: Viewer, language: Language) -> tuple[str, bool, Language]:
    """Viewers with the same audience are shown the same scene, sheets and log."""
    scenes = campaign.world.scenes
    scene_id = campaign.sight(viewer).scene_id if len(scenes) > 1 else next(iter(scenes))
    return scene_id, viewer.knows_secrets, language


def knows_numbers(viewer: Viewer, creature: Creature) -> bool:
    return viewer.knows_secrets or creature.side == "party"


def scene(campaign: Campaign, viewer: Viewer, language: Language) -> SceneView:
    key = ("scene", audience(campaign, viewer, language))
    return campaign.once(key, lambda: _scene(campaign, viewer, language))


def _scene(campaign: Campaign, viewer: Viewer, language: Language) -> SceneView:
    sight, read = campaign.sight(viewer), Reader(language, viewer.knows_secrets)
    return {
        "scene": read(sight.scene.title),
        "clock": read(show_moment(sight.scene.clock)),
        "map": _map(campaign, sight, read),
        "creatures": [creature_view(campaign, sight, read, creature) for creature in sight.creatures],
        "fight": _fight(campaign, sight, read) if sight.in_fight else None,
        "questions": [
            {"prompt": read(q.prompt), "creature": None if q.for_gm else q.creature}
            for q in sight.scene.questions
            if read.knows_secrets or not q.private
        ],
    }


def atlas(campaign: Campaign, viewer: Viewer, language: Language) -> AtlasView | None:
    sight, read = campaign.sight(viewer), Reader(language, viewer.knows_secrets)
    hooks = sight.hooks(DisplayHooks)

    def build() -> AtlasView | None:
        drawn = hooks.atlas(sight)
        if drawn is None:
            return None
        used = set("".join(drawn.rows))
        return {
            "title": read(drawn.title),
            "width": len(drawn.rows[0]),
            "height": len(drawn.rows),
            "rows": list(drawn.rows),
            "legend": {
                symbol: {"name": read(land.name), "look": land.look, "note": read(land.note)}
                for symbol, land in drawn.legend.items()
                if symbol in used
            },
            "party": {"x": drawn.party.x, "y": drawn.party.y} if drawn.party else None,
            "places": [
                {"x": cell.x, "y": cell.y, "label": read(label)} for cell, label in drawn.places.items()
            ],
            "unseen": sorted(list(cell) for cell in drawn.unseen),
            "route": [list(cell) for cell in drawn.route],
            "note": read(drawn.note),
            "buttons": [],
        }

    if (land := campaign.once(("atlas", audience(campaign, viewer, language)), build)) is None:
        return None
    return {**land, "buttons": [button(campaign, read, each) for each in hooks.atlas_buttons(sight)]}


def button(campaign: Campaign, read: Reader, offered: Button) -> ButtonView:
    return {
        "label": read(offered.label),
        "icon": campaign.action_type(offered.draft["type"]).icon,
        "draft": dict(offered.draft),
        "hint": read(offered.hint),
        "refusal": read(offered.refusal) if offered.refusal else None,
        "primary": offered.primary,
        "opens": offered.opens,
    }


def _map(campaign: Campaign, sight: AnySight, read: Reader) -> MapView:
    # The true world has the light and the party's view already, since the players' world comes from it.
    ground, shaded = sight.map, shades(campaign.whole(sight.scene_id) if read.knows_secrets else sight)
    used = set("".join(ground.rows))
    return {
        "width": ground.width,
        "height": ground.height,
        "rows": ground.rows,
        "fog": _pairs(ground.fog.bits) if read.knows_secrets else [],
        "shades": {
            look: [(a.x, a.y, b.x - a.x + 1, b.y - a.y + 1) for a, b in area.boxes()]
            for look, area in shaded.items()
        },
        "legend": {
            symbol: {
                "name": read(t.name),
                "look": t.look,
                "blocks": t.blocks,
                "cover": t.cover,
                "difficult": t.difficult,
            }
            for symbol, t in ground.legend.items()
            if symbol in used
        },
        "marks": [
            {
                "x": mark.cell.x,
                "y": mark.cell.y,
                "look": mark.look,
                "label": read(mark.label),
                "page": mark.page,
            }
            for mark in known_marks(sight)
        ],
        "walls": walls.lines(ground.walls),
        "doors": [walls.door_view(ground, door, read) for door in ground.doors],
        "background": picture_access.background(sight),
    }


@lru_cache(maxsize=8)
def _pairs(bits: int) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    for first, last in Area(bits).runs():
        pairs += _pairs_of_row(first.y)[first.x : last.x + 1]
    return pairs


# Each step lists thousands of fogged cells anew, so all views share their pairs.
@cache
def _pairs_of_row(y: int) -> tuple[tuple[int, int], ...]:
    return tuple((x, y) for x in range(ROW))


def creature_view(campaign: Campaign, sight: AnySight, read: Reader, creature: Creature) -> CreatureView:
    """Kept from one change to the next, since an action changes few creatures."""
    seated = campaign.player_of(creature.id)
    player = seated.name if seated else None
    around = sight.hooks(DisplayHooks).token_inputs(sight, creature), emblems.shares_initial(sight, creature)
    return campaign.lasting(
        (creature.id, read.knows_secrets, read.language),
        (creature, player, sight.world.settings, around),
        lambda: _creature(sight, read, creature, player),
    )


def _creature(sight: AnySight, read: Reader, creature: Creature, player: str | None) -> CreatureView:
    summary = sight.hooks(DisplayHooks).token_summary(sight, creature)
    name = read(creature.name)
    vitals = summary.vitals if knows_numbers(sight.viewer, creature) else say(f"health-{summary.health}")
    statuses = [text for status in summary.statuses if (text := read(status))]
    beat = creature.beat if sight.viewer.knows_secrets else ()
    if beat:
        statuses.append(read.say("beat-shown", cells=" → ".join(cell.label for cell in beat)))
    return {
        "id": creature.id,
        "name": name,
        "emblem": emblems.emblem(sight, creature),
        "initials": emblems.tag(sight, creature, name),
        "side": creature.side,
        "hero": creature.hero,
        "hidden": creature.hidden,
        "portrait": creature.portrait,
        "player": player,
        "cell": creature.cell.label,
        "x": creature.cell.x,
        "y": creature.cell.y,
        "facing": creature.facing,
        "health": summary.health,
        "dead": sight.ruleset.is_dead(creature),
        "vitals": read(vitals),
        "statuses": statuses,
        "beat": [[cell.x, cell.y] for cell in beat],
        "terms": [reference.term(sight.ruleset, status) for status in statuses],
    }


def _fight(campaign: Campaign, sight: AnySight, read: Reader) -> FightView:
    current = sight.current
    budget = sight.hooks(DisplayHooks).turn_budget(sight, current) if current else _NO_BUDGET
    return {
        "round": sight.fight.round,
        "order": sight.fight.order,
        "current": current.id if current else None,
        "may_act": [creature.id for creature in sides.may_act(sight)]
        if current and not current.hidden
        else [],
        "plans": {name: read(plan) for name, plan in roll_call.plans(campaign, sight).items()},
        "roll_call": read(roll_call.line(campaign, sight.viewer)),
        "tray": [text for line in budget.lines if (text := read(line))],
        "dice": [_die(die, read) for die in budget.dice],
    }


def _die(die: PoolDie, read: Reader) -> PoolDieView:
    return {
        "id": die.id,
        "label": read(die.label),
        "short": read(die.short),
        "icon": die.icon,
        "face": die.face,
        "state": die.state,
        "needs": read(die.needs),
        "reroll": die.reroll,
        "rerolls": read(die.rerolls),
        "advised": die.advised,
    }
