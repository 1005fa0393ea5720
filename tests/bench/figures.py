from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    target: float | None = None
    detail: str = ""

    @property
    def met(self):
        return None if self.target is None else self.value <= self.target


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def median_ms(seconds):
    return 1000 * percentile(seconds, 0.5)


def ratio(name, seconds, yardstick, target):
    measured, base = median_ms(seconds), median_ms(yardstick)
    return Figure(
        name, measured / base, "×", target, f"{measured:.1f} ms against {base:.1f} ms; n = {len(seconds)}"
    )
