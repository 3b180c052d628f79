"""The docs point at things that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), (path, anchor)


def test_each_accessibility_requirement_names_tests_that_exist():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    tests = " ".join(re.findall(r"^def (test_\w+)", source, re.MULTILINE))
    rows = re.findall(
        r"^\| A\d+ .*\| (`.*`) \|$", (ROOT / "docs/accessibility.md").read_text("utf-8"), re.M
    )
    assert len(rows) == 22
    assert not [name for row in rows for name in re.findall(r"`(\w+)`", row) if name not in tests]
