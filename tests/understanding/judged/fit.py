"""Fits assets/talk/judge.txt to the judged turns, and prints how it does on turns that it was not fitted to.

usage: fit.py LANTERN_REHEARSE
"""

import json
import lzma
import subprocess
import sys
import zlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import lightgbm
import numpy as np

HERE = Path(__file__).parent
JUDGE = HERE.parents[2] / "assets" / "talk" / "judge.txt"
LINES_READ = ("feature_names=", "split_feature=", "threshold=", "left_child=", "right_child=", "leaf_value=")

# A wrong reply that plays something is worse than one that only speaks.
GRADES = ("harmful", "wrong", "tolerable", "fits")
FOLDS = 5
TREES = 400
FEWEST_USES = 30
SETTINGS = {
    "objective": "lambdarank",
    "label_gain": [0, 1, 2, 4],
    "learning_rate": 0.07,
    "num_leaves": 24,
    "min_data_in_leaf": 30,
    "feature_fraction": 0.25,
    "extra_trees": True,
    "lambda_l2": 5,
    "max_bin": 31,
    "use_missing": False,
    "deterministic": True,
    "force_row_wise": True,
    "verbose": -1,
}


@dataclass
class Turn:
    """The listener's own choice is its first reply. A reply that nobody has judged has no grade."""

    source: str
    language: str
    weight: float
    evidence: list[dict[str, float]]
    grades: list[str | None]

    def fold(self) -> int:
        return zlib.crc32(self.source.encode()) % FOLDS


def grade_of(reply: dict, row: dict) -> str | None:
    grade = row["grades"].get(reply["id"], row.get("others"))
    is_costly = "is_costly" in reply["evidence"]
    if is_costly and (grade == "wrong" or ("others" in row and reply["id"] not in row["grades"])):
        return "harmful"
    return grade


def rehearsed_turns(program: str) -> list[Turn]:
    text = lzma.decompress((HERE / "turns.jsonl.xz").read_bytes())
    printed = subprocess.run([program], input=text, stdout=subprocess.PIPE, check=True).stdout
    turns = []
    for line, answer in zip(text.splitlines(), printed.splitlines(), strict=True):
        row, replies = json.loads(line), json.loads(answer)
        evidence = [reply["evidence"] for reply in replies]
        grades = [grade_of(reply, row) for reply in replies]
        turns.append(Turn(row["source"], row["locale"][:2], row["weight"], evidence, grades))
    return turns


def table_of(evidence: list[dict[str, float]], signs: dict[str, int]) -> np.ndarray:
    table = np.zeros((len(evidence), len(signs)), np.float32)
    for row, noted in zip(table, evidence, strict=True):
        for sign in noted.keys() & signs.keys():
            row[signs[sign]] = noted[sign]
    return table


def fit(turns: list[Turn], signs: dict[str, int]) -> lightgbm.Booster:
    evidence, grades, weights, groups = [], [], [], []
    for turn in turns:
        judged = [(noted, grade) for noted, grade in zip(turn.evidence, turn.grades, strict=True) if grade]
        if len(judged) > 1:
            evidence += [noted for noted, _ in judged]
            grades += [GRADES.index(grade) for _, grade in judged]
            weights += [turn.weight] * len(judged)
            groups.append(len(judged))
    data = lightgbm.Dataset(table_of(evidence, signs), grades, weight=weights, group=groups, feature_name=list(signs))
    return lightgbm.train(SETTINGS, data, TREES)


def print_figures(turns: list[Turn], signs: dict[str, int]) -> None:
    tallies: dict[str, Counter[str]] = {}
    for fold in range(FOLDS):
        judge = fit([turn for turn in turns if turn.fold() != fold], signs)
        for turn in turns:
            if turn.fold() == fold and turn.source.startswith("play"):
                chosen = turn.grades[int(np.argmax(judge.predict(table_of(turn.evidence, signs))))]
                tallies.setdefault(turn.language, Counter()).update(
                    turns=1,
                    listener=int(turn.grades[0] == "fits"),
                    judge=int(chosen == "fits"),
                    possible=int("fits" in turn.grades),
                    harmful=int(chosen == "harmful"),
                )
    for language, tally in sorted(tallies.items()):
        shares = (f"{key} {tally[key] / tally['turns']:.1%}" for key in ("listener", "judge", "possible", "harmful"))
        print(f"{language}: {tally['turns']} turns;", ", ".join(shares))


def main() -> None:
    turns = rehearsed_turns(sys.argv[1])
    uses = Counter(sign for turn in turns for noted in turn.evidence for sign in noted)
    signs = {sign: at for at, sign in enumerate(sorted(sign for sign in uses if uses[sign] >= FEWEST_USES))}
    print_figures(turns, signs)
    lines = fit(turns, signs).model_to_string().splitlines(keepends=True)
    JUDGE.write_text("# Written by ./dev fit.\n" + "".join(line for line in lines if line.startswith(LINES_READ)))


if __name__ == "__main__":
    main()
