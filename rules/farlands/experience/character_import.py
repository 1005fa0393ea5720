"""The form of an imported character, and how its ranks compare with what its level would have bought."""

from rules.engine.display.pages import Block, Row
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Value, joined, say
from rules.farlands.character import harm
from rules.farlands.display import tokens
from rules.farlands.experience.actions import origin_field
from rules.farlands.experience.points import Build
from rules.farlands.presets import POOLS
from rules.farlands.state import Fighter, GamePlay, GameSight, Plan
from rules.features.character_import.forms import Form
from rules.features.character_import.hooks import ImportHooks
from rules.features.character_import.lists import write_in_buttons


class FarlandsImportHooks(ImportHooks):
    def skip_creation(self, play: GamePlay, hero: Fighter, *, is_new: bool) -> None:
        """A new hero starts with no ranks, so that none is left over from the stock character."""
        play.change(hero, stage="approved", plan=Plan(), remark="")
        if is_new:
            play.change(hero, parameters={}, proficiencies={}, skills={})
        harm.follow_maxima(play, hero)

    def form(self, sight: GameSight, hero: Fighter) -> Form:
        build = Build(sight, hero.but(stage="draft", plan=Plan()))
        profile = build.profile
        left = {pool: build.left[pool] - hero.points.get(pool, 0) for pool in POOLS}
        titles = {pool: say(f"farlands-points-{pool}") for pool in POOLS}
        warnings: list[Value] = [
            say("farlands-veteran-over", pool=titles[pool], over=-left[pool], level=hero.level)
            for pool in POOLS
            if left[pool] < 0
        ]
        warnings += [
            say("farlands-rank-cap", name=trait.name, rank=build.cap).waivable("skill")
            for key, trait in build.traits.items()
            if build.rank(key) > build.cap
        ]
        for card in hero.cards:
            if card.level > hero.skills.get("magic", 0):
                too_low = say("farlands-magic-too-low", level=card.level).waivable("skill")
                warnings.append(joined(card.name, too_low, separator=": "))
        unspent = (say("farlands-veteran-unspent"), [f"{pool}_points" for pool in POOLS])
        fields = [
            (say("form-who"), ["class", "level", "quests", "size", "night_vision"]),
            *((titles[pool], [key for key, t in build.traits.items() if t.pool == pool]) for pool in POOLS),
            *([unspent] if hero.stage == "approved" else []),
            (say("form-condition"), ["extra_health", "health", "mana"]),
        ]
        hints = {
            "health": say("form-of-most", most=profile.max_health),
            "mana": say("form-of-most", most=profile.max_mana),
        }
        about = say("farlands-veteran-left")
        budgets = [Stat(say(f"farlands-veteran-{p}"), left[p], about, alarming=left[p] < 0) for p in POOLS]
        return Form(fields, _blocks(sight, build, hero), warnings, budgets, hints, ("status", "card"))


def _blocks(sight: GameSight, build: Build, hero: Fighter) -> list[Block]:
    origin = [origin_field(hero, field) for field in ("race", "deity")]
    cards = [Row(card.name) for card in hero.cards]
    statuses = [Row(status) for status in tokens.summary(build.profile).statuses]
    return [
        Block(say("form-statuses"), statuses, buttons=write_in_buttons(sight, hero, "status")),
        Block(say("farlands-veteran-cards"), cards, buttons=write_in_buttons(sight, hero, "card")),
        Block(say("farlands-veteran-origin"), origin),
    ]
