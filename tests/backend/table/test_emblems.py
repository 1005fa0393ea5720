"""The emblem and the tag that stand for a creature without a portrait."""

from typing import get_args

import pytest

from backend.pictures.canvas import stencil
from backend.table import views
from content.wording import codes
from rules.engine.state.emblems import Emblem
from rules.features.homebrew.entries import entries_of
from tests.backend.club import ANYA, BORIS, GM


def shown(club):
    scene = views.scene(club.campaign, club.campaign.viewer(ANYA.id), "ru")
    return {creature["name"]: (creature["emblem"], creature["initials"]) for creature in scene["creatures"]}


def test_every_emblem_can_be_drawn_and_has_a_name():
    for emblem in get_args(Emblem):
        assert stencil(emblem, 24).getbbox()
        assert {f"emblem-{emblem}"} <= {*codes("ru")} & {*codes("en")}


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_creatures_of_one_kind_share_an_emblem_and_differ_by_their_tag(club, game):
    await club.gather(game)
    for name in ("Волк", "Волк", "Манекен", "Манекен"):
        await club.say(GM, f"/npc {name}")
    seen = shown(club)
    assert [seen[name] for name in ("Волк", "Волк 2", "Манекен", "Манекен 2")] == [
        ("dog", ""),
        ("dog", "2"),
        ("swords", "М"),
        ("swords", "М2"),
    ]
    assert all(entry.emblem for entry in club.campaign.ruleset.bestiary.values())


async def test_heroes_of_one_class_differ_by_their_initials(club):
    await club.say(GM, "/newgame farlands")
    await club.say(ANYA, "/join Ира")
    assert shown(club) == {"Ира": ("sword", "И")}
    await club.say(BORIS, "/join Иван")
    assert shown(club) == {"Ира": ("sword", "Ир"), "Иван": ("sword", "Ив")}


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_the_gm_chooses_the_emblem_of_a_homebrew_creature(club, game):
    await club.gather(game)
    await club.act(GM, "brew", kind="creature", like="wolf", name="Крысюк")
    (entry,) = entries_of(club.campaign.world)
    await club.act(GM, "brew_set", entry=entry.id, field="emblem", value="rat")
    await club.say(GM, "/npc Крысюк")
    assert shown(club)["Крысюк"][0] == "rat"


async def test_a_homebrew_class_has_the_emblem_of_its_best_rank_until_the_gm_chooses(club):
    await club.gather()
    await club.act(GM, "brew", kind="class", like="caster", name="Ведун")
    (entry,) = entries_of(club.campaign.world)
    (key,) = (key for key, each in club.campaign.ruleset.book.classes.items() if each.name.ru == "Ведун")
    await club.act(GM, "set", creature=club.creature("Ира").id, field="class", value=key)
    assert shown(club)["Ира"][0] == "wand-sparkles"
    await club.act(GM, "brew_set", entry=entry.id, field="emblem", value="leaf")
    assert shown(club)["Ира"][0] == "leaf"
