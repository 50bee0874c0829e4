"""What sheets to print are drawn with. They are PDFs, good in black and white. This knows no game."""
