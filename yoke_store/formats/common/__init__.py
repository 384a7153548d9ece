"""What the formats share, and what an integration with a format of its own can build on."""
