BEGIN TRANSACTION;
CREATE TABLE yoke_activity (
    tenant TEXT NOT NULL, 
    chat_id TEXT NOT NULL, 
    active_at BIGINT NOT NULL, 
    active_position BIGINT NOT NULL, 
    latest_at BIGINT NOT NULL, 
    deleting BIGINT NOT NULL, 
    run_author TEXT NOT NULL, 
    run_length BIGINT NOT NULL, 
    run_at BIGINT NOT NULL, 
    run_position BIGINT NOT NULL, 
    PRIMARY KEY (tenant, chat_id)
)
 WITHOUT ROWID;
INSERT INTO "yoke_activity" VALUES('acme','66413e9c3fa27596f927a4c153b',1798886549748831,59,1798886549748831,0,'66413e9c4e798596f927a4c153e',34,1798886549597083,26);
INSERT INTO "yoke_activity" VALUES('default','66413e9cec6f2596f927a4c15ac',1798886550283891,59,1798886550283891,0,'66413e9cefa51596f927a4c15af',34,1798886550162070,26);
CREATE TABLE yoke_chats (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    platform TEXT NOT NULL, 
    external_id TEXT, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_chats" VALUES('acme','66413e9c3fa27596f927a4c153b',1,'slack','C1','{"id":"66413e9c3fa27596f927a4c153b","createdAt":"2027-01-02T10:42:29.355035Z","updatedAt":"2027-01-02T10:42:29.385440Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
INSERT INTO "yoke_chats" VALUES('default','66413e9cec6f2596f927a4c15ac',1,'slack','C1','{"id":"66413e9cec6f2596f927a4c15ac","createdAt":"2027-01-02T10:42:30.062821Z","updatedAt":"2027-01-02T10:42:30.069510Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
CREATE TABLE yoke_dead_letters (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    attempts BIGINT NOT NULL, 
    failed_at BIGINT NOT NULL, 
    error TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, seq)
);
INSERT INTO "yoke_dead_letters" VALUES('acme','failing',47,1,1798886549945075,'"RuntimeError: no\u0000 good\n\nTraceback (most recent call last):\n  File \"yoke_store/actors/run.py\", line 90, in _run\n    outcome = await self._handle()\n              ^^^^^^^^^^^^^^^^^^^^\n  File \"yoke_store/actors/run.py\", line 128, in _handle\n    await actor.process(Context(actor, sender, definition.turn_heartbeat), event)\n  File \"tests/transfer/everything.py\", line 27, in process\n    raise RuntimeError(\"no\\0 good\")\nRuntimeError: no\u0000 good"');
INSERT INTO "yoke_dead_letters" VALUES('default','failing',47,1,1798886550336173,'"RuntimeError: no\u0000 good\n\nTraceback (most recent call last):\n  File \"yoke_store/actors/run.py\", line 90, in _run\n    outcome = await self._handle()\n              ^^^^^^^^^^^^^^^^^^^^\n  File \"yoke_store/actors/run.py\", line 128, in _handle\n    await actor.process(Context(actor, sender, definition.turn_heartbeat), event)\n  File \"tests/transfer/everything.py\", line 27, in process\n    raise RuntimeError(\"no\\0 good\")\nRuntimeError: no\u0000 good"');
CREATE TABLE yoke_definitions (
    tenant TEXT NOT NULL, 
    name TEXT NOT NULL, 
    cursor BIGINT NOT NULL, 
    instances BIGINT NOT NULL, 
    shapes TEXT NOT NULL, 
    retiring BIGINT NOT NULL, 
    PRIMARY KEY (tenant, name)
)
 WITHOUT ROWID;
INSERT INTO "yoke_definitions" VALUES('acme','Failing',51,1,'[[-1,[]]]',0);
INSERT INTO "yoke_definitions" VALUES('acme','Recorder',51,1,'[[4,[]],[5,[]]]',1);
INSERT INTO "yoke_definitions" VALUES('default','Failing',51,1,'[[-1,[]]]',0);
INSERT INTO "yoke_definitions" VALUES('default','Recorder',51,1,'[[4,[]],[5,[]]]',1);
CREATE TABLE yoke_deliveries (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    group_id TEXT NOT NULL, 
    priority BIGINT NOT NULL, 
    seq BIGINT NOT NULL, 
    enqueued_at BIGINT NOT NULL, 
    not_before BIGINT NOT NULL, 
    attempts BIGINT NOT NULL, 
    lost_leases BIGINT NOT NULL, 
    has_receipts BIGINT NOT NULL, 
    event TEXT, 
    PRIMARY KEY (tenant, instance_id, group_id, priority, seq)
)
 WITHOUT ROWID;
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',-1,51,1798886549995000,0,0,0,0,'[51,"66413e9cdc0ee596f927a4c15a9",1798886549995,"job.made",null,null,null,-1,"default",0,"{\"n\":3}"]');
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',0,49,1798886549978000,0,0,0,0,'[49,"one",1798886549978,"job.made",null,null,null,0,"default",0,"{\"n\":1}"]');
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',0,50,1798886549989000,0,0,0,0,NULL);
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',-1,51,1798886550351000,0,0,0,0,'[51,"66413e9d32cab596f927a4c161a",1798886550351,"job.made",null,null,null,-1,"default",0,"{\"n\":3}"]');
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',0,49,1798886550344000,0,0,0,0,'[49,"one",1798886550344,"job.made",null,null,null,0,"default",0,"{\"n\":1}"]');
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',0,50,1798886550347000,0,0,0,0,NULL);
CREATE TABLE yoke_events (
    tenant TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    id TEXT NOT NULL, 
    at BIGINT NOT NULL, 
    type TEXT NOT NULL, 
    source_kind TEXT, 
    source_id TEXT, 
    correlation TEXT, 
    priority BIGINT NOT NULL, 
    group_id TEXT NOT NULL, 
    hops BIGINT NOT NULL, 
    payload TEXT NOT NULL, 
    PRIMARY KEY (tenant, seq)
)
 WITHOUT ROWID;
INSERT INTO "yoke_events" VALUES('acme',2,'66413e9c5b795596f927a4c1546',1798886549452,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c5872d596f927a4c1545","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',3,'66413e9c60de8596f927a4c1549',1798886549488,'conversation.message.edited',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c5872d596f927a4c1545","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e","editId":"66413e9c60986596f927a4c1547"}');
INSERT INTO "yoke_events" VALUES('acme',4,'66413e9c6472f596f927a4c154c',1798886549502,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c5872d596f927a4c1545","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541","emoji":"+1"}');
INSERT INTO "yoke_events" VALUES('acme',5,'66413e9c669fb596f927a4c154f',1798886549513,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c5872d596f927a4c1545","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541","emoji":"eyes"}');
INSERT INTO "yoke_events" VALUES('acme',6,'66413e9c68d64596f927a4c1550',1798886549519,'conversation.message.unreacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c5872d596f927a4c1545","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541","emoji":"eyes"}');
INSERT INTO "yoke_events" VALUES('acme',7,'66413e9c6ad6e596f927a4c1553',1798886549529,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c6acff596f927a4c1551","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541","branchId":"side"}');
INSERT INTO "yoke_events" VALUES('acme',8,'66413e9c6ce0c596f927a4c1555',1798886549540,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c6cdc2596f927a4c1554","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541"}');
INSERT INTO "yoke_events" VALUES('acme',9,'66413e9c6de8b596f927a4c1556',1798886549544,'conversation.message.redacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c6cdc2596f927a4c1554","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541"}');
INSERT INTO "yoke_events" VALUES('acme',10,'66413e9c789d8596f927a4c155c',1798886549588,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7898c596f927a4c155b","messageType":"message","authorParticipantId":"66413e9c53bde596f927a4c1544"}');
INSERT INTO "yoke_events" VALUES('acme',11,'66413e9c7ac06596f927a4c155e',1798886549597,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7aba8596f927a4c155d","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',12,'66413e9c7b6e9596f927a4c1560',1798886549599,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7b6b1596f927a4c155f","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',13,'66413e9c7bbe1596f927a4c1562',1798886549601,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7bbb3596f927a4c1561","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',14,'66413e9c7c9db596f927a4c1564',1798886549604,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7c9aa596f927a4c1563","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',15,'66413e9c7e612596f927a4c1566',1798886549611,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7e5d1596f927a4c1565","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',16,'66413e9c7eb18596f927a4c1568',1798886549613,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7eaeb596f927a4c1567","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',17,'66413e9c7fb33596f927a4c156a',1798886549617,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c7faf0596f927a4c1569","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',18,'66413e9c813d1596f927a4c156c',1798886549620,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c80662596f927a4c156b","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',19,'66413e9c82667596f927a4c156e',1798886549628,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c82622596f927a4c156d","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',20,'66413e9c83aa7596f927a4c1570',1798886549633,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c83a64596f927a4c156f","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',21,'66413e9c847f1596f927a4c1572',1798886549637,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c847af596f927a4c1571","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',22,'66413e9c8553f596f927a4c1574',1798886549640,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c854fc596f927a4c1573","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',23,'66413e9c85d8f596f927a4c1576',1798886549642,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c85d57596f927a4c1575","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',24,'66413e9c86c94596f927a4c1578',1798886549646,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c86c55596f927a4c1577","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',25,'66413e9c87a17596f927a4c157a',1798886549649,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c879df596f927a4c1579","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',26,'66413e9c89525596f927a4c157c',1798886549656,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c894e9596f927a4c157b","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',27,'66413e9c89e89596f927a4c157e',1798886549659,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c89e56596f927a4c157d","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',28,'66413e9c8cc1f596f927a4c1580',1798886549670,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c8cbcc596f927a4c157f","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',29,'66413e9c8e011596f927a4c1582',1798886549675,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c8dfcb596f927a4c1581","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',30,'66413e9c8eb2a596f927a4c1584',1798886549678,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c8eaea596f927a4c1583","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',31,'66413e9c90407596f927a4c1586',1798886549685,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c903b5596f927a4c1585","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',32,'66413e9c91eb5596f927a4c1588',1798886549691,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c91e6b596f927a4c1587","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',33,'66413e9c928e5596f927a4c158a',1798886549694,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c928a6596f927a4c1589","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',34,'66413e9c935d2596f927a4c158c',1798886549697,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c9358d596f927a4c158b","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',35,'66413e9c93e94596f927a4c158e',1798886549700,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c93e5e596f927a4c158d","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',36,'66413e9c97489596f927a4c1590',1798886549713,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c97432596f927a4c158f","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',37,'66413e9c97b0d596f927a4c1592',1798886549715,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c97aca596f927a4c1591","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',38,'66413e9c9898c596f927a4c1594',1798886549719,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c98959596f927a4c1593","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',39,'66413e9c98e80596f927a4c1596',1798886549720,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c98e4c596f927a4c1595","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',40,'66413e9c99cbe596f927a4c1598',1798886549724,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c99c87596f927a4c1597","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',41,'66413e9c9a33d596f927a4c159a',1798886549725,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c9a30f596f927a4c1599","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',42,'66413e9c9ba89596f927a4c159c',1798886549731,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c9ba51596f927a4c159b","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',43,'66413e9c9dd1e596f927a4c159e',1798886549740,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c9dcdb596f927a4c159d","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',44,'66413e9c9fcba596f927a4c15a0',1798886549748,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9c9fc6f596f927a4c159f","messageType":"message","authorParticipantId":"66413e9c4e798596f927a4c153e"}');
INSERT INTO "yoke_events" VALUES('acme',45,'66413e9ca4423596f927a4c15a2',1798886549762,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9c3fa27596f927a4c153b","messageId":"66413e9ca43a1596f927a4c15a1","messageType":"message","authorParticipantId":"66413e9c5199b596f927a4c1541"}');
INSERT INTO "yoke_events" VALUES('acme',46,'66413e9cb342c596f927a4c15a3',1798886549828,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":0}');
INSERT INTO "yoke_events" VALUES('acme',47,'66413e9cb5205596f927a4c15a4',1798886549836,'bad.job','portal','cron','c',0,'default',0,'{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}');
INSERT INTO "yoke_events" VALUES('acme',48,'66413e9cca9b1596f927a4c15a7',1798886549909,'trace.left','actor','failing','c',0,'default',1,'{"by":"failing"}');
INSERT INTO "yoke_events" VALUES('acme',49,'one',1798886549978,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":1}');
INSERT INTO "yoke_events" VALUES('acme',50,'66413e9cda95b596f927a4c15a8',1798886549989,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}');
INSERT INTO "yoke_events" VALUES('acme',51,'66413e9cdc0ee596f927a4c15a9',1798886549995,'job.made',NULL,NULL,NULL,-1,'default',0,'{"n":3}');
INSERT INTO "yoke_events" VALUES('acme',52,'66413e9d37624596f927a4c161b',1798886550369,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":4}');
INSERT INTO "yoke_events" VALUES('default',2,'66413e9cf5803596f927a4c15b7',1798886550099,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cf578c596f927a4c15b6","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',3,'66413e9cf69fe596f927a4c15ba',1798886550103,'conversation.message.edited',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cf578c596f927a4c15b6","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af","editId":"66413e9cf68b1596f927a4c15b8"}');
INSERT INTO "yoke_events" VALUES('default',4,'66413e9cf7cfa596f927a4c15bd',1798886550109,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cf578c596f927a4c15b6","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2","emoji":"+1"}');
INSERT INTO "yoke_events" VALUES('default',5,'66413e9cf9c82596f927a4c15c0',1798886550116,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cf578c596f927a4c15b6","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2","emoji":"eyes"}');
INSERT INTO "yoke_events" VALUES('default',6,'66413e9cfb171596f927a4c15c1',1798886550121,'conversation.message.unreacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cf578c596f927a4c15b6","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2","emoji":"eyes"}');
INSERT INTO "yoke_events" VALUES('default',7,'66413e9cfc6ad596f927a4c15c4',1798886550127,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cfc645596f927a4c15c2","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2","branchId":"side"}');
INSERT INTO "yoke_events" VALUES('default',8,'66413e9cfd8d2596f927a4c15c6',1798886550132,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cfd893596f927a4c15c5","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2"}');
INSERT INTO "yoke_events" VALUES('default',9,'66413e9cfeb9e596f927a4c15c7',1798886550137,'conversation.message.redacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9cfd893596f927a4c15c5","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2"}');
INSERT INTO "yoke_events" VALUES('default',10,'66413e9d03301596f927a4c15cd',1798886550155,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d032b5596f927a4c15cc","messageType":"message","authorParticipantId":"66413e9cf3919596f927a4c15b5"}');
INSERT INTO "yoke_events" VALUES('default',11,'66413e9d04adb596f927a4c15cf',1798886550162,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d04aa0596f927a4c15ce","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',12,'66413e9d05040596f927a4c15d1',1798886550163,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d05012596f927a4c15d0","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',13,'66413e9d066d6596f927a4c15d3',1798886550169,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d066a2596f927a4c15d2","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',14,'66413e9d08106596f927a4c15d5',1798886550175,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d080cb596f927a4c15d4","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',15,'66413e9d086b2596f927a4c15d7',1798886550177,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d08685596f927a4c15d6","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',16,'66413e9d08bab596f927a4c15d9',1798886550178,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d08b80596f927a4c15d8","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',17,'66413e9d09444596f927a4c15db',1798886550180,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d09419596f927a4c15da","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',18,'66413e9d0a1ab596f927a4c15dd',1798886550184,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0a17e596f927a4c15dc","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',19,'66413e9d0afbb596f927a4c15df',1798886550187,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0af8b596f927a4c15de","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',20,'66413e9d0c1f7596f927a4c15e1',1798886550192,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0c1be596f927a4c15e0","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',21,'66413e9d0cd7d596f927a4c15e3',1798886550195,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0cd37596f927a4c15e2","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',22,'66413e9d0da21596f927a4c15e5',1798886550198,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0d9f3596f927a4c15e4","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',23,'66413e9d0df0f596f927a4c15e7',1798886550200,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0dee2596f927a4c15e6","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',24,'66413e9d0ee9f596f927a4c15e9',1798886550204,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d0ee72596f927a4c15e8","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',25,'66413e9d105a0596f927a4c15eb',1798886550209,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d10566596f927a4c15ea","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',26,'66413e9d10dce596f927a4c15ed',1798886550211,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d10d9f596f927a4c15ec","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',27,'66413e9d12c7d596f927a4c15ef',1798886550219,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d12c32596f927a4c15ee","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',28,'66413e9d132ad596f927a4c15f1',1798886550221,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1327f596f927a4c15f0","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',29,'66413e9d15967596f927a4c15f3',1798886550231,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d15920596f927a4c15f2","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',30,'66413e9d17faa596f927a4c15f5',1798886550241,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d17f5c596f927a4c15f4","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',31,'66413e9d185e1596f927a4c15f7',1798886550242,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d185b2596f927a4c15f6","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',32,'66413e9d19a0b596f927a4c15f9',1798886550247,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d199dc596f927a4c15f8","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',33,'66413e9d1a241596f927a4c15fb',1798886550249,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1a214596f927a4c15fa","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',34,'66413e9d1abbc596f927a4c15fd',1798886550252,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1ab91596f927a4c15fc","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',35,'66413e9d1b495596f927a4c15ff',1798886550254,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1b468596f927a4c15fe","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',36,'66413e9d1ba02596f927a4c1601',1798886550256,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1b9d6596f927a4c1600","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',37,'66413e9d1c9af596f927a4c1603',1798886550260,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1c97f596f927a4c1602","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',38,'66413e9d1d689596f927a4c1605',1798886550263,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1d658596f927a4c1604","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',39,'66413e9d1e365596f927a4c1607',1798886550266,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1e335596f927a4c1606","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',40,'66413e9d1f6fd596f927a4c1609',1798886550271,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d1f6ba596f927a4c1608","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',41,'66413e9d20786596f927a4c160b',1798886550275,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d20758596f927a4c160a","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',42,'66413e9d20d44596f927a4c160d',1798886550277,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d20d12596f927a4c160c","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',43,'66413e9d2164a596f927a4c160f',1798886550279,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d21605596f927a4c160e","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',44,'66413e9d226ac596f927a4c1611',1798886550283,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d2267d596f927a4c1610","messageType":"message","authorParticipantId":"66413e9cefa51596f927a4c15af"}');
INSERT INTO "yoke_events" VALUES('default',45,'66413e9d23e6b596f927a4c1613',1798886550289,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66413e9cec6f2596f927a4c15ac","messageId":"66413e9d23e27596f927a4c1612","messageType":"message","authorParticipantId":"66413e9cf1c6e596f927a4c15b2"}');
INSERT INTO "yoke_events" VALUES('default',46,'66413e9d28474596f927a4c1614',1798886550307,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":0}');
INSERT INTO "yoke_events" VALUES('default',47,'66413e9d29429596f927a4c1615',1798886550311,'bad.job','portal','cron','c',0,'default',0,'{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}');
INSERT INTO "yoke_events" VALUES('default',48,'66413e9d2dba0596f927a4c1618',1798886550329,'trace.left','actor','failing','c',0,'default',1,'{"by":"failing"}');
INSERT INTO "yoke_events" VALUES('default',49,'one',1798886550344,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":1}');
INSERT INTO "yoke_events" VALUES('default',50,'66413e9d31ff2596f927a4c1619',1798886550347,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}');
INSERT INTO "yoke_events" VALUES('default',51,'66413e9d32cab596f927a4c161a',1798886550351,'job.made',NULL,NULL,NULL,-1,'default',0,'{"n":3}');
INSERT INTO "yoke_events" VALUES('default',52,'66413e9d3b784596f927a4c161d',1798886550386,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":4}');
CREATE TABLE yoke_external_ids (
    tenant TEXT NOT NULL, 
    chat_id TEXT NOT NULL, 
    external_id TEXT NOT NULL, 
    author TEXT NOT NULL, 
    action TEXT NOT NULL, 
    message_id TEXT NOT NULL, 
    PRIMARY KEY (tenant, chat_id, external_id)
)
 WITHOUT ROWID;
INSERT INTO "yoke_external_ids" VALUES('acme','66413e9c3fa27596f927a4c153b','m1','66413e9c4e798596f927a4c153e','post','66413e9c5872d596f927a4c1545');
INSERT INTO "yoke_external_ids" VALUES('default','66413e9cec6f2596f927a4c15ac','m1','66413e9cefa51596f927a4c15af','post','66413e9cf578c596f927a4c15b6');
CREATE TABLE yoke_groups (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    group_id TEXT NOT NULL, 
    definition TEXT NOT NULL, 
    due_at BIGINT, 
    lowest_priority BIGINT NOT NULL, 
    order_stamp BIGINT NOT NULL, 
    leases TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, group_id)
)
 WITHOUT ROWID;
INSERT INTO "yoke_groups" VALUES('acme','recorder','default','Recorder',68,0,67,'[]');
INSERT INTO "yoke_groups" VALUES('default','recorder','default','Recorder',68,0,67,'[]');
CREATE TABLE yoke_heads (
    tenant TEXT NOT NULL, 
    revision BIGINT NOT NULL, 
    position BIGINT NOT NULL, 
    seq BIGINT NOT NULL, 
    pruned BIGINT NOT NULL, 
    history TEXT NOT NULL, 
    PRIMARY KEY (tenant)
)
 WITHOUT ROWID;
INSERT INTO "yoke_heads" VALUES('acme',18412290756083,70,52,1,'10bef20ccdf350596413aa2bb5736b8bc8497a034c4235e3292819f5e2a92d52671051cb9083c498f8670b70a1c499e799434ec2d529a73951d52d396a46aa84bd2b47f0cbf34ddf2dbd555436b516a7a6e69f9f4bf38819aef310bf157705efcfbaeccd8a5524d7a59d6e4548b3b8239d254b12d2ef4a33e5d5dc21d72b5e122e261ec137405bbeaa812e25c30b995568318538202121d6cdf3a553a38ff6a689cd02b40d67bf918df93950c2c9feb7a7544673bdc38ad1e851ee3158044751b864c760e91da7e0bea1d5ffa7530aecb541bb95f9402d3b9b5cd6ef48d9653982f5ed45327e32c15181851736ab01eb7c73689e393da998a7592ce14af3431f91ef4d9f50ca25ed3ba2f0ae542b818a3fdc099d801effc77833905903029c75');
INSERT INTO "yoke_heads" VALUES('default',248777279427143,70,52,1,'e242f95e524795850e3c925b642c7f202e9577c48e7f707ffd6bc24a605b4818d676cdb318cfb5ae9361de3e4324154b8542cb739ee5ac1aa7b6475b18f8141affdbf34f26e4947fc8765a939ce5765e10cd4f5d4f8432cfee9d00c438542a3db11b0e2b1b9ba66095ace959d5407b0828e1667cdd935fe3dacb84e4acf756da3d511005a29b57b89421e158efd6b769434e7aeaac872d3432bc9c159f8bd312561f3c8a1291e31571091056369be1bdf3b1e3efc56c379c9d61e0ba5882ba918a9c58b0be012215d88ab627042db9960691b8095a6ea3ab57969eee3a8534b6a7de9301c2591e2aa61b5cce1f5dd33179ca043ec727763c0ccc17097b0d28cd80e1ff7b043b2fd55e404ae89be7a0d49676f159254d6f68965f3220c1e11b5d');
CREATE TABLE yoke_instances (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    definition TEXT NOT NULL, 
    status TEXT NOT NULL, 
    participant_id TEXT, 
    created_at BIGINT NOT NULL, 
    filters TEXT NOT NULL, 
    config TEXT NOT NULL, 
    state TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_instances" VALUES('acme','recorder',61,'Recorder','active',NULL,1798886549783916,'[{"type":"task.*","where":{},"includeOwn":false}]','{"mode":"all"}','{"done":[0]}');
INSERT INTO "yoke_instances" VALUES('acme','failing',63,'Failing','active',NULL,1798886549820085,'[{"type":"bad.job","where":{},"includeOwn":false}]','{}','{}');
INSERT INTO "yoke_instances" VALUES('default','recorder',61,'Recorder','active',NULL,1798886550300253,'[{"type":"task.*","where":{},"includeOwn":false}]','{"mode":"all"}','{"done":[0]}');
INSERT INTO "yoke_instances" VALUES('default','failing',63,'Failing','active',NULL,1798886550304082,'[{"type":"bad.job","where":{},"includeOwn":false}]','{}','{}');
CREATE TABLE yoke_marks (
    tenant TEXT NOT NULL, 
    participant_id TEXT NOT NULL, 
    sort_at BIGINT NOT NULL, 
    position BIGINT NOT NULL, 
    chat_id TEXT NOT NULL, 
    covers BIGINT, 
    read_at BIGINT NOT NULL, 
    PRIMARY KEY (tenant, participant_id, sort_at, position)
)
 WITHOUT ROWID;
INSERT INTO "yoke_marks" VALUES('acme','66413e9c4e798596f927a4c153e',1798886549529515,18,'66413e9c3fa27596f927a4c153b',59,1798886549750607);
INSERT INTO "yoke_marks" VALUES('default','66413e9cefa51596f927a4c15af',1798886550127999,18,'66413e9cec6f2596f927a4c15ac',59,1798886550286736);
CREATE TABLE yoke_messages (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    chat_id TEXT NOT NULL, 
    lane TEXT NOT NULL, 
    sort_at BIGINT NOT NULL, 
    author TEXT NOT NULL, 
    turn_id TEXT, 
    branch_id TEXT, 
    late_position BIGINT, 
    prompt_of TEXT, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_messages" VALUES('acme','66413e9c5872d596f927a4c1545',11,'66413e9c3fa27596f927a4c153b','',1798886549452317,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c5872d596f927a4c1545","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c5872d596f927a4c1545","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T10:42:29.452317Z","createdAt":"2027-01-02T10:42:29.452317Z","updatedAt":"2027-01-02T10:42:29.452317Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c60986596f927a4c1547',12,'66413e9c3fa27596f927a4c153b','+',1798886549488122,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c60986596f927a4c1547","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c60986596f927a4c1547","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T10:42:29.488122Z","createdAt":"2027-01-02T10:42:29.488122Z","updatedAt":"2027-01-02T10:42:29.488122Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c64698596f927a4c154a',14,'66413e9c3fa27596f927a4c153b','+',1798886549502063,'66413e9c5199b596f927a4c1541',NULL,NULL,NULL,NULL,'{"id":"66413e9c64698596f927a4c154a","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c64698596f927a4c154a","personaId":"66413e9c518cc596f927a4c1540","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T10:42:29.502063Z","createdAt":"2027-01-02T10:42:29.502063Z","updatedAt":"2027-01-02T10:42:29.502063Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c66961596f927a4c154d',16,'66413e9c3fa27596f927a4c153b','+',1798886549513033,'66413e9c5199b596f927a4c1541',NULL,NULL,NULL,NULL,'{"id":"66413e9c66961596f927a4c154d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c66961596f927a4c154d","personaId":"66413e9c518cc596f927a4c1540","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T10:42:29.513033Z","createdAt":"2027-01-02T10:42:29.513033Z","updatedAt":"2027-01-02T10:42:29.519977Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c6acff596f927a4c1551',18,'66413e9c3fa27596f927a4c153b','',1798886549529515,'66413e9c5199b596f927a4c1541',NULL,'side',NULL,NULL,'{"id":"66413e9c6acff596f927a4c1551","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c6acff596f927a4c1551","personaId":"66413e9c518cc596f927a4c1540","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T10:42:29.529515Z","createdAt":"2027-01-02T10:42:29.529515Z","updatedAt":"2027-01-02T10:42:29.529515Z","branchId":"side"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c6cdc2596f927a4c1554',20,'66413e9c3fa27596f927a4c153b','',1798886549540277,'66413e9c5199b596f927a4c1541',NULL,NULL,NULL,NULL,'{"id":"66413e9c6cdc2596f927a4c1554","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c6cdc2596f927a4c1554","personaId":"66413e9c518cc596f927a4c1540","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T10:42:29.540277Z","createdAt":"2027-01-02T10:42:29.540277Z","updatedAt":"2027-01-02T10:42:29.544308Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c73f72596f927a4c1558',22,'66413e9c3fa27596f927a4c153b','@66413e9c53bde596f927a4c1544',1798886549568080,'66413e9c53bde596f927a4c1544','66413e9c6fae1596f927a4c1557',NULL,NULL,'66413e9c53bde596f927a4c1544','{"id":"66413e9c73f72596f927a4c1558","turnId":"66413e9c6fae1596f927a4c1557","personaId":"66413e9c53b2e596f927a4c1543","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T10:42:29.568080Z","createdAt":"2027-01-02T10:42:29.568080Z","updatedAt":"2027-01-02T10:42:29.568080Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c74c31596f927a4c1559',23,'66413e9c3fa27596f927a4c153b','@66413e9c53bde596f927a4c1544',1798886549572641,'66413e9c53bde596f927a4c1544','66413e9c6fae1596f927a4c1557',NULL,NULL,NULL,'{"id":"66413e9c74c31596f927a4c1559","turnId":"66413e9c6fae1596f927a4c1557","personaId":"66413e9c53b2e596f927a4c1543","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T10:42:29.572641Z","createdAt":"2027-01-02T10:42:29.572641Z","updatedAt":"2027-01-02T10:42:29.572641Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c76b89596f927a4c155a',24,'66413e9c3fa27596f927a4c153b','@66413e9c53bde596f927a4c1544',1798886549580664,'66413e9c53bde596f927a4c1544','66413e9c6fae1596f927a4c1557',NULL,NULL,NULL,'{"id":"66413e9c76b89596f927a4c155a","turnId":"66413e9c6fae1596f927a4c1557","personaId":"66413e9c53b2e596f927a4c1543","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T10:42:29.580664Z","createdAt":"2027-01-02T10:42:29.580664Z","updatedAt":"2027-01-02T10:42:29.580664Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c7898c596f927a4c155b',25,'66413e9c3fa27596f927a4c153b','',1798886549588346,'66413e9c53bde596f927a4c1544','66413e9c6fae1596f927a4c1557',NULL,NULL,NULL,'{"id":"66413e9c7898c596f927a4c155b","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c6fae1596f927a4c1557","personaId":"66413e9c53b2e596f927a4c1543","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T10:42:29.588346Z","createdAt":"2027-01-02T10:42:29.588346Z","updatedAt":"2027-01-02T10:42:29.588346Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c7aba8596f927a4c155d',26,'66413e9c3fa27596f927a4c153b','',1798886549597083,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c7aba8596f927a4c155d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7aba8596f927a4c155d","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T10:42:29.597083Z","createdAt":"2027-01-02T10:42:29.597083Z","updatedAt":"2027-01-02T10:42:29.597083Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c7b6b1596f927a4c155f',27,'66413e9c3fa27596f927a4c153b','',1798886549599910,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c7b6b1596f927a4c155f","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7b6b1596f927a4c155f","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T10:42:29.599910Z","createdAt":"2027-01-02T10:42:29.599910Z","updatedAt":"2027-01-02T10:42:29.599910Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c7bbb3596f927a4c1561',28,'66413e9c3fa27596f927a4c153b','',1798886549601194,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c7bbb3596f927a4c1561","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7bbb3596f927a4c1561","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T10:42:29.601194Z","createdAt":"2027-01-02T10:42:29.601194Z","updatedAt":"2027-01-02T10:42:29.601194Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c7c9aa596f927a4c1563',29,'66413e9c3fa27596f927a4c153b','',1798886549604768,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c7c9aa596f927a4c1563","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7c9aa596f927a4c1563","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T10:42:29.604768Z","createdAt":"2027-01-02T10:42:29.604768Z","updatedAt":"2027-01-02T10:42:29.604768Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c7e5d1596f927a4c1565',30,'66413e9c3fa27596f927a4c153b','',1798886549611971,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c7e5d1596f927a4c1565","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7e5d1596f927a4c1565","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T10:42:29.611971Z","createdAt":"2027-01-02T10:42:29.611971Z","updatedAt":"2027-01-02T10:42:29.611971Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c7eaeb596f927a4c1567',31,'66413e9c3fa27596f927a4c153b','',1798886549613282,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c7eaeb596f927a4c1567","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7eaeb596f927a4c1567","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T10:42:29.613282Z","createdAt":"2027-01-02T10:42:29.613282Z","updatedAt":"2027-01-02T10:42:29.613282Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c7faf0596f927a4c1569',32,'66413e9c3fa27596f927a4c153b','',1798886549617381,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c7faf0596f927a4c1569","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c7faf0596f927a4c1569","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T10:42:29.617381Z","createdAt":"2027-01-02T10:42:29.617381Z","updatedAt":"2027-01-02T10:42:29.617381Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c80662596f927a4c156b',33,'66413e9c3fa27596f927a4c153b','',1798886549620312,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c80662596f927a4c156b","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c80662596f927a4c156b","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T10:42:29.620312Z","createdAt":"2027-01-02T10:42:29.620312Z","updatedAt":"2027-01-02T10:42:29.620312Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c82622596f927a4c156d',34,'66413e9c3fa27596f927a4c153b','',1798886549628436,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c82622596f927a4c156d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c82622596f927a4c156d","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T10:42:29.628436Z","createdAt":"2027-01-02T10:42:29.628436Z","updatedAt":"2027-01-02T10:42:29.628436Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c83a64596f927a4c156f',35,'66413e9c3fa27596f927a4c153b','',1798886549633622,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c83a64596f927a4c156f","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c83a64596f927a4c156f","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T10:42:29.633622Z","createdAt":"2027-01-02T10:42:29.633622Z","updatedAt":"2027-01-02T10:42:29.633622Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c847af596f927a4c1571',36,'66413e9c3fa27596f927a4c153b','',1798886549637026,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c847af596f927a4c1571","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c847af596f927a4c1571","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T10:42:29.637026Z","createdAt":"2027-01-02T10:42:29.637026Z","updatedAt":"2027-01-02T10:42:29.637026Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c854fc596f927a4c1573',37,'66413e9c3fa27596f927a4c153b','',1798886549640430,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c854fc596f927a4c1573","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c854fc596f927a4c1573","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T10:42:29.640430Z","createdAt":"2027-01-02T10:42:29.640430Z","updatedAt":"2027-01-02T10:42:29.640430Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c85d57596f927a4c1575',38,'66413e9c3fa27596f927a4c153b','',1798886549642571,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c85d57596f927a4c1575","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c85d57596f927a4c1575","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T10:42:29.642571Z","createdAt":"2027-01-02T10:42:29.642571Z","updatedAt":"2027-01-02T10:42:29.642571Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c86c55596f927a4c1577',39,'66413e9c3fa27596f927a4c153b','',1798886549646407,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c86c55596f927a4c1577","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c86c55596f927a4c1577","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T10:42:29.646407Z","createdAt":"2027-01-02T10:42:29.646407Z","updatedAt":"2027-01-02T10:42:29.646407Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c879df596f927a4c1579',40,'66413e9c3fa27596f927a4c153b','',1798886549649876,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c879df596f927a4c1579","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c879df596f927a4c1579","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T10:42:29.649876Z","createdAt":"2027-01-02T10:42:29.649876Z","updatedAt":"2027-01-02T10:42:29.649876Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c894e9596f927a4c157b',41,'66413e9c3fa27596f927a4c153b','',1798886549656797,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c894e9596f927a4c157b","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c894e9596f927a4c157b","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T10:42:29.656797Z","createdAt":"2027-01-02T10:42:29.656797Z","updatedAt":"2027-01-02T10:42:29.656797Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c89e56596f927a4c157d',42,'66413e9c3fa27596f927a4c153b','',1798886549659213,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c89e56596f927a4c157d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c89e56596f927a4c157d","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T10:42:29.659213Z","createdAt":"2027-01-02T10:42:29.659213Z","updatedAt":"2027-01-02T10:42:29.659213Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c8cbcc596f927a4c157f',43,'66413e9c3fa27596f927a4c153b','',1798886549670844,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c8cbcc596f927a4c157f","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c8cbcc596f927a4c157f","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T10:42:29.670844Z","createdAt":"2027-01-02T10:42:29.670844Z","updatedAt":"2027-01-02T10:42:29.670844Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c8dfcb596f927a4c1581',44,'66413e9c3fa27596f927a4c153b','',1798886549675965,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c8dfcb596f927a4c1581","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c8dfcb596f927a4c1581","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T10:42:29.675965Z","createdAt":"2027-01-02T10:42:29.675965Z","updatedAt":"2027-01-02T10:42:29.675965Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c8eaea596f927a4c1583',45,'66413e9c3fa27596f927a4c153b','',1798886549678813,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c8eaea596f927a4c1583","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c8eaea596f927a4c1583","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T10:42:29.678813Z","createdAt":"2027-01-02T10:42:29.678813Z","updatedAt":"2027-01-02T10:42:29.678813Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c903b5596f927a4c1585',46,'66413e9c3fa27596f927a4c153b','',1798886549685158,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c903b5596f927a4c1585","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c903b5596f927a4c1585","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T10:42:29.685158Z","createdAt":"2027-01-02T10:42:29.685158Z","updatedAt":"2027-01-02T10:42:29.685158Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c91e6b596f927a4c1587',47,'66413e9c3fa27596f927a4c153b','',1798886549691996,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c91e6b596f927a4c1587","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c91e6b596f927a4c1587","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T10:42:29.691996Z","createdAt":"2027-01-02T10:42:29.691996Z","updatedAt":"2027-01-02T10:42:29.691996Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c928a6596f927a4c1589',48,'66413e9c3fa27596f927a4c153b','',1798886549694618,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c928a6596f927a4c1589","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c928a6596f927a4c1589","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T10:42:29.694618Z","createdAt":"2027-01-02T10:42:29.694618Z","updatedAt":"2027-01-02T10:42:29.694618Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c9358d596f927a4c158b',49,'66413e9c3fa27596f927a4c153b','',1798886549697919,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c9358d596f927a4c158b","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c9358d596f927a4c158b","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T10:42:29.697919Z","createdAt":"2027-01-02T10:42:29.697919Z","updatedAt":"2027-01-02T10:42:29.697919Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c93e5e596f927a4c158d',50,'66413e9c3fa27596f927a4c153b','',1798886549700179,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c93e5e596f927a4c158d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c93e5e596f927a4c158d","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T10:42:29.700179Z","createdAt":"2027-01-02T10:42:29.700179Z","updatedAt":"2027-01-02T10:42:29.700179Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c97432596f927a4c158f',51,'66413e9c3fa27596f927a4c153b','',1798886549713953,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c97432596f927a4c158f","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c97432596f927a4c158f","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T10:42:29.713953Z","createdAt":"2027-01-02T10:42:29.713953Z","updatedAt":"2027-01-02T10:42:29.713953Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c97aca596f927a4c1591',52,'66413e9c3fa27596f927a4c153b','',1798886549715648,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c97aca596f927a4c1591","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c97aca596f927a4c1591","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T10:42:29.715648Z","createdAt":"2027-01-02T10:42:29.715648Z","updatedAt":"2027-01-02T10:42:29.715648Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c98959596f927a4c1593',53,'66413e9c3fa27596f927a4c153b','',1798886549719373,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c98959596f927a4c1593","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c98959596f927a4c1593","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T10:42:29.719373Z","createdAt":"2027-01-02T10:42:29.719373Z","updatedAt":"2027-01-02T10:42:29.719373Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c98e4c596f927a4c1595',54,'66413e9c3fa27596f927a4c153b','',1798886549720641,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c98e4c596f927a4c1595","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c98e4c596f927a4c1595","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T10:42:29.720641Z","createdAt":"2027-01-02T10:42:29.720641Z","updatedAt":"2027-01-02T10:42:29.720641Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c99c87596f927a4c1597',55,'66413e9c3fa27596f927a4c153b','',1798886549724284,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c99c87596f927a4c1597","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c99c87596f927a4c1597","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T10:42:29.724284Z","createdAt":"2027-01-02T10:42:29.724284Z","updatedAt":"2027-01-02T10:42:29.724284Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c9a30f596f927a4c1599',56,'66413e9c3fa27596f927a4c153b','',1798886549725958,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c9a30f596f927a4c1599","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c9a30f596f927a4c1599","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T10:42:29.725958Z","createdAt":"2027-01-02T10:42:29.725958Z","updatedAt":"2027-01-02T10:42:29.725958Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c9ba51596f927a4c159b',57,'66413e9c3fa27596f927a4c153b','',1798886549731911,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c9ba51596f927a4c159b","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c9ba51596f927a4c159b","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T10:42:29.731911Z","createdAt":"2027-01-02T10:42:29.731911Z","updatedAt":"2027-01-02T10:42:29.731911Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c9dcdb596f927a4c159d',58,'66413e9c3fa27596f927a4c153b','',1798886549740749,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c9dcdb596f927a4c159d","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c9dcdb596f927a4c159d","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T10:42:29.740749Z","createdAt":"2027-01-02T10:42:29.740749Z","updatedAt":"2027-01-02T10:42:29.740749Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9c9fc6f596f927a4c159f',59,'66413e9c3fa27596f927a4c153b','',1798886549748831,'66413e9c4e798596f927a4c153e',NULL,NULL,NULL,NULL,'{"id":"66413e9c9fc6f596f927a4c159f","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9c9fc6f596f927a4c159f","personaId":"66413e9c4b6fc596f927a4c153d","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T10:42:29.748831Z","createdAt":"2027-01-02T10:42:29.748831Z","updatedAt":"2027-01-02T10:42:29.748831Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66413e9ca43a1596f927a4c15a1',60,'66413e9c3fa27596f927a4c153b','',1577836800000000,'66413e9c5199b596f927a4c1541',NULL,NULL,60,NULL,'{"id":"66413e9ca43a1596f927a4c15a1","chatId":"66413e9c3fa27596f927a4c153b","turnId":"66413e9ca43a1596f927a4c15a1","personaId":"66413e9c518cc596f927a4c1540","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T10:42:29.762166Z","updatedAt":"2027-01-02T10:42:29.762166Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9cf578c596f927a4c15b6',11,'66413e9cec6f2596f927a4c15ac','',1798886550099596,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9cf578c596f927a4c15b6","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cf578c596f927a4c15b6","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T10:42:30.099596Z","createdAt":"2027-01-02T10:42:30.099596Z","updatedAt":"2027-01-02T10:42:30.099596Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9cf68b1596f927a4c15b8',12,'66413e9cec6f2596f927a4c15ac','+',1798886550103959,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9cf68b1596f927a4c15b8","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cf68b1596f927a4c15b8","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T10:42:30.103959Z","createdAt":"2027-01-02T10:42:30.103959Z","updatedAt":"2027-01-02T10:42:30.103959Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9cf7c82596f927a4c15bb',14,'66413e9cec6f2596f927a4c15ac','+',1798886550109047,'66413e9cf1c6e596f927a4c15b2',NULL,NULL,NULL,NULL,'{"id":"66413e9cf7c82596f927a4c15bb","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cf7c82596f927a4c15bb","personaId":"66413e9cf1b89596f927a4c15b1","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T10:42:30.109047Z","createdAt":"2027-01-02T10:42:30.109047Z","updatedAt":"2027-01-02T10:42:30.109047Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9cf9bba596f927a4c15be',16,'66413e9cec6f2596f927a4c15ac','+',1798886550116880,'66413e9cf1c6e596f927a4c15b2',NULL,NULL,NULL,NULL,'{"id":"66413e9cf9bba596f927a4c15be","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cf9bba596f927a4c15be","personaId":"66413e9cf1b89596f927a4c15b1","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T10:42:30.116880Z","createdAt":"2027-01-02T10:42:30.116880Z","updatedAt":"2027-01-02T10:42:30.121971Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9cfc645596f927a4c15c2',18,'66413e9cec6f2596f927a4c15ac','',1798886550127999,'66413e9cf1c6e596f927a4c15b2',NULL,'side',NULL,NULL,'{"id":"66413e9cfc645596f927a4c15c2","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cfc645596f927a4c15c2","personaId":"66413e9cf1b89596f927a4c15b1","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T10:42:30.127999Z","createdAt":"2027-01-02T10:42:30.127999Z","updatedAt":"2027-01-02T10:42:30.127999Z","branchId":"side"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9cfd893596f927a4c15c5',20,'66413e9cec6f2596f927a4c15ac','',1798886550132872,'66413e9cf1c6e596f927a4c15b2',NULL,NULL,NULL,NULL,'{"id":"66413e9cfd893596f927a4c15c5","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cfd893596f927a4c15c5","personaId":"66413e9cf1b89596f927a4c15b1","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T10:42:30.132872Z","createdAt":"2027-01-02T10:42:30.132872Z","updatedAt":"2027-01-02T10:42:30.137452Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d00304596f927a4c15c9',22,'66413e9cec6f2596f927a4c15ac','@66413e9cf3919596f927a4c15b5',1798886550143576,'66413e9cf3919596f927a4c15b5','66413e9cff860596f927a4c15c8',NULL,NULL,'66413e9cf3919596f927a4c15b5','{"id":"66413e9d00304596f927a4c15c9","turnId":"66413e9cff860596f927a4c15c8","personaId":"66413e9cf385f596f927a4c15b4","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T10:42:30.143576Z","createdAt":"2027-01-02T10:42:30.143576Z","updatedAt":"2027-01-02T10:42:30.143576Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d016bb596f927a4c15ca',23,'66413e9cec6f2596f927a4c15ac','@66413e9cf3919596f927a4c15b5',1798886550148781,'66413e9cf3919596f927a4c15b5','66413e9cff860596f927a4c15c8',NULL,NULL,NULL,'{"id":"66413e9d016bb596f927a4c15ca","turnId":"66413e9cff860596f927a4c15c8","personaId":"66413e9cf385f596f927a4c15b4","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T10:42:30.148781Z","createdAt":"2027-01-02T10:42:30.148781Z","updatedAt":"2027-01-02T10:42:30.148781Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d0231b596f927a4c15cb',24,'66413e9cec6f2596f927a4c15ac','@66413e9cf3919596f927a4c15b5',1798886550151950,'66413e9cf3919596f927a4c15b5','66413e9cff860596f927a4c15c8',NULL,NULL,NULL,'{"id":"66413e9d0231b596f927a4c15cb","turnId":"66413e9cff860596f927a4c15c8","personaId":"66413e9cf385f596f927a4c15b4","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T10:42:30.151950Z","createdAt":"2027-01-02T10:42:30.151950Z","updatedAt":"2027-01-02T10:42:30.151950Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d032b5596f927a4c15cc',25,'66413e9cec6f2596f927a4c15ac','',1798886550155943,'66413e9cf3919596f927a4c15b5','66413e9cff860596f927a4c15c8',NULL,NULL,NULL,'{"id":"66413e9d032b5596f927a4c15cc","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9cff860596f927a4c15c8","personaId":"66413e9cf385f596f927a4c15b4","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T10:42:30.155943Z","createdAt":"2027-01-02T10:42:30.155943Z","updatedAt":"2027-01-02T10:42:30.155943Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d04aa0596f927a4c15ce',26,'66413e9cec6f2596f927a4c15ac','',1798886550162070,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d04aa0596f927a4c15ce","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d04aa0596f927a4c15ce","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T10:42:30.162070Z","createdAt":"2027-01-02T10:42:30.162070Z","updatedAt":"2027-01-02T10:42:30.162070Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d05012596f927a4c15d0',27,'66413e9cec6f2596f927a4c15ac','',1798886550163465,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d05012596f927a4c15d0","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d05012596f927a4c15d0","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T10:42:30.163465Z","createdAt":"2027-01-02T10:42:30.163465Z","updatedAt":"2027-01-02T10:42:30.163465Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d066a2596f927a4c15d2',28,'66413e9cec6f2596f927a4c15ac','',1798886550169240,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d066a2596f927a4c15d2","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d066a2596f927a4c15d2","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T10:42:30.169240Z","createdAt":"2027-01-02T10:42:30.169240Z","updatedAt":"2027-01-02T10:42:30.169240Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d080cb596f927a4c15d4',29,'66413e9cec6f2596f927a4c15ac','',1798886550175935,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d080cb596f927a4c15d4","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d080cb596f927a4c15d4","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T10:42:30.175935Z","createdAt":"2027-01-02T10:42:30.175935Z","updatedAt":"2027-01-02T10:42:30.175935Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d08685596f927a4c15d6',30,'66413e9cec6f2596f927a4c15ac','',1798886550177404,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d08685596f927a4c15d6","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d08685596f927a4c15d6","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T10:42:30.177404Z","createdAt":"2027-01-02T10:42:30.177404Z","updatedAt":"2027-01-02T10:42:30.177404Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d08b80596f927a4c15d8',31,'66413e9cec6f2596f927a4c15ac','',1798886550178678,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d08b80596f927a4c15d8","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d08b80596f927a4c15d8","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T10:42:30.178678Z","createdAt":"2027-01-02T10:42:30.178678Z","updatedAt":"2027-01-02T10:42:30.178678Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d09419596f927a4c15da',32,'66413e9cec6f2596f927a4c15ac','',1798886550180879,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d09419596f927a4c15da","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d09419596f927a4c15da","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T10:42:30.180879Z","createdAt":"2027-01-02T10:42:30.180879Z","updatedAt":"2027-01-02T10:42:30.180879Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d0a17e596f927a4c15dc',33,'66413e9cec6f2596f927a4c15ac','',1798886550184309,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d0a17e596f927a4c15dc","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0a17e596f927a4c15dc","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T10:42:30.184309Z","createdAt":"2027-01-02T10:42:30.184309Z","updatedAt":"2027-01-02T10:42:30.184309Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d0af8b596f927a4c15de',34,'66413e9cec6f2596f927a4c15ac','',1798886550187905,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d0af8b596f927a4c15de","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0af8b596f927a4c15de","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T10:42:30.187905Z","createdAt":"2027-01-02T10:42:30.187905Z","updatedAt":"2027-01-02T10:42:30.187905Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d0c1be596f927a4c15e0',35,'66413e9cec6f2596f927a4c15ac','',1798886550192563,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d0c1be596f927a4c15e0","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0c1be596f927a4c15e0","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T10:42:30.192563Z","createdAt":"2027-01-02T10:42:30.192563Z","updatedAt":"2027-01-02T10:42:30.192563Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d0cd37596f927a4c15e2',36,'66413e9cec6f2596f927a4c15ac','',1798886550195500,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d0cd37596f927a4c15e2","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0cd37596f927a4c15e2","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T10:42:30.195500Z","createdAt":"2027-01-02T10:42:30.195500Z","updatedAt":"2027-01-02T10:42:30.195500Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d0d9f3596f927a4c15e4',37,'66413e9cec6f2596f927a4c15ac','',1798886550198761,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d0d9f3596f927a4c15e4","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0d9f3596f927a4c15e4","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T10:42:30.198761Z","createdAt":"2027-01-02T10:42:30.198761Z","updatedAt":"2027-01-02T10:42:30.198761Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d0dee2596f927a4c15e6',38,'66413e9cec6f2596f927a4c15ac','',1798886550200024,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d0dee2596f927a4c15e6","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0dee2596f927a4c15e6","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T10:42:30.200024Z","createdAt":"2027-01-02T10:42:30.200024Z","updatedAt":"2027-01-02T10:42:30.200024Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d0ee72596f927a4c15e8',39,'66413e9cec6f2596f927a4c15ac','',1798886550204009,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d0ee72596f927a4c15e8","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d0ee72596f927a4c15e8","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T10:42:30.204009Z","createdAt":"2027-01-02T10:42:30.204009Z","updatedAt":"2027-01-02T10:42:30.204009Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d10566596f927a4c15ea',40,'66413e9cec6f2596f927a4c15ac','',1798886550209882,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d10566596f927a4c15ea","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d10566596f927a4c15ea","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T10:42:30.209882Z","createdAt":"2027-01-02T10:42:30.209882Z","updatedAt":"2027-01-02T10:42:30.209882Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d10d9f596f927a4c15ec',41,'66413e9cec6f2596f927a4c15ac','',1798886550211989,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d10d9f596f927a4c15ec","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d10d9f596f927a4c15ec","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T10:42:30.211989Z","createdAt":"2027-01-02T10:42:30.211989Z","updatedAt":"2027-01-02T10:42:30.211989Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d12c32596f927a4c15ee',42,'66413e9cec6f2596f927a4c15ac','',1798886550219810,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d12c32596f927a4c15ee","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d12c32596f927a4c15ee","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T10:42:30.219810Z","createdAt":"2027-01-02T10:42:30.219810Z","updatedAt":"2027-01-02T10:42:30.219810Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d1327f596f927a4c15f0',43,'66413e9cec6f2596f927a4c15ac','',1798886550221430,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d1327f596f927a4c15f0","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1327f596f927a4c15f0","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T10:42:30.221430Z","createdAt":"2027-01-02T10:42:30.221430Z","updatedAt":"2027-01-02T10:42:30.221430Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d15920596f927a4c15f2',44,'66413e9cec6f2596f927a4c15ac','',1798886550231314,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d15920596f927a4c15f2","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d15920596f927a4c15f2","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T10:42:30.231314Z","createdAt":"2027-01-02T10:42:30.231314Z","updatedAt":"2027-01-02T10:42:30.231314Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d17f5c596f927a4c15f4',45,'66413e9cec6f2596f927a4c15ac','',1798886550241102,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d17f5c596f927a4c15f4","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d17f5c596f927a4c15f4","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T10:42:30.241102Z","createdAt":"2027-01-02T10:42:30.241102Z","updatedAt":"2027-01-02T10:42:30.241102Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d185b2596f927a4c15f6',46,'66413e9cec6f2596f927a4c15ac','',1798886550242728,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d185b2596f927a4c15f6","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d185b2596f927a4c15f6","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T10:42:30.242728Z","createdAt":"2027-01-02T10:42:30.242728Z","updatedAt":"2027-01-02T10:42:30.242728Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d199dc596f927a4c15f8',47,'66413e9cec6f2596f927a4c15ac','',1798886550247890,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d199dc596f927a4c15f8","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d199dc596f927a4c15f8","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T10:42:30.247890Z","createdAt":"2027-01-02T10:42:30.247890Z","updatedAt":"2027-01-02T10:42:30.247890Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d1a214596f927a4c15fa',48,'66413e9cec6f2596f927a4c15ac','',1798886550249993,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d1a214596f927a4c15fa","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1a214596f927a4c15fa","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T10:42:30.249993Z","createdAt":"2027-01-02T10:42:30.249993Z","updatedAt":"2027-01-02T10:42:30.249993Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d1ab91596f927a4c15fc',49,'66413e9cec6f2596f927a4c15ac','',1798886550252424,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d1ab91596f927a4c15fc","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1ab91596f927a4c15fc","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T10:42:30.252424Z","createdAt":"2027-01-02T10:42:30.252424Z","updatedAt":"2027-01-02T10:42:30.252424Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d1b468596f927a4c15fe',50,'66413e9cec6f2596f927a4c15ac','',1798886550254687,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d1b468596f927a4c15fe","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1b468596f927a4c15fe","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T10:42:30.254687Z","createdAt":"2027-01-02T10:42:30.254687Z","updatedAt":"2027-01-02T10:42:30.254687Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d1b9d6596f927a4c1600',51,'66413e9cec6f2596f927a4c15ac','',1798886550256077,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d1b9d6596f927a4c1600","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1b9d6596f927a4c1600","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T10:42:30.256077Z","createdAt":"2027-01-02T10:42:30.256077Z","updatedAt":"2027-01-02T10:42:30.256077Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d1c97f596f927a4c1602',52,'66413e9cec6f2596f927a4c15ac','',1798886550260084,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d1c97f596f927a4c1602","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1c97f596f927a4c1602","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T10:42:30.260084Z","createdAt":"2027-01-02T10:42:30.260084Z","updatedAt":"2027-01-02T10:42:30.260084Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d1d658596f927a4c1604',53,'66413e9cec6f2596f927a4c15ac','',1798886550263374,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d1d658596f927a4c1604","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1d658596f927a4c1604","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T10:42:30.263374Z","createdAt":"2027-01-02T10:42:30.263374Z","updatedAt":"2027-01-02T10:42:30.263374Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d1e335596f927a4c1606',54,'66413e9cec6f2596f927a4c15ac','',1798886550266667,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d1e335596f927a4c1606","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1e335596f927a4c1606","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T10:42:30.266667Z","createdAt":"2027-01-02T10:42:30.266667Z","updatedAt":"2027-01-02T10:42:30.266667Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d1f6ba596f927a4c1608',55,'66413e9cec6f2596f927a4c15ac','',1798886550271663,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d1f6ba596f927a4c1608","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d1f6ba596f927a4c1608","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T10:42:30.271663Z","createdAt":"2027-01-02T10:42:30.271663Z","updatedAt":"2027-01-02T10:42:30.271663Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d20758596f927a4c160a',56,'66413e9cec6f2596f927a4c15ac','',1798886550275918,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d20758596f927a4c160a","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d20758596f927a4c160a","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T10:42:30.275918Z","createdAt":"2027-01-02T10:42:30.275918Z","updatedAt":"2027-01-02T10:42:30.275918Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d20d12596f927a4c160c',57,'66413e9cec6f2596f927a4c15ac','',1798886550277384,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d20d12596f927a4c160c","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d20d12596f927a4c160c","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T10:42:30.277384Z","createdAt":"2027-01-02T10:42:30.277384Z","updatedAt":"2027-01-02T10:42:30.277384Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d21605596f927a4c160e',58,'66413e9cec6f2596f927a4c15ac','',1798886550279675,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d21605596f927a4c160e","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d21605596f927a4c160e","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T10:42:30.279675Z","createdAt":"2027-01-02T10:42:30.279675Z","updatedAt":"2027-01-02T10:42:30.279675Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d2267d596f927a4c1610',59,'66413e9cec6f2596f927a4c15ac','',1798886550283891,'66413e9cefa51596f927a4c15af',NULL,NULL,NULL,NULL,'{"id":"66413e9d2267d596f927a4c1610","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d2267d596f927a4c1610","personaId":"66413e9cef982596f927a4c15ae","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T10:42:30.283891Z","createdAt":"2027-01-02T10:42:30.283891Z","updatedAt":"2027-01-02T10:42:30.283891Z"}');
INSERT INTO "yoke_messages" VALUES('default','66413e9d23e27596f927a4c1612',60,'66413e9cec6f2596f927a4c15ac','',1577836800000000,'66413e9cf1c6e596f927a4c15b2',NULL,NULL,60,NULL,'{"id":"66413e9d23e27596f927a4c1612","chatId":"66413e9cec6f2596f927a4c15ac","turnId":"66413e9d23e27596f927a4c1612","personaId":"66413e9cf1b89596f927a4c15b1","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T10:42:30.289823Z","updatedAt":"2027-01-02T10:42:30.289823Z"}');
CREATE TABLE yoke_participants (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    chat_id TEXT NOT NULL, 
    persona_id TEXT NOT NULL, 
    kind TEXT NOT NULL, 
    left_at BIGINT, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_participants" VALUES('acme','66413e9c4e798596f927a4c153e',4,'66413e9c3fa27596f927a4c153b','66413e9c4b6fc596f927a4c153d','human',NULL,'{"id":"66413e9c4e798596f927a4c153e","createdAt":"2027-01-02T10:42:29.415822Z","updatedAt":"2027-01-02T10:42:29.415822Z","chatId":"66413e9c3fa27596f927a4c153b","personaId":"66413e9c4b6fc596f927a4c153d"}');
INSERT INTO "yoke_participants" VALUES('acme','66413e9c5199b596f927a4c1541',7,'66413e9c3fa27596f927a4c153b','66413e9c518cc596f927a4c1540','human',1798886549776389,'{"id":"66413e9c5199b596f927a4c1541","createdAt":"2027-01-02T10:42:29.428631Z","updatedAt":"2027-01-02T10:42:29.776389Z","chatId":"66413e9c3fa27596f927a4c153b","personaId":"66413e9c518cc596f927a4c1540","leftAt":"2027-01-02T10:42:29.776389Z"}');
INSERT INTO "yoke_participants" VALUES('acme','66413e9c53bde596f927a4c1544',10,'66413e9c3fa27596f927a4c153b','66413e9c53b2e596f927a4c1543','agent',NULL,'{"id":"66413e9c53bde596f927a4c1544","createdAt":"2027-01-02T10:42:29.437398Z","updatedAt":"2027-01-02T10:42:29.437398Z","chatId":"66413e9c3fa27596f927a4c153b","personaId":"66413e9c53b2e596f927a4c1543"}');
INSERT INTO "yoke_participants" VALUES('default','66413e9cefa51596f927a4c15af',4,'66413e9cec6f2596f927a4c15ac','66413e9cef982596f927a4c15ae','human',NULL,'{"id":"66413e9cefa51596f927a4c15af","createdAt":"2027-01-02T10:42:30.075981Z","updatedAt":"2027-01-02T10:42:30.075981Z","chatId":"66413e9cec6f2596f927a4c15ac","personaId":"66413e9cef982596f927a4c15ae"}');
INSERT INTO "yoke_participants" VALUES('default','66413e9cf1c6e596f927a4c15b2',7,'66413e9cec6f2596f927a4c15ac','66413e9cf1b89596f927a4c15b1','human',1798886550295600,'{"id":"66413e9cf1c6e596f927a4c15b2","createdAt":"2027-01-02T10:42:30.084714Z","updatedAt":"2027-01-02T10:42:30.295600Z","chatId":"66413e9cec6f2596f927a4c15ac","personaId":"66413e9cf1b89596f927a4c15b1","leftAt":"2027-01-02T10:42:30.295600Z"}');
INSERT INTO "yoke_participants" VALUES('default','66413e9cf3919596f927a4c15b5',10,'66413e9cec6f2596f927a4c15ac','66413e9cf385f596f927a4c15b4','agent',NULL,'{"id":"66413e9cf3919596f927a4c15b5","createdAt":"2027-01-02T10:42:30.092053Z","updatedAt":"2027-01-02T10:42:30.092053Z","chatId":"66413e9cec6f2596f927a4c15ac","personaId":"66413e9cf385f596f927a4c15b4"}');
CREATE TABLE yoke_personas (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    principal_id TEXT NOT NULL, 
    platform TEXT NOT NULL, 
    external_id TEXT, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_personas" VALUES('acme','66413e9c4b6fc596f927a4c153d',3,'66413e9c4b053596f927a4c153c','slack','U1','{"id":"66413e9c4b6fc596f927a4c153d","createdAt":"2027-01-02T10:42:29.403383Z","updatedAt":"2027-01-02T10:42:29.403383Z","principalId":"66413e9c4b053596f927a4c153c","platform":"slack","externalId":"U1","name":"Ada"}');
INSERT INTO "yoke_personas" VALUES('acme','66413e9c518cc596f927a4c1540',6,'66413e9c51812596f927a4c153f','slack','U2','{"id":"66413e9c518cc596f927a4c1540","createdAt":"2027-01-02T10:42:29.428417Z","updatedAt":"2027-01-02T10:42:29.428417Z","principalId":"66413e9c51812596f927a4c153f","platform":"slack","externalId":"U2","name":"Bob"}');
INSERT INTO "yoke_personas" VALUES('acme','66413e9c53b2e596f927a4c1543',9,'66413e9c53a91596f927a4c1542','slack','B1','{"id":"66413e9c53b2e596f927a4c1543","createdAt":"2027-01-02T10:42:29.437227Z","updatedAt":"2027-01-02T10:42:29.437227Z","principalId":"66413e9c53a91596f927a4c1542","platform":"slack","externalId":"B1","name":"Bot"}');
INSERT INTO "yoke_personas" VALUES('default','66413e9cef982596f927a4c15ae',3,'66413e9cef8b8596f927a4c15ad','slack','U1','{"id":"66413e9cef982596f927a4c15ae","createdAt":"2027-01-02T10:42:30.075774Z","updatedAt":"2027-01-02T10:42:30.075774Z","principalId":"66413e9cef8b8596f927a4c15ad","platform":"slack","externalId":"U1","name":"Ada"}');
INSERT INTO "yoke_personas" VALUES('default','66413e9cf1b89596f927a4c15b1',6,'66413e9cf0464596f927a4c15b0','slack','U2','{"id":"66413e9cf1b89596f927a4c15b1","createdAt":"2027-01-02T10:42:30.084483Z","updatedAt":"2027-01-02T10:42:30.084483Z","principalId":"66413e9cf0464596f927a4c15b0","platform":"slack","externalId":"U2","name":"Bob"}');
INSERT INTO "yoke_personas" VALUES('default','66413e9cf385f596f927a4c15b4',9,'66413e9cf2aff596f927a4c15b3','slack','B1','{"id":"66413e9cf385f596f927a4c15b4","createdAt":"2027-01-02T10:42:30.091867Z","updatedAt":"2027-01-02T10:42:30.091867Z","principalId":"66413e9cf2aff596f927a4c15b3","platform":"slack","externalId":"B1","name":"Bot"}');
CREATE TABLE yoke_principals (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_principals" VALUES('acme','66413e9c4b053596f927a4c153c',2,'{"id":"66413e9c4b053596f927a4c153c","createdAt":"2027-01-02T10:42:29.401672Z","updatedAt":"2027-01-02T10:42:29.401672Z","kind":"human","name":"Ada"}');
INSERT INTO "yoke_principals" VALUES('acme','66413e9c51812596f927a4c153f',5,'{"id":"66413e9c51812596f927a4c153f","createdAt":"2027-01-02T10:42:29.428234Z","updatedAt":"2027-01-02T10:42:29.428234Z","kind":"human","name":"Bob"}');
INSERT INTO "yoke_principals" VALUES('acme','66413e9c53a91596f927a4c1542',8,'{"id":"66413e9c53a91596f927a4c1542","createdAt":"2027-01-02T10:42:29.437066Z","updatedAt":"2027-01-02T10:42:29.437066Z","kind":"agent","name":"Bot"}');
INSERT INTO "yoke_principals" VALUES('default','66413e9cef8b8596f927a4c15ad',2,'{"id":"66413e9cef8b8596f927a4c15ad","createdAt":"2027-01-02T10:42:30.075569Z","updatedAt":"2027-01-02T10:42:30.075569Z","kind":"human","name":"Ada"}');
INSERT INTO "yoke_principals" VALUES('default','66413e9cf0464596f927a4c15b0',5,'{"id":"66413e9cf0464596f927a4c15b0","createdAt":"2027-01-02T10:42:30.078558Z","updatedAt":"2027-01-02T10:42:30.078558Z","kind":"human","name":"Bob"}');
INSERT INTO "yoke_principals" VALUES('default','66413e9cf2aff596f927a4c15b3',8,'{"id":"66413e9cf2aff596f927a4c15b3","createdAt":"2027-01-02T10:42:30.088442Z","updatedAt":"2027-01-02T10:42:30.088442Z","kind":"agent","name":"Bot"}');
CREATE TABLE yoke_reactions (
    tenant TEXT NOT NULL, 
    target_id TEXT NOT NULL, 
    author TEXT NOT NULL, 
    emoji TEXT NOT NULL, 
    changed_at BIGINT NOT NULL, 
    message_id TEXT, 
    PRIMARY KEY (tenant, target_id, author, emoji)
)
 WITHOUT ROWID;
INSERT INTO "yoke_reactions" VALUES('acme','66413e9c5872d596f927a4c1545','66413e9c5199b596f927a4c1541','+1',1798886549502063,'66413e9c64698596f927a4c154a');
INSERT INTO "yoke_reactions" VALUES('acme','66413e9c5872d596f927a4c1545','66413e9c5199b596f927a4c1541','eyes',1798886549519977,NULL);
INSERT INTO "yoke_reactions" VALUES('default','66413e9cf578c596f927a4c15b6','66413e9cf1c6e596f927a4c15b2','+1',1798886550109047,'66413e9cf7c82596f927a4c15bb');
INSERT INTO "yoke_reactions" VALUES('default','66413e9cf578c596f927a4c15b6','66413e9cf1c6e596f927a4c15b2','eyes',1798886550121971,NULL);
CREATE TABLE yoke_receipts (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    call TEXT NOT NULL, 
    result TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, seq, call)
)
 WITHOUT ROWID;
INSERT INTO "yoke_receipts" VALUES('acme','failing',47,'b1ce8565aedc4554a48dfe43fe3f19ae:0','{"seq":48,"id":"66413e9cca9b1596f927a4c15a7"}');
INSERT INTO "yoke_receipts" VALUES('default','failing',47,'b1ce8565aedc4554a48dfe43fe3f19ae:0','{"seq":48,"id":"66413e9d2dba0596f927a4c1618"}');
CREATE TABLE yoke_relations (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    chat_id TEXT NOT NULL, 
    kind TEXT NOT NULL, 
    message_id TEXT NOT NULL, 
    target_id TEXT NOT NULL, 
    message_at BIGINT NOT NULL, 
    message_position BIGINT NOT NULL, 
    created_at BIGINT NOT NULL, 
    PRIMARY KEY (tenant, id)
)
 WITHOUT ROWID;
INSERT INTO "yoke_relations" VALUES('acme','66413e9c609f5596f927a4c1548',13,'66413e9c3fa27596f927a4c153b','edit','66413e9c60986596f927a4c1547','66413e9c5872d596f927a4c1545',1798886549488122,12,1798886549488122);
INSERT INTO "yoke_relations" VALUES('acme','66413e9c646eb596f927a4c154b',15,'66413e9c3fa27596f927a4c153b','reaction','66413e9c64698596f927a4c154a','66413e9c5872d596f927a4c1545',1798886549502063,14,1798886549502063);
INSERT INTO "yoke_relations" VALUES('acme','66413e9c6ad53596f927a4c1552',19,'66413e9c3fa27596f927a4c153b','reply','66413e9c6acff596f927a4c1551','66413e9c5872d596f927a4c1545',1798886549529515,18,1798886549529515);
INSERT INTO "yoke_relations" VALUES('default','66413e9cf6927596f927a4c15b9',13,'66413e9cec6f2596f927a4c15ac','edit','66413e9cf68b1596f927a4c15b8','66413e9cf578c596f927a4c15b6',1798886550103959,12,1798886550103959);
INSERT INTO "yoke_relations" VALUES('default','66413e9cf7cbf596f927a4c15bc',15,'66413e9cec6f2596f927a4c15ac','reaction','66413e9cf7c82596f927a4c15bb','66413e9cf578c596f927a4c15b6',1798886550109047,14,1798886550109047);
INSERT INTO "yoke_relations" VALUES('default','66413e9cfc692596f927a4c15c3',19,'66413e9cec6f2596f927a4c15ac','reply','66413e9cfc645596f927a4c15c2','66413e9cf578c596f927a4c15b6',1798886550127999,18,1798886550127999);
CREATE TABLE yoke_runs (
    tenant TEXT NOT NULL, 
    chat_id TEXT NOT NULL, 
    first_at BIGINT NOT NULL, 
    first_position BIGINT NOT NULL, 
    author TEXT NOT NULL, 
    last_at BIGINT NOT NULL, 
    last_position BIGINT NOT NULL, 
    PRIMARY KEY (tenant, chat_id, first_at, first_position)
)
 WITHOUT ROWID;
INSERT INTO "yoke_runs" VALUES('acme','66413e9c3fa27596f927a4c153b',1798886549597083,26,'66413e9c4e798596f927a4c153e',1798886549731911,57);
INSERT INTO "yoke_runs" VALUES('default','66413e9cec6f2596f927a4c15ac',1798886550162070,26,'66413e9cefa51596f927a4c15af',1798886550277384,57);
CREATE TABLE yoke_store_version (
    version_num VARCHAR(32) NOT NULL, 
    CONSTRAINT yoke_store_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "yoke_store_version" VALUES('0001');
CREATE TABLE yoke_subscriptions (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    definition TEXT NOT NULL, 
    "match" TEXT NOT NULL, 
    include_own BIGINT NOT NULL, 
    since BIGINT NOT NULL, 
    until BIGINT, 
    PRIMARY KEY (tenant, instance_id, position)
)
 WITHOUT ROWID;
INSERT INTO "yoke_subscriptions" VALUES('acme','failing',64,'Failing','a143b176c8c9125f336fe3a829fc2a0c',0,45,NULL);
INSERT INTO "yoke_subscriptions" VALUES('acme','recorder',62,'Recorder','4fd011aaf80c3c050ab2753c515b666b',0,45,52);
INSERT INTO "yoke_subscriptions" VALUES('acme','recorder',69,'Recorder','8bbb4172a1d56ed86e9107d9a3ebac2e',0,52,NULL);
INSERT INTO "yoke_subscriptions" VALUES('default','failing',64,'Failing','a143b176c8c9125f336fe3a829fc2a0c',0,45,NULL);
INSERT INTO "yoke_subscriptions" VALUES('default','recorder',62,'Recorder','4fd011aaf80c3c050ab2753c515b666b',0,45,52);
INSERT INTO "yoke_subscriptions" VALUES('default','recorder',69,'Recorder','8bbb4172a1d56ed86e9107d9a3ebac2e',0,52,NULL);
CREATE TABLE yoke_summaries (
    tenant TEXT NOT NULL, 
    message_id TEXT NOT NULL, 
    edit_id TEXT, 
    replies BIGINT NOT NULL, 
    reactions TEXT NOT NULL, 
    PRIMARY KEY (tenant, message_id)
)
 WITHOUT ROWID;
INSERT INTO "yoke_summaries" VALUES('acme','66413e9c5872d596f927a4c1545','66413e9c60986596f927a4c1547',1,'{"+1":1}');
INSERT INTO "yoke_summaries" VALUES('default','66413e9cf578c596f927a4c15b6','66413e9cf68b1596f927a4c15b8',1,'{"+1":1}');
CREATE TABLE yoke_turns (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    chat_id TEXT NOT NULL, 
    sort_at BIGINT NOT NULL, 
    participant_id TEXT, 
    status TEXT NOT NULL, 
    created_at BIGINT NOT NULL, 
    updated_at BIGINT NOT NULL, 
    heartbeat_at BIGINT NOT NULL, 
    open_heartbeat_at BIGINT, 
    past_prompt BIGINT NOT NULL, 
    metadata TEXT, 
    PRIMARY KEY (tenant, id)
)
 WITHOUT ROWID;
INSERT INTO "yoke_turns" VALUES('acme','66413e9c6fae1596f927a4c1557',21,'66413e9c3fa27596f927a4c153b',1798886549551887,'66413e9c53bde596f927a4c1544','completed',1798886549551887,1798886549594365,1798886549552032,NULL,1,NULL);
INSERT INTO "yoke_turns" VALUES('acme','66413e9d39ee5596f927a4c161c',70,'66413e9c3fa27596f927a4c153b',1798886550380249,NULL,'open',1798886550380249,1798886550380249,1798886550380187,1798886550380187,0,'{"step":1}');
INSERT INTO "yoke_turns" VALUES('default','66413e9cff860596f927a4c15c8',21,'66413e9cec6f2596f927a4c15ac',1798886550141076,'66413e9cf3919596f927a4c15b5','completed',1798886550141076,1798886550159875,1798886550141221,NULL,1,NULL);
INSERT INTO "yoke_turns" VALUES('default','66413e9d3ddaf596f927a4c161e',70,'66413e9cec6f2596f927a4c15ac',1798886550396323,NULL,'open',1798886550396323,1798886550396323,1798886550396258,1798886550396258,0,'{"step":1}');
CREATE INDEX yoke_principals_in_order ON yoke_principals (tenant, position);
CREATE INDEX yoke_personas_in_order ON yoke_personas (tenant, position);
CREATE INDEX yoke_personas_by_principal ON yoke_personas (tenant, principal_id, position);
CREATE INDEX yoke_personas_by_platform ON yoke_personas (tenant, platform, position);
CREATE INDEX yoke_personas_by_external_id ON yoke_personas (tenant, platform, external_id) WHERE external_id IS NOT NULL;
CREATE INDEX yoke_chats_in_order ON yoke_chats (tenant, position);
CREATE INDEX yoke_chats_by_platform ON yoke_chats (tenant, platform, position);
CREATE INDEX yoke_chats_by_external_id ON yoke_chats (tenant, platform, external_id) WHERE external_id IS NOT NULL;
CREATE INDEX yoke_activity_in_order ON yoke_activity (tenant, active_at, active_position);
CREATE INDEX yoke_participants_in_order ON yoke_participants (tenant, position);
CREATE INDEX yoke_participants_by_chat ON yoke_participants (tenant, chat_id, position);
CREATE INDEX yoke_participants_by_persona ON yoke_participants (tenant, persona_id, chat_id);
CREATE INDEX yoke_turns_by_chat ON yoke_turns (tenant, chat_id, sort_at, position);
CREATE INDEX yoke_turns_open ON yoke_turns (tenant, open_heartbeat_at, position) WHERE open_heartbeat_at IS NOT NULL;
CREATE INDEX yoke_messages_by_lane ON yoke_messages (tenant, chat_id, lane, sort_at, position);
CREATE INDEX yoke_messages_by_turn ON yoke_messages (tenant, turn_id, sort_at, position) WHERE turn_id IS NOT NULL;
CREATE INDEX yoke_messages_by_branch ON yoke_messages (tenant, chat_id, branch_id, lane, sort_at, position) WHERE branch_id IS NOT NULL;
CREATE INDEX yoke_messages_late ON yoke_messages (tenant, chat_id, late_position) WHERE late_position IS NOT NULL;
CREATE INDEX yoke_messages_prompts ON yoke_messages (tenant, prompt_of, sort_at, position) WHERE prompt_of IS NOT NULL;
CREATE INDEX yoke_relations_by_chat ON yoke_relations (tenant, chat_id, position);
CREATE INDEX yoke_relations_by_message ON yoke_relations (tenant, message_id, kind, target_id);
CREATE INDEX yoke_relations_by_target ON yoke_relations (tenant, target_id, kind, message_at, message_position);
CREATE INDEX yoke_marks_by_chat ON yoke_marks (tenant, chat_id, sort_at, position, participant_id);
CREATE INDEX yoke_runs_by_author ON yoke_runs (tenant, author, last_at, last_position);
CREATE INDEX yoke_events_by_id ON yoke_events (tenant, id);
CREATE INDEX yoke_instances_in_order ON yoke_instances (tenant, position);
CREATE INDEX yoke_instances_by_definition ON yoke_instances (tenant, definition, position);
CREATE INDEX yoke_subscriptions_by_match ON yoke_subscriptions (tenant, definition, "match", position);
CREATE INDEX yoke_subscriptions_retired ON yoke_subscriptions (tenant, definition, until, position) WHERE until IS NOT NULL;
CREATE INDEX yoke_groups_by_due ON yoke_groups (tenant, definition, due_at, instance_id, group_id) WHERE due_at IS NOT NULL;
COMMIT;
