SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA frozen_format_1;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE frozen_format_1.yoke_activity (
    tenant text NOT NULL COLLATE pg_catalog."C",
    chat_id text NOT NULL COLLATE pg_catalog."C",
    active_at bigint NOT NULL,
    active_position bigint NOT NULL,
    latest_at bigint NOT NULL,
    deleting bigint NOT NULL,
    run_author text NOT NULL COLLATE pg_catalog."C",
    run_length bigint NOT NULL,
    run_at bigint NOT NULL,
    run_position bigint NOT NULL
);
CREATE TABLE frozen_format_1.yoke_chats (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    platform text NOT NULL COLLATE pg_catalog."C",
    external_id text COLLATE pg_catalog."C",
    document text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_dead_letters (
    tenant text NOT NULL COLLATE pg_catalog."C",
    instance_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    attempts bigint NOT NULL,
    failed_at bigint NOT NULL,
    error text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_definitions (
    tenant text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    cursor bigint NOT NULL,
    instances bigint NOT NULL,
    shapes text NOT NULL COLLATE pg_catalog."C",
    retiring bigint NOT NULL
);
CREATE TABLE frozen_format_1.yoke_deliveries (
    tenant text NOT NULL COLLATE pg_catalog."C",
    instance_id text NOT NULL COLLATE pg_catalog."C",
    group_id text NOT NULL COLLATE pg_catalog."C",
    priority bigint NOT NULL,
    seq bigint NOT NULL,
    enqueued_at bigint NOT NULL,
    not_before bigint NOT NULL,
    attempts bigint NOT NULL,
    lost_leases bigint NOT NULL,
    has_receipts bigint NOT NULL,
    event text COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_events (
    tenant text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    source_kind text COLLATE pg_catalog."C",
    source_id text COLLATE pg_catalog."C",
    correlation text COLLATE pg_catalog."C",
    priority bigint NOT NULL,
    group_id text NOT NULL COLLATE pg_catalog."C",
    hops bigint NOT NULL,
    payload text NOT NULL COLLATE pg_catalog."C",
    rare_type text COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_external_ids (
    tenant text NOT NULL COLLATE pg_catalog."C",
    chat_id text NOT NULL COLLATE pg_catalog."C",
    external_id text NOT NULL COLLATE pg_catalog."C",
    author text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL COLLATE pg_catalog."C",
    message_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_groups (
    tenant text NOT NULL COLLATE pg_catalog."C",
    instance_id text NOT NULL COLLATE pg_catalog."C",
    group_id text NOT NULL COLLATE pg_catalog."C",
    definition text NOT NULL COLLATE pg_catalog."C",
    due_at bigint,
    lowest_priority bigint NOT NULL,
    order_stamp bigint NOT NULL,
    leases text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_heads (
    tenant text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    "position" bigint NOT NULL,
    seq bigint NOT NULL,
    pruned bigint NOT NULL,
    history text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_instances (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    definition text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    participant_id text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    filters text NOT NULL COLLATE pg_catalog."C",
    config text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_marks (
    tenant text NOT NULL COLLATE pg_catalog."C",
    participant_id text NOT NULL COLLATE pg_catalog."C",
    sort_at bigint NOT NULL,
    "position" bigint NOT NULL,
    chat_id text NOT NULL COLLATE pg_catalog."C",
    covers bigint,
    read_at bigint NOT NULL
);
CREATE TABLE frozen_format_1.yoke_messages (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    chat_id text NOT NULL COLLATE pg_catalog."C",
    lane text NOT NULL COLLATE pg_catalog."C",
    sort_at bigint NOT NULL,
    author text NOT NULL COLLATE pg_catalog."C",
    turn_id text COLLATE pg_catalog."C",
    branch_id text COLLATE pg_catalog."C",
    late_position bigint,
    prompt_of text COLLATE pg_catalog."C",
    document text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_participants (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    chat_id text NOT NULL COLLATE pg_catalog."C",
    persona_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    left_at bigint,
    document text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_personas (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    principal_id text NOT NULL COLLATE pg_catalog."C",
    platform text NOT NULL COLLATE pg_catalog."C",
    external_id text COLLATE pg_catalog."C",
    document text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_principals (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    document text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_reactions (
    tenant text NOT NULL COLLATE pg_catalog."C",
    target_id text NOT NULL COLLATE pg_catalog."C",
    author text NOT NULL COLLATE pg_catalog."C",
    emoji text NOT NULL COLLATE pg_catalog."C",
    changed_at bigint NOT NULL,
    message_id text COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_receipts (
    tenant text NOT NULL COLLATE pg_catalog."C",
    instance_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    call text NOT NULL COLLATE pg_catalog."C",
    result text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_relations (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    chat_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    message_id text NOT NULL COLLATE pg_catalog."C",
    target_id text NOT NULL COLLATE pg_catalog."C",
    message_at bigint NOT NULL,
    message_position bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE frozen_format_1.yoke_runs (
    tenant text NOT NULL COLLATE pg_catalog."C",
    chat_id text NOT NULL COLLATE pg_catalog."C",
    first_at bigint NOT NULL,
    first_position bigint NOT NULL,
    author text NOT NULL COLLATE pg_catalog."C",
    last_at bigint NOT NULL,
    last_position bigint NOT NULL
);
CREATE TABLE frozen_format_1.yoke_store_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE frozen_format_1.yoke_subscriptions (
    tenant text NOT NULL COLLATE pg_catalog."C",
    instance_id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    definition text NOT NULL COLLATE pg_catalog."C",
    match text NOT NULL COLLATE pg_catalog."C",
    include_own bigint NOT NULL,
    since bigint NOT NULL,
    until bigint
);
CREATE TABLE frozen_format_1.yoke_summaries (
    tenant text NOT NULL COLLATE pg_catalog."C",
    message_id text NOT NULL COLLATE pg_catalog."C",
    edit_id text COLLATE pg_catalog."C",
    replies bigint NOT NULL,
    reactions text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE frozen_format_1.yoke_turns (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    chat_id text NOT NULL COLLATE pg_catalog."C",
    sort_at bigint NOT NULL,
    participant_id text COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    heartbeat_at bigint NOT NULL,
    open_heartbeat_at bigint,
    past_prompt bigint NOT NULL,
    metadata text COLLATE pg_catalog."C"
);
INSERT INTO frozen_format_1.yoke_activity VALUES
	('acme', '664145cd639847e745f9730244e', 1798888480556544, 59, 1798888480556544, 0, '664145cd7878c7e745f97302451', 34, 1798888480403960, 26),
	('default', '664145ce4e4457e745f973024bf', 1798888481334248, 59, 1798888481334248, 0, '664145ce5270e7e745f973024c2', 34, 1798888481113395, 26);
INSERT INTO frozen_format_1.yoke_chats VALUES
	('acme', '664145cd639847e745f9730244e', 1, 'slack', 'C1', '{"id":"664145cd639847e745f9730244e","createdAt":"2027-01-02T11:14:39.930741Z","updatedAt":"2027-01-02T11:14:39.962349Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}'),
	('default', '664145ce4e4457e745f973024bf', 1, 'slack', 'C1', '{"id":"664145ce4e4457e745f973024bf","createdAt":"2027-01-02T11:14:40.891961Z","updatedAt":"2027-01-02T11:14:40.900173Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
INSERT INTO frozen_format_1.yoke_dead_letters VALUES
	('acme', 'failing', 47, 1, 1798888480770965, '"RuntimeError: no\u0000 good\n\nTraceback (most recent call last):\n  File \"yoke_store/actors/run.py\", line 95, in _run\n    outcome = await self._handle()\n              ^^^^^^^^^^^^^^^^^^^^\n  File \"yoke_store/actors/run.py\", line 147, in _handle\n    await actor.process(Context(actor, sender, definition.turn_heartbeat), event)\n  File \"tests/transfer/everything.py\", line 27, in process\n    raise RuntimeError(\"no\\0 good\")\nRuntimeError: no\u0000 good"'),
	('default', 'failing', 47, 1, 1798888481444451, '"RuntimeError: no\u0000 good\n\nTraceback (most recent call last):\n  File \"yoke_store/actors/run.py\", line 95, in _run\n    outcome = await self._handle()\n              ^^^^^^^^^^^^^^^^^^^^\n  File \"yoke_store/actors/run.py\", line 147, in _handle\n    await actor.process(Context(actor, sender, definition.turn_heartbeat), event)\n  File \"tests/transfer/everything.py\", line 27, in process\n    raise RuntimeError(\"no\\0 good\")\nRuntimeError: no\u0000 good"');
INSERT INTO frozen_format_1.yoke_definitions VALUES
	('acme', 'Failing', 51, 1, '[[-1,[]]]', 0),
	('acme', 'Recorder', 51, 1, '[[4,[]],[5,[]]]', 1),
	('default', 'Failing', 51, 1, '[[-1,[]]]', 0),
	('default', 'Recorder', 51, 1, '[[4,[]],[5,[]]]', 1);
INSERT INTO frozen_format_1.yoke_deliveries VALUES
	('acme', 'recorder', 'default', -1, 51, 1798888480818000, 0, 0, 0, 0, '[51,"664145ce3c61a7e745f973024bc",1798888480818,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made"]'),
	('acme', 'recorder', 'default', 0, 49, 1798888480811000, 0, 0, 0, 0, '[49,"one",1798888480811,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made"]'),
	('acme', 'recorder', 'default', 0, 50, 1798888480816000, 0, 0, 0, 0, NULL),
	('default', 'recorder', 'default', -1, 51, 1798888481476000, 0, 0, 0, 0, '[51,"664145cedd05d7e745f9730252d",1798888481476,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made"]'),
	('default', 'recorder', 'default', 0, 49, 1798888481471000, 0, 0, 0, 0, '[49,"one",1798888481471,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made"]'),
	('default', 'recorder', 'default', 0, 50, 1798888481474000, 0, 0, 0, 0, NULL);
INSERT INTO frozen_format_1.yoke_events VALUES
	('acme', 2, '664145cd8dbcc7e745f97302459', 1798888480092, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cd8be9e7e745f97302458","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 3, '664145cd9c0bf7e745f9730245c', 1798888480124, 'conversation.message.edited', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cd8be9e7e745f97302458","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451","editId":"664145cd9ad677e745f9730245a"}', 'conversation.message.edited'),
	('acme', 4, '664145cda25da7e745f9730245f', 1798888480176, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cd8be9e7e745f97302458","messageType":"message","authorParticipantId":"664145cd829297e745f97302454","emoji":"+1"}', 'conversation.message.reacted'),
	('acme', 5, '664145cda91e87e745f97302462', 1798888480204, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cd8be9e7e745f97302458","messageType":"message","authorParticipantId":"664145cd829297e745f97302454","emoji":"eyes"}', 'conversation.message.reacted'),
	('acme', 6, '664145cdb1f7a7e745f97302463', 1798888480224, 'conversation.message.unreacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cd8be9e7e745f97302458","messageType":"message","authorParticipantId":"664145cd829297e745f97302454","emoji":"eyes"}', 'conversation.message.unreacted'),
	('acme', 7, '664145cdb8a257e745f97302466', 1798888480268, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdb894f7e745f97302464","messageType":"message","authorParticipantId":"664145cd829297e745f97302454","branchId":"side"}', NULL),
	('acme', 8, '664145cdbb2717e745f97302468', 1798888480289, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdbb1f17e745f97302467","messageType":"message","authorParticipantId":"664145cd829297e745f97302454"}', NULL),
	('acme', 9, '664145cdbebe57e745f97302469', 1798888480300, 'conversation.message.redacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdbb1f17e745f97302467","messageType":"message","authorParticipantId":"664145cd829297e745f97302454"}', 'conversation.message.redacted'),
	('acme', 10, '664145cdd44267e745f9730246f', 1798888480392, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdd43c77e745f9730246e","messageType":"message","authorParticipantId":"664145cd84aaf7e745f97302457"}', NULL),
	('acme', 11, '664145cdd72677e745f97302471', 1798888480403, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdd72067e745f97302470","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 12, '664145cdd92c47e745f97302473', 1798888480412, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdd925d7e745f97302472","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 13, '664145cdda7f87e745f97302475', 1798888480417, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdda77b7e745f97302474","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 14, '664145cddd5307e745f97302477', 1798888480429, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cddd4a57e745f97302476","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 15, '664145cddfe097e745f97302479', 1798888480439, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cddfd7c7e745f97302478","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 16, '664145cde020e7e745f9730247b', 1798888480440, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde01dd7e745f9730247a","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 17, '664145cde0ea17e745f9730247d', 1798888480444, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde0e707e745f9730247c","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 18, '664145cde1d8c7e745f9730247f', 1798888480447, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde1d107e745f9730247e","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 19, '664145cde26e77e745f97302481', 1798888480450, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde26b57e745f97302480","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 20, '664145cde43537e745f97302483', 1798888480457, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde430f7e745f97302482","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 21, '664145cde63387e745f97302485', 1798888480465, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde62ec7e745f97302484","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 22, '664145cde72da7e745f97302487', 1798888480469, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde729a7e745f97302486","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 23, '664145cde7b247e745f97302489', 1798888480471, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde7aea7e745f97302488","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 24, '664145cde868b7e745f9730248b', 1798888480474, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde86547e745f9730248a","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 25, '664145cde9adf7e745f9730248d', 1798888480479, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde9a9b7e745f9730248c","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 26, '664145cdea4217e745f9730248f', 1798888480482, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdea3e37e745f9730248e","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 27, '664145cded1357e745f97302491', 1798888480493, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cded0e17e745f97302490","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 28, '664145cdee9947e745f97302493', 1798888480500, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdee9467e745f97302492","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 29, '664145cdef5197e745f97302495', 1798888480503, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdef4e87e745f97302494","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 30, '664145cdf1f3b7e745f97302497', 1798888480513, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf1edc7e745f97302496","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 31, '664145cdf33c57e745f97302499', 1798888480519, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf33807e745f97302498","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 32, '664145cdf45087e745f9730249b', 1798888480523, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf44c67e745f9730249a","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 33, '664145cdf49807e745f9730249d', 1798888480524, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf493d7e745f9730249c","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 34, '664145cdf4cf47e745f9730249f', 1798888480525, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf4cc67e745f9730249e","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 35, '664145cdf51c67e745f973024a1', 1798888480526, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf51937e745f973024a0","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 36, '664145cdf54f07e745f973024a3', 1798888480527, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf54ad7e745f973024a2","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 37, '664145cdf5a227e745f973024a5', 1798888480528, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf59f67e745f973024a4","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 38, '664145cdf60617e745f973024a7', 1798888480530, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf602a7e745f973024a6","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 39, '664145cdf662f7e745f973024a9', 1798888480531, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf66037e745f973024a8","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 40, '664145cdf69ab7e745f973024ab', 1798888480532, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf697f7e745f973024aa","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 41, '664145cdf82a37e745f973024ad', 1798888480539, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf82647e745f973024ac","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 42, '664145cdf8b4c7e745f973024af', 1798888480541, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf8b0d7e745f973024ae","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 43, '664145cdfb3d37e745f973024b1', 1798888480551, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdfb36e7e745f973024b0","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 44, '664145cdfc6527e745f973024b3', 1798888480556, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdfc60d7e745f973024b2","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}', NULL),
	('acme', 45, '664145ce07e177e745f973024b5', 1798888480592, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145cd639847e745f9730244e","messageId":"664145ce07d6c7e745f973024b4","messageType":"message","authorParticipantId":"664145cd829297e745f97302454"}', NULL),
	('acme', 46, '664145ce1b2687e745f973024b6', 1798888480682, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":0}', 'job.made'),
	('acme', 47, '664145ce1ed3e7e745f973024b7', 1798888480697, 'bad.job', 'portal', 'cron', 'c', 0, 'default', 0, '{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}', 'bad.job'),
	('acme', 48, '664145ce2f1997e745f973024ba', 1798888480756, 'trace.left', 'actor', 'failing', 'c', 0, 'default', 1, '{"by":"failing"}', 'trace.left'),
	('acme', 49, 'one', 1798888480811, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":1}', 'job.made'),
	('acme', 50, '664145ce3bf3c7e745f973024bb', 1798888480816, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}', 'job.made'),
	('acme', 51, '664145ce3c61a7e745f973024bc', 1798888480818, 'job.made', NULL, NULL, NULL, -1, 'default', 0, '{"n":3}', 'job.made'),
	('acme', 52, '664145cee8f6e7e745f9730252e', 1798888481525, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":4}', 'job.made'),
	('default', 2, '664145ce59be17e745f973024ca', 1798888480938, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce59b4a7e745f973024c9","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 3, '664145ce5d2d07e745f973024cd', 1798888480952, 'conversation.message.edited', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce59b4a7e745f973024c9","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2","editId":"664145ce5d10a7e745f973024cb"}', 'conversation.message.edited'),
	('default', 4, '664145ce61d6c7e745f973024d0', 1798888480966, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce59b4a7e745f973024c9","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5","emoji":"+1"}', 'conversation.message.reacted'),
	('default', 5, '664145ce64cc17e745f973024d3', 1798888480981, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce59b4a7e745f973024c9","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5","emoji":"eyes"}', 'conversation.message.reacted'),
	('default', 6, '664145ce6aa967e745f973024d4', 1798888481001, 'conversation.message.unreacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce59b4a7e745f973024c9","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5","emoji":"eyes"}', 'conversation.message.unreacted'),
	('default', 7, '664145ce6c03b7e745f973024d7', 1798888481013, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce6bfbb7e745f973024d5","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5","branchId":"side"}', NULL),
	('default', 8, '664145ce6dde77e745f973024d9', 1798888481021, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce6dd677e745f973024d8","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5"}', NULL),
	('default', 9, '664145ce7246c7e745f973024da', 1798888481039, 'conversation.message.redacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce6dd677e745f973024d8","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5"}', 'conversation.message.redacted'),
	('default', 10, '664145ce804807e745f973024e0', 1798888481096, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce8040e7e745f973024df","messageType":"message","authorParticipantId":"664145ce578d17e745f973024c8"}', NULL),
	('default', 11, '664145ce845ab7e745f973024e2', 1798888481113, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce845457e745f973024e1","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 12, '664145ce866807e745f973024e4', 1798888481121, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce8662e7e745f973024e3","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 13, '664145ce86f767e745f973024e6', 1798888481124, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce86f407e745f973024e5","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 14, '664145ce89f3a7e745f973024e8', 1798888481136, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce89eda7e745f973024e7","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 15, '664145ce8b3917e745f973024ea', 1798888481141, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce8b34c7e745f973024e9","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 16, '664145ce8e2337e745f973024ec', 1798888481153, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce8e1e47e745f973024eb","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 17, '664145ce8f4c77e745f973024ee', 1798888481158, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce8f47c7e745f973024ed","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 18, '664145ce9257b7e745f973024f0', 1798888481169, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce921dc7e745f973024ef","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 19, '664145ce92ced7e745f973024f2', 1798888481172, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce92caa7e745f973024f1","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 20, '664145ce937267e745f973024f4', 1798888481175, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce936ec7e745f973024f3","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 21, '664145ce9550d7e745f973024f6', 1798888481182, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce954a77e745f973024f5","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 22, '664145ce9763e7e745f973024f8', 1798888481191, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce975cb7e745f973024f7","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 23, '664145ce988a47e745f973024fa', 1798888481196, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce988607e745f973024f9","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 24, '664145ce9ae187e745f973024fc', 1798888481205, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce9adc77e745f973024fb","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 25, '664145ce9b6697e745f973024fe', 1798888481207, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce9b6327e745f973024fd","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 26, '664145ce9df897e745f97302500', 1798888481218, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce9df247e745f973024ff","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 27, '664145ce9ee527e745f97302502', 1798888481222, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce9ee0c7e745f97302501","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 28, '664145cea27147e745f97302504', 1798888481236, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cea26aa7e745f97302503","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 29, '664145cea43e67e745f97302506', 1798888481244, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cea43897e745f97302505","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 30, '664145cea735d7e745f97302508', 1798888481256, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cea72f27e745f97302507","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 31, '664145cea8a267e745f9730250a', 1798888481262, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cea89cc7e745f97302509","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 32, '664145ceaa7907e745f9730250c', 1798888481269, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceaa7317e745f9730250b","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 33, '664145cead1d67e745f9730250e', 1798888481280, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cead15f7e745f9730250d","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 34, '664145ceaefd27e745f97302510', 1798888481288, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceaef7a7e745f9730250f","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 35, '664145ceb04107e745f97302512', 1798888481293, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb03bf7e745f97302511","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 36, '664145ceb146b7e745f97302514', 1798888481297, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb14297e745f97302513","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 37, '664145ceb30f07e745f97302516', 1798888481304, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb30a67e745f97302515","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 38, '664145ceb40647e745f97302518', 1798888481308, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb401b7e745f97302517","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 39, '664145ceb4d2d7e745f9730251a', 1798888481311, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb4cee7e745f97302519","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 40, '664145ceb515c7e745f9730251c', 1798888481313, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb512d7e745f9730251b","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 41, '664145ceb6bb87e745f9730251e', 1798888481319, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb6b5b7e745f9730251d","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 42, '664145ceb8dc97e745f97302520', 1798888481328, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb8d577e745f9730251f","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 43, '664145ceb9b397e745f97302522', 1798888481331, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb9aef7e745f97302521","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 44, '664145ceba4247e745f97302524', 1798888481334, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceba3f27e745f97302523","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}', NULL),
	('default', 45, '664145cebdb807e745f97302526', 1798888481348, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cebdb0c7e745f97302525","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5"}', NULL),
	('default', 46, '664145cec6e1b7e745f97302527', 1798888481386, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":0}', 'job.made'),
	('default', 47, '664145cec7c507e745f97302528', 1798888481389, 'bad.job', 'portal', 'cron', 'c', 0, 'default', 0, '{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}', 'bad.job'),
	('default', 48, '664145ced2e777e745f9730252b', 1798888481430, 'trace.left', 'actor', 'failing', 'c', 0, 'default', 1, '{"by":"failing"}', 'trace.left'),
	('default', 49, 'one', 1798888481471, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":1}', 'job.made'),
	('default', 50, '664145cedc6467e745f9730252c', 1798888481474, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}', 'job.made'),
	('default', 51, '664145cedd05d7e745f9730252d', 1798888481476, 'job.made', NULL, NULL, NULL, -1, 'default', 0, '{"n":3}', 'job.made'),
	('default', 52, '664145ceed4b07e745f97302530', 1798888481543, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":4}', 'job.made');
INSERT INTO frozen_format_1.yoke_external_ids VALUES
	('acme', '664145cd639847e745f9730244e', 'm1', '664145cd7878c7e745f97302451', 'post', '664145cd8be9e7e745f97302458'),
	('default', '664145ce4e4457e745f973024bf', 'm1', '664145ce5270e7e745f973024c2', 'post', '664145ce59b4a7e745f973024c9');
INSERT INTO frozen_format_1.yoke_groups VALUES
	('acme', 'recorder', 'default', 'Recorder', 68, 0, 67, '[]'),
	('default', 'recorder', 'default', 'Recorder', 68, 0, 67, '[]');
INSERT INTO frozen_format_1.yoke_heads VALUES
	('default', 68898214651277, 70, 52, 1, '3ea99d9c258da71890d4d0991e8e2afbb52f5d574ae03361714c8ad2112f7d30c7bd431110d999c4a7d353360bc5062d957cc69ab48531112158b1ef0b3cdf094693ae31157eb6f9698099838d9b8babb91870d7e9552c76aba91b2d7e075319fe753bacce6d605b3730c2ed10870f8c8f091a718b345707b2f1e268778fdad5b72e1cf92ba2adbda07f02fa48127f4568880235ada56614b928d6c154dd2e836bcfac9121bfdbdf750963c8a031'),
	('acme', 18462220524641, 70, 52, 1, '10ca92189c61e58cbdcdaf773158bc593ef5e43d936ace0d47e721b6d92d3dbd17c01b031bd073afb9a38bd0d11bbab37fc51b846ff78ffedba5327d4e49ff65d0c3a3358a4820993a652756a6ab0941b413f73f37ccfb7236bdf6482729bc25b9292cdd30d5ff4939273809e162f443c89912fc78505567d12c6da771cb05097c92b635082c6083637f4a1c296dd37f14727dba560f7d516755b3e1f8d6da3f96617f27727555f3eec2d90c9d63');
INSERT INTO frozen_format_1.yoke_instances VALUES
	('acme', 'failing', 63, 'Failing', 'active', NULL, 1798888480674895, '[{"type":"bad.job","where":{},"includeOwn":false}]', '{}', '{}'),
	('acme', 'recorder', 61, 'Recorder', 'active', NULL, 1798888480627312, '[{"type":"task.*","where":{},"includeOwn":false}]', '{"mode":"all"}', '{"done":[0]}'),
	('default', 'failing', 63, 'Failing', 'active', NULL, 1798888481374279, '[{"type":"bad.job","where":{},"includeOwn":false}]', '{}', '{}'),
	('default', 'recorder', 61, 'Recorder', 'active', NULL, 1798888481368796, '[{"type":"task.*","where":{},"includeOwn":false}]', '{"mode":"all"}', '{"done":[0]}');
INSERT INTO frozen_format_1.yoke_marks VALUES
	('acme', '664145cd7878c7e745f97302451', 1798888480268119, 18, '664145cd639847e745f9730244e', 59, 1798888480565858),
	('default', '664145ce5270e7e745f973024c2', 1798888481013454, 18, '664145ce4e4457e745f973024bf', 59, 1798888481340957);
INSERT INTO frozen_format_1.yoke_messages VALUES
	('acme', '664145cd8be9e7e745f97302458', 11, '664145cd639847e745f9730244e', '', 1798888480092396, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cd8be9e7e745f97302458","chatId":"664145cd639847e745f9730244e","turnId":"664145cd8be9e7e745f97302458","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T11:14:40.092396Z","createdAt":"2027-01-02T11:14:40.092396Z","updatedAt":"2027-01-02T11:14:40.092396Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}'),
	('acme', '664145cd9ad677e745f9730245a', 12, '664145cd639847e745f9730244e', '+', 1798888480124868, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cd9ad677e745f9730245a","chatId":"664145cd639847e745f9730244e","turnId":"664145cd9ad677e745f9730245a","personaId":"664145cd74f577e745f97302450","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T11:14:40.124868Z","createdAt":"2027-01-02T11:14:40.124868Z","updatedAt":"2027-01-02T11:14:40.124868Z"}'),
	('acme', '664145cda24fc7e745f9730245d', 14, '664145cd639847e745f9730244e', '+', 1798888480176471, '664145cd829297e745f97302454', NULL, NULL, NULL, NULL, '{"id":"664145cda24fc7e745f9730245d","chatId":"664145cd639847e745f9730244e","turnId":"664145cda24fc7e745f9730245d","personaId":"664145cd825387e745f97302453","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T11:14:40.176471Z","createdAt":"2027-01-02T11:14:40.176471Z","updatedAt":"2027-01-02T11:14:40.176471Z"}'),
	('acme', '664145cda910f7e745f97302460', 16, '664145cd639847e745f9730244e', '+', 1798888480204225, '664145cd829297e745f97302454', NULL, NULL, NULL, NULL, '{"id":"664145cda910f7e745f97302460","chatId":"664145cd639847e745f9730244e","turnId":"664145cda910f7e745f97302460","personaId":"664145cd825387e745f97302453","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:14:40.204225Z","createdAt":"2027-01-02T11:14:40.204225Z","updatedAt":"2027-01-02T11:14:40.224374Z"}'),
	('acme', '664145cdb894f7e745f97302464', 18, '664145cd639847e745f9730244e', '', 1798888480268119, '664145cd829297e745f97302454', NULL, 'side', NULL, NULL, '{"id":"664145cdb894f7e745f97302464","chatId":"664145cd639847e745f9730244e","turnId":"664145cdb894f7e745f97302464","personaId":"664145cd825387e745f97302453","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T11:14:40.268119Z","createdAt":"2027-01-02T11:14:40.268119Z","updatedAt":"2027-01-02T11:14:40.268119Z","branchId":"side"}'),
	('acme', '664145cdbb1f17e745f97302467', 20, '664145cd639847e745f9730244e', '', 1798888480289243, '664145cd829297e745f97302454', NULL, NULL, NULL, NULL, '{"id":"664145cdbb1f17e745f97302467","chatId":"664145cd639847e745f9730244e","turnId":"664145cdbb1f17e745f97302467","personaId":"664145cd825387e745f97302453","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:14:40.289243Z","createdAt":"2027-01-02T11:14:40.289243Z","updatedAt":"2027-01-02T11:14:40.300250Z"}'),
	('acme', '664145cdcb8fb7e745f9730246b', 22, '664145cd639847e745f9730244e', '@664145cd84aaf7e745f97302457', 1798888480349932, '664145cd84aaf7e745f97302457', '664145cdc25577e745f9730246a', NULL, NULL, '664145cd84aaf7e745f97302457', '{"id":"664145cdcb8fb7e745f9730246b","turnId":"664145cdc25577e745f9730246a","personaId":"664145cd8463a7e745f97302456","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T11:14:40.349932Z","createdAt":"2027-01-02T11:14:40.349932Z","updatedAt":"2027-01-02T11:14:40.349932Z"}'),
	('acme', '664145cdcd4f57e745f9730246c', 23, '664145cd639847e745f9730244e', '@664145cd84aaf7e745f97302457', 1798888480363741, '664145cd84aaf7e745f97302457', '664145cdc25577e745f9730246a', NULL, NULL, NULL, '{"id":"664145cdcd4f57e745f9730246c","turnId":"664145cdc25577e745f9730246a","personaId":"664145cd8463a7e745f97302456","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T11:14:40.363741Z","createdAt":"2027-01-02T11:14:40.363741Z","updatedAt":"2027-01-02T11:14:40.363741Z"}'),
	('acme', '664145cdd186a7e745f9730246d', 24, '664145cd639847e745f9730244e', '@664145cd84aaf7e745f97302457', 1798888480381012, '664145cd84aaf7e745f97302457', '664145cdc25577e745f9730246a', NULL, NULL, NULL, '{"id":"664145cdd186a7e745f9730246d","turnId":"664145cdc25577e745f9730246a","personaId":"664145cd8463a7e745f97302456","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T11:14:40.381012Z","createdAt":"2027-01-02T11:14:40.381012Z","updatedAt":"2027-01-02T11:14:40.381012Z"}'),
	('acme', '664145cdd43c77e745f9730246e', 25, '664145cd639847e745f9730244e', '', 1798888480392112, '664145cd84aaf7e745f97302457', '664145cdc25577e745f9730246a', NULL, NULL, NULL, '{"id":"664145cdd43c77e745f9730246e","chatId":"664145cd639847e745f9730244e","turnId":"664145cdc25577e745f9730246a","personaId":"664145cd8463a7e745f97302456","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T11:14:40.392112Z","createdAt":"2027-01-02T11:14:40.392112Z","updatedAt":"2027-01-02T11:14:40.392112Z"}'),
	('acme', '664145cdd72067e745f97302470', 26, '664145cd639847e745f9730244e', '', 1798888480403960, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdd72067e745f97302470","chatId":"664145cd639847e745f9730244e","turnId":"664145cdd72067e745f97302470","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T11:14:40.403960Z","createdAt":"2027-01-02T11:14:40.403960Z","updatedAt":"2027-01-02T11:14:40.403960Z"}'),
	('acme', '664145cdd925d7e745f97302472', 27, '664145cd639847e745f9730244e', '', 1798888480412235, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdd925d7e745f97302472","chatId":"664145cd639847e745f9730244e","turnId":"664145cdd925d7e745f97302472","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T11:14:40.412235Z","createdAt":"2027-01-02T11:14:40.412235Z","updatedAt":"2027-01-02T11:14:40.412235Z"}'),
	('acme', '664145cdda77b7e745f97302474', 28, '664145cd639847e745f9730244e', '', 1798888480417600, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdda77b7e745f97302474","chatId":"664145cd639847e745f9730244e","turnId":"664145cdda77b7e745f97302474","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T11:14:40.417600Z","createdAt":"2027-01-02T11:14:40.417600Z","updatedAt":"2027-01-02T11:14:40.417600Z"}'),
	('acme', '664145cddd4a57e745f97302476', 29, '664145cd639847e745f9730244e', '', 1798888480429201, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cddd4a57e745f97302476","chatId":"664145cd639847e745f9730244e","turnId":"664145cddd4a57e745f97302476","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T11:14:40.429201Z","createdAt":"2027-01-02T11:14:40.429201Z","updatedAt":"2027-01-02T11:14:40.429201Z"}'),
	('acme', '664145cddfd7c7e745f97302478', 30, '664145cd639847e745f9730244e', '', 1798888480439658, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cddfd7c7e745f97302478","chatId":"664145cd639847e745f9730244e","turnId":"664145cddfd7c7e745f97302478","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T11:14:40.439658Z","createdAt":"2027-01-02T11:14:40.439658Z","updatedAt":"2027-01-02T11:14:40.439658Z"}'),
	('acme', '664145cde01dd7e745f9730247a', 31, '664145cd639847e745f9730244e', '', 1798888480440787, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cde01dd7e745f9730247a","chatId":"664145cd639847e745f9730244e","turnId":"664145cde01dd7e745f9730247a","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T11:14:40.440787Z","createdAt":"2027-01-02T11:14:40.440787Z","updatedAt":"2027-01-02T11:14:40.440787Z"}'),
	('acme', '664145cde0e707e745f9730247c', 32, '664145cd639847e745f9730244e', '', 1798888480444006, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cde0e707e745f9730247c","chatId":"664145cd639847e745f9730244e","turnId":"664145cde0e707e745f9730247c","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T11:14:40.444006Z","createdAt":"2027-01-02T11:14:40.444006Z","updatedAt":"2027-01-02T11:14:40.444006Z"}'),
	('acme', '664145cde1d107e745f9730247e', 33, '664145cd639847e745f9730244e', '', 1798888480447750, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cde1d107e745f9730247e","chatId":"664145cd639847e745f9730244e","turnId":"664145cde1d107e745f9730247e","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T11:14:40.447750Z","createdAt":"2027-01-02T11:14:40.447750Z","updatedAt":"2027-01-02T11:14:40.447750Z"}'),
	('acme', '664145cde26b57e745f97302480', 34, '664145cd639847e745f9730244e', '', 1798888480450219, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cde26b57e745f97302480","chatId":"664145cd639847e745f9730244e","turnId":"664145cde26b57e745f97302480","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T11:14:40.450219Z","createdAt":"2027-01-02T11:14:40.450219Z","updatedAt":"2027-01-02T11:14:40.450219Z"}'),
	('acme', '664145cde430f7e745f97302482', 35, '664145cd639847e745f9730244e', '', 1798888480457473, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cde430f7e745f97302482","chatId":"664145cd639847e745f9730244e","turnId":"664145cde430f7e745f97302482","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T11:14:40.457473Z","createdAt":"2027-01-02T11:14:40.457473Z","updatedAt":"2027-01-02T11:14:40.457473Z"}'),
	('acme', '664145cde62ec7e745f97302484', 36, '664145cd639847e745f9730244e', '', 1798888480465629, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cde62ec7e745f97302484","chatId":"664145cd639847e745f9730244e","turnId":"664145cde62ec7e745f97302484","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T11:14:40.465629Z","createdAt":"2027-01-02T11:14:40.465629Z","updatedAt":"2027-01-02T11:14:40.465629Z"}'),
	('acme', '664145cde729a7e745f97302486', 37, '664145cd639847e745f9730244e', '', 1798888480469644, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cde729a7e745f97302486","chatId":"664145cd639847e745f9730244e","turnId":"664145cde729a7e745f97302486","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T11:14:40.469644Z","createdAt":"2027-01-02T11:14:40.469644Z","updatedAt":"2027-01-02T11:14:40.469644Z"}'),
	('acme', '664145cde7aea7e745f97302488', 38, '664145cd639847e745f9730244e', '', 1798888480471774, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cde7aea7e745f97302488","chatId":"664145cd639847e745f9730244e","turnId":"664145cde7aea7e745f97302488","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T11:14:40.471774Z","createdAt":"2027-01-02T11:14:40.471774Z","updatedAt":"2027-01-02T11:14:40.471774Z"}'),
	('acme', '664145cde86547e745f9730248a', 39, '664145cd639847e745f9730244e', '', 1798888480474696, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cde86547e745f9730248a","chatId":"664145cd639847e745f9730244e","turnId":"664145cde86547e745f9730248a","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T11:14:40.474696Z","createdAt":"2027-01-02T11:14:40.474696Z","updatedAt":"2027-01-02T11:14:40.474696Z"}'),
	('acme', '664145cde9a9b7e745f9730248c', 40, '664145cd639847e745f9730244e', '', 1798888480479875, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cde9a9b7e745f9730248c","chatId":"664145cd639847e745f9730244e","turnId":"664145cde9a9b7e745f9730248c","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T11:14:40.479875Z","createdAt":"2027-01-02T11:14:40.479875Z","updatedAt":"2027-01-02T11:14:40.479875Z"}'),
	('acme', '664145cdea3e37e745f9730248e', 41, '664145cd639847e745f9730244e', '', 1798888480482261, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdea3e37e745f9730248e","chatId":"664145cd639847e745f9730244e","turnId":"664145cdea3e37e745f9730248e","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T11:14:40.482261Z","createdAt":"2027-01-02T11:14:40.482261Z","updatedAt":"2027-01-02T11:14:40.482261Z"}'),
	('acme', '664145cded0e17e745f97302490', 42, '664145cd639847e745f9730244e', '', 1798888480493775, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cded0e17e745f97302490","chatId":"664145cd639847e745f9730244e","turnId":"664145cded0e17e745f97302490","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T11:14:40.493775Z","createdAt":"2027-01-02T11:14:40.493775Z","updatedAt":"2027-01-02T11:14:40.493775Z"}'),
	('acme', '664145cdee9467e745f97302492', 43, '664145cd639847e745f9730244e', '', 1798888480500023, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdee9467e745f97302492","chatId":"664145cd639847e745f9730244e","turnId":"664145cdee9467e745f97302492","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T11:14:40.500023Z","createdAt":"2027-01-02T11:14:40.500023Z","updatedAt":"2027-01-02T11:14:40.500023Z"}'),
	('acme', '664145cdef4e87e745f97302494', 44, '664145cd639847e745f9730244e', '', 1798888480503006, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdef4e87e745f97302494","chatId":"664145cd639847e745f9730244e","turnId":"664145cdef4e87e745f97302494","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T11:14:40.503006Z","createdAt":"2027-01-02T11:14:40.503006Z","updatedAt":"2027-01-02T11:14:40.503006Z"}'),
	('acme', '664145cdf1edc7e745f97302496', 45, '664145cd639847e745f9730244e', '', 1798888480513740, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf1edc7e745f97302496","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf1edc7e745f97302496","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T11:14:40.513740Z","createdAt":"2027-01-02T11:14:40.513740Z","updatedAt":"2027-01-02T11:14:40.513740Z"}'),
	('acme', '664145cdf33807e745f97302498', 46, '664145cd639847e745f9730244e', '', 1798888480519026, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf33807e745f97302498","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf33807e745f97302498","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T11:14:40.519026Z","createdAt":"2027-01-02T11:14:40.519026Z","updatedAt":"2027-01-02T11:14:40.519026Z"}'),
	('acme', '664145cdf44c67e745f9730249a', 47, '664145cd639847e745f9730244e', '', 1798888480523449, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf44c67e745f9730249a","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf44c67e745f9730249a","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T11:14:40.523449Z","createdAt":"2027-01-02T11:14:40.523449Z","updatedAt":"2027-01-02T11:14:40.523449Z"}'),
	('acme', '664145cdf493d7e745f9730249c', 48, '664145cd639847e745f9730244e', '', 1798888480524595, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf493d7e745f9730249c","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf493d7e745f9730249c","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T11:14:40.524595Z","createdAt":"2027-01-02T11:14:40.524595Z","updatedAt":"2027-01-02T11:14:40.524595Z"}'),
	('acme', '664145cdf4cc67e745f9730249e', 49, '664145cd639847e745f9730244e', '', 1798888480525501, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf4cc67e745f9730249e","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf4cc67e745f9730249e","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T11:14:40.525501Z","createdAt":"2027-01-02T11:14:40.525501Z","updatedAt":"2027-01-02T11:14:40.525501Z"}'),
	('acme', '664145cdf51937e745f973024a0', 50, '664145cd639847e745f9730244e', '', 1798888480526727, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf51937e745f973024a0","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf51937e745f973024a0","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T11:14:40.526727Z","createdAt":"2027-01-02T11:14:40.526727Z","updatedAt":"2027-01-02T11:14:40.526727Z"}'),
	('acme', '664145cdf54ad7e745f973024a2', 51, '664145cd639847e745f9730244e', '', 1798888480527524, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf54ad7e745f973024a2","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf54ad7e745f973024a2","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T11:14:40.527524Z","createdAt":"2027-01-02T11:14:40.527524Z","updatedAt":"2027-01-02T11:14:40.527524Z"}'),
	('acme', '664145cdf59f67e745f973024a4', 52, '664145cd639847e745f9730244e', '', 1798888480528877, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf59f67e745f973024a4","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf59f67e745f973024a4","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T11:14:40.528877Z","createdAt":"2027-01-02T11:14:40.528877Z","updatedAt":"2027-01-02T11:14:40.528877Z"}'),
	('acme', '664145cdf602a7e745f973024a6', 53, '664145cd639847e745f9730244e', '', 1798888480530465, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf602a7e745f973024a6","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf602a7e745f973024a6","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T11:14:40.530465Z","createdAt":"2027-01-02T11:14:40.530465Z","updatedAt":"2027-01-02T11:14:40.530465Z"}'),
	('acme', '664145cdf66037e745f973024a8', 54, '664145cd639847e745f9730244e', '', 1798888480531962, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf66037e745f973024a8","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf66037e745f973024a8","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T11:14:40.531962Z","createdAt":"2027-01-02T11:14:40.531962Z","updatedAt":"2027-01-02T11:14:40.531962Z"}'),
	('acme', '664145cdf697f7e745f973024aa', 55, '664145cd639847e745f9730244e', '', 1798888480532854, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf697f7e745f973024aa","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf697f7e745f973024aa","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T11:14:40.532854Z","createdAt":"2027-01-02T11:14:40.532854Z","updatedAt":"2027-01-02T11:14:40.532854Z"}'),
	('acme', '664145cdf82647e745f973024ac', 56, '664145cd639847e745f9730244e', '', 1798888480539224, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf82647e745f973024ac","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf82647e745f973024ac","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T11:14:40.539224Z","createdAt":"2027-01-02T11:14:40.539224Z","updatedAt":"2027-01-02T11:14:40.539224Z"}'),
	('acme', '664145cdf8b0d7e745f973024ae', 57, '664145cd639847e745f9730244e', '', 1798888480541443, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdf8b0d7e745f973024ae","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf8b0d7e745f973024ae","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T11:14:40.541443Z","createdAt":"2027-01-02T11:14:40.541443Z","updatedAt":"2027-01-02T11:14:40.541443Z"}'),
	('acme', '664145cdfb36e7e745f973024b0', 58, '664145cd639847e745f9730244e', '', 1798888480551774, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdfb36e7e745f973024b0","chatId":"664145cd639847e745f9730244e","turnId":"664145cdfb36e7e745f973024b0","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T11:14:40.551774Z","createdAt":"2027-01-02T11:14:40.551774Z","updatedAt":"2027-01-02T11:14:40.551774Z"}'),
	('acme', '664145cdfc60d7e745f973024b2', 59, '664145cd639847e745f9730244e', '', 1798888480556544, '664145cd7878c7e745f97302451', NULL, NULL, NULL, NULL, '{"id":"664145cdfc60d7e745f973024b2","chatId":"664145cd639847e745f9730244e","turnId":"664145cdfc60d7e745f973024b2","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T11:14:40.556544Z","createdAt":"2027-01-02T11:14:40.556544Z","updatedAt":"2027-01-02T11:14:40.556544Z"}'),
	('acme', '664145ce07d6c7e745f973024b4', 60, '664145cd639847e745f9730244e', '', 1577836800000000, '664145cd829297e745f97302454', NULL, NULL, 60, NULL, '{"id":"664145ce07d6c7e745f973024b4","chatId":"664145cd639847e745f9730244e","turnId":"664145ce07d6c7e745f973024b4","personaId":"664145cd825387e745f97302453","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T11:14:40.592606Z","updatedAt":"2027-01-02T11:14:40.592606Z"}'),
	('default', '664145ce59b4a7e745f973024c9', 11, '664145ce4e4457e745f973024bf', '', 1798888480938547, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce59b4a7e745f973024c9","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce59b4a7e745f973024c9","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T11:14:40.938547Z","createdAt":"2027-01-02T11:14:40.938547Z","updatedAt":"2027-01-02T11:14:40.938547Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}'),
	('default', '664145ce5d10a7e745f973024cb', 12, '664145ce4e4457e745f973024bf', '+', 1798888480952167, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce5d10a7e745f973024cb","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce5d10a7e745f973024cb","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T11:14:40.952167Z","createdAt":"2027-01-02T11:14:40.952167Z","updatedAt":"2027-01-02T11:14:40.952167Z"}'),
	('default', '664145ce61cac7e745f973024ce', 14, '664145ce4e4457e745f973024bf', '+', 1798888480966077, '664145ce550db7e745f973024c5', NULL, NULL, NULL, NULL, '{"id":"664145ce61cac7e745f973024ce","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce61cac7e745f973024ce","personaId":"664145ce546657e745f973024c4","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T11:14:40.966077Z","createdAt":"2027-01-02T11:14:40.966077Z","updatedAt":"2027-01-02T11:14:40.966077Z"}'),
	('default', '664145ce64c187e745f973024d1', 16, '664145ce4e4457e745f973024bf', '+', 1798888480981489, '664145ce550db7e745f973024c5', NULL, NULL, NULL, NULL, '{"id":"664145ce64c187e745f973024d1","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce64c187e745f973024d1","personaId":"664145ce546657e745f973024c4","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:14:40.981489Z","createdAt":"2027-01-02T11:14:40.981489Z","updatedAt":"2027-01-02T11:14:41.001513Z"}'),
	('default', '664145ce6bfbb7e745f973024d5', 18, '664145ce4e4457e745f973024bf', '', 1798888481013454, '664145ce550db7e745f973024c5', NULL, 'side', NULL, NULL, '{"id":"664145ce6bfbb7e745f973024d5","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce6bfbb7e745f973024d5","personaId":"664145ce546657e745f973024c4","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T11:14:41.013454Z","createdAt":"2027-01-02T11:14:41.013454Z","updatedAt":"2027-01-02T11:14:41.013454Z","branchId":"side"}'),
	('default', '664145ce6dd677e745f973024d8', 20, '664145ce4e4457e745f973024bf', '', 1798888481021271, '664145ce550db7e745f973024c5', NULL, NULL, NULL, NULL, '{"id":"664145ce6dd677e745f973024d8","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce6dd677e745f973024d8","personaId":"664145ce546657e745f973024c4","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:14:41.021271Z","createdAt":"2027-01-02T11:14:41.021271Z","updatedAt":"2027-01-02T11:14:41.039060Z"}'),
	('default', '664145ce77ea37e745f973024dc', 22, '664145ce4e4457e745f973024bf', '@664145ce578d17e745f973024c8', 1798888481062326, '664145ce578d17e745f973024c8', '664145ce74f917e745f973024db', NULL, NULL, '664145ce578d17e745f973024c8', '{"id":"664145ce77ea37e745f973024dc","turnId":"664145ce74f917e745f973024db","personaId":"664145ce577fb7e745f973024c7","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T11:14:41.062326Z","createdAt":"2027-01-02T11:14:41.062326Z","updatedAt":"2027-01-02T11:14:41.062326Z"}'),
	('default', '664145ce7a4f37e745f973024dd', 23, '664145ce4e4457e745f973024bf', '@664145ce578d17e745f973024c8', 1798888481072349, '664145ce578d17e745f973024c8', '664145ce74f917e745f973024db', NULL, NULL, NULL, '{"id":"664145ce7a4f37e745f973024dd","turnId":"664145ce74f917e745f973024db","personaId":"664145ce577fb7e745f973024c7","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T11:14:41.072349Z","createdAt":"2027-01-02T11:14:41.072349Z","updatedAt":"2027-01-02T11:14:41.072349Z"}'),
	('default', '664145ce7dce57e745f973024de', 24, '664145ce4e4457e745f973024bf', '@664145ce578d17e745f973024c8', 1798888481086667, '664145ce578d17e745f973024c8', '664145ce74f917e745f973024db', NULL, NULL, NULL, '{"id":"664145ce7dce57e745f973024de","turnId":"664145ce74f917e745f973024db","personaId":"664145ce577fb7e745f973024c7","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T11:14:41.086667Z","createdAt":"2027-01-02T11:14:41.086667Z","updatedAt":"2027-01-02T11:14:41.086667Z"}'),
	('default', '664145ce8040e7e745f973024df', 25, '664145ce4e4457e745f973024bf', '', 1798888481096694, '664145ce578d17e745f973024c8', '664145ce74f917e745f973024db', NULL, NULL, NULL, '{"id":"664145ce8040e7e745f973024df","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce74f917e745f973024db","personaId":"664145ce577fb7e745f973024c7","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T11:14:41.096694Z","createdAt":"2027-01-02T11:14:41.096694Z","updatedAt":"2027-01-02T11:14:41.096694Z"}'),
	('default', '664145ce845457e745f973024e1', 26, '664145ce4e4457e745f973024bf', '', 1798888481113395, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce845457e745f973024e1","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce845457e745f973024e1","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T11:14:41.113395Z","createdAt":"2027-01-02T11:14:41.113395Z","updatedAt":"2027-01-02T11:14:41.113395Z"}'),
	('default', '664145ce8662e7e745f973024e3', 27, '664145ce4e4457e745f973024bf', '', 1798888481121823, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce8662e7e745f973024e3","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce8662e7e745f973024e3","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T11:14:41.121823Z","createdAt":"2027-01-02T11:14:41.121823Z","updatedAt":"2027-01-02T11:14:41.121823Z"}'),
	('default', '664145ce86f407e745f973024e5', 28, '664145ce4e4457e745f973024bf', '', 1798888481124149, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce86f407e745f973024e5","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce86f407e745f973024e5","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T11:14:41.124149Z","createdAt":"2027-01-02T11:14:41.124149Z","updatedAt":"2027-01-02T11:14:41.124149Z"}'),
	('default', '664145ce89eda7e745f973024e7', 29, '664145ce4e4457e745f973024bf', '', 1798888481136329, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce89eda7e745f973024e7","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce89eda7e745f973024e7","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T11:14:41.136329Z","createdAt":"2027-01-02T11:14:41.136329Z","updatedAt":"2027-01-02T11:14:41.136329Z"}'),
	('default', '664145ce8b34c7e745f973024e9', 30, '664145ce4e4457e745f973024bf', '', 1798888481141567, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce8b34c7e745f973024e9","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce8b34c7e745f973024e9","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T11:14:41.141567Z","createdAt":"2027-01-02T11:14:41.141567Z","updatedAt":"2027-01-02T11:14:41.141567Z"}'),
	('default', '664145ce8e1e47e745f973024eb', 31, '664145ce4e4457e745f973024bf', '', 1798888481153492, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce8e1e47e745f973024eb","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce8e1e47e745f973024eb","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T11:14:41.153492Z","createdAt":"2027-01-02T11:14:41.153492Z","updatedAt":"2027-01-02T11:14:41.153492Z"}'),
	('default', '664145ce8f47c7e745f973024ed', 32, '664145ce4e4457e745f973024bf', '', 1798888481158254, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce8f47c7e745f973024ed","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce8f47c7e745f973024ed","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T11:14:41.158254Z","createdAt":"2027-01-02T11:14:41.158254Z","updatedAt":"2027-01-02T11:14:41.158254Z"}'),
	('default', '664145ce921dc7e745f973024ef', 33, '664145ce4e4457e745f973024bf', '', 1798888481169865, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce921dc7e745f973024ef","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce921dc7e745f973024ef","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T11:14:41.169865Z","createdAt":"2027-01-02T11:14:41.169865Z","updatedAt":"2027-01-02T11:14:41.169865Z"}'),
	('default', '664145ce92caa7e745f973024f1', 34, '664145ce4e4457e745f973024bf', '', 1798888481172623, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce92caa7e745f973024f1","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce92caa7e745f973024f1","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T11:14:41.172623Z","createdAt":"2027-01-02T11:14:41.172623Z","updatedAt":"2027-01-02T11:14:41.172623Z"}'),
	('default', '664145ce936ec7e745f973024f3', 35, '664145ce4e4457e745f973024bf', '', 1798888481175264, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce936ec7e745f973024f3","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce936ec7e745f973024f3","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T11:14:41.175264Z","createdAt":"2027-01-02T11:14:41.175264Z","updatedAt":"2027-01-02T11:14:41.175264Z"}'),
	('default', '664145ce954a77e745f973024f5', 36, '664145ce4e4457e745f973024bf', '', 1798888481182869, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce954a77e745f973024f5","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce954a77e745f973024f5","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T11:14:41.182869Z","createdAt":"2027-01-02T11:14:41.182869Z","updatedAt":"2027-01-02T11:14:41.182869Z"}'),
	('default', '664145ce975cb7e745f973024f7', 37, '664145ce4e4457e745f973024bf', '', 1798888481191354, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce975cb7e745f973024f7","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce975cb7e745f973024f7","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T11:14:41.191354Z","createdAt":"2027-01-02T11:14:41.191354Z","updatedAt":"2027-01-02T11:14:41.191354Z"}'),
	('default', '664145ce988607e745f973024f9', 38, '664145ce4e4457e745f973024bf', '', 1798888481196115, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce988607e745f973024f9","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce988607e745f973024f9","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T11:14:41.196115Z","createdAt":"2027-01-02T11:14:41.196115Z","updatedAt":"2027-01-02T11:14:41.196115Z"}'),
	('default', '664145ce9adc77e745f973024fb', 39, '664145ce4e4457e745f973024bf', '', 1798888481205687, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce9adc77e745f973024fb","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce9adc77e745f973024fb","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T11:14:41.205687Z","createdAt":"2027-01-02T11:14:41.205687Z","updatedAt":"2027-01-02T11:14:41.205687Z"}'),
	('default', '664145ce9b6327e745f973024fd', 40, '664145ce4e4457e745f973024bf', '', 1798888481207847, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce9b6327e745f973024fd","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce9b6327e745f973024fd","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T11:14:41.207847Z","createdAt":"2027-01-02T11:14:41.207847Z","updatedAt":"2027-01-02T11:14:41.207847Z"}'),
	('default', '664145ce9df247e745f973024ff', 41, '664145ce4e4457e745f973024bf', '', 1798888481218324, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce9df247e745f973024ff","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce9df247e745f973024ff","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T11:14:41.218324Z","createdAt":"2027-01-02T11:14:41.218324Z","updatedAt":"2027-01-02T11:14:41.218324Z"}'),
	('default', '664145ce9ee0c7e745f97302501', 42, '664145ce4e4457e745f973024bf', '', 1798888481222143, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ce9ee0c7e745f97302501","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce9ee0c7e745f97302501","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T11:14:41.222143Z","createdAt":"2027-01-02T11:14:41.222143Z","updatedAt":"2027-01-02T11:14:41.222143Z"}'),
	('default', '664145cea26aa7e745f97302503', 43, '664145ce4e4457e745f973024bf', '', 1798888481236632, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145cea26aa7e745f97302503","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cea26aa7e745f97302503","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T11:14:41.236632Z","createdAt":"2027-01-02T11:14:41.236632Z","updatedAt":"2027-01-02T11:14:41.236632Z"}'),
	('default', '664145cea43897e745f97302505', 44, '664145ce4e4457e745f973024bf', '', 1798888481244023, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145cea43897e745f97302505","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cea43897e745f97302505","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T11:14:41.244023Z","createdAt":"2027-01-02T11:14:41.244023Z","updatedAt":"2027-01-02T11:14:41.244023Z"}'),
	('default', '664145cea72f27e745f97302507', 45, '664145ce4e4457e745f973024bf', '', 1798888481256160, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145cea72f27e745f97302507","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cea72f27e745f97302507","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T11:14:41.256160Z","createdAt":"2027-01-02T11:14:41.256160Z","updatedAt":"2027-01-02T11:14:41.256160Z"}'),
	('default', '664145cea89cc7e745f97302509', 46, '664145ce4e4457e745f973024bf', '', 1798888481262012, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145cea89cc7e745f97302509","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cea89cc7e745f97302509","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T11:14:41.262012Z","createdAt":"2027-01-02T11:14:41.262012Z","updatedAt":"2027-01-02T11:14:41.262012Z"}'),
	('default', '664145ceaa7317e745f9730250b', 47, '664145ce4e4457e745f973024bf', '', 1798888481269537, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceaa7317e745f9730250b","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceaa7317e745f9730250b","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T11:14:41.269537Z","createdAt":"2027-01-02T11:14:41.269537Z","updatedAt":"2027-01-02T11:14:41.269537Z"}'),
	('default', '664145cead15f7e745f9730250d', 48, '664145ce4e4457e745f973024bf', '', 1798888481280334, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145cead15f7e745f9730250d","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cead15f7e745f9730250d","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T11:14:41.280334Z","createdAt":"2027-01-02T11:14:41.280334Z","updatedAt":"2027-01-02T11:14:41.280334Z"}'),
	('default', '664145ceaef7a7e745f9730250f', 49, '664145ce4e4457e745f973024bf', '', 1798888481288043, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceaef7a7e745f9730250f","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceaef7a7e745f9730250f","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T11:14:41.288043Z","createdAt":"2027-01-02T11:14:41.288043Z","updatedAt":"2027-01-02T11:14:41.288043Z"}'),
	('default', '664145ceb03bf7e745f97302511', 50, '664145ce4e4457e745f973024bf', '', 1798888481293233, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceb03bf7e745f97302511","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb03bf7e745f97302511","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T11:14:41.293233Z","createdAt":"2027-01-02T11:14:41.293233Z","updatedAt":"2027-01-02T11:14:41.293233Z"}'),
	('default', '664145ceb14297e745f97302513', 51, '664145ce4e4457e745f973024bf', '', 1798888481297434, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceb14297e745f97302513","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb14297e745f97302513","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T11:14:41.297434Z","createdAt":"2027-01-02T11:14:41.297434Z","updatedAt":"2027-01-02T11:14:41.297434Z"}'),
	('default', '664145ceb30a67e745f97302515', 52, '664145ce4e4457e745f973024bf', '', 1798888481304729, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceb30a67e745f97302515","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb30a67e745f97302515","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T11:14:41.304729Z","createdAt":"2027-01-02T11:14:41.304729Z","updatedAt":"2027-01-02T11:14:41.304729Z"}'),
	('default', '664145ceb401b7e745f97302517', 53, '664145ce4e4457e745f973024bf', '', 1798888481308686, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceb401b7e745f97302517","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb401b7e745f97302517","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T11:14:41.308686Z","createdAt":"2027-01-02T11:14:41.308686Z","updatedAt":"2027-01-02T11:14:41.308686Z"}'),
	('default', '664145ceb4cee7e745f97302519', 54, '664145ce4e4457e745f973024bf', '', 1798888481311970, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceb4cee7e745f97302519","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb4cee7e745f97302519","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T11:14:41.311970Z","createdAt":"2027-01-02T11:14:41.311970Z","updatedAt":"2027-01-02T11:14:41.311970Z"}'),
	('default', '664145ceb512d7e745f9730251b', 55, '664145ce4e4457e745f973024bf', '', 1798888481313059, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceb512d7e745f9730251b","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb512d7e745f9730251b","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T11:14:41.313059Z","createdAt":"2027-01-02T11:14:41.313059Z","updatedAt":"2027-01-02T11:14:41.313059Z"}'),
	('default', '664145ceb6b5b7e745f9730251d', 56, '664145ce4e4457e745f973024bf', '', 1798888481319753, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceb6b5b7e745f9730251d","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb6b5b7e745f9730251d","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T11:14:41.319753Z","createdAt":"2027-01-02T11:14:41.319753Z","updatedAt":"2027-01-02T11:14:41.319753Z"}'),
	('default', '664145ceb8d577e745f9730251f', 57, '664145ce4e4457e745f973024bf', '', 1798888481328452, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceb8d577e745f9730251f","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb8d577e745f9730251f","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T11:14:41.328452Z","createdAt":"2027-01-02T11:14:41.328452Z","updatedAt":"2027-01-02T11:14:41.328452Z"}'),
	('default', '664145ceb9aef7e745f97302521', 58, '664145ce4e4457e745f973024bf', '', 1798888481331937, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceb9aef7e745f97302521","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb9aef7e745f97302521","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T11:14:41.331937Z","createdAt":"2027-01-02T11:14:41.331937Z","updatedAt":"2027-01-02T11:14:41.331937Z"}'),
	('default', '664145ceba3f27e745f97302523', 59, '664145ce4e4457e745f973024bf', '', 1798888481334248, '664145ce5270e7e745f973024c2', NULL, NULL, NULL, NULL, '{"id":"664145ceba3f27e745f97302523","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceba3f27e745f97302523","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T11:14:41.334248Z","createdAt":"2027-01-02T11:14:41.334248Z","updatedAt":"2027-01-02T11:14:41.334248Z"}'),
	('default', '664145cebdb0c7e745f97302525', 60, '664145ce4e4457e745f973024bf', '', 1577836800000000, '664145ce550db7e745f973024c5', NULL, NULL, 60, NULL, '{"id":"664145cebdb0c7e745f97302525","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cebdb0c7e745f97302525","personaId":"664145ce546657e745f973024c4","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T11:14:41.348210Z","updatedAt":"2027-01-02T11:14:41.348210Z"}');
INSERT INTO frozen_format_1.yoke_participants VALUES
	('acme', '664145cd7878c7e745f97302451', 4, '664145cd639847e745f9730244e', '664145cd74f577e745f97302450', 'human', NULL, '{"id":"664145cd7878c7e745f97302451","createdAt":"2027-01-02T11:14:40.016256Z","updatedAt":"2027-01-02T11:14:40.016256Z","chatId":"664145cd639847e745f9730244e","personaId":"664145cd74f577e745f97302450"}'),
	('acme', '664145cd829297e745f97302454', 7, '664145cd639847e745f9730244e', '664145cd825387e745f97302453', 'human', 1798888480612106, '{"id":"664145cd829297e745f97302454","createdAt":"2027-01-02T11:14:40.057634Z","updatedAt":"2027-01-02T11:14:40.612106Z","chatId":"664145cd639847e745f9730244e","personaId":"664145cd825387e745f97302453","leftAt":"2027-01-02T11:14:40.612106Z"}'),
	('acme', '664145cd84aaf7e745f97302457', 10, '664145cd639847e745f9730244e', '664145cd8463a7e745f97302456', 'agent', NULL, '{"id":"664145cd84aaf7e745f97302457","createdAt":"2027-01-02T11:14:40.066217Z","updatedAt":"2027-01-02T11:14:40.066217Z","chatId":"664145cd639847e745f9730244e","personaId":"664145cd8463a7e745f97302456"}'),
	('default', '664145ce5270e7e745f973024c2', 4, '664145ce4e4457e745f973024bf', '664145ce5263b7e745f973024c1', 'human', NULL, '{"id":"664145ce5270e7e745f973024c2","createdAt":"2027-01-02T11:14:40.909065Z","updatedAt":"2027-01-02T11:14:40.909065Z","chatId":"664145ce4e4457e745f973024bf","personaId":"664145ce5263b7e745f973024c1"}'),
	('default', '664145ce550db7e745f973024c5', 7, '664145ce4e4457e745f973024bf', '664145ce546657e745f973024c4', 'human', 1798888481354604, '{"id":"664145ce550db7e745f973024c5","createdAt":"2027-01-02T11:14:40.919766Z","updatedAt":"2027-01-02T11:14:41.354604Z","chatId":"664145ce4e4457e745f973024bf","personaId":"664145ce546657e745f973024c4","leftAt":"2027-01-02T11:14:41.354604Z"}'),
	('default', '664145ce578d17e745f973024c8', 10, '664145ce4e4457e745f973024bf', '664145ce577fb7e745f973024c7', 'agent', NULL, '{"id":"664145ce578d17e745f973024c8","createdAt":"2027-01-02T11:14:40.929997Z","updatedAt":"2027-01-02T11:14:40.929997Z","chatId":"664145ce4e4457e745f973024bf","personaId":"664145ce577fb7e745f973024c7"}');
INSERT INTO frozen_format_1.yoke_personas VALUES
	('acme', '664145cd74f577e745f97302450', 3, '664145cd711227e745f9730244f', 'slack', 'U1', '{"id":"664145cd74f577e745f97302450","createdAt":"2027-01-02T11:14:40.001868Z","updatedAt":"2027-01-02T11:14:40.001868Z","principalId":"664145cd711227e745f9730244f","platform":"slack","externalId":"U1","name":"Ada"}'),
	('acme', '664145cd825387e745f97302453', 6, '664145cd815547e745f97302452', 'slack', 'U2', '{"id":"664145cd825387e745f97302453","createdAt":"2027-01-02T11:14:40.056618Z","updatedAt":"2027-01-02T11:14:40.056618Z","principalId":"664145cd815547e745f97302452","platform":"slack","externalId":"U2","name":"Bob"}'),
	('acme', '664145cd8463a7e745f97302456', 9, '664145cd8429a7e745f97302455', 'slack', 'B1', '{"id":"664145cd8463a7e745f97302456","createdAt":"2027-01-02T11:14:40.065077Z","updatedAt":"2027-01-02T11:14:40.065077Z","principalId":"664145cd8429a7e745f97302455","platform":"slack","externalId":"B1","name":"Bot"}'),
	('default', '664145ce5263b7e745f973024c1', 3, '664145ce5255d7e745f973024c0', 'slack', 'U1', '{"id":"664145ce5263b7e745f973024c1","createdAt":"2027-01-02T11:14:40.908855Z","updatedAt":"2027-01-02T11:14:40.908855Z","principalId":"664145ce5255d7e745f973024c0","platform":"slack","externalId":"U1","name":"Ada"}'),
	('default', '664145ce546657e745f973024c4', 6, '664145ce542677e745f973024c3', 'slack', 'U2', '{"id":"664145ce546657e745f973024c4","createdAt":"2027-01-02T11:14:40.917088Z","updatedAt":"2027-01-02T11:14:40.917088Z","principalId":"664145ce542677e745f973024c3","platform":"slack","externalId":"U2","name":"Bob"}'),
	('default', '664145ce577fb7e745f973024c7', 9, '664145ce577187e745f973024c6', 'slack', 'B1', '{"id":"664145ce577fb7e745f973024c7","createdAt":"2027-01-02T11:14:40.929783Z","updatedAt":"2027-01-02T11:14:40.929783Z","principalId":"664145ce577187e745f973024c6","platform":"slack","externalId":"B1","name":"Bot"}');
INSERT INTO frozen_format_1.yoke_principals VALUES
	('acme', '664145cd711227e745f9730244f', 2, '{"id":"664145cd711227e745f9730244f","createdAt":"2027-01-02T11:14:39.985940Z","updatedAt":"2027-01-02T11:14:39.985940Z","kind":"human","name":"Ada"}'),
	('acme', '664145cd815547e745f97302452', 5, '{"id":"664145cd815547e745f97302452","createdAt":"2027-01-02T11:14:40.052545Z","updatedAt":"2027-01-02T11:14:40.052545Z","kind":"human","name":"Bob"}'),
	('acme', '664145cd8429a7e745f97302455', 8, '{"id":"664145cd8429a7e745f97302455","createdAt":"2027-01-02T11:14:40.064147Z","updatedAt":"2027-01-02T11:14:40.064147Z","kind":"agent","name":"Bot"}'),
	('default', '664145ce5255d7e745f973024c0', 2, '{"id":"664145ce5255d7e745f973024c0","createdAt":"2027-01-02T11:14:40.908624Z","updatedAt":"2027-01-02T11:14:40.908624Z","kind":"human","name":"Ada"}'),
	('default', '664145ce542677e745f973024c3', 5, '{"id":"664145ce542677e745f973024c3","createdAt":"2027-01-02T11:14:40.916063Z","updatedAt":"2027-01-02T11:14:40.916063Z","kind":"human","name":"Bob"}'),
	('default', '664145ce577187e745f973024c6', 8, '{"id":"664145ce577187e745f973024c6","createdAt":"2027-01-02T11:14:40.929549Z","updatedAt":"2027-01-02T11:14:40.929549Z","kind":"agent","name":"Bot"}');
INSERT INTO frozen_format_1.yoke_reactions VALUES
	('acme', '664145cd8be9e7e745f97302458', '664145cd829297e745f97302454', '+1', 1798888480176471, '664145cda24fc7e745f9730245d'),
	('acme', '664145cd8be9e7e745f97302458', '664145cd829297e745f97302454', 'eyes', 1798888480224374, NULL),
	('default', '664145ce59b4a7e745f973024c9', '664145ce550db7e745f973024c5', '+1', 1798888480966077, '664145ce61cac7e745f973024ce'),
	('default', '664145ce59b4a7e745f973024c9', '664145ce550db7e745f973024c5', 'eyes', 1798888481001513, NULL);
INSERT INTO frozen_format_1.yoke_receipts VALUES
	('acme', 'failing', 47, 'b1ce8565aedc4554a48dfe43fe3f19ae:0', '{"seq":48,"id":"664145ce2f1997e745f973024ba"}'),
	('default', 'failing', 47, 'b1ce8565aedc4554a48dfe43fe3f19ae:0', '{"seq":48,"id":"664145ced2e777e745f9730252b"}');
INSERT INTO frozen_format_1.yoke_relations VALUES
	('acme', '664145cd9adee7e745f9730245b', 13, '664145cd639847e745f9730244e', 'edit', '664145cd9ad677e745f9730245a', '664145cd8be9e7e745f97302458', 1798888480124868, 12, 1798888480124868),
	('acme', '664145cda25897e745f9730245e', 15, '664145cd639847e745f9730244e', 'reaction', '664145cda24fc7e745f9730245d', '664145cd8be9e7e745f97302458', 1798888480176471, 14, 1798888480176471),
	('acme', '664145cdb89f87e745f97302465', 19, '664145cd639847e745f9730244e', 'reply', '664145cdb894f7e745f97302464', '664145cd8be9e7e745f97302458', 1798888480268119, 18, 1798888480268119),
	('default', '664145ce5d1837e745f973024cc', 13, '664145ce4e4457e745f973024bf', 'edit', '664145ce5d10a7e745f973024cb', '664145ce59b4a7e745f973024c9', 1798888480952167, 12, 1798888480952167),
	('default', '664145ce61d1d7e745f973024cf', 15, '664145ce4e4457e745f973024bf', 'reaction', '664145ce61cac7e745f973024ce', '664145ce59b4a7e745f973024c9', 1798888480966077, 14, 1798888480966077),
	('default', '664145ce6c01d7e745f973024d6', 19, '664145ce4e4457e745f973024bf', 'reply', '664145ce6bfbb7e745f973024d5', '664145ce59b4a7e745f973024c9', 1798888481013454, 18, 1798888481013454);
INSERT INTO frozen_format_1.yoke_runs VALUES
	('acme', '664145cd639847e745f9730244e', 1798888480403960, 26, '664145cd7878c7e745f97302451', 1798888480541443, 57),
	('default', '664145ce4e4457e745f973024bf', 1798888481113395, 26, '664145ce5270e7e745f973024c2', 1798888481328452, 57);
INSERT INTO frozen_format_1.yoke_store_version VALUES
	('0001');
INSERT INTO frozen_format_1.yoke_subscriptions VALUES
	('acme', 'failing', 64, 'Failing', 'a143b176c8c9125f336fe3a829fc2a0c', 0, 45, NULL),
	('acme', 'recorder', 62, 'Recorder', '4fd011aaf80c3c050ab2753c515b666b', 0, 45, 52),
	('acme', 'recorder', 69, 'Recorder', '8bbb4172a1d56ed86e9107d9a3ebac2e', 0, 52, NULL),
	('default', 'failing', 64, 'Failing', 'a143b176c8c9125f336fe3a829fc2a0c', 0, 45, NULL),
	('default', 'recorder', 62, 'Recorder', '4fd011aaf80c3c050ab2753c515b666b', 0, 45, 52),
	('default', 'recorder', 69, 'Recorder', '8bbb4172a1d56ed86e9107d9a3ebac2e', 0, 52, NULL);
INSERT INTO frozen_format_1.yoke_summaries VALUES
	('acme', '664145cd8be9e7e745f97302458', '664145cd9ad677e745f9730245a', 1, '{"+1":1}'),
	('default', '664145ce59b4a7e745f973024c9', '664145ce5d10a7e745f973024cb', 1, '{"+1":1}');
INSERT INTO frozen_format_1.yoke_turns VALUES
	('acme', '664145cdc25577e745f9730246a', 21, '664145cd639847e745f9730244e', 1798888480318903, '664145cd84aaf7e745f97302457', 'completed', 1798888480318903, 1798888480398821, 1798888480334774, NULL, 1, NULL),
	('acme', '664145ceebbe07e745f9730252f', 70, '664145cd639847e745f9730244e', 1798888481536977, NULL, 'open', 1798888481536977, 1798888481536977, 1798888481536897, 1798888481536897, 0, '{"step":1}'),
	('default', '664145ce74f917e745f973024db', 21, '664145ce4e4457e745f973024bf', 1798888481050593, '664145ce578d17e745f973024c8', 'completed', 1798888481050593, 1798888481107182, 1798888481050799, NULL, 1, NULL),
	('default', '664145cef05837e745f97302531', 70, '664145ce4e4457e745f973024bf', 1798888481555830, NULL, 'open', 1798888481555830, 1798888481555830, 1798888481555767, 1798888481555767, 0, '{"step":1}');
ALTER TABLE ONLY frozen_format_1.yoke_activity
    ADD CONSTRAINT yoke_activity_pkey PRIMARY KEY (tenant, chat_id);
ALTER TABLE ONLY frozen_format_1.yoke_chats
    ADD CONSTRAINT yoke_chats_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY frozen_format_1.yoke_dead_letters
    ADD CONSTRAINT yoke_dead_letters_pkey PRIMARY KEY (tenant, instance_id, seq);
ALTER TABLE ONLY frozen_format_1.yoke_definitions
    ADD CONSTRAINT yoke_definitions_pkey PRIMARY KEY (tenant, name);
ALTER TABLE ONLY frozen_format_1.yoke_deliveries
    ADD CONSTRAINT yoke_deliveries_pkey PRIMARY KEY (tenant, instance_id, group_id, priority, seq);
ALTER TABLE ONLY frozen_format_1.yoke_events
    ADD CONSTRAINT yoke_events_pkey PRIMARY KEY (tenant, seq);
ALTER TABLE ONLY frozen_format_1.yoke_external_ids
    ADD CONSTRAINT yoke_external_ids_pkey PRIMARY KEY (tenant, chat_id, external_id);
ALTER TABLE ONLY frozen_format_1.yoke_groups
    ADD CONSTRAINT yoke_groups_pkey PRIMARY KEY (tenant, instance_id, group_id);
ALTER TABLE ONLY frozen_format_1.yoke_heads
    ADD CONSTRAINT yoke_heads_pkey PRIMARY KEY (tenant);
ALTER TABLE ONLY frozen_format_1.yoke_instances
    ADD CONSTRAINT yoke_instances_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY frozen_format_1.yoke_marks
    ADD CONSTRAINT yoke_marks_pkey PRIMARY KEY (tenant, participant_id, sort_at, "position");
ALTER TABLE ONLY frozen_format_1.yoke_messages
    ADD CONSTRAINT yoke_messages_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY frozen_format_1.yoke_participants
    ADD CONSTRAINT yoke_participants_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY frozen_format_1.yoke_personas
    ADD CONSTRAINT yoke_personas_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY frozen_format_1.yoke_principals
    ADD CONSTRAINT yoke_principals_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY frozen_format_1.yoke_reactions
    ADD CONSTRAINT yoke_reactions_pkey PRIMARY KEY (tenant, target_id, author, emoji);
ALTER TABLE ONLY frozen_format_1.yoke_receipts
    ADD CONSTRAINT yoke_receipts_pkey PRIMARY KEY (tenant, instance_id, seq, call);
ALTER TABLE ONLY frozen_format_1.yoke_relations
    ADD CONSTRAINT yoke_relations_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY frozen_format_1.yoke_runs
    ADD CONSTRAINT yoke_runs_pkey PRIMARY KEY (tenant, chat_id, first_at, first_position);
ALTER TABLE ONLY frozen_format_1.yoke_store_version
    ADD CONSTRAINT yoke_store_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY frozen_format_1.yoke_subscriptions
    ADD CONSTRAINT yoke_subscriptions_pkey PRIMARY KEY (tenant, instance_id, "position");
ALTER TABLE ONLY frozen_format_1.yoke_summaries
    ADD CONSTRAINT yoke_summaries_pkey PRIMARY KEY (tenant, message_id);
ALTER TABLE ONLY frozen_format_1.yoke_turns
    ADD CONSTRAINT yoke_turns_pkey PRIMARY KEY (tenant, id);
CREATE INDEX yoke_activity_in_order ON frozen_format_1.yoke_activity USING btree (tenant, active_at, active_position);
CREATE INDEX yoke_chats_by_external_id ON frozen_format_1.yoke_chats USING btree (tenant, platform, external_id) WHERE (external_id IS NOT NULL);
CREATE INDEX yoke_chats_by_platform ON frozen_format_1.yoke_chats USING btree (tenant, platform, "position");
CREATE INDEX yoke_chats_in_order ON frozen_format_1.yoke_chats USING btree (tenant, "position");
CREATE INDEX yoke_events_by_id ON frozen_format_1.yoke_events USING btree (tenant, id);
CREATE INDEX yoke_events_by_type ON frozen_format_1.yoke_events USING btree (tenant, rare_type, seq) WHERE (rare_type IS NOT NULL);
CREATE INDEX yoke_groups_by_due ON frozen_format_1.yoke_groups USING btree (tenant, definition, due_at, instance_id, group_id) WHERE (due_at IS NOT NULL);
CREATE INDEX yoke_instances_by_definition ON frozen_format_1.yoke_instances USING btree (tenant, definition, "position");
CREATE INDEX yoke_instances_in_order ON frozen_format_1.yoke_instances USING btree (tenant, "position");
CREATE INDEX yoke_marks_by_chat ON frozen_format_1.yoke_marks USING btree (tenant, chat_id, sort_at, "position", participant_id);
CREATE INDEX yoke_messages_by_branch ON frozen_format_1.yoke_messages USING btree (tenant, chat_id, branch_id, lane, sort_at, "position") WHERE (branch_id IS NOT NULL);
CREATE INDEX yoke_messages_by_lane ON frozen_format_1.yoke_messages USING btree (tenant, chat_id, lane, sort_at, "position");
CREATE INDEX yoke_messages_by_turn ON frozen_format_1.yoke_messages USING btree (tenant, turn_id, sort_at, "position") WHERE (turn_id IS NOT NULL);
CREATE INDEX yoke_messages_late ON frozen_format_1.yoke_messages USING btree (tenant, chat_id, late_position) WHERE (late_position IS NOT NULL);
CREATE INDEX yoke_messages_prompts ON frozen_format_1.yoke_messages USING btree (tenant, prompt_of, sort_at, "position") WHERE (prompt_of IS NOT NULL);
CREATE INDEX yoke_participants_by_chat ON frozen_format_1.yoke_participants USING btree (tenant, chat_id, "position");
CREATE INDEX yoke_participants_by_persona ON frozen_format_1.yoke_participants USING btree (tenant, persona_id, chat_id);
CREATE INDEX yoke_participants_in_order ON frozen_format_1.yoke_participants USING btree (tenant, "position");
CREATE INDEX yoke_personas_by_external_id ON frozen_format_1.yoke_personas USING btree (tenant, platform, external_id) WHERE (external_id IS NOT NULL);
CREATE INDEX yoke_personas_by_platform ON frozen_format_1.yoke_personas USING btree (tenant, platform, "position");
CREATE INDEX yoke_personas_by_principal ON frozen_format_1.yoke_personas USING btree (tenant, principal_id, "position");
CREATE INDEX yoke_personas_in_order ON frozen_format_1.yoke_personas USING btree (tenant, "position");
CREATE INDEX yoke_principals_in_order ON frozen_format_1.yoke_principals USING btree (tenant, "position");
CREATE INDEX yoke_relations_by_chat ON frozen_format_1.yoke_relations USING btree (tenant, chat_id, "position");
CREATE INDEX yoke_relations_by_message ON frozen_format_1.yoke_relations USING btree (tenant, message_id, kind, target_id);
CREATE INDEX yoke_relations_by_target ON frozen_format_1.yoke_relations USING btree (tenant, target_id, kind, message_at, message_position);
CREATE INDEX yoke_runs_by_author ON frozen_format_1.yoke_runs USING btree (tenant, author, last_at, last_position);
CREATE INDEX yoke_subscriptions_by_match ON frozen_format_1.yoke_subscriptions USING btree (tenant, definition, match, "position");
CREATE INDEX yoke_subscriptions_retired ON frozen_format_1.yoke_subscriptions USING btree (tenant, definition, until, "position") WHERE (until IS NOT NULL);
CREATE INDEX yoke_turns_by_chat ON frozen_format_1.yoke_turns USING btree (tenant, chat_id, sort_at, "position");
CREATE INDEX yoke_turns_open ON frozen_format_1.yoke_turns USING btree (tenant, open_heartbeat_at, "position") WHERE (open_heartbeat_at IS NOT NULL);
