"""``--domain``, with real Caddy and with Pebble as its authority, in a network of their own."""

import json
import os
import re
import signal
import socket
import ssl
import subprocess
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import psutil
import pytest
import requests

from tests.crowd.outside import has_ended
from tests.crowd.server import until
from tests.programs import free_port, program
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import overridden, parsed
from wordfoil.study.design.settings import Settings
from wordfoil.webapp.launch import Reach
from wordfoil.webapp.outside.listeners import listening

NAME = "study.wordfoil.test"


class Authority:
    """Pebble, with a DNS server for which every name is 127.0.0.1."""

    def __init__(self, folder, stack):
        program("caddy")
        ports = set()
        while len(ports) < 6:
            ports.add(free_port())
        self.http, self.https, acme, self._management, dns, dns_management = ports
        self._own = folder / "pebble.pem"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pebble"
        files = "-addext subjectAltName=IP:127.0.0.1 -keyout pebble.key -out pebble.pem"
        openssl = [program("openssl"), *request.split(), *files.split()]
        subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
        settings = {
            "listenAddress": f"127.0.0.1:{acme}",
            "managementListenAddress": f"127.0.0.1:{self._management}",
            "certificate": "pebble.pem",
            "privateKey": "pebble.key",
            "httpPort": self.http,
            "tlsPort": self.https,
        }
        (folder / "pebble.json").write_text(json.dumps({"pebble": settings}))
        only_dns = "-http01= -https01= -tlsalpn01= -defaultIPv6="
        at_once = {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}
        for name, words in {
            "pebble-challtestsrv": (
                f"{only_dns} -dns01 127.0.0.1:{dns} -management 127.0.0.1:{dns_management}"
            ),
            "pebble": f"-config pebble.json -dnsserver 127.0.0.1:{dns}",
        }.items():
            process = subprocess.Popen(
                [program(name), *words.split()], cwd=folder, env=at_once, stdout=subprocess.DEVNULL
            )
            stack.enter_context(process)
            stack.callback(process.kill)
        until(lambda: all(map(is_listening, (acme, self._management, dns_management))))
        self.assignments = [
            f"server.certificate_authority=https://127.0.0.1:{acme}/dir",
            f"server.authority_root={self._own}",
            f"server.http_port={self.http}",
            f"server.https_port={self.https}",
        ]

    def get(self, path, host="127.0.0.1"):
        """A reply over HTTPS that trusts this authority alone, and its certificate's number."""
        address = f"https://127.0.0.1:{self._management}/roots/0"
        with requests.Session() as session:
            session.trust_env = False
            root = session.get(address, verify=self._own, timeout=60).text
        with closing(HTTPConnection(NAME, self.https)) as connection:
            connection.sock = ssl.create_default_context(cadata=root).wrap_socket(
                socket.create_connection((host, self.https), 60), server_hostname=NAME
            )
            number = connection.sock.getpeercert()["serialNumber"]
            connection.request("GET", path)
            return connection.getresponse(), number

    def works(self, host="127.0.0.1"):
        try:
            return self.get("/healthz", host)
        except OSError:
            return None


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def authority(network, tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    with ExitStack() as stack:
        yield Authority(tmp_path, stack)


@contextmanager
def taken(authority, folder, *assignments, host=None):
    settings = overridden(Settings(), parsed([*authority.assignments, *assignments]))
    with listening(Reach("domain", 0, host, NAME), settings.server, folder) as listeners:
        yield listeners


def caddy_of(server):
    children = psutil.Process(server.process.pid).children(recursive=True)
    return next(child for child in children if child.name() == "caddy")


def test_caddy_serves_the_study_and_keeps_its_certificate(authority, sqlite_lab, command, tmp_path):
    study, address = sqlite_lab(*authority.assignments), f"https://{NAME}:{authority.https}"
    server = command("serve", study.folder, "--domain", NAME.upper(), "--port", 0)
    link = server.says(rf"{address}(/edit\S*)")[1]
    server.says("Caddy has a new certificate")
    _, number = until(authority.works)
    entered, _ = authority.get(link)
    assert entered.status == 303
    assert "Secure" in entered.headers["Set-Cookie"]
    assert authority.get("/edit")[0].status == 403
    assert authority.get("/admin/login")[0].status == 200
    plain = f"http://127.0.0.1:{authority.http}{link}"
    onwards = requests.get(plain, headers={"Host": NAME}, allow_redirects=False, timeout=60)
    assert onwards.headers["Location"] == address + link

    caddy = caddy_of(server)
    ports = {one.laddr.port for one in caddy.net_connections() if not one.raddr}
    assert ports == {authority.http, authority.https}  # so it has no admin interface
    caddy.kill()
    server.says("Caddy has stopped.* started again")
    server.says("open again")
    assert until(authority.works)[1] == number
    assert server.output.count("new certificate") == 1

    # As when every Python on the machine is killed at once.
    caddy = caddy_of(server)
    keeper = caddy.parent()
    keeper.suspend()
    until(lambda: keeper.status() == psutil.STATUS_STOPPED)
    server.kill()
    assert authority.get("/edit?PROLIFIC_PID=ann")[0].status == 502
    os.kill(keeper.pid, signal.SIGKILL)
    until(lambda: has_ended(caddy.pid))
    kept = [path for path in tmp_path.glob("XDG_*/**/*") if path.is_file()]
    assert any(path.name == f"{NAME}.crt" for path in kept)
    assert not any("pki" in path.parts or b"PROLIFIC_PID" in path.read_bytes() for path in kept)


def test_caddy_writes_nothing_of_a_visitor(authority, tmp_path, monkeypatch):
    with taken(authority, tmp_path) as listeners:
        caddy, lines = listeners.helper, []
        read = caddy._read
        monkeypatch.setattr(caddy, "_read", lambda line: (lines.append(line), read(line)))
        listeners.visitors.close()  # a request that fails is one that Caddy would log
        with caddy.running(lambda _address: None):
            until(authority.works)
            assert authority.get("/edit?PROLIFIC_PID=ann")[0].status == 502
    assert lines
    assert not re.search("PROLIFIC_PID|remote_ip|OCSP", "".join(lines))


def test_a_certificate_that_cannot_be_had_is_told(authority, tmp_path, monkeypatch, capsys):
    # The name points to 127.0.0.1.
    with (
        taken(authority, tmp_path, host="127.0.0.2") as listeners,
        listeners.helper.running(lambda _address: None),
    ):
        trouble = until(lambda: listeners.way.trouble)
    assert re.search(f"could not get a certificate for {NAME}.* points to.* connect", trouble)
    assert trouble in capsys.readouterr().err

    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "file"))
    with taken(authority, tmp_path) as listeners, listeners.helper.running(lambda _address: None):
        assert "not a directory" in until(lambda: listeners.way.trouble)


def test_a_taken_port_is_told_at_the_start_and_later(authority, tmp_path):
    told = f"Caddy cannot listen on port {authority.https}: address already in use. Stop"
    with taken(authority, tmp_path) as listeners, socket.create_server(("", authority.https)) as it:
        with pytest.raises(WordfoilError, match=told), taken(authority, tmp_path):
            pass
        listeners.visitors.close()  # no server would answer there
        with listeners.helper.running(lambda _address: None):
            assert told in until(lambda: listeners.way.trouble)
            it.close()
            until(lambda: listeners.way.trouble is None)
            until(authority.works)
    until(lambda: not is_listening(authority.https))
    with (
        pytest.raises(WordfoilError, match=r"none\.pem, which is not a file"),
        taken(authority, tmp_path, "server.authority_root=none.pem"),
    ):
        pass
