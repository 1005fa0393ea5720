"""The GM gives and takes traits, blessings and curses."""

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import say
from rules.engine.scene import clock
from rules.engine.steps.choices import Option, Step, Sure, confirmation
from rules.engine.steps.prompts import which_creature
from rules.trepet.book import GameSight
from rules.trepet.character.heroes import ask_creature
from rules.trepet.origin import library
from rules.trepet.origin.library import TraitChoice

_FOR_GOOD = "always"


class GiveTrait(GmAction, TraitChoice, type="trait"):
    """Give a listed trait, blessing or curse, or make one up, for good or for a time."""

    creature: str
    span: str = Field(_FOR_GOOD, description="`always`, or such as `8h`.")

    icon = "sparkle"
    drawer = "sheet"
    subject = "creature"
    commands = ("trait",)
    meant_for_party = True

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        trait = yield from library.ask(sight)
        spans = [Option(span, clock.show_span(clock.read_span(span))) for span in ("1h", "8h", "1d", "7d")]
        options = [Option(_FOR_GOOD, say("trepet-until-lifted")), *spans]
        span = yield Step("span", say("trepet-ask-span"), options, "text", _FOR_GOOD)
        lasts = None if span == _FOR_GOOD else clock.read_span(span)
        return lambda play: library.bestow(play, fighter, trait, lasts)


class TakeTrait(GmAction, type="untrait"):
    """Take a trait, blessing or curse away."""

    creature: str
    trait: str = Field(description="Its name in English.")
    sure: Sure = True

    icon = "eraser"

    def steps(self, sight: GameSight) -> Steps:
        known = (c for c in sight.creatures if c.side == "party" or sight.viewer.knows_secrets)
        fighter = yield from ask_creature(
            sight, say("ask-at-whom"), (c for c in known if c.traits), "trepet-no-traits"
        )
        borne = {trait.name.en: trait for trait in fighter.traits}
        options = [Option(key, trait.name, library.summary(sight, trait)) for key, trait in borne.items()]
        name = borne[(yield Step("trait", say("trepet-ask-borne"), options))].name
        yield confirmation(say("ask-sure-remove", name=name))
        return lambda play: library.remove(play, fighter, name)
