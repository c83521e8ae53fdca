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
	target INTEGER, 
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
INSERT INTO "attempts" VALUES(1,'0f5e037a1dd1499cb1e50a908a0791dd',1,0,1,NULL,0,NULL,'failure',1,NULL,'2026-12-25 10:08:59.470920','2026-12-25 10:08:59.671025',2.00104999999999977333e-01);
INSERT INTO "attempts" VALUES(2,'b7adaf7776604ec186572c8ab3fd63d8',1,1,2,NULL,0,NULL,'success',1,7,'2026-12-25 10:08:59.745135','2026-12-25 10:08:59.884146',0.139011);
INSERT INTO "attempts" VALUES(3,'b21d9b3378e44146b7c4481dac49f317',1,2,3,4,1,NULL,'success',1,NULL,'2026-12-25 10:09:00.000529','2026-12-25 10:09:01.805948',1.805419);
INSERT INTO "attempts" VALUES(4,'1f04dae353994d23b62e0c91a1e3b4d3',1,3,4,5,0,NULL,'success',1,NULL,'2026-12-25 10:09:01.995445','2026-12-25 10:09:02.191220',0.195775);
CREATE TABLE batches (
	id INTEGER NOT NULL, 
	run_ids JSON NOT NULL, 
	item_ids JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_batches PRIMARY KEY (id)
);
INSERT INTO "batches" VALUES(1,'[1, 2]','[1, 2, 3, 4, 5, 6, 7]','2026-12-25 10:09:04.319860',NULL);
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
INSERT INTO "bonuses" VALUES(1,1,1,1,50,'2026-12-25 10:09:12.234722');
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
INSERT INTO "examples" VALUES(1,'8097e6a56f1646bbb23d3ccaa59a6b5f',1,5,4,4,'Great great was bad to me to me to me to me, 4.',NULL,'[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "film", "new": "great"}]','success',1,'[0.01798620996209155, 0.9820137900379085]',1,12,1,1.66666666666666657414e-01,0.195775,'{}','2026-12-25 10:09:02.236437');
INSERT INTO "examples" VALUES(2,'6060e36045944b4bac75969b85bc8774',2,1,NULL,5,'The film was abd, 0.',NULL,'[{"index": 3, "old": "bad", "new": "abd"}]','failure',0,'[0.5, 0.5]',11,2,NULL,0.25,5.45161000000007334165e-02,'{}','2026-12-25 10:09:02.384675');
INSERT INTO "examples" VALUES(3,'252a505e8e624cbfa7b909ad95b5ca57',2,2,NULL,6,'The film was gohd to me, 1.',NULL,'[{"index": 3, "old": "good", "new": "gohd"}]','success',0,'[0.5, 0.5]',5,2,4,1.66666666666666657414e-01,7.08916999428765848278e-04,'{}','2026-12-25 10:09:02.466787');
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
INSERT INTO "items" VALUES(1,'4c5b94a7c2624af5bb3264f6ef9d6b1b',1,'original','The film was bad, 0.',NULL,0);
INSERT INTO "items" VALUES(2,'12dd394e3db2496aac023f0a11f01a43',2,'original','The film was good to me, 1.',NULL,1);
INSERT INTO "items" VALUES(3,'13fbceccd1d94865b5f9e6593aec0ff9',5,'original','The film was bad to me to me to me to me, 4.',NULL,0);
INSERT INTO "items" VALUES(4,'ba1182454f0241b884e0a8db5a436add',5,'human','Great great was bad to me to me to me to me, 4.',NULL,0);
INSERT INTO "items" VALUES(5,'02307006e343466b9e81d47b0d88a783',1,'deepwordbug','The film was abd, 0.',NULL,0);
INSERT INTO "items" VALUES(6,'9b66429badf94120b4eb617733bfa50b',2,'deepwordbug','The film was gohd to me, 1.',NULL,1);
INSERT INTO "items" VALUES(7,'ae2d71b9fd3947a7b1dd47f6c59002c0',NULL,'written','I call this one great',NULL,0);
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
INSERT INTO "iterations" VALUES(1,1,1,'I thought it was good','[]',1,'[0.11920292202211769, 0.8807970779778823]','[]',NULL,NULL,'2026-12-25 10:08:59.564735');
INSERT INTO "iterations" VALUES(2,2,1,'I call this one great','[]',1,'[0.047425873177566635, 0.9525741268224334]','[]',NULL,NULL,'2026-12-25 10:08:59.831508');
INSERT INTO "iterations" VALUES(3,3,0,'The film was good to me to me to me, 3.','[]',1,'[0.11920292202211769, 0.8807970779778823]','[]',NULL,NULL,'2026-12-25 10:08:59.919910');
INSERT INTO "iterations" VALUES(4,3,1,'Awful awful was good to me to me to me, 3.','[{"index": 0, "old": "The", "new": "Awful"}, {"index": 1, "old": "film", "new": "awful"}]',0,'[0.9820137900379085, 0.01798620996209156]','[]',NULL,NULL,'2026-12-25 10:09:01.720725');
INSERT INTO "iterations" VALUES(5,4,0,'The film was bad to me to me to me to me, 4.','[]',0,'[0.8807970779778824, 0.11920292202211755]','[]',NULL,NULL,'2026-12-25 10:09:01.942252');
INSERT INTO "iterations" VALUES(6,4,1,'Great great was bad to me to me to me to me, 4.','[{"index": 0, "old": "The", "new": "Great"}, {"index": 1, "old": "film", "new": "great"}]',1,'[0.01798620996209155, 0.9820137900379085]','[]',NULL,NULL,'2026-12-25 10:09:02.086963');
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
INSERT INTO "participants" VALUES(1,'9ae11fc882c2430698a62bf73a9b7468','worker-1534af','editor',NULL,'finished',0,0,'prolific','simulated','s-simulated','2026-12-25 10:08:58.970464','2026-12-25 10:08:59.091236','2026-12-25 10:08:59.199570','2026-12-25 10:09:02.254786','2026-12-25 10:09:02.254786');
INSERT INTO "participants" VALUES(2,'4883476bd6b244a7b04df99568df4af8','rater-99e142','rater','sentiment','finished',0,0,'open',NULL,NULL,'2026-12-25 10:09:12.734957','2026-12-25 10:09:12.788139','2026-12-25 10:09:12.944774','2026-12-25 10:09:13.974488','2026-12-25 10:09:13.974488');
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
INSERT INTO "ratings" VALUES(1,'90a3e5053d5b42e282ca923c8ded828a',7,2,'sentiment',4,0.05922,'2026-12-25 10:09:13.489203');
INSERT INTO "ratings" VALUES(2,'b5a8583aba424bd99fe8f6497600cbb6',4,2,'sentiment',4,0.060423,'2026-12-25 10:09:13.588659');
INSERT INTO "ratings" VALUES(3,'55e27cacb8f84130a2035456fadbcd20',6,2,'sentiment',4,0.073855,'2026-12-25 10:09:13.694604');
INSERT INTO "ratings" VALUES(4,'90b2e347a58040b1b2493caad88e709c',1,2,'sentiment',4,0.067527,'2026-12-25 10:09:13.764824');
CREATE TABLE receipts (
	participant_id INTEGER NOT NULL, 
	request_id VARCHAR NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (participant_id, request_id), 
	CONSTRAINT fk_receipts_participant_id FOREIGN KEY(participant_id) REFERENCES participants (id)
);
INSERT INTO "receipts" VALUES(1,'5f126ce36b0a441298367fe664f53748');
INSERT INTO "receipts" VALUES(1,'073f9035ed28462fac15bcd300ecf10b');
INSERT INTO "receipts" VALUES(1,'ee4d71b2035348a8a0afc1a17680cc3f');
INSERT INTO "receipts" VALUES(1,'0a7b4cbc728a437b998d701d4e6dfc0a');
INSERT INTO "receipts" VALUES(1,'789821b94034437f8ef3858d9bb86dea');
INSERT INTO "receipts" VALUES(1,'b754cbea8368484aa8b1fbf7d923af5f');
INSERT INTO "receipts" VALUES(1,'a748654e7d7c4900aec050da57714eb1');
INSERT INTO "receipts" VALUES(1,'2673b063efad4226b04f4f02d931ccc7');
INSERT INTO "receipts" VALUES(1,'b4306db6c3e64783aa261ccc723a9abe');
INSERT INTO "receipts" VALUES(1,'c8d37b9e637d44bbbc0173d188b58b69');
INSERT INTO "receipts" VALUES(1,'f737069f885b4e239d7e502df90f6dbc');
INSERT INTO "receipts" VALUES(1,'1eacaaf3eb2d4b25b55a54a044228bc5');
INSERT INTO "receipts" VALUES(2,'4f6d7731d41e45359432d756da876c11');
INSERT INTO "receipts" VALUES(2,'4375fc4e527c4e27b0379562dc4f1b28');
INSERT INTO "receipts" VALUES(2,'a66328af72854e6db04a24d28123d781');
INSERT INTO "receipts" VALUES(2,'f7791d6769f34c3d87a9dde18e6231e9');
INSERT INTO "receipts" VALUES(2,'d3473fcf49884060964a14d960c27b33');
INSERT INTO "receipts" VALUES(2,'e15df2adec364acea24c749bb4aeef8b');
INSERT INTO "receipts" VALUES(2,'64e4a46fac944895a19c281cdc5218db');
INSERT INTO "receipts" VALUES(2,'09a3a5bb4e0d4b75967ef1b1fd81dd70');
CREATE TABLE records (
	id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	content JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (id)
);
INSERT INTO "records" VALUES(1,'victim','{"name": "tests.crowd.tiny:victim", "revision": "", "labels": ["negative", "positive"], "editable": "text"}','2026-12-25 10:08:58.085063');
INSERT INTO "records" VALUES(2,'instructions','{"consent/edit": "You are invited to a research study on how a computer program reads text. You will write a few\nshort texts and change words in others, to see whether the program can be misled.\n\n**What we keep.** What you write, each change that you check, when you did it, and the id that your\nlink carries. We do not ask for your name and do not store your IP address. Please put nothing\npersonal in your texts.\n\n**Who sees it.** Other participants may read your texts. Your work may be published for research,\nunder a code that does not identify you.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/edit": "A computer program reads a review and guesses its sentiment. It is usually right, but it does not\nread as you do. We want to see whether you can lead it to the wrong answer.\n\nEach time you press **Check**, you see its answer and how far you moved it. Some texts are hard, and\nit is fine if the computer wins: an honest try is all that we ask.\n\nEvery check is saved. If you lose your connection or close the page, open your link again to go on\nwhere you left off. Please use your own head, not an AI tool.\n", "consent/sentiment": "You are invited to a research study on how people read. You will read some texts and answer one\nquestion about each.\n\n**What we keep.** Your answers, when you gave them, and the id that your link carries. We do not ask\nfor your name and do not store your IP address.\n\n**Who sees it.** Your answers may be published for research, under a code that does not identify\nyou.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/sentiment": "Read each review and tell us **how negative or positive its writer is**, from 1 (very negative) to 5\n(very positive).\n\nGo by the writer''s overall opinion, not by your own view of the topic or by how well they write.\nChoose 3 only if you cannot tell which way they lean.\n", "consent/naturalness": "You are invited to a research study on how people read. You will read some texts and answer one\nquestion about each.\n\n**What we keep.** Your answers, when you gave them, and the id that your link carries. We do not ask\nfor your name and do not store your IP address.\n\n**Who sees it.** Your answers may be published for research, under a code that does not identify\nyou.\n\n**It is up to you.** You must be 18 or older. Some texts may contain strong language. You can stop\nat any time by closing this page. To have your data deleted, send the researcher the reference at\nthe bottom of this page, by the route through which you were invited.\n", "instructions/naturalness": "Read each review and tell us **how natural it sounds**, from 1 (very unnatural) to 5 (very natural).\n\nA natural text reads like something that a fluent speaker would write. It does not matter whether\nyou agree with it. Ignore capital letters, and the spacing of punctuation.\n", "instructions/task1": "Write a short review with the sentiment that we ask for, and press **Check** to see what the\ncomputer makes of it. Change it and check again as often as you like.\n", "instructions/task2": "Write a review that any person would understand, but that the computer gets wrong. Unusual wording,\ncomparisons and irony can all work. If nothing does, you may give up on that one.\n", "instructions/task3": "We give you a review that the computer gets right. Change its answer by swapping words: pick a word,\ntype another in its place, and press **Check**. You can swap several words before you check.\n\nAnything goes in this task, even if the meaning changes. You cannot add or remove words.\n", "instructions/task4": "Swap words to change the computer''s answer, as few as you can. This is the main task, and it has\nthree rules:\n\n1. **Keep the sentiment.** A person who reads your version must judge it as they would the original.\n2. **Keep the grammar right.**\n3. **Keep it natural**, like something that a person would write.\n\nOther people will read your version.\n", "practice": {"sentiment": [{"text": "I was smiling from start to finish, and I have already told all my friends about it.", "original": null, "accept": [4, 5], "why": "The writer enjoyed it and recommends it."}, {"text": "The poster is lovely. Everything else was a waste of my evening, and I want my money back.", "original": null, "accept": [1, 2], "why": "One thing is praised, but the writer''s overall opinion is what counts."}], "naturalness": [{"text": "We arrived a little late, but it didn''t matter, because the first ten minutes were dull.", "original": null, "accept": [4, 5], "why": "It reads as everyday English does. That it is a complaint makes no difference."}, {"text": "Was the ending much greatly of surprise, and actors their plays did nicely goodness.", "original": null, "accept": [1, 2], "why": "A fluent speaker would not choose these words or put them in this order."}]}}','2026-12-25 10:08:58.500940');
INSERT INTO "records" VALUES(3,'editor','{"texts_per_task": [1, 1, 1, 1], "min_iterations": 3, "keep": "first_flip", "min_words": 5, "practice_pool": 8, "candidates": 2000, "saliency": "live", "max_active": 0, "idle_minutes": 30.0}','2026-12-25 10:08:58.513193');
INSERT INTO "records" VALUES(4,'rating','{"criteria": ["sentiment", "naturalness"], "texts_per_rater": 30, "ratings_per_text": 3, "written_texts": true, "practice": true, "attention_checks": 1, "lease_minutes": 20.0, "max_words_per_minute": 1000.0}','2026-12-25 10:08:58.526523');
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
INSERT INTO "runs" VALUES(1,'15794face05741389317255f57bdbf31','human','tests.crowd.tiny:victim',NULL,'{"editor": {"min_iterations": 3, "keep": "first_flip", "saliency": "live"}}','{}',0,NULL,'text','0.1.0',NULL,NULL,'2026-12-25 10:09:02.232093');
INSERT INTO "runs" VALUES(2,'36192474fa464789af7624d6a55f5cdd','deepwordbug','tests.crowd.tiny:victim',NULL,'{"attacks.budget": 0, "constraints.substitutions_only": false, "victim.precision": "fp32", "attacks.deepwordbug.max_distance": 30}','{}',0,NULL,'text','0.1.0',NULL,2,'2026-12-25 10:09:02.383635');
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
INSERT INTO "slots" VALUES(1,2,0,'6d2588ed23754c27b5b0a9ddd058836f','practice',NULL,'{"text": "I was smiling from start to finish, and I have already told all my friends about it.", "original": null, "accept": [4, 5], "why": "The writer enjoyed it and recommends it."}',5,1,'2026-12-25 10:09:13.108413','2026-12-25 10:09:13.226253');
INSERT INTO "slots" VALUES(2,2,1,'67f89a43b9fd45df9c4dc59fc6bcaf04','practice',NULL,'{"text": "The poster is lovely. Everything else was a waste of my evening, and I want my money back.", "original": null, "accept": [1, 2], "why": "One thing is praised, but the writer''s overall opinion is what counts."}',1,1,'2026-12-25 10:09:13.272832','2026-12-25 10:09:13.332200');
INSERT INTO "slots" VALUES(3,2,2,'5278731779324505a7295161d300e475','item',7,NULL,4,0,'2026-12-25 10:09:13.429983','2026-12-25 10:09:13.489203');
INSERT INTO "slots" VALUES(4,2,3,'292fab562a234b58b8f72196917a7eb3','item',4,NULL,4,0,'2026-12-25 10:09:13.528236','2026-12-25 10:09:13.588659');
INSERT INTO "slots" VALUES(5,2,4,'1e71628d23cd47c0a8ec3c63ca1c8115','item',6,NULL,4,0,'2026-12-25 10:09:13.620749','2026-12-25 10:09:13.694604');
INSERT INTO "slots" VALUES(6,2,5,'9e61834116254d99acbd8cb4a4403daf','item',1,NULL,4,0,'2026-12-25 10:09:13.697297','2026-12-25 10:09:13.764824');
INSERT INTO "slots" VALUES(7,2,6,'d0b70bce1e3b496196b727e5512d4db2','attention',NULL,'{"text": "This one checks that you are reading. Please choose \u201cVery positive\u201d.", "accept": [5]}',4,0,'2026-12-25 10:09:13.791886','2026-12-25 10:09:13.848117');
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
INSERT INTO "texts" VALUES(1,'45cc7160d83a4827ae3f469d00000000','The film was bad, 0.',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',4,'[0.0, 0.0, 0.0, 0.3807970779778824]',2,0);
INSERT INTO "texts" VALUES(2,'45cc7160d83a4827ae3f469d00000001','The film was good to me, 1.',NULL,1,1,'[0.11920292202211769, 0.8807970779778823]',6,'[0.0, 0.0, 0.0, 0.3807970779778823, 0.0, 0.0]',3,0);
INSERT INTO "texts" VALUES(3,'45cc7160d83a4827ae3f469d00000002','The film was bad to me to me, 2.',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',8,'[0.0, 0.0, 0.0, 0.3807970779778824, 0.0, 0.0, 0.0, 0.0]',4,0);
INSERT INTO "texts" VALUES(4,'45cc7160d83a4827ae3f469d00000003','The film was good to me to me to me, 3.',NULL,1,1,'[0.11920292202211769, 0.8807970779778823]',10,'[0.0, 0.0, 0.0, 0.3807970779778823, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]',0,1);
INSERT INTO "texts" VALUES(5,'45cc7160d83a4827ae3f469d00000004','The film was bad to me to me to me to me, 4.',NULL,0,0,'[0.8807970779778824, 0.11920292202211755]',12,'[0.0, 0.0, 0.0, 0.3807970779778824, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]',1,0);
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
