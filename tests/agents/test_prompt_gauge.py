import pytest

from forecue.agents.models.prompt_gauge import PromptGauge


@pytest.mark.parametrize(("start", "is_cut"), [(5, True), (90, False)])
def test_a_count_that_stands_still_shows_a_cut_only_if_no_history_was_dropped(start, is_cut):
    gauge = PromptGauge()
    assert not gauge.is_cut(40_000, 10_000, 5)
    assert gauge.is_cut(42_000, 10_000, start) == is_cut
    assert gauge.is_cut(44_000, 10_000, start)
