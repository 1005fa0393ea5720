"""Improvising and correcting by real taps, in either game and language."""

from playwright.sync_api import expect

from rules.features.overruling import merges


def _health(venue, creature_id):
    """Of the torso, in a game that has one."""
    sight = venue.sight
    numbers = merges.numbers(sight, sight.world, creature_id)
    return numbers["health" if "health" in numbers else "torso"].value


def _standing_enemy(venue):
    sight = venue.sight
    return next(
        c.id for c in sight.creatures if c.side == "enemy" and not c.hidden and not sight.ruleset.is_out(c)
    )


def improvise_in_fight(venue, player, gm):
    """In that player's turn. The GM rules that it is free and deals a visible enemy 4 damage."""
    enemy = _standing_enemy(venue)
    before = _health(venue, enemy)
    player.tab("map")
    player.tap('#turn-actions .button:has([data-icon="ellipsis"])')
    player.tap('#panel-body [data-action="improvise"]')
    player.answer("опрокидываю жаровню")
    venue.settle()
    expect(player("#turn-actions .answer")).not_to_contain_class("primary")
    player.check("improvise-waiting")
    gm.tab("map")
    gm.tap("#turn-actions .answer")
    gm.check("improvise-cost")
    for value in ("free", "none", "hurt", enemy):
        gm.choose(value)
        gm.shot(f"improvise-after-{value if value != enemy else 'target'}")
    gm.answer(4)
    if gm("#panel-body .ticks").count():
        gm.choose("torso")
        gm.tap("#panel-body .confirm")
        gm.choose("none")
    gm.check("improvise-more")
    gm.choose("done")
    venue.settle()
    assert _health(venue, enemy) < before
    player.tab("log")
    expect(player.entry()).to_contain_text("опрокидываю жаровню")


def correct_old_mistake(venue, gm):
    """The GM takes 2 health by mistake, three more things happen, and the GM makes it 1 from the log."""
    victim = next(c.id for c in venue.sight.creatures if c.hero and _health(venue, c.id) > 2)
    before = _health(venue, victim)
    field = "health" if venue.sight.ruleset.name == "farlands" else "torso"
    venue.act("gm", "set", creature=victim, field=field, value=before - 2)
    for _ in range(3):
        venue.act("gm", "set", creature=victim, field="money", value="+1")
    money = venue.creature(victim).money
    gm.tab("log")
    gm.check("amend-log")
    gm.amend(3)
    gm.check("amend-menu")
    gm.choose("correct")
    gm.shot("amend-amount")
    gm.choose(before - 1)
    gm.shot("amend-reason")
    gm.answer("описка")
    venue.settle()
    expect(gm.entry()).to_contain_text("описка")
    expect(gm("#toast")).to_contain_text(f"{before - 2} → {before - 1}")
    expect(gm.entry(4)).to_contain_text(f"{before - 2} → {before - 1}")
    gm.check("amend-done")
    assert (_health(venue, victim), venue.creature(victim).money) == (before - 1, money)
