action-strike = 🗡 Ударить
action-strike-help = Подойти к врагу и ударить как можно лучше
action-strike-usage = /strike Разбойник

strike-ask-target = Кого ударить?
strike-now = 🗡 Ударить
strike-walk-up = 🗡 Подойти и ударить
strike-approach = 👣 Приблизиться
strike-spell = ✨ { $spell }
strike-or-for-free = Или без затрат:
strike-line = { $action }: { $what }
strike-repeated = { $blow } · ударов: { $count }
strike-not-yet = Удара пока не выходит, но может помочь переброс.
strike-not-this-turn = В этот ход ударить не получится.
strike-nobody = Бить некого: врагов на ногах не видно.
strike-spent = { $who }: в этот ход ударить уже нечем.
