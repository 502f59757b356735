"""What the bundle runs. It has no Python to start the planner with, so it starts itself again."""

import sys

if __name__ == "__main__":
    if sys.argv[1:] == ["--planner"]:
        from gmdesk.planner.__main__ import main as plan

        plan()
    else:
        from gmdesk.cli import main

        sys.exit(main())
