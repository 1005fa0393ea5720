tips-title = Первый ход
tips-strike-in-chat = «Ударить» — это кнопка 🗡 с именем врага.
tips-in-chat = Любое сокращение объяснит /rule, например /rule { $term }.
tips-in-app = Нажмите на слово с пунктиром, чтобы узнать, что оно значит.
tips-next = Дальше
tips-dismiss = Понятно
tips-not-yours = Эта подсказка для другого игрока.
