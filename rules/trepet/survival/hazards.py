"""What the world does to the party at the GM's word: ailments, weather, held breath, smells and sounds."""

from typing import Literal, get_args

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import UNTOLD, Text, joined, say
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.conditions import in_private
from rules.engine.steps.prompts import ask_number, ask_text, keyed_options, which_creature
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body
from rules.trepet.character.conditions import need_party
from rules.trepet.character.heroes import party, which_hero
from rules.trepet.character.personal_state import Ailment, Pace
from rules.trepet.gear import containers
from rules.trepet.gear.items import AilmentKind, Gear
from rules.trepet.survival import ailments, senses

_PERISHABLE = ("weapon", "tool", "potion", "writing", "ammunition")
_WORN_OUT = 6


class Ail(GmAction, type="ail"):
    """Start bleeding or poison in a part, roll a disease check, or lift an ailment."""

    creature: str
    ailment: str = Field(description="`bleeding`, `poison`, `disease`, or `KIND:PART` to lift one.")
    name: str | None = Field(None, description="For a disease.")
    part: str | None = None
    loss: int | None = Field(None, description="ОР lost each time.")
    pace: Pace | None = None
    times: int | None = Field(None, description="0 lasts until it is treated.")

    icon = "droplets"
    subject = "creature"

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_creature(sight, say("ask-at-whom"))))
        borne = ailments.by_key(fighter)
        lifts = [
            Option(key, joined(say("trepet-lift"), ailments.title(sight, fighter, old), separator=": "))
            for key, old in borne.items()
        ]
        kinds = keyed_options("trepet-ailment", get_args(AilmentKind))
        kind = yield Step("ailment", say("trepet-ask-ailment"), [*lifts, *kinds])
        if kind in borne:
            return lambda play: ailments.lift(play, fighter, [borne[kind]])
        if kind == "disease":
            usual = [Option(kind, say("trepet-ailment-disease"))]
            least = fighter.guard(ailments.resistance(sight, fighter), UNTOLD)
            typed = yield Step("name", say("trepet-ask-disease", least=least), usual, "text", kind)
            name = None if typed == kind else Text.of(clean_name(typed))
            loss = yield from ask_number("loss", say("trepet-ask-daily-loss"), range(4), 0, 99, 0)
            new = Ailment(kind=kind, part="torso", name=name, loss=loss)
        else:
            parts = body.body_of(sight, fighter).parts
            whole = [
                Option(key, part.name) for key, part in parts.items() if body.health(sight, fighter, key)
            ]
            part = yield Step("part", say("trepet-ask-part"), whole, default="torso")
            loss = yield from ask_number("loss", say("trepet-ask-loss"), range(1, 4), 1, 99, 1)
            paces = keyed_options("trepet-pace", get_args(Pace))
            pace = yield Step("pace", say("trepet-ask-pace"), paces, default="hour")
            new = Ailment(kind=kind, part=part, loss=loss, pace=pace)
        prompt = say("trepet-ask-days" if kind == "disease" else "trepet-ask-times")
        times = yield from ask_number("times", prompt, (0, 1, 2, 3, 5, 10), 0, 99, 0)
        start = ailments.expose if kind == "disease" else ailments.inflict
        return lambda play: start(play, fighter, new.but(times=times or None))


class Weather(GmAction, type="weather"):
    """Wear by one the weapons, tools, potions, papers and arrows that no container keeps dry."""

    creature: str

    icon = "cloud-rain"
    moments = ("road",)
    shelf = "world"
    subject = "creature"

    def steps(self, sight: GameSight) -> Steps:
        hero = yield from which_hero(sight, say("ask-affected"))

        def suffers(item: Gear) -> bool:
            can_spoil = item.category in _PERISHABLE and item.wear < _WORN_OUT
            return can_spoil and not containers.is_sheltered(hero, item)

        def change(play: GamePlay) -> None:
            items = play.fresh(hero).items
            play.change(hero, items=tuple(i.but(wear=i.wear + 1) if suffers(i) else i for i in items))
            spoilt = [item.name for item in items if suffers(item) and not item.is_concealed]
            if spoilt:
                play.tell("trepet-weathered", who=hero, items=joined(*spoilt))
            else:
                play.tell("trepet-stayed-dry", who=hero)

        return change


class Breath(GmAction, type="breath"):
    """Have a hero hold their breath for some seconds more, or with 0 breathe again."""

    creature: str
    seconds: int

    icon = "wind"
    subject = "creature"
    menu = "page"

    def steps(self, sight: GameSight) -> Steps:
        hero = yield from which_hero(sight, say("ask-at-whom"))
        prompt = say("trepet-ask-breath", pace=senses.breath_pace(sight, hero))
        seconds = yield from ask_number("seconds", prompt, (0, 10, 20, 30, 60), 0, 600)
        return lambda play: senses.hold_breath(play, hero, seconds)


class Sense(GmAction, type="sense"):
    """Describe a smell or a sound, in private, to just those heroes who would notice it."""

    sense: Literal["smell", "hearing"]
    strength: Literal["strong", "usual", "faint"]
    distance: Literal["near", "usual", "far"]
    text: str

    icon = "ear"
    shelf = "story"
    conditions = (in_private,)

    def steps(self, sight: GameSight) -> Steps:
        need_party(sight)
        kinds = keyed_options("trepet-sense", ("smell", "hearing"))
        sense = yield Step("sense", say("trepet-ask-sense"), kinds)
        strengths = keyed_options("trepet-strength", senses.STRENGTHS)
        strength = yield Step("strength", say("trepet-ask-strength"), strengths)
        keen, options = {}, []
        for far in senses.DISTANCES:
            keen[far] = [hero for hero in party(sight) if senses.notices(sight, hero, sense, strength, far)]
            names = joined(*(hero.name for hero in keen[far]))
            refusal = None if keen[far] else say("trepet-nobody-notices")
            options.append(Option(far, say(f"trepet-distance-{far}"), names, refusal=refusal))
        noticing = keen[(yield Step("distance", say("trepet-ask-distance"), options))]
        text = yield from ask_text("text", say("trepet-ask-description"), readers.only(*noticing))

        def change(play: GamePlay) -> None:
            for hero in noticing:
                with play.privately(hero):
                    play.tell("trepet-sensed", who=hero, sense=play.book.states[sense].name, text=text)

        return change
