"""What `kostyor doctor` looks at."""

from backend import versions
from backend.doctor import access, address, database, telegram
from backend.doctor.finding import Finding
from backend.settings import Settings


async def examine(settings: Settings) -> list[Finding]:
    is_serving = database.is_served(settings.database)
    findings = [
        *await telegram.examine(settings, is_serving=is_serving),
        *await address.examine(settings, is_serving=is_serving),
        *access.examine(settings),
    ]
    if fault := versions.fault():
        cause, _, remedy = fault.partition(". ")
        # The database is left alone: an old SQLite would take a sound one for damaged.
        return [*findings, Finding("problem", "Versions", f"{cause}.", remedy)]
    return [*findings, *database.examine(settings)]
