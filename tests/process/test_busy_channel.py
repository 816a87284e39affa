"""Ten live tables share one channel's allowance. The benchmark plays the same scenario in real time."""

from random import Random

from tools.bench.channel import SECONDS_A_MOVE, play_in_one_channel
from tools.simulation import run, simulation
from tools.standin.server import DELAY_SECONDS

TABLES, SECONDS = 10, 120
LONGEST_LAG_SECONDS = 12


def test_ten_tables_in_one_channel_meet_no_429_and_keep_up(tmp_path):
    async def main():
        async with simulation(tmp_path / "durbar.sqlite3") as sim:
            (channel,) = sim.fake.add_guild()
            await sim.bot.start()
            return await play_in_one_channel(sim.fake, channel, TABLES, SECONDS, Random(1))

    outcome = run(main())
    assert len(outcome.board_lags) == TABLES * SECONDS / SECONDS_A_MOVE
    assert outcome.answers_of_429 == 0
    assert outcome.taps_kept_waiting == 0 and max(outcome.tap_seconds) <= max(DELAY_SECONDS)
    assert max(outcome.board_lags) <= LONGEST_LAG_SECONDS
