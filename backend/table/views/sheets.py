"""A creature's sheet and gear."""

from backend.table.campaign import Campaign
from backend.table.views import reference
from backend.table.views.scenes import View, acting, audience, figure, knows_numbers
from content.wording import Reader
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.inventory import Gauge
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Language, joined, say
from rules.engine.scene.heaps import heaps as sources
from rules.engine.sight import AnySight, Viewer
from rules.engine.state.items import Item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Forbidden
from rules.features.gear.market import price_of, show_money


def sheet(campaign: Campaign, viewer: Viewer, language: Language, creature_id: str) -> View:
    sight, read = campaign.sight(viewer), Reader(language, viewer.knows_secrets)
    creature = sight.creature(creature_id)
    if not knows_numbers(viewer, creature):
        raise Forbidden("sheet-secret", who=creature.name)
    if unknown := sight.unknown_items.intersection(item.id for item in creature.items):
        creature = creature.but(items=tuple(item for item in creature.items if item.id not in unknown))
    key = ("sheet", creature_id, bool(unknown), audience(campaign, viewer, language))
    return campaign.once(
        key,
        lambda: (
            figure(campaign, sight, read, creature)
            | _numbers(sight, read, creature)
            | _gear(sight, read, creature)
        ),
    )


def heaps(sight: AnySight, read: Reader, chosen: str | None) -> list[View]:
    taker = acting(sight, chosen)
    return [
        {
            "id": source.id,
            "title": read(source.title),
            "items": [item(sight, read, thing) for thing in source.items],
            "money": read(show_money(sight, source.money)) if source.money else "",
            "taker": taker and taker.id,
            "refusal": source.refusal and read(source.refusal),
        }
        for source in sources(sight, taker)
    ]


def stat(sight: AnySight, read: Reader, shown: Stat) -> View:
    return {
        "label": read(shown.label),
        "value": read(shown.value),
        "detail": read(shown.detail),
        "note": read(shown.note),
        "term": reference.term(sight.ruleset, read(shown.term or shown.label)),
        "field": shown.field,
        "roll": shown.roll and dict(shown.roll),
        "levels": shown.levels,
        "faces": list(shown.faces),
        "alarming": shown.alarming,
    }


def item(sight: AnySight, read: Reader, thing: Item) -> View:
    price = price_of(sight, thing)
    worth = say("item-price", price=show_money(sight, price)) if price else ""
    return {
        "id": thing.id,
        "name": read(thing.name),
        "count": thing.count,
        "detail": read(joined(sight.hooks(DisplayHooks).describe_item(thing), worth, separator=" · ")),
        "icon": sight.hooks(DisplayHooks).item_icon(thing),
        "secret": thing.is_concealed,
    }


def _numbers(sight: AnySight, read: Reader, creature: Creature) -> View:
    drawn = sight.hooks(DisplayHooks).sheet(sight, creature)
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
                "term": reference.term(sight.ruleset, read(meter.label)),
            }
            for meter in drawn.meters
        ],
        "sections": [
            {
                "title": read(section.title),
                "layout": section.layout,
                "stats": [stat(sight, read, each) for each in section.stats],
            }
            for section in drawn.sections
            if section.stats
        ],
    }


def _gear(sight: AnySight, read: Reader, creature: Creature) -> View:
    carried = sight.hooks(DisplayHooks).inventory(sight, creature)
    return {
        "load": read(sight.hooks(DisplayHooks).describe_load(sight, creature)),
        "gauges": [_gauge(read, gauge) for gauge in carried.gauges],
        "burden": read(carried.burden),
        "money": creature.money,
        "purse": read(show_money(sight, creature.money)),
        "inventory": [
            {
                "place": read(container.title),
                "note": read(container.note),
                "gauges": [_gauge(read, gauge) for gauge in container.gauges],
                "items": [item(sight, read, thing) for thing in container.items],
            }
            for container in carried.containers
        ],
    }


def _gauge(read: Reader, gauge: Gauge) -> View:
    figures = f"{round(gauge.value, 2):g}/{round(gauge.maximum, 2):g}"
    figures = figures.replace(".", ",") if read.language == "ru" else figures
    return {
        "label": read(gauge.label),
        "text": f"{figures} {read(gauge.unit)}".strip(),
        "value": gauge.value,
        "maximum": gauge.maximum,
    }
