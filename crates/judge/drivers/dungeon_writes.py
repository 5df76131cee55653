"""Records the writes to a solution's tables, by comparing them after each line with what they held."""

from __future__ import annotations

import re
from types import FrameType
from typing import Any, Callable, Iterator, Optional, Tuple

Key = Tuple[Optional[int], int]
MOST_CELLS = 200
MOST_STEPS = 5000


def key_of(key: object) -> Key | None:
    """A dictionary's key as a row and a column: `(1, 2)`, `"1,2"`, or only a column."""
    numbers = [int(number) for number in re.findall(r"-?\d+", str(key))]
    if len(numbers) == 2:
        return numbers[0], numbers[1]
    return (None, numbers[0]) if len(numbers) == 1 else None


def cells(table: Any) -> Iterator[tuple[Key | None, object]]:
    if isinstance(table, dict):
        yield from ((key_of(key), value) for key, value in table.items())
        return
    for row, entry in enumerate(table):
        if isinstance(entry, list):
            yield from (((row, col), value) for col, value in enumerate(entry))
        elif not isinstance(entry, tuple):  # A list of those is a queue, and no table.
            yield (None, row), entry


def show(value: object) -> str:
    return f"{value!r:.16}".replace(" ", "")


class Recorder:
    def __init__(self, file: str, say: Callable[[str, str], None]) -> None:
        self.file, self.say, self.step = file, say, 0
        # By identity: the table's first name, the table itself, and what it last held.
        self.tables: dict[int, tuple[str, Any, dict[Key, str]]] = {}

    def trace(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.file or code.co_name.startswith(("<", "dungeon_call")):
            return None
        arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
        room = [it for it in arguments if isinstance(it, int)]
        line = frame.f_lineno

        def on_line(frame: FrameType, event: str, value: object) -> Any:
            nonlocal line
            self.step += 1
            if self.step > MOST_STEPS:
                self.say("too-many-writes", "")
                return None
            self.compare(frame, line)
            if event == "return" and len(room) == 2:
                self.write(line, False, f"{code.co_name}()", (room[0], room[1]), show(value))
            line = frame.f_lineno
            return on_line

        return on_line

    def compare(self, frame: FrameType, line: int) -> None:
        own = frame.f_locals.get("self")
        named = {name: frame.f_globals.get(name) for name in frame.f_code.co_names}
        named.update({name: getattr(own, name, None) for name in frame.f_code.co_names if hasattr(own, name)})
        named.update(frame.f_locals)
        rows = {id(row) for _, table, _ in self.tables.values() if isinstance(table, list) for row in table}
        new = set()
        for name, table in named.items():
            if isinstance(table, (list, dict)) and id(table) not in self.tables and id(table) not in rows:
                self.tables[id(table)] = name, table, {}
                new.add(id(table))
        for name, table, held in self.tables.values():
            for _, (key, value) in zip(range(MOST_CELLS), cells(table)):
                if key is not None and held.get(key) != show(value):
                    is_initial = id(table) in new or isinstance(table, list) and key not in held
                    held[key] = show(value)
                    self.write(line, is_initial, name, key, held[key])

    def write(self, line: int, is_initial: bool, table: str, key: Key, value: str) -> None:
        self.say("write", f"{self.step} {line} {int(is_initial)} {table} {key[0]} {key[1]} {value}")
