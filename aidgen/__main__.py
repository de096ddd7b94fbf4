from aidgen.cli import run

run()
