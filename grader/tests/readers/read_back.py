"""Read each format with a parser that is not ours, and compare it with the JSON result.

The working folder holds one file for each format; the argument is the JSON Schema.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import html5lib
import jsonschema
from junitparser import Failure, JUnitXml
from tap.parser import Parser


def text_of(name):
    text = Path(name).read_bytes().decode()
    assert not re.search("[\0-\x09\x0b-\x1f\x7f-\x9f]", text), name
    return text


result = json.loads(text_of("json"))
jsonschema.validate(result, json.loads(Path(sys.argv[1]).read_text()))
ids = [check["id"] for check in result["checks"]]
failed = [check["id"] for check in result["checks"] if check["status"] == "fail"]
assert len(failed) >= 2
costs = {check["id"]: check.get("cost") for check in result["checks"]}
dearest_first = sorted(failed, key=lambda failure: -costs[failure])
assert "\\u0000" in text_of("json") and "\x1b" in result["strategy_comment"]

assert re.findall(r"^FAIL (\w+\.\S+)$", text_of("text"), re.MULTILINE) == dearest_first
assert "\\x00" in text_of("text")

assert "skipped" not in ElementTree.fromstring(text_of("junit")).attrib
cases = [case for suite in JUnitXml.fromfile("junit") for case in suite]
assert [case.name for case in cases] == ids
assert [c.name for c in cases if any(isinstance(r, Failure) for r in c.result)] == failed

lines = list(Parser().parse_text(text_of("tap")))
tests = [line for line in lines if line.category == "test"]
assert not [line for line in lines if line.category in ("unknown", "bail")]
assert [test.description.lstrip("- ") for test in tests] == ids
failing = [test for test in tests if not test.ok]
assert [test.description.lstrip("- ") for test in failing] == failed
assert all(test.yaml_block["severity"] == "fail" for test in failing)

proved = subprocess.run(["prove", "-e", "cat", "tap"], capture_output=True, check=False)
assert f"Failed {len(failed)}/{len(ids)} subtests".encode() in proved.stdout, proved
assert b"Parse errors" not in proved.stdout, proved

commands = re.findall(r"^\s*::(\w+) ?(.*?)::(.*)$", text_of("github"), re.MULTILINE)
errors = [properties for kind, properties, _ in commands if kind == "error"]
assert [unquote(each.rpartition("title=")[2]) for each in errors] == dearest_first

gradescope = json.loads(text_of("gradescope"))
assert gradescope["score"] == result["score"]["points"]
marked = [test for test in gradescope["tests"] if test.get("status") == "failed"]
assert [test["name"].split()[-1] for test in marked] == dearest_first

parser = html5lib.HTMLParser(strict=True, namespaceHTMLElements=False)
page = parser.parse(text_of("html"))
assert len(page.findall(".//script")) == 1 and not page.findall(".//img")
assert "<script>alert(1)</script>" in "".join(page.itertext())
headings = [code.text for code in page.findall(".//h3/code")]
assert headings[: len(failed)] == dearest_first
