## Strengths and weaknesses, and the party's bestiary

page-bestiary = Бестиарий
bestiary-lead = Сильные и слабые стороны, которые узнал отряд. Известное уже учтено в подсказках к ударам.
bestiary-count = { $count ->
        [one] { $count } особенность
        [few] { $count } особенности
       *[many] { $count } особенностей
    }
bestiary-nothing-known = Пока ничего не известно.

action-examine = Изучить
action-examine-help = Изучить противника и узнать его особенность
action-examine-usage = /examine Волк
action-reveal-fact = Рассказать отряду
action-give-fact = Дать особенность
fact-remove = Убрать особенность
ask-examined = Кого изучить?
ask-fact = Какую особенность?

examines = 🔎 { $who } изучает противника: { $target }.
fact-learned = 📖 В бестиарий: { $species } — «{ $fact }» ({ $rule }).
facts-exhausted = 📖 { $species }: узнавать больше нечего.
fact-warded = 🛡 { $who }: «{ $status }» не действует.
fact-given = { $who }: новая особенность «{ $fact }».
fact-removed = { $who }: особенности «{ $fact }» больше нет.

examined-today = { $who }: этот вид ({ $species }) можно будет снова изучить завтра.
examine-party-only = Бестиарий пополняет только отряд.
examine-in-own-turn = { $who }: в бою изучать противника можно только в свой ход.
examine-nobody = Изучать некого: рядом не видно чужих существ.
facts-all-known = О тех, кто на виду, отряд уже знает всё.
facts-too-many = { $who }: особенностей не может быть больше { $limit }.
fact-not-by-blow = это действует постоянно, на свету, в темноте или при статусе, но не от удара. Вынесите в отдельную особенность

fact-untold = что-то ещё
fact-unlearned = отряд не знает
fact-will-not-take = не подействует
fact-any-blow = любой удар
fact-besides = всё, кроме: { $names }
fact-parts = куда: { $names }
fact-under = при статусе «{ $names }»
fact-extra = урон { $amount }
fact-status = «{ $names }» на { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
fact-immune = не действует: { $names }
fact-by-melee = ближний бой
fact-by-ranged = дальний бой
fact-by-weapon = оружие
fact-by-spell = заклинание
fact-by-magic = любая магия
fact-by-unarmed = без оружия

element-fire = огонь
element-cold = холод
element-lightning = молния
element-acid = кислота
element-silver = серебро
element-holy = святость

brew-kind-fact = Особенность
brew-kinds-fact = Особенности
brew-field-facts = Особенности
brew-field-facts-about = Сильные и слабые стороны. Отряд не видит их, пока не узнает.
brew-field-elements = Стихия или материал
brew-field-fact_by = Чем бьют
brew-field-fact_by-about = Хватит любого из выбранного. Все заполненные условия должны совпасть.
brew-field-fact_weapons = Каким предметом
brew-field-fact_besides = Чем угодно, кроме
brew-field-fact_parts = Куда бьют
brew-field-fact_light = Освещение
brew-field-fact_light-bright = на свету
brew-field-fact_light-dark = в темноте
brew-field-fact_under = При статусе
brew-field-fact_damage = Урон
brew-field-fact_damage-double = двойной урон
brew-field-fact_damage-half = половина урона
brew-field-fact_damage-none = нет урона
brew-field-fact_extra = Прибавка к урону
brew-field-fact_status = Получает статус
brew-field-fact_rounds = На сколько раундов
brew-field-fact_immune = Не действуют
