"""One life of the real program. The process that forks each one imports this first, and so pays only once."""

import asyncio
import os
import sys
import time
from multiprocessing import parent_process
from threading import Thread

import backend.bot.polling  # noqa: F401
from backend import chores, server
from backend.bot.pace import Pace
from backend.cli import main
from backend.table import games
from backend.web.shell import Shell

#: Telegram's pace is kept, but on a fast clock: at 20 messages a minute the outbox would take hours to empty.
HASTE = 200

for game in games.GAMES:
    games.ruleset(game)
# It words the whole app, and the words stay in memory.
Shell("", sandbox=False)


def live(folder, settings, output, arguments, first_chores):
    Thread(target=lambda: (parent_process().join(), os._exit(1)), daemon=True).start()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(settings)
    with open(output, "a") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    server.Pace = lambda: Pace(lambda: time.monotonic() * HASTE, lambda wait: asyncio.sleep(wait / HASTE))
    chores.FIRST_SECONDS = first_chores
    main(arguments)
