"""Fits each language's gists and precedents and then the judge, and prints how they do on unseen turns.

usage: fit.py LANTERN_REHEARSE
"""

import sys

from corpus import Row, read_rows
from gists import Line, fit_models, lines_of, moments_of, print_accuracy, settled, write_gists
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


def rehearse_unseen(
    program: str, rows: list[Row], moments: list[Row], lines: list[Line], precedents: list[Precedent]
) -> tuple[list[Turn], list[Turn]]:
    """The judge must learn how far to trust gists and precedents from turns and lines that they have not seen."""
    judged, labelled = [], []
    for fold in range(FOLDS):
        write_precedents([each for each in precedents if fold_of(each.source) != fold])
        unseen = [line for line in lines if line.source.startswith(PRECEDENTS) and fold_of(line.source) == fold]
        sources = {line.source for line in unseen}
        models = write_gists([line for line in lines if not line.held_back and line.source not in sources])
        judged += judged_turns(program, [row for row in rows if fold_of(row["source"]) == fold])
        labelled += labelled_turns(program, moments[fold::FOLDS])
    print_accuracy(models, [line for line in lines if line.held_back])
    return judged, labelled


def main() -> None:
    program = sys.argv[1]
    rows = read_rows("turns.jsonl.xz")
    moments = read_rows("lines.jsonl.xz")
    played = [row for row in rows if row["source"].startswith(PRECEDENTS)]
    precedents = precedents_of(program, played)
    lines = lines_of(program, moments)
    lines += settled(lines_of(program, moments_of(played, precedents)), fit_models(lines))
    held_back = [moment for moment in moments if moment.get("held_back")]
    judged, turns = rehearse_unseen(program, rows, held_back, lines, precedents)
    write_precedents(precedents)
    write_gists(lines)
    turns += judged + [as_in_a_new_language(turn) for turn in judged[::4]]
    signs = signs_of(turns)
    write_judge(turns, signs)
    print_figures(turns, signs)


if __name__ == "__main__":
    main()
