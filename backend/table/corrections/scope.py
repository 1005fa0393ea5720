"""Which entries a correction must work through, and which earlier corrections it runs into."""

from backend.store.campaign.log import Kept
from backend.store.campaign.requests import Request
from backend.table.corrections.past import Past


def of(past: Past, request: Request) -> tuple[list[Kept], dict[str, Request]]:
    """The entries, oldest first, and by an entry's id its corrected request.

    An earlier correction of the same entities counts from the entry that it corrected. If that is older than
    the entry being corrected now, the list starts there.
    """
    entries = [past.kept, *past.later]
    keys = _reach(past, past.kept)
    while True:
        standing = [kept for kept in entries if not kept.entry.undone_by]
        corrections = {
            kept.entry.id: kept.request for kept in standing if kept.request and kept.request.amends
        }
        reach = {kept.entry.id: _reach(past, kept) for kept in standing}
        for name, correction in corrections.items():
            for other in (correction.amends, *correction.passed):
                reach[name] |= reach.get(other, set())
        # An entry that reaches one of the keys brings in all its others.
        while wider := set().union(*(each for each in reach.values() if each & keys)) - keys:
            keys |= wider
        amended = {correction.amends for name, correction in corrections.items() if reach[name] & keys}
        longest = max((past.since(name) for name in amended - reach.keys()), key=len, default=[])
        if len(longest) <= len(entries):
            found = {
                each.amends: each for each in corrections.values() if each.amends in amended & reach.keys()
            }
            return entries, {**found, past.entry.id: request}
        entries = longest


def _reach(past: Past, kept: Kept) -> set[str]:
    """The keys of what an entry has changed, and of the creatures that it named but left alone."""
    asked = str(kept.request.action) if kept.request else ""
    named = {f"creature:{name}" for name in past.now.creatures if name in asked}
    return (kept.replaced.keys() - {"dice"}) | named
