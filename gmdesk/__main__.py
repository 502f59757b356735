"""`python -m gmdesk` is the `gmdesk` command."""

import sys

from gmdesk.cli import main

if __name__ == "__main__":
    sys.exit(main())
