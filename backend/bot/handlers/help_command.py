"""Describes the commands, for `/help` and for Telegram's menu."""

from collections.abc import Iterable, Sequence

from backend.bot.incoming.context import ChatContext
from backend.bot.menus.keyboards import press_data
from backend.bot.outgoing.messages import Button, bold, in_rows, plain
from backend.table import games
from backend.table.campaign import action_types
from content.wording import Reader
from rules.engine.action import Action, GmAction, TurnAction

#: Telegram refuses a longer menu. What is left out of one still works, and `/help` lists it.
LONGEST_MENU = 100
_FIRST = ("newgame", "join", "app", "turn", "say", "roll", "sheet", "inv", "map", "pages", "menu", "help")
_STORY = ("say", "catchup", "whisper", "gmroll", "blind", "away", "me", "log", "chronicle", "odds")
_TABLE = (
    *("scene", "seats", "pace", "pause", "undo", "leave"),
    *("takeover", "rename", "movehere", "export", "endgame"),
)
_TOPICS = ("first", "story", "fight", "player", "gm", "table")

_NO_CAMPAIGN = ("newgame", "roll", "rule", "help")
_DAILY = ("turn", "say", "roll", "check", "app", "sheet", "inv", "map", "catchup", "pages")
_GM_DAILY = ("scene", "call", "npc", "fight", "endfight", "undo", "set", "hurt", "heal", "status", "give")
_IN_PRIVATE = ("whisper", "me")
_GM_RARE = ("decide", "camp", "dice", "pace", "pause", "seats", "export")
_LAST = ("gmroll", "away", "log", "menu", "rule", "help")
#: Listed only where the game has them.
_OF_GAMES = ("check", "call", "hurt", "heal", "status", "give", "decide", "camp")


def by_command(game_names: Iterable[str]) -> dict[str, type[Action]]:
    return {
        command: action
        for game in game_names
        for action in action_types(game).values()
        for command in action.commands
    }


def show_help(context: ChatContext, words: list[str]) -> None:
    campaign, read = context.find_campaign(), context.read
    actions = by_command([campaign.row.ruleset] if campaign else games.GAMES)
    topics = _topics(actions)
    topic = words[0] if words and words[0] in topics else "first"
    labels = [_label(command, actions) for command in topics[topic]]
    lines = [plain(f"{read.say(f'{label}-usage')} — {read.say(f'{label}-help')}") for label in labels]
    others = [
        Button(text=read.say(f"help-{t}"), data=press_data("help", "", t)) for t in topics if t != topic
    ]
    head = plain(read.say("help-intro")) if topic == "first" else bold(read.say(f"help-{topic}"))
    context.answer([head, "", *lines], in_rows(others))


def menu(
    read: Reader, game_names: Sequence[str], *, gm: bool = False, private: bool = False
) -> list[tuple[str, str]]:
    """A chat's everyday commands with their descriptions, the most used first."""
    actions = by_command(game_names or games.GAMES)
    own = {
        command: action
        for game in game_names
        for action in games.ruleset(game).actions.values()
        for command in action.commands[:1]
    }
    in_turn = [c for c, action in own.items() if issubclass(action, TurnAction) and action.menu == "main"]
    between_fights = [
        c for c, action in own.items() if not issubclass(action, TurnAction | GmAction) and c not in _STORY
    ]
    listed = [
        *_DAILY,
        *(_GM_DAILY if gm else ()),
        *in_turn,
        "end",
        *(() if gm else between_fights),
        *(_IN_PRIVATE if private else ("join",)),
        *(_GM_RARE if gm else ()),
        *_LAST,
    ]
    return [
        (command, read.say(f"{_label(command, actions)}-help"))
        for command in dict.fromkeys(listed if game_names else _NO_CAMPAIGN)
        if command in actions or command not in _OF_GAMES
    ][:LONGEST_MENU]


def _topics(actions: dict[str, type[Action]]) -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {topic: [] for topic in _TOPICS}
    topics |= {"first": [*_FIRST, "rule"], "story": [*_STORY], "table": [*_TABLE]}
    for command, action in actions.items():
        if command == action.commands[0] and command not in (*_FIRST, *_STORY, *_TABLE):
            topic = (
                "gm"
                if issubclass(action, GmAction)
                else "fight"
                if issubclass(action, TurnAction)
                else "player"
            )
            topics[topic].append(command)
    return topics


def _label(command: str, actions: dict[str, type[Action]]) -> str:
    return actions[command].label if command in actions else f"command-{command}"
