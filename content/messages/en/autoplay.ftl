action-autoplay = Autoplay: all turns
action-autoplay-help = Leave enemies' turns to their tactics, for a round or for the fight
action-autoplay-usage = /autoplay all round
ask-autoplay-who = Whose turns will tactics play?
ask-autoplay-span = For how long?
autoplay-nobody = Nobody's
autoplay-span-fight = For the fight
autoplay-span-round = For a round
autoplay-span-off = Turn off
autoplay-set = 🪄 { $who }: { $span ->
    [fight] autoplay until the fight ends
    [round] autoplay for one round
   *[off] autoplay is off
}.
autoplay-receipt = 🪄 { $span ->
    [fight] Autoplay is on: tactics play those turns until the fight ends. To stop: /autoplay off
    [round] Autoplay is on: tactics play those turns for one round.
   *[off] Autoplay is off: those turns wait for the GM again.
}
autoplay-on-fight = 🪄 Autoplay for the fight
autoplay-on-round = 🪄 Autoplay for a round
