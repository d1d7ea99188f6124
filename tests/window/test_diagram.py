"""Reading and walking through the drawn tree."""

import unittest

from driver import AppTest, wait_for

TREE = "Search tree"
LARGE = ("-c", "24,13,11,5", "-g", "3x8")


class DiagramTest(AppTest):
    def start_in_tree(self, *arguments):
        app = self.start(*arguments)
        app.expect("Solved in")
        app.click(TREE, 0.99, 0.88)
        return app

    def expect_focus(self, app, beginning, tree=TREE):
        wait_for(lambda: app.find(tree).description.startswith(beginning), beginning)
        return app.find(tree).description

    def test_walking_from_start_to_goal_by_keys_alone(self):
        app = self.start(*LARGE)
        app.expect("Solved in 6 moves")
        app.keys("ctrl+f")
        app.type("1\n")
        self.expect_focus(app, "Node 1 (24, 0, 0, 0), at depth 0")
        app.keys("Down", "Left")
        self.assertEqual(self.expect_focus(app, "Node 2 (11, 13, 0, 0), at depth 1").splitlines()[1:],
                         ["Pour 13 from jug 1 into jug 2", "Child 1 of 3 of node 1", "94 nodes below"])
        app.keys("Right")
        for node in 3, 9, 25, 52, 97:
            self.expect_focus(app, f"Node {node} ")
            app.keys("Down")
        self.expect_focus(app, "Node 158 (8, 8, 8, 0), at depth 6")
        wait_for(lambda: (app.selected_row("Steps") or [""])[0] == "6", "the last step")

        for key, node in ("Home", 1), ("End", 158), ("Up", 97), ("Page_Up", 1), ("Page_Down", 158):
            app.keys(key)
            self.expect_focus(app, f"Node {node} ")

    def test_keys_turn_with_a_tree_that_runs_right(self):
        app = self.start_in_tree("-c", "12,8,3", "-s", "0,0,0", "-g", "1", "--moves", "fill,empty,pour")
        for key, node in ("Home", 1), ("Right", 2), ("Down", 3), ("Right", 9), ("Left", 3), ("Up", 2):
            app.keys(key)
            self.expect_focus(app, f"Node {node} ")

    def test_one_click_leads_back_to_the_solution(self):
        app = self.start_in_tree(*LARGE)
        app.keys("Home", "Down", "Right")
        self.expect_focus(app, "Node 4 ")
        app.press("Back to the solution")
        self.expect_focus(app, "Node 158 ")

    def test_a_click_in_the_overview_leads_back(self):
        app = self.start_in_tree("-c", "8,5,3", "-g", "4")
        app.press("Overview")
        app.click("Overview of the search tree", 0.5, 0.48)
        self.expect_focus(app, "Node 7 ")
        app.keys("Down")
        self.expect_focus(app, "Node 9 ")

    def test_the_timeline_moves_the_focus(self):
        app = self.start_in_tree(*LARGE)
        app.keys("alt+Up", "alt+Up")
        self.expect_focus(app, "Node 96 ")

    def test_compared_trees_can_be_walked(self):
        app = self.start_in_tree(*LARGE)
        app.show_page("compare")
        self.expect_focus(app, "Node 158 ", "Breadth-first tree")
        app.click("Breadth-first tree", 0.99, 0.15)
        app.keys("Up")
        self.expect_focus(app, "Node 97 ", "Breadth-first tree")

    def test_the_loop_of_a_search_that_forgets(self):
        app = self.start("-c", "8,5,3", "-g", "4", "-a", "dfs")
        app.expect("Solved in")
        app.choose("Skip as seen", 2)
        app.expect("The search goes round for ever")
        self.expect_focus(app, "Node 5 (0, 5, 3)")
        app.find("Depth limit", "text").queryEditableText().setTextContents("3")
        app.expect("Stopped at the depth limit")

    def test_the_graph_and_the_map(self):
        app = self.start_in_tree("-c", "8,5,3", "-g", "4")
        app.press("Graph")
        app.expect("The whole graph: 16 states.")
        app.set_value("Number of jugs", 4)
        wait_for(lambda: "jugs" in app.find("Map").description, "the reason for there being no map")

    def test_without_graphviz_only_the_graph_is_missing(self):
        app = self.start("-c", "8,5,3", "-g", "4", PATH=str(self.make_folder()))
        app.expect("Solved in 6 moves")
        app.press("Graph")
        wait_for(lambda: any("Graphviz" in label for label in app.labels()), "what to install")
        app.press("Explore")
        self.expect_focus(app, "Node 13 ")


if __name__ == "__main__":
    unittest.main()
