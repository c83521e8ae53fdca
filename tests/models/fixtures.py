from pathlib import Path

import pytest

from tests.models.chat.stand_in import chat_server
from wordfoil.models.chat.replies import _in_memory

WORDS = ["a", "the", "film", "plot", "good", "dull", "fine", "is", "and", "warm", "##s", ".", ","]


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """Save a small model with random weights, and return its folder."""
    import torch
    import transformers
    from tokenizers import Tokenizer, models, pre_tokenizers, processors

    def tokenizer(bare):
        vocabulary = {w: i for i, w in enumerate(["[CLS]", "[PAD]", "[SEP]", "[UNK]", *WORDS])}
        core = Tokenizer(models.WordPiece(vocabulary, unk_token="[UNK]"))
        core.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        if bare:
            return transformers.PreTrainedTokenizerFast(tokenizer_object=core)
        core.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 0))
        return transformers.PreTrainedTokenizerFast(
            tokenizer_object=core,
            mask_token="[MASK]",
            unk_token="[UNK]",
            pad_token="[PAD]",
            eos_token="[SEP]",
        )

    def save(kind="bert", head="SequenceClassification", **options):
        sizes = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
        sizes |= {"vocab_size": 20, "max_position_embeddings": 40, "initializer_range": 0.15}
        sizes |= {
            "distilbert": {"hidden_dim": 96},
            "deberta-v2": {
                "relative_attention": True,
                "share_att_key": True,
                "pos_att_type": ["p2c", "c2p"],
                "position_buckets": 8,
                "pooler_hidden_size": 64,
                "intermediate_size": 96,
            },
            "modernbert": {
                "num_hidden_layers": 3,
                "global_attn_every_n_layers": 2,
                "local_attention": 6,
                "intermediate_size": 96,
                **{f"{name}_token_id": 0 for name in ("bos", "cls")},
                **{f"{name}_token_id": 2 for name in ("eos", "sep")},
                "pad_token_id": 1,
            },
            "llama": {"intermediate_size": 96, "num_key_value_heads": 1},
            "mistral": {"intermediate_size": 96, "num_key_value_heads": 1},
            "gpt2": {"bos_token_id": 0, "eos_token_id": 2},
            "bart": {"decoder_layers": 1, "encoder_ffn_dim": 96, "decoder_ffn_dim": 96},
        }.get(kind, {"intermediate_size": 96})
        config = transformers.AutoConfig.for_model(kind, **sizes | options)
        torch.manual_seed(0)
        model = getattr(transformers, f"AutoModelFor{head}").from_config(config)
        with torch.no_grad():
            for name, parameter in model.named_parameters():
                if name.endswith("bias"):
                    parameter.normal_(std=0.1)
                elif kind == "modernbert" and "norm" in name:  # or all its norms are the same
                    parameter.normal_(1, 0.2)
        folder = tmp_path_factory.mktemp(kind)
        model.save_pretrained(folder)
        # Like GPT-2's own, its tokenizer has no special tokens. None of them has a length limit.
        saved = tokenizer(bare=kind == "gpt2")
        types = ["token_type_ids"] * (kind == "bert")
        saved.init_kwargs["model_input_names"] = ["input_ids", *types, "attention_mask"]
        saved.model_input_names = saved.init_kwargs["model_input_names"]
        saved.save_pretrained(folder)
        return folder

    return save


def should_be_fast(precision):
    """Judged without the code under test, which falls back in silence where it fails."""
    import torch

    pins = (Path(__file__).parents[2] / "constraints.txt").read_text(encoding="utf-8")
    pinned = f"torch=={torch.__version__.partition('+')[0]}" in pins
    capable = torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")
    if precision == "bf16":
        capable &= torch.ops.mkldnn._is_mkldnn_bf16_supported()
    return pinned and capable


@pytest.fixture
def chat():
    with chat_server() as server:
        _in_memory.cache_clear()
        yield server
