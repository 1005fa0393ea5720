"""Opening a veteran's form, filling it in, and setting the campaign's date."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Menu
from rules.engine.display import sheet
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import clock, groups
from rules.engine.scene.item_hooks import ItemHooks
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, by_name
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, Sure, confirmation, creature_option
from rules.engine.steps.offers import perform
from rules.features.adventure.demo import add_hero
from rules.features.character_import import forms
from rules.features.character_import.forms import OpenForm
from rules.features.character_import.gear import read_gear
from rules.features.character_import.hooks import ImportHooks
from rules.features.creatures.fields import Set, fields_of
from rules.features.gear.market import show_money
from rules.features.gear.transfers import belongings, need_room, owned

LAST_DAY = 99_999


class BringOver(GmAction):
    """Open the form of a finished character. A new name makes one, which waits until a player claims it."""

    type: Literal["bring_over"] = "bring_over"
    name: str = Field(description="A new name, or the name or id of a character of this group.")

    label = "action-bring-over"
    icon = "user-round-pen"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: AnySight) -> Steps:
        yield Step("name", say("ask-veteran"), accepts="text")

    def perform(self, play: AnyPlay) -> None:
        known, name = play.known(), clean_name(self.name)
        hero = known.find(name) or next(iter(exactly(name, by_name(known.world.creatures.values()))), None)
        if hero and not (hero.hero and hero.scene == play.scene_id):
            raise Refusal("name-taken", name=hero.name)
        if hero and forms.is_open(play, hero):
            raise Refusal("form-already-open", who=hero.name)
        if hero and forms.is_fighting(play, hero):
            raise Refusal("not-in-a-fight").waivable("moment")
        is_new = hero is None
        if hero is None:
            # A veteran brings its own gear.
            hero = add_hero(play, name)
            hero = play.change(hero, items=tuple(item for item in hero.items if item.natural))
        play.hooks(ImportHooks).skip_creation(play, hero, is_new=is_new)
        play.keep(OpenForm(id=hero.id, number=1 + max((f.number for f in play.records(OpenForm)), default=0)))
        play.tell("form-opened", who=hero)


def form_fields(sight: AnySight, hero: Creature) -> dict[str, sheet.Field]:
    """Only what the form shows: `/set` reaches more, and is the GM's alone."""
    sections = sight.hooks(ImportHooks).form(sight, hero).fields
    fields = {field.key: field for field in fields_of(sight, hero)}
    return {key: fields[key] for key in ("name", "money", *(key for _, keys in sections for key in keys))}


class Filling(CreatureAction):
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: AnySight) -> Steps:
        if not (heroes := forms.fillable(sight)):
            raise Irrelevant("no-open-form")
        hero = sight.creature(
            (yield Step("actor", say("ask-actor"), [*map(creature_option, heroes)], obvious=True))
        )
        forms.need_open(sight, hero)
        yield from self.ask(sight, hero)

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        forms.need_open(play, actor)
        with play.privately(actor):
            self.fill(play, actor)

    def fill(self, play: AnyPlay, hero: Creature) -> None:
        raise NotImplementedError


class FillForm(Filling):
    """Copy one value from the old sheet. No budget limits it."""

    type: Literal["fill_form"] = "fill_form"
    field: str
    value: str | int
    more: Mapping[str, str | int] = Field(
        default_factory=dict, max_length=200, description="Other fields' values, to copy in the same entry."
    )

    label = "action-fill-form"
    icon = "pencil"
    commands = ("copy",)

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        fields = form_fields(sight, actor)
        field = fields[
            (
                yield Step(
                    "field",
                    say("ask-field"),
                    [Option(k, f.label, f.value, f.names) for k, f in fields.items()],
                )
            )
        ]
        prompt = say("ask-value", field=field.label, now=field.value)
        yield Step("value", prompt, field.choices, "option" if field.choices else "text")

    def fill(self, play: AnyPlay, hero: Creature) -> None:
        values, fields = {**self.more, self.field: self.value}, form_fields(play, hero)
        if not values.keys() <= fields.keys():
            raise Refusal("not-an-option")
        # In the form's order, so that each limit is set before its value.
        for key in (key for key in fields if key in values):
            value = values[key]
            if isinstance(fields[key].value, int) and isinstance(value, str):
                # A form holds values, never changes: «-2» is minus two.
                value = "=" + (value.strip().lstrip("=") or "0")
            perform(play, Set(creature=hero.id, field=key, value=value))


