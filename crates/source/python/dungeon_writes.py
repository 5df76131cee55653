"""Records the writes to a solution's tables, by comparing them after each line with what they held."""

from __future__ import annotations

import re
from types import FrameType
from typing import Any, Callable, Iterator, Optional, Sequence, Tuple

Key = Tuple[Optional[int], int]
MOST_CELLS = 200
MOST_STEPS = 5000


def key_of(key: object) -> Key | None:
    """A dictionary's key as a row and a column: `(1, 2)`, `"1,2"`, or only a column."""
    numbers = [int(number) for number in re.findall(r"-?\d+", str(key))]
    if len(numbers) == 2:
        return numbers[0], numbers[1]
    return (None, numbers[0]) if len(numbers) == 1 else None


def is_layered(indexes: Sequence[Any]) -> bool:
    """Whether they are a row, a column and one of a few states, such as a direction."""
    if len(indexes) != 3 or not all(type(it) is int for it in indexes[:2]):
        return False
    return isinstance(indexes[2], str) or indexes[2] in (None, -1, 0, 1, 2)


def cells(table: Any) -> Iterator[tuple[str, Key | None, object]]:
    """Each cell's layer, key and value. A table with two indexes has one layer, with no name."""
    if isinstance(table, dict):
        for key, value in table.items():
            if isinstance(key, tuple) and is_layered(key):
                yield f"[#,#,{show(key[2])}]", key[:2], value
            else:
                yield "", key_of(key), value
        return
    for row, entry in enumerate(table):
        if isinstance(entry, list):
            for col, value in enumerate(entry):
                if not isinstance(value, list):
                    yield "", (row, col), value
                elif len(table) == 2 and len(value) != 2:
                    yield from ((f"[{row}][#][#]", (col, last), it) for last, it in enumerate(value))
                else:
                    yield from ((f"[#][#][{last}]", (row, col), it) for last, it in enumerate(value))
        elif not isinstance(entry, tuple):  # A list of those is a queue, and no table.
            yield "", (None, row), entry


def show(value: object) -> str:
    """A short text that is never that of another number."""
    text = repr(value).replace(" ", "")
    if re.fullmatch("10{9,}", text):
        return f"10**{len(text) - 1}"
    return text if len(text) <= 20 else f"{text[:17]}..."


class Recorder:
    def __init__(self, file: str, say: Callable[[str, str], None]) -> None:
        self.file, self.say, self.step = file, say, 0
        # By identity: the table's first name, the table itself, and what it last held.
        self.tables: dict[int, tuple[str, Any, dict[tuple[str, Key], str]]] = {}

    def trace(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.file or code.co_name.startswith(("<", "dungeon_call")):
            return None
        arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
        room = [it for it in arguments if isinstance(it, int)]
        state = [it for it in arguments if it is None or isinstance(it, (int, str))]
        layer = f"#,#,{show(state[2])}" if is_layered(state) else ""
        line = frame.f_lineno

        def on_line(frame: FrameType, event: str, value: object) -> Any:
            nonlocal line
            self.step += 1
            if self.step > MOST_STEPS:
                self.say("too-many-writes", "")
                return None
            self.compare(frame, line)
            if event == "return" and (layer or len(room) == 2):
                self.write(line, False, f"{code.co_name}({layer})", (room[0], room[1]), show(value))
            elif event == "return" and len(room) == 1:
                self.write(line, False, f"{code.co_name}()", (None, room[0]), show(value))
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
            for _, (layer, key, value) in zip(range(MOST_CELLS), cells(table)):
                if key is not None and held.get((layer, key)) != show(value):
                    is_initial = id(table) in new or isinstance(table, list) and (layer, key) not in held
                    held[layer, key] = show(value)
                    self.write(line, is_initial, name + layer, key, show(value))

    def write(self, line: int, is_initial: bool, table: str, key: Key, value: str) -> None:
        self.say("write", f"{self.step} {line} {int(is_initial)} {table} {key[0]} {key[1]} {value}")
