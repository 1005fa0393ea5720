"""Who has to answer the posted scene, and who has answered it."""

from rules.engine.language.phrases import Value
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.posted_scenes import PostedScene
from rules.engine.state.world import Creature


def posted_scene_of(sight: AnySight) -> PostedScene | None:
    return sight.record(PostedScene, sight.scene_id)


def asked(sight: AnySight) -> list[Creature]:
    return [c for c in sight.creatures if c.hero and not sight.ruleset.is_out(c)]


def yet_to_answer(sight: AnySight, posted: PostedScene, own: frozenset[str]) -> list[Creature]:
    """Which of a player's characters are awaited. One speaks for all, but each rolls its own check."""
    heroes = [hero for hero in asked(sight) if hero.id in own]
    late = [hero for hero in heroes if not posted.is_answered_by(hero.id)]
    return late if posted.check or len(late) == len(heroes) else []


def note_answer(play: AnyPlay, posted: PostedScene, creature: Creature, answer: Value) -> PostedScene:
    return play.keep(posted.but(answers={**posted.answers, creature.id: answer}))
