from graphlib import CycleError

import pytest

from backend.web.mini_app import bundle

DOM = "export const $ = 1;\n"


@pytest.mark.parametrize(
    "line",
    [
        'import {\n  $,\n} from "./dom.js";',
        "import { $ } from './dom.js';",
        'import { $ } from "./dom.js"',
        'import dom from "./dom.js";',
        'import { $ } from "../dom.js";',
        'const dom = await import("./dom.js");',
        "export default 1;",
        "export { other };",
        'export * from "./dom.js";',
    ],
)
def test_a_form_that_the_bundler_cannot_read_is_an_error_that_names_the_file(line):
    with pytest.raises(ValueError, match=r"main\.js has an import or export"):
        bundle.script({"dom.js": DOM, "main.js": f"{line}\n"}, "main.js")


def test_a_bundle_takes_only_what_its_entry_needs():
    modules = {
        "dom.js": DOM,
        "main.js": 'import "./panel.js";\n',
        "panel.js": 'import { $ } from "./dom.js";\n',
        "story.js": 'import { $ } from "./dom.js";\n',
    }
    assert list(bundle.needed_by(modules, "main.js")) == ["dom.js", "main.js", "panel.js"]


def test_a_missing_module_or_a_circle_is_an_error():
    with pytest.raises(ValueError, match=r"main\.js imports dam\.js"):
        bundle.script({"dom.js": DOM, "main.js": 'import { $ } from "./dam.js";\n'}, "main.js")
    with pytest.raises(CycleError):
        bundle.script({"dom.js": 'import "./main.js";\n', "main.js": 'import "./dom.js";\n'}, "main.js")
