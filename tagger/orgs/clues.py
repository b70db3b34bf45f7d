"""What the knowledge base says of a tweet, with no seeds.

A clue is a share, a cosine or a yes or no, so none grows with the wiki or names a particular word.
"""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.text.matcher import phrase_keys
from kb.text.tokens import HANDLE, LOWER, TITLE, WORD
from tagger.names.lexicon import HABITS, SCALE
from tagger.names.model import load_model
from tagger.orgs.articles import Article, full_names
from tagger.orgs.features import context_words
from tagger.orgs.profiles import Name, Profile
from tagger.orgs.spotting import NameSpotter
from tagger.orgs.tweets import Reading, Tweets
from tagger.orgs.verdicts import Basis
from tagger.orgs.words import (
    Words,
    is_dictionary_word,
    is_everyday,
    likeness,
    meanings,
    unit,
    words_of,
)

CLUES = {
    "any_tweet": Basis.NAME,
    "share_of_links": Basis.NAME,
    "share_with_kin": Basis.NAME,
    "share_of_places": Basis.NAME,
    "whole_name": Basis.NAME,
    "several_words": Basis.NAME,
    "few_letters": Basis.NAME,
    "everyday_word": Basis.NAME,
    "names_the_homepage": Basis.NAME,
    "name_suits_topic": Basis.NAME,
    "lower_case": Basis.NAME,
    "homepage_or_handle": Basis.HOMEPAGE_OR_HANDLE,
    "linked": Basis.LINK,
    "tagged_as_its_type": Basis.LINK,
    "linked_to_a_rival": Basis.OTHER_NAME,
    "tagged_as_a_place": Basis.OTHER_NAME,
    "inside_a_place": Basis.OTHER_NAME,
    "inside_a_person": Basis.OTHER_NAME,
    "inside_a_handle": Basis.OTHER_NAME,
    "capital_before": Basis.OTHER_NAME,
    "capital_after": Basis.OTHER_NAME,
    "name_before": Basis.OTHER_NAME,
    "word_after": Basis.CONTEXT,
    "topic": Basis.CONTEXT,
    "topic_of_name": Basis.CONTEXT,
    "closer_to_a_rival": Basis.CONTEXT,
    "words_on_topic": Basis.CONTEXT,
    "tied_entity": Basis.CONTEXT,
    "tied_to_a_rival": Basis.CONTEXT,
}
PER_COSINE = 3  # brings cosines to the range of the other clues
KIN, ON_TOPIC, BY_CHANCE = 0.5, 0.3, 0.25  # cosines
FEW_LETTERS = 4
_USUALLY_CAPITALIZED = HABITS.start + 2


class _NameFacts(NamedTuple):
    """The clues that one of the organization's names gives wherever it stands."""

    share_of_links: float
    share_with_kin: float
    share_of_places: float
    whole_name: bool
    several_words: bool
    few_letters: bool
    everyday_word: bool
    names_the_homepage: bool
    name_suits_topic: float


