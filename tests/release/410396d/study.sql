BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE attempts (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	participant_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	task INTEGER NOT NULL, 
	text_id INTEGER, 
	label INTEGER NOT NULL, 
	target INTEGER, 
	status VARCHAR NOT NULL, 
	kept INTEGER, 
	item_id INTEGER, 
	started_at DATETIME, 
	finished_at DATETIME, 
	seconds DOUBLE, rules JSON, 
	CONSTRAINT pk_attempts PRIMARY KEY (id), 
	CONSTRAINT fk_attempts_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_attempts_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id), 
	CONSTRAINT fk_attempts_text_id FOREIGN KEY(text_id) REFERENCES texts (id), 
	CONSTRAINT uq_attempts_participant_id_position UNIQUE (participant_id, position), 
	CONSTRAINT uq_attempts_uid UNIQUE (uid)
);
INSERT INTO "attempts" VALUES(1,'93a1891767ff4e0597213614588ed4cf',1,0,3,7,0,NULL,'success',1,NULL,'2026-12-30 05:57:31.233676','2026-12-30 05:57:31.305651',7.1975000000000011191e-02,'{"min_iterations": 15, "keep": "first_flip", "saliency": "live", "min_words": 5, "max_iterations": 0, "suggestions": "off", "saliency_values": "exact", "edits": "word", "max_changed": null}');
INSERT INTO "attempts" VALUES(2,'f7ab119940634d809c21e6621bcf7c77',1,1,4,12,1,NULL,'success',1,NULL,'2026-12-30 05:57:31.355948','2026-12-30 05:57:31.420895',0.064947,'{"min_iterations": 15, "keep": "first_flip", "saliency": "live", "min_words": 5, "max_iterations": 0, "suggestions": "off", "saliency_values": "exact", "edits": "word", "max_changed": null}');
INSERT INTO "attempts" VALUES(3,'91fd4d0812fc437c9bb0662cbb9af2df',1,2,4,1,0,NULL,'success',1,NULL,'2026-12-30 05:57:31.469133','2026-12-30 05:57:31.535874',0.066741,'{"min_iterations": 15, "keep": "first_flip", "saliency": "live", "min_words": 5, "max_iterations": 0, "suggestions": "off", "saliency_values": "exact", "edits": "word", "max_changed": null}');
INSERT INTO "attempts" VALUES(4,'a90969fa366842e4a838d43ac3886d2e',1,3,4,5,0,NULL,'success',1,NULL,'2026-12-30 05:57:31.555462','2026-12-30 05:57:31.628544',7.30820000000000080664e-02,'{"min_iterations": 15, "keep": "first_flip", "saliency": "live", "min_words": 5, "max_iterations": 0, "suggestions": "off", "saliency_values": "exact", "edits": "word", "max_changed": null}');
INSERT INTO "attempts" VALUES(5,'ae5fb745b9014cc098d2fd18d0032da5',2,0,3,7,0,NULL,'success',1,NULL,'2026-12-30 05:57:31.837105','2026-12-30 05:57:31.915487',7.83820000000000072226e-02,'{"min_iterations": 15, "keep": "first_flip", "saliency": "live", "min_words": 5, "max_iterations": 0, "suggestions": "off", "saliency_values": "exact", "edits": "word", "max_changed": null}');
INSERT INTO "attempts" VALUES(6,'7137b91e7cb04e55add10071963edc60',2,1,4,8,1,NULL,'success',1,NULL,'2026-12-30 05:57:31.960695','2026-12-30 05:57:32.030076',0.069381,'{"min_iterations": 15, "keep": "first_flip", "saliency": "live", "min_words": 5, "max_iterations": 0, "suggestions": "off", "saliency_values": "exact", "edits": "word", "max_changed": null}');
INSERT INTO "attempts" VALUES(7,'b2c52704db0d43afa2467b269c7ed171',2,2,4,4,1,NULL,'success',1,NULL,'2026-12-30 05:57:32.054909','2026-12-30 05:57:32.124901',0.069992,'{"min_iterations": 15, "keep": "first_flip", "saliency": "live", "min_words": 5, "max_iterations": 0, "suggestions": "off", "saliency_values": "exact", "edits": "word", "max_changed": null}');
INSERT INTO "attempts" VALUES(8,'b23158d1ffb0480f853f25e339faed1a',2,3,4,3,0,NULL,'success',1,NULL,'2026-12-30 05:57:32.164763','2026-12-30 05:57:32.308631',0.143868,'{"min_iterations": 15, "keep": "first_flip", "saliency": "live", "min_words": 5, "max_iterations": 0, "suggestions": "off", "saliency_values": "exact", "edits": "word", "max_changed": null}');
CREATE TABLE batches (
	id INTEGER NOT NULL, 
	run_ids JSON NOT NULL, 
	item_ids JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_batches PRIMARY KEY (id)
);
CREATE TABLE blocked (
	platform VARCHAR NOT NULL, 
	external_id VARCHAR NOT NULL, 
	CONSTRAINT pk_blocked PRIMARY KEY (platform, external_id)
);
CREATE TABLE bonuses (
	id INTEGER NOT NULL, 
	participant_id INTEGER, 
	example_id INTEGER, 
	file_number INTEGER NOT NULL, 
	cents INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, payee VARCHAR, platform VARCHAR, study_id VARCHAR, 
	CONSTRAINT pk_bonuses PRIMARY KEY (id), 
	CONSTRAINT fk_bonuses_example_id FOREIGN KEY(example_id) REFERENCES examples (id), 
	CONSTRAINT fk_bonuses_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id), 
	CONSTRAINT uq_bonuses_example_id UNIQUE (example_id)
);
CREATE TABLE examples (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	run_id INTEGER NOT NULL, 
	text_id INTEGER NOT NULL, 
	attempt_id INTEGER, 
	item_id INTEGER, 
	text VARCHAR NOT NULL, 
	context VARCHAR, 
	edits JSON NOT NULL, 
	outcome VARCHAR NOT NULL, 
	prediction INTEGER, 
	probabilities JSON, 
	queries INTEGER, 
	probes INTEGER, 
	first_flip INTEGER, 
	substitution_rate DOUBLE, 
	seconds DOUBLE, 
	details JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_examples PRIMARY KEY (id), 
	CONSTRAINT fk_examples_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id), 
	CONSTRAINT fk_examples_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_examples_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_examples_text_id FOREIGN KEY(text_id) REFERENCES texts (id), 
	CONSTRAINT uq_examples_attempt_id UNIQUE (attempt_id), 
	CONSTRAINT uq_examples_uid UNIQUE (uid)
);
INSERT INTO "examples" VALUES(1,'e433423ce9b44d31af58c1eb203612b2',1,1,NULL,2,'The film was recommended to me',NULL,'[{"index": 3, "old": "bad", "new": "recommended"}]','failure',0,'[0.5, 0.5]',51,6,NULL,1.66666666666666657414e-01,1.73588079600006039981e+00,'{}','2026-12-30 05:57:08.807703');
INSERT INTO "examples" VALUES(2,'5822efd51a174ebcb8aa23d9ce0bc0da',2,1,NULL,2,'The film was recommended to me',NULL,'[{"index": 3, "old": "bad", "new": "recommended"}]','failure',0,'[0.5, 0.5]',60,17,NULL,1.66666666666666657414e-01,0.41678072600007,'{}','2026-12-30 05:57:09.260253');
INSERT INTO "examples" VALUES(3,'bbdcc2a923b841a798683e4c98b2355f',3,1,NULL,3,'The film was okay to me',NULL,'[{"index": 3, "old": "bad", "new": "okay"}]','success',1,'[0.3775406687981454, 0.6224593312018546]',4,2,4,1.66666666666666657414e-01,2.2350285000004532776e-01,'{}','2026-12-30 05:57:09.496462');
INSERT INTO "examples" VALUES(4,'84312dbe934747e2b64ee289ecae41f4',4,1,NULL,3,'The film was okay to me',NULL,'[{"index": 3, "old": "bad", "new": "okay"}]','success',1,'[0.3775406687981454, 0.6224593312018546]',3,0,3,1.66666666666666657414e-01,2.12608582000029855407e-01,'{}','2026-12-30 05:57:09.725276');
INSERT INTO "examples" VALUES(5,'75d5106b2056496cae25884a9a5375db',5,1,NULL,4,'The film was good to me',NULL,'[{"index": 3, "old": "bad", "new": "good"}]','success',1,'[0.11920292202211769, 0.8807970779778823]',7,2,5,1.66666666666666657414e-01,1.63555696800006,'{}','2026-12-30 05:57:11.371306');
INSERT INTO "examples" VALUES(6,'87ebebd2e7004f4da0d1525cdf25413f',6,1,NULL,3,'The film was okay to me',NULL,'[{"index": 3, "old": "bad", "new": "okay"}]','success',1,'[0.3775406687981454, 0.6224593312018546]',3,0,3,1.66666666666666657414e-01,1.24264100008986133616e-03,'{}','2026-12-30 05:57:11.384823');
INSERT INTO "examples" VALUES(7,'9532d2e7886241a5b89a2f5f40f3e0b1',7,1,NULL,4,'The film was good to me',NULL,'[{"index": 3, "old": "bad", "new": "good"}]','success',1,'[0.11920292202211769, 0.8807970779778823]',12,2,10,1.66666666666666657414e-01,3.48507850000032703974e-01,'{}','2026-12-30 05:57:11.742462');
INSERT INTO "examples" VALUES(8,'a056d0553c57469f827bffbaea7ad360',8,1,NULL,5,'The film was abd to me',NULL,'[{"index": 3, "old": "bad", "new": "abd"}]','failure',0,'[0.5, 0.5]',11,2,NULL,1.66666666666666657414e-01,1.25979200004167068982e-03,'{}','2026-12-30 05:57:11.750482');
INSERT INTO "examples" VALUES(9,'a9d9aa6829b44f6380061eb202bf822a',9,1,NULL,6,'The film was disturbing to me',NULL,'[{"index": 3, "old": "bad", "new": "disturbing"}]','failure',0,'[0.5, 0.5]',60,2,NULL,1.66666666666666657414e-01,9.66664636000018617778e-01,'{}','2026-12-30 05:57:12.729293');
INSERT INTO "examples" VALUES(10,'47e5fed1fd2f422db9beeb2f7a668cb5',10,1,NULL,4,'The film was good to me',NULL,'[{"index": 3, "old": "bad", "new": "good"}]','success',1,'[0.11920292202211769, 0.8807970779778823]',60,8,10,1.66666666666666657414e-01,4.25647302000015770317e-01,'{"winner": "bert-attack", "bodega": {"bert-attack": 0.7103494975877844, "textfooler": 0.6630605200062627, "genetic": 0.6630605200062627}, "probes_to_flip": 2}','2026-12-30 05:57:13.168404');
INSERT INTO "examples" VALUES(11,'b9ed3664fbf94205b51747304b5545fb',11,1,NULL,7,'The video was terrible to me',NULL,'[{"index": 1, "old": "film", "new": "video"}, {"index": 3, "old": "bad", "new": "terrible"}]','failure',0,'[0.5, 0.5]',11,0,NULL,3.33333333333333314829e-01,5.8215990630000078454e+00,'{}','2026-12-30 05:57:19.000365');
INSERT INTO "examples" VALUES(12,'1337c9727501480daf4b2bd3251aba33',1,2,NULL,9,'The film was recommended to me',NULL,'[{"index": 3, "old": "good", "new": "recommended"}]','success',0,'[0.5, 0.5]',11,6,8,1.66666666666666657414e-01,4.50361539999448723392e-02,'{}','2026-12-30 05:57:19.354860');
INSERT INTO "examples" VALUES(13,'41a2e8b042574d33b5645b5af77c1e22',1,3,NULL,11,'The story was emailed to me',NULL,'[{"index": 3, "old": "bad", "new": "emailed"}]','failure',0,'[0.5, 0.5]',51,6,NULL,1.66666666666666657414e-01,7.25240540999948279932e-01,'{}','2026-12-30 05:57:20.107341');
INSERT INTO "examples" VALUES(14,'b90be5e4fb0d4182b210b50c0b06a65f',1,4,NULL,13,'The story was sent to me',NULL,'[{"index": 3, "old": "good", "new": "sent"}]','success',0,'[0.5, 0.5]',11,6,8,1.66666666666666657414e-01,5.35183670000378697295e-02,'{}','2026-12-30 05:57:20.171867');
INSERT INTO "examples" VALUES(15,'39a7852dbd994842a92e41fdf0884965',1,5,NULL,15,'The music was soothing to me',NULL,'[{"index": 3, "old": "bad", "new": "soothing"}]','failure',0,'[0.5, 0.5]',51,6,NULL,1.66666666666666657414e-01,4.8835905399994317122e-01,'{}','2026-12-30 05:57:20.683102');
INSERT INTO "examples" VALUES(16,'237342ead160443c8e04e98bd2538a88',1,6,NULL,17,'The music was soothing to me',NULL,'[{"index": 3, "old": "good", "new": "soothing"}]','success',0,'[0.5, 0.5]',11,6,8,1.66666666666666657414e-01,2.78593940000746442819e-02,'{}','2026-12-30 05:57:20.730795');
INSERT INTO "examples" VALUES(17,'e68afd2e1c854a33b240248ce008069a',1,7,NULL,19,'The ending was heartbreaking to me',NULL,'[{"index": 3, "old": "bad", "new": "heartbreaking"}]','failure',0,'[0.5, 0.5]',51,6,NULL,1.66666666666666657414e-01,4.8123753699996996147e-01,'{}','2026-12-30 05:57:21.224838');
INSERT INTO "examples" VALUES(18,'6a5effd619e148f4a5f541ec75cc33aa',1,8,NULL,21,'The ending was heartbreaking to me',NULL,'[{"index": 3, "old": "good", "new": "heartbreaking"}]','success',0,'[0.5, 0.5]',11,6,8,1.66666666666666657414e-01,4.11883169999782694503e-02,'{}','2026-12-30 05:57:21.275407');
INSERT INTO "examples" VALUES(19,'117c635e95c740d4b2a82831c2bd18c0',1,9,NULL,23,'The acting was fascinating to me',NULL,'[{"index": 3, "old": "bad", "new": "fascinating"}]','failure',0,'[0.5, 0.5]',51,6,NULL,1.66666666666666657414e-01,6.71338223000020661856e-01,'{}','2026-12-30 05:57:21.959269');
INSERT INTO "examples" VALUES(20,'a27656508c6248a4becf33983b75e00b',1,10,NULL,25,'The acting was pleasing to me',NULL,'[{"index": 3, "old": "good", "new": "pleasing"}]','success',0,'[0.5, 0.5]',11,6,8,1.66666666666666657414e-01,4.5082341000011183496e-02,'{}','2026-12-30 05:57:22.024918');
INSERT INTO "examples" VALUES(21,'367f853315234233b4570d9d2fd6f568',1,11,NULL,27,'The script was emailed to me',NULL,'[{"index": 3, "old": "bad", "new": "emailed"}]','failure',0,'[0.5, 0.5]',51,6,NULL,1.66666666666666657414e-01,6.30741755000030934752e-01,'{}','2026-12-30 05:57:22.665631');
INSERT INTO "examples" VALUES(22,'fb6b73b7bbe04c83bbcf819b9effe206',1,12,NULL,29,'The script was sent to me',NULL,'[{"index": 3, "old": "good", "new": "sent"}]','success',0,'[0.5, 0.5]',11,6,8,1.66666666666666657414e-01,5.01170449999790434958e-02,'{}','2026-12-30 05:57:22.727927');
INSERT INTO "examples" VALUES(23,'b082679a21444d5baf16b728b3835388',3,2,NULL,30,'The film was slow to me',NULL,'[{"index": 3, "old": "good", "new": "slow"}]','success',0,'[0.7310585786300049, 0.2689414213699951]',5,2,5,1.66666666666666657414e-01,5.51499999994575773598e-03,'{}','2026-12-30 05:57:22.761093');
INSERT INTO "examples" VALUES(24,'98abc94f9e37426396dd33904d5a44d0',3,3,NULL,31,'The story was okay to me',NULL,'[{"index": 3, "old": "bad", "new": "okay"}]','success',1,'[0.3775406687981454, 0.6224593312018546]',4,2,4,1.66666666666666657414e-01,9.0331699993839720264e-04,'{}','2026-12-30 05:57:22.787769');
INSERT INTO "examples" VALUES(25,'cf0f68416bad46c4b4900aadfe268485',3,4,NULL,32,'The story was slow to me',NULL,'[{"index": 3, "old": "good", "new": "slow"}]','success',0,'[0.7310585786300049, 0.2689414213699951]',5,2,5,1.66666666666666657414e-01,1.01233100008357723709e-03,'{}','2026-12-30 05:57:22.807575');
INSERT INTO "examples" VALUES(26,'860ed7fc79d2471bbdfb9bb19957ada2',3,5,NULL,33,'The music was okay to me',NULL,'[{"index": 3, "old": "bad", "new": "okay"}]','success',1,'[0.3775406687981454, 0.6224593312018546]',4,2,4,1.66666666666666657414e-01,9.39614999992954835761e-04,'{}','2026-12-30 05:57:22.832034');
INSERT INTO "examples" VALUES(27,'bb1b8e1f54544893802a5d163853ca6d',3,6,NULL,34,'The music was slow to me',NULL,'[{"index": 3, "old": "good", "new": "slow"}]','success',0,'[0.7310585786300049, 0.2689414213699951]',5,2,5,1.66666666666666657414e-01,9.85751000030177237931e-04,'{}','2026-12-30 05:57:22.847217');
INSERT INTO "examples" VALUES(28,'e8539accf9634c4db444ca032a52e996',3,7,NULL,35,'The ending was okay to me',NULL,'[{"index": 3, "old": "bad", "new": "okay"}]','success',1,'[0.3775406687981454, 0.6224593312018546]',4,2,4,1.66666666666666657414e-01,9.40838000019539322238e-04,'{}','2026-12-30 05:57:22.864219');
INSERT INTO "examples" VALUES(29,'0a5d93e383e5469289a3eb780d70e3e6',3,8,NULL,36,'The ending was slow to me',NULL,'[{"index": 3, "old": "good", "new": "slow"}]','success',0,'[0.7310585786300049, 0.2689414213699951]',5,2,5,1.66666666666666657414e-01,9.82254999939868866931e-04,'{}','2026-12-30 05:57:22.892517');
INSERT INTO "examples" VALUES(30,'1419eade1e364d60bd02c1e41002b3fa',3,9,NULL,37,'The acting was okay to me',NULL,'[{"index": 3, "old": "bad", "new": "okay"}]','success',1,'[0.3775406687981454, 0.6224593312018546]',4,2,4,1.66666666666666657414e-01,8.38676000057603232562e-04,'{}','2026-12-30 05:57:22.911781');
INSERT INTO "examples" VALUES(31,'6f92580d7dc94e7d86472909bdb780ff',3,10,NULL,38,'The acting was slow to me',NULL,'[{"index": 3, "old": "good", "new": "slow"}]','success',0,'[0.7310585786300049, 0.2689414213699951]',5,2,5,1.66666666666666657414e-01,8.49616999971658515278e-04,'{}','2026-12-30 05:57:22.932441');
INSERT INTO "examples" VALUES(32,'e2f841a6ced541f591ffd51de2d31b2b',3,11,NULL,39,'The script was okay to me',NULL,'[{"index": 3, "old": "bad", "new": "okay"}]','success',1,'[0.3775406687981454, 0.6224593312018546]',4,2,4,1.66666666666666657414e-01,5.16491600001245387829e-03,'{}','2026-12-30 05:57:22.960583');
INSERT INTO "examples" VALUES(33,'9a090438f9d34c658ccdb3c696e614a8',3,12,NULL,40,'The script was slow to me',NULL,'[{"index": 3, "old": "good", "new": "slow"}]','success',0,'[0.7310585786300049, 0.2689414213699951]',5,2,5,1.66666666666666657414e-01,1.16422500002499873517e-03,'{}','2026-12-30 05:57:22.981719');
INSERT INTO "examples" VALUES(34,'7c14f036ce554f46b080d020b581eb0e',12,12,2,41,'Awful awful was good to me',NULL,'[{"index": 0, "old": "The", "new": "Awful"}, {"index": 1, "old": "script", "new": "awful"}]','success',0,'[0.9820137900379085, 0.01798620996209156]',1,6,1,3.33333333333333314829e-01,0.064947,'{}','2026-12-30 05:57:31.443228');
INSERT INTO "examples" VALUES(35,'2a42239cf6c0494f8ca0c8d998f6c8d9',12,1,3,42,'Great great was bad to me',NULL,'[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "film", "new": "great"}]','success',1,'[0.01798620996209155, 0.9820137900379085]',1,6,1,3.33333333333333314829e-01,0.066741,'{}','2026-12-30 05:57:31.537921');
INSERT INTO "examples" VALUES(36,'2b0d10f52d7249dfa4fbb25ed68304e5',12,5,4,43,'Great great was bad to me',NULL,'[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "music", "new": "great"}]','success',1,'[0.01798620996209155, 0.9820137900379085]',1,6,1,3.33333333333333314829e-01,7.30820000000000080664e-02,'{}','2026-12-30 05:57:31.643664');
INSERT INTO "examples" VALUES(37,'26308167a23a4dad8ff6cd09543bdc82',12,8,6,44,'Awful awful was good to me',NULL,'[{"index": 0, "old": "The", "new": "Awful"}, {"index": 1, "old": "ending", "new": "awful"}]','success',0,'[0.9820137900379085, 0.01798620996209156]',1,6,1,3.33333333333333314829e-01,0.069381,'{}','2026-12-30 05:57:32.032718');
INSERT INTO "examples" VALUES(38,'97d23dfcf08f456c96a1381dcd3fc958',12,4,7,45,'Awful awful was good to me',NULL,'[{"index": 0, "old": "The", "new": "Awful"}, {"index": 1, "old": "story", "new": "awful"}]','success',0,'[0.9820137900379085, 0.01798620996209156]',1,6,1,3.33333333333333314829e-01,0.069992,'{}','2026-12-30 05:57:32.136823');
INSERT INTO "examples" VALUES(39,'1c8b490c10b746578bce6e9f63b36a26',12,3,8,46,'Great great was bad to me',NULL,'[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "story", "new": "great"}]','success',1,'[0.01798620996209155, 0.9820137900379085]',1,6,1,3.33333333333333314829e-01,0.143868,'{}','2026-12-30 05:57:32.320665');
CREATE TABLE items (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	text_id INTEGER, 
	source VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	context VARCHAR, 
	label INTEGER NOT NULL, 
	CONSTRAINT pk_items PRIMARY KEY (id), 
	CONSTRAINT fk_items_text_id FOREIGN KEY(text_id) REFERENCES texts (id), 
	CONSTRAINT uq_items_uid UNIQUE (uid)
);
INSERT INTO "items" VALUES(1,'7edb74f0055e4c8ba4cc47128f47d143',1,'original','The film was bad to me',NULL,0);
INSERT INTO "items" VALUES(2,'1fd0b66f01dc4b248bbf7efb6875ccd6',1,'beam','The film was recommended to me',NULL,0);
INSERT INTO "items" VALUES(3,'b3d1911394174556a3d83b1f2596706e',1,'textfooler','The film was okay to me',NULL,0);
INSERT INTO "items" VALUES(4,'84a81c0f9cdb4202a37927a950e78f23',1,'bae','The film was good to me',NULL,0);
INSERT INTO "items" VALUES(5,'1a2d649cca814fdb8616603c71c5833d',1,'deepwordbug','The film was abd to me',NULL,0);
INSERT INTO "items" VALUES(6,'2927ad76f42d4bec8c46e3c20964489c',1,'pwws','The film was disturbing to me',NULL,0);
INSERT INTO "items" VALUES(7,'8e3843e135994bdfbb75b84e7ebdf5b2',1,'frugal','The video was terrible to me',NULL,0);
INSERT INTO "items" VALUES(8,'f2153d26ea2d4b34843ddc07e3bdc293',2,'original','The film was good to me',NULL,1);
INSERT INTO "items" VALUES(9,'9435a06b27a04320a43ef54775f17c3f',2,'beam','The film was recommended to me',NULL,1);
INSERT INTO "items" VALUES(10,'08bcb6fafe48446d861c9364270dc3c0',3,'original','The story was bad to me',NULL,0);
INSERT INTO "items" VALUES(11,'43bffeeb95554ca99221503e426ded66',3,'beam','The story was emailed to me',NULL,0);
INSERT INTO "items" VALUES(12,'8fa8787ea07b4f7f992c3fc508839c50',4,'original','The story was good to me',NULL,1);
INSERT INTO "items" VALUES(13,'feb3d7b604134a83afa78db14b7623e8',4,'beam','The story was sent to me',NULL,1);
INSERT INTO "items" VALUES(14,'3c448a5663f547a3ad7c1bf88ddfadc4',5,'original','The music was bad to me',NULL,0);
INSERT INTO "items" VALUES(15,'7a42f75792c54cb18f2a846e49a19d7a',5,'beam','The music was soothing to me',NULL,0);
INSERT INTO "items" VALUES(16,'6c69eca3d41542ccb776d8158e805ba0',6,'original','The music was good to me',NULL,1);
INSERT INTO "items" VALUES(17,'2ef57d11d8e2457daba5cbf8d150d97a',6,'beam','The music was soothing to me',NULL,1);
INSERT INTO "items" VALUES(18,'55b39177e0d1476a92b034c3080fb835',7,'original','The ending was bad to me',NULL,0);
INSERT INTO "items" VALUES(19,'642ca7c163e24f7895b4b82ef928f8c7',7,'beam','The ending was heartbreaking to me',NULL,0);
INSERT INTO "items" VALUES(20,'d42fa7e50689460987fe6179cdf7b4aa',8,'original','The ending was good to me',NULL,1);
INSERT INTO "items" VALUES(21,'472ed5f820474c93ba0b356060860d59',8,'beam','The ending was heartbreaking to me',NULL,1);
INSERT INTO "items" VALUES(22,'fb2f60bdb3144dabb3658f907a418ec7',9,'original','The acting was bad to me',NULL,0);
INSERT INTO "items" VALUES(23,'5b40df3a44894cf28993d5fde8c4e9ce',9,'beam','The acting was fascinating to me',NULL,0);
INSERT INTO "items" VALUES(24,'37323cecbfbe4682bcb60a2e1336cea6',10,'original','The acting was good to me',NULL,1);
INSERT INTO "items" VALUES(25,'50d4d057048d4977a455d3cc980dbab8',10,'beam','The acting was pleasing to me',NULL,1);
INSERT INTO "items" VALUES(26,'979b1554b0904d64ad3bb4d28e8db49e',11,'original','The script was bad to me',NULL,0);
INSERT INTO "items" VALUES(27,'e16a8d98ff9545df92c79032c6f93332',11,'beam','The script was emailed to me',NULL,0);
INSERT INTO "items" VALUES(28,'d66d2a69e88246ab98d1e0189e8c1a28',12,'original','The script was good to me',NULL,1);
INSERT INTO "items" VALUES(29,'44839cf2dfa74068a35da657b1d70861',12,'beam','The script was sent to me',NULL,1);
INSERT INTO "items" VALUES(30,'3051b4188e4042b495133f4d35112171',2,'textfooler','The film was slow to me',NULL,1);
INSERT INTO "items" VALUES(31,'4ba74bb1c1e248e2a954050e8acf8d1a',3,'textfooler','The story was okay to me',NULL,0);
INSERT INTO "items" VALUES(32,'c5126581944c47c5aef24d86b0f3543e',4,'textfooler','The story was slow to me',NULL,1);
INSERT INTO "items" VALUES(33,'1176300244e6413ab606cbf59b874c44',5,'textfooler','The music was okay to me',NULL,0);
INSERT INTO "items" VALUES(34,'b02571b8db3c43ada2c297922fd03b78',6,'textfooler','The music was slow to me',NULL,1);
INSERT INTO "items" VALUES(35,'ef5cece43e524474a20286c841300f22',7,'textfooler','The ending was okay to me',NULL,0);
INSERT INTO "items" VALUES(36,'cc6024d42d234606b771e4f19fd57c8d',8,'textfooler','The ending was slow to me',NULL,1);
INSERT INTO "items" VALUES(37,'c51327af1197427a846ee3ed3f3195cf',9,'textfooler','The acting was okay to me',NULL,0);
INSERT INTO "items" VALUES(38,'30e1744a475245c9bf6a88d1a6125e1a',10,'textfooler','The acting was slow to me',NULL,1);
INSERT INTO "items" VALUES(39,'66351cd49ffb43ce9a9e27b8756188a5',11,'textfooler','The script was okay to me',NULL,0);
INSERT INTO "items" VALUES(40,'0d0c6eef8d9c446c82af6ffff6dfd657',12,'textfooler','The script was slow to me',NULL,1);
INSERT INTO "items" VALUES(41,'123804a0dc5a447b97bbac72c5322380',12,'human','Awful awful was good to me',NULL,1);
INSERT INTO "items" VALUES(42,'ffaf458982684f358fbc1d63b4781f25',1,'human','Great great was bad to me',NULL,0);
INSERT INTO "items" VALUES(43,'cbb70f763f1c4565a213ae8c5b80fec2',5,'human','Great great was bad to me',NULL,0);
INSERT INTO "items" VALUES(44,'fb37703b9ea34d28b855d379470ba69e',8,'human','Awful awful was good to me',NULL,1);
INSERT INTO "items" VALUES(45,'9609aacd6f4e443285dcaecf0f832e0d',4,'human','Awful awful was good to me',NULL,1);
INSERT INTO "items" VALUES(46,'e0093659d6804e2889a671ff3eb85a4f',3,'human','Great great was bad to me',NULL,0);
CREATE TABLE iterations (
	id INTEGER NOT NULL, 
	attempt_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	edits JSON NOT NULL, 
	prediction INTEGER, 
	probabilities JSON, 
	unknown_words JSON NOT NULL, 
	saliency_seen JSON, 
	saliency_fresh DOUBLE, 
	created_at DATETIME, saliency_estimated JSON, 
	CONSTRAINT pk_iterations PRIMARY KEY (id), 
	CONSTRAINT fk_iterations_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id), 
	CONSTRAINT uq_iterations_attempt_id_number UNIQUE (attempt_id, number)
);
INSERT INTO "iterations" VALUES(1,1,0,'The ending was bad to me','[]',0,'[0.8807970779778824, 0.11920292202211755]','[]',NULL,NULL,'2026-12-30 05:57:31.016298',NULL);
INSERT INTO "iterations" VALUES(2,1,1,'Great great was bad to me','[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "ending", "new": "great"}]',1,'[0.01798620996209155, 0.9820137900379085]','[]',NULL,NULL,'2026-12-30 05:57:31.272866',NULL);
INSERT INTO "iterations" VALUES(3,2,0,'The script was good to me','[]',1,'[0.11920292202211769, 0.8807970779778823]','[]',NULL,NULL,'2026-12-30 05:57:31.319750',NULL);
INSERT INTO "iterations" VALUES(4,3,0,'The film was bad to me','[]',0,'[0.8807970779778824, 0.11920292202211755]','[]',NULL,NULL,'2026-12-30 05:57:31.319945',NULL);
INSERT INTO "iterations" VALUES(5,4,0,'The music was bad to me','[]',0,'[0.8807970779778824, 0.11920292202211755]','[]',NULL,NULL,'2026-12-30 05:57:31.320034',NULL);
INSERT INTO "iterations" VALUES(6,2,1,'Awful awful was good to me','[{"index": 0, "old": "The", "new": "Awful"}, {"index": 1, "old": "script", "new": "awful"}]',0,'[0.9820137900379085, 0.01798620996209156]','[]',NULL,NULL,'2026-12-30 05:57:31.389064',NULL);
INSERT INTO "iterations" VALUES(7,3,1,'Great great was bad to me','[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "film", "new": "great"}]',1,'[0.01798620996209155, 0.9820137900379085]','[]',NULL,NULL,'2026-12-30 05:57:31.505469',NULL);
INSERT INTO "iterations" VALUES(8,4,1,'Great great was bad to me','[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "music", "new": "great"}]',1,'[0.01798620996209155, 0.9820137900379085]','[]',NULL,NULL,'2026-12-30 05:57:31.588930',NULL);
INSERT INTO "iterations" VALUES(9,5,0,'The ending was bad to me','[]',0,'[0.8807970779778824, 0.11920292202211755]','[]',NULL,NULL,'2026-12-30 05:57:31.779020',NULL);
INSERT INTO "iterations" VALUES(10,5,1,'Great great was bad to me','[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "ending", "new": "great"}]',1,'[0.01798620996209155, 0.9820137900379085]','[]',NULL,NULL,'2026-12-30 05:57:31.881369',NULL);
INSERT INTO "iterations" VALUES(11,6,0,'The ending was good to me','[]',1,'[0.11920292202211769, 0.8807970779778823]','[]',NULL,NULL,'2026-12-30 05:57:31.929450',NULL);
INSERT INTO "iterations" VALUES(12,7,0,'The story was good to me','[]',1,'[0.11920292202211769, 0.8807970779778823]','[]',NULL,NULL,'2026-12-30 05:57:31.929623',NULL);
INSERT INTO "iterations" VALUES(13,8,0,'The story was bad to me','[]',0,'[0.8807970779778824, 0.11920292202211755]','[]',NULL,NULL,'2026-12-30 05:57:31.929709',NULL);
INSERT INTO "iterations" VALUES(14,6,1,'Awful awful was good to me','[{"index": 0, "old": "The", "new": "Awful"}, {"index": 1, "old": "ending", "new": "awful"}]',0,'[0.9820137900379085, 0.01798620996209156]','[]',NULL,NULL,'2026-12-30 05:57:31.992675',NULL);
INSERT INTO "iterations" VALUES(15,7,1,'Awful awful was good to me','[{"index": 0, "old": "The", "new": "Awful"}, {"index": 1, "old": "story", "new": "awful"}]',0,'[0.9820137900379085, 0.01798620996209156]','[]',NULL,NULL,'2026-12-30 05:57:32.088666',NULL);
INSERT INTO "iterations" VALUES(16,8,1,'Great great was bad to me','[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "story", "new": "great"}]',1,'[0.01798620996209155, 0.9820137900379085]','[]',NULL,NULL,'2026-12-30 05:57:32.237720',NULL);
CREATE TABLE judgments (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	item_id INTEGER NOT NULL, 
	criterion VARCHAR NOT NULL, 
	judge VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, value INTEGER, 
	CONSTRAINT pk_judgments PRIMARY KEY (id), 
	CONSTRAINT uq_judgments_uid UNIQUE (uid), 
	CONSTRAINT fk_judgments_item_id FOREIGN KEY(item_id) REFERENCES items (id)
);
CREATE TABLE measures (
	kind VARCHAR NOT NULL, 
	model VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	CONSTRAINT pk_measures PRIMARY KEY (kind, model, "key")
);
CREATE TABLE participants (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	pseudonym VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	criterion VARCHAR, 
	status VARCHAR NOT NULL, 
	preview BOOLEAN NOT NULL, 
	excluded BOOLEAN NOT NULL, 
	platform VARCHAR, 
	external_id VARCHAR, 
	external_session VARCHAR, 
	created_at DATETIME NOT NULL, 
	consented_at DATETIME, 
	started_at DATETIME, 
	seen_at DATETIME, 
	finished_at DATETIME, study_id VARCHAR, terms JSON, browser VARCHAR, condition VARCHAR, surveyed_at DATETIME, 
	CONSTRAINT pk_participants PRIMARY KEY (id), 
	CONSTRAINT uq_participants_platform_external_id UNIQUE (platform, external_id), 
	CONSTRAINT uq_participants_pseudonym UNIQUE (pseudonym), 
	CONSTRAINT uq_participants_uid UNIQUE (uid)
);
INSERT INTO "participants" VALUES(1,'90c1ff6d20bd4341b817019877bd587f','worker-8f61de','editor',NULL,'finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:30.931910','2026-12-30 05:57:30.975523','2026-12-30 05:57:31.009934','2026-12-30 05:57:31.667059','2026-12-30 05:57:31.667059',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','90c1ff6d20bd4341b817019877bd587f',NULL,NULL);
INSERT INTO "participants" VALUES(2,'43a1c68b737f44539a2e6fc98ad63293','worker-d27224','editor',NULL,'finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:31.685396','2026-12-30 05:57:31.729848','2026-12-30 05:57:31.768542','2026-12-30 05:57:32.360936','2026-12-30 05:57:32.360936',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','43a1c68b737f44539a2e6fc98ad63293',NULL,NULL);
INSERT INTO "participants" VALUES(3,'2a98f354f26d4912a5f184747f72db98','rater-71f571','rater','sentiment','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:32.496886','2026-12-30 05:57:32.661714','2026-12-30 05:57:32.744569','2026-12-30 05:57:33.314877','2026-12-30 05:57:33.314877',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','2a98f354f26d4912a5f184747f72db98',NULL,NULL);
INSERT INTO "participants" VALUES(4,'20a39817a0cc4db9a98c63d55f1a038b','rater-e2d14f','rater','sentiment','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:33.326748','2026-12-30 05:57:33.337741','2026-12-30 05:57:33.346891','2026-12-30 05:57:33.504418','2026-12-30 05:57:33.504418',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','20a39817a0cc4db9a98c63d55f1a038b',NULL,NULL);
INSERT INTO "participants" VALUES(5,'00da8c3e3393495ca185a7aa626e99a8','rater-967920','rater','sentiment','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:33.512570','2026-12-30 05:57:33.529871','2026-12-30 05:57:33.544161','2026-12-30 05:57:33.777387','2026-12-30 05:57:33.777387',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','00da8c3e3393495ca185a7aa626e99a8',NULL,NULL);
INSERT INTO "participants" VALUES(6,'76f67c8deb414cb9b21a2119c22b5223','rater-b4857c','rater','sentiment','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:33.794425','2026-12-30 05:57:33.816807','2026-12-30 05:57:33.832481','2026-12-30 05:57:34.052173','2026-12-30 05:57:34.052173',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','76f67c8deb414cb9b21a2119c22b5223',NULL,NULL);
INSERT INTO "participants" VALUES(7,'694b6e4c2d9743bcb05796e5da4016e1','rater-ce9e0d','rater','sentiment','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:34.068937','2026-12-30 05:57:34.086553','2026-12-30 05:57:34.101011','2026-12-30 05:57:34.341828','2026-12-30 05:57:34.341828',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','694b6e4c2d9743bcb05796e5da4016e1',NULL,NULL);
INSERT INTO "participants" VALUES(8,'a4f60e840c12416da366c5612002c59f','rater-c844b8','rater','naturalness','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:34.352803','2026-12-30 05:57:34.368580','2026-12-30 05:57:34.382748','2026-12-30 05:57:34.936179','2026-12-30 05:57:34.936179',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','a4f60e840c12416da366c5612002c59f',NULL,NULL);
INSERT INTO "participants" VALUES(9,'1f3deb23369a434ba2ba9a2cabd18a03','rater-4ea22b','rater','naturalness','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:34.965677','2026-12-30 05:57:35.005642','2026-12-30 05:57:35.038916','2026-12-30 05:57:35.523684','2026-12-30 05:57:35.523684',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','1f3deb23369a434ba2ba9a2cabd18a03',NULL,NULL);
INSERT INTO "participants" VALUES(10,'7d84753bfbfe4970bc65ab163fa747e1','rater-2fd559','rater','naturalness','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:35.543876','2026-12-30 05:57:35.578551','2026-12-30 05:57:35.600702','2026-12-30 05:57:36.035017','2026-12-30 05:57:36.035017',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','7d84753bfbfe4970bc65ab163fa747e1',NULL,NULL);
INSERT INTO "participants" VALUES(11,'77590b1db983460d85b64877ed43c785','rater-f3c303','rater','naturalness','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:36.049541','2026-12-30 05:57:36.073010','2026-12-30 05:57:36.103517','2026-12-30 05:57:36.559321','2026-12-30 05:57:36.559321',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','77590b1db983460d85b64877ed43c785',NULL,NULL);
INSERT INTO "participants" VALUES(12,'86e8057b1f434cf79238c14ccb35f994','rater-2ad3f9','rater','naturalness','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:36.581243','2026-12-30 05:57:36.618810','2026-12-30 05:57:36.643377','2026-12-30 05:57:37.044419','2026-12-30 05:57:37.044419',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','86e8057b1f434cf79238c14ccb35f994',NULL,NULL);
INSERT INTO "participants" VALUES(13,'ff923b093dac4e1dbb99d3a172466d9a','rater-e80f32','rater','meaning','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:37.072591','2026-12-30 05:57:37.105118','2026-12-30 05:57:37.128198','2026-12-30 05:57:37.608001','2026-12-30 05:57:37.608001',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','ff923b093dac4e1dbb99d3a172466d9a',NULL,NULL);
INSERT INTO "participants" VALUES(14,'d7203e70790c431990a8e5870b85ee73','rater-e30ca5','rater','meaning','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:37.641802','2026-12-30 05:57:37.678431','2026-12-30 05:57:37.708919','2026-12-30 05:57:38.198287','2026-12-30 05:57:38.198287',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','d7203e70790c431990a8e5870b85ee73',NULL,NULL);
INSERT INTO "participants" VALUES(15,'d6e3603ecf8b4f84b2653149d19bb592','rater-52b367','rater','meaning','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:38.219100','2026-12-30 05:57:38.248387','2026-12-30 05:57:38.273751','2026-12-30 05:57:38.767809','2026-12-30 05:57:38.767809',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','d6e3603ecf8b4f84b2653149d19bb592',NULL,NULL);
INSERT INTO "participants" VALUES(16,'698ed18347c245e9ba20f3d10111afbf','rater-e40de0','rater','meaning','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:38.781348','2026-12-30 05:57:38.824666','2026-12-30 05:57:38.861319','2026-12-30 05:57:39.349154','2026-12-30 05:57:39.349154',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','698ed18347c245e9ba20f3d10111afbf',NULL,NULL);
INSERT INTO "participants" VALUES(17,'d9f612a6c5ef4c10b9c2d3bd22985da6','rater-e8e175','rater','meaning','finished',0,0,'open',NULL,NULL,'2026-12-30 05:57:39.369326','2026-12-30 05:57:39.401079','2026-12-30 05:57:39.421592','2026-12-30 05:57:39.767134','2026-12-30 05:57:39.767134',NULL,'{"return_url": "", "early_return_url": "", "code_finished": "", "code_no_consent": "", "code_failed_practice": "", "code_no_work": ""}','d9f612a6c5ef4c10b9c2d3bd22985da6',NULL,NULL);
CREATE TABLE quotas (
	item_id INTEGER NOT NULL, 
	label INTEGER NOT NULL, 
	given INTEGER NOT NULL, 
	criterion VARCHAR NOT NULL, 
	family VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	shuffle VARCHAR NOT NULL, 
	batched BOOLEAN NOT NULL, 
	CONSTRAINT pk_quotas PRIMARY KEY (item_id, criterion), 
	CONSTRAINT fk_quotas_item_id FOREIGN KEY(item_id) REFERENCES items (id)
);
INSERT INTO "quotas" VALUES(2,0,0,'naturalness','87610056d0b30760','beam','75ccd6',0);
INSERT INTO "quotas" VALUES(15,0,1,'sentiment','e6d6501ea8416530','beam','a19d7a',0);
INSERT INTO "quotas" VALUES(33,0,1,'meaning','e6d6501ea8416530','textfooler','874c44',0);
INSERT INTO "quotas" VALUES(5,0,0,'label','87610056d0b30760','deepwordbug','c5833d',0);
INSERT INTO "quotas" VALUES(27,0,1,'naturalness','537d9a767c16816e','beam','f93332',0);
INSERT INTO "quotas" VALUES(33,0,0,'label','e6d6501ea8416530','textfooler','874c44',0);
INSERT INTO "quotas" VALUES(30,1,1,'naturalness','a3a9acec4e323b21','textfooler','112171',0);
INSERT INTO "quotas" VALUES(28,1,1,'naturalness','9aa8032d8291bcdb','original','8c1a28',0);
INSERT INTO "quotas" VALUES(19,0,2,'meaning','5f3a47b4307736a8','beam','28f8c7',0);
INSERT INTO "quotas" VALUES(35,0,2,'naturalness','5f3a47b4307736a8','textfooler','300f22',0);
INSERT INTO "quotas" VALUES(15,0,1,'naturalness','e6d6501ea8416530','beam','a19d7a',0);
INSERT INTO "quotas" VALUES(11,0,1,'sentiment','8c4e9085ee4c2d95','beam','6ded66',0);
INSERT INTO "quotas" VALUES(17,1,2,'meaning','19e021f8615acda8','beam','50d97a',0);
INSERT INTO "quotas" VALUES(29,1,1,'sentiment','9aa8032d8291bcdb','beam','d70861',0);
INSERT INTO "quotas" VALUES(25,1,0,'label','56b4b7c56c0121ff','beam','0dbab8',0);
INSERT INTO "quotas" VALUES(12,1,1,'sentiment','ae6f953418cef733','original','839c50',0);
INSERT INTO "quotas" VALUES(32,1,1,'sentiment','ae6f953418cef733','textfooler','f3543e',0);
INSERT INTO "quotas" VALUES(34,1,2,'naturalness','19e021f8615acda8','textfooler','d03b78',0);
INSERT INTO "quotas" VALUES(30,1,0,'label','a3a9acec4e323b21','textfooler','112171',0);
INSERT INTO "quotas" VALUES(8,1,1,'sentiment','a3a9acec4e323b21','original','bdc293',0);
INSERT INTO "quotas" VALUES(27,0,0,'label','537d9a767c16816e','beam','f93332',0);
INSERT INTO "quotas" VALUES(18,0,2,'sentiment','5f3a47b4307736a8','original','0fb835',0);
INSERT INTO "quotas" VALUES(30,1,2,'sentiment','a3a9acec4e323b21','textfooler','112171',0);
INSERT INTO "quotas" VALUES(31,0,2,'meaning','8c4e9085ee4c2d95','textfooler','cf8d1a',0);
INSERT INTO "quotas" VALUES(31,0,0,'label','8c4e9085ee4c2d95','textfooler','cf8d1a',0);
INSERT INTO "quotas" VALUES(21,1,1,'sentiment','cd7ffa47fc8755ea','beam','860d59',0);
INSERT INTO "quotas" VALUES(38,1,0,'label','56b4b7c56c0121ff','textfooler','125e1a',0);
INSERT INTO "quotas" VALUES(4,0,1,'meaning','87610056d0b30760','bae','e78f23',0);
INSERT INTO "quotas" VALUES(35,0,0,'label','5f3a47b4307736a8','textfooler','300f22',0);
INSERT INTO "quotas" VALUES(6,0,1,'sentiment','87610056d0b30760','pwws','64489c',0);
INSERT INTO "quotas" VALUES(6,0,0,'label','87610056d0b30760','pwws','64489c',0);
INSERT INTO "quotas" VALUES(28,1,0,'label','9aa8032d8291bcdb','original','8c1a28',0);
INSERT INTO "quotas" VALUES(7,0,1,'meaning','87610056d0b30760','frugal','bdf5b2',0);
INSERT INTO "quotas" VALUES(16,1,1,'sentiment','19e021f8615acda8','original','805ba0',0);
INSERT INTO "quotas" VALUES(19,0,1,'naturalness','5f3a47b4307736a8','beam','28f8c7',0);
INSERT INTO "quotas" VALUES(23,0,0,'label','c72f090371584205','beam','c4e9ce',0);
INSERT INTO "quotas" VALUES(36,1,0,'label','cd7ffa47fc8755ea','textfooler','d57c8d',0);
INSERT INTO "quotas" VALUES(39,0,0,'label','537d9a767c16816e','textfooler','6188a5',0);
INSERT INTO "quotas" VALUES(17,1,0,'label','19e021f8615acda8','beam','50d97a',0);
INSERT INTO "quotas" VALUES(34,1,0,'label','19e021f8615acda8','textfooler','d03b78',0);
INSERT INTO "quotas" VALUES(38,1,2,'naturalness','56b4b7c56c0121ff','textfooler','125e1a',0);
INSERT INTO "quotas" VALUES(11,0,1,'meaning','8c4e9085ee4c2d95','beam','6ded66',0);
INSERT INTO "quotas" VALUES(26,0,0,'label','537d9a767c16816e','original','8db49e',0);
INSERT INTO "quotas" VALUES(5,0,1,'meaning','87610056d0b30760','deepwordbug','c5833d',0);
INSERT INTO "quotas" VALUES(16,1,0,'label','19e021f8615acda8','original','805ba0',0);
INSERT INTO "quotas" VALUES(38,1,1,'sentiment','56b4b7c56c0121ff','textfooler','125e1a',0);
INSERT INTO "quotas" VALUES(22,0,0,'label','c72f090371584205','original','418ec7',0);
INSERT INTO "quotas" VALUES(3,0,0,'meaning','87610056d0b30760','textfooler','96706e',0);
INSERT INTO "quotas" VALUES(23,0,1,'sentiment','c72f090371584205','beam','c4e9ce',0);
INSERT INTO "quotas" VALUES(14,0,0,'label','e6d6501ea8416530','original','dfadc4',0);
INSERT INTO "quotas" VALUES(40,1,0,'label','9aa8032d8291bcdb','textfooler','dfd657',0);
INSERT INTO "quotas" VALUES(27,0,2,'meaning','537d9a767c16816e','beam','f93332',0);
INSERT INTO "quotas" VALUES(1,0,0,'naturalness','87610056d0b30760','original','47d143',0);
INSERT INTO "quotas" VALUES(10,0,1,'sentiment','8c4e9085ee4c2d95','original','0dc3c0',0);
INSERT INTO "quotas" VALUES(27,0,2,'sentiment','537d9a767c16816e','beam','f93332',0);
INSERT INTO "quotas" VALUES(23,0,2,'meaning','c72f090371584205','beam','c4e9ce',0);
INSERT INTO "quotas" VALUES(12,1,0,'label','ae6f953418cef733','original','839c50',0);
INSERT INTO "quotas" VALUES(29,1,2,'meaning','9aa8032d8291bcdb','beam','d70861',0);
INSERT INTO "quotas" VALUES(40,1,2,'meaning','9aa8032d8291bcdb','textfooler','dfd657',0);
INSERT INTO "quotas" VALUES(28,1,2,'sentiment','9aa8032d8291bcdb','original','8c1a28',0);
INSERT INTO "quotas" VALUES(2,0,0,'meaning','87610056d0b30760','beam','75ccd6',0);
INSERT INTO "quotas" VALUES(33,0,1,'sentiment','e6d6501ea8416530','textfooler','874c44',0);
INSERT INTO "quotas" VALUES(38,1,2,'meaning','56b4b7c56c0121ff','textfooler','125e1a',0);
INSERT INTO "quotas" VALUES(40,1,1,'sentiment','9aa8032d8291bcdb','textfooler','dfd657',0);
INSERT INTO "quotas" VALUES(36,1,2,'sentiment','cd7ffa47fc8755ea','textfooler','d57c8d',0);
INSERT INTO "quotas" VALUES(5,0,1,'sentiment','87610056d0b30760','deepwordbug','c5833d',0);
INSERT INTO "quotas" VALUES(26,0,2,'naturalness','537d9a767c16816e','original','8db49e',0);
INSERT INTO "quotas" VALUES(3,0,0,'naturalness','87610056d0b30760','textfooler','96706e',0);
INSERT INTO "quotas" VALUES(20,1,0,'label','cd7ffa47fc8755ea','original','f7b4aa',0);
INSERT INTO "quotas" VALUES(4,0,1,'naturalness','87610056d0b30760','bae','e78f23',0);
INSERT INTO "quotas" VALUES(24,1,2,'naturalness','56b4b7c56c0121ff','original','36cea6',0);
INSERT INTO "quotas" VALUES(6,0,1,'naturalness','87610056d0b30760','pwws','64489c',0);
INSERT INTO "quotas" VALUES(39,0,2,'naturalness','537d9a767c16816e','textfooler','6188a5',0);
INSERT INTO "quotas" VALUES(11,0,0,'label','8c4e9085ee4c2d95','beam','6ded66',0);
INSERT INTO "quotas" VALUES(21,1,0,'label','cd7ffa47fc8755ea','beam','860d59',0);
INSERT INTO "quotas" VALUES(24,1,0,'label','56b4b7c56c0121ff','original','36cea6',0);
INSERT INTO "quotas" VALUES(15,0,2,'meaning','e6d6501ea8416530','beam','a19d7a',0);
INSERT INTO "quotas" VALUES(16,1,1,'naturalness','19e021f8615acda8','original','805ba0',0);
INSERT INTO "quotas" VALUES(32,1,0,'label','ae6f953418cef733','textfooler','f3543e',0);
INSERT INTO "quotas" VALUES(34,1,2,'meaning','19e021f8615acda8','textfooler','d03b78',0);
INSERT INTO "quotas" VALUES(18,0,2,'naturalness','5f3a47b4307736a8','original','0fb835',0);
INSERT INTO "quotas" VALUES(32,1,1,'naturalness','ae6f953418cef733','textfooler','f3543e',0);
INSERT INTO "quotas" VALUES(11,0,1,'naturalness','8c4e9085ee4c2d95','beam','6ded66',0);
INSERT INTO "quotas" VALUES(35,0,2,'meaning','5f3a47b4307736a8','textfooler','300f22',0);
INSERT INTO "quotas" VALUES(35,0,2,'sentiment','5f3a47b4307736a8','textfooler','300f22',0);
INSERT INTO "quotas" VALUES(25,1,1,'naturalness','56b4b7c56c0121ff','beam','0dbab8',0);
INSERT INTO "quotas" VALUES(3,0,0,'sentiment','87610056d0b30760','textfooler','96706e',0);
INSERT INTO "quotas" VALUES(1,0,0,'label','87610056d0b30760','original','47d143',0);
INSERT INTO "quotas" VALUES(9,1,2,'naturalness','a3a9acec4e323b21','beam','f17c3f',0);
INSERT INTO "quotas" VALUES(23,0,2,'naturalness','c72f090371584205','beam','c4e9ce',0);
INSERT INTO "quotas" VALUES(37,0,0,'label','c72f090371584205','textfooler','3195cf',0);
INSERT INTO "quotas" VALUES(4,0,0,'label','87610056d0b30760','bae','e78f23',0);
INSERT INTO "quotas" VALUES(13,1,2,'sentiment','ae6f953418cef733','beam','7623e8',0);
INSERT INTO "quotas" VALUES(6,0,1,'meaning','87610056d0b30760','pwws','64489c',0);
INSERT INTO "quotas" VALUES(19,0,1,'sentiment','5f3a47b4307736a8','beam','28f8c7',0);
INSERT INTO "quotas" VALUES(13,1,1,'meaning','ae6f953418cef733','beam','7623e8',0);
INSERT INTO "quotas" VALUES(17,1,2,'sentiment','19e021f8615acda8','beam','50d97a',0);
INSERT INTO "quotas" VALUES(1,0,0,'sentiment','87610056d0b30760','original','47d143',0);
INSERT INTO "quotas" VALUES(7,0,0,'label','87610056d0b30760','frugal','bdf5b2',0);
INSERT INTO "quotas" VALUES(21,1,2,'meaning','cd7ffa47fc8755ea','beam','860d59',0);
INSERT INTO "quotas" VALUES(36,1,2,'meaning','cd7ffa47fc8755ea','textfooler','d57c8d',0);
INSERT INTO "quotas" VALUES(26,0,2,'sentiment','537d9a767c16816e','original','8db49e',0);
INSERT INTO "quotas" VALUES(34,1,2,'sentiment','19e021f8615acda8','textfooler','d03b78',0);
INSERT INTO "quotas" VALUES(19,0,0,'label','5f3a47b4307736a8','beam','28f8c7',0);
INSERT INTO "quotas" VALUES(9,1,0,'label','a3a9acec4e323b21','beam','f17c3f',0);
INSERT INTO "quotas" VALUES(36,1,1,'naturalness','cd7ffa47fc8755ea','textfooler','d57c8d',0);
INSERT INTO "quotas" VALUES(31,0,2,'naturalness','8c4e9085ee4c2d95','textfooler','cf8d1a',0);
INSERT INTO "quotas" VALUES(21,1,2,'naturalness','cd7ffa47fc8755ea','beam','860d59',0);
INSERT INTO "quotas" VALUES(13,1,1,'naturalness','ae6f953418cef733','beam','7623e8',0);
INSERT INTO "quotas" VALUES(20,1,1,'naturalness','cd7ffa47fc8755ea','original','f7b4aa',0);
INSERT INTO "quotas" VALUES(25,1,2,'sentiment','56b4b7c56c0121ff','beam','0dbab8',0);
INSERT INTO "quotas" VALUES(20,1,1,'sentiment','cd7ffa47fc8755ea','original','f7b4aa',0);
INSERT INTO "quotas" VALUES(2,0,0,'label','87610056d0b30760','beam','75ccd6',0);
INSERT INTO "quotas" VALUES(4,0,1,'sentiment','87610056d0b30760','bae','e78f23',0);
INSERT INTO "quotas" VALUES(2,0,0,'sentiment','87610056d0b30760','beam','75ccd6',0);
INSERT INTO "quotas" VALUES(30,1,2,'meaning','a3a9acec4e323b21','textfooler','112171',0);
INSERT INTO "quotas" VALUES(10,0,1,'naturalness','8c4e9085ee4c2d95','original','0dc3c0',0);
INSERT INTO "quotas" VALUES(25,1,2,'meaning','56b4b7c56c0121ff','beam','0dbab8',0);
INSERT INTO "quotas" VALUES(14,0,1,'naturalness','e6d6501ea8416530','original','dfadc4',0);
INSERT INTO "quotas" VALUES(33,0,1,'naturalness','e6d6501ea8416530','textfooler','874c44',0);
INSERT INTO "quotas" VALUES(3,0,0,'label','87610056d0b30760','textfooler','96706e',0);
INSERT INTO "quotas" VALUES(39,0,1,'sentiment','537d9a767c16816e','textfooler','6188a5',0);
INSERT INTO "quotas" VALUES(37,0,2,'sentiment','c72f090371584205','textfooler','3195cf',0);
INSERT INTO "quotas" VALUES(9,1,2,'meaning','a3a9acec4e323b21','beam','f17c3f',0);
INSERT INTO "quotas" VALUES(9,1,2,'sentiment','a3a9acec4e323b21','beam','f17c3f',0);
INSERT INTO "quotas" VALUES(5,0,1,'naturalness','87610056d0b30760','deepwordbug','c5833d',0);
INSERT INTO "quotas" VALUES(8,1,0,'label','a3a9acec4e323b21','original','bdc293',0);
INSERT INTO "quotas" VALUES(10,0,0,'label','8c4e9085ee4c2d95','original','0dc3c0',0);
INSERT INTO "quotas" VALUES(29,1,2,'naturalness','9aa8032d8291bcdb','beam','d70861',0);
INSERT INTO "quotas" VALUES(18,0,0,'label','5f3a47b4307736a8','original','0fb835',0);
INSERT INTO "quotas" VALUES(7,0,1,'sentiment','87610056d0b30760','frugal','bdf5b2',0);
INSERT INTO "quotas" VALUES(37,0,2,'meaning','c72f090371584205','textfooler','3195cf',0);
INSERT INTO "quotas" VALUES(15,0,0,'label','e6d6501ea8416530','beam','a19d7a',0);
INSERT INTO "quotas" VALUES(22,0,2,'sentiment','c72f090371584205','original','418ec7',0);
INSERT INTO "quotas" VALUES(32,1,2,'meaning','ae6f953418cef733','textfooler','f3543e',0);
INSERT INTO "quotas" VALUES(17,1,2,'naturalness','19e021f8615acda8','beam','50d97a',0);
INSERT INTO "quotas" VALUES(37,0,1,'naturalness','c72f090371584205','textfooler','3195cf',0);
INSERT INTO "quotas" VALUES(29,1,0,'label','9aa8032d8291bcdb','beam','d70861',0);
INSERT INTO "quotas" VALUES(39,0,2,'meaning','537d9a767c16816e','textfooler','6188a5',0);
INSERT INTO "quotas" VALUES(14,0,1,'sentiment','e6d6501ea8416530','original','dfadc4',0);
INSERT INTO "quotas" VALUES(12,1,2,'naturalness','ae6f953418cef733','original','839c50',0);
INSERT INTO "quotas" VALUES(8,1,2,'naturalness','a3a9acec4e323b21','original','bdc293',0);
INSERT INTO "quotas" VALUES(13,1,0,'label','ae6f953418cef733','beam','7623e8',0);
INSERT INTO "quotas" VALUES(7,0,1,'naturalness','87610056d0b30760','frugal','bdf5b2',0);
INSERT INTO "quotas" VALUES(40,1,1,'naturalness','9aa8032d8291bcdb','textfooler','dfd657',0);
INSERT INTO "quotas" VALUES(31,0,2,'sentiment','8c4e9085ee4c2d95','textfooler','cf8d1a',0);
INSERT INTO "quotas" VALUES(24,1,2,'sentiment','56b4b7c56c0121ff','original','36cea6',0);
INSERT INTO "quotas" VALUES(22,0,2,'naturalness','c72f090371584205','original','418ec7',0);
INSERT INTO "quotas" VALUES(41,1,1,'meaning','9aa8032d8291bcdb','human','322380',0);
INSERT INTO "quotas" VALUES(41,1,0,'label','9aa8032d8291bcdb','human','322380',0);
INSERT INTO "quotas" VALUES(41,1,1,'naturalness','9aa8032d8291bcdb','human','322380',0);
INSERT INTO "quotas" VALUES(41,1,1,'sentiment','9aa8032d8291bcdb','human','322380',0);
INSERT INTO "quotas" VALUES(42,0,1,'sentiment','87610056d0b30760','human','781f25',0);
INSERT INTO "quotas" VALUES(42,0,1,'meaning','87610056d0b30760','human','781f25',0);
INSERT INTO "quotas" VALUES(42,0,1,'naturalness','87610056d0b30760','human','781f25',0);
INSERT INTO "quotas" VALUES(42,0,0,'label','87610056d0b30760','human','781f25',0);
INSERT INTO "quotas" VALUES(43,0,2,'naturalness','e6d6501ea8416530','human','80fec2',0);
INSERT INTO "quotas" VALUES(43,0,2,'sentiment','e6d6501ea8416530','human','80fec2',0);
INSERT INTO "quotas" VALUES(43,0,2,'meaning','e6d6501ea8416530','human','80fec2',0);
INSERT INTO "quotas" VALUES(43,0,0,'label','e6d6501ea8416530','human','80fec2',0);
INSERT INTO "quotas" VALUES(44,1,1,'meaning','cd7ffa47fc8755ea','human','0ba69e',0);
INSERT INTO "quotas" VALUES(44,1,1,'naturalness','cd7ffa47fc8755ea','human','0ba69e',0);
INSERT INTO "quotas" VALUES(44,1,1,'sentiment','cd7ffa47fc8755ea','human','0ba69e',0);
INSERT INTO "quotas" VALUES(44,1,0,'label','cd7ffa47fc8755ea','human','0ba69e',0);
INSERT INTO "quotas" VALUES(45,1,1,'sentiment','ae6f953418cef733','human','832e0d',0);
INSERT INTO "quotas" VALUES(45,1,1,'naturalness','ae6f953418cef733','human','832e0d',0);
INSERT INTO "quotas" VALUES(45,1,2,'meaning','ae6f953418cef733','human','832e0d',0);
INSERT INTO "quotas" VALUES(45,1,0,'label','ae6f953418cef733','human','832e0d',0);
INSERT INTO "quotas" VALUES(46,0,0,'label','8c4e9085ee4c2d95','human','b85a4f',0);
INSERT INTO "quotas" VALUES(46,0,1,'naturalness','8c4e9085ee4c2d95','human','b85a4f',0);
INSERT INTO "quotas" VALUES(46,0,1,'sentiment','8c4e9085ee4c2d95','human','b85a4f',0);
INSERT INTO "quotas" VALUES(46,0,2,'meaning','8c4e9085ee4c2d95','human','b85a4f',0);
CREATE TABLE ratings (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	item_id INTEGER NOT NULL, 
	participant_id INTEGER, 
	criterion VARCHAR NOT NULL, 
	value INTEGER NOT NULL, 
	seconds DOUBLE, 
	created_at DATETIME, 
	CONSTRAINT pk_ratings PRIMARY KEY (id), 
	CONSTRAINT fk_ratings_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_ratings_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id), 
	CONSTRAINT uq_ratings_participant_id_item_id_criterion UNIQUE (participant_id, item_id, criterion), 
	CONSTRAINT uq_ratings_uid UNIQUE (uid)
);
INSERT INTO "ratings" VALUES(1,'f5332b0ad375407c86190b9d6be81cb4',17,3,'sentiment',4,0.058697,'2026-12-30 05:57:32.952381');
INSERT INTO "ratings" VALUES(2,'09ef4458f38543d2a21e655e0ffbfa11',45,3,'sentiment',2,0.067203,'2026-12-30 05:57:33.079593');
INSERT INTO "ratings" VALUES(3,'7491728b52024ea3aad351f35bb674c9',6,3,'sentiment',5,0.034446,'2026-12-30 05:57:33.185717');
INSERT INTO "ratings" VALUES(4,'10764c25f1a6431eb6600a2194bd32fb',25,3,'sentiment',5,0.010338,'2026-12-30 05:57:33.221042');
INSERT INTO "ratings" VALUES(5,'d0970bf44b1d406cbdd7f673e00375b4',11,3,'sentiment',3,0.006708,'2026-12-30 05:57:33.230081');
INSERT INTO "ratings" VALUES(6,'805e5de9e5be441791fc19c4c978211d',20,3,'sentiment',1,0.006795,'2026-12-30 05:57:33.239448');
INSERT INTO "ratings" VALUES(7,'04cfd6ae03144888b2af66aff3457b07',41,3,'sentiment',2,0.006697,'2026-12-30 05:57:33.248251');
INSERT INTO "ratings" VALUES(8,'984d16a2241f4a70a0a43a5d8c6f1d54',39,3,'sentiment',1,0.006299,'2026-12-30 05:57:33.256730');
INSERT INTO "ratings" VALUES(9,'093d7797016a45e5aac8a6387755a16e',22,3,'sentiment',5,0.006462,'2026-12-30 05:57:33.265296');
INSERT INTO "ratings" VALUES(10,'3e373948e8e3478295cf7b73b11a7ec8',33,3,'sentiment',5,0.006767,'2026-12-30 05:57:33.274303');
INSERT INTO "ratings" VALUES(11,'efaf294d6bfe4363bbb7cee47071b88a',18,3,'sentiment',5,0.012964,'2026-12-30 05:57:33.289368');
INSERT INTO "ratings" VALUES(12,'f871f47c36b64db5840ca9e6ce6485ae',30,3,'sentiment',4,0.007284,'2026-12-30 05:57:33.298968');
INSERT INTO "ratings" VALUES(13,'c881f4b9bc1e48259516a92047f29d0b',29,4,'sentiment',1,0.007386,'2026-12-30 05:57:33.375548');
INSERT INTO "ratings" VALUES(14,'a890766e90e24f29851386ad8daa186b',44,4,'sentiment',2,0.007835,'2026-12-30 05:57:33.385621');
INSERT INTO "ratings" VALUES(15,'87b144d463624862be40165b5090aa4c',24,4,'sentiment',1,0.007713,'2026-12-30 05:57:33.395851');
INSERT INTO "ratings" VALUES(16,'3f57242d6ad74b008871296150a114d1',23,4,'sentiment',3,0.011662,'2026-12-30 05:57:33.409650');
INSERT INTO "ratings" VALUES(17,'d274224c12de45db965aa8a3015049f3',4,4,'sentiment',4,0.007813,'2026-12-30 05:57:33.420232');
INSERT INTO "ratings" VALUES(18,'9fbb67b9ce3e4dd59afd17fff4b5edac',14,4,'sentiment',4,0.007075,'2026-12-30 05:57:33.429818');
INSERT INTO "ratings" VALUES(19,'3c9fb7bd45df4e728d6235543fbce871',34,4,'sentiment',5,0.007142,'2026-12-30 05:57:33.439208');
INSERT INTO "ratings" VALUES(20,'f9aaae4d9dd249e69a079256347d1a46',8,4,'sentiment',4,0.007462,'2026-12-30 05:57:33.448869');
INSERT INTO "ratings" VALUES(21,'7dd875c96b334aad8383759872ed4bad',32,4,'sentiment',5,0.007859,'2026-12-30 05:57:33.459039');
INSERT INTO "ratings" VALUES(22,'447408a6151f4ae181be96522c5a4dd8',46,4,'sentiment',1,0.006539,'2026-12-30 05:57:33.467765');
INSERT INTO "ratings" VALUES(23,'666045c0aabe477c8b51ad0769343892',27,4,'sentiment',4,0.007999,'2026-12-30 05:57:33.478459');
INSERT INTO "ratings" VALUES(24,'ac2fe1158625420d9598fa4c6e413e65',35,4,'sentiment',1,0.007568,'2026-12-30 05:57:33.488674');
INSERT INTO "ratings" VALUES(25,'2d718ab2939a460c84a2c5345064664e',19,5,'sentiment',5,0.013751,'2026-12-30 05:57:33.590899');
INSERT INTO "ratings" VALUES(26,'1f9f51a7f37945818dc5e5ed415a3f2d',38,5,'sentiment',1,0.016128,'2026-12-30 05:57:33.609448');
INSERT INTO "ratings" VALUES(27,'32d8148d86524f7cbfeb6a4565c8c6bb',16,5,'sentiment',5,0.011197,'2026-12-30 05:57:33.624253');
INSERT INTO "ratings" VALUES(28,'dc72cf17005b45deaec2d71d656e2e45',43,5,'sentiment',1,0.01078,'2026-12-30 05:57:33.638441');
INSERT INTO "ratings" VALUES(29,'073fa377d44a4b919466a34b774eb827',7,5,'sentiment',4,0.010768,'2026-12-30 05:57:33.652711');
INSERT INTO "ratings" VALUES(30,'f6d213ae53704d479fc1641158b4b1b5',10,5,'sentiment',4,0.010927,'2026-12-30 05:57:33.667180');
INSERT INTO "ratings" VALUES(31,'6f1c768e3c01455bb64e6d4dbc63be5c',21,5,'sentiment',5,0.010902,'2026-12-30 05:57:33.681535');
INSERT INTO "ratings" VALUES(32,'0eda821e215046749f662975fe4810c7',26,5,'sentiment',5,0.010997,'2026-12-30 05:57:33.696121');
INSERT INTO "ratings" VALUES(33,'362e1784546e451cb92ac347cb73c622',9,5,'sentiment',1,0.011079,'2026-12-30 05:57:33.710750');
INSERT INTO "ratings" VALUES(34,'708e03ea447646f89c5d123b13313359',40,5,'sentiment',1,0.010561,'2026-12-30 05:57:33.724828');
INSERT INTO "ratings" VALUES(35,'7468c95c5acc4f979808f65d71f71015',13,5,'sentiment',5,0.010978,'2026-12-30 05:57:33.739354');
INSERT INTO "ratings" VALUES(36,'11414da40e6b4911ba882217f9a88a29',37,5,'sentiment',1,0.011516,'2026-12-30 05:57:33.754691');
INSERT INTO "ratings" VALUES(37,'76ee8284a1c44deb95918d5a58bbaf5e',5,6,'sentiment',4,0.015368,'2026-12-30 05:57:33.878993');
INSERT INTO "ratings" VALUES(38,'8c2996e9727040c59af8ffbb443ad56b',18,6,'sentiment',1,0.010513,'2026-12-30 05:57:33.892741');
INSERT INTO "ratings" VALUES(39,'e15be11fe9b34c6694fd4ffbf4da8a76',37,6,'sentiment',2,0.009941,'2026-12-30 05:57:33.906187');
INSERT INTO "ratings" VALUES(40,'87d043279fb24943afbf6f8aa1337d19',12,6,'sentiment',1,0.010347,'2026-12-30 05:57:33.919603');
INSERT INTO "ratings" VALUES(41,'ae3f1a9b2c9b4c79a40d8d37471188dd',30,6,'sentiment',5,0.010125,'2026-12-30 05:57:33.933272');
INSERT INTO "ratings" VALUES(42,'89e8c712da7b448bac7ec08fe396d4ed',27,6,'sentiment',5,0.010888,'2026-12-30 05:57:33.947272');
INSERT INTO "ratings" VALUES(43,'73dfa4e2de994c47830b38e3fe7029fc',24,6,'sentiment',2,0.010644,'2026-12-30 05:57:33.961481');
INSERT INTO "ratings" VALUES(44,'686a6e89750c41159ab7f57029d4e97b',15,6,'sentiment',5,0.00977,'2026-12-30 05:57:33.974415');
INSERT INTO "ratings" VALUES(45,'c1138e739ff24028affaa505cfcb3a45',31,6,'sentiment',1,0.010254,'2026-12-30 05:57:33.987617');
INSERT INTO "ratings" VALUES(46,'fdc8afdbbfaf4729a20e76662e97c4a0',36,6,'sentiment',2,0.010455,'2026-12-30 05:57:34.001337');
INSERT INTO "ratings" VALUES(47,'563169fd444c4f978fdd9f4a5d584d78',17,6,'sentiment',5,0.010644,'2026-12-30 05:57:34.015498');
INSERT INTO "ratings" VALUES(48,'934cc9e1021b40c4a1c415c61e4e5c21',28,6,'sentiment',2,0.010282,'2026-12-30 05:57:34.029674');
INSERT INTO "ratings" VALUES(49,'723bc1cd767b4c8daf59fa30a148429a',35,7,'sentiment',2,0.016368,'2026-12-30 05:57:34.149315');
INSERT INTO "ratings" VALUES(50,'64ea5567a858440896245ac7bb52952d',13,7,'sentiment',1,0.010909,'2026-12-30 05:57:34.163843');
INSERT INTO "ratings" VALUES(51,'e04758ddb8544a93b489d87224368b2b',26,7,'sentiment',1,0.010421,'2026-12-30 05:57:34.177720');
INSERT INTO "ratings" VALUES(52,'af1f9a4d606740ad86756af1a16d0dde',31,7,'sentiment',1,0.011085,'2026-12-30 05:57:34.192692');
INSERT INTO "ratings" VALUES(53,'04b8377bd26447648a148ea9034df391',36,7,'sentiment',2,0.010966,'2026-12-30 05:57:34.206912');
INSERT INTO "ratings" VALUES(54,'a385b8c0abb943afbbbfa6c6f070f6db',9,7,'sentiment',2,0.011075,'2026-12-30 05:57:34.221569');
INSERT INTO "ratings" VALUES(55,'2aab8412423048b2822945f96daf8134',25,7,'sentiment',1,0.011174,'2026-12-30 05:57:34.236513');
INSERT INTO "ratings" VALUES(56,'7ba2d99d316542d781740eed6d78a390',43,7,'sentiment',2,0.010922,'2026-12-30 05:57:34.250844');
INSERT INTO "ratings" VALUES(57,'bd1c1d3830cb48c09ab326d1f78c2934',22,7,'sentiment',1,0.010937,'2026-12-30 05:57:34.265422');
INSERT INTO "ratings" VALUES(58,'2e49ae35810d424893000e24a3ce0c40',34,7,'sentiment',1,0.012088,'2026-12-30 05:57:34.281610');
INSERT INTO "ratings" VALUES(59,'b101b775515a4175af26d2682b0198fb',28,7,'sentiment',2,0.010973,'2026-12-30 05:57:34.295942');
INSERT INTO "ratings" VALUES(60,'5bca605b092644b7b5a0701a23478046',42,7,'sentiment',2,0.020118,'2026-12-30 05:57:34.319964');
INSERT INTO "ratings" VALUES(61,'13b90771bceb4dd289400d4ac22241c0',28,8,'naturalness',1,0.021959,'2026-12-30 05:57:34.437907');
INSERT INTO "ratings" VALUES(62,'a459497b9ad8406d94ad81cf88c2f0ec',39,8,'naturalness',1,0.025895,'2026-12-30 05:57:34.467300');
INSERT INTO "ratings" VALUES(63,'513d9f38d59b426d9aa7d34d5be7c98d',18,8,'naturalness',5,0.032437,'2026-12-30 05:57:34.511539');
INSERT INTO "ratings" VALUES(64,'b5ba454c1ee548dfa80f6628abd230c1',17,8,'naturalness',4,0.025753,'2026-12-30 05:57:34.545863');
INSERT INTO "ratings" VALUES(65,'a82f6829a63640fba79f6719c740d35f',45,8,'naturalness',2,0.035309,'2026-12-30 05:57:34.588635');
INSERT INTO "ratings" VALUES(66,'95bc50cad92c48adb07544c4b13bf2be',25,8,'naturalness',5,0.031355,'2026-12-30 05:57:34.632289');
INSERT INTO "ratings" VALUES(67,'2fbc169ce76a49719148c9b20b3cb761',43,8,'naturalness',1,0.010247,'2026-12-30 05:57:34.653363');
INSERT INTO "ratings" VALUES(68,'da31802e3c80473ba10aa2ee7421ef79',31,8,'naturalness',5,0.038653,'2026-12-30 05:57:34.699391');
INSERT INTO "ratings" VALUES(69,'f0c8505effe64a0e8b384e33f16207e1',30,8,'naturalness',4,0.046334,'2026-12-30 05:57:34.758083');
INSERT INTO "ratings" VALUES(70,'f9a50926ad674aaa979b31b517450ed5',21,8,'naturalness',5,0.028004,'2026-12-30 05:57:34.793785');
INSERT INTO "ratings" VALUES(71,'9bb24b45d90845c492f3bef330f1c5d5',4,8,'naturalness',4,0.037961,'2026-12-30 05:57:34.839824');
INSERT INTO "ratings" VALUES(72,'6343703d41e1439b85d23e4cbfc9d0da',22,8,'naturalness',5,0.025067,'2026-12-30 05:57:34.876516');
INSERT INTO "ratings" VALUES(73,'ee73b46cc44942b98cb72c109c7660d1',8,9,'naturalness',4,0.029307,'2026-12-30 05:57:35.136235');
INSERT INTO "ratings" VALUES(74,'980f08a64bdf47fcac6713a687840431',41,9,'naturalness',2,0.03512,'2026-12-30 05:57:35.179595');
INSERT INTO "ratings" VALUES(75,'bc83f1c55a8a4a849dc3e814130a60e6',5,9,'naturalness',3,0.009927,'2026-12-30 05:57:35.197032');
INSERT INTO "ratings" VALUES(76,'72f1fac0fd5945879e7d0f663ed74926',38,9,'naturalness',1,0.022631,'2026-12-30 05:57:35.230353');
INSERT INTO "ratings" VALUES(77,'c079b961198641088f1cead93fad48e4',13,9,'naturalness',5,0.022746,'2026-12-30 05:57:35.265436');
INSERT INTO "ratings" VALUES(78,'f6301f045a3a48bb9bf162d9a9c60435',35,9,'naturalness',1,0.030276,'2026-12-30 05:57:35.303848');
INSERT INTO "ratings" VALUES(79,'72aeaab8d88845e0b1cf7f456b71248c',23,9,'naturalness',3,0.028053,'2026-12-30 05:57:35.339278');
INSERT INTO "ratings" VALUES(80,'5ec1f486ae05487aa6d05ade26f7c0c9',27,9,'naturalness',4,0.033192,'2026-12-30 05:57:35.384593');
INSERT INTO "ratings" VALUES(81,'ea28d07b581e4202b894295e8148f113',14,9,'naturalness',4,0.031009,'2026-12-30 05:57:35.426561');
INSERT INTO "ratings" VALUES(82,'cbae1a7ea7be47d58c249d539f2d93a4',16,9,'naturalness',5,0.018887,'2026-12-30 05:57:35.453160');
INSERT INTO "ratings" VALUES(83,'7280ae1f48c845a1af03dd41e26f5ac9',46,9,'naturalness',1,0.014951,'2026-12-30 05:57:35.474553');
INSERT INTO "ratings" VALUES(84,'d9867f1664bb49f68160e28f153de16d',36,9,'naturalness',1,0.012499,'2026-12-30 05:57:35.489332');
INSERT INTO "ratings" VALUES(85,'7ed6e7b3a4e8425b82e3d83678cfc251',37,10,'naturalness',1,0.018291,'2026-12-30 05:57:35.667256');
INSERT INTO "ratings" VALUES(86,'927d5b1e43d44142862864c84747f9ec',26,10,'naturalness',5,0.020147,'2026-12-30 05:57:35.689548');
INSERT INTO "ratings" VALUES(87,'6579f8636c8c4c75928334859cf0906c',10,10,'naturalness',4,0.0208,'2026-12-30 05:57:35.717114');
INSERT INTO "ratings" VALUES(88,'83e87d454c674d6385994a707d795e5d',12,10,'naturalness',5,0.026308,'2026-12-30 05:57:35.754314');
INSERT INTO "ratings" VALUES(89,'c786007b18504bf69c87b52d0a3ce0e1',44,10,'naturalness',2,0.01609,'2026-12-30 05:57:35.773148');
INSERT INTO "ratings" VALUES(90,'9a2476bdd49b4565979552584b0268a8',7,10,'naturalness',4,0.01745,'2026-12-30 05:57:35.801125');
INSERT INTO "ratings" VALUES(91,'ea2aba2cc7a840db8564a1dea6911670',40,10,'naturalness',1,0.01481,'2026-12-30 05:57:35.822641');
INSERT INTO "ratings" VALUES(92,'800238debd354571a6128a7e303512a2',19,10,'naturalness',5,0.025442,'2026-12-30 05:57:35.850534');
INSERT INTO "ratings" VALUES(93,'e035900a42d94c34806534ba624db516',15,10,'naturalness',4,0.016012,'2026-12-30 05:57:35.869251');
INSERT INTO "ratings" VALUES(94,'29c4f233d81443d69c18921c6af3067d',9,10,'naturalness',1,0.018561,'2026-12-30 05:57:35.909463');
INSERT INTO "ratings" VALUES(95,'4da8842eccfe4dc3b669d7b8653949f2',34,10,'naturalness',5,0.020925,'2026-12-30 05:57:35.937594');
INSERT INTO "ratings" VALUES(96,'101727ab8d1a4bb08eb5ef96a4d6029e',24,10,'naturalness',1,0.033522,'2026-12-30 05:57:35.978275');
INSERT INTO "ratings" VALUES(97,'d4266e5f65fe4f8c92cf6941bd6c5e05',8,11,'naturalness',5,0.020648,'2026-12-30 05:57:36.178490');
INSERT INTO "ratings" VALUES(98,'c3c1d9b555ee458fa18a042ba28b98c9',23,11,'naturalness',4,0.024618,'2026-12-30 05:57:36.209413');
INSERT INTO "ratings" VALUES(99,'b9b4676e445d48668af374dadff28f71',18,11,'naturalness',1,0.022933,'2026-12-30 05:57:36.239184');
INSERT INTO "ratings" VALUES(100,'62179ae698d14dce9bd0b3f435a0e202',29,11,'naturalness',2,0.023744,'2026-12-30 05:57:36.265543');
INSERT INTO "ratings" VALUES(101,'6c0b60fb11904445a1ae4a61367a22b5',17,11,'naturalness',5,0.025232,'2026-12-30 05:57:36.297472');
INSERT INTO "ratings" VALUES(102,'4c4242ecfc7a46b796efbe2ec6829a07',6,11,'naturalness',1,0.021322,'2026-12-30 05:57:36.337090');
INSERT INTO "ratings" VALUES(103,'509a418eb650439185c5f5155e5a4a21',32,11,'naturalness',1,0.008966,'2026-12-30 05:57:36.356998');
INSERT INTO "ratings" VALUES(104,'dc3255e6e00948fabf593f14ee1e162c',20,11,'naturalness',2,0.02196,'2026-12-30 05:57:36.389705');
INSERT INTO "ratings" VALUES(105,'846d676d4f2941cfa5fd993a3876aa90',11,11,'naturalness',4,0.016426,'2026-12-30 05:57:36.413020');
INSERT INTO "ratings" VALUES(106,'3c164584705e4643bc275fc21aff6458',39,11,'naturalness',2,0.030603,'2026-12-30 05:57:36.454807');
INSERT INTO "ratings" VALUES(107,'79499f6a51e6455090f9964f648c123c',33,11,'naturalness',1,0.019625,'2026-12-30 05:57:36.477246');
INSERT INTO "ratings" VALUES(108,'deb40892a2884027aa872de68a2e7e10',38,11,'naturalness',2,0.015427,'2026-12-30 05:57:36.499311');
INSERT INTO "ratings" VALUES(109,'7b012285811f46c7bd0687c7521707fa',31,12,'naturalness',1,0.022662,'2026-12-30 05:57:36.718388');
INSERT INTO "ratings" VALUES(110,'71926a61168f4020bf3027596c382df5',34,12,'naturalness',1,0.031628,'2026-12-30 05:57:36.752443');
INSERT INTO "ratings" VALUES(111,'22152b9a5da74218b83aad1367194e0b',9,12,'naturalness',2,0.014698,'2026-12-30 05:57:36.773805');
INSERT INTO "ratings" VALUES(112,'0065946fbb904b73958dd9fd480d8856',43,12,'naturalness',2,0.025819,'2026-12-30 05:57:36.806351');
INSERT INTO "ratings" VALUES(113,'2d2dcbe673ab4c7ca48ed135701d0afa',24,12,'naturalness',2,0.02151,'2026-12-30 05:57:36.830619');
INSERT INTO "ratings" VALUES(114,'1cda425d428d4790895fa0ea43209705',42,12,'naturalness',2,0.025067,'2026-12-30 05:57:36.858335');
INSERT INTO "ratings" VALUES(115,'11fd25e1d96f4f649c3cc9865dee54d8',22,12,'naturalness',1,0.017951,'2026-12-30 05:57:36.878878');
INSERT INTO "ratings" VALUES(116,'7436fc0f78404f64a25cf17326200ed1',26,12,'naturalness',1,0.017132,'2026-12-30 05:57:36.903280');
INSERT INTO "ratings" VALUES(117,'e7dddf5790454922af675be78aee922b',21,12,'naturalness',1,0.020422,'2026-12-30 05:57:36.930596');
INSERT INTO "ratings" VALUES(118,'53f89042e72742ba860452a948de73cf',29,12,'naturalness',2,0.016461,'2026-12-30 05:57:36.949480');
INSERT INTO "ratings" VALUES(119,'42a29cdf44cb4198a4dcadcc8fc05b62',35,12,'naturalness',2,0.02516,'2026-12-30 05:57:36.981540');
INSERT INTO "ratings" VALUES(120,'7bf697eb41494611bfd489345ccfc5db',12,12,'naturalness',1,0.020912,'2026-12-30 05:57:37.009535');
INSERT INTO "ratings" VALUES(121,'d4df217454bf4eedb1675b4ffdd7bc7f',37,13,'meaning',2,0.035605,'2026-12-30 05:57:37.215426');
INSERT INTO "ratings" VALUES(122,'878ac111bea541a9873d146df751b755',27,13,'meaning',1,0.020245,'2026-12-30 05:57:37.237876');
INSERT INTO "ratings" VALUES(123,'3649f043eaf14dcba7116a4aee3f357f',30,13,'meaning',2,0.020805,'2026-12-30 05:57:37.265446');
INSERT INTO "ratings" VALUES(124,'a78b4cfc2565477da316093666c0849e',31,13,'meaning',1,0.014714,'2026-12-30 05:57:37.293641');
INSERT INTO "ratings" VALUES(125,'8da7d660fc12467583d4ba43a64871f8',17,13,'meaning',1,0.024843,'2026-12-30 05:57:37.325567');
INSERT INTO "ratings" VALUES(126,'3a339d4b1903448baf6dee66b8fb8504',38,13,'meaning',2,0.012366,'2026-12-30 05:57:37.345074');
INSERT INTO "ratings" VALUES(127,'1fc544e75fde44c9b61a0fbc97bc7a3f',44,13,'meaning',1,0.0198,'2026-12-30 05:57:37.367437');
INSERT INTO "ratings" VALUES(128,'6cc580f9a86346778ed76d86fad45472',6,13,'meaning',2,0.031263,'2026-12-30 05:57:37.411457');
INSERT INTO "ratings" VALUES(129,'15555c6224f64d9ebc6fb931f35e8424',19,13,'meaning',1,0.021641,'2026-12-30 05:57:37.443721');
INSERT INTO "ratings" VALUES(130,'dfb4c5233fbe4dfeb431d80b0563a179',43,13,'meaning',2,0.018698,'2026-12-30 05:57:37.469558');
INSERT INTO "ratings" VALUES(131,'48da9a90a55d4611816d75dd17172c5a',13,13,'meaning',1,0.020929,'2026-12-30 05:57:37.501663');
INSERT INTO "ratings" VALUES(132,'afb143b2bd154a1fa4a42527af232bdb',40,13,'meaning',2,0.029318,'2026-12-30 05:57:37.541260');
INSERT INTO "ratings" VALUES(133,'dfa1f1e4bcff4a80a27b2a6bacbc672a',39,14,'meaning',2,0.012176,'2026-12-30 05:57:37.797514');
INSERT INTO "ratings" VALUES(134,'327f24f6f83146bf8036e09530a64741',9,14,'meaning',1,0.020299,'2026-12-30 05:57:37.829398');
INSERT INTO "ratings" VALUES(135,'52fd6072593a40b18327194a1b917949',15,14,'meaning',1,0.034102,'2026-12-30 05:57:37.870873');
INSERT INTO "ratings" VALUES(136,'57a38413d3324b66b29be036cee2cc94',21,14,'meaning',1,0.030599,'2026-12-30 05:57:37.904171');
INSERT INTO "ratings" VALUES(137,'f6bf49bf091341cfbdb76d1fda309eea',25,14,'meaning',2,0.014212,'2026-12-30 05:57:37.925003');
INSERT INTO "ratings" VALUES(138,'db0325bdfe374a9093811bc657ece0e4',46,14,'meaning',2,0.017331,'2026-12-30 05:57:37.953523');
INSERT INTO "ratings" VALUES(139,'3a7258a1de7a4b83852f9008c584dce3',32,14,'meaning',1,0.021232,'2026-12-30 05:57:37.977372');
INSERT INTO "ratings" VALUES(140,'cfa55a74357f49e29c28fc976efe5dff',23,14,'meaning',1,0.02682,'2026-12-30 05:57:38.011257');
INSERT INTO "ratings" VALUES(141,'818a90be306b4eaab101158ad2a72ad6',5,14,'meaning',1,0.027872,'2026-12-30 05:57:38.041805');
INSERT INTO "ratings" VALUES(142,'c81a614d9a9544d89b5774fd08ed8bf1',35,14,'meaning',2,0.020553,'2026-12-30 05:57:38.069390');
INSERT INTO "ratings" VALUES(143,'40b76a735d6e435dae1e2e66830f65ad',34,14,'meaning',1,0.022813,'2026-12-30 05:57:38.103581');
INSERT INTO "ratings" VALUES(144,'c8d3d391690e453696495b0f144f6d68',41,14,'meaning',1,0.024798,'2026-12-30 05:57:38.139032');
INSERT INTO "ratings" VALUES(145,'41fc17cd4ccc4d58bcbf45132e30f3ce',33,15,'meaning',1,0.024569,'2026-12-30 05:57:38.361443');
INSERT INTO "ratings" VALUES(146,'d4a9d2f2f83b47f79ff3f03e28343802',36,15,'meaning',2,0.026148,'2026-12-30 05:57:38.398790');
INSERT INTO "ratings" VALUES(147,'f8ded77624a94c04b85e185871bb679a',23,15,'meaning',1,0.022322,'2026-12-30 05:57:38.423420');
INSERT INTO "ratings" VALUES(148,'62610594be654bb4866ebef7dc3fd754',29,15,'meaning',2,0.032362,'2026-12-30 05:57:38.458303');
INSERT INTO "ratings" VALUES(149,'e7d1fbc4e34e45e89b621655040e95e5',11,15,'meaning',2,0.026996,'2026-12-30 05:57:38.488233');
INSERT INTO "ratings" VALUES(150,'8c0e258e9e8f4449947c56521be4d65b',38,15,'meaning',2,0.020539,'2026-12-30 05:57:38.514903');
INSERT INTO "ratings" VALUES(151,'581a59c5762e4604ace01cad4ee6685e',30,15,'meaning',2,0.018413,'2026-12-30 05:57:38.535607');
INSERT INTO "ratings" VALUES(152,'70c7259c46fc48d6a5867d0ac24fb071',7,15,'meaning',1,0.024362,'2026-12-30 05:57:38.570473');
INSERT INTO "ratings" VALUES(153,'95a9daed24f14a25bb0b77bd11bb168f',27,15,'meaning',1,0.027225,'2026-12-30 05:57:38.600496');
INSERT INTO "ratings" VALUES(154,'70db29eae90f43c295a2208dabc30403',19,15,'meaning',1,0.03227,'2026-12-30 05:57:38.640117');
INSERT INTO "ratings" VALUES(155,'26af984ae9c5433b849db242152025c3',34,15,'meaning',1,0.030658,'2026-12-30 05:57:38.683822');
INSERT INTO "ratings" VALUES(156,'62a7ade7f841454bb82e99505aff0e8a',45,15,'meaning',1,0.031848,'2026-12-30 05:57:38.724170');
INSERT INTO "ratings" VALUES(157,'0b2f414297af40688d70738232b40463',46,16,'meaning',1,0.017777,'2026-12-30 05:57:38.957597');
INSERT INTO "ratings" VALUES(158,'1b1a0cb4643c435abf6a5df58ae99072',9,16,'meaning',2,0.016253,'2026-12-30 05:57:38.981020');
INSERT INTO "ratings" VALUES(159,'7d7d77fe94bc4a6394378e7dd4be6d89',40,16,'meaning',1,0.02388,'2026-12-30 05:57:39.015849');
INSERT INTO "ratings" VALUES(160,'32110445632043e8a001675837b9dfb5',35,16,'meaning',1,0.02898,'2026-12-30 05:57:39.051523');
INSERT INTO "ratings" VALUES(161,'64e53d3127ae458d955af5953d79723b',17,16,'meaning',2,0.027762,'2026-12-30 05:57:39.081751');
INSERT INTO "ratings" VALUES(162,'b5f79aa5689a4a09b09381063e123869',4,16,'meaning',1,0.021159,'2026-12-30 05:57:39.113948');
INSERT INTO "ratings" VALUES(163,'ebada11a98b84e5ea9dde88f8510e608',15,16,'meaning',2,0.025241,'2026-12-30 05:57:39.145931');
INSERT INTO "ratings" VALUES(164,'e803b107e68242579f667cd00fc4a323',25,16,'meaning',1,0.026535,'2026-12-30 05:57:39.175135');
INSERT INTO "ratings" VALUES(165,'fbc818b970634c84b596a5bf47523459',45,16,'meaning',2,0.025811,'2026-12-30 05:57:39.203328');
INSERT INTO "ratings" VALUES(166,'58421376340348b0b4de9dc1ef12972c',37,16,'meaning',1,0.01949,'2026-12-30 05:57:39.225365');
INSERT INTO "ratings" VALUES(167,'cc013e9296f24f36acef15919f23e8c6',36,16,'meaning',1,0.030662,'2026-12-30 05:57:39.264165');
INSERT INTO "ratings" VALUES(168,'997b35356b504c21acc9b233f0473048',39,16,'meaning',1,0.026805,'2026-12-30 05:57:39.303456');
INSERT INTO "ratings" VALUES(169,'30098c02cb9b42199ece5931bc81d6ea',29,17,'meaning',1,0.032927,'2026-12-30 05:57:39.543599');
INSERT INTO "ratings" VALUES(170,'10abb430f8764216aa4d2895eb40f8e4',43,17,'meaning',1,0.022295,'2026-12-30 05:57:39.577672');
INSERT INTO "ratings" VALUES(171,'292ddb7cb2084f27a9accf4d7aad5a7b',42,17,'meaning',1,0.025116,'2026-12-30 05:57:39.609535');
INSERT INTO "ratings" VALUES(172,'2f25c3c95992499f9682bd3cc6ae6230',21,17,'meaning',2,0.028387,'2026-12-30 05:57:39.644582');
INSERT INTO "ratings" VALUES(173,'4bd9c003c8064095bfe87a2cb35f6eea',31,17,'meaning',2,0.017671,'2026-12-30 05:57:39.673789');
INSERT INTO "ratings" VALUES(174,'4e9c68092e4340859e7a0d5b9834c92f',32,17,'meaning',2,0.025712,'2026-12-30 05:57:39.706415');
CREATE TABLE receipts (
	participant_id INTEGER NOT NULL, 
	request_id VARCHAR NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (participant_id, request_id), 
	CONSTRAINT fk_receipts_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id)
);
INSERT INTO "receipts" VALUES(1,'45206df60618423e87e46b81d03329e2');
INSERT INTO "receipts" VALUES(1,'23e67109ccf04baead4570cb5dbbae9c');
INSERT INTO "receipts" VALUES(1,'48420ff286e94352855ad60a511f71aa');
INSERT INTO "receipts" VALUES(1,'d28be459acfd46ff9cc09c8c97968178');
INSERT INTO "receipts" VALUES(1,'accea3058f274bfcaa60bd621aeeaf45');
INSERT INTO "receipts" VALUES(1,'fbba8b8ea8cd4302863b2c18b61df47d');
INSERT INTO "receipts" VALUES(2,'3dcfc1d3c5ee48b09758454e56ce61a5');
INSERT INTO "receipts" VALUES(2,'e63da3770ec04e21bd9240e3400ecee1');
INSERT INTO "receipts" VALUES(2,'5250a0e6be5c4c7991130069f92a91aa');
INSERT INTO "receipts" VALUES(2,'5b0652e428b24c59a6091a29df68de94');
INSERT INTO "receipts" VALUES(2,'6150b3c00d76446abdff151ba8d3e3e0');
INSERT INTO "receipts" VALUES(2,'c78258fdd77247e8b33d6b7f72f062c7');
INSERT INTO "receipts" VALUES(3,'4574b9715b34444b8ede03b98de490cd');
INSERT INTO "receipts" VALUES(3,'f4324fc41fd3474381769523d8c62658');
INSERT INTO "receipts" VALUES(3,'b17d81ee54b0431aa7b95e7d69be5dc9');
INSERT INTO "receipts" VALUES(3,'4349929cee4246249c19620214b5175b');
INSERT INTO "receipts" VALUES(3,'daa506013aed4551ab24763de9cb5d4c');
INSERT INTO "receipts" VALUES(3,'7ff9b8c2311246e78bc55668a1671e27');
INSERT INTO "receipts" VALUES(3,'e0768f21041e425a8f8a8263ca1e9991');
INSERT INTO "receipts" VALUES(3,'d0fb8f5aa1ae4568a057c9abdc2aac95');
INSERT INTO "receipts" VALUES(3,'6d2a32a24af2402197d83daf46cc06ac');
INSERT INTO "receipts" VALUES(3,'21942e1f3767459b905dc9ae637aa435');
INSERT INTO "receipts" VALUES(3,'60f898b784f54c68a7b09c2463e4be93');
INSERT INTO "receipts" VALUES(3,'07dd42825f4745ebb7adbecc538af553');
INSERT INTO "receipts" VALUES(3,'b777392b3e804b70b6bde6cf93b6f00b');
INSERT INTO "receipts" VALUES(4,'a16af65f3b0742ed8de086dc6dc64277');
INSERT INTO "receipts" VALUES(4,'320db1b8d9d4450ba0f13eb47d6d4d38');
INSERT INTO "receipts" VALUES(4,'22a7633045be4620b6241068add78134');
INSERT INTO "receipts" VALUES(4,'3aed8ae8f96a4f60a2cbcc7b439eb4d9');
INSERT INTO "receipts" VALUES(4,'f9ffa393c3674f8e87de3603c8358c61');
INSERT INTO "receipts" VALUES(4,'d9a4dc09e196491d8e5aa83910443ea6');
INSERT INTO "receipts" VALUES(4,'c8132f0c26af42a0a980b632b8b6ca8b');
INSERT INTO "receipts" VALUES(4,'ec6dbafde5a64f7aac6084242ad98dc2');
INSERT INTO "receipts" VALUES(4,'9c18afac8804489f858ed1922b6760ec');
INSERT INTO "receipts" VALUES(4,'74ee22da9c42495ea90416bb723c512b');
INSERT INTO "receipts" VALUES(4,'d4b5fa41851448beb57ae9d59b16ef3b');
INSERT INTO "receipts" VALUES(4,'1141ac7c46104bcab45b482a0e34fe6e');
INSERT INTO "receipts" VALUES(4,'aab690d5eb6641e99e3e4efcc0258cfd');
INSERT INTO "receipts" VALUES(5,'97e3789e68c2464b97a8b4586aaa0c4f');
INSERT INTO "receipts" VALUES(5,'589e8dcc43ff4b6ca2e3bba79f735cf4');
INSERT INTO "receipts" VALUES(5,'1fc6650ddef84c28a05cdfe16853ddd7');
INSERT INTO "receipts" VALUES(5,'8c5182e4c57d40f8b8f57067a6abb8ed');
INSERT INTO "receipts" VALUES(5,'4c80388b0aff421baddb611ba34486ff');
INSERT INTO "receipts" VALUES(5,'2c67baf14d734b2e8bfbd18d7ac2993a');
INSERT INTO "receipts" VALUES(5,'ee659994580448a69c00f377e40c6f53');
INSERT INTO "receipts" VALUES(5,'ea26437850d84ec69f846cdfb130a916');
INSERT INTO "receipts" VALUES(5,'919a793aa30a4ff7885f57bba0753ab0');
INSERT INTO "receipts" VALUES(5,'533705d448dd4621b25d8b7e05662d46');
INSERT INTO "receipts" VALUES(5,'22ee2b12b135482d84c7f42228698d97');
INSERT INTO "receipts" VALUES(5,'7804842ce9284222b2f0a9d0c8f818de');
INSERT INTO "receipts" VALUES(5,'28ed4a44db5e4833a06ce2076e2fba1e');
INSERT INTO "receipts" VALUES(6,'b3ae60a9b7bb430a987c625ab024fa14');
INSERT INTO "receipts" VALUES(6,'86e91cd414d84e8e8535927e7bcef02f');
INSERT INTO "receipts" VALUES(6,'5b500c03b4714c0c9be87a4ec7b31e20');
INSERT INTO "receipts" VALUES(6,'62565aed77474fc0b0a7f0d62a5d33be');
INSERT INTO "receipts" VALUES(6,'c97e1fe54ebe4114ace483d651ad8c61');
INSERT INTO "receipts" VALUES(6,'5721436885404394b7a0e6a01dcad2bd');
INSERT INTO "receipts" VALUES(6,'b1d72c11c77447498eadaa7bda088774');
INSERT INTO "receipts" VALUES(6,'dd4bffd4b4914d959627676e90f1a580');
INSERT INTO "receipts" VALUES(6,'1c9dcbba5f6c49c78c9c2e15cd0230db');
INSERT INTO "receipts" VALUES(6,'f2fbb9e53ad84ec2aee984d08b12d801');
INSERT INTO "receipts" VALUES(6,'0784ae7395d8435eb756d05d8424d8f5');
INSERT INTO "receipts" VALUES(6,'f165ea0a931f4ec2b3100cc32ab6825d');
INSERT INTO "receipts" VALUES(6,'e5e9b8bad2fe417d8ce8de59ee37e86b');
INSERT INTO "receipts" VALUES(7,'11fe1c8898774e2c84d2468c3f666284');
INSERT INTO "receipts" VALUES(7,'d2028fadf8a74d188f11d5d088c30cd8');
INSERT INTO "receipts" VALUES(7,'c6f953a630d44cf482ea419fb2ae6cb4');
INSERT INTO "receipts" VALUES(7,'780c98c8c4df4a91a9d15798ec95e56e');
INSERT INTO "receipts" VALUES(7,'b32af6d66e8b4cf6b724871b4479388a');
INSERT INTO "receipts" VALUES(7,'c79075cd918c436ead4c3f7d96d9f6eb');
INSERT INTO "receipts" VALUES(7,'31a3ad47acae4ab99109d15ec3b99bb2');
INSERT INTO "receipts" VALUES(7,'c1ec23e7ff7346849139a593d9e72e5d');
INSERT INTO "receipts" VALUES(7,'8aebf0a31a494ee58ac82b5653a75373');
INSERT INTO "receipts" VALUES(7,'51447c6f60d747e9adf0462d4197c31e');
INSERT INTO "receipts" VALUES(7,'26607e25beb444808065081354db540b');
INSERT INTO "receipts" VALUES(7,'2b17ab1f4eae46ee82c24e8180250ff9');
INSERT INTO "receipts" VALUES(7,'927b601e6add4b429e18d6ea5eee3cf9');
INSERT INTO "receipts" VALUES(8,'9e1db52f2a61488ca836ba6e1de834fd');
INSERT INTO "receipts" VALUES(8,'9ae915430f804f249a37005cdd673338');
INSERT INTO "receipts" VALUES(8,'d97d752fc8f64a3993889904cf7d2d26');
INSERT INTO "receipts" VALUES(8,'851977a6d12d473eaa34645d74644354');
INSERT INTO "receipts" VALUES(8,'da65bae9862a409a9242123259b12bde');
INSERT INTO "receipts" VALUES(8,'054079f3068b4e7f8329a0ac49ae152f');
INSERT INTO "receipts" VALUES(8,'ce1d78354d184476879da0c1562c4589');
INSERT INTO "receipts" VALUES(8,'43de9e394f8c4832a2a4e00e123379bc');
INSERT INTO "receipts" VALUES(8,'57f0713a60f14c65b2aa8b0534bcba5f');
INSERT INTO "receipts" VALUES(8,'e3b5549681ce4dd19b45a9cb343387cd');
INSERT INTO "receipts" VALUES(8,'bce95bc96f644ea0b9ff80ce9b7605d7');
INSERT INTO "receipts" VALUES(8,'21192c5ad5eb4eddaa3e95a4c477fbd6');
INSERT INTO "receipts" VALUES(8,'42cdfbfd4d7f4652af35dc77f4d827e4');
INSERT INTO "receipts" VALUES(9,'f5726fc85e954da8ba965b35c480db86');
INSERT INTO "receipts" VALUES(9,'75c9e418edb1440d95474d474dcdefab');
INSERT INTO "receipts" VALUES(9,'1813f8890b3c46f88824b04eecb72d01');
INSERT INTO "receipts" VALUES(9,'d8e082ef2b244d0d8894bcd17461a02d');
INSERT INTO "receipts" VALUES(9,'86da5b1d30c4451983bf793cbdcca74c');
INSERT INTO "receipts" VALUES(9,'c33b0bad215447ab87353e87a8d6d957');
INSERT INTO "receipts" VALUES(9,'8097c8804be047c2bc1ac75413c3b51e');
INSERT INTO "receipts" VALUES(9,'376dfddddd0945eaa3fd97f81ef75ba5');
INSERT INTO "receipts" VALUES(9,'9465ac76448b46b780e9a686f2a82e68');
INSERT INTO "receipts" VALUES(9,'0c6252b28db441df9bdc38caf57232e0');
INSERT INTO "receipts" VALUES(9,'24325ca57498484c8fdf7b3476ff60c3');
INSERT INTO "receipts" VALUES(9,'fe13f075caec48c1859afd36ede8a8dd');
INSERT INTO "receipts" VALUES(9,'6c21bee2eb994b4d86133c70fedc4335');
INSERT INTO "receipts" VALUES(10,'184546af9a27485b8dd1566a0acc135b');
INSERT INTO "receipts" VALUES(10,'bc632f0955bd4f19b9a0489b556db940');
INSERT INTO "receipts" VALUES(10,'9d7a5465880f4ddea4eca944c86b0924');
INSERT INTO "receipts" VALUES(10,'7a982fb228324552b72ae902acfcb66b');
INSERT INTO "receipts" VALUES(10,'2fe92e6a57aa4581aadf81faca6cb55e');
INSERT INTO "receipts" VALUES(10,'362d91223bb142eeb5be853ba1799b43');
INSERT INTO "receipts" VALUES(10,'f5ab58e853b44ce0a6d8a5d08f11d9e1');
INSERT INTO "receipts" VALUES(10,'7fff9265a0424962b61a30974933bd3d');
INSERT INTO "receipts" VALUES(10,'62c57ecee8074156bbf810b9d7f28bf9');
INSERT INTO "receipts" VALUES(10,'8756960868c14c0caca538d3e946192c');
INSERT INTO "receipts" VALUES(10,'eb444f1a71084eb5844e815016359f30');
INSERT INTO "receipts" VALUES(10,'68ad4cf010b640cc8b7c052b987c7aef');
INSERT INTO "receipts" VALUES(10,'f0e7489299fb4596ba3fa46bf8c70292');
INSERT INTO "receipts" VALUES(11,'2086664af5ba4ce08385558bd002fa80');
INSERT INTO "receipts" VALUES(11,'2c9d030009564a578b924cb0d38439a5');
INSERT INTO "receipts" VALUES(11,'5ff4fb3dc63f488b9c46f964272c4da1');
INSERT INTO "receipts" VALUES(11,'d8e3b5f631f24070aafad989971d89dc');
INSERT INTO "receipts" VALUES(11,'7428392db2bc41f79cd0669150c6ac67');
INSERT INTO "receipts" VALUES(11,'77c47aeb4147409aad2088c53d47ea50');
INSERT INTO "receipts" VALUES(11,'f813664eab8541e8895b2fa5999c0785');
INSERT INTO "receipts" VALUES(11,'b87ab32d31a14f489451496e7ef67776');
INSERT INTO "receipts" VALUES(11,'02c8744c8f704c60a2c75a3475163f50');
INSERT INTO "receipts" VALUES(11,'f3135cf540a04e0e8950e83e4c9e39c9');
INSERT INTO "receipts" VALUES(11,'8945e4ec32ca4091aeecaaeebf9e704b');
INSERT INTO "receipts" VALUES(11,'c5e3053d93224f6387e2731a0bd8f656');
INSERT INTO "receipts" VALUES(11,'b29e3a13c1f04827837e7c0723d0c2b7');
INSERT INTO "receipts" VALUES(12,'8fe2f4dc939b4a8ea5123009f7cfbd9e');
INSERT INTO "receipts" VALUES(12,'397f20b4a9f34e6094db8a910c972a8c');
INSERT INTO "receipts" VALUES(12,'b2e62e367ea441db86de708febd460a4');
INSERT INTO "receipts" VALUES(12,'5cca996fe4b94da9821a0c9fecf8b9fb');
INSERT INTO "receipts" VALUES(12,'fec69c604c404dea8a20fe59b4763ee7');
INSERT INTO "receipts" VALUES(12,'5913fc68c63745acade6897a65d8d9e7');
INSERT INTO "receipts" VALUES(12,'97ffe135be674f5b8d9738549b607c49');
INSERT INTO "receipts" VALUES(12,'74bb622e40424106a0bd79f0879cffb5');
INSERT INTO "receipts" VALUES(12,'40bf9205b9ba4a6aac9375b2518dc376');
INSERT INTO "receipts" VALUES(12,'ae7e953463a141aba63888378a6d15d6');
INSERT INTO "receipts" VALUES(12,'1ad8d2a840614ad989fcc441da571a87');
INSERT INTO "receipts" VALUES(12,'418402b626db4bccb160cbd9820ebc99');
INSERT INTO "receipts" VALUES(12,'cbec6b6e72664b7096472683c97627e9');
INSERT INTO "receipts" VALUES(13,'96e696b416f347d49e16a6d11222dc5c');
INSERT INTO "receipts" VALUES(13,'2540384d62644ff2822a8c0e80293171');
INSERT INTO "receipts" VALUES(13,'4de9ec32d4394387a360564c244c9562');
INSERT INTO "receipts" VALUES(13,'837444f761d84ddc994fc65d5e3c5808');
INSERT INTO "receipts" VALUES(13,'9b3e2e0950b240da82347a038a442484');
INSERT INTO "receipts" VALUES(13,'6d4b8fba5c6341c28b1bad71a1f92d51');
INSERT INTO "receipts" VALUES(13,'5d96ecabaf06412fb53d728d16b6716e');
INSERT INTO "receipts" VALUES(13,'e723bc29abbe431195f8324b8ab3c571');
INSERT INTO "receipts" VALUES(13,'116df73f625a49adb2e8923ce4c5eaac');
INSERT INTO "receipts" VALUES(13,'62aa2bd0f11d4e74973553f7a60ca3a6');
INSERT INTO "receipts" VALUES(13,'f634697a04684eb0bb0c555e7991c86c');
INSERT INTO "receipts" VALUES(13,'8f069b3878834800811b8f79e50007b4');
INSERT INTO "receipts" VALUES(13,'c87c601e464f4701ba869510070b827a');
INSERT INTO "receipts" VALUES(14,'fa64718801d74980adf179ce9c9dc22d');
INSERT INTO "receipts" VALUES(14,'f1387f6968ff4baa8eb0008adfa2aefe');
INSERT INTO "receipts" VALUES(14,'b4e7b66d6edb4fecaeff4a1b6826d397');
INSERT INTO "receipts" VALUES(14,'fe5209fc17da44178cec95002f72a5b7');
INSERT INTO "receipts" VALUES(14,'5ec82619bac94db9a96b6617c4e1f2da');
INSERT INTO "receipts" VALUES(14,'6b2f84b542344627bf0ba9c657f4a15d');
INSERT INTO "receipts" VALUES(14,'af63064abb374338a9546f562404260d');
INSERT INTO "receipts" VALUES(14,'59bb589d44ea441191443db96f328dc5');
INSERT INTO "receipts" VALUES(14,'60375bb350864afbb439412da3ad8c9f');
INSERT INTO "receipts" VALUES(14,'bb99060f1ea74b168d233f7cdecaf3e8');
INSERT INTO "receipts" VALUES(14,'393704eda52c44b28a14b61b0c1cfc53');
INSERT INTO "receipts" VALUES(14,'240167dd018f4dbfa113ca75da7bd2a4');
INSERT INTO "receipts" VALUES(14,'55219b91376c47acaa7211d6eea4250b');
INSERT INTO "receipts" VALUES(15,'86e9665c674047d9b1dc4f551df86a83');
INSERT INTO "receipts" VALUES(15,'950b6269dc52462b9dfde27c49df6a48');
INSERT INTO "receipts" VALUES(15,'1cc70c0bc5a94028bc6dfe4b4ef5b241');
INSERT INTO "receipts" VALUES(15,'bbfc4e381c4a40f286d05f52c3d2dd63');
INSERT INTO "receipts" VALUES(15,'a863ca98f3954be8afefe791f03a0409');
INSERT INTO "receipts" VALUES(15,'65481e3e0d244b2bbd6dc499443ee9a4');
INSERT INTO "receipts" VALUES(15,'d8b6a277ab1348abbdad5e514cd31658');
INSERT INTO "receipts" VALUES(15,'6f560d9ac3414c86a83f3cf441eb6db6');
INSERT INTO "receipts" VALUES(15,'c7bccc1167b347b189746f449f31a6dd');
INSERT INTO "receipts" VALUES(15,'53c7cda81d6b40779cdf191e4426df14');
INSERT INTO "receipts" VALUES(15,'ad779929cf604453b0caf17d4e805e2c');
INSERT INTO "receipts" VALUES(15,'3ee62440695d42ef8f64b9d5f61af9ae');
INSERT INTO "receipts" VALUES(15,'bc2104cee1de45f18a1201b9cf302e6d');
INSERT INTO "receipts" VALUES(16,'ef9475f53e8e4ad9bfa0677e6f1fc06e');
INSERT INTO "receipts" VALUES(16,'1a2de5701d3649a0b0ed695cc245f55d');
INSERT INTO "receipts" VALUES(16,'1ed77f4f8a20414c854b4d7153d81d5e');
INSERT INTO "receipts" VALUES(16,'5a749e3dc5b546399f7635fa392371fc');
INSERT INTO "receipts" VALUES(16,'54d5541de22e408090eae45f04c8969d');
INSERT INTO "receipts" VALUES(16,'a039460dbb5b4cd193a4153bb8996fe5');
INSERT INTO "receipts" VALUES(16,'d6d33716c89f465d9f6e482e7b7a053f');
INSERT INTO "receipts" VALUES(16,'09d80d7cb006460797c169cfcb717a61');
INSERT INTO "receipts" VALUES(16,'adb14186ccaa450196f63ca3b3ec684f');
INSERT INTO "receipts" VALUES(16,'44541678986f4e7e910fe2d808b7128f');
INSERT INTO "receipts" VALUES(16,'bdeb17d16c724bc3affeade4596ebb48');
INSERT INTO "receipts" VALUES(16,'7be1585e0f48459998d72834103b9fbd');
INSERT INTO "receipts" VALUES(16,'89e48b0750d64d5cbc0d985f4d447a4e');
INSERT INTO "receipts" VALUES(17,'83ad084264cb426aa9e7225cdd85ab17');
INSERT INTO "receipts" VALUES(17,'c8232357ab8c4f2a9bb526900a6f79cc');
INSERT INTO "receipts" VALUES(17,'1c48a5bbf5144b4c81261809bf147040');
INSERT INTO "receipts" VALUES(17,'a71a8e9a95f24adcbf6bfe71c26a6403');
INSERT INTO "receipts" VALUES(17,'73bdd3d27467421286019c9597728d4a');
INSERT INTO "receipts" VALUES(17,'9548f572ee594b96a52ef4390119f95e');
INSERT INTO "receipts" VALUES(17,'b92a0c8ac5b647ada07e985e68ccf15d');
CREATE TABLE records (
	id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	content JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (id)
);
INSERT INTO "records" VALUES(1,'victim','{"name": "tests.crowd.tiny:victim", "revision": "", "labels": ["negative", "positive"], "editable": "text"}','2026-12-30 05:56:21.648585');
INSERT INTO "records" VALUES(2,'instructions','{"consent/edit": "You are invited to a research study on how a computer program reads text. You will change words in a few texts, to see whether the program can be misled.\n\n**What we keep.** What you write, each change that you check, when you did it, and the id that your\nlink carries. We do not ask for your name and do not store your IP address. Please put nothing\npersonal in your texts.\n\n**Who sees it.** Other participants may read your texts. Your work may be published for research,\nunder a code that does not identify you.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/edit": "A computer program reads a review and guesses its sentiment. It is usually right, but it does not\nread as you do. We want to see whether you can lead it to the wrong answer.\n\nEach time you press **Check**, you see its answer. Some texts are hard, and\nit is fine if the computer wins: an honest try is all that we ask.\n\nEvery check is saved. If you lose your connection or close the page, open your link again to go on\nwhere you left off. Please use your own head, not an AI tool.\n", "consent/sentiment": "You are invited to a research study on how people read. You will read some texts and answer one\nquestion about each.\n\n**What we keep.** Your answers, when you gave them, and the id that your link carries. We do not ask\nfor your name and do not store your IP address.\n\n**Who sees it.** Your answers may be published for research, under a code that does not identify\nyou.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/sentiment": "Read each review and tell us **how negative or positive its writer is**, from 1 (very negative) to 5\n(very positive).\n\nGo by the writer''s overall opinion, not by your own view of the topic or by how well they write.\nChoose 3 only if you cannot tell which way they lean.\n", "consent/naturalness": "You are invited to a research study on how people read. You will read some texts and answer one\nquestion about each.\n\n**What we keep.** Your answers, when you gave them, and the id that your link carries. We do not ask\nfor your name and do not store your IP address.\n\n**Who sees it.** Your answers may be published for research, under a code that does not identify\nyou.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/naturalness": "Read each review and tell us **how natural it sounds**, from 1 (very unnatural) to 5 (very natural).\n\nA natural text reads like something that a fluent speaker would write. It does not matter whether\nyou agree with it. Ignore capital letters, and the spacing of punctuation.\n", "consent/meaning": "You are invited to a research study on how people read. You will read some texts and answer one\nquestion about each.\n\n**What we keep.** Your answers, when you gave them, and the id that your link carries. We do not ask\nfor your name and do not store your IP address.\n\n**Who sees it.** Your answers may be published for research, under a code that does not identify\nyou.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/meaning": "You will see two texts at a time. Tell us **whether the second means the same as the first**.\n\n- **Same meaning:** it says the same thing, even if the wording differs or has small slips.\n- **Different meaning:** you can understand it, but it says something else.\n- **Makes no sense:** you cannot tell what it says.\n", "consent/label": "You are invited to a research study on how people read. You will read some texts and answer one\nquestion about each.\n\n**What we keep.** Your answers, when you gave them, and the id that your link carries. We do not ask\nfor your name and do not store your IP address.\n\n**Who sees it.** Your answers may be published for research, under a code that does not identify\nyou.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/label": "Read each review and choose **the answer that best describes its sentiment**.\n\nGo by the text as a whole, not by how well it is written.\n", "instructions/task1": "Write a short review with the sentiment that we ask for, and press **Check** to see what the\ncomputer makes of it. Change it and check again as often as you like.\n", "instructions/task2": "Write a review that any person would understand, but that the computer gets wrong. Unusual wording,\ncomparisons and irony can all work. If nothing does, you may give up on that one.\n", "instructions/task3": "The computer starts with the right answer. Change its answer by swapping words in the review: pick a word,\ntype another in its place, and press **Check**. You can swap several words before you check.\n\nAnything goes in this task, even if the meaning changes.\n", "instructions/task4": "Swap words to change the computer''s answer, as few as you can. This is the main task, and it has\nthree rules:\n\n1. **Keep the sentiment.** A person who reads your version must judge it as they would the original.\n2. **Keep the grammar right.**\n3. **Keep it natural**, like something that a person would write.\n\nOther people will read your version.\n", "practice": {"sentiment": [{"text": "I was smiling from start to finish, and I have already told all my friends about it.", "original": null, "accept": [4, 5], "why": "The writer enjoyed it and recommends it."}, {"text": "The poster is lovely. Everything else was a waste of my evening, and I want my money back.", "original": null, "accept": [1, 2], "why": "One thing is praised, but the writer''s overall opinion is what counts."}], "naturalness": [{"text": "We arrived a little late, but it didn''t matter, because the first ten minutes were dull.", "original": null, "accept": [4, 5], "why": "It reads as everyday English does. That it is a complaint makes no difference."}, {"text": "Was the ending much greatly of surprise, and actors their plays did nicely goodness.", "original": null, "accept": [1, 2], "why": "A fluent speaker would not choose these words or put them in this order."}], "meaning": [{"text": "The store shuts early on Sundays.", "original": "The shop closes early on Sundays.", "accept": [0], "why": "Two words differ, but you learn the same thing from both."}, {"text": "The train left after noon.", "original": "The train left before noon.", "accept": [1], "why": "The second is easy to understand, but it gives another time."}], "label": []}}','2026-12-30 05:57:29.560257');
INSERT INTO "records" VALUES(3,'editor','{"texts_per_task": [0, 0, 1, 3], "min_iterations": 15, "max_iterations": 0, "edits": "word", "max_changed": 0.3, "suggestions": "off", "keep": "first_flip", "min_words": 5, "practice_pool": 1, "candidates": 2000, "saliency": "live", "saliency_values": "auto", "max_active": 0, "idle_minutes": 30.0}','2026-12-30 05:57:29.561521');
INSERT INTO "records" VALUES(4,'rating','{"criteria": ["sentiment", "naturalness", "meaning", "label"], "texts_per_rater": 30, "ratings_per_text": 2, "written_texts": false, "practice": false, "attention_checks": 0, "lease_minutes": 20.0, "max_words_per_minute": 1000.0, "custom": {}}','2026-12-30 05:57:29.567207');
INSERT INTO "records" VALUES(5,'quotas','{"paired": {"sentiment": false, "naturalness": false, "meaning": true, "label": false}, "written": false}','2026-12-30 05:57:29.576335');
CREATE TABLE runs (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	attacker VARCHAR NOT NULL, 
	victim VARCHAR, 
	victim_revision VARCHAR, 
	settings JSON NOT NULL, 
	resources JSON NOT NULL, 
	seed INTEGER, 
	target INTEGER, 
	editable VARCHAR NOT NULL, 
	version VARCHAR, 
	imported_from VARCHAR, 
	planned INTEGER, 
	created_at DATETIME NOT NULL, request JSON, condition VARCHAR, 
	CONSTRAINT pk_runs PRIMARY KEY (id), 
	CONSTRAINT uq_runs_uid UNIQUE (uid)
);
INSERT INTO "runs" VALUES(1,'5acf5f22509a4f339b183d3146a04c09','beam','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.beam.b": 3, "resources.masked_lm_window": 128, "attacks.beam.delete": true, "attacks.beam.k": 2, "attacks.beam.h": 2, "constraints.meaning": false}','{"masked_lm": {"name": "distilbert/distilroberta-base", "revision": "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b", "stands_in_for": "RoBERTa-large"}, "similarity": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": "BLEURT-20"}}',0,NULL,'text','0.1.0',NULL,12,'2026-12-30 05:57:08.805049','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 12, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(2,'e0cd84a0677a4c6da8245c29bbef74ab','beam-lime','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.beam.lime_samples": 20, "attacks.beam.b": 3, "resources.masked_lm_window": 128, "attacks.beam.delete": true, "attacks.beam.k": 2, "attacks.beam.h": 2, "constraints.meaning": false}','{"masked_lm": {"name": "distilbert/distilroberta-base", "revision": "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b", "stands_in_for": "RoBERTa-large"}, "similarity": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": "BLEURT-20"}}',0,NULL,'text','0.1.0',NULL,1,'2026-12-30 05:57:09.259854','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 1, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(3,'13d399fa07204830a0bb8517d22c7830','textfooler','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.meaning": false}','{"synonyms": {"name": "synonyms.json", "revision": "sha256:ec48acb5e46923d80cc933dda8872a84f47ce3a992ca9c70642899c20c65b41c", "stands_in_for": "the counter-fitted vectors"}, "tagger": {"name": "textblob", "revision": "0.20.1", "stands_in_for": "NLTK''s tagger"}, "similarity": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": "the Universal Sentence Encoder"}}',0,NULL,'text','0.1.0',NULL,12,'2026-12-30 05:57:09.495714','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 12, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(4,'3529c2442ac440ba89cf0e6bfb5f48d2','genetic','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.genetic.fluency_drop": 5.0, "attacks.genetic.max_changed": 0.2, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "constraints.meaning": false}','{"language_model": {"name": "distilbert/distilgpt2", "revision": "2290a62682d06624634c1f46a6ad5be0f47f38aa", "stands_in_for": "Learning to Write''s model"}, "synonyms": {"name": "synonyms.json", "revision": "sha256:ec48acb5e46923d80cc933dda8872a84f47ce3a992ca9c70642899c20c65b41c", "stands_in_for": "the counter-fitted vectors"}}',0,NULL,'text','0.1.0',NULL,1,'2026-12-30 05:57:09.724612','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 1, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(5,'e4a79ccce2fe4f19a0348a50cef7ef37','bae','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.bae.candidates": 50, "resources.masked_lm_window": 128, "attacks.bae.similarity": 0.8, "constraints.meaning": false}','{"masked_lm": {"name": "google-bert/bert-base-uncased", "revision": "86b5e0934494bd15c9632b12f734a8a67f723594", "stands_in_for": null}, "tagger": {"name": "textblob", "revision": "0.20.1", "stands_in_for": "NLTK''s tagger"}, "similarity": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": "the Universal Sentence Encoder"}}',0,NULL,'text','0.1.0',NULL,1,'2026-12-30 05:57:11.370684','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 1, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(6,'5200493e770c48209fb2ed4f53eddd7a','sememepso','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "constraints.meaning": false}','{"tagger": {"name": "textblob", "revision": "0.20.1", "stands_in_for": "Flair''s tagger"}, "sememes": {"name": "synonyms.json", "revision": "sha256:ec48acb5e46923d80cc933dda8872a84f47ce3a992ca9c70642899c20c65b41c", "stands_in_for": "HowNet"}}',0,NULL,'text','0.1.0',NULL,1,'2026-12-30 05:57:11.384257','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 1, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(7,'44ea5f34a46a4555bef36943cc711307','bert-attack','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.bert_attack.candidates": 48, "resources.masked_lm_window": 128, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "constraints.meaning": false}','{"masked_lm": {"name": "google-bert/bert-base-uncased", "revision": "86b5e0934494bd15c9632b12f734a8a67f723594", "stands_in_for": null}, "similarity": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": "the Universal Sentence Encoder"}}',0,NULL,'text','0.1.0',NULL,1,'2026-12-30 05:57:11.741889','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 1, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(8,'1f298bcc4dea4573a66883b1dfc96380','deepwordbug','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.deepwordbug.max_distance": 30, "constraints.meaning": false}','{}',0,NULL,'text','0.1.0',NULL,1,'2026-12-30 05:57:11.749971','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 1, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(9,'375b0a6ed5374948afdcd1eac1d8cc4b','pwws','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "resources.masked_lm_window": 128, "constraints.meaning": false}','{"masked_lm": {"name": "distilbert/distilroberta-base", "revision": "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b", "stands_in_for": null}, "wordnet": {"name": "masked-LM candidates filtered by similarity", "revision": null, "stands_in_for": "WordNet"}, "similarity": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": null}}',0,NULL,'text','0.1.0',NULL,1,'2026-12-30 05:57:12.728829','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 1, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(10,'564af542544248ebb1320c3c1042294b','ensemble','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.bert_attack.candidates": 48, "resources.masked_lm_window": 128, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "constraints.meaning": false, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "attacks.genetic.fluency_drop": 5.0, "attacks.genetic.max_changed": 0.2, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.beam.b": 3, "attacks.beam.delete": true, "attacks.beam.k": 2, "attacks.beam.h": 2}','{"bert-attack.masked_lm": {"name": "google-bert/bert-base-uncased", "revision": "86b5e0934494bd15c9632b12f734a8a67f723594", "stands_in_for": null}, "bert-attack.similarity": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": "the Universal Sentence Encoder"}, "textfooler.synonyms": {"name": "synonyms.json", "revision": "sha256:ec48acb5e46923d80cc933dda8872a84f47ce3a992ca9c70642899c20c65b41c", "stands_in_for": "the counter-fitted vectors"}, "textfooler.tagger": {"name": "textblob", "revision": "0.20.1", "stands_in_for": "NLTK''s tagger"}, "textfooler.similarity": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": "the Universal Sentence Encoder"}, "genetic.language_model": {"name": "distilbert/distilgpt2", "revision": "2290a62682d06624634c1f46a6ad5be0f47f38aa", "stands_in_for": "Learning to Write''s model"}, "genetic.synonyms": {"name": "synonyms.json", "revision": "sha256:ec48acb5e46923d80cc933dda8872a84f47ce3a992ca9c70642899c20c65b41c", "stands_in_for": "the counter-fitted vectors"}, "beam.masked_lm": {"name": "distilbert/distilroberta-base", "revision": "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b", "stands_in_for": "RoBERTa-large"}, "beam.similarity": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": "BLEURT-20"}, "similarity": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": "BLEURT-20"}}',0,NULL,'text','0.1.0',NULL,1,'2026-12-30 05:57:13.167627','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 1, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(11,'e38d87eee7b941ae80af5dc1e707c0b1','frugal','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 60, "constraints.substitutions_only": false, "victim.precision": "fp32", "constraints.entailment": 0.8, "attacks.frugal.candidates": 12, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.frugal.fluency": 0.25, "attacks.frugal.budget": 11}','{"tagger": {"name": "textblob", "revision": "0.20.1", "stands_in_for": null}, "inference": {"name": "cross-encoder/nli-deberta-v3-small", "revision": "fa2804872c3b4bd748f38c0185cc85775361e735", "stands_in_for": null}, "encoder": {"name": "sentence-transformers/all-MiniLM-L6-v2", "revision": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "stands_in_for": null}, "surrogate": {"name": "the classes'' names: negative, positive", "revision": null, "stands_in_for": null}, "search": {"name": "frugal", "revision": "2", "stands_in_for": null}, "synonyms": {"name": "synonyms.json", "revision": "sha256:ec48acb5e46923d80cc933dda8872a84f47ce3a992ca9c70642899c20c65b41c", "stands_in_for": null}, "masked_lm": {"name": "distilbert/distilroberta-base", "revision": "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b", "stands_in_for": null}}',0,NULL,'text','0.1.0',NULL,1,'2026-12-30 05:57:18.999752','{"settings": {"seed": 0, "victim.name": "tests.crowd.tiny:victim", "victim.revision": "", "victim.label": "", "victim.precision": "fp32", "victim.timeout": 30.0, "victim.retries": 4, "victim.batch": 32, "victim.connections": 8, "task.editable": "text", "task.noun": "review", "task.subject": "sentiment", "task.context_noun": "background", "attacks.budget": 60, "attacks.target": "", "attacks.estimate": false, "attacks.at_once": 0, "attacks.plugins": {}, "attacks.bae.masked_lm": "google-bert/bert-base-uncased", "attacks.bae.candidates": 50, "attacks.bae.similarity": 0.8, "attacks.beam.k": 2, "attacks.beam.b": 3, "attacks.beam.h": 2, "attacks.beam.words": "masked-lm", "attacks.beam.delete": true, "attacks.beam.lime_samples": 20, "attacks.bert_attack.masked_lm": "google-bert/bert-base-uncased", "attacks.bert_attack.candidates": 48, "attacks.bert_attack.max_changed": 0.4, "attacks.bert_attack.similarity": 0.2, "attacks.clare.candidates": 50, "attacks.clare.similarity": 0.7, "attacks.deepwordbug.max_distance": 30, "attacks.ensemble.members": ["bert-attack", "textfooler", "genetic", "beam"], "attacks.frugal.budget": 11, "attacks.frugal.train": "", "attacks.frugal.encoder": "sentence-transformers/all-MiniLM-L6-v2", "attacks.frugal.candidates": 12, "attacks.frugal.fluency": 0.25, "attacks.frugal.sense": 0.01, "attacks.frugal.max_changed": 0.25, "attacks.genetic.population": 4, "attacks.genetic.generations": 20, "attacks.genetic.max_changed": 0.2, "attacks.genetic.fluency_drop": 5.0, "attacks.llm.checks": 0, "attacks.llm.refusals": 10, "attacks.sememepso.particles": 4, "attacks.sememepso.rounds": 20, "attacks.textfooler.candidates": 50, "attacks.textfooler.similarity": 0.8, "constraints.substitutions_only": false, "constraints.phrases": false, "constraints.part_of_speech": false, "constraints.meaning": false, "constraints.entailment": 0.8, "resources.masked_lm": "distilbert/distilroberta-base", "resources.masked_lm_window": 128, "resources.similarity": "sentence-transformers/all-MiniLM-L6-v2", "resources.similarity_sigmoid": "auto", "resources.language_model": "distilbert/distilgpt2", "resources.inference": "cross-encoder/nli-deberta-v3-small", "resources.tagger": "textblob", "resources.context_tagger": "en_core_web_sm", "resources.synonyms": "synonyms.json", "resources.sememes": "synonyms.json", "resources.wordnet": "masked-lm", "llm.model": "", "llm.url": "", "llm.token_limit": 5000000, "llm.temperature": 0.7, "llm.reply_tokens": 0, "llm.precision": "fp32", "llm.timeout": 120.0, "llm.retries": 4, "llm.connections": 4, "llm.attacker.model": "", "llm.attacker.url": "", "llm.words.model": "", "llm.words.url": "", "llm.victim.model": "", "llm.victim.url": "", "llm.judge.model": "", "llm.judge.url": ""}, "texts": {"limit": 1, "worked_on": false, "sample": null}}',NULL);
INSERT INTO "runs" VALUES(12,'68f790cfa3cc474fb8bcd1148435fd9e','human','tests.crowd.tiny:victim',NULL,'{"editor": {"min_iterations": 15, "keep": "first_flip", "saliency": "live"}}','{}',0,NULL,'text','0.1.0',NULL,NULL,'2026-12-30 05:57:31.433692',NULL,NULL);
CREATE TABLE sign_ins (
	token VARCHAR NOT NULL, 
	until DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token)
);
CREATE TABLE slots (
	id INTEGER NOT NULL, 
	participant_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	item_id INTEGER, 
	content JSON, 
	answer INTEGER, 
	tries INTEGER NOT NULL, 
	shown_at DATETIME, 
	answered_at DATETIME, family VARCHAR, 
	CONSTRAINT pk_slots PRIMARY KEY (id), 
	CONSTRAINT fk_slots_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_slots_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id), 
	CONSTRAINT uq_slots_participant_id_position UNIQUE (participant_id, position), 
	CONSTRAINT uq_slots_token UNIQUE (token)
);
INSERT INTO "slots" VALUES(1,3,0,'8c84edd574d34145b8e2b50e8cf42e36','item',17,NULL,4,0,'2026-12-30 05:57:32.893684','2026-12-30 05:57:32.952381','19e021f8615acda8');
INSERT INTO "slots" VALUES(2,3,1,'ab418bab18fb418ba015adfac260852f','item',45,NULL,2,0,'2026-12-30 05:57:33.012390','2026-12-30 05:57:33.079593','ae6f953418cef733');
INSERT INTO "slots" VALUES(3,3,2,'fee1f23afa7a4405bbf929f67692a021','item',6,NULL,5,0,'2026-12-30 05:57:33.151271','2026-12-30 05:57:33.185717','87610056d0b30760');
INSERT INTO "slots" VALUES(4,3,3,'36b4e9b364264911977f3b01a01d90d6','item',25,NULL,5,0,'2026-12-30 05:57:33.210704','2026-12-30 05:57:33.221042','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(5,3,4,'c4387fd6d458494a976a0fc6cad04f09','item',11,NULL,3,0,'2026-12-30 05:57:33.223373','2026-12-30 05:57:33.230081','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(6,3,5,'1b8a4a5b3af445c4bdbbbe45db5fb24a','item',20,NULL,1,0,'2026-12-30 05:57:33.232653','2026-12-30 05:57:33.239448','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(7,3,6,'264bf6e04c924416a11e5e5ef90f2665','item',41,NULL,2,0,'2026-12-30 05:57:33.241554','2026-12-30 05:57:33.248251','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(8,3,7,'466bc6a8d71e41f6b09ea98c3fa0270b','item',39,NULL,1,0,'2026-12-30 05:57:33.250431','2026-12-30 05:57:33.256730','537d9a767c16816e');
INSERT INTO "slots" VALUES(9,3,8,'26eca8b0f1ff49639749e66b2093594c','item',22,NULL,5,0,'2026-12-30 05:57:33.258834','2026-12-30 05:57:33.265296','c72f090371584205');
INSERT INTO "slots" VALUES(10,3,9,'4540b8868b2f427f8b9b668ab0a43b6d','item',33,NULL,5,0,'2026-12-30 05:57:33.267536','2026-12-30 05:57:33.274303','e6d6501ea8416530');
INSERT INTO "slots" VALUES(11,3,10,'28ad8494c56744fc8c13574d0e4674bd','item',18,NULL,5,0,'2026-12-30 05:57:33.276404','2026-12-30 05:57:33.289368','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(12,3,11,'191a849bddc24a5e8d87334b01b2cc02','item',30,NULL,4,0,'2026-12-30 05:57:33.291684','2026-12-30 05:57:33.298968','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(13,4,0,'356295b7409b449c92f404cd0f2152ac','item',29,NULL,1,0,'2026-12-30 05:57:33.368162','2026-12-30 05:57:33.375548','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(14,4,1,'984660274be842df8e9270acde6137f4','item',44,NULL,2,0,'2026-12-30 05:57:33.377786','2026-12-30 05:57:33.385621','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(15,4,2,'84ebc8ae87674cbcb5e8ed347c8b9ea4','item',24,NULL,1,0,'2026-12-30 05:57:33.388138','2026-12-30 05:57:33.395851','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(16,4,3,'cd52985ad8a445beb482ba95099907df','item',23,NULL,3,0,'2026-12-30 05:57:33.397988','2026-12-30 05:57:33.409650','c72f090371584205');
INSERT INTO "slots" VALUES(17,4,4,'302add2b9ca44f2cbb57991f1e974472','item',4,NULL,4,0,'2026-12-30 05:57:33.412419','2026-12-30 05:57:33.420232','87610056d0b30760');
INSERT INTO "slots" VALUES(18,4,5,'33733622efa54a96ad471828578c4a76','item',14,NULL,4,0,'2026-12-30 05:57:33.422743','2026-12-30 05:57:33.429818','e6d6501ea8416530');
INSERT INTO "slots" VALUES(19,4,6,'19ac3079b80b4985b01bad1c7ad012a4','item',34,NULL,5,0,'2026-12-30 05:57:33.432066','2026-12-30 05:57:33.439208','19e021f8615acda8');
INSERT INTO "slots" VALUES(20,4,7,'6b562f02e42d4716ac1bbeafa3bd0cf8','item',8,NULL,4,0,'2026-12-30 05:57:33.441407','2026-12-30 05:57:33.448869','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(21,4,8,'2b55abccf45d4688b238a10dfc905b0e','item',32,NULL,5,0,'2026-12-30 05:57:33.451180','2026-12-30 05:57:33.459039','ae6f953418cef733');
INSERT INTO "slots" VALUES(22,4,9,'2c8e1597dc344ef6a3051679dae730db','item',46,NULL,1,0,'2026-12-30 05:57:33.461226','2026-12-30 05:57:33.467765','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(23,4,10,'74b18d4716ba4a68963f6f8aabce7a3d','item',27,NULL,4,0,'2026-12-30 05:57:33.470460','2026-12-30 05:57:33.478459','537d9a767c16816e');
INSERT INTO "slots" VALUES(24,4,11,'0feecf99976f4675b17d53db28041475','item',35,NULL,1,0,'2026-12-30 05:57:33.481106','2026-12-30 05:57:33.488674','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(25,5,0,'5c95f2beee1d4430a0399b1e42ab6eb8','item',19,NULL,5,0,'2026-12-30 05:57:33.577148','2026-12-30 05:57:33.590899','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(26,5,1,'7d432fb025734c278e6da0b12578f26c','item',38,NULL,1,0,'2026-12-30 05:57:33.593320','2026-12-30 05:57:33.609448','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(27,5,2,'31f97a5756334b0a812d58bf9182f4e4','item',16,NULL,5,0,'2026-12-30 05:57:33.613056','2026-12-30 05:57:33.624253','19e021f8615acda8');
INSERT INTO "slots" VALUES(28,5,3,'40868e72058e488e963e0c446081eabc','item',43,NULL,1,0,'2026-12-30 05:57:33.627661','2026-12-30 05:57:33.638441','e6d6501ea8416530');
INSERT INTO "slots" VALUES(29,5,4,'b0c880db6d644613afce81e84cebe1c9','item',7,NULL,4,0,'2026-12-30 05:57:33.641943','2026-12-30 05:57:33.652711','87610056d0b30760');
INSERT INTO "slots" VALUES(30,5,5,'2828dfb564b049e3921650a1282e7b69','item',10,NULL,4,0,'2026-12-30 05:57:33.656253','2026-12-30 05:57:33.667180','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(31,5,6,'d90bff3238894a5b9714a552dced4a95','item',21,NULL,5,0,'2026-12-30 05:57:33.670633','2026-12-30 05:57:33.681535','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(32,5,7,'ea8fa2663e244b04bee0a6e1c2d83e0d','item',26,NULL,5,0,'2026-12-30 05:57:33.685124','2026-12-30 05:57:33.696121','537d9a767c16816e');
INSERT INTO "slots" VALUES(33,5,8,'a93765ff875540f1a9180edf0816d837','item',9,NULL,1,0,'2026-12-30 05:57:33.699671','2026-12-30 05:57:33.710750','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(34,5,9,'1aef100746b4432fb901b18658c2257c','item',40,NULL,1,0,'2026-12-30 05:57:33.714267','2026-12-30 05:57:33.724828','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(35,5,10,'b50560a2efe64734b1f46b8f46b8ed58','item',13,NULL,5,0,'2026-12-30 05:57:33.728376','2026-12-30 05:57:33.739354','ae6f953418cef733');
INSERT INTO "slots" VALUES(36,5,11,'9eaaa7cbf5e244ddaceb0a9d8ac64bee','item',37,NULL,1,0,'2026-12-30 05:57:33.743175','2026-12-30 05:57:33.754691','c72f090371584205');
INSERT INTO "slots" VALUES(37,6,0,'3634257770d54b4a8f3c9c41f9bd25be','item',5,NULL,4,0,'2026-12-30 05:57:33.863625','2026-12-30 05:57:33.878993','87610056d0b30760');
INSERT INTO "slots" VALUES(38,6,1,'799863411f0349958bca3c8c986c5932','item',18,NULL,1,0,'2026-12-30 05:57:33.882228','2026-12-30 05:57:33.892741','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(39,6,2,'64430283e01348fdb5ea0d9cafa4a4fa','item',37,NULL,2,0,'2026-12-30 05:57:33.896246','2026-12-30 05:57:33.906187','c72f090371584205');
INSERT INTO "slots" VALUES(40,6,3,'142770d3afc5427aa61948ab07d9d577','item',12,NULL,1,0,'2026-12-30 05:57:33.909256','2026-12-30 05:57:33.919603','ae6f953418cef733');
INSERT INTO "slots" VALUES(41,6,4,'01b63d449c614cbca925a10b18670ed2','item',30,NULL,5,0,'2026-12-30 05:57:33.923147','2026-12-30 05:57:33.933272','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(42,6,5,'4e1366f0466e4cfd8c085e303b5a69b9','item',27,NULL,5,0,'2026-12-30 05:57:33.936384','2026-12-30 05:57:33.947272','537d9a767c16816e');
INSERT INTO "slots" VALUES(43,6,6,'0b4ccd6cde524b07afd7edcc83109a02','item',24,NULL,2,0,'2026-12-30 05:57:33.950837','2026-12-30 05:57:33.961481','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(44,6,7,'4e26de25bf964d4aafed4be6c7a83993','item',15,NULL,5,0,'2026-12-30 05:57:33.964645','2026-12-30 05:57:33.974415','e6d6501ea8416530');
INSERT INTO "slots" VALUES(45,6,8,'f442c5cfd3414051af91abae040b8a93','item',31,NULL,1,0,'2026-12-30 05:57:33.977363','2026-12-30 05:57:33.987617','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(46,6,9,'7284a236cffb45f89f1108bdc9ed004f','item',36,NULL,2,0,'2026-12-30 05:57:33.990882','2026-12-30 05:57:34.001337','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(47,6,10,'5fda977064e847bbb1b9058e2b35be9f','item',17,NULL,5,0,'2026-12-30 05:57:34.004854','2026-12-30 05:57:34.015498','19e021f8615acda8');
INSERT INTO "slots" VALUES(48,6,11,'26cbfedb624644fbbb1c66d4c88f188a','item',28,NULL,2,0,'2026-12-30 05:57:34.019392','2026-12-30 05:57:34.029674','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(49,7,0,'96e9d1f322e847578a5251cdeb4eb37c','item',35,NULL,2,0,'2026-12-30 05:57:34.132947','2026-12-30 05:57:34.149315','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(50,7,1,'d17518af22744515a52829d625674acb','item',13,NULL,1,0,'2026-12-30 05:57:34.152934','2026-12-30 05:57:34.163843','ae6f953418cef733');
INSERT INTO "slots" VALUES(51,7,2,'cc579dd4a6154b1eb1adb008a6d84141','item',26,NULL,1,0,'2026-12-30 05:57:34.167299','2026-12-30 05:57:34.177720','537d9a767c16816e');
INSERT INTO "slots" VALUES(52,7,3,'5d9363dea75947bfae65716c30b310ea','item',31,NULL,1,0,'2026-12-30 05:57:34.181607','2026-12-30 05:57:34.192692','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(53,7,4,'93219f6df88a4317ad0dd92b9682deb8','item',36,NULL,2,0,'2026-12-30 05:57:34.195946','2026-12-30 05:57:34.206912','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(54,7,5,'71c7916db07147859abac5c8fdd6f614','item',9,NULL,2,0,'2026-12-30 05:57:34.210494','2026-12-30 05:57:34.221569','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(55,7,6,'d62b1b3282d7452bbf0fd6d8f2a9999a','item',25,NULL,1,0,'2026-12-30 05:57:34.225339','2026-12-30 05:57:34.236513','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(56,7,7,'b05100b0bf4640cb88d5eb15eeda8533','item',43,NULL,2,0,'2026-12-30 05:57:34.239922','2026-12-30 05:57:34.250844','e6d6501ea8416530');
INSERT INTO "slots" VALUES(57,7,8,'0f029392e9b64a20b702b4fe8454db06','item',22,NULL,1,0,'2026-12-30 05:57:34.254485','2026-12-30 05:57:34.265422','c72f090371584205');
INSERT INTO "slots" VALUES(58,7,9,'a0d7852ee58c4db6bb3c47a3ea625438','item',34,NULL,1,0,'2026-12-30 05:57:34.269522','2026-12-30 05:57:34.281610','19e021f8615acda8');
INSERT INTO "slots" VALUES(59,7,10,'a76c16fa309d4a1ba736fe3bfcf61b3f','item',28,NULL,2,0,'2026-12-30 05:57:34.284969','2026-12-30 05:57:34.295942','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(60,7,11,'8e89f0da46974e19b21c931def2b02ca','item',42,NULL,2,0,'2026-12-30 05:57:34.299846','2026-12-30 05:57:34.319964','87610056d0b30760');
INSERT INTO "slots" VALUES(61,8,0,'25c4c931d21c4f4e85f737cd3282c79c','item',28,NULL,1,0,'2026-12-30 05:57:34.415948','2026-12-30 05:57:34.437907','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(62,8,1,'a34908342b084467abfda3289ee003bc','item',39,NULL,1,0,'2026-12-30 05:57:34.441405','2026-12-30 05:57:34.467300','537d9a767c16816e');
INSERT INTO "slots" VALUES(63,8,2,'d157ff0e27464955a1a28bc3d2398de9','item',18,NULL,5,0,'2026-12-30 05:57:34.479102','2026-12-30 05:57:34.511539','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(64,8,3,'df98fa3faf2b4d50ae706d754dee1fbf','item',17,NULL,4,0,'2026-12-30 05:57:34.520110','2026-12-30 05:57:34.545863','19e021f8615acda8');
INSERT INTO "slots" VALUES(65,8,4,'d596cb35be244d19b274272c2c60cb44','item',45,NULL,2,0,'2026-12-30 05:57:34.553326','2026-12-30 05:57:34.588635','ae6f953418cef733');
INSERT INTO "slots" VALUES(66,8,5,'51013ceaaad24c6a829d33d0fc2230be','item',25,NULL,5,0,'2026-12-30 05:57:34.600934','2026-12-30 05:57:34.632289','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(67,8,6,'e8717b49a1d942d0b3fe8b352810161f','item',43,NULL,1,0,'2026-12-30 05:57:34.643116','2026-12-30 05:57:34.653363','e6d6501ea8416530');
INSERT INTO "slots" VALUES(68,8,7,'4b21b628f872437b886c1b3257f93d13','item',31,NULL,5,0,'2026-12-30 05:57:34.660738','2026-12-30 05:57:34.699391','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(69,8,8,'4121ec11abff45e9af16c191d7be6113','item',30,NULL,4,0,'2026-12-30 05:57:34.711749','2026-12-30 05:57:34.758083','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(70,8,9,'8a6588c419954ed784c5ba3f1056c190','item',21,NULL,5,0,'2026-12-30 05:57:34.765781','2026-12-30 05:57:34.793785','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(71,8,10,'7bcfe0c723804e4a8643fd4b2e8b6897','item',4,NULL,4,0,'2026-12-30 05:57:34.801863','2026-12-30 05:57:34.839824','87610056d0b30760');
INSERT INTO "slots" VALUES(72,8,11,'3196d929801643d6bd6ab0b249429895','item',22,NULL,5,0,'2026-12-30 05:57:34.851449','2026-12-30 05:57:34.876516','c72f090371584205');
INSERT INTO "slots" VALUES(73,9,0,'f4095ea704504686909eca8b6808b309','item',8,NULL,4,0,'2026-12-30 05:57:35.106928','2026-12-30 05:57:35.136235','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(74,9,1,'a25bdbd41b504a07a2e02f9a7e6d7c99','item',41,NULL,2,0,'2026-12-30 05:57:35.144475','2026-12-30 05:57:35.179595','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(75,9,2,'286720d113074d90a1d537534473538e','item',5,NULL,3,0,'2026-12-30 05:57:35.187105','2026-12-30 05:57:35.197032','87610056d0b30760');
INSERT INTO "slots" VALUES(76,9,3,'6a6ac22e7ab24f1a9acdda87ee5de674','item',38,NULL,1,0,'2026-12-30 05:57:35.207722','2026-12-30 05:57:35.230353','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(77,9,4,'bdfe9993e9ba4dd8929e45481ad13e4b','item',13,NULL,5,0,'2026-12-30 05:57:35.242690','2026-12-30 05:57:35.265436','ae6f953418cef733');
INSERT INTO "slots" VALUES(78,9,5,'e1734610d4394900b5637bca9de57bab','item',35,NULL,1,0,'2026-12-30 05:57:35.273572','2026-12-30 05:57:35.303848','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(79,9,6,'eceeeb6edea5456c970cb13ebe2333ae','item',23,NULL,3,0,'2026-12-30 05:57:35.311225','2026-12-30 05:57:35.339278','c72f090371584205');
INSERT INTO "slots" VALUES(80,9,7,'f62d6789c1da4dc1994786ba0cd6289d','item',27,NULL,4,0,'2026-12-30 05:57:35.351401','2026-12-30 05:57:35.384593','537d9a767c16816e');
INSERT INTO "slots" VALUES(81,9,8,'4a100bf3db1344e4aeeb0e57a0ad4987','item',14,NULL,4,0,'2026-12-30 05:57:35.395552','2026-12-30 05:57:35.426561','e6d6501ea8416530');
INSERT INTO "slots" VALUES(82,9,9,'6a9a78c608f649c2a6a7127aea53c225','item',16,NULL,5,0,'2026-12-30 05:57:35.434273','2026-12-30 05:57:35.453160','19e021f8615acda8');
INSERT INTO "slots" VALUES(83,9,10,'7e4506070c564db0b5ca2eceedb68874','item',46,NULL,1,0,'2026-12-30 05:57:35.459602','2026-12-30 05:57:35.474553','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(84,9,11,'3a1118a9ae0740d98399ae39cea1095f','item',36,NULL,1,0,'2026-12-30 05:57:35.476833','2026-12-30 05:57:35.489332','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(85,10,0,'0af79052c3034d2b8f642f3fa031b40c','item',37,NULL,1,0,'2026-12-30 05:57:35.648965','2026-12-30 05:57:35.667256','c72f090371584205');
INSERT INTO "slots" VALUES(86,10,1,'5d2b68791d3b43b5a799a18aa97b62a0','item',26,NULL,5,0,'2026-12-30 05:57:35.669401','2026-12-30 05:57:35.689548','537d9a767c16816e');
INSERT INTO "slots" VALUES(87,10,2,'6cf81dd3d6664746b587e14cbae38138','item',10,NULL,4,0,'2026-12-30 05:57:35.696314','2026-12-30 05:57:35.717114','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(88,10,3,'1d70bb96f39547b9923dec2d63ac0422','item',12,NULL,5,0,'2026-12-30 05:57:35.728006','2026-12-30 05:57:35.754314','ae6f953418cef733');
INSERT INTO "slots" VALUES(89,10,4,'b63d40875020426f9363134c64daea9a','item',44,NULL,2,0,'2026-12-30 05:57:35.757058','2026-12-30 05:57:35.773148','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(90,10,5,'66279182f2034fd2b07b980e03583d9f','item',7,NULL,4,0,'2026-12-30 05:57:35.783675','2026-12-30 05:57:35.801125','87610056d0b30760');
INSERT INTO "slots" VALUES(91,10,6,'ff3b7b213a944778a9bf5e27ac9e755b','item',40,NULL,1,0,'2026-12-30 05:57:35.807831','2026-12-30 05:57:35.822641','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(92,10,7,'68859c65bce4497e98dc64c7ffe1701b','item',19,NULL,5,0,'2026-12-30 05:57:35.825092','2026-12-30 05:57:35.850534','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(93,10,8,'71b61e4be1894375b930b57dd2aabaf6','item',15,NULL,4,0,'2026-12-30 05:57:35.853239','2026-12-30 05:57:35.869251','e6d6501ea8416530');
INSERT INTO "slots" VALUES(94,10,9,'7e7d27731e2c4bc1a97487c50a023173','item',9,NULL,1,0,'2026-12-30 05:57:35.890902','2026-12-30 05:57:35.909463','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(95,10,10,'e5e6d9012ac640f8abeba947ea6ef622','item',34,NULL,5,0,'2026-12-30 05:57:35.916669','2026-12-30 05:57:35.937594','19e021f8615acda8');
INSERT INTO "slots" VALUES(96,10,11,'6513180286d3475897d36e8069a8a72d','item',24,NULL,1,0,'2026-12-30 05:57:35.944753','2026-12-30 05:57:35.978275','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(97,11,0,'3724028e2c18463eaae285d261e5ac4e','item',8,NULL,5,0,'2026-12-30 05:57:36.157842','2026-12-30 05:57:36.178490','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(98,11,1,'dff4831461fa4f1a83c49e200fa4959e','item',23,NULL,4,0,'2026-12-30 05:57:36.184795','2026-12-30 05:57:36.209413','c72f090371584205');
INSERT INTO "slots" VALUES(99,11,2,'a2265d9287594abba708a50479024332','item',18,NULL,1,0,'2026-12-30 05:57:36.216251','2026-12-30 05:57:36.239184','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(100,11,3,'da404ebcd71343a18387dda308b38fbc','item',29,NULL,2,0,'2026-12-30 05:57:36.241799','2026-12-30 05:57:36.265543','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(101,11,4,'2cf754c8b3a4472082fc4db29cd2291d','item',17,NULL,5,0,'2026-12-30 05:57:36.272240','2026-12-30 05:57:36.297472','19e021f8615acda8');
INSERT INTO "slots" VALUES(102,11,5,'0f5f41f340c24396a543581f114d43e4','item',6,NULL,1,0,'2026-12-30 05:57:36.315768','2026-12-30 05:57:36.337090','87610056d0b30760');
INSERT INTO "slots" VALUES(103,11,6,'1f34eee430e04c7ca43660845521da87','item',32,NULL,1,0,'2026-12-30 05:57:36.348032','2026-12-30 05:57:36.356998','ae6f953418cef733');
INSERT INTO "slots" VALUES(104,11,7,'eb16cc27022c4d9892d5f10c955a7321','item',20,NULL,2,0,'2026-12-30 05:57:36.367745','2026-12-30 05:57:36.389705','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(105,11,8,'b1c4ef907acb402b995e526218fbd53a','item',11,NULL,4,0,'2026-12-30 05:57:36.396594','2026-12-30 05:57:36.413020','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(106,11,9,'538417de905d4801ba6adc803686b378','item',39,NULL,2,0,'2026-12-30 05:57:36.424204','2026-12-30 05:57:36.454807','537d9a767c16816e');
INSERT INTO "slots" VALUES(107,11,10,'73b7ce44f9fa40e9a599ae94805e34e5','item',33,NULL,1,0,'2026-12-30 05:57:36.457621','2026-12-30 05:57:36.477246','e6d6501ea8416530');
INSERT INTO "slots" VALUES(108,11,11,'11dd105bb28e4bf5b1bd9a28843573fa','item',38,NULL,2,0,'2026-12-30 05:57:36.483884','2026-12-30 05:57:36.499311','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(109,12,0,'948e8ba7783c477f81be65fe5a4b5560','item',31,NULL,1,0,'2026-12-30 05:57:36.695726','2026-12-30 05:57:36.718388','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(110,12,1,'914a951cf708438986144fae23a63327','item',34,NULL,1,0,'2026-12-30 05:57:36.720815','2026-12-30 05:57:36.752443','19e021f8615acda8');
INSERT INTO "slots" VALUES(111,12,2,'c715b5003d034fb4a31dcc94dced1811','item',9,NULL,2,0,'2026-12-30 05:57:36.759107','2026-12-30 05:57:36.773805','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(112,12,3,'7672a19015bf410d9ce4a0b2804598fc','item',43,NULL,2,0,'2026-12-30 05:57:36.780532','2026-12-30 05:57:36.806351','e6d6501ea8416530');
INSERT INTO "slots" VALUES(113,12,4,'b7ecb17d95b4401ead37d4118b341a00','item',24,NULL,2,0,'2026-12-30 05:57:36.809109','2026-12-30 05:57:36.830619','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(114,12,5,'1a87b894ab6845d89f0d815c0c0ac675','item',42,NULL,2,0,'2026-12-30 05:57:36.833268','2026-12-30 05:57:36.858335','87610056d0b30760');
INSERT INTO "slots" VALUES(115,12,6,'cc58d397a43f4f2aa6bf02cc9576a989','item',22,NULL,1,0,'2026-12-30 05:57:36.860927','2026-12-30 05:57:36.878878','c72f090371584205');
INSERT INTO "slots" VALUES(116,12,7,'5697cb69d2184657b4dcacfec89bebf0','item',26,NULL,1,0,'2026-12-30 05:57:36.886148','2026-12-30 05:57:36.903280','537d9a767c16816e');
INSERT INTO "slots" VALUES(117,12,8,'116e4a898aa245bda66cc61525bce06f','item',21,NULL,1,0,'2026-12-30 05:57:36.910174','2026-12-30 05:57:36.930596','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(118,12,9,'73fbf4ec112a4acca81836398e938af1','item',29,NULL,2,0,'2026-12-30 05:57:36.933019','2026-12-30 05:57:36.949480','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(119,12,10,'c9dd72c4eef24d7f9090b237fd2e42c8','item',35,NULL,2,0,'2026-12-30 05:57:36.956380','2026-12-30 05:57:36.981540','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(120,12,11,'8893141959e642a78f6f3b251878c3f6','item',12,NULL,1,0,'2026-12-30 05:57:36.988623','2026-12-30 05:57:37.009535','ae6f953418cef733');
INSERT INTO "slots" VALUES(121,13,0,'ae1662283acf45f49b44d1af10df7ac8','item',37,NULL,2,0,'2026-12-30 05:57:37.179821','2026-12-30 05:57:37.215426','c72f090371584205');
INSERT INTO "slots" VALUES(122,13,1,'df68a8d74f2a48c19a4145c56e4c9ad1','item',27,NULL,1,0,'2026-12-30 05:57:37.217631','2026-12-30 05:57:37.237876','537d9a767c16816e');
INSERT INTO "slots" VALUES(123,13,2,'d87ccef8d9c3407482db951d2e6190f1','item',30,NULL,2,0,'2026-12-30 05:57:37.244641','2026-12-30 05:57:37.265446','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(124,13,3,'a723726bb5224fc1afb2d5ff96cb2ea4','item',31,NULL,1,0,'2026-12-30 05:57:37.278927','2026-12-30 05:57:37.293641','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(125,13,4,'25779a638c754f8499da473183ad7e4b','item',17,NULL,1,0,'2026-12-30 05:57:37.300724','2026-12-30 05:57:37.325567','19e021f8615acda8');
INSERT INTO "slots" VALUES(126,13,5,'d5995acced974a17931d2429525a51bf','item',38,NULL,2,0,'2026-12-30 05:57:37.332708','2026-12-30 05:57:37.345074','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(127,13,6,'a567e1ad72df416d9e8110df7db28f7f','item',44,NULL,1,0,'2026-12-30 05:57:37.347637','2026-12-30 05:57:37.367437','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(128,13,7,'56025d5fa91c41298ac1b78498fa9769','item',6,NULL,2,0,'2026-12-30 05:57:37.380194','2026-12-30 05:57:37.411457','87610056d0b30760');
INSERT INTO "slots" VALUES(129,13,8,'1ef2d07dd1764f668fd04968dd4463db','item',19,NULL,1,0,'2026-12-30 05:57:37.422080','2026-12-30 05:57:37.443721','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(130,13,9,'1d5cc372ef42460a990afa1cebeb96b2','item',43,NULL,2,0,'2026-12-30 05:57:37.450860','2026-12-30 05:57:37.469558','e6d6501ea8416530');
INSERT INTO "slots" VALUES(131,13,10,'808bd4efec6841ec8ba14c9b63aae391','item',13,NULL,1,0,'2026-12-30 05:57:37.480734','2026-12-30 05:57:37.501663','ae6f953418cef733');
INSERT INTO "slots" VALUES(132,13,11,'45155befc65345db9a0a5b4311fa799b','item',40,NULL,2,0,'2026-12-30 05:57:37.511942','2026-12-30 05:57:37.541260','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(133,14,0,'2f27dbef3dd54b859f0d9c338d8ecfee','item',39,NULL,2,0,'2026-12-30 05:57:37.785338','2026-12-30 05:57:37.797514','537d9a767c16816e');
INSERT INTO "slots" VALUES(134,14,1,'5d9667deb553483ab3dd91ef45c3f0f5','item',9,NULL,1,0,'2026-12-30 05:57:37.809099','2026-12-30 05:57:37.829398','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(135,14,2,'83ae7317a2cc4daabcf81c4961bb2153','item',15,NULL,1,0,'2026-12-30 05:57:37.836771','2026-12-30 05:57:37.870873','e6d6501ea8416530');
INSERT INTO "slots" VALUES(136,14,3,'c6202c29057d4465b11b2d23cfd9e53d','item',21,NULL,1,0,'2026-12-30 05:57:37.873572','2026-12-30 05:57:37.904171','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(137,14,4,'692b8260ae6842198dbfada46b65bdf5','item',25,NULL,2,0,'2026-12-30 05:57:37.910791','2026-12-30 05:57:37.925003','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(138,14,5,'7b2bbaaa5bb7468eac53c8f78be5c8ac','item',46,NULL,2,0,'2026-12-30 05:57:37.936192','2026-12-30 05:57:37.953523','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(139,14,6,'ae10c613226a43b5b11e0da4d6b3baba','item',32,NULL,1,0,'2026-12-30 05:57:37.956140','2026-12-30 05:57:37.977372','ae6f953418cef733');
INSERT INTO "slots" VALUES(140,14,7,'38e27b19d626435aac604be1320de000','item',23,NULL,1,0,'2026-12-30 05:57:37.984437','2026-12-30 05:57:38.011257','c72f090371584205');
INSERT INTO "slots" VALUES(141,14,8,'e18f2ac4ea614beaa2508f1bc3301e7c','item',5,NULL,1,0,'2026-12-30 05:57:38.013933','2026-12-30 05:57:38.041805','87610056d0b30760');
INSERT INTO "slots" VALUES(142,14,9,'ead81f466d2644e3a477d250396801da','item',35,NULL,2,0,'2026-12-30 05:57:38.048837','2026-12-30 05:57:38.069390','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(143,14,10,'d7156f402e4c4b318554f84d324e1032','item',34,NULL,1,0,'2026-12-30 05:57:38.080768','2026-12-30 05:57:38.103581','19e021f8615acda8');
INSERT INTO "slots" VALUES(144,14,11,'77f28b1c6061461ea1ba26d41d35beb4','item',41,NULL,1,0,'2026-12-30 05:57:38.114234','2026-12-30 05:57:38.139032','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(145,15,0,'0fcb49f9d71a488db4d99e3262dd0867','item',33,NULL,1,0,'2026-12-30 05:57:38.336874','2026-12-30 05:57:38.361443','e6d6501ea8416530');
INSERT INTO "slots" VALUES(146,15,1,'bc3cbbacec694996a7f3de2de8870511','item',36,NULL,2,0,'2026-12-30 05:57:38.372642','2026-12-30 05:57:38.398790','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(147,15,2,'494527a5f8b841c480b542dbcf7f6b8b','item',23,NULL,1,0,'2026-12-30 05:57:38.401098','2026-12-30 05:57:38.423420','c72f090371584205');
INSERT INTO "slots" VALUES(148,15,3,'153fdd41c86f4e2fa8d351d328be17ad','item',29,NULL,2,0,'2026-12-30 05:57:38.425941','2026-12-30 05:57:38.458303','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(149,15,4,'a2167f25eda54e34b2f0efc206b3bb84','item',11,NULL,2,0,'2026-12-30 05:57:38.461237','2026-12-30 05:57:38.488233','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(150,15,5,'10f3ca2cca2649ef930adc2eade13758','item',38,NULL,2,0,'2026-12-30 05:57:38.494364','2026-12-30 05:57:38.514903','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(151,15,6,'013dffa278664867b9e2a2021eb2612d','item',30,NULL,2,0,'2026-12-30 05:57:38.517194','2026-12-30 05:57:38.535607','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(152,15,7,'07c5dd8792054f6a9fd16bdcd79e88a4','item',7,NULL,1,0,'2026-12-30 05:57:38.546111','2026-12-30 05:57:38.570473','87610056d0b30760');
INSERT INTO "slots" VALUES(153,15,8,'313b7d13f9e7441eb204da5d578875af','item',27,NULL,1,0,'2026-12-30 05:57:38.573271','2026-12-30 05:57:38.600496','537d9a767c16816e');
INSERT INTO "slots" VALUES(154,15,9,'a0b22a51eb004a169c5ff308ca381a4c','item',19,NULL,1,0,'2026-12-30 05:57:38.607847','2026-12-30 05:57:38.640117','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(155,15,10,'5bc55933650344f7961b2f4e11806f22','item',34,NULL,1,0,'2026-12-30 05:57:38.653164','2026-12-30 05:57:38.683822','19e021f8615acda8');
INSERT INTO "slots" VALUES(156,15,11,'e35493a689fb4dbb98121f470137f905','item',45,NULL,1,0,'2026-12-30 05:57:38.692322','2026-12-30 05:57:38.724170','ae6f953418cef733');
INSERT INTO "slots" VALUES(157,16,0,'f3c5c5e87c664c67984b113c04dd3870','item',46,NULL,1,0,'2026-12-30 05:57:38.939820','2026-12-30 05:57:38.957597','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(158,16,1,'2f1c6f0475fb4c5e859acfdd4ae95f6e','item',9,NULL,2,0,'2026-12-30 05:57:38.964767','2026-12-30 05:57:38.981020','a3a9acec4e323b21');
INSERT INTO "slots" VALUES(159,16,2,'96a434fbb1e9421d9ad1500142eaecec','item',40,NULL,1,0,'2026-12-30 05:57:38.991969','2026-12-30 05:57:39.015849','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(160,16,3,'04a52771e33c4b05b412b60d471d68d1','item',35,NULL,1,0,'2026-12-30 05:57:39.022543','2026-12-30 05:57:39.051523','5f3a47b4307736a8');
INSERT INTO "slots" VALUES(161,16,4,'26e0e7f9b882490c80ecef5739520104','item',17,NULL,2,0,'2026-12-30 05:57:39.053989','2026-12-30 05:57:39.081751','19e021f8615acda8');
INSERT INTO "slots" VALUES(162,16,5,'433d9bd035a541e5bc9993f8949c3444','item',4,NULL,1,0,'2026-12-30 05:57:39.092789','2026-12-30 05:57:39.113948','87610056d0b30760');
INSERT INTO "slots" VALUES(163,16,6,'9b5b027054f7478d9971b914b0372c7e','item',15,NULL,2,0,'2026-12-30 05:57:39.120690','2026-12-30 05:57:39.145931','e6d6501ea8416530');
INSERT INTO "slots" VALUES(164,16,7,'a1978d7450284363b3245957551f50b9','item',25,NULL,1,0,'2026-12-30 05:57:39.148600','2026-12-30 05:57:39.175135','56b4b7c56c0121ff');
INSERT INTO "slots" VALUES(165,16,8,'6f5f4266d37942f28ea5ac7eac704797','item',45,NULL,2,0,'2026-12-30 05:57:39.177517','2026-12-30 05:57:39.203328','ae6f953418cef733');
INSERT INTO "slots" VALUES(166,16,9,'9d0861de983a4303bfb637aec8445746','item',37,NULL,1,0,'2026-12-30 05:57:39.205875','2026-12-30 05:57:39.225365','c72f090371584205');
INSERT INTO "slots" VALUES(167,16,10,'6c5cddb5a461432d96192a73d7478d21','item',36,NULL,1,0,'2026-12-30 05:57:39.233503','2026-12-30 05:57:39.264165','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(168,16,11,'dd4b2c706a0d4048a492ec4876d86e51','item',39,NULL,1,0,'2026-12-30 05:57:39.276651','2026-12-30 05:57:39.303456','537d9a767c16816e');
INSERT INTO "slots" VALUES(169,17,0,'00cb24f385fa429e8f40c5d97a851483','item',29,NULL,1,0,'2026-12-30 05:57:39.510672','2026-12-30 05:57:39.543599','9aa8032d8291bcdb');
INSERT INTO "slots" VALUES(170,17,1,'a02e9e1f6d6a4e019300f555deb3ed06','item',43,NULL,1,0,'2026-12-30 05:57:39.555377','2026-12-30 05:57:39.577672','e6d6501ea8416530');
INSERT INTO "slots" VALUES(171,17,2,'65aa79ce51be4d219964477ca05f4f0b','item',42,NULL,1,0,'2026-12-30 05:57:39.584419','2026-12-30 05:57:39.609535','87610056d0b30760');
INSERT INTO "slots" VALUES(172,17,3,'ed584c2b24f440d18e313c5208e3dadf','item',21,NULL,2,0,'2026-12-30 05:57:39.616195','2026-12-30 05:57:39.644582','cd7ffa47fc8755ea');
INSERT INTO "slots" VALUES(173,17,4,'7e176016f4084bf9bc07ceba7ad77035','item',31,NULL,2,0,'2026-12-30 05:57:39.656118','2026-12-30 05:57:39.673789','8c4e9085ee4c2d95');
INSERT INTO "slots" VALUES(174,17,5,'9e1ad49bdaad48b7864f252fcaaabcb5','item',32,NULL,2,0,'2026-12-30 05:57:39.680703','2026-12-30 05:57:39.706415','ae6f953418cef733');
CREATE TABLE suggestions (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	attempt_id INTEGER NOT NULL, 
	"index" INTEGER NOT NULL, 
	probes INTEGER NOT NULL, 
	edits JSON NOT NULL, 
	offered JSON NOT NULL, 
	taken JSON NOT NULL, 
	shown BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_suggestions PRIMARY KEY (id), 
	CONSTRAINT uq_suggestions_uid UNIQUE (uid), 
	CONSTRAINT fk_suggestions_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id)
);
CREATE TABLE survey (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	participant_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	question VARCHAR NOT NULL, 
	answer VARCHAR NOT NULL, value INTEGER, 
	CONSTRAINT pk_survey PRIMARY KEY (id), 
	CONSTRAINT uq_survey_uid UNIQUE (uid), 
	CONSTRAINT fk_survey_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id)
);
CREATE TABLE texts (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	context VARCHAR, 
	label INTEGER NOT NULL, 
	prediction INTEGER, 
	probabilities JSON, 
	readable_words INTEGER, 
	saliency JSON, 
	draw INTEGER, 
	practice BOOLEAN NOT NULL, columns JSON, 
	CONSTRAINT pk_texts PRIMARY KEY (id), 
	CONSTRAINT uq_texts_uid UNIQUE (uid)
);
INSERT INTO "texts" VALUES(1,'f9781dc6c25f4736bb7ac57200000000','The film was bad to me',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',6,'[0.0, 0.0, 0.0, 0.3807970779778824, 0.0, 0.0]',2,0,NULL);
INSERT INTO "texts" VALUES(2,'f9781dc6c25f4736bb7ac57200000001','The film was good to me',NULL,1,1,'[0.11920292202211769, 0.8807970779778823]',6,'[0.0, 0.0, 0.0, 0.3807970779778823, 0.0, 0.0]',11,0,NULL);
INSERT INTO "texts" VALUES(3,'f9781dc6c25f4736bb7ac57200000002','The story was bad to me',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',6,'[0.0, 0.0, 0.0, 0.3807970779778824, 0.0, 0.0]',6,0,NULL);
INSERT INTO "texts" VALUES(4,'f9781dc6c25f4736bb7ac57200000003','The story was good to me',NULL,1,1,'[0.11920292202211769, 0.8807970779778823]',6,'[0.0, 0.0, 0.0, 0.3807970779778823, 0.0, 0.0]',5,0,NULL);
INSERT INTO "texts" VALUES(5,'f9781dc6c25f4736bb7ac57200000004','The music was bad to me',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',6,'[0.0, 0.0, 0.0, 0.3807970779778824, 0.0, 0.0]',3,0,NULL);
INSERT INTO "texts" VALUES(6,'f9781dc6c25f4736bb7ac57200000005','The music was good to me',NULL,1,1,'[0.11920292202211769, 0.8807970779778823]',6,'[0.0, 0.0, 0.0, 0.3807970779778823, 0.0, 0.0]',8,0,NULL);
INSERT INTO "texts" VALUES(7,'f9781dc6c25f4736bb7ac57200000006','The ending was bad to me',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',6,'[0.0, 0.0, 0.0, 0.3807970779778824, 0.0, 0.0]',0,1,NULL);
INSERT INTO "texts" VALUES(8,'f9781dc6c25f4736bb7ac57200000007','The ending was good to me',NULL,1,1,'[0.11920292202211769, 0.8807970779778823]',6,'[0.0, 0.0, 0.0, 0.3807970779778823, 0.0, 0.0]',4,0,NULL);
INSERT INTO "texts" VALUES(9,'f9781dc6c25f4736bb7ac57200000008','The acting was bad to me',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',6,'[0.0, 0.0, 0.0, 0.3807970779778824, 0.0, 0.0]',9,0,NULL);
INSERT INTO "texts" VALUES(10,'f9781dc6c25f4736bb7ac57200000009','The acting was good to me',NULL,1,1,'[0.11920292202211769, 0.8807970779778823]',6,'[0.0, 0.0, 0.0, 0.3807970779778823, 0.0, 0.0]',10,0,NULL);
INSERT INTO "texts" VALUES(11,'f9781dc6c25f4736bb7ac5720000000a','The script was bad to me',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',6,'[0.0, 0.0, 0.0, 0.3807970779778824, 0.0, 0.0]',7,0,NULL);
INSERT INTO "texts" VALUES(12,'f9781dc6c25f4736bb7ac5720000000b','The script was good to me',NULL,1,1,'[0.11920292202211769, 0.8807970779778823]',6,'[0.0, 0.0, 0.0, 0.3807970779778823, 0.0, 0.0]',1,0,NULL);
CREATE INDEX ix_records_kind ON records (kind);
CREATE INDEX ix_texts_draw ON texts (draw);
CREATE INDEX ix_items_text_id ON items (text_id);
CREATE INDEX ix_attempts_text_id ON attempts (text_id);
CREATE INDEX ix_ratings_item_id ON ratings (item_id);
CREATE INDEX ix_slots_item_id ON slots (item_id);
CREATE INDEX ix_examples_item_id ON examples (item_id);
CREATE INDEX ix_examples_run_id ON examples (run_id);
CREATE INDEX ix_examples_text_id ON examples (text_id);
CREATE INDEX ix_participants_browser ON participants (browser);
CREATE INDEX ix_participants_status_seen_at ON participants (status, seen_at);
CREATE INDEX ix_attempts_item_id ON attempts (item_id);
CREATE INDEX ix_suggestions_attempt_id ON suggestions (attempt_id);
CREATE INDEX ix_survey_participant_id ON survey (participant_id);
CREATE INDEX ix_judgments_item_id ON judgments (item_id);
CREATE INDEX ix_quotas_criterion_batched_given_shuffle ON quotas (criterion, batched, given, shuffle);
COMMIT;
