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
INSERT INTO "yoke_activity" VALUES('acme','6641569e02aee18bc5abddf4cfa',1798892993786109,59,1798892993786109,0,'6641569e0628318bc5abddf4cfd',34,1798892993752692,26);
INSERT INTO "yoke_activity" VALUES('default','6641569e34f1018bc5abddf4d6b',1798892993921234,59,1798892993921234,0,'6641569e35cfd18bc5abddf4d6e',34,1798892993886668,26);
CREATE TABLE yoke_chats (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    platform TEXT NOT NULL, 
    external_id TEXT, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_chats" VALUES('acme','6641569e02aee18bc5abddf4cfa',1,'slack','C1','{"id":"6641569e02aee18bc5abddf4cfa","createdAt":"2027-01-02T12:29:53.653465Z","updatedAt":"2027-01-02T12:29:53.660252Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
INSERT INTO "yoke_chats" VALUES('default','6641569e34f1018bc5abddf4d6b',1,'slack','C1','{"id":"6641569e34f1018bc5abddf4d6b","createdAt":"2027-01-02T12:29:53.859332Z","updatedAt":"2027-01-02T12:29:53.860691Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
CREATE TABLE yoke_dead_letters (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    attempts BIGINT NOT NULL, 
    failed_at BIGINT NOT NULL, 
    error TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, seq)
);
INSERT INTO "yoke_dead_letters" VALUES('acme','failing',47,1,1798892993832042,'"RuntimeError: no\u0000 good\n\nRuntimeError: no\u0000 good"');
INSERT INTO "yoke_dead_letters" VALUES('default','failing',47,1,1798892993953829,'"RuntimeError: no\u0000 good\n\nRuntimeError: no\u0000 good"');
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
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',-1,51,1798892993842000,0,0,0,0,'[51,"6641569e30e6218bc5abddf4d68-51",1798892993842,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made",null]');
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',0,49,1798892993839000,0,0,0,0,'[49,"one",1798892993839,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made","one"]');
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',0,50,1798892993841000,0,0,0,0,NULL);
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',-1,51,1798892993962000,0,0,0,0,'[51,"6641569e4e02818bc5abddf4dd9-51",1798892993962,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made",null]');
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',0,49,1798892993959000,0,0,0,0,'[49,"one",1798892993959,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made","one"]');
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',0,50,1798892993961000,0,0,0,0,NULL);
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
    given_id TEXT, 
    PRIMARY KEY (tenant, seq)
)
 WITHOUT ROWID;
INSERT INTO "yoke_events" VALUES('acme',2,'6641569e0bd1918bc5abddf4d05-2',1798892993682,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e0abd718bc5abddf4d04","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',3,'6641569e0de0818bc5abddf4d08-3',1798892993696,'conversation.message.edited',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e0abd718bc5abddf4d04","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd","editId":"6641569e0d91218bc5abddf4d06"}','conversation.message.edited',NULL);
INSERT INTO "yoke_events" VALUES('acme',4,'6641569e0f44118bc5abddf4d0b-4',1798892993703,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e0abd718bc5abddf4d04","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00","emoji":"+1"}','conversation.message.reacted',NULL);
INSERT INTO "yoke_events" VALUES('acme',5,'6641569e12a2d18bc5abddf4d0e-5',1798892993718,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e0abd718bc5abddf4d04","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00","emoji":"eyes"}','conversation.message.reacted',NULL);
INSERT INTO "yoke_events" VALUES('acme',6,'6641569e13bb718bc5abddf4d0f-6',1798892993720,'conversation.message.unreacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e0abd718bc5abddf4d04","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00","emoji":"eyes"}','conversation.message.unreacted',NULL);
INSERT INTO "yoke_events" VALUES('acme',7,'6641569e15ff118bc5abddf4d12-7',1798892993732,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e15f4d18bc5abddf4d10","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00","branchId":"side"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',8,'6641569e170e418bc5abddf4d14-8',1798892993736,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1707b18bc5abddf4d13","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',9,'6641569e1761518bc5abddf4d15-9',1798892993737,'conversation.message.redacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1707b18bc5abddf4d13","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00"}','conversation.message.redacted',NULL);
INSERT INTO "yoke_events" VALUES('acme',10,'6641569e1a67e18bc5abddf4d1b-10',1798892993750,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1a63e18bc5abddf4d1a","messageType":"message","authorParticipantId":"6641569e083fd18bc5abddf4d03"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',11,'6641569e1aed418bc5abddf4d1d-11',1798892993752,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1ae7f18bc5abddf4d1c","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',12,'6641569e1b2e418bc5abddf4d1f-12',1798892993753,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1b2b318bc5abddf4d1e","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',13,'6641569e1b65b18bc5abddf4d21-13',1798892993754,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1b63118bc5abddf4d20","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',14,'6641569e1b9e018bc5abddf4d23-14',1798892993755,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1b9b518bc5abddf4d22","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',15,'6641569e1bdb018bc5abddf4d25-15',1798892993756,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1bd8618bc5abddf4d24","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',16,'6641569e1c0fb18bc5abddf4d27-16',1798892993757,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1c0d418bc5abddf4d26","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',17,'6641569e1c4d118bc5abddf4d29-17',1798892993758,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1c4a918bc5abddf4d28","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',18,'6641569e1c88718bc5abddf4d2b-18',1798892993759,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1c84e18bc5abddf4d2a","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',19,'6641569e1cc1c18bc5abddf4d2d-19',1798892993760,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1cbf218bc5abddf4d2c","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',20,'6641569e1cfaa18bc5abddf4d2f-20',1798892993761,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1cf8218bc5abddf4d2e","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',21,'6641569e1d38418bc5abddf4d31-21',1798892993762,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1d34818bc5abddf4d30","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',22,'6641569e1d6ef18bc5abddf4d33-22',1798892993763,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1d6c818bc5abddf4d32","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',23,'6641569e1daba18bc5abddf4d35-23',1798892993763,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1da7e18bc5abddf4d34","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',24,'6641569e1de2018bc5abddf4d37-24',1798892993764,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1ddfa18bc5abddf4d36","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',25,'6641569e1e1b818bc5abddf4d39-25',1798892993765,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1e18b18bc5abddf4d38","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',26,'6641569e1e6af18bc5abddf4d3b-26',1798892993767,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1e68818bc5abddf4d3a","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',27,'6641569e1ea2d18bc5abddf4d3d-27',1798892993767,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1ea0518bc5abddf4d3c","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',28,'6641569e1edcb18bc5abddf4d3f-28',1798892993768,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1ed9318bc5abddf4d3e","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',29,'6641569e1f12a18bc5abddf4d41-29',1798892993769,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1f0ed18bc5abddf4d40","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',30,'6641569e1f4b318bc5abddf4d43-30',1798892993770,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1f47d18bc5abddf4d42","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',31,'6641569e1f83818bc5abddf4d45-31',1798892993771,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1f81018bc5abddf4d44","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',32,'6641569e1fbf318bc5abddf4d47-32',1798892993772,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1fbcc18bc5abddf4d46","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',33,'6641569e1ffd318bc5abddf4d49-33',1798892993773,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e1ffab18bc5abddf4d48","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',34,'6641569e2037818bc5abddf4d4b-34',1798892993774,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2034f18bc5abddf4d4a","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',35,'6641569e206f718bc5abddf4d4d-35',1798892993775,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e206cf18bc5abddf4d4c","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',36,'6641569e20a7818bc5abddf4d4f-36',1798892993776,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e20a5018bc5abddf4d4e","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',37,'6641569e20dfe18bc5abddf4d51-37',1798892993777,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e20dd618bc5abddf4d50","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',38,'6641569e2118618bc5abddf4d53-38',1798892993778,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2115e18bc5abddf4d52","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',39,'6641569e2150618bc5abddf4d55-39',1798892993778,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e214de18bc5abddf4d54","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',40,'6641569e2189818bc5abddf4d57-40',1798892993779,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2186f18bc5abddf4d56","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',41,'6641569e21c5418bc5abddf4d59-41',1798892993780,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e21c2c18bc5abddf4d58","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',42,'6641569e2217618bc5abddf4d5b-42',1798892993782,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2214718bc5abddf4d5a","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',43,'6641569e22d3418bc5abddf4d5d-43',1798892993785,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e22cf418bc5abddf4d5c","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',44,'6641569e2313518bc5abddf4d5f-44',1798892993786,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2310818bc5abddf4d5e","messageType":"message","authorParticipantId":"6641569e0628318bc5abddf4cfd"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',45,'6641569e248c318bc5abddf4d61-45',1798892993790,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e02aee18bc5abddf4cfa","messageId":"6641569e2483f18bc5abddf4d60","messageType":"message","authorParticipantId":"6641569e07c6118bc5abddf4d00"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',46,'6641569e27cf318bc5abddf4d62-46',1798892993805,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":0}','job.made',NULL);
INSERT INTO "yoke_events" VALUES('acme',47,'6641569e2812918bc5abddf4d63-47',1798892993806,'bad.job','portal','cron','c',0,'default',0,'{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}','bad.job',NULL);
INSERT INTO "yoke_events" VALUES('acme',48,'6641569e2cd2518bc5abddf4d66-48',1798892993822,'trace.left','actor','failing','c',0,'default',1,'{"by":"failing"}','trace.left',NULL);
INSERT INTO "yoke_events" VALUES('acme',49,'one',1798892993839,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":1}','job.made','one');
INSERT INTO "yoke_events" VALUES('acme',50,'6641569e30a8618bc5abddf4d67-50',1798892993841,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}','job.made',NULL);
INSERT INTO "yoke_events" VALUES('acme',51,'6641569e30e6218bc5abddf4d68-51',1798892993842,'job.made',NULL,NULL,NULL,-1,'default',0,'{"n":3}','job.made',NULL);
INSERT INTO "yoke_events" VALUES('acme',52,'6641569e50ad718bc5abddf4dda-52',1798892993972,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":4}','job.made',NULL);
INSERT INTO "yoke_events" VALUES('default',2,'6641569e371a018bc5abddf4d76-2',1798892993867,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3712718bc5abddf4d75","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',3,'6641569e3798118bc5abddf4d79-3',1798892993869,'conversation.message.edited',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3712718bc5abddf4d75","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e","editId":"6641569e377ed18bc5abddf4d77"}','conversation.message.edited',NULL);
INSERT INTO "yoke_events" VALUES('default',4,'6641569e37fa718bc5abddf4d7c-4',1798892993871,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3712718bc5abddf4d75","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71","emoji":"+1"}','conversation.message.reacted',NULL);
INSERT INTO "yoke_events" VALUES('default',5,'6641569e385f418bc5abddf4d7f-5',1798892993873,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3712718bc5abddf4d75","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71","emoji":"eyes"}','conversation.message.reacted',NULL);
INSERT INTO "yoke_events" VALUES('default',6,'6641569e38eb318bc5abddf4d80-6',1798892993874,'conversation.message.unreacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3712718bc5abddf4d75","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71","emoji":"eyes"}','conversation.message.unreacted',NULL);
INSERT INTO "yoke_events" VALUES('default',7,'6641569e393f318bc5abddf4d83-7',1798892993876,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3939618bc5abddf4d81","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71","branchId":"side"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',8,'6641569e3981118bc5abddf4d85-8',1798892993877,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e397e518bc5abddf4d84","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',9,'6641569e39ca818bc5abddf4d86-9',1798892993878,'conversation.message.redacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e397e518bc5abddf4d84","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71"}','conversation.message.redacted',NULL);
INSERT INTO "yoke_events" VALUES('default',10,'6641569e3b2f618bc5abddf4d8c-10',1798892993884,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3b2c418bc5abddf4d8b","messageType":"message","authorParticipantId":"6641569e36a8d18bc5abddf4d74"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',11,'6641569e3ba0918bc5abddf4d8e-11',1798892993886,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3b9d618bc5abddf4d8d","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',12,'6641569e3bdb018bc5abddf4d90-12',1798892993887,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3bd8818bc5abddf4d8f","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',13,'6641569e3c20a18bc5abddf4d92-13',1798892993888,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3c1cc18bc5abddf4d91","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',14,'6641569e3c57818bc5abddf4d94-14',1798892993889,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3c55118bc5abddf4d93","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',15,'6641569e3c95d18bc5abddf4d96-15',1798892993890,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3c93518bc5abddf4d95","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',16,'6641569e3ccf518bc5abddf4d98-16',1798892993891,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3ccbb18bc5abddf4d97","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',17,'6641569e3d08a18bc5abddf4d9a-17',1798892993892,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3d06318bc5abddf4d99","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',18,'6641569e3d3ee18bc5abddf4d9c-18',1798892993893,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3d3c718bc5abddf4d9b","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',19,'6641569e3d77e18bc5abddf4d9e-19',1798892993894,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3d75818bc5abddf4d9d","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',20,'6641569e3daff18bc5abddf4da0-20',1798892993895,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3dad718bc5abddf4d9f","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',21,'6641569e3deeb18bc5abddf4da2-21',1798892993896,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3dec218bc5abddf4da1","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',22,'6641569e3e27318bc5abddf4da4-22',1798892993897,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3e24c18bc5abddf4da3","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',23,'6641569e3e60b18bc5abddf4da6-23',1798892993897,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3e5e318bc5abddf4da5","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',24,'6641569e3e9f118bc5abddf4da8-24',1798892993898,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3e9cb18bc5abddf4da7","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',25,'6641569e3ed6918bc5abddf4daa-25',1798892993899,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3ed4318bc5abddf4da9","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',26,'6641569e3f15318bc5abddf4dac-26',1798892993900,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3f12c18bc5abddf4dab","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',27,'6641569e3f4a618bc5abddf4dae-27',1798892993901,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3f48018bc5abddf4dad","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',28,'6641569e3f89218bc5abddf4db0-28',1798892993902,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3f86a18bc5abddf4daf","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',29,'6641569e3fcc718bc5abddf4db2-29',1798892993903,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e3fc9e18bc5abddf4db1","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',30,'6641569e401d318bc5abddf4db4-30',1798892993905,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e401ac18bc5abddf4db3","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',31,'6641569e405c218bc5abddf4db6-31',1798892993906,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4059418bc5abddf4db5","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',32,'6641569e409e818bc5abddf4db8-32',1798892993907,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e409bf18bc5abddf4db7","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',33,'6641569e40d7018bc5abddf4dba-33',1798892993908,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e40d4718bc5abddf4db9","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',34,'6641569e4118f18bc5abddf4dbc-34',1798892993909,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4116318bc5abddf4dbb","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',35,'6641569e41ea018bc5abddf4dbe-35',1798892993912,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e41e6f18bc5abddf4dbd","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',36,'6641569e4223418bc5abddf4dc0-36',1798892993913,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4220d18bc5abddf4dbf","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',37,'6641569e425eb18bc5abddf4dc2-37',1798892993914,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e425c318bc5abddf4dc1","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',38,'6641569e4299a18bc5abddf4dc4-38',1798892993915,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4297318bc5abddf4dc3","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',39,'6641569e42e0918bc5abddf4dc6-39',1798892993916,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e42de118bc5abddf4dc5","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',40,'6641569e431fa18bc5abddf4dc8-40',1798892993917,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e431d318bc5abddf4dc7","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',41,'6641569e4359218bc5abddf4dca-41',1798892993918,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4356c18bc5abddf4dc9","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',42,'6641569e4397f18bc5abddf4dcc-42',1798892993919,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e4395018bc5abddf4dcb","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',43,'6641569e43d4918bc5abddf4dce-43',1798892993920,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e43d2318bc5abddf4dcd","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',44,'6641569e4410118bc5abddf4dd0-44',1798892993921,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e440da18bc5abddf4dcf","messageType":"message","authorParticipantId":"6641569e35cfd18bc5abddf4d6e"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',45,'6641569e44bce18bc5abddf4dd2-45',1798892993923,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"6641569e34f1018bc5abddf4d6b","messageId":"6641569e44b8018bc5abddf4dd1","messageType":"message","authorParticipantId":"6641569e363ff18bc5abddf4d71"}',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',46,'6641569e46edb18bc5abddf4dd3-46',1798892993933,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":0}','job.made',NULL);
INSERT INTO "yoke_events" VALUES('default',47,'6641569e4737418bc5abddf4dd4-47',1798892993934,'bad.job','portal','cron','c',0,'default',0,'{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}','bad.job',NULL);
INSERT INTO "yoke_events" VALUES('default',48,'6641569e4965618bc5abddf4dd7-48',1798892993942,'trace.left','actor','failing','c',0,'default',1,'{"by":"failing"}','trace.left',NULL);
INSERT INTO "yoke_events" VALUES('default',49,'one',1798892993959,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":1}','job.made','one');
INSERT INTO "yoke_events" VALUES('default',50,'6641569e4dc6318bc5abddf4dd8-50',1798892993961,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}','job.made',NULL);
INSERT INTO "yoke_events" VALUES('default',51,'6641569e4e02818bc5abddf4dd9-51',1798892993962,'job.made',NULL,NULL,NULL,-1,'default',0,'{"n":3}','job.made',NULL);
INSERT INTO "yoke_events" VALUES('default',52,'6641569e51f7218bc5abddf4ddc-52',1798892993978,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":4}','job.made',NULL);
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
INSERT INTO "yoke_external_ids" VALUES('acme','6641569e02aee18bc5abddf4cfa','m1','6641569e0628318bc5abddf4cfd','post','6641569e0abd718bc5abddf4d04');
INSERT INTO "yoke_external_ids" VALUES('default','6641569e34f1018bc5abddf4d6b','m1','6641569e35cfd18bc5abddf4d6e','post','6641569e3712718bc5abddf4d75');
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
INSERT INTO "yoke_heads" VALUES('acme',257177437455191,70,52,1,'e9e6c9cdc357797f40d9f1711545f78f66bb8b1a3ea504f1b716fa5000c3fabbd0e195710f886b4fd7ab73481183211d87536fc156595847750941a31582ed5cd44be9c48ea53869c71a1162589f7a7bf438fbaff5679dbc8c21b3f249e4023d6eea845b29cdfc865675fb5faa739265482157ca008f70ff2e33744d1b1378fd1205f4d95923a7548111342dc1e5ed6b271d56da3389d80e541dfbc9bd00685d1423dcdb692fd2b3e6d45e9b5f659360e2a26983dd9774fd46ef004102ad19cf497aaca5f1933b6c1f668a7537aa1ca36f01e075ffd6db03e9c3f5cb1f81ba223b4ccfc578b9705eccd753d3f5446e1783e46d18dc0567a6e43d4c8d9f5917b03ef12da9e18f8a2f28500ab3f7978f543ca239112c385cd7a8df40ec96c53ca3');
INSERT INTO "yoke_heads" VALUES('default',145016754406171,70,52,1,'83e45822031b3ae18e08916537a9255345b1c3437578f9b773cdd681e737c8d74754f6e7bcd529df1fc7d252965ef859579bf2cb92bb684e3df75e4d5f1569cb61cf065348f695ff0f9f6f9f092b8fb618816f97db85e6ea869539eb5fbd0f13a9ca10b3340dfc79e7be6725282c3d3c4d8dc072843f0a45c7ee42e3f8dda0ddcfa29893e82b831b206df9ad4d23a327152d36e5b523a78e97986cefbdcd8250b93f66c1fe1188a38b893eb78a83eda62b5eec3b37febbbe83fb42d3cf603201e64d06ef2f934b2eb4fdcb0d2a499c8583d9cf47d0e89165625acf4971c74da2b0c102696115b2d300f58a690425b1d3116ee7f6dbc1e948a29d4fd14f70ea413bf79d8b5d3bb2f3dc5aac2c5d731aeaf6c7c3d5d8267b7b36c1cecd699a556b');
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
INSERT INTO "yoke_instances" VALUES('acme','recorder',61,'Recorder','active',NULL,1798892993796587,'[{"type":"task.*","where":{},"includeOwn":false}]','{"mode":"all"}','{"done":[0]}');
INSERT INTO "yoke_instances" VALUES('acme','failing',63,'Failing','active',NULL,1798892993803978,'[{"type":"bad.job","where":{},"includeOwn":false}]','{}','{}');
INSERT INTO "yoke_instances" VALUES('default','recorder',61,'Recorder','active',NULL,1798892993927023,'[{"type":"task.*","where":{},"includeOwn":false}]','{"mode":"all"}','{"done":[0]}');
INSERT INTO "yoke_instances" VALUES('default','failing',63,'Failing','active',NULL,1798892993929057,'[{"type":"bad.job","where":{},"includeOwn":false}]','{}','{}');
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
INSERT INTO "yoke_marks" VALUES('acme','6641569e0628318bc5abddf4cfd',1798892993732073,18,'6641569e02aee18bc5abddf4cfa',59,1798892993787179);
INSERT INTO "yoke_marks" VALUES('default','6641569e35cfd18bc5abddf4d6e',1798892993876667,18,'6641569e34f1018bc5abddf4d6b',59,1798892993922352);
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
INSERT INTO "yoke_messages" VALUES('acme','6641569e0abd718bc5abddf4d04',11,'6641569e02aee18bc5abddf4cfa','',1798892993682899,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e0abd718bc5abddf4d04","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e0abd718bc5abddf4d04","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T12:29:53.682899Z","createdAt":"2027-01-02T12:29:53.682899Z","updatedAt":"2027-01-02T12:29:53.682899Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e0d91218bc5abddf4d06',12,'6641569e02aee18bc5abddf4cfa','+',1798892993696181,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e0d91218bc5abddf4d06","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e0d91218bc5abddf4d06","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T12:29:53.696181Z","createdAt":"2027-01-02T12:29:53.696181Z","updatedAt":"2027-01-02T12:29:53.696181Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e0f37b18bc5abddf4d09',14,'6641569e02aee18bc5abddf4cfa','+',1798892993703536,'6641569e07c6118bc5abddf4d00',NULL,NULL,NULL,NULL,'{"id":"6641569e0f37b18bc5abddf4d09","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e0f37b18bc5abddf4d09","personaId":"6641569e07b5f18bc5abddf4cff","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T12:29:53.703536Z","createdAt":"2027-01-02T12:29:53.703536Z","updatedAt":"2027-01-02T12:29:53.703536Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1295218bc5abddf4d0c',16,'6641569e02aee18bc5abddf4cfa','+',1798892993718110,'6641569e07c6118bc5abddf4d00',NULL,NULL,NULL,NULL,'{"id":"6641569e1295218bc5abddf4d0c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1295218bc5abddf4d0c","personaId":"6641569e07b5f18bc5abddf4cff","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:29:53.718110Z","createdAt":"2027-01-02T12:29:53.718110Z","updatedAt":"2027-01-02T12:29:53.720226Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e15f4d18bc5abddf4d10',18,'6641569e02aee18bc5abddf4cfa','',1798892993732073,'6641569e07c6118bc5abddf4d00',NULL,'side',NULL,NULL,'{"id":"6641569e15f4d18bc5abddf4d10","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e15f4d18bc5abddf4d10","personaId":"6641569e07b5f18bc5abddf4cff","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T12:29:53.732073Z","createdAt":"2027-01-02T12:29:53.732073Z","updatedAt":"2027-01-02T12:29:53.732073Z","branchId":"side"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1707b18bc5abddf4d13',20,'6641569e02aee18bc5abddf4cfa','',1798892993736807,'6641569e07c6118bc5abddf4d00',NULL,NULL,NULL,NULL,'{"id":"6641569e1707b18bc5abddf4d13","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1707b18bc5abddf4d13","personaId":"6641569e07b5f18bc5abddf4cff","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:29:53.736807Z","createdAt":"2027-01-02T12:29:53.736807Z","updatedAt":"2027-01-02T12:29:53.737933Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1925d18bc5abddf4d17',22,'6641569e02aee18bc5abddf4cfa','@6641569e083fd18bc5abddf4d03',1798892993744232,'6641569e083fd18bc5abddf4d03','6641569e17f6f18bc5abddf4d16',NULL,NULL,'6641569e083fd18bc5abddf4d03','{"id":"6641569e1925d18bc5abddf4d17","turnId":"6641569e17f6f18bc5abddf4d16","personaId":"6641569e0832518bc5abddf4d02","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T12:29:53.744232Z","createdAt":"2027-01-02T12:29:53.744232Z","updatedAt":"2027-01-02T12:29:53.744232Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e199c718bc5abddf4d18',23,'6641569e02aee18bc5abddf4cfa','@6641569e083fd18bc5abddf4d03',1798892993747382,'6641569e083fd18bc5abddf4d03','6641569e17f6f18bc5abddf4d16',NULL,NULL,NULL,'{"id":"6641569e199c718bc5abddf4d18","turnId":"6641569e17f6f18bc5abddf4d16","personaId":"6641569e0832518bc5abddf4d02","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T12:29:53.747382Z","createdAt":"2027-01-02T12:29:53.747382Z","updatedAt":"2027-01-02T12:29:53.747382Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1a11118bc5abddf4d19',24,'6641569e02aee18bc5abddf4cfa','@6641569e083fd18bc5abddf4d03',1798892993749250,'6641569e083fd18bc5abddf4d03','6641569e17f6f18bc5abddf4d16',NULL,NULL,NULL,'{"id":"6641569e1a11118bc5abddf4d19","turnId":"6641569e17f6f18bc5abddf4d16","personaId":"6641569e0832518bc5abddf4d02","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T12:29:53.749250Z","createdAt":"2027-01-02T12:29:53.749250Z","updatedAt":"2027-01-02T12:29:53.749250Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1a63e18bc5abddf4d1a',25,'6641569e02aee18bc5abddf4cfa','',1798892993750560,'6641569e083fd18bc5abddf4d03','6641569e17f6f18bc5abddf4d16',NULL,NULL,NULL,'{"id":"6641569e1a63e18bc5abddf4d1a","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e17f6f18bc5abddf4d16","personaId":"6641569e0832518bc5abddf4d02","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T12:29:53.750560Z","createdAt":"2027-01-02T12:29:53.750560Z","updatedAt":"2027-01-02T12:29:53.750560Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1ae7f18bc5abddf4d1c',26,'6641569e02aee18bc5abddf4cfa','',1798892993752692,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1ae7f18bc5abddf4d1c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1ae7f18bc5abddf4d1c","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T12:29:53.752692Z","createdAt":"2027-01-02T12:29:53.752692Z","updatedAt":"2027-01-02T12:29:53.752692Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1b2b318bc5abddf4d1e',27,'6641569e02aee18bc5abddf4cfa','',1798892993753748,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1b2b318bc5abddf4d1e","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1b2b318bc5abddf4d1e","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T12:29:53.753748Z","createdAt":"2027-01-02T12:29:53.753748Z","updatedAt":"2027-01-02T12:29:53.753748Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1b63118bc5abddf4d20',28,'6641569e02aee18bc5abddf4cfa','',1798892993754664,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1b63118bc5abddf4d20","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1b63118bc5abddf4d20","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T12:29:53.754664Z","createdAt":"2027-01-02T12:29:53.754664Z","updatedAt":"2027-01-02T12:29:53.754664Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1b9b518bc5abddf4d22',29,'6641569e02aee18bc5abddf4cfa','',1798892993755564,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1b9b518bc5abddf4d22","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1b9b518bc5abddf4d22","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T12:29:53.755564Z","createdAt":"2027-01-02T12:29:53.755564Z","updatedAt":"2027-01-02T12:29:53.755564Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1bd8618bc5abddf4d24',30,'6641569e02aee18bc5abddf4cfa','',1798892993756541,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1bd8618bc5abddf4d24","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1bd8618bc5abddf4d24","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T12:29:53.756541Z","createdAt":"2027-01-02T12:29:53.756541Z","updatedAt":"2027-01-02T12:29:53.756541Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1c0d418bc5abddf4d26',31,'6641569e02aee18bc5abddf4cfa','',1798892993757387,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1c0d418bc5abddf4d26","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1c0d418bc5abddf4d26","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T12:29:53.757387Z","createdAt":"2027-01-02T12:29:53.757387Z","updatedAt":"2027-01-02T12:29:53.757387Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1c4a918bc5abddf4d28',32,'6641569e02aee18bc5abddf4cfa','',1798892993758368,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1c4a918bc5abddf4d28","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1c4a918bc5abddf4d28","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T12:29:53.758368Z","createdAt":"2027-01-02T12:29:53.758368Z","updatedAt":"2027-01-02T12:29:53.758368Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1c84e18bc5abddf4d2a',33,'6641569e02aee18bc5abddf4cfa','',1798892993759301,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1c84e18bc5abddf4d2a","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1c84e18bc5abddf4d2a","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T12:29:53.759301Z","createdAt":"2027-01-02T12:29:53.759301Z","updatedAt":"2027-01-02T12:29:53.759301Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1cbf218bc5abddf4d2c',34,'6641569e02aee18bc5abddf4cfa','',1798892993760233,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1cbf218bc5abddf4d2c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1cbf218bc5abddf4d2c","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T12:29:53.760233Z","createdAt":"2027-01-02T12:29:53.760233Z","updatedAt":"2027-01-02T12:29:53.760233Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1cf8218bc5abddf4d2e',35,'6641569e02aee18bc5abddf4cfa','',1798892993761145,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1cf8218bc5abddf4d2e","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1cf8218bc5abddf4d2e","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T12:29:53.761145Z","createdAt":"2027-01-02T12:29:53.761145Z","updatedAt":"2027-01-02T12:29:53.761145Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1d34818bc5abddf4d30',36,'6641569e02aee18bc5abddf4cfa','',1798892993762112,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1d34818bc5abddf4d30","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1d34818bc5abddf4d30","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T12:29:53.762112Z","createdAt":"2027-01-02T12:29:53.762112Z","updatedAt":"2027-01-02T12:29:53.762112Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1d6c818bc5abddf4d32',37,'6641569e02aee18bc5abddf4cfa','',1798892993763007,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1d6c818bc5abddf4d32","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1d6c818bc5abddf4d32","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T12:29:53.763007Z","createdAt":"2027-01-02T12:29:53.763007Z","updatedAt":"2027-01-02T12:29:53.763007Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1da7e18bc5abddf4d34',38,'6641569e02aee18bc5abddf4cfa','',1798892993763957,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1da7e18bc5abddf4d34","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1da7e18bc5abddf4d34","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T12:29:53.763957Z","createdAt":"2027-01-02T12:29:53.763957Z","updatedAt":"2027-01-02T12:29:53.763957Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1ddfa18bc5abddf4d36',39,'6641569e02aee18bc5abddf4cfa','',1798892993764849,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1ddfa18bc5abddf4d36","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1ddfa18bc5abddf4d36","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T12:29:53.764849Z","createdAt":"2027-01-02T12:29:53.764849Z","updatedAt":"2027-01-02T12:29:53.764849Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1e18b18bc5abddf4d38',40,'6641569e02aee18bc5abddf4cfa','',1798892993765742,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1e18b18bc5abddf4d38","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1e18b18bc5abddf4d38","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T12:29:53.765742Z","createdAt":"2027-01-02T12:29:53.765742Z","updatedAt":"2027-01-02T12:29:53.765742Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1e68818bc5abddf4d3a',41,'6641569e02aee18bc5abddf4cfa','',1798892993767038,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1e68818bc5abddf4d3a","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1e68818bc5abddf4d3a","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T12:29:53.767038Z","createdAt":"2027-01-02T12:29:53.767038Z","updatedAt":"2027-01-02T12:29:53.767038Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1ea0518bc5abddf4d3c',42,'6641569e02aee18bc5abddf4cfa','',1798892993767932,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1ea0518bc5abddf4d3c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1ea0518bc5abddf4d3c","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T12:29:53.767932Z","createdAt":"2027-01-02T12:29:53.767932Z","updatedAt":"2027-01-02T12:29:53.767932Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1ed9318bc5abddf4d3e',43,'6641569e02aee18bc5abddf4cfa','',1798892993768842,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1ed9318bc5abddf4d3e","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1ed9318bc5abddf4d3e","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T12:29:53.768842Z","createdAt":"2027-01-02T12:29:53.768842Z","updatedAt":"2027-01-02T12:29:53.768842Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1f0ed18bc5abddf4d40',44,'6641569e02aee18bc5abddf4cfa','',1798892993769700,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1f0ed18bc5abddf4d40","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1f0ed18bc5abddf4d40","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T12:29:53.769700Z","createdAt":"2027-01-02T12:29:53.769700Z","updatedAt":"2027-01-02T12:29:53.769700Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1f47d18bc5abddf4d42',45,'6641569e02aee18bc5abddf4cfa','',1798892993770612,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1f47d18bc5abddf4d42","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1f47d18bc5abddf4d42","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T12:29:53.770612Z","createdAt":"2027-01-02T12:29:53.770612Z","updatedAt":"2027-01-02T12:29:53.770612Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1f81018bc5abddf4d44',46,'6641569e02aee18bc5abddf4cfa','',1798892993771527,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1f81018bc5abddf4d44","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1f81018bc5abddf4d44","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T12:29:53.771527Z","createdAt":"2027-01-02T12:29:53.771527Z","updatedAt":"2027-01-02T12:29:53.771527Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1fbcc18bc5abddf4d46',47,'6641569e02aee18bc5abddf4cfa','',1798892993772483,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1fbcc18bc5abddf4d46","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1fbcc18bc5abddf4d46","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T12:29:53.772483Z","createdAt":"2027-01-02T12:29:53.772483Z","updatedAt":"2027-01-02T12:29:53.772483Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e1ffab18bc5abddf4d48',48,'6641569e02aee18bc5abddf4cfa','',1798892993773474,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e1ffab18bc5abddf4d48","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e1ffab18bc5abddf4d48","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T12:29:53.773474Z","createdAt":"2027-01-02T12:29:53.773474Z","updatedAt":"2027-01-02T12:29:53.773474Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e2034f18bc5abddf4d4a',49,'6641569e02aee18bc5abddf4cfa','',1798892993774407,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e2034f18bc5abddf4d4a","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2034f18bc5abddf4d4a","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T12:29:53.774407Z","createdAt":"2027-01-02T12:29:53.774407Z","updatedAt":"2027-01-02T12:29:53.774407Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e206cf18bc5abddf4d4c',50,'6641569e02aee18bc5abddf4cfa','',1798892993775302,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e206cf18bc5abddf4d4c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e206cf18bc5abddf4d4c","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T12:29:53.775302Z","createdAt":"2027-01-02T12:29:53.775302Z","updatedAt":"2027-01-02T12:29:53.775302Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e20a5018bc5abddf4d4e',51,'6641569e02aee18bc5abddf4cfa','',1798892993776199,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e20a5018bc5abddf4d4e","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e20a5018bc5abddf4d4e","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T12:29:53.776199Z","createdAt":"2027-01-02T12:29:53.776199Z","updatedAt":"2027-01-02T12:29:53.776199Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e20dd618bc5abddf4d50',52,'6641569e02aee18bc5abddf4cfa','',1798892993777101,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e20dd618bc5abddf4d50","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e20dd618bc5abddf4d50","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T12:29:53.777101Z","createdAt":"2027-01-02T12:29:53.777101Z","updatedAt":"2027-01-02T12:29:53.777101Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e2115e18bc5abddf4d52',53,'6641569e02aee18bc5abddf4cfa','',1798892993778005,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e2115e18bc5abddf4d52","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2115e18bc5abddf4d52","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T12:29:53.778005Z","createdAt":"2027-01-02T12:29:53.778005Z","updatedAt":"2027-01-02T12:29:53.778005Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e214de18bc5abddf4d54',54,'6641569e02aee18bc5abddf4cfa','',1798892993778902,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e214de18bc5abddf4d54","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e214de18bc5abddf4d54","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T12:29:53.778902Z","createdAt":"2027-01-02T12:29:53.778902Z","updatedAt":"2027-01-02T12:29:53.778902Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e2186f18bc5abddf4d56',55,'6641569e02aee18bc5abddf4cfa','',1798892993779814,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e2186f18bc5abddf4d56","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2186f18bc5abddf4d56","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T12:29:53.779814Z","createdAt":"2027-01-02T12:29:53.779814Z","updatedAt":"2027-01-02T12:29:53.779814Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e21c2c18bc5abddf4d58',56,'6641569e02aee18bc5abddf4cfa','',1798892993780771,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e21c2c18bc5abddf4d58","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e21c2c18bc5abddf4d58","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T12:29:53.780771Z","createdAt":"2027-01-02T12:29:53.780771Z","updatedAt":"2027-01-02T12:29:53.780771Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e2214718bc5abddf4d5a',57,'6641569e02aee18bc5abddf4cfa','',1798892993782079,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e2214718bc5abddf4d5a","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2214718bc5abddf4d5a","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T12:29:53.782079Z","createdAt":"2027-01-02T12:29:53.782079Z","updatedAt":"2027-01-02T12:29:53.782079Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e22cf418bc5abddf4d5c',58,'6641569e02aee18bc5abddf4cfa','',1798892993785062,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e22cf418bc5abddf4d5c","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e22cf418bc5abddf4d5c","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T12:29:53.785062Z","createdAt":"2027-01-02T12:29:53.785062Z","updatedAt":"2027-01-02T12:29:53.785062Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e2310818bc5abddf4d5e',59,'6641569e02aee18bc5abddf4cfa','',1798892993786109,'6641569e0628318bc5abddf4cfd',NULL,NULL,NULL,NULL,'{"id":"6641569e2310818bc5abddf4d5e","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2310818bc5abddf4d5e","personaId":"6641569e05b8218bc5abddf4cfc","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T12:29:53.786109Z","createdAt":"2027-01-02T12:29:53.786109Z","updatedAt":"2027-01-02T12:29:53.786109Z"}');
INSERT INTO "yoke_messages" VALUES('acme','6641569e2483f18bc5abddf4d60',60,'6641569e02aee18bc5abddf4cfa','',1577836800000000,'6641569e07c6118bc5abddf4d00',NULL,NULL,60,NULL,'{"id":"6641569e2483f18bc5abddf4d60","chatId":"6641569e02aee18bc5abddf4cfa","turnId":"6641569e2483f18bc5abddf4d60","personaId":"6641569e07b5f18bc5abddf4cff","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T12:29:53.790910Z","updatedAt":"2027-01-02T12:29:53.790910Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3712718bc5abddf4d75',11,'6641569e34f1018bc5abddf4d6b','',1798892993867634,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3712718bc5abddf4d75","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3712718bc5abddf4d75","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T12:29:53.867634Z","createdAt":"2027-01-02T12:29:53.867634Z","updatedAt":"2027-01-02T12:29:53.867634Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e377ed18bc5abddf4d77',12,'6641569e34f1018bc5abddf4d6b','+',1798892993869384,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e377ed18bc5abddf4d77","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e377ed18bc5abddf4d77","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T12:29:53.869384Z","createdAt":"2027-01-02T12:29:53.869384Z","updatedAt":"2027-01-02T12:29:53.869384Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e37f0218bc5abddf4d7a',14,'6641569e34f1018bc5abddf4d6b','+',1798892993871256,'6641569e363ff18bc5abddf4d71',NULL,NULL,NULL,NULL,'{"id":"6641569e37f0218bc5abddf4d7a","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e37f0218bc5abddf4d7a","personaId":"6641569e3633d18bc5abddf4d70","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T12:29:53.871256Z","createdAt":"2027-01-02T12:29:53.871256Z","updatedAt":"2027-01-02T12:29:53.871256Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3857918bc5abddf4d7d',16,'6641569e34f1018bc5abddf4d6b','+',1798892993873017,'6641569e363ff18bc5abddf4d71',NULL,NULL,NULL,NULL,'{"id":"6641569e3857918bc5abddf4d7d","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3857918bc5abddf4d7d","personaId":"6641569e3633d18bc5abddf4d70","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:29:53.873017Z","createdAt":"2027-01-02T12:29:53.873017Z","updatedAt":"2027-01-02T12:29:53.874682Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3939618bc5abddf4d81',18,'6641569e34f1018bc5abddf4d6b','',1798892993876667,'6641569e363ff18bc5abddf4d71',NULL,'side',NULL,NULL,'{"id":"6641569e3939618bc5abddf4d81","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3939618bc5abddf4d81","personaId":"6641569e3633d18bc5abddf4d70","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T12:29:53.876667Z","createdAt":"2027-01-02T12:29:53.876667Z","updatedAt":"2027-01-02T12:29:53.876667Z","branchId":"side"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e397e518bc5abddf4d84',20,'6641569e34f1018bc5abddf4d6b','',1798892993877979,'6641569e363ff18bc5abddf4d71',NULL,NULL,NULL,NULL,'{"id":"6641569e397e518bc5abddf4d84","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e397e518bc5abddf4d84","personaId":"6641569e3633d18bc5abddf4d70","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:29:53.877979Z","createdAt":"2027-01-02T12:29:53.877979Z","updatedAt":"2027-01-02T12:29:53.878984Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3a6f318bc5abddf4d88',22,'6641569e34f1018bc5abddf4d6b','@6641569e36a8d18bc5abddf4d74',1798892993881504,'6641569e36a8d18bc5abddf4d74','6641569e3a13a18bc5abddf4d87',NULL,NULL,'6641569e36a8d18bc5abddf4d74','{"id":"6641569e3a6f318bc5abddf4d88","turnId":"6641569e3a13a18bc5abddf4d87","personaId":"6641569e369da18bc5abddf4d73","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T12:29:53.881504Z","createdAt":"2027-01-02T12:29:53.881504Z","updatedAt":"2027-01-02T12:29:53.881504Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3aae018bc5abddf4d89',23,'6641569e34f1018bc5abddf4d6b','@6641569e36a8d18bc5abddf4d74',1798892993882836,'6641569e36a8d18bc5abddf4d74','6641569e3a13a18bc5abddf4d87',NULL,NULL,NULL,'{"id":"6641569e3aae018bc5abddf4d89","turnId":"6641569e3a13a18bc5abddf4d87","personaId":"6641569e369da18bc5abddf4d73","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T12:29:53.882836Z","createdAt":"2027-01-02T12:29:53.882836Z","updatedAt":"2027-01-02T12:29:53.882836Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3af3218bc5abddf4d8a',24,'6641569e34f1018bc5abddf4d6b','@6641569e36a8d18bc5abddf4d74',1798892993883942,'6641569e36a8d18bc5abddf4d74','6641569e3a13a18bc5abddf4d87',NULL,NULL,NULL,'{"id":"6641569e3af3218bc5abddf4d8a","turnId":"6641569e3a13a18bc5abddf4d87","personaId":"6641569e369da18bc5abddf4d73","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T12:29:53.883942Z","createdAt":"2027-01-02T12:29:53.883942Z","updatedAt":"2027-01-02T12:29:53.883942Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3b2c418bc5abddf4d8b',25,'6641569e34f1018bc5abddf4d6b','',1798892993884856,'6641569e36a8d18bc5abddf4d74','6641569e3a13a18bc5abddf4d87',NULL,NULL,NULL,'{"id":"6641569e3b2c418bc5abddf4d8b","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3a13a18bc5abddf4d87","personaId":"6641569e369da18bc5abddf4d73","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T12:29:53.884856Z","createdAt":"2027-01-02T12:29:53.884856Z","updatedAt":"2027-01-02T12:29:53.884856Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3b9d618bc5abddf4d8d',26,'6641569e34f1018bc5abddf4d6b','',1798892993886668,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3b9d618bc5abddf4d8d","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3b9d618bc5abddf4d8d","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T12:29:53.886668Z","createdAt":"2027-01-02T12:29:53.886668Z","updatedAt":"2027-01-02T12:29:53.886668Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3bd8818bc5abddf4d8f',27,'6641569e34f1018bc5abddf4d6b','',1798892993887616,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3bd8818bc5abddf4d8f","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3bd8818bc5abddf4d8f","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T12:29:53.887616Z","createdAt":"2027-01-02T12:29:53.887616Z","updatedAt":"2027-01-02T12:29:53.887616Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3c1cc18bc5abddf4d91',28,'6641569e34f1018bc5abddf4d6b','',1798892993888706,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3c1cc18bc5abddf4d91","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3c1cc18bc5abddf4d91","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T12:29:53.888706Z","createdAt":"2027-01-02T12:29:53.888706Z","updatedAt":"2027-01-02T12:29:53.888706Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3c55118bc5abddf4d93',29,'6641569e34f1018bc5abddf4d6b','',1798892993889608,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3c55118bc5abddf4d93","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3c55118bc5abddf4d93","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T12:29:53.889608Z","createdAt":"2027-01-02T12:29:53.889608Z","updatedAt":"2027-01-02T12:29:53.889608Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3c93518bc5abddf4d95',30,'6641569e34f1018bc5abddf4d6b','',1798892993890604,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3c93518bc5abddf4d95","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3c93518bc5abddf4d95","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T12:29:53.890604Z","createdAt":"2027-01-02T12:29:53.890604Z","updatedAt":"2027-01-02T12:29:53.890604Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3ccbb18bc5abddf4d97',31,'6641569e34f1018bc5abddf4d6b','',1798892993891506,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3ccbb18bc5abddf4d97","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3ccbb18bc5abddf4d97","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T12:29:53.891506Z","createdAt":"2027-01-02T12:29:53.891506Z","updatedAt":"2027-01-02T12:29:53.891506Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3d06318bc5abddf4d99',32,'6641569e34f1018bc5abddf4d6b','',1798892993892442,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3d06318bc5abddf4d99","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3d06318bc5abddf4d99","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T12:29:53.892442Z","createdAt":"2027-01-02T12:29:53.892442Z","updatedAt":"2027-01-02T12:29:53.892442Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3d3c718bc5abddf4d9b',33,'6641569e34f1018bc5abddf4d6b','',1798892993893310,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3d3c718bc5abddf4d9b","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3d3c718bc5abddf4d9b","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T12:29:53.893310Z","createdAt":"2027-01-02T12:29:53.893310Z","updatedAt":"2027-01-02T12:29:53.893310Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3d75818bc5abddf4d9d',34,'6641569e34f1018bc5abddf4d6b','',1798892993894223,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3d75818bc5abddf4d9d","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3d75818bc5abddf4d9d","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T12:29:53.894223Z","createdAt":"2027-01-02T12:29:53.894223Z","updatedAt":"2027-01-02T12:29:53.894223Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3dad718bc5abddf4d9f',35,'6641569e34f1018bc5abddf4d6b','',1798892993895119,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3dad718bc5abddf4d9f","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3dad718bc5abddf4d9f","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T12:29:53.895119Z","createdAt":"2027-01-02T12:29:53.895119Z","updatedAt":"2027-01-02T12:29:53.895119Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3dec218bc5abddf4da1',36,'6641569e34f1018bc5abddf4d6b','',1798892993896121,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3dec218bc5abddf4da1","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3dec218bc5abddf4da1","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T12:29:53.896121Z","createdAt":"2027-01-02T12:29:53.896121Z","updatedAt":"2027-01-02T12:29:53.896121Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3e24c18bc5abddf4da3',37,'6641569e34f1018bc5abddf4d6b','',1798892993897027,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3e24c18bc5abddf4da3","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3e24c18bc5abddf4da3","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T12:29:53.897027Z","createdAt":"2027-01-02T12:29:53.897027Z","updatedAt":"2027-01-02T12:29:53.897027Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3e5e318bc5abddf4da5',38,'6641569e34f1018bc5abddf4d6b','',1798892993897947,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3e5e318bc5abddf4da5","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3e5e318bc5abddf4da5","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T12:29:53.897947Z","createdAt":"2027-01-02T12:29:53.897947Z","updatedAt":"2027-01-02T12:29:53.897947Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3e9cb18bc5abddf4da7',39,'6641569e34f1018bc5abddf4d6b','',1798892993898946,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3e9cb18bc5abddf4da7","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3e9cb18bc5abddf4da7","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T12:29:53.898946Z","createdAt":"2027-01-02T12:29:53.898946Z","updatedAt":"2027-01-02T12:29:53.898946Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3ed4318bc5abddf4da9',40,'6641569e34f1018bc5abddf4d6b','',1798892993899834,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3ed4318bc5abddf4da9","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3ed4318bc5abddf4da9","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T12:29:53.899834Z","createdAt":"2027-01-02T12:29:53.899834Z","updatedAt":"2027-01-02T12:29:53.899834Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3f12c18bc5abddf4dab',41,'6641569e34f1018bc5abddf4d6b','',1798892993900836,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3f12c18bc5abddf4dab","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3f12c18bc5abddf4dab","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T12:29:53.900836Z","createdAt":"2027-01-02T12:29:53.900836Z","updatedAt":"2027-01-02T12:29:53.900836Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3f48018bc5abddf4dad',42,'6641569e34f1018bc5abddf4d6b','',1798892993901687,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3f48018bc5abddf4dad","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3f48018bc5abddf4dad","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T12:29:53.901687Z","createdAt":"2027-01-02T12:29:53.901687Z","updatedAt":"2027-01-02T12:29:53.901687Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3f86a18bc5abddf4daf',43,'6641569e34f1018bc5abddf4d6b','',1798892993902690,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3f86a18bc5abddf4daf","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3f86a18bc5abddf4daf","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T12:29:53.902690Z","createdAt":"2027-01-02T12:29:53.902690Z","updatedAt":"2027-01-02T12:29:53.902690Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e3fc9e18bc5abddf4db1',44,'6641569e34f1018bc5abddf4d6b','',1798892993903742,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e3fc9e18bc5abddf4db1","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e3fc9e18bc5abddf4db1","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T12:29:53.903742Z","createdAt":"2027-01-02T12:29:53.903742Z","updatedAt":"2027-01-02T12:29:53.903742Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e401ac18bc5abddf4db3',45,'6641569e34f1018bc5abddf4d6b','',1798892993905059,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e401ac18bc5abddf4db3","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e401ac18bc5abddf4db3","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T12:29:53.905059Z","createdAt":"2027-01-02T12:29:53.905059Z","updatedAt":"2027-01-02T12:29:53.905059Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e4059418bc5abddf4db5',46,'6641569e34f1018bc5abddf4d6b','',1798892993906058,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e4059418bc5abddf4db5","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4059418bc5abddf4db5","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T12:29:53.906058Z","createdAt":"2027-01-02T12:29:53.906058Z","updatedAt":"2027-01-02T12:29:53.906058Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e409bf18bc5abddf4db7',47,'6641569e34f1018bc5abddf4d6b','',1798892993907125,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e409bf18bc5abddf4db7","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e409bf18bc5abddf4db7","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T12:29:53.907125Z","createdAt":"2027-01-02T12:29:53.907125Z","updatedAt":"2027-01-02T12:29:53.907125Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e40d4718bc5abddf4db9',48,'6641569e34f1018bc5abddf4d6b','',1798892993908031,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e40d4718bc5abddf4db9","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e40d4718bc5abddf4db9","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T12:29:53.908031Z","createdAt":"2027-01-02T12:29:53.908031Z","updatedAt":"2027-01-02T12:29:53.908031Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e4116318bc5abddf4dbb',49,'6641569e34f1018bc5abddf4d6b','',1798892993909082,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e4116318bc5abddf4dbb","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4116318bc5abddf4dbb","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T12:29:53.909082Z","createdAt":"2027-01-02T12:29:53.909082Z","updatedAt":"2027-01-02T12:29:53.909082Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e41e6f18bc5abddf4dbd',50,'6641569e34f1018bc5abddf4d6b','',1798892993912420,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e41e6f18bc5abddf4dbd","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e41e6f18bc5abddf4dbd","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T12:29:53.912420Z","createdAt":"2027-01-02T12:29:53.912420Z","updatedAt":"2027-01-02T12:29:53.912420Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e4220d18bc5abddf4dbf',51,'6641569e34f1018bc5abddf4d6b','',1798892993913347,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e4220d18bc5abddf4dbf","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4220d18bc5abddf4dbf","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T12:29:53.913347Z","createdAt":"2027-01-02T12:29:53.913347Z","updatedAt":"2027-01-02T12:29:53.913347Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e425c318bc5abddf4dc1',52,'6641569e34f1018bc5abddf4d6b','',1798892993914298,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e425c318bc5abddf4dc1","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e425c318bc5abddf4dc1","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T12:29:53.914298Z","createdAt":"2027-01-02T12:29:53.914298Z","updatedAt":"2027-01-02T12:29:53.914298Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e4297318bc5abddf4dc3',53,'6641569e34f1018bc5abddf4d6b','',1798892993915242,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e4297318bc5abddf4dc3","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4297318bc5abddf4dc3","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T12:29:53.915242Z","createdAt":"2027-01-02T12:29:53.915242Z","updatedAt":"2027-01-02T12:29:53.915242Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e42de118bc5abddf4dc5',54,'6641569e34f1018bc5abddf4d6b','',1798892993916376,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e42de118bc5abddf4dc5","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e42de118bc5abddf4dc5","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T12:29:53.916376Z","createdAt":"2027-01-02T12:29:53.916376Z","updatedAt":"2027-01-02T12:29:53.916376Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e431d318bc5abddf4dc7',55,'6641569e34f1018bc5abddf4d6b','',1798892993917386,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e431d318bc5abddf4dc7","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e431d318bc5abddf4dc7","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T12:29:53.917386Z","createdAt":"2027-01-02T12:29:53.917386Z","updatedAt":"2027-01-02T12:29:53.917386Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e4356c18bc5abddf4dc9',56,'6641569e34f1018bc5abddf4d6b','',1798892993918307,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e4356c18bc5abddf4dc9","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4356c18bc5abddf4dc9","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T12:29:53.918307Z","createdAt":"2027-01-02T12:29:53.918307Z","updatedAt":"2027-01-02T12:29:53.918307Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e4395018bc5abddf4dcb',57,'6641569e34f1018bc5abddf4d6b','',1798892993919303,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e4395018bc5abddf4dcb","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e4395018bc5abddf4dcb","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T12:29:53.919303Z","createdAt":"2027-01-02T12:29:53.919303Z","updatedAt":"2027-01-02T12:29:53.919303Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e43d2318bc5abddf4dcd',58,'6641569e34f1018bc5abddf4d6b','',1798892993920282,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e43d2318bc5abddf4dcd","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e43d2318bc5abddf4dcd","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T12:29:53.920282Z","createdAt":"2027-01-02T12:29:53.920282Z","updatedAt":"2027-01-02T12:29:53.920282Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e440da18bc5abddf4dcf',59,'6641569e34f1018bc5abddf4d6b','',1798892993921234,'6641569e35cfd18bc5abddf4d6e',NULL,NULL,NULL,NULL,'{"id":"6641569e440da18bc5abddf4dcf","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e440da18bc5abddf4dcf","personaId":"6641569e35bcf18bc5abddf4d6d","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T12:29:53.921234Z","createdAt":"2027-01-02T12:29:53.921234Z","updatedAt":"2027-01-02T12:29:53.921234Z"}');
INSERT INTO "yoke_messages" VALUES('default','6641569e44b8018bc5abddf4dd1',60,'6641569e34f1018bc5abddf4d6b','',1577836800000000,'6641569e363ff18bc5abddf4d71',NULL,NULL,60,NULL,'{"id":"6641569e44b8018bc5abddf4dd1","chatId":"6641569e34f1018bc5abddf4d6b","turnId":"6641569e44b8018bc5abddf4dd1","personaId":"6641569e3633d18bc5abddf4d70","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T12:29:53.923630Z","updatedAt":"2027-01-02T12:29:53.923630Z"}');
CREATE TABLE yoke_participants (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    chat_id TEXT NOT NULL, 
    persona_id TEXT NOT NULL, 
    kind TEXT NOT NULL, 
    left_at BIGINT, 
    wrote_from BIGINT, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_participants" VALUES('acme','6641569e0628318bc5abddf4cfd',4,'6641569e02aee18bc5abddf4cfa','6641569e05b8218bc5abddf4cfc','human',NULL,1798892993682899,'{"id":"6641569e0628318bc5abddf4cfd","createdAt":"2027-01-02T12:29:53.667688Z","updatedAt":"2027-01-02T12:29:53.667688Z","chatId":"6641569e02aee18bc5abddf4cfa","personaId":"6641569e05b8218bc5abddf4cfc"}');
INSERT INTO "yoke_participants" VALUES('acme','6641569e07c6118bc5abddf4d00',7,'6641569e02aee18bc5abddf4cfa','6641569e07b5f18bc5abddf4cff','human',1798892993793326,1577836800000000,'{"id":"6641569e07c6118bc5abddf4d00","createdAt":"2027-01-02T12:29:53.674332Z","updatedAt":"2027-01-02T12:29:53.793326Z","chatId":"6641569e02aee18bc5abddf4cfa","personaId":"6641569e07b5f18bc5abddf4cff","leftAt":"2027-01-02T12:29:53.793326Z"}');
INSERT INTO "yoke_participants" VALUES('acme','6641569e083fd18bc5abddf4d03',10,'6641569e02aee18bc5abddf4cfa','6641569e0832518bc5abddf4d02','agent',NULL,1798892993740698,'{"id":"6641569e083fd18bc5abddf4d03","createdAt":"2027-01-02T12:29:53.676276Z","updatedAt":"2027-01-02T12:29:53.676276Z","chatId":"6641569e02aee18bc5abddf4cfa","personaId":"6641569e0832518bc5abddf4d02"}');
INSERT INTO "yoke_participants" VALUES('default','6641569e35cfd18bc5abddf4d6e',4,'6641569e34f1018bc5abddf4d6b','6641569e35bcf18bc5abddf4d6d','human',NULL,1798892993867634,'{"id":"6641569e35cfd18bc5abddf4d6e","createdAt":"2027-01-02T12:29:53.862904Z","updatedAt":"2027-01-02T12:29:53.862904Z","chatId":"6641569e34f1018bc5abddf4d6b","personaId":"6641569e35bcf18bc5abddf4d6d"}');
INSERT INTO "yoke_participants" VALUES('default','6641569e363ff18bc5abddf4d71',7,'6641569e34f1018bc5abddf4d6b','6641569e3633d18bc5abddf4d70','human',1798892993925087,1577836800000000,'{"id":"6641569e363ff18bc5abddf4d71","createdAt":"2027-01-02T12:29:53.864699Z","updatedAt":"2027-01-02T12:29:53.925087Z","chatId":"6641569e34f1018bc5abddf4d6b","personaId":"6641569e3633d18bc5abddf4d70","leftAt":"2027-01-02T12:29:53.925087Z"}');
INSERT INTO "yoke_participants" VALUES('default','6641569e36a8d18bc5abddf4d74',10,'6641569e34f1018bc5abddf4d6b','6641569e369da18bc5abddf4d73','agent',NULL,1798892993880413,'{"id":"6641569e36a8d18bc5abddf4d74","createdAt":"2027-01-02T12:29:53.866377Z","updatedAt":"2027-01-02T12:29:53.866377Z","chatId":"6641569e34f1018bc5abddf4d6b","personaId":"6641569e369da18bc5abddf4d73"}');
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
INSERT INTO "yoke_personas" VALUES('acme','6641569e05b8218bc5abddf4cfc',3,'6641569e052fe18bc5abddf4cfb','slack','U1','{"id":"6641569e05b8218bc5abddf4cfc","createdAt":"2027-01-02T12:29:53.665916Z","updatedAt":"2027-01-02T12:29:53.665916Z","principalId":"6641569e052fe18bc5abddf4cfb","platform":"slack","externalId":"U1","name":"Ada"}');
INSERT INTO "yoke_personas" VALUES('acme','6641569e07b5f18bc5abddf4cff',6,'6641569e07a6818bc5abddf4cfe','slack','U2','{"id":"6641569e07b5f18bc5abddf4cff","createdAt":"2027-01-02T12:29:53.674070Z","updatedAt":"2027-01-02T12:29:53.674070Z","principalId":"6641569e07a6818bc5abddf4cfe","platform":"slack","externalId":"U2","name":"Bob"}');
INSERT INTO "yoke_personas" VALUES('acme','6641569e0832518bc5abddf4d02',9,'6641569e0825118bc5abddf4d01','slack','B1','{"id":"6641569e0832518bc5abddf4d02","createdAt":"2027-01-02T12:29:53.676065Z","updatedAt":"2027-01-02T12:29:53.676065Z","principalId":"6641569e0825118bc5abddf4d01","platform":"slack","externalId":"B1","name":"Bot"}');
INSERT INTO "yoke_personas" VALUES('default','6641569e35bcf18bc5abddf4d6d',3,'6641569e35ac218bc5abddf4d6c','slack','U1','{"id":"6641569e35bcf18bc5abddf4d6d","createdAt":"2027-01-02T12:29:53.862603Z","updatedAt":"2027-01-02T12:29:53.862603Z","principalId":"6641569e35ac218bc5abddf4d6c","platform":"slack","externalId":"U1","name":"Ada"}');
INSERT INTO "yoke_personas" VALUES('default','6641569e3633d18bc5abddf4d70',6,'6641569e3626e18bc5abddf4d6f','slack','U2','{"id":"6641569e3633d18bc5abddf4d70","createdAt":"2027-01-02T12:29:53.864505Z","updatedAt":"2027-01-02T12:29:53.864505Z","principalId":"6641569e3626e18bc5abddf4d6f","platform":"slack","externalId":"U2","name":"Bob"}');
INSERT INTO "yoke_personas" VALUES('default','6641569e369da18bc5abddf4d73',9,'6641569e3691418bc5abddf4d72','slack','B1','{"id":"6641569e369da18bc5abddf4d73","createdAt":"2027-01-02T12:29:53.866198Z","updatedAt":"2027-01-02T12:29:53.866198Z","principalId":"6641569e3691418bc5abddf4d72","platform":"slack","externalId":"B1","name":"Bot"}');
CREATE TABLE yoke_principals (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_principals" VALUES('acme','6641569e052fe18bc5abddf4cfb',2,'{"id":"6641569e052fe18bc5abddf4cfb","createdAt":"2027-01-02T12:29:53.663730Z","updatedAt":"2027-01-02T12:29:53.663730Z","kind":"human","name":"Ada"}');
INSERT INTO "yoke_principals" VALUES('acme','6641569e07a6818bc5abddf4cfe',5,'{"id":"6641569e07a6818bc5abddf4cfe","createdAt":"2027-01-02T12:29:53.673822Z","updatedAt":"2027-01-02T12:29:53.673822Z","kind":"human","name":"Bob"}');
INSERT INTO "yoke_principals" VALUES('acme','6641569e0825118bc5abddf4d01',8,'{"id":"6641569e0825118bc5abddf4d01","createdAt":"2027-01-02T12:29:53.675852Z","updatedAt":"2027-01-02T12:29:53.675852Z","kind":"agent","name":"Bot"}');
INSERT INTO "yoke_principals" VALUES('default','6641569e35ac218bc5abddf4d6c',2,'{"id":"6641569e35ac218bc5abddf4d6c","createdAt":"2027-01-02T12:29:53.862333Z","updatedAt":"2027-01-02T12:29:53.862333Z","kind":"human","name":"Ada"}');
INSERT INTO "yoke_principals" VALUES('default','6641569e3626e18bc5abddf4d6f',5,'{"id":"6641569e3626e18bc5abddf4d6f","createdAt":"2027-01-02T12:29:53.864297Z","updatedAt":"2027-01-02T12:29:53.864297Z","kind":"human","name":"Bob"}');
INSERT INTO "yoke_principals" VALUES('default','6641569e3691418bc5abddf4d72',8,'{"id":"6641569e3691418bc5abddf4d72","createdAt":"2027-01-02T12:29:53.865999Z","updatedAt":"2027-01-02T12:29:53.865999Z","kind":"agent","name":"Bot"}');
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
INSERT INTO "yoke_reactions" VALUES('acme','6641569e0abd718bc5abddf4d04','6641569e07c6118bc5abddf4d00','+1',1798892993703536,'6641569e0f37b18bc5abddf4d09');
INSERT INTO "yoke_reactions" VALUES('acme','6641569e0abd718bc5abddf4d04','6641569e07c6118bc5abddf4d00','eyes',1798892993720226,NULL);
INSERT INTO "yoke_reactions" VALUES('default','6641569e3712718bc5abddf4d75','6641569e363ff18bc5abddf4d71','+1',1798892993871256,'6641569e37f0218bc5abddf4d7a');
INSERT INTO "yoke_reactions" VALUES('default','6641569e3712718bc5abddf4d75','6641569e363ff18bc5abddf4d71','eyes',1798892993874682,NULL);
CREATE TABLE yoke_receipts (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    call TEXT NOT NULL, 
    result TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, seq, call)
)
 WITHOUT ROWID;
INSERT INTO "yoke_receipts" VALUES('acme','failing',47,'b1ce8565aedc4554a48dfe43fe3f19ae:0','{"seq":48,"id":"6641569e2cd2518bc5abddf4d66-48"}');
INSERT INTO "yoke_receipts" VALUES('default','failing',47,'b1ce8565aedc4554a48dfe43fe3f19ae:0','{"seq":48,"id":"6641569e4965618bc5abddf4dd7-48"}');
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
INSERT INTO "yoke_relations" VALUES('acme','6641569e0d98918bc5abddf4d07',13,'6641569e02aee18bc5abddf4cfa','edit','6641569e0d91218bc5abddf4d06','6641569e0abd718bc5abddf4d04',1798892993696181,12,1798892993696181);
INSERT INTO "yoke_relations" VALUES('acme','6641569e0f3f018bc5abddf4d0a',15,'6641569e02aee18bc5abddf4cfa','reaction','6641569e0f37b18bc5abddf4d09','6641569e0abd718bc5abddf4d04',1798892993703536,14,1798892993703536);
INSERT INTO "yoke_relations" VALUES('acme','6641569e15fcc18bc5abddf4d11',19,'6641569e02aee18bc5abddf4cfa','reply','6641569e15f4d18bc5abddf4d10','6641569e0abd718bc5abddf4d04',1798892993732073,18,1798892993732073);
INSERT INTO "yoke_relations" VALUES('default','6641569e3785618bc5abddf4d78',13,'6641569e34f1018bc5abddf4d6b','edit','6641569e377ed18bc5abddf4d77','6641569e3712718bc5abddf4d75',1798892993869384,12,1798892993869384);
INSERT INTO "yoke_relations" VALUES('default','6641569e37f4018bc5abddf4d7b',15,'6641569e34f1018bc5abddf4d6b','reaction','6641569e37f0218bc5abddf4d7a','6641569e3712718bc5abddf4d75',1798892993871256,14,1798892993871256);
INSERT INTO "yoke_relations" VALUES('default','6641569e393de18bc5abddf4d82',19,'6641569e34f1018bc5abddf4d6b','reply','6641569e3939618bc5abddf4d81','6641569e3712718bc5abddf4d75',1798892993876667,18,1798892993876667);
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
INSERT INTO "yoke_runs" VALUES('acme','6641569e02aee18bc5abddf4cfa',1798892993752692,26,'6641569e0628318bc5abddf4cfd',1798892993782079,57);
INSERT INTO "yoke_runs" VALUES('default','6641569e34f1018bc5abddf4d6b',1798892993886668,26,'6641569e35cfd18bc5abddf4d6e',1798892993919303,57);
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
INSERT INTO "yoke_summaries" VALUES('acme','6641569e0abd718bc5abddf4d04','6641569e0d91218bc5abddf4d06',1,'{"+1":1}');
INSERT INTO "yoke_summaries" VALUES('default','6641569e3712718bc5abddf4d75','6641569e377ed18bc5abddf4d77',1,'{"+1":1}');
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
INSERT INTO "yoke_turns" VALUES('acme','6641569e17f6f18bc5abddf4d16',21,'6641569e02aee18bc5abddf4cfa',1798892993740698,'6641569e083fd18bc5abddf4d03','completed',1798892993740698,1798892993751795,1798892993740930,NULL,1,NULL);
INSERT INTO "yoke_turns" VALUES('acme','6641569e5165018bc5abddf4ddb',70,'6641569e02aee18bc5abddf4cfa',1798892993975870,NULL,'open',1798892993975870,1798892993975870,1798892993975770,1798892993975770,0,'{"step":1}');
INSERT INTO "yoke_turns" VALUES('default','6641569e3a13a18bc5abddf4d87',21,'6641569e34f1018bc5abddf4d6b',1798892993880413,'6641569e36a8d18bc5abddf4d74','completed',1798892993880413,1798892993885789,1798892993880590,NULL,1,NULL);
INSERT INTO "yoke_turns" VALUES('default','6641569e529a318bc5abddf4ddd',70,'6641569e34f1018bc5abddf4d6b',1798892993980825,NULL,'open',1798892993980825,1798892993980825,1798892993980767,1798892993980767,0,'{"step":1}');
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
CREATE INDEX yoke_events_by_given_id ON yoke_events (tenant, given_id) WHERE given_id IS NOT NULL;
CREATE INDEX yoke_events_by_type ON yoke_events (tenant, rare_type, seq) WHERE rare_type IS NOT NULL;
CREATE INDEX yoke_instances_in_order ON yoke_instances (tenant, position);
CREATE INDEX yoke_instances_by_definition ON yoke_instances (tenant, definition, position);
CREATE INDEX yoke_subscriptions_by_match ON yoke_subscriptions (tenant, definition, "match", position);
CREATE INDEX yoke_subscriptions_retired ON yoke_subscriptions (tenant, definition, until, position) WHERE until IS NOT NULL;
CREATE INDEX yoke_groups_by_due ON yoke_groups (tenant, definition, due_at, instance_id, group_id) WHERE due_at IS NOT NULL;
COMMIT;
