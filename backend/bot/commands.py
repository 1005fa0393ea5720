"""Routes a typed command."""

from collections.abc import Callable
from functools import cache

from backend.bot import (
    amending,
    copying,
    ending,
    habits,
    helping,
    lobby,
    looking,
    misspellings,
    moving,
    pages,
    posting,
    recalling,
    relocation,
    rolling,
    secrecy,
)
from backend.bot.heard import Command
from backend.bot.typed import find_in_full, read_words
from backend.bot.visit import Visit
from backend.bot.words import MOST_NAME_WORDS, Unread
from backend.table import games
from backend.table.answers import Doubt
from backend.table.campaign import Campaign
from backend.table.house import pages as house_pages
from backend.table.house.seats import SetJoining, SetSeatCount
from rules.core.action import Action
from rules.core.actions.rolls import Roll
from rules.core.choices import Scalar
from rules.core.names import same
from rules.core.offers import walk
from rules.core.phrases import Refusal, say
from rules.core.sight import AnySight
from rules.core.story.secrets import BlindRoll, GmRoll
from rules.core.world import by_name

_MOST_WORDS = 200
_ROLLS = (*Roll.commands, *GmRoll.commands, *BlindRoll.commands)

Handler = Callable[[Visit, list[str]], None]


def is_for_us(visit: Visit, command: Command) -> bool:
    """An admin bot hears the bare commands of the group's other bots too."""
    if command.addressee:
        return command.addressee == visit.host.links.bot_username.lower()
    if visit.private or command.name in _known():
        return True
    if command.name in misspellings.OF_OTHER_BOTS or not (campaign := visit.find_campaign()):
        return False
    return visit.person.id in campaign.members and _meant(command.name, campaign) is not None


def run(visit: Visit, command: str, words: list[str]) -> None:
    if len(words) > _MOST_WORDS and command not in _PROSE:
        raise Refusal("command-too-long", limit=_MOST_WORDS)
    if command in OWN and not (command == "pace" and words):
        OWN[command](visit, words)
        return
    if command in _ROLLS and words:
        # A line break parts one roll from the next.
        words = [visit.heard.body]
    campaign = visit.find_campaign()
    member = campaign.members.get(visit.person.id) if campaign else None
    if command in Roll.commands and (member is None or member.role == "watcher"):
        rolling.roll_outside(visit, words)
        return
    if command in Roll.commands and words and (hidden := secrecy.hidden_roll(words[0])):
        command, words = GmRoll.commands[0], [hidden]
    if command not in _known():
        near = _meant(command, campaign)
        raise Refusal("command-mistyped" if near else "command-unknown", text=command[:32], near=near or "")
    campaign = visit.campaign()
    action_type = helping.by_command([campaign.row.ruleset]).get(command)
    if action_type is None:
        raise Refusal("command-of-another-game", text=command, game=say(campaign.row.ruleset))
    noted: dict[str, Scalar] = {}
    try:
        with visit.host.table.db.transaction():
            _act(visit, campaign, action_type, words, noted)
    except Refusal as refusal:
        if not amending.offer_waiver(visit, campaign, refusal, {**noted, "type": action_type.type_name()}):
            raise


@cache
def _known() -> frozenset[str]:
    return frozenset((*OWN, *helping.by_command(games.GAMES)))


def _meant(command: str, campaign: Campaign | None) -> str | None:
    actions = helping.by_command([campaign.row.ruleset] if campaign else games.GAMES)
    return misspellings.meant(command, [*OWN, *actions])


def _act(
    visit: Visit, campaign: Campaign, action_type: type[Action], words: list[str], noted: dict[str, Scalar]
) -> None:
    sight = campaign.sight(visit.viewer(campaign))
    try:
        progress = secrecy.read_secret(sight, action_type, words)
        progress = progress or read_words(sight, action_type, words, noted)
    except Unread:
        _refuse_absent(sight, words)
        raise
    except Doubt as doubt:
        visit.answer(*visit.menus(campaign).readings(doubt.question))
        return
    if progress.step and progress.step.accepts == "picture":
        heard = visit.heard if visit.heard.photo else visit.heard.reply
        if heard and (picture := visit.picture(campaign, heard)):
            progress = walk(sight, action_type, {**progress.draft, progress.step.field: picture})
    visit.begin(campaign, progress)


def _refuse_absent(sight: AnySight, words: list[str]) -> None:
    """A name that was not understood may be that of someone in another group."""
    absent = [creature for creature in sight.world.creatures.values() if creature.scene != sight.scene_id]
    for count in range(1, MOST_NAME_WORDS + 1) if absent else ():
        for name in (" ".join(words[:count]), " ".join(words[-count:])):
            found = same(name, by_name(absent))
            if found and not find_in_full(sight, name, sight.creatures):
                raise Refusal(
                    "in-another-group" if sight.viewer.gm else "with-another-group", who=found[0].name
                )


def _seats(visit: Visit, words: list[str]) -> None:
    """Alone it shows the page. A number sets the seats, and a word says how newcomers join."""
    if words:
        _act(visit, visit.campaign(), SetSeatCount if words[0].isdigit() else SetJoining, words, {})
    else:
        _page(house_pages.SEATS)(visit, words)


def _me(visit: Visit, words: list[str]) -> None:
    """Alone it shows the page. Words change one of its settings."""
    if words:
        _act(visit, visit.campaign(), *habits.read_setting(words), {})
    else:
        _page(pages.ME)(visit, words)


def _page(key: str) -> Handler:
    return lambda visit, words: pages.show(visit, visit.campaign(), pages.address(key))


#: They read the message whole, with its line breaks.
_PROSE: dict[str, Handler] = {"say": posting.say, "scene": posting.scene, "whisper": posting.whisper}
#: The commands that do not simply walk an action's steps.
OWN: dict[str, Handler] = {
    **_PROSE,
    "start": lobby.start,
    "newgame": lobby.new_game,
    "join": lobby.join,
    "app": lobby.app,
    "endgame": ending.end_game,
    "takeover": lobby.take_over,
    "movehere": relocation.move_here,
    "turn": looking.turn,
    "sheet": looking.sheet,
    "inv": looking.inventory,
    "map": looking.show_map,
    "menu": looking.desk,
    "rule": looking.rule,
    "copy": copying.copy,
    "log": recalling.recent_log,
    "catchup": recalling.catch_up,
    "chronicle": recalling.story,
    "export": moving.export,
    "odds": recalling.odds,
    "pages": _page(pages.INDEX),
    "seats": _seats,
    "pace": _page(house_pages.PACE),
    "me": _me,
    "help": helping.show_help,
}
