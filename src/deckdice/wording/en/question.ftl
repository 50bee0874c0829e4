question-title = What would you do?
question-choose = Tap your choice.
question-chosen = Thank you! You can still change your mind.
question-voted = { $count } of { $pupils } have voted.
question-votes =
    { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
question-exact = This is exact.
question-estimate = This is an estimate.
question-in_ten = Wins about { $count } in 10
question-percent = { $percent }%
question-about_percent = about { $percent }%
question-best = The best choice
question-works = It can still be done
question-dead_end = A dead end
