"""`python -m puffin_bluff` is the `puffin-bluff` command."""

import sys

from puffin_bluff.cli.main import main

sys.exit(main())
