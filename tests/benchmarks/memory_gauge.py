"""Like the stopwatch, but the peak bytes are those of a command and all its processes together.

A page that they share counts once. Looking slows the command, so its seconds are not for a race.
"""

import sys
import time
from contextlib import suppress

import psutil


def held(process: psutil.Process) -> int:
    memory = process.memory_full_info()
    return getattr(memory, "pss", memory.rss)  # Only Linux shares out the pages, and only there do we fork.


start, peak = time.perf_counter(), 0
command = psutil.Popen(sys.argv[1:])
while command.poll() is None:
    with suppress(psutil.Error):
        peak = max(peak, sum(map(held, [command, *command.children(recursive=True)])))
    time.sleep(0.01)
print(f"\n{time.perf_counter() - start} {peak} {sum(psutil.Process().cpu_times()[2:4])}")
sys.exit(command.returncode)
