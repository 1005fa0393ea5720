## The GM's call for a check

trepet-action-call = 🎯 Запросить бросок
trepet-action-call-help = Предложить проверку или действия на выбор
trepet-action-call-usage = /call ИМЯ Осмотреть: М / линза; Перелезть: Ф+М!; Уйти
trepet-ask-actions = Какие кубы? Или действия на выбор, по одному в строке: «Осмотреть: М / линза», «Уйти». Знак ! в конце — утомительное, ? или ?? — вещь не по назначению.
trepet-ask-call = { $who }, что делаете?
trepet-taxing = утомляет
trepet-call-pass = Ничего
trepet-called = 🎯 { $who }, на выбор: { $actions }
trepet-call-chosen = { $who } выбирает: { $action }
trepet-call-passed = { $who } ничего не предпринимает.
trepet-call-size = Нужно от 1 до { $most } действий, считая замены кубов.
trepet-call-die-gone = Одного из этих кубов уже нет. Выберите другое действие.
