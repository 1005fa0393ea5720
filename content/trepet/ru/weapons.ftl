## Weapons, what they shoot, and what is fitted to them

trepet-weapon-too-heavy = { $item }: с Весом { $heft } в эту комбинацию не входит, а без оружия удар не достаёт.
trepet-no-ammunition = { $weapon }: нужны { $kind }, а их нет. Возьмите другое оружие (/equip) или попросите их у мастера (/give).
trepet-ammunition-packed = { $weapon }: { $kind } не под рукой. Открыть рюкзак или разобрать колчан — целый ход: /unpack
trepet-last-shot = 🏹 { $who }: под рукой больше нет — { $item }.
trepet-thrown = 🎯 { $who } мечет оружие: { $item }. Оно падает на { $cell }.
trepet-thrown-gist = мечет оружие ({ $item })
trepet-by-throw = броском
trepet-holds-arrows = стрелы
trepet-holds-bolts = болты
trepet-item-shoots = тратит { $kind }
trepet-item-thrown = дальность броска { $cells }
trepet-item-fitted = модификация: { $name }
trepet-brew-shoots = Чем стреляет
trepet-brew-thrown = Дальность броска
trepet-brew-form-arrows = Стрелы
trepet-brew-form-bolts = Болты
trepet-action-modify = 🧩 Поставить модификацию
trepet-action-modify-help = Поставить модификацию на оружие или доспех
trepet-action-modify-usage = /modify Стальные накладки Кожаная куртка
trepet-ask-modified = На что поставить? Снять её будет нельзя.
trepet-nothing-to-modify = { $item }: у вас нет подходящего оружия или доспеха.
trepet-modified-already = { $item }: модификация уже стоит ({ $modification }), а вторую поставить нельзя.
trepet-modified = 🧩 { $who } ставит модификацию: { $item } + { $modification }

## Reach and areas

trepet-blind = { $cause }: целью может быть только враг на соседней клетке.
trepet-place-unseen = { $place }: вслепую так точно не попасть.
trepet-not-swapped = { $who } и { $target } стоят слишком далеко, чтобы поменяться местами.
trepet-parts-arms = Обе руки
trepet-parts-legs = Обе ноги
trepet-parts-upper = Выше пояса
trepet-ask-shape = Какой формы область?
trepet-shape-around = Вокруг
trepet-shape-from = вперёд; { $who } не пострадает
trepet-shape-empty = { $who }: в этой области никого нет.

## Room on the body

trepet-slot-full = { $item }: в ячейку под рукой входит не больше { $most }. Остальное положите в контейнер или рюкзак.
trepet-worn-enough = { $item }: надеть можно не больше { $most }.
trepet-depot-left-behind = { $depot } стоит на { $cell }: сначала подойдите.

trepet-all-allies = Всем союзникам рядом
trepet-backpack-depths = Дно рюкзака
trepet-item-litres = рюкзак на { $litres } л
trepet-item-suits = сверху лежат: { $kinds }; за прочим рыться ещё ход
trepet-backpack-not-emptied = { $item }: сначала выложите вещи. Без него поместится только { $litres } л.
trepet-coins-packed = Деньги лежат в рюкзаке. В бою его надо сначала открыть (/unpack) или носить портмоне.
trepet-brew-litres = Объём рюкзака, л
trepet-brew-litres-about = Надетый, заменяет обычный рюкзак.
trepet-brew-suits = Для чего рюкзак удобен
