-- A rating chart reads its points from one index, in order, instead of from every table that the player sat at.

ALTER TABLE seats ADD COLUMN nth INTEGER;  -- which of the player's rated games this was, counted as they ended

UPDATE seats SET nth = rated.nth FROM (
    SELECT table_id, seat, row_number() OVER (PARTITION BY player, seats.game ORDER BY active, table_id) AS nth
    FROM seats JOIN tables ON id = table_id WHERE rating NOT NULL
) AS rated WHERE (seats.table_id, seats.seat) = (rated.table_id, rated.seat);

CREATE INDEX seats_rated ON seats (player, game, nth, rating, change) WHERE rating NOT NULL;
