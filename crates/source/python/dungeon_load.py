"""Loads a solution with the imports that an online judge supplies, and describes what it does."""

from __future__ import annotations

import array
import importlib
import linecache
import numbers
import sys
import traceback
import types
from typing import Any, Callable

# `builtins` comes late, so that `pow` is not left as that of `math`.
SUPPLIED = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing"
).split()
set_depth = sys.setrecursionlimit
ticks_left = 0
# What a watched draft has told. A driver takes it after each call.
events: list[str] = []


class ArrayModule(types.ModuleType):
    """Serves both `array.array(...)` and `array(...)`."""

    def __call__(self, *arguments: Any) -> Any:
        return array.array(*arguments)


def supplied() -> dict[str, Any]:
    scope: dict[str, Any] = {}
    for name in SUPPLIED:
        exec(f"from {name} import *", scope)
    scope.update({name: importlib.import_module(name) for name in SUPPLIED})
    scope["array"] = ArrayModule("array")
    vars(scope["array"]).update(vars(array))
    return scope


def allow(rooms: int, turns: int) -> None:
    """Sets limits for one dungeon, so that an endless recursion or a draft's endless loop ends soon."""
    global ticks_left
    ticks_left = turns
    set_depth(1000 + 2 * rooms)


def tick() -> bool:
    global ticks_left
    ticks_left -= 1
    if ticks_left < 0:
        raise SystemExit("the loop looks endless")
    return True


def saw(label: str, *values: Any) -> Any:
    tick()
    plain = (int, float, str, tuple)
    words = ("".join(str(it).strip("()").split()) if type(it) in plain else "_" for it in values)
    events.append(" ".join([label, *(word[:30] for word in words)]))
    return values[-1] if values else None


def watched(line: int, name: str) -> Callable[[Any], Any]:
    def decorate(function: Any) -> Any:
        code = function.__code__
        label = f"call {line} {name}({','.join(code.co_varnames[: code.co_argcount])})"

        def call(*arguments: Any, **named: Any) -> Any:
            saw(label, *arguments)
            try:
                return function(*arguments, **named)
            finally:
                events.append("end")

        return call

    return decorate


def load(code: Any, file: str, name: str, names: dict[str, Any], options: list[str]) -> dict[str, Any]:
    # A real module, since dataclasses look theirs up by name.
    module = sys.modules[name] = types.ModuleType(name)
    scope = vars(module)
    scope.update(names, __name__=name, dungeon_tick=tick, dungeon_saw=saw, dungeon_watched=watched)
    if "python2" in options:
        code = importlib.import_module("dungeon_python2").adapt(code, file, scope)
    code = compile(code, file, "exec", dont_inherit=True)
    if "compile" not in options:
        exec(code, scope)
    return scope


def failure(error: BaseException, file: str) -> tuple[str, str]:
    """A `#` in the file's name marks a draft, whose failures nobody reads."""
    if isinstance(error, ModuleNotFoundError):
        return "missing", str(error.name)
    if isinstance(error, NameError) and "'Sorted" in str(error):
        return "missing", "sortedcontainers"
    if file.endswith("#.py"):
        return "crash", ""
    if isinstance(error, SystemExit):
        error = SystemExit("it called exit").with_traceback(error.__traceback__)
    calls = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [
        (code, line) for code, line in calls if code.co_filename == file and code.co_name != "dungeon_call"
    ]
    places = [
        f'  File "{file}", line {line}, in {code.co_name}\n    {linecache.getline(file, line).strip()}\n'
        for code, line in dict.fromkeys(own[-3:][::-1])
    ]
    return "crash", "".join(places[::-1] + traceback.format_exception_only(type(error), error))


def answer(value: object) -> tuple[str, str]:
    if isinstance(value, (numbers.Integral, float)) and not isinstance(value, bool):
        return "number", str(value)
    return "other", "None" if value is None else f"{value!r:.60} ({type(value).__name__})"


def tried(call: Callable[..., object], numbers: list[int]) -> tuple[str, str]:
    """Calls a draft on each of the dungeons that the numbers hold."""
    words, end = [], 1
    while end < len(numbers):
        rows, cols, start = numbers[end], numbers[end + 1], end + 2
        end = start + rows * cols
        set_depth(100 + 3 * rows * cols)
        try:
            value = call([numbers[row : row + cols] for row in range(start, end, cols)], rows, cols)
            words.append(str(value) if type(value) is int or answer(value)[0] == "number" else "?")
        except (Exception, SystemExit):
            words.append("x")
    return "tried", f"{' '.join(words)} {ticks_left}"
