"""A group of seats, as one integer with a bit for each."""

from typing import TypeAlias

from mypy_extensions import i64

Seats: TypeAlias = i64


def just(seat: i64) -> Seats:
    one: Seats = 1
    return one << seat


def everybody(players: i64) -> Seats:
    return just(players) - 1


def includes(seats: Seats, seat: i64) -> bool:
    return (seats >> seat) & 1 != 0


def at_most_one(seats: Seats) -> bool:
    return seats & (seats - 1) == 0


def how_many(seats: Seats) -> i64:
    seats -= (seats >> 1) & 0x555
    seats = (seats & 0x333) + ((seats >> 2) & 0x333)
    return (seats + (seats >> 4) + (seats >> 8)) & 15


def first_of(seats: Seats) -> i64:
    return how_many((seats & -seats) - 1)


def next_after(seats: Seats, seat: i64) -> i64:
    """The first of `seats` after `seat`, clockwise. That can be `seat` itself, a full lap on."""
    later = seats & -just(seat + 1)
    return first_of(later if later else seats)


def next_before(seats: Seats, seat: i64) -> i64:
    """The next of `seats`, anticlockwise from `seat`."""
    earlier = seats & (just(seat) - 1)
    group = earlier if earlier else seats
    while not at_most_one(group):
        group &= group - 1
    return first_of(group)


def listed(seats: Seats) -> list[int]:
    found: list[int] = []
    while seats:
        found.append(first_of(seats))
        seats &= seats - 1
    return found
