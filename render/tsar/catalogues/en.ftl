### Tsar in English. The notes in render/catalogues/en.ftl hold here too.

## Names

game-tsar = Tsar

name-artist = Artist
name-banker = Banker
name-cook = Cook
name-duchess = Duchess
name-envoy = Envoy
name-farmer = Farmer
name-guard = Guard
name-hunter = Hunter
name-inventor = Inventor
name-janitor = Janitor
name-knight = Knight
name-lawyer = Lawyer
name-monk = Monk

floor-0 = Cellar
floor-1 = Artisans
floor-2 = Merchants
floor-3 = Officials
floor-4 = Dignitaries
floor-5 = Nobles
floor-6 = Throne

## Options and votes

pick-vetoes = How many No cards each player has in a round
vetoes-two = Two No cards each
vetoes-scaled = Scaled: 4 for three players, 3 for four, else 2
vetoes-two-means = Two No cards each.
vetoes-scaled-means = “No” cards: 4 each for three players, 3 for four, else 2.
vote-yes = Yes
vote-no = No
vote-none = Ask me then

## Typed cards. Words are separated by spaces. Every name is also read with each of the endings.

typed-artist = painter
typed-banker = { "" }
typed-cook = chef
typed-duchess = { "" }
typed-envoy = { "" }
typed-farmer = { "" }
typed-guard = { "" }
typed-hunter = { "" }
typed-inventor = { "" }
typed-janitor = { "" }
typed-knight = { "" }
typed-lawyer = { "" }
typed-monk = { "" }

## Play

tsar-pitch = Three to six plotters push their secret favourites up the castle, and vote on who is crowned.
tsar-heading = Tsar · Round { $round } of { $rounds }
tsar-placed = { $name } placed the { NAME($courtier) } on floor { $floor }.
tsar-promoted = { $name } raised the { NAME($courtier) } to floor { $floor }.
tsar-enthroned = { $name } sent the { NAME($courtier) } to the throne.
tsar-latest-move = -# { $name }: { NAME($courtier) } → { $floor }
tsar-latest-veto = -# The { NAME($courtier) } is voted out.
tsar-past-veto = ❌ The **{ NAME($courtier) }** was voted out.
tsar-vetoed = The { NAME($courtier) } is out: No from { $names }, Yes from the rest.
tsar-vetoed-by-all = The { NAME($courtier) } is out: everyone voted No.
tsar-crowned = 👑 Everyone voted Yes: the { NAME($courtier) } is Tsar.
tsar-ballot = 🗳️ **Crown the { NAME($courtier) }?** { $voted } of { $players } have voted.
tsar-if-crowned = If the { NAME($courtier) } is crowned, you score **{ $points }** this round.
tsar-you-voted = You voted **{ $choice ->
       *[yes] Yes
        [no] No
    }**.
tsar-alt-list = { $name } favours { $courtiers }. “No” cards in hand: { $vetoes }.
tsar-alt-out-favourite = { NAME($courtier) } (out)
tsar-alt-floor = { $floor } ({ $points }): { $courtiers }.
tsar-alt-unplaced = Not yet placed: { $courtiers }.
tsar-alt-out = Voted out: { $courtiers }.
tsar-alt-totals = Points from scored rounds: { $totals }.
tsar-score = { $name }: { $sum } = **{ $score }** (total { $total })
tsar-score-zero = { $name }: { $sum } = 0, which in the last round counts **{ $score }** (total { $total })
tsar-totals = { $rounds } = **{ $total }**
tsar-totals-tied = { $rounds } = **{ $total }** (tie-break: { $kept } of 6 favourites not voted out)

