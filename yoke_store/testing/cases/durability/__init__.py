"""What a `durable` driver promises: its rows outlive it, and other drivers share them."""
