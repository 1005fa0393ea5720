chronicle-title = Chronicle: { $title }
chronicle-cut = The beginning is left out: these are the last { $limit } entries
book-subtitle = A chronicle
book-gm = Run by { $names }
book-has-secrets = A private copy, with what the party does not know
book-heroes = Heroes
book-contents = Contents
book-prologue = Prologue
book-chapter = Chapter { $number }
book-whisper = Whispered to { $to }
book-dice = Rolls
ask-book-dice = Should the book show the dice?
book-with-dice = Dice in the margin
book-without-dice = No dice
book-no-dice-words = no dice
book-no-dice-hint = For the story alone: /chronicle no dice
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
