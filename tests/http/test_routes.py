import asyncio
import json
import re

from tests.conftest import furnish
from tests.http.helpers import TOKEN, at, fault, served
from yoke_store import Runtime, backend_from_url
from yoke_store.models.messages import MessageDraft


async def test_a_post_is_stored_once_however_often_its_external_id_repeats(rt, room, client):
    def post(author):
        body = {"content": "hello", "externalId": "e1", "metadata": {"gone": None}}
        return client.post(at(room.id, "messages"), params={"participantId": author}, json=body)

    answers = await asyncio.gather(*(post(room.ada) for _ in range(5)))
    first = answers[0].json()
    assert [(answer.status_code, answer.json()) for answer in answers] == [(201, first)] * 5
    assert (first["chatId"], first["role"], first["metadata"]) == (room.id, "user", {"gone": None})
    assert first["content"] == [{"type": "text", "text": "hello"}]
    assert (await client.get(at(room.id, "messages"))).json() == {"items": [first], "nextCursor": None}
    assert (await client.get(at(room.id, f"messages/{first['id']}"))).json() == first
    assert [(event.source.kind, event.source.instance_id) async for event in rt.stream()] == [("portal", "http")]
    assert fault(await post(room.bob)) == (409, "conflict")


async def test_the_timeline_folds_in_edits_reactions_and_replies(rt, room, client):
    asked = await rt.conversations.post_message(room.id, "lunch?", author=room.ada)
    await rt.conversations.edit_message(asked.id, "dinner?", author=room.ada)
    await rt.conversations.react(asked.id, "👍", author=room.bob)
    content = [{"type": "image", "data": "iVBO", "mediaType": "image/png"}]
    body = {"content": content, "replyTo": [asked.id], "branchId": "b"}
    await client.post(at(room.id, "messages"), params={"participantId": room.bob}, json=body)

    first, second = (await client.get(at(room.id, "timeline"))).json()["items"]
    assert first["message"]["content"][0]["text"] == "dinner?"
    assert (first["edited"], first["reactions"], first["replyCount"], first["authorName"]) == (
        True,
        {"👍": 1},
        1,
        "Ada",
    )
    assert (second["message"]["content"], second["replyTo"]) == (content, [asked.id])
    assert (await client.get(at(room.id, "timeline?branchId=b"))).json()["items"] == [second]


async def test_marking_read_answers_with_what_is_left(rt, room, client):
    posts = [await rt.conversations.post_message(room.id, str(n), author=room.ada) for n in range(3)]
    answer = await client.post(at(room.id, f"read?participantId={room.bob}"), json={"through": posts[0].id})
    assert answer.json() == {"unread": 2}
    assert await rt.conversations.unread_count(room.bob) == 2


async def test_conversations_list_by_activity_within_their_tenant(rt, room, client):
    other = await furnish(rt, "other")
    await furnish(rt.for_tenant("acme"))
    await rt.conversations.post_message(room.id, "newest", author=room.ada)
    first = (await client.get("/v1/tenants/default/conversations?limit=1")).json()
    rest = (await client.get("/v1/tenants/default/conversations", params={"cursor": first["nextCursor"]})).json()
    assert [chat["id"] for chat in first["items"] + rest["items"]] == [room.id, other.id]
    assert fault(await client.get(at(room.id, "messages", tenant="acme"))) == (404, "not_found")


async def test_a_private_message_never_leaves_even_for_its_own_participant(rt, room, client):
    async with rt.conversations.turn(room.id, author=room.bot) as turn:
        secret = await turn.add("the secret")
        await turn.post("aloud")
    as_bot = {"participantId": room.bot}
    for route in ("messages", "timeline"):
        text = (await client.get(at(room.id, route), params=as_bot)).text
        assert "aloud" in text and "secret" not in text and secret.id not in text
    for attempt in (
        client.get(at(room.id, f"messages/{secret.id}"), params=as_bot),
        client.post(at(room.id, "read"), params=as_bot, json={"through": secret.id}),
        client.post(at(room.id, "messages"), params=as_bot, json={"content": "x", "replyTo": [secret.id]}),
    ):
        assert fault(await attempt) == (404, "not_found")


async def test_httpx_and_curl_page_the_irc_logs_in_both_directions(samples, sql_url):
    rt = Runtime(storage=backend_from_url(sql_url))
    async with served(rt) as client:

        async def with_httpx(url):
            return (await client.get(url)).json()

        async def with_curl(url):
            command = ["curl", "-sSf", "--noproxy", "*", "--oauth2-bearer", TOKEN, str(client.base_url.join(url))]
            curl = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
            return json.loads((await curl.communicate())[0])

        async def pages(fetch, url):
            found = [await fetch(url)]
            while cursor := found[-1]["nextCursor"]:
                found.append(await fetch(f"{url}&cursor={cursor}"))
            return [[item["content"][0]["text"] for item in page["items"]] for page in found]

        logs = sorted((samples / "irc" / "dev").glob("*.raw.txt"))
        assert logs
        for log in logs:
            lines = re.findall(r"[^\n]+", log.read_bytes().decode())
            chat = await rt.conversations.ensure_chat("irc", log.name)
            await rt.conversations.add_turns(chat.id, [MessageDraft(content=line) for line in lines])
            backwards = await pages(with_httpx, at(chat.id, "messages?latest=true&limit=50"))
            assert [line for page in reversed(backwards) for line in page] == lines
            forwards = await pages(with_curl, at(chat.id, "messages?limit=700"))
            assert [line for page in forwards for line in page] == lines
