## The log keeps these ids and their variables for good: reword them freely, but never rename them.

farlands-initiative-rolled = { $who }: инициатива { $score }
farlands-checked = 🎲 { $who }: { $check }, Сл { $difficulty } — { $outcome ->
        [success] успех
       *[failure] провал
    }
    ↳ { $roll }
farlands-check-hopeless = без броска ({ $status })
farlands-check-called = 🎲 { $who }: нужна проверка — { $check }, Сл { $difficulty }
farlands-contested = 🎲 Встречная проверка: верх берёт { $winner }
    ↳ { $who }: { $roll }
    ↳ { $other }: { $answer }
farlands-moved = 👣 { $who }: { $start } → { $end } ({ $how })
farlands-way-barred = { $who }: что-то преграждает путь.
farlands-out-of-sight = из виду
farlands-halted = { $who } останавливается на { $cell }.
farlands-faced = { $who } поворачивается: { $way }
farlands-stood-up = { $who } встаёт.
farlands-tries-to-pass = { $who } → { $target }: попытка прорваться.
farlands-passed = 👣 { $who } прорывается на { $cell }.
farlands-shoved = 🫸 { $who } отлетает на { $cell }.
farlands-attacked = { $manner ->
        [shot] 🏹
        [throw] 🗡
        [spell] ✨
       *[melee] ⚔️
    } { $who } → { $target } ({ $means }): { $tier ->
        [miss] мимо
        [glancing] Скользящий удар
        [full] Полный удар
        [superb] Превосходный удар!
       *[critical] Критический удар!
    }
    ↳ атака { $attack }
    ↳ КЗ { $defence }
farlands-missed-blindly = 🌫 { $who } → { $target } ({ $means }): вслепую и мимо (d2: 1).
farlands-studied = 👁 { $who }: теперь отряд знает КЗ — { $defence }.
farlands-stepped-out = { $who } выглядывает из-за укрытия с { $cell }.
farlands-took-aim = 🎯 { $who } → { $target }: прицеливание.
farlands-scattered = { $item } отлетает на { $metres } м ({ $way }) и падает на { $cell }.
farlands-burst = 💥 { $item } взрывается на { $cell }!
farlands-guard-steps-in = 🛡 { $who } → { $ally }: прикрывает собой.
farlands-called-off = { $who } не наносит удара.
farlands-hurt = 💥 { $who }: урон { $amount } · { $health }
    { $working }
farlands-healed = 💚 { $who }: лечение { $amount } · { $health }
    { $working }
farlands-mana-restored = 🔹 { $who }: мана +{ $amount }
farlands-critical-force = { $who }: сила критического удара — { $force } (d20).
farlands-parameter-lost = { $who }: { $parameter } навсегда −1.
farlands-weapon-damaged = 🔨 { $who }: { $item } — повреждения { $wear }/{ $most }.
farlands-wear-stops-spells = ⚠️ { $who }: { $item } от износа сковывает движения. Колдовать нельзя, пока вещь не починят или не снимут.
farlands-weapon-broke = 🔨 { $who }: { $item } — вдребезги!
farlands-fell = 😵 { $who } падает без сознания.
farlands-came-round = { $who } приходит в себя.
farlands-finishes = 🗡 { $who } → { $target }: добивающий удар.
farlands-blow-turned = 🛡 { $who } успевает защититься: { $tier ->
        [miss] мимо
        [glancing] Скользящий удар
       *[full] Полный удар
    }.
farlands-at-deaths-door = ⏳ { $who } на пороге смерти. Слово за мастером.
farlands-died = ☠️ { $who } погибает.
farlands-spared = { $who } чудом остаётся в живых.
farlands-status-set = 🔸 { $who }: { $status }
farlands-status-lifted = ▫️ { $who }: снято — { $status }
farlands-dropped = { $who } роняет: { $items }
farlands-shouldered = { $who }: { $item } теперь на плече. Чтобы атаковать этим оружием, освободите вторую руку.
farlands-bag-dropped = 🎒 { $who } сбрасывает: { $container }
farlands-gathered-up = { $who } подбирает свои вещи.
farlands-reacted = ⚡ { $who }: { $reaction }!
farlands-reaction-awaited = ⏳ { $who } решает: { $reaction }?
farlands-reaction-declined = { $who } не отвечает на это.
farlands-rammed = 🐏 { $who } → { $target }, таран: { $outcome ->
        [success] удар!
       *[failure] мимо
    }
    ↳ { $roll }
    ↳ КЗ { $defence }
farlands-drank = 🧪 { $who } пьёт: { $item }
farlands-card-fizzled = { $who }: «{ $card }» срывается.
farlands-seized = 🤼 { $who } → { $target }: захват!
farlands-hurled = 🤼 { $who } → { $target }: бросок на { $metres } м, на { $cell }!
farlands-hurled-into = 🤼 { $who } → { $target }: { $metres ->
        [0] бросок прямо в преграду
       *[other] бросок на { $metres } м и удар о преграду
    }, на { $cell }!
farlands-guards = 🛡 { $who } → { $ally }: прикрытие до следующего хода.
farlands-holds-action = ⏳ { $who } задерживает действие: { $trigger }
farlands-released = ⚡ { $who } пускает в ход задержанное действие.
farlands-orders-set = { $who } · { $reaction }: { $order }
farlands-drew = { $who } достаёт: { $item }
farlands-stowed = { $who } убирает: { $item }
farlands-picked-up = { $who } подбирает: { $item }
farlands-regripped = { $who }: { $item } — { $grip ->
        [shoot] хват для стрельбы.
       *[strike] хват для удара.
    }
farlands-reloading = { $who }: { $item } — перезарядка { $done }/{ $needed }.
farlands-reloaded = { $who }: { $item } — можно стрелять.
farlands-equipped = 🎒 { $who }: { $item } → { $place }
farlands-item-changed = 🔧 { $who }: { $change }
farlands-plain-item = ↳ «{ $item }» — простая вещь без свойств. В списке есть: { $alike }
farlands-how-to-equip = ↳ пустить в дело: { $command } { $item }
farlands-card-used = ✨ { $who }: { $card }
farlands-spell-pending = { $who } плетёт заклинание: оно сработает в конце хода.
farlands-reads = 📜 { $who } читает: { $item }
farlands-light-set = 💡 Освещение: { $light }
farlands-time-passed = 🕰 Время идёт: { $span }
farlands-card-given = ✨ { $who } осваивает: { $card }
farlands-card-taken = { $who } теряет: { $card }
farlands-left-behind = { $who } оставляет на { $cell }: { $item }
farlands-check-toolless = без броска (нужен инструмент: { $tool })
farlands-rolled = 🎲 { $who }: { $roll }
