from aidgen.cli import main

main()
