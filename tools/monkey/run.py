"""One run: the parts put together, the steps, and the finale."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tools.monkey.actor import Actor
from tools.monkey.checks import all_checks
from tools.monkey.checks.errors import errors_reported
from tools.monkey.community import Community
from tools.monkey.context import Context
from tools.monkey.explorer import Explorer
from tools.monkey.finale import Finale
from tools.monkey.gameplay import Gameplay
from tools.monkey.journal import Journal
from tools.monkey.mishaps import Mishaps
from tools.monkey.outages import Outages
from tools.monkey.player import Player
from tools.monkey.screens import Screens
from tools.monkey.storms import Storms
from tools.monkey.throttles import Throttles
from tools.monkey.typist import Typist
from tools.simulation import Simulation, run, simulation
from tools.standin import BOT_USER, Call, Json

Step = Callable[[], Awaitable[None]]

LONG_RUN_STEPS = 1000  # in so many, every registered command must have been sent


@dataclass(frozen=True)
class Options:
    seed: int
    steps: int
    real_pictures: bool = False
    verbose: bool = False


def run_monkey(folder: Path, options: Options) -> Journal:
    async def main() -> Journal:
        database = folder / "durbar.sqlite3"
        async with simulation(database, options.seed, real_pictures=options.real_pictures) as sim:
            monkey = Monkey(sim, options)
            try:
                with errors_reported(monkey.journal):
                    await monkey.run(options.steps)
            except Exception as error:
                error.add_note("\n".join(["The last actions:", *monkey.journal.trail()]))
                raise
        return monkey.journal

    return run(main())


class Monkey:
    def __init__(self, sim: Simulation, options: Options) -> None:
        rng, fake = Random(options.seed), sim.fake
        self.journal = journal = Journal(sim.loop.true_time, options.verbose)
        community, storms = Community(fake, rng), Storms(sim.loop.true_time, rng, journal)
        self.context = context = Context(
            sim.loop, fake, sim.bot, rng, journal, community, Screens(fake, community), storms
        )
        self._checks = all_checks(context)
        self.actor = actor = Actor(context, self._checks)
        typist = Typist(context, actor)
        self.explorer = Explorer(context, actor, typist)
        self.player = player = Player(context, actor, typist, self.explorer)
        self.gameplay = Gameplay(context, actor, self.explorer, player)
        self._mishaps = Mishaps(context)
        self._throttles = Throttles(context)
        self._outages = Outages(context, self._checks, self._throttles, self._bustle)
        self._finale = Finale(context, actor, player)
        fake.before, fake.after, fake.watch = self._before_request, self._after_request, self._on_message
        fake.on_answer = self._on_answer

    async def run(self, count: int) -> None:
        journal, weights = self.journal, self._steps()
        await self._outages.start()
        for _ in range(count):
            (step,) = self.context.rng.choices(list(weights), list(weights.values()))
            await self.take(step)
        await self.finish()
        if count >= LONG_RUN_STEPS:
            for command in self.explorer.commands:
                if not journal.counts["commands"][command.name]:
                    journal.fail("a registered command was never sent", command.name)

    async def take(self, step: Step) -> None:
        self.journal.step += 1
        self.journal.count("steps", step.__name__)
        await step()
        for check in self._checks:
            check.after_step()

    async def finish(self) -> None:
        self._mishaps.repair_all()
        await self._throttles.wait_out_all()
        await self._finale.run()
        for check in self._checks:
            check.at_end()
        await self._count_endings()

    def _steps(self) -> dict[Step, float]:
        """Each kind of step, with its weight."""
        explorer, gameplay, mishaps, outages = self.explorer, self.gameplay, self._mishaps, self._outages
        return {
            gameplay.play: 17,
            gameplay.seat_people: 18,
            gameplay.revisit: 6,
            gameplay.burst: 6,
            gameplay.run_out_of_time: 3.5,
            gameplay.hold_a_cup: 2,
            gameplay.resign: 1.2,
            gameplay.ask_to_be_forgotten: 0.5,
            explorer.any_command: 18,
            explorer.any_button: 8,
            explorer.old_button: 4,
            outages.wait: 4,
            outages.crash: 1.2,
            outages.restart: 0.3,
            outages.freeze: 0.3,
            outages.suspend: 0.3,
            outages.drop_the_gateway: 1,
            outages.lose_the_network: 0.5,
            self._throttles.global_429: 0.5,
            self._throttles.route_429: 0.8,
            mishaps.storm: 1,
            mishaps.take_a_permission: 1,
            mishaps.delete_a_message: 1,
            mishaps.close_dms: 1,
            mishaps.leave_the_server: 0.5,
            mishaps.archive_a_thread: 0.7,
            mishaps.open_a_thread: 0.4,
            mishaps.delete_a_channel: 0.5,
            mishaps.cut_a_table_off: 0.15,
            mishaps.remove_the_bot: 0.2,
            mishaps.set_the_clock_wrong: 0.2,
            mishaps.chat: 0.5,
            mishaps.repair: 5,
        }

    async def _bustle(self) -> None:
        gameplay = self.gameplay
        step = self.context.rng.choice((gameplay.burst, gameplay.play, gameplay.seat_people, gameplay.resign))
        await step()

    async def _before_request(self, call: Call) -> None:
        self.context.fake.calls.clear()  # nothing reads them, and a long run would fill the memory
        self.journal.count("requests", "received")
        if call.counted:
            self.journal.trace(f"the bot asks {call.method} {call.path}")
        for check in self._checks:
            check.on_request(call)
        self.context.storms.strike(call)

    async def _after_request(self, call: Call) -> None:
        await self._outages.after_request()
        self.context.storms.strike(call)

    def _on_answer(self, call: Call) -> None:
        for check in self._checks:
            check.on_answer(call)

    def _on_message(self, message: Json, files: dict[str, bytes]) -> None:
        if int(message["author"]["id"]) == BOT_USER:
            screen = self.context.screens.read(message)
            self.journal.trace(f"the bot {'posts' if screen.new else 'edits'} {screen}")
            for check in self._checks:
                check.on_screen(screen)

    async def _count_endings(self) -> None:
        for phase in self.context.bot.cup_phases():
            self.journal.count("cups", phase)
        for table in self.context.bot.all_tables():
            progress = await self.context.bot.progress(table.id)
            self.journal.count("tables", f"{table.game} {progress.ending if progress else table.phase}")
