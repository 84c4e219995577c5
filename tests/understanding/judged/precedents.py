"""Writes each language's precedents.txt from the judged turns, and their rewordings."""

from dataclasses import dataclass

from corpus import ROOT, Row, rehearse

LANGUAGES = ("en", "de", "es")
# The other wrong replies were never near to being chosen.
MOST_WRONG = 3
VAGUE_ASPECTS = {"asks_question", "asks_it", "asks_meaning", "asks_topic", "asks_unnamed"}


@dataclass
class Precedent:
    source: str
    sayings: dict[str, list[str]]
    fitting: list[str]
    wrong: list[str]
    labels: list[str]
    gists: list[str]


def label_of(reply: Row) -> str:
    """The label under which examples of the reply's reading would stand."""
    subjects = reply["slots"].get("subject", "").replace("|", " ").split()
    if reply["intent"] == "attempt":
        return "try_" + reply["slots"]["verb"]
    if reply["intent"] != "ask" or not subjects:
        return "do_" + reply["intent"]
    is_pointed = subjects[-1].startswith("asks_") and subjects[-1] not in VAGUE_ASPECTS
    return subjects[-1] if is_pointed else subjects[0]


def precedent_of(row: Row, replies: list[Row]) -> Precedent:
    def graded(grade: str) -> list[Row]:
        return [reply for reply in replies if row["grades"].get(reply["id"]) == grade and " " not in reply["key"]]

    def distinct(items: list[str]) -> list[str]:
        return list(dict.fromkeys(items))

    sayings = {language: list(row.get("rewordings", {}).get(language, [])) for language in LANGUAGES}
    sayings[row["locale"][:2]].insert(0, row["said"])
    fitting = distinct([reply["key"] for reply in graded("fits")])
    tempting = sorted(graded("wrong"), key=lambda reply: -reply["fit"])
    wrong = distinct([reply["key"] for reply in tempting if reply["key"] not in fitting])[:MOST_WRONG]
    labels = distinct([label_of(reply) for reply in graded("fits")])
    gists = distinct([gist for reply in graded("fits") for gist in reply["gists"]])
    return Precedent(row["source"], sayings, fitting, wrong, labels, gists)


def precedents_of(program: str, rows: list[Row]) -> list[Precedent]:
    return [precedent_of(row, replies) for row, replies in zip(rows, rehearse(program, rows), strict=True)]


def write_precedents(precedents: list[Precedent]) -> None:
    for language in LANGUAGES:
        lines = ["# Written by ./dev fit."]
        for each in precedents:
            if each.sayings[language] and (each.fitting or each.wrong):
                lists = (" ".join(keys) for keys in (each.fitting, each.wrong, each.labels))
                lines.append("\t".join(["|".join(each.sayings[language]), *lists]))
        (ROOT / "locales" / language / "grammar" / "precedents.txt").write_text("\n".join(lines) + "\n")
