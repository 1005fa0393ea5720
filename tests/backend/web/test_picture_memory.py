"""The largest picture of each kind leaves the server room on a machine of 512 MB."""

import io
import random
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageCms

from backend.pictures import codec
from content.wording import Reader
from tests.backend.web.test_pictures import encoded, near, reencoded
from tests.program import environment

PEAK = """
import sys
from backend.pictures import codec
codec.reencode(sys.stdin.buffer.read())
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
LARGEST = [
    ("RGBA", (5000, 5000), "PNG", {"compress_level": 1}),
    ("LA", (30_000, 830), "PNG", {"compress_level": 1}),
    ("P", (5000, 5000), "GIF", {"transparency": 0}),
    ("RGBA", (5000, 5000), "WEBP", {"method": 0}),
    ("RGBA", (5000, 5000), "WEBP", {"method": 0, "lossless": True, "quality": 0}),
    ("RGBA", (3600, 3600), "AVIF", {"speed": 10, "subsampling": "4:4:4"}),
    ("CMYK", (4350, 4350), "JPEG", {"progressive": True}),
    ("RGB", (5000, 5000), "JPEG", {"progressive": True, "subsampling": 0}),
    ("RGB", (8160, 6144), "JPEG", {}),
    ("RGB", (5712, 4284), "HEIF", {"enc_params": {"preset": "ultrafast"}}),
]


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
@pytest.mark.parametrize(("mode", "size", "kind", "how"), LARGEST)
def test_the_largest_pictures_are_decoded_in_bounded_memory(mode, size, kind, how):
    raw = encoded(Image.new(mode, size), kind, **how)
    command = [sys.executable, "-c", PEAK]
    ended = subprocess.run(command, input=raw, env=environment(), capture_output=True, check=True)
    assert int(ended.stdout) < 250 * 1024


@pytest.mark.parametrize(
    ("mode", "size", "kind", "how", "error"),
    [
        ("RGB", (5100, 5000), "WEBP", {"method": 0}, "too-many-pixels"),
        ("CMYK", (4400, 4400), "JPEG", {"progressive": True}, "too-many-pixels"),
        (
            "RGB",
            (3700, 3600),
            "HEIF",
            {"chroma": 444, "enc_params": {"preset": "ultrafast"}},
            "too-many-pixels",
        ),
        ("L", (1, 30_001), "PNG", {}, "too-long"),
    ],
)
def test_a_picture_that_would_take_more_is_refused(mode, size, kind, how, error):
    with pytest.raises(codec.TooLarge, match=error):
        codec.reencode(encoded(Image.new(mode, size), kind, **how))


def test_scaling_in_bands_leaves_no_seams():
    noise = Image.frombytes("L", (3000, 700), random.Random(1).randbytes(3000 * 700))
    whole = Image.open(io.BytesIO(codec.to_jpeg(noise.convert("RGB").resize((2560, 597)))))
    banded = Image.open(io.BytesIO(codec.reencode(encoded(noise)).body))
    assert ImageChops.difference(whole, banded).convert("L").getextrema()[1] < 16


@pytest.mark.parametrize(("kind", "how"), [("WEBP", {"method": 0}), ("JPEG", {"progressive": True})])
def test_a_picture_that_is_scaled_while_decoded_is_upright_and_keeps_its_colours(kind, how):
    photo, exif = Image.new("RGB", (5120, 1000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2560, 1000))
    exif[0x0112], profile = 6, ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    upright = reencoded(encoded(photo, kind, exif=exif.tobytes(), icc_profile=profile, **how))
    assert (upright.size, near(upright.getpixel((250, 10)), (255, 0, 0))) == ((500, 2560), True)


def test_a_refusal_names_the_formats_limit_and_what_to_do():
    with pytest.raises(codec.TooLarge) as refused:
        codec.reencode(encoded(Image.new("CMYK", (4400, 4400)), "JPEG", progressive=True))
    said = Reader("en")(refused.value.phrase)
    assert all(words in said for words in ("19 megapixels", "Scale it down", "may have 110"))
