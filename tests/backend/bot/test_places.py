"""The short lists that are put together from each action's ranks."""

import pytest

from backend.bot.handlers import help_command
from backend.table.campaign import action_types
from backend.table.games import GAMES
from backend.table.views import choices
from content.wording import Reader
from rules.engine.places import Ranks


def test_the_gms_command_menu_mixes_the_actions_commands_with_the_bots_own():
    menu = help_command.menu(Reader("en"), ["trepet"], gm=True, private=True)
    assert " ".join(command for command, _ in menu) == (
        "turn say roll check plan app sheet inv map catchup pages "
        "scene call npc fight autoplay endfight undo set hurt heal status give strike attack combo move end "
        "whisper me decide camp dice pace pause seats export gmroll away log menu find rule help"
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_desks_bar_has_the_quick_tools_in_order(game):
    assert choices.desk_bar(game) == ["hurt", "heal", "status", "give", "call"]
    assert set(choices.desk_bar(game)) <= set(choices.for_several(game))


@pytest.mark.parametrize("game", GAMES)
def test_no_two_commands_share_a_rank(game):
    everyone = [*(action.listed for action in action_types(game).values()), *help_command._OWN.values()]
    for name in Ranks._fields:
        taken = [rank for ranks in everyone if (rank := getattr(ranks, name))]
        assert len(taken) == len(set(taken)), name
