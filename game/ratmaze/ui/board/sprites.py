"""What stands on the floor: the ends, the rats, and the tip of their trail."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from ratmaze.maze.grid import NOWHERE, Maze
from ratmaze.ui.board import cat, items, meal, tile_art
from ratmaze.ui.board.camera import SMALLEST_TILE, View
from ratmaze.ui.board.palette import Palette
from ratmaze.ui.board.scene import Rat, Scene, Trail, position
from ratmaze.ui.toolkit import art
from ratmaze.ui.toolkit.canvas import Point
from ratmaze.ui.toolkit.theme import Theme

COATS = {"grey": ("#8b8a96", "#b4b3be"), "ghost": ("#f4f4fa", "#ffffff")}
FRIENDS_COATS = {
    "pink": ("#f0609e", "#ffb3d4"),
    "green": ("#4fb83c", "#b4ee9c"),
    "violet": ("#8462f0", "#cbbcff"),
    "orange": ("#f2801e", "#ffc98f"),
}
COATS |= FRIENDS_COATS
SMALLEST = 15  # pixels: far out, sprites stay large enough to find
RAT_SIZE = 1.6  # cells across its picture: any larger, and it would hide what lies next to it
FLINCH = (1.1, 0.82)  # its width and length as it shrinks from a wall
HALO_SIZE = 2.7
MARKED_BELOW = 1.4  # times the smallest sprite: on smaller cells, a halo shows where the rat is


def draw_sprites(
    surface: Surface, view: View, scene: Scene, theme: Theme, palette: Palette, smallest: float
) -> None:
    maze, size = scene.maze, max(view.cell, smallest)

    def put(picture: Surface, centre: Point) -> None:
        art.put(surface, picture, centre)

    if view.cell >= SMALLEST_TILE:
        for trail in scene.trails:
            _draw_tip(surface, view, maze, trail, palette)
    elif not maze.plain:
        items.mark_items(surface, view, scene, round(size))
    for cell in scene.crates:
        put(art.picture("art/crate", round(max(view.cell, 4))), view.centre_of(*cell))
    if maze.start != NOWHERE:
        put(art.picture("art/spool", round(0.62 * size)), view.centre_of(*maze.cell(maze.start)))
    if maze.exit != NOWHERE and scene.cheese and scene.meal is None:
        x, y = view.centre_of(*maze.cell(maze.exit))
        if view.area.collidepoint(x, y):
            put(art.picture("art/cheese", round(size)), (x, y))
            if items.crumbs_remain(scene):
                put(art.picture("art/cloche", round(size)), (x, y))
        else:
            _point_to_cheese(surface, view.area, Vector2(x, y), round(smallest), theme)
    draw_outlines(surface, view, scene, theme, size)


def draw_outlines(surface: Surface, view: View, scene: Scene, theme: Theme, size: float) -> None:
    for cell in scene.outlined:
        square = Rect(0, 0, size + 4, size + 4).move_to(center=view.centre_of(*cell))
        art.rounded(
            surface, square.inflate(2, 2), theme.on_accent, round(size / 4) + 1, max(4, round(size / 10) + 2)
        )
        art.rounded(surface, square, theme.accent, round(size / 4), max(2, round(size / 10)))


def draw_actors(surface: Surface, view: View, scene: Scene, smallest: float, beat: int | None) -> bool:
    """The rats, what they are taking, and the cat. Says whether the cat is in view."""
    size, pose = max(view.cell, smallest), cat.pose_in(scene)
    for rat in scene.rats:
        x, y = view.centre_of(*position(scene.maze, rat.stride))
        is_hard_to_find = rat.stride.origin == rat.stride.target or not scene.on_picture  # there it is large
        if view.cell < MARKED_BELOW * smallest and rat.coat == "grey" and is_hard_to_find:
            art.put(surface, art.picture("art/halo", round(HALO_SIZE * size)), (x, y))
        place, ahead, lunge = Vector2(x, y), Vector2(0, -1).rotate(-rat.pose.angle), rat.pose.lunge
        if scene.meal is not None and rat is scene.rats[-1]:
            meal.draw_meal(surface, place, ahead, size, scene.meal)
            lunge += meal.lunge(scene.meal)
        art.put(surface, _rat_picture(rat, round(RAT_SIZE * size)), place + ahead * lunge * size)
        if rat.pose.flinching:
            art.put(surface, art.picture("art/flinch", round(0.36 * size)), place + ahead * 0.6 * size)
    if scene.change and beat is not None:
        items.draw_leap(surface, view, scene.change, size)
    if not pose or not scene.sees(pose.cell):
        return False
    cat.draw_cat(surface, view, scene, pose, size, beat)
    cat.draw_forecast(surface, view, scene, pose, size)
    return view.area.collidepoint(view.centre_of(*pose.place))


def _point_to_cheese(surface: Surface, area: Rect, cheese: Vector2, radius: int, theme: Theme) -> None:
    """A badge with an arrow, at the edge of the view nearest to it."""
    badge = Rect(0, 0, 4 * radius, 4 * radius).move_to(center=cheese).clamp(area)
    towards = (cheese - badge.center).normalize() * radius
    arrow = [badge.center + part for part in (1.8 * towards, towards.rotate(50), towards.rotate(-50))]
    pygame.draw.polygon(surface, theme.accent, arrow)
    parts = (
        art.ring(radius + 2, theme.accent),
        art.ring(radius, theme.panel),
        art.picture("art/cheese", round(1.6 * radius)),
    )
    surface.fblits([(part, part.get_rect(center=badge.center)) for part in parts])


def _rat_picture(rat: Rat, size: int) -> Surface:
    return _turned(
        rat.coat, size, round(rat.pose.angle / 5) * 5 % 360, rat.pose.other_foot, rat.pose.flinching
    )


@lru_cache(192)
def _turned(coat: str, size: int, angle: int, other_foot: bool, flinching: bool) -> Surface:
    if coat == "rival":
        picture = art.picture("art/rival", size)
    else:
        picture = art.picture("art/rat", size, tuple(zip(COATS["grey"], COATS[coat], strict=True)))
    if flinching:
        picture = pygame.transform.smoothscale_by(picture, FLINCH)
    picture = pygame.transform.flip(picture, other_foot, False)
    picture = (
        pygame.transform.rotozoom(picture, angle, 1)
        if angle % 90
        else pygame.transform.rotate(picture, angle)
    )
    picture.set_alpha(165 if coat == "ghost" else 205 if coat in FRIENDS_COATS else 255)
    return picture


def _draw_tip(surface: Surface, view: View, maze: Maze, trail: Trail, palette: Palette) -> None:
    """The trail between the last whole cell and the moving rat."""
    tip, style = trail.tip, trail.style
    if not tip or tip.progress >= 1:
        return
    anchor = maze.cell(tip.target if tip.winding_back else tip.origin)
    lane = style.lane / 100
    (x, y), (to_x, to_y) = (
        view.centre_of(row + lane, col + lane) for row, col in (anchor, position(maze, tip))
    )
    span = pygame.FRect(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))
    for colour, width in tile_art.strokes(style, palette):
        thickness = max(2, round(width * view.cell / 100))
        box = Rect(span.inflate(thickness, thickness).move(0.5, 0.5))
        if all(tip.heading.delta):
            ends = [(round(x - box.x), round(y - box.y)), (round(to_x - box.x), round(to_y - box.y))]
            surface.blit(art.shapes(tile_art.dashes(ends, colour, thickness), box.size, box.size), box)
        else:
            art.rounded(surface, box, colour, thickness)
