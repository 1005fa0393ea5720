"""Routes a typed command, and describes the commands for `/help` and Telegram's menu."""

from collections.abc import Callable, Iterable

from rapidfuzz import fuzz, process

from backend.bot import lobby, looking
from backend.bot.letters import Button, bold, in_rows, plain
from backend.bot.menus import press_data
from backend.bot.typed import read_words
from backend.bot.visit import Visit
from backend.table import games
from backend.table.campaign import action_types
from content.wording import Reader
from rules.core.action import Action, GmAction
from rules.core.actions.rolls import USUAL_ROLLS, Roll, roll_freely
from rules.core.phrases import Refusal, say

_MOST_WORDS = 200


def run(visit: Visit, command: str, words: list[str]) -> None:
    if len(words) > _MOST_WORDS:
        raise Refusal("command-too-long", limit=_MOST_WORDS)
    if command in OWN:
        OWN[command](visit, words)
        return
    campaign = visit.find_campaign()
    if command in Roll.commands and not (campaign and visit.person.id in campaign.members):
        roll_outside(visit, words)
        return
    anywhere = _by_command(games.GAMES)
    if command not in anywhere:
        near = process.extractOne(command, [*OWN, *anywhere], scorer=fuzz.ratio, score_cutoff=60)
        raise Refusal(
            "command-mistyped" if near else "command-unknown", text=command[:32], near=near[0] if near else ""
        )
    campaign = visit.campaign()
    action_type = _by_command([campaign.row.ruleset]).get(command)
    if action_type is None:
        raise Refusal("command-of-another-game", text=command, game=say(campaign.row.ruleset))
    progress = read_words(campaign.sight(visit.viewer(campaign)), action_type, words)
    if progress.step is None:
        visit.act(campaign, progress)
    else:
        menus = visit.menus(campaign)
        visit.answer(*menus.step(progress, menus.keep(progress)))


def roll_outside(visit: Visit, words: list[str]) -> None:
    """A roll by someone who is in no campaign here. It is not logged."""
    read = visit.read
    if words:
        roll = roll_freely(" ".join(words), visit.host.table.chance.roll)
        visit.answer([plain(read.say("creature-rolled", who=visit.person.name, roll=roll))], anew=True)
    else:
        buttons = [Button(text=formula, data=press_data("roll", "", formula)) for formula in USUAL_ROLLS]
        visit.answer([plain(read.say("ask-expression"))], in_rows(buttons))


def show_help(visit: Visit, words: list[str]) -> None:
    campaign, read = visit.find_campaign(), visit.read
    actions = dict.fromkeys(_by_command([campaign.row.ruleset] if campaign else games.GAMES).values())

    def described(labels: Iterable[str]) -> list[str]:
        return [plain(f"{read.say(f'{label}-usage')} — {read.say(f'{label}-help')}") for label in labels]

    visit.answer(
        [
            plain(read.say("help-intro")),
            *("", bold(read.say("help-table"))),
            *described(f"command-{command}" for command in _LISTED),
            *("", bold(read.say("help-player"))),
            *described(action.label for action in actions if not issubclass(action, GmAction)),
            *("", bold(read.say("help-gm"))),
            *described(action.label for action in actions if issubclass(action, GmAction)),
        ]
    )


def menu(read: Reader) -> list[tuple[str, str]]:
    """Each command with its description, the everyday ones first."""
    actions = sorted(_by_command(games.GAMES).items(), key=lambda pair: issubclass(pair[1], GmAction))
    return [
        *((command, read.say(f"command-{command}-help")) for command in _LISTED),
        *((command, read.say(f"{action.label}-help")) for command, action in actions),
    ]


def _by_command(game_names: Iterable[str]) -> dict[str, type[Action]]:
    return {
        command: action
        for game in game_names
        for action in action_types(game).values()
        for command in action.commands
    }


#: The commands that are not a game's actions.
OWN: dict[str, Callable[[Visit, list[str]], None]] = {
    "newgame": lobby.new_game,
    "join": lobby.join,
    "app": lobby.app,
    "turn": looking.turn,
    "sheet": looking.sheet,
    "inv": looking.inventory,
    "map": looking.battle_map,
    "menu": looking.desk,
    "log": looking.recent_log,
    "rule": looking.rule,
    "help": show_help,
    "endgame": lobby.end_game,
    "start": lobby.start,
}
_LISTED = [command for command in OWN if command != "start"]
