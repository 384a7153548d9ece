from yoke_store import Actor, Filter, RetryPolicy, Runtime


async def test_a_function_that_returns_a_popped_value_fails_and_leaves_the_state_whole(make_backend):
    class Popper(Actor):
        retry = RetryPolicy(attempts=1)

        async def on_create(self, ctx):
            ctx.on_success.update_state(lambda state: {"x": 1, "y": 2})

        async def process(self, ctx, event):
            ctx.on_success.update_state(lambda state: state.pop("x"))

    async with Runtime(storage=make_backend(), actors=[Popper]) as rt:
        await rt.spawn(Popper, "one", subscribe=[Filter("job")])
        await rt.append("job")
        await rt.drain()
        [letter] = (await rt.dead_letters.list()).items
        assert "must return the new state or None" in letter.error
        assert (await rt.instances.get("one")).state == {"x": 1, "y": 2}
