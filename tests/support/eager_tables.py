"""The table spec read literally: whole rows are built, then searched, in NumPy's single precision.

The YAML computes only the cells that a result needs. This is what shows that doing so changes no bit.
"""

import math

import numpy as np

from support.table_calls import grid

F = np.float32


def rescale(x0, y0, x1, y1, x):
    x0, y0, x1, y1, x = map(F, (x0, y0, x1, y1, x))
    before, after = (x0 > x, x > x1) if x1 >= x0 else (x > x0, x1 > x)
    if before or after:
        return y0 if before else y1
    return y0 if x1 == x0 else (x - x0) * (y1 - y0) / (x1 - x0) + y0


def linear(x0, y0, x1, y1, x):
    x0, y0, x1, y1, x = map(F, (x0, y0, x1, y1, x))
    return (x - x0) * ((y1 - y0) / (x1 - x0)) + y0 if x1 - x0 != 0 else F(0)


def look_up(xs, ys, x, below="extrapolate", inside=rescale):
    if below != "untested" and x < xs[0]:
        return ys[0] if below == "hold" else linear(xs[0], ys[0], xs[1], ys[1], x)
    for i in range(1, len(xs)):
        if xs[i] >= x:
            return inside(xs[i - 1], ys[i - 1], xs[i], ys[i], x)
    return linear(xs[-2], ys[-2], xs[-1], ys[-1], x)


def band(machs, mach):
    """The upper row of the band, by the cascade of tests in double precision."""
    edges = [round(float(edge), 1) for edge in machs]
    return next((r for r in range(1, len(edges)) if float(mach) <= edges[r]), len(edges) - 1)


def limited(x, low, high):
    return F(low) if x < F(low) else F(high) if x > F(high) else x


def corrected_to_n1(cn1, theta):
    if theta <= 0:
        return F(0)
    points = [(30, 0.5), (90, 0.485), (95, 0.475), (98, 0.45), (100, 0.42), (101, 0.4175)]
    moved = [(F(n1 / math.pow(theta, exponent)), F(exponent)) for n1, exponent in points]
    i = next((i for i, (breakpoint, _) in enumerate(moved) if breakpoint > cn1), 6)
    exponent = F(0.5) if i == 0 else F(0.4175) if i == 6 else rescale(*moved[i - 1], *moved[i], cn1)
    return F(math.pow(theta, exponent)) * cn1


