import io

from tests.transfer.everything import ACTORS, populate
from yoke_store import MemoryStorageBackend, Runtime
from yoke_store.transfer import export_file, import_file


async def populated(storage=None):
    storage = storage or MemoryStorageBackend()
    async with Runtime(storage=storage, actors=ACTORS) as runtime:
        await populate(runtime)
    return storage


async def exported(storage, **options):
    stream = io.BytesIO()
    await export_file(storage, stream, **options)
    return stream.getvalue()


async def imported(data, storage=None, **options):
    storage = storage or MemoryStorageBackend()
    await import_file(storage, io.BytesIO(data), **options)
    return storage


async def tenants_of(storage):
    async with storage:
        return await storage.list_tenants()
