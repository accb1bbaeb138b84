"""Hypothesis settings. The suite repeats the same examples; CFM56_EXAMPLES=20 runs twenty times as many new ones."""

import os

from hypothesis import HealthCheck, settings

_FACTOR = int(os.environ.get("CFM56_EXAMPLES", "0"))


def examples(count, **more):
    return settings(
        max_examples=count * (_FACTOR or 1),
        derandomize=not _FACTOR,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        **more,
    )
