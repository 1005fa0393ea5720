## The glossary: «TERM — what it stands for», and its `-text` in plain words.

trepet-glossary-wounds = WP — wound points
trepet-glossary-wounds-text = How much more damage a body part can take. Each part has its own. At zero the part is lost, which for the head or torso is death.
trepet-glossary-movement = MP — movement points
trepet-glossary-movement-text = The steps and turns that are left to you this turn. They come back in the next.
trepet-glossary-energy = ME — magic energy
trepet-glossary-energy-text = It pays for combinations with the Magic die, and comes back by itself with time.
trepet-glossary-experience = XP — experience points
trepet-glossary-experience-text = The GM gives them for what you live through, and you spend them on your character.
trepet-glossary-attack = A — the Attack die
trepet-glossary-attack-text = { trepet-lucky-faces }
trepet-glossary-defence = D — the Defence die
trepet-glossary-defence-text = { trepet-lucky-faces }
trepet-glossary-physical = P — the Physical die
trepet-glossary-physical-text = { trepet-lucky-faces }
trepet-glossary-mental = M — the Mental die
trepet-glossary-mental-text = { trepet-lucky-faces }
trepet-glossary-social = S — the Social die
trepet-glossary-social-text = { trepet-lucky-faces }
trepet-glossary-magic = Mag — the Magic die
trepet-glossary-magic-text = { trepet-lucky-faces }
trepet-glossary-die = d6 — an ordinary six-sided die
trepet-glossary-die-text = The bot rolls it when chance decides something, such as whether pain makes you faint.
trepet-glossary-facing = Facing — the way you are turned
trepet-glossary-facing-text = North is the top of the map. The three cells before you are your personal zone. A step keeps your facing, and turning costs one movement point.
trepet-facing-now = Facing: { $way }
trepet-lucky-faces = Low is good: faces 1–3 are usually lucky (✓). Lucky dice make combinations, and a plus between letters shows their order.

trepet-tips =
    Your dice are already rolled. Low is good: 1–3 are usually lucky.
    Lucky dice make blows. “Strike” picks the best one.
    You can reroll an unlucky die. When you are done, press “End turn”.
