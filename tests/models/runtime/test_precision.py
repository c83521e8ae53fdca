import os
import subprocess
import sys

import numpy as np
import pytest
import torch

from tests.models.fixtures import should_be_fast
from wordfoil.models.runtime import precision
from wordfoil.models.runtime.linear import fast_linear, supported
from wordfoil.models.runtime.precision import fast_precision, fast_settings
from wordfoil.models.victims.loading import as_victim
from wordfoil.models.victims.victim import Victim
from wordfoil.text import Text


class Rounded(Victim):
    """Its twins give the first class these probabilities, where it gives 0.1."""

    def __init__(self, first=0.1, **twins):
        self.first = first
        self.twins = {name: Rounded(value) for name, value in twins.items()}

    def probabilities(self, inputs):
        return np.array([[self.first, 1 - self.first]] * len(inputs))

    def reduced(self, precision):
        return self.twins.get(precision, self)


@pytest.mark.parametrize(
    ("twins", "chosen"),
    [
        ({"bf16": 0.101, "int8": 0.105}, "int8"),
        ({"bf16": 0.101}, "bf16"),
        ({"bf16": 0.101, "int8": 0.3}, "bf16"),
        ({"bf16": 0.101, "int8": float("nan")}, "bf16"),
        ({"bf16": 0.2, "int8": 0.3}, "fp32"),
    ],
)
def test_the_fast_precision_is_the_coarsest_faithful_one(twins, chosen):
    assert fast_precision(Rounded(**twins)) == chosen


def test_a_victim_with_one_precision_is_not_asked():
    settings = fast_settings(as_victim(lambda texts: pytest.fail("asked")))
    assert settings == {"victim.precision": "fp32", "attacks.estimate": False}


def test_saliency_costs_a_pass_for_each_word(monkeypatch):
    seen = []
    victim = as_victim(lambda texts: seen.extend(texts) or [[0.5, 0.5]] * len(texts))
    monkeypatch.setattr(precision, "perf_counter", lambda: 0.1 * len(seen))
    assert precision.saliency_seconds(victim, Text("word " * 50)) == pytest.approx(5)
    assert precision.saliency_seconds(victim, Text("?")) == 0


def test_int8_stays_exact_on_a_processor_without_vnni():
    code = (
        "import torch; from wordfoil.models.runtime.linear import fast_linear\n"
        "x = torch.ones(5, 64); x[:, 0] = 0\n"
        "print(float(fast_linear(torch.ones(64, 64), None, 'int8')(x).min()))"
    )
    older = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    output = subprocess.check_output([sys.executable, "-c", code], env=older)
    assert float(output) == pytest.approx(63, abs=0.01)


@pytest.mark.parametrize("name", ["fp32", "bf16", "int8"])
def test_the_fast_layers_work_wherever_they_should(name):
    if not should_be_fast(name):
        pytest.skip(f"{name} needs x86 with AVX2 or more, and the pinned torch")
    assert supported(name)


def test_a_row_in_bf16_is_the_same_among_any_number_of_others():
    if not supported("bf16"):
        pytest.skip("this processor has no bf16")
    weight, rows = torch.randn(2, 600, 3072, generator=torch.Generator().manual_seed(0))
    layer = fast_linear(weight, None, "bf16")
    whole = layer(rows)
    assert [n for n in (1, 12, 32, 100, 400) if not layer(rows[-n:]).equal(whole[-n:])] == []