tsar-prompt-place = Pick a courtier to place.
tsar-prompt-floor = On which floor does the { NAME($courtier) } start?
tsar-prompt-promote = Raise one courtier by a floor.
tsar-prompt-throne = Send the **{ NAME($courtier) }** to the throne? Everyone then votes.
tsar-prompt-vote = Cast your secret vote. It is final.
tsar-ask-place = Place the **{ NAME($courtier) }** on floor { $floor }?
tsar-ask-promote = Raise the **{ NAME($courtier) }** to floor { $floor }?
tsar-ask-vote = Vote **{ $choice }**? It is final.
tsar-button-send-yes = Send, and vote Yes
tsar-button-send-no = Send, and vote No
tsar-button-send-only = Only send
tsar-button-ballots = Vote ahead
tsar-ballots-heading = Your advance ballots · Round { $round }
tsar-ballots-all = Every courtier
tsar-ballots-pick = For whom?
tsar-ballots-none = You have left none. Pick a courtier, and then your vote.
tsar-ballots-open = 🗳️ **An election is open, and still needs your vote.** Cast it on your panel: these ballots are for later ones.
tsar-ballots-left = { "**" }{ $choice }**: { $courtiers }
tsar-ballots-rules = -# Each is cast in secret when its election opens, and can be changed until then. They end with the round. Your No cards: { $vetoes }. When those are spent, a No counts as Yes.
tsar-ballots-stale = That was for an earlier round, so nothing has changed. Tap **Vote ahead** on your panel again.

tsar-already-placed = The { NAME($courtier) } already stands on floor { $floor }.
tsar-already-voted = You have voted, and a vote is final.
tsar-election-open = The election of the { NAME($courtier) } has opened, so it takes no advance ballot. If you have yet to vote, use your panel.
tsar-no-throne = That step does not take the { NAME($courtier) } to the throne, so it cannot carry a vote.
tsar-floor-closed = Courtiers are placed on floors 1 to 4.
tsar-floor-full = Floor { $floor } is full: it holds four.
tsar-no-election = There is no vote just now.
tsar-no-vetoes = You have no No card left this round, so you can only vote Yes.
tsar-one-courtier = There is only one of each courtier. Name them without a count.
tsar-place-first = Courtiers are still being placed. Use `/tsar place`.
tsar-placing-over = Placing is over. Use `/tsar promote`.
tsar-vote-first = A vote is open. Use `/tsar vote`.
tsar-voted-out = The { NAME($courtier) } has been voted out of this round.

tsar-review-title = How the scores moved
tsar-review-alt = A chart of every player's score, move by move, with each veto marked.
tsar-review-legend = Each line is what a player would have had if the round had ended then. × marks their No.
tsar-review-means = -# Percentages are of the chance to win the game. Luck is how the others' lists suited yours.
tsar-review-resigned = ! marks a resignation.
tsar-review-seat = { $name }: { $points } points, “No” votes: { $vetoes }

tsar-rules-1-title = The goal
tsar-rules-1-alt = The castle's floors and their points, from 0 in the cellar to 10 on the throne.
tsar-rules-1 =
    Thirteen courtiers climb a castle. Each round you get a secret list of **six favourites**; other players may favour some of the same.

    When a Tsar is crowned, each of your favourites scores its floor: **0** in the cellar, **1 to 5** above it, **10** on the throne.

    The highest total after **three rounds** wins. So push your favourites up, without showing who they are.
tsar-rules-2-title = Placing and climbing
tsar-rules-2-alt = A courtier is placed on one of floors 1 to 4, and later climbs one floor at a time.
tsar-rules-2 =
    { "**" }First, place.** In turn, put any courtier on a floor from 1 to 4. Each of you places four (three players), three (four players) or two. The rest start in the cellar.

    { "**" }Then, climb.** On your turn you must raise any one courtier by exactly one floor. No passing, no going down.

    Floors 1 to 5 hold **four** courtiers each, so a full floor blocks the one below.
tsar-rules-3-title = The election
tsar-rules-3-alt = A courtier on the throne, and the Yes and No cards.
tsar-rules-3 =
    When a courtier reaches the throne, **everyone votes** in secret.
    - **All Yes:** the courtier is Tsar, and the round is scored.
    - **Any No:** the courtier is out for the round, and the climbing goes on.

    Yes is free. You have only **two No cards** a round (more at small tables with scaled vetoes), and each one played is spent.

    The votes are shown once, by name. Remember who has run out: the board will not tell you.
tsar-rules-4-title = Scoring
tsar-rules-4-alt = Six favourites, each scoring its floor.
tsar-rules-4 =
    All lists are shown. Each favourite scores its floor; one who is out scores 0. Then everyone gets a new list and their No cards back.

    In the **third round** only, a score of exactly **0 counts as 33**, the most there is.

    The highest total wins. A tie goes to whoever has more favourites not voted out in round three. Tap **Play** on the board to see your list and make your move.

    -# Our own rule: if that is level too, the win is shared. Tsar is Stefano Luperto's Viva il Re!

