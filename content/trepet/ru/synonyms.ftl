# Other words by which the search finds an action or a page.

trepet-action-hurt-synonyms = убить, ранить, хиты, ХП
trepet-action-heal-synonyms = лечить, вылечить, лечение, исцелить, хиты, ХП
trepet-action-status-synonyms = состояние, эффект, бафф
trepet-action-camp-synonyms = спать, отдохнуть, привал, ночлег
trepet-action-award-synonyms = повысить уровень, прокачка
trepet-action-spend-synonyms = повысить уровень, прокачка
