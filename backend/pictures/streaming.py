"""libvips, which scales a picture while it decodes it. Pillow would hold the whole picture first."""

import pyvips

# libvips reads many more formats, which nothing here has a use for.
pyvips.operation_block_set("VipsForeignLoad", True)
for _loader in ("Png", "Webp", "Jpeg"):
    pyvips.operation_block_set(f"VipsForeignLoad{_loader}Buffer", False)
pyvips.cache_set_max(0)
# Each thread keeps rows of its own.
pyvips.concurrency_set(1)


def header(raw: bytes) -> pyvips.Image:
    return pyvips.Image.new_from_buffer(raw, "", access="sequential")


def scaled(raw: bytes, side: int) -> bytes:
    """The picture as a JPEG: upright, in sRGB, on white and at most `side` long. Raises `pyvips.Error`."""
    how = {"size": "down", "option_string": "fail_on=error"}
    if header(raw).get_typeof("icc-profile-data"):
        how["output_profile"] = "srgb"
    image = pyvips.Image.thumbnail_buffer(raw, side, **how)
    body: bytes = image.jpegsave_buffer(Q=95, background=255, keep="none")
    return body
