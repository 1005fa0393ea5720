## The gist. A clause has no subject and no full stop, and $many counts its subjects.

trepet-gist-strikes = strikes
trepet-gist-shoots = strikes from afar
trepet-gist-acts = makes a move
trepet-gist-tries = { $many ->
        [1] tries a move in vain
       *[other] try their moves in vain
    }
trepet-gist-together = { $who } and { $partner } act as one
trepet-gist-is-maimed = is maimed ({ $toll })
trepet-gist-defends = gains defence
trepet-gist-status = { $key ->
        [preparation] prepares the next blow
        [slow] slows down
        [weakening] weakens
        [erosion] guards less well
        [concentration] concentrates
        [fortification] braces
        [empowerment] gathers strength
        [rooting] stands rooted
        [haste] speeds up
        [taunt] rises to the taunt
        [reflection] prepares to turn a blow back
        [disorientation] is disoriented
        [theft] loses some options
        [mark] is marked
        [fury] flies into a fury
        [carapace] hunkers down
        [trance] enters a trance
        [knockdown] is knocked down
        [numb_arm] loses the feeling in an arm
        [limp] limps
        [hurt_foot] hobbles
       *[other] comes under “{ $name }”
    }
trepet-gist-swap = { $who } and { $target } swap places
trepet-gist-shield = A shield rises on the field
trepet-gist-passes = { $many ->
        [1] passes the check
       *[other] pass the check
    }
trepet-gist-fails = { $many ->
        [1] fails the check
       *[other] fail the check
    }
trepet-gist-journey = The party sets out{ $nights ->
        [0] {""}
        [1] , camps for a night
       *[other] , camps for { $nights } nights
    } and reaches { $where }. { $now }
trepet-gist-camp = The party camps for the night. { $until }
trepet-gist-grade = { $many ->
        [1] comes
       *[other] come
    } under “{ $name }”
trepet-gist-grades = { $many ->
        [1] comes
       *[other] come
    } under { $names }
trepet-gist-quoted = “{ $name }”
trepet-waits-gist = waits until the end of the round
trepet-gets-up-gist = gets up
trepet-retreated-gist = falls back
trepet-rouses-gist = comes to help
trepet-brings-round-gist = tends a companion
trepet-mana-rest-taken-gist = rests to regain magic energy
trepet-mana-meditate-taken-gist = meditates
trepet-remedy-failed-gist = wastes the remedy
trepet-saved-gist = holds back for a joint move
trepet-opened-gist = rummages in the pack
trepet-used-gist = uses “{ $item }”
trepet-healed-gist = recovers from a wound
trepet-spared-gist = survives by a miracle
trepet-now-awake-gist = comes round
trepet-now-unconscious-gist = passes out
trepet-pushed-gist = is thrown back
trepet-gist-goes-past = tries to get past
trepet-gist-formation = { $side ->
        [party] The party forms up
       *[enemy] The enemies form up
    } as “{ $name }”
