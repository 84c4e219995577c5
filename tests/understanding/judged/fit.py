"""Fits each language's gists and precedents and then the judge, and prints how they do on unseen turns.

usage: fit.py LANTERN_REHEARSE
"""

import sys
from concurrent.futures import ThreadPoolExecutor

from corpus import Row, read_rows
from gists import Line, lines_of, write_gists
from judge import (
    FOLDS,
    Turn,
    as_in_a_new_language,
    fold_of,
    judged_turns,
    labelled_turns,
    print_figures,
    signs_of,
    write_judge,
)
from precedents import Precedent, precedents_of, write_precedents

# Turns of playthroughs, and lines that were written for their moments.
PRECEDENTS = ("play", "written")


def fit_gists(program: str) -> list[Turn]:
    """The judge must learn how far to trust gists from lines that they have not seen, and those are returned."""
    moments = read_rows("lines.jsonl.xz")
    lines = lines_of(program, moments)
    by_language: dict[str, list[Line]] = {moment["locale"]: [] for moment in moments}
    for line in lines:
        by_language[line.language].append(line)

    def write_without_held_back(language: str, own: list[Line]) -> None:
        write_gists(language, [line for line in own if not line.held_back], [line for line in own if line.held_back])

    with ThreadPoolExecutor() as pool:
        list(pool.map(write_without_held_back, by_language, by_language.values()))
        unseen = labelled_turns(program, [moment for moment in moments if moment.get("held_back")])
        list(pool.map(write_gists, by_language, by_language.values()))
    return unseen


def rehearse_unseen(program: str, played: list[Row], precedents: list[Precedent]) -> list[Turn]:
    """Likewise, no playthrough is heard with its own turns among the precedents."""
    turns = []
    for fold in range(FOLDS):
        write_precedents([each for each in precedents if fold_of(each.source) != fold])
        turns += judged_turns(program, [row for row in played if fold_of(row["source"]) == fold])
    write_precedents(precedents)
    return turns


def main() -> None:
    program = sys.argv[1]
    rows = read_rows("turns.jsonl.xz")
    played = [row for row in rows if row["source"].startswith(PRECEDENTS)]
    precedents = precedents_of(program, played)
    write_precedents(precedents)
    turns = fit_gists(program)
    judged = judged_turns(program, [row for row in rows if not row["source"].startswith(PRECEDENTS)])
    judged += rehearse_unseen(program, played, precedents)
    turns += judged + [as_in_a_new_language(turn) for turn in judged[::4]]
    signs = signs_of(turns)
    write_judge(turns, signs)
    print_figures(turns, signs)


if __name__ == "__main__":
    main()
