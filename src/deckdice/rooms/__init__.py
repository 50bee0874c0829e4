"""Seats, tables, the teacher's controls and due work, for any game and any transport."""
