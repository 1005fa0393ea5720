"""A GM's own traits and effects."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from rules.engine.display.pages import Button
from rules.engine.language.phrases import Text, Value, say
from rules.engine.ruleset import AnyRuleset
from rules.engine.steps.buttons import button
from rules.features.homebrew.fields import Data, FieldSpec
from rules.features.homebrew.kinds import Kind
from rules.trepet.book import EffectRule, GameSight
from rules.trepet.character import traits
from rules.trepet.character.actions.health import SetStatus
from rules.trepet.gear.items import Trait
from rules.trepet.homebrew.specs import SHARED_SPECS
from rules.trepet.origin.trait_actions import GiveTrait


class Traits(Kind):
    name, plural, own_words = "trait", "traits", True
    place, attribute = ("traits", "traits"), "traits"
    model, specs = Trait, SHARED_SPECS
    usual = ("kind", "modifiers")
    starters: ClassVar[Mapping[str, Data]] = {"plain": {"kind": "good", "modifiers": []}}

    def summary(self, sight: GameSight, key: str) -> Value:
        return traits.describe(sight.book, sight.book.traits[key].modifiers)

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return [button(GiveTrait, say("brew-give"), trait=key, primary=True)]


class Effects(Kind):
    name, plural = "status", "statuses"
    place, attribute = ("effects",), "effects"
    model = EffectRule
    usual, rare = ("kind", "modifiers", "bans"), ("endless",)
    starters: ClassVar[Mapping[str, Data]] = {"plain": {"kind": "harm"}}
    replaceable = unexplained = False
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        **SHARED_SPECS,
        "EffectRule.kind": FieldSpec(instead=Literal["harm", "boon", "stance"], explained=True, start="harm"),
        "EffectRule.modifiers": FieldSpec(label="per_level"),
    }

    def copyable(self, ruleset: AnyRuleset) -> dict[str, Text]:
        """Only effects made of modifiers and bans: any other works by code, which a copy would not have."""
        effects = ruleset.book.effects.items()
        return {
            k: e.name for k, e in effects if e.kind in ("harm", "boon", "stance") and (e.modifiers or e.bans)
        }

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return [button(SetStatus, say("brew-inflict"), effect=key, primary=True)]
