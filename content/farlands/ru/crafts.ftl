## Actions and steps

farlands-action-repair = 🔧 Починить
farlands-action-repair-help = Починить вещь
farlands-action-repair-usage = /repair меч
farlands-action-salvage = ♻️ Разобрать
farlands-action-craft = 🔨 Сделать
farlands-action-craft-help = Сделать вещь, блюдо или снадобье
farlands-action-craft-usage = /craft похлёбка
farlands-action-draw-blueprint = 📐 Начертить
farlands-action-give-blueprint = 📐 Дать чертёж
farlands-action-invent = 💡 Своя задумка
farlands-action-propose-upgrade = ✨ Предложить улучшение
farlands-action-upgrade-terms = ✨ Условия улучшения
farlands-action-upgrade = ⚒ Улучшить
farlands-action-dose = 🌿 Снадобье
farlands-action-allow-poisoning = ☠️ Яд выпит
farlands-ask-blueprint = Что именно?
farlands-ask-salvage = { $item }: вещь пропадёт при любом исходе. Разобрать?
farlands-ask-invention = Что хотите сделать? Назовите вещь.
farlands-ask-upgrade = Что за улучшение? В двух словах.
farlands-ask-hours = Сколько часов работы?
farlands-ask-units = Сколько единиц материала?
farlands-ask-coat = Что смазать?
farlands-no-check = без проверки
farlands-job-check = { $trade } { $difficulty } ({ $odds })
farlands-method-feel = по наитию
farlands-method-blueprint = по чертежу
farlands-method-mastered = чертёж освоен

## The page

farlands-page-workshop = Ремесло
farlands-workshop-about = Починка, готовка, снадобья, чертежи
farlands-needs-mending = Пора чинить: { $items }
farlands-workplace-field = В пути: только мелкая работа
farlands-workplace-camp = В лагере: есть огонь, но нет мастерской
farlands-workplace-workshop = В мастерской: доступно всё
farlands-herbalism = Травничество
farlands-repairs = Починка
farlands-under-way = В работе
farlands-making = Сделать
farlands-can-make = Можно сейчас: { $items }
farlands-takes = Нужно: { $materials }
farlands-blueprints-edit = Изменить или добавить чертёж
farlands-button-repair = Починить
farlands-button-salvage = Разобрать
farlands-button-make = Сделать
farlands-button-draw = Начертить
farlands-button-propose-upgrade = Улучшить
farlands-button-invent = Своя задумка
farlands-button-give-blueprint = Дать чертёж

## Events, and their parts

farlands-worked = 🔨 { $who }: { $what }
farlands-job-mended = починка — { $item }, повреждения { $wear }/{ $most } (ушло: { $spent })
farlands-job-unmended = починка не удалась — { $item }
farlands-job-salvaged = разбор — { $item } → { $gained }
farlands-job-ruined = разбор не удался — { $item } → { $gained }
farlands-job-made = готово — { $item }
farlands-job-begun = начато — { $item }, ещё { $span } работы
farlands-job-unmade = не вышло — { $item }; материалы целы
farlands-job-botched = не вышло — { $item }; материалы пропали
farlands-job-strange = вышло что-то не то — { $item }
farlands-job-drawn = чертёж готов — { $item }
farlands-job-undrawn = чертёж не вышел — { $item }
farlands-job-upgraded = улучшение — { $item } ({ $terms })
farlands-job-delayed = улучшение затянулось — { $item }: ещё час и единица материала
farlands-blueprint-given = 📐 { $who } получает чертёж: { $item }
farlands-upgrade-allowed = ✨ { $who }: можно улучшать — { $item }
    ↳ { $terms }
farlands-dosed = 🌿 { $who }: { $item } → { $whom }. Подействует через 5 минут.
farlands-slipped = ☠️ { $who }: { $item } → { $whom }. Яд выпит.
farlands-coated = ☠️ { $who } смазывает ядом: { $item }

## Refusals

farlands-needs-camp = Для этого нужен лагерь или укрытие.
farlands-needs-workshop = Для этого нужна мастерская.
farlands-repair-needs-workshop = { $item }: от половины повреждений чинят только в мастерской.
farlands-nothing-to-repair = { $item }: чинить нечего.
farlands-all-sound = У отряда всё цело.
farlands-nothing-to-salvage = { $item }: из этого ничего не добыть.
farlands-trade-too-low = Нужно умение: { $trade } { $rank }.
farlands-blueprint-unknown = Такого чертежа или рецепта нет.
farlands-kit-spent = В наборе травника кончились припасы: { $form }. Их пополняет сбор трав.
farlands-still-making = Сначала нужно доделать: { $item }.
farlands-no-sample = Чертят по образцу: сначала сделайте вещь по наитию.
farlands-not-upgradable = { $item }: улучшают оружие, доспехи, одежду и инструменты.
farlands-no-project = { $item }: сначала предложите улучшение мастеру.
farlands-nothing-to-coat = Нет оружия, которое можно смазать.
farlands-nothing-to-make = { $who }: сейчас ничего не сделать. Чего не хватает, видно на странице «Ремесло».

## A beast's materials

farlands-action-skin = 🔪 Снять шкуру
farlands-action-skin-help = Снять шкуру и клыки с убитого зверя
farlands-action-skin-usage = /skin волк
farlands-no-carcass = Здесь нет убитого зверя, с которого можно снять шкуру.
farlands-job-skinned = { $body } — шкура снята: { $gained }
farlands-job-hide-spoiled = { $body } — шкура испорчена
farlands-ask-herbs = Какие травы искать?
farlands-work-shelved = 🔨 { $who } откладывает работу, пока нет места или сил: { $item }
farlands-work-left = отложено, осталось { $span }
