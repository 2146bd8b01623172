## Where a fault lies

record-at-line = Line { $line }: { $reason }
record-of-player = { $player }: { $reason }
record-at-words = “{ $words }”: { $reason }

## Files

record-empty = The file is empty.
record-not-text = This is not a plain text file. Save it as plain text, in UTF-8.
record-too-large = The file is larger than { $megabytes } MB, which is the limit.
record-too-deep = The nesting is deeper than { $limit } levels, which is the limit.
record-many-aliases = The file has more than { $limit } aliases, which is the limit.
record-many-values = With its aliases written out, the file holds more than { $limit } values, which is the limit.
record-bad-syntax = This cannot be read as YAML. Check the indentation, colons, brackets and quotes here and on the line before.
record-bad-indent = The indentation does not match the lines around it, or a bracket above is not closed.
record-needs-quotes = Text that begins with a sign such as @, *, ! or % must be put in quotes.
record-stray-colon = There is a second “key:” here. If the colon is part of a text, put the text in quotes; otherwise check the next line’s indentation.
record-stray-line = This line is not of the form “key: value”. A colon needs a space after it, and a text of several lines needs “|” and an indent.
record-tab = This line is indented with a tab. Use spaces.
record-two-documents = A second document begins here. A file holds only one.
record-repeated-key = “{ $key }” is given twice.

## A record's shape

record-not-a-record = This is not a game record. A record has the keys game, players and turns.
record-newer-format = This record is in format { $format }, and this Turnpost reads formats up to { $known }. Update Turnpost.
record-missing-key = The record has no “{ $key }”.
record-unknown-key = “{ $key }” is not a key that belongs here. The keys here are { $known }.
record-unknown-game = There is no game “{ $game }”. Write { $known }.
record-repeated-name = The name “{ $name }” is listed twice.
record-bad-end = “end” is draw or abort, not “{ $written }”.
record-wants-mapping = “{ $key }” needs entries of the form “key: value”.
record-wants-list = “{ $key }” needs a list: either [a, b], or lines that begin with “- ”.
record-wants-text = “{ $key }” needs text here. Put it in quotes if it has brackets or a colon.
record-wants-value = “{ $key }” has an empty value.
record-wants-whole = “{ $key }” needs a whole number, { $least } or more.

## Playing a record

record-unknown-player = There is no such player. The players are { $players }.
record-already-out = This player has already left the game.
record-no-order = An order is needed, for the rules give no default here.
record-after-end = The game is over before this turn.
record-end-with-orders = “end” stands in place of the orders. Give it a turn of its own.
record-no-dice = This turn needs dice. Give it “dice”, or give the record a “seed”.
record-dice-short = Too few dice: the turn needs more than the { $given } given.
record-dice-left = Dice are left over: the turn uses { $used } of the { $given } given.
record-no-such-face = A die shows 1 to { $sides }, not { $face }.
