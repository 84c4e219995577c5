"""Fits each language's gists.txt to its labelled lines, and to the judged turns."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import LinearSVC

from corpus import ROOT, Row, rehearse
from precedents import LANGUAGES, Precedent

REGULARISATION = 0.05
# Smaller weights are four fifths of them all, and change next to nothing.
LEAST_WEIGHT = 0.04
# Turns margins into log odds, in hundredths. Chosen for the least loss on held-back lines.
SCALE = 450


@dataclass
class Line:
    language: str
    source: str
    features: list[str]
    # Any of them would be right.
    gists: list[str]
    held_back: bool = False


class Model:
    """One language's, fitted to the first gist of each line."""

    def __init__(self, lines: list[Line]) -> None:
        self.counter = CountVectorizer(analyzer=list, min_df=2)
        svm = LinearSVC(C=REGULARISATION, fit_intercept=False, tol=0.01, random_state=0)
        svm.fit(self.counter.fit_transform(line.features for line in lines), [line.gists[0] for line in lines])
        self.gists: list[str] = list(svm.classes_)
        self.weights = np.rint(np.where(abs(svm.coef_) > LEAST_WEIGHT, svm.coef_, 0) * SCALE).astype(int).T

    def rankings(self, lines: list[Line]) -> list[list[str]]:
        scores = self.counter.transform(line.features for line in lines) @ self.weights
        return [[self.gists[at] for at in np.argsort(-row)] for row in scores]

    def write(self, language: str) -> None:
        text = ["# Written by ./dev fit.", " ".join(self.gists)]
        for feature, row in zip(self.counter.get_feature_names_out(), self.weights, strict=True):
            if row.any():
                text.append(feature + "".join(f" {label} {row[label]}" for label in np.flatnonzero(row)))
        (ROOT / "locales" / language / "grammar" / "gists.txt").write_text("\n".join(text) + "\n")


def lines_of(program: str, moments: list[Row]) -> list[Line]:
    return [
        Line(moment["locale"], moment["source"], features[said], gist.split(), moment.get("held_back", False))
        for moment, features in zip(moments, rehearse(program, moments), strict=True)
        for said, gist in moment["lines"].items()
    ]


def moments_of(rows: list[Row], precedents: list[Precedent]) -> list[Row]:
    """A judged turn and its rewordings are lines, whose gist is that of some reply that fitted."""
    return [
        {"source": each.source, "locale": language, "save": row["save"]}
        | {"lines": dict.fromkeys(each.sayings[language], " ".join(each.gists))}
        for row, each in zip(rows, precedents, strict=True)
        for language in LANGUAGES
        if each.gists and each.sayings[language]
    ]


def fit_models(lines: list[Line]) -> dict[str, Model]:
    with ThreadPoolExecutor() as pool:
        models = pool.map(Model, ([line for line in lines if line.language == language] for language in LANGUAGES))
    return dict(zip(LANGUAGES, models, strict=True))


def settled(lines: list[Line], models: dict[str, Model]) -> list[Line]:
    """Each with the one of its gists that the models find likeliest. Those with none that they know are left out."""
    result = []
    for language, model in models.items():
        own = [line for line in lines if line.language == language]
        for line, ranking in zip(own, model.rankings(own), strict=True):
            result += [replace(line, gists=[gist]) for gist in ranking if gist in line.gists][:1]
    return result


def write_gists(lines: list[Line]) -> dict[str, Model]:
    models = fit_models(lines)
    for language, model in models.items():
        model.write(language)
    return models


def print_accuracy(models: dict[str, Model], tests: list[Line]) -> None:
    for language, model in models.items():
        own = [line for line in tests if line.language == language]
        right = np.mean([ranking[0] in line.gists for line, ranking in zip(own, model.rankings(own), strict=True)])
        print(f"{language}: the gist of {right:.1%} of {len(own)} held-back lines")
