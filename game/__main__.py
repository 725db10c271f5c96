import sys

from game.commands import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # in a bundle, `simulate`'s workers are this same program
    sys.exit(main())
