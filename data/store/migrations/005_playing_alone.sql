-- Lessons, reviews and the daily round.

ALTER TABLE tables ADD COLUMN daily INTEGER;  -- its day, counted from 1970

ALTER TABLE seats ADD COLUMN accuracy REAL;  -- from 0 to 1, once its player has had the game reviewed
CREATE INDEX seats_reviewed ON seats (player, game, table_id, accuracy) WHERE accuracy IS NOT NULL;

ALTER TABLE people ADD COLUMN knows TEXT NOT NULL DEFAULT '[]';  -- JSON: the games not to offer a lesson in
UPDATE people SET knows = (
    SELECT json_group_array(DISTINCT game) FROM players JOIN seats ON player = id WHERE players.user = people.user
);

-- When a subscriber was last considered for a call, so that everyone has a turn.
ALTER TABLE subscriptions ADD COLUMN checked_at REAL NOT NULL DEFAULT 0;
DROP INDEX subscriptions_due;
CREATE INDEX subscriptions_due ON subscriptions (guild, game, checked_at);

CREATE TABLE daily_deals (day INTEGER PRIMARY KEY, seed BLOB NOT NULL);

CREATE TABLE daily_tries (
    day INTEGER NOT NULL,
    who TEXT NOT NULL,          -- a fingerprint of day and user, so that `forget` gives no second try
    PRIMARY KEY (day, who)
) WITHOUT ROWID;

CREATE TABLE dailies (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    player INTEGER NOT NULL,    -- in their DM, like the table
    day INTEGER NOT NULL,
    margin INTEGER,             -- NULL unless it was played to its end
    won INTEGER
);
CREATE INDEX dailies_player ON dailies (player, day);

CREATE TABLE daily_entries (    -- on which servers' tables of the day a daily round is listed
    guild INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (guild, day, table_id)
) WITHOUT ROWID;
CREATE INDEX daily_entries_table ON daily_entries (table_id);
CREATE INDEX daily_entries_player ON daily_entries (player);

DROP VIEW idle_players;
CREATE VIEW idle_players AS SELECT id FROM players
    WHERE NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM daily_entries WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM cups WHERE organiser = players.id);
