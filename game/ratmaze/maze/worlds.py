"""The worlds that a level can be set in, by its `world:` header. They change only how it looks."""

from ratmaze.i18n import phrase, tr

WORLDS = {
    "cellar": phrase("The cellar"),
    "pantry": phrase("The pantry"),
    "garden": phrase("The garden"),
    "sewers": phrase("The sewers"),
    "palace": phrase("The palace"),
    "attic": phrase("The attic"),
    "caverns": phrase("The caverns"),
    "library": phrase("The library"),
}


def world_labels() -> dict[str, str]:
    """Translated, and led by the choice of none."""
    return {"": tr("The plain board"), **{name: tr(label) for name, label in WORLDS.items()}}
