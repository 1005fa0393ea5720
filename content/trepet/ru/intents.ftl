trepet-intent-blow = ⚔️ Атака
trepet-intent-blow-names = удар
trepet-intent-named = ✨ Комбинация
trepet-intent-named-names = комбо
trepet-intent-ask-blow = Кого ударить? Удар будет самым сильным из тех, что позволят кубы.
trepet-intent-ask-combination = Какую комбинацию собрать, если позволят кубы? Перебросы уйдут на неё.
trepet-intent-best-place = Куда больнее
trepet-intent-fall-back = Отойти
trepet-intent-too-far = пока не достать
trepet-intent-with-partner = с кубами, которые сберёг союзник

trepet-intent-missed = { $who }: комбинация { $combination } не вышла.

trepet-intent-no-blow = { $who }: нет куба, который наносит урон.
trepet-intent-barred = { $who }: путь к этой цели закрыт.
trepet-before-armour = без учёта брони
