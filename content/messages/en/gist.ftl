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
gist-closes-in = closes in
gist-again = { $deed } again
gist-seizes-the-moment = seizes the moment
gist-defends = { $many ->
        [1] goes on the defensive
       *[other] go on the defensive
    }
gist-is-wounded = takes { $wounds ->
        [1] a wound
        [2] two wounds
        [3] three wounds
       *[other] several wounds
    } ({ $toll })
gist-times = { $deed } { $times ->
        [2] twice
        [3] three times
       *[other] over and over
    }
gist-is-unharmed = is unhurt
gist-is-dying = is at death's door
gist-dies = dies
gist-recovers = is rid of “{ $states }”

working-cut = The earlier working is in the log: /log
gist-appears = { $many ->
        [1] appears
       *[other] appear
    }
