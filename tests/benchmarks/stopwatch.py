"""Runs a command, and prints its seconds, its peak bytes and its seconds of CPU.

A child's peak memory starts from its parent's, so the parent must be this small process and not the harness.
"""

import os
import sys
import time

start = time.perf_counter()
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ)
_, status, usage = os.wait4(child, 0)
seconds = time.perf_counter() - start
memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(f"\n{seconds} {memory} {usage.ru_utime + usage.ru_stime}")
sys.exit(os.waitstatus_to_exitcode(status))
