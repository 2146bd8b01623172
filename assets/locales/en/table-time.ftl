## A game's deadlines

table-schedule-none = no deadline
table-schedule-length = { $length } a turn
table-schedule-daily = every day at { $time } ({ $zone })
table-schedule-length-weekdays = { $length } a turn, not counting weekends ({ $zone })
table-schedule-weekdays = Monday to Friday at { $time } ({ $zone })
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
table-seconds =
    { $count } { $count ->
        [one] second
       *[other] seconds
    }

## A time that cannot be read

table-bad-length = I cannot read “{ $typed }” as a time. Try a length such as 12h or 2 days.
table-length-range = “{ $typed }” is out of range. Give a time from 1 minute to 30 days.
table-bad-hour = “{ $typed }” is not a time of day that I can be sure of. Try 20:00 London or 8pm ET.
table-no-zone = “{ $typed }” in which time zone? Add a city or a zone, as in 20:00 London or 20:00 UTC+3.
table-bad-zone = I do not know the time zone “{ $place }”. Try a large city nearby, a name such as Europe/Berlin, or an offset such as UTC+3.
table-bad-offset = No time zone has the offset “{ $place }”. Offsets run from UTC-12 to UTC+14, as in UTC+3 or UTC+5:30.
table-which-zone = “{ $place }” can mean more than one time zone. Type the one you mean in its place: { $zones }.
table-which-number = “{ $digits }” can be a whole number or a fraction. Type { $whole }, or give the fraction fewer digits.
table-which-weekends = «Без выходных» can be read two ways. To skip weekends, type “skip weekends” in its place. To play every day, leave it out.
table-length-with-zone = “{ $typed }” has both a length and a time zone. For a time of day, type 20:00 London. A length takes a zone only for its weekends, as in “24h, skip weekends, London”.
table-bad-until = I cannot read “{ $typed }” as a day or a length. Try 5 days, Monday, 5 Jan or 5 Jan 18:00 London.
table-which-day = “{ $typed }” can mean more than one day. Type the one you mean: { $days }.
table-until-past = “{ $typed }” is already past. Give a day that is still to come.
table-until-too-soon = “{ $typed }” is less than an hour away. Give a later time.
table-until-too-far = “{ $typed }” is more than 60 days away. The latest that I can take is { $latest }.

## As a deadline comes and goes

table-reminder = { $people }: this turn closes { $deadline }. Send your orders with /order.
table-reminder-open = { $people }: the game is waiting for you. Send your orders with /order.
table-extension = Some orders are still missing, so the turn stays open and now closes { $deadline }. Waiting for { $people }. Each player gets this extra time once a game.
table-grace = I was offline when this turn was due, so nobody loses it. { $people }: it now closes { $deadline }.
table-defaulted = No orders came for { $seats }, so the default was played.
