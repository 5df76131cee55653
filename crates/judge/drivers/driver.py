"""Runs a Python solution, with the judge's imports. `src/channel.rs` describes requests and frames."""

from __future__ import annotations

import array
import importlib
import io
import linecache
import numbers
import os
import sys
import threading
import time
import traceback
import types
from typing import Any, Callable, TextIO

# `builtins` comes late, so that `pow` is not left as that of `math`.
SUPPLIED = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing"
).split()
Grid = list[list[int]]
MODE, FILE, FOLDER, *OPTIONS = sys.argv[1:]
set_depth = sys.setrecursionlimit
ticks_left = 0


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


def tick() -> bool:
    global ticks_left
    ticks_left -= 1
    if ticks_left < 0:
        raise SystemExit("the loop looks endless")
    return True


def load(file: str, name: str, names: dict[str, Any]) -> dict[str, Any]:
    # A real module, since dataclasses look theirs up by name.
    module = sys.modules[name] = types.ModuleType(name)
    scope = vars(module)
    scope.update(names, __name__=name, __file__=os.path.join(FOLDER, file), dungeon_tick=tick)
    with open(file, encoding="utf-8") as source:
        code: Any = source.read()
    if "python2" in OPTIONS:
        code = importlib.import_module("dungeon_python2").adapt(code, file, scope)
    code = compile(code, file, "exec", dont_inherit=True)
    if MODE != "compile":
        exec(code, scope)
    return scope


def failure(error: BaseException) -> tuple[str, str]:
    if isinstance(error, ModuleNotFoundError):
        return "missing", str(error.name)
    if isinstance(error, NameError) and "'Sorted" in str(error):
        return "missing", "sortedcontainers"
    if "#" in FILE:
        return "crash", ""
    if isinstance(error, SystemExit):
        error = SystemExit("it called exit").with_traceback(error.__traceback__)
    calls = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [
        (code, line) for code, line in calls if code.co_filename == FILE and code.co_name != "dungeon_call"
    ]
    places = [
        f'  File "{FILE}", line {line}, in {code.co_name}\n    {linecache.getline(FILE, line).strip()}\n'
        for code, line in dict.fromkeys(own[-3:][::-1])
    ]
    return "crash", "".join(places[::-1] + traceback.format_exception_only(type(error), error))


def answer(value: object) -> tuple[str, str]:
    if isinstance(value, (numbers.Integral, float)) and not isinstance(value, bool):
        return "number", str(value)
    return "other", "None" if value is None else f"{value!r:.60} ({type(value).__name__})"


def timed(
    call: Callable[..., object], kept: list[Grid], changes: Grid, pause: Callable[[], object]
) -> list[tuple[str, str]]:
    frames, elapsed, now = [], 0, time.perf_counter_ns
    for index, row, col, room, calls in changes:
        kept[index][row][col] = room
        if calls:
            grid = [list(rooms) for rooms in kept[index]]
            rows, cols = len(grid), len(grid[0])
            set_depth(1000 + 2 * rows * cols)
            if calls == 2:
                pause()
            started = now()
            value = call(grid, rows, cols)
            stopped = now()
            elapsed += stopped - started - (now() - stopped)
            frames.append(answer(value))
    return [*frames, ("time", str(elapsed))]


def serve(requests: TextIO, say: Callable[[str, str], None]) -> None:
    global ticks_left
    names, loaded, scope = supplied(), "", {}
    sys.path.insert(0, FOLDER)
    if "#" not in FILE:
        try:
            loaded, scope = FILE, load(FILE, "solution", names)
        except BaseException as error:
            return say(*failure(error))
    say("ready", "")
    kept: list[Grid] = []

    def pause() -> None:
        say("ready", "")
        requests.readline()

    while request := requests.readline():
        version, rows, cols = map(int, request.split())
        grid = [list(map(int, requests.readline().split())) for _ in range(rows)]
        if version == -1:
            kept.append(grid)
            continue
        ticks_left = 5000 + 500 * rows * cols
        set_depth(1000 + 2 * rows * cols)
        try:
            if (file := FILE.replace("#", str(version))) != loaded:
                loaded, scope = file, load(file, "solution", names)
            if "DUNGEON_OBSERVE" in os.environ:
                sys.settrace(importlib.import_module("dungeon_writes").Recorder(FILE, say).trace)
            call = scope["dungeon_call"]
            frames = timed(call, kept, grid, pause) if version == -2 else [answer(call(grid, rows, cols))]
        except BaseException as error:
            frames = [failure(error)]
        sys.settrace(None)
        for frame in frames:
            say(*frame)


def serve_programs(requests: TextIO, say: Callable[[str, str], None]) -> None:
    """Drafts of a whole program share one process, since starting one for each would be slow."""
    global ticks_left
    sys.path.insert(0, FOLDER)
    say("ready", "")
    while request := requests.readline():
        version, length, rooms = map(int, request.split())
        sys.stdin = io.TextIOWrapper(io.BytesIO(requests.read(length).encode()))
        sys.stdout = output = io.StringIO()
        ticks_left = 5000 + 500 * rooms
        set_depth(1000 + 2 * rooms)
        try:
            load(FILE.replace("#", str(version)), "__main__", {})
        except BaseException as error:
            if not isinstance(error, SystemExit) or error.code:
                output = io.StringIO()
        say("printed", output.getvalue()[-1000:])


def run_function() -> None:
    requests = open(os.environ["DUNGEON_REQUESTS"]) if "DUNGEON_REQUESTS" in os.environ else sys.stdin
    frames = open(os.environ["DUNGEON_FRAMES"], "a", encoding="utf-8", errors="replace")

    def say(kind: str, text: str) -> None:
        print(kind, text.replace("\n", "\x1f"), file=frames, flush=True)

    # The depth is set for each dungeon, so that an endless recursion ends before the memory does.
    setattr(sys, "setrecursionlimit", lambda _: None)
    threading.stack_size(128 << 20)
    threading.Thread(target=serve if MODE == "function" else serve_programs, args=(requests, say)).start()


def run_program() -> None:
    sys.argv = [FILE]
    sys.path.insert(0, FOLDER)
    try:
        load(FILE, "__main__", {})
    except Exception as error:
        sys.exit(failure(error)[1] if not isinstance(error, ModuleNotFoundError) else str(error))


if MODE in ("function", "programs"):
    run_function()
else:
    run_program()
