"""The GM opens and closes an imported character's form, its player fills it in, and the GM sets the date."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Mutation, Steps
from rules.engine.display import sheet
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.gear.belongings import belongings, make_own, need_room
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.gear.market import show_money
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import clock, groups
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, by_name
from rules.engine.steps.choices import Irrelevant, Option, Step, Sure, confirmation, creature_option
from rules.engine.steps.item_prompts import ask_own_item
from rules.engine.steps.offers import perform
from rules.features.adventure.demo import add_hero
from rules.features.character_import import forms
from rules.features.character_import.forms import OpenForm
from rules.features.character_import.gear import read_gear
from rules.features.character_import.hooks import ImportHooks
from rules.features.creatures.fields import Set, fields_of

LAST_DAY = 99_999


class ImportCharacter(GmAction, type="bring_over"):
    """Open the form of a finished character. A new name makes one, which waits until a player claims it."""

    name: str = Field(description="A new name, or the name or id of a character of this group.")

    icon = "user-round-pen"
    menu = "page"

    def steps(self, sight: AnySight) -> Steps:
        name = clean_name((yield Step("name", say("ask-veteran"), accepts="text")))
        known = sight.find(name) or next(iter(exactly(name, by_name(sight.world.creatures.values()))), None)
        if known and not (known.hero and known.scene == sight.scene_id):
            raise Refusal("name-taken", name=known.name)
        if known and forms.is_open(sight, known):
            raise Refusal("form-already-open", who=known.name)
        if known and forms.is_fighting(sight, known):
            raise Refusal("not-in-a-fight").waivable("moment")

        def change(play: AnyPlay) -> None:
            hero = play.fresh(known) if known else add_hero(play, name)
            if not known:
                # An imported character brings its own gear.
                hero = play.change(hero, items=tuple(item for item in hero.items if item.natural))
            make_own(play, hero)
            play.hooks(ImportHooks).skip_creation(play, hero, is_new=not known)
            last = max((form.number for form in play.records(OpenForm)), default=0)
            play.keep(OpenForm(id=hero.id, number=last + 1))
            play.tell("form-opened", who=hero)

        return change


def form_fields(sight: AnySight, hero: Creature) -> dict[str, sheet.SheetField]:
    """The fields that the form shows. `/set` reaches more, but is the GM's alone."""
    sections = sight.hooks(ImportHooks).form(sight, hero).fields
    fields = {field.key: field for field in fields_of(sight, hero)}
    return {key: fields[key] for key in ("name", "money", *(key for _, keys in sections for key in keys))}


class FormAction(CreatureAction):
    """Changes a character whose form is open. Only its player and the GM are told."""

    menu = "page"
    actor_prompt = "ask-whose-sheet"
    actor_conditions = (forms.need_open,)

    def steps(self, sight: AnySight) -> Steps:
        if not self.is_request and not forms.fillable(sight):
            raise Irrelevant("no-open-form")
        return (yield from super().steps(sight))

    def _as_actor(self, actor: Creature, change: Mutation, play: AnyPlay) -> None:
        with play.privately(actor):
            super()._as_actor(actor, change, play)


class FillForm(FormAction, type="fill_form"):
    """Copy one value from the old sheet. No budget limits the value."""

    field: str
    value: str | int
    more: Mapping[str, str | int] = Field(
        default_factory=dict, max_length=200, description="Other fields' values, to copy in the same entry."
    )

    icon = "pencil"
    commands = ("copy",)

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        fields = form_fields(sight, actor)
        options = [Option(key, field.label, field.value, field.names) for key, field in fields.items()]
        field = fields[(yield Step("field", say("ask-field"), options))]
        prompt = say("ask-value", field=field.label, now=field.value)
        # `Set` checks the value of a request, and names the choices if it is none of them.
        is_choice = bool(field.choices) and not self.is_request
        typed = yield Step("value", prompt, field.choices, "option" if is_choice else "text")
        values = {**self.more, field.key: typed}
        if not values.keys() <= fields.keys():
            raise Refusal("not-an-option").at("more")

        def change(play: AnyPlay) -> None:
            # In the form's order, so that each limit is set before its value.
            for key in (key for key in fields if key in values):
                value = values[key]
                if isinstance(fields[key].value, int) and isinstance(value, str):
                    # A form holds values, never changes: «-2» is minus two.
                    value = "=" + (value.strip().lstrip("=") or "0")
                perform(play, Set(creature=actor.id, field=key, value=value))

        return change


