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
    given_id text COLLATE pg_catalog."C"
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
	('acme', '6641569e02aee18bc5abddf4cfa', 1798892993786109, 59, 1798892993786109, 0, '6641569e0628318bc5abddf4cfd', 34, 1798892993752692, 26),
	('default', '6641569e34f1018bc5abddf4d6b', 1798892993921234, 59, 1798892993921234, 0, '6641569e35cfd18bc5abddf4d6e', 34, 1798892993886668, 26);
INSERT INTO frozen_format_1.yoke_chats VALUES
	('acme', '6641569e02aee18bc5abddf4cfa', 1, 'slack', 'C1', '{"id":"6641569e02aee18bc5abddf4cfa","createdAt":"2027-01-02T12:29:53.653465Z","updatedAt":"2027-01-02T12:29:53.660252Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}'),
	('default', '6641569e34f1018bc5abddf4d6b', 1, 'slack', 'C1', '{"id":"6641569e34f1018bc5abddf4d6b","createdAt":"2027-01-02T12:29:53.859332Z","updatedAt":"2027-01-02T12:29:53.860691Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
INSERT INTO frozen_format_1.yoke_dead_letters VALUES
	('acme', 'failing', 47, 1, 1798892993832042, '"RuntimeError: no\u0000 good\n\nRuntimeError: no\u0000 good"'),
	('default', 'failing', 47, 1, 1798892993953829, '"RuntimeError: no\u0000 good\n\nRuntimeError: no\u0000 good"');
INSERT INTO frozen_format_1.yoke_definitions VALUES
	('acme', 'Failing', 51, 1, '[[-1,[]]]', 0),
	('acme', 'Recorder', 51, 1, '[[4,[]],[5,[]]]', 1),
	('default', 'Failing', 51, 1, '[[-1,[]]]', 0),
	('default', 'Recorder', 51, 1, '[[4,[]],[5,[]]]', 1);
INSERT INTO frozen_format_1.yoke_deliveries VALUES
	('acme', 'recorder', 'default', -1, 51, 1798892993842000, 0, 0, 0, 0, '[51,"6641569e30e6218bc5abddf4d68-51",1798892993842,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made",null]'),
	('acme', 'recorder', 'default', 0, 49, 1798892993839000, 0, 0, 0, 0, '[49,"one",1798892993839,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made","one"]'),
	('acme', 'recorder', 'default', 0, 50, 1798892993841000, 0, 0, 0, 0, NULL),
	('default', 'recorder', 'default', -1, 51, 1798892993962000, 0, 0, 0, 0, '[51,"6641569e4e02818bc5abddf4dd9-51",1798892993962,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made",null]'),
	('default', 'recorder', 'default', 0, 49, 1798892993959000, 0, 0, 0, 0, '[49,"one",1798892993959,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made","one"]'),
	('default', 'recorder', 'default', 0, 50, 1798892993961000, 0, 0, 0, 0, NULL);
INSERT INTO frozen_format_1.yoke_events VALUES
	('acme', 2, '6641569e0bd1918bc5abddf4d05-2', 1798892993682, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e0abd718bc5abddf4d04","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 3, '6641569e0de0818bc5abddf4d08-3', 1798892993696, 'conversation.message.edited', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e0abd718bc5abddf4d04","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd","editId":"6641569e0d91218bc5abddf4d06"}', 'conversation.message.edited', NULL),
	('acme', 4, '6641569e0f44118bc5abddf4d0b-4', 1798892993703, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e0abd718bc5abddf4d04","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00","emoji":"+1"}', 'conversation.message.reacted', NULL),
	('acme', 5, '6641569e12a2d18bc5abddf4d0e-5', 1798892993718, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e0abd718bc5abddf4d04","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00","emoji":"eyes"}', 'conversation.message.reacted', NULL),
	('acme', 6, '6641569e13bb718bc5abddf4d0f-6', 1798892993720, 'conversation.message.unreacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e0abd718bc5abddf4d04","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00","emoji":"eyes"}', 'conversation.message.unreacted', NULL),
	('acme', 7, '6641569e15ff118bc5abddf4d12-7', 1798892993732, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e15f4d18bc5abddf4d10","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00","branchId":"side"}', NULL, NULL),
	('acme', 8, '6641569e170e418bc5abddf4d14-8', 1798892993736, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1707b18bc5abddf4d13","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00"}', NULL, NULL),
	('acme', 9, '6641569e1761518bc5abddf4d15-9', 1798892993737, 'conversation.message.redacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1707b18bc5abddf4d13","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00"}', 'conversation.message.redacted', NULL),
	('acme', 10, '6641569e1a67e18bc5abddf4d1b-10', 1798892993750, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1a63e18bc5abddf4d1a","messageType":"message","authorParticipantId":"6641569e083fd18bc5abddf4d03"}', NULL, NULL),
	('acme', 11, '6641569e1aed418bc5abddf4d1d-11', 1798892993752, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1ae7f18bc5abddf4d1c","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 12, '6641569e1b2e418bc5abddf4d1f-12', 1798892993753, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1b2b318bc5abddf4d1e","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 13, '6641569e1b65b18bc5abddf4d21-13', 1798892993754, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1b63118bc5abddf4d20","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 14, '6641569e1b9e018bc5abddf4d23-14', 1798892993755, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1b9b518bc5abddf4d22","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 15, '6641569e1bdb018bc5abddf4d25-15', 1798892993756, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1bd8618bc5abddf4d24","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 16, '6641569e1c0fb18bc5abddf4d27-16', 1798892993757, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1c0d418bc5abddf4d26","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 17, '6641569e1c4d118bc5abddf4d29-17', 1798892993758, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1c4a918bc5abddf4d28","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 18, '6641569e1c88718bc5abddf4d2b-18', 1798892993759, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1c84e18bc5abddf4d2a","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 19, '6641569e1cc1c18bc5abddf4d2d-19', 1798892993760, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1cbf218bc5abddf4d2c","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 20, '6641569e1cfaa18bc5abddf4d2f-20', 1798892993761, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1cf8218bc5abddf4d2e","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 21, '6641569e1d38418bc5abddf4d31-21', 1798892993762, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1d34818bc5abddf4d30","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 22, '6641569e1d6ef18bc5abddf4d33-22', 1798892993763, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1d6c818bc5abddf4d32","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 23, '6641569e1daba18bc5abddf4d35-23', 1798892993763, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1da7e18bc5abddf4d34","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 24, '6641569e1de2018bc5abddf4d37-24', 1798892993764, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1ddfa18bc5abddf4d36","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 25, '6641569e1e1b818bc5abddf4d39-25', 1798892993765, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1e18b18bc5abddf4d38","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 26, '6641569e1e6af18bc5abddf4d3b-26', 1798892993767, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1e68818bc5abddf4d3a","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 27, '6641569e1ea2d18bc5abddf4d3d-27', 1798892993767, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1ea0518bc5abddf4d3c","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 28, '6641569e1edcb18bc5abddf4d3f-28', 1798892993768, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1ed9318bc5abddf4d3e","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 29, '6641569e1f12a18bc5abddf4d41-29', 1798892993769, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1f0ed18bc5abddf4d40","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 30, '6641569e1f4b318bc5abddf4d43-30', 1798892993770, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1f47d18bc5abddf4d42","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 31, '6641569e1f83818bc5abddf4d45-31', 1798892993771, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1f81018bc5abddf4d44","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 32, '6641569e1fbf318bc5abddf4d47-32', 1798892993772, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1fbcc18bc5abddf4d46","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 33, '6641569e1ffd318bc5abddf4d49-33', 1798892993773, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1ffab18bc5abddf4d48","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 34, '6641569e2037818bc5abddf4d4b-34', 1798892993774, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2034f18bc5abddf4d4a","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 35, '6641569e206f718bc5abddf4d4d-35', 1798892993775, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e206cf18bc5abddf4d4c","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 36, '6641569e20a7818bc5abddf4d4f-36', 1798892993776, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e20a5018bc5abddf4d4e","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 37, '6641569e20dfe18bc5abddf4d51-37', 1798892993777, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e20dd618bc5abddf4d50","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 38, '6641569e2118618bc5abddf4d53-38', 1798892993778, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2115e18bc5abddf4d52","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 39, '6641569e2150618bc5abddf4d55-39', 1798892993778, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e214de18bc5abddf4d54","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 40, '6641569e2189818bc5abddf4d57-40', 1798892993779, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2186f18bc5abddf4d56","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 41, '6641569e21c5418bc5abddf4d59-41', 1798892993780, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e21c2c18bc5abddf4d58","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 42, '6641569e2217618bc5abddf4d5b-42', 1798892993782, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2214718bc5abddf4d5a","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 43, '6641569e22d3418bc5abddf4d5d-43', 1798892993785, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e22cf418bc5abddf4d5c","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 44, '6641569e2313518bc5abddf4d5f-44', 1798892993786, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2310818bc5abddf4d5e","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}', NULL, NULL),
	('acme', 45, '6641569e248c318bc5abddf4d61-45', 1798892993790, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2483f18bc5abddf4d60","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00"}', NULL, NULL),
	('acme', 46, '6641569e27cf318bc5abddf4d62-46', 1798892993805, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":0}', 'job.made', NULL),
	('acme', 47, '6641569e2812918bc5abddf4d63-47', 1798892993806, 'bad.job', 'portal', 'cron', 'c', 0, 'default', 0, '{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}', 'bad.job', NULL),
	('acme', 48, '6641569e2cd2518bc5abddf4d66-48', 1798892993822, 'trace.left', 'actor', 'failing', 'c', 0, 'default', 1, '{"by":"failing"}', 'trace.left', NULL),
	('acme', 49, 'one', 1798892993839, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":1}', 'job.made', 'one'),
	('acme', 50, '6641569e30a8618bc5abddf4d67-50', 1798892993841, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}', 'job.made', NULL),
	('acme', 51, '6641569e30e6218bc5abddf4d68-51', 1798892993842, 'job.made', NULL, NULL, NULL, -1, 'default', 0, '{"n":3}', 'job.made', NULL),
	('acme', 52, '6641569e50ad718bc5abddf4dda-52', 1798892993972, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":4}', 'job.made', NULL),
	('default', 2, '6641569e371a018bc5abddf4d76-2', 1798892993867, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3712718bc5abddf4d75","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 3, '6641569e3798118bc5abddf4d79-3', 1798892993869, 'conversation.message.edited', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3712718bc5abddf4d75","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e","editId":"6641569e377ed18bc5abddf4d77"}', 'conversation.message.edited', NULL),
	('default', 4, '6641569e37fa718bc5abddf4d7c-4', 1798892993871, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3712718bc5abddf4d75","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71","emoji":"+1"}', 'conversation.message.reacted', NULL),
	('default', 5, '6641569e385f418bc5abddf4d7f-5', 1798892993873, 'conversation.message.reacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3712718bc5abddf4d75","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71","emoji":"eyes"}', 'conversation.message.reacted', NULL),
	('default', 6, '6641569e38eb318bc5abddf4d80-6', 1798892993874, 'conversation.message.unreacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3712718bc5abddf4d75","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71","emoji":"eyes"}', 'conversation.message.unreacted', NULL),
	('default', 7, '6641569e393f318bc5abddf4d83-7', 1798892993876, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3939618bc5abddf4d81","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71","branchId":"side"}', NULL, NULL),
	('default', 8, '6641569e3981118bc5abddf4d85-8', 1798892993877, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e397e518bc5abddf4d84","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71"}', NULL, NULL),
	('default', 9, '6641569e39ca818bc5abddf4d86-9', 1798892993878, 'conversation.message.redacted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e397e518bc5abddf4d84","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71"}', 'conversation.message.redacted', NULL),
	('default', 10, '6641569e3b2f618bc5abddf4d8c-10', 1798892993884, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3b2c418bc5abddf4d8b","messageType":"message","authorParticipantId":"6641569e36a8d18bc5abddf4d74"}', NULL, NULL),
	('default', 11, '6641569e3ba0918bc5abddf4d8e-11', 1798892993886, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3b9d618bc5abddf4d8d","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 12, '6641569e3bdb018bc5abddf4d90-12', 1798892993887, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3bd8818bc5abddf4d8f","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 13, '6641569e3c20a18bc5abddf4d92-13', 1798892993888, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3c1cc18bc5abddf4d91","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 14, '6641569e3c57818bc5abddf4d94-14', 1798892993889, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3c55118bc5abddf4d93","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 15, '6641569e3c95d18bc5abddf4d96-15', 1798892993890, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3c93518bc5abddf4d95","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 16, '6641569e3ccf518bc5abddf4d98-16', 1798892993891, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3ccbb18bc5abddf4d97","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 17, '6641569e3d08a18bc5abddf4d9a-17', 1798892993892, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3d06318bc5abddf4d99","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 18, '6641569e3d3ee18bc5abddf4d9c-18', 1798892993893, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3d3c718bc5abddf4d9b","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 19, '6641569e3d77e18bc5abddf4d9e-19', 1798892993894, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3d75818bc5abddf4d9d","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 20, '6641569e3daff18bc5abddf4da0-20', 1798892993895, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3dad718bc5abddf4d9f","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 21, '6641569e3deeb18bc5abddf4da2-21', 1798892993896, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3dec218bc5abddf4da1","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 22, '6641569e3e27318bc5abddf4da4-22', 1798892993897, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3e24c18bc5abddf4da3","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 23, '6641569e3e60b18bc5abddf4da6-23', 1798892993897, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3e5e318bc5abddf4da5","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 24, '6641569e3e9f118bc5abddf4da8-24', 1798892993898, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3e9cb18bc5abddf4da7","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 25, '6641569e3ed6918bc5abddf4daa-25', 1798892993899, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3ed4318bc5abddf4da9","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 26, '6641569e3f15318bc5abddf4dac-26', 1798892993900, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3f12c18bc5abddf4dab","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 27, '6641569e3f4a618bc5abddf4dae-27', 1798892993901, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3f48018bc5abddf4dad","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 28, '6641569e3f89218bc5abddf4db0-28', 1798892993902, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3f86a18bc5abddf4daf","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 29, '6641569e3fcc718bc5abddf4db2-29', 1798892993903, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3fc9e18bc5abddf4db1","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 30, '6641569e401d318bc5abddf4db4-30', 1798892993905, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e401ac18bc5abddf4db3","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 31, '6641569e405c218bc5abddf4db6-31', 1798892993906, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4059418bc5abddf4db5","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 32, '6641569e409e818bc5abddf4db8-32', 1798892993907, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e409bf18bc5abddf4db7","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 33, '6641569e40d7018bc5abddf4dba-33', 1798892993908, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e40d4718bc5abddf4db9","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 34, '6641569e4118f18bc5abddf4dbc-34', 1798892993909, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4116318bc5abddf4dbb","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 35, '6641569e41ea018bc5abddf4dbe-35', 1798892993912, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e41e6f18bc5abddf4dbd","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 36, '6641569e4223418bc5abddf4dc0-36', 1798892993913, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4220d18bc5abddf4dbf","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 37, '6641569e425eb18bc5abddf4dc2-37', 1798892993914, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e425c318bc5abddf4dc1","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 38, '6641569e4299a18bc5abddf4dc4-38', 1798892993915, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4297318bc5abddf4dc3","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 39, '6641569e42e0918bc5abddf4dc6-39', 1798892993916, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e42de118bc5abddf4dc5","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 40, '6641569e431fa18bc5abddf4dc8-40', 1798892993917, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e431d318bc5abddf4dc7","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 41, '6641569e4359218bc5abddf4dca-41', 1798892993918, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4356c18bc5abddf4dc9","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 42, '6641569e4397f18bc5abddf4dcc-42', 1798892993919, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4395018bc5abddf4dcb","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 43, '6641569e43d4918bc5abddf4dce-43', 1798892993920, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e43d2318bc5abddf4dcd","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 44, '6641569e4410118bc5abddf4dd0-44', 1798892993921, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e440da18bc5abddf4dcf","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}', NULL, NULL),
	('default', 45, '6641569e44bce18bc5abddf4dd2-45', 1798892993923, 'conversation.message.posted', NULL, NULL, NULL, 0, 'default', 0, '{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e44b8018bc5abddf4dd1","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71"}', NULL, NULL),
	('default', 46, '6641569e46edb18bc5abddf4dd3-46', 1798892993933, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":0}', 'job.made', NULL),
	('default', 47, '6641569e4737418bc5abddf4dd4-47', 1798892993934, 'bad.job', 'portal', 'cron', 'c', 0, 'default', 0, '{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}', 'bad.job', NULL),
	('default', 48, '6641569e4965618bc5abddf4dd7-48', 1798892993942, 'trace.left', 'actor', 'failing', 'c', 0, 'default', 1, '{"by":"failing"}', 'trace.left', NULL),
	('default', 49, 'one', 1798892993959, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":1}', 'job.made', 'one'),
	('default', 50, '6641569e4dc6318bc5abddf4dd8-50', 1798892993961, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}', 'job.made', NULL),
	('default', 51, '6641569e4e02818bc5abddf4dd9-51', 1798892993962, 'job.made', NULL, NULL, NULL, -1, 'default', 0, '{"n":3}', 'job.made', NULL),
	('default', 52, '6641569e51f7218bc5abddf4ddc-52', 1798892993978, 'job.made', NULL, NULL, NULL, 0, 'default', 0, '{"n":4}', 'job.made', NULL);
INSERT INTO frozen_format_1.yoke_external_ids VALUES
	('acme', '6641569e02aee18bc5abddf4cfa', 'm1', '6641569e0628318bc5abddf4cfd', 'post', '6641569e0abd718bc5abddf4d04'),
	('default', '6641569e34f1018bc5abddf4d6b', 'm1', '6641569e35cfd18bc5abddf4d6e', 'post', '6641569e3712718bc5abddf4d75');
INSERT INTO frozen_format_1.yoke_groups VALUES
	('acme', 'recorder', 'default', 'Recorder', 68, 0, 67, '[]'),
	('default', 'recorder', 'default', 'Recorder', 68, 0, 67, '[]');
INSERT INTO frozen_format_1.yoke_heads VALUES
	('default', 117024331744005, 70, 52, 1, '6a6ed9b9430523106bdc45354ea5e60b492bdbf5ab71ca77a5b2ba6eb4214ed4f6b89cfbef40fbb1bc15bad244ec0523fd036f19305b41ac0b804edb5008365cadfff14a3d4448eb467730de1579cb34651b82758e027fa419b7a8b3e758f1c7d3b04dc264b1fc71a60bf981c82ba3c7e0eb33ef8597f069257f93740dfd9be7c1e330c927a0cced6cfddbf1e6ec10cb095bd56d1d2fa818d292f2edff2f48d3b9e3f62000a54325e4dd8197c2cb'),
	('acme', 102733021160993, 70, 52, 1, '5d6f653ba6214f9b5e4ac3d982b59bde13a9c6eacc4d1c6d8777e92580c720df1928617334801f5f42e1ef887650fb8f64bc50d3ee97c842dce998d5b00863d36601c3e5e110153b4543847e342d7f23c70f18033d8144464f8fca0bb39372958ceb4f176d093ca46964878bc76c3f0dcd6be287be5edcb95927c76f05c3948c9812735defc7d26b703dc84a900fbf7da5b77d5e8401a78ecfd7ff3d83a6fdd39a5949145b62237ff4507cd1db97');
INSERT INTO frozen_format_1.yoke_instances VALUES
	('acme', 'failing', 63, 'Failing', 'active', NULL, 1798892993803978, '[{"type":"bad.job","where":{},"includeOwn":false}]', '{}', '{}'),
	('acme', 'recorder', 61, 'Recorder', 'active', NULL, 1798892993796587, '[{"type":"task.*","where":{},"includeOwn":false}]', '{"mode":"all"}', '{"done":[0]}'),
	('default', 'failing', 63, 'Failing', 'active', NULL, 1798892993929057, '[{"type":"bad.job","where":{},"includeOwn":false}]', '{}', '{}'),
	('default', 'recorder', 61, 'Recorder', 'active', NULL, 1798892993927023, '[{"type":"task.*","where":{},"includeOwn":false}]', '{"mode":"all"}', '{"done":[0]}');
INSERT INTO frozen_format_1.yoke_marks VALUES
	('acme', '6641569e0628318bc5abddf4cfd', 1798892993732073, 18, '6641569e02aee18bc5abddf4cfa', 59, 1798892993787179),
	('default', '6641569e35cfd18bc5abddf4d6e', 1798892993876667, 18, '6641569e34f1018bc5abddf4d6b', 59, 1798892993922352);
INSERT INTO frozen_format_1.yoke_messages VALUES
	('acme', '6641569e0abd718bc5abddf4d04', 11, '6641569e02aee18bc5abddf4cfa', '', 1798892993682899, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e0abd718bc5abddf4d04","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e0abd718bc5abddf4d04","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T12:29:53.682899Z","createdAt":"2027-01-02T12:29:53.682899Z","updatedAt":"2027-01-02T12:29:53.682899Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}'),
	('acme', '6641569e0d91218bc5abddf4d06', 12, '6641569e02aee18bc5abddf4cfa', '+', 1798892993696181, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e0d91218bc5abddf4d06","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e0d91218bc5abddf4d06","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T12:29:53.696181Z","createdAt":"2027-01-02T12:29:53.696181Z","updatedAt":"2027-01-02T12:29:53.696181Z"}'),
	('acme', '6641569e0f37b18bc5abddf4d09', 14, '6641569e02aee18bc5abddf4cfa', '+', 1798892993703536, '6641569e07c6118bc5abddf4d00', NULL, NULL, NULL, NULL, '{"id":"6641569e0f37b18bc5abddf4d09","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e0f37b18bc5abddf4d09","personaId":"6641569e07b5f18bc5abddf4cff","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T12:29:53.703536Z","createdAt":"2027-01-02T12:29:53.703536Z","updatedAt":"2027-01-02T12:29:53.703536Z"}'),
	('acme', '6641569e1295218bc5abddf4d0c', 16, '6641569e02aee18bc5abddf4cfa', '+', 1798892993718110, '6641569e07c6118bc5abddf4d00', NULL, NULL, NULL, NULL, '{"id":"6641569e1295218bc5abddf4d0c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1295218bc5abddf4d0c","personaId":"6641569e07b5f18bc5abddf4cff","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:29:53.718110Z","createdAt":"2027-01-02T12:29:53.718110Z","updatedAt":"2027-01-02T12:29:53.720226Z"}'),
	('acme', '6641569e15f4d18bc5abddf4d10', 18, '6641569e02aee18bc5abddf4cfa', '', 1798892993732073, '6641569e07c6118bc5abddf4d00', NULL, 'side', NULL, NULL, '{"id":"6641569e15f4d18bc5abddf4d10","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e15f4d18bc5abddf4d10","personaId":"6641569e07b5f18bc5abddf4cff","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T12:29:53.732073Z","createdAt":"2027-01-02T12:29:53.732073Z","updatedAt":"2027-01-02T12:29:53.732073Z","branchId":"side"}'),
	('acme', '6641569e1707b18bc5abddf4d13', 20, '6641569e02aee18bc5abddf4cfa', '', 1798892993736807, '6641569e07c6118bc5abddf4d00', NULL, NULL, NULL, NULL, '{"id":"6641569e1707b18bc5abddf4d13","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1707b18bc5abddf4d13","personaId":"6641569e07b5f18bc5abddf4cff","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:29:53.736807Z","createdAt":"2027-01-02T12:29:53.736807Z","updatedAt":"2027-01-02T12:29:53.737933Z"}'),
	('acme', '6641569e1925d18bc5abddf4d17', 22, '6641569e02aee18bc5abddf4cfa', '@6641569e083fd18bc5abddf4d03', 1798892993744232, '6641569e083fd18bc5abddf4d03', '6641569e17f6f18bc5abddf4d16', NULL, NULL, '6641569e083fd18bc5abddf4d03', '{"id":"6641569e1925d18bc5abddf4d17","turnId":"6641569e17f6f18bc5abddf4d16","personaId":"6641569e0832518bc5abddf4d02","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T12:29:53.744232Z","createdAt":"2027-01-02T12:29:53.744232Z","updatedAt":"2027-01-02T12:29:53.744232Z"}'),
	('acme', '6641569e199c718bc5abddf4d18', 23, '6641569e02aee18bc5abddf4cfa', '@6641569e083fd18bc5abddf4d03', 1798892993747382, '6641569e083fd18bc5abddf4d03', '6641569e17f6f18bc5abddf4d16', NULL, NULL, NULL, '{"id":"6641569e199c718bc5abddf4d18","turnId":"6641569e17f6f18bc5abddf4d16","personaId":"6641569e0832518bc5abddf4d02","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T12:29:53.747382Z","createdAt":"2027-01-02T12:29:53.747382Z","updatedAt":"2027-01-02T12:29:53.747382Z"}'),
	('acme', '6641569e1a11118bc5abddf4d19', 24, '6641569e02aee18bc5abddf4cfa', '@6641569e083fd18bc5abddf4d03', 1798892993749250, '6641569e083fd18bc5abddf4d03', '6641569e17f6f18bc5abddf4d16', NULL, NULL, NULL, '{"id":"6641569e1a11118bc5abddf4d19","turnId":"6641569e17f6f18bc5abddf4d16","personaId":"6641569e0832518bc5abddf4d02","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T12:29:53.749250Z","createdAt":"2027-01-02T12:29:53.749250Z","updatedAt":"2027-01-02T12:29:53.749250Z"}'),
	('acme', '6641569e1a63e18bc5abddf4d1a', 25, '6641569e02aee18bc5abddf4cfa', '', 1798892993750560, '6641569e083fd18bc5abddf4d03', '6641569e17f6f18bc5abddf4d16', NULL, NULL, NULL, '{"id":"6641569e1a63e18bc5abddf4d1a","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e17f6f18bc5abddf4d16","personaId":"6641569e0832518bc5abddf4d02","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T12:29:53.750560Z","createdAt":"2027-01-02T12:29:53.750560Z","updatedAt":"2027-01-02T12:29:53.750560Z"}'),
	('acme', '6641569e1ae7f18bc5abddf4d1c', 26, '6641569e02aee18bc5abddf4cfa', '', 1798892993752692, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1ae7f18bc5abddf4d1c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1ae7f18bc5abddf4d1c","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T12:29:53.752692Z","createdAt":"2027-01-02T12:29:53.752692Z","updatedAt":"2027-01-02T12:29:53.752692Z"}'),
	('acme', '6641569e1b2b318bc5abddf4d1e', 27, '6641569e02aee18bc5abddf4cfa', '', 1798892993753748, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1b2b318bc5abddf4d1e","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1b2b318bc5abddf4d1e","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T12:29:53.753748Z","createdAt":"2027-01-02T12:29:53.753748Z","updatedAt":"2027-01-02T12:29:53.753748Z"}'),
	('acme', '6641569e1b63118bc5abddf4d20', 28, '6641569e02aee18bc5abddf4cfa', '', 1798892993754664, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1b63118bc5abddf4d20","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1b63118bc5abddf4d20","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T12:29:53.754664Z","createdAt":"2027-01-02T12:29:53.754664Z","updatedAt":"2027-01-02T12:29:53.754664Z"}'),
	('acme', '6641569e1b9b518bc5abddf4d22', 29, '6641569e02aee18bc5abddf4cfa', '', 1798892993755564, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1b9b518bc5abddf4d22","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1b9b518bc5abddf4d22","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T12:29:53.755564Z","createdAt":"2027-01-02T12:29:53.755564Z","updatedAt":"2027-01-02T12:29:53.755564Z"}'),
	('acme', '6641569e1bd8618bc5abddf4d24', 30, '6641569e02aee18bc5abddf4cfa', '', 1798892993756541, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1bd8618bc5abddf4d24","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1bd8618bc5abddf4d24","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T12:29:53.756541Z","createdAt":"2027-01-02T12:29:53.756541Z","updatedAt":"2027-01-02T12:29:53.756541Z"}'),
	('acme', '6641569e1c0d418bc5abddf4d26', 31, '6641569e02aee18bc5abddf4cfa', '', 1798892993757387, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1c0d418bc5abddf4d26","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1c0d418bc5abddf4d26","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T12:29:53.757387Z","createdAt":"2027-01-02T12:29:53.757387Z","updatedAt":"2027-01-02T12:29:53.757387Z"}'),
	('acme', '6641569e1c4a918bc5abddf4d28', 32, '6641569e02aee18bc5abddf4cfa', '', 1798892993758368, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1c4a918bc5abddf4d28","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1c4a918bc5abddf4d28","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T12:29:53.758368Z","createdAt":"2027-01-02T12:29:53.758368Z","updatedAt":"2027-01-02T12:29:53.758368Z"}'),
	('acme', '6641569e1c84e18bc5abddf4d2a', 33, '6641569e02aee18bc5abddf4cfa', '', 1798892993759301, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1c84e18bc5abddf4d2a","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1c84e18bc5abddf4d2a","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T12:29:53.759301Z","createdAt":"2027-01-02T12:29:53.759301Z","updatedAt":"2027-01-02T12:29:53.759301Z"}'),
	('acme', '6641569e1cbf218bc5abddf4d2c', 34, '6641569e02aee18bc5abddf4cfa', '', 1798892993760233, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1cbf218bc5abddf4d2c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1cbf218bc5abddf4d2c","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T12:29:53.760233Z","createdAt":"2027-01-02T12:29:53.760233Z","updatedAt":"2027-01-02T12:29:53.760233Z"}'),
	('acme', '6641569e1cf8218bc5abddf4d2e', 35, '6641569e02aee18bc5abddf4cfa', '', 1798892993761145, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1cf8218bc5abddf4d2e","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1cf8218bc5abddf4d2e","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T12:29:53.761145Z","createdAt":"2027-01-02T12:29:53.761145Z","updatedAt":"2027-01-02T12:29:53.761145Z"}'),
	('acme', '6641569e1d34818bc5abddf4d30', 36, '6641569e02aee18bc5abddf4cfa', '', 1798892993762112, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1d34818bc5abddf4d30","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1d34818bc5abddf4d30","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T12:29:53.762112Z","createdAt":"2027-01-02T12:29:53.762112Z","updatedAt":"2027-01-02T12:29:53.762112Z"}'),
	('acme', '6641569e1d6c818bc5abddf4d32', 37, '6641569e02aee18bc5abddf4cfa', '', 1798892993763007, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1d6c818bc5abddf4d32","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1d6c818bc5abddf4d32","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T12:29:53.763007Z","createdAt":"2027-01-02T12:29:53.763007Z","updatedAt":"2027-01-02T12:29:53.763007Z"}'),
	('acme', '6641569e1da7e18bc5abddf4d34', 38, '6641569e02aee18bc5abddf4cfa', '', 1798892993763957, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1da7e18bc5abddf4d34","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1da7e18bc5abddf4d34","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T12:29:53.763957Z","createdAt":"2027-01-02T12:29:53.763957Z","updatedAt":"2027-01-02T12:29:53.763957Z"}'),
	('acme', '6641569e1ddfa18bc5abddf4d36', 39, '6641569e02aee18bc5abddf4cfa', '', 1798892993764849, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1ddfa18bc5abddf4d36","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1ddfa18bc5abddf4d36","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T12:29:53.764849Z","createdAt":"2027-01-02T12:29:53.764849Z","updatedAt":"2027-01-02T12:29:53.764849Z"}'),
	('acme', '6641569e1e18b18bc5abddf4d38', 40, '6641569e02aee18bc5abddf4cfa', '', 1798892993765742, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1e18b18bc5abddf4d38","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1e18b18bc5abddf4d38","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T12:29:53.765742Z","createdAt":"2027-01-02T12:29:53.765742Z","updatedAt":"2027-01-02T12:29:53.765742Z"}'),
	('acme', '6641569e1e68818bc5abddf4d3a', 41, '6641569e02aee18bc5abddf4cfa', '', 1798892993767038, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1e68818bc5abddf4d3a","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1e68818bc5abddf4d3a","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T12:29:53.767038Z","createdAt":"2027-01-02T12:29:53.767038Z","updatedAt":"2027-01-02T12:29:53.767038Z"}'),
	('acme', '6641569e1ea0518bc5abddf4d3c', 42, '6641569e02aee18bc5abddf4cfa', '', 1798892993767932, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1ea0518bc5abddf4d3c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1ea0518bc5abddf4d3c","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T12:29:53.767932Z","createdAt":"2027-01-02T12:29:53.767932Z","updatedAt":"2027-01-02T12:29:53.767932Z"}'),
	('acme', '6641569e1ed9318bc5abddf4d3e', 43, '6641569e02aee18bc5abddf4cfa', '', 1798892993768842, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1ed9318bc5abddf4d3e","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1ed9318bc5abddf4d3e","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T12:29:53.768842Z","createdAt":"2027-01-02T12:29:53.768842Z","updatedAt":"2027-01-02T12:29:53.768842Z"}'),
	('acme', '6641569e1f0ed18bc5abddf4d40', 44, '6641569e02aee18bc5abddf4cfa', '', 1798892993769700, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1f0ed18bc5abddf4d40","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1f0ed18bc5abddf4d40","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T12:29:53.769700Z","createdAt":"2027-01-02T12:29:53.769700Z","updatedAt":"2027-01-02T12:29:53.769700Z"}'),
	('acme', '6641569e1f47d18bc5abddf4d42', 45, '6641569e02aee18bc5abddf4cfa', '', 1798892993770612, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1f47d18bc5abddf4d42","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1f47d18bc5abddf4d42","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T12:29:53.770612Z","createdAt":"2027-01-02T12:29:53.770612Z","updatedAt":"2027-01-02T12:29:53.770612Z"}'),
	('acme', '6641569e1f81018bc5abddf4d44', 46, '6641569e02aee18bc5abddf4cfa', '', 1798892993771527, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1f81018bc5abddf4d44","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1f81018bc5abddf4d44","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T12:29:53.771527Z","createdAt":"2027-01-02T12:29:53.771527Z","updatedAt":"2027-01-02T12:29:53.771527Z"}'),
	('acme', '6641569e1fbcc18bc5abddf4d46', 47, '6641569e02aee18bc5abddf4cfa', '', 1798892993772483, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1fbcc18bc5abddf4d46","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1fbcc18bc5abddf4d46","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T12:29:53.772483Z","createdAt":"2027-01-02T12:29:53.772483Z","updatedAt":"2027-01-02T12:29:53.772483Z"}'),
	('acme', '6641569e1ffab18bc5abddf4d48', 48, '6641569e02aee18bc5abddf4cfa', '', 1798892993773474, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e1ffab18bc5abddf4d48","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1ffab18bc5abddf4d48","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T12:29:53.773474Z","createdAt":"2027-01-02T12:29:53.773474Z","updatedAt":"2027-01-02T12:29:53.773474Z"}'),
	('acme', '6641569e2034f18bc5abddf4d4a', 49, '6641569e02aee18bc5abddf4cfa', '', 1798892993774407, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e2034f18bc5abddf4d4a","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2034f18bc5abddf4d4a","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T12:29:53.774407Z","createdAt":"2027-01-02T12:29:53.774407Z","updatedAt":"2027-01-02T12:29:53.774407Z"}'),
	('acme', '6641569e206cf18bc5abddf4d4c', 50, '6641569e02aee18bc5abddf4cfa', '', 1798892993775302, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e206cf18bc5abddf4d4c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e206cf18bc5abddf4d4c","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T12:29:53.775302Z","createdAt":"2027-01-02T12:29:53.775302Z","updatedAt":"2027-01-02T12:29:53.775302Z"}'),
	('acme', '6641569e20a5018bc5abddf4d4e', 51, '6641569e02aee18bc5abddf4cfa', '', 1798892993776199, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e20a5018bc5abddf4d4e","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e20a5018bc5abddf4d4e","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T12:29:53.776199Z","createdAt":"2027-01-02T12:29:53.776199Z","updatedAt":"2027-01-02T12:29:53.776199Z"}'),
	('acme', '6641569e20dd618bc5abddf4d50', 52, '6641569e02aee18bc5abddf4cfa', '', 1798892993777101, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e20dd618bc5abddf4d50","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e20dd618bc5abddf4d50","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T12:29:53.777101Z","createdAt":"2027-01-02T12:29:53.777101Z","updatedAt":"2027-01-02T12:29:53.777101Z"}'),
	('acme', '6641569e2115e18bc5abddf4d52', 53, '6641569e02aee18bc5abddf4cfa', '', 1798892993778005, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e2115e18bc5abddf4d52","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2115e18bc5abddf4d52","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T12:29:53.778005Z","createdAt":"2027-01-02T12:29:53.778005Z","updatedAt":"2027-01-02T12:29:53.778005Z"}'),
	('acme', '6641569e214de18bc5abddf4d54', 54, '6641569e02aee18bc5abddf4cfa', '', 1798892993778902, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e214de18bc5abddf4d54","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e214de18bc5abddf4d54","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T12:29:53.778902Z","createdAt":"2027-01-02T12:29:53.778902Z","updatedAt":"2027-01-02T12:29:53.778902Z"}'),
	('acme', '6641569e2186f18bc5abddf4d56', 55, '6641569e02aee18bc5abddf4cfa', '', 1798892993779814, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e2186f18bc5abddf4d56","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2186f18bc5abddf4d56","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T12:29:53.779814Z","createdAt":"2027-01-02T12:29:53.779814Z","updatedAt":"2027-01-02T12:29:53.779814Z"}'),
	('acme', '6641569e21c2c18bc5abddf4d58', 56, '6641569e02aee18bc5abddf4cfa', '', 1798892993780771, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e21c2c18bc5abddf4d58","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e21c2c18bc5abddf4d58","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T12:29:53.780771Z","createdAt":"2027-01-02T12:29:53.780771Z","updatedAt":"2027-01-02T12:29:53.780771Z"}'),
	('acme', '6641569e2214718bc5abddf4d5a', 57, '6641569e02aee18bc5abddf4cfa', '', 1798892993782079, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e2214718bc5abddf4d5a","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2214718bc5abddf4d5a","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T12:29:53.782079Z","createdAt":"2027-01-02T12:29:53.782079Z","updatedAt":"2027-01-02T12:29:53.782079Z"}'),
	('acme', '6641569e22cf418bc5abddf4d5c', 58, '6641569e02aee18bc5abddf4cfa', '', 1798892993785062, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e22cf418bc5abddf4d5c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e22cf418bc5abddf4d5c","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T12:29:53.785062Z","createdAt":"2027-01-02T12:29:53.785062Z","updatedAt":"2027-01-02T12:29:53.785062Z"}'),
	('acme', '6641569e2310818bc5abddf4d5e', 59, '6641569e02aee18bc5abddf4cfa', '', 1798892993786109, '6641569e0628318bc5abddf4cfd', NULL, NULL, NULL, NULL, '{"id":"6641569e2310818bc5abddf4d5e","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2310818bc5abddf4d5e","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T12:29:53.786109Z","createdAt":"2027-01-02T12:29:53.786109Z","updatedAt":"2027-01-02T12:29:53.786109Z"}'),
	('acme', '6641569e2483f18bc5abddf4d60', 60, '6641569e02aee18bc5abddf4cfa', '', 1577836800000000, '6641569e07c6118bc5abddf4d00', NULL, NULL, 60, NULL, '{"id":"6641569e2483f18bc5abddf4d60","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2483f18bc5abddf4d60","personaId":"6641569e07b5f18bc5abddf4cff","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T12:29:53.790910Z","updatedAt":"2027-01-02T12:29:53.790910Z"}'),
	('default', '6641569e3712718bc5abddf4d75', 11, '6641569e34f1018bc5abddf4d6b', '', 1798892993867634, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3712718bc5abddf4d75","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3712718bc5abddf4d75","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T12:29:53.867634Z","createdAt":"2027-01-02T12:29:53.867634Z","updatedAt":"2027-01-02T12:29:53.867634Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}'),
	('default', '6641569e377ed18bc5abddf4d77', 12, '6641569e34f1018bc5abddf4d6b', '+', 1798892993869384, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e377ed18bc5abddf4d77","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e377ed18bc5abddf4d77","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T12:29:53.869384Z","createdAt":"2027-01-02T12:29:53.869384Z","updatedAt":"2027-01-02T12:29:53.869384Z"}'),
	('default', '6641569e37f0218bc5abddf4d7a', 14, '6641569e34f1018bc5abddf4d6b', '+', 1798892993871256, '6641569e363ff18bc5abddf4d71', NULL, NULL, NULL, NULL, '{"id":"6641569e37f0218bc5abddf4d7a","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e37f0218bc5abddf4d7a","personaId":"6641569e3633d18bc5abddf4d70","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T12:29:53.871256Z","createdAt":"2027-01-02T12:29:53.871256Z","updatedAt":"2027-01-02T12:29:53.871256Z"}'),
	('default', '6641569e3857918bc5abddf4d7d', 16, '6641569e34f1018bc5abddf4d6b', '+', 1798892993873017, '6641569e363ff18bc5abddf4d71', NULL, NULL, NULL, NULL, '{"id":"6641569e3857918bc5abddf4d7d","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3857918bc5abddf4d7d","personaId":"6641569e3633d18bc5abddf4d70","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:29:53.873017Z","createdAt":"2027-01-02T12:29:53.873017Z","updatedAt":"2027-01-02T12:29:53.874682Z"}'),
	('default', '6641569e3939618bc5abddf4d81', 18, '6641569e34f1018bc5abddf4d6b', '', 1798892993876667, '6641569e363ff18bc5abddf4d71', NULL, 'side', NULL, NULL, '{"id":"6641569e3939618bc5abddf4d81","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3939618bc5abddf4d81","personaId":"6641569e3633d18bc5abddf4d70","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T12:29:53.876667Z","createdAt":"2027-01-02T12:29:53.876667Z","updatedAt":"2027-01-02T12:29:53.876667Z","branchId":"side"}'),
	('default', '6641569e397e518bc5abddf4d84', 20, '6641569e34f1018bc5abddf4d6b', '', 1798892993877979, '6641569e363ff18bc5abddf4d71', NULL, NULL, NULL, NULL, '{"id":"6641569e397e518bc5abddf4d84","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e397e518bc5abddf4d84","personaId":"6641569e3633d18bc5abddf4d70","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:29:53.877979Z","createdAt":"2027-01-02T12:29:53.877979Z","updatedAt":"2027-01-02T12:29:53.878984Z"}'),
	('default', '6641569e3a6f318bc5abddf4d88', 22, '6641569e34f1018bc5abddf4d6b', '@6641569e36a8d18bc5abddf4d74', 1798892993881504, '6641569e36a8d18bc5abddf4d74', '6641569e3a13a18bc5abddf4d87', NULL, NULL, '6641569e36a8d18bc5abddf4d74', '{"id":"6641569e3a6f318bc5abddf4d88","turnId":"6641569e3a13a18bc5abddf4d87","personaId":"6641569e369da18bc5abddf4d73","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T12:29:53.881504Z","createdAt":"2027-01-02T12:29:53.881504Z","updatedAt":"2027-01-02T12:29:53.881504Z"}'),
	('default', '6641569e3aae018bc5abddf4d89', 23, '6641569e34f1018bc5abddf4d6b', '@6641569e36a8d18bc5abddf4d74', 1798892993882836, '6641569e36a8d18bc5abddf4d74', '6641569e3a13a18bc5abddf4d87', NULL, NULL, NULL, '{"id":"6641569e3aae018bc5abddf4d89","turnId":"6641569e3a13a18bc5abddf4d87","personaId":"6641569e369da18bc5abddf4d73","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T12:29:53.882836Z","createdAt":"2027-01-02T12:29:53.882836Z","updatedAt":"2027-01-02T12:29:53.882836Z"}'),
	('default', '6641569e3af3218bc5abddf4d8a', 24, '6641569e34f1018bc5abddf4d6b', '@6641569e36a8d18bc5abddf4d74', 1798892993883942, '6641569e36a8d18bc5abddf4d74', '6641569e3a13a18bc5abddf4d87', NULL, NULL, NULL, '{"id":"6641569e3af3218bc5abddf4d8a","turnId":"6641569e3a13a18bc5abddf4d87","personaId":"6641569e369da18bc5abddf4d73","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T12:29:53.883942Z","createdAt":"2027-01-02T12:29:53.883942Z","updatedAt":"2027-01-02T12:29:53.883942Z"}'),
	('default', '6641569e3b2c418bc5abddf4d8b', 25, '6641569e34f1018bc5abddf4d6b', '', 1798892993884856, '6641569e36a8d18bc5abddf4d74', '6641569e3a13a18bc5abddf4d87', NULL, NULL, NULL, '{"id":"6641569e3b2c418bc5abddf4d8b","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3a13a18bc5abddf4d87","personaId":"6641569e369da18bc5abddf4d73","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T12:29:53.884856Z","createdAt":"2027-01-02T12:29:53.884856Z","updatedAt":"2027-01-02T12:29:53.884856Z"}'),
	('default', '6641569e3b9d618bc5abddf4d8d', 26, '6641569e34f1018bc5abddf4d6b', '', 1798892993886668, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3b9d618bc5abddf4d8d","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3b9d618bc5abddf4d8d","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T12:29:53.886668Z","createdAt":"2027-01-02T12:29:53.886668Z","updatedAt":"2027-01-02T12:29:53.886668Z"}'),
	('default', '6641569e3bd8818bc5abddf4d8f', 27, '6641569e34f1018bc5abddf4d6b', '', 1798892993887616, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3bd8818bc5abddf4d8f","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3bd8818bc5abddf4d8f","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T12:29:53.887616Z","createdAt":"2027-01-02T12:29:53.887616Z","updatedAt":"2027-01-02T12:29:53.887616Z"}'),
	('default', '6641569e3c1cc18bc5abddf4d91', 28, '6641569e34f1018bc5abddf4d6b', '', 1798892993888706, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3c1cc18bc5abddf4d91","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3c1cc18bc5abddf4d91","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T12:29:53.888706Z","createdAt":"2027-01-02T12:29:53.888706Z","updatedAt":"2027-01-02T12:29:53.888706Z"}'),
	('default', '6641569e3c55118bc5abddf4d93', 29, '6641569e34f1018bc5abddf4d6b', '', 1798892993889608, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3c55118bc5abddf4d93","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3c55118bc5abddf4d93","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T12:29:53.889608Z","createdAt":"2027-01-02T12:29:53.889608Z","updatedAt":"2027-01-02T12:29:53.889608Z"}'),
	('default', '6641569e3c93518bc5abddf4d95', 30, '6641569e34f1018bc5abddf4d6b', '', 1798892993890604, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3c93518bc5abddf4d95","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3c93518bc5abddf4d95","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T12:29:53.890604Z","createdAt":"2027-01-02T12:29:53.890604Z","updatedAt":"2027-01-02T12:29:53.890604Z"}'),
	('default', '6641569e3ccbb18bc5abddf4d97', 31, '6641569e34f1018bc5abddf4d6b', '', 1798892993891506, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3ccbb18bc5abddf4d97","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3ccbb18bc5abddf4d97","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T12:29:53.891506Z","createdAt":"2027-01-02T12:29:53.891506Z","updatedAt":"2027-01-02T12:29:53.891506Z"}'),
	('default', '6641569e3d06318bc5abddf4d99', 32, '6641569e34f1018bc5abddf4d6b', '', 1798892993892442, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3d06318bc5abddf4d99","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3d06318bc5abddf4d99","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T12:29:53.892442Z","createdAt":"2027-01-02T12:29:53.892442Z","updatedAt":"2027-01-02T12:29:53.892442Z"}'),
	('default', '6641569e3d3c718bc5abddf4d9b', 33, '6641569e34f1018bc5abddf4d6b', '', 1798892993893310, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3d3c718bc5abddf4d9b","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3d3c718bc5abddf4d9b","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T12:29:53.893310Z","createdAt":"2027-01-02T12:29:53.893310Z","updatedAt":"2027-01-02T12:29:53.893310Z"}'),
	('default', '6641569e3d75818bc5abddf4d9d', 34, '6641569e34f1018bc5abddf4d6b', '', 1798892993894223, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3d75818bc5abddf4d9d","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3d75818bc5abddf4d9d","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T12:29:53.894223Z","createdAt":"2027-01-02T12:29:53.894223Z","updatedAt":"2027-01-02T12:29:53.894223Z"}'),
	('default', '6641569e3dad718bc5abddf4d9f', 35, '6641569e34f1018bc5abddf4d6b', '', 1798892993895119, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3dad718bc5abddf4d9f","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3dad718bc5abddf4d9f","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T12:29:53.895119Z","createdAt":"2027-01-02T12:29:53.895119Z","updatedAt":"2027-01-02T12:29:53.895119Z"}'),
	('default', '6641569e3dec218bc5abddf4da1', 36, '6641569e34f1018bc5abddf4d6b', '', 1798892993896121, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3dec218bc5abddf4da1","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3dec218bc5abddf4da1","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T12:29:53.896121Z","createdAt":"2027-01-02T12:29:53.896121Z","updatedAt":"2027-01-02T12:29:53.896121Z"}'),
	('default', '6641569e3e24c18bc5abddf4da3', 37, '6641569e34f1018bc5abddf4d6b', '', 1798892993897027, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3e24c18bc5abddf4da3","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3e24c18bc5abddf4da3","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T12:29:53.897027Z","createdAt":"2027-01-02T12:29:53.897027Z","updatedAt":"2027-01-02T12:29:53.897027Z"}'),
	('default', '6641569e3e5e318bc5abddf4da5', 38, '6641569e34f1018bc5abddf4d6b', '', 1798892993897947, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3e5e318bc5abddf4da5","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3e5e318bc5abddf4da5","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T12:29:53.897947Z","createdAt":"2027-01-02T12:29:53.897947Z","updatedAt":"2027-01-02T12:29:53.897947Z"}'),
	('default', '6641569e3e9cb18bc5abddf4da7', 39, '6641569e34f1018bc5abddf4d6b', '', 1798892993898946, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3e9cb18bc5abddf4da7","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3e9cb18bc5abddf4da7","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T12:29:53.898946Z","createdAt":"2027-01-02T12:29:53.898946Z","updatedAt":"2027-01-02T12:29:53.898946Z"}'),
	('default', '6641569e3ed4318bc5abddf4da9', 40, '6641569e34f1018bc5abddf4d6b', '', 1798892993899834, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3ed4318bc5abddf4da9","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3ed4318bc5abddf4da9","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T12:29:53.899834Z","createdAt":"2027-01-02T12:29:53.899834Z","updatedAt":"2027-01-02T12:29:53.899834Z"}'),
	('default', '6641569e3f12c18bc5abddf4dab', 41, '6641569e34f1018bc5abddf4d6b', '', 1798892993900836, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3f12c18bc5abddf4dab","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3f12c18bc5abddf4dab","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T12:29:53.900836Z","createdAt":"2027-01-02T12:29:53.900836Z","updatedAt":"2027-01-02T12:29:53.900836Z"}'),
	('default', '6641569e3f48018bc5abddf4dad', 42, '6641569e34f1018bc5abddf4d6b', '', 1798892993901687, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3f48018bc5abddf4dad","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3f48018bc5abddf4dad","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T12:29:53.901687Z","createdAt":"2027-01-02T12:29:53.901687Z","updatedAt":"2027-01-02T12:29:53.901687Z"}'),
	('default', '6641569e3f86a18bc5abddf4daf', 43, '6641569e34f1018bc5abddf4d6b', '', 1798892993902690, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3f86a18bc5abddf4daf","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3f86a18bc5abddf4daf","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T12:29:53.902690Z","createdAt":"2027-01-02T12:29:53.902690Z","updatedAt":"2027-01-02T12:29:53.902690Z"}'),
	('default', '6641569e3fc9e18bc5abddf4db1', 44, '6641569e34f1018bc5abddf4d6b', '', 1798892993903742, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e3fc9e18bc5abddf4db1","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3fc9e18bc5abddf4db1","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T12:29:53.903742Z","createdAt":"2027-01-02T12:29:53.903742Z","updatedAt":"2027-01-02T12:29:53.903742Z"}'),
	('default', '6641569e401ac18bc5abddf4db3', 45, '6641569e34f1018bc5abddf4d6b', '', 1798892993905059, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e401ac18bc5abddf4db3","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e401ac18bc5abddf4db3","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T12:29:53.905059Z","createdAt":"2027-01-02T12:29:53.905059Z","updatedAt":"2027-01-02T12:29:53.905059Z"}'),
	('default', '6641569e4059418bc5abddf4db5', 46, '6641569e34f1018bc5abddf4d6b', '', 1798892993906058, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e4059418bc5abddf4db5","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4059418bc5abddf4db5","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T12:29:53.906058Z","createdAt":"2027-01-02T12:29:53.906058Z","updatedAt":"2027-01-02T12:29:53.906058Z"}'),
	('default', '6641569e409bf18bc5abddf4db7', 47, '6641569e34f1018bc5abddf4d6b', '', 1798892993907125, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e409bf18bc5abddf4db7","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e409bf18bc5abddf4db7","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T12:29:53.907125Z","createdAt":"2027-01-02T12:29:53.907125Z","updatedAt":"2027-01-02T12:29:53.907125Z"}'),
	('default', '6641569e40d4718bc5abddf4db9', 48, '6641569e34f1018bc5abddf4d6b', '', 1798892993908031, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e40d4718bc5abddf4db9","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e40d4718bc5abddf4db9","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T12:29:53.908031Z","createdAt":"2027-01-02T12:29:53.908031Z","updatedAt":"2027-01-02T12:29:53.908031Z"}'),
	('default', '6641569e4116318bc5abddf4dbb', 49, '6641569e34f1018bc5abddf4d6b', '', 1798892993909082, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e4116318bc5abddf4dbb","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4116318bc5abddf4dbb","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T12:29:53.909082Z","createdAt":"2027-01-02T12:29:53.909082Z","updatedAt":"2027-01-02T12:29:53.909082Z"}'),
	('default', '6641569e41e6f18bc5abddf4dbd', 50, '6641569e34f1018bc5abddf4d6b', '', 1798892993912420, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e41e6f18bc5abddf4dbd","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e41e6f18bc5abddf4dbd","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T12:29:53.912420Z","createdAt":"2027-01-02T12:29:53.912420Z","updatedAt":"2027-01-02T12:29:53.912420Z"}'),
	('default', '6641569e4220d18bc5abddf4dbf', 51, '6641569e34f1018bc5abddf4d6b', '', 1798892993913347, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e4220d18bc5abddf4dbf","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4220d18bc5abddf4dbf","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T12:29:53.913347Z","createdAt":"2027-01-02T12:29:53.913347Z","updatedAt":"2027-01-02T12:29:53.913347Z"}'),
	('default', '6641569e425c318bc5abddf4dc1', 52, '6641569e34f1018bc5abddf4d6b', '', 1798892993914298, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e425c318bc5abddf4dc1","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e425c318bc5abddf4dc1","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T12:29:53.914298Z","createdAt":"2027-01-02T12:29:53.914298Z","updatedAt":"2027-01-02T12:29:53.914298Z"}'),
	('default', '6641569e4297318bc5abddf4dc3', 53, '6641569e34f1018bc5abddf4d6b', '', 1798892993915242, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e4297318bc5abddf4dc3","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4297318bc5abddf4dc3","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T12:29:53.915242Z","createdAt":"2027-01-02T12:29:53.915242Z","updatedAt":"2027-01-02T12:29:53.915242Z"}'),
	('default', '6641569e42de118bc5abddf4dc5', 54, '6641569e34f1018bc5abddf4d6b', '', 1798892993916376, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e42de118bc5abddf4dc5","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e42de118bc5abddf4dc5","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T12:29:53.916376Z","createdAt":"2027-01-02T12:29:53.916376Z","updatedAt":"2027-01-02T12:29:53.916376Z"}'),
	('default', '6641569e431d318bc5abddf4dc7', 55, '6641569e34f1018bc5abddf4d6b', '', 1798892993917386, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e431d318bc5abddf4dc7","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e431d318bc5abddf4dc7","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T12:29:53.917386Z","createdAt":"2027-01-02T12:29:53.917386Z","updatedAt":"2027-01-02T12:29:53.917386Z"}'),
	('default', '6641569e4356c18bc5abddf4dc9', 56, '6641569e34f1018bc5abddf4d6b', '', 1798892993918307, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e4356c18bc5abddf4dc9","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4356c18bc5abddf4dc9","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T12:29:53.918307Z","createdAt":"2027-01-02T12:29:53.918307Z","updatedAt":"2027-01-02T12:29:53.918307Z"}'),
	('default', '6641569e4395018bc5abddf4dcb', 57, '6641569e34f1018bc5abddf4d6b', '', 1798892993919303, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e4395018bc5abddf4dcb","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4395018bc5abddf4dcb","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T12:29:53.919303Z","createdAt":"2027-01-02T12:29:53.919303Z","updatedAt":"2027-01-02T12:29:53.919303Z"}'),
	('default', '6641569e43d2318bc5abddf4dcd', 58, '6641569e34f1018bc5abddf4d6b', '', 1798892993920282, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e43d2318bc5abddf4dcd","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e43d2318bc5abddf4dcd","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T12:29:53.920282Z","createdAt":"2027-01-02T12:29:53.920282Z","updatedAt":"2027-01-02T12:29:53.920282Z"}'),
	('default', '6641569e440da18bc5abddf4dcf', 59, '6641569e34f1018bc5abddf4d6b', '', 1798892993921234, '6641569e35cfd18bc5abddf4d6e', NULL, NULL, NULL, NULL, '{"id":"6641569e440da18bc5abddf4dcf","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e440da18bc5abddf4dcf","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T12:29:53.921234Z","createdAt":"2027-01-02T12:29:53.921234Z","updatedAt":"2027-01-02T12:29:53.921234Z"}'),
	('default', '6641569e44b8018bc5abddf4dd1', 60, '6641569e34f1018bc5abddf4d6b', '', 1577836800000000, '6641569e363ff18bc5abddf4d71', NULL, NULL, 60, NULL, '{"id":"6641569e44b8018bc5abddf4dd1","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e44b8018bc5abddf4dd1","personaId":"6641569e3633d18bc5abddf4d70","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T12:29:53.923630Z","updatedAt":"2027-01-02T12:29:53.923630Z"}');
INSERT INTO frozen_format_1.yoke_participants VALUES
	('acme', '6641569e0628318bc5abddf4cfd', 4, '6641569e02aee18bc5abddf4cfa', '6641569e05b8218bc5abddf4cfc', 'human', NULL, 1798892993682899, '{"id":"6641569e0628318bc5abddf4cfd","createdAt":"2027-01-02T12:29:53.667688Z","updatedAt":"2027-01-02T12:29:53.667688Z","chatId":"6641569e02aee18bc5abddf4cfa","personaId":"6641569e05b8218bc5abddf4cfc"}'),
	('acme', '6641569e07c6118bc5abddf4d00', 7, '6641569e02aee18bc5abddf4cfa', '6641569e07b5f18bc5abddf4cff', 'human', 1798892993793326, 1577836800000000, '{"id":"6641569e07c6118bc5abddf4d00","createdAt":"2027-01-02T12:29:53.674332Z","updatedAt":"2027-01-02T12:29:53.793326Z","chatId":"6641569e02aee18bc5abddf4cfa","personaId":"6641569e07b5f18bc5abddf4cff","leftAt":"2027-01-02T12:29:53.793326Z"}'),
	('acme', '6641569e083fd18bc5abddf4d03', 10, '6641569e02aee18bc5abddf4cfa', '6641569e0832518bc5abddf4d02', 'agent', NULL, 1798892993740698, '{"id":"6641569e083fd18bc5abddf4d03","createdAt":"2027-01-02T12:29:53.676276Z","updatedAt":"2027-01-02T12:29:53.676276Z","chatId":"6641569e02aee18bc5abddf4cfa","personaId":"6641569e0832518bc5abddf4d02"}'),
	('default', '6641569e35cfd18bc5abddf4d6e', 4, '6641569e34f1018bc5abddf4d6b', '6641569e35bcf18bc5abddf4d6d', 'human', NULL, 1798892993867634, '{"id":"6641569e35cfd18bc5abddf4d6e","createdAt":"2027-01-02T12:29:53.862904Z","updatedAt":"2027-01-02T12:29:53.862904Z","chatId":"6641569e34f1018bc5abddf4d6b","personaId":"6641569e35bcf18bc5abddf4d6d"}'),
	('default', '6641569e363ff18bc5abddf4d71', 7, '6641569e34f1018bc5abddf4d6b', '6641569e3633d18bc5abddf4d70', 'human', 1798892993925087, 1577836800000000, '{"id":"6641569e363ff18bc5abddf4d71","createdAt":"2027-01-02T12:29:53.864699Z","updatedAt":"2027-01-02T12:29:53.925087Z","chatId":"6641569e34f1018bc5abddf4d6b","personaId":"6641569e3633d18bc5abddf4d70","leftAt":"2027-01-02T12:29:53.925087Z"}'),
	('default', '6641569e36a8d18bc5abddf4d74', 10, '6641569e34f1018bc5abddf4d6b', '6641569e369da18bc5abddf4d73', 'agent', NULL, 1798892993880413, '{"id":"6641569e36a8d18bc5abddf4d74","createdAt":"2027-01-02T12:29:53.866377Z","updatedAt":"2027-01-02T12:29:53.866377Z","chatId":"6641569e34f1018bc5abddf4d6b","personaId":"6641569e369da18bc5abddf4d73"}');
INSERT INTO frozen_format_1.yoke_personas VALUES
	('acme', '6641569e05b8218bc5abddf4cfc', 3, '6641569e052fe18bc5abddf4cfb', 'slack', 'U1', '{"id":"6641569e05b8218bc5abddf4cfc","createdAt":"2027-01-02T12:29:53.665916Z","updatedAt":"2027-01-02T12:29:53.665916Z","principalId":"6641569e052fe18bc5abddf4cfb","platform":"slack","externalId":"U1","name":"Ada"}'),
	('acme', '6641569e07b5f18bc5abddf4cff', 6, '6641569e07a6818bc5abddf4cfe', 'slack', 'U2', '{"id":"6641569e07b5f18bc5abddf4cff","createdAt":"2027-01-02T12:29:53.674070Z","updatedAt":"2027-01-02T12:29:53.674070Z","principalId":"6641569e07a6818bc5abddf4cfe","platform":"slack","externalId":"U2","name":"Bob"}'),
	('acme', '6641569e0832518bc5abddf4d02', 9, '6641569e0825118bc5abddf4d01', 'slack', 'B1', '{"id":"6641569e0832518bc5abddf4d02","createdAt":"2027-01-02T12:29:53.676065Z","updatedAt":"2027-01-02T12:29:53.676065Z","principalId":"6641569e0825118bc5abddf4d01","platform":"slack","externalId":"B1","name":"Bot"}'),
	('default', '6641569e35bcf18bc5abddf4d6d', 3, '6641569e35ac218bc5abddf4d6c', 'slack', 'U1', '{"id":"6641569e35bcf18bc5abddf4d6d","createdAt":"2027-01-02T12:29:53.862603Z","updatedAt":"2027-01-02T12:29:53.862603Z","principalId":"6641569e35ac218bc5abddf4d6c","platform":"slack","externalId":"U1","name":"Ada"}'),
	('default', '6641569e3633d18bc5abddf4d70', 6, '6641569e3626e18bc5abddf4d6f', 'slack', 'U2', '{"id":"6641569e3633d18bc5abddf4d70","createdAt":"2027-01-02T12:29:53.864505Z","updatedAt":"2027-01-02T12:29:53.864505Z","principalId":"6641569e3626e18bc5abddf4d6f","platform":"slack","externalId":"U2","name":"Bob"}'),
	('default', '6641569e369da18bc5abddf4d73', 9, '6641569e3691418bc5abddf4d72', 'slack', 'B1', '{"id":"6641569e369da18bc5abddf4d73","createdAt":"2027-01-02T12:29:53.866198Z","updatedAt":"2027-01-02T12:29:53.866198Z","principalId":"6641569e3691418bc5abddf4d72","platform":"slack","externalId":"B1","name":"Bot"}');
INSERT INTO frozen_format_1.yoke_principals VALUES
	('acme', '6641569e052fe18bc5abddf4cfb', 2, '{"id":"6641569e052fe18bc5abddf4cfb","createdAt":"2027-01-02T12:29:53.663730Z","updatedAt":"2027-01-02T12:29:53.663730Z","kind":"human","name":"Ada"}'),
	('acme', '6641569e07a6818bc5abddf4cfe', 5, '{"id":"6641569e07a6818bc5abddf4cfe","createdAt":"2027-01-02T12:29:53.673822Z","updatedAt":"2027-01-02T12:29:53.673822Z","kind":"human","name":"Bob"}'),
	('acme', '6641569e0825118bc5abddf4d01', 8, '{"id":"6641569e0825118bc5abddf4d01","createdAt":"2027-01-02T12:29:53.675852Z","updatedAt":"2027-01-02T12:29:53.675852Z","kind":"agent","name":"Bot"}'),
	('default', '6641569e35ac218bc5abddf4d6c', 2, '{"id":"6641569e35ac218bc5abddf4d6c","createdAt":"2027-01-02T12:29:53.862333Z","updatedAt":"2027-01-02T12:29:53.862333Z","kind":"human","name":"Ada"}'),
	('default', '6641569e3626e18bc5abddf4d6f', 5, '{"id":"6641569e3626e18bc5abddf4d6f","createdAt":"2027-01-02T12:29:53.864297Z","updatedAt":"2027-01-02T12:29:53.864297Z","kind":"human","name":"Bob"}'),
	('default', '6641569e3691418bc5abddf4d72', 8, '{"id":"6641569e3691418bc5abddf4d72","createdAt":"2027-01-02T12:29:53.865999Z","updatedAt":"2027-01-02T12:29:53.865999Z","kind":"agent","name":"Bot"}');
INSERT INTO frozen_format_1.yoke_reactions VALUES
	('acme', '6641569e0abd718bc5abddf4d04', '6641569e07c6118bc5abddf4d00', '+1', 1798892993703536, '6641569e0f37b18bc5abddf4d09'),
	('acme', '6641569e0abd718bc5abddf4d04', '6641569e07c6118bc5abddf4d00', 'eyes', 1798892993720226, NULL),
	('default', '6641569e3712718bc5abddf4d75', '6641569e363ff18bc5abddf4d71', '+1', 1798892993871256, '6641569e37f0218bc5abddf4d7a'),
	('default', '6641569e3712718bc5abddf4d75', '6641569e363ff18bc5abddf4d71', 'eyes', 1798892993874682, NULL);
INSERT INTO frozen_format_1.yoke_receipts VALUES
	('acme', 'failing', 47, 'b1ce8565aedc4554a48dfe43fe3f19ae:0', '{"seq":48,"id":"6641569e2cd2518bc5abddf4d66-48"}'),
	('default', 'failing', 47, 'b1ce8565aedc4554a48dfe43fe3f19ae:0', '{"seq":48,"id":"6641569e4965618bc5abddf4dd7-48"}');
INSERT INTO frozen_format_1.yoke_relations VALUES
	('acme', '6641569e0d98918bc5abddf4d07', 13, '6641569e02aee18bc5abddf4cfa', 'edit', '6641569e0d91218bc5abddf4d06', '6641569e0abd718bc5abddf4d04', 1798892993696181, 12, 1798892993696181),
	('acme', '6641569e0f3f018bc5abddf4d0a', 15, '6641569e02aee18bc5abddf4cfa', 'reaction', '6641569e0f37b18bc5abddf4d09', '6641569e0abd718bc5abddf4d04', 1798892993703536, 14, 1798892993703536),
	('acme', '6641569e15fcc18bc5abddf4d11', 19, '6641569e02aee18bc5abddf4cfa', 'reply', '6641569e15f4d18bc5abddf4d10', '6641569e0abd718bc5abddf4d04', 1798892993732073, 18, 1798892993732073),
	('default', '6641569e3785618bc5abddf4d78', 13, '6641569e34f1018bc5abddf4d6b', 'edit', '6641569e377ed18bc5abddf4d77', '6641569e3712718bc5abddf4d75', 1798892993869384, 12, 1798892993869384),
	('default', '6641569e37f4018bc5abddf4d7b', 15, '6641569e34f1018bc5abddf4d6b', 'reaction', '6641569e37f0218bc5abddf4d7a', '6641569e3712718bc5abddf4d75', 1798892993871256, 14, 1798892993871256),
	('default', '6641569e393de18bc5abddf4d82', 19, '6641569e34f1018bc5abddf4d6b', 'reply', '6641569e3939618bc5abddf4d81', '6641569e3712718bc5abddf4d75', 1798892993876667, 18, 1798892993876667);
INSERT INTO frozen_format_1.yoke_runs VALUES
	('acme', '6641569e02aee18bc5abddf4cfa', 1798892993752692, 26, '6641569e0628318bc5abddf4cfd', 1798892993782079, 57),
	('default', '6641569e34f1018bc5abddf4d6b', 1798892993886668, 26, '6641569e35cfd18bc5abddf4d6e', 1798892993919303, 57);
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
	('acme', '6641569e0abd718bc5abddf4d04', '6641569e0d91218bc5abddf4d06', 1, '{"+1":1}'),
	('default', '6641569e3712718bc5abddf4d75', '6641569e377ed18bc5abddf4d77', 1, '{"+1":1}');
INSERT INTO frozen_format_1.yoke_turns VALUES
	('acme', '6641569e17f6f18bc5abddf4d16', 21, '6641569e02aee18bc5abddf4cfa', 1798892993740698, '6641569e083fd18bc5abddf4d03', 'completed', 1798892993740698, 1798892993751795, 1798892993740930, NULL, 1, NULL),
	('acme', '6641569e5165018bc5abddf4ddb', 70, '6641569e02aee18bc5abddf4cfa', 1798892993975870, NULL, 'open', 1798892993975870, 1798892993975870, 1798892993975770, 1798892993975770, 0, '{"step":1}'),
	('default', '6641569e3a13a18bc5abddf4d87', 21, '6641569e34f1018bc5abddf4d6b', 1798892993880413, '6641569e36a8d18bc5abddf4d74', 'completed', 1798892993880413, 1798892993885789, 1798892993880590, NULL, 1, NULL),
	('default', '6641569e529a318bc5abddf4ddd', 70, '6641569e34f1018bc5abddf4d6b', 1798892993980825, NULL, 'open', 1798892993980825, 1798892993980825, 1798892993980767, 1798892993980767, 0, '{"step":1}');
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