class Evidence:
    """Reads the clues for one organization."""

    def __init__(self, profile: Profile, spotter: NameSpotter) -> None:
        self._profile = profile
        name, description, ties, rest_of_name, *rivals = _topics(profile, spotter)
        self._apart_from_name = unit(description + ties / 2 + rest_of_name / 4)
        self.topic = unit(description + ties / 2 + rest_of_name / 4 + name / 2)
        article = profile.article
        self._type = article.type if article and article.type else "ORG"
        self._ties = article.neighbours if article else []
        self._kin: set[int] = set()
        self._rivals: list[str] = []
        self._rivals_ties: list[str] = []
        topics = [self.topic, name, 0 * name]  # and then the rivals'
        for rival, topic in zip(profile.rivals, rivals, strict=True):
            if self._is_kin(rival, topic):
                self._kin.add(rival.entity_id)
            # With no article of its own, any sense could be the organization by another name.
            elif article and (rival.type or rival.has_text):
                self._rivals.append(rival.title)
                self._rivals_ties += rival.neighbours
                topics.append(topic)
        self._topics = PER_COSINE * np.array(topics)

        facts = list(map(self._facts, profile.names))
        self._names = np.array(facts, np.float32)
        self._lengths = np.array([len("".join(words_of(name.text))) for name in profile.names])
        self._strengths = np.array(
            [
                each.share_of_links + each.several_words + name.finds - each.everyday_word
                for each, name in zip(facts, profile.names, strict=True)
            ]
        )

    def clues(self, reading: Reading, words: Words, topics: np.ndarray) -> np.ndarray:
        """A row for each tweet, and a column for each of the CLUES."""
        tokens, first = reading.tokens, reading.spots.first
        length = tokens.end_char[first] - tokens.start_char[first] - (tokens.kind[first] == HANDLE)
        in_longer_tag = reading.spot_in_tag & (length > self._lengths[reading.spot_names])
        # Of several names in a tweet, the strongest speaks for it.
        order = np.argsort(self._strengths[reading.spot_names] - 10 * in_longer_tag, kind="stable")
        strongest = np.full(len(reading), -1)
        strongest[reading.spot_rows[order]] = order

        of_tweets, by_tagger = self._tagging(reading)
        of_spots = by_tagger | self._spelling(reading, in_longer_tag)
        of_spots |= zip(_NameFacts._fields, self._names[reading.spot_names].T, strict=True)
        clues = {clue: np.append(values, False)[strongest] for clue, values in of_spots.items()}
        clues |= of_tweets | self._context(words, topics)
        # Where the tagger alone saw a name, its score stands for that name's share.
        for share in ("share_of_links", "share_with_kin"):
            clues[share] = np.where(strongest < 0, clues["linked"], clues[share])
        clues["homepage_or_handle"] |= self._has_homepage(reading)
        columns = np.empty((len(CLUES), len(reading)), np.float32)
        for column, clue in zip(columns, CLUES, strict=True):
            column[:] = clues[clue]
        return columns.T

    def _is_kin(self, rival: Article, topic: np.ndarray) -> bool:
        """Whether it is a branch, a product or a namesake in the same trade. A town is not."""
        if rival.type == "LOC" != self._type:
            return False
        is_tied = rival.type in ("ORG", "MISC") and rival.title in self._ties
        return is_tied or bool(topic @ self.topic >= KIN)

    def _facts(self, name: Name) -> _NameFacts:
        profile, words = self._profile, words_of(name.text)
        own, senses = profile.article and profile.article.entity_id, profile.senses[name.text]
        share = sum(sense.share for sense in senses if sense.entity_id == own)
        if not senses and _is_coined(name.text, profile):
            share = 1
        others = [sense for sense in senses if sense.entity_id != own]
        rows = meanings().rows(phrase_keys(pa.array(words, pa.string())))
        return _NameFacts(
            share,
            share + sum(sense.share for sense in others if sense.entity_id in self._kin),
            sum(sense.share for sense in others if sense.type == "LOC"),
            words in map(words_of, (profile.organization.name, profile.organization.title or "")),
            len(words) > 1,
            len("".join(words)) <= FEW_LETTERS,
            len(words) == 1 and is_everyday(name.text),
            any("".join(words) in domain.split(".") for domain in profile.domains),
            2 * likeness(rows, self._apart_from_name).max(initial=0),
        )

    def _context(self, words: Words, topics: np.ndarray) -> dict[str, np.ndarray | bool]:
        topic, name, *rivals = self._topics @ topics.T
        on_topic = np.maximum(likeness(words.rows, self.topic) - ON_TOPIC, 0)
        lead = np.max(rivals, axis=0) - np.maximum(topic + 0.2, PER_COSINE * BY_CHANCE)
        return {
            "any_tweet": True,
            "topic": topic,
            "topic_of_name": name,
            "closer_to_a_rival": lead.clip(0, 1),
            "words_on_topic": np.tanh(PER_COSINE * words.total(on_topic)),
        }

    def _has_homepage(self, reading: Reading) -> np.ndarray:
        if not self._profile.domains:
            return np.zeros(len(reading), bool)
        hosts = "|".join(self._profile.domains).replace(".", r"\.")
        pattern = rf"(?i)(^|[^\w-])({hosts})\b"
        return np.asarray(pc.match_substring_regex(reading.tweets.texts, pattern))

    def _spelling(self, reading: Reading, in_longer_tag: np.ndarray) -> dict[str, np.ndarray]:
        """Clues for each spot, from how it and the words beside it are written."""
        tokens, first, beside = reading.tokens, reading.spots.first, reading.beside
        in_handle = tokens.kind[first] == HANDLE
        is_word = (beside >= 0) & (tokens.kind[beside] == WORD) & ~reading.spot_in_tag
        is_word &= ~reading.in_name[beside] & ~reading.is_stop_word[beside]
        capital = is_word & (tokens.case[beside] == TITLE)

        lexicon = load_model().lexicon
        before = lexicon.rows(tokens.key[beside[0]])
        name_like = np.where(before < 0, 0.5, lexicon.vectors[before, _USUALLY_CAPITALIZED] / SCALE)
        return {
            "lower_case": (tokens.case[first] == LOWER) & ~reading.spot_in_tag,
            "homepage_or_handle": in_handle & ~in_longer_tag,
            "inside_a_handle": in_handle & in_longer_tag,
            "capital_before": capital[0],
            "capital_after": capital[1],
            "name_before": is_word[0] * name_like.clip(0, 1),
            "word_after": is_word[1],
        }

    def _tagging(self, reading: Reading) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray]]:
        """Clues from the tagger's mentions: for each tweet, and for each spot."""
        mentions, article = reading.tweets.mentions.flatten(), self._profile.article
        scores = np.asarray(mentions.field("score"))

        def has(field: str, *values: str) -> np.ndarray:
            return np.asarray(pc.is_in(mentions.field(field), pa.array(values, pa.string())))

        def surest(chosen: np.ndarray) -> np.ndarray:
            found = np.zeros(len(reading), np.float32)
            np.maximum.at(found, reading.tweets.mention_rows[chosen], scores[chosen])
            return found

        is_own = has("title", *([article.title] if article else []))
        is_tied = has("title", *self._ties)
        at, is_longer = reading.spot_mentions()
        person, place = (
            np.append(scores * (has("type", kind) & ~is_own & ~is_tied), 0)[at]
            for kind in ("PER", "LOC")
        )
        elsewhere = ~is_own
        elsewhere[at[at >= 0]] = False
        return {
            "linked": surest(is_own),
            "tied_entity": surest(elsewhere & is_tied & ~has("type", "LOC")),
            "tied_to_a_rival": surest(elsewhere & ~is_tied & has("title", *self._rivals_ties)),
        }, {
            "tagged_as_its_type": np.append(scores * has("type", self._type), 0)[at] * ~is_longer,
            "linked_to_a_rival": np.append(scores * has("title", *self._rivals), 0)[at],
            "tagged_as_a_place": place * ~is_longer * (self._type != "LOC"),
            "inside_a_place": place * is_longer,
            "inside_a_person": person * is_longer,
        }


