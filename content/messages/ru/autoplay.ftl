action-autoplay = Автоигра: все ходы
action-autoplay-help = Враги ходят сами: на раунд или на весь бой
action-autoplay-usage = /autoplay все раунд
ask-autoplay-who = За кого будет ходить бот?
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
    [fight] Автоигра включена: до конца боя за них ходит бот. Выключить: /autoplay off
    [round] Автоигра включена: один раунд за них ходит бот.
   *[off] Автоигра выключена: за них снова ходит мастер.
}
autoplay-on-fight = 🪄 Автоигра до конца боя
autoplay-on-round = 🪄 Автоигра на раунд
