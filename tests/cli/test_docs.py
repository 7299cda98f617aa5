"""Runs every ```console block of the README and docs/, and compares what it prints.

The blocks of one page share a folder that holds a copy of examples/. In the output, a line `...`
stands for any lines."""

import os
import re
import shutil
import subprocess

from support.command import ROOT, SNL, CommandTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TOOLS = {".java": "javac", ".cpp": "c++", "parallel ": "parallel"}


def examples_in(page):
    """Each command, with its continuation lines or here-document, and its output."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield re.match(r"(.*<<'EOF'\n(?s:.*?)^EOF\n|(?:.*[\\|]\n)*.*\n)((?s:.*))",
                           example, re.M).groups()


class Docs(CommandTest):
    def check_example(self, command, expected, folder):
        self.need(*(tool for hint, tool in TOOLS.items() if hint in command))
        path = os.path.dirname(SNL) + os.pathsep + os.environ["PATH"]
        printed = subprocess.run(["bash", "-c", command], cwd=folder, stdin=subprocess.DEVNULL,
                                 stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                                 env={**os.environ, "PATH": path}).stdout
        printed = re.sub(r" +$", "", printed, flags=re.M)
        pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line.rstrip() + "\n")
                          for line in expected.splitlines())
        if not re.fullmatch(pattern, printed):
            self.assertEqual(printed, expected)

    def test_examples(self):
        for page in PAGES:
            folder = shutil.copytree(ROOT / "examples", self.folder / page.stem / "examples").parent
            for command, expected in examples_in(page):
                with self.subTest(page=page.name, command=command):
                    self.check_example(command, expected, folder)
        self.assertTrue(list(examples_in(PAGES[0])))

    def test_links(self):
        for page in PAGES:
            for link in re.findall(r'(?:\]\(|src=")([\w./-]+)[)#"]', page.read_text("utf-8")):
                self.assertTrue((page.parent / link).exists(), f"{page.name} links to {link}")
