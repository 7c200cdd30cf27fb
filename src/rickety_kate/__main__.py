"""`python -m rickety_kate` is the `rickety-kate` command."""

from rickety_kate.cli import main

if __name__ == "__main__":
    main()
