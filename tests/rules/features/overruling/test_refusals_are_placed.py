"""Every refusal is either waivable, or listed in `unwaivable.yaml` under the reason why it is not."""

import ast
import re
from collections import Counter
from pathlib import Path

import yaml

import content
import rules
from backend.table import games
from content.wording import codes
from rules.engine.referee import permits

REFUSALS = ("Refusal", "Irrelevant", "Stale", "Forbidden", "NoSpan")


def literals(node):
    return {n.value for n in ast.walk(node) if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def called(node, names):
    calls = (n for n in ast.walk(node) if isinstance(n, ast.Call) and n.args)
    return {code for call in calls if ast.unparse(call.func) in names for code in literals(call.args[0])}


def reasons(function):
    """What it returns as a reason, or greys an option with, at once or through a variable."""
    if function.returns and ast.unparse(function.returns) == "Phrase | None":
        return called(function, ("say",))
    given = [n.value for n in ast.walk(function) if isinstance(n, ast.keyword) and n.arg == "refusal"]
    options = (n for n in ast.walk(function) if isinstance(n, ast.Call) and ast.unparse(n.func) == "Option")
    given += [argument for option in options for argument in option.args[4:5]]
    names = {n.id for value in given for n in ast.walk(value) if isinstance(n, ast.Name)}
    assigned = (n for n in ast.walk(function) if isinstance(n, ast.Assign))
    given += [n.value for n in assigned if ast.unparse(n.targets[0]) in names]
    return {code for value in given for code in called(value, ("say",))}


def refusals():
    found = set()
    for path in Path(rules.__file__).parent.rglob("*.py"):
        tree = ast.parse(path.read_text())
        found |= called(tree, REFUSALS)
        for node in tree.body:
            members = node.body if isinstance(node, ast.ClassDef) else [node]
            found.update(*(reasons(member) for member in members if isinstance(member, ast.FunctionDef)))
    for name in games.GAMES:
        text = (Path(content.__file__).parent / name / "en" / "refusals.ftl").read_text()
        found |= set(re.findall(r"^([\w-]+) =", text, re.MULTILINE))
    # Prompts and the parts of a reason get caught up with them.
    return {code for code in found & set(codes("en")) if "ask-" not in code and code != "item-counted"}


def test_every_refusal_is_waivable_or_has_a_reason_not_to_be():
    listed = yaml.safe_load(Path(__file__).with_name("unwaivable.yaml").read_text())
    unwaivable = " ".join(listed.values()).split()
    waivable = [*permits.WAIVABLE, *(c for name in games.GAMES for c in games.ruleset(name).referee.waivable)]
    placed = Counter(unwaivable + waivable)
    assert sorted(refusals() - placed.keys()) == []
    assert [code for code, count in placed.items() if count > 1 or code not in codes("en")] == []
