"""How fast `puri trace` records 15 disks in each language, and how the page of that run steps."""

import json
import subprocess

from harness import PROGRAMS, ROOT, Bench, Job

DISKS = 15
SOURCES = {
    "Python": "programs/cses-2165/right-printed.py",
    "JavaScript": "programs/boj-11729/right.js",
    "C": "crates/cli/tests/data/trace/boj-11729/parallel-arrays.c",
    "C++": "programs/boj-11729/right.cpp",
    "Java": "programs/boj-11729/right.java",
}
FRAME_MILLISECONDS = 1000 / 60


def run(bench: Bench) -> None:
    def job(source: str, disks: int, output: str) -> Job:
        arguments = ["--problem", "hanoi", "--input", str(disks), "--force", "-o"]
        return Job([bench.puri, "trace", ROOT / source, *arguments, bench.scratch / output])

    events = {}
    for language, source in SOURCES.items():
        # This first run also compiles.
        bench.measure(job(source, DISKS, "run.jsonl"))
        lines = (bench.scratch / "run.jsonl").read_text(encoding="utf-8").splitlines()
        kinds = [json.loads(line)["event"] for line in lines[1:]]
        if min(kinds.count("move"), kinds.count("call")) != 2**DISKS - 1 or "diverge" in kinds:
            raise RuntimeError(f"{source} was not traced whole")
        events[language] = len(kinds)

    jobs = {language: job(source, DISKS, f"{language}.html") for language, source in SOURCES.items()}
    best = bench.compare(f"{DISKS} disks: the plain run, the traced run and the page, once compiled", jobs, 5)
    for language, count in events.items():
        bench.at_least(f"{language}, {count:,} events", count / best[language].seconds / 1000, 100, "k/s")

    pages = [bench.scratch / f"{language}.html" for language in SOURCES]
    command = ["node", str(PROGRAMS / "page_steps.mjs"), str(2**DISKS), *map(str, pages)]
    timed = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    print("\nThose pages in Chromium")
    for language, page, (opening, step, _) in zip(SOURCES, pages, timed, strict=True):
        print(f"  {language:<12}{page.stat().st_size / 2**20:>6.1f} MB, opens in {opening:,.0f} ms")
        bench.at_most(f"{language}, median step", step, round(FRAME_MILLISECONDS, 1), " ms")
