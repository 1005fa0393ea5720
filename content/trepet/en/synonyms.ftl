# Other words by which the search finds an action or a page.

trepet-action-hurt-synonyms = kill, wound, HP, hit points
trepet-action-heal-synonyms = cure, HP, hit points
trepet-action-status-synonyms = condition, effect, buff
trepet-action-camp-synonyms = long rest, short rest
trepet-action-award-synonyms = XP, level up
trepet-action-spend-synonyms = level up
