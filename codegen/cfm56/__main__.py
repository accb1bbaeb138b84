"""`python -m cfm56`."""

from cfm56.cli import main

main()
