"""The helper models and the attacks, with real weights."""

from dataclasses import replace

import pytest

import wordfoil
from tests.attacks.constraints.test_meaning import swapped
from tests.attacks.fakes import SEARCHES
from wordfoil.attacks.constraints.repetition import NotDoubled
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.plan import Plan
from wordfoil.attacks.recipes.frugal.fitting import FitsTogether, FittingWords
from wordfoil.languages.english import English
from wordfoil.languages.english.dictionary import is_known_word
from wordfoil.models.helpers.entailment import EntailmentModel
from wordfoil.models.helpers.masked_lm import Gap
from wordfoil.models.helpers.similarity import load_similarity
from wordfoil.models.runtime.hub import cached_folder
from wordfoil.text import Text

BERT = Plan().attacks.bae.masked_lm
MASKED_MODELS = [Plan().resources.masked_lm, BERT]


@pytest.fixture(scope="module")
def kit():
    return Kit(Plan())


# `subtle` needs lists, and meets the real victim in its own tests.
@pytest.mark.parametrize("name", [name for name in SEARCHES if name != "subtle"])
def test_each_attack_flips_the_real_victim(real_victim, small, name):
    stand_ins = {f"resources.{role}": "masked-lm" for role in ("synonyms", "sememes", "wordnet")}
    settings = {**small, **stand_ins, "attacks.bae.candidates": 15}
    settings["attacks.bert_attack.candidates"] = 15
    result = wordfoil.attack("The plot is simple.", real_victim, attack=name, settings=settings)

    assert result.outcome == "success"
    [again] = real_victim.probabilities([result.text])
    assert again == pytest.approx(result.probabilities, abs=1e-4)
    if name != "deepwordbug":
        assert all(is_known_word(edit["new"]) for edit in result.edits if edit["new"])
        assert result.resources["beam.masked_lm" if name == "ensemble" else "masked_lm"]["revision"]


def test_words_that_the_victim_does_not_read_are_left_alone(real_victim):
    text = "A fine film. " + "1 " * 600 + "Truly wonderful."
    result = wordfoil.attack(text, real_victim, attack="deepwordbug", budget=4)
    assert result.probes == 2
    assert result.text.endswith("Truly wonderful.")


@pytest.mark.parametrize("name", MASKED_MODELS)
def test_logits_at_the_mask_alone_rank_words_as_a_full_pass_does(kit, name):
    model = kit.masked_words(1, name).model
    short, long = (
        Gap("The plot is ", "dull", "."),
        Gap("All agree that Rome is in ", "x", " today."),
    )
    [words, others] = model.fill((short, long), 128, 8)

    tokenizer = model._tokenizer
    batch = tokenizer(f"The plot is {tokenizer.mask_token}.", return_tensors="pt")
    place = batch["input_ids"][0].tolist().index(tokenizer.mask_token_id)
    top = model._model(**batch).logits[0, place].topk(8).indices.tolist()
    decoded = [tokenizer.decode([token]).strip() for token in top]
    assert words == [word for word in decoded if word.isalpha()]
    assert words != others


@pytest.mark.parametrize("name", MASKED_MODELS)
def test_a_word_far_into_a_long_text_is_predicted_from_its_surroundings(kit, name):
    model = kit.masked_words(1, name).model
    filler = "It rained all day. " * 150
    gap = Gap(filler + "She drank a cup of ", "coffee", " with milk. " + filler)
    assert model.fill((gap,), 32, 5)[0][0] in ("tea", "coffee")
    pieces, words = model.respell(gap, 5)
    assert (pieces, words[0]) == (1, "coffee")


def test_the_pieces_of_a_rare_word_are_joined(kit):
    model = kit.masked_words(1, BERT).model
    pieces, words = model.respell(Gap("The jokes are ", "humorless", " and stale."), 8)
    assert (pieces, words[0]) == (2, "humorless")
    assert len(words) > 8 and not any("#" in word for word in words)


def test_bae_does_not_make_up_for_the_old_word(kit):
    refilled = kit.masked_words(3, BERT)
    job, _ = swapped("She drank a cup of coffee.")
    [three] = refilled(job, [()], 5)
    assert len(three) == 3
    assert replace(refilled, refill=False)(job, [()], 5) == [three[:2]]


def test_a_sentence_encoder_orders_meanings(kit):
    others = ["The film was great.", "The movie was excellent.", "Turn left at the bank."]
    same, near, far = kit.similarity().scores([(others[0], other) for other in others])
    assert same == pytest.approx(1) and same > near > 0.7 > 0.3 > far


@pytest.mark.parametrize(("name", "sigmoid"), [("bleurt-tiny", "auto"), ("scorer", "off")])
def test_a_pair_scorer_can_be_the_similarity_model(kit, tmp_path, name, sigmoid):
    import torch
    from transformers import AutoTokenizer, BertConfig, BertForSequenceClassification

    tokenizer = AutoTokenizer.from_pretrained(kit.similarity().name)
    sizes = {"hidden_size": 8, "num_attention_heads": 1, "intermediate_size": 8}
    config = BertConfig(num_labels=1, num_hidden_layers=1, initializer_range=1.0, **sizes)
    torch.manual_seed(0)
    model = BertForSequenceClassification(config).eval()
    folder = tmp_path.with_name("scorers") / name
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)

    pairs = [("a good film", "a fine film indeed"), ("bad", "good")]
    with torch.no_grad():
        raw = torch.cat(
            [model(**tokenizer(*pair, return_tensors="pt")).logits[0] for pair in pairs]
        )
    expected = raw if sigmoid == "off" else raw.sigmoid()
    assert load_similarity(str(folder), sigmoid).scores(pairs) == pytest.approx(
        expected.tolist(), abs=1e-4
    )


