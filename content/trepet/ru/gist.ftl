## The gist. A clause has no subject and no full stop, and $many counts its subjects.

trepet-gist-strikes = бьёт
trepet-gist-shoots = бьёт издали
trepet-gist-acts = проводит приём
trepet-gist-tries = { $many ->
        [1] пробует приём, но впустую
       *[other] пробуют приёмы, но впустую
    }
trepet-gist-together = { $who } и { $partner } действуют заодно
trepet-gist-is-maimed = получает увечье ({ $toll })
trepet-gist-defends = усиливает защиту
trepet-gist-status = { $key ->
        [preparation] готовится к новому удару
        [slow] замедляется
        [weakening] слабеет
        [erosion] хуже держит защиту
        [concentration] сосредоточивается
        [fortification] крепче держит оборону
        [empowerment] набирает силу
        [rooting] врастает в землю
        [haste] ускоряется
        [taunt] поддаётся на вызов
        [reflection] готовится отразить удар
        [disorientation] теряет ориентацию
        [theft] лишается части приёмов
        [mark] становится мишенью
        [fury] впадает в ярость
        [carapace] уходит в глухую оборону
        [trance] входит в транс
        [knockdown] валится с ног
        [numb_arm] не чувствует руки
        [limp] хромает
        [hurt_foot] не может ступить на ногу
       *[other] получает состояние «{ $name }»
    }
trepet-gist-swap = { $who } и { $target } меняются местами
trepet-gist-shield = На поле встаёт щит
trepet-gist-passes = { $many ->
        [1] проходит проверку
       *[other] проходят проверку
    }
trepet-gist-fails = { $many ->
        [1] проваливает проверку
       *[other] проваливают проверку
    }
trepet-gist-journey = Отряд отправляется в путь{ $nights ->
        [0] {""}
        [1] , ночует в дороге
       *[other] , не раз ночует в дороге
    } и выходит на новое место: { $where }. { $now }
trepet-gist-camp = Отряд ночует в лагере. { $until }
trepet-gist-grade = { $many ->
        [1] получает
       *[other] получают
    } состояние «{ $name }»
trepet-gist-grades = { $many ->
        [1] получает
       *[other] получают
    } состояния { $names }
trepet-gist-quoted = «{ $name }»
trepet-waits-gist = выжидает до конца раунда
trepet-gets-up-gist = поднимается на ноги
trepet-retreated-gist = отходит
trepet-rouses-gist = спешит на помощь
trepet-brings-round-gist = хлопочет над спутником
trepet-mana-rest-taken-gist = отдыхает и набирается магической энергии
trepet-mana-meditate-taken-gist = медитирует
trepet-remedy-failed-gist = тратит средство впустую
trepet-saved-gist = бережёт силы для общего удара
trepet-opened-gist = роется в вещах
trepet-used-gist = применяет средство «{ $item }»
trepet-healed-gist = залечивает рану
trepet-spared-gist = чудом остаётся в живых
trepet-now-awake-gist = приходит в себя
trepet-now-unconscious-gist = теряет сознание
trepet-pushed-gist = отлетает назад
trepet-gist-goes-past = пытается пройти мимо
trepet-gist-formation = { $side ->
        [party] Отряд встаёт
       *[enemy] Враги встают
    } в строй «{ $name }»
