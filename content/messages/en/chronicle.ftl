chronicle-title = Chronicle: { $title }
chronicle-cut = The beginning is left out: these are the last { $limit } entries
query-too-long = The search is too long: at most { $limit } characters.
history-began = The sheet is begun
history-most = { $meter }, maximum
history-stat = { $section }: { $stat }
history-item = { $item } is now: { $detail }
history-secret = { $item } (🤫 secret: the party does not know)
history-recipe = Recipe
history-blueprint = Blueprint
history-sample = Sample
history-portrait = The portrait changes
luck-title = d{ $faces }: { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    }, averaging { $mean } against { $fair }
luck-fair = a fair die
luck-few = Too few rolls to tell yet.
luck-usual = No sign of a curse: a fair die falls just as unevenly.
luck-unusual = A fair die falls this unevenly less than once in 20.
luck-rare = A fair die falls this unevenly less than once in 100.
luck-note = Entered dice, and rolls that are hidden from you, are not counted.
luck-none = No dice have been rolled yet.
