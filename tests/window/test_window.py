"""The installed program as a person, or a screen reader, meets it."""

import struct
import subprocess
import unittest

import pyatspi
from driver import AppTest, wait_for, xdotool
from gi.repository import GLib

HUGE = ["--capacities", "1000003,400009,310019,230003,170003,110017", "--algorithm", "ucs"]
CONTROLS = {"push button", "toggle button", "spin button", "check box", "combo box", "slider", "text", "list"}


def pasted(kind):
    return subprocess.run(["xclip", "-o", "-selection", "clipboard", "-t", kind], capture_output=True).stdout


def related(node):
    return [relation.getTarget(0).name for relation in node.getRelationSet()]


def focused_rows(app):
    return [row for row in app.nodes("list item") if row.getState().contains(pyatspi.STATE_FOCUSED)]


class WindowTest(AppTest):
    def test_the_first_screen_has_no_more_controls_than_the_first_release(self):
        def count(node):
            if not node.getState().contains(pyatspi.STATE_VISIBLE) or node.getRoleName() == "list":
                return 0
            if node.name and any(word in node.getRoleName() for word in ["button", "box", "slider", "text", "tab"]):
                return node.name not in ["Zoom in", "Zoom out", "Fit the whole tree"]  # The hidden Overview's.
            return sum(count(child) for child in node)

        app = self.start()
        app.expect("The only shortest solution")
        self.assertIn(count(app.root[0]), range(40, 51))

    def test_a_narrow_window_names_its_hidden_panes(self):
        app = self.start()
        app.expect("Solved")
        xdotool("windowsize", app.window, 570, 700)
        app.expect("Puzzle")
        app.expect("Answer")
        app.press("Show the puzzle")
        app.set_value("Goal amount", 2)
        app.press("Show the answer")
        app.expect("Solved in 2 moves")

    def test_play_by_keyboard_on_the_drawn_jugs(self):
        app = self.start()
        app.expect("Solved")
        app.keys("F7")
        app.expect("0 moves so far")
        app.keys("space", "Right", "Right", "space")
        app.expect("Pour 3 from jug 1 into jug 3")
        self.assertEqual(app.find("Jug 3").description, "3 of 3")
        app.keys("shift+Tab", "shift+Tab", "shift+Tab", "3", "2")  # From the header bar.
        app.expect("Pour 3 from jug 3 into jug 2")

    def test_solution_of_two_billion_steps(self):
        app = self.start("-c", "999999999,1000000000", "-m", "pour,fill,empty", "-g", "500000000")
        app.expect("Solved in 1999999996 moves")
        app.press("Last step")
        wait_for(lambda: (app.selected_row("Steps") or [""])[0] == "1999999996", "the last step")
        app.expect("The drawn tree ends at step 99999")
        app.press("Previous step")
        wait_for(lambda: app.selected_row("Steps")[0] == "1999999995", "the step before")

    def test_oil_puzzle_from_the_spin_buttons(self):
        app = self.start()
        app.expect("Solved in 6 moves")
        app.set_value("Capacity of jug 1", 10)
        app.set_value("Capacity of jug 2", 7)
        app.choose("Kind of goal", 1)
        app.set_value("Goal level of jug 1", 5)
        app.set_value("Goal level of jug 2", 5)
        app.press("Solve")
        app.expect("Solved in 9 moves")
        steps = app.expect_rows("Steps", 10)
        self.assertEqual([row[2] for row in steps], ["10 0 0", "3 7 0", "3 4 3", "6 4 0", "6 1 3", "9 1 0", "9 0 1",
                                                     "2 7 1", "2 5 3", "5 5 0"])
        self.assertEqual(steps[1][1], "Pour 7 from jug 1 into jug 2")
        app.show_page("tree")
        rows = app.expect_rows("Tree", 12)
        self.assertEqual(rows[1], ["2", "1→2", "3 7 0", "1", "9", " "])
        self.assertEqual(rows[-2][2:], ["5 5 0", "9", "0", "Goal"])
        app.find("Node 2, Move 1→2, State (3, 7, 0), Depth 1, Nodes below 9", "list item")

    def test_unsolvable_offers_the_nearest_goal(self):
        app = self.start("-c", "8,6,2", "-g", "3")
        app.expect("No solution")
        app.expect("Every level stays a multiple of 2")
        app.press("4")
        app.expect("Solved in 2 moves")

    def test_bad_values_stay_as_typed(self):
        app = self.start()
        for typed, cause in [("3.1234567", "3.1234567 has more than 6 decimal"), ("abc", "“abc” is not a number"),
                             ("5000000000", "5000000000 is out of range")]:
            app.click("Capacity of jug 2", across=0.25)
            app.keys("ctrl+a")
            app.type(typed + "\t")
            app.keys("ctrl+Return")
            app.expect("Capacity of jug 2: " + cause)
            self.assertEqual(app.text("Capacity of jug 2"), typed)
            self.assertFalse([text for text in app.labels() if text.startswith("Solved")])
        app.keys("ctrl+z")
        wait_for(lambda: int(app.text("Capacity of jug 2")) <= 500000000, "the last valid value")

    def test_stop_and_close_during_a_huge_search(self):
        app = self.start(*HUGE)
        app.expect("States: ")
        app.act("stop")
        self.assertEqual(app.expect("Stopped"), "Stopped")
        app.act("solve")
        app.expect("States: ")
        app.set_value("Number of jugs", 2)
        app.expect("Explored 2 states")
        app.set_value("Number of jugs", 6)
        app.expect("Ready to solve")
        app.act("solve")
        app.expect("States: ")

    def test_panes_follow_a_click_on_a_node(self):
        app = self.start("-c", "8,5,3", "-g", "4")
        app.expect_rows("Steps", 7)
        app.click("Search tree", across=0.69, down=0.33)
        app.expect("To node 6")
        self.assertEqual([row[2] for row in app.expect_rows("Steps", 3)], ["8 0 0", "5 0 3", "5 3 0"])
        app.find("Jugs holding (5, 3, 0)")
        app.keys("Down")
        app.expect("To node 8")
        for page, name, first in [("tree", "Tree", "8"), ("order", "Visiting order", "8")]:
            app.show_page(page)
            self.assertEqual(wait_for(lambda: app.selected_row(name), "a selection")[0], first)
        app.press("Show Solution")
        app.expect_rows("Steps", 7)
        self.assertEqual(app.selected_row("Visiting order")[0], "13")

    def test_far_rows_of_long_lists(self):
        app = self.start("-c", "4000,1801,1303,907")
        app.expect("Explored 10323943 states")
        app.show_page("order")
        app.find("Visiting order", "list")
        app.keys("ctrl+f")
        app.type("10323943\n")
        app.expect("Rows 10000001 to 10323943")
        self.assertEqual(wait_for(lambda: app.selected_row("Visiting order"), "a selection")[0], "10323943")
        app.act("example", GLib.Variant("u", 14))
        app.expect("Solved in 1999998 moves")
        app.press("Last step")
        wait_for(lambda: (app.selected_row("Steps") or [""])[0] == "1999998", "the last step")

    def test_expand_all(self):
        app = self.start("-c", "8,11,31", "-m", "pour,fill,empty")
        app.show_page("tree")
        app.expect_rows("Tree", 4)
        app.press("Expand All")
        wait_for(lambda: len(app.rows("Tree")) > 10, "more rows")
        app.press("Collapse All")
        app.expect_rows("Tree", 4)
        app.click("Node 1, Move Start, State (0, 0, 0), Depth 0, Nodes below 1355", across=0.025, role="list item")
        app.expect_rows("Tree", 1)

    def test_the_tree_opens_along_the_chosen_solution(self):
        app = self.start("-c", "24,13,11,5", "-g", "3x8")
        app.show_page("tree")
        for number in (1, 2, 3):
            app.expect(f"Shortest solution {number} of 3")
            states = {row[1].split("\n")[1] for row in app.expect_rows("Steps", 7)[:-1]}
            wait_for(lambda: states <= {row[2] for row in app.rows("Tree")}, "the solution's rows")
            if number < 3:
                app.press("Next solution")

    def test_the_middle_is_wide_and_the_buttons_stay_put(self):
        def box(name, role=None):
            return tuple(app.find(name, role).queryComponent().getExtents(pyatspi.WINDOW_COORDS))

        def buttons():
            return [box(name) for name in ("Forward one move", "Moment of the search", "Next step")]

        app = self.start("-c", "8,5,3", "-g", "4")
        app.show_page("tree")
        app.expect_rows("Tree", 9)
        _, _, width, height = wait_for(lambda: (tree := box("Tree", "list"))[2] and tree, "a size")
        self.assertLessEqual(box("Next step")[0], 1366)
        self.assertGreaterEqual(width, 810)  # the frame takes 10 of the default width
        before = buttons()
        app.set_value("Moment of the search", 4)
        app.expect("To node 4")
        app.press("Play the steps")
        app.press("Speed of the steps")
        wait_for(lambda: box("Tree", "list")[3] < height, "room for the sentence")
        self.assertEqual(buttons(), before)

    def test_stepping_and_the_quiz(self):
        app = self.start("-c", "8,5,3", "-g", "4")
        app.expect("Solved")
        app.show_page("order")
        app.set_value("Moment of the search", 4)
        app.expect("Node 4 (0, 5, 3) leaves the queue.")
        app.press("Forward one move")
        app.expect("Node 4 (0, 5, 3): pouring 2→1 gives (5, 0, 3), already seen as node 3.")
        lineup = "Queue (2), next first\nNode 5 (3, 2, 3)\nNode 6 (5, 3, 0)"
        wait_for(lambda: app.find("Queue or stack").description == lineup, "the queue")
        app.expect_rows("Visiting order", 6)
        app.press("Back one move")
        app.expect("Node 4 (0, 5, 3) leaves the queue.")
        app.press("Quiz")
        app.expect("Which state comes next, as node 7?")
        app.type("8 0 0\n")
        app.expect("That was already seen as node 1")
        app.keys("ctrl+a")
        app.type("6,2,0\n")
        app.expect_rows("Visiting order", 7)

    def test_comparing(self):
        app = self.start()
        app.show_page("compare")
        wait_for(lambda: "is shortest in 66" in app.expect("Breadth-first search finishes"), "the spread")
        app.expect("Depth-first: Solved in 9 moves")

    def test_picking_the_hardest_amount(self):
        app = self.start("-c", "10,7,3", "-g", "3")
        app.show_page("amounts")
        self.assertIn("Hardest, at 8 moves: 5.", app.expect("11 amounts"))
        app.press("Pick the Hardest")
        app.expect("Solved in 8 moves")
        self.assertEqual(app.text("Goal amount"), "5")

    def test_other_shortest_solutions(self):
        app = self.start("-c", "24,13,11,5", "-g", "3x8")
        app.expect("Shortest solution 1 of 3")
        first = app.expect_rows("Steps", 7)
        app.press("Next solution")
        app.expect("Shortest solution 2 of 3")
        self.assertNotEqual(app.rows("Steps"), first)

    def test_figures_follow_the_solution_shown(self):
        app = self.start("-c", "4,3", "-g", "2,_", "-m", "pour,fill,empty")
        app.expect("Liquid moved: 17.")
        app.expect("Shortest solution 1 of 2")
        app.press("Next solution")
        app.expect("Liquid moved: 16.")
        app.act("copy-steps")
        wait_for(lambda: b"Liquid moved: 16." in pasted("UTF8_STRING"), "the steps")

    def test_pictures_follow_the_moment_and_the_page(self):
        def copy_another():
            app.act("copy-picture")
            pictures.append(wait_for(lambda: (picture := pasted("image/png")) not in pictures and picture, "another"))

        pictures = []
        app = self.start()
        app.expect("Solved")
        copy_another()
        app.set_value("Moment of the search", 4)
        copy_another()
        app.show_page("compare")
        app.expect("Depth-first: Solved in 9 moves")
        app.point("Depth-first tree")
        copy_another()

    def test_export_to_a_depth(self):
        app = self.start()
        app.expect("Solved")
        app.act("export")
        app.choose("Format", 3, in_dialog=True)
        app.set_value("To depth", 2)
        app.press("Copy")
        wait_for(lambda: b"Nodes shown: 6 of 13" in pasted("UTF8_STRING"), "the tree to depth 2")

    def test_pictures_as_on_screen_and_for_a_slide(self):
        app = self.start("-c", "24,13,11,5", "-g", "3x8")
        app.expect("Solved")
        pane = app.find("Search tree").queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        app.act("copy-picture")
        wait_for(lambda: pasted("image/png")[16:24] == struct.pack(">II", 2 * pane.width, 2 * pane.height), "the pane")
        app.act("export")
        app.choose("Size", 1, in_dialog=True)
        app.press("Copy")
        wait_for(lambda: pasted("image/png")[16:24] == struct.pack(">II", 1920, 1080), "a slide")

    def test_export_of_a_web_page(self):
        app = self.start()
        app.expect("Solved")
        app.act("export")
        app.choose("Content", 9, in_dialog=True)
        app.press("Copy")
        wait_for(lambda: b"<!doctype html>" in (pasted("text/html") + pasted("UTF8_STRING")).lower(), "the page")

    def test_tap_and_drain(self):
        def rules():
            return app.find(app.expect("Jugs of 8")).description

        app = self.start()
        app.expect("Solved")
        app.click("Tap, to fill jugs", role="check box")
        wait_for(lambda: "from a tap, but there is no drain" in rules(), "a tap")
        app.click("Drain, to empty jugs", role="check box")
        app.click("Tap, to fill jugs", role="check box")
        wait_for(lambda: "may be emptied, but there is no tap" in rules(), "a drain")

    def test_stopped_amounts_are_computed_again(self):
        app = self.start(*HUGE[:2], "-g", "400009")
        app.show_page("amounts")
        app.expect("States: ")
        app.click("Pick the Hardest", across=-0.25)  # its neighbour, Stop
        self.assertEqual(app.expect("Stopped, so this is a partial result").count("Stopped"), 1)
        app.act("solve")
        app.expect("States: ")

    def test_goal_test_of_other_algorithms(self):
        app = self.start("-a", "ucs")
        app.expect("Solved")
        self.assertIn("When expanded", app.labels(app.find("Goal test", "combo box"))[:2])
        app.choose("Algorithm", 0)
        wait_for(lambda: "When generated" in app.labels(app.find("Goal test", "combo box"))[:2], "the choice")

    def test_winning_a_game(self):
        app = self.start()
        app.expect("Solved")
        app.press("Play")
        app.expect("0 moves so far")
        self.assertFalse([text for text in app.labels() if text.startswith(("Solved", "Pour"))])
        app.point("Jugs holding (8, 0, 0)", across=0.2)
        xdotool("mousedown", 1)
        app.point("Jugs holding (8, 0, 0)", across=0.5)
        xdotool("mouseup", 1)
        app.click("Jugs holding (3, 5, 0)", across=0.5)
        app.click("Jugs holding (3, 5, 0)", across=0.8)
        app.expect("2 moves so far")
        app.press("Hint")
        app.expect("Hint: Pour 3 from jug 3 into jug 1.")
        app.keys("1", "2", "ctrl+z", *"31231223")
        app.expect("You did it in 6 moves. That is the fewest possible!")

    def test_checking_homework(self):
        app = self.start()
        app.expect("Solved")
        app.act("check")
        app.set_text("States to check", "8 0 0 -> 4 4 0")
        app.press("Check")
        app.expect("State 2 (4, 4, 0) is wrong.")
        wait_for(lambda: (app.selected_row("Read as") or [])[:3] == ["2", "(4, 4, 0)", "1"], "the state at fault")

    def test_new_puzzle(self):
        app = self.start()
        app.act("generate")
        app.set_value("Fewest moves", 11)
        app.press("Create")
        app.expect("Solved in 11 moves")

    def test_search_options_act_once_opened(self):
        app = self.start()
        app.expect("Solved in 6 moves")
        app.press("Search options")
        app.find("State limit", "text").queryEditableText().setTextContents("5")
        app.expect("Stopped")

    def test_reordering_moves(self):
        app = self.start("--goal-test", "expand")
        app.expect("Solved")
        app.press("Order of Moves…")
        app.press("Try 1→3 earlier")
        app.show_page("order")
        wait_for(lambda: app.rows("Visiting order")[1:2] == [["2", "5 0 3", "1", "1", "1→3", " "]], "the new order")

    def test_clipboard(self):
        app = self.start("-c", "10,7,3", "-g", "5")
        app.expect("Solved in 8 moves")
        app.press("Copy the picture")
        wait_for(lambda: pasted("image/png").startswith(b"\x89PNG"), "a picture")
        app.act("copy-steps")
        wait_for(lambda: b"Pour 7 from jug 1" in pasted("UTF8_STRING"), "the steps")
        app.act("copy-puzzle")
        app.act("example", GLib.Variant("u", 0))
        app.expect("Solved in 6 moves")
        app.act("paste-puzzle")
        app.expect("Solved in 8 moves")

    def test_pasting_from_another_program(self):
        text = self.make_folder() / "copied"
        text.write_bytes(b"capacities=10,7,3\r\ngoal=5\r\n")
        self.serve("xclip", "-quiet", "-selection", "clipboard", text, stderr=subprocess.DEVNULL)
        wait_for(lambda: pasted("UTF8_STRING") == text.read_bytes(), "the text to be copied")
        app = self.start(ASAN_OPTIONS="detect_leaks=0")  # GTK leaks on reading another program's clipboard
        app.expect("Solved in 6 moves")
        app.act("paste-puzzle")
        app.expect("Solved in 8 moves")

    def test_a_narrow_window_has_its_pages_at_the_bottom(self):
        app = self.start()
        app.expect("Solved in 6 moves")
        xdotool("windowsize", app.window, 500, 620)

        def tab_at_the_bottom():
            boxes = (node.queryComponent().getExtents(pyatspi.WINDOW_COORDS) for node in app.nodes("page tab")
                     if node.name == "Order")
            return next((box for box in boxes if 500 < box.y < 620 - box.height), None)

        box = wait_for(tab_at_the_bottom, "the bar of pages")
        xdotool("mousemove", "--window", app.window, box.x + box.width // 2, box.y + box.height // 2, "click", 1)
        app.expect_rows("Visiting order", 13)

    def test_chinese(self):
        app = self.start(LANGUAGE="zh_CN")
        app.expect("6 步解出")
        app.find("1 号壶的容量")

    def test_every_control_has_a_name(self):
        app = self.start("-c", "24,13,11,5", "-g", "8,8,8,_", "--goal-test", "expand")
        for page in ["tree", "order", "compare", "amounts"]:
            app.show_page(page)
        app.find("Pick the Hardest")
        for dialog in ["check", "generate", "export"]:
            app.act(dialog)
        app.find("To depth", "spin button")
        unnamed = [node.getRoleName() for node in app.nodes()
                   if node.getRoleName() in CONTROLS and node.getState().contains(pyatspi.STATE_FOCUSABLE)
                   and node.name.startswith(("Gtk", "Adw", "Decant")) | (not node.name)]
        self.assertEqual(unnamed, [])

    def test_what_a_screen_reader_is_told(self):
        app = self.start()
        answer = wait_for(lambda: next((told for pane in app.nodes("scroll pane")
                                        if "Solved in 6 moves" in (told := [pane.name, *related(pane)])), None),
                          "the pane of the answer")
        self.assertIn("No solution takes fewer", " ".join(answer))
        self.assertEqual(related(app.find("Copy the picture")), [])
        self.assertNotIn("GtkStackPage", [node.name for node in app.nodes()
                                          if node.childCount and node[0].name == "Solve"])
        app.choose("Kind of goal", 1)
        wait_for(lambda: "Chosen jugs hold" in [node.description for node in app.nodes()
                                                if node.name == "Kind of goal"], "the choice")

    def test_tab_stops_once_in_a_list_at_its_selected_row(self):
        app = self.start()
        app.expect("The only shortest solution")
        app.click("2, Pour 3 from jug 2 into jug 3, 3 2 3")
        app.keys("Tab", "space")
        wait_for(lambda: (app.selected_row("Steps") or [""])[0] == "0", "the button after the list to be pressed")
        app.press("Last step")
        wait_for(lambda: app.selected_row("Steps")[0] == "6", "the last step")
        app.click("Go to a node or state")
        for _ in range(100):
            app.keys("Tab")
            if rows := focused_rows(app):
                break
        self.assertEqual([row.name[0] for row in rows], ["6"])

    def test_the_keyboard_goes_along_to_a_page(self):
        app = self.start()
        app.expect("Solved in 6 moves")
        for page, keys, node in [("alt+2", ["Home", "Down"], "Node 2,"), ("alt+3", ["Down"], "Node 3,")]:
            app.keys(page)
            wait_for(lambda: focused_rows(app), f"a row to have the focus after {page}")
            app.keys(*keys)
            wait_for(lambda: any(row.name.startswith(node) for row in focused_rows(app)), node)

    def test_help_windows(self):
        app = self.start(ASAN_OPTIONS="detect_leaks=0")  # GLib drops its table of quarks when that grows
        app.act("shortcuts")
        app.expect("One move back or forward")
        app.act("about")
        app.find("1.1.0")


if __name__ == "__main__":
    unittest.main()
