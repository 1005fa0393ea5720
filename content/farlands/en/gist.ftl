## The gist. A clause has no subject and no full stop, and $many counts its subjects.

farlands-gist-attacks = { $manner ->
        [shot] { $tier ->
            [superb] shoots true
            [critical] makes a deadly shot
           *[other] shoots
        }
        [throw] throws a weapon
        [spell] strikes with magic
        [ram] rams
       *[melee] { $tier ->
            [glancing] lands a glancing blow
            [superb] strikes hard
            [critical] deals a terrible blow
           *[other] strikes
        }
    }
farlands-gist-evades = { $manner ->
        [melee] avoids { $times ->
            [1] the blow
           *[other] every blow
        }
       *[other] dodges
    }
farlands-gist-is-hit = is hit
farlands-gist-toll = −{ $amount }, health { $health } of { $most }
farlands-gist-staggers = can barely stand
farlands-gist-loses = loses { $amount } health
farlands-gist-regains = regains { $amount } health
farlands-gist-misses-blindly = attacks blindly and misses
farlands-gist-finishes = deals a finishing blow
farlands-gist-seizes = grapples
farlands-gist-is-held = is held fast
farlands-gist-hurls = makes a throw
farlands-gist-guards = stands close
farlands-gist-is-guarded = now has cover
farlands-gist-uses = uses “{ $card }”
farlands-gist-check = { $outcome ->
        [success] { $many ->
            [1] passes
           *[other] pass
        }
       *[failure] { $many ->
            [1] fails
           *[other] fail
        }
    } the { $check } check
farlands-gist-contest = { $who } and { $other } contend, and { $winner } prevails
farlands-gist-status = { $key ->
        [arm_wound] can hardly move an arm
        [leg_wound] limps
        [torso_wound] doubles over
        [head_wound] reels
        [broken_arm] breaks an arm
        [broken_leg] breaks a leg
        [bleeding] bleeds
        [internal_bleeding] bleeds inside
        [asleep] falls asleep
        [helpless] cannot resist
        [paralysed] cannot stir
        [transfixed] freezes
        [petrified] turns to stone
        [immobilised] cannot move away
        [charmed] is charmed
        [nauseated] feels sick
        [disoriented] is disoriented
        [watchful] keeps alert
        [tumbling] tumbles
        [burning] catches fire
        [suffocating] gasps for air
        [hunger] goes hungry
        [thirst] goes thirsty
        [sleepy] grows sleepy
        [poisoned] is poisoned
        [diseased] falls ill
        [fatigued] tires
        [exhausted] is exhausted
        [unconscious] passes out
        [stunned] is stunned
        [softly_stunned] is stunned
        [dazed] is dazed
        [frightened] takes fright
        [panicked] panics
        [blind] goes blind
        [deaf] goes deaf
        [prone] falls down
        [lying_flat] lies flat
        [entangled] is entangled
        [invisible] turns invisible
       *[other] is now “{ $name }”
    }
farlands-gist-night = The night is over. { $now }
farlands-gist-rests = { $many ->
        [1] wakes rested
       *[other] wake rested
    }
farlands-gist-stays-up = { $many ->
        [1] keeps watch all night
       *[other] keep watch all night
    }
farlands-stood-up-gist = gets up
farlands-passed-gist = breaks through
farlands-way-barred-gist = runs into something
farlands-took-aim-gist = takes aim
farlands-called-off-gist = holds the blow
farlands-drank-gist = drinks “{ $item }”
farlands-reads-gist = reads “{ $item }”
farlands-drew-gist = draws “{ $item }”
farlands-picked-up-gist = picks up “{ $item }”
farlands-reloading-gist = reloads
farlands-reloaded-gist = loads a weapon
farlands-spell-pending-gist = weaves a spell
farlands-card-fizzled-gist = falters, and the spell fails
farlands-holds-action-gist = waits for the moment
farlands-released-gist = sees the moment come
farlands-guard-steps-in-gist = steps in to take the blow
farlands-shoved-gist = is shoved aside
farlands-fell-gist = falls unconscious
farlands-came-round-gist = comes round
farlands-spared-gist = survives by a miracle
farlands-dropped-gist = drops what was in hand
farlands-weapon-broke-gist = is left holding the pieces ({ $item })
farlands-mana-restored-gist = regains mana (+{ $amount })
farlands-gist-drained = { $cause ->
        [burning] burns
        [poisoned] weakens from poison
       *[bleeding] loses blood
    } (−{ $amount })
farlands-gist-rests-ill = { $many ->
        [1] sleeps badly and wakes half rested
       *[other] sleep badly and wake half rested
    }
