"""Making a table's or a cup's messages what they should be. Nothing else changes message state.

Each method that makes requests is safe to call again, and returns when it wants another try, or NEVER.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import blake2b

from cogs.core.api import DiscordApi
from cogs.core.errors import ApiError, Code
from cogs.core.rate_limiter import Permit, Route
from cogs.core.reply import Reply
from cogs.core.scheduler import Scheduler
from cogs.core.screen import plain
from cogs.sync.retries import LATE_EDIT_SECONDS, NONCE_SECONDS, after_failure, must_wait_until, retry_time
from cogs.sync.tokens import PanelSlot, PanelTokens
from cogs.sync.wanted import Compose, Status, Wanted, unchanging
from data.model.moment import NEVER
from data.model.slots import BOARD, RESULT, Failures, Fault, OpenedPanel, Shown, Slot, Subject
from data.model.table import Table
from data.store.messages import MessageSet, MessageState, MessageStore
from data.store.people import People

log = logging.getLogger(__name__)

# A message that is found missing is posted anew, one that is found again by its nonce is then edited,
# and either may first be refused for its picture.
MOST_STEPS = 4
UNKNOWN_ID = 0  # Discord does not always tell the id of an answer.


class MessageSync[S: Subject = Table]:
    def __init__(
        self,
        api: DiscordApi,
        store: MessageStore,
        tokens: PanelTokens,
        people: People,
        scheduler: Scheduler[S],
        time: Callable[[], float],
    ) -> None:
        self._api, self._store, self._tokens, self._people = api, store, tokens, people
        self._scheduler, self._time = scheduler, time

    async def status(self, subject_id: int) -> Mapping[Slot, Status]:
        """A slot that is not listed reads as empty."""
        states = (await self._messages(subject_id)).states
        statuses = {slot: _status(state) for slot, state in states.items() if isinstance(slot, Slot)}
        return defaultdict(lambda: _status(MessageState()), statuses)

    async def status_of(self, subject_id: int, slot: Slot) -> Status:
        return _status((await self._messages(subject_id)).states[slot])

    # Messages in a channel or a DM

    async def keep(self, subject: S, slot: Slot, wanted: Wanted) -> float:
        """Post the message, or edit it if it shows anything else."""
        messages = await self._messages(subject.id)
        state = messages.states[slot]
        old_id, was_blocked = state.id, _is_blocked(state)
        wake = NEVER
        if state.purpose != wanted.purpose or state.repost:
            wake = await self._retire(subject, messages, slot)
            if not state.sending:
                state.purpose, state.repost = wanted.purpose, False
        if wake == NEVER:
            wake = await self._show(subject, messages, slot, wanted)
        # Pings wait for the board and the DM panel, and go elsewhere when a place is blocked.
        if _is_blocked(state) != was_blocked or (wanted.editable and state.id != old_id):
            self._scheduler.run_jobs(subject)
        return min(wake, await self._delete_retired(subject, messages, slot))

    async def clear(self, subject: S, slot: Slot) -> float:
        """Delete the message, if there is one."""
        messages = await self._messages(subject.id)
        wake = await self._retire(subject, messages, slot)
        if not messages.states[slot].sending:
            messages.states[slot].purpose = None
        return min(wake, await self._delete_retired(subject, messages, slot))

    async def post_results(self, subject: S, count: int, result: Callable[[int], Compose]) -> float:
        """Post, in order, those of so many results that are still missing. They are never touched again."""
        messages = await self._messages(subject.id)
        state = messages.states[RESULT]
        while state.serial < count:
            wanted = Wanted(result(state.serial), editable=False)
            wake = await self._show(subject, messages, RESULT, wanted)
            if not state.id:
                return wake
            _forget_message(state)
        return NEVER

    # Panels that are edited through an interaction's token

    async def answer(self: MessageSync[Table], reply: Reply, table: Table, compose: Compose) -> bool:
        """Answer with a panel, which its token then keeps true. False if it may not have arrived."""
        messages, opened = await self._messages(table.id), OpenedPanel(reply.user)
        dm = Slot("panel", table.seat_of(reply.user))
        on_dm_panel = reply.in_place and dm in messages.states and reply.message == messages.states[dm].id
        slot = dm if on_dm_panel else opened
        async with messages.locks[slot]:
            content, earlier = await compose(), self._tokens.get(table.id, opened)
            replaces_opened_panel = slot is opened and reply.in_place
            if replaces_opened_panel and earlier and earlier.message in (reply.message, UNKNOWN_ID):
                earlier = None  # It is the one that was tapped, so it must not be deleted below.
            elif slot is opened:
                messages.states[slot] = MessageState()
            state = messages.states[slot]
            state.shown = None
            try:
                await reply.update(content.screen)
                _note_success(state, content.shown)
            except ApiError as error:
                if error.temporary:
                    self._note_failure(state, error)
            if not reply.acknowledged:
                return False
            self._tokens.drop(table.id, opened)
            self._tokens.add(table.id, slot, reply.interaction, reply.message)
            arrived = state.shown is not None
        if earlier:  # They have left that panel, and it would only go stale.
            with suppress(ApiError):
                await self._api.answers.delete_answer(earlier.interaction)
        return arrived

    async def keep_opened(self, subject: S, user: int, compose: Compose) -> float:
        wake = await self._edit_by_token(await self._messages(subject.id), OpenedPanel(user), compose)
        return NEVER if wake is None else wake

    # What players and Discord's events tell about the messages

    async def repost(self, subject: S, slot: Slot) -> None:
        state = (await self._messages(subject.id)).states[slot]
        state.repost, state.failures = True, None
        self._scheduler.run_jobs(subject)

    async def redraw(self, subject: S, slot: Slot) -> None:
        (await self._messages(subject.id)).states[slot].shown = None
        self._scheduler.run_jobs(subject)

    async def retry_blocked(self, subject: S, seat: int | None, may_retry: Callable[[], bool]) -> None:
        """Try again what was refused in a seat's DM, or with None in the channel.

        `may_retry` is asked only if there is anything to try.
        """
        states = (await self._messages(subject.id)).states
        here = [state for slot, state in states.items() if isinstance(slot, Slot) and slot.seat == seat]
        refused = [state for state in here if _is_blocked(state) or state.words_only or state.deleting]
        if refused and may_retry():
            for state in refused:
                state.shown, state.failures, state.deleting, state.words_only = None, None, None, False
            self._scheduler.run_jobs(subject)

    async def lose_channel(self, subject: S) -> None:
        state = (await self._messages(subject.id)).states[BOARD]
        state.failures, state.shown = Failures("gone", 1, self._time()), None
        self._scheduler.run_jobs(subject)

    async def should_tell_dms_closed(self: MessageSync[Table], table: Table, user: int) -> bool:
        """True only once for a seat."""
        state = (await self._messages(table.id)).states.get(Slot("panel", table.seat_of(user)))
        if not state or _fault(state) != "gone" or state.owner_told:
            return False
        state.owner_told = True
        self._scheduler.run_jobs(table)  # which stores that
        return True

    async def strays_before(self, subject_id: int) -> float | None:
        """The time until which messages may have been posted that no slot knows."""
        return (await self._messages(subject_id)).strays_before

    async def known_ids(self, subject_id: int) -> set[int]:
        states = (await self._messages(subject_id)).states.values()
        return {id for state in states for id in (state.id, *state.retired)}

    async def note_strays_deleted(self, subject_id: int) -> None:
        (await self._messages(subject_id)).strays_before = None

    # The steps

    async def _messages(self, subject_id: int) -> MessageSet:
        """The first time after a start, this doubts whatever the last run left uncertain."""
        messages, started_at = await self._store.get(subject_id), self._store.started_at
        history = messages.history
        if history == "settled":
            return messages
        messages.history = "settled"
        if history == "restored":
            messages.restored_at = messages.strays_before = started_at
        for slot, state in messages.states.items():
            state.shown = None
            if history == "interrupted":
                state.recheck_at = started_at + LATE_EDIT_SECONDS
            elif isinstance(slot, Slot) and slot.kind in ("ping", "notice"):
                state.repost, state.sending = True, False  # It may have been deleted since the backup.
        return messages

    async def _show(self, subject: S, messages: MessageSet, slot: Slot, wanted: Wanted) -> float:
        state = messages.states[slot]
        if slot.kind == "panel" and (wake := await self._edit_by_token(messages, slot, wanted.compose)):
            return wake
        self._recheck_if_due(state)
        for _ in range(MOST_STEPS):
            if await _is_good_enough(state, wanted):
                return (state.recheck_at or NEVER) if wanted.editable else NEVER
            if wake := must_wait_until(state.failures, self._time()):
                return wake
            try:
                if not (channel := await self._channel(subject, slot, wanted.urgent)):
                    return NEVER
                route = Route("edit" if state.id else "send", channel)
                async with self._api.permit(route, wanted.urgent) as permit, messages.locks[slot]:
                    await self._write(permit, messages, slot, wanted.compose)
                if messages.strays_before and route.action == "send":
                    self._scheduler.run_jobs(subject)
            except ApiError as error:
                if not _prepare_other_way(state, error):
                    return self._note_failure(state, error, self._has_left(subject, slot))
                continue
            if state.shown:  # Later changes run the job again, behind the channel's other tables.
                return (state.recheck_at or NEVER) if wanted.editable else NEVER
        return self._time()

    async def _write(self, permit: Permit, messages: MessageSet, slot: Slot, compose: Compose) -> None:
        state, (screen, shown) = messages.states[slot], await compose()
        if state.id and state.shown == shown:
            return
        state.shown = None
        if state.words_only:
            screen = screen.in_words()
        if state.id:
            await self._api.edit(permit, state.id, screen)
            _note_success(state, shown)
            return
        # The intent is saved first. If the answer is lost, sending the same nonce again finds the message,
        # which may by then show something outdated.
        sent_before, now = state.sending, self._time()
        if not sent_before:
            state.sending, state.first_sent_at = True, now
        await self._store.save_unsettled(messages)
        try:
            state.id = await self._api.send(permit, screen, _nonce(messages, slot))
        except ApiError as error:
            state.sending = sent_before or error.temporary
            raise
        if now > state.first_sent_at + NONCE_SECONDS:
            messages.strays_before = now  # This may be a second copy.
        state.sending, state.first_sent_at = False, 0
        _note_success(state, None if sent_before else shown)
        await self._store.save_unsettled(messages)

    async def _edit_by_token(self, messages: MessageSet, slot: PanelSlot, compose: Compose) -> float | None:
        """None if the panel has no token that works."""
        async with messages.locks[slot]:  # An answer that is on its way brings a newer token.
            state, token = messages.states[slot], self._tokens.get(messages.subject_id, slot)
            if not token or (isinstance(slot, Slot) and token.message != state.id):
                return None
            self._recheck_if_due(state)
            screen, shown = await compose()
            if shown != state.shown:
                state.shown = None
                try:
                    await self._api.answers.edit_answer(token.interaction, screen)
                except ApiError as error:
                    if error.temporary:
                        return self._note_failure(state, error)
                    # The token has expired, or the panel was dismissed.
                    self._tokens.drop(messages.subject_id, slot)
                    return None
                _note_success(state, shown)
            return state.recheck_at or NEVER

    async def _retire(self, subject: S, messages: MessageSet, slot: Slot) -> float:
        """Mark the slot's message for deletion. One that was never confirmed is looked for first."""
        state = messages.states[slot]
        if state.sending:
            # The nonce finds the message if it exists. If not, this posts one that notifies nobody.
            wake = await self._show(subject, messages, slot, Wanted(unchanging(plain("…")), editable=False))
            if not state.id and _fault(state) in ("temporary", "refused"):
                return wake
        async with messages.locks[slot]:
            _retire_message(state)
            state.sending = False
        return NEVER

    async def _delete_retired(self, subject: S, messages: MessageSet, slot: Slot) -> float:
        state = messages.states[slot]
        if not state.retired or self._has_left(subject, slot):  # They are deleted if the bot is added again.
            return NEVER
        async with messages.deletion_locks[slot]:
            wake = must_wait_until(state.deleting, self._time())
            return wake or await self._delete_each(subject, slot, state)

    async def _delete_each(self, subject: S, slot: Slot, state: MessageState) -> float:
        for message in state.retired:
            try:
                if channel := await self._channel(subject, slot):
                    await self._api.delete(channel, message)
            except ApiError as error:
                state.deleting = after_failure(state.deleting, error, self._time())
                if state.deleting.fault != "gone":
                    return retry_time(state.deleting)
            state.retired, state.deleting = tuple(one for one in state.retired if one != message), None
        return NEVER

    async def _channel(self, subject: S, slot: Slot, urgent: bool = False) -> int | None:
        """None for the DM of someone who has been forgotten."""
        address = subject.address(slot)
        if address.channel:
            return address.channel
        person = await self._people.get(address.user)
        if person.dm_channel or not person.locale:
            return person.dm_channel or None
        channel = await self._api.open_dm(person.user, urgent)
        await self._people.remember(person.user, dm_channel=channel)
        return channel

    def _recheck_if_due(self, state: MessageState) -> None:
        if 0 < state.recheck_at <= self._time():
            state.shown, state.recheck_at = None, 0

    def _has_left(self, subject: S, slot: Slot) -> bool:
        return slot.seat is None and bool(subject.guild) and not self._api.is_on_server(subject.guild)

    def _note_failure(self, state: MessageState, error: ApiError, has_left: bool = False) -> float:
        state.failures = after_failure(state.failures, error, self._time(), has_left)
        if error.unanswered and not state.sending:
            state.recheck_at = self._time() + LATE_EDIT_SECONDS
        if state.failures.fault == "refused":
            state.words_only = False  # Words did not help, so the picture was not the cause.
            log.warning("Discord refused a message (%s); it will be tried again later", error)
        return retry_time(state.failures)


