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
gist-closes-in = подходит
gist-again = снова { $deed }
gist-seizes-the-moment = ловит момент
gist-defends = { $many ->
        [1] уходит в защиту
       *[other] уходят в защиту
    }
gist-is-wounded = получает { $wounds ->
        [1] рану
        [2] две раны
        [3] три раны
       *[other] несколько ран
    } ({ $toll })
gist-times = { $times ->
        [2] дважды { $deed }
        [3] трижды { $deed }
       *[other] { $deed } раз за разом
    }
gist-is-unharmed = обходится без ран
gist-is-dying = оказывается при смерти
gist-dies = погибает
gist-recovers = выходит из состояния «{ $states }»

working-cut = Начало расчёта — в журнале: /log
gist-appears = { $many ->
        [1] появляется на поле
       *[other] появляются на поле
    }
