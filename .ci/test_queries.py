"""Runs the queries of docs/batch.md as written, and checks each answer against the cases' own reports."""

import json
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import duckdb
import pytest

PAGE = (Path(__file__).parents[1] / "docs" / "batch.md").read_text()
BY_RULE, DUPLICATES = re.findall(r"```sql\n(.*?)```", PAGE, re.DOTALL)
(OPEN_SYMPTOMS,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)

Findings = dict[str, list[dict[str, Any]]]


@pytest.fixture
def findings(results: Path, monkeypatch: pytest.MonkeyPatch) -> Findings:
    """By case. Also moves to the folder in which the page's paths hold."""
    monkeypatch.chdir(results.parent)
    return {path.stem: json.loads(path.read_text())["findings"] for path in results.glob("cases/*.json")}


def values(findings: list[dict[str, Any]], role: str, field: str) -> list[str]:
    return [finding[field] for finding in findings if finding["role"] == role]


def test_faults_that_recur(findings: Findings) -> None:
    expected = Counter(rule for found in findings.values() for rule in set(values(found, "root-cause", "rule")))
    rows = duckdb.execute(BY_RULE).fetchall()
    assert expected
    assert rows == sorted(expected.items(), key=lambda row: (-row[1], row[0]))


def test_likely_duplicates(findings: Findings) -> None:
    groups = defaultdict(list)
    for case, found in sorted(findings.items()):
        for fingerprint in set(values(found, "root-cause", "fingerprint")):
            groups[fingerprint].append(case)
    expected = {fingerprint: cases for fingerprint, cases in groups.items() if len(cases) > 1}
    assert expected
    assert {fingerprint: cases for fingerprint, _, cases in duckdb.execute(DUPLICATES).fetchall()} == expected


def test_symptoms_of_unsolved_cases(findings: Findings) -> None:
    unsolved = [found for found in findings.values() if not values(found, "root-cause", "rule")]
    expected = Counter(rule for found in unsolved for rule in set(values(found, "symptom", "rule")))
    variables: dict[str, Any] = {}
    exec(OPEN_SYMPTOMS, variables)
    assert expected
    assert variables["counts"].to_dict() == expected
