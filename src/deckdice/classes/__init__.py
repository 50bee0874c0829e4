"""The class book: a register, dated evidence, and what can be judged from it."""
