terminal-not_an_addition = Podaj od 2 do { $most } liczb połączonych znakiem +, na przykład "5.61 + 23".
