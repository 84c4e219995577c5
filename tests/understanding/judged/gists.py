"""Fits a language's gists.txt to its labelled lines."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import LinearSVC

from corpus import ROOT, Row, rehearse

REGULARISATION = 0.05
# Smaller weights are four fifths of them all, and change next to nothing.
LEAST_WEIGHT = 0.04
# Turns margins into log odds, in hundredths. Chosen for the least loss on held-back lines.
SCALE = 450


@dataclass
class Line:
    language: str
    features: list[str]
    gist: str
    held_back: bool


def lines_of(program: str, moments: list[Row]) -> list[Line]:
    return [
        Line(moment["locale"], features[said], gist, moment.get("held_back", False))
        for moment, features in zip(moments, rehearse(program, moments), strict=True)
        for said, gist in moment["lines"].items()
    ]


def write_gists(language: str, lines: list[Line], tests: Sequence[Line] = ()) -> None:
    counter = CountVectorizer(analyzer=list, min_df=2)
    model = LinearSVC(C=REGULARISATION, fit_intercept=False, random_state=0)
    model.fit(counter.fit_transform(line.features for line in lines), [line.gist for line in lines])
    weights = np.rint(np.where(abs(model.coef_) > LEAST_WEIGHT, model.coef_, 0) * SCALE).astype(int).T
    text = ["# Written by ./dev fit.", " ".join(model.classes_)]
    for feature, row in zip(counter.get_feature_names_out(), weights, strict=True):
        if row.any():
            text.append(feature + "".join(f" {label} {row[label]}" for label in np.flatnonzero(row)))
    (ROOT / "locales" / language / "grammar" / "gists.txt").write_text("\n".join(text) + "\n")
    if tests:
        chosen = model.classes_[(counter.transform(line.features for line in tests) @ weights).argmax(axis=1)]
        right = np.mean(chosen == [line.gist for line in tests])
        print(f"{language}: {len(lines)} lines; the gist of {right:.1%} of {len(tests)} held back")
