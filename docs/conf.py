"""Sphinx's settings. `docs/publish/site.py` gathers the pages and calls it."""

project = html_title = "From Lines to Forests"
extensions = [
    "myst_nb",
    "sphinx.ext.autodoc",
    "sphinx.ext.napoleon",
    "sphinx_copybutton",
    "sphinxcontrib.katex",
]
exclude_patterns = ["downloads", "_trees"]
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 3
nb_execution_mode = "off"  # The lessons arrive freshly run.
nb_code_prompt_show = nb_code_prompt_hide = "The code that draws this"  # Tag: hide-input.
autodoc_typehints = "none"
autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
default_role = "code"

html_theme = "sphinx_book_theme"
html_static_path = ["_static"]
html_css_files = ["course.css"]
html_js_files = ["course.js"]
html_favicon = "_static/icon.svg"
html_context = {"default_mode": "auto"}
html_copy_source = False
html_show_copyright = False
html_show_search_summary = False  # Fetching summaries fails on a file:// address.
katex_css_path = "katex/katex.min.css"
html_theme_options = {
    "home_page_in_toc": False,
    "navbar_persistent": [],  # The sidebar has a search box already.
    "footer_content_items": [],
    "use_download_button": False,
    "use_fullscreen_button": False,
}
