import pytest

from tests.browser.weighing import after_rounds, first_visit


@pytest.mark.parametrize("screen", ["home", "table"])
def test_a_first_visit_takes_at_most_250_kb_and_asks_no_other_host(new_player, screen):
    player = new_player(locale="fr")
    size, addresses = first_visit(player, screen)
    assert 100_000 < size <= 250_000
    assert [address for address in addresses if not address.startswith(f"{player.url}/")] == []


@pytest.mark.slow
def test_memory_stays_flat_from_round_to_round(new_player):
    player = new_player().sit("president", bots=2)
    early, late = after_rounds(player, 1), after_rounds(player, 2)
    # A leak would keep all three. The browser's own hold on what was last touched varies.
    assert late["old tables"] < 3
    assert late["heap"] < early["heap"] + 1_500_000
