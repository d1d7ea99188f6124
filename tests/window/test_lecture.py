"""The drawn queue, Present and slides, as a lecturer uses them."""

import subprocess
import unittest

import pyatspi

from driver import AppTest, wait_for

POISSON = ("-c", "8,5,3", "-g", "4")


class LectureTest(AppTest):
    def expect_lineup(self, app, beginning):
        wait_for(lambda: app.find("Queue or stack").description.startswith(beginning), beginning)

    def height(self, app, name):
        return app.find(name, "image").queryComponent().getExtents(pyatspi.WINDOW_COORDS).height

    def test_present(self):
        app = self.start(*POISSON)
        app.expect("Solved")
        app.keys("F5")
        start = "The search begins with node 1 (8, 0, 0)."
        taken = "Node 1 (8, 0, 0) leaves the queue."
        first = "Node 1 (8, 0, 0): pouring 1→2 gives (3, 5, 0), which is new: node 2."
        second = "Node 2 (3, 5, 0) leaves the queue."
        end = "Node 11 (1, 5, 2): pouring 2→3 gives (1, 4, 3), which is new: node 13. It meets the goal."
        app.find(start, "image")
        wait_for(lambda: app._top_window() != app.window, "the presentation")
        for key, sentence in [("Next", taken), ("space", first), ("Prior", taken), ("Right", first), ("Left", taken),
                              ("End", end + " Solved in 6 moves."), ("Home", start), ("Down", taken), ("Down", second)]:
            app.keys(key)
            app.find(sentence, "image")
        app.keys("Escape")
        wait_for(lambda: app._top_window() == app.window, "the presentation to go")
        self.assertEqual(app.find("Moment of the search", "slider").queryValue().currentValue, 2)
        app.act("present")
        app.find(second, "image")

    def test_cards_are_clicked_and_the_diagram_keeps_its_height(self):
        app = self.start(*POISSON)
        app.expect("Solved")
        heights = set()
        for position, lineup in [(1, "Queue (0)"), (2, "Queue (1), next first\nNode 3 (5, 0, 3)")]:
            app.set_value("Moment of the search", position)
            self.expect_lineup(app, lineup)
            wait_for(lambda: self.height(app, "Queue or stack"), "a size")
            heights.add(self.height(app, "Search tree"))
        self.assertEqual(len(heights), 1)
        app.show_page("order")
        app.click("Queue or stack", across=0.05, down=0.65)
        wait_for(lambda: (app.selected_row("Visiting order") or [""])[0] == "3", "node 3 to be selected")

    def test_the_lineup_of_a_large_search_arrives(self):
        app = self.start("-c", "41,29,23,17", "-s", "0,0,0,0", "-m", "pour,fill,empty", "-a", "ucs")
        app.expect("Explored")
        app.set_value("Moment of the search", 60000)
        self.expect_lineup(app, "Queue (")
        self.assertEqual(app.find("Queue or stack").description.count(" g="), 12)

    def test_slides_are_exported(self):
        app = self.start(*POISSON)
        app.expect("Solved")
        app.act("export")
        app.choose("Content", 7, in_dialog=True)
        app.find("PDF", "label")
        app.press("Copy")
        app.expect("Copied")
        deck = subprocess.check_output(["xclip", "-o", "-selection", "clipboard", "-t", "application/pdf"])
        self.assertRegex(subprocess.check_output(["pdfinfo", "-"], input=deck), rb"Pages: +12\n")


if __name__ == "__main__":
    unittest.main()
