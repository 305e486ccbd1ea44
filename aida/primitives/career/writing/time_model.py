"""Who of a tandem works when. The days always add up to the shares."""

from collections.abc import Mapping
from typing import NamedTuple

from aida.primitives.career.record.entities import WEEKDAYS, Tandem
from aida.primitives.core.errors import FileError

PER_DAY = 20
_USUAL_SHARE = 50


class TimeModel(NamedTuple):
    shares: dict[str, int]
    days: dict[str, dict[str, float]]
    """By person and weekday, the part of the day worked."""


def time_model(tandem: Tandem, file: str, shares: Mapping[str, int] | None = None) -> TimeModel:
    """Without a schedule, the first starts on Monday and the second ends on Friday."""
    by_days = {person: min(100, len(set(days)) * PER_DAY) for person, days in tandem.schedule.items()}
    given = dict(shares or tandem.shares or by_days or dict.fromkeys(tandem.people, _USUAL_SHARE))
    days = {}
    for person, week in zip(tandem.people, (WEEKDAYS[:5], WEEKDAYS[4::-1]), strict=True):
        wanted, own = given[person] / PER_DAY, tandem.schedule.get(person)
        if not own:
            days[person] = {day: min(1.0, wanted - index) for index, day in enumerate(week) if wanted > index}
            continue
        shared = [day for day in set(own) if all(day in other for other in tandem.schedule.values())]
        if not len(set(own)) / 2 <= wanted <= len(set(own)):
            problem = f"`schedule` gives {person} {len(set(own))} days, but a share of {given[person]}% is {wanted:g}"
            raise FileError(file, None, problem, "Correct the days or the shares; a full day is 20%.", field="schedule")
        # The days that both work are the ones to shorten, if that is enough.
        short = shared if len(set(own)) - len(shared) < wanted else list(set(own))
        days[person] = {day: (wanted - len(set(own)) + len(short)) / len(short) if day in short else 1.0 for day in own}
    return TimeModel(given, days)
