terminal-not_an_addition = Escriba de 2 a { $most } números con + entre ellos, como "5.61 + 23".
