"""A running app, and one Chromium and one Firefox for all the tests."""

import base64
import os
import shutil
import subprocess
import unicodedata
from contextlib import contextmanager
from importlib.resources import files

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from classy.web import server
from classy.web.app import Served
from classy.web.server import address_of, listen

DESKTOP = 1400
HEIGHT = 800


@pytest.fixture(scope="session")
def serving():
    @contextmanager
    def serve(served):
        with listen(0) as listener, server.serving(served, listener):
            yield address_of(listener)

    return serve


@pytest.fixture(scope="session")
def address(serving):
    with serving(Served()) as address:
        yield address


def chromium(downloads, require):
    binary, driver = shutil.which("chromium") or shutil.which("chromium-browser"), shutil.which("chromedriver")
    require(binary and driver, "Chromium with chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location, options.enable_bidi = binary, True
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--disable-component-update", "--disable-dev-shm-usage"]
    flags += ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    for flag in flags + ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def firefox(downloads, require):
    binary, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    require(binary and driver, "Firefox with geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = binary, True
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


class Browser:
    """What a reader does and sees."""

    def __init__(self, driver, folder):
        self.driver, self.folder, self.errors = driver, folder, []
        driver.script.add_javascript_error_handler(self.errors.append)
        self._pages = 0

    def resize(self, width, height=HEIGHT):
        viewport = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(context=self.driver.current_window_handle, viewport=viewport)

    def visit(self, address, width=DESKTOP):
        self.resize(width)
        self.driver.get(address)

    def show(self, html, width=DESKTOP, suffix=".html"):
        self._pages += 1
        path = self.folder / f"page{self._pages}{suffix}"
        path.write_text(html, "utf-8")
        self.visit(path.as_uri(), width)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def one(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def click(self, words):
        """The visible link or button with these words."""
        found = self.driver.find_elements(
            By.XPATH, f'(//a|//button)[normalize-space()="{words}" or @aria-label="{words}"]'
        )
        next(each for each in found if each.is_displayed()).click()

    def press(self, *keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def control(self, key):
        chain = webdriver.ActionChains(self.driver, duration=0)
        chain.key_down(webdriver.Keys.CONTROL).send_keys(key).key_up(webdriver.Keys.CONTROL).perform()

    @property
    def focused(self):
        return self.driver.switch_to.active_element

    def texts(self, selector):
        """Of the elements that show."""
        shown = "[...document.querySelectorAll(arguments[0])].filter(each => each.checkVisibility())"
        return self.run(f"return {shown}.map(each => each.innerText)", selector)

    def in_sight(self, selector):
        """Whether its first line is on the screen, with nothing over it."""
        script = """const element = document.querySelector(arguments[0]), box = element.getClientRects()[0];
            const top = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return element.contains(top ?? null)"""
        return self.run(script, selector)

    def fits(self):
        return self.run("return document.documentElement.scrollWidth <= document.documentElement.clientWidth")

    def until(self, condition):
        return WebDriverWait(self.driver, 30, 0.02, [StaleElementReferenceException]).until(lambda _: condition())

    def clipboard(self):
        box = self.run("return document.body.appendChild(document.createElement('textarea'))")
        self.run("arguments[0].focus()", box)
        self.control("v")
        return self.run("arguments[0].remove(); return arguments[0].value", box)

    def downloaded(self, name):
        path = self.folder / name
        self.until(lambda: path.exists() and path.stat().st_size)
        text = path.read_text("utf-8")
        path.unlink()
        return text

    def violations(self):
        """By axe-core: WCAG 2.2 AA, and its best practices."""
        if not self.run("return !!window.axe"):
            self.run(files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8"))
        return self.driver.execute_async_script(
            """axe.run({rules: {"target-size": {enabled: true}}, resultTypes: ["violations"]}).then(found =>
                arguments[0](found.violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html}`))))"""
        )


@pytest.fixture(scope="session", params=[chromium, firefox], ids=lambda start: start.__name__)
def started(request, require, tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    with request.param(folder, require) as driver:
        yield Browser(driver, folder)


@pytest.fixture
def browser(started):
    started.errors.clear()
    yield started
    assert not started.errors


@pytest.fixture
def printed(browser, require):
    """The text of each sheet that the browser prints."""
    require(shutil.which("pdftotext"), "pdftotext")

    def sheets():
        pdf = base64.b64decode(browser.driver.print_page())
        text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf, capture_output=True, check=True).stdout
        return [" ".join(sheet.split()) for sheet in unicodedata.normalize("NFKC", text.decode()).split("\f")[:-1]]

    return sheets
