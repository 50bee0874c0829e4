"""Three maths games for primary classrooms and families."""
