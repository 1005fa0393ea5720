"""Lucide's icons, for the app, the book and the drawn pictures."""

import io
from functools import cache
from importlib.resources import files
from zipfile import ZipFile


@cache
def _archive() -> ZipFile:
    return ZipFile(io.BytesIO((files("lucide") / "lucide.zip").read_bytes()))


@cache
def svg(name: str) -> str:
    """Raises `KeyError` if there is no such icon."""
    return " ".join(_archive().read(f"{name}.svg").decode().split())
