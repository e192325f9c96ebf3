"""The process that reads uploads. It calls each function that it is sent, and sends the result.

A file that needs too much memory or time ends it, and the bot starts another.
"""

import faulthandler
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path

from cogs.codenames.packs.reading import files  # noqa: F401 - so that a broken install shows now.
from games.refusal import Refusal

megabytes, seconds = map(int, sys.argv[1:])
if sys.platform != "win32":
    import resource

    with suppress(ValueError):  # The limit is lower already, or the system has none.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20,) * 2)
    with suppress(OSError):  # A service manager may forbid it.
        os.nice(10)  # Moves come first.
    with suppress(OSError):  # If memory runs out, Linux is to end this process and not the bot.
        Path("/proc/self/oom_score_adj").write_text("1000")

answers = os.fdopen(os.dup(1), "wb")
for stream in (1, 2):  # Decoders print complaints, which may quote a file.
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)

answer: object = None  # The first says that it is ready.
while True:
    pickle.dump(answer, answers)
    answers.flush()
    try:
        work, arguments = pickle.load(sys.stdin.buffer)
    except EOFError:
        break
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        answer = work(*arguments), None
    except Refusal as refusal:
        answer = None, (refusal.reason, refusal.details)
    faulthandler.cancel_dump_traceback_later()
