"""The view of the scene that waits for answers, which the story page puts after its last passage."""

from backend.table.campaign import Campaign
from backend.table.members.pages import answer_of
from backend.view_types.story import OpenSceneView, SceneAnswerView
from content.wording import Reader
from rules.engine.language.phrases import say
from rules.engine.sight import Viewer
from rules.features.story import scenes
from rules.features.story.posted_scenes import asked, posted_scene_of, yet_to_answer
from rules.features.story.scenes import CloseScene, Respond


def open_scene(campaign: Campaign, viewer: Viewer, read: Reader) -> OpenSceneView | None:
    sight = campaign.sight(viewer)
    posted = posted_scene_of(sight)
    if posted is None or not campaign.row.is_open:
        return None
    heroes = [hero for hero in asked(sight) if campaign.player_of(hero.id)]
    own = [hero.id for hero in heroes if hero.id in viewer.creatures]
    answers: list[SceneAnswerView] = []
    for option in scenes.answers(posted) if own else ():
        if option.value == scenes.PASS:
            is_given = all(map(posted.is_answered_by, own))
        elif option.value == scenes.ROLL:
            is_given = all(posted.rolls.get(hero) not in (None, say("cue-pass")) for hero in own)
        else:
            is_given = all(posted.answers.get(hero) == posted.choices[int(option.value) - 1] for hero in own)
        is_choice = option.value not in (scenes.PASS, scenes.ROLL)
        if is_choice or not is_given:
            draft = {"type": Respond.type_name(), "scene": posted.token, "answer": option.value}
            answers.append({"label": read(option.label), "draft": draft, "chosen": is_given})
    if viewer.gm:
        answers.append(
            {"label": read.say(CloseScene.label), "draft": {"type": CloseScene.type_name()}, "chosen": False}
        )
    return {
        "awaits_viewer": bool(yet_to_answer(sight, posted, viewer.creatures)),
        "buttons": answers,
        "heroes": [
            {
                "name": read(hero.name),
                "answer": read(answer_of(posted, hero.id)),
                "done": posted.is_answered_by(hero.id),
            }
            for hero in heroes
        ],
    }
