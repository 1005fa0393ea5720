"""What each viewer is shown, worded and ready to send. Whatever is not listed here stays on the server."""

from collections.abc import Iterable
from typing import Any

from backend.store.log import Entry
from backend.table.campaign import Campaign
from content.wording import Reader
from rules.core.choices import Forbidden, Option, Step
from rules.core.items import PLACES
from rules.core.offers import Offer, Progress
from rules.core.phrases import Language, say
from rules.core.play import Event
from rules.core.sight import AnySight, Viewer
from rules.core.world import Creature

View = dict[str, Any]


def whole(campaign: Campaign, user_id: int, language: Language) -> View:
    member, viewer = campaign.members[user_id], campaign.viewer(user_id)
    return {
        "id": campaign.id,
        "title": campaign.row.title,
        "ruleset": campaign.row.ruleset,
        "role": member.role,
        "open": bool(campaign.row.is_open),
        "revision": member.revision,
        **scene(campaign, viewer, language),
        "characters": [sheet(campaign, viewer, language, creature.id) for creature in own(campaign, viewer)],
        "actions": actions(campaign, viewer, language),
    }


def own(campaign: Campaign, viewer: Viewer) -> list[Creature]:
    return [creature for creature in campaign.sight(viewer).creatures if creature.id in viewer.creatures]


def audience(campaign: Campaign, viewer: Viewer, language: Language) -> tuple[str, bool, Language]:
    """Viewers with the same audience are shown the same scene, sheets and log."""
    return campaign.sight(viewer).scene_id, viewer.knows_secrets, language


def knows_numbers(viewer: Viewer, creature: Creature) -> bool:
    return viewer.knows_secrets or creature.side == "party"


def scene(campaign: Campaign, viewer: Viewer, language: Language) -> View:
    sight, read = campaign.sight(viewer), Reader(language, viewer.knows_secrets)
    return campaign.once(
        ("scene", audience(campaign, viewer, language)),
        lambda: {
            "scene": read(sight.scene.title),
            "map": _map(sight, read),
            "creatures": [_creature(campaign, sight, read, creature) for creature in sight.creatures],
            "fight": _fight(sight, read) if sight.in_fight else None,
            "questions": [
                {"prompt": read(q.prompt), "creature": None if q.for_gm else q.creature}
                for q in sight.scene.questions
            ],
        },
    )


def sheet(campaign: Campaign, viewer: Viewer, language: Language, creature_id: str) -> View:
    sight, read = campaign.sight(viewer), Reader(language, viewer.knows_secrets)
    creature = sight.creature(creature_id)
    if not knows_numbers(viewer, creature):
        raise Forbidden("sheet-secret", who=creature.name)
    if unknown := sight.unknown_items.intersection(item.id for item in creature.items):
        creature = creature.but(items=tuple(item for item in creature.items if item.id not in unknown))
    key = ("sheet", creature_id, bool(unknown), audience(campaign, viewer, language))
    return campaign.once(
        key, lambda: _creature(campaign, sight, read, creature) | _sheet(sight, read, creature)
    )


def actions(campaign: Campaign, viewer: Viewer, language: Language) -> list[View]:
    read = Reader(language, viewer.knows_secrets)
    return [_offer(offer, read) for offer in campaign.offers(viewer)]


def choice(progress: Progress, read: Reader) -> View:
    """An action so far. With no `step` left, `action` is ready to send."""
    return {
        "draft": {"type": progress.action_type.type_name(), **progress.draft},
        "action": progress.action,
        "chosen": [
            text for step, option in progress.made if not step.typed_only and (text := read(option.label))
        ],
        "step": progress.step and _step(progress.step, read),
    }


def entry(logged: Entry, read: Reader) -> View:
    return {
        "id": logged.id,
        "at": int(logged.at),
        "author": logged.author,
        "lines": lines(logged.events, logged.author, read),
        "undone": logged.undone_by is not None,
        "can_undo": read.knows_secrets and logged.can_undo,
        "secret": not logged.is_public,
    }


def lines(events: Iterable[Event], author: str, read: Reader) -> list[str]:
    # A roll with no character behind it goes under the name of whoever made it.
    phrases = [
        say("creature-rolled", who=author, **event.phrase.values)
        if event.phrase.code == "rolled"
        else event.phrase
        for event in events
        if read.knows_secrets or event.is_heard_by(read.confidants)
    ]
    return [text for phrase in phrases if (text := read(phrase))]


