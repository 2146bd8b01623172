race-title = Auto racing
race-round = Round { $round }
race-as-it-is = { $text }

## What a round changed. Each is a whole sentence.

race-news-finish =
    { $place ->
        [1] { $car } is first across the line!
       *[other] { $car } finishes { race-place }.
    }
race-news-mishap =
    { $kind ->
        [off] { $car } spins off the track.
        [retire] { $car } is out of the race.
       *[crash] { $car } crashes.
    }
race-news-lead = { $car } takes the lead from { $rival }.
race-news-last-lap = { $car } leads into the last lap.
race-news-pass = { $car } is up to { race-place }, ahead of { $rivals }.
race-news-passes = { $car } gets ahead of { $count } cars, and is up to { race-place }.

## Summaries. Each piece follows a car’s name, or a comma.

race-cell = cell { $cell }
race-grid = grid
race-grid-place = { race-grid } { $place }
race-spot =
    { $lane ->
        [0] { $cell }
       *[other]
            { $mode ->
                [lanes] { $cell } (branch)
               *[other] { $cell } (lane { $lane })
            }
    }
race-die-and-need = { $die }, needs { $needs }
race-parked-rival = { $rival } (parked)
race-told-gear = { race-gear } gear
race-told-roll = rolls { $die }
race-told-roll-worth =
    rolls { $die } for { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
race-told-pass = passes { $rivals }
race-told-no-pass = fails to pass { $rivals }
race-told-drop-back = stays behind the whole group
race-told-no-room = has no room to pass { $rivals }
race-told-blocked = is held up by { $rivals }
race-told-boost = lands on Boost
race-told-no-boost = stops on another Boost (only one acts in a turn)
race-told-pit = lands on Pit and will miss a turn
race-told-crash = lands on Crash and crashes ({ $roll })
race-told-no-crash = lands on Crash and gets away ({ $roll })
race-told-shortcut = takes a Shortcut
race-told-no-shortcut = lands on Shortcut but { $rival } blocks its exit
race-told-miss = misses the turn
race-told-restart = restarts ({ $roll })
race-told-no-restart = fails to restart ({ $roll })
race-told-repair = is repaired ({ $roll })
race-told-no-repair = waits in the garage ({ $roll })
race-told-off = goes off the track
race-told-rejoin = rejoins at { $spot }
race-told-lap = completes lap { $lap }
race-told-damage = takes damage ({ $total } of 5)
race-told-retire = retires
race-told-finish =
    { $place ->
        [1] finishes first
       *[other] finishes { race-place }
    }
race-told-placed = is the last car running and is placed { race-place }
race-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }

## Tables. Keep these short: they must fit a phone.

race-column-lap = lap
race-column-cell = cell
race-column-energy = energy
race-column-gear = gear
race-column-damage = dmg
race-column-points = points
race-column-wins = wins
race-column-driver = Driver
race-column-team = Team
race-column-overtakes = passes
race-column-best-lap = lap
race-column-die = die
race-status =
    { $status ->
        [pit] pit
        [crashed] crash
        [off] off
        [garage] garage
        [finished] finish
       *[retired] out
    }
race-held-up =
    { $status ->
        [pit] In the pit
        [crashed] Crashed
        [off] Off the track
       *[garage] In the garage
    }: { $cars }.
race-no-points = No points: { $names }.
race-left = left
race-mean = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
race-statistics-key = Passes: cars overtaken. Lap: the best lap, in rounds. Die: the average roll to move.
race-season-so-far =
    Championship after { $races ->
        [one] { $races } race
       *[other] { $races } races
    }
race-season-as-race = So far, the points are those of the first race.
race-season-over = Championship: final tables
race-champion =
    { $count ->
        [one] Champion
       *[other] Champions
    }: { $name }
race-champion-team =
    { $count ->
        [one] Champion team
       *[other] Champion teams
    }: { $name }

## The lobby

race-setting-mode = Mode
race-setting-energy = Energy
race-setting-laps = Laps
race-setting-track = Track
race-setting-sectors = Sectors
race-setting-pace = Pace
race-setting-points = Points
race-setting-play = Play
race-setting-drivers = Drivers
race-setting-championship = Championship
race-on = on
race-off = off
race-none = none
race-mode =
    { $value ->
        [lanes] Lanes
        [simulator] Simulator
       *[simple] Simple
    }
race-sector =
    { $value ->
        [pit] Pit
        [crash] Crash
        [boost] Boost
       *[shortcut] Shortcut
    }
race-pace =
    { $value ->
        [turns] Turns
       *[rounds] Rounds
    }
race-play =
    { $value ->
        [manager] Manager
        [teams] Teams
       *[ordinary] Ordinary
    }
race-preset =
    { $name ->
        [sprint] One-lap sprint
        [energy] Energy: choose a stance
        [lanes] Lanes: realistic overtaking
        [lanes-energy] Lanes with energy
        [simulator] Simulator: gears and corners
        [manager] Manager: run all the drivers
        [teams] Teams: two cars each
        [championship] Championship: three sprints
        [team-championship] Team championship: three sprints
       *[classic] Classic: three laps
    }
