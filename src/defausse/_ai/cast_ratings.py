"""The cast's ratings and their 95% intervals, written by `scripts/rate_cast.py`."""

from typing import Final

RATINGS: Final = {
    "pompon": {"idiot": 310, "president": 616},  # ± 25, ± 12
    "gribouille": {"idiot": 501, "president": 745},  # ± 23, ± 10
    "mimosa": {"idiot": 646, "president": 901},  # ± 18, ± 7
    "fanfan": {"idiot": 619, "president": 863},  # ± 17, ± 7
    "zigoto": {"idiot": 662, "president": 923},  # ± 16, ± 7
    "bouboule": {"idiot": 943, "president": 954},  # ± 12, ± 6
    "filou": {"idiot": 914, "president": 949},  # ± 12, ± 6
    "praline": {"idiot": 900, "president": 984},  # ± 12, ± 6
    "tonnerre": {"idiot": 978, "president": 985},  # ± 16, ± 7
    "plume": {"idiot": 1051, "president": 1005},  # ± 17, ± 7
    "orion": {"idiot": 1068, "president": 1017},  # ± 42, ± 16
    "sphinx": {"idiot": 1101, "president": 1045},  # ± 101, ± 88
}
