## An id here is the `code` of an API error.

trepet-die-spent = Куб «{ $die }» уже потрачен: каждый служит раз за ход.
trepet-die-not-lucky = Нужен удачный куб «{ $die }». Неудачный можно перебросить: /reroll
trepet-die-missing = В пуле не хватает куба «{ $die }».
trepet-die-too-heavy = { $item }: Вес { $heft } не пускает куб в такую комбинацию.
trepet-die-unknown = Куба «{ $text }» нет. Есть: { $dice }.
trepet-check-size = Назовите от 1 до { $most } кубов: /check Ф+М
trepet-no-combinations = Удачных кубов не осталось. Можно перебросить (/reroll), пройтись или закончить ход.
trepet-no-such-combination = Комбинации { $dice } нет, а порядок кубов важен. Что можно собрать, покажет /combo
trepet-no-dice = В пуле нет кубов.
trepet-no-rerolls = Перебросов { $sort ->
        [item] вещественных
       *[personal] личностных
    } кубов в этом ходу больше нет.
trepet-no-partner = Вторую половину даёт союзник: он должен закончить ход в этом раунде с нужными удачными кубами.
trepet-mana-short = Не хватает МЭ: нужно { $need }, есть { $mana }.
trepet-no-enemies = Врагов не видно.
trepet-nobody-in-reach = Никого не достать. { $reasons }
trepet-no-damage = Из этих кубов урон не собрать: нужен удачный и непотраченный куб Атаки или оружия.
trepet-not-an-attack = { $dice } не наносит урона. Такие комбинации играет /combo
trepet-out-of-reach = { $who } слишком далеко: расстояние { $distance }, а дальность { $reach }.
trepet-not-in-front = { $who } не перед вами: сначала повернитесь (/face).
trepet-behind-cover = { $who } за полным укрытием.
trepet-nowhere-to-hit = { $who }: с этой стороны не во что попасть.
trepet-taunted = Провокация: целью может быть только { $who }.
trepet-place-unreachable = { $place }: отсюда не достать. { $quarter ->
        [front] Спереди
        [back] Сзади
       *[side] Сбоку
    } доступны: { $places }.
trepet-place-lost = { $place }: этой части тела уже нет.
trepet-place-covered = { $place }: за частичным укрытием.
trepet-place-too-weak = { $place }: нужен удар от { $least } урона, а выходит { $force }.
trepet-shield-misplaced = На { $cell } щит не встанет: нужна пустая клетка не дальше { $size }, смежная с уже выбранными.
trepet-no-mp = МП на этот ход кончились.
trepet-no-mp-to-turn = На поворот нужен ещё 1 МП.
trepet-knocked-down = Сбивание: встать можно только в начале следующего хода.
trepet-hemmed-in = Шагнуть некуда. Можно повернуться: /face
trepet-cell-impassable = На { $cell } не встать: { $terrain }.
trepet-path-blocked = К { $cell } нет прохода: сквозь преграды, щиты и стоящих не ходят.
trepet-too-far = Путь до { $cell } стоит { $cost } МП, а осталось { $left }.
trepet-not-awake = { $who } без сознания и действовать не может.
trepet-nobody-unconscious = Без сознания никого нет.
trepet-turn-begun = На это нужен целый ход, а он уже начат.
trepet-already-last = Ждать некого: этот ход в раунде последний.
trepet-already-waited = Ждать можно раз за раунд.
trepet-will-not-heal = { $part }: лечение здесь не поможет. Задайте значение прямо, без плюса.
trepet-nothing-to-heal = Лечить нечего: ни у вас, ни у союзников рядом.
trepet-no-items = Подходящих вещей нет.
trepet-arm-useless = { $arm } сейчас ничего не удержит.
trepet-quick-full = Все места под рукой заняты, их всего { $slots }.
trepet-container-full = { $item }: свободно { $free } из { $slots }, а нужно { $need }.
trepet-backpack-full = В рюкзак на { $litres } л не влезет: не хватает { $excess } л.
trepet-packed-away = Сначала откройте рюкзак и контейнер, если он есть, по ходу на каждый: /unpack
trepet-nothing-to-open = Открывать нечего.
trepet-armour-in-fight = Доспехи в бою не надевают и не снимают.
trepet-own-turn-only = В бою вещами распоряжаются в свой ход.
trepet-no-such-limb = { $who }: такой конечности нет.
trepet-item-unusable = { $item }: сейчас этим не воспользоваться.
trepet-fight-only = Это работает только в бою.
trepet-not-in-fight = В бою МЭ тратят и восстанавливают комбинации.
trepet-no-mana = { $who } не владеет магией.
trepet-mana-full = МЭ и так на пределе.
trepet-no-such-status = { $who }: статуса «{ $effect }» нет.
trepet-faces-unreadable = «{ $text }» — не грани. Нужны числа от 1 до 6, например 1-4 или 1 3 5; 0 — ни одной.
