## A game's deadlines

table-schedule-none = no deadline
table-schedule-length = { $length } a turn
table-schedule-daily = every day at { $time } ({ $zone })
table-days =
    { $count } { $count ->
        [one] day
       *[other] days
    }
table-hours =
    { $count } { $count ->
        [one] hour
       *[other] hours
    }
table-minutes =
    { $count } { $count ->
        [one] minute
       *[other] minutes
    }
table-bad-length = I cannot read “{ $typed }” as a time. Try a length such as 12h or 2 days.
table-length-range = “{ $typed }” is out of range. Give a time from 1 minute to 30 days.
table-bad-hour = “{ $typed }” is not a time of day. Try 20:00 Europe/London.
table-no-zone = “{ $typed }” in which time zone? Add a city or a zone, as in 20:00 London or 20:00 UTC+3.
table-bad-zone = I do not know the time zone “{ $place }”. Try a name such as Europe/Berlin, or an offset such as UTC+3.

## As a deadline comes and goes

table-reminder = { $people }: this turn closes { $deadline }. Send your orders with /order.
table-reminder-open = { $people }: the game is waiting for you. Send your orders with /order.
table-extension = Some orders are still missing, so the turn stays open and now closes { $deadline }. Waiting for { $people }. Each player gets this extra time once a game.
table-grace = I was offline when this turn was due, so nobody loses it. { $people }: it now closes { $deadline }.
table-defaulted = No orders came for { $seats }, so the default was played.
