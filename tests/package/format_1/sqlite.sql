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
INSERT INTO "yoke_activity" VALUES('acme','66415c837942356e1955af83f19',1798894576554346,59,1798894576554346,0,'66415c837c95656e1955af83f1c',34,1798894576514991,26);
INSERT INTO "yoke_activity" VALUES('default','66415c83a600056e1955af83f8a',1798894576676179,59,1798894576676179,0,'66415c83a6d0c56e1955af83f8d',34,1798894576647619,26);
CREATE TABLE yoke_chats (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    platform TEXT NOT NULL, 
    external_id TEXT, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_chats" VALUES('acme','66415c837942356e1955af83f19',1,'slack','C1','{"id":"66415c837942356e1955af83f19","createdAt":"2027-01-02T12:56:16.440338Z","updatedAt":"2027-01-02T12:56:16.447165Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
INSERT INTO "yoke_chats" VALUES('default','66415c83a600056e1955af83f8a',1,'slack','C1','{"id":"66415c83a600056e1955af83f8a","createdAt":"2027-01-02T12:56:16.623604Z","updatedAt":"2027-01-02T12:56:16.624858Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
CREATE TABLE yoke_dead_letters (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    attempts BIGINT NOT NULL, 
    failed_at BIGINT NOT NULL, 
    error TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, seq)
);
INSERT INTO "yoke_dead_letters" VALUES('acme','failing',47,1,1798894576604191,'"RuntimeError: no\u0000 good\n\nRuntimeError: no\u0000 good"');
INSERT INTO "yoke_dead_letters" VALUES('default','failing',47,1,1798894576696193,'"RuntimeError: no\u0000 good\n\nRuntimeError: no\u0000 good"');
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
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',-1,51,1798894576612000,0,0,0,0,'[51,"66415c83a360856e1955af83f87-51",1798894576612,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made",null,null]');
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',0,49,1798894576610000,0,0,0,0,'[49,"one",1798894576610,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made","one",null]');
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',0,50,1798894576612000,0,0,0,0,NULL);
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',-1,51,1798894576702000,0,0,0,0,'[51,"66415c83b945356e1955af83ff8-51",1798894576702,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made",null,null]');
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',0,49,1798894576700000,0,0,0,0,'[49,"one",1798894576700,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made","one",null]');
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',0,50,1798894576701000,0,0,0,0,NULL);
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
    emoji_in TEXT, 
    PRIMARY KEY (tenant, seq)
)
 WITHOUT ROWID;
INSERT INTO "yoke_events" VALUES('acme',2,'66415c8381bc856e1955af83f24-2',1798894576468,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8380aa456e1955af83f23","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',3,'66415c8383d4256e1955af83f27-3',1798894576480,'conversation.message.edited',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8380aa456e1955af83f23","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c","editId":"66415c83837f856e1955af83f25"}','conversation.message.edited',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',4,'66415c838511b56e1955af83f2a-4',1798894576487,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8380aa456e1955af83f23","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f","emoji":"+1"}','conversation.message.reacted',NULL,'66415c837942356e1955af83f19');
INSERT INTO "yoke_events" VALUES('acme',5,'66415c8385e1f56e1955af83f2d-5',1798894576491,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8380aa456e1955af83f23","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f","emoji":"eyes"}','conversation.message.reacted',NULL,'66415c837942356e1955af83f19');
INSERT INTO "yoke_events" VALUES('acme',6,'66415c8386dd356e1955af83f2e-6',1798894576493,'conversation.message.unreacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8380aa456e1955af83f23","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f","emoji":"eyes"}','conversation.message.unreacted',NULL,'66415c837942356e1955af83f19');
INSERT INTO "yoke_events" VALUES('acme',7,'66415c838757756e1955af83f31-7',1798894576497,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838751756e1955af83f2f","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f","branchId":"side"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',8,'66415c8387a6356e1955af83f33-8',1798894576499,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8387a1956e1955af83f32","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',9,'66415c8387dec56e1955af83f34-9',1798894576499,'conversation.message.redacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8387a1956e1955af83f32","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f"}','conversation.message.redacted',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',10,'66415c838a9c156e1955af83f3a-10',1798894576511,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838a98a56e1955af83f39","messageType":"message","authorParticipantId":"66415c837e83d56e1955af83f22"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',11,'66415c838b7f356e1955af83f3c-11',1798894576514,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838b7b856e1955af83f3b","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',12,'66415c838bdc856e1955af83f3e-12',1798894576516,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838bd9856e1955af83f3d","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',13,'66415c838c21b56e1955af83f40-13',1798894576517,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838c1f056e1955af83f3f","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',14,'66415c838c87256e1955af83f42-14',1798894576519,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838c83556e1955af83f41","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',15,'66415c838cbbe56e1955af83f44-15',1798894576520,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838cb9056e1955af83f43","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',16,'66415c838dd3256e1955af83f46-16',1798894576524,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838dd0356e1955af83f45","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',17,'66415c838e0c656e1955af83f48-17',1798894576525,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838e09756e1955af83f47","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',18,'66415c838e3fb56e1955af83f4a-18',1798894576526,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838e3ce56e1955af83f49","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',19,'66415c838e6e756e1955af83f4c-19',1798894576527,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838e6c056e1955af83f4b","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',20,'66415c838ea9056e1955af83f4e-20',1798894576527,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838ea6856e1955af83f4d","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',21,'66415c838ed7756e1955af83f50-21',1798894576528,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838ed4f56e1955af83f4f","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',22,'66415c838f02f56e1955af83f52-22',1798894576529,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838f00056e1955af83f51","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',23,'66415c838f2c456e1955af83f54-23',1798894576530,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838f29e56e1955af83f53","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',24,'66415c838f56756e1955af83f56-24',1798894576530,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838f54156e1955af83f55","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',25,'66415c838f7f356e1955af83f58-25',1798894576531,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838f7cd56e1955af83f57","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',26,'66415c838fb0956e1955af83f5a-26',1798894576532,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838fae256e1955af83f59","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',27,'66415c838fdad56e1955af83f5c-27',1798894576532,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c838fd8756e1955af83f5b","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',28,'66415c839005256e1955af83f5e-28',1798894576533,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839002c56e1955af83f5d","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',29,'66415c839071a56e1955af83f60-29',1798894576535,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83906f356e1955af83f5f","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',30,'66415c83909f756e1955af83f62-30',1798894576536,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83909d056e1955af83f61","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',31,'66415c8390c9f56e1955af83f64-31',1798894576536,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8390c7956e1955af83f63","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',32,'66415c8390fdf56e1955af83f66-32',1798894576537,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8390fb956e1955af83f65","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',33,'66415c8391baf56e1955af83f68-33',1798894576540,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8391b8656e1955af83f67","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',34,'66415c839239256e1955af83f6a-34',1798894576542,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839236656e1955af83f69","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',35,'66415c839269d56e1955af83f6c-35',1798894576543,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839267156e1955af83f6b","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',36,'66415c839297d56e1955af83f6e-36',1798894576544,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839295056e1955af83f6d","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',37,'66415c8392c4156e1955af83f70-37',1798894576544,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8392c1856e1955af83f6f","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',38,'66415c83930ec56e1955af83f72-38',1798894576545,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83930c456e1955af83f71","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',39,'66415c83933f056e1955af83f74-39',1798894576546,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83933c756e1955af83f73","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',40,'66415c839368f56e1955af83f76-40',1798894576547,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839366756e1955af83f75","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',41,'66415c83939e356e1955af83f78-41',1798894576548,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83939ba56e1955af83f77","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',42,'66415c839431956e1955af83f7a-42',1798894576550,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c83942d756e1955af83f79","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',43,'66415c8394dd256e1955af83f7c-43',1798894576553,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c8394d9c56e1955af83f7b","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',44,'66415c839519f56e1955af83f7e-44',1798894576554,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839517356e1955af83f7d","messageType":"message","authorParticipantId":"66415c837c95656e1955af83f1c"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',45,'66415c839699656e1955af83f80-45',1798894576559,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c837942356e1955af83f19","messageId":"66415c839691556e1955af83f7f","messageType":"message","authorParticipantId":"66415c837e1fa56e1955af83f1f"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',46,'66415c839b22f56e1955af83f81-46',1798894576579,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":0}','job.made',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',47,'66415c839b58b56e1955af83f82-47',1798894576579,'bad.job','portal','cron','c',0,'default',0,'{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}','bad.job',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',48,'66415c83a055d56e1955af83f85-48',1798894576596,'trace.left','actor','failing','c',0,'default',1,'{"by":"failing"}','trace.left',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',49,'one',1798894576610,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":1}','job.made','one',NULL);
INSERT INTO "yoke_events" VALUES('acme',50,'66415c83a330c56e1955af83f86-50',1798894576612,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}','job.made',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',51,'66415c83a360856e1955af83f87-51',1798894576612,'job.made',NULL,NULL,NULL,-1,'default',0,'{"n":3}','job.made',NULL,NULL);
INSERT INTO "yoke_events" VALUES('acme',52,'66415c83bc31456e1955af83ff9-52',1798894576714,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":4}','job.made',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',2,'66415c83a7fb456e1955af83f95-2',1798894576631,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a7f1256e1955af83f94","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',3,'66415c83a868c56e1955af83f98-3',1798894576632,'conversation.message.edited',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a7f1256e1955af83f94","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d","editId":"66415c83a850456e1955af83f96"}','conversation.message.edited',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',4,'66415c83a8c5b56e1955af83f9b-4',1798894576634,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a7f1256e1955af83f94","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90","emoji":"+1"}','conversation.message.reacted',NULL,'66415c83a600056e1955af83f8a');
INSERT INTO "yoke_events" VALUES('default',5,'66415c83a91bf56e1955af83f9e-5',1798894576635,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a7f1256e1955af83f94","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90","emoji":"eyes"}','conversation.message.reacted',NULL,'66415c83a600056e1955af83f8a');
INSERT INTO "yoke_events" VALUES('default',6,'66415c83a98db56e1955af83f9f-6',1798894576637,'conversation.message.unreacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a7f1256e1955af83f94","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90","emoji":"eyes"}','conversation.message.unreacted',NULL,'66415c83a600056e1955af83f8a');
INSERT INTO "yoke_events" VALUES('default',7,'66415c83a9d9b56e1955af83fa2-7',1798894576639,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83a9d4856e1955af83fa0","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90","branchId":"side"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',8,'66415c83aa13856e1955af83fa4-8',1798894576640,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83aa0eb56e1955af83fa3","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',9,'66415c83aa4e056e1955af83fa5-9',1798894576641,'conversation.message.redacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83aa0eb56e1955af83fa3","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90"}','conversation.message.redacted',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',10,'66415c83ab6d756e1955af83fab-10',1798894576645,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ab6a756e1955af83faa","messageType":"message","authorParticipantId":"66415c83a79af56e1955af83f93"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',11,'66415c83abdf856e1955af83fad-11',1798894576647,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83abdcc56e1955af83fac","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',12,'66415c83ac32e56e1955af83faf-12',1798894576648,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ac30456e1955af83fae","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',13,'66415c83ac6ca56e1955af83fb1-13',1798894576649,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ac6a056e1955af83fb0","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',14,'66415c83acc5a56e1955af83fb3-14',1798894576651,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83acc2c56e1955af83fb2","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',15,'66415c83acf4b56e1955af83fb5-15',1798894576652,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83acf2056e1955af83fb4","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',16,'66415c83ad29e56e1955af83fb7-16',1798894576652,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ad27556e1955af83fb6","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',17,'66415c83ad5dc56e1955af83fb9-17',1798894576653,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ad5a456e1955af83fb8","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',18,'66415c83ad8e956e1955af83fbb-18',1798894576654,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ad8c056e1955af83fba","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',19,'66415c83adbe556e1955af83fbd-19',1798894576655,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83adbbb56e1955af83fbc","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',20,'66415c83adedd56e1955af83fbf-20',1798894576656,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83adeb356e1955af83fbe","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',21,'66415c83ae1f356e1955af83fc1-21',1798894576656,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ae1ca56e1955af83fc0","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',22,'66415c83ae49656e1955af83fc3-22',1798894576657,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ae46e56e1955af83fc2","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',23,'66415c83ae76056e1955af83fc5-23',1798894576658,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83ae72956e1955af83fc4","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',24,'66415c83aea6956e1955af83fc7-24',1798894576659,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83aea4256e1955af83fc6","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',25,'66415c83aede056e1955af83fc9-25',1798894576659,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83aedb356e1955af83fc8","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',26,'66415c83af16c56e1955af83fcb-26',1798894576660,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83af14156e1955af83fca","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',27,'66415c83af46a56e1955af83fcd-27',1798894576661,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83af44256e1955af83fcc","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',28,'66415c83af7a656e1955af83fcf-28',1798894576662,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83af77b56e1955af83fce","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',29,'66415c83afa7b56e1955af83fd1-29',1798894576663,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83afa5256e1955af83fd0","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',30,'66415c83aff1f56e1955af83fd3-30',1798894576664,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83afef556e1955af83fd2","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',31,'66415c83b021156e1955af83fd5-31',1798894576665,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b01e856e1955af83fd4","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',32,'66415c83b067a56e1955af83fd7-32',1798894576666,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b065156e1955af83fd6","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',33,'66415c83b0b5856e1955af83fd9-33',1798894576667,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b0b2f56e1955af83fd8","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',34,'66415c83b0ec556e1955af83fdb-34',1798894576668,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b0e9e56e1955af83fda","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',35,'66415c83b118c56e1955af83fdd-35',1798894576669,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b116556e1955af83fdc","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',36,'66415c83b14ea56e1955af83fdf-36',1798894576669,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b14c456e1955af83fde","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',37,'66415c83b184556e1955af83fe1-37',1798894576670,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b181e56e1955af83fe0","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',38,'66415c83b1b6756e1955af83fe3-38',1798894576671,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b1b4056e1955af83fe2","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',39,'66415c83b1ed856e1955af83fe5-39',1798894576672,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b1eb056e1955af83fe4","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',40,'66415c83b21d556e1955af83fe7-40',1798894576673,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b21af56e1955af83fe6","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',41,'66415c83b24d856e1955af83fe9-41',1798894576673,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b24b156e1955af83fe8","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',42,'66415c83b27a656e1955af83feb-42',1798894576674,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b277a56e1955af83fea","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',43,'66415c83b2ac056e1955af83fed-43',1798894576675,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b2a9956e1955af83fec","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',44,'66415c83b2d8256e1955af83fef-44',1798894576676,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b2d5b56e1955af83fee","messageType":"message","authorParticipantId":"66415c83a6d0c56e1955af83f8d"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',45,'66415c83b381856e1955af83ff1-45',1798894576678,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66415c83a600056e1955af83f8a","messageId":"66415c83b37c756e1955af83ff0","messageType":"message","authorParticipantId":"66415c83a72fe56e1955af83f90"}',NULL,NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',46,'66415c83b544356e1955af83ff2-46',1798894576686,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":0}','job.made',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',47,'66415c83b572856e1955af83ff3-47',1798894576686,'bad.job','portal','cron','c',0,'default',0,'{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}','bad.job',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',48,'66415c83b768356e1955af83ff6-48',1798894576694,'trace.left','actor','failing','c',0,'default',1,'{"by":"failing"}','trace.left',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',49,'one',1798894576700,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":1}','job.made','one',NULL);
INSERT INTO "yoke_events" VALUES('default',50,'66415c83b919856e1955af83ff7-50',1798894576701,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}','job.made',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',51,'66415c83b945356e1955af83ff8-51',1798894576702,'job.made',NULL,NULL,NULL,-1,'default',0,'{"n":3}','job.made',NULL,NULL);
INSERT INTO "yoke_events" VALUES('default',52,'66415c83bd63856e1955af83ffb-52',1798894576719,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":4}','job.made',NULL,NULL);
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
INSERT INTO "yoke_external_ids" VALUES('acme','66415c837942356e1955af83f19','m1','66415c837c95656e1955af83f1c','post','66415c8380aa456e1955af83f23');
INSERT INTO "yoke_external_ids" VALUES('default','66415c83a600056e1955af83f8a','m1','66415c83a6d0c56e1955af83f8d','post','66415c83a7f1256e1955af83f94');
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
INSERT INTO "yoke_heads" VALUES('acme',219764251266535,70,52,1,'c7dfda218de7e99b2b7ee8db053589b619a79dcc7e29047385a4c45a49dd20bb1dcb1e377a42cf14411525d4e57944cb55ed2ed78089e2a4e0655411b46ebd63b329feb55ed9e3fd55fa9ae37cf5264a602033b51014af0e43d35c1ed53c1a73a80a4023691d4104c22abb5defb5e441f9f10039947780753c2fc8bf285d3553a8d7ad07600ea44a7c8b40ca0f588939433b790bb845a7ddd795ed152e112474c6d58d26d9c36bdb2df14a1ac11fa7e6140c3a39025c33ac9e8f3f920e950bf1fea8dc2691a5a4f8fc73df470be751c330b58aa3f69f37b1bf7f047a9df5410d7cef910f1e7f61f3bd9388d026406beb9d4d27332d7b114305a009a7c36b99f402bf147732c2484b1ec7beb16daf641e8432983336c77ed87cbd2b7bfea2fabb');
INSERT INTO "yoke_heads" VALUES('default',34442404710323,70,52,1,'1f533f4c47b3ab64a3b00f5d1efc62bbb66ba871508ed20b57591303da1d7050433f2241beda4e0bb1bfbffa85cc4573e6f918c8d2ef207bea775305ca169bb9e6c9f68318b13535c2b7a34654353833ca77a5c567c6fe1bcf37220b19c9747398490a55f9bbf9dc1799af7919516b8ea4e9deb140178891a3fba020cdcf60d9bd59b455530081b86f0b16d1405e23fb9c7a7a270ac1576ec461cb43c78a881cad852317c20d896947b5a23d41af970c04b1f24368c9347081d795fce95d2f6550d4b8082403bb843f341c418bbcbf16e575b40b041ed689ca7fe5689cd368e7fd0423db3fb21ccbcfc9f1169829b8d72147e3e7d46335e84a58b5fbe6b46e521df3befe706c40cdf5508667c619fdcd659c5e3958e125a50b13a8389aea3cb7');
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
INSERT INTO "yoke_instances" VALUES('acme','recorder',61,'Recorder','active',NULL,1798894576565775,'[{"type":"task.*","where":{},"includeOwn":false}]','{"mode":"all"}','{"done":[0]}');
INSERT INTO "yoke_instances" VALUES('acme','failing',63,'Failing','active',NULL,1798894576577816,'[{"type":"bad.job","where":{},"includeOwn":false}]','{}','{}');
INSERT INTO "yoke_instances" VALUES('default','recorder',61,'Recorder','active',NULL,1798894576681069,'[{"type":"task.*","where":{},"includeOwn":false}]','{"mode":"all"}','{"done":[0]}');
INSERT INTO "yoke_instances" VALUES('default','failing',63,'Failing','active',NULL,1798894576683507,'[{"type":"bad.job","where":{},"includeOwn":false}]','{}','{}');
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
INSERT INTO "yoke_marks" VALUES('acme','66415c837c95656e1955af83f1c',1798894576497508,18,'66415c837942356e1955af83f19',59,1798894576555460);
INSERT INTO "yoke_marks" VALUES('default','66415c83a6d0c56e1955af83f8d',1798894576639076,18,'66415c83a600056e1955af83f8a',59,1798894576677587);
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
INSERT INTO "yoke_messages" VALUES('acme','66415c8380aa456e1955af83f23',11,'66415c837942356e1955af83f19','',1798894576468397,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c8380aa456e1955af83f23","chatId":"66415c837942356e1955af83f19","turnId":"66415c8380aa456e1955af83f23","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T12:56:16.468397Z","createdAt":"2027-01-02T12:56:16.468397Z","updatedAt":"2027-01-02T12:56:16.468397Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c83837f856e1955af83f25',12,'66415c837942356e1955af83f19','+',1798894576480252,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c83837f856e1955af83f25","chatId":"66415c837942356e1955af83f19","turnId":"66415c83837f856e1955af83f25","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T12:56:16.480252Z","createdAt":"2027-01-02T12:56:16.480252Z","updatedAt":"2027-01-02T12:56:16.480252Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838506156e1955af83f28',14,'66415c837942356e1955af83f19','+',1798894576487355,'66415c837e1fa56e1955af83f1f',NULL,NULL,NULL,NULL,'{"id":"66415c838506156e1955af83f28","chatId":"66415c837942356e1955af83f19","turnId":"66415c838506156e1955af83f28","personaId":"66415c837e10256e1955af83f1e","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T12:56:16.487355Z","createdAt":"2027-01-02T12:56:16.487355Z","updatedAt":"2027-01-02T12:56:16.487355Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c8385d8456e1955af83f2b',16,'66415c837942356e1955af83f19','+',1798894576491590,'66415c837e1fa56e1955af83f1f',NULL,NULL,NULL,NULL,'{"id":"66415c8385d8456e1955af83f2b","chatId":"66415c837942356e1955af83f19","turnId":"66415c8385d8456e1955af83f2b","personaId":"66415c837e10256e1955af83f1e","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:56:16.491590Z","createdAt":"2027-01-02T12:56:16.491590Z","updatedAt":"2027-01-02T12:56:16.493213Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838751756e1955af83f2f',18,'66415c837942356e1955af83f19','',1798894576497508,'66415c837e1fa56e1955af83f1f',NULL,'side',NULL,NULL,'{"id":"66415c838751756e1955af83f2f","chatId":"66415c837942356e1955af83f19","turnId":"66415c838751756e1955af83f2f","personaId":"66415c837e10256e1955af83f1e","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T12:56:16.497508Z","createdAt":"2027-01-02T12:56:16.497508Z","updatedAt":"2027-01-02T12:56:16.497508Z","branchId":"side"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c8387a1956e1955af83f32',20,'66415c837942356e1955af83f19','',1798894576499215,'66415c837e1fa56e1955af83f1f',NULL,NULL,NULL,NULL,'{"id":"66415c8387a1956e1955af83f32","chatId":"66415c837942356e1955af83f19","turnId":"66415c8387a1956e1955af83f32","personaId":"66415c837e10256e1955af83f1e","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:56:16.499215Z","createdAt":"2027-01-02T12:56:16.499215Z","updatedAt":"2027-01-02T12:56:16.499978Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c83895ab56e1955af83f36',22,'66415c837942356e1955af83f19','@66415c837e83d56e1955af83f22',1798894576505203,'66415c837e83d56e1955af83f22','66415c83884ce56e1955af83f35',NULL,NULL,'66415c837e83d56e1955af83f22','{"id":"66415c83895ab56e1955af83f36","turnId":"66415c83884ce56e1955af83f35","personaId":"66415c837e78356e1955af83f21","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T12:56:16.505203Z","createdAt":"2027-01-02T12:56:16.505203Z","updatedAt":"2027-01-02T12:56:16.505203Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c8389c6556e1955af83f37',23,'66415c837942356e1955af83f19','@66415c837e83d56e1955af83f22',1798894576507990,'66415c837e83d56e1955af83f22','66415c83884ce56e1955af83f35',NULL,NULL,NULL,'{"id":"66415c8389c6556e1955af83f37","turnId":"66415c83884ce56e1955af83f35","personaId":"66415c837e78356e1955af83f21","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T12:56:16.507990Z","createdAt":"2027-01-02T12:56:16.507990Z","updatedAt":"2027-01-02T12:56:16.507990Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838a4b156e1955af83f38',24,'66415c837942356e1955af83f19','@66415c837e83d56e1955af83f22',1798894576510116,'66415c837e83d56e1955af83f22','66415c83884ce56e1955af83f35',NULL,NULL,NULL,'{"id":"66415c838a4b156e1955af83f38","turnId":"66415c83884ce56e1955af83f35","personaId":"66415c837e78356e1955af83f21","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T12:56:16.510116Z","createdAt":"2027-01-02T12:56:16.510116Z","updatedAt":"2027-01-02T12:56:16.510116Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838a98a56e1955af83f39',25,'66415c837942356e1955af83f19','',1798894576511357,'66415c837e83d56e1955af83f22','66415c83884ce56e1955af83f35',NULL,NULL,NULL,'{"id":"66415c838a98a56e1955af83f39","chatId":"66415c837942356e1955af83f19","turnId":"66415c83884ce56e1955af83f35","personaId":"66415c837e78356e1955af83f21","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T12:56:16.511357Z","createdAt":"2027-01-02T12:56:16.511357Z","updatedAt":"2027-01-02T12:56:16.511357Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838b7b856e1955af83f3b',26,'66415c837942356e1955af83f19','',1798894576514991,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838b7b856e1955af83f3b","chatId":"66415c837942356e1955af83f19","turnId":"66415c838b7b856e1955af83f3b","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T12:56:16.514991Z","createdAt":"2027-01-02T12:56:16.514991Z","updatedAt":"2027-01-02T12:56:16.514991Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838bd9856e1955af83f3d',27,'66415c837942356e1955af83f19','',1798894576516495,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838bd9856e1955af83f3d","chatId":"66415c837942356e1955af83f19","turnId":"66415c838bd9856e1955af83f3d","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T12:56:16.516495Z","createdAt":"2027-01-02T12:56:16.516495Z","updatedAt":"2027-01-02T12:56:16.516495Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838c1f056e1955af83f3f',28,'66415c837942356e1955af83f19','',1798894576517607,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838c1f056e1955af83f3f","chatId":"66415c837942356e1955af83f19","turnId":"66415c838c1f056e1955af83f3f","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T12:56:16.517607Z","createdAt":"2027-01-02T12:56:16.517607Z","updatedAt":"2027-01-02T12:56:16.517607Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838c83556e1955af83f41',29,'66415c837942356e1955af83f19','',1798894576519212,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838c83556e1955af83f41","chatId":"66415c837942356e1955af83f19","turnId":"66415c838c83556e1955af83f41","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T12:56:16.519212Z","createdAt":"2027-01-02T12:56:16.519212Z","updatedAt":"2027-01-02T12:56:16.519212Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838cb9056e1955af83f43',30,'66415c837942356e1955af83f19','',1798894576520071,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838cb9056e1955af83f43","chatId":"66415c837942356e1955af83f19","turnId":"66415c838cb9056e1955af83f43","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T12:56:16.520071Z","createdAt":"2027-01-02T12:56:16.520071Z","updatedAt":"2027-01-02T12:56:16.520071Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838dd0356e1955af83f45',31,'66415c837942356e1955af83f19','',1798894576524538,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838dd0356e1955af83f45","chatId":"66415c837942356e1955af83f19","turnId":"66415c838dd0356e1955af83f45","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T12:56:16.524538Z","createdAt":"2027-01-02T12:56:16.524538Z","updatedAt":"2027-01-02T12:56:16.524538Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838e09756e1955af83f47',32,'66415c837942356e1955af83f19','',1798894576525454,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838e09756e1955af83f47","chatId":"66415c837942356e1955af83f19","turnId":"66415c838e09756e1955af83f47","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T12:56:16.525454Z","createdAt":"2027-01-02T12:56:16.525454Z","updatedAt":"2027-01-02T12:56:16.525454Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838e3ce56e1955af83f49',33,'66415c837942356e1955af83f19','',1798894576526276,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838e3ce56e1955af83f49","chatId":"66415c837942356e1955af83f19","turnId":"66415c838e3ce56e1955af83f49","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T12:56:16.526276Z","createdAt":"2027-01-02T12:56:16.526276Z","updatedAt":"2027-01-02T12:56:16.526276Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838e6c056e1955af83f4b',34,'66415c837942356e1955af83f19','',1798894576527032,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838e6c056e1955af83f4b","chatId":"66415c837942356e1955af83f19","turnId":"66415c838e6c056e1955af83f4b","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T12:56:16.527032Z","createdAt":"2027-01-02T12:56:16.527032Z","updatedAt":"2027-01-02T12:56:16.527032Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838ea6856e1955af83f4d',35,'66415c837942356e1955af83f19','',1798894576527968,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838ea6856e1955af83f4d","chatId":"66415c837942356e1955af83f19","turnId":"66415c838ea6856e1955af83f4d","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T12:56:16.527968Z","createdAt":"2027-01-02T12:56:16.527968Z","updatedAt":"2027-01-02T12:56:16.527968Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838ed4f56e1955af83f4f',36,'66415c837942356e1955af83f19','',1798894576528711,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838ed4f56e1955af83f4f","chatId":"66415c837942356e1955af83f19","turnId":"66415c838ed4f56e1955af83f4f","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T12:56:16.528711Z","createdAt":"2027-01-02T12:56:16.528711Z","updatedAt":"2027-01-02T12:56:16.528711Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838f00056e1955af83f51',37,'66415c837942356e1955af83f19','',1798894576529400,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838f00056e1955af83f51","chatId":"66415c837942356e1955af83f19","turnId":"66415c838f00056e1955af83f51","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T12:56:16.529400Z","createdAt":"2027-01-02T12:56:16.529400Z","updatedAt":"2027-01-02T12:56:16.529400Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838f29e56e1955af83f53',38,'66415c837942356e1955af83f19','',1798894576530070,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838f29e56e1955af83f53","chatId":"66415c837942356e1955af83f19","turnId":"66415c838f29e56e1955af83f53","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T12:56:16.530070Z","createdAt":"2027-01-02T12:56:16.530070Z","updatedAt":"2027-01-02T12:56:16.530070Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838f54156e1955af83f55',39,'66415c837942356e1955af83f19','',1798894576530745,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838f54156e1955af83f55","chatId":"66415c837942356e1955af83f19","turnId":"66415c838f54156e1955af83f55","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T12:56:16.530745Z","createdAt":"2027-01-02T12:56:16.530745Z","updatedAt":"2027-01-02T12:56:16.530745Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838f7cd56e1955af83f57',40,'66415c837942356e1955af83f19','',1798894576531397,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838f7cd56e1955af83f57","chatId":"66415c837942356e1955af83f19","turnId":"66415c838f7cd56e1955af83f57","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T12:56:16.531397Z","createdAt":"2027-01-02T12:56:16.531397Z","updatedAt":"2027-01-02T12:56:16.531397Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838fae256e1955af83f59',41,'66415c837942356e1955af83f19','',1798894576532185,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838fae256e1955af83f59","chatId":"66415c837942356e1955af83f19","turnId":"66415c838fae256e1955af83f59","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T12:56:16.532185Z","createdAt":"2027-01-02T12:56:16.532185Z","updatedAt":"2027-01-02T12:56:16.532185Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c838fd8756e1955af83f5b',42,'66415c837942356e1955af83f19','',1798894576532863,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c838fd8756e1955af83f5b","chatId":"66415c837942356e1955af83f19","turnId":"66415c838fd8756e1955af83f5b","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T12:56:16.532863Z","createdAt":"2027-01-02T12:56:16.532863Z","updatedAt":"2027-01-02T12:56:16.532863Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c839002c56e1955af83f5d',43,'66415c837942356e1955af83f19','',1798894576533540,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c839002c56e1955af83f5d","chatId":"66415c837942356e1955af83f19","turnId":"66415c839002c56e1955af83f5d","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T12:56:16.533540Z","createdAt":"2027-01-02T12:56:16.533540Z","updatedAt":"2027-01-02T12:56:16.533540Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c83906f356e1955af83f5f',44,'66415c837942356e1955af83f19','',1798894576535255,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c83906f356e1955af83f5f","chatId":"66415c837942356e1955af83f19","turnId":"66415c83906f356e1955af83f5f","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T12:56:16.535255Z","createdAt":"2027-01-02T12:56:16.535255Z","updatedAt":"2027-01-02T12:56:16.535255Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c83909d056e1955af83f61',45,'66415c837942356e1955af83f19','',1798894576536009,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c83909d056e1955af83f61","chatId":"66415c837942356e1955af83f19","turnId":"66415c83909d056e1955af83f61","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T12:56:16.536009Z","createdAt":"2027-01-02T12:56:16.536009Z","updatedAt":"2027-01-02T12:56:16.536009Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c8390c7956e1955af83f63',46,'66415c837942356e1955af83f19','',1798894576536688,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c8390c7956e1955af83f63","chatId":"66415c837942356e1955af83f19","turnId":"66415c8390c7956e1955af83f63","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T12:56:16.536688Z","createdAt":"2027-01-02T12:56:16.536688Z","updatedAt":"2027-01-02T12:56:16.536688Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c8390fb956e1955af83f65',47,'66415c837942356e1955af83f19','',1798894576537521,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c8390fb956e1955af83f65","chatId":"66415c837942356e1955af83f19","turnId":"66415c8390fb956e1955af83f65","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T12:56:16.537521Z","createdAt":"2027-01-02T12:56:16.537521Z","updatedAt":"2027-01-02T12:56:16.537521Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c8391b8656e1955af83f67',48,'66415c837942356e1955af83f19','',1798894576540540,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c8391b8656e1955af83f67","chatId":"66415c837942356e1955af83f19","turnId":"66415c8391b8656e1955af83f67","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T12:56:16.540540Z","createdAt":"2027-01-02T12:56:16.540540Z","updatedAt":"2027-01-02T12:56:16.540540Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c839236656e1955af83f69',49,'66415c837942356e1955af83f19','',1798894576542557,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c839236656e1955af83f69","chatId":"66415c837942356e1955af83f19","turnId":"66415c839236656e1955af83f69","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T12:56:16.542557Z","createdAt":"2027-01-02T12:56:16.542557Z","updatedAt":"2027-01-02T12:56:16.542557Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c839267156e1955af83f6b',50,'66415c837942356e1955af83f19','',1798894576543336,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c839267156e1955af83f6b","chatId":"66415c837942356e1955af83f19","turnId":"66415c839267156e1955af83f6b","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T12:56:16.543336Z","createdAt":"2027-01-02T12:56:16.543336Z","updatedAt":"2027-01-02T12:56:16.543336Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c839295056e1955af83f6d',51,'66415c837942356e1955af83f19','',1798894576544071,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c839295056e1955af83f6d","chatId":"66415c837942356e1955af83f19","turnId":"66415c839295056e1955af83f6d","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T12:56:16.544071Z","createdAt":"2027-01-02T12:56:16.544071Z","updatedAt":"2027-01-02T12:56:16.544071Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c8392c1856e1955af83f6f',52,'66415c837942356e1955af83f19','',1798894576544783,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c8392c1856e1955af83f6f","chatId":"66415c837942356e1955af83f19","turnId":"66415c8392c1856e1955af83f6f","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T12:56:16.544783Z","createdAt":"2027-01-02T12:56:16.544783Z","updatedAt":"2027-01-02T12:56:16.544783Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c83930c456e1955af83f71',53,'66415c837942356e1955af83f19','',1798894576545980,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c83930c456e1955af83f71","chatId":"66415c837942356e1955af83f19","turnId":"66415c83930c456e1955af83f71","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T12:56:16.545980Z","createdAt":"2027-01-02T12:56:16.545980Z","updatedAt":"2027-01-02T12:56:16.545980Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c83933c756e1955af83f73',54,'66415c837942356e1955af83f19','',1798894576546750,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c83933c756e1955af83f73","chatId":"66415c837942356e1955af83f19","turnId":"66415c83933c756e1955af83f73","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T12:56:16.546750Z","createdAt":"2027-01-02T12:56:16.546750Z","updatedAt":"2027-01-02T12:56:16.546750Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c839366756e1955af83f75',55,'66415c837942356e1955af83f19','',1798894576547422,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c839366756e1955af83f75","chatId":"66415c837942356e1955af83f19","turnId":"66415c839366756e1955af83f75","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T12:56:16.547422Z","createdAt":"2027-01-02T12:56:16.547422Z","updatedAt":"2027-01-02T12:56:16.547422Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c83939ba56e1955af83f77',56,'66415c837942356e1955af83f19','',1798894576548253,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c83939ba56e1955af83f77","chatId":"66415c837942356e1955af83f19","turnId":"66415c83939ba56e1955af83f77","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T12:56:16.548253Z","createdAt":"2027-01-02T12:56:16.548253Z","updatedAt":"2027-01-02T12:56:16.548253Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c83942d756e1955af83f79',57,'66415c837942356e1955af83f19','',1798894576550605,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c83942d756e1955af83f79","chatId":"66415c837942356e1955af83f19","turnId":"66415c83942d756e1955af83f79","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T12:56:16.550605Z","createdAt":"2027-01-02T12:56:16.550605Z","updatedAt":"2027-01-02T12:56:16.550605Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c8394d9c56e1955af83f7b',58,'66415c837942356e1955af83f19','',1798894576553361,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c8394d9c56e1955af83f7b","chatId":"66415c837942356e1955af83f19","turnId":"66415c8394d9c56e1955af83f7b","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T12:56:16.553361Z","createdAt":"2027-01-02T12:56:16.553361Z","updatedAt":"2027-01-02T12:56:16.553361Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c839517356e1955af83f7d',59,'66415c837942356e1955af83f19','',1798894576554346,'66415c837c95656e1955af83f1c',NULL,NULL,NULL,NULL,'{"id":"66415c839517356e1955af83f7d","chatId":"66415c837942356e1955af83f19","turnId":"66415c839517356e1955af83f7d","personaId":"66415c837c30a56e1955af83f1b","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T12:56:16.554346Z","createdAt":"2027-01-02T12:56:16.554346Z","updatedAt":"2027-01-02T12:56:16.554346Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66415c839691556e1955af83f7f',60,'66415c837942356e1955af83f19','',1577836800000000,'66415c837e1fa56e1955af83f1f',NULL,NULL,60,NULL,'{"id":"66415c839691556e1955af83f7f","chatId":"66415c837942356e1955af83f19","turnId":"66415c839691556e1955af83f7f","personaId":"66415c837e10256e1955af83f1e","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T12:56:16.559144Z","updatedAt":"2027-01-02T12:56:16.559144Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83a7f1256e1955af83f94',11,'66415c83a600056e1955af83f8a','',1798894576631201,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83a7f1256e1955af83f94","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83a7f1256e1955af83f94","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T12:56:16.631201Z","createdAt":"2027-01-02T12:56:16.631201Z","updatedAt":"2027-01-02T12:56:16.631201Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83a850456e1955af83f96',12,'66415c83a600056e1955af83f8a','+',1798894576632672,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83a850456e1955af83f96","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83a850456e1955af83f96","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T12:56:16.632672Z","createdAt":"2027-01-02T12:56:16.632672Z","updatedAt":"2027-01-02T12:56:16.632672Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83a8be456e1955af83f99',14,'66415c83a600056e1955af83f8a','+',1798894576634503,'66415c83a72fe56e1955af83f90',NULL,NULL,NULL,NULL,'{"id":"66415c83a8be456e1955af83f99","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83a8be456e1955af83f99","personaId":"66415c83a724d56e1955af83f8f","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T12:56:16.634503Z","createdAt":"2027-01-02T12:56:16.634503Z","updatedAt":"2027-01-02T12:56:16.634503Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83a914856e1955af83f9c',16,'66415c83a600056e1955af83f8a','+',1798894576635980,'66415c83a72fe56e1955af83f90',NULL,NULL,NULL,NULL,'{"id":"66415c83a914856e1955af83f9c","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83a914856e1955af83f9c","personaId":"66415c83a724d56e1955af83f8f","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:56:16.635980Z","createdAt":"2027-01-02T12:56:16.635980Z","updatedAt":"2027-01-02T12:56:16.637327Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83a9d4856e1955af83fa0',18,'66415c83a600056e1955af83f8a','',1798894576639076,'66415c83a72fe56e1955af83f90',NULL,'side',NULL,NULL,'{"id":"66415c83a9d4856e1955af83fa0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83a9d4856e1955af83fa0","personaId":"66415c83a724d56e1955af83f8f","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T12:56:16.639076Z","createdAt":"2027-01-02T12:56:16.639076Z","updatedAt":"2027-01-02T12:56:16.639076Z","branchId":"side"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83aa0eb56e1955af83fa3',20,'66415c83a600056e1955af83f8a','',1798894576640226,'66415c83a72fe56e1955af83f90',NULL,NULL,NULL,NULL,'{"id":"66415c83aa0eb56e1955af83fa3","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83aa0eb56e1955af83fa3","personaId":"66415c83a724d56e1955af83f8f","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T12:56:16.640226Z","createdAt":"2027-01-02T12:56:16.640226Z","updatedAt":"2027-01-02T12:56:16.641037Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83aad3556e1955af83fa7',22,'66415c83a600056e1955af83f8a','@66415c83a79af56e1955af83f93',1798894576643069,'66415c83a79af56e1955af83f93','66415c83aa87c56e1955af83fa6',NULL,NULL,'66415c83a79af56e1955af83f93','{"id":"66415c83aad3556e1955af83fa7","turnId":"66415c83aa87c56e1955af83fa6","personaId":"66415c83a78eb56e1955af83f92","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T12:56:16.643069Z","createdAt":"2027-01-02T12:56:16.643069Z","updatedAt":"2027-01-02T12:56:16.643069Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ab04e56e1955af83fa8',23,'66415c83a600056e1955af83f8a','@66415c83a79af56e1955af83f93',1798894576644153,'66415c83a79af56e1955af83f93','66415c83aa87c56e1955af83fa6',NULL,NULL,NULL,'{"id":"66415c83ab04e56e1955af83fa8","turnId":"66415c83aa87c56e1955af83fa6","personaId":"66415c83a78eb56e1955af83f92","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T12:56:16.644153Z","createdAt":"2027-01-02T12:56:16.644153Z","updatedAt":"2027-01-02T12:56:16.644153Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ab3a356e1955af83fa9',24,'66415c83a600056e1955af83f8a','@66415c83a79af56e1955af83f93',1798894576645015,'66415c83a79af56e1955af83f93','66415c83aa87c56e1955af83fa6',NULL,NULL,NULL,'{"id":"66415c83ab3a356e1955af83fa9","turnId":"66415c83aa87c56e1955af83fa6","personaId":"66415c83a78eb56e1955af83f92","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T12:56:16.645015Z","createdAt":"2027-01-02T12:56:16.645015Z","updatedAt":"2027-01-02T12:56:16.645015Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ab6a756e1955af83faa',25,'66415c83a600056e1955af83f8a','',1798894576645787,'66415c83a79af56e1955af83f93','66415c83aa87c56e1955af83fa6',NULL,NULL,NULL,'{"id":"66415c83ab6a756e1955af83faa","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83aa87c56e1955af83fa6","personaId":"66415c83a78eb56e1955af83f92","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T12:56:16.645787Z","createdAt":"2027-01-02T12:56:16.645787Z","updatedAt":"2027-01-02T12:56:16.645787Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83abdcc56e1955af83fac',26,'66415c83a600056e1955af83f8a','',1798894576647619,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83abdcc56e1955af83fac","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83abdcc56e1955af83fac","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T12:56:16.647619Z","createdAt":"2027-01-02T12:56:16.647619Z","updatedAt":"2027-01-02T12:56:16.647619Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ac30456e1955af83fae',27,'66415c83a600056e1955af83f8a','',1798894576648955,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83ac30456e1955af83fae","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ac30456e1955af83fae","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T12:56:16.648955Z","createdAt":"2027-01-02T12:56:16.648955Z","updatedAt":"2027-01-02T12:56:16.648955Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ac6a056e1955af83fb0',28,'66415c83a600056e1955af83f8a','',1798894576649880,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83ac6a056e1955af83fb0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ac6a056e1955af83fb0","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T12:56:16.649880Z","createdAt":"2027-01-02T12:56:16.649880Z","updatedAt":"2027-01-02T12:56:16.649880Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83acc2c56e1955af83fb2',29,'66415c83a600056e1955af83f8a','',1798894576651299,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83acc2c56e1955af83fb2","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83acc2c56e1955af83fb2","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T12:56:16.651299Z","createdAt":"2027-01-02T12:56:16.651299Z","updatedAt":"2027-01-02T12:56:16.651299Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83acf2056e1955af83fb4',30,'66415c83a600056e1955af83f8a','',1798894576652056,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83acf2056e1955af83fb4","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83acf2056e1955af83fb4","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T12:56:16.652056Z","createdAt":"2027-01-02T12:56:16.652056Z","updatedAt":"2027-01-02T12:56:16.652056Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ad27556e1955af83fb6',31,'66415c83a600056e1955af83f8a','',1798894576652908,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83ad27556e1955af83fb6","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ad27556e1955af83fb6","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T12:56:16.652908Z","createdAt":"2027-01-02T12:56:16.652908Z","updatedAt":"2027-01-02T12:56:16.652908Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ad5a456e1955af83fb8',32,'66415c83a600056e1955af83f8a','',1798894576653723,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83ad5a456e1955af83fb8","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ad5a456e1955af83fb8","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T12:56:16.653723Z","createdAt":"2027-01-02T12:56:16.653723Z","updatedAt":"2027-01-02T12:56:16.653723Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ad8c056e1955af83fba',33,'66415c83a600056e1955af83f8a','',1798894576654519,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83ad8c056e1955af83fba","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ad8c056e1955af83fba","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T12:56:16.654519Z","createdAt":"2027-01-02T12:56:16.654519Z","updatedAt":"2027-01-02T12:56:16.654519Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83adbbb56e1955af83fbc',34,'66415c83a600056e1955af83f8a','',1798894576655282,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83adbbb56e1955af83fbc","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83adbbb56e1955af83fbc","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T12:56:16.655282Z","createdAt":"2027-01-02T12:56:16.655282Z","updatedAt":"2027-01-02T12:56:16.655282Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83adeb356e1955af83fbe',35,'66415c83a600056e1955af83f8a','',1798894576656043,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83adeb356e1955af83fbe","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83adeb356e1955af83fbe","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T12:56:16.656043Z","createdAt":"2027-01-02T12:56:16.656043Z","updatedAt":"2027-01-02T12:56:16.656043Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ae1ca56e1955af83fc0',36,'66415c83a600056e1955af83f8a','',1798894576656834,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83ae1ca56e1955af83fc0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ae1ca56e1955af83fc0","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T12:56:16.656834Z","createdAt":"2027-01-02T12:56:16.656834Z","updatedAt":"2027-01-02T12:56:16.656834Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ae46e56e1955af83fc2',37,'66415c83a600056e1955af83f8a','',1798894576657510,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83ae46e56e1955af83fc2","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ae46e56e1955af83fc2","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T12:56:16.657510Z","createdAt":"2027-01-02T12:56:16.657510Z","updatedAt":"2027-01-02T12:56:16.657510Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83ae72956e1955af83fc4',38,'66415c83a600056e1955af83f8a','',1798894576658209,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83ae72956e1955af83fc4","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83ae72956e1955af83fc4","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T12:56:16.658209Z","createdAt":"2027-01-02T12:56:16.658209Z","updatedAt":"2027-01-02T12:56:16.658209Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83aea4256e1955af83fc6',39,'66415c83a600056e1955af83f8a','',1798894576659002,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83aea4256e1955af83fc6","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83aea4256e1955af83fc6","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T12:56:16.659002Z","createdAt":"2027-01-02T12:56:16.659002Z","updatedAt":"2027-01-02T12:56:16.659002Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83aedb356e1955af83fc8',40,'66415c83a600056e1955af83f8a','',1798894576659882,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83aedb356e1955af83fc8","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83aedb356e1955af83fc8","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T12:56:16.659882Z","createdAt":"2027-01-02T12:56:16.659882Z","updatedAt":"2027-01-02T12:56:16.659882Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83af14156e1955af83fca',41,'66415c83a600056e1955af83f8a','',1798894576660783,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83af14156e1955af83fca","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83af14156e1955af83fca","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T12:56:16.660783Z","createdAt":"2027-01-02T12:56:16.660783Z","updatedAt":"2027-01-02T12:56:16.660783Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83af44256e1955af83fcc',42,'66415c83a600056e1955af83f8a','',1798894576661562,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83af44256e1955af83fcc","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83af44256e1955af83fcc","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T12:56:16.661562Z","createdAt":"2027-01-02T12:56:16.661562Z","updatedAt":"2027-01-02T12:56:16.661562Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83af77b56e1955af83fce',43,'66415c83a600056e1955af83f8a','',1798894576662385,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83af77b56e1955af83fce","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83af77b56e1955af83fce","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T12:56:16.662385Z","createdAt":"2027-01-02T12:56:16.662385Z","updatedAt":"2027-01-02T12:56:16.662385Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83afa5256e1955af83fd0',44,'66415c83a600056e1955af83f8a','',1798894576663114,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83afa5256e1955af83fd0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83afa5256e1955af83fd0","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T12:56:16.663114Z","createdAt":"2027-01-02T12:56:16.663114Z","updatedAt":"2027-01-02T12:56:16.663114Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83afef556e1955af83fd2',45,'66415c83a600056e1955af83f8a','',1798894576664300,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83afef556e1955af83fd2","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83afef556e1955af83fd2","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T12:56:16.664300Z","createdAt":"2027-01-02T12:56:16.664300Z","updatedAt":"2027-01-02T12:56:16.664300Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b01e856e1955af83fd4',46,'66415c83a600056e1955af83f8a','',1798894576665056,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b01e856e1955af83fd4","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b01e856e1955af83fd4","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T12:56:16.665056Z","createdAt":"2027-01-02T12:56:16.665056Z","updatedAt":"2027-01-02T12:56:16.665056Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b065156e1955af83fd6',47,'66415c83a600056e1955af83f8a','',1798894576666185,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b065156e1955af83fd6","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b065156e1955af83fd6","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T12:56:16.666185Z","createdAt":"2027-01-02T12:56:16.666185Z","updatedAt":"2027-01-02T12:56:16.666185Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b0b2f56e1955af83fd8',48,'66415c83a600056e1955af83f8a','',1798894576667431,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b0b2f56e1955af83fd8","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b0b2f56e1955af83fd8","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T12:56:16.667431Z","createdAt":"2027-01-02T12:56:16.667431Z","updatedAt":"2027-01-02T12:56:16.667431Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b0e9e56e1955af83fda',49,'66415c83a600056e1955af83f8a','',1798894576668310,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b0e9e56e1955af83fda","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b0e9e56e1955af83fda","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T12:56:16.668310Z","createdAt":"2027-01-02T12:56:16.668310Z","updatedAt":"2027-01-02T12:56:16.668310Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b116556e1955af83fdc',50,'66415c83a600056e1955af83f8a','',1798894576669020,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b116556e1955af83fdc","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b116556e1955af83fdc","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T12:56:16.669020Z","createdAt":"2027-01-02T12:56:16.669020Z","updatedAt":"2027-01-02T12:56:16.669020Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b14c456e1955af83fde',51,'66415c83a600056e1955af83f8a','',1798894576669884,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b14c456e1955af83fde","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b14c456e1955af83fde","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T12:56:16.669884Z","createdAt":"2027-01-02T12:56:16.669884Z","updatedAt":"2027-01-02T12:56:16.669884Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b181e56e1955af83fe0',52,'66415c83a600056e1955af83f8a','',1798894576670742,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b181e56e1955af83fe0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b181e56e1955af83fe0","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T12:56:16.670742Z","createdAt":"2027-01-02T12:56:16.670742Z","updatedAt":"2027-01-02T12:56:16.670742Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b1b4056e1955af83fe2',53,'66415c83a600056e1955af83f8a','',1798894576671544,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b1b4056e1955af83fe2","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b1b4056e1955af83fe2","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T12:56:16.671544Z","createdAt":"2027-01-02T12:56:16.671544Z","updatedAt":"2027-01-02T12:56:16.671544Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b1eb056e1955af83fe4',54,'66415c83a600056e1955af83f8a','',1798894576672424,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b1eb056e1955af83fe4","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b1eb056e1955af83fe4","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T12:56:16.672424Z","createdAt":"2027-01-02T12:56:16.672424Z","updatedAt":"2027-01-02T12:56:16.672424Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b21af56e1955af83fe6',55,'66415c83a600056e1955af83f8a','',1798894576673191,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b21af56e1955af83fe6","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b21af56e1955af83fe6","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T12:56:16.673191Z","createdAt":"2027-01-02T12:56:16.673191Z","updatedAt":"2027-01-02T12:56:16.673191Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b24b156e1955af83fe8',56,'66415c83a600056e1955af83f8a','',1798894576673961,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b24b156e1955af83fe8","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b24b156e1955af83fe8","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T12:56:16.673961Z","createdAt":"2027-01-02T12:56:16.673961Z","updatedAt":"2027-01-02T12:56:16.673961Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b277a56e1955af83fea',57,'66415c83a600056e1955af83f8a','',1798894576674674,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b277a56e1955af83fea","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b277a56e1955af83fea","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T12:56:16.674674Z","createdAt":"2027-01-02T12:56:16.674674Z","updatedAt":"2027-01-02T12:56:16.674674Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b2a9956e1955af83fec',58,'66415c83a600056e1955af83f8a','',1798894576675472,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b2a9956e1955af83fec","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b2a9956e1955af83fec","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T12:56:16.675472Z","createdAt":"2027-01-02T12:56:16.675472Z","updatedAt":"2027-01-02T12:56:16.675472Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b2d5b56e1955af83fee',59,'66415c83a600056e1955af83f8a','',1798894576676179,'66415c83a6d0c56e1955af83f8d',NULL,NULL,NULL,NULL,'{"id":"66415c83b2d5b56e1955af83fee","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b2d5b56e1955af83fee","personaId":"66415c83a6bc656e1955af83f8c","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T12:56:16.676179Z","createdAt":"2027-01-02T12:56:16.676179Z","updatedAt":"2027-01-02T12:56:16.676179Z"}');
INSERT INTO "yoke_messages" VALUES('default','66415c83b37c756e1955af83ff0',60,'66415c83a600056e1955af83f8a','',1577836800000000,'66415c83a72fe56e1955af83f90',NULL,NULL,60,NULL,'{"id":"66415c83b37c756e1955af83ff0","chatId":"66415c83a600056e1955af83f8a","turnId":"66415c83b37c756e1955af83ff0","personaId":"66415c83a724d56e1955af83f8f","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T12:56:16.678633Z","updatedAt":"2027-01-02T12:56:16.678633Z"}');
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
INSERT INTO "yoke_participants" VALUES('acme','66415c837c95656e1955af83f1c',4,'66415c837942356e1955af83f19','66415c837c30a56e1955af83f1b','human',NULL,1798894576468397,'{"id":"66415c837c95656e1955af83f1c","createdAt":"2027-01-02T12:56:16.453969Z","updatedAt":"2027-01-02T12:56:16.453969Z","chatId":"66415c837942356e1955af83f19","personaId":"66415c837c30a56e1955af83f1b"}');
INSERT INTO "yoke_participants" VALUES('acme','66415c837e1fa56e1955af83f1f',7,'66415c837942356e1955af83f19','66415c837e10256e1955af83f1e','human',1798894576561654,1577836800000000,'{"id":"66415c837e1fa56e1955af83f1f","createdAt":"2027-01-02T12:56:16.460256Z","updatedAt":"2027-01-02T12:56:16.561654Z","chatId":"66415c837942356e1955af83f19","personaId":"66415c837e10256e1955af83f1e","leftAt":"2027-01-02T12:56:16.561654Z"}');
INSERT INTO "yoke_participants" VALUES('acme','66415c837e83d56e1955af83f22',10,'66415c837942356e1955af83f19','66415c837e78356e1955af83f21','agent',NULL,1798894576502008,'{"id":"66415c837e83d56e1955af83f22","createdAt":"2027-01-02T12:56:16.461881Z","updatedAt":"2027-01-02T12:56:16.461881Z","chatId":"66415c837942356e1955af83f19","personaId":"66415c837e78356e1955af83f21"}');
INSERT INTO "yoke_participants" VALUES('default','66415c83a6d0c56e1955af83f8d',4,'66415c83a600056e1955af83f8a','66415c83a6bc656e1955af83f8c','human',NULL,1798894576631201,'{"id":"66415c83a6d0c56e1955af83f8d","createdAt":"2027-01-02T12:56:16.626952Z","updatedAt":"2027-01-02T12:56:16.626952Z","chatId":"66415c83a600056e1955af83f8a","personaId":"66415c83a6bc656e1955af83f8c"}');
INSERT INTO "yoke_participants" VALUES('default','66415c83a72fe56e1955af83f90',7,'66415c83a600056e1955af83f8a','66415c83a724d56e1955af83f8f','human',1798894576679747,1577836800000000,'{"id":"66415c83a72fe56e1955af83f90","createdAt":"2027-01-02T12:56:16.628474Z","updatedAt":"2027-01-02T12:56:16.679747Z","chatId":"66415c83a600056e1955af83f8a","personaId":"66415c83a724d56e1955af83f8f","leftAt":"2027-01-02T12:56:16.679747Z"}');
INSERT INTO "yoke_participants" VALUES('default','66415c83a79af56e1955af83f93',10,'66415c83a600056e1955af83f8a','66415c83a78eb56e1955af83f92','agent',NULL,1798894576642207,'{"id":"66415c83a79af56e1955af83f93","createdAt":"2027-01-02T12:56:16.630187Z","updatedAt":"2027-01-02T12:56:16.630187Z","chatId":"66415c83a600056e1955af83f8a","personaId":"66415c83a78eb56e1955af83f92"}');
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
INSERT INTO "yoke_personas" VALUES('acme','66415c837c30a56e1955af83f1b',3,'66415c837bbe456e1955af83f1a','slack','U1','{"id":"66415c837c30a56e1955af83f1b","createdAt":"2027-01-02T12:56:16.452356Z","updatedAt":"2027-01-02T12:56:16.452356Z","principalId":"66415c837bbe456e1955af83f1a","platform":"slack","externalId":"U1","name":"Ada"}');
INSERT INTO "yoke_personas" VALUES('acme','66415c837e10256e1955af83f1e',6,'66415c837e01f56e1955af83f1d','slack','U2','{"id":"66415c837e10256e1955af83f1e","createdAt":"2027-01-02T12:56:16.460025Z","updatedAt":"2027-01-02T12:56:16.460025Z","principalId":"66415c837e01f56e1955af83f1d","platform":"slack","externalId":"U2","name":"Bob"}');
INSERT INTO "yoke_personas" VALUES('acme','66415c837e78356e1955af83f21',9,'66415c837e6e556e1955af83f20','slack','B1','{"id":"66415c837e78356e1955af83f21","createdAt":"2027-01-02T12:56:16.461695Z","updatedAt":"2027-01-02T12:56:16.461695Z","principalId":"66415c837e6e556e1955af83f20","platform":"slack","externalId":"B1","name":"Bot"}');
INSERT INTO "yoke_personas" VALUES('default','66415c83a6bc656e1955af83f8c',3,'66415c83a6a9b56e1955af83f8b','slack','U1','{"id":"66415c83a6bc656e1955af83f8c","createdAt":"2027-01-02T12:56:16.626625Z","updatedAt":"2027-01-02T12:56:16.626625Z","principalId":"66415c83a6a9b56e1955af83f8b","platform":"slack","externalId":"U1","name":"Ada"}');
INSERT INTO "yoke_personas" VALUES('default','66415c83a724d56e1955af83f8f',6,'66415c83a719556e1955af83f8e','slack','U2','{"id":"66415c83a724d56e1955af83f8f","createdAt":"2027-01-02T12:56:16.628298Z","updatedAt":"2027-01-02T12:56:16.628298Z","principalId":"66415c83a719556e1955af83f8e","platform":"slack","externalId":"U2","name":"Bob"}');
INSERT INTO "yoke_personas" VALUES('default','66415c83a78eb56e1955af83f92',9,'66415c83a784756e1955af83f91','slack','B1','{"id":"66415c83a78eb56e1955af83f92","createdAt":"2027-01-02T12:56:16.629991Z","updatedAt":"2027-01-02T12:56:16.629991Z","principalId":"66415c83a784756e1955af83f91","platform":"slack","externalId":"B1","name":"Bot"}');
CREATE TABLE yoke_principals (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_principals" VALUES('acme','66415c837bbe456e1955af83f1a',2,'{"id":"66415c837bbe456e1955af83f1a","createdAt":"2027-01-02T12:56:16.450523Z","updatedAt":"2027-01-02T12:56:16.450523Z","kind":"human","name":"Ada"}');
INSERT INTO "yoke_principals" VALUES('acme','66415c837e01f56e1955af83f1d',5,'{"id":"66415c837e01f56e1955af83f1d","createdAt":"2027-01-02T12:56:16.459800Z","updatedAt":"2027-01-02T12:56:16.459800Z","kind":"human","name":"Bob"}');
INSERT INTO "yoke_principals" VALUES('acme','66415c837e6e556e1955af83f20',8,'{"id":"66415c837e6e556e1955af83f20","createdAt":"2027-01-02T12:56:16.461536Z","updatedAt":"2027-01-02T12:56:16.461536Z","kind":"agent","name":"Bot"}');
INSERT INTO "yoke_principals" VALUES('default','66415c83a6a9b56e1955af83f8b',2,'{"id":"66415c83a6a9b56e1955af83f8b","createdAt":"2027-01-02T12:56:16.626324Z","updatedAt":"2027-01-02T12:56:16.626324Z","kind":"human","name":"Ada"}');
INSERT INTO "yoke_principals" VALUES('default','66415c83a719556e1955af83f8e',5,'{"id":"66415c83a719556e1955af83f8e","createdAt":"2027-01-02T12:56:16.628111Z","updatedAt":"2027-01-02T12:56:16.628111Z","kind":"human","name":"Bob"}');
INSERT INTO "yoke_principals" VALUES('default','66415c83a784756e1955af83f91',8,'{"id":"66415c83a784756e1955af83f91","createdAt":"2027-01-02T12:56:16.629825Z","updatedAt":"2027-01-02T12:56:16.629825Z","kind":"agent","name":"Bot"}');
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
INSERT INTO "yoke_reactions" VALUES('acme','66415c8380aa456e1955af83f23','66415c837e1fa56e1955af83f1f','+1',1798894576487355,'66415c838506156e1955af83f28');
INSERT INTO "yoke_reactions" VALUES('acme','66415c8380aa456e1955af83f23','66415c837e1fa56e1955af83f1f','eyes',1798894576493213,NULL);
INSERT INTO "yoke_reactions" VALUES('default','66415c83a7f1256e1955af83f94','66415c83a72fe56e1955af83f90','+1',1798894576634503,'66415c83a8be456e1955af83f99');
INSERT INTO "yoke_reactions" VALUES('default','66415c83a7f1256e1955af83f94','66415c83a72fe56e1955af83f90','eyes',1798894576637327,NULL);
CREATE TABLE yoke_receipts (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    call TEXT NOT NULL, 
    result TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, seq, call)
)
 WITHOUT ROWID;
INSERT INTO "yoke_receipts" VALUES('acme','failing',47,'b1ce8565aedc4554a48dfe43fe3f19ae:0','{"seq":48,"id":"66415c83a055d56e1955af83f85-48"}');
INSERT INTO "yoke_receipts" VALUES('default','failing',47,'b1ce8565aedc4554a48dfe43fe3f19ae:0','{"seq":48,"id":"66415c83b768356e1955af83ff6-48"}');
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
INSERT INTO "yoke_relations" VALUES('acme','66415c838388b56e1955af83f26',13,'66415c837942356e1955af83f19','edit','66415c83837f856e1955af83f25','66415c8380aa456e1955af83f23',1798894576480252,12,1798894576480252);
INSERT INTO "yoke_relations" VALUES('acme','66415c83850d356e1955af83f29',15,'66415c837942356e1955af83f19','reaction','66415c838506156e1955af83f28','66415c8380aa456e1955af83f23',1798894576487355,14,1798894576487355);
INSERT INTO "yoke_relations" VALUES('acme','66415c838755e56e1955af83f30',19,'66415c837942356e1955af83f19','reply','66415c838751756e1955af83f2f','66415c8380aa456e1955af83f23',1798894576497508,18,1798894576497508);
INSERT INTO "yoke_relations" VALUES('default','66415c83a854f56e1955af83f97',13,'66415c83a600056e1955af83f8a','edit','66415c83a850456e1955af83f96','66415c83a7f1256e1955af83f94',1798894576632672,12,1798894576632672);
INSERT INTO "yoke_relations" VALUES('default','66415c83a8c1d56e1955af83f9a',15,'66415c83a600056e1955af83f8a','reaction','66415c83a8be456e1955af83f99','66415c83a7f1256e1955af83f94',1798894576634503,14,1798894576634503);
INSERT INTO "yoke_relations" VALUES('default','66415c83a9d8456e1955af83fa1',19,'66415c83a600056e1955af83f8a','reply','66415c83a9d4856e1955af83fa0','66415c83a7f1256e1955af83f94',1798894576639076,18,1798894576639076);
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
INSERT INTO "yoke_runs" VALUES('acme','66415c837942356e1955af83f19',1798894576514991,26,'66415c837c95656e1955af83f1c',1798894576550605,57);
INSERT INTO "yoke_runs" VALUES('default','66415c83a600056e1955af83f8a',1798894576647619,26,'66415c83a6d0c56e1955af83f8d',1798894576674674,57);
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
INSERT INTO "yoke_summaries" VALUES('acme','66415c8380aa456e1955af83f23','66415c83837f856e1955af83f25',1,'{"+1":1}');
INSERT INTO "yoke_summaries" VALUES('default','66415c83a7f1256e1955af83f94','66415c83a850456e1955af83f96',1,'{"+1":1}');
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
INSERT INTO "yoke_turns" VALUES('acme','66415c83884ce56e1955af83f35',21,'66415c837942356e1955af83f19',1798894576502008,'66415c837e83d56e1955af83f22','completed',1798894576502008,1798894576514152,1798894576502168,NULL,1,NULL);
INSERT INTO "yoke_turns" VALUES('acme','66415c83bcdf156e1955af83ffa',70,'66415c837942356e1955af83f19',1798894576717285,NULL,'open',1798894576717285,1798894576717285,1798894576717205,1798894576717205,0,'{"step":1}');
INSERT INTO "yoke_turns" VALUES('default','66415c83aa87c56e1955af83fa6',21,'66415c83a600056e1955af83f8a',1798894576642207,'66415c83a79af56e1955af83f93','completed',1798894576642207,1798894576646956,1798894576642369,NULL,1,NULL);
INSERT INTO "yoke_turns" VALUES('default','66415c83be0fd56e1955af83ffc',70,'66415c83a600056e1955af83f8a',1798894576722163,NULL,'open',1798894576722163,1798894576722163,1798894576722112,1798894576722112,0,'{"step":1}');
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
CREATE INDEX yoke_events_with_emoji ON yoke_events (tenant, emoji_in, seq) WHERE emoji_in IS NOT NULL;
CREATE INDEX yoke_instances_in_order ON yoke_instances (tenant, position);
CREATE INDEX yoke_instances_by_definition ON yoke_instances (tenant, definition, position);
CREATE INDEX yoke_subscriptions_by_match ON yoke_subscriptions (tenant, definition, "match", position);
CREATE INDEX yoke_subscriptions_retired ON yoke_subscriptions (tenant, definition, until, position) WHERE until IS NOT NULL;
CREATE INDEX yoke_groups_by_due ON yoke_groups (tenant, definition, due_at, instance_id, group_id) WHERE due_at IS NOT NULL;
COMMIT;
