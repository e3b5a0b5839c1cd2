"""Runs a topic's demo.py and keeps what it did, for facts.py to put into words."""

from __future__ import annotations

import contextlib
import copy
import io
import sys
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from types import FrameType, SimpleNamespace
from typing import Any

DATA = (int, str, list, tuple, dict, deque)


@dataclass
class Call:
    depth: int
    variables: SimpleNamespace
    result: object = None


class Run:
    def __init__(self, topic: str, edit: tuple[str, str] | None = None) -> None:
        """`edit` replaces one text of the program, to show what a mistake or another choice does."""
        self.source = (Path(__file__).parent / topic / "demo.py").read_text(encoding="utf-8")
        if edit:
            assert self.source.count(edit[0]) == 1, edit
            self.source = self.source.replace(*edit)
        self.calls: list[Call] = []
        self._steps: list[tuple[str, SimpleNamespace]] = []
        self._open_calls: list[Call] = []
        self._running_line: dict[FrameType, int] = {}
        names: dict[str, Any] = {}
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            sys.settrace(self._observe)
            exec(compile(self.source, "demo.py", "exec"), names)  # noqa: S102 (our own program)
            sys.settrace(None)
        self.end = SimpleNamespace(**names)
        self.output = printed.getvalue().strip()

    def after(self, start: str) -> list[SimpleNamespace]:
        """The variables after each run of the lines that start so."""
        found = [variables for line, variables in self._steps if line.startswith(start)]
        assert found, start
        return found

    def _observe(self, frame: FrameType, event: str, result: object) -> Any:
        if frame.f_code.co_filename != "demo.py" or frame.f_code.co_name == "<listcomp>":
            return None
        names = {**frame.f_globals, **frame.f_locals}
        data = {name: it for name, it in names.items() if isinstance(it, DATA) and name[0] != "_"}
        variables = SimpleNamespace(**copy.deepcopy(data))
        if frame in self._running_line:
            self._steps.append((self.source.splitlines()[self._running_line[frame] - 1].strip(), variables))
        is_function = frame.f_code.co_name != "<module>"
        if event == "line":
            self._running_line[frame] = frame.f_lineno
        elif event == "call" and is_function:
            self.calls.append(Call(len(self._open_calls), variables))
            self._open_calls.append(self.calls[-1])
        elif event == "return" and is_function:
            self._open_calls.pop().result = result
        return self._observe
