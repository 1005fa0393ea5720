## The gist. A clause has no subject and no full stop, and $many counts its subjects.

gist-and = { $first } и { $last }
gist-so = { $deed } — { $result }
gist-but = { $deed }, но { $result }
gist-fight-starts = Начинается бой
gist-surprised = { $side ->
        [party] Отряд застигнут врасплох
       *[enemy] Враги застигнуты врасплох
    }
gist-order = Порядок ходов: { $names }
gist-moves = { $many ->
        [1] меняет позицию
       *[other] меняют позиции
    }
gist-passes = { $many ->
        [1] передаёт ход
       *[other] передают ход
    }
gist-skips = { $many ->
        [1] пропускает ход
       *[other] пропускают ход
    }
gist-is-thrown-back = отлетает в сторону
