"""Where an action stands on screen besides its menu. The chat and the app keep no lists of actions."""

from typing import Literal, NamedTuple

#: How the app reaches an action without opening its menu:
#: - `under_map`, `under_fight`: by the GM's buttons under the map, out of a fight or in one;
#: - `button`: by a button of the app's own, such as «Заплатить» on a purse, which needs its label;
#: - `on_cell`: outside a fight, by a tap on a cell, and by a button under the map;
#: - `on_token`: in a turn, by a tap on a creature of its first step. The chat's card has a button for each;
#: - `at_hand`: outside a fight, by a player's button under the map, for as long as it is offered;
#: - `last_resort`: at the end of «Ещё», for what that leaves out. The GM has one, and players another;
#: - `elsewhere`: through the log, a page or another action, so the GM's desk has no tile for it.
Shortcut = Literal[
    "", "under_map", "under_fight", "button", "on_cell", "on_token", "at_hand", "last_resort", "elsewhere"
]
#: Under the map, a `primary` button of the GM's moves the game on, and a `foremost` one takes the place of
#: those while it is offered. A `quiet` one of a turn or a question is drawn less loudly than the others.
Emphasis = Literal["", "primary", "foremost", "quiet"]
#: What the GM's group is busy with. It is a `talk` while a posted scene is open.
Moment = Literal["fight", "exploring", "road", "talk", "preparing"]


class Ranks(NamedTuple):
    """An action's place in each short list. Lower comes first, and 0 leaves it out.

    The bot's own commands have ranks in the same lists: see `backend/bot/handlers/help_command.py`.
    """

    #: The GM's quick tools, on the desk and on each creature's card. The action needs a `subject`.
    desk_bar: int = 0

    # The topics of /help. A command in none of them goes under the GM's, a fight's or a player's.
    help_first: int = 0
    help_story: int = 0
    help_table: int = 0

    # The parts of Telegram's command menu, in order. A turn's main commands and a player's own need no
    # rank: they follow `gm_everyday`.
    everyday: int = 0
    gm_everyday: int = 0
    private: int = 0
    group: int = 0
    gm_rare: int = 0
    rare: int = 0
    #: The whole menu of a chat that has no campaign.
    no_campaign: int = 0
