"""The children's own maths: questions, marking, help and evidence. It knows no game and no room."""
