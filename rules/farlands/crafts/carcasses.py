"""Materials from a dead beast."""

from functools import partial

from rules.engine.action import CreatureAction, Steps
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.steps.choices import Irrelevant
from rules.farlands.camp import shifts, sites
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import which_target
from rules.farlands.crafts import bench
from rules.farlands.gear import hands, wear
from rules.farlands.state import SIZES, USUAL_DIFFICULTY, Fighter, GamePlay, GameSight

_MINUTES = 30
#: The trade that takes leather apart.
_TRADE = "armourer"


def materials_of(body: Fighter) -> dict[str, int]:
    """A beast is whatever has a natural weapon or a hide. A small one gives one leather, a medium one two."""
    has_fangs = any(item.natural for item in body.items)
    if not (has_fangs or body.natural_armour):
        return {}
    found = {"leather": max(0, SIZES.index(body.size) - SIZES.index("tiny")), "tusks": int(has_fangs)}
    return {key: count for key, count in found.items() if count}


def carcasses(sight: GameSight) -> list[Fighter]:
    dead = (c for c in sight.creatures if c.dead and not (c.hero or c.hidden or c.skinned))
    return [body for body in dead if materials_of(body)]


class Skin(CreatureAction, type="skin"):
    """Take the hide and the fangs of a dead beast, with a knife. A failure spoils them."""

    target: str

    icon = "paw-print"
    commands = ("skin",)
    conditions = bench.Job.conditions
    actor_conditions = bench.Job.actor_conditions

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if not (bodies := carcasses(sight)):
            raise Irrelevant("farlands-no-carcass")
        knife = wear.need(sight, actor, "knife")
        sites.need_time(sight, actor, _MINUTES)

        def hint(body: Fighter) -> Value:
            terms = bench.terms(Profile(sight, actor), _TRADE, USUAL_DIFFICULTY, _MINUTES, knife)
            return dotted(terms, bench.show_materials(sight, materials_of(body)))

        body = sight.creature((yield which_target(bodies, hint, prompt=say("ask-off-whom"))))

        def change(play: GamePlay) -> None:
            passed, _ = bench.attempt(play, actor, _TRADE, USUAL_DIFFICULTY, _MINUTES, knife, body.name)
            play.change(body, skinned=True)
            taken = materials_of(body) if passed else {}
            gained = [hands.gain(play, actor, hands.listed(play, key, count)) for key, count in taken.items()]
            outcome = "skinned" if passed else "hide-spoiled"
            bench.tell(play, actor, outcome, body=body.name, gained=joined(*gained))

        return partial(shifts.work, change)
