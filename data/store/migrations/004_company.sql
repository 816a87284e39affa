-- Finding people to play with, and cups. `subscriptions` holds user ids too, so `forget` scrubs it whole.

ALTER TABLE tables ADD COLUMN parent INTEGER NOT NULL DEFAULT 0;       -- the channel of its public thread
ALTER TABLE tables ADD COLUMN invitations INTEGER NOT NULL DEFAULT 0;  -- how often the host has used Invite
ALTER TABLE tables ADD COLUMN cup INTEGER;
CREATE INDEX tables_ended ON tables (guild, game, active) WHERE phase = 'over';

CREATE TABLE subscriptions (    -- who wants to hear of tables that need players
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    told_at REAL NOT NULL,      -- when they were last told of any table
    told_of INTEGER,            -- and of which
    PRIMARY KEY (user, guild, game)
) WITHOUT ROWID;
CREATE INDEX subscriptions_due ON subscriptions (guild, game, told_at);

CREATE TABLE cups (
    id INTEGER PRIMARY KEY,     -- of the interaction that opened it
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    game TEXT NOT NULL,
    format TEXT NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    pace TEXT NOT NULL,
    rounds INTEGER NOT NULL,    -- of a swiss cup; 0 until its start, if the organiser did not say
    phase TEXT NOT NULL,        -- signup, running, over, cancelled or lapsed
    version INTEGER NOT NULL,
    active REAL NOT NULL,       -- when it last changed, and the clock's downtime then
    active_downtime REAL NOT NULL,
    organiser INTEGER,          -- a player; NULL once forgotten, or when the cup has ended
    wake REAL
);
CREATE INDEX cups_wake ON cups (wake) WHERE wake IS NOT NULL;
CREATE INDEX cups_server ON cups (guild, id);
CREATE INDEX cups_organiser ON cups (organiser) WHERE organiser IS NOT NULL;

CREATE TABLE entrants (
    cup INTEGER NOT NULL REFERENCES cups,
    number INTEGER NOT NULL,    -- in the order of joining, and from the start in the order of the draw
    player INTEGER,             -- NULL for someone forgotten
    withdrawn INTEGER NOT NULL,
    champion INTEGER NOT NULL,
    PRIMARY KEY (cup, number)
) WITHOUT ROWID;
CREATE INDEX entrants_player ON entrants (player) WHERE player IS NOT NULL;

CREATE TABLE fixtures (
    cup INTEGER NOT NULL REFERENCES cups,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,        -- JSON: see Fixture in data/model/cup.py
    PRIMARY KEY (cup, number)
) WITHOUT ROWID;

CREATE TABLE cup_messages (
    cup INTEGER PRIMARY KEY REFERENCES cups,
    states TEXT NOT NULL,
    restored INTEGER NOT NULL
);

-- No name is kept of someone who only passed through a lobby or a cup's sign-up.
CREATE VIEW idle_players AS SELECT id FROM players
    WHERE NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM cups WHERE organiser = players.id);

DROP TRIGGER seats_left;
CREATE TRIGGER seats_left AFTER DELETE ON seats BEGIN
    DELETE FROM players WHERE id = (SELECT id FROM idle_players WHERE id = old.player);
END;
CREATE TRIGGER entrants_left AFTER DELETE ON entrants BEGIN
    DELETE FROM players WHERE id = (SELECT id FROM idle_players WHERE id = old.player);
END;
CREATE TRIGGER organiser_left AFTER UPDATE OF organiser ON cups BEGIN
    DELETE FROM players WHERE id = (SELECT id FROM idle_players WHERE id = old.organiser);
END;
