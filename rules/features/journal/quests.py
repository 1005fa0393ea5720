"""Giving a quest, and finishing it for whatever the game rewards that with."""

from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.scene import groups
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Stale, Step, Steps, Sure, confirmation, creature_option
from rules.features.journal import notes
from rules.features.journal.hooks import JournalHooks
from rules.features.journal.notes import Note
from rules.features.story.gm_notes import NoteFrom, ask, divide

PARTY, NOBODY = "party", "nobody"


def _heroes(sight: AnySight) -> list[Creature]:
    """Of every group, unless this one is hidden: the others must not learn of its quests by a reward."""
    present = [sight] if sight.scene.hidden else groups.each(sight)
    return [c for group in present for c in group.creatures if c.hero and not sight.ruleset.is_dead(c)]


class AddQuest(GmAction):
    """Give the party a quest, which goes into the journal. What follows `GM:` is the entry's secret part."""

    type: Literal["quest"] = "quest"
    title: str
    note_from: NoteFrom = None

    label = "action-quest"
    icon = "scroll-text"
    shelf = "story"
    commands = ("quest",)

    def steps(self, sight: AnySight) -> Steps:
        title = yield Step("title", say("ask-quest"), accepts="text", readers=readers.here(sight))
        yield from ask(title, by_gm=True)

    def perform(self, play: AnyPlay) -> None:
        title, secret = divide(self.title, self.note_from, by_gm=True)
        quest = Note(topic="quest", title=notes.read_title(title), secret=notes.read_text(secret), shown=True)
        notes.announce(play, notes.add(play, quest))
        if secret:
            with play.secretly():
                play.tell("quest-secret-kept", text=quest.secret)


class FinishQuest(GmAction):
    """Close a quest, and reward those who did it: with credit toward a level, or with ОО."""

    type: Literal["finish_quest"] = "finish_quest"
    quest: str
    heroes: str = Field(
        PARTY, description="Ids with spaces between, `party`, or `nobody` for a failed quest."
    )
    reward: int | None = Field(None, description="In a game that gives an amount, by default the least.")
    sure: Sure = True

    label = "action-finish-quest"
    icon = "flag"
    shelf = "story"

    def steps(self, sight: AnySight) -> Steps:
        quests = notes.open_quests(sight)
        title = {quest.id: quest.title for quest in quests}[(yield notes.which(quests, "quest"))]
        whom = [
            Option(PARTY, say("quest-whole-party")),
            *map(creature_option, _heroes(sight)),
            Option(NOBODY, say("quest-for-nobody")),
        ]
        chosen = yield Step("heroes", say("ask-quest-heroes"), whom, many=True)
        if chosen != NOBODY and (rewards := sight.hooks(JournalHooks).quest_rewards()):
            yield Step("reward", say("ask-quest-reward"), [Option(*reward) for reward in rewards.items()])
        question = "ask-sure-fail-quest" if chosen == NOBODY else "ask-sure-finish-quest"
        yield confirmation(say(question, name=title))

    def perform(self, play: AnyPlay) -> None:
        quest, names, heroes = notes.found(play, self.quest), set(self.heroes.split()), _heroes(play.known())
        if quest.topic != "quest" or quest.outcome != "open":
            raise Stale("quest-closed")
        rewards = play.hooks(JournalHooks).quest_rewards()
        if (
            not names
            or names - {PARTY, NOBODY, *(h.id for h in heroes)}
            or self.reward not in (None, *rewards)
        ):
            raise Refusal("not-an-option")
        failed = names == {NOBODY}
        # A hidden group that has finished it on its own has had its reward.
        paid = {
            g.scene_id for g in groups.each(play) if (g.record(Note, quest.id) or quest).outcome == "done"
        }
        play.keep(quest.but(outcome="failed" if failed else "done", shown=quest.shown or not failed))
        with play.secretly(failed and not quest.shown):
            play.tell("quest-failed" if failed else "quest-done", title=quest.title)
        # In the group chat a hidden group is out of sight, but it is part of the party all the same.
        rewarded = [
            hero for hero in (_heroes(play) if PARTY in names else heroes) if names & {PARTY, hero.id}
        ]
        for scene in dict.fromkeys(hero.scene for hero in rewarded if hero.scene not in paid):
            with play.within(scene):
                there = [hero for hero in rewarded if hero.scene == scene]
                play.hooks(JournalHooks).reward_quest(play, there, self.reward or min(rewards, default=0))
