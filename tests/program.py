"""The real program in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
SETTINGS = (
    "BOT_TOKEN",
    "PUBLIC_URL",
    "HOST",
    "PORT",
    "DATABASE_PATH",
    "TELEGRAM_API_URL",
    "TELEGRAM_PROXY",
)
# The `kostyor` command with repeatable dice, so that a test plays the same fight each time.
SEEDED = """
import random
from backend.cli import main
from backend.table.chance import SystemChance
dice = random.Random(3)
SystemChance.roll = lambda self, faces: dice.randint(1, faces)
main()
"""


def environment(code=ROOT, **settings):
    inherited = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    return inherited | {"PYTHONPATH": str(code), "PORT": "0"} | settings


class Program:
    def __init__(self, folder, code=ROOT):
        self.folder, self.code, self.port = folder, code, "0"

    def start(self):
        self.process = subprocess.Popen(
            [sys.executable, "-c", SEEDED],
            cwd=self.folder,
            env=environment(self.code, PORT=self.port),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        line = self.process.stdout.readline()
        assert "http://" in line, self.process.communicate()
        self.address = line.split()[-1]
        self.port = self.address.split(":")[2].split("/")[0]

    def stop(self):
        """Gives what it wrote to stderr."""
        self.process.terminate()
        _, complaints = self.process.communicate(timeout=30)
        assert self.process.returncode == 0, complaints
        return complaints

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.communicate()
