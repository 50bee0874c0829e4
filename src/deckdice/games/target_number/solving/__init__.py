"""Finding solutions, telling them apart, and rating how hard they are to find."""
