BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE attempts (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	participant_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	task INTEGER NOT NULL, 
	text_id INTEGER, 
	label INTEGER NOT NULL, 
	status VARCHAR NOT NULL, 
	kept INTEGER, 
	item_id INTEGER, 
	started_at DATETIME, 
	finished_at DATETIME, 
	seconds DOUBLE, 
	CONSTRAINT pk_attempts PRIMARY KEY (id), 
	CONSTRAINT fk_attempts_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_attempts_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id), 
	CONSTRAINT fk_attempts_text_id FOREIGN KEY(text_id) REFERENCES texts (id), 
	CONSTRAINT uq_attempts_participant_id_position UNIQUE (participant_id, position), 
	CONSTRAINT uq_attempts_uid UNIQUE (uid)
);
INSERT INTO "attempts" VALUES(1,'7e898652daed4cc6a8820f3c67e644e3',1,0,1,NULL,1,'success',1,NULL,'2026-12-25 09:36:01.391814','2026-12-25 09:36:01.474215',0.082401);
INSERT INTO "attempts" VALUES(2,'f2b731e527194528b53a8fb232fb9f29',1,1,2,NULL,1,'success',1,7,'2026-12-25 09:36:01.502367','2026-12-25 09:36:01.560777',0.05841);
INSERT INTO "attempts" VALUES(3,'21b461f54e064a5c825601ba30e7faed',1,2,3,4,1,'success',1,NULL,'2026-12-25 09:36:01.605142','2026-12-25 09:36:02.185921',0.580779);
INSERT INTO "attempts" VALUES(4,'52ea0f39ab88462f994c2e5282f6c578',1,3,4,5,0,'success',1,NULL,'2026-12-25 09:36:02.243307','2026-12-25 09:36:02.297008',0.053701);
CREATE TABLE batches (
	id INTEGER NOT NULL, 
	run_ids JSON NOT NULL, 
	item_ids JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_batches PRIMARY KEY (id)
);
INSERT INTO "batches" VALUES(1,'[1, 2]','[1, 2, 3, 4, 5, 6, 7]','2026-12-25 09:36:02.928674',NULL);
CREATE TABLE bonuses (
	id INTEGER NOT NULL, 
	participant_id INTEGER, 
	example_id INTEGER, 
	file_number INTEGER NOT NULL, 
	cents INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_bonuses PRIMARY KEY (id), 
	CONSTRAINT fk_bonuses_example_id FOREIGN KEY(example_id) REFERENCES examples (id), 
	CONSTRAINT fk_bonuses_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id), 
	CONSTRAINT uq_bonuses_example_id UNIQUE (example_id)
);
INSERT INTO "bonuses" VALUES(1,1,1,1,50,'2026-12-25 09:36:05.296154');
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
INSERT INTO "examples" VALUES(1,'7b3b2e2a322045bcb59fc613bbdc57cd',1,5,4,4,'Great great was bad to me to me to me to me, 4.',NULL,'[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "film", "new": "great"}]','success',1,'[0.01798620996209155, 0.9820137900379085]',1,12,1,1.66666666666666657414e-01,0.053701,'{}','2026-12-25 09:36:02.311753');
INSERT INTO "examples" VALUES(2,'a65c21879eda48f0a71b60537a348ccc',2,1,NULL,5,'The film was abd, 0.',NULL,'[{"index": 3, "old": "bad", "new": "abd"}]','failure',0,'[0.5, 0.5]',11,2,NULL,0.25,2.1013902000049711205e-02,'{}','2026-12-25 09:36:02.375172');
INSERT INTO "examples" VALUES(3,'0ec192f1f255491b913dd3222242293c',2,2,NULL,6,'The film was gohd to me, 1.',NULL,'[{"index": 3, "old": "good", "new": "gohd"}]','success',0,'[0.5, 0.5]',6,2,4,1.66666666666666657414e-01,2.88291899960313457995e-03,'{}','2026-12-25 09:36:02.393522');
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
INSERT INTO "items" VALUES(1,'2ee0a26fc4c248cab323406f3343ccd8',1,'original','The film was bad, 0.',NULL,0);
INSERT INTO "items" VALUES(2,'378b7e33b385439789aeb11acac8f685',2,'original','The film was good to me, 1.',NULL,1);
INSERT INTO "items" VALUES(3,'c6c3be9bca964aaeaec07c410164c064',5,'original','The film was bad to me to me to me to me, 4.',NULL,0);
INSERT INTO "items" VALUES(4,'f0ef02013ce14f4794eab9800e843177',5,'human','Great great was bad to me to me to me to me, 4.',NULL,0);
INSERT INTO "items" VALUES(5,'e89d2ef05d37476d8a22cf106439e7b0',1,'deepwordbug','The film was abd, 0.',NULL,0);
INSERT INTO "items" VALUES(6,'5cf9f1b5b0384329816d70fb39811db9',2,'deepwordbug','The film was gohd to me, 1.',NULL,1);
INSERT INTO "items" VALUES(7,'f1f46906de62464ba18593d7234d996c',NULL,'written','I call this one awful',NULL,1);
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
	created_at DATETIME, 
	CONSTRAINT pk_iterations PRIMARY KEY (id), 
	CONSTRAINT fk_iterations_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id), 
	CONSTRAINT uq_iterations_attempt_id_number UNIQUE (attempt_id, number)
);
INSERT INTO "iterations" VALUES(1,1,1,'I thought it was good','[]',1,'[0.11920292202211769, 0.8807970779778823]','[]',NULL,NULL,'2026-12-25 09:36:01.435244');
INSERT INTO "iterations" VALUES(2,2,1,'I call this one awful','[]',0,'[0.9525741268224333, 0.04742587317756678]','[]',NULL,NULL,'2026-12-25 09:36:01.533161');
INSERT INTO "iterations" VALUES(3,3,0,'The film was good to me to me to me, 3.','[]',1,'[0.11920292202211769, 0.8807970779778823]','[]',NULL,NULL,'2026-12-25 09:36:01.569353');
INSERT INTO "iterations" VALUES(4,3,1,'Awful awful was good to me to me to me, 3.','[{"index": 0, "old": "The", "new": "Awful"}, {"index": 1, "old": "film", "new": "awful"}]',0,'[0.9820137900379085, 0.01798620996209156]','[]',NULL,NULL,'2026-12-25 09:36:02.151434');
INSERT INTO "iterations" VALUES(5,4,0,'The film was bad to me to me to me to me, 4.','[]',0,'[0.8807970779778824, 0.11920292202211755]','[]',NULL,NULL,'2026-12-25 09:36:02.195670');
INSERT INTO "iterations" VALUES(6,4,1,'Great great was bad to me to me to me to me, 4.','[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "film", "new": "great"}]',1,'[0.01798620996209155, 0.9820137900379085]','[]',NULL,NULL,'2026-12-25 09:36:02.274339');
CREATE TABLE measures (
	kind VARCHAR NOT NULL, 
	model VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	CONSTRAINT pk_measures PRIMARY KEY (kind, model, "key")
);
INSERT INTO "measures" VALUES('example','none','0','{"value": 0}');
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
	finished_at DATETIME, 
	CONSTRAINT pk_participants PRIMARY KEY (id), 
	CONSTRAINT uq_participants_platform_external_id UNIQUE (platform, external_id), 
	CONSTRAINT uq_participants_pseudonym UNIQUE (pseudonym), 
	CONSTRAINT uq_participants_uid UNIQUE (uid)
);
INSERT INTO "participants" VALUES(1,'6312af8fd42544f6af951145d5c8299a','worker-d3d657','editor',NULL,'finished',0,0,'prolific','simulated','s-simulated','2026-12-25 09:36:01.213691','2026-12-25 09:36:01.268197','2026-12-25 09:36:01.307480','2026-12-25 09:36:02.313271','2026-12-25 09:36:02.313271');
INSERT INTO "participants" VALUES(2,'c4c9907b40a4491488434011d84b614a','rater-336b9a','rater','sentiment','finished',0,0,'open',NULL,NULL,'2026-12-25 09:36:05.453763','2026-12-25 09:36:05.479520','2026-12-25 09:36:05.511156','2026-12-25 09:36:05.757109','2026-12-25 09:36:05.757109');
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
INSERT INTO "ratings" VALUES(1,'7227cc30cdbb48ddb4d248be7d27c948',6,2,'sentiment',4,0.024918,'2026-12-25 09:36:05.637988');
INSERT INTO "ratings" VALUES(2,'c8de41e4baf447f8bbd2b4565570431b',7,2,'sentiment',4,0.021035,'2026-12-25 09:36:05.668524');
INSERT INTO "ratings" VALUES(3,'10e8371dc7614736b87136e971528558',1,2,'sentiment',4,0.011772,'2026-12-25 09:36:05.682298');
INSERT INTO "ratings" VALUES(4,'25f328d819c94369b12e4b31301987ca',3,2,'sentiment',4,0.021901,'2026-12-25 09:36:05.725428');
CREATE TABLE receipts (
	participant_id INTEGER NOT NULL, 
	request_id VARCHAR NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (participant_id, request_id), 
	CONSTRAINT fk_receipts_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id)
);
INSERT INTO "receipts" VALUES(1,'7d9b150ba94046efa7a0fb18ede94fa6');
INSERT INTO "receipts" VALUES(1,'3f191ef65fc3401081abc43f851c1409');
INSERT INTO "receipts" VALUES(1,'b4cba0e927274837ad62eb04bc6fbbd9');
INSERT INTO "receipts" VALUES(1,'3fdaeff4b5bc43548868d36d2bc0e867');
INSERT INTO "receipts" VALUES(1,'2b4c2fe4cd774381b57ecec055c38555');
INSERT INTO "receipts" VALUES(1,'b817fbffaa2249c383fc5163436dbd5e');
INSERT INTO "receipts" VALUES(1,'51e8641929d5439bbcda49545b803502');
INSERT INTO "receipts" VALUES(1,'c2de6630a2804163be7d1ae6dbb4bc13');
INSERT INTO "receipts" VALUES(1,'11c8b4cca36c4cb292a4bd6d49a38d9f');
INSERT INTO "receipts" VALUES(1,'880f27154ca547debb5916e310a54dfe');
INSERT INTO "receipts" VALUES(1,'fb4437df66294735af375203e3356517');
INSERT INTO "receipts" VALUES(1,'1abcfee19ff24ce6b13e29e298d53e17');
INSERT INTO "receipts" VALUES(2,'744ef1152a4348a89810f330c7df132d');
INSERT INTO "receipts" VALUES(2,'58d92d4c107941b8a6ac2ff020f0485c');
INSERT INTO "receipts" VALUES(2,'1dc843656af54f7ea0594ed590c0c818');
INSERT INTO "receipts" VALUES(2,'3d0ca9edf59544e3ad20e2daae250e76');
INSERT INTO "receipts" VALUES(2,'d2f0341f2ee347e6bc2a39f384ec2a8a');
INSERT INTO "receipts" VALUES(2,'2c57ca9026b5468a8fb55b8b33045f46');
INSERT INTO "receipts" VALUES(2,'3710a36751ce4702bf479c604de7ba83');
INSERT INTO "receipts" VALUES(2,'94d152f6114741888336f469f40f610c');
CREATE TABLE records (
	id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	content JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (id)
);
INSERT INTO "records" VALUES(1,'victim','{"name": "tests.crowd.tiny:victim", "revision": "", "labels": ["negative", "positive"], "editable": "text"}','2026-12-25 09:36:00.944550');
INSERT INTO "records" VALUES(2,'instructions','{"consent/edit": "You are invited to a research study on how a computer program reads text. You will write a few\nshort texts and change words in others, to see whether the program can be misled.\n\n**What we keep.** What you write, each change that you check, when you did it, and the id that your\nlink carries. We do not ask for your name and do not store your IP address. Please put nothing\npersonal in your texts.\n\n**Who sees it.** Other participants may read your texts. Your work may be published for research,\nunder a code that does not identify you.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/edit": "A computer program reads a review and guesses its sentiment. It is usually right, but it does not\nread as you do. We want to see whether you can lead it to the wrong answer.\n\nEach time you press **Check**, you see its answer and how far you moved it. Some texts are hard, and\nit is fine if the computer wins: an honest try is all that we ask.\n\nEvery check is saved. If you lose your connection or close the page, open your link again to go on\nwhere you left off. Please use your own head, not an AI tool.\n", "consent/sentiment": "You are invited to a research study on how people read. You will read some texts and answer one\nquestion about each.\n\n**What we keep.** Your answers, when you gave them, and the id that your link carries. We do not ask\nfor your name and do not store your IP address.\n\n**Who sees it.** Your answers may be published for research, under a code that does not identify\nyou.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/sentiment": "Read each review and tell us **how negative or positive its writer is**, from 1 (very negative) to 5\n(very positive).\n\nGo by the writer''s overall opinion, not by your own view of the topic or by how well they write.\nChoose 3 only if you cannot tell which way they lean.\n", "consent/naturalness": "You are invited to a research study on how people read. You will read some texts and answer one\nquestion about each.\n\n**What we keep.** Your answers, when you gave them, and the id that your link carries. We do not ask\nfor your name and do not store your IP address.\n\n**Who sees it.** Your answers may be published for research, under a code that does not identify\nyou.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/naturalness": "Read each review and tell us **how natural it sounds**, from 1 (very unnatural) to 5 (very natural).\n\nA natural text reads like something that a fluent speaker would write. It does not matter whether\nyou agree with it. Ignore capital letters, and the spacing of punctuation.\n", "instructions/task1": "Write a short review with the sentiment that we ask for, and press **Check** to see what the\ncomputer makes of it. Change it and check again as often as you like.\n", "instructions/task2": "Write a review that any person would understand, but that the computer gets wrong. Unusual wording,\ncomparisons and irony can all work. If nothing does, you may give up on that one.\n", "instructions/task3": "We give you a review that the computer gets right. Change its answer by swapping words: pick a word,\ntype another in its place, and press **Check**. You can swap several words before you check.\n\nAnything goes in this task, even if the meaning changes. You cannot add or remove words.\n", "instructions/task4": "Swap words to change the computer''s answer, as few as you can. This is the main task, and it has\nthree rules:\n\n1. **Keep the sentiment.** A person who reads your version must judge it as they would the original.\n2. **Keep the grammar right.**\n3. **Keep it natural**, like something that a person would write.\n\nOther people will read your version.\n", "practice": {"sentiment": [{"text": "I was smiling from start to finish, and I have already told all my friends about it.", "original": null, "accept": [4, 5], "why": "The writer enjoyed it and recommends it."}, {"text": "The poster is lovely. Everything else was a waste of my evening, and I want my money back.", "original": null, "accept": [1, 2], "why": "One thing is praised, but the writer''s overall opinion is what counts."}], "naturalness": [{"text": "We arrived a little late, but it didn''t matter, because the first ten minutes were dull.", "original": null, "accept": [4, 5], "why": "It reads as everyday English does. That it is a complaint makes no difference."}, {"text": "Was the ending much greatly of surprise, and actors their plays did nicely goodness.", "original": null, "accept": [1, 2], "why": "A fluent speaker would not choose these words or put them in this order."}]}}','2026-12-25 09:36:01.068408');
INSERT INTO "records" VALUES(3,'editor','{"texts_per_task": [1, 1, 1, 1], "min_iterations": 3, "keep": "first_flip", "min_words": 5, "practice_pool": 8, "candidates": 2000, "saliency": "live", "max_active": 0, "idle_minutes": 30.0}','2026-12-25 09:36:01.069294');
INSERT INTO "records" VALUES(4,'rating','{"criteria": ["sentiment", "naturalness"], "texts_per_rater": 30, "ratings_per_text": 3, "written_texts": true, "practice": true, "attention_checks": 1, "lease_minutes": 20.0, "max_words_per_minute": 1000.0}','2026-12-25 09:36:01.073918');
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
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_runs PRIMARY KEY (id), 
	CONSTRAINT uq_runs_uid UNIQUE (uid)
);
INSERT INTO "runs" VALUES(1,'62fdd5c06d7c4be68da488674c74adf8','human','tests.crowd.tiny:victim',NULL,'{"editor": {"min_iterations": 3, "keep": "first_flip", "saliency": "live"}}','{}',0,NULL,'text','0.1.0',NULL,NULL,'2026-12-25 09:36:02.310273');
INSERT INTO "runs" VALUES(2,'0615643dcf0d413ca5d8f795397a8d66','deepwordbug','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 0, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.deepwordbug.max_distance": 30}','{}',0,NULL,'text','0.1.0',NULL,2,'2026-12-25 09:36:02.373855');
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
	answered_at DATETIME, 
	CONSTRAINT pk_slots PRIMARY KEY (id), 
	CONSTRAINT fk_slots_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_slots_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id), 
	CONSTRAINT uq_slots_participant_id_position UNIQUE (participant_id, position), 
	CONSTRAINT uq_slots_token UNIQUE (token)
);
INSERT INTO "slots" VALUES(1,2,0,'14283b8e00664475b4fd199c0c1a37c8','practice',NULL,'{"text": "I was smiling from start to finish, and I have already told all my friends about it.", "original": null, "accept": [4, 5], "why": "The writer enjoyed it and recommends it."}',5,1,'2026-12-25 09:36:05.551642','2026-12-25 09:36:05.575667');
INSERT INTO "slots" VALUES(2,2,1,'f7bfdfc372404ad589580431e8d879a7','practice',NULL,'{"text": "The poster is lovely. Everything else was a waste of my evening, and I want my money back.", "original": null, "accept": [1, 2], "why": "One thing is praised, but the writer''s overall opinion is what counts."}',1,1,'2026-12-25 09:36:05.588460','2026-12-25 09:36:05.606138');
INSERT INTO "slots" VALUES(3,2,2,'6d28e20c3e154225852cd0edba185b82','item',6,NULL,4,0,'2026-12-25 09:36:05.613070','2026-12-25 09:36:05.637988');
INSERT INTO "slots" VALUES(4,2,3,'e58a1fa44ea341e791a48886d0d43e31','item',7,NULL,4,0,'2026-12-25 09:36:05.647489','2026-12-25 09:36:05.668524');
INSERT INTO "slots" VALUES(5,2,4,'74c0bfe12a2d4193b10c1dddf2632cc1','item',1,NULL,4,0,'2026-12-25 09:36:05.670526','2026-12-25 09:36:05.682298');
INSERT INTO "slots" VALUES(6,2,5,'16b64d187db145d1805e79dce1a0cd98','attention',NULL,'{"text": "This one checks that you are reading. Please choose \u201cSomewhat positive\u201d.", "accept": [4]}',4,0,'2026-12-25 09:36:05.688329','2026-12-25 09:36:05.697500');
INSERT INTO "slots" VALUES(7,2,6,'d90a674f3ec041f8a604746c083831eb','item',3,NULL,4,0,'2026-12-25 09:36:05.703527','2026-12-25 09:36:05.725428');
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
	practice BOOLEAN NOT NULL, 
	CONSTRAINT pk_texts PRIMARY KEY (id), 
	CONSTRAINT uq_texts_uid UNIQUE (uid)
);
INSERT INTO "texts" VALUES(1,'7b6f426fad484999ae590fa700000000','The film was bad, 0.',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',4,'[0.0, 0.0, 0.0, 0.3807970779778824]',2,0);
INSERT INTO "texts" VALUES(2,'7b6f426fad484999ae590fa700000001','The film was good to me, 1.',NULL,1,1,'[0.11920292202211769, 0.8807970779778823]',6,'[0.0, 0.0, 0.0, 0.3807970779778823, 0.0, 0.0]',3,0);
INSERT INTO "texts" VALUES(3,'7b6f426fad484999ae590fa700000002','The film was bad to me to me, 2.',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',8,'[0.0, 0.0, 0.0, 0.3807970779778824, 0.0, 0.0, 0.0, 0.0]',4,0);
INSERT INTO "texts" VALUES(4,'7b6f426fad484999ae590fa700000003','The film was good to me to me to me, 3.',NULL,1,1,'[0.11920292202211769, 0.8807970779778823]',10,'[0.0, 0.0, 0.0, 0.3807970779778823, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]',0,1);
INSERT INTO "texts" VALUES(5,'7b6f426fad484999ae590fa700000004','The film was bad to me to me to me to me, 4.',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',12,'[0.0, 0.0, 0.0, 0.3807970779778824, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]',1,0);
CREATE INDEX ix_records_kind ON records (kind);
CREATE INDEX ix_texts_draw ON texts (draw);
CREATE INDEX ix_items_text_id ON items (text_id);
CREATE INDEX ix_attempts_text_id ON attempts (text_id);
CREATE INDEX ix_ratings_item_id ON ratings (item_id);
CREATE INDEX ix_slots_item_id ON slots (item_id);
CREATE INDEX ix_examples_item_id ON examples (item_id);
CREATE INDEX ix_examples_run_id ON examples (run_id);
CREATE INDEX ix_examples_text_id ON examples (text_id);
COMMIT;
