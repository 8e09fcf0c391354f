"""Rules about the shape of the code."""

import ast
from collections import defaultdict

from tests.helpers import ROOT


def test_no_class_name_is_defined_twice():
    homes = defaultdict(list)
    for path in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(path.relative_to(ROOT).as_posix())
    assert homes
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
