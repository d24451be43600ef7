"""A short chaos run. `make chaos` is the long one."""

import re

import pytest

from tests.support.chaos.mutations import MUTATIONS, broken_copy
from tests.support.chaos.parties import KINDS, kinds_in
from tests.support.chaos.run import Plan, run


async def test_chaos_loses_doubles_leaks_and_strands_nothing(tmp_path):
    plan = Plan(games=16, kills=3, played_out=0.3, resign_within=8, hang_seconds=1, game_seconds=90)
    findings, lines = await run(plan, tmp_path)
    assert {kind: found for kind, found in findings.items() if found} == {}
    report = "\n".join(lines)
    assert re.findall(r"^  (\w+): .* (?:resigned|played-out)", report, re.MULTILINE) == list(KINDS)
    assert "played-out" in report
    assert " claim" in report


@pytest.mark.parametrize(
    ("bug", "party", "finding"),
    [("leaked", "pair", "leaked"), ("club", "club", "lost")],
)
async def test_the_audit_catches_a_deliberate_bug(bug, party, finding, tmp_path):
    plan = Plan(games=2, kills=0, played_out=0, resign_within=1, kinds=party, hang_seconds=1)
    plan.game_seconds, plan.settle_seconds = 60, 3
    findings, _ = await run(plan, tmp_path, broken_copy(bug, tmp_path / "source"))
    assert [kind for kind, found in findings.items() if found] == [finding]


@pytest.mark.parametrize("bug", MUTATIONS)
def test_each_deliberate_bug_still_fits_the_code(bug, tmp_path):
    broken = broken_copy(bug, tmp_path) / MUTATIONS[bug][0]
    compile(broken.read_bytes(), broken.name, "exec")


def test_an_unknown_kind_of_party_is_refused():
    with pytest.raises(ValueError, match="no party called 'bridge'"):
        kinds_in("solo,bridge")
