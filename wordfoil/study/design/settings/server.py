"""The settings of the web server."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from wordfoil.settings.addresses import SiteAddress, WebAddress
from wordfoil.settings.group import SettingsGroup


class ServerSettings(SettingsGroup):
    """The web server."""

    public_url: SiteAddress = ""
    """The address that participants use, such as `https://study.example.org`, behind one proxy."""
    certificate_authority: Annotated[WebAddress, Field(min_length=1)] = (
        "https://acme-v02.api.letsencrypt.org/directory"
    )
    """The ACME directory from which `--domain` gets its certificate. No other is asked."""
    authority_root: str = ""
    """A PEM file by which to trust that directory, if the system does not. It may be in DIR."""
    http_port: int = Field(default=80, ge=1, le=65535)
    """The port on which `--domain` answers the authority, and sends browsers on to HTTPS."""
    https_port: int = Field(default=443, ge=1, le=65535)
    """The port on which `--domain` serves the study."""

    @model_validator(mode="after")
    def _check_ports(self) -> Self:
        if self.http_port == self.https_port:
            raise ValueError("server.http_port and server.https_port must differ")
        return self
