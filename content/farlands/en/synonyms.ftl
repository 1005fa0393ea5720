# Other words by which the search finds an action or a page.

farlands-action-hurt-synonyms = kill, wound, HP, hit points
farlands-action-heal-synonyms = cure, HP, hit points
farlands-action-status-synonyms = condition, effect, buff
farlands-action-camp-synonyms = long rest, short rest
farlands-action-train-synonyms = level up, XP, experience
