# Other words by which the search finds an action or a page.

page-seats-synonyms = пригласить игроков, приглашение, добавить игрока, позвать, присоединиться, участники
page-files-synonyms = бэкап, резервная копия, восстановить, сохранить игру, скачать
page-alerts-synonyms = настройки
page-help-synonyms = помощь, инструкция, как играть, команды, язык, русский, английский
page-pace-synonyms = таймер, срок, дедлайн, напоминание
page-trade-synonyms = магазин, лавка, торговец, купить, продать
page-notes-synonyms = заметки, раздатки, квесты
action-export-synonyms = бэкап, резервная копия, сохранить игру
action-remove-member-synonyms = выгнать, кикнуть, забанить, удалить игрока
action-roll-synonyms = кубик, кости, дайсы, кинуть
action-fight-synonyms = инициатива, битва, сражение, драка
action-npc-synonyms = монстр, враг, противник, моб, НПС, неигровой персонаж
action-remove-synonyms = удалить, удалить существо, удалить монстра, удалить фишку, убить
action-set-synonyms = переименовать, редактировать персонажа, характеристики, хиты, ХП, деньги, золото, уровень, повысить уровень, воскресить, воскрешение, оживить
action-place-synonyms = передвинуть фишку, переместить токен, телепорт
action-paint-synonyms = рисовать, нарисовать карту, кисть
action-shop-synonyms = магазин, торговец
action-loot-synonyms = лут, сокровища, золото
action-give-synonyms = выдать, награда, инвентарь
action-quest-synonyms = квест, миссия
action-option-synonyms = настройки
action-undo-synonyms = откатить, ошибка
action-portrait-synonyms = аватарка, картинка
