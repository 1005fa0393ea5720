"""A GM's rollback to an entry, and a player's take-back of one."""

from dataclasses import replace

from backend.store.campaign.campaigns import Member
from backend.store.campaign.log import Entry
from backend.table.corrections.past import Past
from backend.table.history.undo import Reversal, earliest, listed, news_of
from backend.table.history.withdrawal import NOTICES
from rules.engine.action import TurnAction
from rules.engine.language.phrases import Refusal, Secret, joined, say
from rules.engine.play import Event
from rules.engine.sight import Viewer
from rules.engine.state.world import EnteredDice
from rules.engine.steps.choices import Forbidden, Stale
from rules.features.overruling.revelations import has_rolled

MOST_KEPT = 500
_LISTED = 8


def dice_since(past: Past) -> list[tuple[int, int]]:
    return [(die.faces, die.face) for kept in past.onward for die in kept.dice]


def rollback(past: Past, *, keep_dice: bool) -> Reversal:
    going = past.onward
    entries, images = [kept.entry for kept in going], earliest(going)
    images["dice"] = _dice_after(past, keep=keep_dice).model_dump(mode="json")
    heard = [entry for entry in entries if entry.is_public]
    unheard = [entry for entry in entries if not entry.is_public][:_LISTED]
    events = [event for entry in unheard for event in news_of(entry, "undone")]
    rolled = any(kept.dice for kept in going if kept.entry.is_public or not heard)
    note = say("rolled-back-dice") if keep_dice and rolled else ""
    head = say("rolled-back", count=len(heard or entries), entries=listed(heard, _LISTED), dice=note)
    return Reversal(tuple(reversed(entries)), images, (Event(phrase=head, gm_only=not heard), *events))


def _dice_after(past: Past, *, keep: bool) -> EnteredDice:
    waiting = past.now.entered
    rolled = dice_since(past) if keep else []
    if not rolled and waiting.kept_for in past.elsewhere:
        return waiting
    faces = (*rolled, *waiting.kept)[:MOST_KEPT] if keep else ()
    is_shared = not (faces and past.elsewhere) or (waiting.kept and waiting.kept_for != past.scene)
    return waiting.but(kept=faces, kept_for="" if is_shared else past.scene)


def preview(past: Past) -> Secret:
    entries = [kept.entry for kept in past.onward]
    whole, seen = (
        joined(say("ask-rollback", count=len(going)), listed(going, _LISTED), separator="\n")
        for going in (entries, [entry for entry in entries if entry.is_public])
    )
    # Said whether there are any or not, so that it betrays none.
    return Secret(secret=whole, otherwise=joined(seen, say("rollback-takes-secrets"), separator="\n"))


def take_back(past: Past, by: Member, viewer: Viewer) -> Reversal:
    entry, touched, own = past.entry, past.kept.replaced.keys(), viewer.creatures
    if entry.user_id != by.user_id:
        raise Forbidden("take-back-not-yours")
    later = past.standing[1:]
    known = (kept for kept in later if kept.is_known_in_group or not viewer.in_public)
    if any(kept.entry.user_id == by.user_id for kept in known):
        raise Stale("take-back-not-last")
    if entry.retractable is None:
        raise Refusal("take-back-unknown")
    if not entry.retractable:
        rolled = has_rolled(past.request.casts, len(past.kept.dice), past.request.viewer.creatures)
        raise Refusal("take-back-rolled" if rolled else "take-back-revealed")
    lasting = (kept for kept in past.later if kept in later or _stays(kept.entry))
    if any(not touched.isdisjoint(kept.replaced) for kept in lasting):
        raise Stale("take-back-overtaken")
    action = past.ruleset.actions.get(entry.action)
    is_of_a_turn = action and issubclass(action, TurnAction)
    if (is_of_a_turn and _has_play_gone_on(past, own)) or _is_way_back_shut(past):
        raise Stale("take-back-overtaken")
    told = news_of(entry, "taken-back", player=by.name)
    return replace(Reversal.of([past.kept], past.now.entered), events=tuple(told))


def _stays(entry: Entry) -> bool:
    """Whether the entry changed the table itself, which is never undone."""
    return not entry.can_undo and not entry.undone_by and entry.action not in NOTICES


def _has_play_gone_on(past: Past, own: frozenset[str]) -> bool:
    """Anyone in that scene may have acted on where the creature stood, without touching it."""
    creatures = [past.left.creatures.get(key.removeprefix("creature:")) for key in past.kept.replaced]
    scenes = {c.scene for c in creatures if c} | {key.removeprefix("scene:") for key in past.kept.replaced}
    names = {f"scene:{scene}" for scene in scenes}
    names |= {f"creature:{c.id}" for c in past.now.creatures.values() if c.scene in scenes}
    # A refusal must not be the only sign of what the GM did in secret.
    heard = (kept for kept in past.standing[1:] if kept.entry.is_heard_by(own))
    return any(not names.isdisjoint(kept.replaced) for kept in heard)


def _is_way_back_shut(past: Past) -> bool:
    """Whether a wall or a creature has since come to a cell that the action left."""
    for name, was in past.before.creatures.items():
        now, ground = past.now.creatures.get(name), past.now.maps.get(was.scene)
        if now and ground and f"creature:{name}" in past.kept.replaced and now.cell != was.cell:
            then, today = (
                {c.id for c in world.creatures.values() if (c.scene, c.cell) == (was.scene, was.cell)}
                for world in (past.left, past.now)
            )
            if today - then or not ground.is_open(was.cell):
                return True
    return False
