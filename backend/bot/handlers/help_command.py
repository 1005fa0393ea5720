"""Describes the commands, for `/help` and for Telegram's menu."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from backend.bot.incoming.context import ChatContext
from backend.bot.menus.keyboards import press_button
from backend.bot.outgoing.messages import bold, in_rows, plain
from backend.table import games
from backend.table.campaign import action_types
from content.wording import Reader
from rules.engine.action import Action, GmAction, TurnAction
from rules.engine.places import Ranks

#: Telegram refuses a longer menu. What is left out of one still works, and `/help` lists it.
LONGEST_MENU = 100
#: The commands that no action declares, ranked in the same lists as the actions'.
_OWN = {
    "newgame": Ranks(help_first=10, no_campaign=10),
    "join": Ranks(help_first=20, group=10),
    "app": Ranks(help_first=30, everyday=50),
    "turn": Ranks(help_first=40, everyday=10),
    "sheet": Ranks(help_first=70, everyday=60),
    "inv": Ranks(help_first=80, everyday=70),
    "map": Ranks(help_first=90, everyday=80),
    "pages": Ranks(help_first=100, everyday=100),
    "menu": Ranks(help_first=110, rare=40),
    "help": Ranks(help_first=120, rare=60, no_campaign=40),
    "find": Ranks(help_first=125, rare=45),
    "rule": Ranks(help_first=130, rare=50, no_campaign=30),
    "catchup": Ranks(help_story=20, everyday=90),
    "me": Ranks(help_story=70, private=20),
    "log": Ranks(help_story=80, rare=30),
    "chronicle": Ranks(help_story=90),
    "odds": Ranks(help_story=100),
    "shop": Ranks(help_story=110),
    "seats": Ranks(help_table=20, gm_rare=60),
    "mechanics": Ranks(help_table=44),
    "takeover": Ranks(help_table=70),
    "movehere": Ranks(help_table=90),
    "export": Ranks(help_table=100, gm_rare=70),
    "import": Ranks(help_table=105),
    "endgame": Ranks(help_table=110),
}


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
    others = [press_button(read.say(f"help-{t}"), "help", "", t) for t in topics if t != topic]
    head = plain(read.say("help-intro")) if topic == "first" else bold(read.say(f"help-{topic}"))
    context.answer([head, "", *lines], in_rows(others))


def menu(
    read: Reader, game_names: Sequence[str], *, gm: bool = False, private: bool = False
) -> list[tuple[str, str]]:
    """A chat's everyday commands with their descriptions, the most used first."""
    actions = by_command(game_names or games.GAMES)
    listed = list(dict.fromkeys(_menu_commands(actions, game_names, gm=gm, private=private)))[:LONGEST_MENU]
    return [(command, read.say(f"{_label(command, actions)}-help")) for command in listed]


def _menu_commands(
    actions: dict[str, type[Action]], game_names: Sequence[str], *, gm: bool, private: bool
) -> Iterator[str]:
    if not game_names:
        yield from _ranked(actions, lambda ranks: ranks.no_campaign)
        return
    of_games = {
        command: action
        for game in game_names
        for action in games.ruleset(game).actions.values()
        for command in action.commands[:1]
    }
    yield from _ranked(actions, lambda ranks: ranks.everyday)
    if gm:
        yield from _ranked(actions, lambda ranks: ranks.gm_everyday)
    kinds = [(command, action, _topic_by_kind(action)) for command, action in of_games.items()]
    yield from (c for c, action, kind in kinds if kind == "fight" and action.menu == "main")
    if not gm:
        # Exploring is done with the map's buttons, and /help lists its commands.
        own = ((c, action) for c, action, kind in kinds if kind == "player" and not action.explores)
        yield from (c for c, action in own if not action.listed.help_story)
    yield from _ranked(actions, lambda ranks: ranks.private if private else ranks.group)
    if gm:
        yield from _ranked(actions, lambda ranks: ranks.gm_rare)
    yield from _ranked(actions, lambda ranks: ranks.rare)


def _topics(actions: dict[str, type[Action]]) -> dict[str, list[str]]:
    topics = {
        "first": _ranked(actions, lambda ranks: ranks.help_first),
        "story": _ranked(actions, lambda ranks: ranks.help_story),
        "fight": [],
        "player": [],
        "gm": [],
        "table": _ranked(actions, lambda ranks: ranks.help_table),
    }
    ranked = {command for commands in topics.values() for command in commands}
    for command, action in actions.items():
        if command == action.commands[0] and command not in ranked:
            topics[_topic_by_kind(action)].append(command)
    return topics


def _topic_by_kind(action: type[Action]) -> str:
    if issubclass(action, GmAction):
        return "gm"
    return "fight" if issubclass(action, TurnAction) else "player"


def _ranked(actions: dict[str, type[Action]], rank_of: Callable[[Ranks], int]) -> list[str]:
    """The commands of one list in order, both the actions' and the bot's own."""
    listed = {command: action.listed for command, action in actions.items() if command == action.commands[0]}
    ranks = {command: rank_of(each) for command, each in (listed | _OWN).items()}
    return sorted((command for command in ranks if ranks[command]), key=lambda command: ranks[command])


def _label(command: str, actions: dict[str, type[Action]]) -> str:
    return actions[command].label if command in actions else f"command-{command}"
