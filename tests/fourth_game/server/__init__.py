"""Seven or Under: roll one die or two and score the spots, but over seven scores nothing."""
