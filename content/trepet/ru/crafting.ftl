## Actions

trepet-action-craft = Мастерить
trepet-action-craft-help = Начать вещь по рецепту или продолжить работу
trepet-action-craft-usage = /craft меч
trepet-action-teach = Обучить рецепту

## Their steps

trepet-ask-recipe = Какой рецепт?
trepet-ask-stock = Из чего?
trepet-ask-move = { $stage }: набрано { $total }, нужно { $low }–{ $high }. { $odds }
trepet-move-roll = Бросить д{ $faces }
trepet-move-roll-word = бросить
trepet-move-finish = До цели
trepet-move-stop = Хватит
trepet-move-abandon = Выкинуть заготовку
trepet-costs-a-point = −1 очко качества
trepet-sure-stop = До цели не хватает: этап будет провален, и вещь потеряет очко качества.
trepet-sure-abandon = Сырьё пропадёт.
trepet-odds-stage = Шанс пройти этап { $odds }
trepet-odds-next = следующий бросок: в цель { $lands }, перебор { $over }
trepet-ask-kit = Выдать и всё нужное для работы?
trepet-kit-bare = Только рецепт
trepet-kit-full = С инструментами и сырьём
trepet-flaw-quality = Качество
trepet-flaw-damage = Урон
trepet-flaw-armour = Броню
trepet-flaw-count = Одну штуку

## The page

trepet-page-craft = Мастерская
trepet-make = Сделать
trepet-can-make = Можно сделать
trepet-cannot-make = Не хватает
trepet-free-die = куб д{ $faces }
trepet-crafts = Производства
trepet-craft-level = уровень { $level }, д{ $faces }
trepet-untrained = Без уровня бросается д20. Уровни и рецепты покупают за ОО.
trepet-total = Набрано
trepet-aim-range = Цель
trepet-quality-points = Очки качества
trepet-stages = Этапы
trepet-without-tools = будет труднее, не хватает: { $tools }
trepet-home-made = своей работы

## Events

trepet-work-begun = ⚒ { $who } берётся за работу: { $item }
trepet-work-timed = ⚒ { $who } берётся за работу: { $item } ({ $span })
trepet-work-overshot = Перебор. Можно перебросить куб за ОО (/xp) или принять провал этапа (/craft хватит).
trepet-stage-next = { $stage }: нужно { $low }–{ $high }. { $odds }
trepet-work-rolled = 🎲 { $who } · { $stage }, д{ $faces }: { $total } (нужно { $low }–{ $high })
trepet-stage-passed = ✅ { $stage }: удалось. Очки качества { $left }/{ $points }.
trepet-stage-failed = ❌ { $stage }: не вышло. Очки качества { $left }/{ $points }.
trepet-work-done = ⚒ { $who }, готово: { $item }
trepet-work-ruined = 💥 { $who }: работа испорчена ({ $item }).
trepet-work-abandoned = { $who } выкидывает заготовку ({ $item }).
trepet-recipe-learnt = 📖 { $who } знает рецепт: { $recipe }
trepet-trained = 🎓 { $who } · { $craft }: { $level }

## Refusals

trepet-recipe-unknown = { $recipe }: герой не знает этого рецепта. Его даёт мастер или ОО.
trepet-no-tools-now = { $cause }: инструмент не удержать.
trepet-work-in-hand = Сначала закончите начатое: { $item }.
trepet-no-work = Начатой работы нет.

## The reference

trepet-rule-crafting = Ремесло
trepet-rule-crafting-text = Нужны рецепт, сырьё и время: час на этап, четверть часа на простую вещь. На каждом этапе складывают броски свободного куба (д20, д12, д8, д6, д4 по уровню), чтобы попасть в диапазон. Недобор или перебор стоит очка качества; без очков вещь испорчена. Отличный инструмент расширяет диапазон на 1 с каждой стороны, подручный или изношенный сужает, а без инструмента он уже на 2. Лавка ценит самодельную вещь не дороже её сырья.
