trepet-lock-no-die = { $who }: для этого нужен куб «{ $die }», а его нет.
trepet-lock-no-picks = { $who }: под рукой нет отмычек.
trepet-lock-no-mp = На это нужен хотя бы 1 МП.
trepet-lock-dice-spent = На это уходят все кубы хода, а часть уже потрачена.
trepet-lock-rest-of-turn = все кубы и МП
