"""The page of a search over a 100 × 100 grid: its size, and how fast it is written, steps and seeks."""

import json
import subprocess

from harness import PROGRAMS, Bench, Job

from suites.trace import FRAME_MILLISECONDS
from suites.trace_data import LEAST_STEPS, SIDE

MOST_MEGABYTES = 5


def run(bench: Bench) -> None:
    saved, page = bench.scratch / "search.jsonl", bench.scratch / "search.html"
    source = PROGRAMS / "grid_search.py"
    bench.measure(Job([bench.puri, "trace", source, "--input", str(SIDE), "--force", "-o", saved]))
    steps = len(saved.read_text(encoding="utf-8").splitlines()) - 1
    if steps < LEAST_STEPS:
        raise RuntimeError(f"{source} took only {steps} steps")

    writing = Job([bench.puri, "explain", saved, "--force", "-o", page])
    bench.compare(f"The page of {steps:,} saved steps over a {SIDE} × {SIDE} grid", {"writing": writing}, 3)
    bench.at_most("size", page.stat().st_size / 1e6, MOST_MEGABYTES, " MB")

    command = ["node", str(PROGRAMS / "page_steps.mjs"), str(steps // 2), str(page)]
    [[opening, step, seek]] = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    print(f"\nThat page in Chromium opens in {opening:,.0f} ms")
    bench.at_most("median step", step, round(FRAME_MILLISECONDS, 1), " ms")
    bench.at_most("median seek", seek, round(FRAME_MILLISECONDS, 1), " ms")
