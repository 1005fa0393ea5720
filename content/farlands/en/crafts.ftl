## Actions and steps

farlands-action-repair = 🔧 Repair
farlands-action-repair-help = Repair an item
farlands-action-repair-usage = /repair sword
farlands-action-salvage = ♻️ Salvage
farlands-action-craft = 🔨 Make
farlands-action-craft-help = Make an item, a dish or a remedy
farlands-action-craft-usage = /craft stew
farlands-action-draw-blueprint = 📐 Draw a blueprint
farlands-action-give-blueprint = 📐 Give a blueprint
farlands-action-invent = 💡 An idea of your own
farlands-action-propose-upgrade = ✨ Propose an upgrade
farlands-action-upgrade-terms = ✨ An upgrade's terms
farlands-action-upgrade = ⚒ Upgrade
farlands-action-dose = 🌿 Remedy
farlands-action-allow-poisoning = ☠️ The poison is swallowed
farlands-ask-blueprint = Which one?
farlands-ask-salvage = { $item } will be gone whatever the roll. Take it apart?
farlands-ask-invention = What do you want to make? Name it.
farlands-ask-upgrade = What is the upgrade? In a few words.
farlands-ask-hours = How many hours of work?
farlands-ask-units = How many units of material?
farlands-ask-coat = Which weapon?
farlands-no-check = no check
farlands-job-check = { $trade } { $difficulty } ({ $odds })
farlands-method-feel = by feel
farlands-method-blueprint = by blueprint
farlands-method-mastered = a mastered blueprint

## The page

farlands-page-workshop = Crafts
farlands-workshop-about = Repairs, cooking, remedies, blueprints
farlands-needs-mending = In need of repair: { $items }
farlands-workplace-field = On the road: small jobs only
farlands-workplace-camp = In camp: a fire, but no workshop
farlands-workplace-workshop = In a workshop: anything can be done
farlands-herbalism = Herbalism
farlands-repairs = Repairs
farlands-under-way = Under way
farlands-making = Make
farlands-can-make = Within reach now: { $items }
farlands-takes = Takes: { $materials }
farlands-blueprints-edit = Change or add a blueprint
farlands-button-repair = Repair
farlands-button-salvage = Salvage
farlands-button-make = Make
farlands-button-draw = Draw it up
farlands-button-propose-upgrade = Upgrade
farlands-button-invent = Own idea
farlands-button-give-blueprint = Give a blueprint

## Events, and their parts

farlands-worked = 🔨 { $who }: { $what }
farlands-job-mended = repaired { $item } to damage { $wear }/{ $most } (used: { $spent })
farlands-job-unmended = failed to repair { $item }
farlands-job-salvaged = salvaged { $item } → { $gained }
farlands-job-ruined = ruined { $item } → { $gained }
farlands-job-made = made { $item }
farlands-job-begun = began { $item }, with { $span } of work to go
farlands-job-unmade = failed to make { $item }; the materials are kept
farlands-job-botched = botched { $item }; the materials are lost
farlands-job-strange = brewed something odd: { $item }
farlands-job-drawn = drew a blueprint: { $item }
farlands-job-undrawn = failed to draw a blueprint: { $item }
farlands-job-upgraded = upgraded { $item } ({ $terms })
farlands-job-delayed = the upgrade of { $item } takes another hour and unit of material
farlands-blueprint-given = 📐 { $who } gets a blueprint: { $item }
farlands-upgrade-allowed = ✨ { $who } may upgrade { $item }
    ↳ { $terms }
farlands-dosed = 🌿 { $who }: { $item } → { $whom }. It will work in 5 minutes.
farlands-slipped = ☠️ { $who }: { $item } → { $whom }. It has been swallowed.
farlands-coated = ☠️ { $who } coats with poison: { $item }

## Refusals

farlands-needs-camp = That takes a camp or a shelter.
farlands-needs-workshop = That takes a workshop.
farlands-repair-needs-workshop = { $item } is half ruined or worse, which takes a workshop.
farlands-nothing-to-repair = { $item }: there is nothing to repair.
farlands-all-sound = The party has nothing to repair.
farlands-nothing-to-salvage = { $item }: nothing can be got out of it.
farlands-trade-too-low = It takes a skill: { $trade } { $rank }.
farlands-blueprint-unknown = There is no such blueprint or recipe.
farlands-kit-spent = The herbalist's kit has nothing left for this: { $form }. Gathering herbs restocks it.
farlands-still-making = Something has to be finished first: { $item }.
farlands-no-sample = A blueprint is drawn from a sample: first make the thing by feel.
farlands-not-upgradable = { $item }: only weapons, armour, clothes and tools are upgraded.
farlands-no-project = { $item }: propose the upgrade to the GM first.
farlands-nothing-to-coat = There is no weapon to coat.
farlands-nothing-to-make = { $who } can make nothing now. The Crafts page says what is lacking.

## A beast's materials

farlands-action-skin = 🔪 Skin a beast
farlands-action-skin-help = Take a dead beast's hide and fangs
farlands-action-skin-usage = /skin wolf
farlands-no-carcass = There is no dead beast left to skin.
farlands-job-skinned = { $body }, skinned: { $gained }
farlands-job-hide-spoiled = { $body }: the hide is spoiled
farlands-ask-herbs = Which herbs are you looking for?
farlands-work-shelved = 🔨 { $who } sets work aside until there is the place and the strength for it: { $item }
farlands-work-left = set aside, { $span } to go
