"""Looking after oneself, making camp, and what the GM does to states."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.places import Ranks
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock, previews
from rules.engine.steps.choices import Asking, Option, Step
from rules.engine.steps.conditions import between_fights
from rules.engine.steps.prompts import ask_number, keyed_options
from rules.features.requests import gm_requests
from rules.features.travel import world_map
from rules.features.travel.actions import PartyAction
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.conditions import need_hero, need_leisure, need_party
from rules.trepet.character.heroes import is_leader, which_hero
from rules.trepet.character.personal_state import Habits
from rules.trepet.house_rules import house_numbers
from rules.trepet.state import Fighter
from rules.trepet.survival import care, tracks

_FILL = 4
#: The minutes that each thing done by water takes.
_MINUTES = {"drink": 1, "fill": 5, "wash": 15}


class Care(CreatureAction, type="care"):
    """Calm oneself, once a day; or by water wash, drink or fill flasks."""

    how: str = Field(description="`calm1`, `calm2`, `wash`, `drink` or `fill`.")

    icon = "heart-handshake"
    menu = "page"
    actor_conditions = (need_hero, need_leisure)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        options = care_options(sight, hero)
        how = yield Step("how", say("trepet-ask-mana"), options)
        cause = next(option.label for option in options if option.value == how)

        def change(play: GamePlay) -> None:
            if how == "fill":
                water = play.ruleset.items["water"].but(id=play.chance.new_id(), count=_FILL)
                play.hooks(ItemHooks).pick_up_item(play, hero, water)
                play.tell("trepet-filled", who=hero, item=water.counted)
            else:
                tracks.report(play, hero, cause, tracks.undergo(play, hero, how.rstrip("12")))
            if how.startswith("calm"):
                play.change(hero, calmed_on=play.scene.clock // clock.DAY)
            elif not play.in_fight:
                clock.spend(play, _MINUTES[how])

        return change


def _gives(sight: GameSight, routine: str) -> Value:
    return sight.book.show_points(house_numbers.points(sight, routine))


def care_options(sight: GameSight, hero: Fighter) -> list[Option]:
    gives = partial(_gives, sight)

    is_calmed = hero.calmed_on == sight.scene.clock // clock.DAY and not is_waived(hero, "repeat")
    done = say("trepet-calmed-today").waivable("repeat") if is_calmed else None
    has_water = world_map.is_by_water(sight) or is_waived(hero, "supply")
    dry = None if has_water else say("trepet-no-water-near").waivable("supply")
    things = hero.habits.calming
    if (things and not sight.viewer.is_privy_to(hero.id)) or (not things and is_waived(hero, "skill")):
        # Calming habits are answers of the questionnaire, which the group does not read.
        things = (sight.book.routines["calm"].name,)
    calming = [Option(f"calm{n}", thing, gives("calm"), refusal=done) for n, thing in enumerate(things, 1)]
    if not calming:
        unknown = say("trepet-nothing-calms").waivable("skill")
        calming = [Option("calm1", sight.book.routines["calm"].name, refusal=unknown)]
    return [
        *calming,
        *(Option(how, say(f"trepet-care-{how}"), gives(how), refusal=dry) for how in ("drink", "wash")),
        Option("fill", say("trepet-care-fill"), refusal=dry),
    ]


class Camp(PartyAction, type="camp"):
    """Sleep until the morning, with supper and breakfast from the party's supplies."""

    supplies: Literal["eat", "fast"] = "eat"
    sure: Literal[True] = Field(True, description="Answers the step that shows the preview.")

    icon = "tent"
    moments = ("road",)
    menu = "gm"
    commands = ("camp",)
    listed = Ranks(gm_rare=20)

    def steps(self, sight: GameSight) -> Steps:
        supplies = yield from ask_camp(sight, is_leader(sight))
        if is_leader(sight):
            return lambda play: care.camp(play, supplies)

        def propose(play: GamePlay) -> None:
            fare = say("trepet-camp-eat" if supplies else "trepet-camp-fast")
            gm_requests.file(play, "camp", None, say("trepet-matter-camp", supplies=fare))
            play.tell("trepet-camp-proposed")

        return propose


def ask_camp(sight: GameSight, leads: bool = True) -> Asking[bool]:
    """Ask about the night, show its preview, and give whether the party eats."""
    between_fights(sight)
    need_party(sight)

    fares = keyed_options("trepet-camp", ("eat", "fast"))
    supplies: bool = (yield Step("supplies", say("trepet-ask-camp"), fares, default="eat")) == "eat"
    go = say("trepet-camp-go" if leads else "trepet-propose")
    yield previews.confirmation(sight, partial(care.camp, supplies=supplies), go, always=True)
    return supplies


class Routine(GmAction, type="routine"):
    """Put a hero through a routine, such as a meal at an inn or an irritant, or add points to one state."""

    creature: str
    routine: str = Field(description="A routine such as `wash`, or a state such as `cold`.")
    points: int | None = Field(None, description="For a state.")

    icon = "activity"
    subject = "creature"

    def steps(self, sight: GameSight) -> Steps:
        hero, book = (yield from which_hero(sight, say("ask-at-whom"))), sight.book
        habits = hero.habits if sight.viewer.is_privy_to(hero.id) else Habits()
        notes = {"irritant": habits.irritant or "", "calm": joined(*habits.calming)}
        options = [
            Option(key, rule.name, dotted(_gives(sight, key), notes.get(key, "")))
            for key, rule in book.routines.items()
        ]
        options += [Option(key, track.name) for key, track in book.states.items()]
        key = yield Step("routine", say("trepet-ask-routine"), options)
        if key in book.routines:
            cause = book.routines[key].name
            return lambda play: tracks.report(play, hero, cause, tracks.undergo(play, hero, key))
        prompt = say("trepet-ask-points", step=sight.options.points_per_level)
        points = {key: (yield from ask_number("points", prompt, (-20, -10, -5, 5, 10, 20), -500, 500))}

        def change(play: GamePlay) -> None:
            tracks.add(play, hero, points)
            tracks.report(play, hero, book.states[key].name, points)

        return change
