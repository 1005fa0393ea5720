"""Files as people save them, and files that must be refused."""

import io
import re
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest
import yaml

from backend.packs import problems, reader, templates
from backend.packs.formats import yaml_events
from backend.table.members.templates import TEMPLATES
from content.wording import Reader
from rules.engine.language.phrases import LANGUAGES
from rules.features.homebrew.imports import PendingImport

CLEAN = "название,вес\nШёлковый шнур,1.5\nКлинок зари,2\n"
ROWS = [["название", "вес"], ["Шёлковый шнур", 1.5], ["Клинок зари", 2]]
READ = [("Шёлковый шнур", {"weight": 1.5}), ("Клинок зари", {"weight": 2})]
PACK = """
format: 1
ruleset: farlands
creatures:
  - name: {ru: Болотник, en: Bog lurker}
    level: 2
    Сложение: 3
    items: [Клинок зари, Стрелы 5 (в рюкзаке)]
    spells: Тина
items:
  - &blade {name: Клинок зари, weight: "2,5", weapon: {faces: d10, magic: да}}
  - {<<: *blade, name: Клинок заката, hidden: yes}
spells:
  - {name: Тина, level: 1, target: враг, status: Увяз}
statuses:
  - name: Увяз
    modifiers: "Скорость −6; Атака/КЗ -1 (ближний бой, кроме: в темноте)"
"""


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets:
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(body := io.BytesIO())
    return body.getvalue()


def read(body, file="list.csv", game="farlands", records=()):
    return reader.read(game, file, body.encode() if isinstance(body, str) else body, records)


def entries(*given, **how):
    parcel = read(*given, **how)
    assert isinstance(parcel, PendingImport), Reader("en")(parcel)
    return [(brew.name.ru, brew.data) for brew in parcel.entries]


def refused(*given, **how):
    found = read(*given, **how)
    assert not isinstance(found, PendingImport)
    Reader("ru")(found)
    return Reader("en")(found)


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "cp1251", "utf-16", "utf-16-le", "utf-16-be", "koi8-r", "cp866"],
)
def test_any_encoding_reads_alike(encoding):
    assert entries(CLEAN.encode(encoding)) == READ


@pytest.mark.parametrize(
    "text",
    [
        "название;вес\r\nШёлковый шнур;1,5\r\nКлинок зари;2,0\r\n",
        "NAME\tWeight\rШёлковый шнур\t1,5\rКлинок зари\t2",
        '  Название , ВЕС \n\n  Шёлковый   шнур , "1,5" \n,\nКлинок\xa0зари,2 \n\n',
        "Лавка у моста, зима;\n;\nВес, кг;Наименование\n1,5 кг;Шёлковый шнур\n2;Клинок зари\n;\n",
        "sep=;\nназвание;вес;\nШе\u0308лковый шнур;1,500;\nКлинок зари;2;\nИтого;3,5;\n",
        "```csv\nname,weight,two-handed\n-,-,-\nШёлковый шнур,１.５,no\nКлинок зари,2,\n```",
    ],
)
def test_a_list_as_people_save_it_reads_as_the_clean_one(text):
    assert entries(text) == READ


@pytest.mark.parametrize(
    "name",
    [
        "Меч",
        "Лук",
        "Орк",
        "КольцоXL",
        "МечКладенец",
        "Меч—топор",
        "Плащ ±1",
        "Кинжал Д’Артаньяна",
        "Щит\xa0зари",
    ],
)
def test_windows_1251_is_known_by_one_odd_name(name):
    assert entries(f"name;weight\n{name};1".encode("cp1251")) == entries(f"name;weight\n{name};1")


@pytest.mark.parametrize("encoding", ["cp1251", "cp866", "koi8-r"])
def test_a_few_short_names_are_enough_to_tell_the_encoding(encoding):
    names = ["Шлем", "Щит", "Лук"]
    assert [name for name, _ in entries("\n".join(["name", *names]).encode(encoding))] == names


