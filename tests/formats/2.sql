-- The index of 1.sql, in format 2.
PRAGMA application_id = 1279345746;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE additions (
	shorter_id INTEGER NOT NULL, 
	longer_id INTEGER NOT NULL, 
	PRIMARY KEY (shorter_id, longer_id), 
	FOREIGN KEY(shorter_id) REFERENCES words (id), 
	FOREIGN KEY(longer_id) REFERENCES words (id)
)
 WITHOUT ROWID

;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE anagrams (
	word_id INTEGER NOT NULL, 
	bucket_id INTEGER NOT NULL, 
	PRIMARY KEY (word_id), 
	FOREIGN KEY(word_id) REFERENCES words (id)
);
CREATE TABLE bucket_words (
	bucket_id INTEGER NOT NULL,
	word_id INTEGER NOT NULL,
	PRIMARY KEY (bucket_id, word_id),
	FOREIGN KEY(bucket_id) REFERENCES buckets (id),
	FOREIGN KEY(word_id) REFERENCES words (id)
)
 WITHOUT ROWID

;
INSERT INTO "bucket_words" VALUES(1,2);
INSERT INTO "bucket_words" VALUES(3,2);
INSERT INTO "bucket_words" VALUES(5,3);
INSERT INTO "bucket_words" VALUES(2,4);
INSERT INTO "bucket_words" VALUES(3,4);
INSERT INTO "bucket_words" VALUES(5,4);
INSERT INTO "bucket_words" VALUES(1,5);
INSERT INTO "bucket_words" VALUES(4,5);
INSERT INTO "bucket_words" VALUES(6,5);
INSERT INTO "bucket_words" VALUES(6,6);
INSERT INTO "bucket_words" VALUES(2,7);
INSERT INTO "bucket_words" VALUES(4,7);
CREATE TABLE buckets (
	id INTEGER NOT NULL,
	pattern TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "buckets" VALUES(1,'_ard');
INSERT INTO "buckets" VALUES(2,'_ord');
INSERT INTO "buckets" VALUES(3,'c_rd');
INSERT INTO "buckets" VALUES(4,'w_rd');
INSERT INTO "buckets" VALUES(5,'co_d');
INSERT INTO "buckets" VALUES(6,'war_');
CREATE TABLE build (
	id INTEGER NOT NULL,
	built_with TEXT NOT NULL,
	fingerprint TEXT NOT NULL,
	letters TEXT NOT NULL,
	has_everyday BOOLEAN NOT NULL,
	language TEXT,
	fold_accents BOOLEAN NOT NULL,
	options TEXT NOT NULL, has_familiar BOOLEAN DEFAULT 0 NOT NULL, has_children BOOLEAN DEFAULT 0 NOT NULL, has_moves BOOLEAN DEFAULT 0 NOT NULL, checksum INTEGER DEFAULT 0 NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "build" VALUES(1,'1.0.0','7374e15b9175e67069d4b89dded69ed80813043f22fc0a84184885279de340c0','a c d l m o r t w',1,NULL,1,'{"lengths": null, "encoding": null, "columns": [], "skip_names": false, "fold_accents": true, "language": null}',1,0,1,4081512464);
CREATE TABLE joined_components (
	vocabulary TEXT NOT NULL, 
	component INTEGER NOT NULL, 
	with_add_remove INTEGER NOT NULL, 
	with_anagram INTEGER NOT NULL, 
	with_both INTEGER NOT NULL, 
	PRIMARY KEY (vocabulary, component)
)
 WITHOUT ROWID

;
CREATE TABLE lengths (
	length INTEGER NOT NULL,
	words INTEGER NOT NULL,
	everyday_words INTEGER NOT NULL,
	standard_words INTEGER NOT NULL,
	first_word INTEGER NOT NULL,
	memberships INTEGER NOT NULL, familiar_words INTEGER DEFAULT 0 NOT NULL, children_words INTEGER DEFAULT 0 NOT NULL, additions INTEGER DEFAULT 0 NOT NULL,
	PRIMARY KEY (length)
);
INSERT INTO "lengths" VALUES(3,1,0,1,1,0,0,0,0);
INSERT INTO "lengths" VALUES(4,6,3,5,2,12,3,0,0);
CREATE TABLE lexicons (
	length INTEGER NOT NULL,
	words TEXT NOT NULL,
	levels BLOB NOT NULL,
	tiers BLOB NOT NULL,
	bucket_starts BLOB NOT NULL,
	bucket_words BLOB NOT NULL,
	word_starts BLOB NOT NULL,
	word_buckets BLOB NOT NULL,
	checksum INTEGER NOT NULL, familiarities BLOB DEFAULT (x'') NOT NULL, audiences BLOB DEFAULT (x'') NOT NULL, familiarity_checksum INTEGER DEFAULT 0 NOT NULL,
	PRIMARY KEY (length)
);
INSERT INTO "lexicons" VALUES(3,'cat',X'46',X'01',X'00000000',X'',X'0000000000000000',X'',2524199724,X'00',X'02',2950132691);
INSERT INTO "lexicons" VALUES(4,'card
cold
cord
ward
warm
word',X'461414464614',X'030000010100',X'00000000020000000400000006000000080000000A0000000C000000',X'000000000300000002000000050000000000000002000000030000000500000001000000020000000300000004000000',X'00000000020000000300000006000000090000000A0000000C000000',X'000000000200000004000000010000000200000004000000000000000300000005000000050000000100000003000000',927116974,X'004C4C00004C',X'030101020201',3847688037);
CREATE TABLE sources (
	id INTEGER NOT NULL,
	role TEXT NOT NULL,
	name TEXT NOT NULL,
	sha256 TEXT NOT NULL,
	entries INTEGER NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "sources" VALUES(1,'words','words.txt','dad2ea2d973940cbab5613bcc960cc8c0caa46d736139a3d97ac2716e28c9a05',7);
INSERT INTO "sources" VALUES(2,'everyday','everyday.txt','ebdaaca034c77330618fcdc277f84456fc962310a4604db251fe510ead0549fd',3);
INSERT INTO "sources" VALUES(3,'block','block.txt','ee5a8aebf57ef226f9b73e086350e212d563474aca1576db0f4960021004664f',1);
CREATE TABLE words (
	id INTEGER NOT NULL,
	word TEXT NOT NULL,
	length INTEGER NOT NULL,
	level INTEGER NOT NULL,
	tier INTEGER NOT NULL,
	component_everyday INTEGER,
	component_standard INTEGER,
	component_all INTEGER NOT NULL, familiarity INTEGER DEFAULT 0 NOT NULL, audience INTEGER DEFAULT 2 NOT NULL, component_familiar INTEGER, component_children INTEGER,
	PRIMARY KEY (id)
);
INSERT INTO "words" VALUES(1,'cat',3,70,1,NULL,1,1,0,2,NULL,NULL);
INSERT INTO "words" VALUES(2,'card',4,70,3,NULL,NULL,2,0,3,NULL,NULL);
INSERT INTO "words" VALUES(3,'cold',4,20,0,3,3,2,76,1,3,NULL);
INSERT INTO "words" VALUES(4,'cord',4,20,0,3,3,2,76,1,3,NULL);
INSERT INTO "words" VALUES(5,'ward',4,70,1,NULL,3,2,0,2,NULL,NULL);
INSERT INTO "words" VALUES(6,'warm',4,70,1,NULL,3,2,0,2,NULL,NULL);
INSERT INTO "words" VALUES(7,'word',4,20,0,3,3,2,76,1,3,NULL);
CREATE VIEW neighbours (word, neighbour, pattern) AS
        SELECT a.word, b.word, buckets.pattern
        FROM words a
        JOIN bucket_words mine ON mine.word_id = a.id
        JOIN bucket_words theirs ON theirs.bucket_id = mine.bucket_id AND theirs.word_id <> a.id
        JOIN words b ON b.id = theirs.word_id
        JOIN buckets ON buckets.id = mine.bucket_id;
CREATE UNIQUE INDEX words_by_word ON words (word);
CREATE INDEX additions_by_longer ON additions (longer_id);
CREATE INDEX anagrams_by_bucket ON anagrams (bucket_id);
CREATE INDEX bucket_words_by_word ON bucket_words (word_id);
COMMIT;
