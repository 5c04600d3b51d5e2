"""The plain code that learners write, and what the lessons use to show things."""

from helpers.lazy import lazy_names

__getattr__, __dir__, __all__ = lazy_names(
    __name__,
    {
        ".plots": ["draw_bowl", "draw_regions", "draw_table", "draw_tree"],
        ".sliders": ["Control", "slider"],
        ".source": ["show_source"],
        ".style": ["Colour", "use_course_style"],
    },
)
