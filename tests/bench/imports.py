"""Commands that must not pay for aiogram."""

import asyncio
import sys

from tests.bench.figures import Figure
from tests.program import environment


async def measure(folder):
    (folder / "items.csv").write_text("name\nRope\n")
    figures = []
    for command in ("--help", "content check items.csv --ruleset trepet"):
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-X", "importtime", "-m", "backend", *command.split()),
            cwd=folder,
            env=environment(),
            stdout=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.PIPE,
        )
        _, imported = await child.communicate()
        assert child.returncode == 0, imported
        name = f"aiogram's modules in `kostyor {command.split(' items')[0]}`"
        figures.append(Figure(name, imported.count(b"aiogram"), "", 0))
    return figures
