"""`python -m helpers` is `lines-to-forests`, for when that command is not on the path."""

from helpers.command import main

raise SystemExit(main())
