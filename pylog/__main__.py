"""`python -m pylog`."""

from pylog.cli.main import main

raise SystemExit(main())
