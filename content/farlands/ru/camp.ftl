## Actions and steps

farlands-action-camp = 🏕 Разбить лагерь
farlands-action-camp-help = Разбить лагерь: отдых и сон
farlands-action-camp-usage = /camp 12
farlands-action-pitch = 🏕 Выбрать место
farlands-action-chore = 🔥 Дело в лагере
farlands-action-watch = 👁 Дозор
farlands-action-turn-in = 🛏 Ко сну
farlands-action-adjust-camp = 🌲 Окрестности лагеря
farlands-action-report = 🔭 Итог разведки
farlands-action-alarm = 🚨 Ночная тревога
farlands-action-night = 🌙 Ночь проходит
farlands-action-break-camp = 👣 Свернуть лагерь
farlands-action-roof = 🏠 Где отряд
farlands-ask-land = Какие вокруг места?
farlands-land-usual = Обычные
farlands-land-rich = Щедрые
farlands-land-barren = Скудные, без воды
farlands-ask-chore = Чем заняться?
farlands-chore-hunt = Охота
farlands-chore-hunt-about = потом только еда и сон
farlands-chore-snare = Силки
farlands-chore-snare-about = добыча утром
farlands-chore-fence = Ловушки на подходах
farlands-chore-fence-about = дозору +2
farlands-chore-scout = Разведка
farlands-chore-scout-about = вести и дозору +2
farlands-chore-forage = Сбор трав
farlands-chore-forage-about = травы и припасы в набор
farlands-chore-bed = Постель из лапника
farlands-chore-bed-about = вместо спальника
farlands-chore-meditate = Медитация
farlands-chore-meditate-about = больше маны к утру
farlands-roof = Где отряд
farlands-roof-none = Под открытым небом
farlands-roof-shelter = В надёжном укрытии
farlands-roof-workshop = В мастерской

## The page

farlands-page-camp = Привал
farlands-page-surroundings = Окрестности
farlands-surroundings-about = Что найдут те, кому повезёт. Игроки этого не видят.
farlands-camp-awake = Не спят: { $who }
farlands-camp-asleep = Все готовы к ночи
farlands-need-in = через { $span }
farlands-campsite = Место для лагеря
farlands-site-good = удачное
farlands-site-poor = плохое: отдых вдвое слабее
farlands-site-unchosen = ещё не выбрано
farlands-evening = Вечер
farlands-camp-crafts = Готовка, снадобья, починка
farlands-by-the-fire = У костра
farlands-watches = Дозор
farlands-watch-alone = в одиночку не выспаться
farlands-watch-empty = никто не сторожит
farlands-time-free = Время на дела
farlands-water-near = вода рядом
farlands-water-none = воды рядом нет
farlands-camp-difficulty = Сл проверок
farlands-camp-water = Вода рядом
farlands-camp-item = { $chore }: находка
farlands-camp-count = { $chore }: сколько
farlands-camp-scouting = Проверка для разведки
farlands-camp-report = Что узнает разведка
farlands-button-camp = Разбить лагерь
farlands-button-time = Перевести часы
farlands-button-eat = Поесть
farlands-button-treat = Обработать раны
farlands-button-pitch = Выбрать
farlands-button-do = Заняться
farlands-button-watch-first = С вечера
farlands-button-watch-last = Сторожить
farlands-button-watch-none = Спать
farlands-button-turn-in = Ко сну
farlands-button-stay-up = Ещё не сплю
farlands-button-night = Ночь проходит
farlands-button-alarm = Тревога
farlands-button-break-camp = Свернуть

## Events, and their parts

in-book-farlands-camp-made = Отряд встаёт лагерем.
farlands-camp-made = 🏕 Отряд встаёт лагерем (Сл { $difficulty }). Выберите место, дела и дозор на странице «Привал»: /pages
farlands-camp-told = 🔥 { $who }: { $what }
farlands-camp-adjusted = 🏕 { $field } — { $value }
farlands-camp-broken = 👣 Отряд сворачивает лагерь.
farlands-night-passed = 🌙 Ночь в лагере позади. { $now }.
farlands-watches-kept = 👁 Дозор: { $order }
farlands-sleepless = 👁 { $who }: вся ночь в дозоре, без сна и отдыха.
farlands-reported = 🔭 { $who }, разведка: { $words }
farlands-alarm = 🚨 { $outcome ->
        [noticed] Дозор поднимает тревогу!
        [missed] Дозор ничего не замечает.
       *[unwatched] Лагерь спит, и никто его не сторожит.
    }
farlands-roof-set = 🏠 Где отряд: { $roof }
farlands-watch-first = первый дозор
farlands-watch-last = последний дозор
farlands-watch-none = без дозора
farlands-turned-in = ко сну
farlands-still-up = ещё не спит
farlands-snares-set = поставлены
farlands-in-vain = неудача
farlands-went-well = готово
farlands-nothing-found = пусто
farlands-kit-restocked = набор травника пополнен
farlands-report-asked = Разведка удалась. Что она узнала?
farlands-report-awaited = мастер расскажет
farlands-supper = ужин — { $food }
farlands-no-bed = нет постели
farlands-poor-site = плохое место

## Refusals

farlands-party-only = Это только для отряда.
farlands-no-camp = Лагеря нет. Его разбивает мастер: /camp
farlands-camp-open = Лагерь уже стоит. Ночь проходит по кнопке на странице «Привал»: /pages
farlands-site-chosen = Место уже выбрано.
farlands-chore-done = Это за вечер делают один раз.
farlands-after-the-hunt = После охоты остаётся только поесть и лечь спать.
farlands-no-time = Не хватает времени: нужно { $needed }, осталось { $left }. Оно вернётся после передышки, когда мастер переведёт часы.
farlands-ask-sure-break-camp = Свернуть лагерь без ночёвки? Всё, что в нём устроено, пропадёт.
