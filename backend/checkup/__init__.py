"""What `kostyor doctor` looks at."""

import aiohttp

from backend.checkup import access, address, database, telegram
from backend.checkup.finding import Finding
from backend.settings import Settings

PATIENCE_SECONDS = 10


async def examine(settings: Settings) -> list[Finding]:
    is_serving = database.is_served(settings.database)
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS)) as client:
        return [
            *await telegram.examine(client, settings, is_serving=is_serving),
            *await address.examine(client, settings, is_serving=is_serving),
            *access.examine(settings),
            *database.examine(settings),
        ]
