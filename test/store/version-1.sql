-- A dump of a SQLite database that version 0.1.0 wrote. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE "handled_events" ("event_id" text primary key, "handled_at" text not null);
INSERT INTO "handled_events" VALUES('C1:1.1','2026-12-31T23:31:18.081Z');
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO "kysely_migration" VALUES('0001-initial','2026-12-31T23:31:18.076Z');
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO "kysely_migration_lock" VALUES('migration_lock',0);
CREATE TABLE "saved_checks" ("scope" text not null, "user_id" text not null, "message_id" text not null, "saved_at" text not null, "sketch" text not null, "gaps" integer not null, "fps" double precision, "game" text not null, constraint "saved_checks_key" primary key ("scope", "user_id", "message_id"));
INSERT INTO "saved_checks" VALUES('discord:900000000000000001:server:796917760000000000','101','1300000000000000007','2026-11-02T18:30:00.000Z','AAAAA_B__-D___8AP__wAAA___AAAP_wA_B-AH4PwA',20,256.0,'cs2');
INSERT INTO "saved_checks" VALUES('slack:T1','U101','1800000000.000004','2026-11-03T09:00:00.000Z','AAAAAAAAAAAAAAAP___wA______B___-D_8H_4P_wA',10,NULL,'ckz');
CREATE TABLE "server_settings" ("scope" text primary key, "game" text not null, "saved_at" text not null);
INSERT INTO "server_settings" VALUES('discord:900000000000000001:server:796917760000000000','cs16','2026-12-31T23:31:18.079Z');
CREATE TABLE "slack_installations" ("scope" text primary key, "sealed" text not null, "saved_at" text not null);
INSERT INTO "slack_installations" VALUES('slack:T1','sealed','2026-12-31T23:31:18.080Z');
CREATE INDEX "handled_events_by_time" on "handled_events" ("handled_at");
COMMIT;
