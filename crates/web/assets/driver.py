"""Loads and calls a solution in the page. `worker.js` describes the requests and the frames."""

from __future__ import annotations

import functools
import importlib
import io
import json
import linecache
import sys
from types import FrameType
from typing import Any

from dungeon_load import allow, answer, events, failure, load, supplied, tried
from dungeon_writes import Recorder

FLOOD = 1 << 20
MOST_PRINTED = 10_000


def use_caches_written_in_python() -> None:
    """The usual `cache` is in C. Each call through it uses the browser's stack, which is small."""
    setattr(sys, "setrecursionlimit", lambda _: None)
    in_c = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    del sys.modules["functools"]
    in_python = importlib.import_module("functools")
    setattr(functools, "_lru_cache_wrapper", in_python._lru_cache_wrapper)
    sys.modules.update(functools=functools, _functools=in_c)


class Output(io.StringIO):
    length = 0

    def write(self, text: str) -> int:
        self.length += len(text)
        return super().write(text) if self.length < MOST_PRINTED else len(text)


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
        allow(1000, request["turns"])
        names = {**self.names, "__file__": self.file}
        self.scope = load(request["code"], self.file, "solution", names, request["options"])
        return "ready", ""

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
solution = Solution()


def serve(text: str) -> str:
    request = json.loads(text)
    stepper = Stepper(solution.file) if request.get("observe") and not solution.is_draft() else None
    sys.stdin, sys.stdout, sys.stderr = keyboard, screen, _ = Input(), (output := Output()), output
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
    frame = {
        "kind": kind,
        "text": text.strip("\n") if kind not in ("late", "flood", "memory") else "",
        "read_input": keyboard.was_read and request["do"] == "call",
        "events": events[:],
    }
    events.clear()
    if stepper:
        frame.update(stepper.record(), printed=screen.getvalue())
    return json.dumps(frame, ensure_ascii=False).encode(errors="replace").decode()
