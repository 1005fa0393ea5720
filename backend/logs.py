"""The server's log, which people paste into chats and bug reports."""

import logging
import re

#: Every address of the Bot API holds the token, and an HTTP error may quote its address.
_TOKEN = re.compile(r"(\d+(?::|%3[Aa]))[\w-]{30,}")


class _WithoutToken(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN.sub(r"\1<token>", super().format(record))


def set_up() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutToken("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
