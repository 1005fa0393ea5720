"""The lines and buttons with which the chat names what a member should do next."""

from collections.abc import Iterator, Sequence

from backend.bot.menus.keyboards import keep, press_button, shortened
from backend.bot.menus.links import Links
from backend.bot.outgoing.messages import Button, plain
from backend.store.database import Database
from backend.table import tasks
from backend.table.campaign import PARTY, Campaign
from backend.table.table import Change
from content.wording import Reader
from rules.engine.display.pages import BOARD
from rules.engine.display.tasks import STORY, Task, TaskSource
from rules.engine.language.phrases import Value, say

#: Follows the campaign's id in a link to the private chat, which then opens the first task.
NOW = "now"
_MOST_TASKS = 4


def rows(db: Database, campaign: Campaign, listed: Sequence[Task], read: Reader) -> list[list[Button]]:
    """For a private chat."""
    return [[_button(db, campaign, task, read)] for task in listed[:_MOST_TASKS]]


def _button(db: Database, campaign: Campaign, task: Task, read: Reader) -> Button:
    if task.button:
        draft_id = keep(db, campaign.id, task.button.draft)
        return press_button(shortened(read(task.button.label)), "begin", campaign.id, draft_id)
    text = shortened(f"👉 {read(task.title)}")
    if task.page in (BOARD, STORY):
        return press_button(text, "turn", campaign.id)
    return press_button(text, "task", campaign.id, keep(db, campaign.id, {"@page": task.page}))


def next_steps(change: Change, links: Links) -> Iterator[tuple[str, list[Button]]]:
    """The group's line and button for each character that has just joined, been handed in or been approved.

    The button leads to the private chat, since a questionnaire is private and the bot needs that chat open.
    """
    campaign, read = change.after, change.after.group_reader
    sources = campaign.ruleset.extensions(TaskSource)
    told = [event.phrase for event in change.entry.events if not event.gm_only]

    def step(who: Value, title: Value) -> tuple[str, list[Button]]:
        (way,) = links.to_private_chat(f"{campaign.id}-{NOW}", read)
        line = plain(read.say("task-next", who=who, task=title))
        return line, [way.but(text=shortened(f"👉 {read(title)}"))]

    if any(phrase.code in each.calls_gm_after for phrase in told for each in sources):
        yield step(say("role-gm"), say("task-review"))
    codes = {"joined", *(code for each in sources for code in each.leads_on_after)}
    names = [phrase.values["who"] for phrase in told if phrase.code in codes]
    for hero in campaign.sight(PARTY).world.creatures.values() if names else ():
        player = campaign.player_of(hero.id)
        if hero.hero and hero.name in names and player and player.role == "player":
            yield step(hero.name, tasks.next_step(campaign, player.user_id, hero).title)
