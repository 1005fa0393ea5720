floater-miss = мимо
floater-unharmed = без урона
die-needs = нужно { $faces }
dice-advised = 🎲 Стоит перебросить: { $dice }
app-ui-dice-hint = Меньше — лучше. Нажмите куб для переброса.
app-ui-reroll-lucky = Всё равно перебросить
