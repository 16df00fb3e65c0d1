"""Lets `python -m ratmaze` stand in for the `ratmaze` command."""

import sys

from ratmaze.cli import main

sys.exit(main())
