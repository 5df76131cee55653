"""Loads and calls a solution in the page. `worker.js` describes the requests and the frames."""

from __future__ import annotations

import functools
import importlib
import io
import json
import linecache
import os
import sys
from types import FrameType
from typing import Any

from dungeon_load import allow, answer, events, failure, load, supplied, tried
from dungeon_writes import Recorder

FLOOD = 1 << 20
MOST_PRINTED = 10_000
INPUT = "standard input"


def use_caches_written_in_python() -> None:
    """The usual `cache` is in C. Each call through it uses the browser's stack, which is small."""
    setattr(sys, "setrecursionlimit", lambda _: None)
    in_c = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    del sys.modules["functools"]
    in_python = importlib.import_module("functools")
    setattr(functools, "_lru_cache_wrapper", in_python._lru_cache_wrapper)
    sys.modules.update(functools=functools, _functools=in_c)


class Screen(io.RawIOBase):
    """Keeps both ends of what is printed, since a program's answer may be at either."""

    length, kept = 0, b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.length, self.kept = self.length + len(data), self.kept + bytes(data)
        if len(self.kept) > 2 * MOST_PRINTED:
            self.kept = self.kept[:MOST_PRINTED] + b"\n" + self.kept[-MOST_PRINTED:]
        return len(data)


def open_or_input(file: Any, *mode: Any, **options: Any) -> Any:
    """A program's `open`. It must not close the input, as that may happen during the next run."""
    return open(INPUT if file in (0, "/dev/stdin") else file, *mode, **options)


class Input(io.StringIO):
    was_read = False

    def read(self, _size: int | None = None) -> str:
        self.was_read = True
        return ""

    def readline(self, _size: int = -1) -> str:  # type: ignore[override]
        return self.read()


class Stepper(Recorder):
    """Also records each line that ran, with the plain variables as that line left them."""

    def __init__(self, file: str) -> None:
        self.frames: list[tuple[str, str]] = []
        self.lines: list[tuple[int, str]] = []
        super().__init__(file, lambda kind, text: self.frames.append((kind, text)))

    def compare(self, frame: FrameType, line: int) -> None:
        numbers = [(name, it) for name, it in frame.f_locals.items() if isinstance(it, (int, float))]
        self.lines.append((line, ", ".join(f"{name} = {it!r:.20}" for name, it in numbers[:12])))
        super().compare(frame, line)

    def record(self) -> dict[str, Any]:
        if any(kind != "write" for kind, _ in self.frames):
            return {}
        return {"writes": [text for _, text in self.frames], "lines": self.lines}


class Solution:
    def __init__(self) -> None:
        self.names, self.file = supplied(), ""
        self.scope: dict[str, Any] = {}

    def is_draft(self) -> bool:
        return "#" in self.file

    def load(self, request: dict[str, Any]) -> tuple[str, str]:
        self.file = request["file"]
        # An error's report quotes the file.
        if not self.is_draft():
            with open(self.file, "w", encoding="utf-8") as file:
                file.write(request["code"])
            linecache.clearcache()
        allow(request.get("area", 1000), request["turns"])
        code, options = request["code"], [request["mode"], *request["options"]]
        if request["mode"] == "program":
            return self.run(code, request["input"], options)
        self.scope = load(code, self.file, "solution", {**self.names, "__file__": self.file}, options)
        return "ready", ""

    def run(self, code: str, text: str, options: list[str]) -> tuple[str, str]:
        with open(INPUT, "w", encoding="utf-8") as file:
            file.write(text)
        with open(INPUT, encoding="utf-8") as sys.stdin:
            os.dup2(sys.stdin.fileno(), 0)
            sys.stderr = io.TextIOWrapper(io.BufferedWriter(Screen()))
            try:
                load(code, self.file, "__main__", {"__file__": self.file, "open": open_or_input}, options)
            except SystemExit as ending:
                if ending.code:
                    raise
        return "printed", ""

    def call(self, request: dict[str, Any], stepper: Stepper | None) -> tuple[str, str]:
        if request["do"] == "try":
            allow(0, request["turns"])
            return tried(self.scope["dungeon_call"], request["numbers"])
        grid = json.loads(request["rooms"])
        allow(len(grid) * len(grid[0]), request["turns"])
        sys.settrace(stepper.trace if stepper else None)
        try:
            return answer(self.scope["dungeon_call"](grid, len(grid), len(grid[0])))
        finally:
            sys.settrace(None)


use_caches_written_in_python()
os.environ["ONLINE_JUDGE"] = "true"
solution = Solution()


def serve(text: str) -> str:
    request = json.loads(text)
    is_stepped = request.get("observe") and request["do"] == "call" and not solution.is_draft()
    stepper = Stepper(solution.file) if is_stepped else None
    sys.stdin, screen = (keyboard := Input()), Screen()
    sys.stdout = sys.stderr = output = io.TextIOWrapper(io.BufferedWriter(screen), "utf-8", "replace")
    try:
        kind, text = solution.load(request) if request["do"] == "load" else solution.call(request, stepper)
    except MemoryError:
        kind = "memory"
    except KeyboardInterrupt:
        kind = "flood" if screen.length > FLOOD else "late"
    except BaseException as error:
        kind, text = failure(error, solution.file)
        if "can't start new thread" in text:
            kind, text = "unfit", "It starts a thread, which Python in a browser cannot do."
    if not output.closed:
        output.flush()
    printed = screen.kept.decode(errors="replace")
    text = printed if kind == "printed" else text
    frame = {
        "kind": kind,
        "text": text.strip("\n") if kind not in ("late", "flood", "memory") else "",
        "read_input": keyboard.was_read and request["do"] == "call",
        "events": events[:],
        "printed": printed[:MOST_PRINTED] if request.get("observe") else "",
    }
    events.clear()
    if stepper:
        frame.update(stepper.record())
    return json.dumps(frame, ensure_ascii=False).encode(errors="replace").decode()
