book-sheet-grid = La clase por destreza
book-sheet-now = Por alumno y destreza
book-sheet-months = Mes a mes

summary-column-pupil = Alumno
summary-column-skill = Destreza
summary-column-answers = Respuestas
summary-column-first_tries = Bien a la primera
summary-column-accuracy = Bien a la primera (%)
summary-column-hints = Pistas
summary-column-standing = Cómo va
summary-column-misconceptions = Errores de concepto
summary-column-skipped = Total de cuentas saltadas
summary-column-needs = Necesita ayuda con
summary-column-watch = Conviene observar
summary-column-advice = Qué probar
summary-sheet-pupils = Quién necesita ayuda
summary-sheet-skills = Por alumno y destreza
summary-reason = { $need }: { $evidence }

book-column-pupil = Alumno
book-column-standing = Cómo va
book-column-level = Nivel
book-column-answers = Respuestas
book-column-right = Bien a la primera
book-column-day = Última vez
book-column-month = Mes
book-column-misconceptions = Errores de concepto
