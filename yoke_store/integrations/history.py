"""What a framework is given as a participant's history."""

from yoke_store.conversations.timeline import with_edits
from yoke_store.models.messages import Message
from yoke_store.records.schema import ANNOTATION_LANE, MESSAGES, SUMMARIES
from yoke_store.stores import StorageBackend


async def apply_edits(storage: StorageBackend, view: list[Message]) -> list[Message]:
    """Return an agent's view with each edit's content in the place of the original's.

    It reads nothing unless the view holds an edit.
    """
    # A type is only a label, which a post may carry too.
    labelled = await storage.scope.get_many(MESSAGES, [message.id for message in view if message.type == "edit"])
    edits = {id for id, row in labelled.items() if row.lane == ANNOTATION_LANE}
    if not edits:
        return view
    summaries = await storage.scope.get_many(SUMMARIES, [message.id for message in view if not message.private])
    return await with_edits(storage.scope, [message for message in view if message.id not in edits], summaries)
