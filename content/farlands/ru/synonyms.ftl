# Other words by which the search finds an action or a page.

farlands-action-hurt-synonyms = убить, ранить, хиты, ХП
farlands-action-heal-synonyms = лечить, вылечить, лечение, исцелить, хиты, ХП
farlands-action-status-synonyms = состояние, эффект, бафф
farlands-action-camp-synonyms = спать, отдохнуть, привал, ночлег
farlands-action-train-synonyms = повысить уровень, прокачка, опыт
