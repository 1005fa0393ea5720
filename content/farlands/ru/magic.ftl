## Actions and steps

farlands-action-pray = 🙏 Молить о чуде
farlands-action-pray-help = Молить о чуде
farlands-action-pray-usage = /pray Исцели моего друга
farlands-action-miracle = 🌟 Явить чудо
farlands-action-study = 📖 Выучить заклинание
farlands-action-teach = 📖 Вписать заклинание
farlands-ask-prayer = О чём мольба? Чудо касается одного существа, одной вещи или одной клетки и не спорит с волей божества.
farlands-ask-into-what = Во что превращается?
farlands-ask-what-happens = Что происходит?
farlands-ask-how-long = Надолго ли?
farlands-forever = Навсегда
farlands-wonder-heal = Полное исцеление
farlands-wonder-unmake = Распыление существа
farlands-wonder-transform = Превращение существа
farlands-wonder-shatter = Разрушение вещи
farlands-wonder-transmute = Превращение вещи
farlands-wonder-reshape = Перемена местности
farlands-wonder-stillness = Остановка времени
farlands-wonder-words = Иное, своими словами

## The page

farlands-page-spellbook = Магия и чудеса
farlands-spellbook-about = Книга заклинаний и мольбы
farlands-miracles = Чудеса
farlands-miracle-never = Чудес ещё не было.
farlands-miracle-ago = С прошлого чуда прошло { $span }.
farlands-learnable = Можно выучить с согласия мастера
farlands-button-cast = Применить
farlands-button-study = Выучить
farlands-button-pray = Молить о чуде

## Events and refusals

farlands-prayed = 🙏 { $who }: { $words }
farlands-miracle-granted = 🌟 { $who }: мольба услышана. { $what }
farlands-prayer-unanswered = Прошлая мольба ещё ждёт ответа.
farlands-asked-already = Об этом уже спрошено: ждите мастера.
farlands-spell-rank = Уровень { $level }
farlands-ask-item-number = Что в предмете меняется на это время?
farlands-only-the-name = Только название
