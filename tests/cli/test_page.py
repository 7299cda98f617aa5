"""snl draw -o FILE.html, played in Chromium with real key presses and clicks."""

import re
import unittest
from itertools import product

from support.browser import Browser
from support.command import CLASSIC, SAMPLE, CommandTest
from support.pictures import BOARDS, MARKUP, WALLED, scattered, search

VISIBLE = "node.getClientRects().length > 0"


def unfold(text):
    """The cells of "2, 6–8"."""
    runs = [[int(end) for end in run.split("–")] for run in text.split(",")]
    return [cell for run in runs for cell in range(run[0], run[-1] + 1)]


class Page(CommandTest):
    browser = None

    def setUp(self):
        super().setUp()
        self.need("chromium")
        Page.browser = Page.browser or unittest.enterModuleContext(Browser())

    def open(self, board, *args, size=(1280, 720)):
        self.snl("draw", "-o", "page.html", *args, stdin=board)
        self.browser.open(self.folder / "page.html", *size)

    def text(self, selector):
        return self.browser.each(selector)[0]

    def position(self):
        return int(self.browser.each("#slider", "node.value")[0])

    def cells(self, selector):
        return sorted(self.browser.each(selector, "+node.closest('[data-cell]').dataset.cell"))

    def levels(self):
        return [unfold(text) for text in self.browser.each("#levels dd")]

    def check_quiet_and_offline(self):
        self.assertEqual(self.browser.console(), [])
        self.assertEqual([url for url in self.browser.requests() if url != "data:,"],
                         [(self.folder / "page.html").as_uri()])

    def test_level_by_level_it_agrees_with_solve(self):
        for name, board in BOARDS.items():
            with self.subTest(name):
                answer, = self.objects("solve", "--levels", "--json", stdin=board)
                self.open(board)
                for depth in range(1, len(answer["levels"]) + 1):
                    self.assertEqual(self.levels(), answer["levels"][:depth])
                    self.browser.press("ArrowDown")
                self.browser.press("ArrowDown")
                self.assertEqual(self.levels(), answer["levels"])
                self.assertEqual(self.cells(".tiles > .seen"), sorted(sum(answer["levels"], [])))
                self.assertIn(f"takes {answer['throws']} throw" if answer["throws"] >= 0
                              else f"past {answer['furthest']}.", self.text("#sentence"))
                self.check_quiet_and_offline()

    def test_cell_by_cell_it_shows_the_queue_and_goes_back_the_same_way(self):
        for board in SAMPLE, WALLED, BOARDS["chained tangle"]:
            self.open(board)
            states = []
            for queue in search(board)[1]:
                self.assertEqual(self.browser.each("#queue li"), list(map(str, queue)))
                self.assertEqual(self.cells(".queued"), sorted(queue))
                states.append(self.browser.each("main, figure", "node.outerHTML"))
                self.browser.press("ArrowRight")
            self.assertEqual(self.text("#position"), f"Step {len(states)} of {len(states)}")
            for state in reversed(states):
                self.browser.press("ArrowLeft")
                self.assertTrue(self.browser.each("main, figure", "node.outerHTML") == state)
            self.check_quiet_and_offline()

    def test_a_step_shows_its_throws_and_says_what_it_did(self):
        self.open(SAMPLE)
        self.browser.press("ArrowRight")
        self.assertEqual(self.text("#sentence"), "Cell 1 leaves the queue, and its throws reach "
                         "6 new cells: 2, 4, 6–8, 22. Level 1 is complete.")
        self.browser.press("ArrowRight", "ArrowRight")
        self.assertEqual(self.browser.each("#throws .fresh"),
                         [f"{face} {22 + face}" for face in range(1, 7)])
        self.browser.press("ArrowRight")
        self.assertEqual(self.browser.each("#throws .old"), ["1 5 ↗ 8", "2 6", "3 7", "4 8"])
        self.assertEqual(self.cells(".found"), [9, 10])
        self.assertEqual(self.browser.each(".taken", "node.dataset.from"), ["5"])

    def test_it_ends_on_the_route_or_the_wall(self):
        for board, heading, marked, cells in [
                (SAMPLE, "The route", ".throw", [5, 11, 36]),
                (WALLED, "The wall", "use.outcome", list(range(15, 21)))]:
            self.open(board)
            self.assertFalse(any(self.browser.each(marked, VISIBLE)))
            self.browser.press("End")
            self.assertTrue(all(self.browser.each(marked, VISIBLE)))
            self.assertEqual(self.cells(marked), cells)
            self.assertEqual(self.text("#throws-heading"), heading)

    def test_buttons_keys_and_slider(self):
        # The sample's levels 0, 1 and 2 hold 1, 6 and 12 cells.
        self.open(SAMPLE)
        moves = [("#back", "ArrowLeft", 0), ("#next", "ArrowRight", 1),
                 ("#level-next", "PageDown", 7), ("#next", "ArrowRight", 8),
                 ("#level-back", "ArrowUp", 7), ("#level-back", "PageUp", 1),
                 ("#last", "End", 20), ("#level-next", "ArrowDown", 20),
                 ("#back", "ArrowLeft", 19), ("#first", "Home", 0)]
        for button, _, position in moves:
            self.browser.click(button)
            self.assertEqual(self.position(), position, button)
        self.browser.click("#slider")
        self.assertEqual(self.text("#position"), "Step 10 of 20")
        self.browser.press("Home")
        for _, key, position in moves:  # the slider has the focus, and must not move twice
            self.browser.press(key)
            self.assertEqual(self.position(), position, key)
        self.browser.click("#next")
        self.browser.press("Enter")
        self.assertEqual(self.position(), 2)

    def test_a_title_full_of_markup_stays_text(self):
        self.open(SAMPLE, "--title", MARKUP + "<!--")
        self.assertEqual(self.browser.each("title, h1"), [MARKUP + "<!--"] * 2)
        self.assertEqual(self.browser.each("img, script", "node.tagName"), ["SCRIPT"] * 2)
        self.browser.press("End")
        self.assertEqual(self.position(), 20)
        self.check_quiet_and_offline()

    def test_it_fits_a_phone_and_a_projector(self):
        for board, font in product((CLASSIC, BOARDS["7 by 13"]), ("", "DejaVu Sans, Verdana")):
            for width, height in (320, 700), (360, 700), (844, 390), (1024, 768), (1920, 1080):
                self.open(board, "--title", "W" * 200, size=(width, height))
                self.browser.each("html", f"node.style.fontFamily = '{font}'")
                self.browser.press("ArrowDown")
                self.assertLessEqual(self.browser.each("html", "node.scrollWidth")[0], width)
                for part in ".board", "nav", "#sentence":
                    box = self.browser.box(part)
                    self.assertTrue(0 <= box["left"] and box["right"] <= width
                                    and box["bottom"] <= height, (width, font, part, box))

    def test_the_page_and_the_picture_print_on_one_sheet(self):
        for board in CLASSIC, {"cells": 300, "columns": 6, "die": 2}:
            for name in "page.html", "board.svg":
                self.snl("draw", "-o", name, stdin=board)
                self.browser.open(self.folder / name)
                self.browser.press("End")
                for paper in {"paperWidth": 8.27, "paperHeight": 11.69}, {"landscape": True}:
                    sheets = re.findall(rb"/Type /Page\b", self.browser.pdf(**paper))
                    self.assertEqual(len(sheets), 1, (name, paper))

    def test_the_largest_board(self):
        board = scattered(10000, 100)
        self.open(board)
        self.browser.press("End")
        answer, = self.objects("solve", "--levels", "--json", stdin=board)
        self.assertEqual(self.levels(), answer["levels"])
        self.check_quiet_and_offline()
