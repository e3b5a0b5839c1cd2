"""Adds a Python program's data to its log. The records are described in src/log.rs.

Each object that a variable can reach has a shadow: a copy of its items as the log last gave them.
The hooks name the objects that a statement may have changed, and only those are compared.
"""

from __future__ import annotations

import atexit
import builtins
import os
from collections import defaultdict, deque
from itertools import chain, compress, count, islice
from json.encoder import encode_basestring
from operator import is_not
from typing import Any

import puri_trace as _log
from puri_trace import value  # noqa: F401  # A board's copy has these hooks too.

_FLAT_ITEMS = 10_000
_WHOLE_CELLS = 20_000
_ROW_ITEMS = 128
_CUBE_ITEMS = 32
_GROWABLE_ITEMS = 1_000
_CHARACTERS = 10_000
_INLINE_ITEMS = 16
_INLINE_NESTING = 8
_MOST_COMPARISONS = 200_000_000
_NO_KEY = object()
_NOTHING: list[Any] = []

_records = _log._records
_write = _records.append


class _Shadow:
    __slots__ = ("items", "kind", "length", "limit", "number", "places", "subject")

    def __init__(self, subject: object, kind: str, number: int, limit: int) -> None:
        self.subject: Any = subject
        self.kind = kind
        self.number = number
        self.limit = limit
        self.items: list[Any] = []
        self.length = 0
        # Where each key of a map, or member of a set, is among the items.
        self.places: dict[Any, int] | None = None


_shadows: dict[int, _Shadow] = {}
_numbers = count(1)
_unfilled: list[_Shadow] = []
# These gain keys when they are only read.
_growing: list[_Shadow] = []
# What the current statement may have changed, as [shadow, how], and the same for each open call.
_touched: list[list[Any]] = []
_callers_touched: list[list[list[Any]]] = []
_held: dict[tuple[int, int], object] = {}
_statement = -1
_is_unsure = False
_comparisons = 0
_next_sweep = 2_000


def _kind_of(subject: object) -> str | None:
    if isinstance(subject, (list, bytearray)):
        return "list"
    if isinstance(subject, dict):
        return "map"
    if isinstance(subject, deque):
        return "queue"
    if isinstance(subject, (builtins.set, frozenset)):
        return "set"
    if isinstance(subject, tuple):
        return "tuple"
    kind = type(subject)
    if kind.__module__ == "queue":
        return {"Queue": "queue", "LifoQueue": "stack", "PriorityQueue": "heap"}.get(kind.__name__)
    if kind.__module__ == "array":
        return "list"
    return "record" if kind.__module__ in ("__main__", "solution") else None


def _limit_of(subject: object) -> int:
    """How many items to record of a container, and of each of its rows if they are cut as well."""
    levels, cells, row = 0, 1, subject
    while type(row) is list and levels < 4:
        if not row:
            return _GROWABLE_ITEMS if levels else _FLAT_ITEMS
        levels, cells, row = levels + 1, cells * len(row), row[0]
    if levels < 2 or cells <= _WHOLE_CELLS:
        return _FLAT_ITEMS
    return _ROW_ITEMS if levels == 2 else _CUBE_ITEMS


def _text(item: Any, limit: int = _FLAT_ITEMS, nesting: int = 0) -> str:
    kind = type(item)
    if kind is int:
        return str(item) if item.bit_length() < 14_000 else '?"int"'
    if kind is str:
        return encode_basestring(item if len(item) <= _CHARACTERS else item[:_CHARACTERS] + "…")
    if kind is bool:
        return "true" if item else "false"
    if item is None:
        return "null"
    if kind is float:
        return repr(item)
    if isinstance(item, tuple) and len(item) <= _INLINE_ITEMS and nesting < _INLINE_NESTING:
        return "(" + ",".join([_text(inner, limit, nesting + 1) for inner in item]) + ")"
    shadow = _shadows.get(id(item))
    return f"@{shadow.number}" if shadow else _first_text(item, limit)


def _first_text(item: object, limit: int) -> str:
    kind, name = _kind_of(item), type(item).__name__
    if kind is None:
        if isinstance(item, bytes):
            return _text(item.decode("latin-1"))
        return str(item) if name == "Decimal" and str(item)[-1].isdigit() else f"?{encode_basestring(name)}"
    inherits = limit in (_ROW_ITEMS, _CUBE_ITEMS)
    shadow = _Shadow(item, kind, next(_numbers), limit if inherits else _limit_of(item))
    _shadows[id(item)] = shadow
    _write(f"N{shadow.number}\t{kind}\t{name if kind == 'record' else ''}\n")
    # Filled later, so that a long linked list needs no deep recursion.
    _unfilled.append(shadow)
    if isinstance(item, defaultdict):
        _growing.append(shadow)
    return f"@{shadow.number}"


