"""What waits for one member, the most pressing first."""

from backend.table import pages
from backend.table.campaign import Campaign
from backend.table.deadlines import waits
from backend.table.faults import contained
from backend.table.members import split_party
from backend.table.table import Table
from rules.engine.decision import BLANK_MAP
from rules.engine.display import router
from rules.engine.display.pages import BOARD
from rules.engine.display.tasks import SCENE, STORY, Task, TaskSource, into_play
from rules.engine.language.phrases import say
from rules.engine.state.world import Creature

#: Stands where a page's key would, for the GM's desk in the app.
_DESK = "@party"


def of(table: Table, campaign: Campaign, user_id: int) -> list[Task]:
    return ordered(from_waits(campaign, user_id), from_pages(table, campaign, user_id))


def ordered(awaited: list[Task], on_pages: list[Task]) -> list[Task]:
    """A GM may always go on with the story, so that comes after what the players have asked of them."""
    can_wait = [task for task in awaited if task == Task(say("task-gm"), STORY)]
    return [*(task for task in awaited if task not in can_wait), *on_pages, *can_wait]


def from_waits(campaign: Campaign, user_id: int) -> list[Task]:
    """The turn, questions and scene, as the member knows them. These are cheap, unlike `from_pages`."""
    me = campaign.members[user_id]
    found: list[Task] = []
    for wait in waits.of(campaign, campaign.viewer(user_id)):
        task = Task(say(f"task-{wait.kind}"), STORY if wait.key.startswith("scene:") else BOARD)
        if me in wait.people(campaign) and not wait.is_held and task not in found:
            found.append(task)
    return found


def from_pages(table: Table, campaign: Campaign, user_id: int) -> list[Task]:
    """The pages that wait, and then what the features add."""
    if not campaign.row.is_open:
        return []

    def find() -> list[Task]:
        sight, at_table = campaign.sight(campaign.viewer(user_id)), pages.sight_of(table, campaign, user_id)
        links = list(split_party.waiting_pages(campaign, sight))
        # Of the desk's and the table's own pages, only the scene's can wait for a player.
        for section in ("desk", "table") if sight.viewer.gm else ():
            links += [link for link in router.links(at_table, None, section) if link.waiting]
        found = {link.key: Task(link.title, link.key) for link in links if link.key != SCENE}
        added = (task for source in campaign.ruleset.extensions(TaskSource) for task in source.find(sight))
        return [*found.values(), *added]

    return contained("the tasks", find, list[Task])


def next_step(campaign: Campaign, user_id: int, hero: Creature) -> Task:
    """For a character that has just joined or been approved."""
    sight = campaign.sight(campaign.viewer(user_id)).turned_to(hero.scene)
    if link := next((link for link in router.links(sight, hero, "game") if link.waiting), None):
        return Task(link.title, link.key)
    play = into_play()
    return Task(play.title, play.page)


def home(campaign: Campaign, user_id: int) -> str:
    """Where the app opens when nothing waits: on the map, unless that has nothing to show."""
    sight = campaign.sight(campaign.viewer(user_id))
    ground = sight.map
    is_bare = ground.rows == BLANK_MAP and not (ground.picture or ground.doors or sight.in_fight)
    if is_bare and all(creature.side == "party" for creature in sight.creatures):
        return _DESK if sight.viewer.gm else STORY
    return BOARD
