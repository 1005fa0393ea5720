import io

from PIL import Image
from playwright.sync_api import expect

from backend.pictures import clips, uploads
from tests.browser.venue import IDS

#: Chromium records a real clip, so that the project needs no file of sound.
RECORD = """async () => {
  const sound = new AudioContext(), tone = sound.createOscillator();
  const out = sound.createMediaStreamDestination();
  tone.connect(out);
  tone.start();
  const recorder = new MediaRecorder(out.stream);
  const recorded = new Promise((done) => (recorder.ondataavailable = done));
  recorder.start(300);
  const { data } = await recorded;
  recorder.stop();
  return [...new Uint8Array(await data.arrayBuffer())];
}"""


def test_a_voice_plays_and_what_cannot_be_played_says_so(venue):
    venue.gather("farlands")
    phone = venue.phone("boris")
    phone.tab("log")
    Image.new("RGB", (320, 200), "teal").save(still := io.BytesIO(), "PNG")
    owner = (venue.table.db, venue.id, IDS["anya"])
    thumbnail = venue.wait(uploads.add(*owner, still.getvalue()))

    def post(kind, body=b"", blurred=False, **fields):
        clip = venue.do(lambda: clips.add(*owner, body)) if body else ""
        venue.act("anya", "say", attachments=[{"kind": kind, "clip": clip, **fields}], blurred=blurred)

    post("voice", bytes(phone.page.evaluate(RECORD)), seconds=75)
    phone.tap(".media .play", "Голосовое 1:15")
    expect(phone(".media audio")).to_have_js_property("ended", True)
    post("audio", b"OggS and nothing more", title="Песня")
    phone.tap(".media .play", "Песня")
    expect(phone(".media.audio")).to_contain_text("Откройте в чате")
    phone.check("voices")
    post("sticker", thumbnail=thumbnail, title="😀")
    post("video", thumbnail=thumbnail, seconds=600, blurred=True)
    phone.tap(".media.video.covered")
    expect(phone(".media.video:not(.covered)")).to_contain_text("только в чате")
    phone.check("attachments")
