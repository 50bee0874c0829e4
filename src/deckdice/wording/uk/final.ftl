final-winner =
    { $who ->
        [you] Перемога твоя!
       *[other] Перемагає { $name }!
    }
final-tie = { $names } ділять перемогу!
final-again = Грати ще
final-again_carry = Грати далі з цим рахунком
final-other_game = Інша гра
final-grown_ups = Для дорослих: як справи з математикою
final-teacher_next = Що буде далі, обере вчитель.
final-others_playing = За іншими столами ще грають.
final-friendly = Зіграти просто так
final-friendly_tip = Твій результат у класі не зміниться.
