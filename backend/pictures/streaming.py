"""libvips, which scales a picture while it decodes it. Pillow would hold the whole picture first."""

from pathlib import Path

import pyvips

# libvips reads many more formats, which nothing here has a use for.
pyvips.operation_block_set("VipsForeignLoad", True)
for _loader in ("Png", "Webp", "Jpeg"):
    pyvips.operation_block_set(f"VipsForeignLoad{_loader}Source", False)
pyvips.cache_set_max(0)
# Each thread keeps rows of its own.
pyvips.concurrency_set(1)


def header(file: bytes | Path) -> pyvips.Image:
    return pyvips.Image.new_from_source(_source(file), "", access="sequential")


def scaled(file: bytes | Path, side: int) -> bytes:
    """The picture as a JPEG: upright, in sRGB, on white and at most `side` long. Raises `pyvips.Error`."""
    how = {"size": "down", "option_string": "fail_on=error"}
    if header(file).get_typeof("icc-profile-data"):
        how["output_profile"] = "srgb"
    image = pyvips.Image.thumbnail_source(_source(file), side, **how)
    body: bytes = image.jpegsave_buffer(Q=95, background=255, keep="none")
    return body


def _source(file: bytes | Path) -> pyvips.Source:
    if isinstance(file, Path):
        return pyvips.Source.new_from_file(str(file))
    return pyvips.Source.new_from_memory(file)
