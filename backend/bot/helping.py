"""Describes the commands, for `/help` and for Telegram's menu."""

from collections.abc import Iterable

from backend.bot.letters import Button, bold, in_rows, plain
from backend.bot.menus import press_data
from backend.bot.visit import Visit
from backend.table import games
from backend.table.campaign import action_types
from content.wording import Reader
from rules.core.action import Action, GmAction, TurnAction

#: Telegram refuses a longer menu. What does not fit still works, and `/help` lists it.
LONGEST_MENU = 100
_FIRST = ("newgame", "join", "app", "turn", "say", "roll", "sheet", "inv", "map", "pages", "menu", "help")
_STORY = ("say", "catchup", "whisper", "gmroll", "blind", "away", "me", "log", "export", "odds")
_TABLE = ("scene", "seats", "pace", "pause", "undo", "leave", "takeover", "endgame")
_TOPICS = ("first", "story", "fight", "player", "gm", "table")


def by_command(game_names: Iterable[str]) -> dict[str, type[Action]]:
    return {
        command: action
        for game in game_names
        for action in action_types(game).values()
        for command in action.commands
    }


def show_help(visit: Visit, words: list[str]) -> None:
    campaign, read = visit.find_campaign(), visit.read
    actions = by_command([campaign.row.ruleset] if campaign else games.GAMES)
    topics = _topics(actions)
    topic = words[0] if words and words[0] in topics else "first"
    labels = [_label(command, actions) for command in topics[topic]]
    lines = [plain(f"{read.say(f'{label}-usage')} — {read.say(f'{label}-help')}") for label in labels]
    others = [
        Button(text=read.say(f"help-{t}"), data=press_data("help", "", t)) for t in topics if t != topic
    ]
    head = plain(read.say("help-intro")) if topic == "first" else bold(read.say(f"help-{topic}"))
    visit.answer([head, "", *lines], in_rows(others))


def menu(read: Reader) -> list[tuple[str, str]]:
    """Each command with its description, the everyday ones first."""
    actions = by_command(games.GAMES)
    topics = _topics(actions)
    # The GM's shared commands come before those of one game, which most readers of the menu do not play.
    shared = set.intersection(*(set(by_command([game])) for game in games.GAMES))
    rest = [command for topic in ("fight", "player", "gm") for command in topics[topic]]
    rest.sort(key=lambda command: (command not in shared, issubclass(actions[command], GmAction)))
    listed = dict.fromkeys((*_FIRST, "r", *_STORY, "rule", *_TABLE, *rest))
    return [(command, read.say(f"{_label(command, actions)}-help")) for command in listed][:LONGEST_MENU]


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
