## The gist. A clause has no subject and no full stop, and $many counts its subjects.

gist-and = { $first } and { $last }
gist-so = { $deed } — { $result }
gist-but = { $deed }, but { $result }
gist-fight-starts = A fight begins
gist-surprised = { $side ->
        [party] The party is caught off guard
       *[enemy] The enemies are caught off guard
    }
gist-order = Order of turns: { $names }
gist-moves = { $many ->
        [1] changes position
       *[other] change position
    }
gist-passes = { $many ->
        [1] passes the turn
       *[other] pass their turns
    }
gist-skips = { $many ->
        [1] misses a turn
       *[other] miss their turns
    }
gist-is-thrown-back = is thrown aside
