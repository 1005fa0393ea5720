import gc
import logging

from backend.bot.loading import load_aiogram

# The default spends much of a run collecting.
gc.set_threshold(10_000, 10, 10)
# As the server does, so that every test meets aiogram as it is there.
load_aiogram()


class Fail(logging.Handler):
    def emit(self, record):
        raise AssertionError(record.getMessage())


# In play, a message that cannot be worded is logged and shown as its code. In a test it is a failure.
logging.getLogger("content.wording").addHandler(Fail())


def pytest_collection_modifyitems(items):
    """The slow browser tests go first, so that neither worker is left with them at the end."""
    items.sort(key=lambda item: item.path.parent.name != "browser")
