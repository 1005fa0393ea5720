## The plain versions of the standard actions

standard-attack = ⚔️ Attack
standard-attack-help = Attack an enemy next to you
standard-attack-usage = /attack NAME
standard-move = 👣 Move
standard-move-help = Move
standard-move-usage = /move C5
standard-check = 🎲 Check
standard-check-help = Roll a check
standard-check-usage = /check NAME 10
standard-call = 🎲 Call a check
standard-call-help = Roll a creature's check
standard-call-usage = /call NAME CHECK 15
standard-hurt = 💥 Damage
standard-hurt-help = Deal damage
standard-hurt-usage = /hurt NAME 5
standard-heal = 💚 Heal
standard-heal-help = Restore health
standard-heal-usage = /heal NAME 5
standard-status = 🔸 Status
standard-status-help = Set or lift a status
standard-status-usage = /status NAME frightened

standard-ask-check = Which check?
standard-ask-difficulty = How hard is it?
standard-ask-amount = How much?
standard-ask-status = Type a new status, or choose one to lift.
standard-ask-target = Attack whom?
standard-moved-already = A turn has one move, and it has been made.
standard-out-of-reach = { $what } is out of reach.

standard-checked = 🎲 { $who }: { $roll } against { $difficulty }, { $outcome ->
        [passed] a success
       *[failed] a failure
    }.
standard-attacked = ⚔️ { $who } → { $target }: { $roll }, { $outcome ->
        [hit] a hit
       *[miss] a miss
    }.
standard-damaged = 💥 { $who } takes { $amount } damage.
standard-healed = 💚 { $who } is healed by { $amount }.
standard-status-set = 🔸 { $who }: { $status }.
standard-status-lifted = 🔸 { $who }: “{ $status }” is lifted.

section-numbers = Numbers
