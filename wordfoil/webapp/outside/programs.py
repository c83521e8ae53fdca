"""Finding the helper programs, which wordfoil never downloads."""

import platform
import shutil
from contextlib import suppress

from wordfoil.errors import WordfoilError

#: The program that each way out needs.
PROGRAMS = {"share": "cloudflared", "domain": "caddy"}

_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest"
_INSTALLING = {
    "cloudflared": {
        "darwin": "run: brew install cloudflared",
        "windows": "run: winget install --id Cloudflare.cloudflared",
        "debian": f"get the .deb file from {_RELEASES} and run: sudo apt install ./FILE.deb",
        "fedora": f"get the .rpm file from {_RELEASES} and run: sudo dnf install ./FILE.rpm",
        "arch": "run: sudo pacman -S cloudflared",
        "": f"get it from {_RELEASES} and put it on the PATH",
    },
    "caddy": {
        "darwin": "run: brew install caddy",
        "windows": "run: winget install --id CaddyServer.Caddy",
        # The package starts a Caddy of its own, which would hold port 80.
        "debian": "run: sudo apt install caddy && sudo systemctl disable --now caddy",
        "fedora": "run: sudo dnf install caddy",
        "arch": "run: sudo pacman -S caddy",
        "": "follow https://caddyserver.com/docs/install",
    },
}


def program_for(option: str) -> str:
    """The path of the program that this way out needs. If it is missing, says how to get it."""
    name = PROGRAMS[option]
    if path := shutil.which(name):
        return path
    how = next(_INSTALLING[name][one] for one in [*_systems(), ""] if one in _INSTALLING[name])
    raise WordfoilError(f"--{option} needs {name}, which is not on the PATH. To install it, {how}")


def _systems() -> list[str]:
    """The names of this system and of those that it is built on."""
    with suppress(OSError):
        if platform.system() == "Linux":
            release = platform.freedesktop_os_release()
            return [release["ID"], *release.get("ID_LIKE", "").split()]
    return [platform.system().lower()]
