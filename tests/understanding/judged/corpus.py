"""The labelled files, and what the game makes of their rows."""

import json
import lzma
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
ROOT = HERE.parents[2]

type Row = dict[str, Any]


def read_rows(name: str) -> list[Row]:
    return [json.loads(line) for line in lzma.decompress((HERE / name).read_bytes()).splitlines()]


def rehearse(program: str, rows: list[Row]) -> list[Any]:
    """What lantern_rehearse prints for each row."""

    def run(part: list[Row]) -> list[Any]:
        text = "".join(json.dumps(row) + "\n" for row in part).encode()
        printed = subprocess.run([program], input=text, stdout=subprocess.PIPE, check=True).stdout
        return [json.loads(line) for line in printed.splitlines()]

    size = len(rows) // (os.cpu_count() or 1) + 1
    with ThreadPoolExecutor() as pool:
        parts = pool.map(run, [rows[at : at + size] for at in range(0, len(rows), size)])
    return [answer for part in parts for answer in part]
