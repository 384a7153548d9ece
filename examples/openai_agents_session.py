"""An Agents SDK agent that remembers across runs. The model is scripted, so it needs no API key.

Run it twice, and the second run finds the first one's history:

    python examples/openai_agents_session.py [DATABASE_URL]
"""

import asyncio
import sys

from agents import Agent, Runner, function_tool, set_tracing_disabled
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

from yoke_store import Runtime, backend_from_url
from yoke_store.integrations.openai_agents import YokeSession


@function_tool
def weather(city: str) -> str:
    """Look up the weather in a city."""
    return f"rain in {city}"


def scripted(call):
    """Call the tool, and then report every result in the history."""
    results = [item["output"] for item in call.input if item.get("type") == "function_call_output"]
    if call.input[-1].get("role") == "user":
        return [function_call("weather", {"city": call.input[-1]["content"]}, call_id=f"call_{len(results)}")]
    return [assistant_message(f"So far: {', '.join(results)}")]


async def main(url: str = "sqlite:///openai_agents_session.db") -> None:
    set_tracing_disabled(True)
    agent = Agent(name="Forecaster", tools=[weather], model=ScriptedModel([ModelStep.respond(scripted)] * 4))
    async with Runtime(storage=backend_from_url(url)) as rt:
        session = YokeSession("trip", rt)
        for city in ("Oslo", "Lima"):
            await Runner.run(agent, city, session=session)

        # It is an ordinary chat, in which the tool calls are private.
        for entry in (await rt.conversations.timeline((await session.seats()).chat_id, latest=True)).items:
            print(f"{entry.message.role}: {entry.message.text}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
