"""Finding a file's entries: the rows under a header, or the members of a pack's lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from backend.packs import lists, random_tables
from backend.packs.formats import clutter, encodings, spreadsheets, yaml_events
from backend.packs.formats.nodes import Node
from backend.packs.formats.spreadsheets import HEADER_WITHIN, Grid
from backend.packs.notices import Notices
from backend.packs.problems import Problem, Where
from backend.packs.vocabulary import Vocabulary, Words, key_of, spelt
from rules.engine.language.phrases import joined, say
from rules.features.homebrew.kinds import Kind, kind_named
from rules.features.random_tables.kind import RandomTables

FORMAT = 1
_NAMED = 1000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LOOKS_LIKE_YAML = re.compile(
    r"(?:\s*#.*\n)*\s*(?:---|[\[{]|- |[^\n,;\t]+:\s*\n\s*(?:-| )|(?:format|ruleset): )"
)
_ABOUT_THE_PACK = Words(
    [
        ("format", ["format", "формат"]),
        ("ruleset", ["ruleset", "game", "игра"]),
        ("", ["title", "author", "автор"]),
    ]
)


def _says_something(cell: Node) -> bool:
    return bool(cell.flaw or cell.is_verbatim or not clutter.is_rule(cell.text))


@dataclass(frozen=True)
class Entry:
    kind: Kind
    where: Where
    fields: list[tuple[Node, Node]]
    #: The key that it stands under, by which the file's other entries may name it.
    alias: str = ""
    #: The entry is a table's row, and its fields are all the columns, known or not.
    in_table: bool = False


@dataclass
class Finder:
    file: str
    words: Vocabulary
    problems: list[Problem] = field(default_factory=list)
    notices: Notices = field(default_factory=Notices)
    unread_sheets: list[str] = field(default_factory=list)

    def entries(self, raw: bytes) -> list[Entry]:
        """The file's entries. Its format is told from its contents, whatever its name says."""
        if raw.startswith(_OLD_OFFICE):
            raise Problem(say("pack-old-workbook"))
        if raw.startswith(_ZIP):
            return self._of_grids(spreadsheets.from_workbook(raw))
        text, name = clutter.cleared(encodings.decode(raw)), self.file.lower()
        if not text.strip():
            raise Problem(say("pack-empty"))
        is_table = name.endswith((".csv", ".tsv"))
        if name.endswith((".yaml", ".yml", ".json")) or (
            not is_table and _LOOKS_LIKE_YAML.match(text[:2000])
        ):
            return [entry for document in yaml_events.documents(text) for entry in self._of_pack(document)]
        grid = spreadsheets.from_text(text, lambda row: 2 * self._rank(row) or random_tables.is_parted(row))
        return self._random_table(grid, text) or self._of_grids([grid])

    def _random_table(self, grid: Grid, text: str = "") -> list[Entry]:
        """`text` is the sheet's source. With no header to go by, its cells may have been parted wrongly."""
        rows = [row for row in grid.rows if any(map(_says_something, row))][:HEADER_WITHIN]
        has_header = any(self._rank([cell.text for cell in row], grid.title) for row in rows)
        as_table = random_tables.grid_of(text) if text and not has_header else grid
        kind = self.words.kinds.find(RandomTables.name)
        fields = kind and random_tables.in_grid(as_table, self.file, has_header=has_header)
        return [Entry(kind, fields[0][0].where, fields)] if kind and fields else []

    def _rank(self, row: Sequence[str], title: str = "") -> int:
        """How like a header the row is. One with a column called `name` goes before any other."""
        ruleset, ranks = self.words.sight.ruleset, [0]
        titled = self.words.kinds.find(title)
        for kind in [titled] if titled else map(partial(kind_named, ruleset), ("item", "creature")):
            known = {found.keys for cell in row[:300] if (found := self.words.field(kind.form, cell))}
            if self._name_column(kind, row[:300]) is not None:
                ranks.append(len(known) + _NAMED * (("name",) in known))
        return max(ranks)

    def _name_column(self, kind: Kind, row: Sequence[str]) -> int | None:
        """The column of names. With none called `name`, a first one such as `Weapon` beside others."""
        for number, cell in enumerate(row):
            if self.words.text_of(kind.form, cell)[0] == "name":
                return number
        filled = [number for number, cell in enumerate(row) if cell.strip()]
        others = (self.words.field(kind.form, row[number]) for number in filled[1:])
        is_named = any(others) and " " not in row[filled[0]].strip() and lists.sorts_named(row[filled[0]])
        return filled[0] if is_named else None

    # Tables

    def _of_grids(self, every: list[Grid]) -> list[Entry]:
        found: list[Entry] = []
        headless = []
        for grid in every:
            if not grid.separator and (table := self._random_table(grid)):
                found += table
                continue
            rows = [row for row in grid.rows if any(map(_says_something, row))]
            texts = [[cell.text for cell in row] for row in rows[:HEADER_WITHIN]]
            ranks = [self._rank(row, grid.title) for row in texts]
            if any(ranks):
                at = ranks.index(max(ranks))
                above = (" ".join(row) for row in texts[:at])
                naming = self._name_column(kind_named(self.words.sight.ruleset, "item"), texts[at])
                titles = [grid.title, "" if naming is None else texts[at][naming], self.file, *above]
                kind = self.words.kinds.find(grid.title) or lists.kind_of(
                    self.words, texts[at], titles, rows[at][0].where
                )
                found += self._of_rows(grid, kind, rows[at], rows[at + 1 :])
            elif rows:
                headless.append((grid, rows[0]))
        if headless and not found and not self.problems:
            raise self._no_header(headless[0][1])
        self.unread_sheets = [grid.title for grid, _ in headless]
        return found

    def _no_header(self, first: list[Node]) -> Problem:
        names = Words([("name", ["name", "название"])])
        slips = [word for cell in first for word in re.split(r"[,;\t]", cell.text) if names.advice(word)]
        where = first[0].where._replace(field=slips[0] if slips else "")
        return Problem(joined(say("pack-no-header"), names.advice(where.field), separator=" "), where)

    def _of_rows(self, grid: Grid, kind: Kind, header: list[Node], rows: list[list[Node]]) -> Iterator[Entry]:
        columns, heading = self._columns(kind, header), [key_of(cell.text) for cell in header]
        known = [
            number
            for number, cell in columns.items()
            if self.words.text_of(kind.form, cell.text)[0] or self.words.field(kind.form, cell.text)
        ]
        widths = {len(row) for row in rows}
        # Where most rows give only a name, one that does is no heading.
        has_headings = sum(sum(not c.is_empty for c in row) > 1 for row in rows) > len(rows) / 2
        for row in rows:
            filled, where = [cell for cell in row if not cell.is_empty], row[0].where
            first = filled[0].text if filled else ""
            if not filled or not filled[0].is_verbatim:
                if not filled or [key_of(cell.text) for cell in row] == heading or clutter.is_comment(first):
                    continue
                if clutter.is_total(first) or (has_headings and not filled[1:] and clutter.is_heading(first)):
                    self.notices.add(say("pack-row-ignored", row=str(where.row), text=first[:40]))
                    continue
            extra = row[len(header) :] if grid.separator else []
            # An empty cell too many is a decimal comma without quotes, unless every row ends that way.
            if any(cell.text for cell in extra) or (extra and grid.separator == "," and len(widths) > 1):
                text = ",".join(cell.text for cell in row[len(header) - 1 :])
                self.problems.append(Problem(say("pack-extra-cells", text=text[:40]), where))
                continue
            cells = [(columns[n], cell) for n, cell in enumerate(row) if n in columns]
            if any(not row[n].is_empty for n in known if n < len(row)):
                yield Entry(kind, where, cells, in_table=True)

    def _columns(self, kind: Kind, header: list[Node]) -> dict[int, Node]:
        """The headings by their places, without those that repeat a name or a description."""
        names = self._name_column(kind, [cell.text for cell in header])
        columns = {number: cell for number, cell in enumerate(header) if cell.text}
        if names is not None and not self.words.text_of(kind.form, header[names].text)[0]:
            columns[names] = replace(header[names], value="name")
        firsts: dict[tuple[str, str], Node] = {}
        bare = {n for n, c in columns.items() if (f := self.words.field(kind.form, c.text)) and f.is_bare}
        for number, cell in sorted(columns.items(), key=lambda column: column[0] in bare):
            text = self.words.text_of(kind.form, cell.text)
            other = firsts.setdefault(text, cell)
            if text[0] and other != cell:
                self.notices.add(say("pack-column-repeats", column=cell.text[:40], other=other.text[:40]))
                del columns[number]
        return columns

    # Packs

    def _of_pack(self, pack: Node) -> Iterator[Entry]:
        has_lists = any(self.words.kinds.find(key.text) for key, _ in pack.pairs)
        if not has_lists and pack.value and all(value.is_mapping for _, value in pack.pairs):
            # One bare list, as the game's own files are.
            members = pack.members or [value for _, value in pack.pairs]
            fields = list(dict.fromkeys(key.text for member in members for key, _ in member.pairs))
            yield from self._of_list(lists.kind_of(self.words, fields, [self.file], pack.where), pack)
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
            where, alias = (key or member).where, key.text if key else ""
            if member.is_mapping or (key and member.is_empty):
                yield Entry(kind, where, member.pairs, alias)
            elif member.text and not key:
                yield Entry(kind, where, [(Node("name", member.where), member)])
            elif not member.is_empty:
                self.problems.append(Problem(say("pack-not-fields"), where._replace(field=alias)))
