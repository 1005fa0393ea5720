action-light = Light
action-light-help = Set the map's light
action-light-usage = /light dark
ask-light = How is the map lit?
light-bright = Bright
light-dim = Dim
light-dark = Dark
light-set = 💡 Light: { $light }

action-lamp = Lamps
action-lamp-help = Put a light on the map, or take it away
action-lamp-usage = /lamp brazier E9
ask-lamp = Which light? A candle reaches 2 cells, a torch 4 and a brazier 8.
lamp-torch = Torch
lamp-candle = Candle
lamp-brazier = Brazier
lamp-remove = Remove
lamps-placed = 🕯 { $lamp }: { $cells }{ $light ->
        [bright] . The map is bright, so this will matter only after /light dark.
       *[other] {""}
    }
lamps-removed = Lamps removed: { $cells }
no-lamp = There is no lamp on { $cells }.
too-many-lamps = A map holds at most { $limit } lamps. To light it all, use /light.
lamp-mark = Lamp

action-sight = Sight
action-sight-help = Choose whether the party's sight lifts the fog
action-sight-usage = /sight on
ask-sight = Who lifts the fog?
sight-on = The party's sight
sight-off = Only the GM
ask-sure-sight-on = Turn sight on? The fog will lift at once from all that the party can see, and creatures out of its sight will be hidden.
ask-sure-sight-off = Turn sight off? The players will see every creature on explored ground, except those that you have hidden.
sight-turned-on = 👁 From now on the fog lifts from whatever the party sees.
sight-turned-off = 🌫 From now on only the GM lifts the fog.
