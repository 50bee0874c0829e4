"""Reading a typed answer, and saying what is first wrong with it."""