async def _is_good_enough(state: MessageState, wanted: Wanted) -> bool:
    if not state.id:
        return False
    if not wanted.editable or (state.shown and wanted.may_lag(state.shown)):
        return True
    return state.shown == (await wanted.compose()).shown


def _prepare_other_way(state: MessageState, error: ApiError) -> bool:
    """True if the message can be got through at once by other means."""
    if error.code == Code.UNKNOWN_MESSAGE and state.id:
        _forget_message(state)
    elif error.code == Code.THREAD_ARCHIVED and state.id:
        _retire_message(state)  # An archived thread refuses edits, but a new message wakes it.
    elif error.may_be_the_picture and not state.words_only:
        state.words_only = True
    else:
        return False
    return True


def _note_success(state: MessageState, shown: Shown | None) -> None:
    state.shown, state.failures = shown, None


def _retire_message(state: MessageState) -> None:
    if state.id:
        state.retired += (state.id,)
        _forget_message(state)


def _forget_message(state: MessageState) -> None:
    state.id, state.shown, state.serial = 0, None, state.serial + 1


def _is_blocked(state: MessageState) -> bool:
    return _fault(state) in ("refused", "gone")


def _status(state: MessageState) -> Status:
    return Status(state.id, state.serial, state.purpose, _fault(state))


def _fault(state: MessageState) -> Fault | None:
    return state.failures.fault if state.failures else None


def _nonce(messages: MessageSet, slot: Slot) -> str:
    """A restore counts too, since the serials after the backup are then used a second time."""
    unique = (messages.subject_id, slot.kind, slot.seat, messages.states[slot].serial, messages.restored_at)
    return blake2b(repr(unique).encode(), digest_size=12).hexdigest()
