trepet-cannot-examine = { $who }: для этого нужен Ментальный куб.
