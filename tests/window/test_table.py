"""The OPEN/CLOSED table and the quiz."""

import subprocess
import unittest

from driver import AppTest, wait_for

TABLE = "OPEN and CLOSED"
FOUR_AND_THREE = ["-c", "4,3", "-g", "2,_", "--moves", "fill,empty,pour"]


def words(row):
    return [" ".join(cell.split()) for cell in row]


class TableTest(AppTest):
    def open_table(self, *arguments):
        app = self.start(*arguments)
        app.show_page("order")
        app.press("OPEN/CLOSED")
        return app

    def test_following_the_timeline_and_the_selection(self):
        app = self.open_table(*FOUR_AND_THREE)
        self.assertEqual(words(app.expect_rows(TABLE, 11)[1]),
                         ["2", "(4,0)", "(4,3) (1,3)", "(0,3) (4,3) (1,3)", "(0,0) (4,0)"])
        app.set_value("Moment of the search", 2)
        self.assertEqual(words(app.expect_rows(TABLE, 2)[1]), ["2", "(4,0)", "–", "(0,3)", "(0,0) (4,0)"])
        self.assertEqual(app.selected_row(TABLE)[0], "2")
        app.find(TABLE, "list").querySelection().selectChild(0)
        app.press("Nodes")
        wait_for(lambda: (app.selected_row("Visiting order") or [None])[0] == "1", "the start to be selected")

    def test_a_long_recursive_search(self):
        app = self.open_table("-c", "2000,1001,999", "-g", "1000", "-a", "dfs")
        app.expect("Current path")
        self.assertIn("Only the first 500 rows", app.expect("The path, deepest first"))

    def test_exporting(self):
        app = self.start(*FOUR_AND_THREE)
        app.expect("Solved")
        app.act("export")
        app.choose("Content", 6, in_dialog=True)
        app.press("Copy")
        wait_for(lambda: b"| (0,3) (4,3) (1,3) " in subprocess.run(
            ["xclip", "-o", "-selection", "clipboard"], capture_output=True).stdout, "the table")

    def test_a_quiz_ends_with_a_score(self):
        app = self.start("-c", "8,5,3", "-g", "_,_,3")
        app.expect("Solved")
        app.press("Quiz")
        app.expect("Which state comes next, as node 2?")
        app.type("503\n")
        app.expect("That comes later")
        app.type("350\n")
        app.expect("Which state comes next, as node 3?")
        app.type("(5, 0, 3)\n")
        app.expect("Score: 1 of 2")
        app.press("Start Again")
        app.expect("Which state comes next, as node 2?")


if __name__ == "__main__":
    unittest.main()
