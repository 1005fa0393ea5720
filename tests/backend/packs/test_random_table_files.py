"""Random tables in a GM's files."""

import io
from datetime import date

import pytest
from openpyxl import Workbook

from backend.packs import reader, templates
from content.wording import Reader
from rules.features.random_tables import rows

ROAD = [("1–3", "волки, злые"), ("4–6", "дождь")]


def tables(name, raw, records=()):
    found = reader.read("farlands", name, raw.encode() if isinstance(raw, str) else raw, records)
    assert hasattr(found, "entries"), Reader("en")(found)
    read = {e.name.ru: rows.read(e.data["rows"], e.data.get("die", "")) for e in found.entries}
    return {name: [(row.span, row.text) for row in table.rows] for name, table in read.items()}


def workbook(**sheets):
    book, body = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    book.save(body)
    return body.getvalue()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Тракт.csv", 'd6,Result\n1-3,"волки, злые"\n4-6,дождь\n'),
        ("Тракт.csv", "sep=;\nБросок (к6);Что случилось\n1–3;волки, злые\n4–6;дождь\n"),
        ("Тракт.csv", "Result;d6\nволки, злые;1-3\nдождь;4-6\n"),
        ("Тракт.csv", "d6;Название\n1-3;волки, злые\n4-6;дождь\n"),
        ("Тракт.csv", "1-3;волки, злые\n4-6;дождь\n"),
        ("Тракт.csv", "d6\nволки, злые\nдождь\n"),
        ("list.txt", "Тракт (d6)\n1-3 волки, злые\n4-6 дождь\n"),
        ("list.md", "Тракт\n| d6 | Result |\n|:--|:--|\n| 1-3 | волки, злые |\n| 4-6 | дождь |\n"),
        ("pack.yaml", "tables:\n- name: Тракт\n  rows:\n    1-3: волки, злые\n    4-6: дождь\n"),
        ("pack.yaml", "tables:\n- name: Тракт\n  die: d6\n  rows:\n  - волки, злые\n  - дождь\n"),
        (
            "pack.yaml",
            "таблицы:\n  Тракт:\n    строки:\n    - 1-3: волки, злые\n    - {roll: 4-6, text: дождь}\n",
        ),
    ],
)
def test_a_table_is_read_from_a_file(name, text):
    assert tables(name, text) == {"Тракт": ROAD}


def test_each_sheet_of_a_workbook_is_a_table():
    raw = workbook(
        Тракт=[("d6", "Что"), ("1-3", "волки, злые"), ("4-6", "дождь")], Лес=[(1, "пень"), (2, "ель")]
    )
    assert tables("book.xlsx", raw) == {"Тракт": ROAD, "Лес": [("1", "пень"), ("2", "ель")]}


@pytest.mark.parametrize(
    ("name", "raw", "told"),
    [
        ("a.csv", "d6,Result\n1-2,wolves\n\n4-6,rain\n", "row 4: No row takes 3"),
        ("a.csv", "d6,Result\n1-4,wolves\n4-6,rain\n", "row 3: The rows “1-4. wolves” and “4-6. rain”"),
        ("a.csv", "d6,Result\n3-Jan,wolves\n4-6,rain\n", "row 2: “3-Jan” is not a number or a range"),
        ("a.xlsx", [("d6", "Result"), (date(2026, 1, 3), "wolves"), ("4-6", "rain")], "row 2: "),
        ("a.yaml", "tables:\n- name: A\n  rows: [1-2 wolves, 4-6 rain]\n", "gap before the row “4-6 rain”"),
        ("a.yaml", "tables:\n- {name: A, rows: '[B]'}\n- {name: B, rows: '[A]'}\n", "rolled for ever"),
    ],
)
def test_a_faulty_file_names_its_row(name, raw, told):
    refusal = reader.read("trepet", name, raw.encode() if isinstance(raw, str) else workbook(Road=raw))
    assert told in Reader("en")(refusal)


def test_a_campaigns_tables_read_back_from_its_pack():
    own = reader.read("farlands", "Тракт.txt", "1-3 волки, злые\n4-6 дождь".encode()).entries
    assert tables("pack.yaml", templates.write("farlands", "pack.yaml", "ru", own).body) == {"Тракт": ROAD}
