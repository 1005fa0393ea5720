"""Routes a typed command."""

from collections.abc import Callable
from functools import cache, partial

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from backend.bot.handlers import (
    endgame,
    exports,
    free_rolls,
    help_command,
    lobby,
    log_buttons,
    log_commands,
    mechanics_topic,
    member_settings,
    plans,
    posts,
    relocation,
    scene_drafts,
    sheet_copy,
    show_commands,
    whispers,
)
from backend.bot.incoming import plain_texts, secrecy, turn_taking
from backend.bot.incoming.arguments import MOST_NAME_WORDS, Unread
from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.messages import Command
from backend.bot.incoming.subjects import find_in_full, read_words
from backend.bot.menus import pages
from backend.table import games
from backend.table.campaign import Campaign
from backend.table.input.answers import Doubt
from backend.table.members import pages as member_pages
from backend.table.members.seat_actions import SetJoining, SetSeatCount
from rules.engine.action import Action
from rules.engine.language.names import same
from rules.engine.language.phrases import Refusal, say
from rules.engine.sight import AnySight
from rules.engine.state.world import by_name
from rules.engine.steps.choices import Scalar
from rules.engine.steps.offers import walk
from rules.features.random_tables import pages as table_pages
from rules.features.random_tables.actions import RollTable, WriteTable
from rules.features.requests import gm_requests
from rules.features.requests.actions import Decision
from rules.features.requests.pages import KEY as WAITING
from rules.features.rolls.actions import Roll
from rules.features.story.whispers import GmRoll
from rules.features.trade import shops
from rules.features.trade.pages import TRADE

_MOST_WORDS = 200
_ALIKE = 80
#: Popular bots' commands that look like slips in ours.
_OF_OTHER_BOTS = frozenset(("all", "ban", "notes", "play", "report", "rules", "stats", "stop", "top", "tr"))

Handler = Callable[[ChatContext, list[str]], None]


def is_for_us(context: ChatContext, command: Command) -> bool:
    """An admin bot hears the bare commands of the group's other bots too."""
    if command.addressee:
        return command.addressee == context.services.links.bot_username.lower()
    if context.private or command.name in OWN or command.name in _actions():
        return True
    if command.name in _OF_OTHER_BOTS or not (campaign := context.find_campaign()):
        return False
    return context.person.id in campaign.members and _meant(command.name, campaign) is not None


def run(context: ChatContext, command: str, words: list[str]) -> None:
    if len(words) > _MOST_WORDS and command not in _PROSE:
        raise Refusal("command-too-long", limit=_MOST_WORDS)
    if command in OWN and not (command == "pace" and words):
        OWN[command](context, words)
        return
    if words and command in _actions() and _actions()[command].is_free_roll:
        # A line break parts one roll from the next.
        words = [context.incoming.body]
    campaign = context.find_campaign()
    member = campaign.members.get(context.person.id) if campaign else None
    if command in Roll.commands and (member is None or member.role == "watcher"):
        free_rolls.roll_outside(context, words)
        return
    if command in Roll.commands and words and (hidden := secrecy.hidden_roll(words[0])):
        command, words = GmRoll.commands[0], [hidden]
    if command not in OWN and command not in _actions():
        near = _meant(command, campaign)
        raise Refusal("command-mistyped" if near else "command-unknown", text=command[:32], near=near or "")
    campaign = context.campaign()
    action_type = help_command.by_command([campaign.row.ruleset]).get(command)
    if action_type is None:
        raise Refusal("command-of-another-game", text=command, game=say(campaign.row.ruleset))
    action_type = campaign.action_type(campaign.meant_by(action_type.type_name(), context.viewer(campaign)))
    if command == "decide" and not words and _leaves_requests_out(context.sight(campaign), action_type):
        pages.show(context, campaign, pages.address(WAITING))
        return
    noted: dict[str, Scalar] = {}
    try:
        with context.db.transaction():
            turn_taking.in_own_turn(
                context, campaign, lambda now: _act(context, now, action_type, words, noted)
            )
    except Refusal as refusal:
        attempt = {**noted, "type": action_type.type_name()}
        as_plan = plans.instead(context, campaign, refusal, action_type.type_name(), words)
        ways = plans.offer(context, campaign, as_plan)
        if not log_buttons.offer_waiver(context, campaign, refusal, attempt, ways):
            raise


@cache
def _actions() -> dict[str, type[Action]]:
    """The actions of every game, by command."""
    return help_command.by_command(games.GAMES)


def _meant(typed: str, campaign: Campaign | None) -> str | None:
    """The command that differs by a letter or so, or by two letters changing places."""
    known = [*OWN, *help_command.by_command([campaign.row.ruleset] if campaign else games.GAMES)]
    if near := process.extractOne(typed, known, scorer=fuzz.ratio, score_cutoff=_ALIKE):
        return near[0]
    return next((c for c in known if sorted(c) == sorted(typed) and OSA.distance(c, typed) == 1), None)


