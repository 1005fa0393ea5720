"""A correction is a new entry that says what has changed and why. Later actions stay."""

from collections.abc import Callable, Sequence

from backend.store.campaign.requests import Request
from backend.table.corrections.numbers import Number, Numbers, whose
from backend.table.corrections.past import Past
from backend.table.corrections.timeline import Timeline
from backend.table.history.post_edits import POSTS
from backend.table.history.undo import gist, headline, news_of
from rules.engine.combat import turns
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.play import AnyPlay, Event
from rules.engine.referee import rolls
from rules.engine.referee.referee import Referee
from rules.engine.state.rulings import Bonus, Verdict
from rules.features.overruling import differences, merges
from rules.features.story.post_text import ROLLED


def renumber(play: AnyPlay, numbers: Numbers, number: Number, size: int, reason: Value) -> Request:
    past, creature = numbers.past, play.find(number.creature)

    def tell(timeline: Timeline) -> None:
        both = joined(number.shown(), number.shown(size), separator=" → ")
        sizes = number.told(creature, both, say("corrected-unseen"))
        way = "loss" if number.sign < 0 else "gain"
        if number.source == "dealt" or number.field.key in {amount.field for amount in timeline.own.amounts}:
            way = "damage" if number.sign < 0 else "healing"
        if number.source == "quantity" or number.value is not None:
            way = "quantity" if number.value is None else "value"
        if creature is None:
            play.tell("corrected-number", whose=whose(None, number), way=way, sizes=sizes)
        else:
            with differences.of(play, creature, _confidants(past)), play.secretly(creature.hidden):
                play.tell("corrected-number", whose=whose(creature, number), way=way, sizes=sizes)
        play.events += timeline.unheard(timeline.own, past.kept, retold=play.hooks(Referee).damage_events)

    is_running = creature is None or number.field.key in play.hooks(Referee).running_fields(play, creature)
    request = numbers.corrected(number, size)
    return _correct(play, past, request, reason, tell, must_change=not is_running, number=number)


def _line_of(past: Past, number: Number) -> Event | None:
    """Where the entry tells of this creature, if it began with another or with another part of the body."""
    creature, first = past.before.creatures.get(number.creature), headline(past.entry)
    if creature is None or first is None:
        return None
    heard = (e for e in past.entry.events if not e.gm_only or not past.entry.is_public)
    naming = [event for event in heard if creature.name in event.phrase.values.values()]
    exact = (event for event in naming if number.field.label in event.phrase.values.values())
    line = next(exact, None) or next(iter(naming), None)
    # What only the GM heard must not stand for an entry that players heard too.
    return line if line and (line.to or line.aside or not line.gm_only) else None


def cancel(play: AnyPlay, past: Past, reason: Value) -> Request:
    has_gone_on = not merges.is_untouched(play, past.left, past.before)
    if has_gone_on and merges.shape(past.left) != merges.shape(past.before):
        raise merges.Outdated(say("outdated-order"))
    numbers = Numbers(play, past)
    is_running = any(number.source == "dealt" or number.seen for number in numbers.all)
    reason = joined(say("amend-cancelled"), reason, separator=" · ")
    request = numbers.request.but(cancelled=True)
    return _correct(play, past, request, reason, lambda timeline: None, must_change=not is_running)


