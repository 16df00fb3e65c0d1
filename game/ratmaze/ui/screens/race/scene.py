"""What the board shows of a race: which rats and which trails, before the finish, in fog and after it."""

from collections.abc import Sequence
from dataclasses import replace

from ratmaze.race.course import Loss
from ratmaze.race.fog import IN_SIGHT, Fog
from ratmaze.race.race import Race
from ratmaze.ui.board.rat_animator import still
from ratmaze.ui.board.scene import RIVALS, SHORTEST, YOURS, Rat, Scene, Trail, trail_of
from ratmaze.ui.screens.common.walker import Walker
from ratmaze.ui.screens.race.friends import Friends


def race_scene(race: Race, walker: Walker, rival: Rat, friends: Friends, losses: Sequence[Loss]) -> Scene:
    you = walker.animator.rat
    yours = trail_of(race.you, YOURS, you.stride)
    if race.finished:
        strayed = any(loss.wrong_way for loss in losses)
        return walker.scene([Trail(race.course.shortest, SHORTEST), yours] if strayed else [yours])
    if race.fog:  # the ghost knows the way, and the rival's trail is a map
        seen = _in_sight(race.fog, rival.stride.origin, rival.stride.target)
        scene = walker.scene([yours], [rival] if seen else [], race.fog.sight)
    else:
        seen = True
        rivals = trail_of(race.rival, RIVALS, rival.stride)
        ghosts = [still(ghost.stride(race.tick), friends.coats[ghost.friend]) for ghost in race.ghosts]
        scene = walker.scene([rivals, yours], [*ghosts, rival])
    return replace(scene, cheese=not (race.rival_has_won and seen))


def _in_sight(fog: Fog, *cells: int) -> bool:
    return all(fog.sight[cell] == IN_SIGHT for cell in cells)
