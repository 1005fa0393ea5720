## Actions and steps

farlands-action-train = 📈 Spend points
farlands-action-calling = 🎭 Choose a class
farlands-action-origin = 🪪 Origin
farlands-action-confirm-build = ✅ Confirm points
farlands-action-review-build = ✅ Approve a character
farlands-ask-trait = What goes up or down?
farlands-ask-remark = What should change?
farlands-no-remark = No remark

## Pages

farlands-page-creation = New character
farlands-page-growth = Advancement
farlands-field-race = Race
farlands-field-deity = Deity
farlands-field-quests = Quests at this level
farlands-points-parameters = Parameter points
farlands-points-proficiencies = Proficiency points
farlands-points-skills = Skill points
farlands-pool-parameters = Parameters
farlands-pool-proficiencies = Proficiencies
farlands-pool-skills = Skills
farlands-pool-left = { $left } left
farlands-origin = Origin
farlands-derived = What it comes to
farlands-build-draft = Take a ready-made hero, or build your own in five steps. You can play already.
farlands-build-remark = The GM asks for a change: { $remark }
farlands-build-levelled = Level { $level }! Place your points.
farlands-build-progress = Level { $level } · quests { $done }/{ $level }
farlands-rank-was = was { $rank }
farlands-rank-price = Next rank: { $cost } { $cost ->
        [one] point
       *[other] points
    }
farlands-calling-gains = Proficiencies +{ $proficiencies }, skills +{ $skills }
farlands-to-next-level = Toward the next level
farlands-quests-rule = It takes as many quests as the present level.
farlands-button-choose = Choose
farlands-button-ready-made = Ready-made build
farlands-button-blank = From scratch
farlands-button-hand-in = Done: show the GM
farlands-button-confirm = Confirm
farlands-button-keep-points = Keep the points
farlands-button-equip = Approve and equip
farlands-button-approve = Just approve
farlands-button-return = Send back
farlands-button-reopen = Allow a rebuild
farlands-button-otherwise = Otherwise…

## Events

farlands-planned = ✏️ { $who }: { $change }
farlands-planned-gist = works on the sheet
farlands-build-handed-in = 📝 { $who }, { $calling }: the sheet awaits the GM.
    ↳ { $ranks }
farlands-build-accepted = ✅ { $who }, { $calling }: the GM approves the sheet.
farlands-build-returned = ↩️ { $who }: the sheet is open for changes. { $remark }
farlands-trained = 📈 { $who }: { $ranks }
farlands-points-kept = { $who } keeps the points for later.
farlands-levelled = ⭐ { $who }: level { $level }! HP +{ $health }, MP +{ $mana }; attack, Defence and saves +1.
    ↳ points: parameters { $parameters }, proficiencies { $proficiencies }, skills { $skills }
farlands-quest-counted = { $who }: { $done }/{ $needed } toward the next level

## Refusals

farlands-heroes-only = That is only for player characters.
farlands-build-approved = The sheet is already approved. The GM can open it again.
farlands-build-submitted = The sheet awaits the GM. You can already play with it.
farlands-no-points = There are no points to spend: a new level brings them.
farlands-rank-floor = { $name } cannot go below { $rank }.
farlands-rank-cap = { $name } cannot go above { $rank } for now.
farlands-too-few-points = { $name }: it costs { $cost }, and the points left are { $left }.
farlands-overspent = { $pool }: overspent by { $over }. Lower something.
farlands-quick-about = One tap spends the free points as a ready-made hero would, and shows the sheet to the GM. Your name and choices stay.
farlands-step = Step { $number } of { $all }. { $title }
farlands-step-class = Choose one. A class gives abilities, gear, and points at each level: twice as many at the first.
farlands-step-parameters = The hero's core: health, mana, defence and every roll depend on these.
farlands-step-proficiencies = The weapons with which the hero hits more often.
farlands-step-skills = What the hero can do besides hitting: a rank adds to the check.
farlands-step-origin = Optional. It costs no points. A dwarf has night vision.
farlands-night-vision-is-dwarves = Only dwarves have night vision. The GM can give it to another race.
farlands-step-left = Points left: { $left }.
farlands-unspent = Unspent points: { $left }. You can place them now, or keep them for later.
farlands-step-spent = Every point is placed already: lower one thing to raise another.
farlands-ask-sure-replace-build = The points that you have placed will be replaced. Go on?
farlands-form-first = { $who }: the veteran's form is open. Change the ranks there, or accept the character first.
farlands-gear-replaced = 🎒 { $who } hands back the starting gear: { $items }