def _splice(shadow: _Shadow, at: int, removed: int, items: list[Any]) -> None:
    shadow.items[at : at + removed] = items
    limit = shadow.limit
    texts = "\t".join([_text(item, limit) for item in items])
    _write(f"P{shadow.number}\t{at}\t{removed}\t{texts}\n")


def _items_of(shadow: _Shadow) -> tuple[list[Any], int]:
    """The items to record, and how many there are in all."""
    subject, kind, limit = shadow.subject, shadow.kind, shadow.limit
    if kind == "record":
        slots = getattr(type(subject), "__slots__", ())
        names = [slots] if isinstance(slots, str) else slots
        fields = {name: getattr(subject, name, None) for name in names} or getattr(subject, "__dict__", {})
        return list(chain.from_iterable(fields.items())), 2 * len(fields)
    if kind == "map":
        return list(chain.from_iterable(islice(subject.items(), limit))), 2 * len(subject)
    if kind == "set":
        # Members keep their places, though the set itself reorders them as it grows.
        # They are told apart by identity, as hashing one may run the program's code.
        present = dict(zip(map(id, subject), subject))  # noqa: B905
        kept = [item for item in shadow.items if present.pop(id(item), _NO_KEY) is item]
        added = present.values()
        return kept + list(islice(added, max(0, limit - len(kept)))), len(subject)
    if type(subject).__module__ == "queue":
        subject = subject.queue
    return list(islice(subject, limit)), len(subject)


def _compare(shadow: _Shadow) -> None:
    global _comparisons
    old, (new, length) = shadow.items, _items_of(shadow)
    _comparisons += len(new) + 40
    was_cut, shadow.length = shadow.length > len(old), length
    is_map = shadow.kind in ("map", "record")
    if is_map and len(old) < len(new) and not any(map(is_not, old[::2], new[::2])):
        _splice(shadow, len(old), 0, new[len(old) :])
        shadow.places = None
    if len(old) == len(new):
        places = list(compress(count(), map(is_not, old, new)))
        if len(places) > 8 and 2 * len(places) > places[-1] - places[0]:
            _splice(shadow, places[0], places[-1] + 1 - places[0], new[places[0] : places[-1] + 1])
        else:
            for place in places:
                if type(old[place]) is not int or type(new[place]) is not int or old[place] != new[place]:
                    _splice(shadow, place, 1, new[place : place + 1])
        if places:
            shadow.places = None
    else:
        shared = min(len(old), len(new))
        start = next(compress(count(), map(is_not, old, new)), shared)
        end = min(shared - start, next(compress(count(), map(is_not, reversed(old), reversed(new))), shared))
        if is_map:
            start, end = start - start % 2, end - end % 2
        _splice(shadow, start, len(old) - start - end, new[start : len(new) - end])
        shadow.places = None
    if was_cut or length > len(new):
        _write(f"W{shadow.number}\t{length}\n")


def _follow_end(shadow: _Shadow, how: str) -> bool:
    """Records a change at one end of a list or queue. False if it is not just that."""
    subject, size = shadow.subject, shadow.length
    if type(subject) not in (list, deque) or size >= shadow.limit:
        return False
    if how == "append" and len(subject) == size + 1:
        _splice(shadow, size, 0, [subject[-1]])
    elif how in ("pop", "popleft") and len(subject) == size - 1:
        _splice(shadow, size - 1 if how == "pop" else 0, 1, _NOTHING)
    else:
        return False
    shadow.length = len(subject)
    return True


def _follow_key(shadow: _Shadow, key: Any) -> bool:
    """Records a change under one key. False if it is not just that."""
    subject, items = shadow.subject, shadow.items
    if type(subject) is list:
        if type(key) is not int or len(subject) != shadow.length or not -len(subject) <= key < len(subject):
            return False
        if key % len(subject) < len(items):
            _store(shadow, key % len(subject), subject[key])
        return True
    width = 2 if shadow.kind == "map" else 1
    if shadow.kind not in ("map", "set") or shadow.length != len(items) or len(subject) >= shadow.limit:
        return False
    # Hashing one of the program's own objects would run its code.
    if type(key) not in (int, str, tuple) or key not in subject:
        return False
    if shadow.places is None:
        shadow.places = dict(zip(items[::width], count(0, width)))
    place = shadow.places.get(key)
    if width * len(subject) != len(items) + (width if place is None else 0):
        return False
    if place is None:
        shadow.places[key] = len(items)
        _splice(shadow, len(items), 0, [key, subject[key]] if width == 2 else [key])
        shadow.length = len(items)
    elif width == 2:
        _store(shadow, place + 1, subject[key])
    return True


