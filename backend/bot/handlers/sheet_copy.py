"""`/copy`: an imported character's numbers in one message, instead of a press and a reply for each."""

import re

from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.subjects import read_words
from rules.engine.language.phrases import Refusal
from rules.engine.steps.choices import Scalar
from rules.features.character_import.actions import FillForm


def copy(context: ChatContext, words: list[str]) -> None:
    campaign = context.campaign()
    sight = context.sight(campaign)
    lines = re.split(r"[,;\n]", context.incoming.body)
    pieces = [piece for line in lines if (piece := line.replace(":", " ").split())]
    first = read_words(sight, FillForm, pieces[0] if pieces else [])
    if len(pieces) < 2:
        context.begin(campaign, first)
        return
    actor = first.draft.get("actor")
    if actor is None:
        raise Refusal("actor-needed")
    name = sight.world.creatures[str(actor)].name.ru.split()
    read = [read_words(sight, FillForm, name + piece) for piece in pieces[1:]]
    # The name may stand alone, on the first line.
    if "field" in first.draft:
        read.insert(0, first)
    values: dict[str, Scalar] = {}
    for progress in read:
        if step := progress.step:
            raise Refusal("choice-missing", question=step.prompt)
        values[str(progress.draft["field"])] = progress.draft["value"]
    field, value = values.popitem()
    context.act(campaign, {**FillForm.draft(actor=actor, field=field, value=value), "more": values})
