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
INSERT INTO "yoke_activity" VALUES('acme','664146678f4b077daf526a14389',1798888641770113,59,1798888641770113,0,'6641466795c3377daf526a1438c',34,1798888641709937,26);
INSERT INTO "yoke_activity" VALUES('default','66414667d67cd77daf526a143fa',1798888641980828,59,1798888641980828,0,'66414667d783f77daf526a143fd',34,1798888641914361,26);
CREATE TABLE yoke_chats (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    platform TEXT NOT NULL, 
    external_id TEXT, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_chats" VALUES('acme','664146678f4b077daf526a14389',1,'slack','C1','{"id":"664146678f4b077daf526a14389","createdAt":"2027-01-02T11:17:21.590419Z","updatedAt":"2027-01-02T11:17:21.604095Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
INSERT INTO "yoke_chats" VALUES('default','66414667d67cd77daf526a143fa',1,'slack','C1','{"id":"66414667d67cd77daf526a143fa","createdAt":"2027-01-02T11:17:21.882049Z","updatedAt":"2027-01-02T11:17:21.883684Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"platform":"slack","externalId":"C1","title":"Général"}');
CREATE TABLE yoke_dead_letters (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    attempts BIGINT NOT NULL, 
    failed_at BIGINT NOT NULL, 
    error TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, seq)
);
INSERT INTO "yoke_dead_letters" VALUES('acme','failing',47,1,1798888641850358,'"RuntimeError: no\u0000 good\n\nRuntimeError: no\u0000 good"');
INSERT INTO "yoke_dead_letters" VALUES('default','failing',47,1,1798888642022128,'"RuntimeError: no\u0000 good\n\nRuntimeError: no\u0000 good"');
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
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',-1,51,1798888641867000,0,0,0,0,'[51,"66414667d2dc577daf526a143f7",1798888641867,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made"]');
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',0,49,1798888641863000,0,0,0,0,'[49,"one",1798888641863,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made"]');
INSERT INTO "yoke_deliveries" VALUES('acme','recorder','default',0,50,1798888641866000,0,0,0,0,NULL);
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',-1,51,1798888642036000,0,0,0,0,'[51,"66414667fc35277daf526a14468",1798888642036,"job.made",null,null,null,-1,"default",0,"{\"n\":3}","job.made"]');
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',0,49,1798888642032000,0,0,0,0,'[49,"one",1798888642032,"job.made",null,null,null,0,"default",0,"{\"n\":1}","job.made"]');
INSERT INTO "yoke_deliveries" VALUES('default','recorder','default',0,50,1798888642035000,0,0,0,0,NULL);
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
INSERT INTO "yoke_events" VALUES('acme',2,'664146679d71877daf526a14394',1798888641639,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"664146679bea077daf526a14393","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',3,'66414667a039f77daf526a14397',1798888641653,'conversation.message.edited',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"664146679bea077daf526a14393","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c","editId":"664146679f57877daf526a14395"}','conversation.message.edited');
INSERT INTO "yoke_events" VALUES('acme',4,'66414667a1ac577daf526a1439a',1798888641663,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"664146679bea077daf526a14393","messageType":"message","authorParticipantId":"664146679809c77daf526a1438f","emoji":"+1"}','conversation.message.reacted');
INSERT INTO "yoke_events" VALUES('acme',5,'66414667a339277daf526a1439d',1798888641671,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"664146679bea077daf526a14393","messageType":"message","authorParticipantId":"664146679809c77daf526a1438f","emoji":"eyes"}','conversation.message.reacted');
INSERT INTO "yoke_events" VALUES('acme',6,'66414667a552b77daf526a1439e',1798888641674,'conversation.message.unreacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"664146679bea077daf526a14393","messageType":"message","authorParticipantId":"664146679809c77daf526a1438f","emoji":"eyes"}','conversation.message.unreacted');
INSERT INTO "yoke_events" VALUES('acme',7,'66414667a5fc277daf526a143a1',1798888641682,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667a5f2c77daf526a1439f","messageType":"message","authorParticipantId":"664146679809c77daf526a1438f","branchId":"side"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',8,'66414667a64ff77daf526a143a3',1798888641684,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667a64bf77daf526a143a2","messageType":"message","authorParticipantId":"664146679809c77daf526a1438f"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',9,'66414667a6a0d77daf526a143a4',1798888641685,'conversation.message.redacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667a64bf77daf526a143a2","messageType":"message","authorParticipantId":"664146679809c77daf526a1438f"}','conversation.message.redacted');
INSERT INTO "yoke_events" VALUES('acme',10,'66414667abc2677daf526a143aa',1798888641706,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667abbb577daf526a143a9","messageType":"message","authorParticipantId":"66414667990fd77daf526a14392"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',11,'66414667ac7d177daf526a143ac',1798888641709,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667ac78077daf526a143ab","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',12,'66414667acdf677daf526a143ae',1798888641711,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667acd9e77daf526a143ad","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',13,'66414667ad4ec77daf526a143b0',1798888641713,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667ad4a777daf526a143af","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',14,'66414667adbb177daf526a143b2',1798888641715,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667adb7577daf526a143b1","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',15,'66414667adfc977daf526a143b4',1798888641716,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667adf9677daf526a143b3","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',16,'66414667ae35e77daf526a143b6',1798888641717,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667ae33177daf526a143b5","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',17,'66414667ae95d77daf526a143b8',1798888641718,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667ae93077daf526a143b7","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',18,'66414667aee8a77daf526a143ba',1798888641719,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667aee5a77daf526a143b9","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',19,'66414667af44877daf526a143bc',1798888641721,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667af41c77daf526a143bb","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',20,'66414667af92177daf526a143be',1798888641722,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667af8f477daf526a143bd","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',21,'66414667afd1877daf526a143c0',1798888641723,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667afceb77daf526a143bf","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',22,'66414667b02dd77daf526a143c2',1798888641725,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b02ae77daf526a143c1","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',23,'66414667b071c77daf526a143c4',1798888641726,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b06ed77daf526a143c3","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',24,'66414667b107d77daf526a143c6',1798888641728,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b104c77daf526a143c5","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',25,'66414667b147477daf526a143c8',1798888641729,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b144077daf526a143c7","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',26,'66414667b1cb777daf526a143ca',1798888641731,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b1c4277daf526a143c9","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',27,'66414667b23a877daf526a143cc',1798888641733,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b236f77daf526a143cb","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',28,'66414667b2a4777daf526a143ce',1798888641735,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b2a1077daf526a143cd","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',29,'66414667b310177daf526a143d0',1798888641736,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b30cf77daf526a143cf","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',30,'66414667b365577daf526a143d2',1798888641738,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b362077daf526a143d1","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',31,'66414667b3b3777daf526a143d4',1798888641739,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b3b0077daf526a143d3","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',32,'66414667b434f77daf526a143d6',1798888641741,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b431777daf526a143d5","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',33,'66414667b4c5177daf526a143d8',1798888641743,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b4c0077daf526a143d7","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',34,'66414667b4fc077daf526a143da',1798888641744,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b4f8f77daf526a143d9","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',35,'66414667b53cb77daf526a143dc',1798888641745,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b539877daf526a143db","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',36,'66414667b574577daf526a143de',1798888641746,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b571577daf526a143dd","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',37,'66414667b5ce677daf526a143e0',1798888641748,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b5cb777daf526a143df","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',38,'66414667b618677daf526a143e2',1798888641749,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b615677daf526a143e1","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',39,'66414667b683077daf526a143e4',1798888641751,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b67ff77daf526a143e3","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',40,'66414667b84cc77daf526a143e6',1798888641758,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b83a777daf526a143e5","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',41,'66414667b8e9577daf526a143e8',1798888641760,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b8e5577daf526a143e7","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',42,'66414667b953c77daf526a143ea',1798888641762,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667b950377daf526a143e9","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',43,'66414667babfd77daf526a143ec',1798888641768,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667bab7577daf526a143eb","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',44,'66414667bb2eb77daf526a143ee',1798888641770,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667bb29377daf526a143ed","messageType":"message","authorParticipantId":"6641466795c3377daf526a1438c"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',45,'66414667bd10d77daf526a143f0',1798888641776,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"664146678f4b077daf526a14389","messageId":"66414667bd07877daf526a143ef","messageType":"message","authorParticipantId":"664146679809c77daf526a1438f"}',NULL);
INSERT INTO "yoke_events" VALUES('acme',46,'66414667c366b77daf526a143f1',1798888641803,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":0}','job.made');
INSERT INTO "yoke_events" VALUES('acme',47,'66414667c3da077daf526a143f2',1798888641805,'bad.job','portal','cron','c',0,'default',0,'{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}','bad.job');
INSERT INTO "yoke_events" VALUES('acme',48,'66414667ccd8377daf526a143f5',1798888641837,'trace.left','actor','failing','c',0,'default',1,'{"by":"failing"}','trace.left');
INSERT INTO "yoke_events" VALUES('acme',49,'one',1798888641863,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":1}','job.made');
INSERT INTO "yoke_events" VALUES('acme',50,'66414667d2a2c77daf526a143f6',1798888641866,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}','job.made');
INSERT INTO "yoke_events" VALUES('acme',51,'66414667d2dc577daf526a143f7',1798888641867,'job.made',NULL,NULL,NULL,-1,'default',0,'{"n":3}','job.made');
INSERT INTO "yoke_events" VALUES('acme',52,'664146680005a77daf526a14469',1798888642052,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":4}','job.made');
INSERT INTO "yoke_events" VALUES('default',2,'66414667d8e5a77daf526a14405',1798888641891,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667d8cca77daf526a14404","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',3,'66414667d974f77daf526a14408',1798888641893,'conversation.message.edited',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667d8cca77daf526a14404","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd","editId":"66414667d95c477daf526a14406"}','conversation.message.edited');
INSERT INTO "yoke_events" VALUES('default',4,'66414667d9ddc77daf526a1440b',1798888641895,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667d8cca77daf526a14404","messageType":"message","authorParticipantId":"66414667d7f1977daf526a14400","emoji":"+1"}','conversation.message.reacted');
INSERT INTO "yoke_events" VALUES('default',5,'66414667da55d77daf526a1440e',1798888641897,'conversation.message.reacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667d8cca77daf526a14404","messageType":"message","authorParticipantId":"66414667d7f1977daf526a14400","emoji":"eyes"}','conversation.message.reacted');
INSERT INTO "yoke_events" VALUES('default',6,'66414667db1a777daf526a1440f',1798888641899,'conversation.message.unreacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667d8cca77daf526a14404","messageType":"message","authorParticipantId":"66414667d7f1977daf526a14400","emoji":"eyes"}','conversation.message.unreacted');
INSERT INTO "yoke_events" VALUES('default',7,'66414667db9d377daf526a14412',1798888641902,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667db97177daf526a14410","messageType":"message","authorParticipantId":"66414667d7f1977daf526a14400","branchId":"side"}',NULL);
INSERT INTO "yoke_events" VALUES('default',8,'66414667dbfde77daf526a14414',1798888641904,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667dbfa977daf526a14413","messageType":"message","authorParticipantId":"66414667d7f1977daf526a14400"}',NULL);
INSERT INTO "yoke_events" VALUES('default',9,'66414667dc76b77daf526a14415',1798888641905,'conversation.message.redacted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667dbfa977daf526a14413","messageType":"message","authorParticipantId":"66414667d7f1977daf526a14400"}','conversation.message.redacted');
INSERT INTO "yoke_events" VALUES('default',10,'66414667ddd6077daf526a1441b',1798888641912,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667ddd2c77daf526a1441a","messageType":"message","authorParticipantId":"66414667d865177daf526a14403"}',NULL);
INSERT INTO "yoke_events" VALUES('default',11,'66414667de64277daf526a1441d',1798888641914,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667de60377daf526a1441c","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',12,'66414667dec1877daf526a1441f',1798888641915,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667debea77daf526a1441e","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',13,'66414667df1db77daf526a14421',1798888641917,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667df1ac77daf526a14420","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',14,'66414667df7a777daf526a14423',1798888641918,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667df77877daf526a14422","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',15,'66414667dfd6177daf526a14425',1798888641920,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667dfd3177daf526a14424","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',16,'66414667e02eb77daf526a14427',1798888641921,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e02bb77daf526a14426","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',17,'66414667e084977daf526a14429',1798888641923,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e081b77daf526a14428","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',18,'66414667e0d1f77daf526a1442b',1798888641924,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e0cee77daf526a1442a","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',19,'66414667e129e77daf526a1442d',1798888641925,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e125877daf526a1442c","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',20,'66414667e17a977daf526a1442f',1798888641927,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e177977daf526a1442e","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',21,'66414667e1ef677daf526a14431',1798888641928,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e1ebf77daf526a14430","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',22,'66414667e21e677daf526a14433',1798888641929,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e21ba77daf526a14432","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',23,'66414667e25a577daf526a14435',1798888641930,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e257977daf526a14434","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',24,'66414667e292877daf526a14437',1798888641931,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e28fd77daf526a14436","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',25,'66414667e2e0377daf526a14439',1798888641932,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e2dd677daf526a14438","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',26,'66414667e324a77daf526a1443b',1798888641933,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e321d77daf526a1443a","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',27,'66414667e38a277daf526a1443d',1798888641935,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e387577daf526a1443c","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',28,'66414667e3f6477daf526a1443f',1798888641937,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e3f3777daf526a1443e","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',29,'66414667e44fc77daf526a14441',1798888641938,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e44d077daf526a14440","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',30,'66414667e4c3577daf526a14443',1798888641940,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e4be777daf526a14442","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',31,'66414667e66bf77daf526a14445',1798888641947,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e664c77daf526a14444","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',32,'66414667e764877daf526a14447',1798888641951,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e75df77daf526a14446","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',33,'66414667e7a9877daf526a14449',1798888641952,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e7a5a77daf526a14448","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',34,'66414667e95cf77daf526a1444b',1798888641958,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667e937277daf526a1444a","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',35,'66414667ea56577daf526a1444d',1798888641963,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667ea4d577daf526a1444c","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',36,'66414667eb32177daf526a1444f',1798888641966,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667eb2aa77daf526a1444e","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',37,'66414667ebb7477daf526a14451',1798888641968,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667ebb1477daf526a14450","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',38,'66414667ec5d477daf526a14453',1798888641971,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667ec58377daf526a14452","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',39,'66414667ecba977daf526a14455',1798888641973,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667ecb6577daf526a14454","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',40,'66414667ed14177daf526a14457',1798888641974,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667ed10577daf526a14456","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',41,'66414667ed78d77daf526a14459',1798888641976,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667ed74b77daf526a14458","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',42,'66414667edddc77daf526a1445b',1798888641977,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667edd9b77daf526a1445a","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',43,'66414667ee44a77daf526a1445d',1798888641979,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667ee40077daf526a1445c","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',44,'66414667ee9dc77daf526a1445f',1798888641980,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667ee9a777daf526a1445e","messageType":"message","authorParticipantId":"66414667d783f77daf526a143fd"}',NULL);
INSERT INTO "yoke_events" VALUES('default',45,'66414667efe8877daf526a14461',1798888641985,'conversation.message.posted',NULL,NULL,NULL,0,'default',0,'{"conversationId":"66414667d67cd77daf526a143fa","messageId":"66414667efdfe77daf526a14460","messageType":"message","authorParticipantId":"66414667d7f1977daf526a14400"}',NULL);
INSERT INTO "yoke_events" VALUES('default',46,'66414667f29cc77daf526a14462',1798888641997,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":0}','job.made');
INSERT INTO "yoke_events" VALUES('default',47,'66414667f2f6577daf526a14463',1798888641998,'bad.job','portal','cron','c',0,'default',0,'{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]}','bad.job');
INSERT INTO "yoke_events" VALUES('default',48,'66414667f80a977daf526a14466',1798888642018,'trace.left','actor','failing','c',0,'default',1,'{"by":"failing"}','trace.left');
INSERT INTO "yoke_events" VALUES('default',49,'one',1798888642032,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":1}','job.made');
INSERT INTO "yoke_events" VALUES('default',50,'66414667fbdf777daf526a14467',1798888642035,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":2,"bulk":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}','job.made');
INSERT INTO "yoke_events" VALUES('default',51,'66414667fc35277daf526a14468',1798888642036,'job.made',NULL,NULL,NULL,-1,'default',0,'{"n":3}','job.made');
INSERT INTO "yoke_events" VALUES('default',52,'6641466803ef677daf526a1446b',1798888642068,'job.made',NULL,NULL,NULL,0,'default',0,'{"n":4}','job.made');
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
INSERT INTO "yoke_external_ids" VALUES('acme','664146678f4b077daf526a14389','m1','6641466795c3377daf526a1438c','post','664146679bea077daf526a14393');
INSERT INTO "yoke_external_ids" VALUES('default','66414667d67cd77daf526a143fa','m1','66414667d783f77daf526a143fd','post','66414667d8cca77daf526a14404');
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
INSERT INTO "yoke_heads" VALUES('acme',108390185619453,70,52,1,'62948e82cffd03f6f2ef08136593d4b25fb77fb1f29ee141eaa83003be8f91ef5d1e786db4c8e76e46b3e6656c88e1ed776e5e022c935d321a77a029dc0240d0bb97cbe049a8f98b81c8bfb789bf7eb2f95f00b583e40bd4958f906be85eb26fb4510d0cd8c1dae4b1ccaf9b19b64ac7d97f7fd2ce7e61530ee182c2ae6b5a3562f8ab258e534182e24d62fee80acec3b35854d43d4dd6c479cc9da1f3ae1e41bac9ef14e74fc791227e3c0d936f292dc843b2c1087a94ff5623978e0368075fa74306c9e625ca627f2d7205852492bcdd032f9dd4087bc72bb9d42f025743ced5e9b72de0afe83e509148b4bc454eb361ab93a07979e17fda7334b339da2d6c8ae135ca8218cf052112889e0ea50f36519115adfdad5dbd509f828ecc58ee87');
INSERT INTO "yoke_heads" VALUES('default',186991413159095,70,52,1,'aa1154c1e4b7e6ae526669d1c1251195273ff0889e852939911d620b348d9ca04128980d41006a62797b70f3b65840352f925ceaa6615ab923ecb1f7f32607dea077e11d3820822b98ae0cf12ef5550254f964efb0f17c5804676c6147bd91d1beb310a1acf74394d7f069efdd653100a99542da8b4a913f69baf318e20d8ee926530c2715761cb6d6fbe34094f5e79b8e58a07cf409d8336eeee35bd27055a65d41aa1852ca4dc5806fb0763001e2f19a362fa137ca72ab811fa070cc9e6a4d93e4cc67ba2b5c2a449b0f412a9a34d1907322f349523a7576b97c741689f05f8f5b1f2755679012a309f09a0790a523780fbb12796f9a4c92f52e938d1d64f97bbd5d149b74d451dadd56df0eb79f2382b49191921d1c5dd2577c036f212b79');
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
INSERT INTO "yoke_instances" VALUES('acme','recorder',61,'Recorder','active',NULL,1798888641786987,'[{"type":"task.*","where":{},"includeOwn":false}]','{"mode":"all"}','{"done":[0]}');
INSERT INTO "yoke_instances" VALUES('acme','failing',63,'Failing','active',NULL,1798888641799908,'[{"type":"bad.job","where":{},"includeOwn":false}]','{}','{}');
INSERT INTO "yoke_instances" VALUES('default','recorder',61,'Recorder','active',NULL,1798888641990670,'[{"type":"task.*","where":{},"includeOwn":false}]','{"mode":"all"}','{"done":[0]}');
INSERT INTO "yoke_instances" VALUES('default','failing',63,'Failing','active',NULL,1798888641994031,'[{"type":"bad.job","where":{},"includeOwn":false}]','{}','{}');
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
INSERT INTO "yoke_marks" VALUES('acme','6641466795c3377daf526a1438c',1798888641682865,18,'664146678f4b077daf526a14389',59,1798888641771082);
INSERT INTO "yoke_marks" VALUES('default','66414667d783f77daf526a143fd',1798888641902525,18,'66414667d67cd77daf526a143fa',59,1798888641982500);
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
INSERT INTO "yoke_messages" VALUES('acme','664146679bea077daf526a14393',11,'664146678f4b077daf526a14389','',1798888641639574,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"664146679bea077daf526a14393","chatId":"664146678f4b077daf526a14389","turnId":"664146679bea077daf526a14393","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T11:17:21.639574Z","createdAt":"2027-01-02T11:17:21.639574Z","updatedAt":"2027-01-02T11:17:21.639574Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}');
INSERT INTO "yoke_messages" VALUES('acme','664146679f57877daf526a14395',12,'664146678f4b077daf526a14389','+',1798888641653874,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"664146679f57877daf526a14395","chatId":"664146678f4b077daf526a14389","turnId":"664146679f57877daf526a14395","personaId":"66414667955c277daf526a1438b","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T11:17:21.653874Z","createdAt":"2027-01-02T11:17:21.653874Z","updatedAt":"2027-01-02T11:17:21.653874Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667a19f577daf526a14398',14,'664146678f4b077daf526a14389','+',1798888641663953,'664146679809c77daf526a1438f',NULL,NULL,NULL,NULL,'{"id":"66414667a19f577daf526a14398","chatId":"664146678f4b077daf526a14389","turnId":"66414667a19f577daf526a14398","personaId":"6641466797fda77daf526a1438e","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T11:17:21.663953Z","createdAt":"2027-01-02T11:17:21.663953Z","updatedAt":"2027-01-02T11:17:21.663953Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667a32a377daf526a1439b',16,'664146678f4b077daf526a14389','+',1798888641671128,'664146679809c77daf526a1438f',NULL,NULL,NULL,NULL,'{"id":"66414667a32a377daf526a1439b","chatId":"664146678f4b077daf526a14389","turnId":"66414667a32a377daf526a1439b","personaId":"6641466797fda77daf526a1438e","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:17:21.671128Z","createdAt":"2027-01-02T11:17:21.671128Z","updatedAt":"2027-01-02T11:17:21.674851Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667a5f2c77daf526a1439f',18,'664146678f4b077daf526a14389','',1798888641682865,'664146679809c77daf526a1438f',NULL,'side',NULL,NULL,'{"id":"66414667a5f2c77daf526a1439f","chatId":"664146678f4b077daf526a14389","turnId":"66414667a5f2c77daf526a1439f","personaId":"6641466797fda77daf526a1438e","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T11:17:21.682865Z","createdAt":"2027-01-02T11:17:21.682865Z","updatedAt":"2027-01-02T11:17:21.682865Z","branchId":"side"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667a64bf77daf526a143a2',20,'664146678f4b077daf526a14389','',1798888641684657,'664146679809c77daf526a1438f',NULL,NULL,NULL,NULL,'{"id":"66414667a64bf77daf526a143a2","chatId":"664146678f4b077daf526a14389","turnId":"66414667a64bf77daf526a143a2","personaId":"6641466797fda77daf526a1438e","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:17:21.684657Z","createdAt":"2027-01-02T11:17:21.684657Z","updatedAt":"2027-01-02T11:17:21.685766Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667a99fd77daf526a143a6',22,'664146678f4b077daf526a14389','@66414667990fd77daf526a14392',1798888641696247,'66414667990fd77daf526a14392','66414667a7a5877daf526a143a5',NULL,NULL,'66414667990fd77daf526a14392','{"id":"66414667a99fd77daf526a143a6","turnId":"66414667a7a5877daf526a143a5","personaId":"664146679900f77daf526a14391","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T11:17:21.696247Z","createdAt":"2027-01-02T11:17:21.696247Z","updatedAt":"2027-01-02T11:17:21.696247Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667aa5a577daf526a143a7',23,'664146678f4b077daf526a14389','@66414667990fd77daf526a14392',1798888641701257,'66414667990fd77daf526a14392','66414667a7a5877daf526a143a5',NULL,NULL,NULL,'{"id":"66414667aa5a577daf526a143a7","turnId":"66414667a7a5877daf526a143a5","personaId":"664146679900f77daf526a14391","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T11:17:21.701257Z","createdAt":"2027-01-02T11:17:21.701257Z","updatedAt":"2027-01-02T11:17:21.701257Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667ab1c177daf526a143a8',24,'664146678f4b077daf526a14389','@66414667990fd77daf526a14392',1798888641704361,'66414667990fd77daf526a14392','66414667a7a5877daf526a143a5',NULL,NULL,NULL,'{"id":"66414667ab1c177daf526a143a8","turnId":"66414667a7a5877daf526a143a5","personaId":"664146679900f77daf526a14391","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T11:17:21.704361Z","createdAt":"2027-01-02T11:17:21.704361Z","updatedAt":"2027-01-02T11:17:21.704361Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667abbb577daf526a143a9',25,'664146678f4b077daf526a14389','',1798888641706906,'66414667990fd77daf526a14392','66414667a7a5877daf526a143a5',NULL,NULL,NULL,'{"id":"66414667abbb577daf526a143a9","chatId":"664146678f4b077daf526a14389","turnId":"66414667a7a5877daf526a143a5","personaId":"664146679900f77daf526a14391","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T11:17:21.706906Z","createdAt":"2027-01-02T11:17:21.706906Z","updatedAt":"2027-01-02T11:17:21.706906Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667ac78077daf526a143ab',26,'664146678f4b077daf526a14389','',1798888641709937,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667ac78077daf526a143ab","chatId":"664146678f4b077daf526a14389","turnId":"66414667ac78077daf526a143ab","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T11:17:21.709937Z","createdAt":"2027-01-02T11:17:21.709937Z","updatedAt":"2027-01-02T11:17:21.709937Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667acd9e77daf526a143ad',27,'664146678f4b077daf526a14389','',1798888641711503,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667acd9e77daf526a143ad","chatId":"664146678f4b077daf526a14389","turnId":"66414667acd9e77daf526a143ad","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T11:17:21.711503Z","createdAt":"2027-01-02T11:17:21.711503Z","updatedAt":"2027-01-02T11:17:21.711503Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667ad4a777daf526a143af',28,'664146678f4b077daf526a14389','',1798888641713305,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667ad4a777daf526a143af","chatId":"664146678f4b077daf526a14389","turnId":"66414667ad4a777daf526a143af","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T11:17:21.713305Z","createdAt":"2027-01-02T11:17:21.713305Z","updatedAt":"2027-01-02T11:17:21.713305Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667adb7577daf526a143b1',29,'664146678f4b077daf526a14389','',1798888641715051,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667adb7577daf526a143b1","chatId":"664146678f4b077daf526a14389","turnId":"66414667adb7577daf526a143b1","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T11:17:21.715051Z","createdAt":"2027-01-02T11:17:21.715051Z","updatedAt":"2027-01-02T11:17:21.715051Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667adf9677daf526a143b3',30,'664146678f4b077daf526a14389','',1798888641716107,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667adf9677daf526a143b3","chatId":"664146678f4b077daf526a14389","turnId":"66414667adf9677daf526a143b3","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T11:17:21.716107Z","createdAt":"2027-01-02T11:17:21.716107Z","updatedAt":"2027-01-02T11:17:21.716107Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667ae33177daf526a143b5',31,'664146678f4b077daf526a14389','',1798888641717031,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667ae33177daf526a143b5","chatId":"664146678f4b077daf526a14389","turnId":"66414667ae33177daf526a143b5","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T11:17:21.717031Z","createdAt":"2027-01-02T11:17:21.717031Z","updatedAt":"2027-01-02T11:17:21.717031Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667ae93077daf526a143b7',32,'664146678f4b077daf526a14389','',1798888641718566,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667ae93077daf526a143b7","chatId":"664146678f4b077daf526a14389","turnId":"66414667ae93077daf526a143b7","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T11:17:21.718566Z","createdAt":"2027-01-02T11:17:21.718566Z","updatedAt":"2027-01-02T11:17:21.718566Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667aee5a77daf526a143b9',33,'664146678f4b077daf526a14389','',1798888641719888,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667aee5a77daf526a143b9","chatId":"664146678f4b077daf526a14389","turnId":"66414667aee5a77daf526a143b9","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T11:17:21.719888Z","createdAt":"2027-01-02T11:17:21.719888Z","updatedAt":"2027-01-02T11:17:21.719888Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667af41c77daf526a143bb',34,'664146678f4b077daf526a14389','',1798888641721362,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667af41c77daf526a143bb","chatId":"664146678f4b077daf526a14389","turnId":"66414667af41c77daf526a143bb","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T11:17:21.721362Z","createdAt":"2027-01-02T11:17:21.721362Z","updatedAt":"2027-01-02T11:17:21.721362Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667af8f477daf526a143bd',35,'664146678f4b077daf526a14389','',1798888641722603,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667af8f477daf526a143bd","chatId":"664146678f4b077daf526a14389","turnId":"66414667af8f477daf526a143bd","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T11:17:21.722603Z","createdAt":"2027-01-02T11:17:21.722603Z","updatedAt":"2027-01-02T11:17:21.722603Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667afceb77daf526a143bf',36,'664146678f4b077daf526a14389','',1798888641723618,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667afceb77daf526a143bf","chatId":"664146678f4b077daf526a14389","turnId":"66414667afceb77daf526a143bf","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T11:17:21.723618Z","createdAt":"2027-01-02T11:17:21.723618Z","updatedAt":"2027-01-02T11:17:21.723618Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b02ae77daf526a143c1',37,'664146678f4b077daf526a14389','',1798888641725092,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b02ae77daf526a143c1","chatId":"664146678f4b077daf526a14389","turnId":"66414667b02ae77daf526a143c1","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T11:17:21.725092Z","createdAt":"2027-01-02T11:17:21.725092Z","updatedAt":"2027-01-02T11:17:21.725092Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b06ed77daf526a143c3',38,'664146678f4b077daf526a14389','',1798888641726180,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b06ed77daf526a143c3","chatId":"664146678f4b077daf526a14389","turnId":"66414667b06ed77daf526a143c3","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T11:17:21.726180Z","createdAt":"2027-01-02T11:17:21.726180Z","updatedAt":"2027-01-02T11:17:21.726180Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b104c77daf526a143c5',39,'664146678f4b077daf526a14389','',1798888641728579,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b104c77daf526a143c5","chatId":"664146678f4b077daf526a14389","turnId":"66414667b104c77daf526a143c5","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T11:17:21.728579Z","createdAt":"2027-01-02T11:17:21.728579Z","updatedAt":"2027-01-02T11:17:21.728579Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b144077daf526a143c7',40,'664146678f4b077daf526a14389','',1798888641729588,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b144077daf526a143c7","chatId":"664146678f4b077daf526a14389","turnId":"66414667b144077daf526a143c7","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T11:17:21.729588Z","createdAt":"2027-01-02T11:17:21.729588Z","updatedAt":"2027-01-02T11:17:21.729588Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b1c4277daf526a143c9',41,'664146678f4b077daf526a14389','',1798888641731630,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b1c4277daf526a143c9","chatId":"664146678f4b077daf526a14389","turnId":"66414667b1c4277daf526a143c9","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T11:17:21.731630Z","createdAt":"2027-01-02T11:17:21.731630Z","updatedAt":"2027-01-02T11:17:21.731630Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b236f77daf526a143cb',42,'664146678f4b077daf526a14389','',1798888641733474,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b236f77daf526a143cb","chatId":"664146678f4b077daf526a14389","turnId":"66414667b236f77daf526a143cb","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T11:17:21.733474Z","createdAt":"2027-01-02T11:17:21.733474Z","updatedAt":"2027-01-02T11:17:21.733474Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b2a1077daf526a143cd',43,'664146678f4b077daf526a14389','',1798888641735172,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b2a1077daf526a143cd","chatId":"664146678f4b077daf526a14389","turnId":"66414667b2a1077daf526a143cd","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T11:17:21.735172Z","createdAt":"2027-01-02T11:17:21.735172Z","updatedAt":"2027-01-02T11:17:21.735172Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b30cf77daf526a143cf',44,'664146678f4b077daf526a14389','',1798888641736900,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b30cf77daf526a143cf","chatId":"664146678f4b077daf526a14389","turnId":"66414667b30cf77daf526a143cf","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T11:17:21.736900Z","createdAt":"2027-01-02T11:17:21.736900Z","updatedAt":"2027-01-02T11:17:21.736900Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b362077daf526a143d1',45,'664146678f4b077daf526a14389','',1798888641738255,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b362077daf526a143d1","chatId":"664146678f4b077daf526a14389","turnId":"66414667b362077daf526a143d1","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T11:17:21.738255Z","createdAt":"2027-01-02T11:17:21.738255Z","updatedAt":"2027-01-02T11:17:21.738255Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b3b0077daf526a143d3',46,'664146678f4b077daf526a14389','',1798888641739506,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b3b0077daf526a143d3","chatId":"664146678f4b077daf526a14389","turnId":"66414667b3b0077daf526a143d3","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T11:17:21.739506Z","createdAt":"2027-01-02T11:17:21.739506Z","updatedAt":"2027-01-02T11:17:21.739506Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b431777daf526a143d5',47,'664146678f4b077daf526a14389','',1798888641741578,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b431777daf526a143d5","chatId":"664146678f4b077daf526a14389","turnId":"66414667b431777daf526a143d5","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T11:17:21.741578Z","createdAt":"2027-01-02T11:17:21.741578Z","updatedAt":"2027-01-02T11:17:21.741578Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b4c0077daf526a143d7',48,'664146678f4b077daf526a14389','',1798888641743860,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b4c0077daf526a143d7","chatId":"664146678f4b077daf526a14389","turnId":"66414667b4c0077daf526a143d7","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T11:17:21.743860Z","createdAt":"2027-01-02T11:17:21.743860Z","updatedAt":"2027-01-02T11:17:21.743860Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b4f8f77daf526a143d9',49,'664146678f4b077daf526a14389','',1798888641744773,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b4f8f77daf526a143d9","chatId":"664146678f4b077daf526a14389","turnId":"66414667b4f8f77daf526a143d9","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T11:17:21.744773Z","createdAt":"2027-01-02T11:17:21.744773Z","updatedAt":"2027-01-02T11:17:21.744773Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b539877daf526a143db',50,'664146678f4b077daf526a14389','',1798888641745806,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b539877daf526a143db","chatId":"664146678f4b077daf526a14389","turnId":"66414667b539877daf526a143db","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T11:17:21.745806Z","createdAt":"2027-01-02T11:17:21.745806Z","updatedAt":"2027-01-02T11:17:21.745806Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b571577daf526a143dd',51,'664146678f4b077daf526a14389','',1798888641746699,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b571577daf526a143dd","chatId":"664146678f4b077daf526a14389","turnId":"66414667b571577daf526a143dd","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T11:17:21.746699Z","createdAt":"2027-01-02T11:17:21.746699Z","updatedAt":"2027-01-02T11:17:21.746699Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b5cb777daf526a143df',52,'664146678f4b077daf526a14389','',1798888641748140,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b5cb777daf526a143df","chatId":"664146678f4b077daf526a14389","turnId":"66414667b5cb777daf526a143df","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T11:17:21.748140Z","createdAt":"2027-01-02T11:17:21.748140Z","updatedAt":"2027-01-02T11:17:21.748140Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b615677daf526a143e1',53,'664146678f4b077daf526a14389','',1798888641749324,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b615677daf526a143e1","chatId":"664146678f4b077daf526a14389","turnId":"66414667b615677daf526a143e1","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T11:17:21.749324Z","createdAt":"2027-01-02T11:17:21.749324Z","updatedAt":"2027-01-02T11:17:21.749324Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b67ff77daf526a143e3',54,'664146678f4b077daf526a14389','',1798888641751029,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b67ff77daf526a143e3","chatId":"664146678f4b077daf526a14389","turnId":"66414667b67ff77daf526a143e3","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T11:17:21.751029Z","createdAt":"2027-01-02T11:17:21.751029Z","updatedAt":"2027-01-02T11:17:21.751029Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b83a777daf526a143e5',55,'664146678f4b077daf526a14389','',1798888641758094,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b83a777daf526a143e5","chatId":"664146678f4b077daf526a14389","turnId":"66414667b83a777daf526a143e5","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T11:17:21.758094Z","createdAt":"2027-01-02T11:17:21.758094Z","updatedAt":"2027-01-02T11:17:21.758094Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b8e5577daf526a143e7',56,'664146678f4b077daf526a14389','',1798888641760840,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b8e5577daf526a143e7","chatId":"664146678f4b077daf526a14389","turnId":"66414667b8e5577daf526a143e7","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T11:17:21.760840Z","createdAt":"2027-01-02T11:17:21.760840Z","updatedAt":"2027-01-02T11:17:21.760840Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667b950377daf526a143e9',57,'664146678f4b077daf526a14389','',1798888641762552,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667b950377daf526a143e9","chatId":"664146678f4b077daf526a14389","turnId":"66414667b950377daf526a143e9","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T11:17:21.762552Z","createdAt":"2027-01-02T11:17:21.762552Z","updatedAt":"2027-01-02T11:17:21.762552Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667bab7577daf526a143eb',58,'664146678f4b077daf526a14389','',1798888641768272,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667bab7577daf526a143eb","chatId":"664146678f4b077daf526a14389","turnId":"66414667bab7577daf526a143eb","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T11:17:21.768272Z","createdAt":"2027-01-02T11:17:21.768272Z","updatedAt":"2027-01-02T11:17:21.768272Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667bb29377daf526a143ed',59,'664146678f4b077daf526a14389','',1798888641770113,'6641466795c3377daf526a1438c',NULL,NULL,NULL,NULL,'{"id":"66414667bb29377daf526a143ed","chatId":"664146678f4b077daf526a14389","turnId":"66414667bb29377daf526a143ed","personaId":"66414667955c277daf526a1438b","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T11:17:21.770113Z","createdAt":"2027-01-02T11:17:21.770113Z","updatedAt":"2027-01-02T11:17:21.770113Z"}');
INSERT INTO "yoke_messages" VALUES('acme','66414667bd07877daf526a143ef',60,'664146678f4b077daf526a14389','',1577836800000000,'664146679809c77daf526a1438f',NULL,NULL,60,NULL,'{"id":"66414667bd07877daf526a143ef","chatId":"664146678f4b077daf526a14389","turnId":"66414667bd07877daf526a143ef","personaId":"6641466797fda77daf526a1438e","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T11:17:21.776324Z","updatedAt":"2027-01-02T11:17:21.776324Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667d8cca77daf526a14404',11,'66414667d67cd77daf526a143fa','',1798888641891307,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667d8cca77daf526a14404","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667d8cca77daf526a14404","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"helo"}],"receivedAt":"2027-01-02T11:17:21.891307Z","createdAt":"2027-01-02T11:17:21.891307Z","updatedAt":"2027-01-02T11:17:21.891307Z","metadata":{"z":"a\u0000b \r\n😀","a":[10000000000000000000000000000000000000000,-0.0,1e+300,5e-324,0.1,true,null,{}]},"externalId":"m1"}');
INSERT INTO "yoke_messages" VALUES('default','66414667d95c477daf526a14406',12,'66414667d67cd77daf526a143fa','+',1798888641893510,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667d95c477daf526a14406","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667d95c477daf526a14406","personaId":"66414667d776577daf526a143fc","role":"user","type":"edit","content":[{"type":"text","text":"hello"}],"receivedAt":"2027-01-02T11:17:21.893510Z","createdAt":"2027-01-02T11:17:21.893510Z","updatedAt":"2027-01-02T11:17:21.893510Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667d9d5777daf526a14409',14,'66414667d67cd77daf526a143fa','+',1798888641895376,'66414667d7f1977daf526a14400',NULL,NULL,NULL,NULL,'{"id":"66414667d9d5777daf526a14409","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667d9d5777daf526a14409","personaId":"66414667d7e5877daf526a143ff","role":"user","type":"reaction","content":[{"type":"reaction","emoji":"+1"}],"receivedAt":"2027-01-02T11:17:21.895376Z","createdAt":"2027-01-02T11:17:21.895376Z","updatedAt":"2027-01-02T11:17:21.895376Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667da4dd77daf526a1440c',16,'66414667d67cd77daf526a143fa','+',1798888641897251,'66414667d7f1977daf526a14400',NULL,NULL,NULL,NULL,'{"id":"66414667da4dd77daf526a1440c","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667da4dd77daf526a1440c","personaId":"66414667d7e5877daf526a143ff","role":"user","type":"reaction","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:17:21.897251Z","createdAt":"2027-01-02T11:17:21.897251Z","updatedAt":"2027-01-02T11:17:21.899320Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667db97177daf526a14410',18,'66414667d67cd77daf526a143fa','',1798888641902525,'66414667d7f1977daf526a14400',NULL,'side',NULL,NULL,'{"id":"66414667db97177daf526a14410","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667db97177daf526a14410","personaId":"66414667d7e5877daf526a143ff","role":"user","type":"message","content":[{"type":"text","text":"hi"}],"receivedAt":"2027-01-02T11:17:21.902525Z","createdAt":"2027-01-02T11:17:21.902525Z","updatedAt":"2027-01-02T11:17:21.902525Z","branchId":"side"}');
INSERT INTO "yoke_messages" VALUES('default','66414667dbfa977daf526a14413',20,'66414667d67cd77daf526a143fa','',1798888641904542,'66414667d7f1977daf526a14400',NULL,NULL,NULL,NULL,'{"id":"66414667dbfa977daf526a14413","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667dbfa977daf526a14413","personaId":"66414667d7e5877daf526a143ff","role":"user","type":"message","content":[{"type":"redacted"}],"receivedAt":"2027-01-02T11:17:21.904542Z","createdAt":"2027-01-02T11:17:21.904542Z","updatedAt":"2027-01-02T11:17:21.905915Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667dd1a377daf526a14417',22,'66414667d67cd77daf526a143fa','@66414667d865177daf526a14403',1798888641908998,'66414667d865177daf526a14403','66414667dcc5577daf526a14416',NULL,NULL,'66414667d865177daf526a14403','{"id":"66414667dd1a377daf526a14417","turnId":"66414667dcc5577daf526a14416","personaId":"66414667d85a877daf526a14402","role":"system","type":"message","content":[{"type":"text","text":"Be brief."}],"receivedAt":"2027-01-02T11:17:21.908998Z","createdAt":"2027-01-02T11:17:21.908998Z","updatedAt":"2027-01-02T11:17:21.908998Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667dd5d777daf526a14418',23,'66414667d67cd77daf526a143fa','@66414667d865177daf526a14403',1798888641910218,'66414667d865177daf526a14403','66414667dcc5577daf526a14416',NULL,NULL,NULL,'{"id":"66414667dd5d777daf526a14418","turnId":"66414667dcc5577daf526a14416","personaId":"66414667d85a877daf526a14402","role":"assistant","type":"message","content":[{"type":"tool_call","toolCallId":"c1","name":"weather","arguments":"{\"city\": \"Oslo\"}"}],"receivedAt":"2027-01-02T11:17:21.910218Z","createdAt":"2027-01-02T11:17:21.910218Z","updatedAt":"2027-01-02T11:17:21.910218Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667dd95777daf526a14419',24,'66414667d67cd77daf526a143fa','@66414667d865177daf526a14403',1798888641911114,'66414667d865177daf526a14403','66414667dcc5577daf526a14416',NULL,NULL,NULL,'{"id":"66414667dd95777daf526a14419","turnId":"66414667dcc5577daf526a14416","personaId":"66414667d85a877daf526a14402","role":"tool","type":"message","content":[{"type":"tool_response","toolCallId":"c1","output":{"celsius":-3}}],"receivedAt":"2027-01-02T11:17:21.911114Z","createdAt":"2027-01-02T11:17:21.911114Z","updatedAt":"2027-01-02T11:17:21.911114Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667ddd2c77daf526a1441a',25,'66414667d67cd77daf526a143fa','',1798888641912096,'66414667d865177daf526a14403','66414667dcc5577daf526a14416',NULL,NULL,NULL,'{"id":"66414667ddd2c77daf526a1441a","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667dcc5577daf526a14416","personaId":"66414667d85a877daf526a14402","role":"assistant","type":"message","content":[{"type":"text","text":"It is cold."}],"receivedAt":"2027-01-02T11:17:21.912096Z","createdAt":"2027-01-02T11:17:21.912096Z","updatedAt":"2027-01-02T11:17:21.912096Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667de60377daf526a1441c',26,'66414667d67cd77daf526a143fa','',1798888641914361,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667de60377daf526a1441c","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667de60377daf526a1441c","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 0"}],"receivedAt":"2027-01-02T11:17:21.914361Z","createdAt":"2027-01-02T11:17:21.914361Z","updatedAt":"2027-01-02T11:17:21.914361Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667debea77daf526a1441e',27,'66414667d67cd77daf526a143fa','',1798888641915872,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667debea77daf526a1441e","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667debea77daf526a1441e","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 1"}],"receivedAt":"2027-01-02T11:17:21.915872Z","createdAt":"2027-01-02T11:17:21.915872Z","updatedAt":"2027-01-02T11:17:21.915872Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667df1ac77daf526a14420',28,'66414667d67cd77daf526a143fa','',1798888641917346,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667df1ac77daf526a14420","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667df1ac77daf526a14420","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 2"}],"receivedAt":"2027-01-02T11:17:21.917346Z","createdAt":"2027-01-02T11:17:21.917346Z","updatedAt":"2027-01-02T11:17:21.917346Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667df77877daf526a14422',29,'66414667d67cd77daf526a143fa','',1798888641918830,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667df77877daf526a14422","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667df77877daf526a14422","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 3"}],"receivedAt":"2027-01-02T11:17:21.918830Z","createdAt":"2027-01-02T11:17:21.918830Z","updatedAt":"2027-01-02T11:17:21.918830Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667dfd3177daf526a14424',30,'66414667d67cd77daf526a143fa','',1798888641920294,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667dfd3177daf526a14424","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667dfd3177daf526a14424","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 4"}],"receivedAt":"2027-01-02T11:17:21.920294Z","createdAt":"2027-01-02T11:17:21.920294Z","updatedAt":"2027-01-02T11:17:21.920294Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e02bb77daf526a14426',31,'66414667d67cd77daf526a143fa','',1798888641921712,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e02bb77daf526a14426","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e02bb77daf526a14426","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 5"}],"receivedAt":"2027-01-02T11:17:21.921712Z","createdAt":"2027-01-02T11:17:21.921712Z","updatedAt":"2027-01-02T11:17:21.921712Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e081b77daf526a14428',32,'66414667d67cd77daf526a143fa','',1798888641923089,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e081b77daf526a14428","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e081b77daf526a14428","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 6"}],"receivedAt":"2027-01-02T11:17:21.923089Z","createdAt":"2027-01-02T11:17:21.923089Z","updatedAt":"2027-01-02T11:17:21.923089Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e0cee77daf526a1442a',33,'66414667d67cd77daf526a143fa','',1798888641924324,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e0cee77daf526a1442a","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e0cee77daf526a1442a","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 7"}],"receivedAt":"2027-01-02T11:17:21.924324Z","createdAt":"2027-01-02T11:17:21.924324Z","updatedAt":"2027-01-02T11:17:21.924324Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e125877daf526a1442c',34,'66414667d67cd77daf526a143fa','',1798888641925702,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e125877daf526a1442c","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e125877daf526a1442c","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 8"}],"receivedAt":"2027-01-02T11:17:21.925702Z","createdAt":"2027-01-02T11:17:21.925702Z","updatedAt":"2027-01-02T11:17:21.925702Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e177977daf526a1442e',35,'66414667d67cd77daf526a143fa','',1798888641927024,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e177977daf526a1442e","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e177977daf526a1442e","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 9"}],"receivedAt":"2027-01-02T11:17:21.927024Z","createdAt":"2027-01-02T11:17:21.927024Z","updatedAt":"2027-01-02T11:17:21.927024Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e1ebf77daf526a14430',36,'66414667d67cd77daf526a143fa','',1798888641928884,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e1ebf77daf526a14430","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e1ebf77daf526a14430","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 10"}],"receivedAt":"2027-01-02T11:17:21.928884Z","createdAt":"2027-01-02T11:17:21.928884Z","updatedAt":"2027-01-02T11:17:21.928884Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e21ba77daf526a14432',37,'66414667d67cd77daf526a143fa','',1798888641929648,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e21ba77daf526a14432","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e21ba77daf526a14432","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 11"}],"receivedAt":"2027-01-02T11:17:21.929648Z","createdAt":"2027-01-02T11:17:21.929648Z","updatedAt":"2027-01-02T11:17:21.929648Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e257977daf526a14434',38,'66414667d67cd77daf526a143fa','',1798888641930608,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e257977daf526a14434","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e257977daf526a14434","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 12"}],"receivedAt":"2027-01-02T11:17:21.930608Z","createdAt":"2027-01-02T11:17:21.930608Z","updatedAt":"2027-01-02T11:17:21.930608Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e28fd77daf526a14436',39,'66414667d67cd77daf526a143fa','',1798888641931507,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e28fd77daf526a14436","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e28fd77daf526a14436","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 13"}],"receivedAt":"2027-01-02T11:17:21.931507Z","createdAt":"2027-01-02T11:17:21.931507Z","updatedAt":"2027-01-02T11:17:21.931507Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e2dd677daf526a14438',40,'66414667d67cd77daf526a143fa','',1798888641932748,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e2dd677daf526a14438","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e2dd677daf526a14438","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 14"}],"receivedAt":"2027-01-02T11:17:21.932748Z","createdAt":"2027-01-02T11:17:21.932748Z","updatedAt":"2027-01-02T11:17:21.932748Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e321d77daf526a1443a',41,'66414667d67cd77daf526a143fa','',1798888641933844,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e321d77daf526a1443a","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e321d77daf526a1443a","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 15"}],"receivedAt":"2027-01-02T11:17:21.933844Z","createdAt":"2027-01-02T11:17:21.933844Z","updatedAt":"2027-01-02T11:17:21.933844Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e387577daf526a1443c',42,'66414667d67cd77daf526a143fa','',1798888641935467,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e387577daf526a1443c","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e387577daf526a1443c","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 16"}],"receivedAt":"2027-01-02T11:17:21.935467Z","createdAt":"2027-01-02T11:17:21.935467Z","updatedAt":"2027-01-02T11:17:21.935467Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e3f3777daf526a1443e',43,'66414667d67cd77daf526a143fa','',1798888641937197,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e3f3777daf526a1443e","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e3f3777daf526a1443e","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 17"}],"receivedAt":"2027-01-02T11:17:21.937197Z","createdAt":"2027-01-02T11:17:21.937197Z","updatedAt":"2027-01-02T11:17:21.937197Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e44d077daf526a14440',44,'66414667d67cd77daf526a143fa','',1798888641938629,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e44d077daf526a14440","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e44d077daf526a14440","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 18"}],"receivedAt":"2027-01-02T11:17:21.938629Z","createdAt":"2027-01-02T11:17:21.938629Z","updatedAt":"2027-01-02T11:17:21.938629Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e4be777daf526a14442',45,'66414667d67cd77daf526a143fa','',1798888641940441,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e4be777daf526a14442","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e4be777daf526a14442","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 19"}],"receivedAt":"2027-01-02T11:17:21.940441Z","createdAt":"2027-01-02T11:17:21.940441Z","updatedAt":"2027-01-02T11:17:21.940441Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e664c77daf526a14444',46,'66414667d67cd77daf526a143fa','',1798888641947189,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e664c77daf526a14444","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e664c77daf526a14444","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 20"}],"receivedAt":"2027-01-02T11:17:21.947189Z","createdAt":"2027-01-02T11:17:21.947189Z","updatedAt":"2027-01-02T11:17:21.947189Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e75df77daf526a14446',47,'66414667d67cd77daf526a143fa','',1798888641951179,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e75df77daf526a14446","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e75df77daf526a14446","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 21"}],"receivedAt":"2027-01-02T11:17:21.951179Z","createdAt":"2027-01-02T11:17:21.951179Z","updatedAt":"2027-01-02T11:17:21.951179Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e7a5a77daf526a14448',48,'66414667d67cd77daf526a143fa','',1798888641952333,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e7a5a77daf526a14448","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e7a5a77daf526a14448","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 22"}],"receivedAt":"2027-01-02T11:17:21.952333Z","createdAt":"2027-01-02T11:17:21.952333Z","updatedAt":"2027-01-02T11:17:21.952333Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667e937277daf526a1444a',49,'66414667d67cd77daf526a143fa','',1798888641958746,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667e937277daf526a1444a","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667e937277daf526a1444a","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 23"}],"receivedAt":"2027-01-02T11:17:21.958746Z","createdAt":"2027-01-02T11:17:21.958746Z","updatedAt":"2027-01-02T11:17:21.958746Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667ea4d577daf526a1444c',50,'66414667d67cd77daf526a143fa','',1798888641963191,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667ea4d577daf526a1444c","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667ea4d577daf526a1444c","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 24"}],"receivedAt":"2027-01-02T11:17:21.963191Z","createdAt":"2027-01-02T11:17:21.963191Z","updatedAt":"2027-01-02T11:17:21.963191Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667eb2aa77daf526a1444e',51,'66414667d67cd77daf526a143fa','',1798888641966740,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667eb2aa77daf526a1444e","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667eb2aa77daf526a1444e","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 25"}],"receivedAt":"2027-01-02T11:17:21.966740Z","createdAt":"2027-01-02T11:17:21.966740Z","updatedAt":"2027-01-02T11:17:21.966740Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667ebb1477daf526a14450',52,'66414667d67cd77daf526a143fa','',1798888641968898,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667ebb1477daf526a14450","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667ebb1477daf526a14450","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 26"}],"receivedAt":"2027-01-02T11:17:21.968898Z","createdAt":"2027-01-02T11:17:21.968898Z","updatedAt":"2027-01-02T11:17:21.968898Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667ec58377daf526a14452',53,'66414667d67cd77daf526a143fa','',1798888641971572,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667ec58377daf526a14452","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667ec58377daf526a14452","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 27"}],"receivedAt":"2027-01-02T11:17:21.971572Z","createdAt":"2027-01-02T11:17:21.971572Z","updatedAt":"2027-01-02T11:17:21.971572Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667ecb6577daf526a14454',54,'66414667d67cd77daf526a143fa','',1798888641973080,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667ecb6577daf526a14454","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667ecb6577daf526a14454","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 28"}],"receivedAt":"2027-01-02T11:17:21.973080Z","createdAt":"2027-01-02T11:17:21.973080Z","updatedAt":"2027-01-02T11:17:21.973080Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667ed10577daf526a14456',55,'66414667d67cd77daf526a143fa','',1798888641974521,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667ed10577daf526a14456","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667ed10577daf526a14456","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 29"}],"receivedAt":"2027-01-02T11:17:21.974521Z","createdAt":"2027-01-02T11:17:21.974521Z","updatedAt":"2027-01-02T11:17:21.974521Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667ed74b77daf526a14458',56,'66414667d67cd77daf526a143fa','',1798888641976126,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667ed74b77daf526a14458","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667ed74b77daf526a14458","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 30"}],"receivedAt":"2027-01-02T11:17:21.976126Z","createdAt":"2027-01-02T11:17:21.976126Z","updatedAt":"2027-01-02T11:17:21.976126Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667edd9b77daf526a1445a',57,'66414667d67cd77daf526a143fa','',1798888641977743,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667edd9b77daf526a1445a","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667edd9b77daf526a1445a","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 31"}],"receivedAt":"2027-01-02T11:17:21.977743Z","createdAt":"2027-01-02T11:17:21.977743Z","updatedAt":"2027-01-02T11:17:21.977743Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667ee40077daf526a1445c',58,'66414667d67cd77daf526a143fa','',1798888641979381,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667ee40077daf526a1445c","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667ee40077daf526a1445c","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 32"}],"receivedAt":"2027-01-02T11:17:21.979381Z","createdAt":"2027-01-02T11:17:21.979381Z","updatedAt":"2027-01-02T11:17:21.979381Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667ee9a777daf526a1445e',59,'66414667d67cd77daf526a143fa','',1798888641980828,'66414667d783f77daf526a143fd',NULL,NULL,NULL,NULL,'{"id":"66414667ee9a777daf526a1445e","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667ee9a777daf526a1445e","personaId":"66414667d776577daf526a143fc","role":"user","type":"message","content":[{"type":"text","text":"line 33"}],"receivedAt":"2027-01-02T11:17:21.980828Z","createdAt":"2027-01-02T11:17:21.980828Z","updatedAt":"2027-01-02T11:17:21.980828Z"}');
INSERT INTO "yoke_messages" VALUES('default','66414667efdfe77daf526a14460',60,'66414667d67cd77daf526a143fa','',1577836800000000,'66414667d7f1977daf526a14400',NULL,NULL,60,NULL,'{"id":"66414667efdfe77daf526a14460","chatId":"66414667d67cd77daf526a143fa","turnId":"66414667efdfe77daf526a14460","personaId":"66414667d7e5877daf526a143ff","role":"user","type":"message","content":[{"type":"text","text":"late"}],"receivedAt":"2020-01-01T00:00:00Z","createdAt":"2027-01-02T11:17:21.985169Z","updatedAt":"2027-01-02T11:17:21.985169Z"}');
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
INSERT INTO "yoke_participants" VALUES('acme','6641466795c3377daf526a1438c',4,'664146678f4b077daf526a14389','66414667955c277daf526a1438b','human',NULL,'{"id":"6641466795c3377daf526a1438c","createdAt":"2027-01-02T11:17:21.616942Z","updatedAt":"2027-01-02T11:17:21.616942Z","chatId":"664146678f4b077daf526a14389","personaId":"66414667955c277daf526a1438b"}');
INSERT INTO "yoke_participants" VALUES('acme','664146679809c77daf526a1438f',7,'664146678f4b077daf526a14389','6641466797fda77daf526a1438e','human',1798888641779478,'{"id":"664146679809c77daf526a1438f","createdAt":"2027-01-02T11:17:21.626264Z","updatedAt":"2027-01-02T11:17:21.779478Z","chatId":"664146678f4b077daf526a14389","personaId":"6641466797fda77daf526a1438e","leftAt":"2027-01-02T11:17:21.779478Z"}');
INSERT INTO "yoke_participants" VALUES('acme','66414667990fd77daf526a14392',10,'664146678f4b077daf526a14389','664146679900f77daf526a14391','agent',NULL,'{"id":"66414667990fd77daf526a14392","createdAt":"2027-01-02T11:17:21.630451Z","updatedAt":"2027-01-02T11:17:21.630451Z","chatId":"664146678f4b077daf526a14389","personaId":"664146679900f77daf526a14391"}');
INSERT INTO "yoke_participants" VALUES('default','66414667d783f77daf526a143fd',4,'66414667d67cd77daf526a143fa','66414667d776577daf526a143fc','human',NULL,'{"id":"66414667d783f77daf526a143fd","createdAt":"2027-01-02T11:17:21.886266Z","updatedAt":"2027-01-02T11:17:21.886266Z","chatId":"66414667d67cd77daf526a143fa","personaId":"66414667d776577daf526a143fc"}');
INSERT INTO "yoke_participants" VALUES('default','66414667d7f1977daf526a14400',7,'66414667d67cd77daf526a143fa','66414667d7e5877daf526a143ff','human',1798888641987854,'{"id":"66414667d7f1977daf526a14400","createdAt":"2027-01-02T11:17:21.888021Z","updatedAt":"2027-01-02T11:17:21.987854Z","chatId":"66414667d67cd77daf526a143fa","personaId":"66414667d7e5877daf526a143ff","leftAt":"2027-01-02T11:17:21.987854Z"}');
INSERT INTO "yoke_participants" VALUES('default','66414667d865177daf526a14403',10,'66414667d67cd77daf526a143fa','66414667d85a877daf526a14402','agent',NULL,'{"id":"66414667d865177daf526a14403","createdAt":"2027-01-02T11:17:21.889870Z","updatedAt":"2027-01-02T11:17:21.889870Z","chatId":"66414667d67cd77daf526a143fa","personaId":"66414667d85a877daf526a14402"}');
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
INSERT INTO "yoke_personas" VALUES('acme','66414667955c277daf526a1438b',3,'664146679467d77daf526a1438a','slack','U1','{"id":"66414667955c277daf526a1438b","createdAt":"2027-01-02T11:17:21.615291Z","updatedAt":"2027-01-02T11:17:21.615291Z","principalId":"664146679467d77daf526a1438a","platform":"slack","externalId":"U1","name":"Ada"}');
INSERT INTO "yoke_personas" VALUES('acme','6641466797fda77daf526a1438e',6,'6641466797e5877daf526a1438d','slack','U2','{"id":"6641466797fda77daf526a1438e","createdAt":"2027-01-02T11:17:21.626065Z","updatedAt":"2027-01-02T11:17:21.626065Z","principalId":"6641466797e5877daf526a1438d","platform":"slack","externalId":"U2","name":"Bob"}');
INSERT INTO "yoke_personas" VALUES('acme','664146679900f77daf526a14391',9,'6641466798ef877daf526a14390','slack','B1','{"id":"664146679900f77daf526a14391","createdAt":"2027-01-02T11:17:21.630218Z","updatedAt":"2027-01-02T11:17:21.630218Z","principalId":"6641466798ef877daf526a14390","platform":"slack","externalId":"B1","name":"Bot"}');
INSERT INTO "yoke_personas" VALUES('default','66414667d776577daf526a143fc',3,'66414667d76ab77daf526a143fb','slack','U1','{"id":"66414667d776577daf526a143fc","createdAt":"2027-01-02T11:17:21.886049Z","updatedAt":"2027-01-02T11:17:21.886049Z","principalId":"66414667d76ab77daf526a143fb","platform":"slack","externalId":"U1","name":"Ada"}');
INSERT INTO "yoke_personas" VALUES('default','66414667d7e5877daf526a143ff',6,'66414667d7c6c77daf526a143fe','slack','U2','{"id":"66414667d7e5877daf526a143ff","createdAt":"2027-01-02T11:17:21.887827Z","updatedAt":"2027-01-02T11:17:21.887827Z","principalId":"66414667d7c6c77daf526a143fe","platform":"slack","externalId":"U2","name":"Bob"}');
INSERT INTO "yoke_personas" VALUES('default','66414667d85a877daf526a14402',9,'66414667d845c77daf526a14401','slack','B1','{"id":"66414667d85a877daf526a14402","createdAt":"2027-01-02T11:17:21.889700Z","updatedAt":"2027-01-02T11:17:21.889700Z","principalId":"66414667d845c77daf526a14401","platform":"slack","externalId":"B1","name":"Bot"}');
CREATE TABLE yoke_principals (
    tenant TEXT NOT NULL, 
    id TEXT NOT NULL, 
    position BIGINT NOT NULL, 
    document TEXT NOT NULL, 
    PRIMARY KEY (tenant, id)
);
INSERT INTO "yoke_principals" VALUES('acme','664146679467d77daf526a1438a',2,'{"id":"664146679467d77daf526a1438a","createdAt":"2027-01-02T11:17:21.611161Z","updatedAt":"2027-01-02T11:17:21.611161Z","kind":"human","name":"Ada"}');
INSERT INTO "yoke_principals" VALUES('acme','6641466797e5877daf526a1438d',5,'{"id":"6641466797e5877daf526a1438d","createdAt":"2027-01-02T11:17:21.625678Z","updatedAt":"2027-01-02T11:17:21.625678Z","kind":"human","name":"Bob"}');
INSERT INTO "yoke_principals" VALUES('acme','6641466798ef877daf526a14390',8,'{"id":"6641466798ef877daf526a14390","createdAt":"2027-01-02T11:17:21.629938Z","updatedAt":"2027-01-02T11:17:21.629938Z","kind":"agent","name":"Bot"}');
INSERT INTO "yoke_principals" VALUES('default','66414667d76ab77daf526a143fb',2,'{"id":"66414667d76ab77daf526a143fb","createdAt":"2027-01-02T11:17:21.885860Z","updatedAt":"2027-01-02T11:17:21.885860Z","kind":"human","name":"Ada"}');
INSERT INTO "yoke_principals" VALUES('default','66414667d7c6c77daf526a143fe',5,'{"id":"66414667d7c6c77daf526a143fe","createdAt":"2027-01-02T11:17:21.887334Z","updatedAt":"2027-01-02T11:17:21.887334Z","kind":"human","name":"Bob"}');
INSERT INTO "yoke_principals" VALUES('default','66414667d845c77daf526a14401',8,'{"id":"66414667d845c77daf526a14401","createdAt":"2027-01-02T11:17:21.889368Z","updatedAt":"2027-01-02T11:17:21.889368Z","kind":"agent","name":"Bot"}');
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
INSERT INTO "yoke_reactions" VALUES('acme','664146679bea077daf526a14393','664146679809c77daf526a1438f','+1',1798888641663953,'66414667a19f577daf526a14398');
INSERT INTO "yoke_reactions" VALUES('acme','664146679bea077daf526a14393','664146679809c77daf526a1438f','eyes',1798888641674851,NULL);
INSERT INTO "yoke_reactions" VALUES('default','66414667d8cca77daf526a14404','66414667d7f1977daf526a14400','+1',1798888641895376,'66414667d9d5777daf526a14409');
INSERT INTO "yoke_reactions" VALUES('default','66414667d8cca77daf526a14404','66414667d7f1977daf526a14400','eyes',1798888641899320,NULL);
CREATE TABLE yoke_receipts (
    tenant TEXT NOT NULL, 
    instance_id TEXT NOT NULL, 
    seq BIGINT NOT NULL, 
    call TEXT NOT NULL, 
    result TEXT NOT NULL, 
    PRIMARY KEY (tenant, instance_id, seq, call)
)
 WITHOUT ROWID;
INSERT INTO "yoke_receipts" VALUES('acme','failing',47,'b1ce8565aedc4554a48dfe43fe3f19ae:0','{"seq":48,"id":"66414667ccd8377daf526a143f5"}');
INSERT INTO "yoke_receipts" VALUES('default','failing',47,'b1ce8565aedc4554a48dfe43fe3f19ae:0','{"seq":48,"id":"66414667f80a977daf526a14466"}');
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
INSERT INTO "yoke_relations" VALUES('acme','664146679f74077daf526a14396',13,'664146678f4b077daf526a14389','edit','664146679f57877daf526a14395','664146679bea077daf526a14393',1798888641653874,12,1798888641653874);
INSERT INTO "yoke_relations" VALUES('acme','66414667a1a7577daf526a14399',15,'664146678f4b077daf526a14389','reaction','66414667a19f577daf526a14398','664146679bea077daf526a14393',1798888641663953,14,1798888641663953);
INSERT INTO "yoke_relations" VALUES('acme','66414667a5f9d77daf526a143a0',19,'664146678f4b077daf526a14389','reply','66414667a5f2c77daf526a1439f','664146679bea077daf526a14393',1798888641682865,18,1798888641682865);
INSERT INTO "yoke_relations" VALUES('default','66414667d962f77daf526a14407',13,'66414667d67cd77daf526a143fa','edit','66414667d95c477daf526a14406','66414667d8cca77daf526a14404',1798888641893510,12,1798888641893510);
INSERT INTO "yoke_relations" VALUES('default','66414667d9d9977daf526a1440a',15,'66414667d67cd77daf526a143fa','reaction','66414667d9d5777daf526a14409','66414667d8cca77daf526a14404',1798888641895376,14,1798888641895376);
INSERT INTO "yoke_relations" VALUES('default','66414667db9ba77daf526a14411',19,'66414667d67cd77daf526a143fa','reply','66414667db97177daf526a14410','66414667d8cca77daf526a14404',1798888641902525,18,1798888641902525);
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
INSERT INTO "yoke_runs" VALUES('acme','664146678f4b077daf526a14389',1798888641709937,26,'6641466795c3377daf526a1438c',1798888641762552,57);
INSERT INTO "yoke_runs" VALUES('default','66414667d67cd77daf526a143fa',1798888641914361,26,'66414667d783f77daf526a143fd',1798888641977743,57);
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
INSERT INTO "yoke_summaries" VALUES('acme','664146679bea077daf526a14393','664146679f57877daf526a14395',1,'{"+1":1}');
INSERT INTO "yoke_summaries" VALUES('default','66414667d8cca77daf526a14404','66414667d95c477daf526a14406',1,'{"+1":1}');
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
INSERT INTO "yoke_turns" VALUES('acme','66414667a7a5877daf526a143a5',21,'664146678f4b077daf526a14389',1798888641690275,'66414667990fd77daf526a14392','completed',1798888641690275,1798888641708271,1798888641690719,NULL,1,NULL);
INSERT INTO "yoke_turns" VALUES('acme','66414668022be77daf526a1446a',70,'664146678f4b077daf526a14389',1798888642060972,NULL,'open',1798888642060972,1798888642060972,1798888642060855,1798888642060855,0,'{"step":1}');
INSERT INTO "yoke_turns" VALUES('default','66414667dcc5577daf526a14416',21,'66414667d67cd77daf526a143fa',1798888641907848,'66414667d865177daf526a14403','completed',1798888641907848,1798888641913350,1798888641908216,NULL,1,NULL);
INSERT INTO "yoke_turns" VALUES('default','6641466804c5877daf526a1446c',70,'66414667d67cd77daf526a143fa',1798888642071628,NULL,'open',1798888642071628,1798888642071628,1798888642071568,1798888642071568,0,'{"step":1}');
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
