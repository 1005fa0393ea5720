"""The party's journal: quests, people, places and handouts, each with a part that only the GM reads."""
