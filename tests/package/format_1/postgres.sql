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
    rare_type text COLLATE pg_catalog."C",
    given_id text COLLATE pg_catalog."C",
    emoji_in text COLLATE pg_catalog."C"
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
    wrote_from bigint,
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
	('acme', '66415c837942356e1955af83f19', 1798894576554346, 59, 1798894576554346, 0, '66415c837c95656e1955af83f1c', 34, 1798894576514991, 26),
	('default', '66415c83a600056e1955af83f8a', 1798894576676179, 59, 1798894576676179, 0, '66415c83a6d0c56e1955af83f8d', 34, 1798894576647619, 26);
INSERT INTO frozen_format_1.yoke_chats VALUES
	('acme', '66415c837942356e1955af83f19', 1, 'slack', 'C1', '{"id":"66415c837942356e1955af83f19","createdAt":"2027-01-02T12:56:16.440338Z","updatedAt":"2027-01-02T12:56:16.447165Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}'),
	('default', '66415c83a600056e1955af83f8a', 1, 'slack', 'C1', '{"id":"66415c83a600056e1955af83f8a","createdAt":"2027-01-02T12:56:16.623604Z","updatedAt":"2027-01-02T12:56:16.624858Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
INSERT INTO frozen_format_1.yoke_dead_letters VALUES
	('acme', 'failing', 47, 1, 1798894576604191, '"RuntimeError: no\u0000 good\n\nRuntimeError: no\u0000 good"'),
	('default', 'failing', 47, 1, 1798894576696193, '"RuntimeError: no\u0000 good\n\nRuntimeError: no\u0000 good"');
INSERT INTO frozen_format_1.yoke_definitions VALUES
	('acme', 'Failing', 51, 1, '[[-1,[]]]', 0),
	('acme', 'Recorder', 51, 1, '[[4,[]],[5,[]]]', 1),
	('default', 'Failing', 51, 1, '[[-1,[]]]', 0),
	('default', 'Recorder', 51, 1, '[[4,[]],[5,[]]]', 1);
INSERT INTO frozen_format_1.yoke_deliveries VALUES
	('acme', 'recorder', 'default', -1, 51, 1798894576612000, 0, 0, 0, 0, '[51,"66415c83a360856e1955af83f87-51",1798894576612,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made",null,null]'),
	('acme', 'recorder', 'default', 0, 49, 1798894576610000, 0, 0, 0, 0, '[49,"one",1798894576610,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made","one",null]'),
	('acme', 'recorder', 'default', 0, 50, 1798894576612000, 0, 0, 0, 0, NULL),
	('default', 'recorder', 'default', -1, 51, 1798894576702000, 0, 0, 0, 0, '[51,"66415c83b945356e1955af83ff8-51",1798894576702,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made",null,null]'),
	('default', 'recorder', 'default', 0, 49, 1798894576700000, 0, 0, 0, 0, '[49,"one",1798894576700,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made","one",null]'),
	('default', 'recorder', 'default', 0, 50, 1798894576701000, 0, 0, 0, 0, NULL);
INSERT INTO frozen_format_1.yoke_events VALUES
	('acme', 2, '66415c8381bc856e1955af83f24-2', 1798894576468, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8380aa456e1955af83f23","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 3, '66415c8383d4256e1955af83f27-3', 1798894576480, 'conversation.message.edited', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8380aa456e1955af83f23","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c","editId":"66415c83837f856e1955af83f25"}', 'conversation.message.edited', NULL, NULL),
	('acme', 4, '66415c838511b56e1955af83f2a-4', 1798894576487, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8380aa456e1955af83f23","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f","emoji":"+1"}', 'conversation.message.reacted', NULL, '66415c837942356e1955af83f19'),
	('acme', 5, '66415c8385e1f56e1955af83f2d-5', 1798894576491, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8380aa456e1955af83f23","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f","emoji":"eyes"}', 'conversation.message.reacted', NULL, '66415c837942356e1955af83f19'),
	('acme', 6, '66415c8386dd356e1955af83f2e-6', 1798894576493, 'conversation.message.unreacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8380aa456e1955af83f23","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f","emoji":"eyes"}', 'conversation.message.unreacted', NULL, '66415c837942356e1955af83f19'),
	('acme', 7, '66415c838757756e1955af83f31-7', 1798894576497, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838751756e1955af83f2f","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f","branchId":"side"}', NULL, NULL, NULL),
	('acme', 8, '66415c8387a6356e1955af83f33-8', 1798894576499, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8387a1956e1955af83f32","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f"}', NULL, NULL, NULL),
	('acme', 9, '66415c8387dec56e1955af83f34-9', 1798894576499, 'conversation.message.redacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8387a1956e1955af83f32","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f"}', 'conversation.message.redacted', NULL, NULL),
	('acme', 10, '66415c838a9c156e1955af83f3a-10', 1798894576511, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838a98a56e1955af83f39","messageType":"message","authorParticipantId":"66415c837e83d56e1955af83f22"}', NULL, NULL, NULL),
	('acme', 11, '66415c838b7f356e1955af83f3c-11', 1798894576514, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838b7b856e1955af83f3b","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 12, '66415c838bdc856e1955af83f3e-12', 1798894576516, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838bd9856e1955af83f3d","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 13, '66415c838c21b56e1955af83f40-13', 1798894576517, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838c1f056e1955af83f3f","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 14, '66415c838c87256e1955af83f42-14', 1798894576519, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838c83556e1955af83f41","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 15, '66415c838cbbe56e1955af83f44-15', 1798894576520, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838cb9056e1955af83f43","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 16, '66415c838dd3256e1955af83f46-16', 1798894576524, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838dd0356e1955af83f45","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 17, '66415c838e0c656e1955af83f48-17', 1798894576525, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838e09756e1955af83f47","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 18, '66415c838e3fb56e1955af83f4a-18', 1798894576526, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838e3ce56e1955af83f49","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 19, '66415c838e6e756e1955af83f4c-19', 1798894576527, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838e6c056e1955af83f4b","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 20, '66415c838ea9056e1955af83f4e-20', 1798894576527, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838ea6856e1955af83f4d","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 21, '66415c838ed7756e1955af83f50-21', 1798894576528, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838ed4f56e1955af83f4f","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 22, '66415c838f02f56e1955af83f52-22', 1798894576529, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838f00056e1955af83f51","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 23, '66415c838f2c456e1955af83f54-23', 1798894576530, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838f29e56e1955af83f53","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 24, '66415c838f56756e1955af83f56-24', 1798894576530, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838f54156e1955af83f55","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 25, '66415c838f7f356e1955af83f58-25', 1798894576531, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838f7cd56e1955af83f57","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 26, '66415c838fb0956e1955af83f5a-26', 1798894576532, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838fae256e1955af83f59","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 27, '66415c838fdad56e1955af83f5c-27', 1798894576532, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838fd8756e1955af83f5b","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 28, '66415c839005256e1955af83f5e-28', 1798894576533, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839002c56e1955af83f5d","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 29, '66415c839071a56e1955af83f60-29', 1798894576535, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83906f356e1955af83f5f","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 30, '66415c83909f756e1955af83f62-30', 1798894576536, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83909d056e1955af83f61","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 31, '66415c8390c9f56e1955af83f64-31', 1798894576536, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8390c7956e1955af83f63","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 32, '66415c8390fdf56e1955af83f66-32', 1798894576537, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8390fb956e1955af83f65","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 33, '66415c8391baf56e1955af83f68-33', 1798894576540, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8391b8656e1955af83f67","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 34, '66415c839239256e1955af83f6a-34', 1798894576542, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839236656e1955af83f69","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 35, '66415c839269d56e1955af83f6c-35', 1798894576543, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839267156e1955af83f6b","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 36, '66415c839297d56e1955af83f6e-36', 1798894576544, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839295056e1955af83f6d","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 37, '66415c8392c4156e1955af83f70-37', 1798894576544, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8392c1856e1955af83f6f","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 38, '66415c83930ec56e1955af83f72-38', 1798894576545, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83930c456e1955af83f71","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 39, '66415c83933f056e1955af83f74-39', 1798894576546, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83933c756e1955af83f73","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 40, '66415c839368f56e1955af83f76-40', 1798894576547, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839366756e1955af83f75","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 41, '66415c83939e356e1955af83f78-41', 1798894576548, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83939ba56e1955af83f77","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 42, '66415c839431956e1955af83f7a-42', 1798894576550, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83942d756e1955af83f79","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 43, '66415c8394dd256e1955af83f7c-43', 1798894576553, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8394d9c56e1955af83f7b","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 44, '66415c839519f56e1955af83f7e-44', 1798894576554, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839517356e1955af83f7d","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}', NULL, NULL, NULL),
	('acme', 45, '66415c839699656e1955af83f80-45', 1798894576559, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839691556e1955af83f7f","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f"}', NULL, NULL, NULL),
	('acme', 46, '66415c839b22f56e1955af83f81-46', 1798894576579, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":0}', 'job.made', NULL, NULL),
	('acme', 47, '66415c839b58b56e1955af83f82-47', 1798894576579, 'bad.job', 'portal', 'cron', 'c', 0, 'default', 0, '{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}', 'bad.job', NULL, NULL),
	('acme', 48, '66415c83a055d56e1955af83f85-48', 1798894576596, 'trace.left', 'actor', 'failing', 'c', 0, 'default', 1, '{"by":"failing"}', 'trace.left', NULL, NULL),
	('acme', 49, 'one', 1798894576610, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":1}', 'job.made', 'one', NULL),
	('acme', 50, '66415c83a330c56e1955af83f86-50', 1798894576612, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}', 'job.made', NULL, NULL),
	('acme', 51, '66415c83a360856e1955af83f87-51', 1798894576612, 'job.made', NULL, NULL, NULL, -1, 'default', 0, '{"n":3}', 'job.made', NULL, NULL),
	('acme', 52, '66415c83bc31456e1955af83ff9-52', 1798894576714, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":4}', 'job.made', NULL, NULL),
	('default', 2, '66415c83a7fb456e1955af83f95-2', 1798894576631, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a7f1256e1955af83f94","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 3, '66415c83a868c56e1955af83f98-3', 1798894576632, 'conversation.message.edited', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a7f1256e1955af83f94","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d","editId":"66415c83a850456e1955af83f96"}', 'conversation.message.edited', NULL, NULL),
	('default', 4, '66415c83a8c5b56e1955af83f9b-4', 1798894576634, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a7f1256e1955af83f94","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90","emoji":"+1"}', 'conversation.message.reacted', NULL, '66415c83a600056e1955af83f8a'),
	('default', 5, '66415c83a91bf56e1955af83f9e-5', 1798894576635, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a7f1256e1955af83f94","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90","emoji":"eyes"}', 'conversation.message.reacted', NULL, '66415c83a600056e1955af83f8a'),
	('default', 6, '66415c83a98db56e1955af83f9f-6', 1798894576637, 'conversation.message.unreacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a7f1256e1955af83f94","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90","emoji":"eyes"}', 'conversation.message.unreacted', NULL, '66415c83a600056e1955af83f8a'),
	('default', 7, '66415c83a9d9b56e1955af83fa2-7', 1798894576639, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a9d4856e1955af83fa0","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90","branchId":"side"}', NULL, NULL, NULL),
	('default', 8, '66415c83aa13856e1955af83fa4-8', 1798894576640, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83aa0eb56e1955af83fa3","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90"}', NULL, NULL, NULL),
	('default', 9, '66415c83aa4e056e1955af83fa5-9', 1798894576641, 'conversation.message.redacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83aa0eb56e1955af83fa3","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90"}', 'conversation.message.redacted', NULL, NULL),
	('default', 10, '66415c83ab6d756e1955af83fab-10', 1798894576645, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ab6a756e1955af83faa","messageType":"message","authorParticipantId":"66415c83a79af56e1955af83f93"}', NULL, NULL, NULL),
	('default', 11, '66415c83abdf856e1955af83fad-11', 1798894576647, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83abdcc56e1955af83fac","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 12, '66415c83ac32e56e1955af83faf-12', 1798894576648, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ac30456e1955af83fae","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 13, '66415c83ac6ca56e1955af83fb1-13', 1798894576649, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ac6a056e1955af83fb0","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 14, '66415c83acc5a56e1955af83fb3-14', 1798894576651, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83acc2c56e1955af83fb2","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 15, '66415c83acf4b56e1955af83fb5-15', 1798894576652, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83acf2056e1955af83fb4","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 16, '66415c83ad29e56e1955af83fb7-16', 1798894576652, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ad27556e1955af83fb6","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 17, '66415c83ad5dc56e1955af83fb9-17', 1798894576653, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ad5a456e1955af83fb8","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 18, '66415c83ad8e956e1955af83fbb-18', 1798894576654, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ad8c056e1955af83fba","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 19, '66415c83adbe556e1955af83fbd-19', 1798894576655, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83adbbb56e1955af83fbc","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 20, '66415c83adedd56e1955af83fbf-20', 1798894576656, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83adeb356e1955af83fbe","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 21, '66415c83ae1f356e1955af83fc1-21', 1798894576656, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ae1ca56e1955af83fc0","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 22, '66415c83ae49656e1955af83fc3-22', 1798894576657, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ae46e56e1955af83fc2","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 23, '66415c83ae76056e1955af83fc5-23', 1798894576658, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ae72956e1955af83fc4","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 24, '66415c83aea6956e1955af83fc7-24', 1798894576659, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83aea4256e1955af83fc6","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 25, '66415c83aede056e1955af83fc9-25', 1798894576659, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83aedb356e1955af83fc8","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 26, '66415c83af16c56e1955af83fcb-26', 1798894576660, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83af14156e1955af83fca","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 27, '66415c83af46a56e1955af83fcd-27', 1798894576661, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83af44256e1955af83fcc","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 28, '66415c83af7a656e1955af83fcf-28', 1798894576662, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83af77b56e1955af83fce","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 29, '66415c83afa7b56e1955af83fd1-29', 1798894576663, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83afa5256e1955af83fd0","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 30, '66415c83aff1f56e1955af83fd3-30', 1798894576664, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83afef556e1955af83fd2","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 31, '66415c83b021156e1955af83fd5-31', 1798894576665, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b01e856e1955af83fd4","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 32, '66415c83b067a56e1955af83fd7-32', 1798894576666, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b065156e1955af83fd6","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 33, '66415c83b0b5856e1955af83fd9-33', 1798894576667, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b0b2f56e1955af83fd8","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 34, '66415c83b0ec556e1955af83fdb-34', 1798894576668, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b0e9e56e1955af83fda","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 35, '66415c83b118c56e1955af83fdd-35', 1798894576669, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b116556e1955af83fdc","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 36, '66415c83b14ea56e1955af83fdf-36', 1798894576669, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b14c456e1955af83fde","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 37, '66415c83b184556e1955af83fe1-37', 1798894576670, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b181e56e1955af83fe0","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 38, '66415c83b1b6756e1955af83fe3-38', 1798894576671, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b1b4056e1955af83fe2","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 39, '66415c83b1ed856e1955af83fe5-39', 1798894576672, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b1eb056e1955af83fe4","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 40, '66415c83b21d556e1955af83fe7-40', 1798894576673, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b21af56e1955af83fe6","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 41, '66415c83b24d856e1955af83fe9-41', 1798894576673, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b24b156e1955af83fe8","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 42, '66415c83b27a656e1955af83feb-42', 1798894576674, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b277a56e1955af83fea","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 43, '66415c83b2ac056e1955af83fed-43', 1798894576675, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b2a9956e1955af83fec","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 44, '66415c83b2d8256e1955af83fef-44', 1798894576676, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b2d5b56e1955af83fee","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}', NULL, NULL, NULL),
	('default', 45, '66415c83b381856e1955af83ff1-45', 1798894576678, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b37c756e1955af83ff0","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90"}', NULL, NULL, NULL),
	('default', 46, '66415c83b544356e1955af83ff2-46', 1798894576686, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":0}', 'job.made', NULL, NULL),
	('default', 47, '66415c83b572856e1955af83ff3-47', 1798894576686, 'bad.job', 'portal', 'cron', 'c', 0, 'default', 0, '{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}', 'bad.job', NULL, NULL),
	('default', 48, '66415c83b768356e1955af83ff6-48', 1798894576694, 'trace.left', 'actor', 'failing', 'c', 0, 'default', 1, '{"by":"failing"}', 'trace.left', NULL, NULL),
	('default', 49, 'one', 1798894576700, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":1}', 'job.made', 'one', NULL),
	('default', 50, '66415c83b919856e1955af83ff7-50', 1798894576701, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}', 'job.made', NULL, NULL),
	('default', 51, '66415c83b945356e1955af83ff8-51', 1798894576702, 'job.made', NULL, NULL, NULL, -1, 'default', 0, '{"n":3}', 'job.made', NULL, NULL),
	('default', 52, '66415c83bd63856e1955af83ffb-52', 1798894576719, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":4}', 'job.made', NULL, NULL);
INSERT INTO frozen_format_1.yoke_external_ids VALUES
	('acme', '66415c837942356e1955af83f19', 'm1', '66415c837c95656e1955af83f1c', 'post', '66415c8380aa456e1955af83f23'),
	('default', '66415c83a600056e1955af83f8a', 'm1', '66415c83a6d0c56e1955af83f8d', 'post', '66415c83a7f1256e1955af83f94');
INSERT INTO frozen_format_1.yoke_groups VALUES
	('acme', 'recorder', 'default', 'Recorder', 68, 0, 67, '[]'),
	('default', 'recorder', 'default', 'Recorder', 68, 0, 67, '[]');
INSERT INTO frozen_format_1.yoke_heads VALUES
	('acme', 141422973793225, 70, 52, 1, '809f9a1db3c90bdb437b27c5908fd5ac8691f2bb0aae5159c661970536cbdef9b884429dd14559761e99cfc9b7f912e9c085fc247567cf72cabe5af5ed9a9c00d3ad81610d17a4ab75ef39c479ab03a1e80137bff70ab96968e74ce97c4fe107a311ceea5751ab332e350a311bb1cf3339e14e29ff95c0eb48e12b6ecd4d390c4527ba79faba4c2e3227'),
	('default', 175490206272371, 70, 52, 1, '9f9b7f680b7348d67ee7537f0b539b5a93d5da461c6cd32378bbc27c20895cba1df7757d45ce1d4f923ba407d9ee6a2f080a443fbe53a7b97a9eafdfbb52f60d4c9bcff45d9ece431e1c60d7984d351432ebaf1dffd2ab49530590fae4ac88a733a14298dd61a66ecda148e9b5f9f88fb3f9c79e2c75850f930957a368b707c4fe0c596da3de22a0d8b1');
INSERT INTO frozen_format_1.yoke_instances VALUES
	('acme', 'failing', 63, 'Failing', 'active', NULL, 1798894576577816, '[{"type":"bad.job","where":{},"includeOwn":false}]', '{}', '{}'),
	('acme', 'recorder', 61, 'Recorder', 'active', NULL, 1798894576565775, '[{"type":"task.*","where":{},"includeOwn":false}]', '{"mode":"all"}', '{"done":[0]}'),
	('default', 'failing', 63, 'Failing', 'active', NULL, 1798894576683507, '[{"type":"bad.job","where":{},"includeOwn":false}]', '{}', '{}'),
	('default', 'recorder', 61, 'Recorder', 'active', NULL, 1798894576681069, '[{"type":"task.*","where":{},"includeOwn":false}]', '{"mode":"all"}', '{"done":[0]}');
INSERT INTO frozen_format_1.yoke_marks VALUES
	('acme', '66415c837c95656e1955af83f1c', 1798894576497508, 18, '66415c837942356e1955af83f19', 59, 1798894576555460),
	('default', '66415c83a6d0c56e1955af83f8d', 1798894576639076, 18, '66415c83a600056e1955af83f8a', 59, 1798894576677587);
INSERT INTO frozen_format_1.yoke_messages VALUES
	('acme', '66415c8380aa456e1955af83f23', 11, '66415c837942356e1955af83f19', '', 1798894576468397, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c8380aa456e1955af83f23","chatId":"66415c837942356e1955af83f19","turnId":"66415c8380aa456e1955af83f23","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T12:56:16.468397Z","createdAt":"2027-01-02T12:56:16.468397Z","updatedAt":"2027-01-02T12:56:16.468397Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}'),
	('acme', '66415c83837f856e1955af83f25', 12, '66415c837942356e1955af83f19', '+', 1798894576480252, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c83837f856e1955af83f25","chatId":"66415c837942356e1955af83f19","turnId":"66415c83837f856e1955af83f25","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T12:56:16.480252Z","createdAt":"2027-01-02T12:56:16.480252Z","updatedAt":"2027-01-02T12:56:16.480252Z"}'),
	('acme', '66415c838506156e1955af83f28', 14, '66415c837942356e1955af83f19', '+', 1798894576487355, '66415c837e1fa56e1955af83f1f', NULL, NULL, NULL, NULL, '{"id":"66415c838506156e1955af83f28","chatId":"66415c837942356e1955af83f19","turnId":"66415c838506156e1955af83f28","personaId":"66415c837e10256e1955af83f1e","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T12:56:16.487355Z","createdAt":"2027-01-02T12:56:16.487355Z","updatedAt":"2027-01-02T12:56:16.487355Z"}'),
	('acme', '66415c8385d8456e1955af83f2b', 16, '66415c837942356e1955af83f19', '+', 1798894576491590, '66415c837e1fa56e1955af83f1f', NULL, NULL, NULL, NULL, '{"id":"66415c8385d8456e1955af83f2b","chatId":"66415c837942356e1955af83f19","turnId":"66415c8385d8456e1955af83f2b","personaId":"66415c837e10256e1955af83f1e","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:56:16.491590Z","createdAt":"2027-01-02T12:56:16.491590Z","updatedAt":"2027-01-02T12:56:16.493213Z"}'),
	('acme', '66415c838751756e1955af83f2f', 18, '66415c837942356e1955af83f19', '', 1798894576497508, '66415c837e1fa56e1955af83f1f', NULL, 'side', NULL, NULL, '{"id":"66415c838751756e1955af83f2f","chatId":"66415c837942356e1955af83f19","turnId":"66415c838751756e1955af83f2f","personaId":"66415c837e10256e1955af83f1e","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T12:56:16.497508Z","createdAt":"2027-01-02T12:56:16.497508Z","updatedAt":"2027-01-02T12:56:16.497508Z","branchId":"side"}'),
	('acme', '66415c8387a1956e1955af83f32', 20, '66415c837942356e1955af83f19', '', 1798894576499215, '66415c837e1fa56e1955af83f1f', NULL, NULL, NULL, NULL, '{"id":"66415c8387a1956e1955af83f32","chatId":"66415c837942356e1955af83f19","turnId":"66415c8387a1956e1955af83f32","personaId":"66415c837e10256e1955af83f1e","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:56:16.499215Z","createdAt":"2027-01-02T12:56:16.499215Z","updatedAt":"2027-01-02T12:56:16.499978Z"}'),
	('acme', '66415c83895ab56e1955af83f36', 22, '66415c837942356e1955af83f19', '@66415c837e83d56e1955af83f22', 1798894576505203, '66415c837e83d56e1955af83f22', '66415c83884ce56e1955af83f35', NULL, NULL, '66415c837e83d56e1955af83f22', '{"id":"66415c83895ab56e1955af83f36","turnId":"66415c83884ce56e1955af83f35","personaId":"66415c837e78356e1955af83f21","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T12:56:16.505203Z","createdAt":"2027-01-02T12:56:16.505203Z","updatedAt":"2027-01-02T12:56:16.505203Z"}'),
	('acme', '66415c8389c6556e1955af83f37', 23, '66415c837942356e1955af83f19', '@66415c837e83d56e1955af83f22', 1798894576507990, '66415c837e83d56e1955af83f22', '66415c83884ce56e1955af83f35', NULL, NULL, NULL, '{"id":"66415c8389c6556e1955af83f37","turnId":"66415c83884ce56e1955af83f35","personaId":"66415c837e78356e1955af83f21","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T12:56:16.507990Z","createdAt":"2027-01-02T12:56:16.507990Z","updatedAt":"2027-01-02T12:56:16.507990Z"}'),
	('acme', '66415c838a4b156e1955af83f38', 24, '66415c837942356e1955af83f19', '@66415c837e83d56e1955af83f22', 1798894576510116, '66415c837e83d56e1955af83f22', '66415c83884ce56e1955af83f35', NULL, NULL, NULL, '{"id":"66415c838a4b156e1955af83f38","turnId":"66415c83884ce56e1955af83f35","personaId":"66415c837e78356e1955af83f21","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T12:56:16.510116Z","createdAt":"2027-01-02T12:56:16.510116Z","updatedAt":"2027-01-02T12:56:16.510116Z"}'),
	('acme', '66415c838a98a56e1955af83f39', 25, '66415c837942356e1955af83f19', '', 1798894576511357, '66415c837e83d56e1955af83f22', '66415c83884ce56e1955af83f35', NULL, NULL, NULL, '{"id":"66415c838a98a56e1955af83f39","chatId":"66415c837942356e1955af83f19","turnId":"66415c83884ce56e1955af83f35","personaId":"66415c837e78356e1955af83f21","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T12:56:16.511357Z","createdAt":"2027-01-02T12:56:16.511357Z","updatedAt":"2027-01-02T12:56:16.511357Z"}'),
	('acme', '66415c838b7b856e1955af83f3b', 26, '66415c837942356e1955af83f19', '', 1798894576514991, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838b7b856e1955af83f3b","chatId":"66415c837942356e1955af83f19","turnId":"66415c838b7b856e1955af83f3b","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T12:56:16.514991Z","createdAt":"2027-01-02T12:56:16.514991Z","updatedAt":"2027-01-02T12:56:16.514991Z"}'),
	('acme', '66415c838bd9856e1955af83f3d', 27, '66415c837942356e1955af83f19', '', 1798894576516495, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838bd9856e1955af83f3d","chatId":"66415c837942356e1955af83f19","turnId":"66415c838bd9856e1955af83f3d","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T12:56:16.516495Z","createdAt":"2027-01-02T12:56:16.516495Z","updatedAt":"2027-01-02T12:56:16.516495Z"}'),
	('acme', '66415c838c1f056e1955af83f3f', 28, '66415c837942356e1955af83f19', '', 1798894576517607, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838c1f056e1955af83f3f","chatId":"66415c837942356e1955af83f19","turnId":"66415c838c1f056e1955af83f3f","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T12:56:16.517607Z","createdAt":"2027-01-02T12:56:16.517607Z","updatedAt":"2027-01-02T12:56:16.517607Z"}'),
	('acme', '66415c838c83556e1955af83f41', 29, '66415c837942356e1955af83f19', '', 1798894576519212, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838c83556e1955af83f41","chatId":"66415c837942356e1955af83f19","turnId":"66415c838c83556e1955af83f41","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T12:56:16.519212Z","createdAt":"2027-01-02T12:56:16.519212Z","updatedAt":"2027-01-02T12:56:16.519212Z"}'),
	('acme', '66415c838cb9056e1955af83f43', 30, '66415c837942356e1955af83f19', '', 1798894576520071, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838cb9056e1955af83f43","chatId":"66415c837942356e1955af83f19","turnId":"66415c838cb9056e1955af83f43","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T12:56:16.520071Z","createdAt":"2027-01-02T12:56:16.520071Z","updatedAt":"2027-01-02T12:56:16.520071Z"}'),
	('acme', '66415c838dd0356e1955af83f45', 31, '66415c837942356e1955af83f19', '', 1798894576524538, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838dd0356e1955af83f45","chatId":"66415c837942356e1955af83f19","turnId":"66415c838dd0356e1955af83f45","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T12:56:16.524538Z","createdAt":"2027-01-02T12:56:16.524538Z","updatedAt":"2027-01-02T12:56:16.524538Z"}'),
	('acme', '66415c838e09756e1955af83f47', 32, '66415c837942356e1955af83f19', '', 1798894576525454, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838e09756e1955af83f47","chatId":"66415c837942356e1955af83f19","turnId":"66415c838e09756e1955af83f47","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T12:56:16.525454Z","createdAt":"2027-01-02T12:56:16.525454Z","updatedAt":"2027-01-02T12:56:16.525454Z"}'),
	('acme', '66415c838e3ce56e1955af83f49', 33, '66415c837942356e1955af83f19', '', 1798894576526276, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838e3ce56e1955af83f49","chatId":"66415c837942356e1955af83f19","turnId":"66415c838e3ce56e1955af83f49","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T12:56:16.526276Z","createdAt":"2027-01-02T12:56:16.526276Z","updatedAt":"2027-01-02T12:56:16.526276Z"}'),
	('acme', '66415c838e6c056e1955af83f4b', 34, '66415c837942356e1955af83f19', '', 1798894576527032, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838e6c056e1955af83f4b","chatId":"66415c837942356e1955af83f19","turnId":"66415c838e6c056e1955af83f4b","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T12:56:16.527032Z","createdAt":"2027-01-02T12:56:16.527032Z","updatedAt":"2027-01-02T12:56:16.527032Z"}'),
	('acme', '66415c838ea6856e1955af83f4d', 35, '66415c837942356e1955af83f19', '', 1798894576527968, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838ea6856e1955af83f4d","chatId":"66415c837942356e1955af83f19","turnId":"66415c838ea6856e1955af83f4d","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T12:56:16.527968Z","createdAt":"2027-01-02T12:56:16.527968Z","updatedAt":"2027-01-02T12:56:16.527968Z"}'),
	('acme', '66415c838ed4f56e1955af83f4f', 36, '66415c837942356e1955af83f19', '', 1798894576528711, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838ed4f56e1955af83f4f","chatId":"66415c837942356e1955af83f19","turnId":"66415c838ed4f56e1955af83f4f","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T12:56:16.528711Z","createdAt":"2027-01-02T12:56:16.528711Z","updatedAt":"2027-01-02T12:56:16.528711Z"}'),
	('acme', '66415c838f00056e1955af83f51', 37, '66415c837942356e1955af83f19', '', 1798894576529400, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838f00056e1955af83f51","chatId":"66415c837942356e1955af83f19","turnId":"66415c838f00056e1955af83f51","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T12:56:16.529400Z","createdAt":"2027-01-02T12:56:16.529400Z","updatedAt":"2027-01-02T12:56:16.529400Z"}'),
	('acme', '66415c838f29e56e1955af83f53', 38, '66415c837942356e1955af83f19', '', 1798894576530070, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838f29e56e1955af83f53","chatId":"66415c837942356e1955af83f19","turnId":"66415c838f29e56e1955af83f53","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T12:56:16.530070Z","createdAt":"2027-01-02T12:56:16.530070Z","updatedAt":"2027-01-02T12:56:16.530070Z"}'),
	('acme', '66415c838f54156e1955af83f55', 39, '66415c837942356e1955af83f19', '', 1798894576530745, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838f54156e1955af83f55","chatId":"66415c837942356e1955af83f19","turnId":"66415c838f54156e1955af83f55","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T12:56:16.530745Z","createdAt":"2027-01-02T12:56:16.530745Z","updatedAt":"2027-01-02T12:56:16.530745Z"}'),
	('acme', '66415c838f7cd56e1955af83f57', 40, '66415c837942356e1955af83f19', '', 1798894576531397, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838f7cd56e1955af83f57","chatId":"66415c837942356e1955af83f19","turnId":"66415c838f7cd56e1955af83f57","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T12:56:16.531397Z","createdAt":"2027-01-02T12:56:16.531397Z","updatedAt":"2027-01-02T12:56:16.531397Z"}'),
	('acme', '66415c838fae256e1955af83f59', 41, '66415c837942356e1955af83f19', '', 1798894576532185, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838fae256e1955af83f59","chatId":"66415c837942356e1955af83f19","turnId":"66415c838fae256e1955af83f59","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T12:56:16.532185Z","createdAt":"2027-01-02T12:56:16.532185Z","updatedAt":"2027-01-02T12:56:16.532185Z"}'),
	('acme', '66415c838fd8756e1955af83f5b', 42, '66415c837942356e1955af83f19', '', 1798894576532863, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c838fd8756e1955af83f5b","chatId":"66415c837942356e1955af83f19","turnId":"66415c838fd8756e1955af83f5b","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T12:56:16.532863Z","createdAt":"2027-01-02T12:56:16.532863Z","updatedAt":"2027-01-02T12:56:16.532863Z"}'),
	('acme', '66415c839002c56e1955af83f5d', 43, '66415c837942356e1955af83f19', '', 1798894576533540, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c839002c56e1955af83f5d","chatId":"66415c837942356e1955af83f19","turnId":"66415c839002c56e1955af83f5d","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T12:56:16.533540Z","createdAt":"2027-01-02T12:56:16.533540Z","updatedAt":"2027-01-02T12:56:16.533540Z"}'),
	('acme', '66415c83906f356e1955af83f5f', 44, '66415c837942356e1955af83f19', '', 1798894576535255, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c83906f356e1955af83f5f","chatId":"66415c837942356e1955af83f19","turnId":"66415c83906f356e1955af83f5f","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T12:56:16.535255Z","createdAt":"2027-01-02T12:56:16.535255Z","updatedAt":"2027-01-02T12:56:16.535255Z"}'),
	('acme', '66415c83909d056e1955af83f61', 45, '66415c837942356e1955af83f19', '', 1798894576536009, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c83909d056e1955af83f61","chatId":"66415c837942356e1955af83f19","turnId":"66415c83909d056e1955af83f61","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T12:56:16.536009Z","createdAt":"2027-01-02T12:56:16.536009Z","updatedAt":"2027-01-02T12:56:16.536009Z"}'),
	('acme', '66415c8390c7956e1955af83f63', 46, '66415c837942356e1955af83f19', '', 1798894576536688, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c8390c7956e1955af83f63","chatId":"66415c837942356e1955af83f19","turnId":"66415c8390c7956e1955af83f63","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T12:56:16.536688Z","createdAt":"2027-01-02T12:56:16.536688Z","updatedAt":"2027-01-02T12:56:16.536688Z"}'),
	('acme', '66415c8390fb956e1955af83f65', 47, '66415c837942356e1955af83f19', '', 1798894576537521, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c8390fb956e1955af83f65","chatId":"66415c837942356e1955af83f19","turnId":"66415c8390fb956e1955af83f65","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T12:56:16.537521Z","createdAt":"2027-01-02T12:56:16.537521Z","updatedAt":"2027-01-02T12:56:16.537521Z"}'),
	('acme', '66415c8391b8656e1955af83f67', 48, '66415c837942356e1955af83f19', '', 1798894576540540, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c8391b8656e1955af83f67","chatId":"66415c837942356e1955af83f19","turnId":"66415c8391b8656e1955af83f67","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T12:56:16.540540Z","createdAt":"2027-01-02T12:56:16.540540Z","updatedAt":"2027-01-02T12:56:16.540540Z"}'),
	('acme', '66415c839236656e1955af83f69', 49, '66415c837942356e1955af83f19', '', 1798894576542557, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c839236656e1955af83f69","chatId":"66415c837942356e1955af83f19","turnId":"66415c839236656e1955af83f69","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T12:56:16.542557Z","createdAt":"2027-01-02T12:56:16.542557Z","updatedAt":"2027-01-02T12:56:16.542557Z"}'),
	('acme', '66415c839267156e1955af83f6b', 50, '66415c837942356e1955af83f19', '', 1798894576543336, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c839267156e1955af83f6b","chatId":"66415c837942356e1955af83f19","turnId":"66415c839267156e1955af83f6b","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T12:56:16.543336Z","createdAt":"2027-01-02T12:56:16.543336Z","updatedAt":"2027-01-02T12:56:16.543336Z"}'),
	('acme', '66415c839295056e1955af83f6d', 51, '66415c837942356e1955af83f19', '', 1798894576544071, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c839295056e1955af83f6d","chatId":"66415c837942356e1955af83f19","turnId":"66415c839295056e1955af83f6d","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T12:56:16.544071Z","createdAt":"2027-01-02T12:56:16.544071Z","updatedAt":"2027-01-02T12:56:16.544071Z"}'),
	('acme', '66415c8392c1856e1955af83f6f', 52, '66415c837942356e1955af83f19', '', 1798894576544783, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c8392c1856e1955af83f6f","chatId":"66415c837942356e1955af83f19","turnId":"66415c8392c1856e1955af83f6f","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T12:56:16.544783Z","createdAt":"2027-01-02T12:56:16.544783Z","updatedAt":"2027-01-02T12:56:16.544783Z"}'),
	('acme', '66415c83930c456e1955af83f71', 53, '66415c837942356e1955af83f19', '', 1798894576545980, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c83930c456e1955af83f71","chatId":"66415c837942356e1955af83f19","turnId":"66415c83930c456e1955af83f71","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T12:56:16.545980Z","createdAt":"2027-01-02T12:56:16.545980Z","updatedAt":"2027-01-02T12:56:16.545980Z"}'),
	('acme', '66415c83933c756e1955af83f73', 54, '66415c837942356e1955af83f19', '', 1798894576546750, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c83933c756e1955af83f73","chatId":"66415c837942356e1955af83f19","turnId":"66415c83933c756e1955af83f73","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T12:56:16.546750Z","createdAt":"2027-01-02T12:56:16.546750Z","updatedAt":"2027-01-02T12:56:16.546750Z"}'),
	('acme', '66415c839366756e1955af83f75', 55, '66415c837942356e1955af83f19', '', 1798894576547422, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c839366756e1955af83f75","chatId":"66415c837942356e1955af83f19","turnId":"66415c839366756e1955af83f75","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T12:56:16.547422Z","createdAt":"2027-01-02T12:56:16.547422Z","updatedAt":"2027-01-02T12:56:16.547422Z"}'),
	('acme', '66415c83939ba56e1955af83f77', 56, '66415c837942356e1955af83f19', '', 1798894576548253, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c83939ba56e1955af83f77","chatId":"66415c837942356e1955af83f19","turnId":"66415c83939ba56e1955af83f77","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T12:56:16.548253Z","createdAt":"2027-01-02T12:56:16.548253Z","updatedAt":"2027-01-02T12:56:16.548253Z"}'),
	('acme', '66415c83942d756e1955af83f79', 57, '66415c837942356e1955af83f19', '', 1798894576550605, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c83942d756e1955af83f79","chatId":"66415c837942356e1955af83f19","turnId":"66415c83942d756e1955af83f79","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T12:56:16.550605Z","createdAt":"2027-01-02T12:56:16.550605Z","updatedAt":"2027-01-02T12:56:16.550605Z"}'),
	('acme', '66415c8394d9c56e1955af83f7b', 58, '66415c837942356e1955af83f19', '', 1798894576553361, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c8394d9c56e1955af83f7b","chatId":"66415c837942356e1955af83f19","turnId":"66415c8394d9c56e1955af83f7b","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T12:56:16.553361Z","createdAt":"2027-01-02T12:56:16.553361Z","updatedAt":"2027-01-02T12:56:16.553361Z"}'),
	('acme', '66415c839517356e1955af83f7d', 59, '66415c837942356e1955af83f19', '', 1798894576554346, '66415c837c95656e1955af83f1c', NULL, NULL, NULL, NULL, '{"id":"66415c839517356e1955af83f7d","chatId":"66415c837942356e1955af83f19","turnId":"66415c839517356e1955af83f7d","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T12:56:16.554346Z","createdAt":"2027-01-02T12:56:16.554346Z","updatedAt":"2027-01-02T12:56:16.554346Z"}'),
	('acme', '66415c839691556e1955af83f7f', 60, '66415c837942356e1955af83f19', '', 1577836800000000, '66415c837e1fa56e1955af83f1f', NULL, NULL, 60, NULL, '{"id":"66415c839691556e1955af83f7f","chatId":"66415c837942356e1955af83f19","turnId":"66415c839691556e1955af83f7f","personaId":"66415c837e10256e1955af83f1e","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T12:56:16.559144Z","updatedAt":"2027-01-02T12:56:16.559144Z"}'),
	('default', '66415c83a7f1256e1955af83f94', 11, '66415c83a600056e1955af83f8a', '', 1798894576631201, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83a7f1256e1955af83f94","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83a7f1256e1955af83f94","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T12:56:16.631201Z","createdAt":"2027-01-02T12:56:16.631201Z","updatedAt":"2027-01-02T12:56:16.631201Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}'),
	('default', '66415c83a850456e1955af83f96', 12, '66415c83a600056e1955af83f8a', '+', 1798894576632672, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83a850456e1955af83f96","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83a850456e1955af83f96","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T12:56:16.632672Z","createdAt":"2027-01-02T12:56:16.632672Z","updatedAt":"2027-01-02T12:56:16.632672Z"}'),
	('default', '66415c83a8be456e1955af83f99', 14, '66415c83a600056e1955af83f8a', '+', 1798894576634503, '66415c83a72fe56e1955af83f90', NULL, NULL, NULL, NULL, '{"id":"66415c83a8be456e1955af83f99","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83a8be456e1955af83f99","personaId":"66415c83a724d56e1955af83f8f","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T12:56:16.634503Z","createdAt":"2027-01-02T12:56:16.634503Z","updatedAt":"2027-01-02T12:56:16.634503Z"}'),
	('default', '66415c83a914856e1955af83f9c', 16, '66415c83a600056e1955af83f8a', '+', 1798894576635980, '66415c83a72fe56e1955af83f90', NULL, NULL, NULL, NULL, '{"id":"66415c83a914856e1955af83f9c","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83a914856e1955af83f9c","personaId":"66415c83a724d56e1955af83f8f","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:56:16.635980Z","createdAt":"2027-01-02T12:56:16.635980Z","updatedAt":"2027-01-02T12:56:16.637327Z"}'),
	('default', '66415c83a9d4856e1955af83fa0', 18, '66415c83a600056e1955af83f8a', '', 1798894576639076, '66415c83a72fe56e1955af83f90', NULL, 'side', NULL, NULL, '{"id":"66415c83a9d4856e1955af83fa0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83a9d4856e1955af83fa0","personaId":"66415c83a724d56e1955af83f8f","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T12:56:16.639076Z","createdAt":"2027-01-02T12:56:16.639076Z","updatedAt":"2027-01-02T12:56:16.639076Z","branchId":"side"}'),
	('default', '66415c83aa0eb56e1955af83fa3', 20, '66415c83a600056e1955af83f8a', '', 1798894576640226, '66415c83a72fe56e1955af83f90', NULL, NULL, NULL, NULL, '{"id":"66415c83aa0eb56e1955af83fa3","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83aa0eb56e1955af83fa3","personaId":"66415c83a724d56e1955af83f8f","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:56:16.640226Z","createdAt":"2027-01-02T12:56:16.640226Z","updatedAt":"2027-01-02T12:56:16.641037Z"}'),
	('default', '66415c83aad3556e1955af83fa7', 22, '66415c83a600056e1955af83f8a', '@66415c83a79af56e1955af83f93', 1798894576643069, '66415c83a79af56e1955af83f93', '66415c83aa87c56e1955af83fa6', NULL, NULL, '66415c83a79af56e1955af83f93', '{"id":"66415c83aad3556e1955af83fa7","turnId":"66415c83aa87c56e1955af83fa6","personaId":"66415c83a78eb56e1955af83f92","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T12:56:16.643069Z","createdAt":"2027-01-02T12:56:16.643069Z","updatedAt":"2027-01-02T12:56:16.643069Z"}'),
	('default', '66415c83ab04e56e1955af83fa8', 23, '66415c83a600056e1955af83f8a', '@66415c83a79af56e1955af83f93', 1798894576644153, '66415c83a79af56e1955af83f93', '66415c83aa87c56e1955af83fa6', NULL, NULL, NULL, '{"id":"66415c83ab04e56e1955af83fa8","turnId":"66415c83aa87c56e1955af83fa6","personaId":"66415c83a78eb56e1955af83f92","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T12:56:16.644153Z","createdAt":"2027-01-02T12:56:16.644153Z","updatedAt":"2027-01-02T12:56:16.644153Z"}'),
	('default', '66415c83ab3a356e1955af83fa9', 24, '66415c83a600056e1955af83f8a', '@66415c83a79af56e1955af83f93', 1798894576645015, '66415c83a79af56e1955af83f93', '66415c83aa87c56e1955af83fa6', NULL, NULL, NULL, '{"id":"66415c83ab3a356e1955af83fa9","turnId":"66415c83aa87c56e1955af83fa6","personaId":"66415c83a78eb56e1955af83f92","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T12:56:16.645015Z","createdAt":"2027-01-02T12:56:16.645015Z","updatedAt":"2027-01-02T12:56:16.645015Z"}'),
	('default', '66415c83ab6a756e1955af83faa', 25, '66415c83a600056e1955af83f8a', '', 1798894576645787, '66415c83a79af56e1955af83f93', '66415c83aa87c56e1955af83fa6', NULL, NULL, NULL, '{"id":"66415c83ab6a756e1955af83faa","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83aa87c56e1955af83fa6","personaId":"66415c83a78eb56e1955af83f92","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T12:56:16.645787Z","createdAt":"2027-01-02T12:56:16.645787Z","updatedAt":"2027-01-02T12:56:16.645787Z"}'),
	('default', '66415c83abdcc56e1955af83fac', 26, '66415c83a600056e1955af83f8a', '', 1798894576647619, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83abdcc56e1955af83fac","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83abdcc56e1955af83fac","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T12:56:16.647619Z","createdAt":"2027-01-02T12:56:16.647619Z","updatedAt":"2027-01-02T12:56:16.647619Z"}'),
	('default', '66415c83ac30456e1955af83fae', 27, '66415c83a600056e1955af83f8a', '', 1798894576648955, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83ac30456e1955af83fae","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ac30456e1955af83fae","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T12:56:16.648955Z","createdAt":"2027-01-02T12:56:16.648955Z","updatedAt":"2027-01-02T12:56:16.648955Z"}'),
	('default', '66415c83ac6a056e1955af83fb0', 28, '66415c83a600056e1955af83f8a', '', 1798894576649880, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83ac6a056e1955af83fb0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ac6a056e1955af83fb0","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T12:56:16.649880Z","createdAt":"2027-01-02T12:56:16.649880Z","updatedAt":"2027-01-02T12:56:16.649880Z"}'),
	('default', '66415c83acc2c56e1955af83fb2', 29, '66415c83a600056e1955af83f8a', '', 1798894576651299, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83acc2c56e1955af83fb2","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83acc2c56e1955af83fb2","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T12:56:16.651299Z","createdAt":"2027-01-02T12:56:16.651299Z","updatedAt":"2027-01-02T12:56:16.651299Z"}'),
	('default', '66415c83acf2056e1955af83fb4', 30, '66415c83a600056e1955af83f8a', '', 1798894576652056, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83acf2056e1955af83fb4","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83acf2056e1955af83fb4","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T12:56:16.652056Z","createdAt":"2027-01-02T12:56:16.652056Z","updatedAt":"2027-01-02T12:56:16.652056Z"}'),
	('default', '66415c83ad27556e1955af83fb6', 31, '66415c83a600056e1955af83f8a', '', 1798894576652908, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83ad27556e1955af83fb6","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ad27556e1955af83fb6","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T12:56:16.652908Z","createdAt":"2027-01-02T12:56:16.652908Z","updatedAt":"2027-01-02T12:56:16.652908Z"}'),
	('default', '66415c83ad5a456e1955af83fb8', 32, '66415c83a600056e1955af83f8a', '', 1798894576653723, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83ad5a456e1955af83fb8","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ad5a456e1955af83fb8","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T12:56:16.653723Z","createdAt":"2027-01-02T12:56:16.653723Z","updatedAt":"2027-01-02T12:56:16.653723Z"}'),
	('default', '66415c83ad8c056e1955af83fba', 33, '66415c83a600056e1955af83f8a', '', 1798894576654519, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83ad8c056e1955af83fba","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ad8c056e1955af83fba","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T12:56:16.654519Z","createdAt":"2027-01-02T12:56:16.654519Z","updatedAt":"2027-01-02T12:56:16.654519Z"}'),
	('default', '66415c83adbbb56e1955af83fbc', 34, '66415c83a600056e1955af83f8a', '', 1798894576655282, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83adbbb56e1955af83fbc","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83adbbb56e1955af83fbc","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T12:56:16.655282Z","createdAt":"2027-01-02T12:56:16.655282Z","updatedAt":"2027-01-02T12:56:16.655282Z"}'),
	('default', '66415c83adeb356e1955af83fbe', 35, '66415c83a600056e1955af83f8a', '', 1798894576656043, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83adeb356e1955af83fbe","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83adeb356e1955af83fbe","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T12:56:16.656043Z","createdAt":"2027-01-02T12:56:16.656043Z","updatedAt":"2027-01-02T12:56:16.656043Z"}'),
	('default', '66415c83ae1ca56e1955af83fc0', 36, '66415c83a600056e1955af83f8a', '', 1798894576656834, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83ae1ca56e1955af83fc0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ae1ca56e1955af83fc0","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T12:56:16.656834Z","createdAt":"2027-01-02T12:56:16.656834Z","updatedAt":"2027-01-02T12:56:16.656834Z"}'),
	('default', '66415c83ae46e56e1955af83fc2', 37, '66415c83a600056e1955af83f8a', '', 1798894576657510, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83ae46e56e1955af83fc2","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ae46e56e1955af83fc2","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T12:56:16.657510Z","createdAt":"2027-01-02T12:56:16.657510Z","updatedAt":"2027-01-02T12:56:16.657510Z"}'),
	('default', '66415c83ae72956e1955af83fc4', 38, '66415c83a600056e1955af83f8a', '', 1798894576658209, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83ae72956e1955af83fc4","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ae72956e1955af83fc4","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T12:56:16.658209Z","createdAt":"2027-01-02T12:56:16.658209Z","updatedAt":"2027-01-02T12:56:16.658209Z"}'),
	('default', '66415c83aea4256e1955af83fc6', 39, '66415c83a600056e1955af83f8a', '', 1798894576659002, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83aea4256e1955af83fc6","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83aea4256e1955af83fc6","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T12:56:16.659002Z","createdAt":"2027-01-02T12:56:16.659002Z","updatedAt":"2027-01-02T12:56:16.659002Z"}'),
	('default', '66415c83aedb356e1955af83fc8', 40, '66415c83a600056e1955af83f8a', '', 1798894576659882, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83aedb356e1955af83fc8","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83aedb356e1955af83fc8","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T12:56:16.659882Z","createdAt":"2027-01-02T12:56:16.659882Z","updatedAt":"2027-01-02T12:56:16.659882Z"}'),
	('default', '66415c83af14156e1955af83fca', 41, '66415c83a600056e1955af83f8a', '', 1798894576660783, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83af14156e1955af83fca","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83af14156e1955af83fca","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T12:56:16.660783Z","createdAt":"2027-01-02T12:56:16.660783Z","updatedAt":"2027-01-02T12:56:16.660783Z"}'),
	('default', '66415c83af44256e1955af83fcc', 42, '66415c83a600056e1955af83f8a', '', 1798894576661562, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83af44256e1955af83fcc","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83af44256e1955af83fcc","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T12:56:16.661562Z","createdAt":"2027-01-02T12:56:16.661562Z","updatedAt":"2027-01-02T12:56:16.661562Z"}'),
	('default', '66415c83af77b56e1955af83fce', 43, '66415c83a600056e1955af83f8a', '', 1798894576662385, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83af77b56e1955af83fce","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83af77b56e1955af83fce","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T12:56:16.662385Z","createdAt":"2027-01-02T12:56:16.662385Z","updatedAt":"2027-01-02T12:56:16.662385Z"}'),
	('default', '66415c83afa5256e1955af83fd0', 44, '66415c83a600056e1955af83f8a', '', 1798894576663114, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83afa5256e1955af83fd0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83afa5256e1955af83fd0","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T12:56:16.663114Z","createdAt":"2027-01-02T12:56:16.663114Z","updatedAt":"2027-01-02T12:56:16.663114Z"}'),
	('default', '66415c83afef556e1955af83fd2', 45, '66415c83a600056e1955af83f8a', '', 1798894576664300, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83afef556e1955af83fd2","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83afef556e1955af83fd2","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T12:56:16.664300Z","createdAt":"2027-01-02T12:56:16.664300Z","updatedAt":"2027-01-02T12:56:16.664300Z"}'),
	('default', '66415c83b01e856e1955af83fd4', 46, '66415c83a600056e1955af83f8a', '', 1798894576665056, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b01e856e1955af83fd4","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b01e856e1955af83fd4","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T12:56:16.665056Z","createdAt":"2027-01-02T12:56:16.665056Z","updatedAt":"2027-01-02T12:56:16.665056Z"}'),
	('default', '66415c83b065156e1955af83fd6', 47, '66415c83a600056e1955af83f8a', '', 1798894576666185, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b065156e1955af83fd6","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b065156e1955af83fd6","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T12:56:16.666185Z","createdAt":"2027-01-02T12:56:16.666185Z","updatedAt":"2027-01-02T12:56:16.666185Z"}'),
	('default', '66415c83b0b2f56e1955af83fd8', 48, '66415c83a600056e1955af83f8a', '', 1798894576667431, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b0b2f56e1955af83fd8","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b0b2f56e1955af83fd8","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T12:56:16.667431Z","createdAt":"2027-01-02T12:56:16.667431Z","updatedAt":"2027-01-02T12:56:16.667431Z"}'),
	('default', '66415c83b0e9e56e1955af83fda', 49, '66415c83a600056e1955af83f8a', '', 1798894576668310, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b0e9e56e1955af83fda","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b0e9e56e1955af83fda","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T12:56:16.668310Z","createdAt":"2027-01-02T12:56:16.668310Z","updatedAt":"2027-01-02T12:56:16.668310Z"}'),
	('default', '66415c83b116556e1955af83fdc', 50, '66415c83a600056e1955af83f8a', '', 1798894576669020, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b116556e1955af83fdc","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b116556e1955af83fdc","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T12:56:16.669020Z","createdAt":"2027-01-02T12:56:16.669020Z","updatedAt":"2027-01-02T12:56:16.669020Z"}'),
	('default', '66415c83b14c456e1955af83fde', 51, '66415c83a600056e1955af83f8a', '', 1798894576669884, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b14c456e1955af83fde","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b14c456e1955af83fde","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T12:56:16.669884Z","createdAt":"2027-01-02T12:56:16.669884Z","updatedAt":"2027-01-02T12:56:16.669884Z"}'),
	('default', '66415c83b181e56e1955af83fe0', 52, '66415c83a600056e1955af83f8a', '', 1798894576670742, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b181e56e1955af83fe0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b181e56e1955af83fe0","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T12:56:16.670742Z","createdAt":"2027-01-02T12:56:16.670742Z","updatedAt":"2027-01-02T12:56:16.670742Z"}'),
	('default', '66415c83b1b4056e1955af83fe2', 53, '66415c83a600056e1955af83f8a', '', 1798894576671544, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b1b4056e1955af83fe2","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b1b4056e1955af83fe2","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T12:56:16.671544Z","createdAt":"2027-01-02T12:56:16.671544Z","updatedAt":"2027-01-02T12:56:16.671544Z"}'),
	('default', '66415c83b1eb056e1955af83fe4', 54, '66415c83a600056e1955af83f8a', '', 1798894576672424, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b1eb056e1955af83fe4","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b1eb056e1955af83fe4","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T12:56:16.672424Z","createdAt":"2027-01-02T12:56:16.672424Z","updatedAt":"2027-01-02T12:56:16.672424Z"}'),
	('default', '66415c83b21af56e1955af83fe6', 55, '66415c83a600056e1955af83f8a', '', 1798894576673191, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b21af56e1955af83fe6","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b21af56e1955af83fe6","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T12:56:16.673191Z","createdAt":"2027-01-02T12:56:16.673191Z","updatedAt":"2027-01-02T12:56:16.673191Z"}'),
	('default', '66415c83b24b156e1955af83fe8', 56, '66415c83a600056e1955af83f8a', '', 1798894576673961, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b24b156e1955af83fe8","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b24b156e1955af83fe8","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T12:56:16.673961Z","createdAt":"2027-01-02T12:56:16.673961Z","updatedAt":"2027-01-02T12:56:16.673961Z"}'),
	('default', '66415c83b277a56e1955af83fea', 57, '66415c83a600056e1955af83f8a', '', 1798894576674674, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b277a56e1955af83fea","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b277a56e1955af83fea","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T12:56:16.674674Z","createdAt":"2027-01-02T12:56:16.674674Z","updatedAt":"2027-01-02T12:56:16.674674Z"}'),
	('default', '66415c83b2a9956e1955af83fec', 58, '66415c83a600056e1955af83f8a', '', 1798894576675472, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b2a9956e1955af83fec","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b2a9956e1955af83fec","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T12:56:16.675472Z","createdAt":"2027-01-02T12:56:16.675472Z","updatedAt":"2027-01-02T12:56:16.675472Z"}'),
	('default', '66415c83b2d5b56e1955af83fee', 59, '66415c83a600056e1955af83f8a', '', 1798894576676179, '66415c83a6d0c56e1955af83f8d', NULL, NULL, NULL, NULL, '{"id":"66415c83b2d5b56e1955af83fee","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b2d5b56e1955af83fee","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T12:56:16.676179Z","createdAt":"2027-01-02T12:56:16.676179Z","updatedAt":"2027-01-02T12:56:16.676179Z"}'),
	('default', '66415c83b37c756e1955af83ff0', 60, '66415c83a600056e1955af83f8a', '', 1577836800000000, '66415c83a72fe56e1955af83f90', NULL, NULL, 60, NULL, '{"id":"66415c83b37c756e1955af83ff0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b37c756e1955af83ff0","personaId":"66415c83a724d56e1955af83f8f","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T12:56:16.678633Z","updatedAt":"2027-01-02T12:56:16.678633Z"}');
INSERT INTO frozen_format_1.yoke_participants VALUES
	('acme', '66415c837c95656e1955af83f1c', 4, '66415c837942356e1955af83f19', '66415c837c30a56e1955af83f1b', 'human', NULL, 1798894576468397, '{"id":"66415c837c95656e1955af83f1c","createdAt":"2027-01-02T12:56:16.453969Z","updatedAt":"2027-01-02T12:56:16.453969Z","chatId":"66415c837942356e1955af83f19","personaId":"66415c837c30a56e1955af83f1b"}'),
	('acme', '66415c837e1fa56e1955af83f1f', 7, '66415c837942356e1955af83f19', '66415c837e10256e1955af83f1e', 'human', 1798894576561654, 1577836800000000, '{"id":"66415c837e1fa56e1955af83f1f","createdAt":"2027-01-02T12:56:16.460256Z","updatedAt":"2027-01-02T12:56:16.561654Z","chatId":"66415c837942356e1955af83f19","personaId":"66415c837e10256e1955af83f1e","leftAt":"2027-01-02T12:56:16.561654Z"}'),
	('acme', '66415c837e83d56e1955af83f22', 10, '66415c837942356e1955af83f19', '66415c837e78356e1955af83f21', 'agent', NULL, 1798894576502008, '{"id":"66415c837e83d56e1955af83f22","createdAt":"2027-01-02T12:56:16.461881Z","updatedAt":"2027-01-02T12:56:16.461881Z","chatId":"66415c837942356e1955af83f19","personaId":"66415c837e78356e1955af83f21"}'),
	('default', '66415c83a6d0c56e1955af83f8d', 4, '66415c83a600056e1955af83f8a', '66415c83a6bc656e1955af83f8c', 'human', NULL, 1798894576631201, '{"id":"66415c83a6d0c56e1955af83f8d","createdAt":"2027-01-02T12:56:16.626952Z","updatedAt":"2027-01-02T12:56:16.626952Z","chatId":"66415c83a600056e1955af83f8a","personaId":"66415c83a6bc656e1955af83f8c"}'),
	('default', '66415c83a72fe56e1955af83f90', 7, '66415c83a600056e1955af83f8a', '66415c83a724d56e1955af83f8f', 'human', 1798894576679747, 1577836800000000, '{"id":"66415c83a72fe56e1955af83f90","createdAt":"2027-01-02T12:56:16.628474Z","updatedAt":"2027-01-02T12:56:16.679747Z","chatId":"66415c83a600056e1955af83f8a","personaId":"66415c83a724d56e1955af83f8f","leftAt":"2027-01-02T12:56:16.679747Z"}'),
	('default', '66415c83a79af56e1955af83f93', 10, '66415c83a600056e1955af83f8a', '66415c83a78eb56e1955af83f92', 'agent', NULL, 1798894576642207, '{"id":"66415c83a79af56e1955af83f93","createdAt":"2027-01-02T12:56:16.630187Z","updatedAt":"2027-01-02T12:56:16.630187Z","chatId":"66415c83a600056e1955af83f8a","personaId":"66415c83a78eb56e1955af83f92"}');
INSERT INTO frozen_format_1.yoke_personas VALUES
	('acme', '66415c837c30a56e1955af83f1b', 3, '66415c837bbe456e1955af83f1a', 'slack', 'U1', '{"id":"66415c837c30a56e1955af83f1b","createdAt":"2027-01-02T12:56:16.452356Z","updatedAt":"2027-01-02T12:56:16.452356Z","principalId":"66415c837bbe456e1955af83f1a","platform":"slack","externalId":"U1","name":"Ada"}'),
	('acme', '66415c837e10256e1955af83f1e', 6, '66415c837e01f56e1955af83f1d', 'slack', 'U2', '{"id":"66415c837e10256e1955af83f1e","createdAt":"2027-01-02T12:56:16.460025Z","updatedAt":"2027-01-02T12:56:16.460025Z","principalId":"66415c837e01f56e1955af83f1d","platform":"slack","externalId":"U2","name":"Bob"}'),
	('acme', '66415c837e78356e1955af83f21', 9, '66415c837e6e556e1955af83f20', 'slack', 'B1', '{"id":"66415c837e78356e1955af83f21","createdAt":"2027-01-02T12:56:16.461695Z","updatedAt":"2027-01-02T12:56:16.461695Z","principalId":"66415c837e6e556e1955af83f20","platform":"slack","externalId":"B1","name":"Bot"}'),
	('default', '66415c83a6bc656e1955af83f8c', 3, '66415c83a6a9b56e1955af83f8b', 'slack', 'U1', '{"id":"66415c83a6bc656e1955af83f8c","createdAt":"2027-01-02T12:56:16.626625Z","updatedAt":"2027-01-02T12:56:16.626625Z","principalId":"66415c83a6a9b56e1955af83f8b","platform":"slack","externalId":"U1","name":"Ada"}'),
	('default', '66415c83a724d56e1955af83f8f', 6, '66415c83a719556e1955af83f8e', 'slack', 'U2', '{"id":"66415c83a724d56e1955af83f8f","createdAt":"2027-01-02T12:56:16.628298Z","updatedAt":"2027-01-02T12:56:16.628298Z","principalId":"66415c83a719556e1955af83f8e","platform":"slack","externalId":"U2","name":"Bob"}'),
	('default', '66415c83a78eb56e1955af83f92', 9, '66415c83a784756e1955af83f91', 'slack', 'B1', '{"id":"66415c83a78eb56e1955af83f92","createdAt":"2027-01-02T12:56:16.629991Z","updatedAt":"2027-01-02T12:56:16.629991Z","principalId":"66415c83a784756e1955af83f91","platform":"slack","externalId":"B1","name":"Bot"}');
INSERT INTO frozen_format_1.yoke_principals VALUES
	('acme', '66415c837bbe456e1955af83f1a', 2, '{"id":"66415c837bbe456e1955af83f1a","createdAt":"2027-01-02T12:56:16.450523Z","updatedAt":"2027-01-02T12:56:16.450523Z","kind":"human","name":"Ada"}'),
	('acme', '66415c837e01f56e1955af83f1d', 5, '{"id":"66415c837e01f56e1955af83f1d","createdAt":"2027-01-02T12:56:16.459800Z","updatedAt":"2027-01-02T12:56:16.459800Z","kind":"human","name":"Bob"}'),
	('acme', '66415c837e6e556e1955af83f20', 8, '{"id":"66415c837e6e556e1955af83f20","createdAt":"2027-01-02T12:56:16.461536Z","updatedAt":"2027-01-02T12:56:16.461536Z","kind":"agent","name":"Bot"}'),
	('default', '66415c83a6a9b56e1955af83f8b', 2, '{"id":"66415c83a6a9b56e1955af83f8b","createdAt":"2027-01-02T12:56:16.626324Z","updatedAt":"2027-01-02T12:56:16.626324Z","kind":"human","name":"Ada"}'),
	('default', '66415c83a719556e1955af83f8e', 5, '{"id":"66415c83a719556e1955af83f8e","createdAt":"2027-01-02T12:56:16.628111Z","updatedAt":"2027-01-02T12:56:16.628111Z","kind":"human","name":"Bob"}'),
	('default', '66415c83a784756e1955af83f91', 8, '{"id":"66415c83a784756e1955af83f91","createdAt":"2027-01-02T12:56:16.629825Z","updatedAt":"2027-01-02T12:56:16.629825Z","kind":"agent","name":"Bot"}');
INSERT INTO frozen_format_1.yoke_reactions VALUES
	('acme', '66415c8380aa456e1955af83f23', '66415c837e1fa56e1955af83f1f', '+1', 1798894576487355, '66415c838506156e1955af83f28'),
	('acme', '66415c8380aa456e1955af83f23', '66415c837e1fa56e1955af83f1f', 'eyes', 1798894576493213, NULL),
	('default', '66415c83a7f1256e1955af83f94', '66415c83a72fe56e1955af83f90', '+1', 1798894576634503, '66415c83a8be456e1955af83f99'),
	('default', '66415c83a7f1256e1955af83f94', '66415c83a72fe56e1955af83f90', 'eyes', 1798894576637327, NULL);
INSERT INTO frozen_format_1.yoke_receipts VALUES
	('acme', 'failing', 47, 'b1ce8565aedc4554a48dfe43fe3f19ae:0', '{"seq":48,"id":"66415c83a055d56e1955af83f85-48"}'),
	('default', 'failing', 47, 'b1ce8565aedc4554a48dfe43fe3f19ae:0', '{"seq":48,"id":"66415c83b768356e1955af83ff6-48"}');
INSERT INTO frozen_format_1.yoke_relations VALUES
	('acme', '66415c838388b56e1955af83f26', 13, '66415c837942356e1955af83f19', 'edit', '66415c83837f856e1955af83f25', '66415c8380aa456e1955af83f23', 1798894576480252, 12, 1798894576480252),
	('acme', '66415c83850d356e1955af83f29', 15, '66415c837942356e1955af83f19', 'reaction', '66415c838506156e1955af83f28', '66415c8380aa456e1955af83f23', 1798894576487355, 14, 1798894576487355),
	('acme', '66415c838755e56e1955af83f30', 19, '66415c837942356e1955af83f19', 'reply', '66415c838751756e1955af83f2f', '66415c8380aa456e1955af83f23', 1798894576497508, 18, 1798894576497508),
	('default', '66415c83a854f56e1955af83f97', 13, '66415c83a600056e1955af83f8a', 'edit', '66415c83a850456e1955af83f96', '66415c83a7f1256e1955af83f94', 1798894576632672, 12, 1798894576632672),
	('default', '66415c83a8c1d56e1955af83f9a', 15, '66415c83a600056e1955af83f8a', 'reaction', '66415c83a8be456e1955af83f99', '66415c83a7f1256e1955af83f94', 1798894576634503, 14, 1798894576634503),
	('default', '66415c83a9d8456e1955af83fa1', 19, '66415c83a600056e1955af83f8a', 'reply', '66415c83a9d4856e1955af83fa0', '66415c83a7f1256e1955af83f94', 1798894576639076, 18, 1798894576639076);
INSERT INTO frozen_format_1.yoke_runs VALUES
	('acme', '66415c837942356e1955af83f19', 1798894576514991, 26, '66415c837c95656e1955af83f1c', 1798894576550605, 57),
	('default', '66415c83a600056e1955af83f8a', 1798894576647619, 26, '66415c83a6d0c56e1955af83f8d', 1798894576674674, 57);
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
	('acme', '66415c8380aa456e1955af83f23', '66415c83837f856e1955af83f25', 1, '{"+1":1}'),
	('default', '66415c83a7f1256e1955af83f94', '66415c83a850456e1955af83f96', 1, '{"+1":1}');
INSERT INTO frozen_format_1.yoke_turns VALUES
	('acme', '66415c83884ce56e1955af83f35', 21, '66415c837942356e1955af83f19', 1798894576502008, '66415c837e83d56e1955af83f22', 'completed', 1798894576502008, 1798894576514152, 1798894576502168, NULL, 1, NULL),
	('acme', '66415c83bcdf156e1955af83ffa', 70, '66415c837942356e1955af83f19', 1798894576717285, NULL, 'open', 1798894576717285, 1798894576717285, 1798894576717205, 1798894576717205, 0, '{"step":1}'),
	('default', '66415c83aa87c56e1955af83fa6', 21, '66415c83a600056e1955af83f8a', 1798894576642207, '66415c83a79af56e1955af83f93', 'completed', 1798894576642207, 1798894576646956, 1798894576642369, NULL, 1, NULL),
	('default', '66415c83be0fd56e1955af83ffc', 70, '66415c83a600056e1955af83f8a', 1798894576722163, NULL, 'open', 1798894576722163, 1798894576722163, 1798894576722112, 1798894576722112, 0, '{"step":1}');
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
CREATE INDEX yoke_events_by_given_id ON frozen_format_1.yoke_events USING btree (tenant, given_id) WHERE (given_id IS NOT NULL);
CREATE INDEX yoke_events_by_type ON frozen_format_1.yoke_events USING btree (tenant, rare_type, seq) WHERE (rare_type IS NOT NULL);
CREATE INDEX yoke_events_with_emoji ON frozen_format_1.yoke_events USING btree (tenant, emoji_in, seq) WHERE (emoji_in IS NOT NULL);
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
