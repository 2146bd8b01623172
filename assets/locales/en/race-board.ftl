## The built-in tracks

# Any other track goes by the name that its author gave it.
race-board-track =
    { $name ->
        [canyon] Canyon
        [forest] Forest
        [harbour] Harbour
        [meadow] Meadow
        [speedway] Speedway
        [summit] Summit
       *[other] { $name }
    }
race-board-track-unnamed = Race track

## The board. Legends fit 32 characters, and the heads of columns 8.

race-board-grid = The grid
race-board-garage = Garage
race-board-car = Car { $mark }
race-board-legend-pit = Pit: miss a turn
race-board-legend-crash = Crash: on a roll of 1–3
race-board-legend-boost = Boost: move again
race-board-legend-shortcut = Shortcut: 5 cells ahead
race-board-legend-fork = Arrow: the way into a branch
race-board-legend-branch = Branch: a second lane
race-board-legend-arrow = Arrow: stop here to turn
race-board-legend-diagonal = Diagonal: back to the main line
race-board-legend-gravel = Past the last arrow: off
race-board-legend-line = Start and finish
race-board-column-car = Car
race-board-column-team = Team
race-board-column-lap = Lap
race-board-column-cell = Cell
race-board-column-energy = Energy
race-board-column-gear = Gear
race-board-column-damage = Damage

race-board-alt = { $track }, a circuit of { $cells } cells. { $moment }.
race-board-alt-place =
    lap { $lap }, { $spot }{ $lane ->
        [0] { "" }
       *[other] , lane { $lane }
    }
race-board-alt-car =
    { $status ->
        [finished] { $place }. { $car }: finished.
        [retired] { $car }: retired.
        [pit] { $place }. { $car }: { race-board-alt-place }, in the pit.
        [crashed] { $place }. { $car }: { race-board-alt-place }, crashed.
        [off] { $place }. { $car }: lap { $lap }, { $spot }, off the track.
        [garage] { $place }. { $car }: lap { $lap }, in the garage.
       *[racing] { $place }. { $car }: { race-board-alt-place }.
    }

## The lap chart

race-board-chart-title = Places by round
race-board-chart-round = Round
race-board-chart-alt =
    A chart of every car’s place over { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
race-board-chart-alt-car = { $car }: from place { $first } to place { $last }.

## Checking a track

race-board-check-description = check a race track and draw it
race-board-check-length = The track is valid: { $cells } cells.
race-board-check-feature = { $name }: { $items }
race-board-check-none = { $name }: none
race-board-check-branches = Branches
race-board-check-corners = Corners
race-board-check-corner = { $at } ({ $arrows } arrows)
race-board-check-shaped = It is drawn to its own shape.
race-board-check-laid-out = It gives no shape, so it is laid out automatically.
race-board-check-alt = { $track }, a circuit of { $cells } cells, drawn for each mode: { $modes }.

race-board-shape-few = A shape must place at least { $least } cells.
race-board-shape-still = The shape puts cell { $cell } and the next cell in the same place.
race-board-shape-uneven = In the shape, the step after cell { $sparse } is more than twice as long as the step after cell { $crowded }. Keep the cells about equally far apart.
race-board-shape-bend = The shape turns by { $degrees }° at cell { $cell }, which is a corner. A corner must turn by { $least }° to { $most }°.
race-board-shape-crossing = The shape crosses itself, near cells { $cell } and { $other }.
race-board-shape-overlap = In the shape, the road at cell { $cell } runs over the road at cell { $other }. Move them apart, or widen the bend.
race-board-shape-no-room = The shape leaves no room for the branch or corner beside cell { $cell }, which would run over cell { $other }.
