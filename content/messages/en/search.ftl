command-find-help = Find an action, page, creature, item or rule
command-find-usage = /find stairs
find-needs-words = Say what to look for: /find stairs
page-find = Search
find-lead = Type a word in English or Russian, in any form: an action, a page, a note, a creature, an item or a rule.
found-nothing = Nothing by that name. Try a shorter word, or another one.
found-actions = Actions
found-pages = Pages
found-creatures = Creatures
found-items = Items
found-rules = Rules
found-in-bestiary = From the bestiary

## The groups of long lists

item-group-weapons = Weapons
item-group-armour = Armour and clothes
item-group-remedies = Potions and remedies
item-group-food = Food and drink
item-group-tools = Tools and kit
item-group-materials = Materials
item-group-other = Other
bestiary-group-armed = With gear
bestiary-group-beasts = Beasts and monsters
bestiary-group-own = Homebrew
field-group-main = Main
field-group-body = Body
field-group-states = States
field-group-parameters = Parameters
field-group-dice = Dice
field-group-skills = Skills
field-group-derived = Derived numbers
