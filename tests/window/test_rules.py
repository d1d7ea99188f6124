"""Entering decimals, names, roles, forbidden states and costs."""

import unittest

from driver import AppTest, wait_for


class RulesTest(AppTest):
    def retype(self, app, name, text, role=None):
        app.click(name, across=0.1, role=role)
        app.keys("ctrl+a")
        app.type(text)

    def test_wassail_bowl_by_pointing_and_clicking(self):
        app = self.start()
        app.expect("Solved in 6 moves")
        for jug in [4, 5, 6]:
            app.click("Number of jugs", across=0.9)
            app.click(f"Name, brim and role of jug {jug}")
            app.type(f"Man {jug - 3}")
            app.keys("Tab", "space", "Tab", "space", "Escape")  # No brim, and only receives.
            app.expect(f"Man {jug - 3} · only receives")
        self.retype(app, "Capacity of jug 1", "12")
        app.choose("Kind of goal", 1)
        for jug in [4, 5, 6]:
            app.set_value(f"Goal level of jug {jug}", 4)
        app.expect("Solved in 11 moves")
        app.expect("Jugs of 12, 5, 3, ∞ (Man 1), ∞ (Man 2), ∞ (Man 3) start")

        app.act("undo")
        wait_for(lambda: app.text("Goal level of jug 6") == "", "the last edit to be undone")
        self.assertEqual(app.text("Capacity of jug 6"), "∞")

    def test_a_full_jug_stays_full_until_its_start_is_changed(self):
        app = self.start()
        for name, text, jugs in [("Capacity of jug 1", "0.5", "0.5, 5, 3 start with 0.5, 0, 0"),
                                 ("Capacity of jug 1", "inf", "∞, 5, 3 start with 0.5, 0, 0"),
                                 ("Start level of jug 1", "1", "∞, 5, 3 start with 1, 0, 0"),
                                 ("Capacity of jug 1", "12", "12, 5, 3 start with 1, 0, 0"),
                                 ("Capacity of jug 2", "0.7", "12, 0.7, 3 start with 1, 0, 0")]:
            self.retype(app, name, text)
            app.expect("Jugs of " + jugs)

    def test_decimals_are_kept_as_typed_and_stepped_in_their_last_place(self):
        app = self.start("-c", "3,5", "-m", "pour,fill,empty", "-g", "1")
        for name, text in [("Capacity of jug 1", "0.3"), ("Capacity of jug 2", "0.50"), ("Goal amount", ".1")]:
            self.retype(app, name, text)
        app.expect("Jugs of 0.3, 0.5 start with 0, 0. Goal: some jug holds 0.1.")
        app.expect("Solved in 4 moves")
        self.assertEqual(app.text("Capacity of jug 2"), "0.50")
        app.keys("Up")
        app.expect("Solved in 2 moves")
        self.assertEqual(app.text("Goal amount"), "0.2")

    def test_more_rules(self):
        app = self.start("-c", "3,5", "-m", "pour,fill,empty", "-g", "0,4")
        app.click("More rules", across=0.2)
        self.retype(app, "Costs", "fill2=9,1-3=2", "text")
        app.expect("Costs: “1-3=2”")
        self.retype(app, "Costs", "fill2=9", "text")
        app.expect("Cost: 23.")
        app.expect("More rules (in use)")
        app.press("Find the Cheapest")
        app.expect("Cost: 8.")
        self.retype(app, "Forbidden states", "3,0 | _,5", "text")
        app.expect("No solution")

    def test_a_typed_name_is_undone_whole(self):
        app = self.start()
        app.click("Name, brim and role of jug 1")
        for letters in ["C", "Ca", "Cas", "Cask"]:
            app.type(letters[-1])
            app.expect(f"Jugs of 8 ({letters}),")
        app.keys("Escape")
        app.act("undo")
        app.expect("Jugs of 8, 5, 3")

    def test_a_typed_number_is_undone_whole_and_no_further(self):
        app = self.start()
        app.click("Capacity of jug 1", across=0.1)
        app.keys("ctrl+a")
        for digits in ["1", "17", "175"]:
            app.type(digits[-1])
            app.expect(f"Jugs of {digits},")
        app.keys("ctrl+z")
        app.expect("Jugs of 8, 5, 3 start with 8, 0, 0")
        app.keys("ctrl+z", "Tab", "Down")
        app.expect("Jugs of 8, 5, 3 start with 7, 0, 0")

    def test_the_tap_takes_the_place_of_one_full_jug(self):
        for start, with_tap, without in [("3,0", "0, 0", "0, 5"), ("3,1", "3, 1", "3, 1"), ("2,0", "2, 0", "2, 0")]:
            app = self.start("-c", "3,5", "-s", start, "-g", "4")
            app.click("Tap, to fill jugs", role="check box")
            wait_for(lambda: "from a tap" in app.find(app.expect("Jugs of 3")).description, "the tap")
            app.expect(f"Jugs of 3, 5 start with {with_tap}.")
            app.click("Tap, to fill jugs", role="check box")
            app.expect(f"Jugs of 3, 5 start with {without}.")
            app.quit()

    def test_all_solutions(self):
        app = self.start("-c", "8,5,3", "-g", "any:4,4")
        app.expect("Solved in 7 moves")
        app.act("all-solutions")
        app.expect("16 solutions repeat no state")
        self.assertEqual(app.rows("Solutions")[1][:2], ["2", "8"])

    def test_hints_follow_costs_and_names(self):
        app = self.start("-c", "3,5", "-m", "pour,fill,empty", "-g", "0,4", "--costs", "fill2=9", "--names", "<b>,Pail",
                         "--forbid", "3,5")
        app.expect("Solved in")
        app.act("play")
        app.expect("0 moves so far, at a cost of 0")
        app.keys("h")
        app.expect("Hint: Fill <b> with 3")
        app.keys("t", "2")
        app.expect("1 move so far, at a cost of 9")
        app.keys("t", "1")
        app.expect("That leads to (3, 5), which is forbidden.")


if __name__ == "__main__":
    unittest.main()
