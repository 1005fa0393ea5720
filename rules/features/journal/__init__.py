"""The party's journal: quests, people, places and handouts, each with a part that only the GM reads."""

from rules.engine.action import Action
from rules.features.journal.actions import AddNote, EditNote, RevealNote
from rules.features.journal.quests import AddQuest, FinishQuest

JOURNAL_ACTIONS: tuple[type[Action], ...] = (AddQuest, FinishQuest, AddNote, EditNote, RevealNote)
