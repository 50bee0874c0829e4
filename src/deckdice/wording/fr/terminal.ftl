terminal-not_an_addition = Donnez de 2 à { $most } nombres séparés par +, par exemple "5.61 + 23".
