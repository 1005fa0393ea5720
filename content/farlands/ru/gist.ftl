## The gist. A clause has no subject and no full stop, and $many counts its subjects.

farlands-gist-attacks = { $manner ->
        [shot] { $tier ->
            [superb] метко стреляет
            [critical] стреляет без промаха
           *[other] стреляет
        }
        [throw] мечет оружие
        [spell] бьёт чарами
        [ram] идёт на таран
       *[melee] { $tier ->
            [glancing] бьёт вскользь
            [superb] бьёт со всей силы
            [critical] наносит страшный удар
           *[other] бьёт
        }
    }
farlands-gist-evades = { $manner ->
        [melee] уходит от { $times ->
            [1] удара
           *[other] ударов
        }
       *[other] уклоняется
    }
farlands-gist-is-hit = попадает под удар
farlands-gist-toll = −{ $amount }, здоровье { $health } из { $most }
farlands-gist-staggers = еле стоит на ногах
farlands-gist-loses = теряет { $amount } { $amount ->
        [one] очко
        [few] очка
       *[many] очков
    } здоровья
farlands-gist-regains = восстанавливает { $amount } { $amount ->
        [one] очко
        [few] очка
       *[many] очков
    } здоровья
farlands-gist-misses-blindly = атакует вслепую и промахивается
farlands-gist-finishes = наносит добивающий удар
farlands-gist-seizes = идёт в захват
farlands-gist-is-held = не может вырваться
farlands-gist-hurls = проводит бросок
farlands-gist-guards = встаёт рядом
farlands-gist-is-guarded = теперь под прикрытием
farlands-gist-uses = применяет способность «{ $card }»
farlands-gist-check = { $outcome ->
        [success] { $many ->
            [1] проходит
           *[other] проходят
        }
       *[failure] { $many ->
            [1] проваливает
           *[other] проваливают
        }
    } проверку «{ $check }»
farlands-gist-contest = { $who } и { $other } меряются силами, и верх берёт { $winner }
farlands-gist-status = { $key ->
        [arm_wound] с трудом двигает рукой
        [leg_wound] хромает
        [torso_wound] хватается за бок
        [head_wound] хватается за голову
        [broken_arm] ломает руку
        [broken_leg] ломает ногу
        [bleeding] истекает кровью
        [internal_bleeding] истекает кровью внутри
        [asleep] засыпает
        [helpless] не может сопротивляться
        [paralysed] не может шевельнуться
        [transfixed] застывает
        [petrified] каменеет
        [immobilised] не может сойти с места
        [charmed] поддаётся чарам
        [nauseated] борется с тошнотой
        [disoriented] теряет ориентацию
        [watchful] держится начеку
        [tumbling] уходит в перекат
        [burning] горит
        [suffocating] задыхается
        [hunger] голодает
        [thirst] страдает от жажды
        [sleepy] клюёт носом
        [poisoned] страдает от яда
        [diseased] заболевает
        [fatigued] устаёт
        [exhausted] выбивается из сил
        [unconscious] теряет сознание
        [stunned] на время цепенеет
        [softly_stunned] на время цепенеет
        [dazed] не сразу приходит в себя
        [frightened] пугается
        [panicked] впадает в панику
        [blind] слепнет
        [deaf] глохнет
        [prone] валится с ног
        [lying_flat] ложится на землю
        [entangled] не может выпутаться
        [invisible] исчезает из виду
       *[other] получает состояние «{ $name }»
    }
farlands-gist-night = Ночь позади. { $now }
farlands-gist-rests = { $many ->
        [1] восстанавливает силы
       *[other] восстанавливают силы
    }
farlands-gist-stays-up = { $many ->
        [1] всю ночь стоит в дозоре
       *[other] всю ночь стоят в дозоре
    }
farlands-stood-up-gist = встаёт
farlands-passed-gist = прорывается вперёд
farlands-way-barred-gist = натыкается на преграду
farlands-took-aim-gist = целится
farlands-called-off-gist = не наносит удара
farlands-drank-gist = пьёт из склянки ({ $item })
farlands-reads-gist = читает вслух ({ $item })
farlands-drew-gist = достаёт снаряжение ({ $item })
farlands-picked-up-gist = подбирает вещь ({ $item })
farlands-reloading-gist = перезаряжает оружие
farlands-reloaded-gist = заряжает оружие
farlands-spell-pending-gist = плетёт заклинание
farlands-card-fizzled-gist = сбивается, и заклинание срывается
farlands-holds-action-gist = выжидает
farlands-released-gist = дожидается своего
farlands-guard-steps-in-gist = принимает удар на себя
farlands-shoved-gist = отлетает в сторону
farlands-fell-gist = падает без сознания
farlands-came-round-gist = приходит в себя
farlands-spared-gist = чудом остаётся в живых
farlands-dropped-gist = выпускает вещи из рук
farlands-weapon-broke-gist = остаётся с обломками в руках ({ $item })
farlands-mana-restored-gist = восстанавливает ману (+{ $amount })
farlands-gist-drained = { $cause ->
        [burning] горит
        [poisoned] слабеет от яда
       *[bleeding] теряет кровь
    } (−{ $amount })
farlands-gist-rests-ill = { $many ->
        [1] спит плохо и отдыхает лишь наполовину
       *[other] спят плохо и отдыхают лишь наполовину
    }
