"""Works out every result that the topics' pages quote as {{name}}, by running their programs.

    python3 catalogue/topics/facts.py > catalogue/topics/facts.json

The results are stored so that a lesson needs no Python to be read. A test holds them to this script.
"""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterable
from itertools import accumulate, combinations_with_replacement

from watch import Call, Run

Facts = dict[str, object]


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items)) or "-"


def rows(table: Iterable[Iterable[object]]) -> str:
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in table)


def aligned(table: Iterable[Iterable[object]], width: int) -> str:
    return "\n".join("".join(f"{cell!s:>{width}}" for cell in row).rstrip() for row in table)


def tree(calls: list[Call], label: Callable[[Call], str]) -> str:
    lines = []
    for index, call in enumerate(calls):
        later = [it.depth for it in calls[index + 1 :]]
        # A rail goes down to the next call at its depth, unless a shallower call comes first.
        goes_on = [next((it for it in later if it <= depth), 0) == depth for depth in range(1, call.depth)]
        rails = "".join("|   " if it else "    " for it in goes_on)
        lines.append(rails + "+-- " * (call.depth > 0) + label(call))
    return "\n".join(lines)


def strings() -> Facts:
    run = Run("strings")
    states, spaced = run.after("for letter"), "a  b"
    return {
        "text": run.end.text,
        "steps": rows(
            (f"`{now.letter}`", f'`"{then.digits}"`', listed(then.numbers))
            for now, then in zip(states, states[1:])
        ),
        "answer": run.output,
        "forgotten": Run("strings", ("\nif digits:", "\nif False:")).output,
        "split": json.dumps(spaced.split()),
        "split-space": json.dumps(spaced.split(" ")),
    }


def hashing() -> Facts:
    run = Run("hashing")
    count, record = "    pairs += seen.get(partner, 0)\n", "    seen[card] = seen.get(card, 0) + 1\n"
    return {
        "cards": listed(run.end.cards),
        "steps": rows((it.card, it.partner, f"`{it.seen}`", it.pairs) for it in run.after("pairs +=")),
        "answer": run.output,
        "swapped": Run("hashing", (count + record, record + count)).output,
        "all-pairs": f"{math.comb(100_000, 2):,}",
    }


def sorting() -> Facts:
    run = Run("sorting")
    results = [("mina", 80), ("jun", 95), ("ara", 80)]
    orders = {
        key: sorted(results, key=eval(f"lambda p: {key}")) for key in ("p[0]", "-p[1]", "(-p[1], p[0])")
    }
    return {
        "given": listed(run.after("minutes =")[0].minutes),
        "gaps": aligned([run.end.minutes], 6)
        + "\n   "
        + aligned([[f"+{it.gap}" for it in run.after("gap =")]], 6),
        "answer": run.output,
        "all-pairs": math.comb(len(run.end.minutes), 2),
        "neighbours": len(run.after("gap =")),
        "results": listed(f"{name} {score}" for name, score in results),
        "keys": rows(
            (f"`lambda p: {key}`", listed(name for name, _ in order)) for key, order in orders.items()
        ),
        "as-text": json.dumps(sorted(["9", "10", "2"])),
    }


def stacks_and_queues() -> Facts:
    run = Run("stacks-and-queues")
    taken, full = run.after("print"), run.after("heappush")[-1]
    return {
        "given": listed(full.stack),
        "stack": listed(it.newest for it in taken),
        "queue": listed(it.oldest for it in taken),
        "heap": listed(it.smallest for it in taken),
        "heap-list": full.heap,
    }


def recursion() -> Facts:
    run = Run("recursion")
    return {
        "scores": run.end.scores,
        "tree": tree(run.calls, lambda it: f"best({it.variables.first}, {it.variables.last}) = {it.result}"),
        "calls": len(run.calls),
        "depth": max(call.depth for call in run.calls) + 1,
        "million-depth": math.ceil(math.log2(1_000_000)) + 1,
    }


def brute_force() -> Facts:
    run = Run("brute-force")
    baskets = run.after("total =")
    return {
        "prices": listed(run.end.prices),
        "budget": run.end.budget,
        "baskets": len(baskets),
        "answer": run.output,
        "triples": " | ".join(f"{math.comb(n, 3):,}" for n in (5, 10, 20)),
        "subsets": " | ".join(f"{2**n:,}" for n in (5, 10, 20)),
        "orders": " | ".join(f"{math.factorial(n):,}" for n in (5, 10, 20)),
    }


def backtracking() -> Facts:
    run = Run("backtracking")
    return {
        "weights": listed(run.end.weights),
        "target": run.calls[0].variables.left,
        "tree": tree(
            run.calls,
            lambda it: (
                f"{it.variables.chosen}  left = {it.variables.left}" + "  *" * (it.variables.left == 0)
            ),
        ),
        "calls": len(run.calls),
        "subsets": 2 ** len(run.end.weights),
        "no-undo": Run("backtracking", ("chosen.pop()", "pass")).output.splitlines()[0],
    }


def grid_search() -> Facts:
    run = Run("grid-search")
    grid = run.end.grid

    def picture(wet: list[list[int]]) -> list[str]:
        return [" ".join("~" if it else cell for cell, it in zip(*line)) for line in zip(grid, wet)]

    frames = [picture(it.wet) for it in run.after("wet[")]
    return {
        "frames": "\n".join("      ".join(line) for line in zip(*frames)),
        "answer": run.output,
        "wrapped": Run(
            "grid-search", ("0 <= r < rows and 0 <= c < cols", "-rows <= r < rows and -cols <= c < cols")
        ).output,
    }


