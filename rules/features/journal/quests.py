"""The GM gives a quest, and closes it with the game's reward."""

from functools import partial

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.scene import groups
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Stale, Step, Sure, confirmation, creature_option
from rules.engine.steps.gm_notes import NoteFrom, ask, divide
from rules.features.journal import notes
from rules.features.journal.hooks import JournalHooks
from rules.features.journal.notes import Note

PARTY, NOBODY = "party", "nobody"


def _heroes(sight: AnySight) -> list[Creature]:
    """The heroes of every group, or of a hidden one alone: a reward must not betray its quests."""
    present = [sight] if sight.scene.hidden else groups.each(sight)
    return [c for group in present for c in group.creatures if c.hero and not sight.ruleset.is_dead(c)]


class AddQuest(GmAction, type="quest"):
    """Give the party a quest, which goes into the journal. What follows `GM:` is the entry's secret part."""

    title: str
    note_from: NoteFrom = None

    icon = "scroll-text"
    moments = ("talk",)
    shelf = "story"
    commands = ("quest",)

    def steps(self, sight: AnySight) -> Steps:
        typed = yield Step("title", say("ask-quest"), accepts="text", readers=readers.here(sight))
        yield from ask(typed, by_gm=True)

        def change(play: AnyPlay) -> None:
            title, secret = (part.text for part in divide(typed, self.note_from, by_gm=True))
            quest = Note(
                topic="quest", title=notes.read_title(title), secret=notes.read_text(secret), shown=True
            )
            notes.announce(play, notes.add(play, quest))
            if secret:
                with play.secretly():
                    play.tell("quest-secret-kept", text=quest.secret)

        return change


class FinishQuest(GmAction, type="finish_quest"):
    """Close a quest, and reward those who did it: with credit toward a level, or with ОО."""

    quest: str
    heroes: str = Field(
        PARTY, description="Ids with spaces between, `party`, or `nobody` for a failed quest."
    )
    reward: int | None = Field(None, description="In a game that gives an amount, by default the least.")
    sure: Sure = True

    icon = "flag"
    shelf = "story"

    def steps(self, sight: AnySight) -> Steps:
        quests = notes.open_quests(sight)
        quest = yield from notes.ask(notes.listed(sight) if self.is_request else quests, "quest")
        if quest not in quests:
            raise Stale("quest-closed")
        whom = [
            Option(PARTY, say("quest-whole-party")),
            *map(creature_option, _heroes(sight)),
            Option(NOBODY, say("quest-for-nobody")),
        ]
        names = set((yield Step("heroes", say("ask-quest-heroes"), whom, many=True)).split())
        rewards, reward = sight.hooks(JournalHooks).quest_rewards(), 0
        if rewards and names != {NOBODY}:
            options = [Option(amount, label) for amount, label in rewards.items()]
            least = min(rewards) if self.is_request else None
            reward = yield Step("reward", say("ask-quest-reward"), options, default=least)
        elif self.reward not in (None, *rewards):
            raise Refusal("not-an-option").at("reward")
        question = "ask-sure-fail-quest" if names == {NOBODY} else "ask-sure-finish-quest"
        yield confirmation(say(question, name=quest.title))
        return partial(_finish, quest, names, reward)


def _finish(known: Note, names: set[str], reward: int, play: AnyPlay) -> None:
    # In the group chat the steps do not see the GM's part of the entry.
    quest, failed = play.record(Note, known.id) or known, names == {NOBODY}
    # A hidden group that has finished the quest on its own has had its reward.
    paid = {g.scene_id for g in groups.each(play) if (g.record(Note, quest.id) or quest).outcome == "done"}
    play.keep(quest.but(outcome="failed" if failed else "done", shown=quest.shown or not failed))
    with play.secretly(failed and not quest.shown):
        play.tell("quest-failed" if failed else "quest-done", title=quest.title)
    # In the group chat the steps do not see a hidden group, but it is part of the party all the same.
    rewarded = [hero for hero in _heroes(play) if names & {PARTY, hero.id}]
    for scene in dict.fromkeys(hero.scene for hero in rewarded if hero.scene not in paid):
        with play.within(scene):
            play.hooks(JournalHooks).reward_quest(play, [h for h in rewarded if h.scene == scene], reward)
