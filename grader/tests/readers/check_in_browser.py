"""For each folder named on the input: check its uloha04.py on its site, and print the result."""

import json
import shutil
import sys

from playwright.sync_api import sync_playwright
from web_space import outcome, served

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for line in sys.stdin:
        folder = line.rstrip("\n")
        with served(f"{folder}/site") as (address, _), browser.new_context() as context:
            page = context.new_page()
            page.goto(f"{address}/check.html")
            page.set_input_files("input[type=file]", f"{folder}/uloha04.py")
            print(json.dumps(outcome(page)), flush=True)
