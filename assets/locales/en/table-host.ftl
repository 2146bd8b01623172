## The host's powers

table-host-only = Only the host, { $host }, or a moderator of the server can do that.
table-moderators-only = This game has no host, so only a moderator of the server can do that.
table-extended = { $by } extended the turn. It now closes { $deadline }.
table-extended-too-far = That would put the deadline more than 60 days away. For a long break, use /game pause.
table-no-deadline = No deadline is running just now, so there is nothing to extend.
table-just-resolved = That turn has just been resolved. Look at the new one before you force it.
table-too-soon-to-force = For now only the host can ask for that. Any player can ask once the turn has been open for a week, and from { $from } a ready player can close it.
table-nothing-to-undo = No turn has been played yet, so there is nothing to undo.
table-undo-past-resignation = Someone has resigned since that turn began, so it cannot be played again.
table-too-late-to-draw = Someone has already finished, and a place once taken stands, so there can be no draw.
table-substitute-has-time = { $person } has only just taken the seat, and gets a whole turn's time.
table-you-have-left = You have left this game, so it is for the others to decide.
table-asked-too-often = You have asked for that { $most } times in a day, which is the limit. You can ask again { $from }.

## Pauses

table-paused = { $by } paused the game. Orders are still taken. The host can go on with /game resume, and so can any player from { $until }.
table-paused-on-own-time = { $by } paused the game, and can go on with /game resume. Orders are still taken. The pause uses up their own days, and ends at the latest { $until }.
table-pause-over = The pause is over.
table-paused-absence = Everyone seems to be away, so the game is paused. Send an order or use /game resume to go on.
# No longer said, but a notice that waits in an older database may hold it.
table-paused-endless = The computer has played a great many turns alone, so the game is paused. Go on with /game resume, or end it with /game abort.
table-ended-endless = No person is playing any more, and the computer has played a great many turns alone, so the game is called off.
table-paused-fault = Something went wrong on my side, so this game is paused. Your orders are safe. Try /game resume; if it stops again, tell whoever runs the bot, or use /game undo.
table-resumed = { $by } resumed the game.
table-already-paused = The game is already paused. /game resume goes on with it.
table-is-paused = The game is paused. Use /game resume first.
table-not-paused = The game is not paused.
table-pause-holds = Ask whoever paused the game to go on, or use /game resume yourself from { $from }.

## Holidays, and games that stand still

table-and-time-left = { $what } Left for extensions, pauses and holidays: { $left }.
table-and-no-time-left = { $what } No days are left for extensions, pauses or holidays: more needs everyone's yes.
table-nothing-to-miss = No game is waiting for your orders, so you are free to go. If you join one, use /away again.
table-holiday = { $person } is away until { $until }. The clock stops whenever the game is waiting for them.
table-holiday-computer = { $person } is away until { $until }, and the computer plays for them meanwhile.
table-back = { $person } is back.
table-holiday-over = { $person }'s holiday in this game is over.
table-overdue = This turn has been open for two weeks, and is waiting for { $people }. Any player who is ready may now close it with /game force.
table-idle = Nobody has played here for a long time, so the game will be closed { $until }. Any order keeps it open. { $people }
table-abandoned = Nobody has played for 60 days, so the game is closed.

## Asking the players

table-to-draw = end the game in a draw
table-to-abort = call the game off
table-to-force = close this turn now
table-to-pause = pause the game, with no end set
table-to-extend = keep this turn open until { $deadline }
table-to-undo = go back and replay { $turn }
table-to-replace = give { $player }'s seat to { $substitute }
table-to-replace-by-computer = give { $player }'s seat to the computer
table-motion = { $by } asks to { $what }. { $voters }: do you agree? Please answer by { $until }. Silence can count as yes, unless you play meanwhile or are on holiday.
table-draw-offered = { $by } proposes to { $what }. { $voters }: do you agree? It needs everyone's yes by { $until }.
table-carried = { $by } decided to { $what }.
table-carried-by-silence = Nobody objected in time, so it is agreed to { $what }.
table-declined = { $by } does not agree to { $what }. Play goes on.
table-withdrawn = { $by } no longer asks to { $what }.
table-vote-lapsed = The game has moved on, so the vote to { $what } is off.
table-vote-expired = Not everyone agreed in time to { $what }. Play goes on.
# No longer said, but a notice that waits in an older database may hold it.
table-motion-lapsed = It is no longer possible to { $what }. Play goes on.
table-vote-open = The players have already been asked. Wait for their answer.
table-vote-closed = That vote has closed.
table-already-agreed = You have already agreed. Waiting for the others.

## When nothing can be posted

table-trouble-gone = The game's thread has been deleted. The game is safe: use /game resume in a channel of the server, and I will open a new thread.
table-trouble-locked = The game's thread is locked, so I cannot post. The game is safe: have the thread unlocked, then use /game resume.
table-trouble-forbidden = I am not allowed to post in the game's thread. The game is safe: have a moderator let me create threads, send messages in them, attach files and read message history, then use /game resume.
table-trouble-no-access = I can no longer see the game's channel. The game is safe: give me access again, or invite me back to the server, then use /game resume.
table-trouble-private = The game's thread is private, and I am not in it. The game is safe: mention me there (type @ and pick my name), and I will go on.
table-trouble-crowded = The server has too many active threads. The game is safe: have a moderator close some, then use /game resume.
table-trouble-blocked = My posts in the game's thread are being blocked. The game is safe: have a moderator check the server's AutoMod rules, then use /game resume.
table-trouble-refused = Discord is refusing my posts in the game's thread, and I do not know why. The game is safe: try /game resume. If that does not help, tell whoever runs me: the error's code is in my log.