def overrule(play: AnyPlay, past: Past, place: int, ruling: Bonus | str, reason: Value) -> Request:
    """Add a bonus to one roll, or give it another tier."""
    roll, referee, numbers = past.request.casts[place], play.hooks(Referee), Numbers(play, past)
    if roll.kind in referee.turn_roll_kinds and _has_gone_on(past):
        raise merges.Outdated(say("outdated-order"))
    verdict = past.request.verdicts.get(roll.key, Verdict())
    if isinstance(ruling, Bonus):
        verdict = verdict.but(bonuses=(*verdict.bonuses, ruling))
        said: Value = rolls.shown(ruling)
    else:
        verdict = verdict.but(tier=ruling)
        said = joined(referee.tiers[roll.tier], referee.tiers[ruling], separator=" → ")

    def tell(timeline: Timeline) -> None:
        # A post is not told twice: its author may have reworded it since.
        events = timeline.own.events
        told = (e for e in events if past.entry.action not in POSTS or e.phrase.code in ROLLED)
        play.events += [e for e in told if e not in past.entry.events and e.phrase.code != "turn-began"]

    request = numbers.request.but(casts=(), verdicts={**past.request.verdicts, roll.key: verdict})
    return _correct(play, past, numbers.overruled(request), joined(said, reason, separator=" · "), tell)


def _has_gone_on(past: Past) -> bool:
    """Whether anyone in the entry's group has moved, fought or been asked anything since."""
    group = {f"creature:{c.id}" for c in past.left.creatures.values() if c.scene == past.scene}
    later = (k for k in past.standing[1:] if not (k.request and k.request.amends == past.entry.id))
    return any(key in group or key == f"scene:{past.scene}" for kept in later for key in kept.replaced)


def _correct(
    play: AnyPlay,
    past: Past,
    request: Request,
    reason: Value,
    tell: Callable[[Timeline], None],
    *,
    must_change: bool = False,
    number: Number | None = None,
) -> Request:
    if (question := play.blocking_question) and _has_gone_on(past):
        raise Refusal("question-first", question=question.prompt)
    before, timeline = play.world, Timeline(play, past, request)
    due = timeline.run()
    play.world = due.but(entered=play.world.entered)
    if must_change and play.world.but(entered=before.entered) == before:
        raise merges.Outdated(say("outdated-replaced"))
    merges.need_room(play, before)
    first, line = len(play.events), _line_of(past, number) if number else None
    play.tell("correction", reason=reason)
    if line or past.entry.is_public:
        play.tell("correction-of", what=gist(past.entry, line))
    else:
        play.events += news_of(past.entry, "correction-of")
    tell(timeline)
    play.events += timeline.news
    # The result is told as it will stand, such as with health cut to a lowered maximum.
    play.ruleset.settle(play)
    if number and (creature := play.find(number.creature)):
        with differences.of(play, creature, _confidants(past)), play.secretly(creature.hidden):
            differences.tell_if_same(play, before, creature, number.field.key)
    differences.tell(play, before, _confidants(past))
    changed = {c.scene for name, c in play.world.creatures.items() if before.creatures.get(name) != c}
    for scene in sorted(changed - {play.scene_id}):
        with play.within(scene):
            play.ruleset.settle(play)
            turns.settle(play)
    if not past.entry.is_public:
        play.events[first:] = _for_its_hearers(past, play.events[first:], line)
    rolls_now = request.casts if request.cancelled else tuple(timeline.own.rolls)
    return request.but(casts=rolls_now, rolls=dict(timeline.replayer.added), passed=tuple(timeline.passed))


def _confidants(past: Past) -> set[str]:
    """The creatures whose players alone heard what the entry did to each."""
    private = (event for event in past.entry.events if not event.aside)
    return set() if past.entry.is_public else {name for event in private for name in event.to}


def _for_its_hearers(past: Past, events: Sequence[Event], line: Event | None) -> list[Event]:
    """The correction of a secret entry, addressed only to those who heard that entry."""
    told = line or headline(past.entry)
    quoted, apart = (set(told.to), told.aside) if told else (set(), False)
    heard, kept = quoted | _confidants(past), []
    # One whose own part stays as it was is not told of another's.
    concerned = quoted | heard.intersection(name for event in events for name in event.to)
    for event in events:
        to = concerned if event.phrase.code in ("correction", "corrected-number") else quoted
        if event.gm_only:
            to = heard.intersection(event.to)
        aside = event.aside if event.gm_only else apart
        kept.append(event.but(gm_only=True, to=tuple(sorted(to)), aside=aside))
    return kept
