import operator
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from aidgen.files.limited_process import Allowance, OverLimit, ProcessEnded, limited_process
from aidgen.files.process_channel import Callback

AMPLE = Allowance(seconds=60, memory=2**30)


@pytest.fixture
def process():
    with limited_process() as process:
        process_id = process.call(AMPLE, os.getpid)
        assert process_id != os.getpid()
        yield process
    assert not psutil.pid_exists(process_id)


def test_results_and_errors_come_back_and_printing_does_no_harm(process):
    assert process.call(AMPLE, os.write, 1, b"noise") == 5
    with pytest.raises(ZeroDivisionError):
        process.call(AMPLE, divmod, 1, 0)
    assert process.call(AMPLE, divmod, 7, 2) == (3, 1)


def test_a_kept_object_stays_there(process):
    numbers = process.keep(AMPLE, iter, range(5))
    assert [process.call(AMPLE, next, numbers) for _ in range(3)] == [0, 1, 2]


def test_a_callback_runs_here(process):
    assert process.call(AMPLE, operator.call, Callback(lambda more: os.getpid() + more), 1) == os.getpid() + 1
    with pytest.raises(KeyError):
        process.call(AMPLE, operator.call, Callback({}.pop), "absent")


@pytest.mark.parametrize(
    "program, resource",
    [
        ("while True: pass", "time"),
        ("import re; re.match('(a+)+b', 'a' * 99)", "time"),
        ("while True:\n try: sum(range(10**12))\n except Exception: pass", "time"),
        ("kept = []\nwhile True: kept.append(b'x' * 2**16)", "memory"),
    ],
)
def test_a_runaway_is_ended(process, program, resource):
    allowance = AMPLE._replace(seconds=0.2) if resource == "time" else AMPLE._replace(memory=2**25)
    with pytest.raises(OverLimit) as raised:
        process.call(allowance, exec, program, {})
    assert raised.value.resource == resource


def test_an_abrupt_end_is_reported(process):
    with pytest.raises(ProcessEnded):
        process.call(AMPLE, os._exit, 3)


def test_any_thread_can_have_one():
    def runaway(_):
        with limited_process() as process, pytest.raises(OverLimit) as raised:
            process.call(AMPLE._replace(seconds=0.1), exec, "while True: pass", {})
        return raised.value.resource

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(runaway, range(2))) == ["time", "time"]


def test_the_callers_script_runs_once_and_a_killed_caller_leaves_nothing(write):
    script = """
        import os
        from aidgen.files.limited_process import Allowance, limited_process
        from aidgen.files.process_channel import Callback
        with limited_process() as process:
            tell = Callback(lambda number: print(number, flush=True))
            program = "import os\\ntell(os.getpid())\\nwhile True: pass"
            process.call(Allowance(600, 2**30), exec, program, {"tell": tell})
        """
    with subprocess.Popen([sys.executable, write("script.py", script)], stdout=subprocess.PIPE) as caller:
        worker = psutil.Process(int(caller.stdout.readline()))
        assert worker.children() == []
        caller.kill()
    for _ in range(600):
        try:
            if worker.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.05)
    worker.kill()
    pytest.fail("the process outlived its caller")