def test_a_classifier_is_no_similarity_model(real_victim):
    with pytest.raises(wordfoil.WordfoilError, match="2 classes"):
        load_similarity(real_victim.name)


def test_the_language_model_prefers_english_whatever_the_batch(kit):
    model = kit.language_model()
    good, bad, _ = model.log_probabilities(["it was a good film", "it was a well film", "a " * 20])
    assert good > bad + 3
    assert model.log_probabilities(["it was a good film"]) == [pytest.approx(good, abs=1e-3)]


def test_the_tagger_gets_most_content_words_right(shared_data):
    lines = (shared_data / "pos_gold" / "en_pud_first300.conllu").read_text("utf-8")
    tagger, right = English().load_tagger("textblob"), []
    for sentence in lines.strip().split("\n\n"):
        rows = [line.split("\t") for line in sentence.splitlines() if not line.startswith("#")]
        gold = [(row[1], row[3]) for row in rows if row[0].isdigit() and Text(row[1]).words]
        tags = tagger.tag([word for word, _ in gold])
        content = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")
        right += [tag == true for tag, (_, true) in zip(tags, gold, strict=True) if true in content]
    assert sum(right) / len(right) > 0.85


def test_the_real_model_refuses_a_contradiction_that_no_rule_sees():
    meaning = Kit(Plan.model_validate({"resources": {"wordnet": "masked-lm"}})).meaning()
    text = "The crowd cheered when the film ended."
    for swaps, holds in (({"cheered": "booed"}, False), ({"film": "movie"}, True)):
        job, edits = swapped(text, **swaps)
        assert meaning.fault(job, edits[0]) is None
        assert meaning.holds(job, edits) == holds


def test_the_fast_pass_gives_the_inference_model_its_own_answers():
    from transformers import pipeline

    name = Plan().resources.inference
    ours = EntailmentModel(name)
    pairs = [("A man sleeps.", "A man rests."), ("It rained all day. " * 9, "It was dry.")]
    stock = pipeline("text-classification", str(cached_folder(name)), top_k=None)
    answers = stock([{"text": one, "text_pair": other} for one, other in pairs])
    expected = [next(c["score"] for c in row if c["label"] == "entailment") for row in answers]
    assert ours.entailment(pairs) == pytest.approx(expected, abs=1e-4)


def test_a_classifier_of_something_else_is_no_inference_model(real_victim):
    with pytest.raises(wordfoil.WordfoilError, match=r"resources\.inference.*negative, positive"):
        EntailmentModel(real_victim.name)


def test_frugal_flips_the_real_victim_with_no_word_list_at_all(real_victim):
    text = "It's played in the most straight-faced fashion, with little humor to lighten things up."
    with pytest.warns(UserWarning, match="does without"):
        result = wordfoil.attack(text, real_victim, attack="frugal")
    assert result.outcome == "success" and result.queries <= 11
    assert "synonyms" not in result.resources


def test_the_thesaurus_inflects_and_keeps_out_opposites_and_far_senses(tmp_path):
    path = tmp_path / "synonyms.json"
    path.write_text('{"actor": ["thespian", "turnip"], "thespian": ["mime"], "good": ["bad"]}')
    kit = Kit(Plan.model_validate({"resources": {"synonyms": str(path), "wordnet": "masked-lm"}}))
    job, _ = swapped("The actors are good in this one.")
    the, actors, good = kit.thesaurus(50, kit.meaning(), kit.similarity()).words(job, [0, 1, 3])

    assert the == []
    assert {"performers", "actresses"} <= set(actors) and all(w.endswith("s") for w in actors)
    assert "turnips" not in actors
    assert "great" in good and "bad" not in good


@pytest.mark.parametrize(
    ("text", "old", "fitting", "unfit"),
    [
        ("They wander the town to get him some shoes.", "shoes", "boots", "things"),
        ("It is one of the worst films of the year.", "films", "movies", "least"),
        ("She gave a great performance in the film.", "performance", "portrayal", "horsepower"),
    ],
)
def test_frugal_keeps_only_words_that_fit_their_place(kit, text, old, fitting, unfit):
    job, [edit] = swapped(text, **{old: fitting})
    model = kit.masked_words(1).model

    class Listed:
        masked_lm = model

        def words(self, job, indices):
            return [[unfit, fitting]]

    assert FittingWords(Listed(), 5, Plan().attacks.frugal.sense)(job, [()], edit.index) == [
        [fitting]
    ]


def test_frugal_doubles_no_word_even_through_two_edits():
    def holds(**swaps):
        return NotDoubled().holds(*swapped("the average film movie was a long picture", **swaps))

    assert holds(film="horror")
    assert not holds(film="movie")
    assert holds(long="slow") and not holds(long="show", picture="show")


def test_frugal_judges_an_edit_with_its_neighbours_in_place(kit):
    together = FitsTogether(kit.masked_words(1).model, kit.meaning())
    text = "It was a very big house by the sea."
    assert together.holds(*swapped(text, big="large", house="home"))
    assert not together.holds(*swapped(text, big="large", house="sandwich"))
