"""any_judge.py FORMAT [MISTAKE]: a whole program that fails if a judge's promise is broken."""

import json
import re
import sys

FORMAT, MISTAKE = (sys.argv + [""])[1:3]
TEXT = sys.stdin.read()
NUMBERS = [int(word) for word in re.findall(r"-?\d+", TEXT)][::-1]
take = NUMBERS.pop


def pairs(count):
    return [(take(), take()) for _ in range(count)]


def kinds(ladders, snakes):
    assert all(a < b for a, b in ladders) and all(a > b for a, b in snakes)
    if FORMAT in ("hackerrank", "baekjoon"):
        assert 1 <= len(ladders) <= 15 and 1 <= len(snakes) <= 15
    return ladders + snakes


def matrix(rows):
    assert 2 <= len(rows) <= 20
    line = [v for i, row in enumerate(reversed(rows)) for v in (row[::-1] if i % 2 else row)]
    return len(line), [(i + 1, v) for i, v in enumerate(line) if v != -1]


def read_board():
    """Cells, jumps and, for CodinGame, the die."""
    if FORMAT == "json":
        return json.loads(TEXT)["cells"], json.loads(TEXT)["jumps"]
    if FORMAT == "leetcode":
        return matrix(json.loads(TEXT))
    if FORMAT == "moves":
        moves = json.loads(TEXT)
        return len(moves), [(i + 1, v + 1) for i, v in enumerate(moves) if v != -1]
    if FORMAT == "grid":
        n = take()
        return matrix([[take() for _ in range(n)] for _ in range(n)])
    if FORMAT in ("problem", "pairs"):
        return take() ** (2 if FORMAT == "problem" else 1), pairs(len(NUMBERS) // 2)
    if FORMAT in ("gfg", "lightoj"):
        return 30 if FORMAT == "gfg" else 100, pairs(take())
    if FORMAT == "hackerrank":
        return 100, kinds(pairs(take()), pairs(take()))
    if FORMAT == "baekjoon":
        ladders, snakes = take(), take()
        return 100, kinds(pairs(ladders), pairs(snakes))
    cells = take() * take()
    die = take() if FORMAT == "codingame" else 6
    counts = take(), take()
    snakes, ladders = pairs(counts[0]), pairs(counts[1])
    return cells, kinds([p[::-1] for p in ladders] if FORMAT == "codingame" else ladders,
                        snakes), die


def solve(cells, jumps, die=6):
    touched = [cell for jump in jumps for cell in jump]
    jump = dict(jumps)
    assert len(jump) == len(jumps) and not {1, cells} & set(jump)
    assert all(1 <= cell <= cells for cell in touched)
    assert FORMAT in ("problem", "leetcode", "grid") or len(set(touched)) == len(touched)
    assert FORMAT != "baekjoon" or not {1, 100} & set(touched)
    order = [0 if FORMAT == "spoj" else 1]
    throws = {order[0]: 0}
    for cell in order:
        for landed in range(cell + 1, min(cell + die, cells) + 1):
            to = jump.get(landed, landed)
            if to not in throws and (MISTAKE != "avoids-snakes" or to >= landed):
                throws[to] = throws[cell] + 1
                order.append(to)
    assert cells in throws or MISTAKE or FORMAT in ("problem", "leetcode", "grid", "hackerrank")
    return throws[cells] if MISTAKE == "no-minus-one" else throws.get(cells, -1)


if FORMAT in ("gfg", "lightoj", "hackerrank"):
    count = take()
    assert 1 <= count <= 10
    for case in range(1, count + 1):
        print(f"Case {case}: " * (FORMAT == "lightoj") + str(solve(*read_board())))
else:
    print(solve(*read_board()))
    while FORMAT == "spoj" and NUMBERS:
        print(solve(*read_board()))
