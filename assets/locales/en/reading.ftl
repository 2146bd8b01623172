reading-quoted = “{ $text }”
reading-unknown-word = “{ $word }” is not understood.
reading-near-miss = “{ $word }” is not understood; perhaps { $suggestions }?
reading-ready-not-last = “{ $word }” counts only as the last word of a message.
reading-struck-out = This is struck out, so it was not used. Send the order without it.
reading-too-long = The text has { $length } characters, and the limit is { $limit }.
reading-too-many-lines = The text has { $count } lines, and the limit is { $limit }.
