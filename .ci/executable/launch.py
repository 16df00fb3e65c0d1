"""Where the executable starts."""

import os
import sys

from ratmaze.cli import main


def restore_environment() -> None:
    """Programs that we start must load the system's libraries, and not the ones packed with us.

    This process is not affected: the loader read its search path at the start.
    """
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in os.environ:
            os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]


restore_environment()
sys.exit(main())
