"""Low Score: hold the four cards with the smallest sum."""
