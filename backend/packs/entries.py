"""Finding a file's entries: the rows under a header, or the members of a pack's lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from backend.packs import decoding, grids, outline
from backend.packs.grids import HEADER_WITHIN, Grid
from backend.packs.nodes import Node
from backend.packs.problems import Problem, Where
from backend.packs.vocabulary import SLIP, Vocabulary, Words, key_of, spelt
from rules.core.homebrew.kinds import Kind
from rules.core.phrases import Value, joined, say

FORMAT = 1
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LOOKS_LIKE_YAML = re.compile(
    r"(?:\s*#.*\n)*\s*(?:---|[\[{]|- |[^\n,;\t]+:\s*\n\s*(?:-| )|(?:format|ruleset): )"
)
_TOTALS = ("итого", "всего", "сумма", "total", "totals", "sum")
_ABOUT_THE_PACK = Words(
    [
        ("format", ["format", "формат"]),
        ("ruleset", ["ruleset", "game", "игра"]),
        ("", ["title", "author", "автор"]),
    ]
)


@dataclass(frozen=True)
class Entry:
    kind: Kind
    where: Where
    fields: list[tuple[Node, Node]]
    #: The key that it stands under, by which the file's other entries may name it.
    alias: str = ""


@dataclass
class Finder:
    file: str
    words: Vocabulary
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Value] = field(default_factory=list)

    def entries(self, raw: bytes) -> list[Entry]:
        """By what the file is, whatever its name says."""
        if raw.startswith(_OLD_OFFICE):
            raise Problem(say("pack-old-workbook"))
        if raw.startswith(_ZIP):
            return self._of_grids(grids.from_workbook(raw))
        text, name = decoding.decode(raw), self.file.lower()
        if not text.strip():
            raise Problem(say("pack-empty"))
        is_table = name.endswith((".csv", ".tsv"))
        if name.endswith((".yaml", ".yml", ".json")) or (
            not is_table and _LOOKS_LIKE_YAML.match(text[:2000])
        ):
            return [entry for document in outline.documents(text) for entry in self._of_pack(document)]
        return self._of_grids([grids.from_text(text, lambda row: self._rank(row, self._kind_of(row)))])

    def _kind_of(self, fields: Sequence[str], title: str = "") -> Kind:
        """A sheet's title says it; or else the fields do; or else the file's name; or else they are items."""
        if kind := self.words.kinds.find(title):
            return kind
        items, creatures = (self.words.sight.ruleset.kind(name) for name in ("item", "creature"))
        named = [self.words.kinds.find(word) for word in (*fields[:1], *re.split(r"[\W_]+", self.file))]
        return max(items, creatures, key=lambda kind: (self._rank(fields, kind), kind in named))

    def _rank(self, row: Sequence[str], kind: Kind) -> int:
        known = {found.keys for cell in row[:300] if (found := self.words.fields(kind.form).find(cell))}
        return len(known) if ("name",) in known else 0

    # Tables

    def _of_grids(self, every: list[Grid]) -> list[Entry]:
        found: list[Entry] = []
        headless = []
        for grid in every:
            rows = [row for row in grid.rows if any(cell.flaw or cell.text.strip("-—– ") for cell in row)]
            texts = [[cell.text for cell in row] for row in rows[:HEADER_WITHIN]]
            ranks = [self._rank(row, self._kind_of(row, grid.title)) for row in texts]
            if any(ranks):
                at = ranks.index(max(ranks))
                found += self._of_rows(grid, self._kind_of(texts[at], grid.title), rows[at], rows[at + 1 :])
            elif rows:
                headless.append((grid, rows[0]))
        if headless and not found and not self.problems:
            raise self._no_header(headless[0][1])
        self.warnings += [say("pack-sheet-ignored", sheet=grid.title) for grid, _ in headless]
        return found

    def _no_header(self, first: list[Node]) -> Problem:
        names = Words([("name", ["name", "название"])])
        slips = [word for cell in first for word in re.split(r"[,;\t]", cell.text) if names.nearest(word, 70)]
        where = first[0].where._replace(field=slips[0] if slips else "")
        return Problem(
            joined(say("pack-no-header"), (slips and names.advice(slips[0])) or "", separator=" "), where
        )

    def _of_rows(self, grid: Grid, kind: Kind, header: list[Node], rows: list[list[Node]]) -> Iterator[Entry]:
        columns, heading = self._columns(kind, header, rows), [key_of(cell.text) for cell in header]
        widths = {len(row) for row in rows}
        for row in rows:
            filled, where = [cell for cell in row if not cell.is_empty], row[0].where
            first = filled[0].text
            if [key_of(cell.text) for cell in row] == heading or first.startswith("# "):
                continue
            if key_of(first) in _TOTALS:
                self.warnings.append(say("pack-row-ignored", row=str(where.row), text=first))
                continue
            extra = row[len(header) :] if grid.is_text else []
            # An empty cell too many is a decimal comma without quotes, unless every row ends that way.
            if any(cell.text for cell in extra) or (extra and grid.by_commas and len(widths) > 1):
                text = ",".join(cell.text for cell in row[len(header) - 1 :])
                self.problems.append(Problem(say("pack-extra-cells", text=text[:40]), where))
                continue
            cells = [(header[n], cell) for n, cell in enumerate(row) if n in columns]
            if any(not cell.is_empty for _, cell in cells):
                yield Entry(kind, where, cells)

    def _columns(self, kind: Kind, header: list[Node], rows: list[list[Node]]) -> set[int]:
        fields, used = self.words.fields(kind.form), set()
        for number, cell in enumerate(header):
            if fields.find(cell.text) or self.words.language_of(cell.text):
                used.add(number)
            elif len(key_of(cell.text)) > 2 and fields.nearest(cell.text, SLIP):
                why = joined(say("pack-unknown-field"), fields.advice(cell.text), separator=" ")
                self.problems.append(Problem(why, cell.where._replace(field=cell.text)))
            elif cell.text and any(row[number:] and row[number].text for row in rows):
                self.warnings.append(say("pack-column-ignored", column=cell.text[:40]))
        return used

    # Packs

    def _of_pack(self, pack: Node) -> Iterator[Entry]:
        lists = [(key, value) for key, value in pack.pairs if self.words.kinds.find(key.text)]
        if not lists and pack.value and all(value.is_mapping for _, value in pack.pairs):
            # One bare list, as the game's own files are.
            members = pack.members or [value for _, value in pack.pairs]
            fields = list(dict.fromkeys(key.text for member in members for key, _ in member.pairs))
            yield from self._of_list(self._kind_of(["name", *fields]), pack)
            return
        for key, value in pack.pairs:
            where = key.where._replace(field=key.text)
            if kind := self.words.kinds.find(key.text):
                yield from self._of_list(kind, replace(value, where=where))
            elif (about := _ABOUT_THE_PACK.find(key.text)) is not None:
                self._check_heading(about, value.text, where)
            else:
                why = joined(say("pack-unknown-list"), self.words.kinds.advice(key.text), separator=" ")
                self.problems.append(Problem(why, where))

    def _check_heading(self, about: str, given: str, where: Where) -> None:
        game, about = self.words.sight.ruleset.name, about if given else ""
        if about == "format" and given != str(FORMAT):
            raise Problem(say("pack-newer-format", theirs=given[:20], ours=FORMAT), where)
        if about == "ruleset" and key_of(given) not in map(key_of, (game, *spelt(say(game)))):
            raise Problem(say("pack-wrong-game", theirs=given[:40], ours=game), where)

    def _of_list(self, kind: Kind, listed: Node) -> Iterator[Entry]:
        if listed.text:
            self.problems.append(Problem(say("pack-not-a-list"), listed.where))
        for key, member in (*listed.pairs, *((None, member) for member in listed.members)):
            where, name = (key or member).where, Node("name", member.where)
            if member.is_mapping or (key and member.is_empty):
                yield Entry(kind, where, member.pairs, key.text if key else "")
            elif member.text and not key:
                yield Entry(kind, where, [(name, member)])
            elif not member.is_empty:
                self.problems.append(
                    Problem(say("pack-not-fields"), where._replace(field=key.text if key else ""))
                )
