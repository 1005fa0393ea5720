"""The GM adds a named plus or minus to a creature's next roll."""

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Text, say
from rules.engine.play import AnyPlay
from rules.engine.referee import rolls
from rules.engine.referee.referee import Referee
from rules.engine.sight import AnySight
from rules.engine.state.rulings import Bonus
from rules.engine.steps.choices import Asking, Option, Step
from rules.engine.steps.prompts import which_creature

LARGEST, _MOST = 30, 8
_USUAL = (1, 2, 4, -1, -2, -4)
_BY_THE_GM = Text(ru="решение мастера", en="GM's call")


def checked(amount: int) -> int:
    if not amount:
        raise Refusal("nothing-changes")
    if abs(amount) > LARGEST:
        raise Refusal("number-outside", field=say("action-bonus"), least=-LARGEST, most=LARGEST)
    return amount


def how_much(*more: Option) -> Step:
    return Step("amount", say("ask-bonus"), [*(Option(n, rolls.signed(n)) for n in _USUAL), *more], "number")


def ask_name() -> Asking[Text]:
    typed = yield Step("name", say("ask-bonus-name"), [Option("", _BY_THE_GM)], "text", default="")
    return Text.of(clean_name(typed)) if typed else _BY_THE_GM


class AddBonus(GmAction, type="bonus"):
    """Add a named plus or minus to a creature's next roll. An amount of 0 takes back those that wait."""

    creature: str
    amount: int
    on: str = Field("any", description="A kind that the last step offers. `any` is the next main roll.")
    name: str = ""

    icon = "diff"
    moments = ("fight", "talk")
    subject = "creature"
    commands = ("bonus",)
    drawer = ""

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        clear = [Option(0, say("bonus-clear"), names=("off", "сброс"))] if creature.bonuses else []
        amount = yield how_much(*clear)
        if clear and not amount:
            return lambda play: play.tell("bonuses-cleared", who=play.change(creature, bonuses=()))
        checked(amount)
        if len(creature.bonuses) >= _MOST:
            raise Refusal("too-many-bonuses", who=creature.name, limit=_MOST)
        name = yield from ask_name()
        referee = sight.hooks(Referee)
        kinds = ("any", *referee.main_roll_kinds, "free", *referee.secondary_roll_kinds, "tie")
        options = [Option(kind, rolls.kind_name(kind), names=(kind,)) for kind in kinds]
        on = yield Step("on", say("ask-bonus-roll"), options, default="any")

        def give(play: AnyPlay) -> None:
            bonus = Bonus(amount=amount, name=name, on=on)
            # Companions read the sheet and the roll's sum, so a secret name stays in the log entry alone.
            kept = bonus.but(name=_BY_THE_GM) if play.is_private else bonus
            play.change(creature, bonuses=(*play.fresh(creature).bonuses, kept))
            play.tell("bonus-given", who=creature, bonus=rolls.shown(bonus), roll=rolls.kind_name(on))

        return give
