"""One life of the real program. The process that forks each one imports this first, and so pays only once."""

import gc
import os
import sys
from importlib import import_module
from multiprocessing import parent_process
from threading import Thread

from backend.bot.telegram.aiogram_import import load_aiogram
from backend.cli import main
from backend.table import games
from backend.web.mini_app.shell import Shell

load_aiogram()
import_module("tests.backend.process.arranging")
import_module("alembic.command")
for game in games.GAMES:
    games.ruleset(game)
# It words the whole app, and the words stay in memory.
Shell(sandbox=False)
gc.collect()
gc.freeze()


def live(folder, settings, output, arguments, arrangement):
    Thread(target=lambda: (parent_process().join(), os._exit(1)), daemon=True).start()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(settings)
    with open(output, "a") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    arrangement.apply()
    main(arguments)
