## Actions and their steps

trepet-action-talk = Заговорить
trepet-action-talk-help = Начать разговор и выбрать интонацию
trepet-action-talk-usage = /talk Горан дружеская
trepet-action-talk-end = Закончить разговор
trepet-action-person-note = Записать
trepet-action-person = Новый человек
trepet-action-person-edit = Править карточку
trepet-ask-whose-card = Чью карточку?
trepet-ask-talker = С кем?
trepet-ask-tone = С какой интонацией? Сменить её можно только в следующем разговоре.
trepet-at-a-glance = С первого взгляда: { $traits }
trepet-ask-note = Что удалось узнать?
trepet-ask-fact = Что именно?
trepet-tone-formal = Формальная
trepet-tone-friendly = Дружеская
trepet-tone-flirty = Кокетливая
trepet-tone-provoking = Провокационная
trepet-tone-pitiful = Жалостливая
trepet-attitude-stays = Как было

## Cards

trepet-page-people = Люди
trepet-card-name = Имя
trepet-card-about = Что видно всем
trepet-card-stereotype = Стереотип
trepet-card-folk = Народ
trepet-card-met = Показать отряду
trepet-unmeet = Скрыть от отряда
trepet-unmet = не знакомы
trepet-card-attitude = Отношение
trepet-card-trait = Черта
trepet-card-lever = Рычаг
trepet-card-note = Заметка
trepet-card-reveal = Открыть
trepet-card-forget = Убрать запись
trepet-card-remove = Удалить карточку
trepet-folk-settler = Из пришлых
trepet-folk-native = Из коренных
trepet-attitude-0 = вражда
trepet-attitude-1 = неприязнь
trepet-attitude-2 = настороженность
trepet-attitude-3 = равнодушие
trepet-attitude-4 = интерес
trepet-attitude-5 = приязнь
trepet-attitude-6 = дружба
trepet-reactions = Как действует интонация
trepet-learned = Что известно
trepet-nothing-yet = Пока ничего.
trepet-talking = Идёт разговор. { $talks }

## Events and refusals

trepet-talk-begun = 💬 { $who } → { $person }. Интонация: { $tone }.
trepet-talk-ended = 💬 { $person }: разговор окончен.
trepet-fact-learnt = 🔎 { $person }: { $fact }
trepet-attitude-changed = 🤝 { $person }, отношение { $change }: { $attitude }.
trepet-person-met = 👤 Новое знакомство: { $person }
trepet-person-saved = Карточка сохранена: { $person }
trepet-entry-removed = Удалено: { $name }
trepet-no-people = Знакомых пока нет.
trepet-no-talks = Разговоров сейчас нет.
trepet-tone-locked = Интонация этого разговора уже выбрана: { $tone }. Другая — в следующем.
trepet-rule-talk = Разговор
trepet-rule-talk-text = Интонацию выбирают до разговора, и она держится, пока мастер его не закончит или не пройдёт час. Алхимик знает стереотипы о пришлых, ходок — о коренных. Чистый герой сразу видит часть черт собеседника, грязный вызывает неприязнь.
trepet-new-trait = Новая черта
trepet-new-lever = Новый рычаг
