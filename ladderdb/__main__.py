from ladderdb.cli import main

main()