@pytest.mark.parametrize("encoding", ["cp1251", "cp866", "koi8-r", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Фляга", "Эликсир", "Ржавый ключ", "Жезл", "Эль", "Шкура"])
def test_one_russian_name_in_an_english_list_is_read(name, encoding):
    names = ["Rope of good hemp", name, "Torch that burns for an hour"]
    assert [name for name, _ in entries("\n".join(["name", *names, ""]).encode(encoding))] == names


def test_a_western_list_keeps_its_accents_and_signs():
    names = ["Zweihänder", "Épée", "Hero’s sword", "Rope – long", "Crème brûlée", "Níðhöggr"]
    assert [name for name, _ in entries("\n".join(["name", *names]).encode("cp1252"))] == names


def test_a_name_loses_whatever_is_invisible_but_inside_an_emoji():
    assert entries("name\nМе\u202eч\u2063 🧙\u200d♂\ufe0f") == [("Меч 🧙\u200d♂\ufe0f", {})]


def test_what_is_free_costs_nothing():
    found = entries("название;цена\nМыло;Бесплатно\nСвеча;2")
    assert [data["price"] for _, data in found] == [0, 2]


def test_empty_cells_past_the_limits_do_not_count():
    wide = CLEAN.replace("\n", "," * 300 + "\n")
    assert entries(wide) == entries(CLEAN + ",\n" * 6000) == READ


def test_a_name_column_is_enough_and_its_commas_are_part_of_the_names():
    assert entries("name\nRope, 10 m\nCafé\n".encode("cp1252")) == [("Rope, 10 m", {}), ("Café", {})]


def test_a_workbook_may_have_a_title_notes_and_a_sheet_for_each_list():
    body = workbook(
        ("Прочти", [["Это мой список"]]),
        (
            "Лист1",
            [["Лавка"], [], *[[None, *row, note] for row, note in zip(ROWS, ["полка", 5, 7], strict=True)]],
        ),
        ("Существа", [["Имя", "Вещи"], ["Болотник", "Клинок зари"]]),
    )
    parcel = read(body, "a.xlsx")
    assert entries(body, "a.xlsx")[:2] == READ
    assert parcel.entries[2].data == {"items": [{"key": parcel.entries[1].entry}]}
    assert [warning.code for warning in parcel.warnings] == ["pack-column-ignored", "pack-sheet-ignored"]


def test_a_packs_entries_name_each_other_in_any_order_and_either_language():
    lurker, blade, other, mire, stuck = read(PACK, "pack.yaml").entries
    assert (lurker.name.en, lurker.hidden, other.hidden, blade.hidden) == ("Bog lurker", True, True, False)
    assert lurker.data == {
        "level": 2,
        "parameters": {"build": 3},
        "items": [{"key": blade.entry}, {"key": "arrows", "count": 5, "place": "packed"}],
        "cards": [mire.entry],
    }
    weapon = {"proficiency": "medium", "length": 2, "faces": 10, "magic": True}
    assert blade.data == other.data == {"weight": 2.5, "weapon": weapon}
    assert mire.data == {"level": 1, "target": "enemy", "status": stuck.entry}
    assert stuck.data["modifiers"] == [
        {"of": ["speed"], "add": -6},
        {"of": ["attack", "defence"], "add": -1, "when": ["melee"], "unless": ["darkness"]},
    ]


def test_a_row_under_a_known_name_changes_only_the_fields_that_it_gives():
    (sword,) = read("name,weight\nмеч,3\n").entries
    assert (sword.entry, sword.data["weight"], sword.data["weapon"]["faces"]) == ("sword", 3, 8)
    again = read("name,pierce\nSword,1\n", records=[sword])
    assert (again.replaced, again.entries[0].data["weight"]) == ((sword,), 3)


@pytest.mark.parametrize(("typed", "dice"), [("d6", None), ("1d6", 1), ("2D6", 2), ("2 к 6", 2)])
def test_damage_is_read_as_dice_are_written(typed, dice):
    for body, file in (
        (f"name;damage\nA;{typed}", "a.csv"),
        (f"- {{name: A, weapon: {{faces: {typed}}}}}", "a.yml"),
    ):
        ((_, data),) = entries(body, file)
        assert (data["weapon"].get("dice"), data["weapon"]["faces"]) == (dice, 6)


@pytest.mark.parametrize("game", ["trepet", "farlands"])
def test_a_price_column_prices_the_items(game):
    parcel = read("название;цена\nКоса;12 монет\nШнур;\nНож;0\n", game=game)
    prices = reader.sight_of(game, parcel.entries).ruleset.prices
    assert [prices.get(brew.entry) for brew in parcel.entries] == [12, None, 0]
    assert "row 2, field “Cost”: “dear” is not a number" in refused("name;Cost\nA;dear", game=game)


def test_a_damage_type_makes_a_weapon_and_dice_name_a_combination():
    ((_, club),) = entries("название;тип урона;тэги\nПалица;Дробящий;Толчок 2, прокол\n", game="trepet")
    assert (club["category"], club["die"], club["damage"]) == ("weapon", "attack", ["blunt"])
    assert club["tags"] == [{"effect": "push", "level": 2}, {"effect": "pierce"}]
    pack = "combinations:\n- {dice: [physical, physical], effects: [damage: 2, knockdown]}"
    assert [name for name, _ in entries(pack, "a.yml", "trepet")] == ["Ф+Ф"]


@pytest.mark.parametrize(
    ("body", "file", "said"),
    [
        ("name,weight\nA,1\n\nB,heavy\n", "a.csv", "a.csv, row 4, field “weight”: “heavy” is not a number."),
        ("name,weight\nA,-1\n", "a.csv", "row 2, field “weight”: -1 does not fit: it may be from 0 to"),
        ("name,weight\nA,inf\n", "a.csv", "“inf” is not a number"),
        (
            "name,wieght\nA,1\n",
            "a.csv",
            "row 1, field “wieght”: there is no such field. Did you mean “weight”?",
        ),
        ("name;вес\nA;2 пуда\n", "a.csv", "“2 пуда” is in a unit that does not fit here. Write it in kg."),
        ("nmae,weight\nA,1\n", "a.csv", "no column called “name” or “название”. Did you mean “name”?"),
        (
            "name,proficiency\nA,crosbows\n",
            "a.csv",
            "“crosbows” is not a known value. Did you mean “crossbows”?",
        ),
        ("name,weight\nA,1,5\n", "a.csv", "row 2: there are more cells than columns: “1,5”"),
        ('name,weight\nA,"1,500"\n', "a.csv", "“1,500” may mean 1.5 or 1500"),
        ("название;вес\n;2\n", "a.csv", "row 2, field “название”: This field cannot be empty."),
        ("name\nЁж\nеж\n", "a.csv", "row 3, field “name”: “еж” is already in row 2"),
        ('name,about\nA,"open\nB,x\n', "a.csv", "row 2: a quote is opened and never closed"),
        (
            "name\nЁжик\nУж".encode()[:-1],
            "a.csv",
            "line 3: the text is in two encodings",
        ),
        ("", "a.csv", "a.csv: the file has no entries"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\1", "a.csv", "it is not CSV, xlsx or YAML"),
        (b"\xd0\xcf\x11\xe0", "a.xls", "old xls format"),
        (b"PK\x03\x04 and no more", "a.xlsx", "cannot be read as xlsx"),
        (
            workbook(("A", [["name", "weight"], ["B", date(2026, 5, 1)]])),
            "a.xlsx",
            "row 2, field “weight”: the spreadsheet has turned",
        ),
        (workbook(("A", [["name", "weight"], ["B", "=1+1"]])), "a.xlsx", "a formula with no saved value"),
        ("ruleset: trepet\nitems: [A]", "a.yaml", "line 1, field “ruleset”: the pack is for trepet"),
        ("format: 2\nitems: [A]", "a.yaml", "the pack is in format 2"),
        ("itmes: [A]", "a.yaml", "there is no such list. Did you mean “items”?"),
        ("items:\n- name: A\n  weapon:\n    facse: 6", "a.yaml", "line 4, field “weapon.facse”"),
        ("items:\n- {name: A, weight: 1, weight: 2}", "a.yaml", "this field is given twice"),
        ("items: [A\n", "a.yaml", "line 2: it cannot be read as YAML"),
        ("spells: [{name: A, attack: yes}]", "a.yaml", "field “attack”: An attack roll needs"),
        ("statuses: [Ранен]", "a.yaml", "The game already has “Ранен”"),
        ("items: !!python/object/apply:print [A]", "a.yaml", "YAML tags such as !!python/object/apply:print"),
    ],
    ids=lambda given: given if isinstance(given, str) and given.isascii() and len(given) < 40 else "",
)
def test_an_error_names_the_file_the_row_and_the_field(body, file, said):
    assert said in refused(body, file)


@pytest.mark.parametrize("loader", [yaml.SafeLoader, yaml_events._Loader])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("items: [A\n", "не закрыта скобка"),
        ("items:\n- {name: A", "не закрыта скобка"),
        ('items:\n- name: "A\n', "кавычка открыта"),
        ('items:\n- name: "A\\q"', "обратная косая черта"),
        ("items:\n- name: A\n  weight 1\n- name: B", "нужны двоеточие и пробел"),
        ("items:\n- name: A: B", "двоеточие не на месте"),
        ("items:\n  - name: A\n weight: 1", "Проверьте отступ"),
        ("items:\n- name: @A", "начинается со знака"),
        ("items:\n- name: *Меч*", "в кавычки"),
        ("items:\n- *sword", "перед *sword нет якоря &sword"),
        ("items: [A\x07]", "непечатаемый символ"),
        ("%YAML x\n---\nitems: [A]", "проверьте отступы"),
    ],
)
def test_broken_yaml_is_explained_in_the_readers_language(loader, text, said, monkeypatch):
    monkeypatch.setattr(yaml_events, "_Loader", loader)
    with pytest.raises(problems.Problem) as broken:
        yaml_events.documents(text)
    assert said in Reader("ru")(broken.value.why)


def test_all_of_a_files_errors_come_at_once_up_to_ten():
    lines = refused("name,weight\n" + "".join(f"A{n},x\n" for n in range(13))).splitlines()
    assert (len(lines), lines[-2:]) == (12, ["And 3 more.", "Nothing was added."])


def swollen():
    with zipfile.ZipFile(body := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(problems.MOST_EXPANDED_MIB * problems.MIB + 1))
    return body.getvalue()


DOUBLING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
LIMITS = {
    "over 2 MiB": (lambda: bytes(2 * problems.MIB + 1), "a.csv"),
    "more than 1,000 entries": (lambda: "name\n" + "".join(f"A{n}\n" for n in range(1001)), "a.csv"),
    "more than 5,000 rows": (lambda: "name\n" + "\n" * 6000 + "A", "a.csv"),
    "or 200 columns": (lambda: workbook(("A", [["name"] * 201])), "a.xlsx"),
    "nested more than 12 deep": (lambda: "[" * 50 + "]" * 50, "a.yaml"),
    "more than 1,000 aliases": (lambda: "a: &a x\nb: [" + "*a, " * 1001 + "]", "a.yaml"),
    "more than 100,000 values": (lambda: DOUBLING, "a.yaml"),
    "no anchor &a comes before *a": (lambda: "items: &a [*a]", "a.yaml"),
    "over 20 MiB": (swollen, "a.xlsx"),
}


@pytest.mark.parametrize("said", LIMITS)
def test_a_file_past_a_limit_is_refused_with_the_limit(said):
    body, file = LIMITS[said]
    assert said in refused(body(), file)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["trepet", "farlands"])
