"""The page of house rules: every option with its default and its reason, and the table's own rulings."""

from collections.abc import Iterator

from rules.engine.display import options
from rules.engine.display.pages import Block, Button, FormField, Page, PageLink, Part, Row
from rules.engine.language.phrases import Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.features.house_rules import table_rulings
from rules.features.house_rules.hooks import HouseRuleHooks

KEY = "options"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    changed = sum(options.is_changed(sight, key) for key in sight.world.settings.options)
    rulings = len(sight.records(table_rulings.TableRule))
    summary = joined(
        say("options-changed", count=changed),
        say("table-rules-counted", count=rulings) if rulings else "",
        separator=" · ",
    )
    yield PageLink(KEY, say("page-options"), "sliders-horizontal", summary)


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    rulings = [
        FormField(
            rule.topic,
            {"type": "table_rule", "topic": rule.topic},
            rule.text,
            "text",
            long=True,
            optional=True,
        )
        for rule in table_rulings.in_force(sight)
    ]
    record = Button(say("action-table-rule"), {"type": "table_rule"})
    blocks = [
        Block(say("table-rules"), rulings, say("table-rules-about") if rulings else "", [record]),
        Block(say("house-options"), [_option(sight, key) for key in options.keys(sight)]),
        *sight.hooks(HouseRuleHooks).house_numbers(sight),
    ]
    if not sight.viewer.gm:
        blocks = [Block(block.title, rows) for block in blocks if (rows := _to_read(block))]
    return Page(say("page-options"), blocks, say("house-lead"))


def number(label: Value, draft: dict[str, str | bool], now: int, usual: int, about: Value = "") -> FormField:
    """A free field."""
    hint = joined(about, say("house-default", value=usual), separator=" ")
    return FormField(_marked(label, now != usual), draft, str(now), hint=hint)


def _marked(label: Value, changed: bool) -> Value:
    return say("house-changed", option=label) if changed else label


def _option(sight: AnySight, key: str) -> FormField:
    draft = {"type": "option", "option": key}
    title, about = options.title(sight, key), options.explained(sight, key)
    if choices := options.choices(sight, key):
        hint = joined(about, say("house-default", value=options.usual(sight, key)), separator=" ")
        label = _marked(title, options.is_changed(sight, key))
        return FormField(label, draft, options.shown(sight, key), hint=hint, choices=choices)
    now, usual = getattr(sight.options, key), getattr(sight.ruleset.options_from({}), key)
    return number(title, {**draft, "exact": True}, now, usual, about)


def _to_read(block: Block) -> list[Part]:
    blanks = [part for part in block.parts if isinstance(part, FormField)]
    return [Row(b.label, note=b.value) if b.long else Row(b.label, b.value, b.hint) for b in blanks]
