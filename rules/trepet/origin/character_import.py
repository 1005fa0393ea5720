"""The form for importing a finished hero, with warnings where the hero goes beyond its class."""

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import Block, Button, Row
from rules.engine.language.phrases import Value, say
from rules.engine.steps.buttons import button
from rules.features.character_import.forms import Form
from rules.features.character_import.hooks import ImportHooks
from rules.features.character_import.lists import write_in_buttons
from rules.features.travel.atlas_editor import MarkPlace, PaintAtlas, PlaceParty, RevealAtlas, SizeAtlas
from rules.features.travel.world_map import Realm
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body, fields, numbers
from rules.trepet.origin import library
from rules.trepet.state import Fighter


class TrepetImportHooks(ImportHooks):
    def skip_creation(self, play: GamePlay, hero: Fighter, *, is_new: bool) -> None:
        """An imported hero skips the questionnaire, whose approval would have given the class's dice."""
        finished = play.change(hero, ready_made=True)
        if is_new and hero.calling:
            fields.overrule(play, play.change(finished, calling=None), "class", hero.calling)

    def form(self, sight: GameSight, hero: Fighter) -> Form:
        book, parts = sight.book, body.body_of(sight, hero).parts
        dice = [*(f"dice_{kind}" for kind in book.dice), "personal_rerolls", "item_rerolls"]
        limits = [*(f"most_{part}" for part in parts), "most_mana", "base_mp", "life"]
        sections = [
            (say("form-who"), ["class", "experience", "will_tokens"]),
            (say("trepet-veteran-wounds"), [*parts, "mana"]),
            (say("trepet-veteran-states"), list(book.states)),
            (say("trepet-veteran-crafts"), [f"craft_{craft}" for craft in book.crafts]),
            (say("trepet-veteran-dice"), dice),
            (say("trepet-veteran-limits"), limits),
        ]
        hints = {part: say("form-of-most", most=body.most_health(sight, hero, part)) for part in parts}
        hints["mana"] = say("form-of-most", most=numbers.most_mana(sight, hero).total)
        actions = ("trait", "untrait", "status", "ail", "teach")
        return Form(sections, _blocks(sight, hero), _warnings(sight, hero), hints=hints, actions=actions)

    def explored_map_buttons(self, sight: GameSight) -> list[Button]:
        if not sight.viewer.knows_secrets:
            return []
        if sight.record(Realm) is None:
            return [button(SizeAtlas)]
        seen = button(RevealAtlas, say("trepet-veteran-explored"), change="show")
        return [seen, button(PlaceParty), button(MarkPlace), button(PaintAtlas)]


def _warnings(sight: GameSight, hero: Fighter) -> list[Value]:
    if hero.calling is None:
        return []
    calling = sight.book.classes[hero.calling]
    compared: list[tuple[Value, int, int]] = [
        (say("trepet-veteran-dice-count"), len(hero.dice), len(calling.dice)),
        (say("trepet-mana"), hero.most_mana, calling.mana),
    ]
    for key, part in body.body_of(sight, hero).parts.items():
        most = body.most_health(sight, hero, key)
        compared.append((part.name, most, most - hero.toughness.get(key, 0)))
    return [
        say("trepet-veteran-over", what=what, has=has, usual=usual)
        for what, has, usual in compared
        if has > usual
    ]


def _blocks(sight: GameSight, hero: Fighter) -> list[Block]:
    traits = [Row(trait.name, note=library.summary(sight, trait)) for trait in hero.traits]
    statuses = [Row(status) for status in sight.hooks(DisplayHooks).token_summary(sight, hero).statuses]
    giving = write_in_buttons(sight, hero, "trait")
    if traits:
        giving += write_in_buttons(sight, hero, "untrait")
    recipes = [Row(recipe.name) for key, recipe in sight.book.recipes.items() if key in hero.recipes]
    return [
        Block(say("trepet-veteran-traits"), traits, buttons=giving),
        Block(say("form-statuses"), statuses, buttons=write_in_buttons(sight, hero, "status", "ail")),
        Block(say("trepet-veteran-recipes"), recipes, buttons=write_in_buttons(sight, hero, "teach")),
    ]
