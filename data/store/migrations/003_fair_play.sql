-- What keeps ratings honest, lobbies in their host's hands, and members from being pestered.

ALTER TABLE people ADD COLUMN challenges INTEGER NOT NULL DEFAULT 1;
ALTER TABLE people ADD COLUMN confirm INTEGER;  -- whether tapped moves ask first; NULL for slow games only

ALTER TABLE players ADD COLUMN username TEXT NOT NULL DEFAULT '';    -- only if pictures cannot show the name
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

-- `posts` named each message by a string such as 'ping-notice-dm:2'. `messages` has a field for each fact.
CREATE TABLE messages (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    states TEXT NOT NULL,       -- JSON: see data/store/messages.py
    restored INTEGER NOT NULL   -- this is an older copy, so Discord may show a later state
);

INSERT INTO messages
SELECT table_id, json_object('slots', json_group_array(json_array(
    json_array(
        CASE
            WHEN key = 'board' THEN 'board'
            WHEN key = 'results' THEN 'result'
            WHEN key LIKE 'dm:%' THEN 'panel'
            WHEN key LIKE 'ping-notice%' THEN 'notice'
            ELSE 'ping'
        END,
        iif(key LIKE '%:%', CAST(substr(key, instr(key, ':') + 1) AS INTEGER), NULL)
    ),
    -- json_patch leaves out the fields that are NULL.
    json_patch('{}', json_object(
        'id', json_extract(value, '$.message'),
        'serial', json_extract(value, '$.count'),
        'sending', json(json_type(value, '$.sending')),
        'purpose', json(CASE
            WHEN cue != '' THEN json_array(
                rtrim(cue, ' 0123456789'), CAST(substr(cue, instr(cue, ' ') + 1) AS INTEGER)
            )
            WHEN key = 'board' OR (key = 'dm:0' AND channel = 0) THEN json_array(
                'below-results', coalesce(json_extract(value, '$.below'), 0)
            )
        END),
        'retired', json_extract(value, '$.retired'),
        'failures', json(iif(fault != '', json_array(
            replace(fault, 'hiccup', 'temporary'),
            coalesce(json_extract(value, '$.failures'), 1),
            coalesce(json_extract(value, '$.failed'), 0)
        ), NULL)),
        'recheck_at', json_extract(value, '$.doubt'),
        'words_only', json(json_type(value, '$.in_words')),
        'owner_told', json(json_type(value, '$.hinted'))
    ))
))), 0
FROM (
    SELECT table_id, channel, key, value, json_extract(value, '$.cue') AS cue,
        json_extract(value, '$.fault') AS fault
    FROM posts JOIN tables ON tables.id = table_id,
        json_each(iif(json_valid(CAST(posts AS TEXT)), CAST(posts AS TEXT), '{}'))
    WHERE type = 'object'
)
GROUP BY table_id;

DROP TABLE posts;
