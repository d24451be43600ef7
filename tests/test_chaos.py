"""A short chaos run. `make chaos` is the long one."""

import pytest

from tests.support.chaos.audit import KINDS
from tests.support.chaos.mutations import MUTATIONS, broken_copy
from tests.support.chaos.run import Plan, run


async def test_chaos_loses_doubles_leaks_and_strands_nothing(tmp_path):
    plan = Plan(games=12, kills=3, played_out=0, hang_seconds=1, game_seconds=90)
    findings, _ = await run(plan, tmp_path)
    assert {kind: found for kind, found in findings.items() if found} == {}


async def test_the_audit_catches_a_table_that_shows_a_hidden_card(tmp_path):
    plan = Plan(games=2, kills=0, played_out=0, parties=0, hang_seconds=1, game_seconds=60)
    findings, _ = await run(plan, tmp_path, broken_copy("leaked", tmp_path / "source"))
    assert [kind for kind, found in findings.items() if found] == ["leaked"]


@pytest.mark.parametrize("kind", KINDS)
def test_each_deliberate_bug_still_fits_the_code(kind, tmp_path):
    broken = broken_copy(kind, tmp_path) / MUTATIONS[kind][0]
    compile(broken.read_bytes(), broken.name, "exec")
