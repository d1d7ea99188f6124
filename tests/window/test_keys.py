"""Real keys, pressed faster than the window can follow. Any warning is fatal."""

import os
import random
import subprocess
import unittest

from driver import AppTest, wait_for

N_BURSTS = int(os.environ.get("DECANT_MONKEY_BURSTS", 40))

# There is no Tab and no arrow, so a file chooser stays in the test's folder.
KEYS = [
    *["Escape"] * 10, *["ctrl+s", "ctrl+shift+c"] * 3, *"12357x", "BackSpace", "ctrl+a", "Return", "Return",
    "ctrl+o", "ctrl+shift+s", "ctrl+shift+v", "ctrl+e", "ctrl+p", "ctrl+k", "ctrl+n", "ctrl+z", "ctrl+y",
    "ctrl+Return", "ctrl+period", "F5", "F7", "F9", "alt+1", "alt+2", "alt+3", "alt+4", "alt+5",
]


class KeysTest(AppTest):
    def start_editing(self):
        self.path = self.make_folder() / "sheet.jugs"
        self.path.write_text("# kept\n[A]\ncapacities=8,5,3\ngoal=4\nmax-states=3000\n")
        app = self.start(str(self.path), ASAN_OPTIONS="detect_leaks=0")  # GTK's own dialogs leak
        app.expect("sheet.jugs")
        app.click("Goal amount", across=0.25)
        return app

    def test_a_toast_over_another_and_escape(self):
        app = self.start_editing()
        for key, toast in [("ctrl+s", "Saved"), ("ctrl+shift+c", "Copied")]:
            app.keys(key)
            app.expect(toast)
            app.keys(key, "Escape", key, key, "Escape")
        wait_for(lambda: not {"Saved", "Copied to the clipboard"} & set(app.labels()), "the toasts to go")

    def test_monkey(self):
        dice = random.Random(int(os.environ.get("DECANT_MONKEY_SEED", 10)))
        app = self.start_editing()
        for _ in range(N_BURSTS):
            burst = dice.choices(KEYS, k=8)
            try:
                app.keys("--delay", dice.choice([0, 10, 40]), *burst)
            except subprocess.CalledProcessError:
                pass  # The dialog that was to get them has just closed.
            self.assertIsNone(app.process.poll(), f"{burst}: {app.complaints()}")
        app.act("stop")
        app.terminate()
        self.assertRegex(self.path.read_text(), r"^# kept\n+\[A\]\ncapacities=")


if __name__ == "__main__":
    unittest.main()
