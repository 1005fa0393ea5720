"""`/copy`: a veteran's numbers in one message, where the form would take a press and a reply for each."""

import re

from backend.bot.typed import read_words
from backend.bot.visit import Visit
from rules.core.choices import Scalar
from rules.core.phrases import Refusal
from rules.core.veterans.actions import FillForm


def copy(visit: Visit, words: list[str]) -> None:
    campaign = visit.campaign()
    sight = campaign.sight(visit.viewer(campaign))
    lines = re.split(r"[,;\n]", visit.heard.body)
    pieces = [piece for line in lines if (piece := line.replace(":", " ").split())]
    first = read_words(sight, FillForm, pieces[0] if pieces else [])
    if len(pieces) < 2:
        visit.begin(campaign, first)
        return
    actor = first.draft.get("actor")
    if actor is None:
        raise Refusal("actor-needed")
    name = sight.world.creatures[str(actor)].name.ru.split()
    # The name may stand alone, on the first line.
    read = [first] * ("field" in first.draft) + [read_words(sight, FillForm, name + p) for p in pieces[1:]]
    values: dict[str, Scalar] = {}
    for progress in read:
        if step := progress.step:
            raise Refusal("choice-missing", question=step.prompt)
        values[str(progress.draft["field"])] = progress.draft["value"]
    field, value = values.popitem()
    visit.act(campaign, {"type": "fill_form", "actor": actor, "field": field, "value": value, "more": values})
