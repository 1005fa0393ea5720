"""The docs name all that the product has, and nothing that it lacks."""

import re
from functools import cache
from pathlib import Path

import click
import pytest

from backend.bot.handlers.help_command import by_command
from backend.bot.incoming.commands import OWN
from backend.cli import main
from backend.settings import Settings
from backend.table.games import GAMES, ruleset
from content.wording import Reader

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
MANUAL = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
FOLDERS = {"en": DOCS, "ru": DOCS / "ru"}
SETTINGS = {name.upper() for name in Settings.model_fields}

BOTFATHERS_COMMANDS = {"newbot", "mybots", "newapp"}
#: A slip and a placeholder, then routes and folders that look like commands.
NO_COMMANDS = {"atack", "command", "ws", "healthz", "data"}
#: Other programs' variables, and those of `scripts/soak`.
NO_SETTINGS = {"PATH", "HTTPS_PROXY", "SSL_CERT_FILE", "KILLS", "SEEDS", "USER_ID"}


@cache
def text_of(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL)


def game_pages(language, game):
    """The pages that a table playing this game reads."""
    folder = FOLDERS[language]
    return [*folder.glob("play/*.md"), *folder.glob(f"games/{game}-*.md")]


def for_users(pages):
    """The developers' pages are left out: they show made-up commands and the code's constants."""
    return [page for page in pages if page.parent.name != "dev"]


def commands_in(pages):
    return {name for page in pages for name in re.findall(r"(?:`|^)/([a-z]+)[ `@]", text_of(page), re.M)}


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def command_lines(command, line):
    yield line
    if isinstance(command, click.Group):
        for name, subcommand in command.commands.items():
            yield from command_lines(subcommand, f"{line} {name}")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", FOLDERS)
def test_every_chat_command_is_in_the_docs(language, game):
    assert {*OWN, *by_command([game])} - commands_in(game_pages(language, game)) == set()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", FOLDERS)
def test_every_option_is_in_a_table_under_its_title_and_key(language, game):
    text = "".join(text_of(page) for page in game_pages(language, game))
    title = Reader(language).say
    cells = [
        f"| {title(f'{game}-option-{key}')} | `{key}` |" for key in ruleset(game).options_type.model_fields
    ]
    assert [cell for cell in cells if cell not in text] == []


def test_every_subcommand_is_in_the_docs():
    text = text_of(DOCS / "hosting/running.md")
    assert [line for line in command_lines(main, "kostyor") if f"`{line}" not in text] == []


def test_every_setting_is_in_the_table_of_settings():
    first_cells = re.findall(r"^\| ([^|]+)", text_of(DOCS / "hosting/running.md"), re.M)
    assert SETTINGS - set(re.findall(r"`(\w+)`", "".join(first_cells))) == set()


def test_every_chat_command_shown_exists():
    known = {*OWN, *by_command(GAMES), *BOTFATHERS_COMMANDS, *NO_COMMANDS}
    assert commands_in(for_users(MANUAL)) - known == set()


def test_every_setting_shown_exists():
    text = "".join(text_of(page) for page in for_users(MANUAL))
    named = re.findall(r"`([A-Z]+(?:_[A-Z]+)+)\b", text)
    assigned = re.findall(r"\b([A-Z][A-Z_]+)=", text)
    assert {*named, *assigned} - SETTINGS - NO_SETTINGS == set()


def test_every_link_and_anchor_resolves():
    broken = []
    for page in [*MANUAL, ROOT / "CHANGELOG.md"]:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.relative_to(ROOT)}: {link}")
    assert broken == []


def test_every_repository_path_exists():
    """A word in capitals, such as GAME, stands for any name."""
    missing = []
    for page in MANUAL:
        for path in re.findall(
            r"`((?:backend|content|docs|rules|scripts|tests|webapp)/[\w./*-]*)", prose(page)
        ):
            if not any(ROOT.glob(re.sub(r"\b[A-Z]+\b(?!\.md)", "*", path).rstrip("/"))):
                missing.append(f"{page.relative_to(ROOT)}: {path}")
    assert missing == []


@pytest.mark.parametrize("language", FOLDERS)
def test_the_index_lists_every_page(language):
    folder = FOLDERS[language]
    pages = [page.relative_to(folder).as_posix() for page in folder.glob("*/*.md")]
    index = text_of(folder / "README.md")
    assert [page for page in pages if f"({page})" not in index] == []
