"""One conversation in each format. Whatever must stay private holds SECRET, and speech holds SAID."""

from yoke_store.formats import anthropic, openai_chat, openai_responses

PNG = "iVBORw0KGgo="
PDF = "JVBERi0xLjQ="

CHAT = [
    {"role": "developer", "content": "SECRET rules"},
    {
        "role": "user",
        "name": "ada",
        "trace": {"id": "SECRET"},
        "content": [
            {"type": "text", "text": "SAID look"},
            {
                "type": "image_url",
                "image_url": {"url": f"data:image/png;base64,{PNG}", "detail": "low", "note": "SECRET"},
            },
            {"type": "input_audio", "input_audio": {"data": "UklGRg==", "format": "wav"}},
            {
                "type": "file",
                "file": {"filename": "a.pdf", "file_data": f"data:application/pdf;base64,{PDF}"},
            },
        ],
    },
    {
        "role": "assistant",
        "content": "<think>SECRET plan</think>\n\nSAID checking",
        "reasoning": "SECRET thought",
        "reasoning_details": [{"signature": "SECRET"}],
        "refusal": None,
        "tool_calls": [
            {"id": "c1", "type": "function", "function": {"name": "find", "arguments": '{ "q" : "SECRET" }'}},
            {"id": "c2", "type": "function", "function": {"name": "find", "arguments": "{SECRET"}},
        ],
    },
    {"role": "tool", "tool_call_id": "c1", "content": "SECRET one"},
    {"role": "tool", "tool_call_id": "c2", "content": [{"type": "text", "text": "SECRET two"}]},
    {"role": "assistant", "content": "SAID done", "annotations": [], "audio": {"id": "SECRET SAID done"}},
]

RESPONSES = [
    {"role": "system", "content": "SECRET rules"},
    {
        "role": "user",
        "content": [
            {"type": "input_text", "text": "SAID look"},
            {"type": "input_image", "image_url": "https://example.com/a.png", "detail": "auto"},
        ],
    },
    {
        "type": "reasoning",
        "id": "rs_1",
        "summary": [{"type": "summary_text", "text": "SECRET plan"}],
        "encrypted_content": "SECRET==",
    },
    {"type": "function_call", "call_id": "c1", "name": "find", "arguments": '{"q":  "SECRET"}'},
    {"type": "function_call", "call_id": "c2", "name": "find", "arguments": "{}"},
    {"type": "function_call_output", "call_id": "c1", "output": "SECRET one"},
    {"type": "function_call_output", "call_id": "c2", "output": [{"type": "input_text", "text": "SECRET"}]},
    {
        "type": "web_search_call",
        "id": "w",
        "status": "completed",
        "action": {"type": "search", "query": "SECRET"},
    },
    {
        "type": "message",
        "id": "msg_1",
        "role": "assistant",
        "status": "completed",
        "content": [
            {
                "type": "output_text",
                "text": "SAID done",
                "annotations": [{"type": "file_path", "file_id": "SECRET SAID done", "index": 0}],
            }
        ],
    },
]

CITATION = {"type": "web_search_result_location", "url": "u", "title": "t", "encrypted_index": "SECRET"}
ANTHROPIC = [
    {
        "role": "user",
        "content": [
            {"type": "text", "text": "SAID look", "cache_control": {"type": "ephemeral"}},
            {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PNG}},
            {
                "type": "document",
                "source": {"type": "text", "media_type": "text/plain", "data": "naïve"},
                "context": "SECRET",
            },
        ],
    },
    {
        "role": "assistant",
        "content": [
            {"type": "thinking", "thinking": "SECRET plan", "signature": "SECRET=="},
            {"type": "text", "text": "SAID searching"},
            {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {"query": "SECRET"}},
            {"type": "web_search_tool_result", "tool_use_id": "s1", "content": []},
            {"type": "text", "text": "SAID found", "citations": [CITATION | {"cited_text": "SAID found"}]},
            {"type": "tool_use", "id": "c1", "name": "find", "input": {"q": "SECRET", "n": 1.0}},
        ],
    },
    {
        "role": "user",
        "content": [
            {"type": "tool_result", "tool_use_id": "c1", "content": "SECRET one", "is_error": False},
            {"type": "text", "text": "SAID hurry"},
        ],
    },
    {"role": "assistant", "content": "SAID done"},
]

EXAMPLES = {openai_chat: CHAT, openai_responses: RESPONSES, anthropic: ANTHROPIC}


def chat_call(call_id, name="find", arguments="{}"):
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}


def chat_calls(*calls):
    return {"role": "assistant", "content": None, "tool_calls": list(calls)}


def chat_result(call_id, content):
    return {"role": "tool", "tool_call_id": call_id, "content": content}
