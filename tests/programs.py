"""Finding the programs that some tests need."""

import os
import shutil
import socket
import subprocess
from pathlib import Path

from tests.left_out import skip_for_want

_CHROMIUM_FEATURES_OFF = (
    # Each window would draw its own address bar as a web page, which takes most of a second.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "WebUIOmniboxPopup,"
    # The rest is Playwright's own list, which ours replaces.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)


def missing(what):
    """Skip for want of a program, except in CI, which must have them all."""
    skip_for_want(f"needs {what}. `make tools` installs it, or says what to install.")


def program(name, *other_folders):
    folders = [os.environ["PATH"], *map(str, other_folders)]
    return shutil.which(name, path=os.pathsep.join(folders)) or missing(name)


def chromium(playwright):
    names = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
    path = next(filter(None, map(shutil.which, names)), None) or missing("Chromium")
    return playwright.chromium.launch(
        executable_path=path, args=[f"--disable-features={_CHROMIUM_FEATURES_OFF}"]
    )


def postgres_folder():
    return Path(program("initdb", *Path("/usr/lib/postgresql").glob("*/bin"))).resolve().parent


def free_port():
    """A port that a server can take, and that the system gives to nobody else for a minute."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()),
    ):
        listener.accept()[0].close()  # the end that closes first keeps its port, in TIME_WAIT
        return listener.getsockname()[1]


def need_noto_fonts():
    """Skip the test unless the machine has Noto's fonts for the world's scripts."""
    for family in ("Noto Sans Devanagari", "Noto Sans CJK SC"):
        if not subprocess.run([program("fc-list"), family], capture_output=True).stdout:
            missing(f"the font {family}")