def _act(
    context: ChatContext,
    campaign: Campaign,
    action_type: type[Action],
    words: list[str],
    noted: dict[str, Scalar],
) -> None:
    plain_texts.refuse_spoiler(context.incoming)
    sight = context.sight(campaign)
    try:
        progress = secrecy.read_secret(sight, action_type, words)
        progress = progress or read_words(sight, action_type, words, noted)
    except Unread:
        _refuse_absent(sight, words)
        raise
    except Doubt as doubt:
        context.answer(*context.menus(campaign).readings(doubt.question))
        return
    for step, option in progress.made:
        typed = str(option.value)
        if step.long and (in_full := plain_texts.with_addresses(context.incoming, typed)) != typed:
            progress = walk(sight, action_type, {**progress.draft, step.field: in_full})
    if progress.step and progress.step.accepts == "picture":
        incoming = context.incoming if context.incoming.photo else context.incoming.reply
        if incoming and (picture := context.picture(campaign, incoming)):
            progress = walk(sight, action_type, {**progress.draft, progress.step.field: picture})
    context.begin(campaign, progress)


def _refuse_absent(sight: AnySight, words: list[str]) -> None:
    """A name that was not understood may be that of someone in another group."""
    absent = [creature for creature in sight.world.creatures.values() if creature.scene != sight.scene_id]
    for count in range(1, MOST_NAME_WORDS + 1):
        for name in (" ".join(words[:count]), " ".join(words[-count:])):
            found = same(name, by_name(absent))
            if found and not find_in_full(sight, name, sight.creatures):
                code = "in-another-group" if sight.viewer.gm else "with-another-group"
                raise Refusal(code, who=found[0].name)


def _page(key: str, read: Callable[[list[str]], tuple[type[Action], list[str]]] | None = None) -> Handler:
    """The command alone shows the page. `read` gives the action that its words mean, and that one's words."""

    def handle(context: ChatContext, words: list[str]) -> None:
        if read and words:
            _act(context, context.campaign(), *read(words), {})
        else:
            pages.show(context, context.campaign(), pages.address(key))

    return handle


def _read_seats(words: list[str]) -> tuple[type[Action], list[str]]:
    """A number sets the seats, and a word says how newcomers join."""
    return SetSeatCount if words[0].isdigit() else SetJoining, words


def _table(context: ChatContext, words: list[str]) -> None:
    """A name rolls that table, and a name with a list under it writes one."""
    name, _, rows = context.incoming.body.strip().partition("\n")
    if rows.strip():
        campaign = context.campaign()
        context.begin(campaign, walk(context.sight(campaign), WriteTable, {"name": name, "rows": rows}))
    else:
        _page(table_pages.KEY, lambda typed: (RollTable, typed))(context, words)


def _shop(context: ChatContext, words: list[str]) -> None:
    """The open shop, or the list of pages if several are open. The GM gets the page of all the shops."""
    campaign = context.campaign()
    sight = context.sight(campaign)
    here = shops.open_here(sight)
    if sight.viewer.knows_secrets or (sight.viewer.gm and not here):
        key = TRADE
    elif not here:
        raise Refusal("no-open-shop")
    else:
        key = f"{TRADE}/{here[0].id}" if len(here) == 1 else pages.INDEX
    pages.show(context, campaign, pages.address(key))


def _leaves_requests_out(sight: AnySight, action_type: type[Action]) -> bool:
    """Whether a decision's own list would lack something that waits for the GM."""
    if not (sight.viewer.knows_secrets and issubclass(action_type, Decision)):
        return False
    return len(action_type.queue(sight)) < len(gm_requests.waiting(sight))


#: These commands read the message whole, with its line breaks.
_PROSE: dict[str, Handler] = {
    "say": posts.say,
    "scene": posts.scene,
    "whisper": whispers.whisper,
    "draft": scene_drafts.draft,
    "plan": plans.plan,
    "table": _table,
}
#: The commands that do not simply walk an action's steps.
OWN: dict[str, Handler] = {
    **_PROSE,
    "start": lobby.start,
    "newgame": lobby.new_game,
    "join": lobby.join,
    "app": lobby.app,
    "endgame": endgame.end_game,
    "takeover": lobby.take_over,
    "movehere": relocation.move_here,
    mechanics_topic.COMMAND: mechanics_topic.choose,
    "turn": show_commands.turn,
    "sheet": partial(show_commands.show_named, "sheet"),
    "inv": partial(show_commands.show_named, "inv"),
    "map": show_commands.show_map,
    "shop": _shop,
    "menu": show_commands.desk,
    "find": show_commands.find,
    "rule": show_commands.rule,
    "copy": sheet_copy.copy,
    "log": log_commands.recent_log,
    "catchup": log_commands.catch_up,
    "chronicle": log_commands.story,
    "export": exports.export,
    "import": exports.ask_for_file,
    "odds": log_commands.odds,
    "pages": _page(pages.INDEX),
    "seats": _page(member_pages.SEATS, _read_seats),
    "pace": _page(member_pages.PACE),
    "me": _page(member_pages.ME, member_settings.read_setting),
    "help": help_command.show_help,
}
