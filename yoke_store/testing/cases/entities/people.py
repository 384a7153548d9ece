"""Principals and personas."""

from datetime import timedelta

from yoke_store.errors import StorageConflictError, StorageNotFoundError
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room


async def test_a_principal_of_each_kind_reads_back_as_created(storage: StorageBackend) -> None:
    for kind in ("human", "agent", "system"):
        created = await storage.principals.create(kind=kind, name="Ada", metadata={"team": 1})
        expect((created.kind, created.name, created.metadata), (kind, "Ada", {"team": 1}))
        expect(created.created_at.utcoffset(), timedelta(0), "the time zone")
        expect(await storage.principals.get(created.id), created)


async def test_generated_ids_are_distinct_and_time_ordered(storage: StorageBackend) -> None:
    ids = [(await storage.principals.create()).id for _ in range(10)]
    expect(ids, sorted(set(ids)))


async def test_an_update_sets_only_the_given_fields_and_keeps_the_order(storage: StorageBackend) -> None:
    first = await storage.principals.create(name="Ada", metadata={"a": 1})
    second = await storage.principals.create()
    renamed = await storage.principals.update(first.id, name="Grace")
    expect(renamed, first.model_copy(update={"name": "Grace", "updated_at": renamed.updated_at}))
    expect(renamed.updated_at >= first.updated_at, True, "updated_at does not go back")
    expect((await storage.principals.list()).items, [renamed, second])
    await storage.principals.update(first.id, metadata=None)
    expect((await storage.principals.get(first.id)).metadata, None)


async def test_a_fixed_field_cannot_be_updated(storage: StorageBackend) -> None:
    persona = await storage.personas.ensure("slack", "U1")
    with refused(ValueError, "kind"):
        await storage.principals.update(persona.principal_id, kind="agent")
    with refused(ValueError, "platform"):
        await storage.personas.update(persona.id, platform="sms")
    expect(await storage.personas.get(persona.id), persona)


async def test_a_deleted_principal_is_gone_and_its_id_is_free(storage: StorageBackend) -> None:
    await storage.principals.create(id="p", name="old")
    await storage.principals.delete("p")
    with refused(StorageNotFoundError):
        await storage.principals.get("p")
    expect((await storage.principals.list()).items, [])
    again = await storage.principals.create(id="p", name="new")
    expect((await storage.principals.list()).items, [again])


async def test_a_persona_needs_its_principal(storage: StorageBackend) -> None:
    with refused(StorageNotFoundError, "nobody"):
        await storage.personas.create(principal_id="nobody", platform="slack")
    expect((await storage.personas.list()).items, [])


async def test_an_external_id_is_unique_per_platform_and_optional(storage: StorageBackend) -> None:
    owner = (await storage.principals.create()).id
    slack = await storage.personas.create(principal_id=owner, platform="slack", external_id="U1")
    sms = await storage.personas.create(principal_id=owner, platform="sms", external_id="U1")
    for external_id in (None, None, "u1", "U1 "):
        await storage.personas.create(principal_id=owner, platform="slack", external_id=external_id)
    with refused(StorageConflictError, "U1"):
        await storage.personas.create(principal_id=owner, platform="slack", external_id="U1")
    expect([await storage.personas.find(platform, "U1") for platform in ("slack", "sms", "irc")], [slack, sms, None])


async def test_changing_an_external_id_frees_the_old_one_and_respects_the_new(storage: StorageBackend) -> None:
    first, second = await storage.personas.ensure("slack", "U1"), await storage.personas.ensure("slack", "U2")
    with refused(StorageConflictError, "U2"):
        await storage.personas.update(first.id, external_id="U2")
    moved = await storage.personas.update(first.id, external_id="U3")
    await storage.personas.update(second.id, external_id=None)
    expect([await storage.personas.find("slack", id) for id in ("U1", "U2", "U3")], [None, None, moved])


async def test_ensure_makes_one_persona_and_one_principal(storage: StorageBackend) -> None:
    persona = await storage.personas.ensure("slack", "B1", name="Bot", kind="agent")
    expect(await storage.personas.ensure("slack", "B1", name="Other"), persona)
    principals = (await storage.principals.list()).items
    expect([(each.id, each.kind, each.name) for each in principals], [(persona.principal_id, "agent", "Bot")])


async def test_personas_list_by_principal_or_by_platform(storage: StorageBackend) -> None:
    ada, bob = await storage.personas.ensure("slack", "z"), await storage.personas.ensure("slack", "a")
    phone = await storage.personas.create(principal_id=ada.principal_id, platform="sms")
    expect((await storage.personas.list()).items, [ada, bob, phone])
    expect((await storage.personas.list(principal_id=ada.principal_id)).items, [ada, phone])
    expect((await storage.personas.list(platform="slack")).items, [ada, bob])
    with refused(ValueError, "not both"):
        await storage.personas.list(principal_id=ada.principal_id, platform="slack")


async def test_deleting_never_cascades(storage: StorageBackend, room: Room) -> None:
    persona = await storage.personas.get((await storage.participants.get(room.ada)).persona_id)
    message = await room.say(room.ada, "hello")
    chain = [
        (storage.principals.delete, persona.principal_id),
        (storage.personas.delete, persona.id),
        (storage.participants.delete, room.ada),
        (storage.turns.delete, message.turn_id),
    ]
    for delete, id in chain:
        with refused(StorageConflictError, id):
            await delete(id)
    await storage.messages.delete(message.id)
    for delete, id in reversed(chain):
        await delete(id)
    expect(await storage.personas.find("slack", "ada"), None)
