"""The field that finds nodes by number, state or pattern."""

import unittest

import pyatspi

from driver import AppTest, wait_for

FIELD = "Go to a node or state"


class FindTest(AppTest):
    def start_on(self, page):
        app = self.start("-c", "8,5,3", "-g", "4")
        app.expect("Solved in 6 moves")
        app.show_page(page)
        app.keys("ctrl+f")
        return app

    def expect_match(self, app, count, node):
        app.expect(count)
        wait_for(lambda: app.find(FIELD).description == count, "the count for screen readers")
        wait_for(lambda: (app.selected_row("Visiting order") or [""])[0] == node, f"node {node}")

    def test_stepping(self):
        app = self.start_on("order")
        app.type("_ 5 _\n")
        self.expect_match(app, "1 of 4", "2")
        for key, count, node in [("shift+Return", "4 of 4", "11"), ("ctrl+shift+g", "3 of 4", "10"),
                                 ("ctrl+g", "4 of 4", "11"), ("Return", "1 of 4", "2"), ("Return", "2 of 4", "4")]:
            app.keys(key)
            self.expect_match(app, count, node)

        app.keys("ctrl+a")  # The focus is still in the field.
        app.type("4 _ _\n")
        app.expect("No state that the search reached matches 4 _ _")

    def test_pages_share_a_search_that_moves_nothing(self):
        app = self.start_on("diagram")

        def places():
            boxes = (node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
                     for node in app.find(FIELD).parent.parent)
            field, *_flag_and_gap, views, duplicates, copy = [(box.x, box.y, box.width, box.height) for box in boxes]
            return field, views, duplicates, copy

        app.point(FIELD)
        before = places()
        app.type("_ 5 _\n")
        app.expect("1 of 4")
        for button, count in [("Next match", "2 of 4"), ("Previous match", "1 of 4")]:
            app.click(button, across=0.9)  # GTK 4.22 reports it too far to the left.
            app.expect(count)
        app.keys("Return")  # The buttons have not taken the focus.
        app.expect("2 of 4")
        self.assertEqual(places(), before)

        app.show_page("order")
        self.expect_match(app, "2 of 4", "4")
        self.assertEqual({node.queryText().getText(0, 100) for node in app.nodes() if node.name == FIELD}, {"_ 5 _"})
        app.keys("ctrl+g")
        self.expect_match(app, "3 of 4", "10")

        app.set_value("Goal amount", 1)
        app.expect("Solved in 4 moves")
        self.assertEqual(app.text(FIELD), "")


if __name__ == "__main__":
    unittest.main()