def _is_coined(name: str, profile: Profile) -> bool:
    """Whether it is the organization's own name, and too unusual to mean much else."""
    is_own = words_of(name) in map(words_of, full_names(profile.organization))
    return (
        is_own and len(name) > FEW_LETTERS and not (is_dictionary_word(name) or is_everyday(name))
    )


def _topics(profile: Profile, spotter: NameSpotter) -> list[np.ndarray]:
    """Of the name, and then without the ambiguous words: of the description, the tied articles,
    the rest of the name (the "Cars" of "Jaguar Cars") and each rival."""
    organization, own = profile.organization, [profile.article] if profile.article else []
    texts = [
        ". ".join([*(article.description for article in own), organization.name]),
        "".join(map(_ties, own)),
        ". ".join(full_names(organization)),
        *(rival.description + _ties(rival) for rival in profile.rivals),
    ]
    queries = list(map(words_of, organization.queries))
    ambiguous = [
        word for each in queries for word in each if len(each) == 1 or not is_everyday(word)
    ]
    reading = Reading(Tweets.of(pa.array(texts)), spotter)

    def among(words: list[str]) -> np.ndarray:
        return np.isin(reading.tokens.key, phrase_keys(pa.array(words, pa.string())))

    # The vector of "Lexus" tells of cars, but that of "Jaguar" also of cats.
    misleading = [word for word in ambiguous if is_dictionary_word(word)]
    name = context_words(reading, among(misleading)).topics()[2]
    return [name, *context_words(reading, among(ambiguous)).topics()]


def _ties(article: Article) -> str:
    return "".join(f". {title}" for title in article.neighbours)
