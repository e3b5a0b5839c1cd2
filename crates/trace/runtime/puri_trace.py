"""Writes the log of a traced Python program. The format is described in src/log.rs."""

from __future__ import annotations

import atexit
import io
import os
import sys
from collections import deque
from itertools import islice

_ITEMS = 8
_CHARACTERS = 40
_UNBUFFERED_BYTES = 16384

_log = os.open("puri-trace.log", os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0))
_limit = int(os.environ["PURI_SIDE_FILE_BYTES"])
_records: list[str] = []
_batch = 0
_written = 0
_depth = 0
_printed = 0

# Text then reaches the byte buffer at once, where it can be counted without a flush.
# The counts must match the output as judged, so Windows may not add carriage returns.
if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(write_through=True, newline="\n")
_tell = sys.stdout.buffer.tell


def _flush() -> None:
    global _written, _batch
    data = "".join(_records).encode("utf-8", "replace")
    _records.clear()
    _written += len(data)
    if _written >= _limit:
        os.write(_log, data[: len(data) - (_written - _limit)])
        os._exit(0)
    os.write(_log, data)
    if _written > _UNBUFFERED_BYTES:
        _batch = 1024


def _step(record: str) -> None:
    """Logs a record, after any output that came before it."""
    global _printed
    try:
        printed = _tell()
    except (OSError, ValueError):
        printed = 0
    if printed > _printed:
        _printed = printed
        _records.append(f"O{printed}\n")
    _records.append(record)
    if len(_records) > _batch:
        _flush()


def _finish() -> None:
    _step("")
    _flush()


def _show(value: object, levels: int = 2) -> str:
    """A short picture of a value, made without running any of the program's code."""
    if type(value) is int:
        return str(value) if value.bit_length() < 400 else "…"
    if type(value) is str:
        return repr(value if len(value) <= _CHARACTERS else value[:_CHARACTERS] + "…")
    if value is None or type(value) in (bool, float):
        return repr(value)
    if levels == 0:
        return "…"
    if isinstance(value, (tuple, list, deque, set, frozenset)):
        ends = "()" if isinstance(value, tuple) else "[]" if isinstance(value, (list, deque)) else "{}"
        return _join(ends, [_show(item, levels - 1) for item in islice(value, _ITEMS + 1)])
    if isinstance(value, dict):
        entries = islice(value.items(), _ITEMS + 1)
        return _join("{}", [f"{_show(key, levels - 1)}: {_show(item, levels - 1)}" for key, item in entries])
    if type(value).__module__ not in ("__main__", "solution"):
        return "…"
    names = islice(getattr(type(value), "__slots__", None) or vars(value), _ITEMS + 1)
    return _join("{}", [f"{name}={_show(getattr(value, name, None), levels - 1)}" for name in names])


def _join(ends: str, items: list[str]) -> str:
    items[_ITEMS:] = ["…"] * (len(items) > _ITEMS)
    return ends[0] + ", ".join(items) + ends[1]


def line(number: int) -> None:
    _step(f"L{number}\n")


def enter(function: int, *arguments: object) -> int:
    global _depth
    _step("\t".join([f"C{function}", *map(_show, arguments)]) + "\n")
    _depth += 1
    return _depth


def leave(depth: int, result: object = None) -> object:
    global _depth
    _step(f"R{depth}\n" if result is None else f"R{depth}\t{_show(result)}\n")
    _depth = depth - 1
    return result


def resume(depth: int) -> None:
    global _depth
    _step(f"U{depth}\n")
    _depth = depth


def value(operand: int, seen: object) -> object:
    _records.append(f"V{operand}\t{_show(seen)}\n")
    if len(_records) > _batch:
        _flush()
    return seen


atexit.register(_finish)