class ListGear(FormAction, type="list_gear"):
    """Add gear from a written list. A name that the game's list lacks makes a plain item."""

    text: str = Field(max_length=4000, description='Such as "sword, arrows x20, 3 torches".')

    icon = "list-plus"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        text = yield Step("text", say("ask-gear-list"), accepts="text", long=True)

        def change(play: AnyPlay) -> None:
            items, money = read_gear(play, text)
            need_room(actor, items=len(items), money=money)
            coins = show_money(play, money) if money else ""
            play.tell("item-given", who=actor, item=joined(*(item.counted for item in items), coins))
            play.change(actor, money=actor.money + money)
            for item in items:
                play.hooks(ItemHooks).grant_item(play, play.fresh(actor), item)
            if plain := [item.name for item in items if not item.key]:
                play.tell("gear-is-plain", items=joined(*plain))

        return change


class StrikeGear(FormAction, type="strike_gear"):
    """Strike an item off the form."""

    item: str
    sure: Sure = True

    icon = "eraser"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        item = yield from ask_own_item(actor, belongings(sight, actor))
        yield confirmation(say("ask-sure-remove", name=item.counted))

        def change(play: AnyPlay) -> None:
            play.tell("gear-struck", who=actor, item=item.counted)
            play.hooks(ItemHooks).remove_item(play, play.fresh(actor), item, item.count)

        return change


class CloseForm(GmAction, type="close_form"):
    """Accept a character as its form stands, whatever the budgets say. Its player can change it no more."""

    creature: str

    icon = "check"
    menu = "page"

    def steps(self, sight: AnySight) -> Steps:
        heroes = sight.creatures if self.is_request else forms.fillable(sight)
        if not heroes:
            raise Irrelevant("no-open-form")
        hero = sight.creature((yield Step("creature", say("ask-character"), [*map(creature_option, heroes)])))
        if not forms.is_open(sight, hero):
            raise Refusal("form-closed", who=hero.name)

        def change(play: AnyPlay) -> None:
            play.discard(OpenForm(id=hero.id))
            play.tell("veteran-arrived", who=hero, about=play.hooks(DisplayHooks).sheet(play, hero).subtitle)

        return change


class SetDate(GmAction, type="date"):
    """Set the clock without living the time between. Every group's clock moves by as much."""

    field: Literal["day", "time"]
    value: str | int = Field(description='The number of the day, from 1, or a time such as "14:30".')

    icon = "calendar"
    shelf = "world"
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        fields = [Option(field, say(f"date-{field}")) for field in ("day", "time")]
        field = yield Step("field", clock.show_moment(sight.scene.clock), fields)
        typed = str((yield Step("value", say(f"date-{field}"), accepts="text"))).strip()
        day, minute = divmod(sight.scene.clock, clock.DAY)
        if field == "time":
            minute = clock.read_time(typed)
        elif re.fullmatch("[0-9]{1,5}", typed) and int(typed):
            day = int(typed) - 1
        else:
            raise Refusal("number-outside", field=say("date-day"), least=1, most=LAST_DAY)
        if not (shift := day * clock.DAY + minute - sight.scene.clock):
            raise Refusal("nothing-changes")

        def change(play: AnyPlay) -> None:
            scenes = {g.scene_id: g.scene.but(clock=max(0, g.scene.clock + shift)) for g in groups.each(play)}
            play.world = replace(play.world, scenes={**play.world.scenes, **scenes})
            for name in scenes:
                with play.within(name):
                    play.tell("date-set", now=clock.show_moment(play.scene.clock))

        return change
