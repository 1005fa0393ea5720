"""Looks for an action that opens others, such as making camp, in trials that are rolled back."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from backend.table.views import pages
from rules.engine.language.phrases import Refusal
from rules.engine.state.grid import STRAIGHT
from rules.engine.steps.choices import Option
from rules.engine.steps.offers import walk
from tests.backend.random_play import dicts_in

#: What is typed where a step has no options, in the order of trying.
TEXTS = ("Ключ", "2", "d6", "1h", "8x8", "C3")
_MOST_OPTIONS, _MOST_WAYS, _MOST_STEPS, _MOST_PAGES = 24, 30, 12, 4


class _RolledBack(Exception):
    pass


@dataclass
class Scout:
    table: object
    people: tuple
    #: The id of the player's hero, and that of an upload.
    hero: str
    picture: str = ""
    #: The outcomes that have been looked into.
    _seen: set = field(default_factory=set)

    def ways(self, campaign, person, draft):
        """Whole actions: the plainest, and then those that differ from it in one answer."""
        plainest = self._finished(campaign, person, draft)
        if plainest is None:
            return []
        forks = (
            {**option.also, **draft, step.field: option.value}
            for step, chosen in plainest.made
            for option in self._answers(campaign, step)[:_MOST_OPTIONS]
            if step.field not in draft
            and step.options
            and step.accepts != "cell"
            and option.value != chosen.value
        )
        others = (self._finished(campaign, person, fork) for fork in islice(forks, _MOST_WAYS))
        return [each.action for each in (plainest, *others) if each]

    def opens(self, campaign, person, action, wanted):
        """Whether one of the wanted types could be done after the action."""
        listeners, self.table.before_commit = self.table.before_commit, []
        found = False
        try:
            with suppress(Refusal, _RolledBack), self.table.db.transaction():
                change = self.table.act(campaign, person.id, action)
                outcome = self._outcome(change)
                # The tour needs its people to stay as they are.
                if outcome not in self._seen and _roles(change.after) == _roles(campaign):
                    self._seen.add(outcome)
                    found = any(self.openings(campaign, change.after, wanted))
                raise _RolledBack
        finally:
            self.table.before_commit = listeners
        return found

    def openings(self, before, after, wanted):
        """Gives the people and drafts by which the wanted types can now be done."""
        people = [person for person in self.people if person.id in after.members and after.row.is_open]
        has_news = (before.world.records, before.row) != (after.world.records, after.row)
        buttons = {person: self._buttons(before, after, person) if has_news else [] for person in people}
        for kind in wanted:
            for person in people:
                drafts = [draft for draft in buttons[person] if draft["type"] == kind]
                drafts += self._starts(after, person, kind)
                if draft := next((each for each in drafts[:3] if self._finished(after, person, each)), None):
                    yield person, draft

    def _starts(self, campaign, person, kind):
        action_type, sight = campaign.action_type(kind), campaign.sight(campaign.viewer(person.id))
        with suppress(Refusal):
            action_type.authorise(sight)
            return [{"type": kind, **draft} for draft in action_type.drafts(sight)] or [{"type": kind}]
        return []

    def _buttons(self, before, after, person):
        """The drafts on the pages whose links are new or have changed, and on a few behind them."""
        old, new = (
            (self.table, campaign, person.id, campaign.reader(person.id, "ru"), self.hero)
            for campaign in (before, after)
        )
        known = before.once(("links", person.id), lambda: pages.links(*old))
        keys, drafts = [link["key"] for link in pages.links(*new) if link not in known], []
        for key in islice(keys, _MOST_PAGES):
            parts = list(dicts_in(pages.page(*new, key)))
            keys += [inner for part in parts if (inner := part.get("page") or part.get("opens"))][-2:]
            drafts += [part["draft"] for part in parts if "type" in part.get("draft", ())]
        return drafts

    def _outcome(self, change):
        """Actions with the same outcome, such as gifts of two items, most likely open the same others."""
        worlds = (change.before.world, change.after.world)
        marks = {
            status.key for each in worlds[1].creatures.values() for status in getattr(each, "statuses", ())
        }
        hero = [world.creatures.get(self.hero) for world in worlds]
        events = frozenset(event.phrase.code for event in change.entry.events)
        return (
            change.before.stamp,
            events,
            frozenset(marks),
            hero[0] == hero[1],
            worlds[1].settings.model_dump_json(),
        )

    def _finished(self, campaign, person, draft):
        sight, fields = campaign.sight(campaign.viewer(person.id)), dict(draft)
        action_type = campaign.action_type(fields.pop("type"))
        for attempt in range(len(TEXTS)):
            asked = []

            def choose(step, attempt=attempt, asked=asked):
                answers = self._answers(campaign, step) if len(asked) < _MOST_STEPS else []
                asked.append(bool(answers) and not step.options)
                return answers[min(attempt, len(answers) - 1) if asked[-1] else 0] if answers else None

            with suppress(Refusal):
                progress = walk(sight, action_type, fields, choose)
                return None if progress.step else progress
            # Only a typed answer is worth another try.
            if not (asked and asked[-1]):
                break
        return None

    def _answers(self, campaign, step):
        """The player's hero comes first, and so do the cells beside it."""
        if options := step.open_options:
            return sorted(options, key=lambda option: option.value != self.hero)
        hero = campaign.world.creatures.get(self.hero)
        cells = [cell.label for cell in hero.cell.around(STRAIGHT) if min(cell) >= 0] if hero else []
        if step.edges and hero:
            cells = [*(f"{hero.cell.label}/{cell}" for cell in cells[:2]), *cells]
        typed = {"text": TEXTS, "number": (2, 1, 20), "cell": cells, "picture": (self.picture,)}
        return [Option(value, "") for value in typed.get(step.accepts, ())]


def _roles(campaign):
    return {user: member.role for user, member in campaign.members.items()}
