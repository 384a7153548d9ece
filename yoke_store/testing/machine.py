"""Random operations, transactions and rollbacks, checked after each step against `Model`."""

import asyncio
import copy
import itertools
from collections.abc import Awaitable, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from typing import Any

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from yoke_store.errors import StorageConflictError, StorageError
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.generating import Examples
from yoke_store.testing.model import Model, Said
from yoke_store.testing.room import Room, at, furnish

_WHO = st.integers(0, 2)
_WHEN = st.none() | st.integers(0, 4)
_WHICH = st.integers(0, 200)
_KEYS = st.sampled_from("ab")
_LONG_RUN = 33


def run_machine(examples: Examples, *backends: StorageBackend, transactions: bool) -> None:
    """Drive one tenant through these backends, which share a database."""
    fewer = settings(examples.settings, max_examples=examples.settings.max_examples // 2 + 1, stateful_step_count=30)
    run_state_machine_as_test(
        lambda: Machine(examples, backends, transactions),  # type: ignore[arg-type]  # Any factory will do.
        settings=fewer,
    )


class Machine(RuleBasedStateMachine):
    def __init__(self, examples: Examples, backends: Sequence[StorageBackend], transactions: bool) -> None:
        super().__init__()
        self.wait, self.transactions = examples.wait, transactions
        self.room: Room = self.wait(furnish(examples.empty_tenant()))
        self.people = list(self.room.turns)
        self.backends = itertools.cycle([each.for_tenant(self.room.storage.tenant) for each in backends])
        self.has_stream = transactions and "stream" not in self.room.storage.missing_tiers()
        self.ids = map(str, itertools.count())
        self.model = Model()
        self.transaction = AsyncExitStack()
        self.committed: Model | None = None  # Set while a transaction is open.

    @property
    def storage(self) -> StorageBackend:
        return self.room.storage

    def write(self, call: Awaitable[Any], *, conflicts: bool = False) -> bool:
        """Return whether the model must follow. A refused write takes its transaction with it."""
        if not conflicts:
            self.wait(call)
            return True
        with refused(StorageConflictError):
            self.wait(call)
        if self.committed is not None:
            with refused(StorageError, "rolled back"):
                self.wait(self.transaction.aclose())
            self.model, self.committed = self.committed, None
        return False

    def pick(self, which: int) -> Said:
        visible = self.model.visible()
        return visible[which % len(visible)]

    async def store(self, *messages: Said) -> None:
        await asyncio.gather(
            *(
                (self.room.think if said.private else self.room.say)(
                    said.author,
                    said.id,
                    id=said.id,
                    external_id=said.external_id,
                    received_at=None if said.second is None else at(said.second),
                )
                for said in messages
            )
        )

    @rule(who=_WHO, second=_WHEN, key=st.none() | _KEYS)
    def say(self, who: int, second: int | None, key: str | None) -> None:
        said = Said(next(self.ids), self.people[who], second, False, key)
        taken = key is not None and any(other.external_id == key for other in self.model.messages)
        if self.write(self.store(said), conflicts=taken):
            self.model.messages.append(said)

    @rule(who=_WHO, second=_WHEN, private=st.booleans(), count=st.sampled_from([1, 2, 3, _LONG_RUN]))
    def go_on(self, who: int, second: int | None, private: bool, count: int) -> None:
        run = [Said(next(self.ids), self.people[who], second, private, None) for _ in range(1 if private else count)]
        self.write(self.store(*run))
        self.model.messages += run

    @precondition(lambda self: self.model.visible())
    @rule(which=_WHICH, how=st.sampled_from(["edit", "delete", "erase"]))
    def change(self, which: int, how: str) -> None:
        said = self.pick(which)
        if how == "erase":
            self.write(self.storage.messages.erase([said.id]))
            self.model.erase(said)
        elif how == "delete":
            if self.write(self.storage.messages.delete(said.id), conflicts=self.model.is_related(said)):
                self.model.erase(said)
        elif not said.edits:
            edit = Said(next(self.ids), said.author, which % 5, False, None, edits=said.id)
            self.write(self.store(edit))
            self.write(self.storage.relations.create(kind="edit", message_id=edit.id, target_id=said.id))
            self.model.messages.append(edit)

    @precondition(lambda self: self.model.visible())
    @rule(who=_WHO, which=_WHICH, alone=st.booleans())
    def read(self, who: int, which: int, alone: bool) -> None:
        reader, said = self.people[who], self.pick(which)
        if alone:
            self.write(self.storage.read_states.create(participant_id=reader, message_id=said.id))
            said.readers.add(reader)
        else:
            self.write(self.storage.read_states.mark_read(reader, through=said.id))
            self.model.mark_read(reader, said)

    @rule(id=_KEYS, key=st.none() | _KEYS)
    def keep_chat(self, id: str, key: str | None) -> None:
        chats, known = self.storage.chats, self.model.chats
        if id in known and known[id] == key:
            self.write(chats.delete(id))
            del known[id]
            return
        call = (
            chats.update(id, external_id=key) if id in known else chats.create(id=id, platform="sms", external_id=key)
        )
        if self.write(call, conflicts=key is not None and key in known.values()):
            known[id] = key

    @precondition(lambda self: self.has_stream)
    @rule(payload=_WHICH)
    def append(self, payload: int) -> None:
        self.write(self.storage.events.append("tick", payload))
        self.model.payloads.append(payload)

    @precondition(lambda self: self.transactions)
    @rule(commit=st.booleans())
    def begin_or_end(self, commit: bool) -> None:
        if self.committed is None:
            tx = self.wait(self.transaction.enter_async_context(self.storage.transaction()))
            self.room, self.committed = replace(self.room, storage=tx), copy.deepcopy(self.model)
        elif commit:
            self.wait(self.transaction.aclose())
            self.committed = None
        else:
            self.roll_back()
            self.model, self.committed = self.committed, None

    def roll_back(self) -> None:
        self.wait(self.transaction.__aexit__(ZeroDivisionError, ZeroDivisionError(), None))

    def teardown(self) -> None:
        self.roll_back()

    @invariant()
    def agrees_with_the_model(self) -> None:
        outside = replace(self.room, storage=next(self.backends))
        if self.committed is None:
            self.room = outside
        else:
            expect(self.wait(outside.transcript()), [said.id for said in self.committed.visible()], "seen from outside")
        self.wait(self.compare())

    async def compare(self) -> None:
        room, model, visible = self.room, self.model, self.model.visible()
        expect(await room.transcript(), [said.id for said in visible], "the transcript")
        expect(await room.view(room.bot, 8), model.view(room.bot)[-8:], "the agent's view")
        expect([await room.unread(id) for id in self.people], list(map(model.unread, self.people)), "the unread counts")
        if visible:
            said = visible[len(visible) // 2]
            states = (await self.storage.read_states.list(message_id=said.id)).items
            expect({state.participant_id for state in states}, said.readers, f"who has read message {said.id}")
        chats = (await self.storage.chats.list(platform="sms")).items
        expect([(chat.id, chat.external_id) for chat in chats], list(model.chats.items()), "the chats")
        if self.has_stream:
            events = [(event.seq, event.payload) for event in await self.storage.events.read()]
            expect(events, list(enumerate(model.payloads, 1)), "the stream")
