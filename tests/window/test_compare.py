"""The Compare page: its table, its two trees and its export."""

import json
import subprocess
import unittest

from driver import AppTest, wait_for


def pasted():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True, text=True).stdout


class CompareTest(AppTest):
    def compare(self, **environment):
        app = self.start("-c", "8,5,3", "-g", "4", **environment)
        app.expect("Solved")
        app.show_page("compare")
        app.expect("Depth-first: Solved in 9 moves")
        heading = app.find("Show the Loop").parent
        wait_for(lambda: not any(node.name == "Stop" for node in app.nodes("push button", heading)), "the end")
        return app

    def expect_taken(self, app, *counts):
        wait_for(lambda: tuple(int(text.split()[1]) for text in app.labels() if text.startswith("Taken:")) == counts,
                 f"{counts} nodes taken")

    def save(self, app, path):
        def name_field():
            fields = app.nodes("text", app.root[len(app.root) - 1])
            return next(([node] for node in fields if "-compare." in node.queryText().getText(0, 100)), None)

        app.act("export")
        app.press("Save…")
        wait_for(name_field, "the suggested name")[0].queryEditableText().setTextContents(str(path))
        app.keys("Return")
        wait_for(path.exists, "the file")
        return path.read_bytes()

    def test_the_trees_step_together(self):
        app = self.compare()
        self.expect_taken(app, 11, 10)
        app.press("Both searches to the start")
        self.expect_taken(app, 0, 0)
        app.press("Both searches forward one node")
        self.expect_taken(app, 1, 1)
        app.set_value("Nodes taken by both searches", 9)
        self.expect_taken(app, 9, 9)
        self.assertNotIn("Depth-first: Solved in 9 moves", app.labels())
        app.set_value("Nodes taken by both searches", 11)
        self.expect_taken(app, 11, 10)
        app.expect("Depth-first: Solved in 9 moves")
        self.assertNotIn("Breadth-first: Solved in 6 moves", app.labels())

    def test_one_click_shows_the_loop(self):
        app = self.compare()
        app.press("Show the Loop")
        app.expect("Depth-first: Goes round for ever")
        app.press("Show the Loop")
        app.expect("Depth-first: Solved in 9 moves")

    def test_copying(self):
        app = self.compare()
        app.act("export")
        app.press("Copy")
        wait_for(lambda: "Iterative deepening" in pasted() and "is shortest in 66" in pasted(), "the comparison")

    def test_saving(self):
        folder = self.make_folder()
        app = self.compare(ASAN_OPTIONS="detect_leaks=0")  # GTK's own dialogs leak
        self.assertEqual(json.loads(self.save(app, folder / "a.json"))["dfs_move_orders"]["shortest"], 66)
        self.assertIn(b",dfs,solved,9,30,", self.save(app, folder / "a.csv"))
        self.assertEqual(self.save(app, folder / "a.pdf")[:4], b"%PDF")


if __name__ == "__main__":
    unittest.main()
