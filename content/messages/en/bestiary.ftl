## Strengths and weaknesses, and the party's bestiary

page-bestiary = Bestiary
bestiary-lead = The strengths and weaknesses that the party has learned. Previews of blows already count them.
bestiary-count = { $count ->
        [one] { $count } fact
       *[other] { $count } facts
    }
bestiary-nothing-known = Nothing is known yet.

action-examine = Examine
action-examine-help = Examine an enemy to learn a strength or a weakness
action-examine-usage = /examine Wolf
action-reveal-fact = Tell the party
action-give-fact = Give a fact
fact-remove = Remove a fact
ask-examined = Examine whom?
ask-fact = Which fact?

examines = 🔎 { $who } examines { $target }.
fact-learned = 📖 For the bestiary: { $species } — “{ $fact }” ({ $rule }).
facts-exhausted = 📖 { $species }: there is nothing more to learn.
fact-warded = 🛡 { $who }: { $status } does not take.
fact-given = { $who } has a new fact, “{ $fact }”.
fact-removed = { $who } no longer has the fact “{ $fact }”.

examined-today = { $who } can examine this kind ({ $species }) again tomorrow.
examine-party-only = Only the party adds to the bestiary.
examine-in-own-turn = { $who }: in a fight, an enemy can be examined only in one's own turn.
examine-nobody = There is nobody to examine: no stranger is in view.
facts-all-known = The party already knows everything about those in view.
facts-too-many = { $who } cannot have more than { $limit } facts.
fact-not-by-blow = this holds always, in light, in the dark or under a status, and not by a blow. Make it a fact of its own

fact-untold = something else
fact-unlearned = unknown to the party
fact-will-not-take = will not take
fact-any-blow = any blow
fact-besides = all but: { $names }
fact-parts = where: { $names }
fact-under = while it has “{ $names }”
fact-extra = damage { $amount }
fact-status = “{ $names }” for { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
fact-immune = immune to: { $names }
fact-by-melee = melee
fact-by-ranged = ranged
fact-by-weapon = a weapon
fact-by-spell = a spell
fact-by-magic = any magic
fact-by-unarmed = unarmed

element-fire = fire
element-cold = cold
element-lightning = lightning
element-acid = acid
element-silver = silver
element-holy = holy

brew-kind-fact = Fact
brew-kinds-fact = Facts
brew-field-facts = Facts
brew-field-facts-about = Strengths and weaknesses. The party does not see them until it learns them.
brew-field-elements = Element or material
brew-field-fact_by = Struck by
brew-field-fact_by-about = Any one of these will do. Every condition that is filled in must hold.
brew-field-fact_weapons = Struck with
brew-field-fact_besides = By anything but
brew-field-fact_parts = Struck where
brew-field-fact_light = Light
brew-field-fact_light-bright = in the light
brew-field-fact_light-dark = in the dark
brew-field-fact_under = While it has
brew-field-fact_damage = Damage
brew-field-fact_damage-double = double damage
brew-field-fact_damage-half = half damage
brew-field-fact_damage-none = no damage
brew-field-fact_extra = Added damage
brew-field-fact_status = Gains the status
brew-field-fact_rounds = For rounds
brew-field-fact_immune = Immune to
