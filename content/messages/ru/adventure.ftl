page-adventure = Приключение
adventure-next = Дальше: { $title }
adventure-over = Все сцены отправлены
adventure-scenes = Сцены
adventure-advice = Мастеру
adventure-post = Отправить сцену
adventure-load = Загрузить: { $name }
adventure-lead = Приключение написано для «Костра», в книге его нет. Эту страницу видите только вы.
