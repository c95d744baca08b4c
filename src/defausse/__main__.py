from defausse._cli.main import main

main()
