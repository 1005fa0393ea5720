"""Routes a button press. A button may be days old, so who, which turn and which choice are checked anew."""

from collections.abc import Callable

from backend.bot import ending, helping, keyboards, lobby, looking, moving, posting, relocation, rolling
from backend.bot.choosing import Choosing
from backend.bot.visit import Visit
from rules.core.choices import Stale

_SIMPLE: dict[str, Callable[[Visit, list[str]], None]] = {
    "game": lobby.game_pressed,
    "take": lobby.take_pressed,
    "watch": lobby.watch_pressed,
    "choose": lobby.choose_pressed,
    "endgame": ending.end_game,
    "export": moving.export,
    "movehere": relocation.move_here,
    "mute": lobby.mute_pressed,
    "help": helping.show_help,
    "show": looking.page_pressed,
    "map": looking.show_map,
    "turn": looking.turn_pressed,
    "amend": looking.begin_pressed,
    "group": looking.group_pressed,
    "begin": looking.begin_pressed,
    "respond": posting.respond_pressed,
    "roll": rolling.roll_outside,
    "again": rolling.again_pressed,
    keyboards.OPERATION: keyboards.arrow_pressed,
}


def run(visit: Visit, operation: str, arguments: list[str]) -> None:
    if operation in _SIMPLE:
        _SIMPLE[operation](visit, arguments)
        return
    match arguments:
        case [owner, beat, *rest] if beat.isascii() and beat.isdigit():
            Choosing(visit, visit.message_id, owner, int(beat)).follow(operation, rest)
        case _:
            raise Stale("button-stale")
