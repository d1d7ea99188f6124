"""Opening, saving and quitting: work is never lost."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from driver import AppTest, wait_for
from gi.repository import GLib

WORKSHEET = Path(__file__).parent.parent / "data" / "version-1.jugs"


class FilesTest(AppTest):
    def copy_worksheet(self):
        return Path(shutil.copy(WORKSHEET, self.make_folder()))

    def test_unsaved_changes_are_asked_about(self):
        path = self.copy_worksheet()
        app = self.start(str(path))
        app.expect("version-1.jugs")
        app.set_value("Goal amount", 7)
        app.expect("version-1.jugs (not saved)")
        app.act("quit", path="")
        app.press("Cancel")
        wait_for(lambda: "Save Changes?" not in app.labels(), "the question to close")
        app.act("example", GLib.Variant("u", 1))
        app.press("Save")
        app.expect("Splitting the oil")
        self.assertIn("goal=7\n", path.read_text())
        self.assertIn("# Three jars\n", path.read_text())

    def test_a_bad_file_is_explained(self):
        path = self.make_folder() / "bad.jugs"
        path.write_text("[<b>&]\ncapacities=8,5.5\n")
        self.start(str(path)).expect("bad.jugs: [<b>&]: Capacity of jug 2: 5.5")

    def test_export_to_a_file(self):
        path = self.make_folder() / "slide.pdf"
        app = self.start(ASAN_OPTIONS="detect_leaks=0")  # GTK's file chooser leaks
        app.expect("Solved")
        app.act("export")
        app.press("Save…")
        app.find("Cancel")
        app.keys("ctrl+a")
        app.type(f"{path}\n")
        wait_for(path.exists, "the file")
        self.assertEqual(path.read_bytes()[:4], b"%PDF")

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


if __name__ == "__main__":
    unittest.main()
