"""Messages, the catalogue that words them, and how numbers are written. It imports nothing else of ours."""
