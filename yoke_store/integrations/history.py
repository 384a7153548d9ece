"""What a framework is given as a participant's history."""

from yoke_store.conversations.timeline import with_edits
from yoke_store.models.limits import MAX_PAGE
from yoke_store.models.messages import Message
from yoke_store.models.pages import ListOptions
from yoke_store.records.schema import ANNOTATION_LANE, MESSAGES, SUMMARIES, private_lane
from yoke_store.stores import StorageBackend
from yoke_store.stores.messages import lane_pager
from yoke_store.stores.transcript import VISIBLE_LANES, open_chat


async def view_documents(storage: StorageBackend, chat_id: str, participant_id: str, n: int) -> list[str]:
    """Return the last `n` messages of an agent's view, undecoded. Raises StorageNotFoundError without the chat."""
    lanes = (*VISIBLE_LANES, private_lane(participant_id))
    documents: list[str] = []
    cursor = None
    while len(documents) < n:
        options = ListOptions(limit=min(n - len(documents), MAX_PAGE), cursor=cursor, latest=True)
        pager = lane_pager(storage.scope, chat_id, lanes, None, options)
        rows, cursor = pager.cut(await storage.scope.read(pager.scans("document")), whole=False)
        documents[:0] = [row[-1] for row in rows]
        if cursor is None:
            break
    if not documents:
        await open_chat(storage.scope, chat_id)
    return documents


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
