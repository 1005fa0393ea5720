"""The page of house rules: every option with its default and its reason, and the table's own rulings."""

from collections.abc import Iterator

from rules.engine.display import options
from rules.engine.display.pages import Block, BlockPart, FormField, Page, PageLink, Row
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button
from rules.engine.steps.choices import Draft
from rules.features.house_rules import table_rulings
from rules.features.house_rules.hooks import HouseRuleHooks
from rules.features.house_rules.option_actions import SetOption
from rules.features.house_rules.table_rulings import RecordRule

KEY = "options"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    changed = sum(options.is_changed(sight, key) for key in sight.world.settings.options)
    rulings = len(sight.records(table_rulings.TableRule))
    summary = dotted(
        say("options-changed", count=changed), say("table-rules-counted", count=rulings) if rulings else ""
    )
    yield PageLink(KEY, say("page-options"), "sliders-horizontal", summary)


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    rulings = [
        FormField(rule.topic, RecordRule.draft(topic=rule.topic), rule.text, "text", long=True, optional=True)
        for rule in table_rulings.in_force(sight)
    ]
    blocks = [
        Block(say("table-rules"), rulings, say("table-rules-about") if rulings else "", [button(RecordRule)]),
        Block(say("house-options"), [_option(sight, key) for key in options.keys(sight)]),
        *sight.hooks(HouseRuleHooks).house_numbers(sight),
    ]
    if not sight.viewer.gm:
        blocks = [Block(block.title, rows) for block in blocks if (rows := _to_read(block))]
    return Page(say("page-options"), blocks, say("house-lead"))


def number(label: Value, draft: Draft, now: int, usual: int, about: Value = "") -> FormField:
    """The form field of a number, marked if it differs from the book's."""
    hint = joined(about, say("house-default", value=usual), separator=" ")
    return FormField(_marked(label, now != usual), draft, str(now), hint=hint)


def _marked(label: Value, changed: bool) -> Value:
    return say("house-changed", option=label) if changed else label


def _option(sight: AnySight, key: str) -> FormField:
    draft = SetOption.draft(option=key)
    title, about = options.title(sight, key), options.explained(sight, key)
    if choices := options.choices(sight, key):
        hint = joined(about, say("house-default", value=options.usual(sight, key)), separator=" ")
        label = _marked(title, options.is_changed(sight, key))
        return FormField(label, draft, options.shown(sight, key), hint=hint, choices=choices)
    now, usual = getattr(sight.options, key), getattr(sight.ruleset.options_from({}), key)
    return number(title, {**draft, "exact": True}, now, usual, about)


def _to_read(block: Block) -> list[BlockPart]:
    """A block's form fields as plain rows, for a player."""
    fields = [part for part in block.parts if isinstance(part, FormField)]
    return [Row(f.label, note=f.value) if f.long else Row(f.label, f.value, f.hint) for f in fields]
