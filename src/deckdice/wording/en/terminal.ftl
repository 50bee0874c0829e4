terminal-not_an_addition = Give from 2 to { $most } numbers with + between them, such as "5.61 + 23".
