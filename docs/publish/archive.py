"""The whole course as one zip, for a reader of the book. `pyproject.toml` lists what it holds."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from hatchling.builders.sdist import SdistBuilder

ZIP = "lines-to-forests.zip"


def write_zip(course: Path, folder: Path) -> None:
    with ZipFile(folder / ZIP, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in SdistBuilder(str(course)).recurse_included_files():
            archive.write(file.path, f"{Path(ZIP).stem}/{file.distribution_path}")
