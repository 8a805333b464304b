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
INSERT INTO "actions" VALUES(1,0,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1 3-f3 6-f7 8-f7 5-f4 3-f1 1-f7 9-f5 d 10-f6 1-f5 1-f5 12-f1 d 8-f5 8-f5 1-f5 9-f8 10-f2 3-f2 3-f5 11-f2 10-f6 11-f3 6-f2 11-f2 11-f2 10-f2 2-f2 11-3 11-f8 d 1-f4 2-f2 4-f5 7-f2 8-f5 10-f8 1-f8 12-f1 2-11 6-1 6-f8 4-f8 4-f2 6-f4 8-f3 2-8 2-f4 2-f6 7-f6 7-f1 8-f4 7-f4 4-8 4-f1 12-4 12-f6 12-f5 9-f3 2-f7 7-f3 7-f3 9-f6 10-f6 11-f3 11-f3 5-f3 3-f3 3-f4 10-f4 12-f6 1-f6 5-f6 5-f7 5-f1 5-f7 6-f7 7-f7 8-f7 4-f7 9-f6',1769421825000);
INSERT INTO "actions" VALUES(2,0,'2-8 8-2 2-8 8-2 2-8 8-2 2-8 8-2 d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1 3-f3 6-f7 8-f7 5-f4 3-f1 1-f7 9-f5 d 10-f6 1-f5 1-f5 12-f1 d 8-f5 8-f5 1-f5 9-f8 10-f2 3-f2 3-f5 11-f2 10-f6 11-f3 6-f2 11-f2 11-f2 10-f2 2-f2 11-3 11-f8 d 1-f4 2-f2 4-f5 7-f2 8-f5 10-f8 1-f8 12-f1 2-11 6-1 6-f8 4-f8 4-f2 6-f4 8-f3 2-8 2-f4 2-f6 7-f6 7-f1 8-f4 7-f4 4-8 4-f1 12-4 12-f6 12-f5 9-f3 2-f7 7-f3 7-f3 9-f6 10-f6 11-f3 11-f3 5-f3 3-f3 3-f4 10-f4 12-f6 1-f6 5-f6 5-f7 5-f1 5-f7 6-f7 7-f7 8-f7 4-f7 9-f6',1769421962000);
INSERT INTO "actions" VALUES(3,0,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1',1769422355000);
INSERT INTO "actions" VALUES(5,0,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d',1769422536000);
INSERT INTO "actions" VALUES(6,0,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7',1769422870000);
INSERT INTO "actions" VALUES(7,0,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7 1-f4 1-f4 d d d w-f4 4-f4 4-f2 10-f2 10-f6 d d d w-f1 d w-f6 8-7 d d d w-f1 d d d w-f3 2-f3 2-f3 w-6 w-f3 1-6 w-6 w-1 d 4-6 4-f7 d 9-f3 11-f7 d w-4 d w-f1 1-f1 8-f1 8-f2 w-f2 d d w-2 d d w-f3 d d w-f2 12-f2 12-f2 12-f3 3-f3 5-f2 w-f7 w-12 w-f2 w-10 w-f3 w-11 w-9 w-f2 5-f1 5-f1 6-11 6-f2 w-f2 3-f2 5-f1 6-f1 10-f1 w-5 w-f7 w-9 d d d w-f8 d d d d w-f6 w-f7 d d d w-f6 d w-f5 8-f5 3-f6 w-f5 3-f8 9-f5 2-f8 3-f5 9-f6 2-f8 9-f6 7-f6 12-f7 1-12 1-f5 7-f7 12-f5 12-f6 7-f6 w-f5 5-f5 w-f8 11-f8 11-f8 w-f6 w-f5 w-f7 2-f5 7-f7 7-f8 7-f5 12-f8 w-f6 4-f6 d w-f7 6-f7',1769422978000);
INSERT INTO "actions" VALUES(8,0,'2-8 8-2 d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1 3-f3 6-f7 8-f7 5-f4 3-f1 1-f7 9-f5 d 10-f6 1-f5 1-f5 12-f1 d 8-f5 8-f5 1-f5 9-f8 10-f2 3-f2 3-f5 11-f2 10-f6 11-f3 6-f2 11-f2 11-f2 10-f2 2-f2 11-3 11-f8 d 1-f4 2-f2 4-f5 7-f2 8-f5 10-f8 1-f8 12-f1 2-11 6-1 6-f8 4-f8 4-f2 6-f4 8-f3 2-8 2-f4 2-f6 7-f6 7-f1 8-f4 7-f4 4-8 4-f1 12-4 12-f6 12-f5 9-f3 2-f7 7-f3 7-f3 9-f6 10-f6 11-f3 11-f3 5-f3 3-f3 3-f4 10-f4 12-f6 1-f6 5-f6 5-f7 5-f1 5-f7 6-f7 7-f7 8-f7 4-f7 9-f6',1769508247000);
INSERT INTO "actions" VALUES(9,0,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4',1769508566000);
INSERT INTO "actions" VALUES(10,0,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4',1769508735000);
INSERT INTO "actions" VALUES(11,0,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1 3-f3 6-f7 8-f7 5-f4 3-f1 1-f7 9-f5 d 10-f6 1-f5 1-f5 12-f1 d 8-f5 8-f5',1769508814000);
INSERT INTO "actions" VALUES(12,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2',1769508918000);
INSERT INTO "actions" VALUES(13,0,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1',1769509200000);
INSERT INTO "actions" VALUES(14,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',1769509474000);
INSERT INTO "actions" VALUES(15,0,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d',1769509569000);
INSERT INTO "actions" VALUES(16,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2',1769509752000);
INSERT INTO "actions" VALUES(17,0,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7 1-f4 1-f4 d d d w-f4 4-f4 4-f2 10-f2 10-f6',1769509858000);
INSERT INTO "actions" VALUES(19,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7',1769594677000);
INSERT INTO "actions" VALUES(20,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',1769594767000);
INSERT INTO "actions" VALUES(22,0,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 d w-4 d d d d w-f1 d d d d d d d d d d w-f5 d w-4 d d d d d w-f4 1-f4 w-12 w-f4 d d d w-f1 d w-f1 4-f1 4-f1 d d w-f1 7-f1 7-f4 7-3 7-4 d w-7 5-7 5-f5 d d d d w-f4 d d d w-f2 5-7 5-f2 1-f2 1-f2 9-f5 9-f2 w-f1 d 2-9 2-f8 11-f8 w-f8 d d d d w-f3 d w-f3 12-f3 12-f3 12-f3 7-f3 7-f3 7-f3 11-3 11-f4 11-f3 10-f3 8-f3 4-f2 4-f2 6-2 6-f2 6-f6 d w-f6 10-f4 1-f6 10-f6 d w-10 w-4 d w-f7 8-f7 w-f7 w-f7 w-5 w-6 w-7 w-f6 w-f4 4-f4 3-f4 1-f4 9-f4 w-1 w-f3 w-7 w-6 w-f7 w-f6 1-f6 9-f4 9-f8 8-f8 w-1 12-1 w-f6 w-12 w-4 w-1 w-f7 w-f1 d w-f2 w-11 w-f2 3-f2 10-f1 2-f1 3-f2 3-f5 6-f5 6-f5 8-f7 2-f2 12-f5 2-f7 12-f7 12-f8 5-f8 9-f7 3-f7 w-1 w-2 w-f1 w-f5 2-f5 w-f7 w-f8 4-f8 4-f8 4-f6 1-f6 1-f8 1-f8 4-f5 10-f5 1-f8 3-f5 11-f7 d w-f6 7-f6 7-f6',1769595290000);
INSERT INTO "actions" VALUES(23,0,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 d w-4 d d d d w-f1 d',1769595672000);
INSERT INTO "actions" VALUES(24,0,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 d w-4 d d d d w-f1 d d d d d d d d d d w-f5 d w-4 d d d d d w-f4 1-f4 w-12 w-f4 d d d w-f1',1769596053000);
INSERT INTO "actions" VALUES(26,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7',1769600102000);
INSERT INTO "actions" VALUES(27,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7',1769600457000);
INSERT INTO "actions" VALUES(28,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',1769600816000);
INSERT INTO "actions" VALUES(29,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7',1769601079000);
INSERT INTO "actions" VALUES(30,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6',1769601224000);
INSERT INTO "actions" VALUES(31,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2',1769601397000);
INSERT INTO "actions" VALUES(32,0,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 d w-4 d d d d w-f1 d d d d d d d d d d w-f5 d w-4 d d d d d w-f4 1-f4 w-12 w-f4 d d d w-f1 d w-f1 4-f1 4-f1 d d w-f1 7-f1 7-f4 7-3 7-4 d w-7 5-7 5-f5 d d d d w-f4 d d d w-f2 5-7 5-f2 1-f2 1-f2 9-f5 9-f2',1769680883000);
INSERT INTO "actions" VALUES(33,0,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 d w-4 d d d d w-f1 d d d d d d',1769681228000);
INSERT INTO "actions" VALUES(34,0,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 9-12 12-9 9-12 12-9 9-12 12-9 d w-4 d d d d w-f1 d d d d d d d d d d w-f5 d w-4 d d d d d w-f4 1-f4 w-12 w-f4 d d d w-f1 d w-f1 4-f1 4-f1 d d w-f1 7-f1 7-f4 7-3 7-4 d w-7 5-7 5-f5 d d d d w-f4 d d d w-f2 5-7 5-f2 1-f2 1-f2 9-f5 9-f2 w-f1 d 2-9 2-f8 11-f8 w-f8 d d d d w-f3 d w-f3 12-f3 12-f3 12-f3 7-f3 7-f3 7-f3 11-3 11-f4 11-f3 10-f3 8-f3 4-f2 4-f2 6-2 6-f2 6-f6 d w-f6 10-f4 1-f6 10-f6 d w-10 w-4 d w-f7 8-f7 w-f7 w-f7 w-5 w-6 w-7 w-f6 w-f4 4-f4 3-f4 1-f4 9-f4 w-1 w-f3 w-7 w-6 w-f7 w-f6 1-f6 9-f4 9-f8 8-f8 w-1 12-1 w-f6 w-12 w-4 w-1 w-f7 w-f1 d w-f2 w-11 w-f2 3-f2 10-f1 2-f1 3-f2 3-f5 6-f5 6-f5 8-f7 2-f2 12-f5 2-f7 12-f7 12-f8 5-f8 9-f7 3-f7 w-1 w-2 w-f1 w-f5 2-f5 w-f7 w-f8 4-f8 4-f8 4-f6 1-f6 1-f8 1-f8 4-f5 10-f5 1-f8 3-f5 11-f7 d w-f6 7-f6 7-f6',1769681356000);
INSERT INTO "actions" VALUES(35,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',1769767474000);
INSERT INTO "actions" VALUES(36,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',1769767607000);
INSERT INTO "actions" VALUES(37,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7',1769767943000);
INSERT INTO "actions" VALUES(38,0,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 d w-4 d d d d w-f1 d d d d d d d d d d w-f5 d w-4 d d d d d w-f4 1-f4 w-12',1769768063000);
INSERT INTO "actions" VALUES(39,0,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 d w-4 d',1769768415000);
INSERT INTO "actions" VALUES(40,0,'8-f4 d d 7-f1 d 10-f4 d 12-f1 6-f5 2-f1 7-f4 5-10 11-5 11-f4 2-f4',1769853817000);
INSERT INTO "actions" VALUES(41,0,'8-f4 d d 7-f1 d 10-f4 d 12-f1 6-f5 2-f1 7-f4 5-10 11-5 11-f4 2-f4 4-11 4-6 4-f5 10-f5 7-f4 10-f5 5-10 5-f4 12-f6 3-f3 4-f3 10-f4 10-f4 3-12 3-f4 d 6-f6 11-f6 10-f2 5-10 5-f6 2-f6 6-f6 6-f6 d 4-f6 11-f3 7-f7 4-f3 8-f5 10-f5 10-f7 10-f7 6-f7 2-f4',1769854163000);
INSERT INTO "actions" VALUES(42,0,'2-8 8-2 8-f4 d d 7-f1 d 10-f4 d 12-f1 6-f5 2-f1 7-f4 5-10 11-5 11-f4 2-f4 4-11 4-6 4-f5 10-f5 7-f4 10-f5 5-10 5-f4 12-f6 3-f3 4-f3 10-f4 10-f4 3-12 3-f4 d 6-f6 11-f6 10-f2 5-10 5-f6 2-f6 6-f6 6-f6 d 4-f6 11-f3 7-f7 4-f3 8-f5 10-f5 10-f7 10-f7 6-f7 2-f4 4-f2 7-f3 d 12-f8 4-f2 1-4 7-4 7-f2 11-f2 8-f2 10-f1 1-12 1-10 1-f2 5-f1 11-f1 11-f1 2-8 3-2 3-11 9-11 9-f1 3-f1 9-7 9-f4 9-f7 9-f1 6-f1 1-f1 6-f5 1-f7 1-3 1-f8 12-f8 12-f8 5-f8 9-f8 3-f8 3-f8 3-f6 9-f5 6-1 6-f2 8-f2 8-f2 8-f8 8-f7 8-f3 11-f7 11-f7 11-f7 11-f5 8-f5 10-f5 10-f5 2-3 2-f8 2-f3 1-f3 3-f8 2-f8 5-f3 5-f7 12-f7 12-1 12-f2 1-f2 12-f3 4-f3 4-f3 12-f6 7-f6 7-f6',1769854315000);
INSERT INTO "actions" VALUES(43,0,'d d w-f4 d 11-2 6-11 6-f1 w-2 1-2 w-8 d d d d w-7 d d w-8 d d d d d w-f3 6-f3 11-f1 8-11 8-f3 7-f3 3-f3 d d d d d d d w-f8 d d d d d d d d w-f3 1-f3 1-f5 10-f3 6-7 w-6 5-6 4-1 4-6',1769854672000);
INSERT INTO "actions" VALUES(44,0,'d d w-f4 d 11-2 6-11 6-f1 w-2 1-2 w-8 d d d d w-7 d d w-8 d d d d d w-f3 6-f3 11-f1 8-11 8-f3 7-f3 3-f3 d d d d d',1769855024000);
INSERT INTO "actions" VALUES(45,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4',1769859011000);
INSERT INTO "actions" VALUES(46,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2',1769859167000);
INSERT INTO "actions" VALUES(47,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7',1769859417000);
INSERT INTO "actions" VALUES(48,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6',1769859526000);
INSERT INTO "actions" VALUES(49,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7',1769859926000);
INSERT INTO "actions" VALUES(50,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7',1769860018000);
INSERT INTO "actions" VALUES(51,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7',1769860366000);
INSERT INTO "actions" VALUES(52,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',1769860456000);
INSERT INTO "actions" VALUES(53,0,'2-8 8-2 2-8 8-2 8-f4 d d 7-f1 d 10-f4 d 12-f1 6-f5 2-f1 7-f4 5-10 11-5 11-f4 2-f4 4-11 4-6 4-f5 10-f5 7-f4 10-f5 5-10 5-f4 12-f6 3-f3 4-f3 10-f4 10-f4 3-12 3-f4 d 6-f6 11-f6 10-f2 5-10 5-f6 2-f6 6-f6 6-f6 d 4-f6 11-f3 7-f7 4-f3 8-f5 10-f5 10-f7 10-f7 6-f7 2-f4 4-f2 7-f3 d 12-f8 4-f2 1-4 7-4 7-f2 11-f2 8-f2 10-f1 1-12 1-10 1-f2 5-f1 11-f1 11-f1 2-8 3-2 3-11 9-11 9-f1 3-f1 9-7 9-f4 9-f7 9-f1 6-f1 1-f1 6-f5 1-f7 1-3 1-f8 12-f8 12-f8 5-f8 9-f8 3-f8 3-f8 3-f6 9-f5 6-1 6-f2 8-f2 8-f2 8-f8 8-f7 8-f3 11-f7 11-f7 11-f7 11-f5 8-f5 10-f5 10-f5 2-3 2-f8 2-f3 1-f3 3-f8 2-f8 5-f3 5-f7 12-f7 12-1 12-f2 1-f2 12-f3 4-f3 4-f3 12-f6 7-f6 7-f6',1769940376000);
INSERT INTO "actions" VALUES(54,0,'8-f4 d d 7-f1 d 10-f4 d 12-f1 6-f5 2-f1 7-f4 5-10 11-5 11-f4 2-f4 4-11 4-6 4-f5 10-f5 7-f4 10-f5 5-10 5-f4 12-f6 3-f3 4-f3 10-f4 10-f4 3-12 3-f4 d 6-f6 11-f6 10-f2 5-10 5-f6 2-f6 6-f6 6-f6 d',1769940690000);
INSERT INTO "actions" VALUES(55,0,'8-f4 d d 7-f1 d 10-f4 d 12-f1 6-f5 2-f1 7-f4 5-10 11-5 11-f4 2-f4 4-11 4-6 4-f5 10-f5 7-f4 10-f5 5-10 5-f4 12-f6 3-f3',1769941022000);
INSERT INTO "actions" VALUES(56,0,'d d w-f4 d 11-2 6-11 6-f1 w-2 1-2 w-8 d d d d w-7',1769941300000);
INSERT INTO "actions" VALUES(57,0,'d d w-f4 d 11-2 6-11 6-f1 w-2 1-2 w-8 d d d d w-7 d d w-8 d d d d d w-f3 6-f3 11-f1 8-11 8-f3 7-f3 3-f3 d d d d d d d w-f8 d d d d d d d d w-f3 1-f3 1-f5 10-f3 6-7 w-6 5-6 4-1 4-6 4-5 4-f4 d d d w-f4 9-f4 d d d',1769941520000);
INSERT INTO "actions" VALUES(58,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4',1769941818000);
INSERT INTO "actions" VALUES(59,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1',1769942177000);
INSERT INTO "actions" VALUES(60,0,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1',1770026692000);
INSERT INTO "actions" VALUES(61,0,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8',1770026937000);
INSERT INTO "actions" VALUES(62,0,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1 3-f3 6-f7 8-f7 5-f4 3-f1 1-f7 9-f5 d 10-f6 1-f5 1-f5 12-f1 d 8-f5 8-f5 1-f5 9-f8 10-f2 3-f2 3-f5 11-f2 10-f6 11-f3 6-f2 11-f2 11-f2 10-f2 2-f2 11-3 11-f8 d 1-f4 2-f2 4-f5 7-f2 8-f5 10-f8 1-f8 12-f1 2-11 6-1 6-f8 4-f8 4-f2 6-f4 8-f3 2-8 2-f4 2-f6 7-f6 7-f1 8-f4 7-f4 4-8 4-f1 12-4 12-f6 12-f5 9-f3 2-f7 7-f3 7-f3 9-f6 10-f6 11-f3 11-f3 5-f3 3-f3 3-f4 10-f4 12-f6 1-f6 5-f6 5-f7 5-f1 5-f7 6-f7 7-f7 8-f7 4-f7 9-f6',1770027150000);
INSERT INTO "actions" VALUES(63,0,'2-1 2-f4 11-f4 11-2 2-8 8-2 2-8 8-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7 1-f4 1-f4 d d d w-f4 4-f4 4-f2 10-f2 10-f6 d d d w-f1 d w-f6 8-7 d d d w-f1 d d d w-f3 2-f3 2-f3 w-6 w-f3 1-6 w-6 w-1 d 4-6 4-f7 d 9-f3 11-f7 d w-4 d w-f1 1-f1 8-f1 8-f2 w-f2 d d w-2 d d w-f3 d d w-f2 12-f2 12-f2 12-f3 3-f3 5-f2 w-f7 w-12 w-f2 w-10 w-f3 w-11 w-9 w-f2 5-f1 5-f1 6-11 6-f2 w-f2 3-f2 5-f1 6-f1 10-f1 w-5 w-f7 w-9 d d d w-f8 d d d d w-f6 w-f7 d d d w-f6 d w-f5 8-f5 3-f6 w-f5 3-f8 9-f5 2-f8 3-f5 9-f6 2-f8 9-f6 7-f6 12-f7 1-12 1-f5 7-f7 12-f5 12-f6 7-f6 w-f5 5-f5 w-f8 11-f8 11-f8 w-f6 w-f5 w-f7 2-f5 7-f7 7-f8 7-f5 12-f8 w-f6 4-f6 d w-f7 6-f7',1770027337000);
INSERT INTO "actions" VALUES(64,0,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d',1770027521000);
INSERT INTO "actions" VALUES(65,0,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7 1-f4 1-f4 d d d w-f4 4-f4 4-f2 10-f2 10-f6 d d d w-f1 d w-f6 8-7 d d d w-f1 d d d w-f3 2-f3 2-f3 w-6 w-f3 1-6',1770027622000);
INSERT INTO "actions" VALUES(66,0,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d',1770149154000);
INSERT INTO "actions" VALUES(67,0,'d 3-f8 12-f8 5-f6 d 11-f8',1770149367000);
INSERT INTO "actions" VALUES(68,0,'2-f5 12-f8 d',1770149695000);
INSERT INTO "actions" VALUES(69,0,'d d d d d d d',1770149695000);
INSERT INTO "actions" VALUES(70,0,'6-f2 d d 8-4 7-1 6-1 d w-f4 9-4 5-4 d d d d',1770150008000);
INSERT INTO "actions" VALUES(71,0,'12-f7 d 3-f6 12-f2 d 9-f6 3-f4 12-3 4-12',1770150008000);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('samedeal_5');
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
INSERT INTO "attempts" VALUES(1,1,1456074448175104000,1,1,1,104,111,1769421600000,1769421825000,1769421825000,'','',NULL,0);
INSERT INTO "attempts" VALUES(2,1,1456074452369408000,1,1,1,104,119,1769421825000,1769421962000,1769421962000,'','',NULL,0);
INSERT INTO "attempts" VALUES(3,1,1456074456563712000,1,2,0,32,30,1769421962000,1769422355000,1769422355000,'','',NULL,0);
INSERT INTO "attempts" VALUES(4,1,873195517151,1,3,0,18,12,1769422355000,1769422439000,1769422439000,'','',NULL,0);
INSERT INTO "attempts" VALUES(5,2,1456074448175104000,1,2,0,15,40,1769422439000,1769422536000,1769422536000,'','',NULL,0);
INSERT INTO "attempts" VALUES(6,2,1456074452369408000,1,2,0,23,60,1769422536000,1769422870000,1769422870000,'','',NULL,0);
INSERT INTO "attempts" VALUES(7,2,1456074456563712000,1,1,1,104,192,1769422870000,1769422978000,1769422978000,'','',NULL,0);
INSERT INTO "attempts" VALUES(8,3,1456074448175104000,1,1,1,104,113,1769508000000,1769508247000,1769508247000,'','',NULL,0);
INSERT INTO "attempts" VALUES(9,3,1456074452369408000,1,2,0,25,20,1769508247000,1769508566000,1769508566000,'','',NULL,0);
INSERT INTO "attempts" VALUES(10,3,1456074456563712000,1,2,0,25,20,1769508566000,1769508735000,1769508735000,'','',NULL,0);
INSERT INTO "attempts" VALUES(11,3,1456074460758016000,1,1,0,45,45,1769508735000,1769508814000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(12,5,1456074448175104000,1,2,0,32,30,1769508814000,1769508918000,1769508918000,'','',NULL,0);
INSERT INTO "attempts" VALUES(13,6,1456074448175104000,1,2,0,20,50,1769508918000,1769509200000,1769509200000,'','',NULL,0);
INSERT INTO "attempts" VALUES(14,5,1456074452369408000,1,1,1,104,116,1769509200000,1769509474000,1769509474000,'','',NULL,0);
INSERT INTO "attempts" VALUES(15,6,1456074452369408000,1,2,0,7,20,1769509474000,1769509569000,1769509569000,'','',NULL,0);
INSERT INTO "attempts" VALUES(16,5,1456074456563712000,1,2,0,32,30,1769509569000,1769509752000,1769509752000,'','',NULL,0);
INSERT INTO "attempts" VALUES(17,6,1456074456563712000,1,2,0,30,70,1769509752000,1769509858000,1769509858000,'','',NULL,0);
INSERT INTO "attempts" VALUES(18,5,873195517151,1,3,0,15,10,1769509858000,1769510200000,1769510200000,'','',NULL,0);
INSERT INTO "attempts" VALUES(19,7,1456074448175104000,1,2,0,35,35,1769594400000,1769594677000,1769594677000,'','',NULL,0);
INSERT INTO "attempts" VALUES(20,7,1456074452369408000,1,1,1,104,116,1769594677000,1769594767000,1769594767000,'','',NULL,0);
INSERT INTO "attempts" VALUES(21,7,873195517151,1,2,1,104,118,1769594767000,1769595116000,1769595116000,'','',NULL,0);
INSERT INTO "attempts" VALUES(22,8,1456074448175104000,1,1,1,104,191,1769595116000,1769595290000,1769595290000,'','',NULL,0);
INSERT INTO "attempts" VALUES(23,8,1456074456563712000,1,2,0,4,25,1769595290000,1769595672000,1769595672000,'','',NULL,0);
INSERT INTO "attempts" VALUES(24,8,1456074460758016000,1,1,0,9,50,1769595672000,1769596053000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(25,8,873195517151,1,3,0,17,70,1769596053000,1769596411000,1769596411000,'','',NULL,0);
INSERT INTO "attempts" VALUES(26,9,1456074448175104000,1,2,0,23,20,1769600011000,1769600102000,1769600102000,'','',NULL,0);
INSERT INTO "attempts" VALUES(27,9,1456074452369408000,1,2,0,15,10,1769600102000,1769600457000,1769600457000,'','',NULL,0);
INSERT INTO "attempts" VALUES(28,9,1456074456563712000,1,1,1,104,116,1769600457000,1769600816000,1769600816000,'','',NULL,0);
INSERT INTO "attempts" VALUES(29,9,1456074460758016000,1,2,0,35,35,1769600816000,1769601079000,1769601079000,'','',NULL,0);
INSERT INTO "attempts" VALUES(30,10,1456074456563712000,1,2,0,43,45,1769601139000,1769601224000,1769601224000,'','',NULL,0);
INSERT INTO "attempts" VALUES(31,10,1456074460758016000,1,2,0,27,25,1769601224000,1769601397000,1769601397000,'','',NULL,0);
INSERT INTO "attempts" VALUES(32,12,1456074448175104000,1,2,0,23,80,1769680800000,1769680883000,1769680883000,'','',NULL,0);
INSERT INTO "attempts" VALUES(33,12,1456074452369408000,1,2,0,4,30,1769680883000,1769681228000,1769681228000,'','',NULL,0);
INSERT INTO "attempts" VALUES(34,12,1456074456563712000,1,1,1,104,197,1769681228000,1769681356000,1769681356000,'','',NULL,0);
INSERT INTO "attempts" VALUES(35,13,1456074448175104000,1,1,1,104,116,1769767200000,1769767474000,1769767474000,'','',NULL,0);
INSERT INTO "attempts" VALUES(36,13,1456074456563712000,1,1,1,104,116,1769767474000,1769767607000,1769767607000,'','',NULL,0);
INSERT INTO "attempts" VALUES(37,13,1456074460758016000,1,1,0,15,10,1769767607000,1769767943000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(38,14,1456074452369408000,1,2,0,7,45,1769767943000,1769768063000,1769768063000,'','',NULL,0);
INSERT INTO "attempts" VALUES(39,14,1456074460758016000,1,1,0,3,20,1769768063000,1769768415000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(40,15,1456074448175104000,1,2,0,17,15,1769853600000,1769853817000,1769853817000,'','',NULL,0);
INSERT INTO "attempts" VALUES(41,15,1456074452369408000,1,2,0,45,50,1769853817000,1769854163000,1769854163000,'','',NULL,0);
INSERT INTO "attempts" VALUES(42,15,1456074460758016000,1,1,1,104,125,1769854163000,1769854315000,1769854315000,'','',NULL,0);
INSERT INTO "attempts" VALUES(43,16,1456074448175104000,1,2,0,13,55,1769854315000,1769854672000,1769854672000,'','',NULL,0);
INSERT INTO "attempts" VALUES(44,16,1456074456563712000,1,2,0,8,35,1769854672000,1769855024000,1769855024000,'','',NULL,0);
INSERT INTO "attempts" VALUES(45,17,1456074448175104000,1,2,0,38,40,1769858624000,1769859011000,1769859011000,'','',NULL,0);
INSERT INTO "attempts" VALUES(46,17,1456074452369408000,1,2,0,27,25,1769859011000,1769859167000,1769859167000,'','',NULL,0);
INSERT INTO "attempts" VALUES(47,17,1456074456563712000,1,2,0,15,10,1769859167000,1769859417000,1769859417000,'','',NULL,0);
INSERT INTO "attempts" VALUES(48,17,1456074460758016000,1,2,0,50,55,1769859417000,1769859526000,1769859526000,'','',NULL,0);
INSERT INTO "attempts" VALUES(49,18,1456074448175104000,1,2,0,23,20,1769859586000,1769859926000,1769859926000,'','',NULL,0);
INSERT INTO "attempts" VALUES(50,18,1456074452369408000,1,2,0,35,35,1769859926000,1769860018000,1769860018000,'','',NULL,0);
INSERT INTO "attempts" VALUES(51,18,1456074456563712000,1,2,0,23,20,1769860018000,1769860366000,1769860366000,'','',NULL,0);
INSERT INTO "attempts" VALUES(52,18,1456074460758016000,1,1,1,104,116,1769860366000,1769860456000,1769860456000,'','',NULL,0);
INSERT INTO "attempts" VALUES(53,19,1456074452369408000,1,1,1,104,127,1769940000000,1769940376000,1769940376000,'','',NULL,0);
INSERT INTO "attempts" VALUES(54,19,1456074456563712000,1,2,0,35,40,1769940376000,1769940690000,1769940690000,'','',NULL,0);
INSERT INTO "attempts" VALUES(55,19,1456074460758016000,1,1,0,24,25,1769940690000,1769941022000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(56,20,1456074452369408000,1,2,0,2,15,1769941022000,1769941300000,1769941300000,'','',NULL,0);
INSERT INTO "attempts" VALUES(57,20,1456074456563712000,1,2,0,16,65,1769941300000,1769941520000,1769941520000,'','',NULL,0);
INSERT INTO "attempts" VALUES(58,21,1456074448175104000,1,2,0,38,40,1769941520000,1769941818000,1769941818000,'','',NULL,0);
INSERT INTO "attempts" VALUES(59,21,1456074452369408000,1,2,0,21,18,1769941818000,1769942177000,1769942177000,'','',NULL,0);
INSERT INTO "attempts" VALUES(60,22,1456074448175104000,1,2,0,32,30,1770026400000,1770026692000,1770026692000,'','',NULL,0);
INSERT INTO "attempts" VALUES(61,22,1456074452369408000,1,2,0,14,8,1770026692000,1770026937000,1770026937000,'','',NULL,0);
INSERT INTO "attempts" VALUES(62,22,1456074456563712000,1,1,1,104,111,1770026937000,1770027150000,1770027150000,'','',NULL,0);
INSERT INTO "attempts" VALUES(63,23,1456074448175104000,1,1,1,104,196,1770027150000,1770027337000,1770027337000,'','',NULL,0);
INSERT INTO "attempts" VALUES(64,23,1456074452369408000,1,2,0,15,40,1770027337000,1770027521000,1770027521000,'','',NULL,0);
INSERT INTO "attempts" VALUES(65,23,1456074460758016000,1,1,0,37,90,1770027521000,1770027622000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(66,26,1456074452369408000,1,2,0,16,12,1770148800000,1770149154000,1770149154000,'','',NULL,0);
INSERT INTO "attempts" VALUES(67,24,1456074448175104000,1,1,0,12,6,1770149154000,1770149367000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(68,28,1456074456563712000,1,2,0,10,3,1770149367000,1770149695000,1770149695000,'','',NULL,0);
INSERT INTO "attempts" VALUES(69,29,1456074456563712000,1,1,0,8,7,1770149695000,1770149695000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(70,30,1456074452369408000,1,1,0,2,14,1770149695000,1770150008000,NULL,'','',NULL,0);
INSERT INTO "attempts" VALUES(71,31,1456074460758016000,1,1,0,13,9,1770150008000,1770150008000,NULL,'','',NULL,0);
CREATE TABLE contests (
	id INTEGER NOT NULL, 
	day DATE, 
	opens_at BIGINT NOT NULL, 
	closes_at BIGINT NOT NULL, tournament_id INTEGER, round INTEGER, settled BOOLEAN DEFAULT 0 NOT NULL, remind_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "contests" VALUES(1,'2026-01-26',1769385600000,1769472000000,NULL,NULL,1,NULL);
INSERT INTO "contests" VALUES(2,'2026-01-27',1769472000000,1769558400000,NULL,NULL,1,NULL);
INSERT INTO "contests" VALUES(3,NULL,1769508814000,1769526814000,1,1,1,NULL);
INSERT INTO "contests" VALUES(4,'2026-01-28',1769558400000,1769644800000,NULL,NULL,1,NULL);
INSERT INTO "contests" VALUES(5,NULL,1769600011000,1769601079000,2,1,1,NULL);
INSERT INTO "contests" VALUES(6,NULL,1769601079000,1769601397000,2,2,1,NULL);
INSERT INTO "contests" VALUES(7,'2026-01-29',1769644800000,1769731200000,NULL,NULL,1,NULL);
INSERT INTO "contests" VALUES(8,'2026-01-30',1769731200000,1769817600000,NULL,NULL,1,NULL);
INSERT INTO "contests" VALUES(9,'2026-01-31',1769817600000,1769904000000,NULL,NULL,1,NULL);
INSERT INTO "contests" VALUES(10,NULL,1769858624000,1769859526000,3,1,1,NULL);
INSERT INTO "contests" VALUES(11,NULL,1769859526000,1769860456000,3,2,1,NULL);
INSERT INTO "contests" VALUES(12,'2026-02-01',1769904000000,1769990400000,NULL,NULL,1,NULL);
INSERT INTO "contests" VALUES(13,NULL,1769941520000,1769942177000,4,1,1,NULL);
INSERT INTO "contests" VALUES(14,'2026-02-02',1769990400000,1770076800000,NULL,NULL,1,NULL);
INSERT INTO "contests" VALUES(15,'2026-02-03',1770076800000,1770163200000,NULL,NULL,0,NULL);
INSERT INTO "contests" VALUES(16,NULL,1770148800000,1770408000000,5,1,0,1770400800000);
CREATE TABLE deals (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	contest_id INTEGER, 
	game TEXT NOT NULL, 
	seed TEXT NOT NULL, par INTEGER, par_line TEXT, house_moves INTEGER, difficulty TEXT, number INTEGER DEFAULT '1' NOT NULL, 
	FOREIGN KEY(contest_id) REFERENCES contests (id)
);
INSERT INTO "deals" VALUES(1,1,'caprice','a551531db48cd4b5548cabb50574c366',111,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1 3-f3 6-f7 8-f7 5-f4 3-f1 1-f7 9-f5 d 10-f6 1-f5 1-f5 12-f1 d 8-f5 8-f5 1-f5 9-f8 10-f2 3-f2 3-f5 11-f2 10-f6 11-f3 6-f2 11-f2 11-f2 10-f2 2-f2 11-3 11-f8 d 1-f4 2-f2 4-f5 7-f2 8-f5 10-f8 1-f8 12-f1 2-11 6-1 6-f8 4-f8 4-f2 6-f4 8-f3 2-8 2-f4 2-f6 7-f6 7-f1 8-f4 7-f4 4-8 4-f1 12-4 12-f6 12-f5 9-f3 2-f7 7-f3 7-f3 9-f6 10-f6 11-f3 11-f3 5-f3 3-f3 3-f4 10-f4 12-f6 1-f6 5-f6 5-f7 5-f1 5-f7 6-f7 7-f7 8-f7 4-f7 9-f6',130,'easy',1);
INSERT INTO "deals" VALUES(2,1,'napoleons-shoulder','7f7b7ccfb3e952d4043d927bdd0938cf',192,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7 1-f4 1-f4 d d d w-f4 4-f4 4-f2 10-f2 10-f6 d d d w-f1 d w-f6 8-7 d d d w-f1 d d d w-f3 2-f3 2-f3 w-6 w-f3 1-6 w-6 w-1 d 4-6 4-f7 d 9-f3 11-f7 d w-4 d w-f1 1-f1 8-f1 8-f2 w-f2 d d w-2 d d w-f3 d d w-f2 12-f2 12-f2 12-f3 3-f3 5-f2 w-f7 w-12 w-f2 w-10 w-f3 w-11 w-9 w-f2 5-f1 5-f1 6-11 6-f2 w-f2 3-f2 5-f1 6-f1 10-f1 w-5 w-f7 w-9 d d d w-f8 d d d d w-f6 w-f7 d d d w-f6 d w-f5 8-f5 3-f6 w-f5 3-f8 9-f5 2-f8 3-f5 9-f6 2-f8 9-f6 7-f6 12-f7 1-12 1-f5 7-f7 12-f5 12-f6 7-f6 w-f5 5-f5 w-f8 11-f8 11-f8 w-f6 w-f5 w-f7 2-f5 7-f7 7-f8 7-f5 12-f8 w-f6 4-f6 d w-f7 6-f7',214,'easy',2);
INSERT INTO "deals" VALUES(3,2,'caprice','a551531db48cd4b5548cabb50574c366',111,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1 3-f3 6-f7 8-f7 5-f4 3-f1 1-f7 9-f5 d 10-f6 1-f5 1-f5 12-f1 d 8-f5 8-f5 1-f5 9-f8 10-f2 3-f2 3-f5 11-f2 10-f6 11-f3 6-f2 11-f2 11-f2 10-f2 2-f2 11-3 11-f8 d 1-f4 2-f2 4-f5 7-f2 8-f5 10-f8 1-f8 12-f1 2-11 6-1 6-f8 4-f8 4-f2 6-f4 8-f3 2-8 2-f4 2-f6 7-f6 7-f1 8-f4 7-f4 4-8 4-f1 12-4 12-f6 12-f5 9-f3 2-f7 7-f3 7-f3 9-f6 10-f6 11-f3 11-f3 5-f3 3-f3 3-f4 10-f4 12-f6 1-f6 5-f6 5-f7 5-f1 5-f7 6-f7 7-f7 8-f7 4-f7 9-f6',130,'easy',1);
INSERT INTO "deals" VALUES(4,2,'napoleons-shoulder','7f7b7ccfb3e952d4043d927bdd0938cf',192,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7 1-f4 1-f4 d d d w-f4 4-f4 4-f2 10-f2 10-f6 d d d w-f1 d w-f6 8-7 d d d w-f1 d d d w-f3 2-f3 2-f3 w-6 w-f3 1-6 w-6 w-1 d 4-6 4-f7 d 9-f3 11-f7 d w-4 d w-f1 1-f1 8-f1 8-f2 w-f2 d d w-2 d d w-f3 d d w-f2 12-f2 12-f2 12-f3 3-f3 5-f2 w-f7 w-12 w-f2 w-10 w-f3 w-11 w-9 w-f2 5-f1 5-f1 6-11 6-f2 w-f2 3-f2 5-f1 6-f1 10-f1 w-5 w-f7 w-9 d d d w-f8 d d d d w-f6 w-f7 d d d w-f6 d w-f5 8-f5 3-f6 w-f5 3-f8 9-f5 2-f8 3-f5 9-f6 2-f8 9-f6 7-f6 12-f7 1-12 1-f5 7-f7 12-f5 12-f6 7-f6 w-f5 5-f5 w-f8 11-f8 11-f8 w-f6 w-f5 w-f7 2-f5 7-f7 7-f8 7-f5 12-f8 w-f6 4-f6 d w-f7 6-f7',214,'easy',2);
INSERT INTO "deals" VALUES(5,3,'caprice','e27a565b4f1750bbbfbe3cf30ce9bb1b',116,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',143,'medium',1);
INSERT INTO "deals" VALUES(6,3,'napoleons-shoulder','7f7b7ccfb3e952d4043d927bdd0938cf',192,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7 1-f4 1-f4 d d d w-f4 4-f4 4-f2 10-f2 10-f6 d d d w-f1 d w-f6 8-7 d d d w-f1 d d d w-f3 2-f3 2-f3 w-6 w-f3 1-6 w-6 w-1 d 4-6 4-f7 d 9-f3 11-f7 d w-4 d w-f1 1-f1 8-f1 8-f2 w-f2 d d w-2 d d w-f3 d d w-f2 12-f2 12-f2 12-f3 3-f3 5-f2 w-f7 w-12 w-f2 w-10 w-f3 w-11 w-9 w-f2 5-f1 5-f1 6-11 6-f2 w-f2 3-f2 5-f1 6-f1 10-f1 w-5 w-f7 w-9 d d d w-f8 d d d d w-f6 w-f7 d d d w-f6 d w-f5 8-f5 3-f6 w-f5 3-f8 9-f5 2-f8 3-f5 9-f6 2-f8 9-f6 7-f6 12-f7 1-12 1-f5 7-f7 12-f5 12-f6 7-f6 w-f5 5-f5 w-f8 11-f8 11-f8 w-f6 w-f5 w-f7 2-f5 7-f7 7-f8 7-f5 12-f8 w-f6 4-f6 d w-f7 6-f7',214,'easy',2);
INSERT INTO "deals" VALUES(7,4,'caprice','e27a565b4f1750bbbfbe3cf30ce9bb1b',116,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',143,'medium',1);
INSERT INTO "deals" VALUES(8,4,'napoleons-shoulder','8201248d0634303521659158e3b9e915',191,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 d w-4 d d d d w-f1 d d d d d d d d d d w-f5 d w-4 d d d d d w-f4 1-f4 w-12 w-f4 d d d w-f1 d w-f1 4-f1 4-f1 d d w-f1 7-f1 7-f4 7-3 7-4 d w-7 5-7 5-f5 d d d d w-f4 d d d w-f2 5-7 5-f2 1-f2 1-f2 9-f5 9-f2 w-f1 d 2-9 2-f8 11-f8 w-f8 d d d d w-f3 d w-f3 12-f3 12-f3 12-f3 7-f3 7-f3 7-f3 11-3 11-f4 11-f3 10-f3 8-f3 4-f2 4-f2 6-2 6-f2 6-f6 d w-f6 10-f4 1-f6 10-f6 d w-10 w-4 d w-f7 8-f7 w-f7 w-f7 w-5 w-6 w-7 w-f6 w-f4 4-f4 3-f4 1-f4 9-f4 w-1 w-f3 w-7 w-6 w-f7 w-f6 1-f6 9-f4 9-f8 8-f8 w-1 12-1 w-f6 w-12 w-4 w-1 w-f7 w-f1 d w-f2 w-11 w-f2 3-f2 10-f1 2-f1 3-f2 3-f5 6-f5 6-f5 8-f7 2-f2 12-f5 2-f7 12-f7 12-f8 5-f8 9-f7 3-f7 w-1 w-2 w-f1 w-f5 2-f5 w-f7 w-f8 4-f8 4-f8 4-f6 1-f6 1-f8 1-f8 4-f5 10-f5 1-f8 3-f5 11-f7 d w-f6 7-f6 7-f6',204,'medium',2);
INSERT INTO "deals" VALUES(9,5,'caprice','e27a565b4f1750bbbfbe3cf30ce9bb1b',116,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',143,'medium',1);
INSERT INTO "deals" VALUES(10,6,'caprice','e27a565b4f1750bbbfbe3cf30ce9bb1b',116,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',143,'medium',1);
INSERT INTO "deals" VALUES(11,7,'caprice','e27a565b4f1750bbbfbe3cf30ce9bb1b',116,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',143,'medium',1);
INSERT INTO "deals" VALUES(12,7,'napoleons-shoulder','8201248d0634303521659158e3b9e915',191,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 d w-4 d d d d w-f1 d d d d d d d d d d w-f5 d w-4 d d d d d w-f4 1-f4 w-12 w-f4 d d d w-f1 d w-f1 4-f1 4-f1 d d w-f1 7-f1 7-f4 7-3 7-4 d w-7 5-7 5-f5 d d d d w-f4 d d d w-f2 5-7 5-f2 1-f2 1-f2 9-f5 9-f2 w-f1 d 2-9 2-f8 11-f8 w-f8 d d d d w-f3 d w-f3 12-f3 12-f3 12-f3 7-f3 7-f3 7-f3 11-3 11-f4 11-f3 10-f3 8-f3 4-f2 4-f2 6-2 6-f2 6-f6 d w-f6 10-f4 1-f6 10-f6 d w-10 w-4 d w-f7 8-f7 w-f7 w-f7 w-5 w-6 w-7 w-f6 w-f4 4-f4 3-f4 1-f4 9-f4 w-1 w-f3 w-7 w-6 w-f7 w-f6 1-f6 9-f4 9-f8 8-f8 w-1 12-1 w-f6 w-12 w-4 w-1 w-f7 w-f1 d w-f2 w-11 w-f2 3-f2 10-f1 2-f1 3-f2 3-f5 6-f5 6-f5 8-f7 2-f2 12-f5 2-f7 12-f7 12-f8 5-f8 9-f7 3-f7 w-1 w-2 w-f1 w-f5 2-f5 w-f7 w-f8 4-f8 4-f8 4-f6 1-f6 1-f8 1-f8 4-f5 10-f5 1-f8 3-f5 11-f7 d w-f6 7-f6 7-f6',204,'medium',2);
INSERT INTO "deals" VALUES(13,8,'caprice','e27a565b4f1750bbbfbe3cf30ce9bb1b',116,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',143,'medium',1);
INSERT INTO "deals" VALUES(14,8,'napoleons-shoulder','8201248d0634303521659158e3b9e915',191,'1-f1 6-f5 d w-f3 d d w-1 d d d w-1 w-9 d d d d w-12 d w-4 d d d d w-f1 d d d d d d d d d d w-f5 d w-4 d d d d d w-f4 1-f4 w-12 w-f4 d d d w-f1 d w-f1 4-f1 4-f1 d d w-f1 7-f1 7-f4 7-3 7-4 d w-7 5-7 5-f5 d d d d w-f4 d d d w-f2 5-7 5-f2 1-f2 1-f2 9-f5 9-f2 w-f1 d 2-9 2-f8 11-f8 w-f8 d d d d w-f3 d w-f3 12-f3 12-f3 12-f3 7-f3 7-f3 7-f3 11-3 11-f4 11-f3 10-f3 8-f3 4-f2 4-f2 6-2 6-f2 6-f6 d w-f6 10-f4 1-f6 10-f6 d w-10 w-4 d w-f7 8-f7 w-f7 w-f7 w-5 w-6 w-7 w-f6 w-f4 4-f4 3-f4 1-f4 9-f4 w-1 w-f3 w-7 w-6 w-f7 w-f6 1-f6 9-f4 9-f8 8-f8 w-1 12-1 w-f6 w-12 w-4 w-1 w-f7 w-f1 d w-f2 w-11 w-f2 3-f2 10-f1 2-f1 3-f2 3-f5 6-f5 6-f5 8-f7 2-f2 12-f5 2-f7 12-f7 12-f8 5-f8 9-f7 3-f7 w-1 w-2 w-f1 w-f5 2-f5 w-f7 w-f8 4-f8 4-f8 4-f6 1-f6 1-f8 1-f8 4-f5 10-f5 1-f8 3-f5 11-f7 d w-f6 7-f6 7-f6',204,'medium',2);
INSERT INTO "deals" VALUES(15,9,'caprice','538330f975f87be9fd7dad50a524c79d',123,'8-f4 d d 7-f1 d 10-f4 d 12-f1 6-f5 2-f1 7-f4 5-10 11-5 11-f4 2-f4 4-11 4-6 4-f5 10-f5 7-f4 10-f5 5-10 5-f4 12-f6 3-f3 4-f3 10-f4 10-f4 3-12 3-f4 d 6-f6 11-f6 10-f2 5-10 5-f6 2-f6 6-f6 6-f6 d 4-f6 11-f3 7-f7 4-f3 8-f5 10-f5 10-f7 10-f7 6-f7 2-f4 4-f2 7-f3 d 12-f8 4-f2 1-4 7-4 7-f2 11-f2 8-f2 10-f1 1-12 1-10 1-f2 5-f1 11-f1 11-f1 2-8 3-2 3-11 9-11 9-f1 3-f1 9-7 9-f4 9-f7 9-f1 6-f1 1-f1 6-f5 1-f7 1-3 1-f8 12-f8 12-f8 5-f8 9-f8 3-f8 3-f8 3-f6 9-f5 6-1 6-f2 8-f2 8-f2 8-f8 8-f7 8-f3 11-f7 11-f7 11-f7 11-f5 8-f5 10-f5 10-f5 2-3 2-f8 2-f3 1-f3 3-f8 2-f8 5-f3 5-f7 12-f7 12-1 12-f2 1-f2 12-f3 4-f3 4-f3 12-f6 7-f6 7-f6',144,'hard',1);
INSERT INTO "deals" VALUES(16,9,'napoleons-shoulder','a8d860ea13d682568f6f8b814e9711f5',204,'d d w-f4 d 11-2 6-11 6-f1 w-2 1-2 w-8 d d d d w-7 d d w-8 d d d d d w-f3 6-f3 11-f1 8-11 8-f3 7-f3 3-f3 d d d d d d d w-f8 d d d d d d d d w-f3 1-f3 1-f5 10-f3 6-7 w-6 5-6 4-1 4-6 4-5 4-f4 d d d w-f4 9-f4 d d d w-4 12-4 d w-4 d d d d w-f2 5-4 d w-4 d d w-f1 7-f1 7-f1 2-f1 2-f1 2-4 2-f3 9-f3 2-f4 2-f1 5-f3 6-f1 10-f1 10-f7 d d d d d w-f7 2-f7 11-f2 d w-f2 d 6-9 6-f1 5-f1 5-f6 3-f6 w-f6 8-f2 8-4 8-f1 1-f2 w-f2 w-3 w-f6 w-2 w-5 w-1 w-6 w-f2 d 11-8 11-f6 d d w-10 4-11 4-f2 7-10 7-f3 7-f2 9-f2 d d w-f7 9-f2 9-f5 2-f2 w-2 1-f7 w-2 w-f5 w-7 w-9 w-f7 1-f6 w-f6 w-9 12-f2 12-f8 8-f8 8-f5 w-f8 10-f8 w-f7 w-6 w-5 w-1 w-f7 w-4 w-1 w-9 w-f5 10-f5 7-f5 w-7 w-f4 11-f4 11-f5 4-f4 4-f4 4-f4 4-f4 4-f4 w-8 w-f8 10-f8 3-f7 5-f5 9-f8 9-f8 w-f6 5-f5 9-f8 12-f6 3-f6 1-f6 3-f8 w-f7 2-f8 6-f7 1-f7 6-f6 w-f5 4-f3 7-f5 2-f5 8-f6 w-f7 w-f4 d w-f8',235,'hard',2);
INSERT INTO "deals" VALUES(17,10,'caprice','e27a565b4f1750bbbfbe3cf30ce9bb1b',116,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',143,'medium',1);
INSERT INTO "deals" VALUES(18,11,'caprice','e27a565b4f1750bbbfbe3cf30ce9bb1b',116,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',143,'medium',1);
INSERT INTO "deals" VALUES(19,12,'caprice','538330f975f87be9fd7dad50a524c79d',123,'8-f4 d d 7-f1 d 10-f4 d 12-f1 6-f5 2-f1 7-f4 5-10 11-5 11-f4 2-f4 4-11 4-6 4-f5 10-f5 7-f4 10-f5 5-10 5-f4 12-f6 3-f3 4-f3 10-f4 10-f4 3-12 3-f4 d 6-f6 11-f6 10-f2 5-10 5-f6 2-f6 6-f6 6-f6 d 4-f6 11-f3 7-f7 4-f3 8-f5 10-f5 10-f7 10-f7 6-f7 2-f4 4-f2 7-f3 d 12-f8 4-f2 1-4 7-4 7-f2 11-f2 8-f2 10-f1 1-12 1-10 1-f2 5-f1 11-f1 11-f1 2-8 3-2 3-11 9-11 9-f1 3-f1 9-7 9-f4 9-f7 9-f1 6-f1 1-f1 6-f5 1-f7 1-3 1-f8 12-f8 12-f8 5-f8 9-f8 3-f8 3-f8 3-f6 9-f5 6-1 6-f2 8-f2 8-f2 8-f8 8-f7 8-f3 11-f7 11-f7 11-f7 11-f5 8-f5 10-f5 10-f5 2-3 2-f8 2-f3 1-f3 3-f8 2-f8 5-f3 5-f7 12-f7 12-1 12-f2 1-f2 12-f3 4-f3 4-f3 12-f6 7-f6 7-f6',144,'hard',1);
INSERT INTO "deals" VALUES(20,12,'napoleons-shoulder','a8d860ea13d682568f6f8b814e9711f5',204,'d d w-f4 d 11-2 6-11 6-f1 w-2 1-2 w-8 d d d d w-7 d d w-8 d d d d d w-f3 6-f3 11-f1 8-11 8-f3 7-f3 3-f3 d d d d d d d w-f8 d d d d d d d d w-f3 1-f3 1-f5 10-f3 6-7 w-6 5-6 4-1 4-6 4-5 4-f4 d d d w-f4 9-f4 d d d w-4 12-4 d w-4 d d d d w-f2 5-4 d w-4 d d w-f1 7-f1 7-f1 2-f1 2-f1 2-4 2-f3 9-f3 2-f4 2-f1 5-f3 6-f1 10-f1 10-f7 d d d d d w-f7 2-f7 11-f2 d w-f2 d 6-9 6-f1 5-f1 5-f6 3-f6 w-f6 8-f2 8-4 8-f1 1-f2 w-f2 w-3 w-f6 w-2 w-5 w-1 w-6 w-f2 d 11-8 11-f6 d d w-10 4-11 4-f2 7-10 7-f3 7-f2 9-f2 d d w-f7 9-f2 9-f5 2-f2 w-2 1-f7 w-2 w-f5 w-7 w-9 w-f7 1-f6 w-f6 w-9 12-f2 12-f8 8-f8 8-f5 w-f8 10-f8 w-f7 w-6 w-5 w-1 w-f7 w-4 w-1 w-9 w-f5 10-f5 7-f5 w-7 w-f4 11-f4 11-f5 4-f4 4-f4 4-f4 4-f4 4-f4 w-8 w-f8 10-f8 3-f7 5-f5 9-f8 9-f8 w-f6 5-f5 9-f8 12-f6 3-f6 1-f6 3-f8 w-f7 2-f8 6-f7 1-f7 6-f6 w-f5 4-f3 7-f5 2-f5 8-f6 w-f7 w-f4 d w-f8',235,'hard',2);
INSERT INTO "deals" VALUES(21,13,'caprice','e27a565b4f1750bbbfbe3cf30ce9bb1b',116,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',143,'medium',1);
INSERT INTO "deals" VALUES(22,14,'caprice','a551531db48cd4b5548cabb50574c366',111,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1 3-f3 6-f7 8-f7 5-f4 3-f1 1-f7 9-f5 d 10-f6 1-f5 1-f5 12-f1 d 8-f5 8-f5 1-f5 9-f8 10-f2 3-f2 3-f5 11-f2 10-f6 11-f3 6-f2 11-f2 11-f2 10-f2 2-f2 11-3 11-f8 d 1-f4 2-f2 4-f5 7-f2 8-f5 10-f8 1-f8 12-f1 2-11 6-1 6-f8 4-f8 4-f2 6-f4 8-f3 2-8 2-f4 2-f6 7-f6 7-f1 8-f4 7-f4 4-8 4-f1 12-4 12-f6 12-f5 9-f3 2-f7 7-f3 7-f3 9-f6 10-f6 11-f3 11-f3 5-f3 3-f3 3-f4 10-f4 12-f6 1-f6 5-f6 5-f7 5-f1 5-f7 6-f7 7-f7 8-f7 4-f7 9-f6',130,'easy',1);
INSERT INTO "deals" VALUES(23,14,'napoleons-shoulder','7f7b7ccfb3e952d4043d927bdd0938cf',192,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7 1-f4 1-f4 d d d w-f4 4-f4 4-f2 10-f2 10-f6 d d d w-f1 d w-f6 8-7 d d d w-f1 d d d w-f3 2-f3 2-f3 w-6 w-f3 1-6 w-6 w-1 d 4-6 4-f7 d 9-f3 11-f7 d w-4 d w-f1 1-f1 8-f1 8-f2 w-f2 d d w-2 d d w-f3 d d w-f2 12-f2 12-f2 12-f3 3-f3 5-f2 w-f7 w-12 w-f2 w-10 w-f3 w-11 w-9 w-f2 5-f1 5-f1 6-11 6-f2 w-f2 3-f2 5-f1 6-f1 10-f1 w-5 w-f7 w-9 d d d w-f8 d d d d w-f6 w-f7 d d d w-f6 d w-f5 8-f5 3-f6 w-f5 3-f8 9-f5 2-f8 3-f5 9-f6 2-f8 9-f6 7-f6 12-f7 1-12 1-f5 7-f7 12-f5 12-f6 7-f6 w-f5 5-f5 w-f8 11-f8 11-f8 w-f6 w-f5 w-f7 2-f5 7-f7 7-f8 7-f5 12-f8 w-f6 4-f6 d w-f7 6-f7',214,'easy',2);
INSERT INTO "deals" VALUES(24,15,'caprice','a551531db48cd4b5548cabb50574c366',111,'d 3-f8 12-f8 5-f6 d 11-f8 9-f1 9-f8 3-f8 4-f8 1-f5 1-f4 10-f1 8-f3 9-f1 12-f3 d 9-f4 8-f4 4-f4 5-f7 7-9 7-f7 3-f1 6-7 6-f1 2-f2 4-f5 d 8-f1 3-f3 6-f7 8-f7 5-f4 3-f1 1-f7 9-f5 d 10-f6 1-f5 1-f5 12-f1 d 8-f5 8-f5 1-f5 9-f8 10-f2 3-f2 3-f5 11-f2 10-f6 11-f3 6-f2 11-f2 11-f2 10-f2 2-f2 11-3 11-f8 d 1-f4 2-f2 4-f5 7-f2 8-f5 10-f8 1-f8 12-f1 2-11 6-1 6-f8 4-f8 4-f2 6-f4 8-f3 2-8 2-f4 2-f6 7-f6 7-f1 8-f4 7-f4 4-8 4-f1 12-4 12-f6 12-f5 9-f3 2-f7 7-f3 7-f3 9-f6 10-f6 11-f3 11-f3 5-f3 3-f3 3-f4 10-f4 12-f6 1-f6 5-f6 5-f7 5-f1 5-f7 6-f7 7-f7 8-f7 4-f7 9-f6',130,'easy',1);
INSERT INTO "deals" VALUES(25,15,'napoleons-shoulder','7f7b7ccfb3e952d4043d927bdd0938cf',192,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7 1-f4 1-f4 d d d w-f4 4-f4 4-f2 10-f2 10-f6 d d d w-f1 d w-f6 8-7 d d d w-f1 d d d w-f3 2-f3 2-f3 w-6 w-f3 1-6 w-6 w-1 d 4-6 4-f7 d 9-f3 11-f7 d w-4 d w-f1 1-f1 8-f1 8-f2 w-f2 d d w-2 d d w-f3 d d w-f2 12-f2 12-f2 12-f3 3-f3 5-f2 w-f7 w-12 w-f2 w-10 w-f3 w-11 w-9 w-f2 5-f1 5-f1 6-11 6-f2 w-f2 3-f2 5-f1 6-f1 10-f1 w-5 w-f7 w-9 d d d w-f8 d d d d w-f6 w-f7 d d d w-f6 d w-f5 8-f5 3-f6 w-f5 3-f8 9-f5 2-f8 3-f5 9-f6 2-f8 9-f6 7-f6 12-f7 1-12 1-f5 7-f7 12-f5 12-f6 7-f6 w-f5 5-f5 w-f8 11-f8 11-f8 w-f6 w-f5 w-f7 2-f5 7-f7 7-f8 7-f5 12-f8 w-f6 4-f6 d w-f7 6-f7',214,'easy',2);
INSERT INTO "deals" VALUES(26,16,'caprice','e27a565b4f1750bbbfbe3cf30ce9bb1b',116,'6-f3 12-f8 d 1-f5 d 1-f1 d 11-f5 4-f5 1-f7 1-f5 d 5-f4 10-f6 1-f5 7-f2 8-f2 7-1 7-f2 11-f7 11-f2 5-f4 10-f4 5-2 5-f2 2-f2 11-f4 5-f4 9-f6 2-f2 3-5 d 3-f4 4-f7 3-f7 7-9 7-f7 11-f6 d 4-f4 7-f8 4-f4 7-f4 10-f4 12-f6 8-f1 6-f3 12-7 12-6 12-f1 10-f1 10-f8 10-f5 d 2-f6 3-f2 6-f4 10-f6 11-f4 4-f7 5-f1 2-f1 4-f1 4-f1 4-f3 9-4 9-f6 11-f7 9-f7 9-f7 11-f3 12-f7 12-f3 8-11 8-f1 5-f1 8-f6 12-f6 2-12 2-11 2-f8 1-f8 1-f8 2-f7 9-f7 9-f2 8-1 8-f3 8-f2 7-f2 4-f2 7-f6 5-f6 2-f6 11-f3 11-f3 6-10 6-f3 6-f5 10-f3 10-f3 3-2 3-f5 3-f5 3-f8 6-f8 1-f8 1-f8 2-f8 6-f3 9-f5 5-f5 6-f5 9-f1 1-f1 12-f8',143,'medium',1);
INSERT INTO "deals" VALUES(27,16,'napoleons-shoulder','7f7b7ccfb3e952d4043d927bdd0938cf',192,'2-1 2-f4 11-f4 11-2 11-f4 11-f8 10-f4 d d w-f8 d d 7-1 7-3 5-7 5-f3 d d d d w-f3 5-2 6-5 w-f4 d d 6-12 6-f7 7-f7 d w-5 d d 7-f3 9-f3 9-f1 d d 6-f1 d d w-f8 d d w-f4 w-f8 w-6 w-f4 d w-f1 d w-f5 w-7 w-11 w-7 w-5 w-f4 6-f4 10-7 1-7 1-f4 1-f4 d d d w-f4 4-f4 4-f2 10-f2 10-f6 d d d w-f1 d w-f6 8-7 d d d w-f1 d d d w-f3 2-f3 2-f3 w-6 w-f3 1-6 w-6 w-1 d 4-6 4-f7 d 9-f3 11-f7 d w-4 d w-f1 1-f1 8-f1 8-f2 w-f2 d d w-2 d d w-f3 d d w-f2 12-f2 12-f2 12-f3 3-f3 5-f2 w-f7 w-12 w-f2 w-10 w-f3 w-11 w-9 w-f2 5-f1 5-f1 6-11 6-f2 w-f2 3-f2 5-f1 6-f1 10-f1 w-5 w-f7 w-9 d d d w-f8 d d d d w-f6 w-f7 d d d w-f6 d w-f5 8-f5 3-f6 w-f5 3-f8 9-f5 2-f8 3-f5 9-f6 2-f8 9-f6 7-f6 12-f7 1-12 1-f5 7-f7 12-f5 12-f6 7-f6 w-f5 5-f5 w-f8 11-f8 11-f8 w-f6 w-f5 w-f7 2-f5 7-f7 7-f8 7-f5 12-f8 w-f6 4-f6 d w-f7 6-f7',214,'easy',2);
INSERT INTO "deals" VALUES(28,NULL,'caprice','hasty ladder 109',112,'2-f5 12-f8 d 12-f8 8-f4 6-f8 d 10-f4 4-f7 7-f5 5-f7 4-f5 1-f2 5-f5 2-f4 d 4-f7 5-f1 8-f8 d 6-f4 2-f7 d 11-f7 11-f7 12-f4 3-f4 10-f2 10-f6 9-f3 12-3 12-f6 12-f3 3-f3 3-f3 d 8-f6 6-f8 9-f8 5-f6 7-f3 4-f7 d 7-f4 9-f3 11-f5 11-f3 11-f5 3-f1 7-1 7-4 7-f6 7-f5 5-7 5-f5 5-f3 3-f3 3-f3 2-f6 5-11 2-5 2-f3 2-f4 10-f4 8-f4 8-f4 8-f1 11-f1 11-f1 12-f1 6-f1 6-f3 3-f6 3-f8 1-f8 1-f8 9-f8 9-f7 9-f4 9-f8 9-f8 8-f6 8-f1 4-8 10-9 10-f7 10-f5 12-f5 10-f6 1-f6 4-f6 4-f1 2-f1 7-f1 7-f1 8-f6 1-2 1-f7 9-f7 1-f7 1-f2 6-f2 4-f2 3-f2 1-f2 6-f5 11-f2 4-f2 6-f2 5-f2 2-f2 11-f5',124,'easy',1);
INSERT INTO "deals" VALUES(29,NULL,'caprice','stuck 11',NULL,NULL,NULL,NULL,1);
INSERT INTO "deals" VALUES(30,NULL,'napoleons-shoulder','misty lantern 316',194,'6-f2 d d 8-4 7-1 6-1 d w-f4 9-4 5-4 d d d d d 6-4 w-4 d d w-f1 w-12 d d d w-9 d d d d d d w-f8 d w-f5 d d d d w-1 6-1 d w-6 11-6 11-4 11-f3 5-4 5-7 5-f3 d d d d d d d w-f3 9-f3 12-f3 d w-5 d d d w-f2 d 1-f2 1-f2 1-f2 2-1 2-5 2-f1 12-f3 8-f1 8-f2 d d w-5 12-2 12-f6 d d w-f7 8-f7 10-f7 d w-f6 d d d d w-f5 4-f5 d w-f3 d w-f6 d w-f2 w-5 w-f2 12-f6 w-8 w-8 w-f3 d d w-f4 w-f7 w-f4 w-f3 6-f3 w-12 w-f3 8-f3 3-f3 3-11 3-f8 4-f1 7-f8 7-f4 1-f4 1-f4 4-f1 1-5 1-f6 4-f6 4-f4 4-f4 11-f4 11-f4 7-f6 7-f5 w-7 w-f7 w-8 w-f4 w-f4 w-f4 4-f2 1-f2 9-12 9-f6 3-f6 4-f6 4-f2 w-f2 w-f2 1-f1 5-f1 5-f1 5-f1 w-f1 w-f5 w-f7 d d d d w-f8 12-f8 4-f7 12-f8 7-f8 w-f7 d w-f8 w-4 w-1 w-f8 w-f8 6-f8 1-f8 w-f7 9-f7 10-f8 10-f5 10-f5 w-f5 w-1 w-f7 8-f7 1-f7 w-8 w-f5 5-f5 5-f1 w-f5 2-f1 4-f5 w-f6 2-f1 4-f5 8-f6 8-f6',213,'easy',1);
INSERT INTO "deals" VALUES(31,NULL,'caprice','swift walnut 424',119,'12-f7 d 3-f6 12-f2 d 9-f6 3-f4 12-3 4-12 4-f4 7-f4 d 8-f6 6-f4 11-f7 11-f4 1-2 1-7 1-f7 3-f7 10-f7 d 6-f6 2-f8 10-f6 3-f6 4-f4 d 11-f7 11-f1 12-f5 5-f5 9-f7 7-f7 4-f1 6-f1 1-f3 7-f3 9-4 9-f8 7-f8 6-f3 7-f8 d 6-f3 3-f8 11-f6 d 2-f7 11-f8 2-1 2-f8 5-f2 2-f2 2-f2 11-f2 2-f5 2-f4 4-f4 2-f4 1-f5 1-f5 8-f1 8-f4 6-f1 1-f1 9-2 9-f1 5-10 5-f1 5-f1 1-6 1-f5 9-f5 5-1 5-f2 5-f7 7-f7 7-f2 7-f7 10-f2 10-f2 6-f2 6-f2 11-f2 10-9 10-5 10-f8 3-f8 10-11 10-f6 12-10 12-f6 4-f6 4-f4 4-f4 4-f8 8-4 8-f6 6-f6 8-f1 12-f1 4-f1 12-f8 10-f8 12-f3 7-f3 8-f3 11-f3 8-f3 2-f3 3-f3 5-f3 3-2 3-f5 2-f5 1-f5 9-f5 9-f5',139,'medium',1);
CREATE TABLE entrants (
	tournament_id INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	seed INTEGER NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	champion BOOLEAN NOT NULL, 
	PRIMARY KEY (tournament_id, player_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "entrants" VALUES(1,1456074448175104000,1,0,0);
INSERT INTO "entrants" VALUES(1,1456074452369408000,2,0,0);
INSERT INTO "entrants" VALUES(1,1456074456563712000,3,0,1);
INSERT INTO "entrants" VALUES(1,873195517151,4,0,0);
INSERT INTO "entrants" VALUES(2,1456074448175104000,1,0,0);
INSERT INTO "entrants" VALUES(2,1456074452369408000,3,0,0);
INSERT INTO "entrants" VALUES(2,1456074456563712000,4,0,1);
INSERT INTO "entrants" VALUES(2,1456074460758016000,2,0,0);
INSERT INTO "entrants" VALUES(3,1456074448175104000,2,0,0);
INSERT INTO "entrants" VALUES(3,1456074452369408000,4,0,0);
INSERT INTO "entrants" VALUES(3,1456074456563712000,1,0,0);
INSERT INTO "entrants" VALUES(3,1456074460758016000,3,0,1);
INSERT INTO "entrants" VALUES(4,1456074448175104000,1,0,1);
INSERT INTO "entrants" VALUES(4,1456074452369408000,2,0,0);
INSERT INTO "entrants" VALUES(5,1456074452369408000,1,0,0);
INSERT INTO "entrants" VALUES(6,1456074456563712000,1,0,0);
INSERT INTO "entrants" VALUES(6,1456074460758016000,2,0,0);
CREATE TABLE members (
	guild_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (guild_id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "members" VALUES(1099511627776,1456074469146624000,'Meg');
INSERT INTO "members" VALUES(1099511627776,1456074448175104000,'Ann');
INSERT INTO "members" VALUES(1099511627776,1456074452369408000,'Bob');
INSERT INTO "members" VALUES(1099511627776,1456074456563712000,'Cat');
INSERT INTO "members" VALUES(1099511627776,1456074460758016000,'Dan');
INSERT INTO "members" VALUES(1099511627776,873195517151,'(erased player)');
INSERT INTO "members" VALUES(2199023255552,1456074448175104000,'Ann');
INSERT INTO "members" VALUES(2199023255552,1456074456563712000,'Cat');
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	address BIGINT NOT NULL, 
	guild_id BIGINT, 
	queued_at BIGINT NOT NULL, 
	due_at BIGINT, 
	tries INTEGER NOT NULL, 
	unsure_since BIGINT
);
INSERT INTO "outbox" VALUES(1,'recap','739642',1456074477535232000,1099511627776,1769472000000,NULL,1,1769472000000);
INSERT INTO "outbox" VALUES(2,'round','1 1',1456074477535232000,1099511627776,1769508814000,NULL,1,1769508814000);
INSERT INTO "outbox" VALUES(3,'result','1',1456074477535232000,1099511627776,1769526814000,NULL,1,1769526814000);
INSERT INTO "outbox" VALUES(4,'recap','739643',1456074477535232000,1099511627776,1769558400000,NULL,1,1769558400000);
INSERT INTO "outbox" VALUES(5,'announcement','2',1456074477535232000,1099511627776,1769596411000,NULL,1,1769596411000);
INSERT INTO "outbox" VALUES(6,'round','2 1',1456074477535232000,1099511627776,1769600011000,NULL,1,1769600011000);
INSERT INTO "outbox" VALUES(7,'round','2 2',1456074477535232000,1099511627776,1769601079000,NULL,1,1769601079000);
INSERT INTO "outbox" VALUES(8,'result','2',1456074477535232000,1099511627776,1769601397000,NULL,1,1769601397000);
INSERT INTO "outbox" VALUES(9,'recap','739644',1456074477535232000,1099511627776,1769644800000,NULL,1,1769644800000);
INSERT INTO "outbox" VALUES(10,'void','7 1456074452369408000 1',1456074477535232000,1099511627776,1769681356000,NULL,1,1769681356000);
INSERT INTO "outbox" VALUES(11,'recap','739645',1456074477535232000,1099511627776,1769731200000,NULL,1,1769731200000);
INSERT INTO "outbox" VALUES(12,'recap','739646',1456074477535232000,1099511627776,1769817600000,NULL,1,1769817600000);
INSERT INTO "outbox" VALUES(13,'announcement','3',1456074477535232000,1099511627776,1769855024000,NULL,1,1769855024000);
INSERT INTO "outbox" VALUES(14,'round','3 1',1456074477535232000,1099511627776,1769858624000,NULL,1,1769858624000);
INSERT INTO "outbox" VALUES(15,'round','3 2',1456074477535232000,1099511627776,1769859526000,NULL,1,1769859526000);
INSERT INTO "outbox" VALUES(16,'result','3',1456074477535232000,1099511627776,1769860456000,NULL,1,1769860456000);
INSERT INTO "outbox" VALUES(17,'recap','739647',1456074477535232000,1099511627776,1769904000000,NULL,1,1769904000000);
INSERT INTO "outbox" VALUES(18,'season','739617',1456074477535232000,1099511627776,1769904000000,NULL,1,1769904000000);
INSERT INTO "outbox" VALUES(19,'result','4',1456074477535232000,1099511627776,1769942177000,NULL,1,1769942177000);
INSERT INTO "outbox" VALUES(20,'recap','739648',1456074477535232000,1099511627776,1769990400000,NULL,1,1769990400000);
INSERT INTO "outbox" VALUES(21,'recap','739649',1456074477535232000,1099511627776,1770076800000,NULL,1,1770076800000);
INSERT INTO "outbox" VALUES(22,'round','5 1',1456074477535232000,1099511627776,1770148800000,NULL,1,1770148800000);
CREATE TABLE pairings (
	contest_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	first_id BIGINT NOT NULL, 
	second_id BIGINT, 
	PRIMARY KEY (contest_id, number), 
	FOREIGN KEY(contest_id) REFERENCES contests (id), 
	FOREIGN KEY(first_id) REFERENCES players (id), 
	FOREIGN KEY(second_id) REFERENCES players (id)
);
INSERT INTO "pairings" VALUES(5,0,1456074448175104000,1456074456563712000);
INSERT INTO "pairings" VALUES(5,1,1456074460758016000,1456074452369408000);
INSERT INTO "pairings" VALUES(6,0,1456074460758016000,1456074456563712000);
INSERT INTO "pairings" VALUES(10,0,1456074456563712000,1456074460758016000);
INSERT INTO "pairings" VALUES(10,1,1456074448175104000,1456074452369408000);
INSERT INTO "pairings" VALUES(11,0,1456074448175104000,1456074460758016000);
INSERT INTO "pairings" VALUES(11,1,1456074456563712000,1456074452369408000);
INSERT INTO "pairings" VALUES(13,0,1456074448175104000,1456074452369408000);
CREATE TABLE players (
	id BIGINT NOT NULL, 
	current_attempt_id INTEGER, autoplay TEXT DEFAULT 'careful' NOT NULL, two_rows BOOLEAN DEFAULT 0 NOT NULL, four_colours BOOLEAN DEFAULT 1 NOT NULL, text_only BOOLEAN DEFAULT 0 NOT NULL, newcomer BOOLEAN DEFAULT 1 NOT NULL, reminders BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1456074469146624000,NULL,'careful',0,1,0,1,0);
INSERT INTO "players" VALUES(1456074448175104000,67,'off',0,1,0,0,0);
INSERT INTO "players" VALUES(1456074452369408000,70,'off',0,1,0,0,0);
INSERT INTO "players" VALUES(1456074456563712000,69,'off',0,1,0,0,0);
INSERT INTO "players" VALUES(1456074460758016000,71,'off',0,1,0,0,0);
INSERT INTO "players" VALUES(873195517151,NULL,'careful',0,1,0,1,0);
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
INSERT INTO "pool" VALUES(9,0,'caprice','rapid jacket 183','2-f5 11-f1 10-f5 8-f1 d d 12-f5 7-f6 11-f3 d 8-f7 3-f3 11-f3 9-f2 9-f6 8-f8 5-3 11-1 9-11 9-7 8-9 d 7-f7 12-f2 8-f5 6-8 6-f5 1-f4 11-f5 1-f5 7-f7 1-f5 11-f4 d 5-f7 5-f6 8-f2 6-3 6-f2 5-f2 2-f4 5-f4 10-f2 9-f2 9-f4 5-f3 1-5 1-f4 1-f4 1-f6 5-f6 2-5 d 3-f1 2-f5 6-f8 10-f8 3-f8 3-f8 2-f3 2-f8 7-f8 2-f8 9-f7 9-f5 1-f5 7-f5 10-9 10-f3 10-2 10-f3 7-f3 12-f3 12-10 12-f7 12-1 12-f2 d 1-f4 3-f6 5-f7 7-f3 11-f1 1-f1 12-f1 6-f1 4-1 4-f7 2-f7 4-f3 4-f4 9-f4 9-f3 7-9 7-f2 4-f2 3-f2 4-f8 11-f8 1-f8 4-f8 4-f1 3-f1 3-f1 11-f4 2-f4 8-1 8-f7 1-f7 3-f7 6-1 6-f6 10-f6 3-f6 5-f6 1-f6 5-f1 8-f6 9-f1 10-f2',136,'hard');
INSERT INTO "pool" VALUES(27,1,'caprice','538330f975f87be9fd7dad50a524c79d','8-f4 d d 7-f1 d 10-f4 d 12-f1 6-f5 2-f1 7-f4 5-10 11-5 11-f4 2-f4 4-11 4-6 4-f5 10-f5 7-f4 10-f5 5-10 5-f4 12-f6 3-f3 4-f3 10-f4 10-f4 3-12 3-f4 d 6-f6 11-f6 10-f2 5-10 5-f6 2-f6 6-f6 6-f6 d 4-f6 11-f3 7-f7 4-f3 8-f5 10-f5 10-f7 10-f7 6-f7 2-f4 4-f2 7-f3 d 12-f8 4-f2 1-4 7-4 7-f2 11-f2 8-f2 10-f1 1-12 1-10 1-f2 5-f1 11-f1 11-f1 2-8 3-2 3-11 9-11 9-f1 3-f1 9-7 9-f4 9-f7 9-f1 6-f1 1-f1 6-f5 1-f7 1-3 1-f8 12-f8 12-f8 5-f8 9-f8 3-f8 3-f8 3-f6 9-f5 6-1 6-f2 8-f2 8-f2 8-f8 8-f7 8-f3 11-f7 11-f7 11-f7 11-f5 8-f5 10-f5 10-f5 2-3 2-f8 2-f3 1-f3 3-f8 2-f8 5-f3 5-f7 12-f7 12-1 12-f2 1-f2 12-f3 4-f3 4-f3 12-f6 7-f6 7-f6',144,'hard');
CREATE TABLE scores (
	guild_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	closed_at BIGINT NOT NULL, 
	deal_id INTEGER NOT NULL, 
	day DATE, 
	share DOUBLE NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rated INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, player_id, game, closed_at, deal_id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(deal_id) REFERENCES deals (id)
)
 WITHOUT ROWID

;
INSERT INTO "scores" VALUES(1099511627776,873195517151,'caprice',1769472000000,1,'2026-01-26',0.0,2.09624128063872490197e+01,8.08412788016878636199e+00,1);
INSERT INTO "scores" VALUES(1099511627776,873195517151,'caprice',1769526814000,5,NULL,0.0,1.94355164942046201304e+01,7.96757001771999373573e+00,2);
INSERT INTO "scores" VALUES(1099511627776,873195517151,'caprice',1769644800000,7,'2026-01-28',1.0,2.28394890006947690616e+01,7.74344173463215046382e+00,3);
INSERT INTO "scores" VALUES(1099511627776,873195517151,'napoleons-shoulder',1769644800000,8,'2026-01-28',6.66666666666666629659e-01,2.68465639077502942204e+01,8.18259400609548,1);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1769472000000,1,'2026-01-26',1.0,2.77952526725011352928e+01,8.2635717912594159884e+00,1);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1769526814000,5,NULL,0.5,2.69556739827523159655e+01,8.08920701788867191339e+00,2);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1769558400000,3,'2026-01-27',1.0,2.96149841827185866804e+01,8.02189453461252277577e+00,3);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1769601079000,9,NULL,3.33333333333333314829e-01,2.86460835852877835358e+01,7.76802113500331437023e+00,4);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1769644800000,7,'2026-01-28',0.0,2.54104634059791081304e+01,7.56578263497777570023e+00,5);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1769817600000,13,'2026-01-30',0.75,2.61566791019068851649e+01,7.46305488792469429171e+00,6);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1769859526000,17,NULL,6.66666666666666629659e-01,2.74793652641410588452e+01,7.33658002149257360002e+00,7);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1769860456000,18,NULL,1.66666666666666657414e-01,2.50944766279174515935e+01,7.12854593032573,8);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1769904000000,15,'2026-01-31',0.0,2.2346251650474961536e+01,6.93726188099572471656e+00,9);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1769942177000,21,NULL,1.0,2.47467479660077955823e+01,6.75183493521315192253e+00,10);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'caprice',1770076800000,22,'2026-02-02',0.5,2.54117768972267406009e+01,6.56527532975209737742e+00,11);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'napoleons-shoulder',1769472000000,2,'2026-01-26',0.0,2.14136891490632166315e+01,8.0582242228023783781e+00,1);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'napoleons-shoulder',1769526814000,6,NULL,0.5,22.7938003515493,7.82533290815708,2);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'napoleons-shoulder',1769644800000,8,'2026-01-28',1.0,2.54942656133508691604e+01,7.77784921456384,3);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'napoleons-shoulder',1769731200000,12,'2026-01-29',0.5,2.5750643271835230053e+01,7.53172703385554687116e+00,4);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'napoleons-shoulder',1769904000000,16,'2026-01-31',1.0,2.8274456885934341698e+01,7.31332997675208851262e+00,5);
INSERT INTO "scores" VALUES(1099511627776,1456074448175104000,'napoleons-shoulder',1770076800000,23,'2026-02-02',1.0,3.01741511759502927252e+01,7.20223014606393796555e+00,6);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'caprice',1769472000000,1,'2026-01-26',6.66666666666666629659e-01,2.65529181513895196076e+01,8.17961798837266,1);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'caprice',1769526814000,5,NULL,1.0,2.91962994123847892069e+01,8.10678875349933,2);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'caprice',1769558400000,3,'2026-01-27',1.66666666666666657414e-01,2.62700863451162760489e+01,7.8556749807130064056e+00,3);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'caprice',1769601079000,9,NULL,0.0,2.29148142391234088677e+01,7.64293575186073681493e+00,4);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'caprice',1769859526000,17,NULL,3.33333333333333314829e-01,2.34743439882512916483e+01,7.44509935663252697679e+00,5);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'caprice',1769860456000,18,NULL,6.66666666666666629659e-01,2.5128832722803458922e+01,7.3284712029716656545e+00,6);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'caprice',1769904000000,15,'2026-01-31',0.5,2.58946268238856518455e+01,7.11431734481933641944e+00,7);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'caprice',1769942177000,21,NULL,0.0,2.33700519693153765379e+01,6.90893767113957224523e+00,8);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'caprice',1769990400000,19,'2026-02-01',1.0,2.58854046003971411944e+01,6.83562745630045309752e+00,9);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'caprice',1770076800000,22,'2026-02-02',0.0,2.28982458368390346943e+01,6.63483267901475848304e+00,10);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'napoleons-shoulder',1769472000000,2,'2026-01-26',0.5,2.57172621701873538313e+01,8.0582242228023783781e+00,1);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'napoleons-shoulder',1769526814000,6,NULL,0.0,2.1901280165802543109e+01,7.80326855631515048372e+00,2);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'napoleons-shoulder',1769731200000,12,'2026-01-29',0.0,1.91117158677406777655e+01,7.57144237292267607841e+00,3);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'napoleons-shoulder',1769817600000,14,'2026-01-30',1.0,2.19518552536488797954e+01,7.37361548398003474602e+00,4);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'napoleons-shoulder',1769990400000,20,'2026-02-01',0.0,2.00119992412306615383e+01,7.16301416163076609677e+00,5);
INSERT INTO "scores" VALUES(1099511627776,1456074452369408000,'napoleons-shoulder',1770076800000,23,'2026-02-02',0.0,1.75923056710053025142e+01,6.98545430253181187651e+00,6);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'caprice',1769472000000,1,'2026-01-26',3.33333333333333314829e-01,2.46894163697220960776e+01,8.08412788016878636199e+00,1);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'caprice',1769526814000,5,NULL,0.5,2.44377985310423895271e+01,7.94296152090452,2);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'caprice',1769558400000,3,'2026-01-27',1.66666666666666657414e-01,2.302784899609397229e+01,7.73997868454404702731e+00,3);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'caprice',1769601079000,9,NULL,1.0,2.57375087871151606586e+01,7.69294360642575,4);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'caprice',1769601397000,10,NULL,1.0,2.83414898095659069099e+01,7.47286564965617561284e+00,5);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'caprice',1769817600000,13,'2026-01-30',0.75,2.87637940676389405316e+01,7.36326863640541162681e+00,6);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'caprice',1769859526000,17,NULL,0.0,2.45096982878861524568e+01,7.16026151878941607975e+00,7);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'caprice',1769860456000,18,NULL,1.66666666666666657414e-01,2.30680028494385069848e+01,6.98724217746010367591e+00,8);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'caprice',1769990400000,19,'2026-02-01',0.5,2.45582983056866162026e+01,6.82044767634680315637e+00,9);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'caprice',1770076800000,22,'2026-02-02',1.0,2.68535949847470725151e+01,6.73135556063108353441e+00,10);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'napoleons-shoulder',1769472000000,2,'2026-01-26',1.0,2.78690486807494295371e+01,8.20524337739799314306e+00,1);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'napoleons-shoulder',1769526814000,6,NULL,1.0,3.03946037328116958065e+01,8.06539311770251821087e+00,2);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'napoleons-shoulder',1769644800000,8,'2026-01-28',0.0,2.54791167547534556101e+01,7.81595333828130911513e+00,3);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'napoleons-shoulder',1769731200000,12,'2026-01-29',1.0,2.80188611294196370238e+01,7.69529595709962066507e+00,4);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'napoleons-shoulder',1769904000000,16,'2026-01-31',0.0,2.53842498088124024491e+01,7.45701312854895181914e+00,5);
INSERT INTO "scores" VALUES(1099511627776,1456074456563712000,'napoleons-shoulder',1769990400000,20,'2026-02-01',1.0,2.73682289600747559172e+01,7.23658369632694142836e+00,6);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'caprice',1769558400000,3,'2026-01-27',6.66666666666666629659e-01,2.68217287630220511127e+01,8.18068615081223,1);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'caprice',1769601079000,9,NULL,6.66666666666666629659e-01,2.84410014513394528981e+01,8.02327036679928795592e+00,2);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'caprice',1769601397000,10,NULL,0.0,2.56086218221070254234e+01,7.76227186686146097827e+00,3);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'caprice',1769817600000,13,'2026-01-30',0.0,2.43675048179856865724e+01,7.64728313538002613114e+00,4);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'caprice',1769859526000,17,NULL,1.0,2.70071108684522656053e+01,7.58937057803535264355e+00,5);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'caprice',1769860456000,18,NULL,1.0,2.94595830122778110657e+01,7.52123429968421408631e+00,6);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'caprice',1769904000000,15,'2026-01-31',1.0,31.7122821227613,7.39551228568532525997e+00,7);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'caprice',1769990400000,19,'2026-02-01',0.0,2.71606938363847660866e+01,7.15024311024236869371e+00,8);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'napoleons-shoulder',1769644800000,8,'2026-01-28',3.33333333333333314829e-01,2.53384878698245614709e+01,8.08595246881900209245e+00,1);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'napoleons-shoulder',1769817600000,14,'2026-01-30',0.0,2.20992838784395431153e+01,7.82769948814382399149e+00,2);
INSERT INTO "scores" VALUES(1099511627776,1456074460758016000,'napoleons-shoulder',1770076800000,23,'2026-02-02',0.5,2.28125370543475547435e+01,7.56027150746844345263e+00,3);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'caprice',1769472000000,1,'2026-01-26',1.0,2.76353894931404937547e+01,8.06590141354368,1);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'caprice',1769558400000,3,'2026-01-27',1.0,2.96562974885261496646e+01,7.82288719288111,2);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'caprice',1769644800000,7,'2026-01-28',1.0,2.96562974885261496646e+01,7.82288719288111,2);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'caprice',1769817600000,13,'2026-01-30',0.5,2.87889842298977285386e+01,7.61277285801174308232e+00,3);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'caprice',1769904000000,15,'2026-01-31',1.0,2.87889842298977285386e+01,7.61277285801174308232e+00,3);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'caprice',1770076800000,22,'2026-02-02',0.0,2.57211855689268915621e+01,7.40356228271226157744e+00,4);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'napoleons-shoulder',1769472000000,2,'2026-01-26',0.0,2.23646105068595062452e+01,8.06590141354368,1);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'napoleons-shoulder',1769644800000,8,'2026-01-28',1.0,2.54113091926323733096e+01,7.82288719288111,2);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'napoleons-shoulder',1769731200000,12,'2026-01-29',0.0,2.28899273671974299313e+01,7.58213937904905943554e+00,3);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'napoleons-shoulder',1769904000000,16,'2026-01-31',1.0,2.56406301274079453369e+01,7.36034359467637155916e+00,4);
INSERT INTO "scores" VALUES(2199023255552,1456074448175104000,'napoleons-shoulder',1770076800000,23,'2026-02-02',1.0,2.56406301274079453369e+01,7.36034359467637155916e+00,4);
INSERT INTO "scores" VALUES(2199023255552,1456074456563712000,'caprice',1769472000000,1,'2026-01-26',0.0,2.23646105068595062452e+01,8.06590141354368,1);
INSERT INTO "scores" VALUES(2199023255552,1456074456563712000,'caprice',1769558400000,3,'2026-01-27',0.0,2.03437025114738503353e+01,7.82288719288111,2);
INSERT INTO "scores" VALUES(2199023255552,1456074456563712000,'caprice',1769817600000,13,'2026-01-30',0.5,2.12110157701022714613e+01,7.61277285801174308232e+00,3);
INSERT INTO "scores" VALUES(2199023255552,1456074456563712000,'caprice',1769990400000,19,'2026-02-01',1.0,2.12110157701022714613e+01,7.61277285801174308232e+00,3);
INSERT INTO "scores" VALUES(2199023255552,1456074456563712000,'caprice',1770076800000,22,'2026-02-02',1.0,2.42788144310731084378e+01,7.40356228271226157744e+00,4);
INSERT INTO "scores" VALUES(2199023255552,1456074456563712000,'napoleons-shoulder',1769472000000,2,'2026-01-26',1.0,2.76353894931404937547e+01,8.06590141354368,1);
INSERT INTO "scores" VALUES(2199023255552,1456074456563712000,'napoleons-shoulder',1769644800000,8,'2026-01-28',0.0,2.45886908073676266903e+01,7.82288719288111,2);
INSERT INTO "scores" VALUES(2199023255552,1456074456563712000,'napoleons-shoulder',1769731200000,12,'2026-01-29',1.0,2.71100726328025700686e+01,7.58213937904905943554e+00,3);
INSERT INTO "scores" VALUES(2199023255552,1456074456563712000,'napoleons-shoulder',1769904000000,16,'2026-01-31',0.0,2.4359369872592054663e+01,7.36034359467637155916e+00,4);
INSERT INTO "scores" VALUES(2199023255552,1456074456563712000,'napoleons-shoulder',1769990400000,20,'2026-02-01',1.0,2.4359369872592054663e+01,7.36034359467637155916e+00,4);
CREATE TABLE season_champions (
	guild_id BIGINT NOT NULL, 
	month DATE NOT NULL, 
	player_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, month, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "season_champions" VALUES(1099511627776,'2026-01-01',1456074448175104000);
INSERT INTO "season_champions" VALUES(2199023255552,'2026-01-01',1456074448175104000);
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	month DATE NOT NULL, 
	due_at BIGINT, 
	PRIMARY KEY (guild_id, month)
);
INSERT INTO "seasons" VALUES(1099511627776,'2026-01-01',NULL);
INSERT INTO "seasons" VALUES(2199023255552,'2026-01-01',NULL);
INSERT INTO "seasons" VALUES(1099511627776,'2026-02-01',1772323200000);
INSERT INTO "seasons" VALUES(2199023255552,'2026-02-01',1772323200000);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT, 
	organiser_role_id BIGINT, 
	ping_role_id BIGINT, 
	timezone TEXT, 
	trouble TEXT, installed BOOLEAN DEFAULT 0 NOT NULL, purge_at BIGINT, stale_since BIGINT, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1099511627776,1456074477535232000,NULL,NULL,NULL,NULL,0,NULL,NULL);
CREATE TABLE spent (
	deal_id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (deal_id, digest), 
	FOREIGN KEY(deal_id) REFERENCES deals (id)
);
CREATE TABLE tournaments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	format TEXT NOT NULL, 
	games TEXT NOT NULL, 
	deals INTEGER NOT NULL, 
	seconds INTEGER NOT NULL, 
	rounds INTEGER, 
	every_days INTEGER, 
	blind BOOLEAN NOT NULL, 
	role_id BIGINT, 
	min_age_days INTEGER NOT NULL, 
	cap INTEGER NOT NULL, 
	anchor_at BIGINT NOT NULL, 
	starts_at BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	due_at BIGINT
);
INSERT INTO "tournaments" VALUES(1,1099511627776,1456074477535232000,'Winter Pairs','duplicate','caprice napoleons-shoulder',2,18000,NULL,NULL,0,NULL,0,256,1769508814000,1769508814000,'finished',NULL);
INSERT INTO "tournaments" VALUES(2,1099511627776,1456074477535232000,'Frost Cup','knockout','caprice',1,7200,NULL,NULL,0,NULL,0,256,1769600011000,1769600011000,'finished',NULL);
INSERT INTO "tournaments" VALUES(3,1099511627776,1456074477535232000,'Snow Swiss','swiss','caprice',1,7200,NULL,NULL,0,NULL,0,256,1769858624000,1769858624000,'finished',NULL);
INSERT INTO "tournaments" VALUES(4,1099511627776,1456074477535232000,'Duel','duel','caprice',1,86400,NULL,NULL,1,NULL,0,2,1769941520000,1770027920000,'finished',NULL);
INSERT INTO "tournaments" VALUES(5,1099511627776,1456074477535232000,'Open Pairs','duplicate','caprice napoleons-shoulder',2,259200,NULL,NULL,0,NULL,0,256,1770148800000,1770148800000,'running',1770408000000);
INSERT INTO "tournaments" VALUES(6,1099511627776,1456074477535232000,'Duel','duel','caprice',1,86400,NULL,NULL,1,NULL,0,2,1770149154000,1770235554000,'scheduled',1770235554000);
CREATE TABLE visits (
	guild_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	first_at BIGINT NOT NULL, 
	last_at BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, player_id, first_at), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "visits" VALUES(1099511627776,1456074469146624000,1769418000000,1770148800000);
INSERT INTO "visits" VALUES(1099511627776,1456074448175104000,1769418000000,1770149154000);
INSERT INTO "visits" VALUES(1099511627776,1456074452369408000,1769418000000,1770148800000);
INSERT INTO "visits" VALUES(1099511627776,1456074456563712000,1769418000000,1770149154000);
INSERT INTO "visits" VALUES(1099511627776,1456074460758016000,1769418000000,1770150008000);
INSERT INTO "visits" VALUES(1099511627776,873195517151,1769418000000,1769594767000);
INSERT INTO "visits" VALUES(2199023255552,1456074448175104000,1769421600000,1770149154000);
INSERT INTO "visits" VALUES(2199023255552,1456074456563712000,1769421600000,1770026400000);
CREATE TABLE voids (
	guild_id BIGINT NOT NULL, 
	deal_id INTEGER NOT NULL, 
	player_id BIGINT NOT NULL, 
	organiser_id BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	voided_at BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, deal_id, player_id), 
	FOREIGN KEY(deal_id) REFERENCES deals (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "voids" VALUES(1099511627776,7,1456074452369408000,1456074469146624000,'Used a solver',1769681356000);
CREATE UNIQUE INDEX contests_by_day ON contests (day);
CREATE INDEX deals_by_contest ON deals (contest_id);
CREATE UNIQUE INDEX practice_deals ON deals (game, seed) WHERE contest_id IS NULL;
CREATE INDEX attempts_by_player ON attempts (player_id, finished_at);
CREATE UNIQUE INDEX attempts_by_deal ON attempts (deal_id, player_id, number);
CREATE UNIQUE INDEX rounds ON contests (tournament_id, round);
CREATE INDEX contests_by_close ON contests (closes_at);
CREATE INDEX contests_unsettled ON contests (settled, closes_at);
CREATE INDEX contests_by_reminder ON contests (remind_at);
CREATE INDEX members_by_player ON members (player_id);
CREATE INDEX visits_by_player ON visits (player_id);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id);
CREATE INDEX tournaments_by_due ON tournaments (due_at);
CREATE INDEX entrants_by_player ON entrants (player_id);
CREATE INDEX scores_by_day ON scores (guild_id, day);
CREATE INDEX scores_by_close ON scores (guild_id, closed_at);
CREATE INDEX seasons_by_due ON seasons (due_at);
CREATE UNIQUE INDEX outbox_once ON outbox (kind, subject, address);
CREATE INDEX outbox_by_due ON outbox (due_at);
CREATE INDEX servers_by_purge ON servers (purge_at);
CREATE INDEX attempts_by_result ON attempts (deal_id, number, won, home, moves);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('deals',31);
INSERT INTO "sqlite_sequence" VALUES('attempts',71);
INSERT INTO "sqlite_sequence" VALUES('outbox',22);
INSERT INTO "sqlite_sequence" VALUES('tournaments',6);
COMMIT;
