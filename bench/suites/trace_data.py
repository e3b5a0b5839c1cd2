"""How fast `puri trace` records each line of a search over a 100 × 100 grid, with its data."""

import json

from harness import PROGRAMS, Bench, Job

SIDE = 100
LEAST_STEPS = 100_000
SOURCES = {
    "Python": "grid_search.py",
    "JavaScript": "grid_search.js",
    "C": "grid_search.c",
    "C++": "grid_search.cpp",
    "Java": "GridSearch.java",
}


def run(bench: Bench) -> None:
    def job(source: str, output: str) -> Job:
        arguments = ["--input", str(SIDE), "--force", "-o"]
        return Job([bench.puri, "trace", PROGRAMS / source, *arguments, bench.scratch / output])

    steps = {}
    for language, source in SOURCES.items():
        # This first run also compiles.
        bench.measure(job(source, "run.jsonl"))
        header, *events = (bench.scratch / "run.jsonl").read_text(encoding="utf-8").splitlines()
        is_whole = "program" in json.loads(header) and not json.loads(header).get("notes")
        if not is_whole or len(events) < LEAST_STEPS or any('"omitted"' in event for event in events):
            raise RuntimeError(f"{source} was not traced whole")
        steps[language] = len(events)

    jobs = {language: job(source, "run.jsonl") for language, source in SOURCES.items()}
    best = bench.compare(f"A {SIDE} × {SIDE} grid: the plain run, the traced run and the jsonl", jobs, 5)
    for language, count in steps.items():
        bench.at_least(f"{language}, {count:,} steps", count / best[language].seconds / 1000, 100, "k/s")
