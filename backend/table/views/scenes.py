"""The scene: its map, who is on it and whose turn it is. Also the world map."""

from collections.abc import Sequence
from typing import Any

from backend.table.campaign import Campaign
from backend.table.views import picture_access, reference
from content.wording import Reader
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import Button
from rules.engine.display.sheet import Mark, TokenSummary
from rules.engine.language.phrases import Language, say
from rules.engine.scene.clock import show_moment
from rules.engine.scene.marks import known_marks
from rules.engine.sight import AnySight, Viewer
from rules.engine.state.world import Creature

View = dict[str, Any]


def own(campaign: Campaign, viewer: Viewer) -> list[Creature]:
    return [creature for creature in campaign.sight(viewer).creatures if creature.id in viewer.creatures]


def acting(sight: AnySight, chosen: str | None) -> Creature | None:
    """The chosen creature; but a player who is reading a companion's sheet still acts as their own."""
    controlled = [creature for creature in sight.creatures if sight.viewer.controls(creature.id)]
    return min(controlled, key=lambda creature: (creature.id != chosen, not creature.hero), default=None)


def audience(campaign: Campaign, viewer: Viewer, language: Language) -> tuple[str, bool, Language]:
    """Viewers with the same audience are shown the same scene, sheets and log."""
    scenes = campaign.world.scenes
    return (
        campaign.sight(viewer).scene_id if len(scenes) > 1 else next(iter(scenes)),
        viewer.knows_secrets,
        language,
    )


def knows_numbers(viewer: Viewer, creature: Creature) -> bool:
    return viewer.knows_secrets or creature.side == "party"


def scene(campaign: Campaign, viewer: Viewer, language: Language) -> View:
    return campaign.once(
        ("scene", audience(campaign, viewer, language)),
        lambda: _scene(campaign, campaign.sight(viewer), Reader(language, viewer.knows_secrets)),
    )


def _scene(campaign: Campaign, sight: AnySight, read: Reader) -> View:
    return {
        "scene": read(sight.scene.title),
        "clock": read(show_moment(sight.scene.clock)),
        "map": _lasting_map(campaign, sight, read),
        "creatures": [figure(campaign, sight, read, creature) for creature in sight.creatures],
        "fight": _fight(campaign, sight, read) if sight.in_fight else None,
        "questions": [
            {"prompt": read(q.prompt), "creature": None if q.for_gm else q.creature}
            for q in sight.scene.questions
            if read.knows_secrets or not q.private
        ],
    }


def atlas(campaign: Campaign, viewer: Viewer, language: Language) -> View | None:
    def build() -> View | None:
        sight, read = campaign.sight(viewer), Reader(language, viewer.knows_secrets)
        drawn = sight.hooks(DisplayHooks).atlas(sight)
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
            "party": drawn.party and drawn.party._asdict(),
            "places": [{**cell._asdict(), "label": read(label)} for cell, label in drawn.places.items()],
            "unseen": sorted(list(cell) for cell in drawn.unseen),
            "route": [list(cell) for cell in drawn.route],
            "note": read(drawn.note),
            "buttons": [button(campaign, read, each) for each in drawn.buttons],
        }

    return campaign.once(("atlas", viewer, language), build)


def button(campaign: Campaign, read: Reader, offered: Button) -> View:
    return {
        "label": read(offered.label),
        "icon": campaign.action_type(offered.draft["type"]).icon,
        "draft": dict(offered.draft),
        "hint": read(offered.hint),
        "refusal": offered.refusal and read(offered.refusal),
        "primary": offered.primary,
        "opens": offered.opens,
    }


def _lasting_map(campaign: Campaign, sight: AnySight, read: Reader) -> View:
    marks, key = known_marks(sight), ("map", audience(campaign, sight.viewer, read.language))
    return campaign.lasting(
        key,
        (sight.map, marks),
        lambda: _map(sight, read, marks) | {"background": picture_access.background(campaign, sight.viewer)},
    )


def _map(sight: AnySight, read: Reader, marks: Sequence[Mark]) -> View:
    ground = sight.map
    used = set("".join(ground.rows))
    return {
        "width": ground.width,
        "height": ground.height,
        "rows": ground.rows,
        "fog": sorted(list(cell) for cell in ground.fog) if read.knows_secrets else [],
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
            {"x": mark.cell.x, "y": mark.cell.y, "look": mark.look, "label": read(mark.label)}
            for mark in marks
        ],
    }


def figure(campaign: Campaign, sight: AnySight, read: Reader, creature: Creature) -> View:
    """An action changes few creatures, so the others' views are kept."""
    ruleset, seated = sight.ruleset, campaign.player_of(creature.id)
    player = seated.name if seated else None
    inputs = (
        creature,
        player,
        ruleset,
        sight.options,
        ruleset.hooks(DisplayHooks).token_inputs(sight, creature),
    )
    key = ("figure", creature.id, read.knows_secrets, read.language)

    def build() -> View:
        glance = campaign.shared(
            ("glance", creature.id),
            inputs,
            lambda: ruleset.hooks(DisplayHooks).token_summary(sight, creature),
        )
        return _figure(sight, read, creature, player, glance)

    return campaign.lasting(key, inputs, build)


def _figure(
    sight: AnySight, read: Reader, creature: Creature, player: str | None, glance: TokenSummary
) -> View:
    name = read(creature.name)
    statuses = [text for status in glance.statuses if (text := read(status))]
    return {
        "id": creature.id,
        "name": name,
        "initials": _initials(name),
        "side": creature.side,
        "hero": creature.hero,
        "hidden": creature.hidden,
        "portrait": creature.portrait,
        "player": player,
        "cell": creature.cell.label,
        "x": creature.cell.x,
        "y": creature.cell.y,
        "facing": creature.facing,
        "health": glance.health,
        "dead": sight.ruleset.is_dead(creature),
        "vitals": read(
            glance.vitals if knows_numbers(sight.viewer, creature) else say(f"health-{glance.health}")
        ),
        "statuses": statuses,
        "terms": [reference.term(sight.ruleset, status) for status in statuses],
    }


def _initials(name: str) -> str:
    first, _, last = name.rpartition(" ")
    return first[0] + last[-2:] if first and last.isdigit() else name[:2]


def _fight(campaign: Campaign, sight: AnySight, read: Reader) -> View:
    current = sight.current
    tray = current and campaign.shared(
        ("tray", current.id),
        (sight.ruleset, sight.world),
        lambda: sight.hooks(DisplayHooks).turn_budget(sight, current),
    )
    return {
        "round": sight.fight.round,
        "order": sight.fight.order,
        "current": current and current.id,
        "tray": [text for line in tray.lines if (text := read(line))] if tray else [],
        "dice": [{"label": read(d.label), "face": d.face, "state": d.state} for d in tray.dice]
        if tray
        else [],
    }
