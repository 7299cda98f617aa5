"""Boards saved by every release open whole, and the schema describes what snl writes.

Never edit tests/boards/released. A new version of the format gets a new folder there."""

import json
import shlex
import subprocess
import sys

from support.command import ROOT, CommandTest

SAVED = sorted((ROOT / "tests/boards/released").glob("*/*.json"))

VALIDATE = """
import json, sys, jsonschema
schema = json.load(open(sys.argv[1]))
jsonschema.Draft202012Validator.check_schema(schema)
for line in sys.stdin:
    print(jsonschema.Draft202012Validator(schema).is_valid(json.loads(line)))
"""


def boards_in(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


class Saved(CommandTest):
    def test_every_key_survives(self):
        self.assertGreater(len(SAVED), 3)
        for path in SAVED:
            with self.subTest(path.name):
                opened = self.objects("convert", "--to", "json", path)
                for saved, board in zip(boards_in(path), opened, strict=True):
                    self.assertEqual({key: board[key] for key in saved}, saved)

    def test_recipes_still_give_their_boards(self):
        generated = [board for path in SAVED for board in boards_in(path) if "recipe" in board]
        self.assertTrue(generated)
        for saved in generated:
            [board] = self.objects(*shlex.split(saved["recipe"])[1:])
            self.assertEqual({key: board[key] for key in saved}, saved)

    def validate(self, boards):
        # Debian's module belongs to Debian's Python, which need not be the one running this.
        for python in sys.executable, "/usr/bin/python3":
            done = subprocess.run([python, "-c", VALIDATE, ROOT / "docs/board.schema.json"],
                                  input="\n".join(map(json.dumps, boards)), text=True,
                                  capture_output=True)
            if "No module named" not in done.stderr:
                self.assertEqual(done.returncode, 0, done.stderr)
                return [line == "True" for line in done.stdout.split()]
        self.need("python3-jsonschema")

    def test_the_schema_agrees_with_the_reader(self):
        good = [board for path in SAVED for board in self.objects("convert", "--to", "json", path)]
        bad = [{}, {"cells": 0}, {"cells": 10**18 + 1}] + [{"cells": 9, **fault} for fault in [
            {"start": 2}, {"die": 101}, {"chain": 2}, {"overshoot": "wrap"}, {"columns": 0},
            {"jumps": [[2]]}, {"jumps": [[2, 3, 4]]}, {"jumps": [[0, 3]]}, {"portals": [[2, 3]]}]]
        self.assertEqual(self.validate(good + bad), [True] * len(good) + [False] * len(bad))
        for board in bad:
            self.refused("solve", stdin=board, says="<stdin>:1:")
