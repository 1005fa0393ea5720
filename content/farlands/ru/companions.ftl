## Looking after a companion

farlands-action-rouse = 👋 Растолкать
farlands-action-rouse-help = Разбудить спутника или вывести из транса
farlands-action-rouse-usage = /rouse Ира
farlands-action-feed = 🥄 Покормить спутника
farlands-action-feed-help = Накормить или напоить беспомощного спутника
farlands-action-feed-usage = /feed Ира паёк
farlands-roused = 👋 { $who } расталкивает спутника: { $whom }.
farlands-fed = 🥄 { $who } → { $whom }: { $item }
farlands-nobody-to-rouse = Никто из спутников не спит и не в трансе. При 0 ОЗ в чувство приводит лечение: /treat, /use или /invoke.
farlands-nobody-to-feed = Кормить некого. Передать еду можно командой /hand.
farlands-no-food-to-give = { $who }: нет ни еды, ни воды.
