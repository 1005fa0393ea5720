## Weapons, what they shoot, and what is fitted to them

trepet-weapon-too-heavy = { $item }: Heft { $heft } keeps it out of this combination, and without it the blow falls short.
trepet-no-ammunition = { $weapon } needs { $kind }, and there are none. Draw another weapon (/equip), or ask the GM for some (/give).
trepet-ammunition-packed = { $weapon }: the { $kind } are not at hand. Opening the backpack or a mixed quiver takes a turn: /unpack
trepet-last-shot = 🏹 { $who } has no more at hand: { $item }.
trepet-thrown = 🎯 { $who } throws: { $item }. It lies at { $cell }.
trepet-thrown-gist = lets the weapon fly ({ $item })
trepet-by-throw = thrown
trepet-holds-arrows = arrows
trepet-holds-bolts = bolts
trepet-item-shoots = shoots { $kind }
trepet-item-thrown = throwing range { $cells }
trepet-item-fitted = fitted: { $name }
trepet-brew-shoots = Shoots
trepet-brew-thrown = Throwing range
trepet-brew-form-arrows = Arrows
trepet-brew-form-bolts = Bolts
trepet-action-modify = 🧩 Fit a modification
trepet-action-modify-help = Fit a modification to a weapon or armour
trepet-action-modify-usage = /modify Steel plates Leather jerkin
trepet-ask-modified = Fit it to what? It cannot be taken off.
trepet-nothing-to-modify = { $item }: you have no weapon or armour that it suits.
trepet-modified-already = { $item } already has its one modification: { $modification }.
trepet-modified = 🧩 { $who } modifies: { $item } + { $modification }

## Reach and areas

trepet-blind = { $cause }: only an adjacent enemy can be the target.
trepet-place-unseen = { $place }: the blind cannot aim so finely.
trepet-not-swapped = { $who } and { $target } are too far apart to trade places.
trepet-parts-arms = Both arms
trepet-parts-legs = Both legs
trepet-parts-upper = Above the waist
trepet-ask-shape = In what shape?
trepet-shape-around = All around
trepet-shape-from = ahead of { $who }, who is not hurt
trepet-shape-empty = { $who }: nobody stands in that area.

## Room on the body

trepet-slot-full = { $item }: a quick slot takes { $most } at most. Put the rest in a container or the backpack.
trepet-worn-enough = { $item }: no more than { $most } can be worn.
trepet-depot-left-behind = { $depot } stands at { $cell }: get next to it first.

trepet-all-allies = All allies in range
trepet-backpack-depths = The bottom of the backpack
trepet-item-litres = a backpack of { $litres } l
trepet-item-suits = on top lie: { $kinds }; the rest takes another turn
trepet-backpack-not-emptied = { $item }: take things out first. Without it only { $litres } l fit.
trepet-coins-packed = The money is in the backpack. In a fight, open it first (/unpack) or wear a coin case.
trepet-brew-litres = Backpack's volume, l
trepet-brew-litres-about = Worn, it replaces the plain backpack.
trepet-brew-suits = What the backpack suits
