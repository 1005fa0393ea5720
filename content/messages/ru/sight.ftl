action-light = Освещение
action-light-help = Изменить освещение карты
action-light-usage = /light темнота
ask-light = Какое освещение?
light-bright = Светло
light-dim = Тусклый свет
light-dark = Темнота
light-set = 💡 Освещение: { $light }

action-lamp = Светильники
action-lamp-help = Поставить светильник на карту или убрать
action-lamp-usage = /lamp жаровня E9
ask-lamp = Какой светильник? Свеча светит на 2 клетки, факел — на 4, жаровня — на 8.
lamp-torch = Факел
lamp-candle = Свеча
lamp-brazier = Жаровня
lamp-remove = Убрать
lamps-placed = 🕯 { $lamp }: { $cells }{ $light ->
        [bright] . На карте и так светло: разница появится после /light темнота.
       *[other] {""}
    }
lamps-removed = Светильники убраны: { $cells }
no-lamp = Здесь нет светильника: { $cells }.
too-many-lamps = Светильников на карте может быть не больше { $limit }. Осветить её целиком можно командой /light.
lamp-mark = Светильник

action-sight = Обзор
action-sight-help = Выбрать, открывает ли отряд карту сам
action-sight-usage = /sight да
ask-sight = Кто рассеивает туман?
sight-on = Взгляд отряда
sight-off = Только мастер
ask-sure-sight-on = Включить обзор? Всё, что видно отряду, сразу откроется, а существа вне поля зрения скроются.
ask-sure-sight-off = Выключить обзор? Игроки увидят всех существ на разведанных клетках, кроме тех, кого вы спрятали.
sight-turned-on = 👁 Теперь туман рассеивается везде, куда достаёт взгляд отряда.
sight-turned-off = 🌫 Теперь туман рассеивает только мастер.
