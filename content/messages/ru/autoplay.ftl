action-autoplay = Автоигра
action-autoplay-help = Отдать ходы врагов их тактике: на раунд или на весь бой
action-autoplay-usage = /autoplay все раунд
ask-autoplay-who = За кого будет ходить тактика?
ask-autoplay-span = Надолго?
autoplay-nobody = Ни за кого
autoplay-span-fight = На весь бой
autoplay-span-round = На раунд
autoplay-span-off = Выключить
autoplay-set = 🪄 { $who }: { $span ->
    [fight] автоигра до конца боя
    [round] автоигра на один раунд
   *[off] автоигра выключена
}.
autoplay-receipt = 🪄 { $span ->
    [fight] Автоигра включена: до конца боя эти ходы играет тактика. Выключить: /autoplay off
    [round] Автоигра включена: один раунд эти ходы играет тактика.
   *[off] Автоигра выключена: эти ходы снова ждут мастера.
}
autoplay-on-fight = 🪄 Автоигра до конца боя
autoplay-on-round = 🪄 Автоигра на раунд
