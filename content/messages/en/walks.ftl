party-halted = ✋ The party stops, and waits for the GM.
hold-meeting = The party has stopped. In view: { $who }. { $advice }
wait-hold = The party waits for the GM
