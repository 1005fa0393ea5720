"""The story that someone has missed, as the lines of a chat message: posts openly, and mechanics folded."""

from collections.abc import Sequence

from backend.bot.notices import texts
from backend.bot.outgoing import quotes
from backend.bot.outgoing.folds import folded
from backend.bot.outgoing.messages import length, plain
from backend.view_types.story import MechanicsPassage, Passage
from content.wording import Reader

_LONGEST_POST = 2500
#: The longest fold, and whether it has the working. Folds shrink by these steps before any post is left out.
_FOLDS = ((2500, True), (1000, False), (300, False))


def told(passages: Sequence[Passage], read: Reader, room: int) -> tuple[list[str], int]:
    """The newest passages that fit the room, and how many entries came before them."""
    for longest, with_working in _FOLDS:
        lines = [
            _fold(passage, read, longest, with_working=with_working)
            if passage["kind"] == "mechanics"
            else "\n" + texts.log_entry(passage["entry"], read, _LONGEST_POST)
            for passage in passages
        ]
        if (over := length(lines) - room) <= 0:
            break
    first = 0
    while over > 0 and first < len(lines) - 1:
        over, first = over - length([lines[first]]), first + 1
    earlier = {
        entry["id"]
        for passage in passages[:first]
        for entry in (passage["entries"] if passage["kind"] == "mechanics" else [passage["entry"]])
    }
    return list(filter(None, lines[first:])), len(earlier)


def _fold(passage: MechanicsPassage, read: Reader, longest: int, *, with_working: bool) -> str:
    """Telegram shows a fold's first lines, so the gist comes first."""
    gist, entries = passage["gist"], passage["entries"]
    working = [line for entry in entries for line in entry["lines"] if line not in gist]

    def drawn(line: str) -> str:
        html = plain(f"🤫 {line}" if passage["secret"] and not line.startswith("🤫") else line, longest - 10)
        # An entry whose words an undo takes down is a passage of its own.
        return quotes.mark(entries[0]["id"], read, html) if entries[0].get("withdrawable") else html

    lines = [*map(drawn, gist or working)]
    if gist and working and with_working and length(whole := [*lines, "", *map(drawn, working)]) <= longest:
        lines = whole
    return "".join(folded(lines, longest))
