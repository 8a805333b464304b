BEGIN TRANSACTION;
CREATE TABLE actions (
	attempt_id INTEGER NOT NULL, 
	start INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	played_at BIGINT NOT NULL, 
	PRIMARY KEY (attempt_id, start), 
	FOREIGN KEY(attempt_id) REFERENCES attempts (id)
)
 WITHOUT ROWID

;
INSERT INTO "actions" VALUES(1,0,'d d',1767225600000);
INSERT INTO "actions" VALUES(2,0,'d',1767225600000);
INSERT INTO "actions" VALUES(3,0,'d d',1767312000000);
INSERT INTO "actions" VALUES(4,0,'d',1767312000000);
INSERT INTO "actions" VALUES(5,0,'d d d',1767312000000);
INSERT INTO "actions" VALUES(6,0,'1-f5',1767312000000);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('samedeal_3');
CREATE TABLE attempts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	deal_id INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	home INTEGER NOT NULL, 
	moves INTEGER NOT NULL, 
	started_at BIGINT NOT NULL, 
	touched_at BIGINT NOT NULL, 
	finished_at BIGINT, selection TEXT DEFAULT '' NOT NULL, held TEXT DEFAULT '' NOT NULL, lesson INTEGER, hinted BOOLEAN DEFAULT 0 NOT NULL, 
	FOREIGN KEY(deal_id) REFERENCES deals (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "attempts" VALUES(1,1,1456074443980800019,1,1,0,8,2,1767225600000,1767225600000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(2,1,1456074443980800020,1,1,0,8,1,1767225600000,1767225600000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(3,3,1456074443980800019,1,1,0,8,2,1767312000000,1767312000000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(4,3,1456074443980800020,1,1,0,8,1,1767312000000,1767312000000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(5,5,1456074443980800020,1,1,0,0,3,1767312000000,1767312000000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(6,6,1456074443980800019,1,1,0,9,1,1767312000000,1767312000000,NULL,'','',NULL,0);
CREATE TABLE contests (
	id INTEGER NOT NULL, 
	day DATE, 
	opens_at BIGINT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "contests" VALUES(1,'2026-01-01',1767225600000,1767312000000);
INSERT INTO "contests" VALUES(2,'2026-01-02',1767312000000,1767398400000);
CREATE TABLE deals (
	id INTEGER NOT NULL, 
	contest_id INTEGER, 
	game TEXT NOT NULL, 
	seed TEXT NOT NULL, par INTEGER, par_line TEXT, house_moves INTEGER, difficulty TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(contest_id) REFERENCES contests (id)
);
INSERT INTO "deals" VALUES(1,1,'caprice','199f404c3992943421ff815db7e43706',170,'1-11 3-f5 6-f6 d 8-f6 2-f6 9-f5 12-f4 3-f4 11-f4 1-f4 4-f6 6-f5 d 4-f6 11-12 1-f2 3-4 5-9 8-4 2-11 d 11-f4 3-f5 5-f4 4-f4 1-f4 2-f4 10-f5 10-f4 8-1 8-f5 d 4-f5 11-2 5-f2 6-f1 9-4 d 7-f7 9-f3 10-f6 7-2 7-f7 11-9 6-2 d 7-f3 9-f1 6-f1 7-5 7-f7 11-8 2-9 8-f4 8-f4 d 5-f2 8-f8 11-2 11-f2 3-5 6-4 8-12 8-2 11-f2 11-f2 6-f2 6-f7 7-f7 7-5 3-6 3-f3 3-5 9-3 1-9 1-9 1-f8 1-7 1-3 10-1 10-7 10-4 10-8 10-f8 6-f8 3-f1 3-f1 2-3 2-3 2-f8 3-f8 3-f8 2-3 2-3 2-f1 3-f1 3-f1 12-3 12-3 12-8 12-7 12-f1 7-f1 7-f1 7-f1 12-8 12-f8 12-f8 12-f5 4-6 4-6 4-f5 6-f5 4-1 6-f5 4-6 5-7 5-7 5-7 5-7 5-f2 7-f2 7-f2 7-f2 7-f2 5-7 5-3 5-f5 6-3 2-5 2-f3 5-f3 2-3 4-2 4-f3 2-f3 4-3 4-f7 3-f7 3-f7 3-f7 3-f7 3-f7 3-f7 9-2 9-2 9-2 9-2 9-2 9-f3 9-f3 1-f3 1-f3 7-f3 9-f6 2-1 2-1 2-1 2-1 2-f6 1-f6 1-f6 1-f6 1-f6 8-1 8-1 8-f8 1-f8 1-f8',170,'medium');
INSERT INTO "deals" VALUES(2,1,'napoleons-shoulder','9c09379b726df1dea201f71dd6f50a9c',246,'11-f3 11-f7 7-f1 11-1 11-f4 6-f4 9-8 12-2 12-f5 3-5 3-4 12-4 5-12 d w-1 3-1 7-3 8-1 d w-2 d w-11 d d d d w-4 7-4 8-7 8-5 w-8 2-7 d d w-2 d d d w-3 w-3 d w-6 4-f2 4-f3 3-f3 3-f3 10-f3 10-3 10-4 d w-12 w-12 d d w-f6 d d w-1 w-1 w-1 d w-f4 4-8 4-1 4-f4 d w-f1 8-1 8-f1 8-f1 9-8 9-3 9-4 w-9 w-f4 2-9 d d w-8 w-8 d w-f7 d d d d w-10 w-10 d d w-f7 d w-8 d w-4 d d d w-f4 d w-f5 4-f5 w-f5 d w-5 11-5 w-11 d w-6 d w-f1 4-11 d w-12 w-12 w-6 d d w-10 d w-11 d w-f2 11-f2 1-3 1-11 1-f2 4-f2 1-f5 1-f2 1-f2 1-f2 w-1 d d w-f7 d w-4 d w-f1 9-f1 9-f1 w-9 w-4 d w-f7 d w-9 d w-5 2-5 2-f2 6-f2 6-9 4-9 4-6 4-2 4-f5 4-f3 7-f3 5-f3 w-4 2-4 6-4 5-9 1-9 5-4 1-4 1-5 1-f2 12-4 12-f1 d w-8 d w-f8 3-f8 3-f8 11-3 11-f8 11-f8 d w-6 d w-11 5-11 d w-1 d w-f6 3-f6 3-f6 3-f6 3-f8 8-f6 8-f6 4-f6 4-11 4-f1 5-f1 5-f1 5-f1 5-f4 7-f4 7-f3 11-f4 11-f4 4-f4 12-f3 6-f3 6-f3 2-f3 2-f4 6-f4 2-f7 6-f8 6-f6 9-f8 9-f8 10-f7 4-f2 10-f7 9-f8 1-4 1-f2 11-4 1-5 1-f5 8-f5 8-f7 8-f6 8-f8 10-f5 10-f5 4-f5 5-f5 5-f5 5-f7 9-f7 12-f6 4-f7 9-f8 4-f8 12-f6 9-f6 12-f7',246,'medium');
INSERT INTO "deals" VALUES(3,2,'caprice','2fb3e2685d2ea77cab5562cb18908c54',161,'3-6 d 11-f8 4-f8 1-4 6-f8 5-6 7-f3 d 10-f3 12-f4 3-f3 11-3 11-f4 2-10 2-4 5-3 7-f4 8-f1 d 2-f4 5-f6 3-f1 3-f6 3-f6 6-5 6-10 3-f6 12-3 12-f4 11-f4 4-12 d 4-f8 6-7 11-4 d 10-f5 2-f1 4-f2 6-f5 1-3 1-5 1-f2 1-f5 8-f5 12-8 d 1-f7 12-f6 8-f3 4-f7 4-f6 4-f6 4-f6 3-2 3-f3 3-f3 12-11 12-f5 12-f5 1-5 3-8 7-1 7-12 7-f3 7-f3 7-1 d 2-f6 7-f6 7-f2 3-f4 8-f4 3-f4 9-6 10-1 5-3 5-7 5-f6 7-f6 5-11 5-f4 11-f4 11-f4 5-10 5-f2 5-f2 12-f2 12-6 4-5 9-7 9-12 9-f1 9-12 9-6 9-3 9-f7 4-f7 4-f3 8-12 8-12 8-12 8-f1 10-4 10-4 10-f3 10-f7 10-f7 10-f5 10-f5 10-f8 7-f8 4-f5 4-f5 2-8 2-8 2-5 2-8 6-5 6-5 6-5 6-f2 5-f2 5-f2 5-f2 5-f2 5-f2 6-1 6-f7 6-f7 6-f7 1-2 1-2 1-f7 2-f7 2-f7 11-2 11-f3 2-f3 11-f8 12-f8 12-f8 12-f8 12-f8 12-f8 1-2 1-f5 2-f5 3-1 3-f1 1-f1 8-1 8-1 8-1 8-1 8-f1 1-f1 1-f1 1-f1 1-f1',161,'easy');
INSERT INTO "deals" VALUES(4,2,'napoleons-shoulder','6266802b37bd69b447a19b1d0589190e',263,'2-4 2-11 6-5 8-1 10-f4 8-1 8-f4 7-8 12-3 7-f1 7-f1 10-7 10-7 10-3 2-3 2-4 d w-1 d w-2 d w-10 6-10 6-f2 6-f4 d w-6 d d w-7 d w-7 d w-2 w-2 d d w-1 10-7 10-1 w-10 d d w-2 10-2 w-10 9-10 9-f4 1-f4 3-f3 3-f2 4-f2 4-f2 4-9 3-7 3-9 d w-f7 d w-f8 d w-8 4-8 d w-3 d d d d w-f3 7-f3 7-f3 w-7 d w-2 1-2 d w-6 w-6 w-1 d d d w-4 d w-6 1-6 d d w-f5 d w-f1 7-f1 7-f1 2-f1 1-f1 d w-f4 d w-4 d w-f2 6-f2 7-2 7-f2 5-f2 5-8 1-8 5-9 6-8 6-f1 7-6 7-f2 11-f2 11-5 11-f5 11-f4 11-10 12-5 12-f2 w-12 w-1 w-7 3-7 2-8 2-6 2-f4 2-f1 d w-f2 d w-1 d w-f8 9-12 4-12 4-f8 d w-8 4-8 4-7 d w-4 1-4 d w-4 d w-6 d w-11 d d w-11 d w-2 1-2 1-5 1-10 1-f3 4-f3 6-4 6-f3 6-f3 5-f3 6-f4 10-f4 5-f3 5-f4 6-10 w-6 7-5 7-f4 7-f2 d w-10 11-2 11-10 d w-6 12-6 12-9 12-f8 12-4 8-4 8-f8 d w-1 d w-f1 5-f1 5-f1 d w-7 5-7 d w-f3 1-f3 3-f3 1-f1 3-f8 1-8 3-7 d w-f4 d w-1 d w-f5 4-8 9-8 9-f5 4-f5 4-2 4-f8 10-f8 4-1 10-f8 d w-f6 6-f6 6-f6 6-9 8-9 8-f6 8-f6 2-f6 2-f6 2-f6 2-f6 8-f5 8-f5 1-f5 10-f6 1-2 8-2 8-f5 8-f5 10-f5 8-10 8-f5 d w-f5 d w-f7 9-f7 9-f7 9-f7 9-f7 9-f7 2-f7 2-f7 2-f7 2-f6 7-f7 2-f7 8-f7 7-f6 7-f6 d w-f8 10-f8 10-f8 10-f8',263,'easy');
INSERT INTO "deals" VALUES(5,NULL,'napoleons-shoulder','café 7',NULL,NULL,NULL,NULL);
INSERT INTO "deals" VALUES(6,NULL,'caprice','1',NULL,NULL,NULL,NULL);
CREATE TABLE members (
	guild_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (guild_id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "members" VALUES(1456074443980800015,1456074443980800019,'Ann');
INSERT INTO "members" VALUES(1456074443980800015,1456074443980800020,'Bob');
CREATE TABLE players (
	id BIGINT NOT NULL, 
	current_attempt_id INTEGER, autoplay TEXT DEFAULT 'careful' NOT NULL, two_rows BOOLEAN DEFAULT 0 NOT NULL, four_colours BOOLEAN DEFAULT 1 NOT NULL, text_only BOOLEAN DEFAULT 0 NOT NULL, newcomer BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1456074443980800019,6,'careful',0,1,0,1);
INSERT INTO "players" VALUES(1456074443980800020,5,'off',1,1,0,1);
CREATE TABLE pool (
	id INTEGER NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	game TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	par_line TEXT NOT NULL, 
	house_moves INTEGER, 
	difficulty TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pool" VALUES(3,1,'caprice','f452f3ec0c393ac361aa785ab8ba3108','1-f3 5-f3 11-f3 8-12 9-f3 d 3-f3 2-3 1-8 2-f3 4-f2 6-3 9-10 12-f1 d 5-f1 8-f8 6-f3 3-f2 6-f8 11-f6 12-9 10-12 4-6 4-f1 d 10-f8 7-f7 d 10-f6 1-f3 4-f3 9-f6 2-f4 6-f6 12-2 12-f4 12-f6 6-f6 7-f6 3-1 d 3-f5 1-f2 6-f8 3-f8 9-f5 10-f8 3-f2 3-f2 11-f2 3-f6 5-f4 8-3 8-4 d 4-f6 6-f6 2-f6 6-f6 9-f4 12-2 10-12 1-11 3-7 8-6 8-11 9-8 d 2-f1 9-f5 12-f8 8-f3 5-f8 11-9 3-7 1-3 10-1 12-3 12-3 12-1 12-f2 1-f2 1-f2 1-f2 1-f2 4-f2 1-f5 2-1 2-f3 1-f3 2-1 2-f5 5-f5 5-f5 6-f5 5-6 3-12 3-12 3-12 3-f5 12-f5 12-f5 12-f5 4-3 4-3 4-f1 5-f1 11-3 11-3 11-2 11-4 11-5 11-f8 9-f8 9-f8 9-f8 2-3 2-3 7-2 7-2 10-2 10-1 10-f7 1-2 1-2 3-1 3-1 3-1 3-1 3-1 3-f7 1-f7 1-f7 1-f7 1-f7 1-f7 7-1 7-1 7-f7 6-f7 6-f7 4-f7 5-1 7-3 7-1 7-f1 2-f1 2-f1 2-f1 2-f1 2-f1 8-1 8-1 8-f4 1-f4 1-f4 1-f4 1-f4 1-f4 1-f4 3-f4',162,'hard');
INSERT INTO "pool" VALUES(6,1,'napoleons-shoulder','d3a6444bf1e5657a3481b2f0ec59039b','10-f3 11-f7 9-10 9-f2 1-6 2-6 11-2 9-11 9-f4 3-f4 4-11 5-4 d w-3 d w-f1 d w-6 d w-9 12-9 8-12 d w-f2 12-f3 12-f2 d d d d w-f3 d d d d d w-f6 d w-4 8-4 w-8 d w-4 d d w-12 1-12 1-f1 2-1 d w-3 11-3 11-f1 4-f1 11-f3 11-f2 w-11 2-11 w-11 w-f3 5-2 5-f4 10-f1 10-2 4-2 4-5 d d w-1 6-1 6-9 d w-f2 2-5 2-f2 4-f2 4-1 w-1 d d w-f1 7-f1 7-f6 w-f1 7-f2 7-9 w-7 w-f1 d w-10 9-10 9-f1 d w-f4 5-f4 5-f4 1-f4 5-1 w-5 w-5 6-5 6-7 8-7 d d w-1 4-1 4-f3 w-4 8-4 3-8 3-f6 d w-f8 8-f8 8-3 d w-f7 d w-5 10-5 10-7 10-f1 4-f1 4-f1 10-9 d w-5 6-5 6-f3 d w-f3 d w-11 d w-1 d w-3 d w-f5 3-f5 3-f5 d w-7 d w-2 6-2 d w-5 d w-f7 1-f7 d w-4 3-1 3-5 4-3 d w-4 d w-3 4-3 d w-3 d w-4 d w-f7 d w-f6 2-f6 1-5 1-2 1-f6 d w-9 d w-f5 2-f5 2-f5 12-f5 12-f4 3-f4 12-f2 2-f6 3-f4 1-2 1-f5 1-f3 1-f3 9-f5 3-f3 1-f4 1-f3 4-f3 11-f5 d w-7 d w-9 d w-f2 d w-f5 d w-f7 2-f7 2-f7 d w-f8 5-f8 5-f8 5-f8 5-f8 5-f6 9-f6 7-f8 5-f7 7-f8 7-f7 7-f2 3-f2 3-f2 3-f4 2-f4 9-f8 5-f6 5-f8 9-f6 9-f5 5-f6 12-f6 11-f7 7-f8 7-f5 11-f7 5-f7 11-f8',238,'hard');
CREATE TABLE visits (
	guild_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	first_at BIGINT NOT NULL, 
	last_at BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, player_id, first_at), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "visits" VALUES(1456074443980800015,1456074443980800019,1767225600000,1767312000000);
INSERT INTO "visits" VALUES(1456074443980800015,1456074443980800020,1767225600000,1767312000000);
CREATE UNIQUE INDEX contests_by_day ON contests (day);
CREATE INDEX deals_by_contest ON deals (contest_id);
CREATE UNIQUE INDEX practice_deals ON deals (game, seed) WHERE contest_id IS NULL;
CREATE UNIQUE INDEX attempts_by_deal ON attempts (deal_id, player_id, number);
CREATE INDEX attempts_by_player ON attempts (player_id, finished_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('attempts',6);
COMMIT;
