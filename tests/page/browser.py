"""Headless Chromium, driven through a ChromeDriver of its own."""
import base64
import json
import os
import re
import shutil
import subprocess
import urllib.error
import urllib.request

KEYS = {"Shift": "\ue008", "End": "\ue010", "Home": "\ue011", "Left": "\ue012", "Right": "\ue014"}
# Over a pipe, the driver need not look up "localhost", which a bare system does not know.
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--remote-debugging-pipe"]


class Browser:
    def __init__(self, profile):
        chromium = shutil.which("chromium")
        assert chromium, "chromium is not on PATH; run build-aux/install-needs test"
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        try:
            started = (re.search(r"successfully on port (\d+)", line) for line in self.driver.stdout)
            self.address = f"http://127.0.0.1:{next(filter(None, started))[1]}/session"
            flags = FLAGS + [f"--user-data-dir={profile}"] + ["--no-sandbox"] * (os.geteuid() == 0)
            self.address += "/" + self.call("", capabilities={"alwaysMatch": {
                "goog:chromeOptions": {"binary": chromium, "args": flags},
                "goog:loggingPrefs": {"browser": "ALL", "performance": "ALL"}}})["sessionId"]
        except BaseException:
            self.driver.terminate()
            raise

    def close(self):
        with self.driver:
            try:
                self.call("", method="DELETE")
            finally:
                self.driver.terminate()

    def call(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        try:
            with self.opener.open(urllib.request.Request(self.address + path, data, method=method)) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(json.load(error)["value"]["message"]) from None

    def devtools(self, command, **params):
        return self.call("/goog/cdp/execute", cmd=command, params=params)

    def open(self, path, width, height, is_phone):
        self.call("/url", url="about:blank")
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, mobile=is_phone,
                      deviceScaleFactor=2 if is_phone else 1)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=is_phone)
        self.console()
        self.requests()
        self.call("/url", url=path.as_uri())

    def evaluate(self, expression, *args):
        return self.call("/execute/sync", script=f"return {expression}", args=args)

    def wait(self, condition):
        self.evaluate(f"new Promise((done) => {{ const look = () => {condition} ? done() : setTimeout(look, 20);"
                      " look(); })")

    def text(self, selector):
        return self.evaluate("document.querySelector(arguments[0]).innerText", selector)

    def middle(self, selector):
        box = self.evaluate("document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector)
        assert box["width"] > 0, f"{selector} is not shown"
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, selector):
        x, y = self.middle(selector)
        for kind in "mousePressed", "mouseReleased":
            self.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, *names):
        keys = [KEYS.get(name, name) for name in names]
        self.call("/actions", actions=[{"type": "key", "id": "keyboard", "actions": [
            {"type": kind, "value": key} for kind in ("keyDown", "keyUp") for key in keys]}])

    def touch(self, selector, across=0):
        """Taps, or swipes so many pixels."""
        x, y = self.middle(selector)
        self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        if across:
            self.devtools("Input.dispatchTouchEvent", type="touchMove", touchPoints=[{"x": x + across, "y": y}])
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def console(self):
        return [entry["message"] for entry in self.call("/se/log", type="browser")]

    def requests(self):
        events = [json.loads(entry["message"])["message"] for entry in self.call("/se/log", type="performance")]
        return [event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"]

    def screenshot(self, path):
        self.wait("document.getAnimations().length === 0")
        path.write_bytes(base64.b64decode(self.call("/screenshot", method="GET")))
