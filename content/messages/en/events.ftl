## The log keeps these ids and their variables for good: reword them freely, but never rename them.

someone = someone
something = something
narration = { $text }
fight-started = ⚔️ Fight!
side-surprised = { $side ->
        [party] The party is caught by surprise.
       *[enemy] The enemies are caught by surprise.
    }
initiative-place = { $who } { $score }
initiative-order = Order: { $order }
turn-began = ▶️ Round { $round } · { $who } is up
turn-skipped = { $who } loses the turn.
owed-turn-lapsed = { $who }: the last turn was not played, and a new one takes its place.
lurkers-left = 👁 The fight is over for the players. Still in hiding: { $who }. To start another: /fight
nobody-can-act = Nobody can act. The GM can start the next round or end the fight.
fight-ended = { $winner ->
        [party] 🏆 The fight is over in round { $rounds }: the party wins!
        [enemy] 🏴 The fight is over in round { $rounds }: the party has fallen.
       *[none] 🏳 The fight is over in round { $rounds }.
    }
creature-enlisted = { $who } joins the fight.
creature-added = 👹 { $who } appears ({ $cell }).
creature-placed = 📍 { $who } is now on { $cell }.
creature-revealed = 👁 { $who } comes into view!
creature-vanished = { $who } slips out of sight.
creature-removed = { $who } leaves the scene.
item-given = 🎁 { $who } receives: { $item }
item-counted = { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }
field-set = ✏️ { $who }: { $change }
field-change = { $field } { $before } → { $after }
cell-painted = 🧱 { $cell }: { $terrain }
option-set = ⚙️ { $option }: { $value }
rolled = 🎲 { $roll }
creature-rolled = 🎲 { $who } · { $roll }
roll-plain = { $result }
roll-labelled = { $label }
    { $result }
entered-dice-set = ✍️ The next dice will show: { $faces }
entered-dice-cleared = ✍️ The entered dice are cleared.
rolled-entered-dice = ✍️ The dice were entered by hand.
campaign-started = 🔥 A new campaign of { $game }, run by { $gm }.
campaign-ended = 🔥 The campaign is closed. To start another: /newgame
joined = 🙋 { $player } now plays { $who }.
undone = ↩️ The GM undoes: { $what }
undone-end-of-turn = the end of a turn
creature-is-plain = { $who } is not in the bestiary and has plain numbers. /set changes them.
creature-renamed = The hidden “{ $who }” is now “{ $name }”.
field-changed = the GM changes { $field }
answered = { $who }: { $answer }
sum-floor = (the least possible)
untold = (hidden)
number = { $number }
