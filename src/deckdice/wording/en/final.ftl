final-winner =
    { $who ->
        [you] You win!
       *[other] { $name } wins!
    }
final-tie = { $names } share the win!
final-again = Play again
final-again_carry = Play on, and keep the scores
final-other_game = Another game
final-grown_ups = For grown-ups: how the maths went
final-teacher_next = Your teacher will choose what comes next.
final-others_playing = Other tables are still playing.
final-friendly = Play one for fun
final-friendly_tip = Your score for the class stays the same.
