## Actions and steps

farlands-action-sneak = 🥷 Скрыться
farlands-action-sneak-help = Скрытность против всех наблюдателей
farlands-action-sneak-usage = /sneak крадучись
farlands-action-come-out = 👁 Выйти из тени
farlands-action-sighting = 👁 Кто заметил
farlands-action-ambush = 🥷 Напасть из засады
farlands-action-guess = ❔ Атака наугад
farlands-ask-pace = Как движетесь?
farlands-ask-observer = Чей итог изменить?
farlands-ask-hider = Кто прячется?
farlands-ask-guess = По какой клетке?
farlands-pace-still = на месте
farlands-pace-slow = в движении
farlands-pace-fast = быстрым шагом
farlands-pace-still-button = Замерев
farlands-pace-slow-button = Крадучись
farlands-pace-fast-button = Быстрым шагом
farlands-edge-size = размер

## The page

farlands-page-stealth = Скрытность
farlands-stealth-about = Пройти незаметно: один бросок против всех
farlands-hiding-now = Прячутся: { $who }
farlands-gm-knows = Кто заметил, знает только мастер.
farlands-no-observers = Заметить некому.
farlands-ambush-of-party = Засада отряда
farlands-ambush-of-enemy = Засада врагов
farlands-will-be-surprised = Врасплох: { $who }
farlands-nobody-surprised = Врасплох не застать никого
farlands-not-sneaking = Не прятались: { $who }
farlands-button-sneak = Скрыться
farlands-button-sneak-for = Бросить за кого-то
farlands-button-come-out = Выйти из тени
farlands-button-distracted = Отвлекли: заново
farlands-button-overturn = Наоборот
farlands-button-watchful = Начеку
farlands-button-alarmed = Встревожен
farlands-button-calm = Снять тревогу
farlands-button-ambush = В бой

## Events, and their parts

farlands-sneaked = 🥷 { $who }: Скрытность { $roll }
farlands-sighting = 👁 { $who }: { $verdict }
    ↳ { $roll }
farlands-sighting-noticed = замечает
farlands-sighting-missed = не замечает
farlands-sighting-holds = держит в захвате
farlands-sighting-watches = не спускает глаз, а укрыться негде
farlands-by-the-gm = по слову мастера
farlands-stealth-ended = { $who } больше не прячется.
farlands-guessed-wrong = ❔ { $who } атакует { $cell } наугад и никого не задевает.

## Refusals

farlands-not-hiding = Здесь никто не прячется.
farlands-sneaked-already = Скрытность бросают раз за ход.
farlands-no-stealth-at-a-run = На бегу не спрятаться.
farlands-cannot-guess = По клетке { $cell } наугад не ударить: она далеко, непроходима или на ней кто-то виден.
farlands-button-sneak-again = Бросить заново
farlands-party-unnoticed = Отряда не замечает: { $who }. Можно начать бой засадой.
farlands-sneaked-lately = Бросок Скрытности уже сделан. До нового — { $span } игрового времени или слово мастера.
farlands-plus-is-the-gms = Плюс к Скрытности даёт только мастер. Отправьте команду без числа или с минусом.

## Noise

farlands-action-noise = 🔊 Шум
farlands-noise = Шум вокруг
farlands-noise-creaking = хруст под ногами
farlands-noise-hush = полная тишина
farlands-noise-usual = обычные звуки
farlands-noise-din = дождь или говор
farlands-noise-roar = буря или толпа
farlands-noise-set = 🔊 Вокруг { $noise }. Скрытность { $bonus }.
