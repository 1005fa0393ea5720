## The reference. Combinations, effects and states are described in their own data files.

trepet-rule-combination = { $size ->
        [1] Single
        [2] Double
        [3] Triple
        [4] Quadruple
        [5] Super
       *[6] Group
    } combination: { $effects }.
trepet-rule-found-in = Combinations: { $combinations }
trepet-rule-list = List of combinations
trepet-rule-list-text = The order of the dice matters, and there are no combinations but these:
trepet-rule-class = Dice: { $dice }. ME: { $mana }. Extra WP on each body part: { $toughness }.
trepet-rule-places = Hit locations
trepet-rule-least = a blow of { $least }+
trepet-rule-bonus = +{ $bonus } damage
trepet-rule-injury = a wound of { $least }+: { $injury }
trepet-rule-dice = Dice
trepet-rule-dice-text = A turn starts with a roll of all personal dice and the dice of held and worn items. Faces 1–3 are usually lucky. Lucky dice make as many combinations as they can; their order matters, and each is spent once.
trepet-rule-reroll = Reroll
trepet-rule-reroll-text = Each turn, one unspent personal die and one unspent item die may be rerolled. Preparation adds rerolls, and head wounds take them away.
trepet-rule-check = Check
trepet-rule-check-text = The GM names the dice, and all must be lucky. An item used off-label rolls with a Quality of at most 3, or 1.
trepet-rule-initiative = Initiative
trepet-rule-initiative-text = The sum of all personal dice, once a battle. Heroes win ties. An ambushed side goes second for the whole battle.
trepet-rule-waiting = Waiting
trepet-rule-waiting-text = Before moving or playing a combination, a fighter may put off the turn to the end of the round: /wait. The dice stay as they fell. The next round keeps the usual order.
trepet-rule-group = Group combinations
trepet-rule-group-text = Unspent lucky dice are saved by themselves until the round ends. An ally who acts later takes one half of the combination from them and supplies the other.
trepet-rule-movement = Movement
trepet-rule-movement-text = A step in one of four directions costs 1 MP, or 2 onto rough ground, and any turn costs 1. A step keeps the facing. MP may be spent between combinations.
trepet-rule-zone = Personal zone
trepet-rule-zone-text = The three cells in front of a creature. When an enemy steps out of them, the owner rolls with no rerolls and plays one combination against it. Standing choice: /zone
trepet-rule-cover = Cover
trepet-rule-cover-text = Full cover on the line of a blow forbids the attack. Partial cover on that line and next to the target hides legs and feet.
trepet-rule-armour = Armour
trepet-rule-armour-text = Comes off the damage after defence and is never drained. The best piece on the part counts: its level plus its extra against the damage type. Unarmed blows are blunt.
trepet-rule-heft = Heft
trepet-rule-heft-text = Which combinations an item's die may join: 1 any; 2 all but group ones; 3 up to four dice; 4 up to three; 5 up to two; 6 singles; 7 none.
trepet-rule-quality = Quality
trepet-rule-quality-text = The highest lucky face on an item's die.
trepet-rule-wear = Wear
trepet-rule-wear-text = The lowest lucky face on an item's die: 1 when new. The GM sets the wear. A potion or a medicine whose die is unlucky is wasted.
trepet-rule-wounds = Wounds
trepet-rule-wounds-text = Losing a quarter, half and three quarters of a part's WP is a Bruise, a Fracture and a Trauma: −1, −2, −3 to damage (arm) or MP (leg). The head and torso lose 1 more WP per tier. The head costs rerolls, or with a Trauma the Mental and Social dice.
trepet-rule-pain = Pain
trepet-rule-pain-text = Equals the WP lost in the worst wound, plus 1 for every 4 lost elsewhere. Only a wound to a vital part takes it past 9. Each even level is −1 damage, each odd one −1 defence gained. Agony from 6: harms are half as strong again. From 8, a faint on 4+ on a d6. Death at 10.
trepet-rule-death = Death
trepet-rule-death-text = A body part at 0 WP is lost, which for the head or torso is death. The GM confirms a hero's death. With the Mercy option, which is on by default, a conscious hero is knocked out instead.
trepet-rule-energy = Magic energy
trepet-rule-energy-text = A mage has 10 ME and regains 2 a minute, 4 when meditating, and in battle 1 every three rounds. A place of power on the map gives ME at once, in battle for 1 MP, and fills again at midnight.
trepet-rule-inventory = Inventory
trepet-rule-inventory-text = In battle, things in the quick slots are free to take. Opening the backpack, a roll or a carrier's load takes a whole turn. A carrier travels with the party, and storage stays on its cell. Over the comfortable load (20 kg by default), Physical and Defence lose a face; over the greatest (40 kg) nothing more can be carried.
trepet-rule-things = Kinds of things
trepet-rule-things-text = Gear is for attack (melee, ranged or both), for defence (armour and shields) or auxiliary (tools, components, modifications, artefacts, ammunition and containers). The rest is provisions, medicines, writings, preparations, ingredients and sundries. Anything gives a die for checks.
trepet-rule-foes = Foes
trepet-rule-foes-text = A beast is predictable, and uses only instinct and the ground. A person adds gear and sometimes surprises; a monster often does. Dice alone are not enough: study a foe, and bring what takes away its strengths.
