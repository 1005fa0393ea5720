"""The tips that stand above a person's first turn card."""

from backend.bot.menus.keyboards import press_button
from backend.bot.outgoing.messages import Outbox, bold, plain
from backend.table.campaign import Campaign
from backend.table.members import tips
from rules.engine.combat import sides
from rules.engine.sight import Viewer

OPERATION = "tips"


def post_tips(outbox: Outbox, campaign: Campaign, group: str) -> None:
    """One message serves all the newcomers who may act now."""
    game, read = campaign.row.ruleset, campaign.group_reader
    sight = campaign.sight(Viewer(scene=group))
    able = [creature.id for creature in sides.may_act(sight) or [sight.current]] if sight.current else []
    up = (member for member in campaign.members.values() if not member.creatures.isdisjoint(able))
    newcomers = [member for member in up if tips.is_due(outbox.db, member.user_id, game, "chat")]
    if not newcomers:
        return
    for member in newcomers:
        tips.note_told(outbox.db, member.user_id, game, "chat")
    title = f"💡 {bold(read.say('tips-title'))} · {plain(', '.join(member.name for member in newcomers))}"
    dismiss = press_button(read.say("tips-dismiss"), OPERATION, campaign.id)
    lines = [title, *map(plain, tips.lines(game, "chat", read))]
    key = ":".join((OPERATION, game, *(str(member.user_id) for member in newcomers)))
    outbox.post_lines_to_group(campaign.row, lines, [[dismiss]], key)
