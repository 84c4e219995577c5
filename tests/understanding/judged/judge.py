"""Fits assets/talk/judge.txt to graded replies."""

import zlib
from collections import Counter
from dataclasses import dataclass, replace

import lightgbm
import numpy as np

from corpus import ROOT, Row, rehearse

LINES_READ = ("feature_names=", "split_feature=", "threshold=", "left_child=", "right_child=", "leaf_value=")

# A wrong reply that plays something is worse than one that only speaks.
GRADES = ("harmful", "wrong", "tolerable", "fits")
FOLDS = 3
TREES = 300
FEWEST_USES = 30
# A line's gist says less of its replies than a judged turn's grades do.
LINE_WEIGHT = 0.3
# Many replies can serve these gists, and a line's label does not say which.
TALK = {"story", "rule", "chat", "taunt", "asks_meaning"}
NEAR_TALK = TALK | {"attempt", "asks_consequence", "asks_elaborate", "asks_purpose", "asks_text"}
NOISE = "do_unknown"
# The live fact answers these better than any written topic does.
FACTS = "ailing cause count distance drink gold health identity level own_health potions price target threat upgrade"
# A written topic may answer these as well as the intent does.
REPORTS = "status inventory look who hint help explain combat_log story_recap undo no rest"
SETTINGS = {
    "objective": "lambdarank",
    "label_gain": [0, 2, 3, 5],
    "learning_rate": 0.07,
    "num_leaves": 24,
    "min_data_in_leaf": 30,
    "feature_fraction": 0.4,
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


def fold_of(source: str) -> int:
    return zlib.crc32(source.split()[-1].encode()) % FOLDS


def grade_of(reply: Row, row: Row) -> str | None:
    grade = row["grades"].get(reply["id"], row.get("others"))
    is_costly = "is_costly" in reply["evidence"]
    if is_costly and (grade == "wrong" or ("others" in row and reply["id"] not in row["grades"])):
        return "harmful"
    return grade


def grade_by_gist(reply: Row, gist: str) -> str | None:
    evidence = reply["evidence"]
    if gist in reply["gists"] and gist not in TALK:
        return "fits"
    if "is_costly" in evidence:
        return "harmful"
    # An answer to talk in the room does less harm than deafness to a player.
    if gist == NOISE:
        return "tolerable"
    if gist in TALK:
        if "intent=ask" in evidence and NEAR_TALK.issuperset(reply["gists"]):
            return "tolerable"
        return None if "intent=attempt" in evidence else "wrong"
    if gist.removeprefix("asks_") in FACTS.split() and reply["id"] != "unknown":
        return "tolerable"
    has_other_answers = gist.startswith(("asks_", "attempt")) or gist.removeprefix("do_") in REPORTS.split()
    return None if has_other_answers and reply["id"] != "unknown" else "wrong"


def turn_of(row: Row, replies: list[Row], grades: list[str | None]) -> Turn:
    return Turn(row["source"], row["locale"][:2], row["weight"], [reply["evidence"] for reply in replies], grades)


def judged_turns(program: str, rows: list[Row]) -> list[Turn]:
    return [
        turn_of(row, replies, [grade_of(reply, row) for reply in replies])
        for row, replies in zip(rows, rehearse(program, rows), strict=True)
    ]


def labelled_turns(program: str, moments: list[Row]) -> list[Turn]:
    rows = [
        {key: moment[key] for key in ("source", "locale", "save")} | {"said": said, "gist": gist, "weight": LINE_WEIGHT}
        for moment in moments
        for said, gist in moment["lines"].items()
    ]
    return [
        turn_of(row, replies, [grade_by_gist(reply, row["gist"]) for reply in replies])
        for row, replies in zip(rows, rehearse(program, rows), strict=True)
        if row["gist"] in TALK | {NOISE} or any(row["gist"] in reply["gists"] for reply in replies)
    ]


def as_in_a_new_language(turn: Turn) -> Turn:
    """It has neither gists nor precedents."""
    evidence = [
        {sign: value for sign, value in noted.items() if "gist" not in sign and "precedent" not in sign}
        for noted in turn.evidence
    ]
    return replace(turn, source="new language " + turn.source, weight=turn.weight / 2, evidence=evidence)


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
        judge = fit([turn for turn in turns if fold_of(turn.source) != fold], signs)
        for turn in turns:
            if fold_of(turn.source) == fold and turn.source.startswith("play"):
                chosen = turn.grades[int(np.argmax(judge.predict(table_of(turn.evidence, signs))))]
                tallies.setdefault(turn.language, Counter()).update(
                    turns=1,
                    listener=int(turn.grades[0] == "fits"),
                    judge=int(chosen == "fits"),
                    possible=int("fits" in turn.grades),
                    wrong=int(chosen in ("wrong", "harmful")),
                    harmful=int(chosen == "harmful"),
                )
    for language, tally in sorted(tallies.items()):
        shares = (f"{key} {count / tally['turns']:.1%}" for key, count in tally.items() if key != "turns")
        print(f"{language}: {tally['turns']} turns;", ", ".join(shares))


def signs_of(turns: list[Turn]) -> dict[str, int]:
    uses = Counter(sign for turn in turns for noted in turn.evidence for sign in noted)
    return {sign: at for at, sign in enumerate(sorted(sign for sign in uses if uses[sign] >= FEWEST_USES))}


def write_judge(turns: list[Turn], signs: dict[str, int]) -> None:
    lines = fit(turns, signs).model_to_string().splitlines(keepends=True)
    text = "# Written by ./dev fit.\n" + "".join(line for line in lines if line.startswith(LINES_READ))
    (ROOT / "assets" / "talk" / "judge.txt").write_text(text)
