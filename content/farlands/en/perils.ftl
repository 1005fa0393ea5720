## Actions and steps

farlands-action-hazard = ⚠️ Hazard
farlands-action-hazard-help = A fall, fire, poison or another hazard
farlands-action-hazard-usage = /hazard NAME fall 6
farlands-action-douse = 🧯 Put out the fire · Main
farlands-action-smother = 🧯 Put out the fire
farlands-action-work-free = 🔓 Work free
farlands-action-rounds = ⏱ Rounds out of a fight
farlands-ask-hazard = Which hazard?
farlands-ask-height = How many metres?
farlands-ask-rounds-passing = How many rounds pass?
farlands-dousing = Putting out the fire

## The page

farlands-page-hazards = Hazards
farlands-hazards-about = Falls, fire, poison, disease
farlands-hazards-acting = At work now
farlands-hazards-edit = Change or add
farlands-hazard-save = { $save } { $difficulty }{ $halves ->
        [yes] {" "}halves
       *[no] {""}
    }
farlands-hazard-per = for each { $metres } m
farlands-hazard-wear = wear { $points }
farlands-hazard-bouts = bouts of { $dice }, { $interval } apart
farlands-rounds-to-live = rounds to live: { $rounds }
farlands-button-apply = Apply
farlands-button-lift = Lift
farlands-button-round = A round passes
farlands-button-rounds = Several…

## Events and refusals

farlands-hazard-met = ⚠️ { $who }: { $hazard }
farlands-hazard-passed = 👻 { $who }: { $hazard } does nothing to the incorporeal.
farlands-rounds-passed = ⏱ Time passes: { $span }.
farlands-nobody-burns = Nobody nearby is on fire.
farlands-struggled = ⏳ { $who } struggles for { $span }.
