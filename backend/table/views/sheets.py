"""Views of a creature's sheet and gear, and of the heaps that it can take from."""

from backend.table.campaign import Campaign
from backend.table.views import reference
from backend.table.views.scenes import acting, audience, creature_view, knows_numbers
from backend.view_types.sheet import GaugeView, HeapView, ItemView, SheetView, StatView
from content.wording import Reader
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.inventory import Gauge
from rules.engine.display.sheet import Stat
from rules.engine.gear import stash
from rules.engine.gear.heaps import STASH, heaps
from rules.engine.gear.market import price_of, show_money
from rules.engine.language.phrases import Language, dotted, say
from rules.engine.sight import AnySight, Viewer
from rules.engine.state.items import Item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Forbidden


def sheet(campaign: Campaign, viewer: Viewer, language: Language, creature_id: str) -> SheetView:
    sight, read = campaign.sight(viewer), Reader(language, viewer.knows_secrets)
    creature = sight.creature(creature_id)
    if not knows_numbers(viewer, creature):
        raise Forbidden("sheet-secret", who=creature.name)
    if unknown := sight.unknown_items.intersection(item.id for item in creature.items):
        creature = creature.but(items=tuple(item for item in creature.items if item.id not in unknown))
    key = ("sheet", creature_id, bool(unknown), audience(campaign, viewer, language))
    return campaign.once(key, lambda: _sheet(campaign, sight, read, creature))


def heap_views(sight: AnySight, read: Reader, chosen: str | None) -> list[HeapView]:
    taker = acting(sight, chosen)
    return [
        {
            "id": heap.id,
            "title": read(dotted(heap.title, stash.load(sight) if heap.id == STASH else "")),
            "items": [item(sight, read, thing) for thing in heap.items],
            "money": read(show_money(sight, heap.money)) if heap.money else "",
            "taker": taker.id if taker else None,
            "refusal": read(heap.refusal) if heap.refusal else None,
        }
        for heap in heaps(sight, taker)
    ]


def stat(sight: AnySight, read: Reader, shown: Stat) -> StatView:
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


def item(sight: AnySight, read: Reader, thing: Item) -> ItemView:
    price = price_of(sight, thing)
    worth = say("item-price", price=show_money(sight, price)) if price else ""
    display = sight.hooks(DisplayHooks)
    return {
        "id": thing.id,
        "name": read(thing.name),
        "count": thing.count,
        "detail": read(dotted(display.describe_item(thing), display.describe_weight(thing), worth)),
        "icon": display.item_icon(thing),
        "secret": thing.is_concealed,
    }


def _sheet(campaign: Campaign, sight: AnySight, read: Reader, creature: Creature) -> SheetView:
    display = sight.hooks(DisplayHooks)
    drawn, carried = display.sheet(sight, creature), display.inventory(sight, creature)
    return {
        **creature_view(campaign, sight, read, creature),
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
        "load": read(display.describe_load(sight, creature)),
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


def _gauge(read: Reader, gauge: Gauge) -> GaugeView:
    amounts = f"{round(gauge.value, 2):g}/{round(gauge.maximum, 2):g}"
    amounts = amounts.replace(".", ",") if read.language == "ru" else amounts
    return {
        "label": read(gauge.label),
        "text": f"{amounts} {read(gauge.unit)}".strip(),
        "value": gauge.value,
        "maximum": gauge.maximum,
    }
