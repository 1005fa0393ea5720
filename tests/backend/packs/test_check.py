"""`kostyor content`."""

import subprocess
import sys

from click.testing import CliRunner

from backend.cli import main

WITHOUT_THE_BOT = "import sys; sys.modules['aiogram'] = None; from backend.cli import main; main()"


def test_it_prints_what_it_read_and_never_loads_the_bot(tmp_path):
    (file := tmp_path / "лавка.csv").write_bytes("Название;Вес\nШнур;1,5\n".encode("cp1251"))
    command = [sys.executable, "-c", WITHOUT_THE_BOT, "content", "check", file, "--ruleset", "trepet"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout == "Items: 1\n  Шнур · Weight, kg: 1.5\n"


def test_a_bad_file_or_game_fails_with_the_cause(tmp_path):
    (file := tmp_path / "a.csv").write_text("name,weight\nRope,x\n")
    bad, lost = (
        CliRunner().invoke(main, ["content", "check", str(file), "--ruleset", g]) for g in ("trepet", "x")
    )
    assert (bad.exit_code, lost.exit_code) == (1, 2)
    assert "a.csv, row 2, field “weight”" in bad.stderr
    assert "farlands" in lost.stderr
    assert "Missing option '--ruleset'" in CliRunner().invoke(main, ["content", "check", str(file)]).stderr


def test_a_template_passes_the_check_and_overwrites_nothing(tmp_path):
    def run(command):
        return CliRunner().invoke(
            main, ["content", command, str(tmp_path / "items.xlsx"), "--ruleset", "farlands"]
        )

    assert [run(command).exit_code for command in ("template", "check", "template")] == [0, 0, 1]
