"""Which cells are joined to which: union-find, done on whole arrays so that millions of cells are quick."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Numbers = NDArray[np.int32]


def label_patches(mask: Mask) -> Numbers:
    """A number for each cell, shared by those that are joined side to side. It is 0 outside the mask."""
    starts_run = mask.copy()
    starts_run[:, 1:] &= ~mask[:, :-1]
    runs: Numbers = starts_run.cumsum(dtype=np.int32).reshape(mask.shape)
    count = int(runs[-1, -1]) + 1
    runs *= mask
    # Two runs that touch do so first where one of them starts.
    touching = np.flatnonzero(mask[:-1] & mask[1:] & (starts_run[:-1] | starts_run[1:]))
    return _groups(count, runs[:-1].take(touching), runs[1:].take(touching))[runs]


def _groups(count: int, lower: Numbers, higher: Numbers) -> Numbers:
    """The group of each node, given the edges. Each joins its lowest neighbour, and then the groups do so."""
    leader = np.arange(count, dtype=np.int32)
    if not len(lower):
        return leader
    np.minimum.at(leader, higher, lower)
    leads = leader == np.arange(count, dtype=np.int32)
    while not np.array_equal(above := leader.take(leader), leader):
        leader = above
    group: Numbers = (leads.cumsum(dtype=np.int32) - 1).take(leader)
    one, other = group.take(lower), group.take(higher)
    apart = np.flatnonzero(one != other)
    one, other = one.take(apart), other.take(apart)
    return _groups(int(np.count_nonzero(leads)), np.minimum(one, other), np.maximum(one, other)).take(group)


def patch_at(mask: Mask, place: tuple[int, int]) -> Mask:
    labels = label_patches(mask)
    patch: Mask = labels == labels[place]
    return patch


def beside(mask: Mask) -> Mask:
    """The cells that share a side with one in the mask."""
    near = np.zeros_like(mask)
    near[1:] |= mask[:-1]
    near[:-1] |= mask[1:]
    near[:, 1:] |= mask[:, :-1]
    near[:, :-1] |= mask[:, 1:]
    return near
