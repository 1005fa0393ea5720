"""A place in typed text. Patterns match the folded text, and refusals quote the original."""

import re

from rules.engine.dice.spellings import fold


class Cursor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = fold(text)
        self.at = 0

    @property
    def rest(self) -> str:
        return self.text[self.at :]

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self.folded, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
        return found

    def after(self, found: re.Match[str]) -> str:
        return self.text[found.end() :]

    def quote(self, found: re.Match[str]) -> str:
        return self.text[found.start() : found.end()]

    def word(self) -> str:
        """All between the spaces on either side of this place."""
        return self.text[: self.at].rpartition(" ")[2] + self.rest.partition(" ")[0]