race-own-track = Custom track
race-describe-mode =
    { $mode ->
        [lanes] Lanes: a racing car can be passed only by taking the other lane.
        [simulator] Simulator: choose a gear each turn, and mind the corners and the damage.
       *[simple] Simple race: roll to move, and roll to overtake.
    }
race-describe-energy = Energy: choose a stance each turn, from rest to burst.
race-describe-circuit = { $name } ({ $cells } cells)
race-describe-laps =
    { $laps ->
        [one] { $laps } lap
       *[other] { $laps } laps
    }
race-describe-track = Track: { $circuits }, { race-describe-laps }.
race-describe-season = Championship: { $circuits }, { race-describe-laps } of each.
race-describe-sectors = Sectors: { $kinds }.
race-describe-pace =
    { $pace ->
        [turns] Pace: each player is asked in turn, having seen the moves before.
       *[rounds] Pace: everyone orders at once, in secret.
    }
race-describe-manager = Manager: one player runs { $drivers }.
race-describe-teams = Teams: two cars each, and the most points wins.
race-describe-points = Points by place: { $points }.
race-describe-rounds = It will take about { $rounds } rounds.
race-entrant-count =
    { $play ->
        [manager] Manager play is for one player.
       *[other] This race is for { $least } to { $most } players.
    }
race-driver-count = A manager runs { $least } to { $most } drivers, not { $count }. List their names with commas between them.
race-season-length = A championship has { $least } to { $most } races, not { $count }. List their tracks with commas between them.

## Options

race-missing-key = “{ $key }” is missing.
race-wants-mapping = Entries of the form “key: value” are needed here, not “{ $written }”.
race-wants-list = “{ $key }” needs a list, such as [a, b].
race-wants-whole = “{ $key }” needs a whole number from { $least } to { $most }, not “{ $written }”.
race-wants-one-of = “{ $key }” is { $words }, not “{ $written }”.
race-wants-flag = “{ $key }” is true or false, not “{ $written }”.
race-wants-name = “{ $key }” needs a name on one line, of up to { $longest } characters.
race-car-count = A race has 1 to { $most } cars, not { $count }.
race-energy-in-simulator = Energy cannot be used in the simulator, since both set the move. Turn energy off, or choose another mode.
race-unknown-car = There is no car “{ $name }”. The cars are { $seats }.
race-team-count = A team race has two or three teams.
race-team-size = The team { $name } needs exactly two cars.
race-car-in-two-teams = { $seat } is listed twice in the teams.
race-car-in-no-team = Every car needs a team, and there is none for { $seats }.

## Tracks

race-not-a-track = This is not a track. A track has a “length”, and may have “sectors”, “branches” and “corners”.
race-no-such-cell = There is no cell “{ $cell }”: the cells are 0 to { $last }.
race-shortcut-ring = The shortcuts from cell { $cell } lead round the track and back to it. Take one of them out.
race-branch-spans-line = The branch from cell { $from } to cell { $to } would span the line.
race-branch-too-short = The branch from cell { $from } to cell { $to } is too short: it must end at { $least } or later.
race-branches-overlap = The branch from cell { $from } overlaps the one from cell { $other }.
race-corner-spans-line = The corner at cell { $at } covers { $arrows } cells, and so spans the line: the last cell is { $last }.
race-corners-overlap = The corner at cell { $at } overlaps the one at cell { $other }.
race-bad-shape = In the shape, cell { $cell } needs two numbers from −1000 to 1000: [across, down].

## Positions

race-missing-car = The position has no car for { $seat }.
race-shared-cell = { $seats } are both on cell { $cell }, in the same lane.
race-bad-places = Places run from 1, with no gap or repeat. Those given are { $places }.
race-place-and-finish = { $seat }: “status: finished” and “place” go together, and neither stands alone.
race-no-such-lane = { $seat }: in this race, cell { $cell } has no lane { $lane }.
race-past-finish = { $seat }: a car that reaches { $finish } has finished, and needs “status: finished” and a “place”.
race-not-on-sector = { $seat }: “status: { $status }” needs a { $sector } sector in force, and there is none under the car at cell { $cell }.
race-bad-wait = { $seat }: “wait: { $wait }” cannot go with “status: { $status }”.
race-energy-unused = { $seat }: energy is spent only in a race with “energy: true”.
race-simulator-only = { $seat }: “{ $key }: { $value }” is possible only in the simulator.
race-must-be-retired = { $seat }: a car with { $damage } damage has retired.
race-gear-too-high = { $seat }: a car with { $damage } damage cannot be in gear { $gear }.
race-must-stand = { $seat }: a car with “status: { $status }” is in gear 0.
race-off-elsewhere = { $seat }: a car that is off needs the “at” and “lane” of a corner’s last arrow, where it will rejoin.
race-bad-laps = { $seat }: “laps: { $laps }” does not fit a car at { $at }.
race-bad-may-pit = { $seat }: “mayPit” is only for a racing car that has completed a lap.
