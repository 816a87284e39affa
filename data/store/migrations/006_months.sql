-- A month's leaderboard reads its first rows from one index, instead of adding up every game of the month.

CREATE TABLE months (           -- a player's rated games that ended in one month
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    month TEXT NOT NULL,        -- such as '2026-03', in UTC; '' for a time that is no date
    guild INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player, game, month)
) WITHOUT ROWID;

INSERT INTO months
SELECT player, seats.game, coalesce(strftime('%Y-%m', active, 'unixepoch'), '') AS month, guild,
    sum(change), count(*), sum(place = 1)
FROM tables CROSS JOIN seats ON table_id = id WHERE rating NOT NULL AND player NOT NULL
GROUP BY player, seats.game, month;

CREATE INDEX months_top ON months (guild, game, month, gain DESC);

DROP INDEX tables_ended;
