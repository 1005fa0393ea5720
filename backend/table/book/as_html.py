"""A book as one HTML file with no script, for a phone, a wide screen and a printer."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

import jinja2

from backend.pictures import icons
from backend.table.book.media import Media
from backend.table.book.parts import Book
from content import markup
from content.wording import Reader


def pieces(book: Book, media: Media, read: Reader) -> Iterator[str]:
    # A portrait is written once, as a style, however often its owner speaks.
    faces = {name: number for number, name in enumerate(media.portraits.addresses, 1)}
    return _template().generate(
        book=book, media=media, faces=faces, emblem=icons.svg, say=read.say, language=read.language
    )


def _prose(html: str) -> str:
    """`html` is from `markup`, which has escaped what people wrote. A tap on a spoiler gives it the focus."""
    html = html.replace(markup.SPOILER, '<span class="tg-spoiler" tabindex="0">')
    # A quote stands on lines of its own anyway.
    return html.replace("</blockquote>\n", "</blockquote>")


@cache
def _template() -> jinja2.Template:
    folder = files(__package__)
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters["prose"] = _prose
    style = (folder / "book.css").read_text("utf-8")
    return environment.from_string((folder / "book.html").read_text("utf-8"), {"style": style})
