"""The first schema."""

import sqlalchemy as sa
from alembic.operations import Operations

revision = "0001"
down_revision = None

_TYPES: dict[str, sa.types.TypeEngine[int] | sa.types.TypeEngine[str]] = {
    "int": sa.BigInteger(),
    "text": sa.Text().with_variant(sa.Text(collation="C"), "postgresql"),
}


def upgrade(op: Operations, schema: str | None) -> None:
    def table(name: str, key: str, columns: str, *, rowid: bool = False, **indexes: str) -> None:
        """Columns are `name:type`, with `?` if nullable. An index leaves out rows with a null in it."""
        types = dict(column.split(":") for column in f"tenant:text {columns}".split())
        op.create_table(
            f"yoke_{name}",
            *(sa.Column(column, _TYPES[kind.rstrip("?")], nullable="?" in kind) for column, kind in types.items()),
            sa.PrimaryKeyConstraint("tenant", *key.split()),
            schema=schema,
            sqlite_with_rowid=rowid,
        )
        for index, indexed in indexes.items():
            present = [sa.column(column).is_not(None) for column in indexed.split() if "?" in types[column]]
            where = sa.and_(*present) if present else None
            op.create_index(
                f"yoke_{name}_{index}",
                f"yoke_{name}",
                ["tenant", *indexed.split()],
                schema=schema,
                sqlite_where=where,
                postgresql_where=where,
            )

    table("heads", "", "revision:int position:int seq:int pruned:int history:text")
    table("principals", "id", "id:text position:int document:text", rowid=True, in_order="position")
    table(
        "personas",
        "id",
        "id:text position:int principal_id:text platform:text external_id:text? document:text",
        rowid=True,
        in_order="position",
        by_principal="principal_id position",
        by_platform="platform position",
        by_external_id="platform external_id",
    )
    table(
        "chats",
        "id",
        "id:text position:int platform:text external_id:text? document:text",
        rowid=True,
        in_order="position",
        by_platform="platform position",
        by_external_id="platform external_id",
    )
    table(
        "activity",
        "chat_id",
        "chat_id:text active_at:int active_position:int latest_at:int deleting:int run_author:text "
        "run_length:int run_at:int run_position:int",
        in_order="active_at active_position",
    )
    table(
        "participants",
        "id",
        "id:text position:int chat_id:text persona_id:text kind:text left_at:int? wrote_from:int? document:text",
        rowid=True,
        in_order="position",
        by_chat="chat_id position",
        by_persona="persona_id chat_id",
    )
    table(
        "turns",
        "id",
        "id:text position:int chat_id:text sort_at:int participant_id:text? status:text created_at:int "
        "updated_at:int heartbeat_at:int open_heartbeat_at:int? past_prompt:int metadata:text?",
        by_chat="chat_id sort_at position",
        open="open_heartbeat_at position",
    )
    table(
        "messages",
        "id",
        "id:text position:int chat_id:text lane:text sort_at:int author:text turn_id:text? "
        "branch_id:text? late_position:int? prompt_of:text? document:text",
        rowid=True,
        by_lane="chat_id lane sort_at position",
        by_turn="turn_id sort_at position",
        by_branch="chat_id branch_id lane sort_at position",
        late="chat_id late_position",
        prompts="prompt_of sort_at position",
    )
    table(
        "external_ids", "chat_id external_id", "chat_id:text external_id:text author:text action:text message_id:text"
    )
    table(
        "relations",
        "id",
        "id:text position:int chat_id:text kind:text message_id:text target_id:text message_at:int "
        "message_position:int created_at:int",
        by_chat="chat_id position",
        by_message="message_id kind target_id",
        by_target="target_id kind message_at message_position",
    )
    table(
        "reactions", "target_id author emoji", "target_id:text author:text emoji:text changed_at:int message_id:text?"
    )
    table("summaries", "message_id", "message_id:text edit_id:text? replies:int reactions:text")
    table(
        "marks",
        "participant_id sort_at position",
        "participant_id:text sort_at:int position:int chat_id:text covers:int? read_at:int",
        by_chat="chat_id sort_at position participant_id",
    )
    table(
        "runs",
        "chat_id first_at first_position",
        "chat_id:text first_at:int first_position:int author:text last_at:int last_position:int",
        by_author="author last_at last_position",
    )
    table(
        "events",
        "seq",
        "seq:int id:text at:int type:text source_kind:text? source_id:text? correlation:text? "
        "priority:int group_id:text hops:int payload:text rare_type:text? given_id:text? emoji_in:text?",
        by_given_id="given_id",
        by_type="rare_type seq",
        with_emoji="emoji_in seq",
    )
    table("definitions", "name", "name:text cursor:int instances:int shapes:text retiring:int")
    table(
        "instances",
        "id",
        "id:text position:int definition:text status:text participant_id:text? created_at:int "
        "filters:text config:text state:text",
        rowid=True,
        in_order="position",
        by_definition="definition position",
    )
    table(
        "subscriptions",
        "instance_id position",
        "instance_id:text position:int definition:text match:text include_own:int since:int until:int?",
        by_match="definition match position",
        retired="definition until position",
    )
    table(
        "groups",
        "instance_id group_id",
        "instance_id:text group_id:text definition:text due_at:int? lowest_priority:int order_stamp:int leases:text",
        by_due="definition due_at instance_id group_id",
    )
    table(
        "deliveries",
        "instance_id group_id priority seq",
        "instance_id:text group_id:text priority:int seq:int enqueued_at:int not_before:int attempts:int "
        "lost_leases:int has_receipts:int event:text?",
    )
    table(
        "dead_letters", "instance_id seq", "instance_id:text seq:int attempts:int failed_at:int error:text", rowid=True
    )
    table("receipts", "instance_id seq call", "instance_id:text seq:int call:text result:text")
