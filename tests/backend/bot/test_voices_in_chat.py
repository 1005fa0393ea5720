"""Ego and Ratio in the private chat."""

from tests.backend.club import ANYA, BORIS, GM


async def test_each_voice_comes_in_a_message_of_its_own(club):
    await club.gather("trepet")
    await club.whisper(ANYA, "/start")
    await club.act(GM, "atlas", width=6, height=6)
    await club.act(GM, "atlas_place", cell="B2", name="Брод")
    for voice, words in (("ego", "Беги <отсюда>."), ("ratio", "Осмотрись.")):
        await club.act(GM, "voice_line", anchor="place-B2", voice=voice, value=words)
    await club.act(GM, "atlas_party", cell="B2")
    await club.act(GM, "give", creature=club.creature("Ира").id, item="Камень")
    await club.settle()
    spoken = [text.partition("\n")[2] for text in club.texts(ANYA.id).values() if "💭" in text]
    assert spoken == ["💭 Ира: Брод\n🐺 Ego: Беги <отсюда>.", "💭 Ира: Брод\n🦉 Ratio: Осмотрись."]
    assert not [text for text in club.texts().values() if "Беги" in text]


async def test_each_line_of_a_voice_is_a_passage_of_the_story_for_its_hearers(club):
    await club.gather("trepet")
    for person in (ANYA, BORIS):
        await club.whisper(person, "/start")
    await club.act(GM, "atlas", width=6, height=6)
    await club.act(GM, "atlas_place", cell="B2", name="Брод")
    for voice, words in (("ego", "Беги <отсюда>."), ("ratio", "Осмотрись.")):
        await club.act(GM, "voice_line", anchor="place-B2", voice=voice, value=words)
    await club.act(GM, "atlas_party", cell="B2")
    for person, hearers in ((ANYA, "Ира: Брод"), (GM, "Ира: Брод · Глеб: Брод")):
        *_, arrival, ego, ratio = (await club.get(person, "/story"))["passages"]
        assert "Беги" not in str(arrival["gist"])
        assert [(p["speaker"]["name"], p["html"], p["audience"], p["secret"]) for p in (ego, ratio)] == [
            ("Ego", "<b>Беги &lt;отсюда&gt;.</b>", hearers, True),
            ("Ratio", "<i>Осмотрись.</i>", hearers, True),
        ]
