"""Opening, saving and quitting: work is never lost."""

import os
import shutil
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from driver import App, PATIENCE, AppTest, wait_for
import pyatspi
from gi.repository import GLib

WORKSHEET = Path(__file__).parent.parent / "data" / "version-1.jugs"
OIL = b"3 10 7 3 10 0 0 5"
CHOOSER_LEAKS = {"ASAN_OPTIONS": "detect_leaks=0"}  # GTK's own dialogs leak


class FilesTest(AppTest):
    def copy_worksheet(self):
        return Path(shutil.copy(WORKSHEET, self.make_folder()))

    def edit(self, name, **options):
        app = self.start(str(name), **options)
        app.expect("version-1.jugs")
        app.set_value("Goal amount", 7)
        app.expect("version-1.jugs (not saved)")
        return app

    def choose_file(self, app, path):
        def name_field():
            fields = app.nodes("text", app.root[len(app.root) - 1])
            return next(([node] for node in fields if "." in node.queryText().getText(0, 100)), None)

        app.find("Cancel")
        wait_for(name_field, "the suggested name")[0].queryEditableText().setTextContents(str(path))
        app.keys("Return")

    def test_unsaved_changes_are_asked_about(self):
        path = self.copy_worksheet()
        app = self.edit(path)
        app.act("quit", path="")
        app.press("Cancel")
        wait_for(lambda: "Save Changes?" not in app.labels(), "the question to close")
        app.act("example", GLib.Variant("u", 1))
        app.press("Save")
        app.expect("Splitting the oil")
        self.assertIn("goal=7\n", path.read_text())
        self.assertIn("# Three jars\n", path.read_text())

    def test_a_screen_reader_asks_for_a_chooser_that_has_just_closed(self):
        app = self.start(**CHOOSER_LEAKS)
        app.act("open")
        wait_for(lambda: app.root.childCount == 2, "the chooser")
        app.keys("Escape")
        wait_for(lambda: app.root.childCount == 1, "the chooser to close")
        app.root.getChildAtIndex(1)
        app.expect("Solved in 6 moves")

    def test_save_as_and_discard(self):
        path = self.copy_worksheet()
        other = path.with_name("other.jugs")
        app = self.edit(path, **CHOOSER_LEAKS)
        app.act("save-as")
        app.expect("Jug puzzles")
        self.choose_file(app, other)
        app.find("other.jugs – Decant")
        app.set_value("Goal amount", 6)
        app.act("quit", path="")
        app.press("Discard")
        app.process.wait(PATIENCE)
        self.assertEqual(path.read_text(), WORKSHEET.read_text())
        self.assertIn("goal=7\n", other.read_text())
        self.assertEqual(list(app.config.glob("decant/*")), [])

    def test_every_window_comes_back_after_a_signal(self):
        path, config = self.copy_worksheet(), self.make_folder()
        app = self.edit(path, config=config)
        subprocess.run([os.environ["DECANT"], "-c", "10,7,3", "-g", "3"], check=True)
        for goal, number in enumerate([signal.SIGTERM, signal.SIGINT, signal.SIGHUP], 1):
            titles = wait_for(lambda: len(app.root) == 2 and [window.name for window in app.root], "two windows")
            self.assertCountEqual(titles, ["Decant", "• version-1.jugs – Decant"])
            for window in (1, 2):
                app.act("set-goal", GLib.Variant("s", str(goal)), path=f"/window/{window}")
            app.terminate(number)
            app = self.start(str(path), config=config)
            wait_for(lambda: [node.queryValue().currentValue for node in app.nodes("spin button")
                              if node.name == "Goal amount"] == [goal, goal], "both goals")
        app.terminate()

    def test_logging_out_is_inhibited_and_survived(self):
        app = self.start()
        if app.gtk_version() >= (4, 22):
            self.skipTest("this GTK asks a portal, not the session manager")
        app.quit()
        manager = self.serve(sys.executable, Path(__file__).with_name("session_manager.py"), stdout=subprocess.PIPE,
                             text=True)
        self.assertEqual(manager.stdout.readline(), "Ready\n")
        os.set_blocking(manager.stdout.fileno(), False)
        path, config = self.copy_worksheet(), self.make_folder()
        inhibition = "Inhibit “version-1.jugs” has changes that are not saved. 1\n"
        app = self.edit(path, config=config)
        self.assertEqual(wait_for(manager.stdout.readline, "an inhibition"), inhibition)
        wait_for(lambda: list(config.glob("decant/*.unsaved")), "a copy")
        app.terminate(signal.SIGKILL)

        app = self.start(config=config)
        self.assertEqual(wait_for(manager.stdout.readline, "an inhibition"), inhibition)
        app.act("save")
        self.assertEqual(wait_for(manager.stdout.readline, "its end"), "Uninhibit 7\n")
        self.assertIn("goal=7\n", path.read_text())

    def test_quit_asks_during_an_export(self):
        pipe = self.make_folder() / "tree.png"
        app = self.start(**CHOOSER_LEAKS)
        app.expect("Solved")
        os.mkfifo(pipe)
        app.act("export")
        app.press("Save…")
        self.choose_file(app, pipe)
        app.press("Replace")
        wait_for(lambda: len(app.root) == 2, "the file chooser to close")
        app.act("quit", path="")
        app.expect("The export is not finished.")
        app.press("Stop and Close")
        app.process.wait(PATIENCE)

    def test_printing(self):
        app = self.start("-c", "10,7,3", "-g", "5", **CHOOSER_LEAKS)
        output = Path(app.folder.name) / "output.pdf"
        app.expect("Solved")
        app.act("print")
        printers = app.find("Print to File", "label").parent.parent.parent
        printers.querySelection().selectChild(0)
        app.press("Print")
        wait_for(output.exists, "the printed file")
        text = subprocess.run(["pdftotext", "-raw", output, "-"], capture_output=True, text=True).stdout
        self.assertIn("1000", text.replace(" ", ""))
        self.assertIn("Goal", text)

        wait_for(lambda: app.act("print") or "Print to File" in app.labels(), "another dialog")
        app.act("quit", path="")
        app.expect("Printing is not finished.")
        app.press("Stop and Close")
        app.process.wait(PATIENCE)

    def test_idle_pipes_do_not_prevent_quitting(self):
        pipe = self.make_folder() / "pipe"
        os.mkfifo(pipe)
        app = self.start("-", str(pipe), stdin=subprocess.PIPE)
        with app.process.stdin:
            wait_for(lambda: len(app.root) == 2, "two windows")
            app.keys("ctrl+q")
            app.process.wait(PATIENCE)

    def test_a_second_decant_reads_its_own_input(self):
        self.start().expect("Solved in 6 moves")
        for name in ["/dev/stdin", "/dev/fd/0"]:
            second = self.start(name, stdin=subprocess.PIPE)
            with second.process.stdin as pipe:
                pipe.write(OIL)
            second.expect("Solved in 8 moves")
            second.terminate()

    def test_edits_at_fault_come_back(self):
        state = str(self.make_folder())
        first = App(str(self.copy_worksheet()), XDG_STATE_HOME=state)
        self.addCleanup(first.kill)
        first.expect("version-1.jugs")
        first.set_value("Start level of jug 1", 9)
        first.set_value("Goal amount", 1)
        first.expect("version-1.jugs (not saved)")
        first.process.terminate()
        first.process.wait()
        second = App(XDG_STATE_HOME=state)
        self.addCleanup(second.kill)
        second.expect("Start level of jug 1: 9 is more")
        self.assertEqual(second.text("Goal amount"), "1")

    def test_a_bad_file_is_explained(self):
        path = self.make_folder() / "bad.jugs"
        path.write_text("[<b>&]\ncapacities=8,-5\n")
        self.start(str(path)).expect("bad.jugs: [<b>&]: Capacity of jug 2: -5 is negative")

    def test_export_to_a_file(self):
        path = self.make_folder() / "slide.pdf"
        app = self.start(**CHOOSER_LEAKS)
        app.expect("Solved")
        app.act("export")
        app.press("Save…")
        self.choose_file(app, path)
        wait_for(path.exists, "the file")
        self.assertEqual(path.read_bytes()[:4], b"%PDF")

    def test_marking_a_folder(self):
        folder = self.make_folder()
        (folder / "class").mkdir()
        for name, work in ("Li", "pour A B\npour B C"), ("ann", "(6,0,0) (3,3,0)"), ("Zoe", "6 0 0\n2 4"):
            (folder / "class" / f"{name}.txt").write_text(work)
        app = self.start("-c", "6,4,3", "-g", "1", **CHOOSER_LEAKS)
        app.expect("Solved")
        app.act("check")
        app.press("Folder…")
        app.find("Cancel")
        app.keys("ctrl+l")
        # Completion would race with typing.
        wait_for(lambda: [node for node in app.nodes("text", app.root[len(app.root) - 1])
                          if node.getState().contains(pyatspi.STATE_FOCUSED)],
                 "the location")[0].queryEditableText().setTextContents(f"{folder}/class")
        app.keys("Return")
        app.expect("Right: 1, Wrong: 1, Unreadable: 1")
        self.assertEqual([row[:2] for row in app.expect_rows("Marks", 3)],
                         [["ann", "Wrong"], ["Li", "Right"], ["Zoe", "Unreadable"]])
        app.press("Save…")
        self.choose_file(app, folder / "marks.csv")
        wait_for((folder / "marks.csv").exists, "the file")
        self.assertIn("\nLi,right,,", (folder / "marks.csv").read_text())

    def test_setting_a_sheet(self):
        path = self.make_folder() / "key.pdf"
        app = self.start(**CHOOSER_LEAKS)
        app.act("generate")
        app.press("Save Answer Key…")
        self.choose_file(app, path)
        app.expect("Saved “key.pdf”. Puzzles: 10.")
        self.assertIn(b"answer key", subprocess.check_output(["pdftotext", path, "-"]))
        app.press("Save Sheet…")
        self.choose_file(app, path.with_name("sheet.pdf"))
        app.expect("Saved “sheet.pdf”")
        self.assertNotIn(b"answer key", subprocess.check_output(["pdftotext", path.with_name("sheet.pdf"), "-"]))

    def test_the_last_puzzle_comes_back(self):
        config = str(self.make_folder())
        first = self.start("-c", "10,7,3", "-g", "5", config=config)
        first.expect("Solved in 8 moves")
        first.quit()
        self.start(config=config).expect("Solved in 8 moves")

    def test_bad_options_need_no_display(self):
        result = subprocess.run([os.environ["DECANT"], "-c", "8,x"], env={}, capture_output=True, text=True)
        self.assertEqual(result.returncode, 2)
        self.assertIn("Capacity of jug 2", result.stderr)
        for option, status in [("--nonsense", 2), ("--goal", 2), ("--version", 0), ("--help", 0)]:
            self.assertEqual(subprocess.run([os.environ["DECANT"], option], env={}, capture_output=True).returncode,
                             status)


if __name__ == "__main__":
    unittest.main()
