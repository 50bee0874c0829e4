# Only the workbooks that the server writes say these.

book-sheet-grid = The class by skill
book-sheet-now = By pupil and skill
book-sheet-months = Month by month

summary-column-pupil = Pupil
summary-column-skill = Skill
summary-column-answers = Answers
summary-column-first_tries = Right first time
summary-column-accuracy = Right first time (%)
summary-column-hints = Hints
summary-column-standing = How it is going
summary-column-misconceptions = Misconceptions seen
summary-column-skipped = Sums skipped in all
summary-column-needs = Needs help with
summary-column-watch = Worth watching
summary-column-advice = What to try
summary-sheet-pupils = Who needs help
summary-sheet-skills = By pupil and skill
summary-reason = { $need }: { $evidence }

book-column-pupil = Pupil
book-column-standing = How it is going
book-column-level = Level
book-column-answers = Answers
book-column-right = Right first time
book-column-day = Last worked on
book-column-month = Month
book-column-misconceptions = Misconceptions
