"""Runs a Python solution. `src/channel.rs` describes requests and frames."""

from __future__ import annotations

import importlib
import io
import os
import sys
import threading
import time
from typing import Any, Callable, TextIO

import dungeon_load
from dungeon_load import allow, answer, failure, supplied, tried

Grid = list[list[int]]
MODE, FILE, FOLDER, *OPTIONS = sys.argv[1:]
with open(FILE, encoding="utf-8") as source:
    TEXT = source.read()
DRAFTS = TEXT.split("\0") if FILE.endswith("#.py") else []


def load(draft: str, name: str, names: dict[str, Any]) -> dict[str, Any]:
    origin = os.path.join(FOLDER, os.path.basename(FILE))
    code = DRAFTS[int(draft)] if DRAFTS else TEXT
    return dungeon_load.load(code, FILE, name, {**names, "__file__": origin}, [MODE, *OPTIONS])


def timed(
    call: Callable[..., object], kept: list[Grid], changes: Grid, pause: Callable[[], object]
) -> list[tuple[str, str]]:
    frames, elapsed, now = [], 0, time.perf_counter_ns
    for index, row, col, room, calls in changes:
        kept[index][row][col] = room
        if calls:
            grid = [list(rooms) for rooms in kept[index]]
            rows, cols = len(grid), len(grid[0])
            allow(rows * cols, 0)
            if calls == 2:
                pause()
            started = now()
            value = call(grid, rows, cols)
            stopped = now()
            elapsed += stopped - started - (now() - stopped)
            frames.append(answer(value))
    return [*frames, ("time", str(elapsed))]


def serve(requests: TextIO, say: Callable[[str, str], None]) -> None:
    names, loaded, scope = supplied(), "", {}
    sys.path.insert(0, FOLDER)
    if not DRAFTS:
        try:
            scope = load("", "solution", names)
        except BaseException as error:
            return say(*failure(error, FILE))
    say("ready", "")
    kept: list[Grid] = []

    def pause() -> None:
        say("ready", "")
        requests.readline()

    while request := requests.readline():
        name, draft, *numbers = request.split()
        turns, rows, cols = map(int, numbers)
        grid = [list(map(int, requests.readline().split())) for _ in range(rows)]
        if name == "keep":
            kept.append(grid)
            continue
        allow(rows * cols, turns)
        try:
            if DRAFTS and draft != loaded:
                loaded, scope = draft, load(draft, "solution", names)
            if "DUNGEON_OBSERVE" in os.environ and not DRAFTS:
                sys.settrace(importlib.import_module("dungeon_writes").Recorder(FILE, say).trace)
            call = scope["dungeon_call"]
            if name == "time":
                frames = timed(call, kept, grid, pause)
            else:
                frames = [tried(call, grid[0]) if name == "try" else answer(call(grid, rows, cols))]
        except BaseException as error:
            frames = [failure(error, FILE)]
        sys.settrace(None)
        for frame in [("event", it) for it in dungeon_load.events] + frames:
            say(*frame)


def serve_programs(requests: TextIO, say: Callable[[str, str], None]) -> None:
    """Drafts of a whole program share one process, since starting one for each would be slow."""
    sys.path.insert(0, FOLDER)
    say("ready", "")
    while request := requests.readline():
        _, draft, *numbers = request.split()
        turns, lines, rooms = map(int, numbers)
        text = "".join(requests.readline() for _ in range(lines))
        sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
        sys.stdout = output = io.StringIO()
        allow(rooms, turns)
        try:
            load(draft, "__main__", {})
        except BaseException as error:
            if not isinstance(error, SystemExit) or error.code:
                output = io.StringIO()
        text = output.getvalue()
        say("printed", text if len(text) < 2000 else f"{text[:1000]}\n{text[-1000:]}")


def run_function() -> None:
    requests = open(os.environ["DUNGEON_REQUESTS"]) if "DUNGEON_REQUESTS" in os.environ else sys.stdin
    frames = open(os.environ["DUNGEON_FRAMES"], "a", encoding="utf-8", errors="replace")

    def say(kind: str, text: str) -> None:
        print(kind, text.replace("\n", "\x1f"), file=frames, flush=True)

    # The depth is set for each dungeon, so that an endless recursion ends before the memory does.
    setattr(sys, "setrecursionlimit", lambda _: None)
    threading.stack_size(128 << 20)
    thread = threading.Thread(target=serve if MODE == "function" else serve_programs, args=(requests, say))
    thread.start()
    # Once the main thread has ended, Python starts no pool of threads.
    thread.join()


def run_program() -> None:
    sys.argv = [FILE]
    sys.path.insert(0, FOLDER)
    try:
        load("", "__main__", {})
    except Exception as error:
        sys.exit(failure(error, FILE)[1] if not isinstance(error, ModuleNotFoundError) else str(error))


if MODE in ("function", "programs"):
    run_function()
else:
    run_program()
