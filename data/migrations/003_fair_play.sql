-- What keeps ratings honest, lobbies in their host's hands, and members from being pestered.

ALTER TABLE people ADD COLUMN challenges INTEGER NOT NULL DEFAULT 1;

ALTER TABLE players ADD COLUMN unranked INTEGER NOT NULL DEFAULT 0;  -- taken off the leaderboard
CREATE INDEX players_unranked ON players (guild) WHERE unranked;

ALTER TABLE tables ADD COLUMN own_thread INTEGER NOT NULL DEFAULT 0;  -- the bot opened its channel
ALTER TABLE tables ADD COLUMN removed TEXT NOT NULL DEFAULT '[]';     -- fingerprints of those who may not rejoin
ALTER TABLE tables ADD COLUMN excluded TEXT;                          -- from the ratings: 'repeated' or 'voided'
ALTER TABLE tables ADD COLUMN counted REAL;  -- when it was dealt, if it counts towards a pair's rated games of a day
CREATE INDEX tables_counted ON tables (guild, game, counted) WHERE counted IS NOT NULL;
CREATE INDEX tables_finished ON tables (guild, id) WHERE phase = 'over';

ALTER TABLE seats ADD COLUMN seen REAL NOT NULL DEFAULT 0;  -- last act in the lobby, in time without downtime
ALTER TABLE seats ADD COLUMN sigma_change REAL;             -- so that voiding a game can take it back

CREATE TABLE challenges (
    pair TEXT PRIMARY KEY,      -- a fingerprint of server, sender and target, so `forget` need not lift a decline
    unanswered INTEGER NOT NULL,
    declined INTEGER NOT NULL,
    at REAL NOT NULL
) WITHOUT ROWID;

-- A database that has seen fewer starts than the file beside it says is an older copy.
ALTER TABLE clock ADD COLUMN starts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;  -- its messages may show a later state
