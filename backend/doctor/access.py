"""Who can start campaigns, and who on this machine can read them."""

import os
from pathlib import Path

from backend.doctor.finding import Finding
from backend.settings import Settings
from backend.store.files import permissions


def examine(settings: Settings) -> list[Finding]:
    findings = [_gms(settings)] if settings.bot_token else []
    if os.name == "posix" and os.access(settings.database.parent, os.X_OK):
        files = [*permissions.exposed(settings.database), *filter(permissions.is_exposed, [Path(".env")])]
        if listed := " ".join(map(str, files)):
            text = "other users of this machine can open files that hold secrets."
            findings.append(Finding("note", "Files", text, f"Run `chmod go= {listed}`."))
    return findings


def _gms(settings: Settings) -> Finding:
    if settings.gms:
        text = f"ALLOWED_GMS lets only these start campaigns: {', '.join(sorted(settings.gms))}."
        return Finding("ok", "GMs", text)
    text = "ALLOWED_GMS is not set, so anyone who finds the bot can start campaigns."
    remedy = "To keep the server for your friends, set it to their ids or usernames."
    return Finding("note", "GMs", text, remedy)
