from graphlib import TopologicalSorter

import grimp

#: These name each other's types: an action takes a sight, a sight has a ruleset, and that lists features.
HEART = {f"rules.engine.{name}" for name in ("action", "feature", "play", "ruleset", "sight")}


def test_no_files_import_each_other_in_a_circle_but_the_engines_heart():
    graph = grimp.build_graph("backend", "content", "rules", cache_dir=None)
    order = TopologicalSorter()
    for module in graph.modules:
        imported = graph.find_modules_directly_imported_by(module)
        if module in HEART:
            order.add("heart", *imported - HEART)
        else:
            order.add(module, *("heart" if other in HEART else other for other in imported))
    assert len(list(order.static_order())) == len(graph.modules) - len(HEART) + 1