def _store(shadow: _Shadow, place: int, item: object) -> None:
    # `rows[i] += [x]` stores the row that was there.
    row = _shadows.get(id(item)) if item is shadow.items[place] else None
    if row:
        _compare(row)
    else:
        shadow.items[place] = item
        _write(f"P{shadow.number}\t{place}\t1\t{_text(item, shadow.limit)}\n")


def _catch_up() -> None:
    """Logs what has changed since the last hook."""
    global _is_unsure
    to_compare: dict[tuple[_Shadow, str], None] = {}
    for shadow, how, key in _touched:
        if key is _NO_KEY:
            is_recorded = len(_touched) == 1 and _follow_end(shadow, how)
        else:
            is_recorded = _follow_key(shadow, key)
        if not is_recorded:
            to_compare[shadow, how] = None
    for shadow, how in to_compare:
        _compare_touched(shadow, how)
    _touched.clear()
    if _is_unsure:
        _is_unsure = False
        _sweep()
        for shadow in list(_shadows.values()):
            _compare(shadow)
    for shadow in _growing:
        if 2 * len(shadow.subject) != shadow.length:
            _compare(shadow)
    if _unfilled:
        _fill()
    if _comparisons > _MOST_COMPARISONS:
        _write("X0\n")
        _log._flush()
        os._exit(0)


def _compare_touched(shadow: _Shadow, how: str) -> None:
    _compare(shadow)
    if how == "deep":
        for item in shadow.items:
            if id(item) in _shadows:
                _compare(_shadows[id(item)])


def _fill() -> None:
    while _unfilled:
        _compare(_unfilled.pop())
    if len(_shadows) > _next_sweep:
        _sweep()


def _sweep() -> None:
    """Forgets the objects that no variable can reach."""
    global _next_sweep, _comparisons
    reached: dict[int, _Shadow] = {}
    waiting = list(_held.values())
    while waiting:
        item = waiting.pop()
        shadow = _shadows.get(id(item))
        if shadow and id(item) not in reached:
            reached[id(item)] = shadow
            waiting.extend([inner for inner in shadow.items if type(inner) is not int])
            _comparisons += len(shadow.items) + 40
        elif not shadow and isinstance(item, tuple):
            waiting.extend(item)
    _shadows.clear()
    _shadows.update(reached)
    _growing[:] = [shadow for shadow in _growing if id(shadow.subject) in reached]
    _next_sweep = 2 * len(reached) + 2_000


def line(statement: int) -> None:
    global _statement
    _statement = statement
    if _touched or _is_unsure or _growing:
        _catch_up()
    _log._step(f"L{statement}\n")


def turn(statement: int) -> None:
    if _touched or _is_unsure or _growing:
        _catch_up()
    _log._step(f"T{statement}\n")


def back(statement: int) -> None:
    """After a statement that may have run a generator, whose own hooks forgot what it had touched."""
    global _is_unsure
    if _statement != statement:
        _write(f"T{statement}\n")
        _is_unsure = True


def set(variable: int, item: Any) -> Any:
    kind = type(item)
    if kind is int and -1 << 62 < item < 1 << 62:
        _write(f"S{variable}\t{item}\n")
        return item
    if kind is not str:
        _held[variable, _log._depth] = item
    _write(f"S{variable}\t{_text(item)}\n")
    if _unfilled:
        _fill()
    return item


def touch(subject: Any, how: str = "") -> Any:
    global _last_touched
    shadow = _shadows.get(id(subject))
    _last_touched = [shadow, how, _NO_KEY]
    if shadow:
        _touched.append(_last_touched)
    return subject


def key(item: Any) -> Any:
    """The key under which the object that was touched last is changed."""
    _last_touched[2] = item
    return item


def unknown(result: Any) -> Any:
    """After a call that may have changed anything."""
    global _is_unsure
    _is_unsure = True
    return result


def enter(function: int, *arguments: object) -> int:
    # The caller's statement is not over, so it may still change what it has touched.
    _callers_touched.append([[shadow, how and "deep", _NO_KEY] for shadow, how, _ in _touched])
    _catch_up()
    return _log.enter(function, *arguments)


def leave(depth: int, result: object = None) -> object:
    _catch_up()
    if depth <= len(_callers_touched):
        _touched.extend(_callers_touched[depth - 1])
        del _callers_touched[depth - 1 :]
    return _log.leave(depth, result)


def resume(depth: int) -> None:
    unknown(None)
    _catch_up()
    del _callers_touched[depth:]
    _log.resume(depth)


_last_touched: list[Any] = [None, "", _NO_KEY]
# It runs before the log's own, which was registered first.
atexit.register(_catch_up)
