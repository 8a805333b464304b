from hypothesis import settings
from hypothesis import strategies as st

from bot.scoring.places import Result

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def win(moves):
    return Result(True, 104, moves)


def loss(home, moves=50):
    return Result(False, home, moves)


# Narrow ranges, so that ties are common.
results = st.builds(win, st.integers(100, 103)) | st.builds(loss, st.integers(0, 3), st.integers(1, 3))
fields = st.dictionaries(st.integers(1, 99), results, max_size=12)
