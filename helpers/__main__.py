"""`python -m helpers` is `lines-to-forests`, for a hub that keeps commands off the path."""

from helpers.command import main

raise SystemExit(main())
