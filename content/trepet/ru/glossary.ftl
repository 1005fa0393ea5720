## The glossary: «TERM — what it stands for», and its `-text` in plain words.

trepet-glossary-wounds = ОР — очки ранений
trepet-glossary-wounds-text = Сколько урона ещё выдержит часть тела. У каждой части они свои; на нуле она потеряна, а для головы и торса это смерть.
trepet-glossary-movement = МП — мувпоинты, очки движения
trepet-glossary-movement-text = Сколько шагов и поворотов осталось в этом ходу. В следующем они восполнятся.
trepet-glossary-energy = МЭ — магическая энергия
trepet-glossary-energy-text = Ею платят за комбинации с Магическим кубом. Со временем она возвращается сама.
trepet-glossary-experience = ОО — очки опыта
trepet-glossary-experience-text = Их даёт мастер за пережитое, а вы тратите на развитие персонажа.
trepet-glossary-attack = А — куб Атаки
trepet-glossary-attack-text = { trepet-lucky-faces }
trepet-glossary-defence = З — куб Защиты
trepet-glossary-defence-text = { trepet-lucky-faces }
trepet-glossary-physical = Ф — Физический куб
trepet-glossary-physical-text = { trepet-lucky-faces }
trepet-glossary-mental = М — Ментальный куб
trepet-glossary-mental-text = { trepet-lucky-faces }
trepet-glossary-social = С — Социальный куб
trepet-glossary-social-text = { trepet-lucky-faces }
trepet-glossary-magic = Маг — Магический куб
trepet-glossary-magic-text = { trepet-lucky-faces }
trepet-glossary-die = д6 — обычный куб с шестью гранями
trepet-glossary-die-text = Его бросает бот, когда что-то решает случай: например, устоите ли вы от боли.
trepet-glossary-facing = Взгляд — куда вы повёрнуты
trepet-glossary-facing-text = Север — это верх карты. Три клетки перед вами — ваша личная зона. Шаг взгляда не меняет, а поворот стоит одно очко движения.
trepet-facing-now = Взгляд: { $way }
trepet-lucky-faces = Чем меньше выпало, тем лучше: обычно удачны грани 1–3 (✓). Из удачных кубов складывают комбинации, а плюс между буквами показывает их порядок.

trepet-tips =
    Кубы уже брошены. Чем меньше, тем лучше: обычно удачны 1–3.
    Из удачных кубов складываются удары. «Ударить» выберет лучший.
    Неудачный куб можно перебросить. Закончили — нажмите «Конец хода».
