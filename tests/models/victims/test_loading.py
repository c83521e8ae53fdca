import json
import os
import re
import subprocess
import sys
import threading
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import wordfoil
from wordfoil.attacks.settings import ResourceSettings
from wordfoil.errors import WordfoilError
from wordfoil.models.runtime.hub import cached_folder, victim_revision
from wordfoil.models.runtime.pretrained import load_pretrained
from wordfoil.models.victims.loading import as_victim, load_victim
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.models.victims.victim import DEFAULT_VICTIM

COMMIT = "a" * 40
FILES = {"config.json": "{}", "vocab.txt": "word", "model.safetensors": "weights"}
MIRRORED = {
    "/api/models/some/model/revision/main": json.dumps({"id": "some/model", "sha": "b" * 40}),
    f"/api/models/some/model/revision/{COMMIT}": json.dumps(
        {"id": "some/model", "sha": COMMIT, "siblings": [{"rfilename": name} for name in FILES]}
    ),
    f"/api/models/some/model/tree/{COMMIT}": json.dumps(
        [{"type": "file", "path": k, "oid": "c" * 40, "size": len(v)} for k, v in FILES.items()]
    ),
    **{f"/some/model/resolve/{at}/{k}": v for at in ("main", COMMIT) for k, v in FILES.items()},
}


