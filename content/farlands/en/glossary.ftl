## The glossary: «TERM — what it stands for», and its `-text` in plain words.

farlands-glossary-health = HP — health points
farlands-glossary-health-text = How much more damage you can take. At zero a character falls unconscious.
farlands-glossary-mana = MP — mana points
farlands-glossary-mana-text = They pay for spells and abilities.
farlands-glossary-defence = Defence — the number to hit
farlands-glossary-defence-text = What an attack roll must reach to hit with full force. The higher it is, the harder you are to hit.
farlands-glossary-absorption = Absorption — what armour stops
farlands-glossary-absorption-text = How much armour weakens a blow that has already landed. Each point removes one damage die.
farlands-glossary-difficulty = DC — difficulty class
farlands-glossary-difficulty-text = The number that a check must reach, with all its bonuses. The usual difficulty is 12.
farlands-glossary-level = Lvl — level
farlands-glossary-level-text = It grows with finished quests, and is added to attacks, defence and checks.
farlands-glossary-build = Bld — Build
farlands-glossary-build-text = Strength and sturdiness. The higher it is, the more damage dice a weapon rolls.
farlands-glossary-agility = Agi — Agility
farlands-glossary-agility-text = Quick and precise movement.
farlands-glossary-vitality = Vit — Vitality
farlands-glossary-vitality-text = Stamina, and your store of health.
farlands-glossary-resolve = Res — Resolve
farlands-glossary-resolve-text = Strength of will, and your store of mana.
farlands-glossary-intellect = Int — Intellect
farlands-glossary-intellect-text = Wits, learning and the power of spells.
farlands-glossary-perception = Per — Perception
farlands-glossary-perception-text = Keen senses and a good aim.
farlands-glossary-die = d20 — a die with 20 faces
farlands-glossary-die-text = The number after the letter is the die's faces, and the one before it is how many dice are rolled. 3d8 is three eight-sided dice. The bot rolls them.
farlands-glossary-main = Main — the chief action of a turn
farlands-glossary-main-text = One a turn. Use it to attack, cast a spell or move further.
farlands-glossary-extra = Extra — the second action of a turn
farlands-glossary-extra-text = One a turn. Use it to move, take aim or drink a potion. The Main action can be spent in its place.
farlands-glossary-full = Full action — one that takes the whole turn
farlands-glossary-full-text = It uses both the Main and the Extra action. Use it to run, charge or strike more often.
farlands-glossary-on-move = On the move — a small action in passing
farlands-glossary-on-move-text = Drawing a weapon or raising a shield, for example. A turn has as many as your Agility, and at least one.

farlands-tips =
    Press “Strike” to walk up to an enemy and attack.
    To hit, your roll must reach the enemy's Defence.
    Damage takes away health points (HP). When you are done, press “End turn”.
