"""Open a log's viewer in Chromium, and time its pages."""

import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class Tab:
    def __init__(self, page, address):
        self.page, self._home = page, address.partition("#")[0]
        page.goto(address)

    def seconds_to_show(self, path, sign):
        """From a blank page until the frame that holds the selector `sign` has been painted."""
        self.page.goto("about:blank")
        started = time.perf_counter()
        self.page.goto(f"{self._home}#/{path}")
        self.page.wait_for_function("(sign) => document.querySelector(sign)", arg=sign)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return time.perf_counter() - started


@contextmanager
def viewer_tab(db):
    command = [sys.executable, "-m", "forecue", "view", "--port", "0", "--db", db]
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        sync_playwright() as playwright,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as viewer,
    ):
        try:
            address = viewer.stdout.readline().split()[1]
            browser = playwright.chromium.launch(executable_path=chromium, args=[ONLY_LOOPBACK])
            yield Tab(browser.new_page(), address)
        finally:
            viewer.terminate()