## Commands, with an attribute for each option: at most 100 characters each

command-tsar = Tsar: secret favourites and secret votes, for three to six
command-tsar-start = Open a table
    .computers = How many computer players to seat
    .vetoes = How many No cards each player has in a round
command-tsar-place = Put a courtier on a floor from 1 to 4
    .courtier = Which courtier
    .floor = A floor from 1 to 4
command-tsar-promote = Raise a courtier by one floor
    .courtier = Which courtier
    .vote = Your vote, if this sends the courtier to the throne
command-tsar-vote = Vote in secret on the courtier at the throne
    .choice = Yes crowns; No spends one of your No cards
    .courtier = Leave the vote in advance, for this courtier or for all
command-tsar-favourites = Show your favourites and your moves, only to you

## Words on pictures. A line break here is one there; a test says what does not fit.

picture-round-of = Round { $number }/{ $rounds }
picture-placement = Placement
picture-ascent = Ascent
picture-election = Election
picture-over = Game over
picture-voted =
    { $count } of { $players }
    have voted
picture-vetoed =
    Last veto:
    { $name }
picture-long-live =
    Long live
    the Tsar!
picture-is-out = is voted out
picture-everyone-yes = All Yes
picture-no-cards = My No cards
picture-favourites = Favourites
picture-this-round = Round
picture-total = Total
picture-secret-list = Six secret favourites
picture-all-yes = All Yes: crowned
picture-any-no = Any No: voted out
picture-each-scores = Each favourite scores their floor
picture-last-zero =
    Exactly nothing
    in the third round:

## Advice. Each reason must be true of the position.

tsar-move-place = place the { NAME($courtier) } on floor { $floor }
tsar-move-promote = raise the { NAME($courtier) }
tsar-move-yes = vote Yes
tsar-move-no = vote No
tsar-advice-worse = { $move }: about { $percent }% less chance of the game than the best.
tsar-against-last-no = It spends your last No card.
tsar-why-yes = A crowning gives you { $points } this round, and Yes costs no card.
tsar-why-no = It stops the round from ending at { $points } for you. “No” cards that you keep: { $vetoes }.
tsar-why-throne = Either you score { $points }, or someone spends a No card.
tsar-why-favourite = Your favourites go from { $before } points to { $after }.
tsar-why-room = It makes room on floor { $floor }, below which a favourite of yours waits.
tsar-why-fills = It fills floor { $floor }, so nobody can enter it for now.
tsar-why-other = That is no favourite of yours, so it names none of them to the others.

## The lesson, whose deal is in cogs/tsar/lesson.toml

tsar-lesson-1 = Six courtiers, with hearts, are your secret favourites. Each scores the points of their floor, shown on the left.
tsar-lesson-1-words = You have six secret favourites among thirteen courtiers. Each scores the points of their floor.
tsar-lesson-2 = You take turns to place anyone, on floors 1 to 4. A green pin marks the last placement, and a green arrow the last climb.
tsar-lesson-2-words = You take turns to place anyone, on floors 1 to 4. Put those whom you do not favour low.
tsar-lesson-3 = I placed the rest, and the last stays in the cellar. Now each turn raises anyone by one floor, unless it has four already.
tsar-lesson-4 = The Cook is on the throne, worth 10, and is no favourite of yours. Everyone votes, and you have two No cards a round, top right.
tsar-lesson-4-words = The Cook is on the throne, worth 10, and is no favourite of yours. Everyone votes, and you have two No cards a round.
tsar-lesson-5 = One No puts a courtier out, for no points. A tick is Yes and a cross is No: remember who has spent their cards.
tsar-lesson-5-words = One No puts a courtier out, for no points. The votes are told by name: remember who has spent their cards.
tsar-lesson-6 = The plaques on the right show whose turn it is, and points by a star. Now try for the throne.
tsar-lesson-6-words = Your Artist stands on floor 5, just below the throne. Now try for it.
tsar-lesson-7 = Yes costs nothing. If all say Yes, the Artist is Tsar and the round is scored.
tsar-lesson-8 = All lists are shown and added up, and you lead! The highest total after three rounds wins, and in the third, exactly 0 counts as 33.
