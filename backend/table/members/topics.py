"""How a campaign uses its group: the story place, and the mechanics topic."""

from pydantic import Field

from backend.store.campaign import campaigns
from backend.store.campaign.campaigns import CampaignRow
from backend.store.chat import places
from backend.store.database import Database
from backend.table.deadlines.actions import OFF
from backend.table.table_action import TableAction, TableEdit, TableSight, TableSteps
from rules.engine.action import GmAction
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.places import Ranks
from rules.engine.steps.choices import Option, Step

NO_TOPIC = "off"
_GENERAL = 0


class SetStoryPlace(TableAction, GmAction, type="story_place"):
    """Say whether every message in the campaign's chat or topic, other than an aside, is a post."""

    enabled: bool = True

    icon = "book-open-text"
    commands = ("story",)
    listed = Ranks(help_table=42)

    def ask(self, sight: TableSight) -> TableSteps:
        options = [
            Option(True, say("story-place-all"), names=("on", "yes", "вкл", "да")),
            Option(False, say("story-place-replies"), names=OFF),
        ]
        enabled = yield Step("enabled", say("story-place-about"), options)

        def change(edit: TableEdit) -> None:
            edit.change_settings(story_place=enabled)
            edit.play.tell("story-place-on" if enabled else "story-place-off")

        return change


class SetMechanicsTopic(TableAction, GmAction, type="mechanics_topic"):
    """Send turn cards, rolls and notices to another topic of the campaign's forum, or bring them back."""

    value: str = Field(description='The id of a topic that the bot has met, "0" for General, or "off".')

    icon = "settings-2"

    def ask(self, sight: TableSight) -> TableSteps:
        typed = yield Step("value", say("mechanics-about"), [Option(NO_TOPIC, say("mechanics-none"))], "text")

        def change(edit: TableEdit) -> None:
            topics = listed(edit.db, edit.row)
            topic = next((each for each in topics if str(each) == typed), None)
            if topic is None and fold(typed) not in OFF:
                raise Refusal("topic-unknown")
            if topic is None:
                edit.change_settings(mechanics_topic=None)
                edit.play.tell("mechanics-topic-off")
                return
            if other := other_campaign(edit.db, edit.row, topic):
                raise Refusal("topic-taken", title=other.title)
            edit.change_settings(mechanics_topic=topic)
            edit.play.tell("mechanics-topic-set", topic=topics[topic])

        return change


def listed(db: Database, row: CampaignRow) -> dict[int, Value]:
    """The forum's topics other than the story's, by name. An ordinary group has none."""
    names = places.topics(db, row.chat_id)
    if row.thread_id > 0 or names:
        names = {_GENERAL: "", **names}
    if row.settings.mechanics_topic is not None:
        names.setdefault(row.settings.mechanics_topic, "")
    return {
        topic: name or say("topic-general" if topic == _GENERAL else "topic-unnamed", number=str(topic))
        for topic, name in names.items()
        if topic != row.thread_id
    }


def other_campaign(db: Database, row: CampaignRow, topic: int) -> CampaignRow | None:
    found = campaigns.open_in_chat(db, row.chat_id, topic)
    return campaigns.find(db, found) if found and found != row.id else None
