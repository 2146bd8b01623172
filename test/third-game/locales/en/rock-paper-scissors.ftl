rps-title = Rock-paper-scissors
rps-rules = Rock beats scissors, scissors beat paper, and paper beats rock. The higher score after round { $rounds } wins.
rps-round = Round { $round }
rps-sign =
    { $sign ->
        [rock] Rock
        [paper] Paper
       *[scissors] Scissors
    }
rps-wins = { rps-sign }, and a point
rps-score = Score
rps-rounds = Rounds
rps-chart = Each player's score, round by round.
rps-prompt = Choose a sign.
rps-hint = Press a button, or type “rock”, “paper” or “scissors”.
rps-one-sign = An order is one sign, and nothing else.
rps-terms = This game is for two players, and has no options.
rps-no-position = This game always starts from the beginning.
