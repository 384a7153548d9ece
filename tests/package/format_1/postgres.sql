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
    payload text NOT NULL COLLATE pg_catalog."C"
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
	('acme', '66413e9c3fa27596f927a4c153b', 1798886549748831, 59, 1798886549748831, 0, '66413e9c4e798596f927a4c153e', 34, 1798886549597083, 26),
	('default', '66413e9cec6f2596f927a4c15ac', 1798886550283891, 59, 1798886550283891, 0, '66413e9cefa51596f927a4c15af', 34, 1798886550162070, 26);
INSERT INTO frozen_format_1.yoke_chats VALUES
	('acme', '66413e9c3fa27596f927a4c153b', 1, 'slack', 'C1', '{"id":"66413e9c3fa27596f927a4c153b","createdAt":"2027-01-02T10:42:29.355035Z","updatedAt":"2027-01-02T10:42:29.385440Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}'),
	('default', '66413e9cec6f2596f927a4c15ac', 1, 'slack', 'C1', '{"id":"66413e9cec6f2596f927a4c15ac","createdAt":"2027-01-02T10:42:30.062821Z","updatedAt":"2027-01-02T10:42:30.069510Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
INSERT INTO frozen_format_1.yoke_dead_letters VALUES
	('acme', 'failing', 47, 1, 1798886549945075, '"RuntimeError: no\u0000 good\n\nTraceback (most recent call last):\n  File \"yoke_store/actors/run.py\", line 90, in _run\n    outcome = await self._handle()\n              ^^^^^^^^^^^^^^^^^^^^\n  File \"yoke_store/actors/run.py\", line 128, in _handle\n    await actor.process(Context(actor, sender, definition.turn_heartbeat), event)\n  File \"tests/transfer/everything.py\", line 27, in process\n    raise RuntimeError(\"no\\0 good\")\nRuntimeError: no\u0000 good"'),
	('default', 'failing', 47, 1, 1798886550336173, '"RuntimeError: no\u0000 good\n\nTraceback (most recent call last):\n  File \"yoke_store/actors/run.py\", line 90, in _run\n    outcome = await self._handle()\n              ^^^^^^^^^^^^^^^^^^^^\n  File \"yoke_store/actors/run.py\", line 128, in _handle\n    await actor.process(Context(actor, sender, definition.turn_heartbeat), event)\n  File \"tests/transfer/everything.py\", line 27, in process\n    raise RuntimeError(\"no\\0 good\")\nRuntimeError: no\u0000 good"');
INSERT INTO frozen_format_1.yoke_definitions VALUES
	('acme', 'Failing', 51, 1, '[[-1,[]]]', 0),
	('acme', 'Recorder', 51, 1, '[[4,[]],[5,[]]]', 1),
	('default', 'Failing', 51, 1, '[[-1,[]]]', 0),
	('default', 'Recorder', 51, 1, '[[4,[]],[5,[]]]', 1);
INSERT INTO frozen_format_1.yoke_deliveries VALUES
	('acme', 'recorder', 'default', -1, 51, 1798886549995000, 0, 0, 0, 0, '[51,"66413e9cdc0ee596f927a4c15a9",1798886549995,"job.made",null,null,null,-1,"default",0,"{\"n\":3}"]'),
	('acme', 'recorder', 'default', 0, 49, 1798886549978000, 0, 0, 0, 0, '[49,"one",1798886549978,"job.made",null,null,null,0,"default",0,"{\"n\":1}"]'),
	('acme', 'recorder', 'default', 0, 50, 1798886549989000, 0, 0, 0, 0, NULL),
	('default', 'recorder', 'default', -1, 51, 1798886550351000, 0, 0, 0, 0, '[51,"66413e9d32cab596f927a4c161a",1798886550351,"job.made",null,null,null,-1,"default",0,"{\"n\":3}"]'),
	('default', 'recorder', 'default', 0, 49, 1798886550344000, 0, 0, 0, 0, '[49,"one",1798886550344,"job.made",null,null,null,0,"default",0,"{\"n\":1}"]'),
	('default', 'recorder', 'default', 0, 50, 1798886550347000, 0, 0, 0, 0, NULL);
INSERT INTO frozen_format_1.yoke_events VALUES
	('acme', 2, '66413e9c5b795596f927a4c1546', 1798886549452, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c5872d596f927a4c1545","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 3, '66413e9c60de8596f927a4c1549', 1798886549488, 'conversation.message.edited', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c5872d596f927a4c1545","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e","editId":"66413e9c60986596f927a4c1547"}'),
	('acme', 4, '66413e9c6472f596f927a4c154c', 1798886549502, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c5872d596f927a4c1545","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541","emoji":"+1"}'),
	('acme', 5, '66413e9c669fb596f927a4c154f', 1798886549513, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c5872d596f927a4c1545","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541","emoji":"eyes"}'),
	('acme', 6, '66413e9c68d64596f927a4c1550', 1798886549519, 'conversation.message.unreacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c5872d596f927a4c1545","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541","emoji":"eyes"}'),
	('acme', 7, '66413e9c6ad6e596f927a4c1553', 1798886549529, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c6acff596f927a4c1551","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541","branchId":"side"}'),
	('acme', 8, '66413e9c6ce0c596f927a4c1555', 1798886549540, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c6cdc2596f927a4c1554","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541"}'),
	('acme', 9, '66413e9c6de8b596f927a4c1556', 1798886549544, 'conversation.message.redacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c6cdc2596f927a4c1554","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541"}'),
	('acme', 10, '66413e9c789d8596f927a4c155c', 1798886549588, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7898c596f927a4c155b","messageType":"message","authorParticipantId":"66413e9c53bde596f927a4c1544"}'),
	('acme', 11, '66413e9c7ac06596f927a4c155e', 1798886549597, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7aba8596f927a4c155d","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 12, '66413e9c7b6e9596f927a4c1560', 1798886549599, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7b6b1596f927a4c155f","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 13, '66413e9c7bbe1596f927a4c1562', 1798886549601, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7bbb3596f927a4c1561","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 14, '66413e9c7c9db596f927a4c1564', 1798886549604, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7c9aa596f927a4c1563","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 15, '66413e9c7e612596f927a4c1566', 1798886549611, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7e5d1596f927a4c1565","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 16, '66413e9c7eb18596f927a4c1568', 1798886549613, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7eaeb596f927a4c1567","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 17, '66413e9c7fb33596f927a4c156a', 1798886549617, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7faf0596f927a4c1569","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 18, '66413e9c813d1596f927a4c156c', 1798886549620, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c80662596f927a4c156b","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 19, '66413e9c82667596f927a4c156e', 1798886549628, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c82622596f927a4c156d","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 20, '66413e9c83aa7596f927a4c1570', 1798886549633, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c83a64596f927a4c156f","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 21, '66413e9c847f1596f927a4c1572', 1798886549637, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c847af596f927a4c1571","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 22, '66413e9c8553f596f927a4c1574', 1798886549640, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c854fc596f927a4c1573","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 23, '66413e9c85d8f596f927a4c1576', 1798886549642, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c85d57596f927a4c1575","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 24, '66413e9c86c94596f927a4c1578', 1798886549646, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c86c55596f927a4c1577","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 25, '66413e9c87a17596f927a4c157a', 1798886549649, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c879df596f927a4c1579","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 26, '66413e9c89525596f927a4c157c', 1798886549656, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c894e9596f927a4c157b","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 27, '66413e9c89e89596f927a4c157e', 1798886549659, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c89e56596f927a4c157d","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 28, '66413e9c8cc1f596f927a4c1580', 1798886549670, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c8cbcc596f927a4c157f","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 29, '66413e9c8e011596f927a4c1582', 1798886549675, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c8dfcb596f927a4c1581","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 30, '66413e9c8eb2a596f927a4c1584', 1798886549678, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c8eaea596f927a4c1583","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 31, '66413e9c90407596f927a4c1586', 1798886549685, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c903b5596f927a4c1585","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 32, '66413e9c91eb5596f927a4c1588', 1798886549691, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c91e6b596f927a4c1587","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 33, '66413e9c928e5596f927a4c158a', 1798886549694, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c928a6596f927a4c1589","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 34, '66413e9c935d2596f927a4c158c', 1798886549697, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c9358d596f927a4c158b","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 35, '66413e9c93e94596f927a4c158e', 1798886549700, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c93e5e596f927a4c158d","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 36, '66413e9c97489596f927a4c1590', 1798886549713, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c97432596f927a4c158f","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 37, '66413e9c97b0d596f927a4c1592', 1798886549715, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c97aca596f927a4c1591","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 38, '66413e9c9898c596f927a4c1594', 1798886549719, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c98959596f927a4c1593","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 39, '66413e9c98e80596f927a4c1596', 1798886549720, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c98e4c596f927a4c1595","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 40, '66413e9c99cbe596f927a4c1598', 1798886549724, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c99c87596f927a4c1597","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 41, '66413e9c9a33d596f927a4c159a', 1798886549725, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c9a30f596f927a4c1599","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 42, '66413e9c9ba89596f927a4c159c', 1798886549731, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c9ba51596f927a4c159b","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 43, '66413e9c9dd1e596f927a4c159e', 1798886549740, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c9dcdb596f927a4c159d","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 44, '66413e9c9fcba596f927a4c15a0', 1798886549748, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c9fc6f596f927a4c159f","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}'),
	('acme', 45, '66413e9ca4423596f927a4c15a2', 1798886549762, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9ca43a1596f927a4c15a1","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541"}'),
	('acme', 46, '66413e9cb342c596f927a4c15a3', 1798886549828, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":0}'),
	('acme', 47, '66413e9cb5205596f927a4c15a4', 1798886549836, 'bad.job', 'portal', 'cron', 'c', 0, 'default', 0, '{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}'),
	('acme', 48, '66413e9cca9b1596f927a4c15a7', 1798886549909, 'trace.left', 'actor', 'failing', 'c', 0, 'default', 1, '{"by":"failing"}'),
	('acme', 49, 'one', 1798886549978, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":1}'),
	('acme', 50, '66413e9cda95b596f927a4c15a8', 1798886549989, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}'),
	('acme', 51, '66413e9cdc0ee596f927a4c15a9', 1798886549995, 'job.made', NULL, NULL, NULL, -1, 'default', 0, '{"n":3}'),
	('acme', 52, '66413e9d37624596f927a4c161b', 1798886550369, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":4}'),
	('default', 2, '66413e9cf5803596f927a4c15b7', 1798886550099, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cf578c596f927a4c15b6","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 3, '66413e9cf69fe596f927a4c15ba', 1798886550103, 'conversation.message.edited', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cf578c596f927a4c15b6","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af","editId":"66413e9cf68b1596f927a4c15b8"}'),
	('default', 4, '66413e9cf7cfa596f927a4c15bd', 1798886550109, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cf578c596f927a4c15b6","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2","emoji":"+1"}'),
	('default', 5, '66413e9cf9c82596f927a4c15c0', 1798886550116, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cf578c596f927a4c15b6","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2","emoji":"eyes"}'),
	('default', 6, '66413e9cfb171596f927a4c15c1', 1798886550121, 'conversation.message.unreacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cf578c596f927a4c15b6","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2","emoji":"eyes"}'),
	('default', 7, '66413e9cfc6ad596f927a4c15c4', 1798886550127, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cfc645596f927a4c15c2","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2","branchId":"side"}'),
	('default', 8, '66413e9cfd8d2596f927a4c15c6', 1798886550132, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cfd893596f927a4c15c5","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2"}'),
	('default', 9, '66413e9cfeb9e596f927a4c15c7', 1798886550137, 'conversation.message.redacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cfd893596f927a4c15c5","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2"}'),
	('default', 10, '66413e9d03301596f927a4c15cd', 1798886550155, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d032b5596f927a4c15cc","messageType":"message","authorParticipantId":"66413e9cf3919596f927a4c15b5"}'),
	('default', 11, '66413e9d04adb596f927a4c15cf', 1798886550162, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d04aa0596f927a4c15ce","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 12, '66413e9d05040596f927a4c15d1', 1798886550163, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d05012596f927a4c15d0","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 13, '66413e9d066d6596f927a4c15d3', 1798886550169, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d066a2596f927a4c15d2","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 14, '66413e9d08106596f927a4c15d5', 1798886550175, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d080cb596f927a4c15d4","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 15, '66413e9d086b2596f927a4c15d7', 1798886550177, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d08685596f927a4c15d6","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 16, '66413e9d08bab596f927a4c15d9', 1798886550178, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d08b80596f927a4c15d8","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 17, '66413e9d09444596f927a4c15db', 1798886550180, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d09419596f927a4c15da","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 18, '66413e9d0a1ab596f927a4c15dd', 1798886550184, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0a17e596f927a4c15dc","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 19, '66413e9d0afbb596f927a4c15df', 1798886550187, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0af8b596f927a4c15de","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 20, '66413e9d0c1f7596f927a4c15e1', 1798886550192, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0c1be596f927a4c15e0","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 21, '66413e9d0cd7d596f927a4c15e3', 1798886550195, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0cd37596f927a4c15e2","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 22, '66413e9d0da21596f927a4c15e5', 1798886550198, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0d9f3596f927a4c15e4","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 23, '66413e9d0df0f596f927a4c15e7', 1798886550200, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0dee2596f927a4c15e6","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 24, '66413e9d0ee9f596f927a4c15e9', 1798886550204, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0ee72596f927a4c15e8","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 25, '66413e9d105a0596f927a4c15eb', 1798886550209, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d10566596f927a4c15ea","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 26, '66413e9d10dce596f927a4c15ed', 1798886550211, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d10d9f596f927a4c15ec","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 27, '66413e9d12c7d596f927a4c15ef', 1798886550219, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d12c32596f927a4c15ee","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 28, '66413e9d132ad596f927a4c15f1', 1798886550221, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1327f596f927a4c15f0","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 29, '66413e9d15967596f927a4c15f3', 1798886550231, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d15920596f927a4c15f2","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 30, '66413e9d17faa596f927a4c15f5', 1798886550241, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d17f5c596f927a4c15f4","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 31, '66413e9d185e1596f927a4c15f7', 1798886550242, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d185b2596f927a4c15f6","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 32, '66413e9d19a0b596f927a4c15f9', 1798886550247, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d199dc596f927a4c15f8","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 33, '66413e9d1a241596f927a4c15fb', 1798886550249, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1a214596f927a4c15fa","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 34, '66413e9d1abbc596f927a4c15fd', 1798886550252, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1ab91596f927a4c15fc","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 35, '66413e9d1b495596f927a4c15ff', 1798886550254, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1b468596f927a4c15fe","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 36, '66413e9d1ba02596f927a4c1601', 1798886550256, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1b9d6596f927a4c1600","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 37, '66413e9d1c9af596f927a4c1603', 1798886550260, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1c97f596f927a4c1602","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 38, '66413e9d1d689596f927a4c1605', 1798886550263, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1d658596f927a4c1604","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 39, '66413e9d1e365596f927a4c1607', 1798886550266, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1e335596f927a4c1606","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 40, '66413e9d1f6fd596f927a4c1609', 1798886550271, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1f6ba596f927a4c1608","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 41, '66413e9d20786596f927a4c160b', 1798886550275, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d20758596f927a4c160a","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 42, '66413e9d20d44596f927a4c160d', 1798886550277, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d20d12596f927a4c160c","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 43, '66413e9d2164a596f927a4c160f', 1798886550279, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d21605596f927a4c160e","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 44, '66413e9d226ac596f927a4c1611', 1798886550283, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d2267d596f927a4c1610","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}'),
	('default', 45, '66413e9d23e6b596f927a4c1613', 1798886550289, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d23e27596f927a4c1612","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2"}'),
	('default', 46, '66413e9d28474596f927a4c1614', 1798886550307, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":0}'),
	('default', 47, '66413e9d29429596f927a4c1615', 1798886550311, 'bad.job', 'portal', 'cron', 'c', 0, 'default', 0, '{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}'),
	('default', 48, '66413e9d2dba0596f927a4c1618', 1798886550329, 'trace.left', 'actor', 'failing', 'c', 0, 'default', 1, '{"by":"failing"}'),
	('default', 49, 'one', 1798886550344, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":1}'),
	('default', 50, '66413e9d31ff2596f927a4c1619', 1798886550347, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}'),
	('default', 51, '66413e9d32cab596f927a4c161a', 1798886550351, 'job.made', NULL, NULL, NULL, -1, 'default', 0, '{"n":3}'),
	('default', 52, '66413e9d3b784596f927a4c161d', 1798886550386, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":4}');
INSERT INTO frozen_format_1.yoke_external_ids VALUES
	('acme', '66413e9c3fa27596f927a4c153b', 'm1', '66413e9c4e798596f927a4c153e', 'post', '66413e9c5872d596f927a4c1545'),
	('default', '66413e9cec6f2596f927a4c15ac', 'm1', '66413e9cefa51596f927a4c15af', 'post', '66413e9cf578c596f927a4c15b6');
INSERT INTO frozen_format_1.yoke_groups VALUES
	('acme', 'recorder', 'default', 'Recorder', 68, 0, 67, '[]'),
	('default', 'recorder', 'default', 'Recorder', 68, 0, 67, '[]');
INSERT INTO frozen_format_1.yoke_heads VALUES
	('default', 223638952010123, 70, 52, 1, 'cb66004ae18b8b810b536185e85411d5d68f0bcfd6593ffbbb4a8d1948b3cd544ba5ac573ae0a24dabebb7224fb1b68bf23c5c986367d922ba0fbf5f6a387d86b0c397505644c377b5fd09a8b3d7636641328411fc94beec943d0ba18827697b19fb5f694b477b2c28e3042197179b87aeadd55c26d21e6da453eb683f153e9c751a09e121a4f3e62f3b4382b716767bd0eef22a66315a1a5175fb77ee47e4eec7d561550089873fc8322e182f67'),
	('acme', 272558924995529, 70, 52, 1, 'f7e411e79bc9340d5ca06d0b54a7faf2e05b95605622263d54e0a1427595ea2a8351f2fd781a1ce3609fb5a5afb04d51340e58d814693b1c6738129bff97d3ae389188804127f3456e4787281e7142fb3ac0d65d8fe570b0530b9680d06e56db17109ed70a472168a04a85af229bbfb9d4d9f39039c47a9906bbf57e5c8709828bfd596309b59063d79b5d773dcf3595ef5b62684b4917e7d1da7121d02647729161e0f925136a71ebf40a766b31');
INSERT INTO frozen_format_1.yoke_instances VALUES
	('acme', 'failing', 63, 'Failing', 'active', NULL, 1798886549820085, '[{"type":"bad.job","where":{},"includeOwn":false}]', '{}', '{}'),
	('acme', 'recorder', 61, 'Recorder', 'active', NULL, 1798886549783916, '[{"type":"task.*","where":{},"includeOwn":false}]', '{"mode":"all"}', '{"done":[0]}'),
	('default', 'failing', 63, 'Failing', 'active', NULL, 1798886550304082, '[{"type":"bad.job","where":{},"includeOwn":false}]', '{}', '{}'),
	('default', 'recorder', 61, 'Recorder', 'active', NULL, 1798886550300253, '[{"type":"task.*","where":{},"includeOwn":false}]', '{"mode":"all"}', '{"done":[0]}');
INSERT INTO frozen_format_1.yoke_marks VALUES
	('acme', '66413e9c4e798596f927a4c153e', 1798886549529515, 18, '66413e9c3fa27596f927a4c153b', 59, 1798886549750607),
	('default', '66413e9cefa51596f927a4c15af', 1798886550127999, 18, '66413e9cec6f2596f927a4c15ac', 59, 1798886550286736);
INSERT INTO frozen_format_1.yoke_messages VALUES
	('acme', '66413e9c5872d596f927a4c1545', 11, '66413e9c3fa27596f927a4c153b', '', 1798886549452317, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c5872d596f927a4c1545","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c5872d596f927a4c1545","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T10:42:29.452317Z","createdAt":"2027-01-02T10:42:29.452317Z","updatedAt":"2027-01-02T10:42:29.452317Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}'),
	('acme', '66413e9c60986596f927a4c1547', 12, '66413e9c3fa27596f927a4c153b', '+', 1798886549488122, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c60986596f927a4c1547","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c60986596f927a4c1547","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T10:42:29.488122Z","createdAt":"2027-01-02T10:42:29.488122Z","updatedAt":"2027-01-02T10:42:29.488122Z"}'),
	('acme', '66413e9c64698596f927a4c154a', 14, '66413e9c3fa27596f927a4c153b', '+', 1798886549502063, '66413e9c5199b596f927a4c1541', NULL, NULL, NULL, NULL, '{"id":"66413e9c64698596f927a4c154a","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c64698596f927a4c154a","personaId":"66413e9c518cc596f927a4c1540","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T10:42:29.502063Z","createdAt":"2027-01-02T10:42:29.502063Z","updatedAt":"2027-01-02T10:42:29.502063Z"}'),
	('acme', '66413e9c66961596f927a4c154d', 16, '66413e9c3fa27596f927a4c153b', '+', 1798886549513033, '66413e9c5199b596f927a4c1541', NULL, NULL, NULL, NULL, '{"id":"66413e9c66961596f927a4c154d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c66961596f927a4c154d","personaId":"66413e9c518cc596f927a4c1540","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T10:42:29.513033Z","createdAt":"2027-01-02T10:42:29.513033Z","updatedAt":"2027-01-02T10:42:29.519977Z"}'),
	('acme', '66413e9c6acff596f927a4c1551', 18, '66413e9c3fa27596f927a4c153b', '', 1798886549529515, '66413e9c5199b596f927a4c1541', NULL, 'side', NULL, NULL, '{"id":"66413e9c6acff596f927a4c1551","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c6acff596f927a4c1551","personaId":"66413e9c518cc596f927a4c1540","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T10:42:29.529515Z","createdAt":"2027-01-02T10:42:29.529515Z","updatedAt":"2027-01-02T10:42:29.529515Z","branchId":"side"}'),
	('acme', '66413e9c6cdc2596f927a4c1554', 20, '66413e9c3fa27596f927a4c153b', '', 1798886549540277, '66413e9c5199b596f927a4c1541', NULL, NULL, NULL, NULL, '{"id":"66413e9c6cdc2596f927a4c1554","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c6cdc2596f927a4c1554","personaId":"66413e9c518cc596f927a4c1540","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T10:42:29.540277Z","createdAt":"2027-01-02T10:42:29.540277Z","updatedAt":"2027-01-02T10:42:29.544308Z"}'),
	('acme', '66413e9c73f72596f927a4c1558', 22, '66413e9c3fa27596f927a4c153b', '@66413e9c53bde596f927a4c1544', 1798886549568080, '66413e9c53bde596f927a4c1544', '66413e9c6fae1596f927a4c1557', NULL, NULL, '66413e9c53bde596f927a4c1544', '{"id":"66413e9c73f72596f927a4c1558","turnId":"66413e9c6fae1596f927a4c1557","personaId":"66413e9c53b2e596f927a4c1543","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T10:42:29.568080Z","createdAt":"2027-01-02T10:42:29.568080Z","updatedAt":"2027-01-02T10:42:29.568080Z"}'),
	('acme', '66413e9c74c31596f927a4c1559', 23, '66413e9c3fa27596f927a4c153b', '@66413e9c53bde596f927a4c1544', 1798886549572641, '66413e9c53bde596f927a4c1544', '66413e9c6fae1596f927a4c1557', NULL, NULL, NULL, '{"id":"66413e9c74c31596f927a4c1559","turnId":"66413e9c6fae1596f927a4c1557","personaId":"66413e9c53b2e596f927a4c1543","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T10:42:29.572641Z","createdAt":"2027-01-02T10:42:29.572641Z","updatedAt":"2027-01-02T10:42:29.572641Z"}'),
	('acme', '66413e9c76b89596f927a4c155a', 24, '66413e9c3fa27596f927a4c153b', '@66413e9c53bde596f927a4c1544', 1798886549580664, '66413e9c53bde596f927a4c1544', '66413e9c6fae1596f927a4c1557', NULL, NULL, NULL, '{"id":"66413e9c76b89596f927a4c155a","turnId":"66413e9c6fae1596f927a4c1557","personaId":"66413e9c53b2e596f927a4c1543","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T10:42:29.580664Z","createdAt":"2027-01-02T10:42:29.580664Z","updatedAt":"2027-01-02T10:42:29.580664Z"}'),
	('acme', '66413e9c7898c596f927a4c155b', 25, '66413e9c3fa27596f927a4c153b', '', 1798886549588346, '66413e9c53bde596f927a4c1544', '66413e9c6fae1596f927a4c1557', NULL, NULL, NULL, '{"id":"66413e9c7898c596f927a4c155b","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c6fae1596f927a4c1557","personaId":"66413e9c53b2e596f927a4c1543","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T10:42:29.588346Z","createdAt":"2027-01-02T10:42:29.588346Z","updatedAt":"2027-01-02T10:42:29.588346Z"}'),
	('acme', '66413e9c7aba8596f927a4c155d', 26, '66413e9c3fa27596f927a4c153b', '', 1798886549597083, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c7aba8596f927a4c155d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7aba8596f927a4c155d","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T10:42:29.597083Z","createdAt":"2027-01-02T10:42:29.597083Z","updatedAt":"2027-01-02T10:42:29.597083Z"}'),
	('acme', '66413e9c7b6b1596f927a4c155f', 27, '66413e9c3fa27596f927a4c153b', '', 1798886549599910, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c7b6b1596f927a4c155f","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7b6b1596f927a4c155f","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T10:42:29.599910Z","createdAt":"2027-01-02T10:42:29.599910Z","updatedAt":"2027-01-02T10:42:29.599910Z"}'),
	('acme', '66413e9c7bbb3596f927a4c1561', 28, '66413e9c3fa27596f927a4c153b', '', 1798886549601194, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c7bbb3596f927a4c1561","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7bbb3596f927a4c1561","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T10:42:29.601194Z","createdAt":"2027-01-02T10:42:29.601194Z","updatedAt":"2027-01-02T10:42:29.601194Z"}'),
	('acme', '66413e9c7c9aa596f927a4c1563', 29, '66413e9c3fa27596f927a4c153b', '', 1798886549604768, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c7c9aa596f927a4c1563","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7c9aa596f927a4c1563","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T10:42:29.604768Z","createdAt":"2027-01-02T10:42:29.604768Z","updatedAt":"2027-01-02T10:42:29.604768Z"}'),
	('acme', '66413e9c7e5d1596f927a4c1565', 30, '66413e9c3fa27596f927a4c153b', '', 1798886549611971, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c7e5d1596f927a4c1565","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7e5d1596f927a4c1565","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T10:42:29.611971Z","createdAt":"2027-01-02T10:42:29.611971Z","updatedAt":"2027-01-02T10:42:29.611971Z"}'),
	('acme', '66413e9c7eaeb596f927a4c1567', 31, '66413e9c3fa27596f927a4c153b', '', 1798886549613282, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c7eaeb596f927a4c1567","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7eaeb596f927a4c1567","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T10:42:29.613282Z","createdAt":"2027-01-02T10:42:29.613282Z","updatedAt":"2027-01-02T10:42:29.613282Z"}'),
	('acme', '66413e9c7faf0596f927a4c1569', 32, '66413e9c3fa27596f927a4c153b', '', 1798886549617381, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c7faf0596f927a4c1569","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7faf0596f927a4c1569","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T10:42:29.617381Z","createdAt":"2027-01-02T10:42:29.617381Z","updatedAt":"2027-01-02T10:42:29.617381Z"}'),
	('acme', '66413e9c80662596f927a4c156b', 33, '66413e9c3fa27596f927a4c153b', '', 1798886549620312, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c80662596f927a4c156b","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c80662596f927a4c156b","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T10:42:29.620312Z","createdAt":"2027-01-02T10:42:29.620312Z","updatedAt":"2027-01-02T10:42:29.620312Z"}'),
	('acme', '66413e9c82622596f927a4c156d', 34, '66413e9c3fa27596f927a4c153b', '', 1798886549628436, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c82622596f927a4c156d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c82622596f927a4c156d","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T10:42:29.628436Z","createdAt":"2027-01-02T10:42:29.628436Z","updatedAt":"2027-01-02T10:42:29.628436Z"}'),
	('acme', '66413e9c83a64596f927a4c156f', 35, '66413e9c3fa27596f927a4c153b', '', 1798886549633622, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c83a64596f927a4c156f","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c83a64596f927a4c156f","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T10:42:29.633622Z","createdAt":"2027-01-02T10:42:29.633622Z","updatedAt":"2027-01-02T10:42:29.633622Z"}'),
	('acme', '66413e9c847af596f927a4c1571', 36, '66413e9c3fa27596f927a4c153b', '', 1798886549637026, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c847af596f927a4c1571","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c847af596f927a4c1571","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T10:42:29.637026Z","createdAt":"2027-01-02T10:42:29.637026Z","updatedAt":"2027-01-02T10:42:29.637026Z"}'),
	('acme', '66413e9c854fc596f927a4c1573', 37, '66413e9c3fa27596f927a4c153b', '', 1798886549640430, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c854fc596f927a4c1573","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c854fc596f927a4c1573","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T10:42:29.640430Z","createdAt":"2027-01-02T10:42:29.640430Z","updatedAt":"2027-01-02T10:42:29.640430Z"}'),
	('acme', '66413e9c85d57596f927a4c1575', 38, '66413e9c3fa27596f927a4c153b', '', 1798886549642571, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c85d57596f927a4c1575","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c85d57596f927a4c1575","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T10:42:29.642571Z","createdAt":"2027-01-02T10:42:29.642571Z","updatedAt":"2027-01-02T10:42:29.642571Z"}'),
	('acme', '66413e9c86c55596f927a4c1577', 39, '66413e9c3fa27596f927a4c153b', '', 1798886549646407, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c86c55596f927a4c1577","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c86c55596f927a4c1577","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T10:42:29.646407Z","createdAt":"2027-01-02T10:42:29.646407Z","updatedAt":"2027-01-02T10:42:29.646407Z"}'),
	('acme', '66413e9c879df596f927a4c1579', 40, '66413e9c3fa27596f927a4c153b', '', 1798886549649876, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c879df596f927a4c1579","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c879df596f927a4c1579","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T10:42:29.649876Z","createdAt":"2027-01-02T10:42:29.649876Z","updatedAt":"2027-01-02T10:42:29.649876Z"}'),
	('acme', '66413e9c894e9596f927a4c157b', 41, '66413e9c3fa27596f927a4c153b', '', 1798886549656797, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c894e9596f927a4c157b","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c894e9596f927a4c157b","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T10:42:29.656797Z","createdAt":"2027-01-02T10:42:29.656797Z","updatedAt":"2027-01-02T10:42:29.656797Z"}'),
	('acme', '66413e9c89e56596f927a4c157d', 42, '66413e9c3fa27596f927a4c153b', '', 1798886549659213, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c89e56596f927a4c157d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c89e56596f927a4c157d","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T10:42:29.659213Z","createdAt":"2027-01-02T10:42:29.659213Z","updatedAt":"2027-01-02T10:42:29.659213Z"}'),
	('acme', '66413e9c8cbcc596f927a4c157f', 43, '66413e9c3fa27596f927a4c153b', '', 1798886549670844, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c8cbcc596f927a4c157f","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c8cbcc596f927a4c157f","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T10:42:29.670844Z","createdAt":"2027-01-02T10:42:29.670844Z","updatedAt":"2027-01-02T10:42:29.670844Z"}'),
	('acme', '66413e9c8dfcb596f927a4c1581', 44, '66413e9c3fa27596f927a4c153b', '', 1798886549675965, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c8dfcb596f927a4c1581","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c8dfcb596f927a4c1581","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T10:42:29.675965Z","createdAt":"2027-01-02T10:42:29.675965Z","updatedAt":"2027-01-02T10:42:29.675965Z"}'),
	('acme', '66413e9c8eaea596f927a4c1583', 45, '66413e9c3fa27596f927a4c153b', '', 1798886549678813, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c8eaea596f927a4c1583","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c8eaea596f927a4c1583","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T10:42:29.678813Z","createdAt":"2027-01-02T10:42:29.678813Z","updatedAt":"2027-01-02T10:42:29.678813Z"}'),
	('acme', '66413e9c903b5596f927a4c1585', 46, '66413e9c3fa27596f927a4c153b', '', 1798886549685158, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c903b5596f927a4c1585","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c903b5596f927a4c1585","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T10:42:29.685158Z","createdAt":"2027-01-02T10:42:29.685158Z","updatedAt":"2027-01-02T10:42:29.685158Z"}'),
	('acme', '66413e9c91e6b596f927a4c1587', 47, '66413e9c3fa27596f927a4c153b', '', 1798886549691996, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c91e6b596f927a4c1587","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c91e6b596f927a4c1587","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T10:42:29.691996Z","createdAt":"2027-01-02T10:42:29.691996Z","updatedAt":"2027-01-02T10:42:29.691996Z"}'),
	('acme', '66413e9c928a6596f927a4c1589', 48, '66413e9c3fa27596f927a4c153b', '', 1798886549694618, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c928a6596f927a4c1589","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c928a6596f927a4c1589","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T10:42:29.694618Z","createdAt":"2027-01-02T10:42:29.694618Z","updatedAt":"2027-01-02T10:42:29.694618Z"}'),
	('acme', '66413e9c9358d596f927a4c158b', 49, '66413e9c3fa27596f927a4c153b', '', 1798886549697919, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c9358d596f927a4c158b","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c9358d596f927a4c158b","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T10:42:29.697919Z","createdAt":"2027-01-02T10:42:29.697919Z","updatedAt":"2027-01-02T10:42:29.697919Z"}'),
	('acme', '66413e9c93e5e596f927a4c158d', 50, '66413e9c3fa27596f927a4c153b', '', 1798886549700179, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c93e5e596f927a4c158d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c93e5e596f927a4c158d","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T10:42:29.700179Z","createdAt":"2027-01-02T10:42:29.700179Z","updatedAt":"2027-01-02T10:42:29.700179Z"}'),
	('acme', '66413e9c97432596f927a4c158f', 51, '66413e9c3fa27596f927a4c153b', '', 1798886549713953, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c97432596f927a4c158f","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c97432596f927a4c158f","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T10:42:29.713953Z","createdAt":"2027-01-02T10:42:29.713953Z","updatedAt":"2027-01-02T10:42:29.713953Z"}'),
	('acme', '66413e9c97aca596f927a4c1591', 52, '66413e9c3fa27596f927a4c153b', '', 1798886549715648, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c97aca596f927a4c1591","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c97aca596f927a4c1591","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T10:42:29.715648Z","createdAt":"2027-01-02T10:42:29.715648Z","updatedAt":"2027-01-02T10:42:29.715648Z"}'),
	('acme', '66413e9c98959596f927a4c1593', 53, '66413e9c3fa27596f927a4c153b', '', 1798886549719373, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c98959596f927a4c1593","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c98959596f927a4c1593","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T10:42:29.719373Z","createdAt":"2027-01-02T10:42:29.719373Z","updatedAt":"2027-01-02T10:42:29.719373Z"}'),
	('acme', '66413e9c98e4c596f927a4c1595', 54, '66413e9c3fa27596f927a4c153b', '', 1798886549720641, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c98e4c596f927a4c1595","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c98e4c596f927a4c1595","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T10:42:29.720641Z","createdAt":"2027-01-02T10:42:29.720641Z","updatedAt":"2027-01-02T10:42:29.720641Z"}'),
	('acme', '66413e9c99c87596f927a4c1597', 55, '66413e9c3fa27596f927a4c153b', '', 1798886549724284, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c99c87596f927a4c1597","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c99c87596f927a4c1597","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T10:42:29.724284Z","createdAt":"2027-01-02T10:42:29.724284Z","updatedAt":"2027-01-02T10:42:29.724284Z"}'),
	('acme', '66413e9c9a30f596f927a4c1599', 56, '66413e9c3fa27596f927a4c153b', '', 1798886549725958, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c9a30f596f927a4c1599","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c9a30f596f927a4c1599","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T10:42:29.725958Z","createdAt":"2027-01-02T10:42:29.725958Z","updatedAt":"2027-01-02T10:42:29.725958Z"}'),
	('acme', '66413e9c9ba51596f927a4c159b', 57, '66413e9c3fa27596f927a4c153b', '', 1798886549731911, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c9ba51596f927a4c159b","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c9ba51596f927a4c159b","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T10:42:29.731911Z","createdAt":"2027-01-02T10:42:29.731911Z","updatedAt":"2027-01-02T10:42:29.731911Z"}'),
	('acme', '66413e9c9dcdb596f927a4c159d', 58, '66413e9c3fa27596f927a4c153b', '', 1798886549740749, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c9dcdb596f927a4c159d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c9dcdb596f927a4c159d","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T10:42:29.740749Z","createdAt":"2027-01-02T10:42:29.740749Z","updatedAt":"2027-01-02T10:42:29.740749Z"}'),
	('acme', '66413e9c9fc6f596f927a4c159f', 59, '66413e9c3fa27596f927a4c153b', '', 1798886549748831, '66413e9c4e798596f927a4c153e', NULL, NULL, NULL, NULL, '{"id":"66413e9c9fc6f596f927a4c159f","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c9fc6f596f927a4c159f","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T10:42:29.748831Z","createdAt":"2027-01-02T10:42:29.748831Z","updatedAt":"2027-01-02T10:42:29.748831Z"}'),
	('acme', '66413e9ca43a1596f927a4c15a1', 60, '66413e9c3fa27596f927a4c153b', '', 1577836800000000, '66413e9c5199b596f927a4c1541', NULL, NULL, 60, NULL, '{"id":"66413e9ca43a1596f927a4c15a1","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9ca43a1596f927a4c15a1","personaId":"66413e9c518cc596f927a4c1540","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T10:42:29.762166Z","updatedAt":"2027-01-02T10:42:29.762166Z"}'),
	('default', '66413e9cf578c596f927a4c15b6', 11, '66413e9cec6f2596f927a4c15ac', '', 1798886550099596, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9cf578c596f927a4c15b6","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cf578c596f927a4c15b6","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T10:42:30.099596Z","createdAt":"2027-01-02T10:42:30.099596Z","updatedAt":"2027-01-02T10:42:30.099596Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}'),
	('default', '66413e9cf68b1596f927a4c15b8', 12, '66413e9cec6f2596f927a4c15ac', '+', 1798886550103959, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9cf68b1596f927a4c15b8","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cf68b1596f927a4c15b8","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T10:42:30.103959Z","createdAt":"2027-01-02T10:42:30.103959Z","updatedAt":"2027-01-02T10:42:30.103959Z"}'),
	('default', '66413e9cf7c82596f927a4c15bb', 14, '66413e9cec6f2596f927a4c15ac', '+', 1798886550109047, '66413e9cf1c6e596f927a4c15b2', NULL, NULL, NULL, NULL, '{"id":"66413e9cf7c82596f927a4c15bb","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cf7c82596f927a4c15bb","personaId":"66413e9cf1b89596f927a4c15b1","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T10:42:30.109047Z","createdAt":"2027-01-02T10:42:30.109047Z","updatedAt":"2027-01-02T10:42:30.109047Z"}'),
	('default', '66413e9cf9bba596f927a4c15be', 16, '66413e9cec6f2596f927a4c15ac', '+', 1798886550116880, '66413e9cf1c6e596f927a4c15b2', NULL, NULL, NULL, NULL, '{"id":"66413e9cf9bba596f927a4c15be","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cf9bba596f927a4c15be","personaId":"66413e9cf1b89596f927a4c15b1","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T10:42:30.116880Z","createdAt":"2027-01-02T10:42:30.116880Z","updatedAt":"2027-01-02T10:42:30.121971Z"}'),
	('default', '66413e9cfc645596f927a4c15c2', 18, '66413e9cec6f2596f927a4c15ac', '', 1798886550127999, '66413e9cf1c6e596f927a4c15b2', NULL, 'side', NULL, NULL, '{"id":"66413e9cfc645596f927a4c15c2","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cfc645596f927a4c15c2","personaId":"66413e9cf1b89596f927a4c15b1","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T10:42:30.127999Z","createdAt":"2027-01-02T10:42:30.127999Z","updatedAt":"2027-01-02T10:42:30.127999Z","branchId":"side"}'),
	('default', '66413e9cfd893596f927a4c15c5', 20, '66413e9cec6f2596f927a4c15ac', '', 1798886550132872, '66413e9cf1c6e596f927a4c15b2', NULL, NULL, NULL, NULL, '{"id":"66413e9cfd893596f927a4c15c5","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cfd893596f927a4c15c5","personaId":"66413e9cf1b89596f927a4c15b1","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T10:42:30.132872Z","createdAt":"2027-01-02T10:42:30.132872Z","updatedAt":"2027-01-02T10:42:30.137452Z"}'),
	('default', '66413e9d00304596f927a4c15c9', 22, '66413e9cec6f2596f927a4c15ac', '@66413e9cf3919596f927a4c15b5', 1798886550143576, '66413e9cf3919596f927a4c15b5', '66413e9cff860596f927a4c15c8', NULL, NULL, '66413e9cf3919596f927a4c15b5', '{"id":"66413e9d00304596f927a4c15c9","turnId":"66413e9cff860596f927a4c15c8","personaId":"66413e9cf385f596f927a4c15b4","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T10:42:30.143576Z","createdAt":"2027-01-02T10:42:30.143576Z","updatedAt":"2027-01-02T10:42:30.143576Z"}'),
	('default', '66413e9d016bb596f927a4c15ca', 23, '66413e9cec6f2596f927a4c15ac', '@66413e9cf3919596f927a4c15b5', 1798886550148781, '66413e9cf3919596f927a4c15b5', '66413e9cff860596f927a4c15c8', NULL, NULL, NULL, '{"id":"66413e9d016bb596f927a4c15ca","turnId":"66413e9cff860596f927a4c15c8","personaId":"66413e9cf385f596f927a4c15b4","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T10:42:30.148781Z","createdAt":"2027-01-02T10:42:30.148781Z","updatedAt":"2027-01-02T10:42:30.148781Z"}'),
	('default', '66413e9d0231b596f927a4c15cb', 24, '66413e9cec6f2596f927a4c15ac', '@66413e9cf3919596f927a4c15b5', 1798886550151950, '66413e9cf3919596f927a4c15b5', '66413e9cff860596f927a4c15c8', NULL, NULL, NULL, '{"id":"66413e9d0231b596f927a4c15cb","turnId":"66413e9cff860596f927a4c15c8","personaId":"66413e9cf385f596f927a4c15b4","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T10:42:30.151950Z","createdAt":"2027-01-02T10:42:30.151950Z","updatedAt":"2027-01-02T10:42:30.151950Z"}'),
	('default', '66413e9d032b5596f927a4c15cc', 25, '66413e9cec6f2596f927a4c15ac', '', 1798886550155943, '66413e9cf3919596f927a4c15b5', '66413e9cff860596f927a4c15c8', NULL, NULL, NULL, '{"id":"66413e9d032b5596f927a4c15cc","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cff860596f927a4c15c8","personaId":"66413e9cf385f596f927a4c15b4","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T10:42:30.155943Z","createdAt":"2027-01-02T10:42:30.155943Z","updatedAt":"2027-01-02T10:42:30.155943Z"}'),
	('default', '66413e9d04aa0596f927a4c15ce', 26, '66413e9cec6f2596f927a4c15ac', '', 1798886550162070, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d04aa0596f927a4c15ce","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d04aa0596f927a4c15ce","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T10:42:30.162070Z","createdAt":"2027-01-02T10:42:30.162070Z","updatedAt":"2027-01-02T10:42:30.162070Z"}'),
	('default', '66413e9d05012596f927a4c15d0', 27, '66413e9cec6f2596f927a4c15ac', '', 1798886550163465, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d05012596f927a4c15d0","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d05012596f927a4c15d0","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T10:42:30.163465Z","createdAt":"2027-01-02T10:42:30.163465Z","updatedAt":"2027-01-02T10:42:30.163465Z"}'),
	('default', '66413e9d066a2596f927a4c15d2', 28, '66413e9cec6f2596f927a4c15ac', '', 1798886550169240, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d066a2596f927a4c15d2","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d066a2596f927a4c15d2","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T10:42:30.169240Z","createdAt":"2027-01-02T10:42:30.169240Z","updatedAt":"2027-01-02T10:42:30.169240Z"}'),
	('default', '66413e9d080cb596f927a4c15d4', 29, '66413e9cec6f2596f927a4c15ac', '', 1798886550175935, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d080cb596f927a4c15d4","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d080cb596f927a4c15d4","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T10:42:30.175935Z","createdAt":"2027-01-02T10:42:30.175935Z","updatedAt":"2027-01-02T10:42:30.175935Z"}'),
	('default', '66413e9d08685596f927a4c15d6', 30, '66413e9cec6f2596f927a4c15ac', '', 1798886550177404, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d08685596f927a4c15d6","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d08685596f927a4c15d6","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T10:42:30.177404Z","createdAt":"2027-01-02T10:42:30.177404Z","updatedAt":"2027-01-02T10:42:30.177404Z"}'),
	('default', '66413e9d08b80596f927a4c15d8', 31, '66413e9cec6f2596f927a4c15ac', '', 1798886550178678, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d08b80596f927a4c15d8","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d08b80596f927a4c15d8","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T10:42:30.178678Z","createdAt":"2027-01-02T10:42:30.178678Z","updatedAt":"2027-01-02T10:42:30.178678Z"}'),
	('default', '66413e9d09419596f927a4c15da', 32, '66413e9cec6f2596f927a4c15ac', '', 1798886550180879, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d09419596f927a4c15da","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d09419596f927a4c15da","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T10:42:30.180879Z","createdAt":"2027-01-02T10:42:30.180879Z","updatedAt":"2027-01-02T10:42:30.180879Z"}'),
	('default', '66413e9d0a17e596f927a4c15dc', 33, '66413e9cec6f2596f927a4c15ac', '', 1798886550184309, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d0a17e596f927a4c15dc","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0a17e596f927a4c15dc","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T10:42:30.184309Z","createdAt":"2027-01-02T10:42:30.184309Z","updatedAt":"2027-01-02T10:42:30.184309Z"}'),
	('default', '66413e9d0af8b596f927a4c15de', 34, '66413e9cec6f2596f927a4c15ac', '', 1798886550187905, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d0af8b596f927a4c15de","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0af8b596f927a4c15de","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T10:42:30.187905Z","createdAt":"2027-01-02T10:42:30.187905Z","updatedAt":"2027-01-02T10:42:30.187905Z"}'),
	('default', '66413e9d0c1be596f927a4c15e0', 35, '66413e9cec6f2596f927a4c15ac', '', 1798886550192563, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d0c1be596f927a4c15e0","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0c1be596f927a4c15e0","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T10:42:30.192563Z","createdAt":"2027-01-02T10:42:30.192563Z","updatedAt":"2027-01-02T10:42:30.192563Z"}'),
	('default', '66413e9d0cd37596f927a4c15e2', 36, '66413e9cec6f2596f927a4c15ac', '', 1798886550195500, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d0cd37596f927a4c15e2","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0cd37596f927a4c15e2","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T10:42:30.195500Z","createdAt":"2027-01-02T10:42:30.195500Z","updatedAt":"2027-01-02T10:42:30.195500Z"}'),
	('default', '66413e9d0d9f3596f927a4c15e4', 37, '66413e9cec6f2596f927a4c15ac', '', 1798886550198761, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d0d9f3596f927a4c15e4","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0d9f3596f927a4c15e4","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T10:42:30.198761Z","createdAt":"2027-01-02T10:42:30.198761Z","updatedAt":"2027-01-02T10:42:30.198761Z"}'),
	('default', '66413e9d0dee2596f927a4c15e6', 38, '66413e9cec6f2596f927a4c15ac', '', 1798886550200024, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d0dee2596f927a4c15e6","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0dee2596f927a4c15e6","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T10:42:30.200024Z","createdAt":"2027-01-02T10:42:30.200024Z","updatedAt":"2027-01-02T10:42:30.200024Z"}'),
	('default', '66413e9d0ee72596f927a4c15e8', 39, '66413e9cec6f2596f927a4c15ac', '', 1798886550204009, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d0ee72596f927a4c15e8","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0ee72596f927a4c15e8","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T10:42:30.204009Z","createdAt":"2027-01-02T10:42:30.204009Z","updatedAt":"2027-01-02T10:42:30.204009Z"}'),
	('default', '66413e9d10566596f927a4c15ea', 40, '66413e9cec6f2596f927a4c15ac', '', 1798886550209882, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d10566596f927a4c15ea","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d10566596f927a4c15ea","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T10:42:30.209882Z","createdAt":"2027-01-02T10:42:30.209882Z","updatedAt":"2027-01-02T10:42:30.209882Z"}'),
	('default', '66413e9d10d9f596f927a4c15ec', 41, '66413e9cec6f2596f927a4c15ac', '', 1798886550211989, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d10d9f596f927a4c15ec","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d10d9f596f927a4c15ec","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T10:42:30.211989Z","createdAt":"2027-01-02T10:42:30.211989Z","updatedAt":"2027-01-02T10:42:30.211989Z"}'),
	('default', '66413e9d12c32596f927a4c15ee', 42, '66413e9cec6f2596f927a4c15ac', '', 1798886550219810, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d12c32596f927a4c15ee","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d12c32596f927a4c15ee","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T10:42:30.219810Z","createdAt":"2027-01-02T10:42:30.219810Z","updatedAt":"2027-01-02T10:42:30.219810Z"}'),
	('default', '66413e9d1327f596f927a4c15f0', 43, '66413e9cec6f2596f927a4c15ac', '', 1798886550221430, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d1327f596f927a4c15f0","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1327f596f927a4c15f0","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T10:42:30.221430Z","createdAt":"2027-01-02T10:42:30.221430Z","updatedAt":"2027-01-02T10:42:30.221430Z"}'),
	('default', '66413e9d15920596f927a4c15f2', 44, '66413e9cec6f2596f927a4c15ac', '', 1798886550231314, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d15920596f927a4c15f2","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d15920596f927a4c15f2","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T10:42:30.231314Z","createdAt":"2027-01-02T10:42:30.231314Z","updatedAt":"2027-01-02T10:42:30.231314Z"}'),
	('default', '66413e9d17f5c596f927a4c15f4', 45, '66413e9cec6f2596f927a4c15ac', '', 1798886550241102, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d17f5c596f927a4c15f4","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d17f5c596f927a4c15f4","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T10:42:30.241102Z","createdAt":"2027-01-02T10:42:30.241102Z","updatedAt":"2027-01-02T10:42:30.241102Z"}'),
	('default', '66413e9d185b2596f927a4c15f6', 46, '66413e9cec6f2596f927a4c15ac', '', 1798886550242728, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d185b2596f927a4c15f6","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d185b2596f927a4c15f6","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T10:42:30.242728Z","createdAt":"2027-01-02T10:42:30.242728Z","updatedAt":"2027-01-02T10:42:30.242728Z"}'),
	('default', '66413e9d199dc596f927a4c15f8', 47, '66413e9cec6f2596f927a4c15ac', '', 1798886550247890, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d199dc596f927a4c15f8","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d199dc596f927a4c15f8","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T10:42:30.247890Z","createdAt":"2027-01-02T10:42:30.247890Z","updatedAt":"2027-01-02T10:42:30.247890Z"}'),
	('default', '66413e9d1a214596f927a4c15fa', 48, '66413e9cec6f2596f927a4c15ac', '', 1798886550249993, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d1a214596f927a4c15fa","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1a214596f927a4c15fa","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T10:42:30.249993Z","createdAt":"2027-01-02T10:42:30.249993Z","updatedAt":"2027-01-02T10:42:30.249993Z"}'),
	('default', '66413e9d1ab91596f927a4c15fc', 49, '66413e9cec6f2596f927a4c15ac', '', 1798886550252424, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d1ab91596f927a4c15fc","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1ab91596f927a4c15fc","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T10:42:30.252424Z","createdAt":"2027-01-02T10:42:30.252424Z","updatedAt":"2027-01-02T10:42:30.252424Z"}'),
	('default', '66413e9d1b468596f927a4c15fe', 50, '66413e9cec6f2596f927a4c15ac', '', 1798886550254687, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d1b468596f927a4c15fe","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1b468596f927a4c15fe","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T10:42:30.254687Z","createdAt":"2027-01-02T10:42:30.254687Z","updatedAt":"2027-01-02T10:42:30.254687Z"}'),
	('default', '66413e9d1b9d6596f927a4c1600', 51, '66413e9cec6f2596f927a4c15ac', '', 1798886550256077, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d1b9d6596f927a4c1600","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1b9d6596f927a4c1600","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T10:42:30.256077Z","createdAt":"2027-01-02T10:42:30.256077Z","updatedAt":"2027-01-02T10:42:30.256077Z"}'),
	('default', '66413e9d1c97f596f927a4c1602', 52, '66413e9cec6f2596f927a4c15ac', '', 1798886550260084, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d1c97f596f927a4c1602","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1c97f596f927a4c1602","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T10:42:30.260084Z","createdAt":"2027-01-02T10:42:30.260084Z","updatedAt":"2027-01-02T10:42:30.260084Z"}'),
	('default', '66413e9d1d658596f927a4c1604', 53, '66413e9cec6f2596f927a4c15ac', '', 1798886550263374, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d1d658596f927a4c1604","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1d658596f927a4c1604","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T10:42:30.263374Z","createdAt":"2027-01-02T10:42:30.263374Z","updatedAt":"2027-01-02T10:42:30.263374Z"}'),
	('default', '66413e9d1e335596f927a4c1606', 54, '66413e9cec6f2596f927a4c15ac', '', 1798886550266667, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d1e335596f927a4c1606","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1e335596f927a4c1606","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T10:42:30.266667Z","createdAt":"2027-01-02T10:42:30.266667Z","updatedAt":"2027-01-02T10:42:30.266667Z"}'),
	('default', '66413e9d1f6ba596f927a4c1608', 55, '66413e9cec6f2596f927a4c15ac', '', 1798886550271663, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d1f6ba596f927a4c1608","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1f6ba596f927a4c1608","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T10:42:30.271663Z","createdAt":"2027-01-02T10:42:30.271663Z","updatedAt":"2027-01-02T10:42:30.271663Z"}'),
	('default', '66413e9d20758596f927a4c160a', 56, '66413e9cec6f2596f927a4c15ac', '', 1798886550275918, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d20758596f927a4c160a","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d20758596f927a4c160a","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T10:42:30.275918Z","createdAt":"2027-01-02T10:42:30.275918Z","updatedAt":"2027-01-02T10:42:30.275918Z"}'),
	('default', '66413e9d20d12596f927a4c160c', 57, '66413e9cec6f2596f927a4c15ac', '', 1798886550277384, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d20d12596f927a4c160c","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d20d12596f927a4c160c","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T10:42:30.277384Z","createdAt":"2027-01-02T10:42:30.277384Z","updatedAt":"2027-01-02T10:42:30.277384Z"}'),
	('default', '66413e9d21605596f927a4c160e', 58, '66413e9cec6f2596f927a4c15ac', '', 1798886550279675, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d21605596f927a4c160e","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d21605596f927a4c160e","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T10:42:30.279675Z","createdAt":"2027-01-02T10:42:30.279675Z","updatedAt":"2027-01-02T10:42:30.279675Z"}'),
	('default', '66413e9d2267d596f927a4c1610', 59, '66413e9cec6f2596f927a4c15ac', '', 1798886550283891, '66413e9cefa51596f927a4c15af', NULL, NULL, NULL, NULL, '{"id":"66413e9d2267d596f927a4c1610","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d2267d596f927a4c1610","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T10:42:30.283891Z","createdAt":"2027-01-02T10:42:30.283891Z","updatedAt":"2027-01-02T10:42:30.283891Z"}'),
	('default', '66413e9d23e27596f927a4c1612', 60, '66413e9cec6f2596f927a4c15ac', '', 1577836800000000, '66413e9cf1c6e596f927a4c15b2', NULL, NULL, 60, NULL, '{"id":"66413e9d23e27596f927a4c1612","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d23e27596f927a4c1612","personaId":"66413e9cf1b89596f927a4c15b1","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T10:42:30.289823Z","updatedAt":"2027-01-02T10:42:30.289823Z"}');
INSERT INTO frozen_format_1.yoke_participants VALUES
	('acme', '66413e9c4e798596f927a4c153e', 4, '66413e9c3fa27596f927a4c153b', '66413e9c4b6fc596f927a4c153d', 'human', NULL, '{"id":"66413e9c4e798596f927a4c153e","createdAt":"2027-01-02T10:42:29.415822Z","updatedAt":"2027-01-02T10:42:29.415822Z","chatId":"66413e9c3fa27596f927a4c153b","personaId":"66413e9c4b6fc596f927a4c153d"}'),
	('acme', '66413e9c5199b596f927a4c1541', 7, '66413e9c3fa27596f927a4c153b', '66413e9c518cc596f927a4c1540', 'human', 1798886549776389, '{"id":"66413e9c5199b596f927a4c1541","createdAt":"2027-01-02T10:42:29.428631Z","updatedAt":"2027-01-02T10:42:29.776389Z","chatId":"66413e9c3fa27596f927a4c153b","personaId":"66413e9c518cc596f927a4c1540","leftAt":"2027-01-02T10:42:29.776389Z"}'),
	('acme', '66413e9c53bde596f927a4c1544', 10, '66413e9c3fa27596f927a4c153b', '66413e9c53b2e596f927a4c1543', 'agent', NULL, '{"id":"66413e9c53bde596f927a4c1544","createdAt":"2027-01-02T10:42:29.437398Z","updatedAt":"2027-01-02T10:42:29.437398Z","chatId":"66413e9c3fa27596f927a4c153b","personaId":"66413e9c53b2e596f927a4c1543"}'),
	('default', '66413e9cefa51596f927a4c15af', 4, '66413e9cec6f2596f927a4c15ac', '66413e9cef982596f927a4c15ae', 'human', NULL, '{"id":"66413e9cefa51596f927a4c15af","createdAt":"2027-01-02T10:42:30.075981Z","updatedAt":"2027-01-02T10:42:30.075981Z","chatId":"66413e9cec6f2596f927a4c15ac","personaId":"66413e9cef982596f927a4c15ae"}'),
	('default', '66413e9cf1c6e596f927a4c15b2', 7, '66413e9cec6f2596f927a4c15ac', '66413e9cf1b89596f927a4c15b1', 'human', 1798886550295600, '{"id":"66413e9cf1c6e596f927a4c15b2","createdAt":"2027-01-02T10:42:30.084714Z","updatedAt":"2027-01-02T10:42:30.295600Z","chatId":"66413e9cec6f2596f927a4c15ac","personaId":"66413e9cf1b89596f927a4c15b1","leftAt":"2027-01-02T10:42:30.295600Z"}'),
	('default', '66413e9cf3919596f927a4c15b5', 10, '66413e9cec6f2596f927a4c15ac', '66413e9cf385f596f927a4c15b4', 'agent', NULL, '{"id":"66413e9cf3919596f927a4c15b5","createdAt":"2027-01-02T10:42:30.092053Z","updatedAt":"2027-01-02T10:42:30.092053Z","chatId":"66413e9cec6f2596f927a4c15ac","personaId":"66413e9cf385f596f927a4c15b4"}');
INSERT INTO frozen_format_1.yoke_personas VALUES
	('acme', '66413e9c4b6fc596f927a4c153d', 3, '66413e9c4b053596f927a4c153c', 'slack', 'U1', '{"id":"66413e9c4b6fc596f927a4c153d","createdAt":"2027-01-02T10:42:29.403383Z","updatedAt":"2027-01-02T10:42:29.403383Z","principalId":"66413e9c4b053596f927a4c153c","platform":"slack","externalId":"U1","name":"Ada"}'),
	('acme', '66413e9c518cc596f927a4c1540', 6, '66413e9c51812596f927a4c153f', 'slack', 'U2', '{"id":"66413e9c518cc596f927a4c1540","createdAt":"2027-01-02T10:42:29.428417Z","updatedAt":"2027-01-02T10:42:29.428417Z","principalId":"66413e9c51812596f927a4c153f","platform":"slack","externalId":"U2","name":"Bob"}'),
	('acme', '66413e9c53b2e596f927a4c1543', 9, '66413e9c53a91596f927a4c1542', 'slack', 'B1', '{"id":"66413e9c53b2e596f927a4c1543","createdAt":"2027-01-02T10:42:29.437227Z","updatedAt":"2027-01-02T10:42:29.437227Z","principalId":"66413e9c53a91596f927a4c1542","platform":"slack","externalId":"B1","name":"Bot"}'),
	('default', '66413e9cef982596f927a4c15ae', 3, '66413e9cef8b8596f927a4c15ad', 'slack', 'U1', '{"id":"66413e9cef982596f927a4c15ae","createdAt":"2027-01-02T10:42:30.075774Z","updatedAt":"2027-01-02T10:42:30.075774Z","principalId":"66413e9cef8b8596f927a4c15ad","platform":"slack","externalId":"U1","name":"Ada"}'),
	('default', '66413e9cf1b89596f927a4c15b1', 6, '66413e9cf0464596f927a4c15b0', 'slack', 'U2', '{"id":"66413e9cf1b89596f927a4c15b1","createdAt":"2027-01-02T10:42:30.084483Z","updatedAt":"2027-01-02T10:42:30.084483Z","principalId":"66413e9cf0464596f927a4c15b0","platform":"slack","externalId":"U2","name":"Bob"}'),
	('default', '66413e9cf385f596f927a4c15b4', 9, '66413e9cf2aff596f927a4c15b3', 'slack', 'B1', '{"id":"66413e9cf385f596f927a4c15b4","createdAt":"2027-01-02T10:42:30.091867Z","updatedAt":"2027-01-02T10:42:30.091867Z","principalId":"66413e9cf2aff596f927a4c15b3","platform":"slack","externalId":"B1","name":"Bot"}');
INSERT INTO frozen_format_1.yoke_principals VALUES
	('acme', '66413e9c4b053596f927a4c153c', 2, '{"id":"66413e9c4b053596f927a4c153c","createdAt":"2027-01-02T10:42:29.401672Z","updatedAt":"2027-01-02T10:42:29.401672Z","kind":"human","name":"Ada"}'),
	('acme', '66413e9c51812596f927a4c153f', 5, '{"id":"66413e9c51812596f927a4c153f","createdAt":"2027-01-02T10:42:29.428234Z","updatedAt":"2027-01-02T10:42:29.428234Z","kind":"human","name":"Bob"}'),
	('acme', '66413e9c53a91596f927a4c1542', 8, '{"id":"66413e9c53a91596f927a4c1542","createdAt":"2027-01-02T10:42:29.437066Z","updatedAt":"2027-01-02T10:42:29.437066Z","kind":"agent","name":"Bot"}'),
	('default', '66413e9cef8b8596f927a4c15ad', 2, '{"id":"66413e9cef8b8596f927a4c15ad","createdAt":"2027-01-02T10:42:30.075569Z","updatedAt":"2027-01-02T10:42:30.075569Z","kind":"human","name":"Ada"}'),
	('default', '66413e9cf0464596f927a4c15b0', 5, '{"id":"66413e9cf0464596f927a4c15b0","createdAt":"2027-01-02T10:42:30.078558Z","updatedAt":"2027-01-02T10:42:30.078558Z","kind":"human","name":"Bob"}'),
	('default', '66413e9cf2aff596f927a4c15b3', 8, '{"id":"66413e9cf2aff596f927a4c15b3","createdAt":"2027-01-02T10:42:30.088442Z","updatedAt":"2027-01-02T10:42:30.088442Z","kind":"agent","name":"Bot"}');
INSERT INTO frozen_format_1.yoke_reactions VALUES
	('acme', '66413e9c5872d596f927a4c1545', '66413e9c5199b596f927a4c1541', '+1', 1798886549502063, '66413e9c64698596f927a4c154a'),
	('acme', '66413e9c5872d596f927a4c1545', '66413e9c5199b596f927a4c1541', 'eyes', 1798886549519977, NULL),
	('default', '66413e9cf578c596f927a4c15b6', '66413e9cf1c6e596f927a4c15b2', '+1', 1798886550109047, '66413e9cf7c82596f927a4c15bb'),
	('default', '66413e9cf578c596f927a4c15b6', '66413e9cf1c6e596f927a4c15b2', 'eyes', 1798886550121971, NULL);
INSERT INTO frozen_format_1.yoke_receipts VALUES
	('acme', 'failing', 47, 'b1ce8565aedc4554a48dfe43fe3f19ae:0', '{"seq":48,"id":"66413e9cca9b1596f927a4c15a7"}'),
	('default', 'failing', 47, 'b1ce8565aedc4554a48dfe43fe3f19ae:0', '{"seq":48,"id":"66413e9d2dba0596f927a4c1618"}');
INSERT INTO frozen_format_1.yoke_relations VALUES
	('acme', '66413e9c609f5596f927a4c1548', 13, '66413e9c3fa27596f927a4c153b', 'edit', '66413e9c60986596f927a4c1547', '66413e9c5872d596f927a4c1545', 1798886549488122, 12, 1798886549488122),
	('acme', '66413e9c646eb596f927a4c154b', 15, '66413e9c3fa27596f927a4c153b', 'reaction', '66413e9c64698596f927a4c154a', '66413e9c5872d596f927a4c1545', 1798886549502063, 14, 1798886549502063),
	('acme', '66413e9c6ad53596f927a4c1552', 19, '66413e9c3fa27596f927a4c153b', 'reply', '66413e9c6acff596f927a4c1551', '66413e9c5872d596f927a4c1545', 1798886549529515, 18, 1798886549529515),
	('default', '66413e9cf6927596f927a4c15b9', 13, '66413e9cec6f2596f927a4c15ac', 'edit', '66413e9cf68b1596f927a4c15b8', '66413e9cf578c596f927a4c15b6', 1798886550103959, 12, 1798886550103959),
	('default', '66413e9cf7cbf596f927a4c15bc', 15, '66413e9cec6f2596f927a4c15ac', 'reaction', '66413e9cf7c82596f927a4c15bb', '66413e9cf578c596f927a4c15b6', 1798886550109047, 14, 1798886550109047),
	('default', '66413e9cfc692596f927a4c15c3', 19, '66413e9cec6f2596f927a4c15ac', 'reply', '66413e9cfc645596f927a4c15c2', '66413e9cf578c596f927a4c15b6', 1798886550127999, 18, 1798886550127999);
INSERT INTO frozen_format_1.yoke_runs VALUES
	('acme', '66413e9c3fa27596f927a4c153b', 1798886549597083, 26, '66413e9c4e798596f927a4c153e', 1798886549731911, 57),
	('default', '66413e9cec6f2596f927a4c15ac', 1798886550162070, 26, '66413e9cefa51596f927a4c15af', 1798886550277384, 57);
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
	('acme', '66413e9c5872d596f927a4c1545', '66413e9c60986596f927a4c1547', 1, '{"+1":1}'),
	('default', '66413e9cf578c596f927a4c15b6', '66413e9cf68b1596f927a4c15b8', 1, '{"+1":1}');
INSERT INTO frozen_format_1.yoke_turns VALUES
	('acme', '66413e9c6fae1596f927a4c1557', 21, '66413e9c3fa27596f927a4c153b', 1798886549551887, '66413e9c53bde596f927a4c1544', 'completed', 1798886549551887, 1798886549594365, 1798886549552032, NULL, 1, NULL),
	('acme', '66413e9d39ee5596f927a4c161c', 70, '66413e9c3fa27596f927a4c153b', 1798886550380249, NULL, 'open', 1798886550380249, 1798886550380249, 1798886550380187, 1798886550380187, 0, '{"step":1}'),
	('default', '66413e9cff860596f927a4c15c8', 21, '66413e9cec6f2596f927a4c15ac', 1798886550141076, '66413e9cf3919596f927a4c15b5', 'completed', 1798886550141076, 1798886550159875, 1798886550141221, NULL, 1, NULL),
	('default', '66413e9d3ddaf596f927a4c161e', 70, '66413e9cec6f2596f927a4c15ac', 1798886550396323, NULL, 'open', 1798886550396323, 1798886550396323, 1798886550396258, 1798886550396258, 0, '{"step":1}');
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