class EagerTables:
    """The faithful profile, with the model's cells."""

    def __init__(self, model, on_ground):
        self.on_ground = on_ground
        self.grids = {name: grid(model, name) for name in ("N2_LOW", "N2_HIGH", "EGT_LOW", "EGT_HIGH", "THRUST")}
        self.heights = model.tables["FUEL_FLOW"].blocks.points
        self.blocks = [grid(model, "FUEL_FLOW", block) for block in range(len(self.heights))]

    def cn1_to_cn2(self, cn1, alt, mach):
        x, m = limited(cn1, 0, 108), limited(self._mach(mach), 0, 0.9)
        if not x < 60:
            high = rescale(60, 12500, 108, 15050, x)
            return rescale(0, rescale(60, 12600, 108, 14755, x), 20000, high, alt) if alt < 20000 else high
        axis, (m0, row0), (m1, row1), _ = self._n2_rows(alt, m)
        if not alt < 20000 and float(m) <= 0.2:
            row1 = np.zeros_like(row1)
        return rescale(m0, look_up(axis, row0, x), m1, look_up(axis, row1, x), m)

    def cn2_to_cn1(self, cn2, alt, mach):
        x, m = limited(cn2, 0, 16000), limited(self._mach(mach), 0, 0.9)
        if not x < (rescale(0, 12220, 20000, 12500, alt) if alt < 20000 else 12500):
            high = linear(12500, 60, 15050, 108, x)
            return rescale(0, linear(12600, 60, 14755, 108, x), 20000, high, alt) if alt < 20000 else high
        axis, (m0, row0), (m1, row1), below = self._n2_rows(alt, m)
        return self._floor(rescale(m0, look_up(row0, axis, x, below), m1, look_up(row1, axis, x, below), m))

    def cn1_to_cegt(self, cn1, alt, mach):
        return self._egt(lambda axis, row: look_up(axis, row, cn1, inside=linear), alt, mach)

    def cegt_to_cn1(self, cegt, alt, mach):
        return self._floor(self._egt(lambda axis, row: look_up(row, axis, cegt, inside=linear), alt, mach))

    def cn1_to_thrust(self, cn1, mach):
        axis, _, cells = self.grids["THRUST"]
        sonic = F(np.float64(cells[-1]) - (np.float64(F(2850) + cells[-1]) * 0.9 - 2850))
        return self._thrust(lambda row: look_up(axis, row, cn1, "untested"), sonic, mach)

    def thrust_to_cn1(self, thrust, mach):
        axis = self.grids["THRUST"][0]
        return self._thrust(lambda row: look_up(row, axis, thrust, "untested"), np.zeros_like(axis), mach)

    def thrust_to_fuel_flow(self, thrust, alt, mach):
        alt, m, b = self._fuel_band(alt, mach)
        flows = []
        for block in (b - 1, b):
            garbled = (b == block == 2 and float(m) <= 0.1) or (b == 3 and float(m) <= 0.2)
            zero_first = self.on_ground if b == 2 else not self.on_ground and float(m) <= 0.1
            axis, (m0, row0), (m1, row1) = self._fuel_rows(block, m, garbled, zero_first)
            x = thrust / F(1000)
            flows.append(linear(m0, look_up(axis, row0, x), m1, look_up(axis, row1, x), m))
        return linear(self.heights[b - 1], flows[0], self.heights[b], flows[1], alt)

    def fuel_flow_to_thrust(self, flow, alt, mach):
        alt, m, b = self._fuel_band(alt, mach)
        thrusts = []
        for block in (b - 1, b):
            garbled = b == block == 2 and float(m) <= 0.2
            axis, (m0, row0), (m1, row1) = self._fuel_rows(block, m, garbled, self.on_ground)
            row = [linear(m0, slow, m1, fast, m) for slow, fast in zip(row0, row1, strict=True)]
            thrusts.append(look_up(row, axis, flow))
        return linear(self.heights[b - 1], thrusts[0], self.heights[b], thrusts[1], alt) * F(1000)

    def _mach(self, mach):
        return F(0) if self.on_ground and float(mach) < 0.08 else mach

    def _floor(self, cn1):
        return F(19.1) if cn1 < 20 and not self.on_ground else cn1

    def _n2_rows(self, alt, m):
        (low_axis, low_machs, low), (high_axis, high_machs, high) = (
            self.grids["N2_LOW"],
            self.grids["N2_HIGH"],
        )
        if float(m) <= 0.6:
            r = band(low_machs, m)
            upper, below = low[r], "extrapolate"
            if not (alt < 20000 and m <= 0.5):
                aloft = [look_up(high_axis, high[0], n1) for n1 in low_axis]
                upper = [rescale(19000, a, 20000, b, alt) for a, b in zip(upper, aloft, strict=True)]
                below = "hold"
            return low_axis, (low_machs[r - 1], low[r - 1]), (low_machs[r], upper), below
        r = band(high_machs, m)
        lower = high[r - 1]
        if r == 1:
            lower = [rescale(19000, a, 20000, b, alt) for a, b in zip(low[-1][2:], lower, strict=True)]
        return high_axis, (high_machs[r - 1], lower), (high_machs[r], high[r]), "extrapolate"

    def _egt(self, read, alt, mach):
        m = limited(self._mach(mach), 0, 0.9)

        def table(name):
            axis, machs, cells = self.grids[name]
            r = band(machs, m)
            return linear(machs[r - 1], read(axis, cells[r - 1]), machs[r], read(axis, cells[r]), m)

        low = table("EGT_LOW") if alt <= 25000 else F(0)
        high = table("EGT_HIGH") if alt >= 19000 and float(m) <= 0.9 else F(0)
        return low if alt < 20000 else rescale(20000, low, 25000, high, alt) if alt < 25000 else high

    def _thrust(self, read, sonic_row, mach):
        m, (_, machs, cells) = self._mach(mach), self.grids["THRUST"]
        if float(m) <= 0.9:
            r = band(machs, m)
            return rescale(machs[r - 1], read(cells[r - 1]), machs[r], read(cells[r]), m)
        return rescale(0.9, read(cells[-1]), 1, read(sonic_row), m) if m <= 1 else F(0)

    def _fuel_band(self, alt, mach):
        alt = limited(alt, 0, 41000)
        return alt, self._mach(mach), next((b for b in range(1, 12) if alt <= self.heights[b]), 12)

    def _fuel_rows(self, block, m, garbled, zero_first):
        axis, machs, cells = self.blocks[block]
        if garbled:
            made = F([[linear(a, 0.2, b, 0.3, row) for a, b in zip(*cells[:2], strict=True)] for row in (0, 0.1)])
            if zero_first:
                made[:, 0] = 0
            machs, cells = F([0, 0.1, 0.2]), [*made, cells[0]]
        r = band(machs, m)
        return axis, (machs[r - 1], cells[r - 1]), (machs[r], cells[r])
