"""The worker process: it runs pickled calls from its standard input, one at a time, until that closes."""

import os
import pickle
import signal
import sys
import traceback

MEMORY_CAP = 500 * 1000 * 1000


def _hold_back() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the bot ends this itself
    if sys.platform != "win32":
        import resource

        os.nice(19)
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))


def serve() -> None:
    _hold_back()
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while True:
        job = pickle.load(requests)
        try:
            answer = (True, job())
        except Exception as error:
            # The frames and the kind only: a message might quote a live seed or its cards.
            answer = (False, "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__)
        pickle.dump(answer, answers)
        answers.flush()


if __name__ == "__main__":
    try:
        serve()
    except (BrokenPipeError, EOFError):
        os._exit(0)  # the bot has gone
