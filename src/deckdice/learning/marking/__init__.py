"""Reading a child's answer, judging it, and recognising the misconception behind a slip."""
