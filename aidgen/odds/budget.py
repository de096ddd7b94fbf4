"""The limit on the work that one question may take, and what each piece of work costs."""

WORK = 6_000_000  # About as many multiplications of small numbers as take two seconds.
RUN = 40  # Running a step's formulas once.
HIT = 4  # Crossing some boxes in one state.
PASS = 80  # Starting on a spread, however small.


class TooMuchWork(Exception):
    """A question has spent its budget. No formula catches this, so it reaches whoever chose the method."""


class Budget:
    """Stops work that would take too long. It counts steps and not time, so every machine stops alike."""

    def __init__(self, work: int = WORK) -> None:
        self.left = work

    def spend(self, work: int, size: int = 0, other_size: int = 0) -> None:
        """`work` multiplications of numbers as large as these two."""
        self.left -= work * (1 + size.bit_length() * (other_size.bit_length() + 64) // 200_000)
        if self.left < 0:
            raise TooMuchWork

    def require(self, work: int) -> None:
        """Gives up now if there is not this much left, and not once it has been spent."""
        if work > self.left:
            raise TooMuchWork
