"""Sends dungeons from standard input through a solution, with the judge's usual imports."""

import importlib
import sys
import threading
import traceback
from typing import Any

SOLUTION = "Solution.py"
# `builtins` comes late, so that `pow` is not left as that of `math`.
SUPPLIED = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing"
).split()


def say(text: object) -> None:
    print(f"\n\x01dungeon {text}", file=sys.__stdout__, flush=True)


def load() -> Any:
    scope: dict[str, Any] = {}
    for name in SUPPLIED:
        exec(f"from {name} import *", scope)
    scope.update({name: importlib.import_module(name) for name in SUPPLIED})
    scope["__name__"] = "solution"
    with open(SOLUTION, encoding="utf-8") as source:
        exec(compile(source.read(), SOLUTION, "exec"), scope)
    if hasattr(scope.get("Solution"), "calculateMinimumHP"):
        return lambda dungeon: scope["Solution"]().calculateMinimumHP(dungeon)
    if "calculateMinimumHP" in scope:
        return scope["calculateMinimumHP"]
    raise NameError(f"{SOLUTION} has no class Solution with a method calculateMinimumHP")


def serve() -> None:
    solve = load()
    say("ready")
    while size := sys.stdin.readline():
        rows = int(size.split()[0])
        say(solve([list(map(int, sys.stdin.readline().split())) for _ in range(rows)]))


def guarded(failed: list[bool]) -> None:
    try:
        serve()
    except BaseException as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
        sys.stderr.write("".join(report.format()))
        failed.append(True)


def main() -> None:
    sys.setrecursionlimit(20_000)
    threading.stack_size(128 << 20)
    failed: list[bool] = []
    thread = threading.Thread(target=guarded, args=(failed,))
    thread.start()
    thread.join()
    sys.exit(bool(failed))


main()
