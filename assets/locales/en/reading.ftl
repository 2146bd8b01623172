reading-quoted = “{ $text }”
reading-unknown-word = “{ $word }” is not understood.
reading-near-miss = “{ $word }” is not understood; perhaps { $suggestions }?
reading-ready-not-last = “{ $word }” counts only as the last word of a message.
reading-quotation = Quoted text was passed over: “{ $text }”.
reading-struck-out = Struck-out text was passed over: “{ $text }”.
reading-footer = A note about editing was passed over: “{ $text }”.
reading-nothing-own = There is no order here but what is quoted or struck out. Write the order as plain text.
reading-command =
    { $command ->
        [resign] To resign, use the command /game resign.
        [draw] To offer or accept a draw, use the command /game draw.
        [rules] For the rules, use the command /rules.
        [status] To see who is awaited, use the command /status.
        [board] To see the board, use the command /board.
        [history] To see past turns, use the command /history.
        [pause] The host can pause the game with the command /game pause.
        [undo] To bring back orders that were dropped, press Undo under My orders. The host can replay a turn with /game undo.
       *[help] For help, use the command /help.
    }
reading-too-long = The text has { $length } characters, and the limit is { $limit }.
reading-too-many-lines = The text has { $count } lines, and the limit is { $limit }.
