"""Joins the app's files at start-up: on a slow link, thirty requests take a second longer than two.

The bundler reads only the forms that our modules use: `import { a, b } from`, `import * as a from`, a bare
`import`, and `export` before a declaration, each on one line. Any other form, a missing module or a circle
of imports stops the start-up.
"""

import re
from collections.abc import Mapping, Set
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (?:(?:\* as |(?=\{))(.+) from )?"\./(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|const|let|class) ([\w$]+))", re.MULTILINE)
_UNREAD = re.compile(r"^\s*(?:import|export)\b(?![.:(]).*|^.*\bimport\(.*", re.MULTILINE)
_PADDING = re.compile(r"^\s*(?://.*|/\*[\s\S]*?\*/)$\n|^\s+", re.MULTILINE)
_STYLE_SPACES = re.compile(r"(?<=[{};])\s+|\s+(?=[{}])|(?<=\w:) ")


def script(modules: Mapping[str, str], entry: str, loaded: Set[str] = frozenset()) -> str:
    """One script, in which each module is a function that gives its exports and runs after its imports.

    `loaded` names the modules of a script that has run before, which these may import.
    """
    order: TopologicalSorter[str] = TopologicalSorter()
    for name, source in modules.items():
        imported = [needed for _, needed in _IMPORT.findall(source) if needed not in loaded]
        if missing := set(imported) - modules.keys():
            raise ValueError(f"{name} imports {min(missing)}, which does not exist")
        order.add(name, *imported)
    order.add(entry, *(name for name in modules if name != entry))
    wrapped = "".join(_wrapped(name, modules[name]) for name in order.static_order())
    return f"const modules = (window.appModules ??= {{}});\n{wrapped}"


def needed_by(modules: Mapping[str, str], entry: str) -> dict[str, str]:
    """The entry and all that it imports, directly or not."""
    names = [entry]
    for name in names:
        imported = (needed for _, needed in _IMPORT.findall(modules[name]))
        names += [needed for needed in imported if needed in modules and needed not in names]
    return {name: source for name, source in modules.items() if name in names}


def styles(sheets: Mapping[str, str]) -> str:
    return _STYLE_SPACES.sub("", _PADDING.sub("", "".join(sheets.values())))


def _wrapped(name: str, source: str) -> str:
    # A `let` gets a getter, so that `board.surface` follows its variable as a module's export does.
    exports = ",".join(
        f"get {each}(){{return {each}}}" if declared.startswith("let ") else each
        for declared, each in _EXPORT.findall(source)
    )
    body = _IMPORT.sub(
        lambda m: f'const {m[1].replace(" as ", ": ")} = modules["{m[2]}"];' if m[1] else "", source
    )
    body = _PADDING.sub("", _EXPORT.sub(r"\1", body))
    if unread := _UNREAD.search(body):
        raise ValueError(f"{name} has an import or export that the bundler cannot read: {unread[0]}")
    return f'modules["{name}"] = (() => {{\n{body}return {{{exports}}};\n}})();\n'
