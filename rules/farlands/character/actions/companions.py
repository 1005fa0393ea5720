"""Between fights, looking after a companion who cannot act."""

from collections.abc import Callable
from functools import partial

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.steps.choices import Irrelevant
from rules.farlands.camp import sites
from rules.farlands.character import statuses
from rules.farlands.character.conditions import PeacetimeAction
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import companions_who, which_target
from rules.farlands.display import item_labels
from rules.farlands.gear import hands
from rules.farlands.gear.belongings import ask_item
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.survival import care


def _others(sight: GameSight, actor: Fighter, fits: Callable[[Profile], bool]) -> list[Fighter]:
    return [other for other in companions_who(Profile(sight, actor), fits) if other.id != actor.id]


def _is_dormant(profile: Profile) -> bool:
    return profile.is_cured_by("shake")


def _is_helpless(profile: Profile) -> bool:
    return not (profile.can_act or profile.has("petrified"))


class Rouse(PeacetimeAction, type="rouse"):
    """Out of a fight, shake a companion out of sleep or a trance. One at 0 health needs healing instead."""

    target: str

    icon = "bell-ring"
    commands = ("rouse",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if not (dormant := _others(sight, actor, _is_dormant)):
            raise Irrelevant("farlands-nobody-to-rouse")
        friend = sight.creature((yield which_target(dormant, prompt=say("ask-whom"))))

        def change(play: GamePlay) -> None:
            play.tell("farlands-roused", who=actor, whom=friend)
            statuses.cure(play, friend, "shake")

        return change


class Feed(PeacetimeAction, type="feed"):
    """Out of a fight, give one's own food or water to a companion who cannot eat unaided."""

    target: str
    item: str

    icon = "utensils"
    commands = ("feed",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        helpless = _others(sight, actor, _is_helpless)
        if not helpless:
            raise Irrelevant("farlands-nobody-to-feed")
        friend = sight.creature((yield which_target(helpless, obvious=True, prompt=say("ask-whom"))))
        if not (edible := [item for item in actor.items if care.food_of(sight, item) and not item.remedy]):
            raise Refusal("farlands-no-food-to-give", who=actor.name)
        item = yield from ask_item(self, actor, edible, partial(item_labels.describe, sight.book))
        food = care.food_of(sight, item)
        if food is None or item.remedy:
            raise Refusal("farlands-not-food", item=item.name)

        def change(play: GamePlay) -> None:
            hands.take(play, actor, item)
            play.tell("farlands-fed", who=actor, whom=friend, item=item.name)
            care.satisfy(play, friend, *care.needs_met_by(food), meal=food.rest)
            sites.note_meal(play, friend, *care.needs_met_by(food))

        return change
