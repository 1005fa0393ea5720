## Actions and steps

farlands-action-hazard = ⚠️ Опасность
farlands-action-hazard-help = Падение, огонь, яд или другая опасность
farlands-action-hazard-usage = /hazard ИМЯ падение 6
farlands-action-douse = 🧯 Сбить пламя · Основное
farlands-action-smother = 🧯 Сбить пламя
farlands-action-work-free = 🔓 Выпутаться
farlands-action-rounds = ⏱ Раунды вне боя
farlands-ask-hazard = Какая опасность?
farlands-ask-height = Сколько метров?
farlands-ask-rounds-passing = Сколько раундов проходит?
farlands-dousing = Сбить пламя

## The page

farlands-page-hazards = Опасности
farlands-hazards-about = Падение, огонь, яды, болезни
farlands-hazards-acting = Действуют сейчас
farlands-hazards-edit = Изменить или добавить
farlands-hazard-save = { $save } { $difficulty }{ $halves ->
        [yes] : половина
       *[no] {""}
    }
farlands-hazard-per = за { $metres } м
farlands-hazard-wear = износ { $points }
farlands-hazard-bouts = приступы { $dice } через { $interval }
farlands-rounds-to-live = раундов до смерти: { $rounds }
farlands-button-apply = Применить
farlands-button-lift = Снять
farlands-button-round = Прошёл раунд
farlands-button-rounds = Несколько…

## Events and refusals

farlands-hazard-met = ⚠️ { $who }: { $hazard }
farlands-hazard-passed = 👻 { $who }: { $hazard } — бестелесному это не вредит.
farlands-rounds-passed = ⏱ Проходит { $span }.
farlands-nobody-burns = Рядом никто не горит.
farlands-struggled = ⏳ { $who } вырывается: { $span }.
