book-sheet-grid = La classe par compétence
book-sheet-now = Par élève et compétence
book-sheet-months = Mois par mois

summary-column-pupil = Élève
summary-column-skill = Compétence
summary-column-answers = Réponses
summary-column-first_tries = Justes du premier coup
summary-column-accuracy = Justes du premier coup (%)
summary-column-hints = Indices
summary-column-standing = Acquisition
summary-column-misconceptions = Erreurs récurrentes
summary-column-skipped = Total des calculs passés
summary-column-needs = Besoin d’aide pour
summary-column-watch = À surveiller
summary-column-advice = À essayer
summary-sheet-pupils = Qui aider
summary-sheet-skills = Par élève et compétence
summary-reason = { $need } : { $evidence }

book-column-pupil = Élève
book-column-standing = Acquisition
book-column-level = Niveau
book-column-answers = Réponses
book-column-right = Justes du premier coup
book-column-day = Dernier travail
book-column-month = Mois
book-column-misconceptions = Erreurs récurrentes
