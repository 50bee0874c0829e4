"""Target Number: combine cards to make another. The names here work on any 2 to 6 cards from 0 to 100."""

from deckdice.games.target_number.api import Verdict, check, difficulty, random_deal, solutions, solve
from deckdice.games.target_number.maths.arithmetic import Rules
from deckdice.games.target_number.maths.terms import Solution

__all__ = ["Rules", "Solution", "Verdict", "check", "difficulty", "random_deal", "solutions", "solve"]
