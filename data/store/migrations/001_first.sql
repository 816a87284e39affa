-- Only `people` and `players` hold Discord user ids or names, so that `forget` can scrub them whole.

CREATE TABLE people (
    user INTEGER PRIMARY KEY,
    locale TEXT NOT NULL,       -- the catalogue of their Discord language when last seen
    language TEXT NOT NULL,     -- their own choice, or ''
    pings INTEGER NOT NULL,
    dms INTEGER NOT NULL,
    words INTEGER NOT NULL,
    dm_channel INTEGER NOT NULL
);

CREATE TABLE players (          -- a person on one server; guild 0 is their DM
    id INTEGER PRIMARY KEY,
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (user, guild)
);

CREATE TABLE servers (
    guild INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    pace TEXT NOT NULL,
    threads INTEGER NOT NULL
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,     -- of the interaction that opened it
    game TEXT NOT NULL,
    guild INTEGER NOT NULL,     -- 0, like the channel, for a table in a DM
    channel INTEGER NOT NULL,
    language TEXT NOT NULL,
    pace TEXT NOT NULL,
    options TEXT NOT NULL,
    rematch_of INTEGER,
    seed BLOB,                  -- NULL until the deal
    phase TEXT NOT NULL,        -- lobby, running, over, damaged, or why a lobby broke up
    version INTEGER NOT NULL,
    since REAL NOT NULL,        -- when this turn began, and the clock's downtime then
    since_downtime REAL NOT NULL,
    active REAL NOT NULL,       -- the same for the last act
    active_downtime REAL NOT NULL,
    wake REAL                   -- when to look at it next; 0 while its messages may be behind
);
CREATE INDEX tables_wake ON tables (wake) WHERE wake IS NOT NULL;
CREATE INDEX tables_open ON tables (guild, channel) WHERE phase IN ('lobby', 'running');
CREATE INDEX tables_over ON tables (channel, id) WHERE phase = 'over';
CREATE INDEX tables_damaged ON tables (id) WHERE phase = 'damaged';
CREATE INDEX tables_rematch ON tables (rematch_of) WHERE rematch_of IS NOT NULL;

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player INTEGER,             -- NULL for a computer, or for someone forgotten
    level TEXT,
    invited INTEGER NOT NULL,
    sat REAL NOT NULL,
    game TEXT NOT NULL,
    open INTEGER NOT NULL,
    place INTEGER,              -- NULL unless the game counts
    versus TEXT,                -- the strongest computer at the table, or ''
    rating INTEGER,
    change INTEGER,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_player ON seats (player, table_id, game, place, versus, rating) WHERE player IS NOT NULL;
CREATE INDEX seats_open ON seats (player) WHERE open;

-- No name is kept of someone who only passed through a lobby.
CREATE TRIGGER seats_left AFTER DELETE ON seats BEGIN
    DELETE FROM players WHERE id = old.player AND NOT EXISTS (SELECT 1 FROM seats WHERE player = old.player);
END;

CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    seat INTEGER,
    text TEXT NOT NULL,         -- a move's notation, or the seats taken over
    at REAL NOT NULL,
    in_dm INTEGER NOT NULL,
    interaction INTEGER,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE posts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    posts BLOB NOT NULL         -- JSON: see data/posts.py
);

CREATE TABLE ratings (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    guild INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE INDEX ratings_top ON ratings (guild, game, mu, games);

CREATE TABLE clock (alive REAL NOT NULL, downtime REAL NOT NULL);
INSERT INTO clock VALUES (0, 0);
