"""Drives a running Decant from outside: AT-SPI to read and press, xdotool for keys and the pointer."""

import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

APP_ID = "io.github.decant.Decant"
APP_PATH = "/io/github/decant/Decant"
# Newer GTKs have their own role for a switch.
OLD_ROLES = {"switch": "check box"}
PATIENCE = float(os.environ.get("DECANT_TEST_PATIENCE", 60))


def wait_for(probe, what):
    """Returns the first true result of probe. Widgets may vanish while it looks."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if result := probe():
                return result
        except GLib.Error:
            pass
        time.sleep(0.03)
    raise AssertionError(f"gave up waiting for {what}")


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def descendants(node):
    # Iterating over a node would ask for its number of children again at each step.
    for child in [node.getChildAtIndex(index) for index in range(node.childCount)]:
        if child is not None:
            yield child
            yield from descendants(child)


def heed_signals():
    """The tests may have been started in the background, or by nohup."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class App:
    def __init__(self, *arguments, config=None, stdin=subprocess.DEVNULL, **environment):
        self.folder = tempfile.TemporaryDirectory()
        self.log = tempfile.TemporaryFile("w+")
        self.is_terminated = False
        self.config = Path(config or self.folder.name)
        # The print dialog then looks for no printer.
        (self.config / "gtk-4.0").mkdir(exist_ok=True)
        (self.config / "gtk-4.0" / "settings.ini").write_text("[Settings]\ngtk-print-backends=file\n")
        environment = {**os.environ, "XDG_CONFIG_HOME": self.config, "XDG_STATE_HOME": self.config,
                       "G_DEBUG": "fatal-warnings", **environment}
        self.process = subprocess.Popen([os.environ["DECANT"], *arguments], env=environment, stdin=stdin,
                                        stderr=self.log, cwd=self.folder.name, preexec_fn=heed_signals)
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.root = wait_for(self._find_root, "the application")
        self.window = wait_for(self._top_window, "the window")

    def _find_root(self):
        assert self.process.poll() is None, self.complaints()
        desktop = pyatspi.Registry.getDesktop(0)
        return next((app for app in desktop if app and app.get_process_id() == self.process.pid), None)

    def _top_window(self):
        found = subprocess.run(["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)],
                               capture_output=True, text=True).stdout.split()
        return max(found, key=int, default=None)

    def gtk_version(self):
        return tuple(map(int, self.root.toolkitVersion.split(".")))

    def complaints(self):
        self.log.seek(0)
        return self.log.read()

    def nodes(self, role=None, within=None):
        assert self.process.poll() is None, self.complaints()
        return (node for node in descendants(within or self.root)
                if role is None or role == OLD_ROLES.get(name := node.getRoleName(), name))

    def find(self, name, role=None):
        return wait_for(lambda: self._named(name, role), repr(name))[0]

    def _named(self, name, role):
        spellings = (name, f"_{name}", f"_{name} {name}")  # GTK 4.8 puts mnemonics in names
        return next(([node] for node in self.nodes(role) if node.name in spellings), None)

    def labels(self, within=None):
        return [node.name for node in self.nodes("label", within) if node.name]

    def expect(self, beginning):
        """Waits for a label that begins so, and returns all its text."""
        return wait_for(lambda: next((text for node in self.nodes("label")
                                      if (text := node.name).startswith(beginning)), None), repr(beginning))

    def rows(self, name):
        return [self.labels(row) for row in self.nodes("list item", self.find(name, "list"))]

    def expect_rows(self, name, count):
        return wait_for(lambda: len(rows := self.rows(name)) == count and rows, f"{count} rows in {name}")

    def selected_row(self, name):
        rows = self.nodes("list item", self.find(name, "list"))
        return next((self.labels(row) for row in rows if row.getState().contains(pyatspi.STATE_SELECTED)), None)

    def press(self, name):
        node = wait_for(lambda: self._named(name, "push button") or self._named(name, "toggle button"), name)[0]
        assert node.queryAction().doAction(0), f"{name} cannot be pressed"

    def set_value(self, name, value):
        node = wait_for(lambda: self._named(name, "spin button") or self._named(name, "slider"), name)[0]
        node.queryValue().currentValue = value

    def choose(self, name, index, in_dialog=False):
        if in_dialog:
            self.press(name)
        else:
            self.click(name, role="combo box")
        time.sleep(0.5)
        xdotool("key", "Home", *["Down"] * index, "Return")

    def set_text(self, name, text):
        self.find(name).queryEditableText().setTextContents(text)

    def text(self, name):
        return self.find(name).queryText().getText(0, 1000)

    def act(self, name, parameter=None, path="/window/1"):
        arguments = GLib.Variant("(sava{sv})", (name, [] if parameter is None else [parameter], {}))
        self.bus.call_sync(APP_ID, APP_PATH + path, "org.gtk.Actions", "Activate", arguments, None, 0, -1)

    def show_page(self, name):
        self.act("page", GLib.Variant("s", name))

    def _border(self):
        """Newer GTKs measure from inside the frame that they draw around a window."""
        return -2 * self.root[0].queryComponent().getExtents(pyatspi.WINDOW_COORDS).x

    def point(self, name, across=0.5, down=0.5, role=None):
        """Puts the pointer at a share of a widget of the main window."""
        box = wait_for(lambda: (box := self.find(name, role).queryComponent().getExtents(pyatspi.WINDOW_COORDS)).width
                       and box, f"a size for {name}")
        xdotool("mousemove", "--window", self.window, int(self._border() + box.x + box.width * across),
                int(self._border() + box.y + box.height * down))

    def click(self, name, across=0.5, down=0.5, role=None):
        self.point(name, across, down, role)
        xdotool("click", 1)

    def keys(self, *keys):
        xdotool("windowfocus", "--sync", self._top_window(), "key", *keys)

    def type(self, text):
        xdotool("windowfocus", "--sync", self._top_window(), "type", text.removesuffix("\n"))
        if text.endswith("\n"):
            xdotool("key", "Return")

    def quit(self):
        """Returns the exit status and all that was printed to standard error."""
        if self.process.poll() is None:
            self.act("quit", path="")
        return self.process.wait(PATIENCE), self.complaints()

    def terminate(self, number=signal.SIGTERM):
        self.is_terminated = True
        self.process.send_signal(number)
        assert (self.process.wait(PATIENCE), self.complaints()) == (-number, ""), self.complaints()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.log.close()
        self.folder.cleanup()


class AppTest(unittest.TestCase):
    maxDiff = None

    def start(self, *arguments, **options):
        app = App(*arguments, **options)
        self.addCleanup(app.kill)
        self.addCleanup(lambda: app.is_terminated or self.assertEqual(app.quit(), (0, "")))
        return app

    def make_folder(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def serve(self, *command, **options):
        server = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(server.terminate)
        return server
