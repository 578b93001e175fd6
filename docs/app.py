"""Draws app.png from the bundled example: `python docs/app.py`. Needs selenium, Chromium and chromedriver."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from classy.web.app import Served
from classy.web.server import address_of, listen, serving

options = webdriver.ChromeOptions()
options.binary_location = shutil.which("chromium")
flags = ["--headless", "--hide-scrollbars", "--disable-background-networking", "--disable-component-update"]
for flag in flags + ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
    options.add_argument(flag)
service = webdriver.ChromeService(shutil.which("chromedriver"))

with listen(0) as listener, serving(Served(), listener), webdriver.Chrome(options, service) as browser:

    def settle() -> None:
        WebDriverWait(browser, 60).until(lambda _: browser.find_elements(By.CSS_SELECTOR, "main[aria-busy=false]"))

    screen = {"width": 1400, "height": 860, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    browser.get(f"{address_of(listener)}?example=en")
    settle()
    browser.find_element(By.CSS_SELECTOR, "#suggestions button:last-child").click()
    settle()
    browser.execute_script("document.activeElement.blur()")
    browser.save_screenshot(Path(__file__).with_suffix(".png"))
