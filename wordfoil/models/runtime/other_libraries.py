"""Recognising a model that another library than transformers saved, by the names of its files."""

from collections.abc import Collection
from fnmatch import filter as matching

_WRAP = "Load it with that library, and wrap it in a Python function."
#: What each kind of model is called, the files that show it, and what to do. The first that fits
#: counts: a SetFit model also has the files of sentence-transformers.
_KINDS = (
    (
        "a PEFT adapter",
        ("adapter_config.json",),
        "Merge it into its base model with merge_and_unload() and save that, with its tokenizer, "
        "by save_pretrained. Or wrap it in a Python function.",
    ),
    ("a SetFit model", ("config_setfit.json", "model_head.pkl"), _WRAP),
    (
        "a sentence-transformers model",
        ("modules.json", "sentence_bert_config.json"),
        "Such a model embeds texts. Wrap it and your classifier in a Python function.",
    ),
    ("a spaCy pipeline", ("config.cfg",), _WRAP),
    ("an MLflow model", ("MLmodel",), _WRAP),
    ("an ONNX model", ("*.onnx",), _WRAP),
    ("an OpenVINO model", ("openvino_model.xml",), _WRAP),
    ("a TensorFlow or Keras model", ("saved_model.pb", "*.h5", "*.keras"), _WRAP),
    ("a Flax model", ("flax_model.msgpack",), _WRAP),
    ("a GGUF model", ("*.gguf",), "Serve it with a chat server, and make llm the victim."),
    ("a Flair model", ("final-model.pt", "best-model.pt"), _WRAP),
    ("a fastText model", ("*.ftz",), _WRAP),
    ("a pickled model, as of scikit-learn", ("*.joblib", "*.skops", "*.pkl"), _WRAP),
)


def other_library(name: str, files: Collection[str]) -> str | None:
    """A message on which library saved these files and what to do, or None if none is known.

    Ask only once transformers has failed to load it, since many of its models have such files too.
    """
    for kind, patterns, cure in _KINDS:
        if any(matching(files, pattern) for pattern in patterns):
            return f"{name} is {kind}, which wordfoil cannot load by itself. {cure}"
    return None
