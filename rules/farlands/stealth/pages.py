"""Who is hiding, and for the GM who has noticed them."""

from rules.engine.display.pages import Block, Button, FormField, Page, PageLink, Row, filled
from rules.engine.language.phrases import dotted, joined, say
from rules.engine.steps.buttons import button, checked
from rules.farlands.camp import sites
from rules.farlands.character.actions.statuses import SetStatus
from rules.farlands.state import Fighter, GameSight
from rules.farlands.stealth import actions, sneaks, stealth_rolls
from rules.farlands.stealth.actions import Ambush, ComeOut, RuleOnSighting, SetNoise, Sneak
from rules.farlands.stealth.sneaks import Prowl

_TITLE = say("farlands-page-stealth")


def links(sight: GameSight, creature: Fighter | None) -> list[PageLink]:
    hiders = sneaks.prowling(sight)
    names = [hider.name for hider, _ in hiders]
    summary = say("farlands-hiding-now", who=joined(*names)) if names else say("farlands-stealth-about")
    waits = sight.viewer.gm and not sight.in_fight and any(found.of_party for _, found in hiders)
    return [PageLink("stealth", _TITLE, "eye-off", summary, waits)]


def _alertness(observer: Fighter) -> Button:
    """A button that moves the observer on from calm to watchful, to alarmed, and back to calm."""
    if observer.status("alarmed"):
        label = say("farlands-button-calm")
        return button(SetStatus, label, creature=observer.id, status="alarmed", rounds="off")
    key = "alarmed" if observer.status("watchful") else "watchful"
    label = say(f"farlands-button-{key}")
    return button(SetStatus, label, creature=observer.id, status=key, rounds="lasting")


def _hider(sight: GameSight, hider: Fighter, found: Prowl) -> Block:
    overturn = say("farlands-button-overturn")
    rows = []
    for observer in sight.creatures:
        if sighting := found.sightings.get(observer.id):
            ruled = say("farlands-by-the-gm") if sighting.total and sighting.ruled is not None else ""
            turn = button(RuleOnSighting, overturn, creature=hider.id, observer=observer.id)
            verdict, note = stealth_rolls.verdict(found, observer), dotted(sighting.working, ruled)
            rows.append(Row(observer.name, verdict, note, [turn, _alertness(observer)]))
    pace = say(f"farlands-pace-{found.pace}")
    title = dotted(hider.name, say("farlands-stealth-of", bonus=found.total), pace)
    if not sight.viewer.controls(hider.id):
        return Block(parts=[Row(title)])
    buttons = [button(ComeOut, say("farlands-button-come-out"), actor=hider.id)]
    if sight.viewer.gm and not sight.in_fight:
        again = button(Sneak, say("farlands-button-distracted"), actor=hider.id, distracted=True)
        buttons.append(checked(sight, again))
    why_empty = say("farlands-no-observers" if sight.viewer.knows_secrets else "farlands-gm-knows")
    return Block(title, rows, "" if rows else why_empty, buttons)


def _ambushes(sight: GameSight) -> Block:
    rows = []
    for side in actions.sides_hiding(sight):
        caught = [foe.name for foe in actions.surprised_by(sight, side)]
        members = (c for c in sight.creatures if c.side == side and not c.dead)
        exposed = [c.name for c in members if not sight.record(Prowl, c.id)]
        outcome = say("farlands-nobody-surprised")
        if caught:
            outcome = say("farlands-will-be-surprised", who=joined(*caught))
        warning = say("farlands-not-sneaking", who=joined(*exposed)) if exposed else ""
        note = joined(outcome, warning, separator="\n")
        ambush = checked(sight, button(Ambush, say("farlands-button-ambush"), primary=True, side=side))
        rows.append(Row(say(f"farlands-ambush-of-{side}"), note=note, buttons=[ambush]))
    return Block(parts=rows)


def page(sight: GameSight, creature: Fighter | None, path: str) -> Page:
    buttons, settings = [], []
    if sight.viewer.gm:
        noise, choices = sites.site_of(sight).noise, actions.noise_options()
        settings.append(FormField(say("farlands-noise"), SetNoise.draft(), noise, choices=choices))
        buttons.append(checked(sight, button(Sneak, say("farlands-button-sneak-for"))))
    elif me := sites.in_party(creature):
        again = sight.record(Prowl, me.id) is not None
        label = say("farlands-button-sneak-again" if again else "farlands-button-sneak")
        buttons.append(checked(sight, button(Sneak, label, primary=not again, actor=me.id)))
    blocks = filled(
        _ambushes(sight) if sight.viewer.knows_secrets and not sight.in_fight else Block(),
        *(_hider(sight, hider, found) for hider, found in sneaks.prowling(sight)),
        Block(parts=settings, buttons=buttons),
    )
    return Page(_TITLE, blocks, "" if sneaks.prowling(sight) else say("farlands-stealth-about"))
