"""A book as CommonMark. People's own text is escaped, so only their formatting becomes markup."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from backend.table.book.parts import Block, Book
from content import markup
from content.wording import Reader

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]")
_NUMBERED = re.compile(r"^([0-9]+)([.)])")
_MARKS = {"b": "**", "i": "*", "s": "~~"}
#: Markdown's own marks work only at the edges of words. Elsewhere the HTML tag stays, which it allows too.
_BETWEEN_WORDS = re.compile(r"(?<![^\s«(])<([bis])>([^<\s](?:[^<]*[^<\s])?)</\1>(?![^\s.,!?:;»)…])")
_BREAK = "  \n"


def pieces(book: Book, read: Reader) -> Iterator[str]:
    yield f"# {_line(book.title)}\n\n{_BREAK.join(map(_line, book.imprint))}\n\n"
    if book.heroes:
        names = (" — ".join(filter(None, (hero.face["name"], hero.players))) for hero in book.heroes)
        yield f"## {read.say('book-heroes')}\n\n" + "".join(f"- {_line(name)}\n" for name in names) + "\n"
    if len(book.chapters) > 1:
        yield f"## {read.say('book-contents')}\n\n"
        for number, chapter in enumerate(book.chapters, 1):
            yield f"- [{chapter.label}](#chapter-{number}) {_line(chapter.title or chapter.opening)}\n"
        yield "\n"
    for number, chapter in enumerate(book.chapters, 1):
        heading = ". ".join(filter(None, (chapter.label, _line(chapter.title)))) or read.say("book-subtitle")
        yield f'## <a id="chapter-{number}"></a>{heading}\n\n'
        for block in chapter.blocks:
            yield "".join(f"{paragraph}\n\n" for paragraph in _paragraphs(block, read) if paragraph)


def _paragraphs(block: Block, read: Reader) -> Iterator[str]:
    if block.dateline:
        yield f"*{_line(block.dateline)}*"
    head = [f"**{_line(block.speaker['name'])}**"] if block.speaker and not block.continues else []
    if block.audience:
        head.append(f"🔒 *{_line(read.say('book-whisper', to=block.audience))}*")
    elif block.secret or (block.speaker and block.speaker["hidden"]):
        head.append(f"🔒 *{read.say('app-ui-secret' if block.secret else 'app-ui-name-hidden')}*")
    yield _BREAK.join(filter(None, (" ".join(head), _prose(block.html))))
    labels = [read.say("post-picture")] * len(block.pictures) + [each["label"] for each in block.attachments]
    yield _BREAK.join(map(_line, labels))
    yield "\n".join(f"{number}. {_prose(choice)}" for number, choice in enumerate(block.choices, 1))
    if block.aside:
        yield f"*{read.say('app-ui-aside')}:*{_BREAK}{_prose(block.aside)}"
    if block.note:
        yield f"🔒 *{read.say('app-ui-note-to-gm')}:*{_BREAK}{_prose(block.note)}"
    yield _BREAK.join("> 🎲 " + f"{_BREAK}> ".join(map(_line, roll.splitlines())) for roll in block.dice)


def _line(text: str) -> str:
    return _escaped(" ".join(text.split()))


def _escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def _prose(html: str) -> str:
    paragraphs: list[list[str]] = [[]]
    was_quoted = False
    for words, is_quoted in _lines(html):
        if paragraphs[-1] and (not words or is_quoted != was_quoted):
            paragraphs.append([])
        if words:
            paragraphs[-1].append(f"> {words}" if is_quoted else words)
        was_quoted = is_quoted
    return "\n\n".join(_BREAK.join(lines) for lines in paragraphs if lines)


def _lines(html: str) -> Iterator[tuple[str, bool]]:
    """Each line's Markdown, and whether it is quoted.

    A style opens and closes within a line. A tag alone on a line would begin raw HTML, which has no escapes.
    """
    styles: list[str] = []
    runs: list[tuple[list[str], str]] = []
    is_quoted = False
    for piece in filter(None, markup.TAG.split(html)):
        if piece.endswith("blockquote>"):
            if runs:
                yield _styled(runs), is_quoted
            runs, is_quoted = [], not is_quoted
        elif piece.startswith("<"):
            styles = styles[:-1] if piece.startswith("</") else [*styles, piece]
        else:
            for line in markup.text(piece).splitlines(keepends=True):
                runs.append((styles, words := line.splitlines()[0]))
                if words != line:
                    yield _styled(runs), is_quoted
                    runs = []
    yield _styled(runs), is_quoted


def _styled(runs: list[tuple[list[str], str]]) -> str:
    line = ""
    opened: list[str] = []
    for styles, text in [*runs, ([], "")]:
        words = text if line else text.lstrip()
        if styles and not words:
            continue
        while opened != styles[: len(opened)]:
            line += _edges(opened.pop())[1]
        opening = "".join(_edges(tag)[0] for tag in styles[len(opened) :])
        if line.endswith("!") and opening.startswith("["):
            # «![» would begin a picture.
            line = line[:-1] + "\\!"
        line += opening + _escaped(words)
        opened = list(styles)
    return _BETWEEN_WORDS.sub(lambda found: f"{_MARKS[found[1]]}{found[2]}{_MARKS[found[1]]}", line).rstrip()


def _edges(tag: str) -> tuple[str, str]:
    if tag == markup.SPOILER:
        return "||", "||"
    if tag.startswith("<a "):
        address = quote(markup.text(tag.split('"')[1]), safe=":/?#@!$&+,;=%", errors="replace")
        return "[", f"]({address.replace('&', '&amp;')})"
    return tag, f"</{tag[1:]}"