@pytest.fixture
def mock_hub():
    """Run Python against a local Hub; ``requests`` is what it was asked.

    It has a repository with no files, and a model for which it lists a commit that it lacks.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            run.requests.append(self.path)
            body = MIRRORED.get(self.path.partition("?")[0])
            self.send_response(200 if body else 404)
            if body:
                self.send_header("X-Repo-Commit", COMMIT)
                self.send_header("ETag", sha1(body.encode()).hexdigest())
                self.send_header("Content-Length", len(body))
            else:
                missing = "Entry" if self.path.startswith("/some/empty/") else "Repo"
                self.send_header("X-Error-Code", f"{missing}NotFound")
            self.end_headers()
            if body and self.command == "GET":
                self.wfile.write(body.encode())

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    def run(code, **variables):
        variables |= {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}"}
        return subprocess.run(
            [sys.executable, "-c", f"from wordfoil.models.victims.loading import *\n{code}"],
            env=os.environ | {"HF_HUB_OFFLINE": "0"} | variables,
            capture_output=True,
            text=True,
        )

    run.requests = []
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield run
        server.shutdown()


def test_a_cached_model_loads_in_silence_and_without_the_network(real_victim, mock_hub):
    done = mock_hub(
        f"load_victim(VictimSettings(revision={real_victim.revision!r}))\n"
        "print(load_victim(VictimSettings()).revision)"
    )
    assert (done.stdout, done.stderr) == (f"{real_victim.revision}\n", "")
    assert mock_hub.requests == []


def test_a_model_that_cannot_be_had_says_why(mock_hub):
    missing = mock_hub("as_victim('nobody/nothing')").stderr.splitlines()[-1]
    assert "SettingError: victim.name: there is no folder nobody/nothing" in missing
    assert mock_hub.requests
    offline = mock_hub("as_victim('nobody/nothing')", HF_HUB_OFFLINE="1").stderr.splitlines()[-1]
    assert "SettingError" in offline
    assert "could not be downloaded" in offline


def test_a_repository_that_holds_no_model_says_so(mock_hub):
    assert "some/empty has no config.json" in mock_hub("as_victim('some/empty')").stderr


def test_a_download_takes_the_commit_whose_files_are_served(mock_hub, tmp_path):
    code = "print(victim_revision('some/model', None))"
    for offline in "01":
        done = mock_hub(code, HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE=offline)
        assert done.stdout == f"{COMMIT}\n", done.stderr
    assert {path.name for path in tmp_path.glob(f"*/snapshots/{COMMIT}/*")} == set(FILES)


def test_offline_the_demo_says_what_to_download_and_doctor_lists_the_rest(tmp_path):
    def run(*arguments):
        bare = {"HF_HOME": str(tmp_path / "hf"), "HF_HUB_OFFLINE": "1"}
        bare |= {"HF_HUB_CACHE": str(tmp_path / "hf" / "hub"), "PATH": ""}
        command = [sys.executable, "-m", "wordfoil", *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=os.environ | bare, capture_output=True, text=True
        )

    done = run("demo", "--port", "0")
    assert done.returncode == 2
    assert f"hf download {DEFAULT_VICTIM}" in done.stderr
    assert str(tmp_path / "hf" / "hub") in done.stderr
    assert not (tmp_path / "wordfoil-demo").exists()
    listed, helpers = run("doctor").stdout, ResourceSettings()
    for name in (DEFAULT_VICTIM, helpers.masked_lm, helpers.similarity, helpers.language_model):
        assert re.search(f"missing .*{name} .* wordfoil doctor --download", listed)


def test_an_attack_with_cached_models_needs_no_network(real_victim, mock_hub):
    online = wordfoil.attack("A fine film.", real_victim, budget=20)
    done = mock_hub("import wordfoil; print(wordfoil.attack('A fine film.', budget=20).queries)")
    assert int(done.stdout) == online.queries > 1
    assert mock_hub.requests == []


@pytest.mark.parametrize(
    ("victim", "message"),
    [
        ("", "is empty"),
        ("/no/such/folder", "no folder"),
        ("C:\\models\\a", "no folder"),
        (3, "int"),
    ],
)
def test_what_is_no_victim_is_refused(victim, message):
    with pytest.raises(WordfoilError, match=message):
        as_victim(victim)


@pytest.mark.parametrize("head", ["MaskedLM", "TokenClassification"])
def test_a_model_with_another_head_is_refused(tiny_model, head):
    with pytest.raises(WordfoilError, match=f"not a trained text classifier.*{head}"):
        as_victim(tiny_model("distilbert", head))


def test_a_classifier_is_an_encoder_but_no_masked_lm(tiny_model):
    folder = str(tiny_model("roberta"))
    encoder = load_pretrained(folder, "encoder", setting="key")
    assert encoder.revision == victim_revision(folder, None)
    assert encoder.revision.startswith("sha256:")
    with pytest.raises(WordfoilError, match=r"^key: .* not a trained masked language model"):
        load_pretrained(folder, "masked-lm", setting="key")


@pytest.mark.parametrize(
    ("file", "becomes", "message"),
    [
        ("model.safetensors", "weights.pt", "no weights"),
        ("config.json", "other.json", r"no config\.json"),
        ("tokenizer.json", "other.json", "no tokenizer"),
    ],
)
def test_an_incomplete_folder_is_refused(tiny_model, file, becomes, message):
    folder = tiny_model()
    (folder / file).rename(folder / becomes)
    assert cached_folder(str(folder)) is None
    with pytest.raises(WordfoilError, match=message):
        as_victim(folder)


@pytest.mark.parametrize("file", ["model.safetensors", "config.json", "tokenizer.json"])
def test_a_damaged_file_is_a_clear_error(tiny_model, file):
    path = tiny_model() / file
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(WordfoilError, match="cannot load"):
        as_victim(path.parent)


def test_a_models_own_code_never_runs(tiny_model):
    folder = tiny_model()
    (folder / "own.py").write_text(f"open({str(folder / 'ran')!r}, 'w').close()")
    config = json.loads((folder / "config.json").read_text())
    classes = {"AutoConfig": "own.Config", "AutoModelForSequenceClassification": "own.Model"}
    config |= {"model_type": "own", "auto_map": classes}
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(WordfoilError, match="code of its own"):
        as_victim(folder)
    assert not (folder / "ran").exists()


def test_a_folder_is_pinned_by_its_weights(tiny_model):
    folder = tiny_model()
    pinned = VictimSettings(name=str(folder), revision=as_victim(folder).revision)
    assert load_victim(pinned).revision == pinned.revision
    retrained = tiny_model(initializer_range=0.1)
    (retrained / "model.safetensors").replace(folder / "model.safetensors")
    with pytest.raises(WordfoilError, match="not those that"):
        load_victim(pinned)
