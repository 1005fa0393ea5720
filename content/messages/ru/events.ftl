## The log keeps these ids and their variables for good: reword them freely, but never rename them.

someone = кто-то
something = кое-что
narration = { $text }
fight-started = ⚔️ Бой!
side-surprised = { $side ->
        [party] Отряд застигнут врасплох.
       *[enemy] Враги застигнуты врасплох.
    }
initiative-place = { $who } { $score }
initiative-order = Очерёдность: { $order }
turn-began = ▶️ Раунд { $round } · ходит { $who }
turn-skipped = { $who } пропускает ход.
owed-turn-lapsed = { $who }: прошлый ход не сыгран, и его сменяет новый.
lurkers-left = 👁 Для игроков бой окончен, но в укрытии ещё: { $who }. Начать новый бой: /fight
nobody-can-act = Действовать некому. Мастер может начать следующий раунд или закончить бой.
fight-ended = { $winner ->
        [party] 🏆 Бой окончен в раунде { $rounds }: отряд побеждает!
        [enemy] 🏴 Бой окончен в раунде { $rounds }: отряд повержен.
       *[none] 🏳 Бой окончен в раунде { $rounds }.
    }
creature-enlisted = { $who } вступает в бой.
creature-added = 👹 Появляется { $who } ({ $cell }).
creature-placed = 📍 { $who } теперь на { $cell }.
creature-revealed = 👁 Появляется { $who }!
creature-vanished = { $who } пропадает из виду.
creature-removed = { $who } покидает сцену.
item-given = 🎁 { $who } получает: { $item }
item-counted = { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }
field-set = ✏️ { $who }: { $change }
field-change = { $field } { $before } → { $after }
cell-painted = 🧱 { $cell }: { $terrain }
option-set = ⚙️ { $option }: { $value }
rolled = 🎲 { $roll }
creature-rolled = 🎲 { $who } · { $roll }
roll-plain = { $result }
roll-labelled = { $label }
    { $result }
entered-dice-set = ✍️ Следующие кости покажут: { $faces }
entered-dice-cleared = ✍️ Введённые кости сброшены.
rolled-entered-dice = ✍️ Кости введены вручную.
campaign-started = 🔥 Новая кампания: «{ $game }». Ведёт { $gm }.
campaign-ended = 🔥 Кампания закрыта. Начать новую: /newgame
joined = 🙋 { $player } теперь играет: { $who }.
undone = ↩️ Мастер отменяет: { $what }
undone-end-of-turn = конец хода
creature-is-plain = { $who }: в бестиарии такого нет, значения самые простые. Их меняет /set.
creature-renamed = Скрытое существо «{ $who }» теперь зовётся «{ $name }».
field-changed = мастер меняет значение «{ $field }»
answered = { $who }: { $answer }
sum-floor = (меньше не бывает)
untold = (скрыто)
number = { $number }
