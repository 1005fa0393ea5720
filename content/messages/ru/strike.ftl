action-strike = 🗡 Ударить
action-strike-help = Подойти к врагу и нанести лучший удар
action-strike-usage = /strike Разбойник

strike-ask-target = Кого ударить?
strike-now = 🗡 Ударить
strike-walk-up = 🗡 Подойти и ударить
strike-approach = 👣 Приблизиться
strike-spell = ✨ { $spell }
strike-for-free = без затрат
strike-line = { $action }: { $what }
strike-repeated = { $blow } · ударов: { $count }
strike-not-yet = Удар пока не складывается, но может помочь переброс.
strike-not-this-turn = В этом ходу ударить не получится.
strike-nobody = Бить некого: не видно ни одного врага на ногах.
strike-spent = { $who }: в этом ходу ударить уже нечем.
