"""Runs a program under the interpreter's own tracing, and prints its variables as each line ends."""

import ast
import collections
import io
import json
import sys

path = sys.argv[1]
source = open(path, encoding="utf-8").read()
silent = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal)
statements = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt)]
lines = {node.lineno for node in statements if not isinstance(node, silent)}
report, sys.stdout = sys.stdout, io.StringIO()
running = {}


def is_data(value):
    plain = (int, float, str, type(None), list, tuple, dict, set, collections.deque)
    return isinstance(value, plain) or type(value).__module__ == "__main__"


def plain(value):
    if isinstance(value, set):
        return {"in any order": [plain(item) for item in value]}
    if isinstance(value, dict):
        spelt = lambda key: key if isinstance(key, str) else json.dumps(key, separators=(",", ":"))
        return {spelt(key): plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, collections.deque)):
        return [plain(item) for item in value]
    if type(value) is int and abs(value) > 2**53 or value == float("inf"):
        return str(value)
    return plain(vars(value)) if type(value).__module__ == "__main__" else value


def in_view(frame):
    outer = frame.f_back
    while outer and frame.f_code not in outer.f_code.co_consts:
        outer = outer.f_back
    return {**(in_view(outer) if outer else frame.f_globals), **frame.f_locals}


def watch(frame, event, _):
    if frame.f_code.co_filename != path or frame.f_code.co_name.startswith("<") and frame.f_code.co_name != "<module>":
        return None
    line = running.get(frame)
    if event == "return" or event == "line" and frame.f_lineno != line:
        if line in lines:
            seen = in_view(frame).items()
            variables = {name: plain(value) for name, value in seen if is_data(value) and name[:2] != "__"}
            print(json.dumps({"line": line, "variables": variables}), file=report)
        running[frame] = frame.f_lineno
    return watch


code = compile(source, path, "exec")
sys.settrace(watch)
exec(code, {"__name__": "__main__"})
