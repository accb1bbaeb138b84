"""The spec's pow and cos against 40 digits of mpmath."""

import math

import mpmath
import numpy as np

RANDOM = np.random.default_rng(56)


def exact(function, *columns):
    with mpmath.workdps(40):
        return [function(*map(mpmath.mpf, map(float, row))) for row in zip(*columns, strict=True)]


def test_pow64_is_within_2e_14_over_the_engines_range(spec):
    x, y = 10 ** RANDOM.uniform(-4, 1, 5000), RANDOM.uniform(0.1, 5.3, 5000)
    errors = [abs(ours / true - 1) for ours, true in zip(spec.core.call("pow64", x, y), exact(pow, x, y), strict=True)]
    assert max(errors) < 2e-14  # y log2(x) reaches 70, where a double has steps of 1.4e-14


def test_pow_gives_the_correctly_rounded_float(spec):
    x, y = RANDOM.uniform(0, 2, 5000).astype("f4"), RANDOM.uniform(0.1, 5.3, 5000).astype("f4")
    with mpmath.workprec(24):
        rounded = [float(+value) for value in exact(pow, x, y)]
    assert spec.core.call("pow", x, y).tolist() == rounded


def test_pow_at_its_edges(spec):
    results = spec.core.call("pow", [0, 1, 4, math.inf, 3e38, -1, math.nan], [0.5, 3.11, 0.5, 0.5, 3, 0.5, 2])
    np.testing.assert_array_equal(results, [0, 1, 2, math.inf, math.inf, math.nan, math.nan])


def test_cos_is_within_1e_14_over_three_turns_each_way(spec):
    angles = RANDOM.uniform(-19, 19, 5000)
    pairs = zip(spec.core.call("cos", angles), exact(mpmath.cos, angles), strict=True)
    assert max(abs(ours - true) for ours, true in pairs) < 1e-14


def test_the_random_stream_is_even_and_uncorrelated(spec):
    counters = (np.arange(100_000, dtype=np.uint32) * np.uint32(0x9E3779B9)).astype(np.uint32)
    draws = spec.core.call("scramble", counters) / 2**32
    counts = np.histogram(draws, 100, (0, 1))[0]
    assert ((counts - 1000) ** 2 / 1000).sum() < 148  # chi-squared, 99 degrees of freedom, p = 0.001
    assert abs(np.corrcoef(draws[:-1], draws[1:])[0, 1]) < 0.0105  # 3.3 standard errors