def graph_search() -> Facts:
    run = Run("graph-search")
    return {
        "pairs": listed(f"{a}-{b}" for a, b in run.end.friendships),
        "lists": "\n".join(f"graph[{person}] = {friends}" for person, friends in enumerate(run.end.graph)),
        "group": run.end.group,
        "answer": run.output,
        "matrix": f"{100_000**2:,}",
    }


def bfs() -> Facts:
    run = Run("bfs")
    taken, left = run.after("node ="), run.after("while queue")[1:]
    steps = []
    for now, then in zip(taken, left):
        found = list(then.queue)[len(now.queue) :]
        steps.append((now.node, now.distance[now.node], listed(found), listed(then.queue)))
    return {
        "steps": rows(steps),
        "to-last": run.end.distance[-1],
    }


def dfs() -> Facts:
    run = Run("dfs")
    return {
        "tree": tree(run.calls, lambda it: f"dfs({it.variables.node})"),
        "order": listed(run.end.order),
        "bfs-order": listed(it.node for it in Run("bfs").after("node =")),
        "depth-of-2": next(call.depth for call in run.calls if call.variables.node == 2),
    }


def shortest_paths() -> Facts:
    run = Run("shortest-paths")
    taken, left = run.after("minutes, town ="), run.after("while heap")[1:]

    def known(distance: list[int]) -> list[object]:
        return ["∞" if it == run.end.UNKNOWN else it for it in distance]

    fresh = [(now, then) for now, then in zip(taken, left) if now.minutes == now.distance[now.town]]
    return {
        "steps": rows([now.town, *known(then.distance)] for now, then in fresh),
        "to-1": run.end.distance[1],
        "stale": listed(f"`({it.minutes}, {it.town})`" for it in run.after("continue")),
    }


def greedy() -> Facts:
    run = Run("greedy")
    holes, places = run.end.holes, range(1, 16)
    tape = ""
    for start in run.end.tapes:
        tape = tape.ljust(3 * start - 2) + "[" + "=" * (3 * run.end.length + 1) + "]"
    coins, left, taken = (4, 3, 1), 6, []
    while left:
        taken.append(max(coin for coin in coins if coin <= left))
        left -= taken[-1]
    fewest = next(
        it for size in range(1, 7) for it in combinations_with_replacement(coins, size) if sum(it) == 6
    )
    return {
        "holes": listed(holes),
        "length": run.end.length,
        "picture": aligned([places, ["o" if it in holes else "." for it in places]], 3) + "\n" + tape,
        "answer": run.output,
        "greedy-coins": " + ".join(map(str, taken)),
        "fewest-coins": " + ".join(map(str, fewest)),
    }


def binary_search() -> Facts:
    run = Run("binary-search")
    numbers, wanted = run.end.numbers, run.end.wanted
    sales = [3, 1, 4, 1, 5]
    sums = [0, *accumulate(sales)]
    return {
        "wanted": wanted,
        "picture": aligned(
            [range(len(numbers)), numbers, ["O" if it >= wanted else "X" for it in numbers]], 4
        ),
        "steps": rows(
            (it.low, it.high, it.middle, numbers[it.middle], "O" if numbers[it.middle] >= wanted else "X")
            for it in run.after("middle =")
        ),
        "answer": run.output,
        "billion": (10**9).bit_length(),
        "sums": aligned([["i", *range(len(sums))], ["a[i]", "", *sales], ["sums[i]", *sums]], 7),
        "range-sum": f"{sums[4]} − {sums[1]} = {sum(sales[1:4])}",
    }


def dynamic_programming() -> Facts:
    run = Run("dynamic-programming")
    pay, free, greedy_total = run.end.pay, set(range(1, len(run.end.pay))), 0
    while free:
        day = max(free, key=lambda it: pay[it])
        greedy_total += pay[day]
        free -= {day - 1, day, day + 1}
    plain_calls = [1, 1]
    while len(plain_calls) <= 50:
        plain_calls.append(1 + plain_calls[-1] + plain_calls[-2])
    return {
        "pay": listed(pay[1:]),
        "steps": rows(
            (it.day, it.rest, f"{it.best[it.day - 2]} + {pay[it.day]} = {it.work}", it.best[it.day])
            for it in run.after("best[day] =")
        ),
        "answer": run.output,
        "greedy": greedy_total,
        "calls-6": plain_calls[6],
        "calls-50": f"{plain_calls[50]:,}",
    }


def simulation() -> Facts:
    run = Run("simulation")
    states = run.after("for command")

    def picture(index: int) -> list[str]:
        it = states[index]
        cells = [["#" if cell == "#" else "." for cell in line] for line in it.room]
        cells[it.row][it.col] = "^>v<"[it.facing]
        return [f"  {states[index - 1].command if index else ' '}  "] + [" ".join(line) for line in cells]

    return {
        "commands": "".join(it.command for it in states[:-1]),
        "frames": "\n".join("   ".join(line).rstrip() for line in zip(*map(picture, range(len(states))))),
        "end": (run.end.row, run.end.col),
        "blocked": len(run.after("r, c =")) - len(run.after("row, col = r, c")),
    }


TOPICS = [strings, hashing, sorting, stacks_and_queues, recursion, brute_force, backtracking, grid_search]
TOPICS += [graph_search, bfs, dfs, shortest_paths, greedy, binary_search, dynamic_programming, simulation]

if __name__ == "__main__":
    facts = {
        topic.__name__.replace("_", "-"): {name: str(it) for name, it in topic().items()} for topic in TOPICS
    }
    print(json.dumps(facts, indent=2))
