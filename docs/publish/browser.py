"""Start the Chromium that prints the PDF, and that the browser tests drive."""

import os
import shutil
import sys

from playwright.sync_api import Browser, Playwright

NAMES = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def launch(playwright: Playwright) -> Browser:
    for name in [os.environ.get("BROWSER_PATH", ""), *NAMES]:
        if path := shutil.which(name):
            return playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
    sys.exit("Install Chromium or Chrome, or set BROWSER_PATH to one.")
