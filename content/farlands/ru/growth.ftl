## Actions and steps

farlands-action-train = 📈 Потратить очки
farlands-action-calling = 🎭 Выбрать класс
farlands-action-origin = 🪪 Происхождение
farlands-action-confirm-build = ✅ Подтвердить очки
farlands-action-review-build = ✅ Утвердить персонажа
farlands-ask-trait = Что повысить или понизить?
farlands-ask-remark = Что поправить?
farlands-no-remark = Без замечаний

## Pages

farlands-page-creation = Создание персонажа
farlands-page-growth = Развитие
farlands-field-race = Народ
farlands-field-deity = Божество
farlands-field-quests = Заданий на этом уровне
farlands-points-parameters = Очки параметров
farlands-points-proficiencies = Очки Владений
farlands-points-skills = Очки Умений
farlands-pool-parameters = Параметры
farlands-pool-proficiencies = Владения
farlands-pool-skills = Умения
farlands-pool-left = ещё { $left }
farlands-origin = Происхождение
farlands-derived = Что получится
farlands-build-draft = Возьмите готового героя или соберите своего за пять шагов. Играть можно уже сейчас.
farlands-build-remark = Мастер просит поправить: { $remark }
farlands-build-levelled = Уровень { $level }! Распределите очки.
farlands-build-progress = Уровень { $level } · задания { $done }/{ $level }
farlands-rank-was = было { $rank }
farlands-rank-price = Следующий ранг: { $cost } { $cost ->
        [one] очко
        [few] очка
       *[other] очков
    }
farlands-calling-gains = Владения +{ $proficiencies }, Умения +{ $skills }
farlands-to-next-level = До следующего уровня
farlands-quests-rule = Заданий нужно столько, сколько у героя уровней.
farlands-button-choose = Выбрать
farlands-button-ready-made = Готовая раскладка
farlands-button-blank = Всё с нуля
farlands-button-hand-in = Готово, показать мастеру
farlands-button-confirm = Подтвердить
farlands-button-keep-points = Приберечь очки
farlands-button-equip = Утвердить и снарядить
farlands-button-approve = Только утвердить
farlands-button-return = Вернуть
farlands-button-reopen = Разрешить пересобрать
farlands-button-otherwise = Иначе…

## Events

farlands-planned = ✏️ { $who }: { $change }
farlands-planned-gist = правит свой лист
farlands-build-handed-in = 📝 { $who }, { $calling }: лист ждёт мастера.
    ↳ { $ranks }
farlands-build-accepted = ✅ { $who }, { $calling }: мастер утверждает лист.
farlands-build-returned = ↩️ { $who }: лист открыт для правок. { $remark }
farlands-trained = 📈 { $who }: { $ranks }
farlands-points-kept = { $who } бережёт очки на потом.
farlands-levelled = ⭐ { $who }: уровень { $level }! ОЗ +{ $health }, ОМ +{ $mana }; атака, КЗ и спасброски +1.
    ↳ очки: параметры { $parameters }, Владения { $proficiencies }, Умения { $skills }
farlands-quest-counted = { $who }: до нового уровня { $done }/{ $needed }

## Refusals

farlands-heroes-only = Это только для персонажей игроков.
farlands-build-approved = Лист уже утверждён. Открыть его снова может мастер.
farlands-build-submitted = Лист ждёт мастера. Играть по нему уже можно.
farlands-no-points = Свободных очков нет: их даёт новый уровень.
farlands-rank-floor = { $name }: ниже { $rank } нельзя.
farlands-rank-cap = { $name }: сейчас выше { $rank } нельзя.
farlands-too-few-points = { $name }: нужно очков — { $cost }, осталось { $left }.
farlands-overspent = { $pool }: перерасход { $over }. Понизьте что-нибудь.
farlands-quick-about = Одно нажатие: свободные очки расставим, как у готового героя, и покажем лист мастеру. Имя и всё, что вы уже выбрали, сохранится.
farlands-step = Шаг { $number } из { $all }. { $title }
farlands-step-class = Выберите один. Класс даёт приёмы, снаряжение и очки за каждый уровень, а на первом — вдвое больше.
farlands-step-parameters = Основа героя: от параметров зависят здоровье, мана, защита и все броски.
farlands-step-proficiencies = Каким оружием герой бьёт точнее.
farlands-step-skills = Что герой умеет помимо боя: ранг прибавляется к проверке.
farlands-step-origin = По желанию. Очков не стоит. У гнома есть ночное зрение.
farlands-night-vision-is-dwarves = Ночное зрение есть только у гномов. Другому народу его может дать мастер.
farlands-step-left = Осталось очков: { $left }.
farlands-unspent = Не потрачено очков: { $left }. Их можно расставить сейчас или оставить на потом.
farlands-step-spent = Все очки уже расставлены: чтобы повысить одно, понизьте другое.
farlands-ask-sure-replace-build = Ваша раскладка очков пропадёт. Продолжить?
farlands-form-first = { $who }: открыт лист переноса. Правьте ранги в нём или сначала примите персонажа.
farlands-gear-replaced = 🎒 { $who } сдаёт начальное снаряжение: { $items }
