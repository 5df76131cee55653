"""What a Python 2 solution expects, supplied on Python 3."""

from __future__ import annotations

import ast
import functools
import queue
import sys
from typing import Any


def divide(left: Any, right: Any) -> Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


class Integer(int):
    """A divisor that divides as Python 2 does. A subclass's reflected method is tried first."""

    def __rtruediv__(self, left: Any) -> Any:
        return divide(left, int(self))


class Division(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div):
            field = "right" if isinstance(node, ast.BinOp) else "value"
            setattr(
                node, field, ast.Call(ast.Name("dungeon_divisor", ast.Load()), [getattr(node, field)], [])
            )
        return node


def adapt(code: str, file: str, scope: dict[str, Any]) -> ast.AST:
    setattr(sys, "maxint", sys.maxsize)
    sys.modules["Queue"] = queue
    scope.update(
        xrange=range,
        long=int,
        unicode=str,
        maxint=sys.maxsize,
        Queue=queue,
        reduce=functools.reduce,
        raw_input=input,
        input=lambda prompt="": ast.literal_eval(input(prompt).strip()),
        cmp=lambda left, right: (left > right) - (left < right),
        dungeon_divisor=lambda value: Integer(value) if isinstance(value, int) else value,
    )
    for lazy in (range, map, filter, zip):
        scope[lazy.__name__] = functools.partial(lambda make, *arguments: list(make(*arguments)), lazy)
    tree = ast.parse(code, file)
    return tree if "import division" in code else ast.fix_missing_locations(Division().visit(tree))
