"""Making one message exist and show a screen, whatever Discord does.

Each method gives the time at which it wants another try, and records what went wrong in the post.
"""

import logging
from hashlib import blake2b

from cogs.house import Compose, House
from cogs.wire.calls import Code, Failed
from cogs.wire.screen import Screen, note
from data.people import Person
from data.posts import DOUBT_SECONDS, NEVER, Ledger, Post
from data.table import DAY, Table

log = logging.getLogger(__name__)

Address = Table | Person  # its channel, or their DM

_GONE = (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_GUILD, Code.UNKNOWN_USER, Code.DMS_CLOSED, Code.NO_SHARED_SERVER)


class Postman:
    def __init__(self, house: House) -> None:
        self._house, self._calls, self._time = house, house.calls, house.clock.time

    async def keep(
        self, ledger: Ledger, slot: str, to: Address, compose: Compose, urgent: bool = False
    ) -> float:
        """Post the message, or edit it if it shows anything but what `compose` gives."""
        post = ledger.posts[slot]
        self.settle_doubt(post)
        for _ in range(3):  # a message found missing is posted anew, and one found again is then edited
            if (await compose()).digest == post.shown:
                break
            if self._resting(post):
                return retry_time(post)
            try:
                channel = await self._channel(to, urgent)
                async with ledger.locks[slot]:
                    # Composed after the wait, so that the moves made meanwhile are merged into this edit.
                    await self._write(ledger, slot, channel, await compose())
            except Failed as failure:
                if not self._mend(post, failure):
                    return self.failed(post, failure, to)
        return min(post.doubt or NEVER, await self.sweep(post, to))

    async def deliver(
        self, ledger: Ledger, slot: str, to: Address, screen: Screen, urgent: bool = False
    ) -> float:
        """Post a message that is never edited, unless it is there already."""
        post = ledger.posts[slot]
        while not post.message:
            if self._resting(post):
                return retry_time(post)
            try:
                await self._write(ledger, slot, await self._channel(to, urgent), screen)
            except Failed as failure:
                if not (screen.picture and self._drop_pictures(post, failure)):
                    return self.failed(post, failure, to)
        return NEVER

    async def sweep(self, post: Post, to: Address) -> float:
        """Delete the messages that this post has retired."""
        while post.retired:
            try:
                await self._calls.delete(await self._channel(to), post.retired[0])
            except Failed as failure:
                if failure.passing:
                    return self.failed(post, failure, to)
            post.retired = post.retired[1:]
        return NEVER

    async def withdraw(self, ledger: Ledger, slot: str, to: Address) -> float:
        """Delete a message, also one whose posting was never confirmed."""
        post = ledger.posts[slot]
        if post.sending:
            # It may have arrived. Its nonce finds it if so, and nobody is notified if not.
            wake = await self.deliver(ledger, slot, to, note("…"))
            if not post.message and not post.barred:
                return wake
        async with ledger.locks[slot]:
            post.retire()
            post.sending = False
        return await self.sweep(post, to)

    def settle_doubt(self, post: Post) -> None:
        if 0 < post.doubt <= self._time():
            post.shown, post.doubt = "", 0

    def failed(self, post: Post, failure: Failed, to: Address | None = None) -> float:
        now = self._time()
        removed = (
            isinstance(to, Table) and failure.code == Code.MISSING_ACCESS and not self._calls.is_on(to.guild)
        )
        fault = post.fault
        post.fault = (
            "hiccup" if failure.passing else "gone" if removed or failure.code in _GONE else "refused"
        )
        post.failures, post.failed = post.failures + 1 if fault == post.fault else 1, now
        if failure.unanswered and not post.sending:
            post.doubt = now + DOUBT_SECONDS
        if post.fault == "refused":
            post.in_words = False
            log.warning("Discord refused a message (%s); it will be tried again later", failure)
        return retry_time(post)

    async def _write(self, ledger: Ledger, slot: str, channel: int, screen: Screen) -> None:
        post, digest = ledger.posts[slot], screen.digest
        if post.message and post.shown == digest:
            return
        post.shown, screen = "", screen.in_words() if post.in_words else screen
        if post.message:
            await self._calls.edit(channel, post.message, screen)
            post.succeeded(digest)
            return
        # Written down first: if the answer is lost, sending the same nonce again finds the message.
        again, post.sending = post.sending, True
        await ledger.save()
        unique = f"{ledger.id}/{slot}/{post.count}"
        if restore := ledger.posts.get("restore"):  # The counts since the backup are used a second time.
            unique += f"/{restore.count}"
        nonce = blake2b(unique.encode(), digest_size=12).hexdigest()
        try:
            post.message = await self._calls.send(channel, screen, nonce)
        except Failed as failure:
            post.sending = again or failure.passing
            raise
        post.sending = False
        post.succeeded("" if again else digest)
        await ledger.save()

    def _mend(self, post: Post, failure: Failed) -> bool:
        """Prepare another way at once, if there is one."""
        if failure.code == Code.UNKNOWN_MESSAGE and post.message:
            post.lose()
        elif failure.code == Code.THREAD_ARCHIVED and post.message:
            post.retire()  # an archived thread refuses edits, but a new message wakes it
        else:
            return self._drop_pictures(post, failure)
        return True

    def _drop_pictures(self, post: Post, failure: Failed) -> bool:
        if failure.code != Code.MISSING_PERMISSION or post.in_words:
            return False
        post.in_words = True
        return True

    def _resting(self, post: Post) -> bool:
        return post.barred and post.failed <= self._time() < retry_time(post)

    async def _channel(self, to: Address, urgent: bool = False) -> int:
        """Where to write, once a request may leave."""
        house = self._house
        if isinstance(to, Table):
            channel = to.channel
        elif not (channel := to.dm_channel or (await house.people.get(to.user)).dm_channel):
            await house.pacer.turn(urgent)
            channel = await self._calls.open_dm(to.user)
            await house.people.remember(to.user, dm_channel=channel)
        await house.pacer.turn(urgent)
        return channel


def retry_time(post: Post) -> float:
    tries = min(post.failures, 12) - 1
    if post.fault == "gone":
        return NEVER
    return post.failed + (min(30 << 2 * tries, DAY) if post.fault == "refused" else min(1 << tries, 300))
