from aida.cli.main import main

main()
