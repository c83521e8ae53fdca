"""A hidden word is one unknown token, whatever the tokenizer does with spaces."""

import pytest
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors, trainers

import wordfoil
from wordfoil.attacks import Greedy, Lookup, Recipe, by_unknown
from wordfoil.models.victims.loading import as_victim
from wordfoil.models.victims.saliency import hidden_inputs
from wordfoil.models.victims.tokens import Reader
from wordfoil.text import Text

SPECIAL = ["<s>", "<pad>", "</s>", "<unk>"]
SENTENCE = "the film, a dull plot."
#: RoBERTa's way with spaces, and SentencePiece's.
SPLITTERS = {
    "Ġ": pre_tokenizers.ByteLevel(add_prefix_space=False),
    "▁": pre_tokenizers.Sequence([pre_tokenizers.Metaspace(), pre_tokenizers.Punctuation()]),
}


def tokenizer_for(space):
    core = Tokenizer(models.BPE(unk_token="<unk>"))
    core.pre_tokenizer = SPLITTERS[space]
    core.train_from_iterator([SENTENCE, "a a (a)"], trainers.BpeTrainer(special_tokens=SPECIAL))
    core.post_processor = processors.RobertaProcessing(
        ("</s>", 2), ("<s>", 0), trim_offsets=space == "Ġ", add_prefix_space=False
    )
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, unk_token="<unk>", pad_token="<pad>"
    )


def with_each_word_hidden(tokenizer, *halves):
    """The tokens with that of one word replaced, for each word of the last half."""
    tokens = tokenizer(*halves)["input_ids"]
    spelt = tokenizer.convert_ids_to_tokens(tokens)
    places = [place for place, token in enumerate(spelt) if token.lstrip("Ġ▁").isalpha()]
    return [
        [*tokens[:place], tokenizer.unk_token_id, *tokens[place + 1 :]]
        for place in places[-len(Text(halves[-1]).words) :]
    ]


@pytest.mark.parametrize("space", SPLITTERS)
@pytest.mark.parametrize("context", [None, "the plot"])
def test_only_the_words_own_token_changes(space, context):
    reader = Reader(tokenizer := tokenizer_for(space), 40)
    hidden = hidden_inputs(reader, Text(SENTENCE, context), range(5))
    expected = with_each_word_hidden(tokenizer, *filter(None, [context, SENTENCE]))
    assert [row["input_ids"] for row in reader.encode(hidden)] == expected


def test_a_texts_own_unknown_token_is_read_as_it_stands():
    reader = Reader(tokenizer := tokenizer_for("Ġ"), 40)
    [row] = reader.encode(["the <unk> plot"])
    assert row["input_ids"] == tokenizer("the <unk> plot")["input_ids"]


def test_hiding_a_word_past_the_cut_changes_nothing():
    reader = Reader(tokenizer_for("Ġ"), 4)
    assert reader.encode(hidden_inputs(reader, Text(SENTENCE), [4])) == reader.encode([SENTENCE])


def test_saliency_and_an_attacks_ranking_show_roberta_no_stray_space(tiny_model, monkeypatch):
    tokenizer = tokenizer_for("Ġ")
    tokenizer.save_pretrained(folder := tiny_model("roberta", vocab_size=len(tokenizer)))
    victim, seen = as_victim(folder), set()
    score = victim._score

    def noting(batch):
        seen.update(tuple(row["input_ids"]) for row in batch)
        return score(batch)

    def ranking(kit):
        return Recipe(candidates=Lookup(lambda _: []), search=Greedy(by_unknown))

    monkeypatch.setattr(victim, "_score", noting)
    whole = tokenizer(SENTENCE)["input_ids"]
    expected = set(map(tuple, [whole, *with_each_word_hidden(tokenizer, SENTENCE)]))
    wordfoil.saliency(SENTENCE, victim, exact=True)
    assert seen == expected

    seen.clear()
    assert wordfoil.attack(SENTENCE, victim, attack=ranking).probes > 0
    assert seen <= expected
