"""Firefox and WebKit, through Selenium. Playwright drives only its own builds of them."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from glob import glob

import psutil
from selenium import webdriver
from selenium.webdriver.common.options import ArgOptions

from tests.support import tools

OWN_GECKODRIVER = tools.ROOT / ".tools" / "geckodriver"
PACKAGES = ("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")


def programs(name):
    """The browser and its driver, or None."""
    if name == "Firefox":
        found = (
            shutil.which("firefox-esr") or shutil.which("firefox"),
            shutil.which("geckodriver") or shutil.which("geckodriver", path=OWN_GECKODRIVER / "bin"),
        )
    else:
        browser = next(iter(glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")), None)
        found = (browser, shutil.which("xvfb-run") and shutil.which("WebKitWebDriver"))
    return found if all(found) else None


def install():
    if not (programs("WebKit") and shutil.which("firefox-esr")):
        tools.apt_install(*PACKAGES)
    if not programs("Firefox"):
        tools.conda_install(OWN_GECKODRIVER, "geckodriver")


@contextmanager
def driving(name):
    browser, driver = programs(name) or tools.missing(f"{name}, or its driver,", "PATH")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    options = ArgOptions()
    if name == "Firefox":
        command = [driver, f"--port={port}", "--websocket-port=0"]
        options.set_capability("moz:firefoxOptions", {"binary": browser, "args": ["-headless"]})
    else:
        command = ["xvfb-run", "--auto-servernum", driver, f"--port={port}"]
        options.set_capability("webkitgtk:browserOptions", {"binary": browser, "args": ["--automation"]})
    with _running(command) as process:
        while process.poll() is None and not _is_listening(port):
            time.sleep(0.1)
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as session:
            session.set_window_size(450, 850)  # or as narrow as it goes
            session.implicitly_wait(90)
            yield session


def undriven_webkit(url, profile):
    """Under a driver, WebKit stores nothing on disk, and its session ends with its network process."""
    browser, _ = programs("WebKit") or tools.missing("WebKit", "PATH")
    folders = {f"XDG_{kind}_HOME": str(profile) for kind in ("DATA", "CACHE", "CONFIG")}
    return _running(["xvfb-run", "--auto-servernum", browser, url], **folders)


@contextmanager
def _running(command, **variables):
    quiet = subprocess.DEVNULL
    environment = {key: value for key, value in os.environ.items() if not key.lower().endswith("_proxy")}
    process = psutil.Popen(command, stdout=quiet, stderr=quiet, env=environment | variables)
    try:
        yield process
    finally:
        for each in (*process.children(recursive=True), process):
            with suppress(psutil.NoSuchProcess):
                each.terminate()
        process.wait()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
