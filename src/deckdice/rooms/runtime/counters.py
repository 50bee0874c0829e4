"""What this process has done since it started, for its metrics."""


class Counters:
    def __init__(self) -> None:
        self.actions = 0
        self.due_work = 0
        self.conflicts = 0
        self.repairs = 0


COUNTERS = Counters()
