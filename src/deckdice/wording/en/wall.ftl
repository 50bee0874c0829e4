front-title = Teach from the front
front-way = Who plays
front-way-class = The class
front-way-class-tip = The class calls out its moves, and you tap them. In a game for two, it plays against you.
front-way-teams = Two teams
front-way-teams-tip = Each half of the room calls out its moves.
front-way-die = Mini whiteboards
front-way-die-tip = One big die. Everyone fills in a board of their own.
front-set_up = Set up a position
front-side_to_play = The side to play
front-other_side = The other side
front-start = Put it on the wall
front-new = New game or position
front-undo = Take back
front-leave = Back to the class
front-side-class = Class
front-side-teacher = Teacher
front-side-team = Team { $number }
front-nothing_to_ask = There is nothing to choose just now. Ask when somebody has a move to make.
front-votes_closed = The vote is over.
front-own_options = That table has a game of its own, which the class should not see.

question-title = What would you do?
question-choose = Tap your choice.
question-chosen = Thank you! You can still change your mind.
question-voted = { $count } of { $pupils } have voted.
question-votes =
    { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
question-show-votes = Show the votes
question-show-truth = Show the chances
question-working = Working it out…
question-done = Back to the game
question-exact = This is exact.
question-estimate = This is an estimate.
question-in_ten = Wins about { $count } in 10
question-percent = { $percent }%
question-about_percent = about { $percent }%
question-best = The best choice
question-works = It can still be done
question-dead_end = A dead end

methods-none = The children's own ways appear here when a deal is over. With no devices, have them written on whiteboards, and tap one in from the front.
methods-how = Tap one way to show, or up to { $count } to go side by side.
methods-count = Found by { $count }
methods-slip_count = A slip, made by { $count }
methods-named = Show names
methods-show = Put on the wall
methods-other_deals = Other deals
methods-deal = Deal
methods-way = Way { $number }
methods-slip = What went wrong here?

lesson-ready = Ready lessons
lesson-teach = Teach this lesson
lesson-steps = Steps of the lesson
lesson-starter = Starter
lesson-game = Game
lesson-discussion = Discussion
lesson-codes = { $topic }. England: { $england }. Common Core: { $usa }. Australia: { $australia }.
lesson-codes_note = The curriculum codes cover each topic through the years. A model matched them, so check them against your own scheme.
lesson-topic-place_value = Place value of whole numbers
lesson-topic-decimal_places = Place value of decimals
lesson-topic-ordering = Ordering whole numbers
lesson-topic-ordering_decimals = Ordering decimals
lesson-topic-columns = Column addition
lesson-topic-like_fractions = Adding like fractions
lesson-topic-unlike_fractions = Adding unlike fractions
lesson-topic-order_of_operations = Towards the order of operations
