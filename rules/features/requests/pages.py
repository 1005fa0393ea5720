"""The waiting page: every request for the GM, and a player's own for that player."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.engine.display.pages import Block, Button, Page, PageLink, Row, filled
from rules.engine.language.phrases import Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button
from rules.features.requests import gm_requests
from rules.features.requests.actions import DropRequest, title
from rules.features.requests.gm_requests import GmRequest
from rules.features.requests.topics import Watchlist, topic_of

KEY = "waiting"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    watchlists, topics = _watchlists(sight), [topic_of(sight, r.topic) for r in _queue(sight)]
    lasting = [due for watchlist in watchlists for due in watchlist.due(sight)]
    lasting += [topic.title for topic in topics if not topic.lapses]
    every = [topic.title for topic in topics if topic.lapses] + lasting
    if every or any(watchlist.rows(sight) for watchlist in watchlists):
        # A request that lapses is one of the table's waits, and the GM is called to it as such.
        is_due, alert = sight.viewer.gm and bool(every), _summary(lasting)
        yield PageLink(KEY, say("page-waiting"), "inbox", _summary(every), is_due, alert)


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    blocks = filled(
        Block(parts=[_row(sight, request) for request in _queue(sight)]),
        *(Block(watchlist.title, watchlist.rows(sight)) for watchlist in _watchlists(sight)),
    )
    return Page(say("page-waiting"), blocks, "" if blocks else say("no-gm-requests"))


def withdraw_button(request: GmRequest) -> Button:
    return button(DropRequest, say("gm-request-withdraw"), question=request.id, sure=True)


def _queue(sight: AnySight) -> list[GmRequest]:
    return [request for request in gm_requests.waiting(sight) if sight.viewer.controls(request.creature)]


def _watchlists(sight: AnySight) -> list[Watchlist]:
    return list(sight.ruleset.extensions(Watchlist)) if sight.viewer.gm else []


def _summary(titles: Sequence[Value]) -> Value:
    distinct = [each for place, each in enumerate(titles) if each not in titles[:place]]
    return say("gm-requests-counted", count=len(titles), topics=joined(*distinct)) if titles else ""


def _row(sight: AnySight, request: GmRequest) -> Row:
    topic = topic_of(sight, request.topic)
    note = (
        joined(request.prompt, topic.note(sight, request), separator="\n") if topic.note else request.prompt
    )
    buttons = answer_buttons(sight, request) if sight.viewer.gm else [withdraw_button(request)]
    opens = topic.page.format(creature=request.creature)
    return Row(title(sight, request), note=note, buttons=buttons, page=opens)


def answer_buttons(sight: AnySight, request: GmRequest) -> list[Button]:
    topic, buttons = topic_of(sight, request.topic), list[Button]()
    for decision in topic.decisions:
        draft = decision.draft(**{decision.named_by: request.id})
        refusal = decision.obstacle(sight, request)
        if decision.button or refusal:
            buttons.append(Button(say(decision.button or decision.label), draft, refusal=refusal))
        else:
            step = next(decision.blank().ask(sight, request))
            buttons += [
                Button(o.label, {**draft, step.field: o.value}, refusal=o.refusal) for o in step.options
            ]
    if topic.has_usual_answer and not buttons[0].refusal:
        buttons[0] = replace(buttons[0], primary=True)
    return buttons