class ListGear(Filling):
    """Add gear from a written list. A name that the game's list lacks makes a plain item."""

    type: Literal["list_gear"] = "list_gear"
    text: str = Field(max_length=4000, description='Such as "sword, arrows x20, 3 torches".')

    label = "action-list-gear"
    icon = "list-plus"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        yield Step("text", say("ask-gear-list"), accepts="text", long=True)

    def fill(self, play: AnyPlay, hero: Creature) -> None:
        items, money = read_gear(play, self.text)
        need_room(hero, items=len(items), money=money)
        coins = show_money(play, money) if money else ""
        play.tell("item-given", who=hero, item=joined(*(item.counted for item in items), coins))
        play.change(hero, money=hero.money + money)
        for item in items:
            play.hooks(ItemHooks).grant_item(play, play.fresh(hero), item)
        if plain := [item.name for item in items if not item.key]:
            play.tell("gear-is-plain", items=joined(*plain))


class StrikeGear(Filling):
    """Strike an item off the form."""

    type: Literal["strike_gear"] = "strike_gear"
    item: str
    sure: Sure = True

    label = "action-strike-gear"
    icon = "eraser"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        options = [Option(item.id, item.counted) for item in belongings(sight, actor)]
        item = owned(sight, actor, (yield Step("item", say("ask-item"), options)))
        yield confirmation(say("ask-sure-remove", name=item.counted))

    def fill(self, play: AnyPlay, hero: Creature) -> None:
        item = owned(play.known(), hero, self.item)
        play.tell("gear-struck", who=hero, item=item.counted)
        play.hooks(ItemHooks).remove_item(play, hero, item, item.count)


class CloseForm(GmAction):
    """Accept a veteran as its form stands, whatever the budgets say. Its player can change it no more."""

    type: Literal["close_form"] = "close_form"
    creature: str

    label = "action-close-form"
    icon = "check"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: AnySight) -> Steps:
        if not (heroes := forms.fillable(sight)):
            raise Irrelevant("no-open-form")
        yield Step("creature", say("ask-creature"), [*map(creature_option, heroes)])

    def perform(self, play: AnyPlay) -> None:
        hero = play.known().creature(self.creature)
        if not forms.is_open(play, hero):
            raise Refusal("form-closed", who=hero.name)
        play.discard(OpenForm(id=hero.id))
        play.tell("veteran-arrived", who=hero, about=play.hooks(DisplayHooks).sheet(play, hero).subtitle)


class SetDate(GmAction):
    """Set the clock without living the time between. Every group's clock moves by as much."""

    type: Literal["date"] = "date"
    field: Literal["day", "time"]
    value: str | int = Field(description='The number of the day, from 1, or a time such as "14:30".')

    label = "action-date"
    icon = "calendar"
    shelf = "world"

    def steps(self, sight: AnySight) -> Steps:
        fields = [Option(field, say(f"date-{field}")) for field in ("day", "time")]
        field = yield Step("field", clock.show_moment(sight.scene.clock), fields)
        yield Step("value", say(f"date-{field}"), accepts="text")

    def perform(self, play: AnyPlay) -> None:
        day, minute = divmod(play.scene.clock, clock.DAY)
        typed = str(self.value).strip()
        if self.field == "day":
            if not re.fullmatch("[0-9]{1,5}", typed) or not int(typed):
                raise Refusal("number-outside", field=say("date-day"), least=1, most=LAST_DAY)
            day = int(typed) - 1
        else:
            minute = clock.read_time(typed)
        if not (shift := day * clock.DAY + minute - play.scene.clock):
            raise Refusal("nothing-changes")
        scenes = {g.scene_id: g.scene.but(clock=max(0, g.scene.clock + shift)) for g in groups.each(play)}
        play.world = replace(play.world, scenes=scenes)
        for name in scenes:
            with play.within(name):
                play.tell("date-set", now=clock.show_moment(play.scene.clock))
