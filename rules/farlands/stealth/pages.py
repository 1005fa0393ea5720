"""Who is hiding, and for the GM who has noticed them."""

from rules.engine.display.pages import Block, Button, Page, PageLink, Row
from rules.engine.language.phrases import joined, say
from rules.farlands.display.buttons import button, filled, plain
from rules.farlands.display.tokens import dotted
from rules.farlands.state import Fighter, GameSight
from rules.farlands.stealth import actions, sneaks, stealth_rolls
from rules.farlands.stealth.sneaks import Prowl

_TITLE = say("farlands-page-stealth")


def link(sight: GameSight) -> PageLink:
    names = [hider.name for hider, _ in sneaks.prowling(sight)]
    summary = say("farlands-hiding-now", who=joined(*names)) if names else say("farlands-stealth-about")
    waits = (
        sight.viewer.gm and not sight.in_fight and any(found.of_party for _, found in sneaks.prowling(sight))
    )
    return PageLink("stealth", _TITLE, "eye-off", summary, waits)


def _alertness(observer: Fighter) -> Button:
    """The next of calm, watchful and alarmed."""
    if observer.status("alarmed"):
        return plain("calm", "status", creature=observer.id, status="alarmed", rounds="off")
    key = "alarmed" if observer.status("watchful") else "watchful"
    return plain(key, "status", creature=observer.id, status=key, rounds="lasting")


def _hider(sight: GameSight, hider: Fighter, found: Prowl) -> Block:
    rows = [
        Row(
            observer.name,
            stealth_rolls.verdict(found, observer),
            dotted(
                sighting.working,
                say("farlands-by-the-gm") if sighting.total and sighting.ruled is not None else "",
            ),
            [plain("overturn", "sighting", creature=hider.id, observer=observer.id), _alertness(observer)],
        )
        for observer in sight.creatures
        if (sighting := found.sightings.get(observer.id))
    ]
    title = dotted(
        hider.name, say("farlands-stealth-of", bonus=found.total), say(f"farlands-pace-{found.pace}")
    )
    if not sight.viewer.controls(hider.id):
        return Block(parts=[Row(title)])
    buttons = [plain("come-out", "come_out", actor=hider.id)]
    if sight.viewer.gm and not sight.in_fight:
        buttons.append(button(sight, "distracted", "sneak", actor=hider.id, distracted=True))
    note = "" if rows else say("farlands-no-observers" if sight.viewer.knows_secrets else "farlands-gm-knows")
    return Block(title, rows, note, buttons)


def _ambushes(sight: GameSight) -> Block:
    rows = []
    for side in actions.sides_hiding(sight):
        caught = [foe.name for foe in actions.surprised_by(sight, side)]
        exposed = [
            c.name for c in sight.creatures if c.side == side and not c.dead and not sight.record(Prowl, c.id)
        ]
        note = joined(
            say("farlands-will-be-surprised", who=joined(*caught))
            if caught
            else say("farlands-nobody-surprised"),
            say("farlands-not-sneaking", who=joined(*exposed)) if exposed else "",
            separator="\n",
        )
        rows.append(
            Row(
                say(f"farlands-ambush-of-{side}"),
                note=note,
                buttons=[button(sight, "ambush", "ambush", primary=True, side=side)],
            )
        )
    return Block(parts=rows)


def page(sight: GameSight, me: Fighter | None) -> Page:
    again = me is not None and sight.record(Prowl, me.id) is not None
    own = (
        [button(sight, "sneak-again" if again else "sneak", "sneak", primary=not again, actor=me.id)]
        if me
        else []
    )
    anyone = [button(sight, "sneak-for", "sneak")] * sight.viewer.gm
    blocks = filled(
        _ambushes(sight) if sight.viewer.knows_secrets and not sight.in_fight else Block(),
        *(_hider(sight, hider, found) for hider, found in sneaks.prowling(sight)),
        Block(buttons=anyone or own),
    )
    return Page(_TITLE, blocks, "" if sneaks.prowling(sight) else say("farlands-stealth-about"))
