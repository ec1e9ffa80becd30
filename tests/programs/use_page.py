"""Uses a report's page in Chromium as a reader would, and prints what it sees."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

address = Path(sys.argv[1]).resolve().as_uri()
chromium = shutil.which("chromium") or sys.exit("chromium is not on the PATH")

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=chromium).new_page(color_scheme="light")
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url == address or faults.append(request.url))
    page.goto(address)

    kernels = page.locator("#kernels")
    names = kernels.locator("tbody tr:visible td:first-child")
    print("1 rows", *names.all_inner_texts(), sep="|")
    kernels.get_by_role("button", name="Calls", exact=True).click()
    print("2 by calls", *names.all_inner_texts(), sep="|")
    kernels.locator("input").fill("MIDD")
    print("3 filtered", *names.all_inner_texts(), sep="|")

    timeline = page.locator(".timeline").first
    canvas = timeline.locator("canvas")
    canvas.hover(position={"x": 800, "y": 55})
    print("4 pointed at", timeline.locator(".detail").inner_text().split(": ", 1)[1], sep="|")

    def shown():
        return timeline.locator(".range").inner_text().split("(")[1].rstrip(")")

    whole, picture = shown(), canvas.screenshot()
    timeline.get_by_role("button", name="Zoom in").click()
    half = shown()
    print("5 view", whole, half, "same" if picture == canvas.screenshot() else "repainted", sep="|")
    canvas.drag_to(canvas, source_position={"x": 300, "y": 55}, target_position={"x": 500, "y": 55})
    print("6 dragged", "narrower" if float(shown().split()[0]) < 200 else shown(), sep="|")

    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    print("7 dark differs", light != page.evaluate(background), sep="|")
    page.set_viewport_size({"width": 380, "height": 700})
    overflows = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    print("8 narrow overflows", overflows, sep="|")
    if page.title() == "run":
        faults.append("a name ran as a script")
    print("9 errors and requests", *faults, sep="|")
