"""Quests, which count toward a level."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from pydantic import Field

from rules.core.action import GmAction, Menu
from rules.core.choices import Irrelevant, Option, Stale, Step, Steps, creature_option
from rules.core.pages import Block, Page, PageLink, Row
from rules.core.phrases import Refusal, Text, joined, say
from rules.core.world import Record
from rules.farlands.actions.choosing import clean_words
from rules.farlands.buttons import filled, plain
from rules.farlands.growth import points
from rules.farlands.state import Fighter, Table, View

PARTY, NOBODY = "party", "nobody"
_MOST_OPEN, _MOST_DONE = 30, 20


class Quest(Record):
    kind = "quest"
    title: Text
    #: Orders the list. A finished quest takes a new one.
    number: int = 0
    done: bool = False


def listed(sight: View, done: bool) -> list[Quest]:
    return sorted((q for q in sight.records(Quest) if q.done == done), key=lambda quest: quest.number)


def put_last(play: Table, quest: Quest) -> None:
    play.keep(quest.but(number=1 + max((other.number for other in play.records(Quest)), default=0)))


def _heroes(sight: View) -> list[Fighter]:
    return [creature for creature in sight.creatures if creature.hero and not creature.dead]


class AddQuest(GmAction):
    """Give the party a quest."""

    type: Literal["quest"] = "quest"
    title: str

    label = "farlands-action-quest"
    icon = "scroll-text"
    shelf = "story"
    commands = ("quest",)

    @classmethod
    def steps(cls, sight: View) -> Steps:
        if len(listed(sight, done=False)) >= _MOST_OPEN:
            raise Refusal("farlands-too-many-quests", limit=_MOST_OPEN)
        yield Step("title", say("farlands-ask-quest"), accepts="text")

    def perform(self, play: Table) -> None:
        next(self.steps(play))
        quest = Quest(id=play.chance.new_id(), title=Text.of(clean_words(self.title)))
        put_last(play, quest)
        play.tell("farlands-quest-given", title=quest.title)


class FinishQuest(GmAction):
    """Close a quest, and count it toward the next level of those who did it."""

    type: Literal["finish_quest"] = "finish_quest"
    quest: str
    heroes: str = Field(
        PARTY, description="Ids with spaces between, `party`, or `nobody` for a failed quest."
    )

    label = "farlands-action-finish-quest"
    icon = "flag"
    shelf = "story"
    menu: ClassVar[Menu] = "gm"

    @classmethod
    def steps(cls, sight: View) -> Steps:
        quests = [Option(quest.id, quest.title) for quest in listed(sight, done=False)]
        if not quests:
            raise Irrelevant("nothing-to-choose")
        yield Step("quest", say("farlands-ask-which-quest"), quests)
        whom = [
            Option(PARTY, say("farlands-whole-party")),
            *map(creature_option, _heroes(sight)),
            Option(NOBODY, say("farlands-quest-for-nobody")),
        ]
        yield Step("heroes", say("farlands-ask-quest-heroes"), whom, many=True)

    def perform(self, play: Table) -> None:
        quest, names, heroes = play.record(Quest, self.quest), set(self.heroes.split()), _heroes(play)
        if quest is None or quest.done:
            raise Stale("farlands-quest-closed")
        if not names or names - {PARTY, NOBODY, *(hero.id for hero in heroes)}:
            raise Refusal("not-an-option")
        if names == {NOBODY}:
            play.discard(quest)
            play.tell("farlands-quest-failed", title=quest.title)
            return
        for old in listed(play, done=True)[: 1 - _MOST_DONE]:
            play.discard(old)
        put_last(play, quest.but(done=True))
        play.tell("farlands-quest-done", title=quest.title)
        for hero in heroes:
            if names & {PARTY, hero.id}:
                points.credit(play, hero)


def link(sight: View) -> PageLink:
    titles = [quest.title for quest in listed(sight, done=False)]
    summary = titles[0] if len(titles) == 1 else say("farlands-quests-open", count=len(titles))
    return PageLink("quests", say("farlands-page-quests"), "scroll-text", summary)


def _open_rows(sight: View) -> Iterator[Row]:
    for quest in listed(sight, done=False):
        buttons = [
            plain("quest-done", "finish_quest", quest=quest.id, heroes=PARTY),
            plain("otherwise", "finish_quest", quest=quest.id),
        ]
        yield Row(quest.title, done=False, buttons=buttons if sight.viewer.gm else ())


def page(sight: View) -> Page:
    heroes = [
        Row(
            joined(hero.name, say("farlands-level-of", level=hero.level)),
            f"{hero.quests}/{hero.level}",
            progress=(hero.quests, hero.level),
        )
        for hero in _heroes(sight)
    ]
    blocks = filled(
        Block("", list(_open_rows(sight)), buttons=[plain("new-quest", "quest")] * sight.viewer.gm),
        Block(say("farlands-to-next-level"), heroes, say("farlands-quests-rule")),
        Block(
            say("farlands-quests-done"), [Row(q.title, done=True) for q in reversed(listed(sight, done=True))]
        ),
    )
    return Page(say("farlands-page-quests"), blocks)
