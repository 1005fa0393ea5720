"""The party's journal: quests, people, places and handouts, each with a part that only the GM reads."""

from rules.core.action import Action
from rules.core.journal.quests import AddQuest, FinishQuest
from rules.core.journal.writing import AddNote, EditNote, RevealNote

JOURNAL_ACTIONS: tuple[type[Action], ...] = (AddQuest, FinishQuest, AddNote, EditNote, RevealNote)
