"""Whole programs, which read a judge's layout from standard input."""

from cli.checking import CheckTest, any_judge


def script(layout, text):
    return ["--timeout", 0.1, "--format", layout, "--", "sh", "-c", text]


class WholePrograms(CheckTest):
    def test_a_wrong_one_is_named(self):
        for layout in "hackerrank", "baekjoon", "spoj":
            with self.subTest(layout):
                found = self.verdict(*any_judge(layout, "avoids-snakes"), is_="wrong")
                self.assertEqual(found["diagnosis"], "forward-only")
                self.assertLessEqual(len(found["board"]["jumps"]), 6)

    def test_a_crash_is_traced_to_one_board_of_the_file(self):
        found = self.verdict(*any_judge("hackerrank", "no-minus-one"), is_="crash")
        self.assertEqual((found["expected"], found["diagnosis"]), (-1, "no-minus-one"))
        self.assertEqual(len(found["board"]["jumps"]), 7)  # a wall, and the ladder that is required
        self.assertIn("KeyError", found["stderr"])

    def test_the_board_is_printed_in_the_layout_of_the_judge(self):
        self.assertRegex(self.check(*script("hackerrank", "echo 0")),
                         r"\n\n1\n1\n\d+ \d+\n1\n\d+ \d+\n\n")

    def test_output_that_a_judge_would_reject(self):
        for text, cause in [("true", "printed nothing"), ("echo Answer: 1", "printed 'Answer: 1'"),
                            ("echo Case 1: 1", "printed 'Case 1: 1'"),
                            ("echo 1; echo 1", "printed '1' and more lines")]:
            with self.subTest(text):
                self.assertEqual(self.verdict(*script("grid", text), is_="wrong")["cause"], cause)

    def test_an_exit_status_a_flood_and_a_sleep(self):
        self.verdict(*script("grid", "echo 1; exit 3"), is_="crash")
        self.verdict(*script("grid", "yes"), is_="timeout")
        self.verdict(*script("grid", "exec >&- 2>&-; sleep 100"), is_="timeout")

    def test_a_child_left_on_the_pipe_does_not_hold_snl_up(self):
        self.assertEqual(self.verdict(*script("grid", "sleep 100 & echo 0"), is_="wrong")["got"], 0)

    def test_arguments_meet_no_shell(self):
        found = self.verdict("--format", "grid", "--", "echo", "$HOME; *", "--json", is_="wrong")
        self.assertEqual(found["cause"], "printed '$HOME; * --json'")
