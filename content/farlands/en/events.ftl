## The log keeps these ids and their variables for good: reword them freely, but never rename them.

farlands-initiative-rolled = { $who }: initiative { $score }
farlands-checked = 🎲 { $who }: { $check }, DC { $difficulty } — { $outcome ->
        [success] success
       *[failure] failure
    }
    ↳ { $roll }
farlands-check-hopeless = no roll ({ $status })
farlands-check-called = 🎲 { $who }: a check is called for — { $check }, DC { $difficulty }
farlands-contested = 🎲 Opposed check: { $winner } wins
    ↳ { $who }: { $roll }
    ↳ { $other }: { $answer }
farlands-moved = 👣 { $who }: { $start } → { $end } ({ $how })
farlands-way-barred = { $who }: something bars the way.
farlands-out-of-sight = out of sight
farlands-halted = { $who } stops at { $cell }.
farlands-faced = { $who } turns: { $way }
farlands-stood-up = { $who } gets up.
farlands-tries-to-pass = { $who } → { $target }: an attempt to get past.
farlands-passed = 👣 { $who } gets through to { $cell }.
farlands-shoved = 🫸 { $who } is shoved to { $cell }.
farlands-attacked = { $manner ->
        [shot] 🏹
        [throw] 🗡
        [spell] ✨
       *[melee] ⚔️
    } { $who } → { $target } ({ $means }): { $tier ->
        [miss] a miss
        [glancing] a Glancing hit
        [full] a Full hit
        [superb] a Superb hit!
       *[critical] a Critical hit!
    }
    ↳ attack { $attack }
    ↳ Defence { $defence }
farlands-missed-blindly = 🌫 { $who } → { $target } ({ $means }): a blind miss (d2: 1).
farlands-studied = 👁 { $who }: the party now knows its Defence, { $defence }.
farlands-stepped-out = { $who } leans out of cover at { $cell }.
farlands-took-aim = 🎯 { $who } takes aim at { $target }.
farlands-scattered = { $item } bounces { $metres } m ({ $way }) and lands on { $cell }.
farlands-burst = 💥 { $item } bursts on { $cell }!
farlands-guard-steps-in = 🛡 { $who } steps in front of { $ally }.
farlands-called-off = { $who } holds back the blow.
farlands-hurt = 💥 { $who }: damage { $amount } · { $health }
    { $working }
farlands-healed = 💚 { $who }: healing { $amount } · { $health }
    { $working }
farlands-mana-restored = 🔹 { $who }: mana +{ $amount }
farlands-critical-force = { $who }: the critical hit's force is { $force } (d20).
farlands-parameter-lost = { $who }: { $parameter } −1 for good.
farlands-weapon-damaged = 🔨 { $who }: { $item } is damaged, { $wear }/{ $most }.
farlands-wear-stops-spells = ⚠️ { $who }: { $item } is so worn that it hampers. No spell can be cast until it is mended or taken off.
farlands-weapon-broke = 🔨 { $who }: { $item } shatters!
farlands-fell = 😵 { $who } falls unconscious.
farlands-came-round = { $who } comes round.
farlands-finishes = 🗡 { $who } → { $target }: a finishing blow.
farlands-blow-turned = 🛡 { $who } defends in time: { $tier ->
        [miss] a miss
        [glancing] a Glancing hit
       *[full] a Full hit
    }.
farlands-at-deaths-door = ⏳ { $who } is at death's door. The GM has the last word.
farlands-died = ☠️ { $who } dies.
farlands-spared = { $who } clings to life.
farlands-status-set = 🔸 { $who }: { $status }
farlands-status-lifted = ▫️ { $who }: no longer { $status }
farlands-dropped = { $who } lets fall: { $items }
farlands-shouldered = { $who } shoulders { $item }. Free the other hand to attack with it.
farlands-bag-dropped = 🎒 { $who } sheds: { $container }
farlands-gathered-up = { $who } gathers up what was dropped.
farlands-reacted = ⚡ { $who }: { $reaction }!
farlands-reaction-awaited = ⏳ { $who } is deciding: { $reaction }?
farlands-reaction-declined = { $who } lets it pass.
farlands-rammed = 🐏 { $who } rams { $target }: { $outcome ->
        [success] a hit!
       *[failure] a miss
    }
    ↳ { $roll }
    ↳ Defence { $defence }
farlands-drank = 🧪 { $who } drinks: { $item }
farlands-card-fizzled = { $who }: { $card } comes to nothing.
farlands-seized = 🤼 { $who } seizes { $target }!
farlands-hurled = 🤼 { $who } hurls { $target } { $metres } m, to { $cell }!
farlands-hurled-into = 🤼 { $who } hurls { $target } { $metres ->
        [0] straight
       *[other] { $metres } m,
    } into an obstacle, at { $cell }!
farlands-guards = 🛡 { $who } guards { $ally } until the next turn.
farlands-holds-action = ⏳ { $who } holds an action: { $trigger }
farlands-released = ⚡ { $who } takes the held action.
farlands-orders-set = { $who } · { $reaction }: { $order }
farlands-drew = { $who } takes out: { $item }
farlands-stowed = { $who } puts away: { $item }
farlands-picked-up = { $who } picks up: { $item }
farlands-regripped = { $who }: { $item } — { $grip ->
        [shoot] ready to shoot.
       *[strike] gripped to strike.
    }
farlands-reloading = { $who }: { $item } — reloading, { $done }/{ $needed }.
farlands-reloaded = { $who }: { $item } is loaded.
farlands-equipped = 🎒 { $who }: { $item } → { $place }
farlands-item-changed = 🔧 { $who }: { $change }
farlands-plain-item = ↳ “{ $item }” is a plain item with no effect. The list has: { $alike }
farlands-how-to-equip = ↳ to use it: { $command } { $item }
farlands-card-used = ✨ { $who }: { $card }
farlands-spell-pending = { $who } weaves the spell: it lands as the turn ends.
farlands-reads = 📜 { $who } reads: { $item }
farlands-light-set = 💡 Light: { $light }
farlands-time-passed = 🕰 Time passes: { $span }
farlands-card-given = ✨ { $who } learns: { $card }
farlands-card-taken = { $who } loses: { $card }
farlands-left-behind = { $who } leaves on { $cell }: { $item }
farlands-check-toolless = no roll (it takes a tool: { $tool })
farlands-rolled = 🎲 { $who }: { $roll }
