"""A command that says «втайне» is done in secret, and the word never becomes a public name or label."""

import re
from collections.abc import Sequence
from dataclasses import replace

from backend.bot.incoming.subjects import read_words
from backend.table.input.answers import Doubt, spellings
from rules.engine.action import Action, GmAction
from rules.engine.language.phrases import Refusal
from rules.engine.scene.placement import sides
from rules.engine.sight import AnySight
from rules.engine.steps import gm_notes
from rules.engine.steps.choices import Draft
from rules.engine.steps.offers import Progress, walk
from rules.features.creatures.actions import AddNpc
from rules.features.creatures.each import Each
from rules.features.gear.loot import Loot

_SECRETLY = r"\(?(?:тайно|в ?тайне|секретно|по секрету|secretly|in secret|privately)\)?"
#: First, last, or after a name: in the middle of a text it is prose.
_IN_COMMAND = re.compile(rf"^(?P<name>\S+ )?{_SECRETLY} |,? {_SECRETLY}$|^{_SECRETLY}$", re.IGNORECASE)
#: In place of a roll's label: «d20 крадусь тайно» says how the character moves.
_IN_ROLL = re.compile(rf"^{_SECRETLY}\s+(?=\S*\d)|(?<=\d),?\s+(?:{_SECRETLY}|secret)$", re.IGNORECASE)


def hidden_roll(typed: str) -> str:
    """The roll without the word, if it is meant for the GM alone."""
    rest = _IN_ROLL.sub("", typed)
    return rest if rest != typed or gm_notes.has_note(typed, by_gm=False) else ""


def read_secret(sight: AnySight, action_type: type[Action], words: Sequence[str]) -> Progress | None:
    """The GM's command as an action in secret, if it asks for that."""
    if not (issubclass(action_type, GmAction) and (action_type.subject or action_type in (AddNpc, Loot))):
        return None
    action_type.authorise(sight)
    typed, subject = " ".join(words), action_type.subject
    rest = _IN_COMMAND.sub(lambda found: found["name"] or "", typed, count=1)
    is_doubtful = rest == typed and typed.lower().endswith(" secret")
    if (rest == typed and not is_doubtful) or _is_listed(sight, action_type, words):
        return None
    if is_doubtful:
        raise Refusal("secrecy-doubtful", text=words[-1])
    if action_type is AddNpc:
        return read_words(sight, action_type, [*rest.split(), "hidden"] if rest else [])
    if action_type is Loot:
        raise Refusal("loot-is-open")
    if not sight.viewer.knows_secrets:
        raise Refusal("secret-in-public")

    def secret(draft: Draft) -> Draft:
        fields = {**draft, "action": action_type.type_name(), "secret": True}
        if whom := fields.pop(subject, ""):
            crowd = next((members for side, members in sides(sight).items() if side == whom), None)
            fields["creatures"] = " ".join(creature.id for creature in crowd) if crowd else whom
        return fields

    try:
        return walk(sight, Each, secret(read_words(sight, action_type, rest.split()).draft))
    except Doubt as doubt:
        asked = doubt.question
        assert asked.step
        step = replace(asked.step, options=[replace(o, also=secret(o.also)) for o in asked.step.options])
        doubt.question = replace(asked, action_type=Each, draft=secret(asked.draft), step=step)
        raise


def _is_listed(sight: AnySight, action_type: type[Action], words: Sequence[str]) -> bool:
    """Whether the word names one of the action's own options, such as who rolls a called check."""
    try:
        made = read_words(sight, action_type, words).made
    except Refusal:
        return False
    chosen = (o for step, option in made for o in step.options if o.value == option.value)
    names = (name for option in chosen for name in spellings(option, sight.viewer.knows_secrets))
    return any(re.search(rf"\b(?:{_SECRETLY}|secret)\b", name, re.IGNORECASE) for name in names)
