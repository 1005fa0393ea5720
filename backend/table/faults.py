"""A bug in one offer or page costs only that offer or page, and not the view that holds it."""

import logging
from collections.abc import Callable
from typing import TypeVar

from rules.engine.language.phrases import Refusal

logger = logging.getLogger(__name__)

T = TypeVar("T")


def contained(subject: str, build: Callable[[], T], instead: Callable[[], T]) -> T:
    try:
        return build()
    except Refusal:
        raise
    except Exception:
        logger.exception("Could not draw %s", subject)
        return instead()
