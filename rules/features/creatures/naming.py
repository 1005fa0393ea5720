"""A creature's name. A character that is made by a button starts under its player's own."""

from rules.engine.action import CreatureAction, Steps
from rules.engine.display.pages import Block, FormField
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Text, say
from rules.engine.play import AnyPlay
from rules.engine.scene.placement import is_name_taken
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Irrelevant, Step


def rename(play: AnyPlay, creature: Creature, name: Text) -> None:
    if is_name_taken(name, [other for other in play.known().creatures if other != creature]):
        raise Refusal("name-taken", name=name)
    play.change(creature, name=name)


class NameHero(CreatureAction, type="name_hero"):
    """Give one's own character another name. The table is told."""

    name: str

    icon = "pencil"
    actor_prompt = "ask-whose-sheet"
    menu = "page"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        if not actor.hero:
            raise Irrelevant("name-heroes-only")
        name = Text.of(clean_name((yield Step("name", say("action-name-hero"), accepts="text"))))
        if name == actor.name:
            raise Refusal("nothing-changes")

        def change(play: AnyPlay) -> None:
            rename(play, play.fresh(actor), name)
            with play.secretly(actor.hidden):
                play.tell("hero-named", who=actor.name, name=name)

        return change


def name_block(hero: Creature) -> Block:
    """For the page on which a character is made."""
    draft = NameHero.draft(actor=hero.id)
    return Block(parts=[FormField(say("action-name-hero"), draft, hero.name, "name", say("name-hero-about"))])
