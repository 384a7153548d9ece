from yoke_store.cli import main

main()
