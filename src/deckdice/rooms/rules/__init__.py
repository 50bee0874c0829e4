"""Pure decisions. Each takes a snapshot of a room, and returns the parts to rewrite."""
