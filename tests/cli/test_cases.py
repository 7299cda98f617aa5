"""Judges' own inputs and published answers, from the folder in $SNL_CASES."""

import os
import pathlib

from support.command import CommandTest


class JudgesCases(CommandTest):
    def test_published_answers(self):
        if "SNL_CASES" not in os.environ:
            self.skipTest("no folder of cases was given")
        inputs = sorted(pathlib.Path(os.environ["SNL_CASES"]).glob("*/*.in"))
        self.assertTrue(inputs)
        for path in inputs:
            with self.subTest(str(path)):
                answers = path.with_suffix(".out").read_text().split()
                named = self.snl("solve", "-q", "--format", path.parent.name, path)
                self.assertEqual(named.stdout.split(), answers)
                detected = self.snl("solve", "-q", path, status=None)
                if detected.returncode:
                    self.assertRegex(detected.stderr, f"as {path.parent.name}.*different boards")
                else:
                    self.assertEqual(detected.stdout.split(), answers)