def _map(sight: AnySight, read: Reader) -> View:
    ground = sight.map
    used = set("".join(ground.rows))
    return {
        "width": ground.width,
        "height": ground.height,
        "rows": ground.rows,
        "legend": {
            symbol: {"name": read(t.name), "look": t.look, "cover": t.cover, "difficult": t.difficult}
            for symbol, t in ground.legend.items()
            if symbol in used
        },
        "marks": [
            {"x": mark.cell.x, "y": mark.cell.y, "look": mark.look, "label": read(mark.label)}
            for mark in sight.ruleset.marks(sight)
        ],
    }


def _creature(campaign: Campaign, sight: AnySight, read: Reader, creature: Creature) -> View:
    glance = sight.ruleset.glance(sight, creature)
    player = campaign.player_of(creature.id)
    name = read(creature.name)
    return {
        "id": creature.id,
        "name": name,
        "initials": _initials(name),
        "side": creature.side,
        "hero": creature.hero,
        "hidden": creature.hidden,
        "player": player and player.name,
        "cell": creature.cell.label,
        "x": creature.cell.x,
        "y": creature.cell.y,
        "facing": creature.facing,
        "health": glance.health,
        "vitals": read(
            glance.vitals if knows_numbers(sight.viewer, creature) else say(f"health-{glance.health}")
        ),
        "statuses": [text for status in glance.statuses if (text := read(status))],
    }


def _initials(name: str) -> str:
    first, _, last = name.rpartition(" ")
    return first[0] + last[-2:] if first and last.isdigit() else name[:2]


def _fight(sight: AnySight, read: Reader) -> View:
    current = sight.current
    tray = current and sight.ruleset.tray(sight, current)
    return {
        "round": sight.fight.round,
        "order": sight.fight.order,
        "current": current and current.id,
        "tray": [text for line in tray.lines if (text := read(line))] if tray else [],
        "dice": [{"label": read(d.label), "face": d.face, "state": d.state} for d in tray.dice]
        if tray
        else [],
    }


def _sheet(sight: AnySight, read: Reader, creature: Creature) -> View:
    ruleset = sight.ruleset
    drawn = ruleset.sheet(sight, creature)
    return {
        "subtitle": read(drawn.subtitle),
        "meters": [
            {
                "field": meter.field,
                "label": read(meter.label),
                "value": meter.value,
                "maximum": meter.maximum,
                "note": read(meter.note),
                "kind": meter.kind,
            }
            for meter in drawn.meters
        ],
        "sections": [
            {
                "title": read(section.title),
                "layout": section.layout,
                "stats": [
                    {
                        "label": read(stat.label),
                        "value": read(stat.value),
                        "detail": read(stat.detail),
                        "field": stat.field,
                        "roll": stat.roll and dict(stat.roll),
                    }
                    for stat in section.stats
                ],
            }
            for section in drawn.sections
            if section.stats
        ],
        "load": read(ruleset.describe_load(sight, creature)),
        "inventory": [
            {"place": read.say(f"place-{place}"), "items": items}
            for place in PLACES
            if (
                items := [
                    {
                        "id": i.id,
                        "name": read(i.name),
                        "count": i.count,
                        "detail": read(ruleset.describe_item(i)),
                    }
                    for i in creature.items
                    if i.place == place
                ]
            )
        ],
    }


def _offer(offer: Offer, read: Reader) -> View:
    action_type = offer.progress.action_type
    view = {
        "type": action_type.type_name(),
        "label": read.say(action_type.label),
        "menu": action_type.menu,
        "refusal": offer.refusal and read(offer.refusal),
        **choice(offer.progress, read),
    }
    # A lone target is chosen unasked, but its token must still start the action.
    if targets := [option.creature for _, option in offer.progress.made if option.creature]:
        view["target"] = targets[0]
    if view["step"] and action_type.menu not in ("main", "question"):
        # Only what is needed at a tap travels with every change; `choices` gives the rest.
        view["step"] = {"field": view["step"]["field"]}
    return view


def _step(step: Step, read: Reader) -> View:
    return {
        "field": step.field,
        "prompt": read(step.prompt),
        "accepts": step.accepts,
        "many": step.many,
        "surface": step.surface,
        "long": step.long,
        "options": [_option(option, read) for option in step.options if not option.unlisted],
    }


def _option(option: Option, read: Reader) -> View:
    label = read(option.label)
    extras = {
        "label": label != option.value and label,
        "hint": read(option.hint),
        "refusal": option.refusal and read(option.refusal),
        "also": dict(option.also),
        "creature": option.creature,
        "via": option.via,
        "featured": option.featured,
        "risky": option.risky,
        "odds": read(option.odds),
    }
    return {"value": option.value} | {name: extra for name, extra in extras.items() if extra}
