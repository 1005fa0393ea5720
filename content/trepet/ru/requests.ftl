## What waits for the GM

trepet-action-decide = Ждёт мастера
trepet-action-decide-help = Решить то, что ждёт мастера
trepet-action-decide-usage = /decide
trepet-give-back = Вернуть игроку
trepet-topic-form = Анкета
trepet-topic-flaw = Дурная черта
trepet-topic-control = Контроль
trepet-topic-wasting = Истощение
trepet-topic-route = Путь
trepet-topic-camp = Лагерь
trepet-topic-deed = Опыт отряду
trepet-topic-talk = Разговор
trepet-topic-purchase = Трата опыта
trepet-topic-voice = Вопрос
trepet-verdict-yes = Да
trepet-verdict-no = Нет
trepet-verdict-approve = Принять
trepet-verdict-return = Вернуть
trepet-verdict-trait = Выбрать черту
trepet-verdict-gm = Взять
trepet-verdict-shared = Отчасти
trepet-verdict-waste = −1 ОР торса
trepet-verdict-answer = Ответить
trepet-verdict-silence = Промолчать

## Prompts are stored with these ids and variables, as events are.

in-book-trepet-matter-raised = { $matter }
trepet-matter-raised = ⏳ { $matter } /decide
trepet-matter-closed = Оставлено как есть: { $matter }
trepet-matter-form = { $who }: анкета готова.
trepet-matter-flaw = { $who }: Стресс дошёл до 8, герой обретает дурную черту.
trepet-matter-psychosis = { $who }: Стресс { $level }, психоз. На 9 мастер ведёт героя отчасти, на 10 — полностью.
trepet-matter-faltered = { $who } · { $grade }: { $cause }, на д6 — { $face }. Взять героя под контроль?
trepet-setback-check = провал проверки
trepet-setback-wound = рана
trepet-setback-blocked = защита врага не пробита
trepet-matter-wasting = { $who }: { $states } от 8 к концу суток. Отнять ОР?
trepet-matter-route = Отряд хочет идти. { $route }
trepet-matter-camp = Отряд хочет встать лагерем. { $supplies }.
trepet-matter-victory = Победа в бою.
trepet-matter-discovery = Новое место: { $place }.
trepet-matter-crafted = { $who }, создан предмет: { $item }.
trepet-matter-talk = { $who } → { $person } ({ $how }). Как меняется отношение? По карточке: { $change }.
trepet-talk-stance = отношение героя к этому народу
trepet-talk-own-tone = привычная интонация
trepet-matter-weaknesses = Слабые стороны: { $weaknesses }.
trepet-matter-purchase = { $who } просит за { $price } ОО. { $wish }
trepet-matter-voice = { $who } → { $voice }: «{ $question }»

## The GM's own rules

trepet-action-house-rule = Изменить число
trepet-house-prices = Цены в ОО
trepet-house-routines = Очки за сон, еду и бой
