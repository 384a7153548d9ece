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
INSERT INTO "yoke_activity" VALUES('acme','664145cd639847e745f9730244e',1798888480556544,59,1798888480556544,0,'664145cd7878c7e745f97302451',34,1798888480403960,26);
INSERT INTO "yoke_activity" VALUES('default','664145ce4e4457e745f973024bf',1798888481334248,59,1798888481334248,0,'664145ce5270e7e745f973024c2',34,1798888481113395,26);
CREATE TABLE yoke_chats (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    platform TEXT NOT NULL, 
    external_id TEXT, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_chats" VALUES('acme','664145cd639847e745f9730244e',1,'slack','C1','{"id":"664145cd639847e745f9730244e","createdAt":"2027-01-02T11:14:39.930741Z","updatedAt":"2027-01-02T11:14:39.962349Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
INSERT INTO "yoke_chats" VALUES('default','664145ce4e4457e745f973024bf',1,'slack','C1','{"id":"664145ce4e4457e745f973024bf","createdAt":"2027-01-02T11:14:40.891961Z","updatedAt":"2027-01-02T11:14:40.900173Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
CREATE TABLE yoke_dead_letters (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    attempts BIGINT NOT NULL, 
    failed_at BIGINT NOT NULL, 
    error TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, seq)
);
INSERT INTO "yoke_dead_letters" VALUES('acme','failing',47,1,1798888480770965,'"RuntimeError: no\u0000 good\n\nTraceback (most recent call last):\n  File \"yoke_store/actors/run.py\", line 95, in _run\n    outcome = await self._handle()\n              ^^^^^^^^^^^^^^^^^^^^\n  File \"yoke_store/actors/run.py\", line 147, in _handle\n    await actor.process(Context(actor, sender, definition.turn_heartbeat), event)\n  File \"tests/transfer/everything.py\", line 27, in process\n    raise RuntimeError(\"no\\0 good\")\nRuntimeError: no\u0000 good"');
INSERT INTO "yoke_dead_letters" VALUES('default','failing',47,1,1798888481444451,'"RuntimeError: no\u0000 good\n\nTraceback (most recent call last):\n  File \"yoke_store/actors/run.py\", line 95, in _run\n    outcome = await self._handle()\n              ^^^^^^^^^^^^^^^^^^^^\n  File \"yoke_store/actors/run.py\", line 147, in _handle\n    await actor.process(Context(actor, sender, definition.turn_heartbeat), event)\n  File \"tests/transfer/everything.py\", line 27, in process\n    raise RuntimeError(\"no\\0 good\")\nRuntimeError: no\u0000 good"');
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
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',-1,51,1798888480818000,0,0,0,0,'[51,"664145ce3c61a7e745f973024bc",1798888480818,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made"]');
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',0,49,1798888480811000,0,0,0,0,'[49,"one",1798888480811,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made"]');
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',0,50,1798888480816000,0,0,0,0,NULL);
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',-1,51,1798888481476000,0,0,0,0,'[51,"664145cedd05d7e745f9730252d",1798888481476,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made"]');
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',0,49,1798888481471000,0,0,0,0,'[49,"one",1798888481471,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made"]');
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',0,50,1798888481474000,0,0,0,0,NULL);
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
    rare_type TEXT, 
    PRIMARY KEY (tenant, seq)
)
 WITHOUT ROWID;
INSERT INTO "yoke_events" VALUES('acme',2,'664145cd8dbcc7e745f97302459',1798888480092,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cd8be9e7e745f97302458","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',3,'664145cd9c0bf7e745f9730245c',1798888480124,'conversation.message.edited',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cd8be9e7e745f97302458","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451","editId":"664145cd9ad677e745f9730245a"}','conversation.message.edited');
INSERT INTO "yoke_events" VALUES('acme',4,'664145cda25da7e745f9730245f',1798888480176,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cd8be9e7e745f97302458","messageType":"message","authorParticipantId":"664145cd829297e745f97302454","emoji":"+1"}','conversation.message.reacted');
INSERT INTO "yoke_events" VALUES('acme',5,'664145cda91e87e745f97302462',1798888480204,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cd8be9e7e745f97302458","messageType":"message","authorParticipantId":"664145cd829297e745f97302454","emoji":"eyes"}','conversation.message.reacted');
INSERT INTO "yoke_events" VALUES('acme',6,'664145cdb1f7a7e745f97302463',1798888480224,'conversation.message.unreacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cd8be9e7e745f97302458","messageType":"message","authorParticipantId":"664145cd829297e745f97302454","emoji":"eyes"}','conversation.message.unreacted');
INSERT INTO "yoke_events" VALUES('acme',7,'664145cdb8a257e745f97302466',1798888480268,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdb894f7e745f97302464","messageType":"message","authorParticipantId":"664145cd829297e745f97302454","branchId":"side"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',8,'664145cdbb2717e745f97302468',1798888480289,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdbb1f17e745f97302467","messageType":"message","authorParticipantId":"664145cd829297e745f97302454"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',9,'664145cdbebe57e745f97302469',1798888480300,'conversation.message.redacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdbb1f17e745f97302467","messageType":"message","authorParticipantId":"664145cd829297e745f97302454"}','conversation.message.redacted');
INSERT INTO "yoke_events" VALUES('acme',10,'664145cdd44267e745f9730246f',1798888480392,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdd43c77e745f9730246e","messageType":"message","authorParticipantId":"664145cd84aaf7e745f97302457"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',11,'664145cdd72677e745f97302471',1798888480403,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdd72067e745f97302470","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',12,'664145cdd92c47e745f97302473',1798888480412,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdd925d7e745f97302472","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',13,'664145cdda7f87e745f97302475',1798888480417,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdda77b7e745f97302474","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',14,'664145cddd5307e745f97302477',1798888480429,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cddd4a57e745f97302476","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',15,'664145cddfe097e745f97302479',1798888480439,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cddfd7c7e745f97302478","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',16,'664145cde020e7e745f9730247b',1798888480440,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde01dd7e745f9730247a","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',17,'664145cde0ea17e745f9730247d',1798888480444,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde0e707e745f9730247c","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',18,'664145cde1d8c7e745f9730247f',1798888480447,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde1d107e745f9730247e","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',19,'664145cde26e77e745f97302481',1798888480450,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde26b57e745f97302480","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',20,'664145cde43537e745f97302483',1798888480457,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde430f7e745f97302482","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',21,'664145cde63387e745f97302485',1798888480465,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde62ec7e745f97302484","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',22,'664145cde72da7e745f97302487',1798888480469,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde729a7e745f97302486","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',23,'664145cde7b247e745f97302489',1798888480471,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde7aea7e745f97302488","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',24,'664145cde868b7e745f9730248b',1798888480474,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde86547e745f9730248a","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',25,'664145cde9adf7e745f9730248d',1798888480479,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cde9a9b7e745f9730248c","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',26,'664145cdea4217e745f9730248f',1798888480482,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdea3e37e745f9730248e","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',27,'664145cded1357e745f97302491',1798888480493,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cded0e17e745f97302490","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',28,'664145cdee9947e745f97302493',1798888480500,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdee9467e745f97302492","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',29,'664145cdef5197e745f97302495',1798888480503,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdef4e87e745f97302494","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',30,'664145cdf1f3b7e745f97302497',1798888480513,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf1edc7e745f97302496","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',31,'664145cdf33c57e745f97302499',1798888480519,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf33807e745f97302498","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',32,'664145cdf45087e745f9730249b',1798888480523,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf44c67e745f9730249a","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',33,'664145cdf49807e745f9730249d',1798888480524,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf493d7e745f9730249c","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',34,'664145cdf4cf47e745f9730249f',1798888480525,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf4cc67e745f9730249e","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',35,'664145cdf51c67e745f973024a1',1798888480526,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf51937e745f973024a0","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',36,'664145cdf54f07e745f973024a3',1798888480527,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf54ad7e745f973024a2","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',37,'664145cdf5a227e745f973024a5',1798888480528,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf59f67e745f973024a4","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',38,'664145cdf60617e745f973024a7',1798888480530,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf602a7e745f973024a6","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',39,'664145cdf662f7e745f973024a9',1798888480531,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf66037e745f973024a8","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',40,'664145cdf69ab7e745f973024ab',1798888480532,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf697f7e745f973024aa","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',41,'664145cdf82a37e745f973024ad',1798888480539,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf82647e745f973024ac","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',42,'664145cdf8b4c7e745f973024af',1798888480541,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdf8b0d7e745f973024ae","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',43,'664145cdfb3d37e745f973024b1',1798888480551,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdfb36e7e745f973024b0","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',44,'664145cdfc6527e745f973024b3',1798888480556,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145cdfc60d7e745f973024b2","messageType":"message","authorParticipantId":"664145cd7878c7e745f97302451"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',45,'664145ce07e177e745f973024b5',1798888480592,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145cd639847e745f9730244e","messageId":"664145ce07d6c7e745f973024b4","messageType":"message","authorParticipantId":"664145cd829297e745f97302454"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',46,'664145ce1b2687e745f973024b6',1798888480682,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":0}','job.made');
INSERT INTO "yoke_events" VALUES('acme',47,'664145ce1ed3e7e745f973024b7',1798888480697,'bad.job','portal','cron','c',0,'default',0,'{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}','bad.job');
INSERT INTO "yoke_events" VALUES('acme',48,'664145ce2f1997e745f973024ba',1798888480756,'trace.left','actor','failing','c',0,'default',1,'{"by":"failing"}','trace.left');
INSERT INTO "yoke_events" VALUES('acme',49,'one',1798888480811,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":1}','job.made');
INSERT INTO "yoke_events" VALUES('acme',50,'664145ce3bf3c7e745f973024bb',1798888480816,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}','job.made');
INSERT INTO "yoke_events" VALUES('acme',51,'664145ce3c61a7e745f973024bc',1798888480818,'job.made',NULL,NULL,NULL,-1,'default',0,'{"n":3}','job.made');
INSERT INTO "yoke_events" VALUES('acme',52,'664145cee8f6e7e745f9730252e',1798888481525,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":4}','job.made');
INSERT INTO "yoke_events" VALUES('default',2,'664145ce59be17e745f973024ca',1798888480938,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce59b4a7e745f973024c9","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',3,'664145ce5d2d07e745f973024cd',1798888480952,'conversation.message.edited',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce59b4a7e745f973024c9","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2","editId":"664145ce5d10a7e745f973024cb"}','conversation.message.edited');
INSERT INTO "yoke_events" VALUES('default',4,'664145ce61d6c7e745f973024d0',1798888480966,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce59b4a7e745f973024c9","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5","emoji":"+1"}','conversation.message.reacted');
INSERT INTO "yoke_events" VALUES('default',5,'664145ce64cc17e745f973024d3',1798888480981,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce59b4a7e745f973024c9","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5","emoji":"eyes"}','conversation.message.reacted');
INSERT INTO "yoke_events" VALUES('default',6,'664145ce6aa967e745f973024d4',1798888481001,'conversation.message.unreacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce59b4a7e745f973024c9","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5","emoji":"eyes"}','conversation.message.unreacted');
INSERT INTO "yoke_events" VALUES('default',7,'664145ce6c03b7e745f973024d7',1798888481013,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce6bfbb7e745f973024d5","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5","branchId":"side"}',NULL);
INSERT INTO "yoke_events" VALUES('default',8,'664145ce6dde77e745f973024d9',1798888481021,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce6dd677e745f973024d8","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5"}',NULL);
INSERT INTO "yoke_events" VALUES('default',9,'664145ce7246c7e745f973024da',1798888481039,'conversation.message.redacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce6dd677e745f973024d8","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5"}','conversation.message.redacted');
INSERT INTO "yoke_events" VALUES('default',10,'664145ce804807e745f973024e0',1798888481096,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce8040e7e745f973024df","messageType":"message","authorParticipantId":"664145ce578d17e745f973024c8"}',NULL);
INSERT INTO "yoke_events" VALUES('default',11,'664145ce845ab7e745f973024e2',1798888481113,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce845457e745f973024e1","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',12,'664145ce866807e745f973024e4',1798888481121,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce8662e7e745f973024e3","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',13,'664145ce86f767e745f973024e6',1798888481124,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce86f407e745f973024e5","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',14,'664145ce89f3a7e745f973024e8',1798888481136,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce89eda7e745f973024e7","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',15,'664145ce8b3917e745f973024ea',1798888481141,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce8b34c7e745f973024e9","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',16,'664145ce8e2337e745f973024ec',1798888481153,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce8e1e47e745f973024eb","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',17,'664145ce8f4c77e745f973024ee',1798888481158,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce8f47c7e745f973024ed","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',18,'664145ce9257b7e745f973024f0',1798888481169,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce921dc7e745f973024ef","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',19,'664145ce92ced7e745f973024f2',1798888481172,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce92caa7e745f973024f1","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',20,'664145ce937267e745f973024f4',1798888481175,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce936ec7e745f973024f3","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',21,'664145ce9550d7e745f973024f6',1798888481182,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce954a77e745f973024f5","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',22,'664145ce9763e7e745f973024f8',1798888481191,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce975cb7e745f973024f7","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',23,'664145ce988a47e745f973024fa',1798888481196,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce988607e745f973024f9","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',24,'664145ce9ae187e745f973024fc',1798888481205,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce9adc77e745f973024fb","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',25,'664145ce9b6697e745f973024fe',1798888481207,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce9b6327e745f973024fd","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',26,'664145ce9df897e745f97302500',1798888481218,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce9df247e745f973024ff","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',27,'664145ce9ee527e745f97302502',1798888481222,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ce9ee0c7e745f97302501","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',28,'664145cea27147e745f97302504',1798888481236,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cea26aa7e745f97302503","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',29,'664145cea43e67e745f97302506',1798888481244,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cea43897e745f97302505","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',30,'664145cea735d7e745f97302508',1798888481256,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cea72f27e745f97302507","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',31,'664145cea8a267e745f9730250a',1798888481262,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cea89cc7e745f97302509","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',32,'664145ceaa7907e745f9730250c',1798888481269,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceaa7317e745f9730250b","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',33,'664145cead1d67e745f9730250e',1798888481280,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cead15f7e745f9730250d","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',34,'664145ceaefd27e745f97302510',1798888481288,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceaef7a7e745f9730250f","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',35,'664145ceb04107e745f97302512',1798888481293,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb03bf7e745f97302511","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',36,'664145ceb146b7e745f97302514',1798888481297,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb14297e745f97302513","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',37,'664145ceb30f07e745f97302516',1798888481304,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb30a67e745f97302515","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',38,'664145ceb40647e745f97302518',1798888481308,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb401b7e745f97302517","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',39,'664145ceb4d2d7e745f9730251a',1798888481311,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb4cee7e745f97302519","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',40,'664145ceb515c7e745f9730251c',1798888481313,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb512d7e745f9730251b","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',41,'664145ceb6bb87e745f9730251e',1798888481319,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb6b5b7e745f9730251d","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',42,'664145ceb8dc97e745f97302520',1798888481328,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb8d577e745f9730251f","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',43,'664145ceb9b397e745f97302522',1798888481331,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceb9aef7e745f97302521","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',44,'664145ceba4247e745f97302524',1798888481334,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145ceba3f27e745f97302523","messageType":"message","authorParticipantId":"664145ce5270e7e745f973024c2"}',NULL);
INSERT INTO "yoke_events" VALUES('default',45,'664145cebdb807e745f97302526',1798888481348,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664145ce4e4457e745f973024bf","messageId":"664145cebdb0c7e745f97302525","messageType":"message","authorParticipantId":"664145ce550db7e745f973024c5"}',NULL);
INSERT INTO "yoke_events" VALUES('default',46,'664145cec6e1b7e745f97302527',1798888481386,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":0}','job.made');
INSERT INTO "yoke_events" VALUES('default',47,'664145cec7c507e745f97302528',1798888481389,'bad.job','portal','cron','c',0,'default',0,'{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}','bad.job');
INSERT INTO "yoke_events" VALUES('default',48,'664145ced2e777e745f9730252b',1798888481430,'trace.left','actor','failing','c',0,'default',1,'{"by":"failing"}','trace.left');
INSERT INTO "yoke_events" VALUES('default',49,'one',1798888481471,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":1}','job.made');
INSERT INTO "yoke_events" VALUES('default',50,'664145cedc6467e745f9730252c',1798888481474,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}','job.made');
INSERT INTO "yoke_events" VALUES('default',51,'664145cedd05d7e745f9730252d',1798888481476,'job.made',NULL,NULL,NULL,-1,'default',0,'{"n":3}','job.made');
INSERT INTO "yoke_events" VALUES('default',52,'664145ceed4b07e745f97302530',1798888481543,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":4}','job.made');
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
INSERT INTO "yoke_external_ids" VALUES('acme','664145cd639847e745f9730244e','m1','664145cd7878c7e745f97302451','post','664145cd8be9e7e745f97302458');
INSERT INTO "yoke_external_ids" VALUES('default','664145ce4e4457e745f973024bf','m1','664145ce5270e7e745f973024c2','post','664145ce59b4a7e745f973024c9');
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
INSERT INTO "yoke_heads" VALUES('acme',71156335785903,70,52,1,'40b7601e37afc20298ac8ef9f6d7c890b4dfffe29721334b7046d960b651a4c4f824ef530544005f64095fb6207e59f9c2b456d7c91951154373a0a37b0274105a0f6ddfbc07aa8dcfbb9bffcde5702debcda3bf9780789ee55fffc9edc69e255637206085d5bf0b32db854fbefd6753f4bd693384adbd353a661974466fb95b58a61f278dbcee109655939cbe6310371444d542f5cda5b2c7c058a3e7d10e78295d06b1b3a688e9723b6c79353784aac7f27dcf8663d4f98fb19a27fcff3fc76d99169dc441b1f4a68b60d334904b82f9e967983ec32e811e623cd0c8fbe4129cae3023d3483324dd23914f326e9991b57fa1d50e813408c0c07e85b7da142d30af70a6f2e4a6c785f480fb2fc949d0ce25fcafcbe11df97615bbdfd0c77059');
INSERT INTO "yoke_heads" VALUES('default',265960902556737,70,52,1,'f1e3d91efc412310fffe2cfd70d1d987bd0b41ab074db0570db93490332d06b3ed5bc961471fcab61f73df859be6317d3775d732afcde9f3c437af85756a27cad0710e4a8546eec59ed2e41ed78528afb7c2d9858fd7bed0dbbdf8a4b7a3971d456817ac50eb46ce2b7af14bf3a2c783f173eab5326b22d9e41d5d11fab30cbbcb057269add3803fffc7b95c3b816b6f988484290f11a00b0f798c73ac142089ce917d43cb8ba075e00c53e5839bf5f8d14724a740bf61526c6123588da5617d20ed40da44997dc0f345765536b7bbadb5e9564fa903c655a1363e5aeba92daa1a304ebd3c19297076e9796f91017bbd60ef46b6e29bdc487b520c2f7a49cdae876113b00e9f7853d4f11a08fb75f2785ffdaf534134680fdc8f0711ea00501f');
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
INSERT INTO "yoke_instances" VALUES('acme','recorder',61,'Recorder','active',NULL,1798888480627312,'[{"type":"task.*","where":{},"includeOwn":false}]','{"mode":"all"}','{"done":[0]}');
INSERT INTO "yoke_instances" VALUES('acme','failing',63,'Failing','active',NULL,1798888480674895,'[{"type":"bad.job","where":{},"includeOwn":false}]','{}','{}');
INSERT INTO "yoke_instances" VALUES('default','recorder',61,'Recorder','active',NULL,1798888481368796,'[{"type":"task.*","where":{},"includeOwn":false}]','{"mode":"all"}','{"done":[0]}');
INSERT INTO "yoke_instances" VALUES('default','failing',63,'Failing','active',NULL,1798888481374279,'[{"type":"bad.job","where":{},"includeOwn":false}]','{}','{}');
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
INSERT INTO "yoke_marks" VALUES('acme','664145cd7878c7e745f97302451',1798888480268119,18,'664145cd639847e745f9730244e',59,1798888480565858);
INSERT INTO "yoke_marks" VALUES('default','664145ce5270e7e745f973024c2',1798888481013454,18,'664145ce4e4457e745f973024bf',59,1798888481340957);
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
INSERT INTO "yoke_messages" VALUES('acme','664145cd8be9e7e745f97302458',11,'664145cd639847e745f9730244e','',1798888480092396,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cd8be9e7e745f97302458","chatId":"664145cd639847e745f9730244e","turnId":"664145cd8be9e7e745f97302458","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T11:14:40.092396Z","createdAt":"2027-01-02T11:14:40.092396Z","updatedAt":"2027-01-02T11:14:40.092396Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cd9ad677e745f9730245a',12,'664145cd639847e745f9730244e','+',1798888480124868,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cd9ad677e745f9730245a","chatId":"664145cd639847e745f9730244e","turnId":"664145cd9ad677e745f9730245a","personaId":"664145cd74f577e745f97302450","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T11:14:40.124868Z","createdAt":"2027-01-02T11:14:40.124868Z","updatedAt":"2027-01-02T11:14:40.124868Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cda24fc7e745f9730245d',14,'664145cd639847e745f9730244e','+',1798888480176471,'664145cd829297e745f97302454',NULL,NULL,NULL,NULL,'{"id":"664145cda24fc7e745f9730245d","chatId":"664145cd639847e745f9730244e","turnId":"664145cda24fc7e745f9730245d","personaId":"664145cd825387e745f97302453","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T11:14:40.176471Z","createdAt":"2027-01-02T11:14:40.176471Z","updatedAt":"2027-01-02T11:14:40.176471Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cda910f7e745f97302460',16,'664145cd639847e745f9730244e','+',1798888480204225,'664145cd829297e745f97302454',NULL,NULL,NULL,NULL,'{"id":"664145cda910f7e745f97302460","chatId":"664145cd639847e745f9730244e","turnId":"664145cda910f7e745f97302460","personaId":"664145cd825387e745f97302453","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:14:40.204225Z","createdAt":"2027-01-02T11:14:40.204225Z","updatedAt":"2027-01-02T11:14:40.224374Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdb894f7e745f97302464',18,'664145cd639847e745f9730244e','',1798888480268119,'664145cd829297e745f97302454',NULL,'side',NULL,NULL,'{"id":"664145cdb894f7e745f97302464","chatId":"664145cd639847e745f9730244e","turnId":"664145cdb894f7e745f97302464","personaId":"664145cd825387e745f97302453","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T11:14:40.268119Z","createdAt":"2027-01-02T11:14:40.268119Z","updatedAt":"2027-01-02T11:14:40.268119Z","branchId":"side"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdbb1f17e745f97302467',20,'664145cd639847e745f9730244e','',1798888480289243,'664145cd829297e745f97302454',NULL,NULL,NULL,NULL,'{"id":"664145cdbb1f17e745f97302467","chatId":"664145cd639847e745f9730244e","turnId":"664145cdbb1f17e745f97302467","personaId":"664145cd825387e745f97302453","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:14:40.289243Z","createdAt":"2027-01-02T11:14:40.289243Z","updatedAt":"2027-01-02T11:14:40.300250Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdcb8fb7e745f9730246b',22,'664145cd639847e745f9730244e','@664145cd84aaf7e745f97302457',1798888480349932,'664145cd84aaf7e745f97302457','664145cdc25577e745f9730246a',NULL,NULL,'664145cd84aaf7e745f97302457','{"id":"664145cdcb8fb7e745f9730246b","turnId":"664145cdc25577e745f9730246a","personaId":"664145cd8463a7e745f97302456","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T11:14:40.349932Z","createdAt":"2027-01-02T11:14:40.349932Z","updatedAt":"2027-01-02T11:14:40.349932Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdcd4f57e745f9730246c',23,'664145cd639847e745f9730244e','@664145cd84aaf7e745f97302457',1798888480363741,'664145cd84aaf7e745f97302457','664145cdc25577e745f9730246a',NULL,NULL,NULL,'{"id":"664145cdcd4f57e745f9730246c","turnId":"664145cdc25577e745f9730246a","personaId":"664145cd8463a7e745f97302456","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T11:14:40.363741Z","createdAt":"2027-01-02T11:14:40.363741Z","updatedAt":"2027-01-02T11:14:40.363741Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdd186a7e745f9730246d',24,'664145cd639847e745f9730244e','@664145cd84aaf7e745f97302457',1798888480381012,'664145cd84aaf7e745f97302457','664145cdc25577e745f9730246a',NULL,NULL,NULL,'{"id":"664145cdd186a7e745f9730246d","turnId":"664145cdc25577e745f9730246a","personaId":"664145cd8463a7e745f97302456","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T11:14:40.381012Z","createdAt":"2027-01-02T11:14:40.381012Z","updatedAt":"2027-01-02T11:14:40.381012Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdd43c77e745f9730246e',25,'664145cd639847e745f9730244e','',1798888480392112,'664145cd84aaf7e745f97302457','664145cdc25577e745f9730246a',NULL,NULL,NULL,'{"id":"664145cdd43c77e745f9730246e","chatId":"664145cd639847e745f9730244e","turnId":"664145cdc25577e745f9730246a","personaId":"664145cd8463a7e745f97302456","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T11:14:40.392112Z","createdAt":"2027-01-02T11:14:40.392112Z","updatedAt":"2027-01-02T11:14:40.392112Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdd72067e745f97302470',26,'664145cd639847e745f9730244e','',1798888480403960,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdd72067e745f97302470","chatId":"664145cd639847e745f9730244e","turnId":"664145cdd72067e745f97302470","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T11:14:40.403960Z","createdAt":"2027-01-02T11:14:40.403960Z","updatedAt":"2027-01-02T11:14:40.403960Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdd925d7e745f97302472',27,'664145cd639847e745f9730244e','',1798888480412235,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdd925d7e745f97302472","chatId":"664145cd639847e745f9730244e","turnId":"664145cdd925d7e745f97302472","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T11:14:40.412235Z","createdAt":"2027-01-02T11:14:40.412235Z","updatedAt":"2027-01-02T11:14:40.412235Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdda77b7e745f97302474',28,'664145cd639847e745f9730244e','',1798888480417600,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdda77b7e745f97302474","chatId":"664145cd639847e745f9730244e","turnId":"664145cdda77b7e745f97302474","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T11:14:40.417600Z","createdAt":"2027-01-02T11:14:40.417600Z","updatedAt":"2027-01-02T11:14:40.417600Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cddd4a57e745f97302476',29,'664145cd639847e745f9730244e','',1798888480429201,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cddd4a57e745f97302476","chatId":"664145cd639847e745f9730244e","turnId":"664145cddd4a57e745f97302476","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T11:14:40.429201Z","createdAt":"2027-01-02T11:14:40.429201Z","updatedAt":"2027-01-02T11:14:40.429201Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cddfd7c7e745f97302478',30,'664145cd639847e745f9730244e','',1798888480439658,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cddfd7c7e745f97302478","chatId":"664145cd639847e745f9730244e","turnId":"664145cddfd7c7e745f97302478","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T11:14:40.439658Z","createdAt":"2027-01-02T11:14:40.439658Z","updatedAt":"2027-01-02T11:14:40.439658Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cde01dd7e745f9730247a',31,'664145cd639847e745f9730244e','',1798888480440787,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cde01dd7e745f9730247a","chatId":"664145cd639847e745f9730244e","turnId":"664145cde01dd7e745f9730247a","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T11:14:40.440787Z","createdAt":"2027-01-02T11:14:40.440787Z","updatedAt":"2027-01-02T11:14:40.440787Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cde0e707e745f9730247c',32,'664145cd639847e745f9730244e','',1798888480444006,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cde0e707e745f9730247c","chatId":"664145cd639847e745f9730244e","turnId":"664145cde0e707e745f9730247c","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T11:14:40.444006Z","createdAt":"2027-01-02T11:14:40.444006Z","updatedAt":"2027-01-02T11:14:40.444006Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cde1d107e745f9730247e',33,'664145cd639847e745f9730244e','',1798888480447750,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cde1d107e745f9730247e","chatId":"664145cd639847e745f9730244e","turnId":"664145cde1d107e745f9730247e","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T11:14:40.447750Z","createdAt":"2027-01-02T11:14:40.447750Z","updatedAt":"2027-01-02T11:14:40.447750Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cde26b57e745f97302480',34,'664145cd639847e745f9730244e','',1798888480450219,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cde26b57e745f97302480","chatId":"664145cd639847e745f9730244e","turnId":"664145cde26b57e745f97302480","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T11:14:40.450219Z","createdAt":"2027-01-02T11:14:40.450219Z","updatedAt":"2027-01-02T11:14:40.450219Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cde430f7e745f97302482',35,'664145cd639847e745f9730244e','',1798888480457473,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cde430f7e745f97302482","chatId":"664145cd639847e745f9730244e","turnId":"664145cde430f7e745f97302482","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T11:14:40.457473Z","createdAt":"2027-01-02T11:14:40.457473Z","updatedAt":"2027-01-02T11:14:40.457473Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cde62ec7e745f97302484',36,'664145cd639847e745f9730244e','',1798888480465629,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cde62ec7e745f97302484","chatId":"664145cd639847e745f9730244e","turnId":"664145cde62ec7e745f97302484","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T11:14:40.465629Z","createdAt":"2027-01-02T11:14:40.465629Z","updatedAt":"2027-01-02T11:14:40.465629Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cde729a7e745f97302486',37,'664145cd639847e745f9730244e','',1798888480469644,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cde729a7e745f97302486","chatId":"664145cd639847e745f9730244e","turnId":"664145cde729a7e745f97302486","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T11:14:40.469644Z","createdAt":"2027-01-02T11:14:40.469644Z","updatedAt":"2027-01-02T11:14:40.469644Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cde7aea7e745f97302488',38,'664145cd639847e745f9730244e','',1798888480471774,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cde7aea7e745f97302488","chatId":"664145cd639847e745f9730244e","turnId":"664145cde7aea7e745f97302488","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T11:14:40.471774Z","createdAt":"2027-01-02T11:14:40.471774Z","updatedAt":"2027-01-02T11:14:40.471774Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cde86547e745f9730248a',39,'664145cd639847e745f9730244e','',1798888480474696,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cde86547e745f9730248a","chatId":"664145cd639847e745f9730244e","turnId":"664145cde86547e745f9730248a","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T11:14:40.474696Z","createdAt":"2027-01-02T11:14:40.474696Z","updatedAt":"2027-01-02T11:14:40.474696Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cde9a9b7e745f9730248c',40,'664145cd639847e745f9730244e','',1798888480479875,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cde9a9b7e745f9730248c","chatId":"664145cd639847e745f9730244e","turnId":"664145cde9a9b7e745f9730248c","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T11:14:40.479875Z","createdAt":"2027-01-02T11:14:40.479875Z","updatedAt":"2027-01-02T11:14:40.479875Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdea3e37e745f9730248e',41,'664145cd639847e745f9730244e','',1798888480482261,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdea3e37e745f9730248e","chatId":"664145cd639847e745f9730244e","turnId":"664145cdea3e37e745f9730248e","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T11:14:40.482261Z","createdAt":"2027-01-02T11:14:40.482261Z","updatedAt":"2027-01-02T11:14:40.482261Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cded0e17e745f97302490',42,'664145cd639847e745f9730244e','',1798888480493775,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cded0e17e745f97302490","chatId":"664145cd639847e745f9730244e","turnId":"664145cded0e17e745f97302490","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T11:14:40.493775Z","createdAt":"2027-01-02T11:14:40.493775Z","updatedAt":"2027-01-02T11:14:40.493775Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdee9467e745f97302492',43,'664145cd639847e745f9730244e','',1798888480500023,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdee9467e745f97302492","chatId":"664145cd639847e745f9730244e","turnId":"664145cdee9467e745f97302492","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T11:14:40.500023Z","createdAt":"2027-01-02T11:14:40.500023Z","updatedAt":"2027-01-02T11:14:40.500023Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdef4e87e745f97302494',44,'664145cd639847e745f9730244e','',1798888480503006,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdef4e87e745f97302494","chatId":"664145cd639847e745f9730244e","turnId":"664145cdef4e87e745f97302494","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T11:14:40.503006Z","createdAt":"2027-01-02T11:14:40.503006Z","updatedAt":"2027-01-02T11:14:40.503006Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf1edc7e745f97302496',45,'664145cd639847e745f9730244e','',1798888480513740,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf1edc7e745f97302496","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf1edc7e745f97302496","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T11:14:40.513740Z","createdAt":"2027-01-02T11:14:40.513740Z","updatedAt":"2027-01-02T11:14:40.513740Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf33807e745f97302498',46,'664145cd639847e745f9730244e','',1798888480519026,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf33807e745f97302498","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf33807e745f97302498","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T11:14:40.519026Z","createdAt":"2027-01-02T11:14:40.519026Z","updatedAt":"2027-01-02T11:14:40.519026Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf44c67e745f9730249a',47,'664145cd639847e745f9730244e','',1798888480523449,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf44c67e745f9730249a","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf44c67e745f9730249a","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T11:14:40.523449Z","createdAt":"2027-01-02T11:14:40.523449Z","updatedAt":"2027-01-02T11:14:40.523449Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf493d7e745f9730249c',48,'664145cd639847e745f9730244e','',1798888480524595,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf493d7e745f9730249c","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf493d7e745f9730249c","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T11:14:40.524595Z","createdAt":"2027-01-02T11:14:40.524595Z","updatedAt":"2027-01-02T11:14:40.524595Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf4cc67e745f9730249e',49,'664145cd639847e745f9730244e','',1798888480525501,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf4cc67e745f9730249e","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf4cc67e745f9730249e","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T11:14:40.525501Z","createdAt":"2027-01-02T11:14:40.525501Z","updatedAt":"2027-01-02T11:14:40.525501Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf51937e745f973024a0',50,'664145cd639847e745f9730244e','',1798888480526727,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf51937e745f973024a0","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf51937e745f973024a0","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T11:14:40.526727Z","createdAt":"2027-01-02T11:14:40.526727Z","updatedAt":"2027-01-02T11:14:40.526727Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf54ad7e745f973024a2',51,'664145cd639847e745f9730244e','',1798888480527524,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf54ad7e745f973024a2","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf54ad7e745f973024a2","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T11:14:40.527524Z","createdAt":"2027-01-02T11:14:40.527524Z","updatedAt":"2027-01-02T11:14:40.527524Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf59f67e745f973024a4',52,'664145cd639847e745f9730244e','',1798888480528877,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf59f67e745f973024a4","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf59f67e745f973024a4","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T11:14:40.528877Z","createdAt":"2027-01-02T11:14:40.528877Z","updatedAt":"2027-01-02T11:14:40.528877Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf602a7e745f973024a6',53,'664145cd639847e745f9730244e','',1798888480530465,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf602a7e745f973024a6","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf602a7e745f973024a6","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T11:14:40.530465Z","createdAt":"2027-01-02T11:14:40.530465Z","updatedAt":"2027-01-02T11:14:40.530465Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf66037e745f973024a8',54,'664145cd639847e745f9730244e','',1798888480531962,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf66037e745f973024a8","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf66037e745f973024a8","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T11:14:40.531962Z","createdAt":"2027-01-02T11:14:40.531962Z","updatedAt":"2027-01-02T11:14:40.531962Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf697f7e745f973024aa',55,'664145cd639847e745f9730244e','',1798888480532854,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf697f7e745f973024aa","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf697f7e745f973024aa","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T11:14:40.532854Z","createdAt":"2027-01-02T11:14:40.532854Z","updatedAt":"2027-01-02T11:14:40.532854Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf82647e745f973024ac',56,'664145cd639847e745f9730244e','',1798888480539224,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf82647e745f973024ac","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf82647e745f973024ac","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T11:14:40.539224Z","createdAt":"2027-01-02T11:14:40.539224Z","updatedAt":"2027-01-02T11:14:40.539224Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdf8b0d7e745f973024ae',57,'664145cd639847e745f9730244e','',1798888480541443,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdf8b0d7e745f973024ae","chatId":"664145cd639847e745f9730244e","turnId":"664145cdf8b0d7e745f973024ae","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T11:14:40.541443Z","createdAt":"2027-01-02T11:14:40.541443Z","updatedAt":"2027-01-02T11:14:40.541443Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdfb36e7e745f973024b0',58,'664145cd639847e745f9730244e','',1798888480551774,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdfb36e7e745f973024b0","chatId":"664145cd639847e745f9730244e","turnId":"664145cdfb36e7e745f973024b0","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T11:14:40.551774Z","createdAt":"2027-01-02T11:14:40.551774Z","updatedAt":"2027-01-02T11:14:40.551774Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145cdfc60d7e745f973024b2',59,'664145cd639847e745f9730244e','',1798888480556544,'664145cd7878c7e745f97302451',NULL,NULL,NULL,NULL,'{"id":"664145cdfc60d7e745f973024b2","chatId":"664145cd639847e745f9730244e","turnId":"664145cdfc60d7e745f973024b2","personaId":"664145cd74f577e745f97302450","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T11:14:40.556544Z","createdAt":"2027-01-02T11:14:40.556544Z","updatedAt":"2027-01-02T11:14:40.556544Z"}');
INSERT INTO "yoke_messages" VALUES('acme','664145ce07d6c7e745f973024b4',60,'664145cd639847e745f9730244e','',1577836800000000,'664145cd829297e745f97302454',NULL,NULL,60,NULL,'{"id":"664145ce07d6c7e745f973024b4","chatId":"664145cd639847e745f9730244e","turnId":"664145ce07d6c7e745f973024b4","personaId":"664145cd825387e745f97302453","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T11:14:40.592606Z","updatedAt":"2027-01-02T11:14:40.592606Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce59b4a7e745f973024c9',11,'664145ce4e4457e745f973024bf','',1798888480938547,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce59b4a7e745f973024c9","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce59b4a7e745f973024c9","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T11:14:40.938547Z","createdAt":"2027-01-02T11:14:40.938547Z","updatedAt":"2027-01-02T11:14:40.938547Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce5d10a7e745f973024cb',12,'664145ce4e4457e745f973024bf','+',1798888480952167,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce5d10a7e745f973024cb","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce5d10a7e745f973024cb","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T11:14:40.952167Z","createdAt":"2027-01-02T11:14:40.952167Z","updatedAt":"2027-01-02T11:14:40.952167Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce61cac7e745f973024ce',14,'664145ce4e4457e745f973024bf','+',1798888480966077,'664145ce550db7e745f973024c5',NULL,NULL,NULL,NULL,'{"id":"664145ce61cac7e745f973024ce","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce61cac7e745f973024ce","personaId":"664145ce546657e745f973024c4","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T11:14:40.966077Z","createdAt":"2027-01-02T11:14:40.966077Z","updatedAt":"2027-01-02T11:14:40.966077Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce64c187e745f973024d1',16,'664145ce4e4457e745f973024bf','+',1798888480981489,'664145ce550db7e745f973024c5',NULL,NULL,NULL,NULL,'{"id":"664145ce64c187e745f973024d1","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce64c187e745f973024d1","personaId":"664145ce546657e745f973024c4","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:14:40.981489Z","createdAt":"2027-01-02T11:14:40.981489Z","updatedAt":"2027-01-02T11:14:41.001513Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce6bfbb7e745f973024d5',18,'664145ce4e4457e745f973024bf','',1798888481013454,'664145ce550db7e745f973024c5',NULL,'side',NULL,NULL,'{"id":"664145ce6bfbb7e745f973024d5","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce6bfbb7e745f973024d5","personaId":"664145ce546657e745f973024c4","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T11:14:41.013454Z","createdAt":"2027-01-02T11:14:41.013454Z","updatedAt":"2027-01-02T11:14:41.013454Z","branchId":"side"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce6dd677e745f973024d8',20,'664145ce4e4457e745f973024bf','',1798888481021271,'664145ce550db7e745f973024c5',NULL,NULL,NULL,NULL,'{"id":"664145ce6dd677e745f973024d8","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce6dd677e745f973024d8","personaId":"664145ce546657e745f973024c4","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:14:41.021271Z","createdAt":"2027-01-02T11:14:41.021271Z","updatedAt":"2027-01-02T11:14:41.039060Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce77ea37e745f973024dc',22,'664145ce4e4457e745f973024bf','@664145ce578d17e745f973024c8',1798888481062326,'664145ce578d17e745f973024c8','664145ce74f917e745f973024db',NULL,NULL,'664145ce578d17e745f973024c8','{"id":"664145ce77ea37e745f973024dc","turnId":"664145ce74f917e745f973024db","personaId":"664145ce577fb7e745f973024c7","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T11:14:41.062326Z","createdAt":"2027-01-02T11:14:41.062326Z","updatedAt":"2027-01-02T11:14:41.062326Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce7a4f37e745f973024dd',23,'664145ce4e4457e745f973024bf','@664145ce578d17e745f973024c8',1798888481072349,'664145ce578d17e745f973024c8','664145ce74f917e745f973024db',NULL,NULL,NULL,'{"id":"664145ce7a4f37e745f973024dd","turnId":"664145ce74f917e745f973024db","personaId":"664145ce577fb7e745f973024c7","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T11:14:41.072349Z","createdAt":"2027-01-02T11:14:41.072349Z","updatedAt":"2027-01-02T11:14:41.072349Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce7dce57e745f973024de',24,'664145ce4e4457e745f973024bf','@664145ce578d17e745f973024c8',1798888481086667,'664145ce578d17e745f973024c8','664145ce74f917e745f973024db',NULL,NULL,NULL,'{"id":"664145ce7dce57e745f973024de","turnId":"664145ce74f917e745f973024db","personaId":"664145ce577fb7e745f973024c7","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T11:14:41.086667Z","createdAt":"2027-01-02T11:14:41.086667Z","updatedAt":"2027-01-02T11:14:41.086667Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce8040e7e745f973024df',25,'664145ce4e4457e745f973024bf','',1798888481096694,'664145ce578d17e745f973024c8','664145ce74f917e745f973024db',NULL,NULL,NULL,'{"id":"664145ce8040e7e745f973024df","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce74f917e745f973024db","personaId":"664145ce577fb7e745f973024c7","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T11:14:41.096694Z","createdAt":"2027-01-02T11:14:41.096694Z","updatedAt":"2027-01-02T11:14:41.096694Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce845457e745f973024e1',26,'664145ce4e4457e745f973024bf','',1798888481113395,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce845457e745f973024e1","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce845457e745f973024e1","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T11:14:41.113395Z","createdAt":"2027-01-02T11:14:41.113395Z","updatedAt":"2027-01-02T11:14:41.113395Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce8662e7e745f973024e3',27,'664145ce4e4457e745f973024bf','',1798888481121823,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce8662e7e745f973024e3","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce8662e7e745f973024e3","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T11:14:41.121823Z","createdAt":"2027-01-02T11:14:41.121823Z","updatedAt":"2027-01-02T11:14:41.121823Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce86f407e745f973024e5',28,'664145ce4e4457e745f973024bf','',1798888481124149,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce86f407e745f973024e5","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce86f407e745f973024e5","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T11:14:41.124149Z","createdAt":"2027-01-02T11:14:41.124149Z","updatedAt":"2027-01-02T11:14:41.124149Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce89eda7e745f973024e7',29,'664145ce4e4457e745f973024bf','',1798888481136329,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce89eda7e745f973024e7","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce89eda7e745f973024e7","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T11:14:41.136329Z","createdAt":"2027-01-02T11:14:41.136329Z","updatedAt":"2027-01-02T11:14:41.136329Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce8b34c7e745f973024e9',30,'664145ce4e4457e745f973024bf','',1798888481141567,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce8b34c7e745f973024e9","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce8b34c7e745f973024e9","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T11:14:41.141567Z","createdAt":"2027-01-02T11:14:41.141567Z","updatedAt":"2027-01-02T11:14:41.141567Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce8e1e47e745f973024eb',31,'664145ce4e4457e745f973024bf','',1798888481153492,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce8e1e47e745f973024eb","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce8e1e47e745f973024eb","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T11:14:41.153492Z","createdAt":"2027-01-02T11:14:41.153492Z","updatedAt":"2027-01-02T11:14:41.153492Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce8f47c7e745f973024ed',32,'664145ce4e4457e745f973024bf','',1798888481158254,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce8f47c7e745f973024ed","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce8f47c7e745f973024ed","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T11:14:41.158254Z","createdAt":"2027-01-02T11:14:41.158254Z","updatedAt":"2027-01-02T11:14:41.158254Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce921dc7e745f973024ef',33,'664145ce4e4457e745f973024bf','',1798888481169865,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce921dc7e745f973024ef","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce921dc7e745f973024ef","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T11:14:41.169865Z","createdAt":"2027-01-02T11:14:41.169865Z","updatedAt":"2027-01-02T11:14:41.169865Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce92caa7e745f973024f1',34,'664145ce4e4457e745f973024bf','',1798888481172623,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce92caa7e745f973024f1","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce92caa7e745f973024f1","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T11:14:41.172623Z","createdAt":"2027-01-02T11:14:41.172623Z","updatedAt":"2027-01-02T11:14:41.172623Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce936ec7e745f973024f3',35,'664145ce4e4457e745f973024bf','',1798888481175264,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce936ec7e745f973024f3","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce936ec7e745f973024f3","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T11:14:41.175264Z","createdAt":"2027-01-02T11:14:41.175264Z","updatedAt":"2027-01-02T11:14:41.175264Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce954a77e745f973024f5',36,'664145ce4e4457e745f973024bf','',1798888481182869,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce954a77e745f973024f5","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce954a77e745f973024f5","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T11:14:41.182869Z","createdAt":"2027-01-02T11:14:41.182869Z","updatedAt":"2027-01-02T11:14:41.182869Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce975cb7e745f973024f7',37,'664145ce4e4457e745f973024bf','',1798888481191354,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce975cb7e745f973024f7","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce975cb7e745f973024f7","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T11:14:41.191354Z","createdAt":"2027-01-02T11:14:41.191354Z","updatedAt":"2027-01-02T11:14:41.191354Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce988607e745f973024f9',38,'664145ce4e4457e745f973024bf','',1798888481196115,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce988607e745f973024f9","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce988607e745f973024f9","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T11:14:41.196115Z","createdAt":"2027-01-02T11:14:41.196115Z","updatedAt":"2027-01-02T11:14:41.196115Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce9adc77e745f973024fb',39,'664145ce4e4457e745f973024bf','',1798888481205687,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce9adc77e745f973024fb","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce9adc77e745f973024fb","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T11:14:41.205687Z","createdAt":"2027-01-02T11:14:41.205687Z","updatedAt":"2027-01-02T11:14:41.205687Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce9b6327e745f973024fd',40,'664145ce4e4457e745f973024bf','',1798888481207847,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce9b6327e745f973024fd","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce9b6327e745f973024fd","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T11:14:41.207847Z","createdAt":"2027-01-02T11:14:41.207847Z","updatedAt":"2027-01-02T11:14:41.207847Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce9df247e745f973024ff',41,'664145ce4e4457e745f973024bf','',1798888481218324,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce9df247e745f973024ff","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce9df247e745f973024ff","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T11:14:41.218324Z","createdAt":"2027-01-02T11:14:41.218324Z","updatedAt":"2027-01-02T11:14:41.218324Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ce9ee0c7e745f97302501',42,'664145ce4e4457e745f973024bf','',1798888481222143,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ce9ee0c7e745f97302501","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ce9ee0c7e745f97302501","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T11:14:41.222143Z","createdAt":"2027-01-02T11:14:41.222143Z","updatedAt":"2027-01-02T11:14:41.222143Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145cea26aa7e745f97302503',43,'664145ce4e4457e745f973024bf','',1798888481236632,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145cea26aa7e745f97302503","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cea26aa7e745f97302503","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T11:14:41.236632Z","createdAt":"2027-01-02T11:14:41.236632Z","updatedAt":"2027-01-02T11:14:41.236632Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145cea43897e745f97302505',44,'664145ce4e4457e745f973024bf','',1798888481244023,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145cea43897e745f97302505","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cea43897e745f97302505","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T11:14:41.244023Z","createdAt":"2027-01-02T11:14:41.244023Z","updatedAt":"2027-01-02T11:14:41.244023Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145cea72f27e745f97302507',45,'664145ce4e4457e745f973024bf','',1798888481256160,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145cea72f27e745f97302507","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cea72f27e745f97302507","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T11:14:41.256160Z","createdAt":"2027-01-02T11:14:41.256160Z","updatedAt":"2027-01-02T11:14:41.256160Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145cea89cc7e745f97302509',46,'664145ce4e4457e745f973024bf','',1798888481262012,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145cea89cc7e745f97302509","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cea89cc7e745f97302509","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T11:14:41.262012Z","createdAt":"2027-01-02T11:14:41.262012Z","updatedAt":"2027-01-02T11:14:41.262012Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceaa7317e745f9730250b',47,'664145ce4e4457e745f973024bf','',1798888481269537,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceaa7317e745f9730250b","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceaa7317e745f9730250b","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T11:14:41.269537Z","createdAt":"2027-01-02T11:14:41.269537Z","updatedAt":"2027-01-02T11:14:41.269537Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145cead15f7e745f9730250d',48,'664145ce4e4457e745f973024bf','',1798888481280334,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145cead15f7e745f9730250d","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cead15f7e745f9730250d","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T11:14:41.280334Z","createdAt":"2027-01-02T11:14:41.280334Z","updatedAt":"2027-01-02T11:14:41.280334Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceaef7a7e745f9730250f',49,'664145ce4e4457e745f973024bf','',1798888481288043,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceaef7a7e745f9730250f","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceaef7a7e745f9730250f","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T11:14:41.288043Z","createdAt":"2027-01-02T11:14:41.288043Z","updatedAt":"2027-01-02T11:14:41.288043Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceb03bf7e745f97302511',50,'664145ce4e4457e745f973024bf','',1798888481293233,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceb03bf7e745f97302511","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb03bf7e745f97302511","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T11:14:41.293233Z","createdAt":"2027-01-02T11:14:41.293233Z","updatedAt":"2027-01-02T11:14:41.293233Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceb14297e745f97302513',51,'664145ce4e4457e745f973024bf','',1798888481297434,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceb14297e745f97302513","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb14297e745f97302513","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T11:14:41.297434Z","createdAt":"2027-01-02T11:14:41.297434Z","updatedAt":"2027-01-02T11:14:41.297434Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceb30a67e745f97302515',52,'664145ce4e4457e745f973024bf','',1798888481304729,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceb30a67e745f97302515","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb30a67e745f97302515","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T11:14:41.304729Z","createdAt":"2027-01-02T11:14:41.304729Z","updatedAt":"2027-01-02T11:14:41.304729Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceb401b7e745f97302517',53,'664145ce4e4457e745f973024bf','',1798888481308686,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceb401b7e745f97302517","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb401b7e745f97302517","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T11:14:41.308686Z","createdAt":"2027-01-02T11:14:41.308686Z","updatedAt":"2027-01-02T11:14:41.308686Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceb4cee7e745f97302519',54,'664145ce4e4457e745f973024bf','',1798888481311970,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceb4cee7e745f97302519","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb4cee7e745f97302519","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T11:14:41.311970Z","createdAt":"2027-01-02T11:14:41.311970Z","updatedAt":"2027-01-02T11:14:41.311970Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceb512d7e745f9730251b',55,'664145ce4e4457e745f973024bf','',1798888481313059,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceb512d7e745f9730251b","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb512d7e745f9730251b","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T11:14:41.313059Z","createdAt":"2027-01-02T11:14:41.313059Z","updatedAt":"2027-01-02T11:14:41.313059Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceb6b5b7e745f9730251d',56,'664145ce4e4457e745f973024bf','',1798888481319753,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceb6b5b7e745f9730251d","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb6b5b7e745f9730251d","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T11:14:41.319753Z","createdAt":"2027-01-02T11:14:41.319753Z","updatedAt":"2027-01-02T11:14:41.319753Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceb8d577e745f9730251f',57,'664145ce4e4457e745f973024bf','',1798888481328452,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceb8d577e745f9730251f","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb8d577e745f9730251f","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T11:14:41.328452Z","createdAt":"2027-01-02T11:14:41.328452Z","updatedAt":"2027-01-02T11:14:41.328452Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceb9aef7e745f97302521',58,'664145ce4e4457e745f973024bf','',1798888481331937,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceb9aef7e745f97302521","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceb9aef7e745f97302521","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T11:14:41.331937Z","createdAt":"2027-01-02T11:14:41.331937Z","updatedAt":"2027-01-02T11:14:41.331937Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145ceba3f27e745f97302523',59,'664145ce4e4457e745f973024bf','',1798888481334248,'664145ce5270e7e745f973024c2',NULL,NULL,NULL,NULL,'{"id":"664145ceba3f27e745f97302523","chatId":"664145ce4e4457e745f973024bf","turnId":"664145ceba3f27e745f97302523","personaId":"664145ce5263b7e745f973024c1","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T11:14:41.334248Z","createdAt":"2027-01-02T11:14:41.334248Z","updatedAt":"2027-01-02T11:14:41.334248Z"}');
INSERT INTO "yoke_messages" VALUES('default','664145cebdb0c7e745f97302525',60,'664145ce4e4457e745f973024bf','',1577836800000000,'664145ce550db7e745f973024c5',NULL,NULL,60,NULL,'{"id":"664145cebdb0c7e745f97302525","chatId":"664145ce4e4457e745f973024bf","turnId":"664145cebdb0c7e745f97302525","personaId":"664145ce546657e745f973024c4","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T11:14:41.348210Z","updatedAt":"2027-01-02T11:14:41.348210Z"}');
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
INSERT INTO "yoke_participants" VALUES('acme','664145cd7878c7e745f97302451',4,'664145cd639847e745f9730244e','664145cd74f577e745f97302450','human',NULL,'{"id":"664145cd7878c7e745f97302451","createdAt":"2027-01-02T11:14:40.016256Z","updatedAt":"2027-01-02T11:14:40.016256Z","chatId":"664145cd639847e745f9730244e","personaId":"664145cd74f577e745f97302450"}');
INSERT INTO "yoke_participants" VALUES('acme','664145cd829297e745f97302454',7,'664145cd639847e745f9730244e','664145cd825387e745f97302453','human',1798888480612106,'{"id":"664145cd829297e745f97302454","createdAt":"2027-01-02T11:14:40.057634Z","updatedAt":"2027-01-02T11:14:40.612106Z","chatId":"664145cd639847e745f9730244e","personaId":"664145cd825387e745f97302453","leftAt":"2027-01-02T11:14:40.612106Z"}');
INSERT INTO "yoke_participants" VALUES('acme','664145cd84aaf7e745f97302457',10,'664145cd639847e745f9730244e','664145cd8463a7e745f97302456','agent',NULL,'{"id":"664145cd84aaf7e745f97302457","createdAt":"2027-01-02T11:14:40.066217Z","updatedAt":"2027-01-02T11:14:40.066217Z","chatId":"664145cd639847e745f9730244e","personaId":"664145cd8463a7e745f97302456"}');
INSERT INTO "yoke_participants" VALUES('default','664145ce5270e7e745f973024c2',4,'664145ce4e4457e745f973024bf','664145ce5263b7e745f973024c1','human',NULL,'{"id":"664145ce5270e7e745f973024c2","createdAt":"2027-01-02T11:14:40.909065Z","updatedAt":"2027-01-02T11:14:40.909065Z","chatId":"664145ce4e4457e745f973024bf","personaId":"664145ce5263b7e745f973024c1"}');
INSERT INTO "yoke_participants" VALUES('default','664145ce550db7e745f973024c5',7,'664145ce4e4457e745f973024bf','664145ce546657e745f973024c4','human',1798888481354604,'{"id":"664145ce550db7e745f973024c5","createdAt":"2027-01-02T11:14:40.919766Z","updatedAt":"2027-01-02T11:14:41.354604Z","chatId":"664145ce4e4457e745f973024bf","personaId":"664145ce546657e745f973024c4","leftAt":"2027-01-02T11:14:41.354604Z"}');
INSERT INTO "yoke_participants" VALUES('default','664145ce578d17e745f973024c8',10,'664145ce4e4457e745f973024bf','664145ce577fb7e745f973024c7','agent',NULL,'{"id":"664145ce578d17e745f973024c8","createdAt":"2027-01-02T11:14:40.929997Z","updatedAt":"2027-01-02T11:14:40.929997Z","chatId":"664145ce4e4457e745f973024bf","personaId":"664145ce577fb7e745f973024c7"}');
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
INSERT INTO "yoke_personas" VALUES('acme','664145cd74f577e745f97302450',3,'664145cd711227e745f9730244f','slack','U1','{"id":"664145cd74f577e745f97302450","createdAt":"2027-01-02T11:14:40.001868Z","updatedAt":"2027-01-02T11:14:40.001868Z","principalId":"664145cd711227e745f9730244f","platform":"slack","externalId":"U1","name":"Ada"}');
INSERT INTO "yoke_personas" VALUES('acme','664145cd825387e745f97302453',6,'664145cd815547e745f97302452','slack','U2','{"id":"664145cd825387e745f97302453","createdAt":"2027-01-02T11:14:40.056618Z","updatedAt":"2027-01-02T11:14:40.056618Z","principalId":"664145cd815547e745f97302452","platform":"slack","externalId":"U2","name":"Bob"}');
INSERT INTO "yoke_personas" VALUES('acme','664145cd8463a7e745f97302456',9,'664145cd8429a7e745f97302455','slack','B1','{"id":"664145cd8463a7e745f97302456","createdAt":"2027-01-02T11:14:40.065077Z","updatedAt":"2027-01-02T11:14:40.065077Z","principalId":"664145cd8429a7e745f97302455","platform":"slack","externalId":"B1","name":"Bot"}');
INSERT INTO "yoke_personas" VALUES('default','664145ce5263b7e745f973024c1',3,'664145ce5255d7e745f973024c0','slack','U1','{"id":"664145ce5263b7e745f973024c1","createdAt":"2027-01-02T11:14:40.908855Z","updatedAt":"2027-01-02T11:14:40.908855Z","principalId":"664145ce5255d7e745f973024c0","platform":"slack","externalId":"U1","name":"Ada"}');
INSERT INTO "yoke_personas" VALUES('default','664145ce546657e745f973024c4',6,'664145ce542677e745f973024c3','slack','U2','{"id":"664145ce546657e745f973024c4","createdAt":"2027-01-02T11:14:40.917088Z","updatedAt":"2027-01-02T11:14:40.917088Z","principalId":"664145ce542677e745f973024c3","platform":"slack","externalId":"U2","name":"Bob"}');
INSERT INTO "yoke_personas" VALUES('default','664145ce577fb7e745f973024c7',9,'664145ce577187e745f973024c6','slack','B1','{"id":"664145ce577fb7e745f973024c7","createdAt":"2027-01-02T11:14:40.929783Z","updatedAt":"2027-01-02T11:14:40.929783Z","principalId":"664145ce577187e745f973024c6","platform":"slack","externalId":"B1","name":"Bot"}');
CREATE TABLE yoke_principals (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_principals" VALUES('acme','664145cd711227e745f9730244f',2,'{"id":"664145cd711227e745f9730244f","createdAt":"2027-01-02T11:14:39.985940Z","updatedAt":"2027-01-02T11:14:39.985940Z","kind":"human","name":"Ada"}');
INSERT INTO "yoke_principals" VALUES('acme','664145cd815547e745f97302452',5,'{"id":"664145cd815547e745f97302452","createdAt":"2027-01-02T11:14:40.052545Z","updatedAt":"2027-01-02T11:14:40.052545Z","kind":"human","name":"Bob"}');
INSERT INTO "yoke_principals" VALUES('acme','664145cd8429a7e745f97302455',8,'{"id":"664145cd8429a7e745f97302455","createdAt":"2027-01-02T11:14:40.064147Z","updatedAt":"2027-01-02T11:14:40.064147Z","kind":"agent","name":"Bot"}');
INSERT INTO "yoke_principals" VALUES('default','664145ce5255d7e745f973024c0',2,'{"id":"664145ce5255d7e745f973024c0","createdAt":"2027-01-02T11:14:40.908624Z","updatedAt":"2027-01-02T11:14:40.908624Z","kind":"human","name":"Ada"}');
INSERT INTO "yoke_principals" VALUES('default','664145ce542677e745f973024c3',5,'{"id":"664145ce542677e745f973024c3","createdAt":"2027-01-02T11:14:40.916063Z","updatedAt":"2027-01-02T11:14:40.916063Z","kind":"human","name":"Bob"}');
INSERT INTO "yoke_principals" VALUES('default','664145ce577187e745f973024c6',8,'{"id":"664145ce577187e745f973024c6","createdAt":"2027-01-02T11:14:40.929549Z","updatedAt":"2027-01-02T11:14:40.929549Z","kind":"agent","name":"Bot"}');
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
INSERT INTO "yoke_reactions" VALUES('acme','664145cd8be9e7e745f97302458','664145cd829297e745f97302454','+1',1798888480176471,'664145cda24fc7e745f9730245d');
INSERT INTO "yoke_reactions" VALUES('acme','664145cd8be9e7e745f97302458','664145cd829297e745f97302454','eyes',1798888480224374,NULL);
INSERT INTO "yoke_reactions" VALUES('default','664145ce59b4a7e745f973024c9','664145ce550db7e745f973024c5','+1',1798888480966077,'664145ce61cac7e745f973024ce');
INSERT INTO "yoke_reactions" VALUES('default','664145ce59b4a7e745f973024c9','664145ce550db7e745f973024c5','eyes',1798888481001513,NULL);
CREATE TABLE yoke_receipts (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    call TEXT NOT NULL, 
    result TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, seq, call)
)
 WITHOUT ROWID;
INSERT INTO "yoke_receipts" VALUES('acme','failing',47,'b1ce8565aedc4554a48dfe43fe3f19ae:0','{"seq":48,"id":"664145ce2f1997e745f973024ba"}');
INSERT INTO "yoke_receipts" VALUES('default','failing',47,'b1ce8565aedc4554a48dfe43fe3f19ae:0','{"seq":48,"id":"664145ced2e777e745f9730252b"}');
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
INSERT INTO "yoke_relations" VALUES('acme','664145cd9adee7e745f9730245b',13,'664145cd639847e745f9730244e','edit','664145cd9ad677e745f9730245a','664145cd8be9e7e745f97302458',1798888480124868,12,1798888480124868);
INSERT INTO "yoke_relations" VALUES('acme','664145cda25897e745f9730245e',15,'664145cd639847e745f9730244e','reaction','664145cda24fc7e745f9730245d','664145cd8be9e7e745f97302458',1798888480176471,14,1798888480176471);
INSERT INTO "yoke_relations" VALUES('acme','664145cdb89f87e745f97302465',19,'664145cd639847e745f9730244e','reply','664145cdb894f7e745f97302464','664145cd8be9e7e745f97302458',1798888480268119,18,1798888480268119);
INSERT INTO "yoke_relations" VALUES('default','664145ce5d1837e745f973024cc',13,'664145ce4e4457e745f973024bf','edit','664145ce5d10a7e745f973024cb','664145ce59b4a7e745f973024c9',1798888480952167,12,1798888480952167);
INSERT INTO "yoke_relations" VALUES('default','664145ce61d1d7e745f973024cf',15,'664145ce4e4457e745f973024bf','reaction','664145ce61cac7e745f973024ce','664145ce59b4a7e745f973024c9',1798888480966077,14,1798888480966077);
INSERT INTO "yoke_relations" VALUES('default','664145ce6c01d7e745f973024d6',19,'664145ce4e4457e745f973024bf','reply','664145ce6bfbb7e745f973024d5','664145ce59b4a7e745f973024c9',1798888481013454,18,1798888481013454);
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
INSERT INTO "yoke_runs" VALUES('acme','664145cd639847e745f9730244e',1798888480403960,26,'664145cd7878c7e745f97302451',1798888480541443,57);
INSERT INTO "yoke_runs" VALUES('default','664145ce4e4457e745f973024bf',1798888481113395,26,'664145ce5270e7e745f973024c2',1798888481328452,57);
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
INSERT INTO "yoke_summaries" VALUES('acme','664145cd8be9e7e745f97302458','664145cd9ad677e745f9730245a',1,'{"+1":1}');
INSERT INTO "yoke_summaries" VALUES('default','664145ce59b4a7e745f973024c9','664145ce5d10a7e745f973024cb',1,'{"+1":1}');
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
INSERT INTO "yoke_turns" VALUES('acme','664145cdc25577e745f9730246a',21,'664145cd639847e745f9730244e',1798888480318903,'664145cd84aaf7e745f97302457','completed',1798888480318903,1798888480398821,1798888480334774,NULL,1,NULL);
INSERT INTO "yoke_turns" VALUES('acme','664145ceebbe07e745f9730252f',70,'664145cd639847e745f9730244e',1798888481536977,NULL,'open',1798888481536977,1798888481536977,1798888481536897,1798888481536897,0,'{"step":1}');
INSERT INTO "yoke_turns" VALUES('default','664145ce74f917e745f973024db',21,'664145ce4e4457e745f973024bf',1798888481050593,'664145ce578d17e745f973024c8','completed',1798888481050593,1798888481107182,1798888481050799,NULL,1,NULL);
INSERT INTO "yoke_turns" VALUES('default','664145cef05837e745f97302531',70,'664145ce4e4457e745f973024bf',1798888481555830,NULL,'open',1798888481555830,1798888481555830,1798888481555767,1798888481555767,0,'{"step":1}');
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
CREATE INDEX yoke_events_by_type ON yoke_events (tenant, rare_type, seq) WHERE rare_type IS NOT NULL;
CREATE INDEX yoke_instances_in_order ON yoke_instances (tenant, position);
CREATE INDEX yoke_instances_by_definition ON yoke_instances (tenant, definition, position);
CREATE INDEX yoke_subscriptions_by_match ON yoke_subscriptions (tenant, definition, "match", position);
CREATE INDEX yoke_subscriptions_retired ON yoke_subscriptions (tenant, definition, until, position) WHERE until IS NOT NULL;
CREATE INDEX yoke_groups_by_due ON yoke_groups (tenant, definition, due_at, instance_id, group_id) WHERE due_at IS NOT NULL;
COMMIT;
