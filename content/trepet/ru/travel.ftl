## The reference

trepet-rule-travel = Путешествие
trepet-rule-travel-text = Дневной переход — 12 часов. Клетка занимает 12 часов, делённые на скорость местности: на час меньше, пока у всех Усталость до 4, иначе на час больше. Каждая клетка даёт очки семи состояниям. Через воду нужен мост или лодка.
trepet-rule-land = Клеток в день: { $speed }. Очки за клетку: { $drift }.
trepet-depot-left = 📦 { $who }: { $depot } со всем содержимым остаётся на { $cell }.
trepet-depot-near = 📦 { $who }: { $depot } снова рядом.

## Events that stored logs hold

trepet-entered = { travel-entered }
trepet-discovered = { travel-discovered }
trepet-route-marked = { travel-route-marked }
trepet-route-dropped = { travel-route-dropped }
trepet-time-to-camp = { travel-time-to-camp }
trepet-journey-broken = { travel-journey-broken }
trepet-stopped-by-water = { travel-stopped-by-water }
trepet-loot-left = { travel-loot-left }
trepet-loot-found = { travel-loot-found }
trepet-party-placed = { travel-party-placed }
trepet-atlas-sized = { travel-atlas-sized }
trepet-atlas-painted = { travel-atlas-painted }
trepet-atlas-changed = { travel-atlas-changed }
trepet-place-marked = { travel-place-marked }
trepet-place-removed = { travel-place-removed }
trepet-route = { travel-route }