def test_every_template_reads_back_and_so_does_one_with_the_campaigns_own(game, language):
    for name in TEMPLATES:
        own = read(templates.write(game, name, language).body, name, game).entries
        again = read(templates.write(game, name, language, own).body, name, game, own)
        assert own
        assert again.entries == again.replaced == own


def test_a_pack_of_the_campaigns_own_gives_the_same_entries_in_another_campaign():
    first = read(PACK, "pack.yaml")
    second = read(templates.write("farlands", "pack.yaml", "ru", first.entries).body, "pack.yaml")
    said = [sorted(map(Reader("ru"), parcel.summaries)) for parcel in (first, second)]
    assert said[0] == said[1]


def test_text_in_a_spreadsheet_stays_text():
    own = read('items: [{name: "=1+1", about: "@SUM(A1)"}]', "a.yaml").entries
    assert "'=1+1,,,,,,,,,,,,,'@SUM(A1)" in templates.write("farlands", "items.csv", "en", own).body.decode()
    body = templates.write("farlands", "items.xlsx", "en", own).body
    cell = openpyxl.load_workbook(io.BytesIO(body)).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    for name in ("items.csv", "items.xlsx"):
        assert [n for n, _ in entries(templates.write("farlands", name, "en", own).body, name)] == ["=1+1"]


@pytest.mark.parametrize(("number", "game"), [(0, "farlands"), (1, "trepet")])
def test_the_packs_in_the_docs_are_read(number, game):
    page = (Path(__file__).parents[3] / "docs/play/content-files.md").read_text(encoding="utf-8")
    assert len(entries(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[number], "a.yaml", game)) == 4
